//! VCT (victory by continuous threats) at five in a row. A *threat* is a move after which the
//! attacker, moving again, would have a VCF. The defences are the moves that could refute that VCF.

use super::dfpn::{Expansion, ProofPosition, Scope, Side, Turn};
use super::estimates::Estimator;
use super::vcf::{VcfLimits, VcfSearch, play_out};
use crate::engine::five::pattern::Pattern;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Position, Square, SquareSet};
use crate::engine::limits::{Budget, DefaultLimit, Interrupted, Limits};
use crate::engine::score::Ply;
use crate::engine::zobrist::ZobristKey;
use crate::rules::{Game, Point};

/// The VCF search runs at every node, so it must be quick. A longer VCF is still found, one four at
/// a time, as a chain of threats.
const VCF_LIMITS: VcfLimits = VcfLimits { jumps: Some(0), fours: Some(12) };

pub(super) struct FivePosition {
    position: Position,
    estimator: Estimator,
    vcf_search: VcfSearch,
    /// An engine that has searched the position, whose transposition table suggests winning moves.
    guide: Option<Engine>,
}

impl ProofPosition for FivePosition {
    fn key(&self) -> ZobristKey {
        self.position.key()
    }

    fn play(&mut self, point: Point) {
        self.position.play(point.into());
    }

    fn take_back(&mut self, _: Point) {
        self.position.take_back();
    }

    fn expand(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Expansion, Interrupted> {
        if self.position.open_count() == 0 {
            return Ok(Expansion::NoWin);
        }
        match (turn.side, self.position.static_win()) {
            (Side::Attacker, Some(win)) => Ok(Expansion::Won(win.plies)),
            (Side::Defender, Some(_)) => Ok(Expansion::NoWin),
            (Side::Attacker, None) => self.attacks(turn, scope, budget),
            (Side::Defender, None) => self.defences(turn, scope, budget),
        }
    }

    fn finish(&mut self, mut turn: Turn) -> Vec<Point> {
        let mut line = Vec::new();
        let mut budget = Budget::new(&Limits::default(), DefaultLimit::Unlimited);
        loop {
            let (limits, position) = (self.vcf_limits(turn), &mut self.position);
            let is_attackers_turn = turn.side == Side::Attacker;
            if is_attackers_turn
                && let Ok(Some(vcf)) = self.vcf_search.find(position, limits, &mut budget)
            {
                let vcf = self.vcf_search.shortened(position, vcf, &budget);
                line.extend(play_out(position, &vcf));
                break;
            }
            // What is left is a double three, or a defender with no good move.
            let win = position.static_win().map(|win| win.square);
            let Some(square) = (if is_attackers_turn { win } else { position.fallback_move() })
            else {
                break;
            };
            position.play(square);
            line.push(square);
            turn = turn.next();
        }
        line.into_iter().map(Square::point).collect()
    }
}

impl FivePosition {
    pub(super) fn new(game: &Game) -> Self {
        let position = Position::new(game, Weights::built_in());
        Self {
            estimator: Estimator::new(&position),
            position,
            vcf_search: VcfSearch::new(),
            guide: None,
        }
    }

    pub(super) fn guided_by(self, engine: Engine) -> Self {
        Self { guide: Some(engine), ..self }
    }

