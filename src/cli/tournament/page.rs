//! A tournament's results as one web page. The tables need no script; the replays do.

use quick_xml::escape::escape;
use serde_json::json;

use super::{Results, with_halves};
use crate::arena::tournament::{Fixture, Row};
use crate::arena::{Ending, MatchGame, Side};
use crate::record::{ColumnName, on_one_line, rule_name};
use crate::rules::{Line, Player, Point};

pub(super) fn html(results: &Results) -> String {
    let (variant, rows) = (results.variant, &results.table.rows);
    let each = |write: &dyn Fn(usize, &Row) -> String| {
        String::from_iter(rows.iter().zip(1..).map(|(row, number)| write(number, row)))
    };
    format!(
        include_str!("../../../web/tournament/page.html.in"),
        style = include_str!("../../../web/tournament/page.css"),
        script = include_str!("../../../web/tournament/replay.js"),
        players = rows.len(),
        games = results.table.games,
        size = variant.size(),
        length = variant.line_length(),
        rule = rule_name(variant.rule()),
        standings = each(&|_, row| standings_row(results, row)),
        notes = text(&results.notes().join(" ")),
        columns = each(&|number, row| {
            format!("<th scope=col title=\"{}\">{number}", text(results.name(row.entrant)))
        }),
        crosstable = each(&|number, row| crosstable_row(results, number, row)),
        data = replay_data(results),
    )
}

fn text(text: &str) -> String {
    escape(on_one_line(text)).into_owned()
}

fn standings_row(results: &Results, row: &Row) -> String {
    let (total, rating) = (row.total, row.rating);
    let fault = row.first_fault.map(|it| format!("<small>First forfeit: it {}.</small>", text(it)));
    format!(
        "<tr><td>{}<th scope=row>{}{}<td><b>{}</b><td>{}<td>{}<td>{}<td>{}<td>{} <i>± {:.0}</i>\n",
        row.rank,
        text(results.name(row.entrant)),
        fault.unwrap_or_default(),
        with_halves(total.points()),
        total.wins,
        total.draws,
        total.losses,
        total.forfeits,
        rating.elo,
        rating.margin.0,
    )
}

fn crosstable_row(results: &Results, number: usize, row: &Row) -> String {
    let cells = results.table.rows.iter().map(|other| {
        let Some(tally) = row.against(other.entrant) else { return "<td>".to_owned() };
        let class = match tally.wins.cmp(&tally.losses) {
            std::cmp::Ordering::Greater => "won",
            std::cmp::Ordering::Equal => "level",
            std::cmp::Ordering::Less => "lost",
        };
        let (a, b, points) = (row.entrant.0, other.entrant.0, with_halves(tally.points()));
        format!("<td class={class}><a href=\"#{a}-{b}-1\">{points}</a>")
    });
    let name = text(results.name(row.entrant));
    format!(
        "<tr><th scope=row title=\"{name}\"><i>{number}</i> {name}{}\n",
        String::from_iter(cells)
    )
}

/// `Data` in replay.js.
fn replay_data(results: &Results) -> String {
    let size = results.variant.size();
    let index = |Point { row, col }| usize::from(row) * usize::from(size.cols()) + usize::from(col);
    let game = |(fixture, played_game): (&Fixture, &MatchGame<String>)| {
        let game = &played_game.game;
        let winner = played_game.ending.winner().map(|side| fixture.entrants[side as usize].0);
        let points = |line: Line| size.ray(line.from, line.direction()).take(line.length().into());
        let line = game.winning_lines().into_iter().flat_map(points);
        let game = json!({
            "players": Player::BOTH.map(|player| fixture.entrant_playing(player).0),
            "winner": winner,
            "ending": on_one_line(&ending(results, fixture, played_game)),
            "moves": Vec::from_iter(game.points().into_iter().map(index)),
            "line": Vec::from_iter(line.map(index)),
        });
        game.to_string()
    };
    let board = json!({
        "rows": size.rows(),
        "columns": Vec::from_iter((0..size.cols()).map(|col| ColumnName::of(col).to_string())),
        "hasStones": results.variant.is_five_in_a_row(),
    });
    let names = json!(Vec::from_iter(results.names.iter().map(|name| on_one_line(name))));
    let games = Vec::from_iter(results.games().map(game)).join(",\n");
    // With no `<`, nothing in it can end its element.
    format!("{{\"board\":{board},\"names\":{names},\"games\":[\n{games}]}}").replace('<', "\\u003c")
}

fn ending(results: &Results, fixture: &Fixture, played_game: &MatchGame<String>) -> String {
    let name = |side: Side| results.name(fixture.entrants[side as usize]);
    match (&played_game.ending, played_game.game.to_move()) {
        (&Ending::Won(side), None) => format!("{} won.", name(side)),
        (&Ending::Won(side), Some(_)) => {
            format!("{} won: Black played a forbidden move.", name(side))
        }
        (Ending::Drawn, None) => "A draw.".to_owned(),
        (Ending::Drawn, Some(_)) => "A draw, at the limit on moves.".to_owned(),
        (Ending::Forfeited(side, fault), _) => format!("{} forfeited: it {fault}.", name(*side)),
    }
}
