//! The notes beside the board about the rules: the opening's steps, and surprising moves.

use super::{Localize, Localizer, tr};
use crate::coach::Certainty;
use crate::record::PointName;
use crate::rules::{Flaw, Foul, Game, Opening, OpeningPhase, Point, Seat, Series, SwapChoice};

/// A few sentences under a title.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Note {
    pub title: String,
    pub text: String,
    pub certainty: Option<Certainty>,
}

impl Note {
    pub(crate) const fn new(title: String, text: String) -> Self {
        Self { title, text, certainty: None }
    }
}

impl Localizer {
    /// What the opening rule asks for now, or has just settled.
    pub(crate) fn opening_note(self, series: &Series, has_book_opening: bool) -> Option<Note> {
        let (setup, seat) = (series.setup(), series.round().to_act()?);
        let name = self.seat_name(setup, seat);
        match series.round().phase() {
            Some(phase) if setup.seats[seat] == Seat::Human => {
                Some(instruction(series, phase, &name, self))
            }
            Some(phase) => {
                Some(Note::new(setup.opening.localize(self), waiting_for(phase, &name, self)))
            }
            None => settled(series, has_book_opening, self),
        }
    }

    pub(crate) fn foul_note(self, game: &Game, point: Point, foul: Foul) -> Note {
        let point = PointName::of(point, game.variant().size());
        Note::new(
            tr!(self, "forbidden-title", point = point),
            tr!(self, "forbidden-text", foul = foul),
        )
    }

    /// For a win with no line, or a line that is no win.
    pub(crate) fn surprise_note(self, game: &Game) -> Option<Note> {
        if let Some(winner) = game.outcome().winner() {
            let title = tr!(self, "no-move-title", loser = winner.opponent());
            return game
                .winning_lines()
                .is_empty()
                .then(|| Note::new(title, tr!(self, "no-move-text")));
        }
        // It looks two moves back, or the computer's reply would wipe the note away unread.
        let mut recent = game.played().iter().rev().take(2);
        let (point, flaw) = recent.find_map(|&point| Some((point, game.flaw_at(point)?)))?;
        let (variant, rule) = (game.variant(), game.variant().rule());
        let text = match flaw {
            Flaw::Overline => {
                tr!(self, "flaw-overline", rule = rule, number = variant.line_length())
            }
            Flaw::BothEndsBlocked => tr!(self, "flaw-blocked", rule = rule),
        };
        Some(Note::new(tr!(self, "flaw-title", point = PointName::of(point, variant.size())), text))
    }

    /// For the menu. It says why the others are missing, if they do not suit the board.
    pub(crate) fn about_opening(self, opening: Opening, has_others: bool) -> String {
        match opening {
            Opening::Free if !has_others => tr!(self, "about-only-free"),
            _ => self.message(&format!("opening-about-{}", opening.word())),
        }
    }
}

/// For the person who is to act.
fn instruction(series: &Series, phase: OpeningPhase, name: &str, l: Localizer) -> Note {
    let (game, is_you) = (series.game(), series.setup().lone_human().is_some());
    match phase {
        OpeningPhase::Offer { up_to } => Note::new(
            tr!(
                l,
                "offer-title",
                is_you = is_you,
                name = name,
                number = game.played().len() + 1,
                count = up_to
            ),
            tr!(l, "offer-text", side = game.next_mover()),
        ),
        OpeningPhase::Choose { may_add } => Note::new(
            tr!(l, "swap-title", is_you = is_you, name = name),
            tr!(l, "swap-text", may_add = may_add, side = game.black().opponent()),
        ),
        OpeningPhase::Centre => {
            Note::new(tr!(l, "centre-title", is_you = is_you, name = name), tr!(l, "centre-text"))
        }
        OpeningPhase::Distance(number) => Note::new(
            tr!(l, "distance-title", is_you = is_you, name = name),
            tr!(l, "distance-text", number = number),
        ),
    }
}

fn waiting_for(phase: OpeningPhase, name: &str, l: Localizer) -> String {
    match phase {
        OpeningPhase::Offer { .. } => tr!(l, "offer-waiting", name = name),
        OpeningPhase::Choose { .. } => tr!(l, "swap-waiting", name = name),
        OpeningPhase::Centre => tr!(l, "centre-waiting", name = name),
        OpeningPhase::Distance(_) => tr!(l, "distance-waiting", name = name),
    }
}

/// It stays until the move after next, or the computer's reply would wipe it away unread.
fn settled(series: &Series, has_book_opening: bool, l: Localizer) -> Option<Note> {
    let (setup, round, game) = (series.setup(), series.round(), series.game());
    match round.last_choice() {
        Some((SwapChoice::Take(role), ..=1)) => {
            let [taken, other] = [role, role.opponent()].map(|role| role.player(game.black()));
            let [chooser, name] =
                [taken, other].map(|mark| l.seat_name(setup, round.seat_of(mark)));
            let is_you = setup.lone_human() == Some(round.seat_of(other));
            let text = tr!(
                l,
                "swap-settled-text",
                chooser = chooser,
                taken = taken,
                is_you = is_you,
                name = name,
                other = other
            );
            Some(Note::new(tr!(l, "swap-settled"), text))
        }
        None if game.played().len() == 1 && round.ends_in_opening() => {
            Some(Note::new(setup.opening.localize(l), tr!(l, "second-move-free")))
        }
        None if has_book_opening && !series.has_begun() => {
            Some(Note::new(tr!(l, "balanced-title"), tr!(l, "balanced-text")))
        }
        _ => None,
    }
}
