//! A review as the comments and variations of a record.

use super::{Fault, Review};
use crate::coach::Certainty;
use crate::record::Record;
use crate::rules::Game;

impl Review {
    /// The main line of `record` must be `game`. What the record says already stays.
    pub(crate) fn annotate(&self, record: &mut Record, game: &Game) {
        let role = |played| game.role(game.mover(played));
        for mistake in &self.mistakes {
            let (why, before) = (&mistake.why, mistake.number - 1);
            let (title, certainty) = (mistake.title(game), why.certainty.name().to_lowercase());
            record.add_comment(
                mistake.number,
                &format!("{title} ({certainty}). {} {}", why.text, mistake.advice.text),
            );
            // After the last move there is no room for a variation.
            mistake.line_in_words(game).inspect(|line| record.add_comment(mistake.number, line));
            let label = match why.certainty {
                Certainty::Proven => "The forced win.",
                Certainty::Estimated => "The expected play.",
            };
            let start = mistake.line_starts_after();
            record.add_variation(start, role(start), &why.line, label);
            for &point in mistake.advice.moves.iter().filter(|_| mistake.fault != Fault::MissedWin)
            {
                record.add_variation(before, role(before), &[point], "A better try.");
            }
        }
        for (played, standing) in self.standings.iter().enumerate() {
            if let Some(standing) = standing {
                record.add_comment(
                    played,
                    &format!("{standing} ({}).", standing.certainty().name().to_lowercase()),
                );
            }
        }
    }
}
