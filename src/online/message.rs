//! What a client and the server say to each other: one JSON object in each WebSocket message.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::link::{GameCode, Secret};
use super::refusal::{Reason, Refusal};
use crate::rules::{PerSeat, Seat, SeatId, Series, Setup};
use crate::storage::Played;
use crate::text::shortened;

/// Increase it when an older program would misread a message. A new key or reply does not need it.
pub(super) const VERSION: u32 = 1;

/// The server pings this often. web/src/socket.ts has the same times.
pub(super) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// Either end gives up a connection that has been silent for this long.
pub(super) const SILENCE: Duration = Duration::from_secs(12);

/// Rises by one whenever the position changes. Unlike a move's number, it never repeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision(pub u64);

impl Revision {
    pub(crate) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Request {
    /// The only message at `/new`. Only the game's setup is used.
    Create {
        #[serde(with = "sgf")]
        game: Box<Played>,
    },
    /// The first message of each connection to a game.
    Hello {
        secret: Secret,
    },
    Sit {
        name: String,
    },
    /// It follows `revision`, so sending it twice is harmless.
    Move {
        revision: Revision,
        step: String,
    },
    Resign,
    /// The win, from an opponent who has gone.
    Claim,
    Offer {
        offer: Offer,
    },
    Accept {
        offer: Offer,
    },
    /// The opponent's offer, or one's own.
    Decline,
    Pong,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Reply {
    Created {
        code: GameCode,
    },
    /// After each change, once it is stored.
    State(Box<GameState>),
    Refused(Refusal),
    Ping,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

/// The whole game, so that a client that has missed any number of messages needs only the last.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameState {
    pub revision: Revision,
    /// With the names, the clocks and the score. Both seats are remote.
    #[serde(with = "sgf")]
    pub game: Played,
    pub seats: PerSeat<Presence>,
    /// `None` for a watcher.
    pub you: Option<SeatId>,
    pub offer: Option<OpenOffer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Presence {
    Free,
    Connected,
    /// With the time until the win can be claimed, if they are to move.
    Away {
        claim_in_ms: Option<u64>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenOffer {
    pub by: SeatId,
    pub what: Offer,
}

/// What a connection reports. It connects again by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Reply(Reply),
    /// With the system's words for the cause, where there are any.
    Lost(String),
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    message: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, message })
        .expect("a message is plain data")
}

/// The version is read first, since another version may have messages of any shape.
fn decode<T: DeserializeOwned>(text: &str, [older, newer]: [Reason; 2]) -> Result<T, Reason> {
    match serde_json::from_str(text).map_err(|_| Reason::Malformed)? {
        Version { version: VERSION } => serde_json::from_str(text).map_err(|_| Reason::Malformed),
        Version { version } => Err(if version < VERSION { older } else { newer }),
    }
}

impl Request {
    pub(crate) fn create(setup: Setup) -> Self {
        let seats = PerSeat::new(Seat::Remote(None), Seat::Remote(None));
        Self::Create { game: Played::new(Series::new(Setup { seats, ..setup }), None).into() }
    }

    /// The server would cut a longer name anyway, and refuse a very long message.
    pub(crate) fn sit(name: &str) -> Self {
        Self::Sit { name: shortened(name, 32) }
    }

    pub(crate) fn to_json(&self) -> String {
        encode(self)
    }

    pub(super) fn from_json(text: &str) -> Result<Self, Reason> {
        decode(text, [Reason::UpdateClient, Reason::UpdateServer])
    }
}

impl Reply {
    pub(super) fn to_json(&self) -> String {
        encode(self)
    }

    /// What cannot be read becomes a refusal that says why.
    pub(crate) fn from_json(text: &str) -> Self {
        decode(text, [Reason::UpdateServer, Reason::UpdateClient])
            .unwrap_or_else(|reason| Self::Refused(reason.into()))
    }
}

impl GameState {
    pub(crate) fn has_free_seat(&self) -> bool {
        SeatId::BOTH.into_iter().any(|seat| self.seats[seat] == Presence::Free)
    }

    /// How long after this state the reader can claim the win, if the opponent stays away.
    pub(crate) fn time_to_claim(&self) -> Option<Duration> {
        let Presence::Away { claim_in_ms } = self.seats[self.you?.other()] else { return None };
        claim_in_ms.map(Duration::from_millis)
    }

    /// The game with the reader's own seat as a person's, which keeps its name.
    pub(crate) fn as_played_here(&self) -> Played {
        let mut played = self.game.clone();
        self.you.into_iter().for_each(|seat| played.series.seat(seat, Seat::Human));
        played.with_notes_of(&self.game.record())
    }
}

/// A game as the text of an autosave.
pub(super) mod sgf {
    use std::borrow::Borrow;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::SeatId;
    use crate::storage::Played;

    pub(in crate::online) fn serialize<S: Serializer>(
        game: &impl Borrow<Played>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&game.borrow().to_sgf())
    }

    /// It must be between two remote seats, so that no message can start a level or a bot.
    pub(in crate::online) fn deserialize<'de, D: Deserializer<'de>, T: From<Played>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let is_remote = |it: &Played| {
            SeatId::BOTH.iter().all(|&seat| it.series.setup().seats[seat].is_remote())
        };
        let game = Played::from_sgf(&String::deserialize(deserializer)?).filter(is_remote);
        // A game is only its moves, its names and its clocks.
        game.map(|it| Played::new(it.series, it.id).into())
            .ok_or_else(|| D::Error::custom("not an online game"))
    }
}
