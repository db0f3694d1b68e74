//! One thing that a player did well.

use serde::{Deserialize, Serialize};

use super::Reviewer;
use super::other_mistakes::MIN_FALL;
use crate::coach::{Attack, Defence, Purpose, ShapeKind, Standing};
use crate::rules::{Player, Point};

/// Enough for any game but a very long one, where the search for threats would take too long.
const MAX_TURNS: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Praise {
    /// The move's number, from 1.
    pub number: usize,
    pub player: Player,
    pub point: Point,
    pub purpose: Purpose,
}

impl Reviewer<'_> {
    /// The most telling move that was no mistake and did not throw the game away.
    pub(super) fn praise(&self, player: Player) -> Option<Praise> {
        let turns = (self.opening_moves..self.game.all_moves().len()).rev();
        let own = turns.filter(|&played| self.game.mover(played) == player).take(MAX_TURNS);
        let praise = |played| {
            let (_, point) = self.turn(played)?;
            let purpose = Purpose::of(&self.game.after(played), point).0;
            Some(Praise { number: played + 1, player, point, purpose })
        };
        let praises = own.filter_map(praise).filter(|praise| self.is_faultless(praise));
        praises.max_by_key(|praise| merit(&praise.purpose))
    }

    /// In a lost position only a defence is, and then not if it loses at once.
    fn is_faultless(&self, &Praise { number, player, point, ref purpose }: &Praise) -> bool {
        let size = self.game.variant().size();
        let chance = |played| self.standing(played).map(|standing| standing.chance(player));
        let (Some(before), Some(after)) = (chance(number - 1), chance(number)) else {
            return false;
        };
        let is_defence = matches!(purpose, Purpose::Defends(_) | Purpose::DefendsAndAttacks(..));
        let loses_at_once =
            self.game.after(number).winning_points(player.opponent()).next().is_some();
        let is_sound = match self.standing(number) {
            Some(Standing::Won(winner)) if winner != player => {
                before == after && is_defence && !loses_at_once
            }
            _ if *purpose == Purpose::FirstMove => {
                point.distance(size.centre()) <= size.longer_side() / 5
            }
            _ => before.fall_to(after) < MIN_FALL,
        };
        is_sound && self.mistakes.iter().chain(&self.rescue).all(|it| it.number != number)
    }
}

fn merit(purpose: &Purpose) -> u8 {
    let of_defence = |defence| match defence {
        Defence::StopsFork(_) => 6,
        Defence::Blocks(ShapeKind::OpenThree) => 5,
        Defence::Blocks(ShapeKind::Four) => 4,
        Defence::Blocks(ShapeKind::OpenFour) => 0,
    };
    let of_attack = |attack| match attack {
        Attack::Fork => 12,
        Attack::Makes(ShapeKind::OpenFour) => 11,
        Attack::Makes(ShapeKind::OpenThree) => 3,
        Attack::Makes(ShapeKind::Four) => 1,
    };
    match *purpose {
        Purpose::Defends(defence) => of_defence(defence),
        Purpose::Attacks(attack) => of_attack(attack),
        Purpose::DefendsAndAttacks(defence, attack) => of_defence(defence) + of_attack(attack),
        Purpose::FirstMove => 1,
        Purpose::Quiet { ref own, ref other } => (own.len() + other.len()).min(2) as u8,
    }
}
