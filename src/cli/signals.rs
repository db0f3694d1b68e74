//! Catches Ctrl+C and the other signals that end a process.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::TERM_SIGNALS;

use crate::engine::StopFlag;

/// A flag that Ctrl+C raises, so that a command can end its engines and print the results so far.
pub(super) fn stop_on_signals() -> StopFlag {
    #[cfg(unix)]
    let hangup = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let hangup = [];
    stop_on(&[TERM_SIGNALS, &hangup].concat())
}

/// The same, but a hangup is left to `nohup`.
pub(super) fn stop_on_termination() -> StopFlag {
    stop_on(TERM_SIGNALS)
}

fn stop_on(signals: &[c_int]) -> StopFlag {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in signals {
        // A signal that cannot be caught keeps its usual effect.
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
    flag.into()
}
