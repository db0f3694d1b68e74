//! Names the formats that people try to open, but that we do not read.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unsupported {
    Archive,
    Picture,
    Document,
    /// Yixin's or Rapfi's database of positions.
    Database,
    WebPage,
    Xml,
    Json,
    /// Another five-in-a-row program's file, with its extension.
    Program(&'static str),
}

const SIGNATURES: [(&[u8], Unsupported); 12] = [
    (b"PK\x03\x04", Unsupported::Archive),
    (b"\x1f\x8b", Unsupported::Archive),
    (b"7z\xbc\xaf", Unsupported::Archive),
    (b"Rar!", Unsupported::Archive),
    (b"\xfd7zXZ", Unsupported::Archive),
    (b"\x89PNG", Unsupported::Picture),
    (b"\xff\xd8\xff", Unsupported::Picture),
    (b"GIF8", Unsupported::Picture),
    (b"%PDF", Unsupported::Document),
    (b"{\\rtf", Unsupported::Document),
    (b"\xd0\xcf\x11\xe0", Unsupported::Document),
    // LZ4, in which Rapfi packs its database.
    (b"\x04\x22\x4d\x18", Unsupported::Database),
];

impl Unsupported {
    /// For a file that has failed to open. `extension` is in lower case.
    pub(super) fn of(bytes: &[u8], extension: &str) -> Option<Self> {
        let signed =
            SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, it)| it);
        let start = super::decode(&bytes[..bytes.len().min(4_096)]).trim_start().to_lowercase();
        let is_markup =
            start.starts_with('<') && !["<game", "<database"].iter().any(|it| start.contains(it));
        match extension {
            "docx" | "odt" | "xlsx" | "ods" => Some(Self::Document),
            _ if signed.is_some() => signed,
            "db" => Some(Self::Database),
            "svg" => Some(Self::Picture),
            _ if is_markup && start.contains("<html") => Some(Self::WebPage),
            _ if is_markup && start.starts_with("<?xml") => Some(Self::Xml),
            _ if start.starts_with('{') || start.starts_with("[{") => Some(Self::Json),
            _ => ["wzq", "rnj", "rps", "ren", "gam"]
                .into_iter()
                .find(|&it| it == extension)
                .map(Self::Program),
        }
    }
}
