//! The progress bar of long commands. It goes to standard error, and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(super) fn bar(length: usize) -> ProgressBar {
    styled(ProgressBar::new(length as u64), "{wide_bar} {pos}/{len}, {eta} left  {msg}")
}

/// For work whose length is not known.
pub(super) fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {msg}, {pos} asked")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    let bar = bar
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    // Without a steady tick it would show nothing until the first step, and lag behind later ones.
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
