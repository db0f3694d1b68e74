//! Names and text from files and other programs, cut to fit on screen.

use std::path::Path;

use crate::record::on_one_line;

/// On one line, and cut to about `most` characters.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let text = on_one_line(&text.chars().take(4 * most).collect::<String>());
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    shortened(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 60)
}
