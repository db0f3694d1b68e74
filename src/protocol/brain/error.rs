//! The text of each `ERROR` reply.

use crate::protocol::wire::Coordinates;
use crate::rules::{ImpossiblePosition, LineLengthError, RuleError, SizeError};

/// Why a well-formed command cannot be carried out. The engine's state is left unchanged.
#[derive(Debug, thiserror::Error)]
pub(super) enum CommandError {
    #[error("there is no board yet: send START first")]
    NotStarted,
    #[error("{0} is off the board")]
    OffBoard(Coordinates),
    #[error("{0} is taken")]
    Taken(Coordinates),
    #[error("there is no stone at {0}")]
    NoStone(Coordinates),
    #[error("\"{0}\" is not a stone such as 7,7,1 (ours) or 7,7,2 (the opponent's)")]
    NotAStone(String),
    #[error("\"{0}\" is not a point such as 7,7")]
    NotAPoint(String),
    #[error("Swap2 has 0, 3 or 5 stones, not {0}")]
    NotSwap2(usize),
    #[error("this step of the opening needs {wanted} stones, not {given}")]
    WrongStep { wanted: usize, given: usize },
    #[error("there is no move that keeps the game going")]
    NoBalance,
    #[error("the board has no room for the opening")]
    NoRoom,
    #[error("the stones or the number of offers do not fit Soosyrv-8")]
    NotSoosorv,
    #[error("BOARD was not ended by DONE")]
    Unfinished,
    #[error("the game is over")]
    GameOver,
    #[error("INFO {key} cannot be \"{value}\"")]
    Setting { key: String, value: String },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    LineLength(#[from] LineLengthError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}
