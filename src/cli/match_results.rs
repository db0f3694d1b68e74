//! The results of a match, for people and for scripts.

use serde_json::json;

use crate::arena::{Elo, Forfeits, ScoreEstimate, Side, Sprt, SprtResult, Standings};
use crate::record::on_one_line;

pub(super) struct MatchResults<'a> {
    /// By side.
    pub names: [&'a str; 2],
    pub standings: &'a Standings,
    pub sprt: Option<Sprt>,
}

pub(super) fn in_brief(standings: &Standings) -> String {
    let Standings { wins, draws, losses, .. } = standings;
    let score = standings.estimate().map(|it| format!(", {:.1}%", 100.0 * it.score));
    format!("won {wins}, drew {draws}, lost {losses}{}", score.unwrap_or_default())
}

impl MatchResults<'_> {
    pub(super) fn as_text(&self, advice_on_variety: &str) -> String {
        let (standings, [a, b]) = (self.standings, self.names.map(on_one_line));
        let Standings { wins, draws, losses, forfeits, .. } = standings;
        let (games, distinct) = (standings.games(), standings.distinct_games());
        let counted = match standings.scoring {
            Forfeits::LeftOut => "not counted as games",
            Forfeits::AreLosses => "counted as losses",
        };
        let mut lines = vec![
            format!("A         {a}"),
            format!("B         {b}"),
            format!("Games     {games}: A won {wins}, drew {draws}, lost {losses}"),
        ];
        if distinct < games {
            lines.push(format!(
                "Distinct  {distinct} of them, on which the margin rests. {advice_on_variety}"
            ));
        }
        lines.push(format!("Forfeits  A {}, B {} ({counted})", forfeits[0], forfeits[1]));
        lines.extend(standings.estimate().into_iter().flat_map(|it| self.figures(it)));
        let tested = self.sprt.zip(standings.estimate_of_whole_pairs());
        lines.extend(
            tested.map(|(sprt, estimate)| format!("Test      {}", describe_test(sprt, estimate))),
        );
        lines.join("\n")
    }

    fn figures(&self, estimate: ScoreEstimate) -> [String; 3] {
        let (elo, range) = (Elo::of_score(estimate.score), estimate.elo_range());
        let time = |side: Side| {
            let used = self.standings.time[side as usize];
            let (mean, longest) = (used.mean().as_millis(), used.longest.as_millis());
            format!("{side:?} {mean} ms a move, at most {longest}")
        };
        let caveat = match (self.standings.scoring, self.standings.forfeited()) {
            (Forfeits::LeftOut, 1..) => {
                ", leaving out forfeits, which flatters a bot that crashes when it is losing \
                 (--forfeits-as-losses counts them)"
            }
            _ => "",
        };
        let (score, margin) = (100.0 * estimate.score, 100.0 * estimate.margin());
        [
            format!("Score     {score:.1}% ± {margin:.1}{caveat}"),
            format!(
                "Elo       {elo}, from {} to {} with 95% confidence",
                range.start(),
                range.end()
            ),
            format!("Time      {}", Side::BOTH.map(time).join("; ")),
        ]
    }

    /// An infinite Elo is written as `null`.
    pub(super) fn as_json(&self) -> String {
        let (standings, estimate) = (self.standings, self.standings.estimate());
        let side = |side: Side| {
            let time = standings.time[side as usize];
            json!({
                "name": self.names[side as usize],
                "forfeits": standings.forfeits[side as usize],
                "mean_ms": 1e3 * time.mean().as_secs_f64(),
                "longest_ms": 1e3 * time.longest.as_secs_f64(),
            })
        };
        let result = self.sprt.map(|sprt| {
            match standings.estimate_of_whole_pairs().and_then(|estimate| sprt.result(estimate)) {
                Some(SprtResult::AcceptH1) => "passed",
                Some(SprtResult::AcceptH0) => "failed",
                None => "undecided",
            }
        });
        let object = json!({
            "a": side(Side::A),
            "b": side(Side::B),
            "games": standings.games(),
            "distinct_games": standings.distinct_games(),
            "forfeits_as_losses": standings.scoring == Forfeits::AreLosses,
            "wins": standings.wins,
            "draws": standings.draws,
            "losses": standings.losses,
            "score": estimate.map(|it| it.score),
            "score_margin": estimate.map(|it| it.margin()),
            "elo": estimate.map(|it| Elo::of_score(it.score).0),
            "elo_low": estimate.map(|it| it.elo_range().start().0),
            "elo_high": estimate.map(|it| it.elo_range().end().0),
            "sprt": result,
        });
        object.to_string()
    }
}

pub(super) fn describe_test(sprt: Sprt, estimate: ScoreEstimate) -> String {
    let (Sprt { low, high }, ratio) = (sprt, sprt.log_likelihood_ratio(estimate));
    let result = match sprt.result(estimate) {
        Some(SprtResult::AcceptH1) => format!("passed: nearer {high} than {low}"),
        Some(SprtResult::AcceptH0) => format!("failed: nearer {low} than {high}"),
        None => format!("undecided between {low} and {high}"),
    };
    format!("{result} (log ratio {ratio:.2}, bounds ±{:.2})", Sprt::BOUND)
}
