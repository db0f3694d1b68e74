//! `inarow show`: the board, whose turn it is, and the outcome.

use serde_json::{Value, json};

use super::failure::Failure;
use super::output::stop_when_unread;
use super::position::{self, PositionArgs};
use crate::record::{ColumnName, MoveName, PointName, Record, board_string, on_one_line};
use crate::rules::{Board, Game, OpeningName, Outcome, Player, Point};

pub(super) fn run(args: &PositionArgs) -> Result<(), Failure> {
    position::answer_each(args, &stop_when_unread(), |record, game| {
        Ok(if args.json { object(record, game).to_string() } else { text(record, game) })
    })
}

fn text(record: &Record, game: &Game) -> String {
    let [x, o] = Player::BOTH.map(|player| on_one_line(record.name(player)));
    let players = (!x.is_empty() || !o.is_empty()).then(|| format!("Players: {x} (X), {o} (O)"));
    let forbidden = Some(forbidden(game)).filter(|names| !names.is_empty());
    let forbidden = forbidden.map(|names| format!("Forbidden: {}", names.join(" ")));
    let result = verdict(record.result()).filter(|_| record.result() != game.outcome());
    let result = result.map(|result| format!("Result in the file: {result}"));
    let lines =
        [players, Some(diagram(game.board())), Some(status(game).to_owned()), forbidden, result];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub(super) fn object(record: &Record, game: &Game) -> Value {
    let size = game.variant().size();
    let key = |outcome| match outcome {
        Outcome::XWins => "x_wins",
        Outcome::OWins => "o_wins",
        Outcome::Draw => "draw",
        Outcome::Ongoing => "ongoing",
    };
    let name = |player| Some(on_one_line(record.name(player))).filter(|name| !name.is_empty());
    json!({
        "rows": size.rows(),
        "cols": size.cols(),
        "win": game.variant().line_length(),
        "rule": game.variant().rule().name().to_lowercase(),
        "moves": move_names(game),
        "opening": OpeningName::of(game).map(|name| name.to_string()),
        "board": board_string::write(game.board()),
        "to_move": game.to_move().map(|player| player.to_string().to_lowercase()),
        "outcome": key(game.outcome()),
        "forbidden": forbidden(game),
        "result": key(record.result()),
        "players": { "x": name(Player::X), "o": name(Player::O) },
    })
}

fn forbidden(game: &Game) -> Vec<String> {
    let points: Vec<Point> = game.forbidden().into_iter().map(|(point, _)| point).collect();
    names(&points, game)
}

pub(super) fn names(points: &[Point], game: &Game) -> Vec<String> {
    points.iter().map(|&point| PointName::of(point, game.variant().size()).to_string()).collect()
}

pub(super) fn move_names(game: &Game) -> Vec<String> {
    game.played()
        .iter()
        .map(|&made| MoveName::of(made, game.variant().size()).to_string())
        .collect()
}

pub(super) fn status(game: &Game) -> &'static str {
    let turn = if game.to_move() == Some(Player::X) { "X to move" } else { "O to move" };
    verdict(game.outcome()).unwrap_or(turn)
}

const fn verdict(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::XWins => Some("X wins"),
        Outcome::OWins => Some("O wins"),
        Outcome::Draw => Some("Draw"),
        Outcome::Ongoing => None,
    }
}

pub(super) fn diagram(board: &Board) -> String {
    let size = board.size();
    let width = 1 + ColumnName::of(size.cols() - 1).to_string().len();
    let line = |label: String, square: &dyn Fn(u8) -> String| {
        let squares: String =
            (0..size.cols()).map(|col| format!("{:>width$}", square(col))).collect();
        format!("{label:>2}{squares}")
    };
    let rows = (0..size.rows()).map(|row| {
        let rank = PointName::of(Point { row, col: 0 }, size).rank;
        line(rank.to_string(), &|col| board_string::symbol(board[Point { row, col }]).to_string())
    });
    let letters = line(String::new(), &|col| ColumnName::of(col).to_string());
    rows.chain([letters]).collect::<Vec<_>>().join("\n")
}
