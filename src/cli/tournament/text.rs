//! A tournament's results in a terminal. Names come last in a line, since they may be of any width.

use super::{Results, with_halves};
use crate::arena::tournament::Row;
use crate::record::on_one_line;

pub(super) fn report(results: &Results) -> String {
    let sections = [standings(results), crosstable(results), forfeits(results), results.notes()];
    let sections = sections.into_iter().filter(|lines| !lines.is_empty());
    Vec::from_iter(sections.map(|lines| lines.join("\n"))).join("\n\n")
}

fn name(results: &Results, row: &Row) -> String {
    on_one_line(results.name(row.entrant))
}

fn standings(results: &Results) -> Vec<String> {
    let heading = "Rank   Points  Games    Won  Drawn   Lost  Forfeits    Elo         Player";
    let line = |row: &Row| {
        let (total, margin) = (row.total, row.rating.margin.0);
        format!(
            "{:4} {:8.1} {:6} {:6} {:6} {:6} {:9} {:>6} ± {margin:<4.0}  {}",
            row.rank,
            total.points(),
            total.games(),
            total.wins,
            total.draws,
            total.losses,
            total.forfeits,
            row.rating.elo.to_string(),
            name(results, row),
        )
    };
    [heading.to_owned()].into_iter().chain(results.table.rows.iter().map(line)).collect()
}

fn crosstable(results: &Results) -> Vec<String> {
    let rows = &results.table.rows;
    let cells = Vec::from_iter(rows.iter().map(|row| {
        let points = rows.iter().map(|other| row.against(other.entrant));
        Vec::from_iter(points.map(|it| it.map_or("·".to_owned(), |it| with_halves(it.points()))))
    }));
    let numbers = Vec::from_iter((1..=rows.len()).map(|number| number.to_string()));
    let widest = cells.iter().flatten().chain(&numbers).map(|it| it.chars().count()).max();
    let width = 1 + widest.unwrap_or_default();
    let line = |cells: &[String]| String::from_iter(cells.iter().map(|it| format!("{it:>width$}")));
    let body = (rows.iter().zip(&cells).zip(&numbers)).map(|((row, cells), number)| {
        format!("{number:>4} {}  {}", line(cells), name(results, row))
    });
    let heading = [
        "The points of each row against each column".to_owned(),
        format!("     {}", line(&numbers)),
    ];
    heading.into_iter().chain(body).collect()
}

fn forfeits(results: &Results) -> Vec<String> {
    let line = |row: &Row| {
        let (name, fault, count) = (name(results, row), row.first_fault?, row.total.forfeits);
        Some(format!("{name} forfeited {count} of {}. In the first it {fault}.", row.total.games()))
    };
    results.table.rows.iter().filter_map(line).collect()
}
