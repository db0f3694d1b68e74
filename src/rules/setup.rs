//! What two players agree on before they play.

use super::{Opening, PerPlayer, Player, Seat, TimeControl, Variant};

/// Who makes the first move of each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starter {
    /// After a draw, whoever did not start; after an abandoned game, the same player again.
    LastWinner,
    Always(Player),
}

/// All that stays the same from game to game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: Variant,
    pub seats: PerPlayer<Seat>,
    pub starter: Starter,
    /// It must suit the variant.
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

impl Setup {
    /// The last winner starts, except that a person always starts tic-tac-toe against the computer.
    pub(crate) fn usual(variant: Variant, seats: PerPlayer<Seat>) -> Self {
        let (starter, opening) = (Starter::LastWinner, Opening::Free);
        let setup = Self { variant, seats, starter, opening, clock: None };
        match setup.lone_human() {
            Some(human) if variant.is_tic_tac_toe() => {
                Self { starter: Starter::Always(human), ..setup }
            }
            _ => setup,
        }
    }

    /// A person as X, and `opponent` as O.
    pub(crate) fn against(opponent: Seat, variant: Variant) -> Self {
        Self::usual(variant, PerPlayer::new(Seat::Human, opponent))
    }

    /// A score is against one opponent on one board.
    pub(crate) fn shares_score_with(self, other: Self) -> bool {
        (self.variant, self.seats) == (other.variant, other.seats)
    }

    /// With each in the other's seat, if `is_swapped`.
    pub(crate) fn swapped_if(self, is_swapped: bool) -> Self {
        let seat = |mark: Player| self.seats[if is_swapped { mark.opponent() } else { mark }];
        Self { seats: PerPlayer::from_fn(seat), ..self }
    }

    pub(crate) fn has_bot(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.seats[player].is_bot())
    }

    /// With people in the seats of the bots.
    pub(crate) fn without_bots(self) -> Self {
        let seat = |mark| Some(self.seats[mark]).filter(|seat| !seat.is_bot());
        Self { seats: PerPlayer::from_fn(|mark| seat(mark).unwrap_or(Seat::Human)), ..self }
    }

    pub(crate) fn has_human(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.seats[player] == Seat::Human)
    }

    /// The person's mark, in a game between a person and a program.
    pub(crate) fn lone_human(&self) -> Option<Player> {
        let is_human = |player| self.seats[player] == Seat::Human;
        Player::BOTH.into_iter().find(|&player| is_human(player) && !is_human(player.opponent()))
    }
}
