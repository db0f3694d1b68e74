//! The notes beside the board about the rules: the opening's steps, and surprising moves.

use super::{Localize, Localizer, tr};
use crate::coach::Certainty;
use crate::record::PointName;
use crate::rules::{
    Flaw, Game, IllegalMove, Move, Opening, OpeningChoice, OpeningPhase, Point, Role, Seat, Series,
};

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

    /// Why `point` is not allowed, where that is not plain to see.
    pub(crate) fn refusal_note(
        self,
        game: &Game,
        point: Point,
        cause: IllegalMove,
    ) -> Option<Note> {
        let name = |point| PointName::of(point, game.variant().size());
        Some(match cause {
            IllegalMove::Forbidden(foul) => Note::new(
                tr!(self, "forbidden-title", point = name(point)),
                tr!(self, "forbidden-text", foul = foul),
            ),
            IllegalMove::SameAsOffer(offer) if offer != point => Note::new(
                tr!(self, "symmetric-title", point = name(point), offer = name(offer)),
                tr!(self, "symmetric-text"),
            ),
            _ => return None,
        })
    }

    /// For a pass, a win with no line, or a line that is no win.
    pub(crate) fn surprise_note(self, game: &Game) -> Option<Note> {
        if let Some(winner) = game.outcome().winner() {
            let title = tr!(self, "no-move-title", loser = winner.opponent());
            return game
                .winning_lines()
                .is_empty()
                .then(|| Note::new(title, tr!(self, "no-move-text")));
        }
        // It looks two moves back, or the computer's reply would wipe the note away unread.
        if game.played().last() == Some(&Move::Pass) && game.to_move().is_some() {
            let title = tr!(self, "passed-title", side = game.next_mover().opponent());
            return Some(Note::new(title, tr!(self, "passed-text")));
        }
        let mut recent = game.stones().rev().take(2);
        let (point, flaw) = recent.find_map(|(point, _)| Some((point, game.flaw_at(point)?)))?;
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
    let (number, side) = (game.played().len() + 1, game.next_mover());
    let [black, white] = Role::BOTH.map(|role| role.player(game.black()));
    match phase {
        OpeningPhase::Propose { up_to } => Note::new(
            tr!(l, "offer-title", is_you = is_you, name = name, number = number, count = up_to),
            tr!(l, "offer-text", side = side),
        ),
        OpeningPhase::Choose { or_else } => Note::new(
            tr!(l, "swap-title", is_you = is_you, name = name),
            after_the_pick(series, or_else, l),
        ),
        OpeningPhase::Centre => {
            let text = if series.setup().opening.is_renju() {
                what_follows(series, l)
            } else {
                tr!(l, "centre-text")
            };
            Note::new(tr!(l, "centre-title", is_you = is_you, name = name), text)
        }
        OpeningPhase::Within(reach) => Note::new(
            tr!(l, "place-title", is_you = is_you, name = name, number = number, side = side),
            l.sentences([tr!(l, "within-text", size = 2 * reach + 1), what_follows(series, l)]),
        ),
        OpeningPhase::Anywhere => Note::new(
            tr!(l, "place-title", is_you = is_you, name = name, number = number, side = side),
            l.sentences([tr!(l, "anywhere-text"), what_follows(series, l)]),
        ),
        OpeningPhase::Count { .. } => Note::new(
            tr!(l, "count-title", is_you = is_you, name = name),
            tr!(l, "count-text", black = black, white = white),
        ),
        OpeningPhase::OfferFifth { number, count } => Note::new(
            tr!(l, "fifth-title", is_you = is_you, name = name, number = number, count = count),
            tr!(l, "fifth-text", white = white),
        ),
        OpeningPhase::KeepFifth => Note::new(
            tr!(l, "keep-title", is_you = is_you, name = name),
            tr!(l, "keep-text", black = black, white = white),
        ),
        OpeningPhase::Distance(number) => Note::new(
            tr!(l, "distance-title", is_you = is_you, name = name),
            tr!(l, "distance-text", number = number),
        ),
    }
}

/// What the side that is picked will face.
fn after_the_pick(series: &Series, or_else: Option<OpeningChoice>, l: Localizer) -> String {
    let (round, black, side) = (series.round(), series.game().black(), series.game().next_mover());
    let next =
        (round.offer_count().is_none() || side != black).then(|| tr!(l, "swap-text", side = side));
    let offers =
        round.offer_count().map(|count| tr!(l, "swap-offers", side = black, count = count));
    let other = or_else.map(|it| {
        l.message(if it == OpeningChoice::AddTwo { "swap-or-add" } else { "swap-or-ten" })
    });
    l.sentences([next, offers, other].into_iter().flatten())
}

/// What a player should bear in mind when placing a stone under one of Renju's openings.
fn what_follows(series: &Series, l: Localizer) -> String {
    let round = series.round();
    match round.offer_count() {
        _ if round.phases_ahead().any(|it| matches!(it, OpeningPhase::Choose { .. })) => {
            tr!(l, "then-swap")
        }
        Some(count) => tr!(l, "swap-offers", side = series.game().black(), count = count),
        None => tr!(l, "then-free"),
    }
}

fn waiting_for(phase: OpeningPhase, name: &str, l: Localizer) -> String {
    match phase {
        OpeningPhase::Propose { .. } | OpeningPhase::Within(_) => {
            tr!(l, "offer-waiting", name = name)
        }
        OpeningPhase::Anywhere => tr!(l, "anywhere-waiting", name = name),
        OpeningPhase::Count { .. } => tr!(l, "count-waiting", name = name),
        OpeningPhase::OfferFifth { count, .. } => {
            tr!(l, "fifth-waiting", name = name, count = count)
        }
        OpeningPhase::KeepFifth => tr!(l, "keep-waiting", name = name),
        OpeningPhase::Choose { .. } => tr!(l, "swap-waiting", name = name),
        OpeningPhase::Centre => tr!(l, "centre-waiting", name = name),
        OpeningPhase::Distance(_) => tr!(l, "distance-waiting", name = name),
    }
}

/// It stays until the move after next, or the computer's reply would wipe it away unread.
fn settled(series: &Series, has_book_opening: bool, l: Localizer) -> Option<Note> {
    let (setup, round, game) = (series.setup(), series.round(), series.game());
    match round.last_choice() {
        Some((OpeningChoice::Take(role), ..=1)) => {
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
