//! What two players agree on before they play.

use super::{Opening, PerSeat, Seat, SeatId, TimeControl, Variant};

/// Who makes the first move of each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starter {
    /// After a draw, whoever did not start; after an abandoned game, the same player again.
    LastWinner,
    Always(SeatId),
    /// Whoever did not start the last game; after an abandoned game, the same player again.
    TakeTurns,
}

/// All that stays the same from game to game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: Variant,
    pub seats: PerSeat<Seat>,
    pub starter: Starter,
    /// It must suit the variant.
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

impl Setup {
    /// The last winner starts, except that a person always starts tic-tac-toe against the computer.
    pub(crate) fn usual(variant: Variant, seats: PerSeat<Seat>) -> Self {
        let (starter, opening) = (Starter::LastWinner, Opening::Free);
        let setup = Self { variant, seats, starter, opening, clock: None };
        match setup.lone_human() {
            Some(human) if variant.is_tic_tac_toe() => {
                Self { starter: Starter::Always(human), ..setup }
            }
            _ => setup,
        }
    }

    /// A person in the first seat, and `opponent` in the second.
    pub(crate) fn against(opponent: Seat, variant: Variant) -> Self {
        Self::usual(variant, PerSeat::new(Seat::Human, opponent))
    }

    /// A score is against one opponent on one board.
    pub(crate) fn shares_score_with(self, other: Self) -> bool {
        (self.variant, self.seats) == (other.variant, other.seats)
    }

    pub(crate) fn has_bot(&self) -> bool {
        SeatId::BOTH.into_iter().any(|seat| self.seats[seat].is_bot())
    }

    pub(crate) fn is_online(&self) -> bool {
        SeatId::BOTH.into_iter().any(|seat| self.seats[seat].is_remote())
    }

    /// With people in the seats of the bots.
    pub(crate) fn without_bots(self) -> Self {
        let seat = |id| if self.seats[id].is_bot() { Seat::Human } else { self.seats[id] };
        Self { seats: PerSeat::from_fn(seat), ..self }
    }

    pub(crate) fn has_human(&self) -> bool {
        SeatId::BOTH.into_iter().any(|seat| self.seats[seat] == Seat::Human)
    }

    /// The person's seat, if only one of the players is at this screen.
    pub(crate) fn lone_human(&self) -> Option<SeatId> {
        let is_human = |seat| self.seats[seat] == Seat::Human;
        SeatId::BOTH.into_iter().find(|&seat| is_human(seat) && !is_human(seat.other()))
    }
}
