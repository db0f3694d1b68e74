//! Runs numbered jobs on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Runs `work` on each number below `count`, and hands the results to `collect` as they come.
/// An error from `collect` ends it, once the jobs under way have finished.
pub(crate) fn in_parallel<T: Send, E>(
    count: usize,
    threads: NonZeroUsize,
    work: impl Fn(usize) -> T + Sync,
    collect: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    // A browser has no threads to start.
    if threads.get() == 1 || count == 1 {
        return (0..count).map(work).try_for_each(collect);
    }
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::sync_channel(0);
    thread::scope(|scope| {
        for sender in vec![sender; threads.get().min(count)] {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                numbers
                    .take_while(|&number| number < count)
                    .try_for_each(|number| sender.send(work(number)).ok())
            });
        }
        results.into_iter().try_for_each(collect)
    })
}
