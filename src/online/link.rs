//! The address of a game, which is for sharing, and the secret of a seat, which is not.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use qrcode::{EcLevel, QrCode};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::text::{Localize, Localizer, display_in_english, tr};

/// With no i, l, o or u, which are misread when a link is typed.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 80 bits.
const CODE_LENGTH: usize = 16;
/// 160 bits.
const SECRET_LENGTH: usize = 32;
const LONGEST_URL: usize = 300;

/// The part of a link that names the game.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameCode(String);

/// Whoever knows it has the seat that was taken with it. Each game has its own.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Secret(String);

/// Such as `https://example.org/inarow`, with no slash at the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ServerUrl(String);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Link {
    pub server: ServerUrl,
    pub code: GameCode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLink {
    Server,
    Game,
    Secret,
}

display_in_english!(BadLink);

impl Localize for BadLink {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Server => tr!(l, "bad-server"),
            Self::Game => tr!(l, "bad-game-link", length = CODE_LENGTH),
            Self::Secret => tr!(l, "bad-secret", length = SECRET_LENGTH),
        }
    }
}

/// `rand`'s default generator is a cryptographic one, seeded by the system.
fn random_text(length: usize) -> String {
    ALPHABET
        .choose_iter(&mut rand::rng())
        .into_iter()
        .flatten()
        .take(length)
        .map(|&it| char::from(it))
        .collect()
}

fn is_random_text(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

impl GameCode {
    pub(super) fn random() -> Self {
        Self(random_text(CODE_LENGTH))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough to follow a game through a log, and too little to open it.
    pub(super) fn for_log(&self) -> &str {
        &self.0[..4]
    }
}

impl TryFrom<String> for GameCode {
    type Error = BadLink;

    fn try_from(text: String) -> Result<Self, BadLink> {
        let code = text.to_ascii_lowercase();
        is_random_text(&code, CODE_LENGTH).then_some(Self(code)).ok_or(BadLink::Game)
    }
}

impl Secret {
    pub(crate) fn random() -> Self {
        Self(random_text(SECRET_LENGTH))
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = BadLink;

    fn try_from(text: String) -> Result<Self, BadLink> {
        is_random_text(&text, SECRET_LENGTH).then_some(Self(text)).ok_or(BadLink::Secret)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl ServerUrl {
    pub(crate) fn at(address: SocketAddr) -> Self {
        Self(format!("http://{address}"))
    }

    /// `None` if it names none.
    pub(crate) fn port(&self) -> Option<u16> {
        self.address().map(|address| address.port())
    }

    pub(crate) fn is_loopback(&self) -> bool {
        self.address().is_some_and(|address| address.ip().is_loopback())
            || self.0.split([':', '/']).nth(3) == Some("localhost")
    }

    /// The inverse of [`Self::at`].
    fn address(&self) -> Option<SocketAddr> {
        self.0.strip_prefix("http://")?.parse().ok()
    }

    /// The WebSocket at which games are created.
    pub(crate) fn new_game_socket(&self) -> String {
        self.socket("new")
    }

    fn socket(&self, path: &str) -> String {
        format!("ws{}/{path}", &self.0["http".len()..])
    }
}

/// With no scheme it is refused, since guessing `http` would send secrets in the clear.
impl FromStr for ServerUrl {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(BadLink::Server)?;
        let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_end_matches('/'));
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~%:/[]".contains(c);
        let is_valid = matches!(&*scheme, "http" | "https")
            && !host.is_empty()
            && rest.len() <= LONGEST_URL
            && rest.chars().all(is_plain);
        let url = format!("{scheme}://{}{path}", host.to_ascii_lowercase());
        is_valid.then_some(Self(url)).ok_or(BadLink::Server)
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Link {
    pub(crate) fn socket(&self) -> String {
        self.server.socket(&format!("{}/socket", self.code.0))
    }

    pub(crate) fn qr_code(&self) -> QrCode {
        QrCode::with_error_correction_level(self.to_string(), EcLevel::M)
            .expect("a link is far shorter than a QR code can be")
    }
}

/// What a chat or a mail puts around a link, or after it, is left out.
impl FromStr for Link {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let address = text.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let (server, code) = address.rsplit_once('/').ok_or(BadLink::Game)?;
        let server = server.parse().map_err(|_| BadLink::Game)?;
        Ok(Self { server, code: code.to_owned().try_into()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.server, self.code.0)
    }
}
