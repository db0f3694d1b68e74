//! Places a bot among our levels, by matches from the weakest up.

use std::num::NonZeroUsize;

use super::{Check, Exam, Failure, Topic};
use crate::arena::{Contestant, Ending, Match, Openings, Standings};
use crate::engine::Seed;
use crate::rules::Level;

/// Two bots that only block could fill a large board.
const MOST_MOVES: usize = 200;

/// The levels that were played. It beat all but perhaps the last.
#[derive(Debug, Default)]
pub(crate) struct Placement(pub Vec<(Level, Standings)>);

impl Placement {
    /// The strongest that it beat.
    pub(crate) fn level(&self) -> Option<Level> {
        self.0.iter().rfind(|(_, it)| it.wins > it.losses).map(|&(level, _)| level)
    }
}

pub(super) fn play(exam: &Exam) -> (Check, Placement) {
    let (mut check, mut placement) = (Check::of(Topic::Matches), Placement::default());
    for level in Level::all_for(exam.variant) {
        let contest = Match {
            contestants: [exam.contestant.clone(), Contestant::Level(level)],
            openings: Openings::balanced(exam.variant)
                .unwrap_or(Openings::empty_board(exam.variant)),
            terms: exam.terms,
            games: exam.games,
            most_moves: MOST_MOVES,
            games_at_once: NonZeroUsize::MIN,
            test: None,
            seed: Seed(0),
            stop: exam.stop.clone(),
            log: &|_, _, line| (exam.log)(line),
        };
        let doing = format!("Plays {}", level.word());
        let mut standings = Standings::default();
        for number in 0..exam.games {
            (exam.progress)(&doing);
            let bout = contest.play(number);
            if let Ending::Forfeited(_, fault) = &bout.ending {
                check.add(Err(Failure::of_fault(&bout.game, fault)));
                return (check, placement);
            }
            check.add(Ok(()));
            standings.add(&bout);
        }
        placement.0.push((level, standings));
        if placement.level() != Some(level) {
            break;
        }
    }
    (check, placement)
}
