//! `inarow show`: the board, whose turn it is, and the outcome.

use serde_json::json;

use super::args::PositionArgs;
use super::{Failure, position};
use crate::record::{ColumnName, PointName, board_string};
use crate::rules::{Board, Game, Outcome, Player, Point};

pub(super) fn run(args: &PositionArgs) -> Result<String, Failure> {
    let game = position::read_game(args)?;
    let forbidden: Vec<Point> = game.forbidden().into_iter().map(|(point, _)| point).collect();
    let forbidden = names(&forbidden, &game);
    if !args.json {
        let text = format!("{}\n{}", diagram(game.board()), status(&game));
        return Ok(if forbidden.is_empty() {
            text
        } else {
            format!("{text}\nForbidden: {}", forbidden.join(" "))
        });
    }
    let size = game.variant().size();
    let object = json!({
        "rows": size.rows(),
        "cols": size.cols(),
        "win": game.variant().line_length(),
        "rule": game.variant().rule().name().to_lowercase(),
        "moves": names(game.played(), &game),
        "board": board_string::write(game.board()),
        "to_move": game.to_move().map(|player| player.to_string().to_lowercase()),
        "outcome": match game.outcome() {
            Outcome::XWins => "x_wins",
            Outcome::OWins => "o_wins",
            Outcome::Draw => "draw",
            Outcome::Ongoing => "ongoing",
        },
        "forbidden": forbidden,
    });
    Ok(object.to_string())
}

pub(super) fn names(points: &[Point], game: &Game) -> Vec<String> {
    points.iter().map(|&point| PointName::of(point, game.variant().size()).to_string()).collect()
}

pub(super) fn status(game: &Game) -> &'static str {
    match (game.outcome(), game.to_move()) {
        (Outcome::XWins, _) => "X wins",
        (Outcome::OWins, _) => "O wins",
        (_, Some(Player::X)) => "X to move",
        (_, Some(Player::O)) => "O to move",
        (_, None) => "Draw",
    }
}

fn diagram(board: &Board) -> String {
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
