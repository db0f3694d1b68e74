//! Catches Ctrl+C and the other signals that end a process.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::engine::StopFlag;

/// A flag that Ctrl+C raises, so that a command can end its engines and print the results so far.
pub(super) fn stop_on_signals() -> StopFlag {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, flag.clone());
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A signal that cannot be caught keeps its usual effect.
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
    flag.into()
}
