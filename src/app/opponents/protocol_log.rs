//! The last of what the bots were sent and what they answered.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::record::printable;

const MAX_LINES: usize = 2_000;
const LINE_CHARS: usize = 500;

#[derive(Resource, Clone, Default)]
pub(crate) struct ProtocolLog(Arc<Mutex<VecDeque<String>>>);

impl ProtocolLog {
    pub(crate) fn lines(&self) -> Vec<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    pub(super) fn write(&self, line: &str) {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        lines.push_back(printable(line).chars().take(LINE_CHARS).collect());
        let surplus = lines.len().saturating_sub(MAX_LINES);
        lines.drain(..surplus);
    }
}