    fn attacks(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Expansion, Interrupted> {
        let limits = self.vcf_limits(turn);
        if let Some(vcf) = self.vcf_search.find(&mut self.position, limits, budget)? {
            return Ok(Expansion::Won(2 * vcf.len() as Ply + 1));
        }
        // Only a four wins on the next move.
        if turn.plies_left <= 3 {
            return Ok(Expansion::NoWin);
        }
        let (position, us) = (&self.position, self.position.to_move());
        let builds = |&square: &Square| position.best_pattern(square, us) >= Pattern::ClosedTwo;
        let squares = match scope {
            _ if position.threatens_five(us.opponent()) => position.blocks().into_iter().collect(),
            Scope::AllMoves => *position.open(),
            Scope::Vct => (position.defences())
                .unwrap_or_else(|| position.nearby().iter().filter(builds).collect()),
        };
        Ok(self.with_estimates(turn.side, &squares))
    }

    fn defences(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Expansion, Interrupted> {
        if self.position.threatens_five(self.position.to_move().opponent()) {
            let blocks: SquareSet = self.position.blocks().into_iter().collect();
            return Ok(if blocks.is_empty() {
                Expansion::Won(2)
            } else {
                self.with_estimates(turn.side, &blocks)
            });
        }
        self.position.pass();
        let limits = self.vcf_limits(turn.next());
        let vcf = self.vcf_search.find(&mut self.position, limits, budget)?;
        let zone = vcf.as_ref().and_then(|vcf| relevance_zone(&mut self.position, vcf));
        self.position.take_back();
        let guide_says_lost =
            self.guide.as_ref().is_some_and(|it| it.has_stored_loss(&self.position));
        let mut squares = match (vcf, zone) {
            (None, _) if scope == Scope::Vct && !guide_says_lost => return Ok(Expansion::NoWin),
            (None, _) => *self.position.open(),
            (Some(_), Some(zone)) => zone,
            (Some(vcf), None) => self.refutations(&vcf, budget)?,
        };
        // Even with no defence, the proof's line needs one move to continue with.
        if self.position.legal_among(&squares).is_empty() {
            squares.extend(self.position.fallback_move());
        }
        Ok(self.with_estimates(turn.side, &squares))
    }

    /// The moves after which `vcf` no longer wins, found by trying every legal move.
    fn refutations(
        &mut self,
        vcf: &[Square],
        budget: &mut Budget,
    ) -> Result<SquareSet, Interrupted> {
        let (position, mut squares) = (&mut self.position, SquareSet::default());
        for square in position.legal_among(position.open()).iter() {
            position.play(square);
            squares.set(square, !still_wins(position, vcf, budget)?);
            position.take_back();
        }
        Ok(squares)
    }

    fn with_estimates(&mut self, side: Side, squares: &SquareSet) -> Expansion {
        let position = &self.position;
        let suggested = self.guide.as_ref().and_then(|guide| guide.stored_winning_move(position));
        let squares = position.legal_among(&squares.iter().chain(suggested).collect());
        Expansion::Moves(self.estimator.moves(position, side, &squares, suggested))
    }

    /// The limits of the VCF search at the attacker's `turn`. A guide leaves few moves to try, so
    /// each can be given a longer look.
    fn vcf_limits(&self, turn: Turn) -> VcfLimits {
        let fours = VCF_LIMITS.fours.min(Some(turn.plies_left / 2));
        VcfLimits { fours, jumps: if self.guide.is_some() { Some(1) } else { VCF_LIMITS.jumps } }
    }
}

/// The relevance zone of `vcf`: the squares where one more defending stone could refute it. They
/// are the squares that it uses, and those that would give the defender a four, now or after one of
/// the blocks.
///
/// `None` if a stone elsewhere might refute it too: in Caro, or if it depends on a forbidden move.
fn relevance_zone(position: &mut Position, vcf: &[Square]) -> Option<SquareSet> {
    let (attacker, defender) = (position.to_move(), position.to_move().opponent());
    let mut zone = *position.fours(defender);
    let (mut is_reliable, mut plies) = (!position.rule().needs_open_end(), 0);
    for &four in vcf {
        is_reliable &= !position.code(four, attacker).may_be_foul();
        position.play(four);
        plies += 1;
        zone.extend(position.fives(attacker).chain([four]));
        match position.blocks().last() {
            Some(&block) => {
                position.play(block);
                plies += 1;
                zone.extend(position.fours_beside(block, defender));
            }
            None => is_reliable &= position.fives(attacker).count() > 1,
        }
    }
    (0..plies).for_each(|_| position.take_back());
    is_reliable.then_some(zone)
}

/// Whether the side to move wins by playing the fours of `vcf` in order.
fn still_wins(
    position: &mut Position,
    vcf: &[Square],
    budget: &mut Budget,
) -> Result<bool, Interrupted> {
    let us = position.to_move();
    let is_playable = |&(&four, _): &(&Square, _)| {
        position.fours(us).contains(four) && !position.is_forbidden(four, us)
    };
    let Some((&four, rest)) =
        vcf.split_first().filter(is_playable).filter(|_| !position.threatens_five(us))
    else {
        return Ok(position.threatens_five(us));
    };
    budget.spend_node()?;
    position.play(four);
    let mut wins = !position.threatens_five(us.opponent());
    for block in position.blocks() {
        position.play(block);
        wins = wins && still_wins(position, rest, budget)?;
        position.take_back();
    }
    position.take_back();
    Ok(wins)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::Seed;
    use crate::engine::tests::support::{tense, variant};
    use crate::rules::Rule;

    /// The brute-force tests use boards too small for any stone to be far from the VCF.
    #[test]
    fn no_stone_outside_the_relevance_zone_refutes_a_vcf() {
        let (mut rng, mut long_wins) = (Seed(1).rng(), 0);
        let mut budget = Budget::new(&Limits::default(), DefaultLimit::Unlimited);
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju].repeat(400) {
            let game =
                tense(variant(12, 12, 5).under(rule).unwrap(), rng.random_range(70..110), &mut rng);
            let mut five = FivePosition::new(&game);
            five.position.pass();
            let vcf = five
                .vcf_search
                .find(
                    &mut five.position,
                    VcfLimits { jumps: Some(rng.random_range(0..=1)), ..VCF_LIMITS },
                    &mut budget,
                )
                .unwrap()
                .unwrap_or_default();
            let Some(zone) = relevance_zone(&mut five.position, &vcf).filter(|_| !vcf.is_empty())
            else {
                continue;
            };
            five.position.take_back();
            let refutations = five.refutations(&vcf, &mut budget).unwrap();
            assert!(refutations.iter().all(|square| zone.contains(square)), "{game:?}");
            long_wins += u32::from(vcf.len() > 2);
        }
        assert!(long_wins > 40, "{long_wins}");
    }
}
