//! A review pitched at one player: the few moments that they could have seen at their level.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::losing::is_block;
use super::other_mistakes::Turn;
use super::{Advice, Alternatives, Mistake, MistakeKind, Recommendation, Review, Reviewer};
use crate::coach::estimate::{GRAPH_NODES, estimate, ranked_moves};
use crate::coach::plan::Plan;
use crate::coach::proof::{Proof, preceded_by, quickest};
use crate::coach::vetting::Vetted;
use crate::coach::{Certainty, Effort, Finding, Goal, Purpose, Standing};
use crate::engine::Ply;
use crate::engine::solver::{self, Win};
use crate::rules::{Game, Level, PerPlayer, Player, Point, Seat};

const MAX_MOMENTS: usize = 3;
/// No line that is shown is longer.
const MAX_PLIES: Ply = 9;
/// How many moves are looked into, to find the moments among them.
const MAX_CANDIDATES: usize = 4;
/// A share of the full review's work on each move, and on each point of the graph.
const EFFORT: f64 = 0.3;
const GRAPH_EFFORT: f64 = 0.25;
const SHORT_WIN_NODES: u64 = 12_000;
const LONG_WIN_NODES: u64 = 400_000;

/// Whom a review is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audience {
    /// `None` is both.
    pub player: Option<Player>,
    pub level: Level,
}

impl Audience {
    /// The person who played a program, or else the loser.
    pub(crate) fn of(game: &Game, seats: Option<PerPlayer<Seat>>, level: Level) -> Self {
        let loser = game.final_outcome().winner().map(Player::opponent);
        Self { player: seats.and_then(PerPlayer::lone_human).or(loser), level }
    }

    /// The longest win that they can be expected to see: a fork, and then a threat or two before it.
    const fn horizon(self) -> Ply {
        match self.level.number() {
            ..=5 => 5,
            6..=11 => 7,
            _ => MAX_PLIES,
        }
    }

    fn includes(self, player: Player) -> bool {
        self.player.is_none_or(|only| only == player)
    }
}

/// The first `opening_moves` moves are never blamed.
pub(crate) fn brief_review(
    game: &Game,
    opening_moves: usize,
    audience: Audience,
    effort: &Effort,
) -> Review {
    let effort = &effort.clone().times(EFFORT);
    let mut reviewer = Reviewer::new(game, opening_moves, effort);
    reviewer.glance();
    reviewer.find_moments(audience);
    let winner = game.final_outcome().winner();
    let decisive = reviewer.mistakes.iter().rfind(|it| winner == Some(it.player.opponent()));
    reviewer.rescue = decisive.and_then(|mistake| reviewer.find_rescue(mistake));
    for mistake in reviewer.mistakes.iter_mut().chain(&mut reviewer.rescue) {
        mistake.is_line_cut = mistake.why.line.len() > MAX_PLIES.into();
        mistake.why.line.truncate(MAX_PLIES.into());
    }
    let praise = audience.player.and_then(|player| reviewer.praise(player));
    Review { praise, ..reviewer.so_far(100) }
}

