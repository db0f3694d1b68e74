//! Turns panics into messages. Bevy panics when there is no display or no graphics driver.

use std::panic;

use super::tasks::catch_panic;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "cannot open a window: no display was found, or its libraries are missing. \
         `inarow show` and `inarow move` need none"
    )]
    NoDisplay,
    #[error(
        "cannot open a window: no graphics driver was found. Install your card's driver, or on \
         Linux Mesa's (Debian: libvulkan1 and mesa-vulkan-drivers), or play the web build in a browser"
    )]
    NoDriver,
    #[error("cannot open a window: {0}")]
    Other(String),
    #[error("the window was lost")]
    Lost,
}

impl WindowError {
    fn from_panic(message: &str) -> Self {
        if message.contains("event loop") {
            Self::NoDisplay
        } else if message.contains("GPU") {
            Self::NoDriver
        } else {
            Self::Other(message.lines().next().unwrap_or_default().to_owned())
        }
    }
}

/// Runs `start` with panics silenced, and explains one if it happens.
pub(super) fn explain_panic<T>(start: impl FnOnce() -> T) -> Result<T, WindowError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = catch_panic(start);
    panic::set_hook(usual_hook);
    result.map_err(|message| WindowError::from_panic(&message))
}
