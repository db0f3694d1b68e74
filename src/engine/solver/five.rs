//! Proofs at five in a row. A *threat* is any move after which the attacker, given another move,
//! would win by a run of fours; the defences are the moves that could upset that run.

use super::fours::{self, Fours, Reach};
use super::prover::{Guess, Outlook, Party, Scope, Terrain, Turn};
use crate::engine::five::pattern::Pattern;
use crate::engine::five::weights::{Mood, Weights};
use crate::engine::five::{Engine, Position, Square, SquareSet};
use crate::engine::key::Key;
use crate::engine::limits::{Allowance, Budget, Interrupted, Limits};
use crate::engine::score::Ply;
use crate::rules::{Game, Point};

/// Runs are looked for at every position, so it must be quick. A longer one is still found, four
/// by four, as a chain of threats.
const REACH: Reach = Reach { jumps: Some(0), fours: Some(12) };

/// A move this much less promising than the best is guessed to need one more unit of work.
const PROMISE_PER_WORK: i32 = 64;
/// So is every move of a side, for each such step by which its estimate falls short of winning.
const POINTS_PER_WORK: i32 = 100;
const WINNING_POINTS: i32 = 700;
/// The extra work of any attack other than the one that the guide believes in.
const UNGUIDED_WORK: Guess = 1_000;

pub(super) struct Five {
    position: Position,
    fours: Fours,
    open_at_first: usize,
    /// An engine that has searched the position, and remembers the wins that it saw.
    guide: Option<Engine>,
}

impl Terrain for Five {
    fn key(&self) -> Key {
        self.position.key()
    }

    fn play(&mut self, point: Point) {
        self.position.play(point.into());
    }

    fn take_back(&mut self, _: Point) {
        self.position.take_back();
    }

