//! How a game ended, and what its review says about it.

use super::{Localizer, Note, tr};
use crate::coach::{Mistake, Review};
use crate::record::MoveName;
use crate::rules::{Concession, Game, Move, Outcome, Series, Variant};

impl Localizer {
    /// Who won the finished game, and who starts next.
    pub(crate) fn result_note(self, series: &Series) -> Note {
        let (round, next) =
            (series.round(), self.starts_next(series.setup(), series.next_starter()));
        let Some(winner) = round.winner() else {
            let text = match round.concession() {
                Some(_) => tr!(self, "draw-agreed", next = next),
                None if round.game().played().last() == Some(&Move::Pass) => {
                    tr!(self, "draw-by-passes", next = next)
                }
                None => next,
            };
            return Note::new(tr!(self, "its-a-draw"), text);
        };
        let loser = self.player_name(series, winner.other());
        let text = match round.is_lost_on_time() {
            true => tr!(self, "out-of-time", loser = loser, next = next),
            false if matches!(round.concession(), Some(Concession::Left(_))) => {
                tr!(self, "left-the-game", loser = loser, next = next)
            }
            false if round.concession().is_some() => {
                tr!(self, "resigned", loser = loser, next = next)
            }
            false => next,
        };
        Note::new(self.seat_wins(series, winner), text)
    }

    /// What a review of the finished game would answer, such as "Why did I lose?"
    pub(crate) fn review_question(self, series: &Series) -> String {
        match series.round().winner() {
            Some(_) if series.round().is_lost_on_time() => tr!(self, "ask-review"),
            Some(winner) if series.setup().lone_human() == Some(winner.other()) => {
                tr!(self, "ask-why-lost")
            }
            Some(_) => tr!(self, "ask-review"),
            None => tr!(self, "ask-was-there-win"),
        }
    }

    /// Such as "You (X) lost to Computer, Medium".
    pub(crate) fn game_summary(self, series: &Series) -> String {
        let (seats, outcome) = (series.seats(), series.game().final_outcome());
        let Some(you) = seats.lone_human() else {
            let count = series.game().all_moves().len();
            return match outcome.winner() {
                Some(winner) => tr!(self, "reviewed-won", winner = winner, count = count),
                None if outcome == Outcome::Draw => tr!(self, "reviewed-drawn", count = count),
                None => tr!(self, "reviewed-unfinished", count = count),
            };
        };
        let opponent = self.side_name(seats, you.opponent());
        match outcome.winner() {
            Some(winner) if winner == you => {
                tr!(self, "reviewed-you-won", you = you, opponent = opponent)
            }
            Some(_) => tr!(self, "reviewed-you-lost", you = you, opponent = opponent),
            None if outcome == Outcome::Draw => {
                tr!(self, "reviewed-you-drew", you = you, opponent = opponent)
            }
            None => tr!(self, "reviewed-you-play", you = you, opponent = opponent),
        }
    }

    pub(crate) fn mistake_note(self, mistake: &Mistake, variant: Variant) -> Note {
        let (title, text) =
            (self.mistake_title(mistake, variant), self.finding(&mistake.why, variant));
        Note { title, text, certainty: Some(mistake.why.certainty) }
    }

    /// How the game stands after a move that was no mistake.
    pub(crate) fn position_note(self, review: Option<&Review>, game: &Game) -> Note {
        let number = game.played().len();
        let standing = review.and_then(|review| *review.standings.get(number)?);
        let title = match game.played().last().map(|&it| MoveName::of(it, game.variant().size())) {
            Some(point) => tr!(self, "review-move", number = number, point = point),
            None => tr!(self, "review-start"),
        };
        let text = match (game.to_move(), game.outcome().winner(), standing) {
            (None, Some(winner), _) => tr!(self, "review-won", winner = winner),
            (None, None, _) => tr!(self, "review-drawn"),
            (.., Some(standing)) => self.sentence(&standing),
            (.., None) => tr!(self, "review-not-yet"),
        };
        Note { title, text, certainty: game.to_move().and(standing).map(|it| it.certainty()) }
    }

    /// `None` once there is a losing move, which says it all.
    pub(crate) fn review_summary(self, review: Option<&Review>) -> Option<String> {
        match review.filter(|review| review.is_finished()) {
            _ if review.and_then(Review::losing_move).is_some() => None,
            Some(review) if review.mistakes.is_empty() => Some(tr!(self, "review-no-mistake")),
            Some(_) => Some(tr!(self, "review-no-losing-move")),
            None => Some(tr!(self, "review-looking")),
        }
    }
}
