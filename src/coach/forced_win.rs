//! A summary of a forced win, from the winner's and from the loser's point of view.
//!
//! VCF is victory by continuous fours. VCT is victory by continuous threats: fours or open threes.

use serde::{Deserialize, Serialize};

use super::{Shape, ShapeKind};
use crate::engine::Ply;
use crate::rules::{Player, Point};

/// The first move of a forced win.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WinningMove {
    pub winner: Player,
    pub point: Point,
    /// An upper bound on the winner's moves, if one is known.
    pub moves: Option<Ply>,
    pub method: WinMethod,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum WinMethod {
    /// The move completes a line.
    AtOnce,
    /// The move only blocks a four, and the attack comes later.
    AfterBlock,
    OneThreat(Effect),
    Vcf,
    /// With the threats that the move makes, most urgent first.
    Vct(Vec<ShapeKind>),
    /// The move makes no threat yet.
    Quiet,
}

/// Why the deciding move cannot be answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Effect {
    /// Two threats at once. Their kinds are given if the line length allows different kinds.
    Fork(Option<[ShapeKind; 2]>),
    /// It makes a four, and Renju forbids the block on this square.
    ForbiddenBlock(Point),
    Unstoppable(ShapeKind),
    /// It makes no threat, but every reply loses.
    Zugzwang,
}

/// How the side that has just moved loses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ForcedLoss {
    pub winner: Player,
    /// Where the winner has to block a four first.
    pub forced_block: Option<Point>,
    pub pattern: LossPattern,
    pub delay: Option<Delay>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LossPattern {
    /// The winner already has this four.
    Four(Shape),
    /// The winner already has an open three on these marks.
    OpenThree(Vec<Point>),
    /// The winner attacks at `first` and decides at `last`. With no lead-up they are one move.
    Threats {
        first: Point,
        lead_up: Option<LeadUp>,
        last: Point,
        effect: Effect,
    },
    Zugzwang,
}

/// The attacks before the one that decides.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LeadUp {
    /// The first makes no threat, but lines up with these marks.
    Quiet(Vec<Point>),
    OneThreat(ShapeKind),
    Vcf,
    /// With the kind of the first threat.
    Vct(ShapeKind),
}

/// Why the end is further off than the pattern suggests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Delay {
    /// The loser makes fours along the way.
    OwnFours,
    /// The win is long: the winner needs this many moves.
    Long { moves: usize },
}