    fn look(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Outlook, Interrupted> {
        if self.position.open_count() == 0 {
            return Ok(Outlook::Held);
        }
        match (turn.side, self.position.evident_win()) {
            (Party::Attacker, Some(win)) => Ok(Outlook::Won(win.plies)),
            (Party::Defender, Some(_)) => Ok(Outlook::Held),
            (Party::Attacker, None) => self.attacks(turn, scope, budget),
            (Party::Defender, None) => self.defences(turn, scope, budget),
        }
    }

    fn finish(&mut self, mut turn: Turn) -> Vec<Point> {
        let (position, mut line) = (&mut self.position, Vec::new());
        let mut budget = Budget::new(&Limits::default(), Allowance::Unlimited);
        loop {
            let is_attackers_turn = turn.side == Party::Attacker;
            if is_attackers_turn
                && let Ok(Some(run)) = self.fours.find(position, reach(turn), &mut budget)
            {
                let run = self.fours.shortened(position, run, &budget);
                line.extend(fours::play_out(position, &run));
                break;
            }
            // What is left is a double three, or a defender with no good move.
            let win = position.evident_win().map(|win| win.square);
            let Some(square) = (if is_attackers_turn { win } else { position.last_resort() })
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

impl Five {
    pub(super) fn new(game: &Game) -> Self {
        let position = Position::new(game, Weights::built_in());
        Self { open_at_first: position.open_count(), position, fours: Fours::new(), guide: None }
    }

    pub(super) fn guided_by(self, engine: Engine) -> Self {
        Self { guide: Some(engine), ..self }
    }

    fn attacks(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Outlook, Interrupted> {
        if let Some(run) = self.fours.find(&mut self.position, reach(turn), budget)? {
            return Ok(Outlook::Won(2 * run.len() as Ply + 1));
        }
        // Only a four wins on the next move.
        if turn.plies_left <= 3 {
            return Ok(Outlook::Held);
        }
        let (position, us) = (&self.position, self.position.to_move());
        let (mood, squares) = match scope {
            _ if position.threatens_five(us.opponent()) => {
                (Mood::Pressed, position.blocks().into_iter().collect())
            }
            Scope::AllMoves => (Mood::Free, *position.open()),
            Scope::Threats => {
                let (mood, squares) = position.candidates();
                let builds =
                    |&square: &Square| position.best_pattern(square, us) >= Pattern::ClosedTwo;
                (
                    mood,
                    squares
                        .iter()
                        .filter(|square| mood == Mood::Pressed || builds(square))
                        .collect(),
                )
            }
        };
        Ok(self.rated(mood, &squares))
    }

    fn defences(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Outlook, Interrupted> {
        if self.position.threatens_five(self.position.to_move().opponent()) {
            let blocks: SquareSet = self.position.blocks().into_iter().collect();
            return Ok(if blocks.is_empty() {
                Outlook::Won(2)
            } else {
                self.rated(Mood::Pressed, &blocks)
            });
        }
        self.position.pass();
        let run = self.fours.find(&mut self.position, reach(turn.next()), budget)?;
        let zone = run.as_ref().and_then(|run| zone(&mut self.position, run));
        self.position.take_back();
        let is_believed_lost =
            self.guide.as_ref().is_some_and(|it| it.believes_lost(&self.position));
        let mut squares = match (run, zone) {
            (None, _) if scope == Scope::Threats && !is_believed_lost => return Ok(Outlook::Held),
            (None, _) => *self.position.open(),
            (Some(_), Some(zone)) => zone,
            (Some(run), None) => self.upsetting(&run, budget)?,
        };
        // With no defence at all, one move is still needed for the line to go on by.
        if self.position.legal_among(&squares).is_empty() {
            squares.extend(self.position.last_resort());
        }
        Ok(self.rated(Mood::Pressed, &squares))
    }

    /// The moves after which `run` no longer wins, found by trying every one.
    fn upsetting(&mut self, run: &[Square], budget: &mut Budget) -> Result<SquareSet, Interrupted> {
        let (position, mut squares) = (&mut self.position, SquareSet::default());
        for square in position.legal_among(position.open()).iter() {
            position.play(square);
            squares.set(square, !still_wins(position, run, budget)?);
            position.take_back();
        }
        Ok(squares)
    }

    fn rated(&self, mood: Mood, squares: &SquareSet) -> Outlook {
        let position = &self.position;
        let believed = self.guide.as_ref().and_then(|guide| guide.believed_win(position));
        let squares = position.legal_among(&squares.iter().chain(believed).collect());
        let policy = position.policy(mood);
        let most = squares.iter().map(|square| policy.promise(square)).max().unwrap_or_default();
        let shortfall = position.estimate().points().map_or(0, |it| (WINNING_POINTS - it).max(0));
        // Short proofs are likelier than long ones.
        let moves_made = (self.open_at_first - position.open_count()) as i32 / 2;
        let work = |square| {
            let own = (most - policy.promise(square)) / PROMISE_PER_WORK
                + shortfall / POINTS_PER_WORK
                + moves_made;
            match believed {
                Some(believed) if believed == square => 1,
                Some(_) => UNGUIDED_WORK + own as Guess,
                None => 1 + own as Guess,
            }
        };
        Outlook::Moves(squares.iter().map(|square| (square.point(), work(square))).collect())
    }
}

/// For the attacker's turn.
fn reach(turn: Turn) -> Reach {
    Reach { fours: REACH.fours.min(Some(turn.plies_left / 2)), ..REACH }
}

/// The squares on which one more defending stone could upset `run`: those that it uses, and those
/// that would give the defender a four, now or with one of the blocks. `None` where a stone
/// elsewhere might: in Caro, and wherever the run turns on a forbidden move.
fn zone(position: &mut Position, run: &[Square]) -> Option<SquareSet> {
    let (attacker, defender) = (position.to_move(), position.to_move().opponent());
    let mut zone = *position.fours(defender);
    let (mut is_reliable, mut plies) = (!position.rule().minds_ends(), 0);
    for &four in run {
        is_reliable &= !position.code(four, attacker).is_suspect();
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

/// Whether the side to move wins by playing the fours of `run` in order.
fn still_wins(
    position: &mut Position,
    run: &[Square],
    budget: &mut Budget,
) -> Result<bool, Interrupted> {
    let us = position.to_move();
    let is_playable = |&(&four, _): &(&Square, _)| {
        position.fours(us).contains(four) && !position.is_forbidden(four, us)
    };
    let Some((&four, rest)) =
        run.split_first().filter(is_playable).filter(|_| !position.threatens_five(us))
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

    /// Brute force cannot reach boards that are big enough for a stone to be far from the run.
    #[test]
    fn no_stone_outside_the_zone_upsets_a_run() {
        let (mut rng, mut long_runs) = (Seed(1).rng(), 0);
        let mut budget = Budget::new(&Limits::default(), Allowance::Unlimited);
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju].repeat(400) {
            let game =
                tense(variant(12, 12, 5).under(rule).unwrap(), rng.random_range(70..110), &mut rng);
            let mut five = Five::new(&game);
            five.position.pass();
            let run = five
                .fours
                .find(&mut five.position, REACH, &mut budget)
                .unwrap()
                .unwrap_or_default();
            let Some(zone) = zone(&mut five.position, &run).filter(|_| !run.is_empty()) else {
                continue;
            };
            five.position.take_back();
            let upsetting = five.upsetting(&run, &mut budget).unwrap();
            assert!(upsetting.iter().all(|square| zone.contains(square)), "{game:?}");
            long_runs += u32::from(run.len() > 2);
        }
        assert!(long_runs > 40, "{long_runs}");
    }
}
