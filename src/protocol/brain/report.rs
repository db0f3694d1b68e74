//! A search's progress, in the forms that managers parse.

use super::dialect::Dialect;
use crate::engine::{Analysis, Score, Variation};
use crate::protocol::wire::{self, Coordinates};
use crate::rules::{BoardSize, Point};

const MAX_PV_MOVES: usize = 12;

/// How much of a search is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Detail {
    /// Otherwise only the result is printed.
    pub each_depth: bool,
    /// `MESSAGE REALTIME` lines, which Yixin-Board draws on its board.
    realtime: bool,
    /// `INFO` lines, from which its fork labels moves with their chances.
    info_blocks: bool,
}

impl Detail {
    pub(super) const EACH_DEPTH: Self =
        Self { each_depth: true, realtime: false, info_blocks: false };

    /// From the value of `INFO show_detail`.
    pub(super) const fn of_number(number: i64) -> Self {
        let each_depth = number > 0;
        Self {
            each_depth,
            realtime: each_depth && number != 2,
            info_blocks: matches!(number, 2 | 3),
        }
    }
}

/// Words the reports of one search.
pub(super) struct Reporter {
    detail: Detail,
    dialect: Dialect,
    size: BoardSize,
    /// Yixin-Board redraws for each losing move that it is told of, so each is told once.
    losing_moves: Vec<Point>,
}

impl Reporter {
    pub(super) const fn new(detail: Detail, dialect: Dialect, size: BoardSize) -> Self {
        Self { detail, dialect, size, losing_moves: Vec::new() }
    }

    pub(super) fn report(&mut self, analysis: &Analysis) -> String {
        let (variations, mut lines) = (analysis.lines.iter().enumerate(), Vec::new());
        if self.detail.info_blocks {
            lines.extend(variations.clone().map(|(rank, line)| info_block(analysis, rank, line)));
        }
        if self.detail.realtime {
            lines.extend(self.realtime(analysis).iter().map(|it| format!("MESSAGE REALTIME {it}")));
        }
        // These come last, since pygomo-lib takes the last message for the result.
        lines.extend(variations.map(|(rank, line)| self.message(analysis, rank, line)));
        lines.join("\n")
    }

    /// pygomo-lib needs these fields, in this order.
    fn message(&self, analysis: &Analysis, rank: usize, line: &Variation) -> String {
        let Analysis { depth, nodes, elapsed, .. } = analysis;
        let reach = line.moves.len().max(usize::from(*depth));
        let multipv = (analysis.lines.len() > 1).then(|| format!(" multipv {}", rank + 1));
        let name = |&point| self.dialect.name(point, self.size).to_string();
        format!(
            "MESSAGE depth {depth}-{reach}{} ev {} n {nodes} n/ms {} tm {} pv {}",
            multipv.unwrap_or_default(),
            evaluation(line.score),
            analysis.nodes_per_second() / 1_000,
            elapsed.as_millis(),
            Vec::from_iter(shown_moves(line).iter().map(name)).join(" "),
        )
    }

    fn realtime(&mut self, analysis: &Analysis) -> Vec<String> {
        let mut lines = Vec::new();
        for scored in &analysis.scores {
            let loses = scored.score.plies_to_win().is_some_and(i32::is_negative);
            if loses && !self.losing_moves.contains(&scored.point) {
                self.losing_moves.push(scored.point);
                lines.push(format!("LOSE {}", Coordinates::from(scored.point)));
            }
        }
        if let (Some(best), Some(&first)) = (analysis.lines.first(), analysis.line().first()) {
            lines.extend([
                format!("BEST {}", Coordinates::from(first)),
                format!("VAL {}", whole_number(best.score)),
                format!("PV {}", wire::point_list(shown_moves(best), " ")),
            ]);
        }
        lines
    }
}

fn info_block(analysis: &Analysis, rank: usize, line: &Variation) -> String {
    let lead = f64::from(whole_number(line.score)) / f64::from(Score::POINTS_PER_NAT);
    let fields = [
        format!("PV {rank}"),
        format!("NUMPV {}", analysis.lines.len()),
        format!("DEPTH {}", analysis.depth),
        format!("EVAL {}", evaluation(line.score)),
        format!("WINRATE {:.3}", 1.0 / (1.0 + (-lead).exp())),
        format!("BESTLINE {}", wire::point_list(shown_moves(line), " ")),
        "PV DONE".to_owned(),
    ];
    fields.map(|field| format!("INFO {field}")).join("\n")
}

fn shown_moves(line: &Variation) -> &[Point] {
    &line.moves[..line.moves.len().min(MAX_PV_MOVES)]
}

/// `+M5` and `-M4` are a win and a loss in that many plies.
fn evaluation(score: Score) -> String {
    match score.plies_to_win() {
        Some(plies) => format!("{}M{}", if plies > 0 { '+' } else { '-' }, plies.abs()),
        None => score.to_string(),
    }
}

/// For the forms that have no way to write a win.
fn whole_number(score: Score) -> i32 {
    const WIN: i32 = 30_000;
    const MAX_ESTIMATE: i32 = 20_000;
    match score.plies_to_win() {
        Some(plies) => plies.signum() * WIN - plies,
        None => score.points().unwrap_or_default().clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
    }
}
