//! Places a bot among our named levels, by matches from the weakest up.

use super::{Check, Failure, Grader, Topic};
use crate::arena::{Conditions, Contestant, Ending, Openings, Standings};
use crate::engine::Seed;
use crate::rules::Level;

/// Two bots that only block could fill a large board.
const MAX_MOVES: usize = 200;

/// The results against each level played, weakest first. The bot beat all but perhaps the last.
#[derive(Debug, Default)]
pub(crate) struct Placement(pub Vec<(Level, Standings)>);

impl Placement {
    /// The strongest level that the bot beat.
    pub(crate) fn level(&self) -> Option<Level> {
        self.0.iter().rfind(|(_, it)| it.wins > it.losses).map(|&(level, _)| level)
    }
}

pub(super) fn play(grader: &Grader) -> (Check, Placement) {
    let (mut check, mut placement) = (Check::of(Topic::Matches), Placement::default());
    let conditions = Conditions {
        openings: Openings::balanced(grader.variant)
            .unwrap_or(Openings::empty_board(grader.variant)),
        limits: [grader.limits; 2],
        max_moves: MAX_MOVES,
        seed: Seed(0),
        stop: grader.stop.clone(),
    };
    for level in Level::named_for(grader.variant) {
        let contestants = [grader.contestant, &Contestant::Level(level)];
        let doing = format!("Plays {}", level.word());
        let mut standings = Standings::default();
        for number in 0..grader.games {
            (grader.progress)(&doing);
            let played_game = conditions.play(number, contestants, &|_, line| (grader.log)(line));
            if let Ending::Forfeited(_, fault) = played_game.ending {
                return (check.stopped_by(Failure::of_fault(&played_game.game, fault)), placement);
            }
            check.add(Ok(()));
            standings.add(&played_game);
        }
        placement.0.push((level, standings));
        if placement.level() != Some(level) {
            break;
        }
    }
    (check, placement)
}
