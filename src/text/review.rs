//! A review's mistakes in words, and as the comments and variations of a record.

use super::{Localize, Localizer, tr};
use crate::coach::{Certainty, Mistake, MistakeKind, Review};
use crate::record::{PointName, Record};
use crate::rules::{Game, Variant};

impl Localizer {
    /// Such as "Move 7, f6, lost the game".
    pub(crate) fn mistake_title(self, mistake: &Mistake, variant: Variant) -> String {
        let (number, point) = (mistake.number, PointName::of(mistake.point, variant.size()));
        match mistake.kind {
            MistakeKind::Losing if mistake.better.is_empty() => {
                tr!(self, "mistake-lost-already", number = number, point = point)
            }
            MistakeKind::Losing if mistake.why.certainty.is_proven() => {
                tr!(self, "mistake-lost", number = number, point = point)
            }
            MistakeKind::Losing => {
                tr!(self, "mistake-probably-lost", number = number, point = point)
            }
            MistakeKind::Blunder => {
                tr!(self, "mistake-allowed-win", number = number, point = point)
            }
            MistakeKind::MissedWin => {
                tr!(self, "mistake-missed-win", number = number, point = point)
            }
            MistakeKind::Overlooked => {
                tr!(self, "mistake-overlooked", number = number, point = point)
            }
            MistakeKind::Inaccuracy => tr!(self, "mistake-other", number = number, point = point),
        }
    }

    /// Such as "The win: i10 i11 i6". `None` if there is no line to show.
    pub(crate) fn mistake_line(self, mistake: &Mistake, variant: Variant) -> Option<String> {
        let name = |&point| PointName::of(point, variant.size()).to_string();
        let names: Vec<String> = mistake.why.line.iter().map(name).collect();
        let proven = mistake.why.certainty.is_proven();
        (!names.is_empty())
            .then(|| tr!(self, "mistake-line", proven = proven, moves = names.join(" ")))
    }

    /// The main line of `record` must be `game`. The comments that it has already are kept.
    pub(crate) fn annotate(self, review: &Review, record: &mut Record, game: &Game) {
        for mistake in &review.mistakes {
            self.annotate_mistake(mistake, record, game);
        }
        for (played, standing) in review.standings.iter().enumerate() {
            if let Some(standing) = standing {
                let proven = standing.certainty().is_proven();
                let text =
                    tr!(self, "standing-with-certainty", standing = standing, proven = proven);
                record.add_comment(played, &text);
            }
        }
    }

    fn annotate_mistake(self, mistake: &Mistake, record: &mut Record, game: &Game) {
        let (why, variant) = (&mistake.why, game.variant());
        let comment = tr!(
            self,
            "comment-mistake",
            title = self.mistake_title(mistake, variant),
            proven = why.certainty.is_proven(),
            why = self.finding(why, variant),
            advice = self.advice(&mistake.advice, variant)
        );
        record.add_comment(mistake.number, &comment);
        // The line is a comment too, since the last move can have no variation after it.
        if let Some(line) = self.mistake_line(mistake, variant) {
            record.add_comment(mistake.number, &line);
        }
        let mut add_variation = |played, line: &[_], label: String| {
            record.add_variation(played, game.role(game.mover(played)), line, &label);
        };
        let label = match why.certainty {
            Certainty::Proven => tr!(self, "comment-forced-win"),
            Certainty::Estimated => tr!(self, "comment-expected-play"),
        };
        add_variation(mistake.line_starts_after(), &why.line, label);
        for &point in mistake.advice.moves.iter().filter(|_| mistake.kind != MistakeKind::MissedWin)
        {
            add_variation(mistake.number - 1, &[point], tr!(self, "comment-better-try"));
        }
    }
}

/// The sign that marks the move, such as "??".
impl Localize for MistakeKind {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Losing | Self::Blunder => tr!(l, "sign-blunder"),
            Self::MissedWin => tr!(l, "sign-missed-win"),
            Self::Overlooked | Self::Inaccuracy => tr!(l, "sign-mistake"),
        }
    }
}
