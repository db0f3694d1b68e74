//! Multi-PV analysis: the best few moves of a position, reported after each depth.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::proof::{Proof, preceded_by, quickest};
use super::{Effort, Standing, WinRateModel};
use crate::engine::{Analysis, Engine, Ply, Variation};
use crate::rules::{Game, Player, Point};

/// Node limits for each stage's search and for the proofs that follow it. The last takes days.
const STAGES: [(u64, u64); 5] = [
    (200_000, 100_000),
    (4_000_000, 1_000_000),
    (40_000_000, 3_000_000),
    (400_000_000, 10_000_000),
    (1_000_000_000_000, 10_000_000),
];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AnalysisSnapshot {
    /// Best first.
    pub candidates: Vec<Candidate>,
    pub depth: Ply,
    pub is_final: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Candidate {
    /// The principal variation, starting with the candidate move. Never empty.
    pub line: Vec<Point>,
    pub standing: Standing,
    /// How many moves the winner needs, if the win is proven and its length is known.
    pub moves_to_win: Option<Ply>,
}

/// Goes on until it is stopped, or all of its `lines` are proven.
pub(crate) fn analyse(
    game: &Game,
    lines: NonZeroUsize,
    effort: &Effort,
    report: impl FnMut(AnalysisSnapshot),
) {
    analyse_in(&STAGES, game, lines, effort, report);
}

/// What any one move is worth, by a few seconds' analysis of the position after it.
pub(crate) fn score_move(
    game: &Game,
    point: Point,
    effort: &Effort,
    mut report: impl FnMut(Candidate),
) {
    let (Ok(next), player) = (game.with_move(point), game.next_mover()) else { return };
    analyse_in(&STAGES[..2], &next, NonZeroUsize::MIN, effort, |snapshot| {
        let reply = snapshot.candidates.into_iter().next().unwrap_or_else(|| Candidate {
            line: Vec::new(),
            standing: next.outcome().winner().map_or(Standing::Drawn, Standing::Won),
            moves_to_win: next.outcome().winner().map(|_| 0),
        });
        let own_moves = Ply::from(reply.standing == Standing::Won(player));
        let (line, moves_to_win) =
            ([vec![point], reply.line].concat(), reply.moves_to_win.map(|it| it + own_moves));
        report(Candidate { line, moves_to_win, ..reply });
    });
}

fn analyse_in(
    stages: &[(u64, u64)],
    game: &Game,
    lines: NonZeroUsize,
    effort: &Effort,
    mut report: impl FnMut(AnalysisSnapshot),
) {
    let Some(player) = game.to_move() else {
        return report(AnalysisSnapshot { is_final: true, ..AnalysisSnapshot::default() });
    };
    let mut analyst = Analyst { game, player, proven: Vec::new(), depth: 0 };
    let mut engine = Engine::default();
    for (stage, &(search_nodes, proof_nodes)) in stages.iter().enumerate() {
        let limits = effort.limits(search_nodes, game.variant());
        let found = engine.analyse(game, limits, lines, |analysis| {
            // Each stage starts from the first depth again.
            if analysis.depth > analyst.depth {
                report(analyst.snapshot(analysis));
            }
        });
        let Some(analysis) = found.filter(|_| !effort.is_stopped()) else { return };
        analyst.prove(&analysis, proof_nodes, effort);
        let snapshot = analyst.snapshot(&analysis);
        let is_settled = snapshot.candidates.iter().all(|it| analyst.proven.contains(it));
        let is_final = is_settled || stage + 1 == stages.len();
        report(AnalysisSnapshot { is_final, ..snapshot });
        if is_final {
            return;
        }
    }
}

struct Analyst<'a> {
    game: &'a Game,
    player: Player,
    proven: Vec<Candidate>,
    /// The greatest depth reported so far.
    depth: Ply,
}

impl Analyst<'_> {
    fn proof_of(&self, point: Point) -> Option<&Candidate> {
        self.proven.iter().find(|candidate| candidate.line[0] == point)
    }

    fn prove(&mut self, analysis: &Analysis, nodes: u64, effort: &Effort) {
        for Variation { moves, .. } in &analysis.lines {
            let point = moves[0];
            let Some(next) =
                self.game.with_move(point).ok().filter(|_| self.proof_of(point).is_none())
            else {
                continue;
            };
            self.proven.extend(match Proof::of(&next, nodes, effort) {
                Proof::Won(winner, win) => {
                    let win = preceded_by(point, &quickest(&next, &win, nodes, effort));
                    Some(Candidate {
                        moves_to_win: win.moves(),
                        line: win.line,
                        standing: Standing::Won(winner),
                    })
                }
                Proof::Drawn => Some(Candidate {
                    line: moves.clone(),
                    standing: Standing::Drawn,
                    moves_to_win: None,
                }),
                Proof::Open | Proof::OutOfReach => None,
            });
        }
    }

    fn snapshot(&mut self, analysis: &Analysis) -> AnalysisSnapshot {
        let (player, curve) = (self.player, WinRateModel::of(self.game.variant()));
        let candidate = |Variation { score, moves }: &Variation| {
            self.proof_of(moves[0]).cloned().unwrap_or_else(|| Candidate {
                line: moves.clone(),
                standing: Standing::estimated(player, curve.chance(*score)),
                moves_to_win: None,
            })
        };
        let mut candidates: Vec<Candidate> = analysis.lines.iter().map(candidate).collect();
        candidates.sort_by_key(|it| {
            let moves = i32::from(it.moves_to_win.unwrap_or(Ply::MAX));
            (
                Reverse(it.standing.chance(player)),
                if it.standing == Standing::Won(player) { moves } else { -moves },
            )
        });
        self.depth = self.depth.max(analysis.depth);
        AnalysisSnapshot { candidates, depth: self.depth, is_final: false }
    }
}
