//! What to call whoever sits in a seat.

use super::{Localize, Localizer, tr};
use crate::rules::{Level, PerPlayer, Player, Seat, SeatId, Series, Setup};

impl Localizer {
    /// Such as "You", "Computer", "Player X" or "Player 2".
    pub(crate) fn seat_name(self, setup: Setup, seat: SeatId) -> String {
        let (tag, is_alone) = (self.seat_tag(setup, seat), setup.lone_human().is_some());
        match (setup.seats[seat], setup.seats[seat].own_name()) {
            (who, Some(name)) if who == setup.seats[seat.other()] => {
                tr!(self, "seat-bot", name = name, tag = tag)
            }
            (_, Some(name)) => name.localize(self),
            (Seat::Human, _) if is_alone => tr!(self, "seat-you"),
            (Seat::Human, _) => tr!(self, "seat-person", tag = tag),
            _ if is_alone => tr!(self, "seat-the-computer"),
            _ => tr!(self, "seat-computer", tag = tag),
        }
    }

    /// Its mark, or its number where a mark would not stay with it.
    pub(crate) fn seat_tag(self, setup: Setup, seat: SeatId) -> String {
        match seat {
            _ if !self.numbers_seats(setup) => seat.mark(false).localize(self.with_black(None)),
            SeatId::First => 1.localize(self),
            SeatId::Second => 2.localize(self),
        }
    }

    /// "You" and "Computer" where that tells the sides apart, and otherwise the mark.
    pub(crate) fn side_name(self, seats: PerPlayer<Seat>, side: Player) -> String {
        match (seats.lone_human(), seats[side].own_name()) {
            (None, _) => side.localize(self),
            (_, Some(name)) => name.localize(self),
            (Some(human), _) if human == side => tr!(self, "seat-you"),
            _ => tr!(self, "seat-the-computer"),
        }
    }

    /// Such as "You win!", "Computer wins" or "Black wins!".
    pub(crate) fn seat_wins(self, series: &Series, winner: SeatId) -> String {
        let setup = series.setup();
        let name = match setup.opening.has_swaps() || setup.has_bot() {
            true => self.seat_name(setup, winner),
            false => self.side_name(series.seats(), series.round().mark_of(winner)),
        };
        match setup.seats[winner] {
            Seat::Human if setup.lone_human().is_some() => tr!(self, "you-win"),
            Seat::Human => tr!(self, "person-wins", name = name),
            _ => tr!(self, "program-wins", name = name),
        }
    }

    /// Such as "You start next" or "X starts next".
    pub(crate) fn starts_next(self, setup: Setup, seat: SeatId) -> String {
        let name = match setup.lone_human() {
            Some(human) if human == seat => return tr!(self, "you-start-next"),
            None if !self.numbers_seats(setup) && !setup.has_bot() => self.seat_tag(setup, seat),
            _ => self.seat_name(setup, seat),
        };
        tr!(self, "starts-next", name = name)
    }

    /// For the menu. `None` unless a person plays a level.
    pub(crate) fn about_level(self, setup: Setup) -> Option<String> {
        Some(match setup.seats[setup.lone_human()?.other()].level()? {
            Level::Beginner => tr!(self, "about-beginner"),
            Level::Easy => tr!(self, "about-easy"),
            Level::Textbook => tr!(self, "about-textbook"),
            Level::Medium => tr!(self, "about-medium"),
            Level::Hard => tr!(self, "about-hard"),
            Level::Expert if setup.variant.is_tic_tac_toe() => tr!(self, "about-perfect"),
            Level::Expert => tr!(self, "about-expert"),
        })
    }

    /// Black is whoever starts, and a swap exchanges the marks.
    fn numbers_seats(self, setup: Setup) -> bool {
        self.black.is_some() && !setup.variant.is_tic_tac_toe() || setup.opening.has_swaps()
    }
}
