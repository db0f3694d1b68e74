//! Summarises a proof's main line: which threats it makes, and which one decides the game.

use super::threats::{self, SHORTEST_LINE_WITH_THREES, Shape, ShapeKind};
use super::{Delay, Effect, ForcedLoss, LeadUp, LossPattern, WinMethod, WinningMove};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

/// A win that takes at least this many of the winner's moves is called long.
const LONG_WIN: usize = 6;
const MAX_ALIGNED_MARKS: usize = 3;

pub(super) struct Plan<'a> {
    /// The winner is to move.
    game: &'a Game,
    win: &'a Win,
    winner: Player,
    /// The winner's moves up to the one that decides, without those that only block.
    attacks: Vec<AttackingMove>,
    /// The loser makes fours along the way.
    is_delayed: bool,
}

struct AttackingMove {
    point: Point,
    shapes: Vec<Shape>,
    /// The only block, if the rule forbids it.
    forbidden_block: Option<Point>,
}

impl AttackingMove {
    fn kind(&self) -> Option<ShapeKind> {
        self.shapes.first().map(|shape| shape.kind)
    }

    fn is_fork(&self) -> bool {
        self.shapes.len() > 1 && self.kind() != Some(ShapeKind::OpenFour)
    }
}

impl<'a> Plan<'a> {
    pub(super) fn of(game: &'a Game, win: &'a Win) -> Self {
        let winner = game.next_mover();
        let (mut replay, mut attacks, mut is_delayed) = (game.clone(), Vec::new(), false);
        for &point in win.line.iter().take(win.line.len().saturating_sub(1)) {
            let is_winners = replay.to_move() == Some(winner);
            let shapes = threats::made_by(&replay, point, winner);
            let is_block = replay.winning_points(winner.opponent()).any(|threat| threat == point);
            is_delayed |= is_winners && is_block && shapes.is_empty() && !attacks.is_empty();
            if replay.play(point).is_ok() && is_winners && !(is_block && shapes.is_empty()) {
                let forbidden_block =
                    replay.winning_points(winner).find(|&at| replay.check(at).is_err());
                attacks.push(AttackingMove { point, shapes, forbidden_block });
            }
        }
        // The fork decides the game, not the open four that follows from it.
        if let [.., fork, last] = &attacks[..]
            && fork.is_fork()
            && last.shapes.first().is_some_and(|shape| shape.marks.contains(&fork.point))
        {
            attacks.pop();
        }
        Self { game, win, winner, attacks, is_delayed }
    }

    /// The marks on the board that the first threat and the deciding one are made of.
    pub(super) fn marks(&self) -> Vec<Point> {
        let mut marks: Vec<Point> = match (self.attacks.first(), self.attacks.last()) {
            (Some(quiet), _) if quiet.shapes.is_empty() => {
                threats::aligned_marks(self.game, quiet.point, self.winner)
                    .into_iter()
                    .take(MAX_ALIGNED_MARKS)
                    .collect()
            }
            (Some(first), Some(last)) => {
                let count = if last.is_fork() { usize::MAX } else { 1 };
                let first = first.shapes.iter().filter(|_| self.attacks.len() > 1);
                first
                    .chain(last.shapes.iter().take(count))
                    .flat_map(|it| it.marks.clone())
                    .collect()
            }
            _ => self.fours().into_iter().flat_map(|shape| shape.marks).collect(),
        };
        marks.retain(|&point| self.game.board()[point].is_some());
        marks.sort();
        marks.dedup();
        marks
    }

    /// The square of a fork that could be played at once.
    pub(super) fn fork(&self) -> Option<Point> {
        match &self.attacks[..] {
            [attack] if attack.is_fork() => Some(attack.point),
            _ => None,
        }
    }

    pub(super) fn forced_loss(&self) -> ForcedLoss {
        let winner = self.winner;
        let threats = |first: &AttackingMove, lead_up, last: &AttackingMove| {
            let effect = self.effect(last);
            LossPattern::Threats { first: first.point, lead_up, last: last.point, effect }
        };
        let pattern = match &self.attacks[..] {
            [] => {
                let four = self.fours().into_iter().next();
                let pattern = four.map_or(LossPattern::Zugzwang, LossPattern::Four);
                return ForcedLoss { winner, forced_block: None, pattern, delay: None };
            }
            [only] if only.kind() == Some(ShapeKind::OpenFour) && self.has_threes() => {
                LossPattern::OpenThree(self.marks())
            }
            [only] => threats(only, None, only),
            [first, .., last] => threats(first, Some(self.lead_up(first)), last),
        };
        let delay = match self.win.line.len().div_ceil(2) {
            _ if self.is_delayed => Some(Delay::OwnFours),
            moves @ LONG_WIN.. => Some(Delay::Long { moves }),
            _ => None,
        };
        let forced_block = self.game.winning_points(winner.opponent()).next();
        ForcedLoss { winner, forced_block, pattern, delay }
    }

    fn lead_up(&self, first: &AttackingMove) -> LeadUp {
        match first.kind() {
            None => LeadUp::Quiet(self.marks()),
            Some(kind) if self.attacks.len() == 2 => LeadUp::OneThreat(kind),
            Some(_) if self.is_vcf() => LeadUp::Vcf,
            Some(kind) => LeadUp::Vct(kind),
        }
    }

    fn has_threes(&self) -> bool {
        self.game.variant().line_length() >= SHORTEST_LINE_WITH_THREES
    }

    /// `None` if the game is over.
    pub(super) fn winning_move(&self) -> Option<WinningMove> {
        let point = *self.win.line.first()?;
        let method = match &self.attacks[..] {
            _ if self.win.line.len() == 1 => WinMethod::AtOnce,
            [first, ..] if first.point != point => WinMethod::AfterBlock,
            [only] => WinMethod::OneThreat(self.effect(only)),
            [.., last] if self.is_vcf() && last.kind() != Some(ShapeKind::OpenThree) => {
                WinMethod::Vcf
            }
            [first, ..] if !first.shapes.is_empty() => {
                WinMethod::Vct(first.shapes.iter().map(|shape| shape.kind).collect())
            }
            _ => WinMethod::Quiet,
        };
        Some(WinningMove { winner: self.winner, point, moves: self.win.moves(), method })
    }

    /// Whether every attack before the last is a four.
    fn is_vcf(&self) -> bool {
        let lead_up = &self.attacks[..self.attacks.len().saturating_sub(1)];
        lead_up.iter().all(|attack| attack.kind() == Some(ShapeKind::Four))
    }

    fn effect(&self, attack: &AttackingMove) -> Effect {
        match (attack.kind(), attack.forbidden_block) {
            _ if attack.is_fork() => Effect::Fork(
                self.has_threes().then(|| [attack.shapes[0].kind, attack.shapes[1].kind]),
            ),
            (Some(ShapeKind::Four), Some(block)) => Effect::ForbiddenBlock(block),
            (Some(kind), _) => Effect::Unstoppable(kind),
            (None, _) => Effect::Zugzwang,
        }
    }

    fn fours(&self) -> Vec<Shape> {
        let mut shapes = threats::shapes(self.game, self.winner);
        shapes.retain(|shape| shape.kind != ShapeKind::OpenThree);
        shapes
    }
}
