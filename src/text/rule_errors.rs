//! Why a board, a position or a move breaks the rules.

use super::{Localize, Localizer, display_in_english, tr};
use crate::rules::{
    BoardSize, IllegalMove, ImpossiblePosition, LineLengthError, Player, RuleError, SizeError,
    Variant,
};

display_in_english!(SizeError, LineLengthError, RuleError, ImpossiblePosition, IllegalMove);

impl Localize for SizeError {
    fn localize(&self, l: Localizer) -> String {
        let (least, most) = BoardSize::SIDES.into_inner();
        tr!(l, "error-size", rows = self.rows, columns = self.cols, least = least, most = most)
    }
}

impl Localize for LineLengthError {
    fn localize(&self, l: Localizer) -> String {
        let Self { size, line_length: length } = *self;
        let (least, most) = Variant::line_lengths(size).into_inner();
        tr!(l, "error-line-length", length = length, size = size, least = least, most = most)
    }
}

impl Localize for RuleError {
    fn localize(&self, l: Localizer) -> String {
        tr!(l, "error-rule-needs-five", rule = self.rule, length = self.line_length)
    }
}

impl Localize for ImpossiblePosition {
    fn localize(&self, l: Localizer) -> String {
        tr!(l, "error-impossible-position", x = Player::X, o = Player::O, length = self.line_length)
    }
}

impl Localize for IllegalMove {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::GameOver => tr!(l, "illegal-game-over"),
            Self::OffBoard => tr!(l, "illegal-off-board"),
            Self::Taken => tr!(l, "illegal-taken"),
            Self::Forbidden(foul) => tr!(l, "illegal-forbidden", foul = foul),
            Self::SameAsOffer(_) => tr!(l, "illegal-same-as-offer"),
            Self::NoPassing => tr!(l, "illegal-no-passing"),
            Self::AgainstOpening => tr!(l, "illegal-against-opening"),
        }
    }
}
