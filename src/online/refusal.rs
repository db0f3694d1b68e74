//! Why the server would not do something.

use serde::{Deserialize, Serialize};

use crate::record::on_one_line;
use crate::rules::IllegalMove;
use crate::text::{Localize, Localizer, display_in_english, shortened};

/// Of a server's own words.
const LONGEST_TEXT: usize = 300;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) struct Refusal {
    pub reason: Reason,
    /// In English, for a client that does not know the reason.
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    UpdateClient,
    UpdateServer,
    Malformed,
    NoSuchGame,
    OtherSite,
    TooLarge,
    TooFast,
    TooManyConnections,
    TooManyGames,
    ServerFull,
    CannotStore,
    SeatsTaken,
    Watching,
    NoOpponent,
    NotYourTurn,
    OutOfDate,
    UnknownStep,
    Illegal,
    GameOver,
    GameGoesOn,
    NothingToTakeBack,
    NoSuchOffer,
    TooSoonToClaim,
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// Whether connecting again would get the same answer.
    pub(crate) const fn is_final(self) -> bool {
        matches!(
            self,
            Self::UpdateClient
                | Self::UpdateServer
                | Self::Malformed
                | Self::NoSuchGame
                | Self::OtherSite
                | Self::TooManyGames
                | Self::ServerFull
        )
    }

    /// Whether it may answer a move, which then was not played.
    pub(crate) const fn is_about_move(self) -> bool {
        matches!(
            self,
            Self::CannotStore
                | Self::Watching
                | Self::NoOpponent
                | Self::NotYourTurn
                | Self::OutOfDate
                | Self::UnknownStep
                | Self::Illegal
                | Self::GameOver
                | Self::Unknown
        )
    }

    /// `None` where only the server's text says enough.
    const fn message_id(self) -> Option<&'static str> {
        Some(match self {
            Self::UpdateClient => "refused-update-client",
            Self::UpdateServer => "refused-update-server",
            Self::Malformed => "refused-malformed",
            Self::NoSuchGame => "refused-no-such-game",
            Self::OtherSite => "refused-other-site",
            Self::TooLarge => "refused-too-large",
            Self::TooFast => "refused-too-fast",
            Self::TooManyConnections => "refused-too-many-connections",
            Self::TooManyGames => "refused-too-many-games",
            Self::ServerFull => "refused-server-full",
            Self::CannotStore => "refused-cannot-store",
            Self::SeatsTaken => "refused-seats-taken",
            Self::Watching => "refused-watching",
            Self::NoOpponent => "refused-no-opponent",
            Self::NotYourTurn => "refused-not-your-turn",
            Self::OutOfDate => "refused-out-of-date",
            Self::UnknownStep => "refused-unknown-step",
            Self::GameOver => "illegal-game-over",
            Self::GameGoesOn => "refused-game-goes-on",
            Self::NothingToTakeBack => "refused-nothing-to-take-back",
            Self::NoSuchOffer => "refused-no-such-offer",
            Self::TooSoonToClaim => "refused-too-soon-to-claim",
            Self::Illegal | Self::Unknown => return None,
        })
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        let text = reason.message_id().map(|id| Localizer::english().message(id));
        Self { reason, text: text.unwrap_or_default() }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(cause: IllegalMove) -> Self {
        Self { reason: Reason::Illegal, text: cause.to_string() }
    }
}

display_in_english!(Refusal);

impl Localize for Refusal {
    fn localize(&self, l: Localizer) -> String {
        let servers_own = || shortened(&on_one_line(&self.text), LONGEST_TEXT);
        self.reason.message_id().map_or_else(servers_own, |id| l.message(id))
    }
}
