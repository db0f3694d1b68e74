//! Who plays a side: a person, the computer at some level, someone's bot, or a friend online.

use std::fmt;

use arrayvec::ArrayString;

use super::{Level, PerPlayer, Player, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seat {
    Human,
    Computer(Level),
    /// The seat does not know the command, so that no game file can carry one.
    Bot(SeatName),
    /// At another screen. Only a server makes its moves.
    Remote(Option<SeatName>),
}

/// Short, on one line, and never empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SeatName(ArrayString<24>);

impl SeatName {
    /// A bot's, which is "Bot" if the text is blank.
    pub(crate) fn new(text: &str) -> Self {
        Self::given(text).unwrap_or_else(|| Self::new("Bot"))
    }

    /// `None` if the text is blank.
    pub(crate) fn given(text: &str) -> Option<Self> {
        let (mut name, text) = (ArrayString::new(), text.replace(char::is_control, ""));
        let text = text.trim();
        if name.try_push_str(text).is_err() {
            name.push_str(&text[..text.floor_char_boundary(name.capacity() - '…'.len_utf8())]);
            name.push('…');
        }
        (!name.is_empty()).then_some(Self(name))
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not an opponent on this board; the opponents are {valid}")]
pub(crate) struct UnknownOpponent {
    pub word: String,
    pub valid: String,
}

impl Seat {
    /// The seat that an OPPONENT word stands for, in any letter case.
    pub(crate) fn from_word(word: &str, variant: Variant) -> Result<Self, UnknownOpponent> {
        match Level::named(word).filter(|level| level.can_play(variant)) {
            Some(level) => Ok(Self::Computer(level)),
            None if word.eq_ignore_ascii_case("NONE") => Ok(Self::Human),
            None if word.eq_ignore_ascii_case("COMPUTER") => {
                Ok(Self::Computer(Level::usual_for(variant)))
            }
            None => {
                let valid = format!("NONE, COMPUTER, {}", Level::words_for(variant));
                Err(UnknownOpponent { word: word.to_owned(), valid })
            }
        }
    }

    /// Its name in files.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.word(),
            Self::Bot(_) => "bot",
            Self::Remote(_) => "remote",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        let mut others =
            [Self::Human, Self::Bot(SeatName::new("")), Self::Remote(None)].into_iter();
        let other = others.find(|seat| seat.word().eq_ignore_ascii_case(word));
        other.or_else(|| Level::named(word).map(Self::Computer))
    }

    /// `None` for a person at this screen and for the computer, who are described and not named.
    pub(crate) const fn own_name(self) -> Option<SeatName> {
        match self {
            Self::Human | Self::Computer(_) => None,
            Self::Bot(name) => Some(name),
            Self::Remote(name) => name,
        }
    }

    pub(crate) const fn level(self) -> Option<Level> {
        match self {
            Self::Human | Self::Bot(_) | Self::Remote(_) => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub(crate) const fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }

    pub(crate) const fn is_remote(self) -> bool {
        matches!(self, Self::Remote(_))
    }

    /// A level or a bot, which is asked for its moves.
    pub(crate) const fn is_program(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Bot(_))
    }
}

impl PerPlayer<Seat> {
    /// The person's mark, if only one of the players is at this screen.
    pub(crate) fn lone_human(self) -> Option<Player> {
        let is_human = |mark| self[mark] == Seat::Human;
        Player::BOTH.into_iter().find(|&mark| is_human(mark) && !is_human(mark.opponent()))
    }
}
