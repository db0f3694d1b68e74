//! The commands that are answered with moves.

use std::io::Write;
use std::num::NonZeroUsize;

use super::input::InputLine;
use super::report::Reporter;
use super::stones::{Owner, Stones};
use super::{Brain, CommandError, Reply, write_line};
use crate::engine::{Analysis, Limits, opening};
use crate::protocol::wire::{self, Coordinates};
use crate::rules::{Game, Point};

impl<W: Write> Brain<W> {
    /// With `lines`, the manager wants an analysis, so even an obvious move is searched.
    pub(super) fn make_move(
        &mut self,
        mut stones: Stones,
        lines: Option<NonZeroUsize>,
        received: &InputLine,
    ) -> Reply {
        let game = self.game(&stones, stones.mark_of(Owner::Us))?;
        let mut request = self.settings.request(received);
        request.lines = lines.unwrap_or(request.lines);
        let detail = self.settings.detail();
        let mut reporter = Reporter::new(detail, self.settings.dialect, stones.size());
        // A write error is ignored here, and caught when the move is written.
        let mut write =
            |analysis: &Analysis| _ = write_line(&mut self.output, reporter.report(analysis));
        let mut progress = |analysis: &Analysis| {
            if detail.each_depth {
                write(analysis);
            }
        };
        let point = match self.engine.choose_move(&game, &request, &mut progress) {
            Some(choice) => {
                let analysis = (choice.analysis)
                    .or_else(|| self.engine.analyse(&game, request.limits, lines?, progress));
                analysis.iter().for_each(write);
                analysis.and_then(|it| it.line().first().copied()).unwrap_or(choice.point)
            }
            // With only forbidden squares left, the manager still waits for the losing move.
            None => (game.board().open_points().next())
                .filter(|_| game.winning_lines().is_empty())
                .ok_or(CommandError::GameOver)?,
        };
        stones.place(point.into(), Owner::Us)?;
        self.finish_turn(stones, received);
        Ok(Some(Coordinates::from(point).to_string()))
    }

    /// Our move, and perhaps the opponent's reply, that bring our score nearest to `lead`.
    pub(super) fn balance(&mut self, with_reply: bool, lead: i16, received: &InputLine) -> Reply {
        let mut stones = self.stones()?;
        let mut game = self.game(&stones, stones.mark_of(Owner::Us))?;
        let lead = i32::from(lead);
        let turns = [(Owner::Us, lead), (Owner::Them, -lead)];
        let turns = &turns[..1 + usize::from(with_reply)];
        let mut limits = self.settings.request(received).limits;
        limits.time = limits.time.map(|time| time / turns.len() as u32);
        let mut points = Vec::new();
        for &(owner, lead) in turns {
            let point = move_with_lead(&game, lead, &limits).ok_or(CommandError::NoBalance)?;
            game.play(point).map_err(|_| CommandError::NoBalance)?;
            stones.place(point.into(), owner)?;
            points.push(point);
        }
        self.finish_turn(stones, received);
        Ok(Some(wire::point_list(&points, self.settings.dialect.move_separator())))
    }
}

/// The move that leaves its player's score nearest to `lead`, without winning.
fn move_with_lead(game: &Game, lead: i32, limits: &Limits) -> Option<Point> {
    let wins = Vec::from_iter(game.winning_points(game.to_move()?));
    let mut points = game.legal_moves();
    points.retain(|point| !wins.contains(point));
    let cost = |opponents_score: i32| (opponents_score + lead).abs();
    opening::lowest_cost(game, opening::near(game, points), cost, limits)
}