impl Reviewer<'_> {
    /// Finds the short wins in each position, and estimates the others.
    fn glance(&mut self) {
        let (game, effort) = (self.game, self.effort);
        let light = effort.clone().times(GRAPH_EFFORT / EFFORT);
        let look = |&played: &usize| {
            let position = game.after(played);
            match Proof::of(&position, SHORT_WIN_NODES, effort) {
                Proof::Won(winner, win) if position.to_move().is_some() => {
                    (Proof::Won(winner, shortest(&position, winner, effort).unwrap_or(win)), None)
                }
                proof if proof.standing().is_some() => (proof, None),
                proof => (proof, estimate(&position, GRAPH_NODES, &light)),
            }
        };
        (self.proofs, self.estimates) =
            effort.map(&Vec::from_iter(0..self.proofs.len()), look).into_iter().unzip();
        for played in (0..game.all_moves().len()).rev() {
            if self.proofs[played].standing().is_none()
                && let Some(proof) = self.proof_by_next_move(played)
            {
                self.proofs[played] = proof;
            }
        }
    }

    fn find_moments(&mut self, audience: Audience) {
        let turns = (self.opening_moves..self.game.all_moves().len())
            .filter(|&it| audience.includes(self.game.mover(it)));
        // The same threat may be missed turn after turn, and the last time counts.
        let mut seen = BTreeSet::new();
        let mut candidates = Vec::from_iter(
            (turns.rev())
                .filter_map(|it| Some((self.depth_of_slip(it, audience.horizon())?, it)))
                .filter(|&(_, played)| seen.insert(self.what_was_overlooked(played))),
        );
        // The slip that the game was lost to comes first, and then the plainest.
        let decisive = candidates.first().copied().filter(|&(_, played)| self.stays_lost(played));
        candidates.sort_by_key(|&it| (Some(it) != decisive, it.0, Reverse(it.1)));
        candidates.truncate(MAX_CANDIDATES);
        let found =
            self.effort.map(&candidates, |&(_, played)| self.moment(&self.turn_at(played)?));
        self.mistakes = found.into_iter().flatten().take(MAX_MOMENTS).collect();
        if !self.mistakes.iter().any(|it| self.stays_lost(it.number - 1))
            && let Some(mistake) = self.deep_loss(audience)
        {
            self.mistakes.retain(|it| it.number != mistake.number);
            self.mistakes.truncate(MAX_MOMENTS - 1);
            self.mistakes.push(mistake);
        }
        self.mistakes.sort_by_key(|mistake| mistake.number);
    }

    /// The length of `player`'s win after `played` moves, if it is a short one.
    fn plies_to_win(&self, played: usize, player: Player) -> Option<Ply> {
        self.proofs[played].win_for(player)?.plies
    }

    /// If the move missed or allowed a win within `horizon`: that win's length.
    fn depth_of_slip(&self, played: usize, horizon: Ply) -> Option<Ply> {
        let (player, _) = self.turn(played)?;
        let [had, kept] = [played, played + 1].map(|at| self.plies_to_win(at, player));
        let [faced, allowed] =
            [played, played + 1].map(|at| self.plies_to_win(at, player.opponent()));
        let still_wins = self.proofs[played + 1].win_for(player).is_some();
        let missed = had.filter(|&had| !still_wins || had == 1 && kept != Some(0));
        let allowed = allowed.filter(|&allowed| faced.is_none_or(|faced| faced > allowed + 1));
        missed.into_iter().chain(allowed).filter(|&plies| plies <= horizon).min()
    }

    /// Who moved, whose win it was, and its first move.
    fn what_was_overlooked(&self, played: usize) -> (bool, bool, Option<Point>) {
        let player = self.game.mover(played);
        let own = self.proofs[played].win_for(player);
        let win = own.or(self.proofs[played + 1].win_for(player.opponent()));
        (player == Player::X, own.is_some(), win.and_then(|win| win.line.first().copied()))
    }

    fn stays_lost(&self, played: usize) -> bool {
        let opponent = self.game.mover(played).opponent();
        self.proofs[played + 1..].iter().all(|proof| proof.win_for(opponent).is_some())
    }

    fn moment(&self, turn: &Turn) -> Option<Mistake> {
        let length = |win: &&Win| win.plies.unwrap_or(Ply::MAX);
        let had = self.proofs[turn.played].win_for(turn.player);
        let allowed = self.proofs[turn.played + 1].win_for(turn.player.opponent());
        match (had, allowed) {
            (Some(had), _) if allowed.is_none_or(|allowed| length(&had) <= length(&allowed)) => {
                turn.missed_win(had.clone(), self.proofs[turn.played + 1].standing())
            }
            (_, allowed) => self.allowed_win(turn, allowed?),
        }
    }

    /// `None` if no move would have lasted longer.
    fn allowed_win(&self, turn: &Turn, win: &Win) -> Option<Mistake> {
        let plies = win.plies.unwrap_or(MAX_PLIES);
        let better = self.defences(turn, plies).next()?;
        let was_lost = self.proofs[turn.played].win_for(turn.player.opponent()).is_some();
        let vetted = (!was_lost).then(|| Vetted::of(&turn.before, better, self.effort));
        let Some(standing) = vetted.as_ref().and_then(Vetted::standing) else {
            return Some(turn.overlooked(win, better, plies));
        };
        let recommendation = match is_block(&turn.before, better, &Plan::of(&turn.after, win)) {
            true => Recommendation::Alternatives(Alternatives::Blocks),
            false => Recommendation::Better(Purpose::of(&turn.before, better).0),
        };
        let advice =
            Advice { recommendation, moves: vec![better], certainty: standing.certainty() };
        let kind =
            if self.stays_lost(turn.played) { MistakeKind::Losing } else { MistakeKind::Blunder };
        Some(turn.mistake(kind, Finding::of_loss(&turn.after, win), advice, Goal::Hold))
    }

    /// A loser who missed no short win is shown the last move that was not yet known to be lost.
    fn deep_loss(&self, audience: Audience) -> Option<Mistake> {
        let is_loser =
            |&played: &usize| audience.includes(self.game.mover(played)) && self.stays_lost(played);
        let mut played = (self.opening_moves..self.game.all_moves().len()).find(is_loser)?;
        let mut turn = self.turn_at(played)?;
        let mut win = self.proofs[played + 1].win_for(turn.player.opponent())?.clone();
        // A block was forced, so the choice was made before it.
        while turn.before.winning_points(turn.player.opponent()).any(|it| it == turn.point)
            && turn.before.winning_points(turn.player).next().is_none()
            && played >= self.opening_moves + 2
        {
            win = preceded_by(self.turn(played - 1)?.1, &preceded_by(turn.point, &win));
            played -= 2;
            turn = self.turn_at(played)?;
        }
        let win = quickest(&turn.after, &win, LONG_WIN_NODES, self.effort);
        let ranked = ranked_moves(&turn.before, NonZeroUsize::MIN, LONG_WIN_NODES, self.effort);
        let other = ranked.into_iter().find(|&point| point != turn.point)?;
        let vetted = Vetted::of(&turn.before, other, self.effort);
        let standing = vetted.standing();
        let (recommendation, moves) = match vetted {
            Vetted::Sound(_) => {
                (Recommendation::Better(Purpose::of(&turn.before, other).0), vec![other])
            }
            Vetted::Doubtful(_) => (Recommendation::HoldsOutLongest(turn.player), vec![other]),
            Vetted::Refuted(_) => (Recommendation::NoneFound, Vec::new()),
        };
        let certainty = standing.map_or(Certainty::Estimated, Standing::certainty);
        let advice = Advice { recommendation, moves, certainty };
        let mistake = turn.mistake(
            MistakeKind::Losing,
            Finding::of_loss(&turn.after, &win),
            advice,
            Goal::Hold,
        );
        Some(Mistake { better: Vec::from_iter(standing.map(|_| other)), ..mistake })
    }
}

/// `winner`'s quickest win, if it is short enough to show.
fn shortest(game: &Game, winner: Player, effort: &Effort) -> Option<Win> {
    let (first, limits) = (
        1 + Ply::from(game.next_mover() != winner),
        effort.limits(SHORT_WIN_NODES, game.variant()),
    );
    (first..=MAX_PLIES + 1).step_by(2).find_map(|plies| solver::within(game, plies, &limits))
}
