//! Stops reading from a program that floods its output.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most output allowed between two commands.
const MAX_BYTES: usize = 8 << 20;

/// A byte count shared by all the pipes that it wraps.
#[derive(Clone, Default)]
pub(super) struct OutputLimit(Arc<AtomicUsize>);

/// A pipe that reports end of file once the limit is reached.
pub(super) struct LimitedPipe<R>(R, OutputLimit);

impl OutputLimit {
    pub(super) fn wrap<R>(&self, pipe: R) -> LimitedPipe<R> {
        LimitedPipe(pipe, self.clone())
    }

    pub(super) fn is_reached(&self) -> bool {
        self.0.load(Relaxed) >= MAX_BYTES
    }

    /// Restarts the count, unless the limit was already reached.
    pub(super) fn reset(&self) {
        let _ = self.0.fetch_update(Relaxed, Relaxed, |count| (count < MAX_BYTES).then_some(0));
    }
}

impl<R: Read> Read for LimitedPipe<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(pipe, limit) = self;
        let count = if limit.is_reached() { 0 } else { pipe.read(buffer)? };
        limit.0.fetch_add(count, Relaxed);
        Ok(count)
    }
}
