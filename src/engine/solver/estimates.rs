//! How much work each move of a five-in-a-row proof is likely to be, judged by the NNUE.

use super::dfpn::Side;
use super::proof_graph::UntriedMove;
use crate::engine::five::nnue::{Evaluator, Network};
use crate::engine::five::{Position, Square, SquareSet};

/// A move's work rises by one for each step of this size below the best policy logit.
const LOGIT_PER_WORK: i32 = 64;
/// An attack's also rises by one for each step of this size by which the evaluation is below
/// `WINNING_POINTS`,
const POINTS_PER_WORK: i32 = 100;
const WINNING_POINTS: i32 = 700;
/// and for each so many plies played, since short proofs are likelier than long ones.
const PLIES_PER_WORK: i32 = 4;
/// The extra work of every attack but the one that is suggested.
const UNSUGGESTED_WORK: i32 = 1_000;
/// A defender's four mostly just delays, so it is tried last, when a proof is there to copy.
const DELAYING_WORK: i32 = 30;

pub(super) struct Estimator {
    evaluator: Evaluator,
    open_at_first: usize,
}

impl Estimator {
    pub(super) fn new(position: &Position) -> Self {
        let evaluator = Evaluator::new(Network::built_in(), position, 0);
        Self { evaluator, open_at_first: position.open_count() }
    }

    /// `suggested` is one of `squares` by which a search has won.
    pub(super) fn moves(
        &mut self,
        position: &Position,
        side: Side,
        squares: &SquareSet,
        suggested: Option<Square>,
    ) -> Vec<UntriedMove> {
        let (us, mut logits, mut shortfall) = (position.to_move(), Vec::new(), 0);
        // The network has never seen a position in which a four must be blocked.
        if position.threatens_five(us.opponent()) {
            logits.extend(squares.iter().map(|square| (square, 0)));
        } else {
            let add = |square, logit| logits.push((square, logit));
            self.evaluator.score_moves(position, position.candidates().0, squares, add);
            let points = self.evaluator.evaluate(position).score.points();
            shortfall = points.map_or(0, |points| (WINNING_POINTS - points).max(0));
        }
        let most = logits.iter().map(|&(_, logit)| logit).max().unwrap_or_default();
        let plies = (self.open_at_first - position.open_count()) as i32;
        let untried = |(square, logit): (Square, i32)| {
            let unlikeliness = (most - logit) / LOGIT_PER_WORK;
            let (extra, cost) = match side {
                Side::Attacker => {
                    (shortfall / POINTS_PER_WORK + plies / PLIES_PER_WORK, unlikeliness)
                }
                Side::Defender => {
                    (i32::from(position.fours(us).contains(square)) * DELAYING_WORK, 0)
                }
            };
            let work = match suggested {
                Some(suggested) if suggested == square => 0,
                Some(_) => UNSUGGESTED_WORK + unlikeliness + extra,
                None => unlikeliness + extra,
            };
            let [to_confirm, cost] = [1 + work, cost].map(|it| it.try_into().unwrap_or(u16::MAX));
            UntriedMove { point: square.point(), to_confirm, to_refute: 1, cost }
        };
        logits.into_iter().map(untried).collect()
    }
}
