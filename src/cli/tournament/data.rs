//! A tournament's results, for scripts and spreadsheets.

use serde_json::json;

use super::Results;
use crate::arena::Elo;
use crate::arena::tournament::{Row, Tally};
use crate::cli::spreadsheet::{self, Field};

/// To a tenth. The last bits of a fit differ between machines.
fn rounded(Elo(elo): Elo) -> f64 {
    (10.0 * elo).round() / 10.0 + 0.0
}

/// Against each row in turn.
fn points_against<'a>(results: &'a Results, row: &'a Row) -> impl Iterator<Item = Option<f64>> {
    results.table.rows.iter().map(|other| row.against(other.entrant).map(Tally::points))
}

pub(super) fn json(results: &Results) -> String {
    let standings = results.table.rows.iter().map(|row| {
        json!({
            "rank": row.rank,
            "name": results.name(row.entrant),
            "points": row.total.points(),
            "games": row.total.games(),
            "distinct_games": row.total.distinct_games,
            "wins": row.total.wins,
            "draws": row.total.draws,
            "losses": row.total.losses,
            "forfeits": row.total.forfeits,
            "first_forfeit": row.first_fault,
            "elo": rounded(row.rating.elo),
            "elo_margin": rounded(row.rating.margin),
        })
    });
    let rows = results.table.rows.iter();
    let object = json!({
        "standings": Vec::from_iter(standings),
        "crosstable": Vec::from_iter(rows.map(|row| Vec::from_iter(points_against(results, row)))),
        "games": results.table.games,
        "distinct_games": results.table.distinct_games,
        "finished": results.is_finished(),
    });
    object.to_string()
}

/// The last columns are the crosstable.
pub(super) fn csv(results: &Results) -> Vec<u8> {
    let titles = "rank name points games wins draws losses forfeits elo elo_margin first_forfeit";
    let opponents =
        results.table.rows.iter().map(|row| format!("vs {}", results.name(row.entrant)));
    let heading = titles.split(' ').map(Field::text).chain(opponents.map(Field::Text));
    let row = |row: &Row| {
        let (total, rating) = (row.total, row.rating);
        let counts = [total.games(), total.wins, total.draws, total.losses, total.forfeits];
        let numbers = ([total.points()].into_iter().chain(counts.map(f64::from)))
            .chain([rating.elo, rating.margin].map(rounded));
        ([Field::count(row.rank), Field::text(results.name(row.entrant))].into_iter())
            .chain(numbers.map(Field::Number))
            .chain([row.first_fault.map_or(Field::Empty, Field::text)])
            .chain(points_against(results, row).map(|it| it.map_or(Field::Empty, Field::Number)))
            .collect()
    };
    spreadsheet::csv([heading.collect()].into_iter().chain(results.table.rows.iter().map(row)))
}
