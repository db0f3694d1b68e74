//! Cuts off a program that writes without end.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Between one command and the next.
const MOST_BYTES: usize = 8 << 20;

/// Counts the bytes of all the pipes that it is put on.
#[derive(Clone, Default)]
pub(super) struct Gauge(Arc<AtomicUsize>);

/// It ends once the gauge is full.
pub(super) struct Gauged<R>(R, Gauge);

impl Gauge {
    pub(super) fn on<R>(&self, pipe: R) -> Gauged<R> {
        Gauged(pipe, self.clone())
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.load(Relaxed) >= MOST_BYTES
    }

    /// A full one stays full.
    pub(super) fn reset(&self) {
        let _ = self.0.fetch_update(Relaxed, Relaxed, |count| (count < MOST_BYTES).then_some(0));
    }
}

impl<R: Read> Read for Gauged<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let Self(pipe, gauge) = self;
        let count = if gauge.is_full() { 0 } else { pipe.read(room)? };
        gauge.0.fetch_add(count, Relaxed);
        Ok(count)
    }
}
