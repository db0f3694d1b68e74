//! The solver's results, restated by winner instead of by side to move.

use super::{Effort, Standing};
use crate::engine::solver::{self, Obstacle, Verdict, Win};
use crate::rules::{Game, Player, Point};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Proof {
    Won(Player, Win),
    Drawn,
    /// Not proven yet. More nodes might prove it.
    Open,
    /// Not proven, and more nodes would not help.
    OutOfReach,
}

impl Proof {
    pub(super) fn of(game: &Game, nodes: u64, effort: &Effort) -> Self {
        Self::counted(game, nodes, effort).0
    }

    /// As [`Self::of`], and also the number of nodes used.
    pub(super) fn counted(game: &Game, nodes: u64, effort: &Effort) -> (Self, u64) {
        let limits = effort.limits(nodes, game.variant());
        let Some((player, solution)) = game.to_move().zip(solver::solve(game, &limits)) else {
            let over = |winner| Self::Won(winner, Win { line: Vec::new(), plies: Some(0) });
            return (game.outcome().winner().map_or(Self::Drawn, over), 0);
        };
        let win = Win { line: solution.line, plies: None };
        let proof = match solution.verdict {
            Verdict::Win => Self::Won(player, win),
            Verdict::Loss => Self::Won(player.opponent(), win),
            Verdict::Draw => Self::Drawn,
            Verdict::Unknown(Obstacle::Exhausted) => Self::OutOfReach,
            Verdict::Unknown(_) => Self::Open,
        };
        (proof, solution.nodes)
    }

    pub(super) const fn standing(&self) -> Option<Standing> {
        match *self {
            Self::Won(winner, _) => Some(Standing::Won(winner)),
            Self::Drawn => Some(Standing::Drawn),
            Self::Open | Self::OutOfReach => None,
        }
    }

    pub(super) fn win_for(&self, player: Player) -> Option<&Win> {
        match self {
            Self::Won(winner, win) if *winner == player => Some(win),
            _ => None,
        }
    }
}

pub(super) fn quickest(game: &Game, win: &Win, nodes: u64, effort: &Effort) -> Win {
    solver::quickest(game, win.clone(), &effort.limits(nodes, game.variant()))
}

/// The same win, from one move earlier.
pub(super) fn preceded_by(point: Point, win: &Win) -> Win {
    let line = [point].into_iter().chain(win.line.iter().copied()).collect();
    Win { line, plies: win.plies.map(|plies| plies + 1) }
}

/// The same win, once the first move of its line is made.
pub(super) fn advanced(win: &Win) -> Win {
    let line = win.line.iter().copied().skip(1).collect();
    Win { line, plies: win.plies.map(|plies| plies.saturating_sub(1)) }
}
