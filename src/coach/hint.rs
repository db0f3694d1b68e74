//! A move to play, and the reason for it.

use std::num::NonZeroUsize;

use super::estimate::{estimate, ranked_moves};
use super::plan::Plan;
use super::proof::{Proof, quickest};
use super::threats::{self, Form, Threats};
use super::words::Words;
use super::{Certainty, Effort};
use crate::engine::solver::Win;
use crate::rules::{Game, Point};

const PROOF_NODES: u64 = 300_000;
const SEARCH_NODES: u64 = 700_000;
const MOST_PARTNERS: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Hint {
    pub point: Point,
    /// With the move as its subject, such as "blocks the open three".
    pub reason: String,
    pub certainty: Certainty,
    /// The marks that the reason speaks of.
    pub marks: Vec<Point>,
}

/// `None` if the game is over.
pub(crate) fn hint(game: &Game, effort: &Effort) -> Option<Hint> {
    let player = game.to_move()?;
    let proof = Proof::of(game, PROOF_NODES, effort);
    Some(match &proof {
        Proof::Won(winner, win) => {
            let win = quickest(game, win, PROOF_NODES, effort);
            if *winner == player {
                return Hint::of_win(game, &win);
            }
            let hint = Hint::by_shape(game, *win.line.first()?, Certainty::Proven);
            let reason = format!(
                "{}, but {winner} wins {} whatever is played",
                hint.reason,
                Words::by_force(&win)
            );
            Hint { reason, ..hint }
        }
        Proof::Drawn if let Some(point) = drawing_move(game, effort) => {
            let hint = Hint::by_shape(game, point, Certainty::Proven);
            Hint { reason: format!("{}, and keeps the draw", hint.reason), ..hint }
        }
        _ => Hint::by_shape(
            game,
            estimate(game, SEARCH_NODES, effort)?.line[0],
            Certainty::Estimated,
        ),
    })
}

/// The search's favourite among the moves that are proven not to lose.
pub(super) fn drawing_move(game: &Game, effort: &Effort) -> Option<Point> {
    ranked_moves(game, NonZeroUsize::MIN, PROOF_NODES, effort).into_iter().find(|&point| {
        game.with_move(point)
            .is_ok_and(|next| Proof::of(&next, PROOF_NODES, effort) == Proof::Drawn)
    })
}

impl Hint {
    /// The side to move wins by `win`.
    pub(super) fn of_win(game: &Game, win: &Win) -> Option<Self> {
        let (point, plan) = (*win.line.first()?, Plan::of(game, win));
        Some(Self {
            point,
            reason: plan.promise(),
            certainty: Certainty::Proven,
            marks: plan.marks(),
        })
    }

    /// Goes by what the move stops and what it makes. It must be legal.
    pub(super) fn by_shape(game: &Game, point: Point, certainty: Certainty) -> Self {
        let (player, words) = (game.next_mover(), Words::of(game));
        let before = Threats::of(game, player.opponent());
        let after = game
            .with_move(point)
            .map(|next| Threats::of(&next, player.opponent()))
            .unwrap_or_default();
        let blocked = before.shapes.iter().find(|shape| {
            !after.shapes.iter().any(|left| left.form == shape.form && left.marks == shape.marks)
        });
        let spoiled = before
            .forks
            .iter()
            .find(|fork| after.forks.iter().all(|left| left.square != fork.square));
        let (stops, mut marks) = match (blocked, spoiled) {
            (Some(shape), _) if shape.form == Form::OpenFour => (
                Some(format!("blocks one end of the {}", words.noun(shape.form, 1))),
                shape.marks.clone(),
            ),
            (Some(shape), _) => {
                (Some(format!("blocks the {}", words.noun(shape.form, 1))), shape.marks.clone())
            }
            (None, Some(fork)) => (
                Some(format!("stops a fork at {}", words.name(fork.square))),
                fork.shapes.iter().flat_map(|shape| shape.marks.clone()).collect(),
            ),
            (None, None) => (None, Vec::new()),
        };
        let made = threats::made_by(game, point, player);
        let makes = match made.len() {
            0 => None,
            1 => Some(format!("makes {}", words.inventory(&made, &[]))),
            _ => Some("makes two threats at once".to_owned()),
        };
        marks.extend(made.into_iter().flat_map(|shape| shape.marks));
        marks.retain(|&mark| game.board()[mark].is_some());
        let (reason, marks) = match (stops, makes) {
            (Some(stops), Some(makes)) => (format!("{stops} and {makes}"), marks),
            (Some(reason), None) | (None, Some(reason)) => (reason, marks),
            (None, None) => quiet_reason(game, point),
        };
        Self { point, reason, certainty, marks }
    }
}

/// Names the nearest marks that the move works with or against, and gives them too.
fn quiet_reason(game: &Game, point: Point) -> (String, Vec<Point>) {
    let (player, words) = (game.next_mover(), Words::of(game));
    let [own, other] = [player, player.opponent()].map(|side| {
        threats::partners(game, point, side).into_iter().take(MOST_PARTNERS).collect::<Vec<_>>()
    });
    let builds = format!("lines up with {}", words.names(&own, "and"));
    let hinders = format!("gets in the way of {}", words.names(&other, "and"));
    let reason = match (own.is_empty(), other.is_empty()) {
        (false, false) => format!("{builds} while it {hinders}"),
        (false, true) => builds,
        (true, false) => hinders,
        (true, true) if game.board().marks().next().is_none() => {
            "starts where there is room for lines".to_owned()
        }
        (true, true) => "is a waiting move".to_owned(),
    };
    (reason, [own, other].concat())
}
