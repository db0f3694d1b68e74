//! The coach's findings and advice about a move, and how a position stands.

use super::shapes::BoardText;
use super::{Localize, Localizer, tr};
use crate::coach::{
    Advice, Alternatives, Certainty, Chance, Deed, Explanation, Finding, Praise, Purpose,
    Recommendation, ReplyResult, Standing, Step,
};
use crate::rules::{Player, Point, Variant};

impl Localizer {
    /// What a move by `player` leads to, short enough for a square: "62%", or "win" if proven.
    pub(crate) fn short_result(self, standing: Standing, player: Player) -> String {
        match standing {
            Standing::Won(winner) if winner == player => tr!(self, "result-win"),
            Standing::Won(_) => tr!(self, "result-loss"),
            Standing::Drawn => tr!(self, "result-draw"),
            Standing::Estimated(_) => standing.chance(player).localize(self),
        }
    }

    pub(crate) fn finding(self, finding: &Finding, variant: Variant) -> String {
        BoardText { l: self, variant }.explanation(&finding.explanation)
    }

    /// Such as "O plays i6, which makes an open four."
    pub(crate) fn step(self, &Step { player, point, ref deed }: &Step, variant: Variant) -> String {
        let board = BoardText { l: self, variant };
        let point = board.point(point);
        match deed {
            Deed::Wins => tr!(
                self,
                "step-wins",
                player = player,
                point = point,
                number = variant.line_length()
            ),
            Deed::Other(Purpose::Quiet { .. }) => {
                tr!(self, "step-quiet", player = player, point = point)
            }
            Deed::Other(purpose) => {
                tr!(
                    self,
                    "step-with-purpose",
                    player = player,
                    point = point,
                    purpose = board.purpose(purpose)
                )
            }
        }
    }

    pub(crate) fn praise(self, praise: &Praise, variant: Variant) -> String {
        let board = BoardText { l: self, variant };
        let (point, purpose) = (board.point(praise.point), board.purpose(&praise.purpose));
        tr!(self, "praise", number = praise.number, point = point, purpose = purpose)
    }

    pub(crate) fn advice(self, advice: &Advice, variant: Variant) -> String {
        let board = BoardText { l: self, variant };
        let points = board.any_point(&advice.moves);
        match &advice.recommendation {
            Recommendation::CouldHaveWon(win) => {
                let how = board.winning_move(win, false);
                tr!(self, "advice-could-have-won", player = win.winner, how = how)
            }
            Recommendation::AllMovesLose => tr!(self, "advice-all-lose"),
            Recommendation::NoneFound => tr!(self, "advice-none-found"),
            Recommendation::WinWasSlower(played) => {
                tr!(self, "advice-win-was-slower", point = board.point(*played))
            }
            Recommendation::Alternatives(kind) => board.alternatives(*kind, &advice.moves),
            Recommendation::HoldsOutLongest(player) => {
                tr!(self, "advice-holds-out-longest", point = points, player = player)
            }
            Recommendation::Better(purpose) => {
                tr!(self, "advice-better", point = points, purpose = board.purpose(purpose))
            }
            Recommendation::HoldsOutLonger(purpose) => {
                tr!(self, "advice-holds-out", point = points, purpose = board.purpose(purpose))
            }
            Recommendation::WinWasMissed { played, result } => {
                let point = board.point(*played);
                match result {
                    Some(Standing::Won(winner)) => {
                        tr!(self, "advice-win-became-loss", point = point, winner = winner)
                    }
                    Some(_) => tr!(self, "advice-win-became-draw", point = point),
                    None => tr!(self, "advice-win-not-found", point = point),
                }
            }
        }
    }
}

impl BoardText {
    fn explanation(self, explanation: &Explanation) -> String {
        let l = self.l;
        match explanation {
            Explanation::Loses(loss) => self.forced_loss(loss),
            Explanation::Wins(win) => self.winning_move(win, false),
            Explanation::ChanceFell { player, before, after, reply, purpose } => tr!(
                l,
                "finding-chance-fell",
                player = player,
                before = before,
                after = after,
                opponent = player.opponent(),
                point = self.point(*reply),
                purpose = self.purpose(purpose)
            ),
            Explanation::Answered { player, reply, purpose, result } => {
                self.reply(*player, *reply, &self.purpose(purpose), *result)
            }
            Explanation::NoForcedLoss { player, chance } => {
                tr!(l, "finding-no-forced-loss", player = player, chance = chance)
            }
            Explanation::Outlasts => tr!(l, "finding-outlasts"),
            Explanation::Stalls { player, block, is_defence } => {
                let (opponent, point) = (player.opponent(), self.point(*block));
                tr!(
                    l,
                    "finding-stalls",
                    is_defence = is_defence,
                    opponent = opponent,
                    point = point
                )
            }
            Explanation::Defends(point, purpose) => {
                tr!(
                    l,
                    "finding-defends",
                    point = self.point(*point),
                    purpose = self.purpose(purpose)
                )
            }
            Explanation::AlsoWins => tr!(l, "finding-also-wins"),
            Explanation::HoldsDraw => tr!(l, "finding-holds-draw"),
            Explanation::BoardFull => tr!(l, "finding-board-full"),
            Explanation::WinGone => tr!(l, "finding-win-gone"),
            Explanation::SameMove(why) => tr!(l, "finding-same-move", why = self.explanation(why)),
            Explanation::Advice(advice) => l.advice(advice, self.variant),
        }
    }

    fn reply(self, player: Player, reply: Point, purpose: &str, result: ReplyResult) -> String {
        let (l, opponent, point) = (self.l, player.opponent(), self.point(reply));
        match result {
            ReplyResult::Draw => {
                tr!(l, "finding-reply-draws", opponent = opponent, point = point, purpose = purpose)
            }
            ReplyResult::NoWinFound => {
                tr!(
                    l,
                    "finding-reply-defends",
                    opponent = opponent,
                    point = point,
                    purpose = purpose
                )
            }
            ReplyResult::TooSlow => {
                tr!(l, "finding-reply-too-slow", opponent = opponent, point = point)
            }
            ReplyResult::Leaves(chance) => tr!(
                l,
                "finding-reply-leaves-chance",
                opponent = opponent,
                point = point,
                purpose = purpose,
                player = player,
                chance = chance
            ),
        }
    }

    fn alternatives(self, kind: Alternatives, moves: &[Point]) -> String {
        let l = self.l;
        match kind {
            Alternatives::Blocks => tr!(l, "advice-block", points = self.any_point(moves)),
            Alternatives::Draws => tr!(l, "advice-draw", points = self.any_point(moves)),
            Alternatives::OnlyMoves => tr!(l, "advice-only-moves", points = self.all_points(moves)),
            Alternatives::Unrefuted => tr!(l, "advice-unrefuted", points = self.any_point(moves)),
        }
    }
}

impl Localize for Certainty {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Proven => tr!(l, "certainty-proven"),
            Self::Estimated => tr!(l, "certainty-estimated"),
        }
    }
}

impl Localize for Chance {
    fn localize(&self, l: Localizer) -> String {
        tr!(l, "number-percent", percent = self.percent())
    }
}

impl Localize for Standing {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Won(winner) => tr!(l, "standing-won", winner = winner),
            Self::Drawn => tr!(l, "standing-drawn"),
            Self::Estimated(_) if let Some(you) = l.addressed => {
                tr!(l, "standing-yours", chance = self.chance(you))
            }
            Self::Estimated(chance) => tr!(
                l,
                "standing-estimated",
                x = Player::X,
                x_chance = chance,
                o = Player::O,
                o_chance = chance.for_other_side()
            ),
        }
    }
}
