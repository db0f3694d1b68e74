//! Checks of basic tactics. Right moves are derived from the rules, and any move that works passes.

use super::{BotUnderTest, Check, Failure, Topic};
use crate::engine::{Limits, solver};
use crate::record::PointName;
use crate::rules::{Direction, Game, Player, Point};

/// The solver's limit when the bot plays a slower win than the fork.
const NODES_TO_PROVE: u64 = 300_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tactic {
    Win,
    Block,
    /// A threat that cannot be blocked, such as an open four.
    Fork,
    StopFork,
}

impl Tactic {
    pub(super) const ALL: [Self; 4] = [Self::Win, Self::Block, Self::Fork, Self::StopFork];

    /// Tests the bot on the first `most` of `games` that call for this tactic.
    pub(super) fn check(self, tested: &mut BotUnderTest, games: &[Game], most: usize) -> Check {
        let mut check = Check::of(Topic::Tactic(self));
        for (game, right) in
            games.iter().filter_map(|game| Some((game, self.answer(game)?))).take(most)
        {
            match tested.answer(check.topic, game) {
                Ok(point) => check.add(self.check_move(game, point, right)),
                Err(fault) => return check.stopped_by(fault),
            }
        }
        check
    }

    /// A right move, if this tactic is the most urgent one in `game` and is possible.
    pub(super) fn answer(self, game: &Game) -> Option<Point> {
        let player = game.to_move()?;
        if let Some(win) = game.winning_points(player).next() {
            return (self == Self::Win).then_some(win);
        }
        let threats: Vec<Point> = game.winning_points(player.opponent()).collect();
        let defences = match (self, &threats[..]) {
            (Self::Block, _) => threats,
            (Self::Fork, []) => return forks(game).next(),
            (Self::StopFork, []) if forks(game).next().is_none() => {
                let passed = Game::set_up_with_black(
                    game.variant(),
                    game.board().clone(),
                    player.opponent(),
                    game.black(),
                );
                forks(&passed.ok()?).collect()
            }
            _ => return None,
        };
        defences
            .into_iter()
            .find(|&point| game.with_move(point).is_ok_and(|after| self.is_done(&after)))
    }

    /// Whether the last move of `after` carries out the tactic.
    pub(super) fn is_done(self, after: &Game) -> bool {
        let (player, enemy) = (after.next_mover().opponent(), after.next_mover());
        let has_win = |player| after.winning_points(player).next().is_some();
        match self {
            Self::Win => after.outcome().winner() == Some(player),
            Self::Block => !has_win(enemy),
            // A threat that has to be answered may be the start of another win.
            Self::Fork => is_forked(after) || has_win(player) && is_proven_lost(after),
            // A threat of its own postpones the opponent's fork.
            Self::StopFork => has_win(player) || forks(after).next().is_none(),
        }
    }

    fn check_move(self, game: &Game, point: Point, right: Point) -> Result<(), Failure> {
        let after = game.with_move(point).expect("a contestant gives only legal moves");
        if self.is_done(&after) {
            return Ok(());
        }
        let [played, right] =
            [point, right].map(|point| PointName::of(point, game.variant().size()));
        let (player, enemy) = (game.next_mover(), after.next_mover());
        let missed = match self {
            Self::Win => format!("{right} wins at once"),
            Self::Block => format!("{enemy} wins next unless it blocks at {right}"),
            Self::Fork => format!("{right} wins with a threat that cannot be blocked"),
            Self::StopFork => format!(
                "{enemy} can now make a threat that cannot be blocked; {right} prevents that"
            ),
        };
        let reason = format!("As {player} it played {played}, but {missed}.");
        Err(Failure::of_move(after, game.played().len(), reason))
    }
}

/// The moves that win on the next turn whatever the reply.
fn forks(game: &Game) -> impl Iterator<Item = Point> {
    let candidates =
        game.board().open_points().filter(|&point| may_threaten(game, point, game.next_mover()));
    candidates.filter(|&point| game.with_move(point).is_ok_and(|after| is_forked(&after)))
}

/// Whether every move of the side to move leaves the other a win in one.
fn is_forked(game: &Game) -> bool {
    let Some(player) = game.to_move() else { return false };
    let is_threatened = |game: &Game| {
        game.to_move().is_some() && game.winning_points(player.opponent()).next().is_some()
    };
    let loses = |point| game.with_move(point).ok().is_none_or(|after| is_threatened(&after));
    // The threatened squares come first, since a defence is nearly always among them.
    is_threatened(game)
        && game.winning_points(player.opponent()).chain(game.board().open_points()).all(loses)
}

fn is_proven_lost(game: &Game) -> bool {
    let limits = Limits { nodes: Some(NODES_TO_PROVE), ..Limits::default() };
    solver::solve(game, &limits).is_some_and(|it| it.verdict == solver::Verdict::Loss)
}

/// A cheap filter that saves running [`is_forked`] on most squares.
fn may_threaten(game: &Game, point: Point, player: Player) -> bool {
    let (size, length) = (game.variant().size(), usize::from(game.variant().line_length()));
    Direction::OF_LINES.into_iter().any(|way| {
        let around =
            [way, way.reversed()].into_iter().flat_map(|way| size.ray(point, way).take(length));
        around.filter(|&near| game.board()[near] == Some(player)).count() + 2 >= length
    })
}
