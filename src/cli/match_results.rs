//! The results of a match, for people and for scripts.

use serde_json::json;

use crate::arena::{Elo, ScoreEstimate, Side, Sprt, SprtResult, Standings};

pub(super) fn in_brief(standings: &Standings) -> String {
    let Standings { wins, draws, losses, .. } = standings;
    let score = standings.estimate().map(|it| format!(", {:.1}%", 100.0 * it.score));
    format!("won {wins}, drew {draws}, lost {losses}{}", score.unwrap_or_default())
}

pub(super) fn as_text(names: [&str; 2], standings: &Standings, sprt: Option<Sprt>) -> String {
    let ([a, b], Standings { wins, draws, losses, forfeits, .. }) = (names, standings);
    let mut lines = vec![
        format!("A         {a}"),
        format!("B         {b}"),
        format!("Games     {}: A won {wins}, drew {draws}, lost {losses}", standings.games()),
        format!("Forfeits  A {}, B {} (not counted as games)", forfeits[0], forfeits[1]),
    ];
    let Some(estimate) = standings.estimate() else { return lines.join("\n") };
    let (elo, range) = (Elo::of_score(estimate.score), estimate.elo_range());
    let time = |side: Side| {
        let used = standings.time[side as usize];
        format!(
            "{side:?} {} ms a move, at most {}",
            used.mean().as_millis(),
            used.longest.as_millis()
        )
    };
    lines.extend([
        format!("Score     {:.1}% ± {:.1}", 100.0 * estimate.score, 100.0 * estimate.margin()),
        format!("Elo       {elo}, from {} to {} with 95% confidence", range.start(), range.end()),
        format!("Time      {}", Side::BOTH.map(time).join("; ")),
    ]);
    let tested = sprt.zip(standings.estimate_of_whole_pairs());
    lines.extend(
        tested.map(|(sprt, estimate)| format!("Test      {}", describe_test(sprt, estimate))),
    );
    lines.join("\n")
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

/// An infinite Elo is written as `null`.
pub(super) fn as_json(names: [&str; 2], standings: &Standings, sprt: Option<Sprt>) -> String {
    let estimate = standings.estimate();
    let side = |side: Side| {
        let time = standings.time[side as usize];
        json!({
            "name": names[side as usize],
            "forfeits": standings.forfeits[side as usize],
            "mean_ms": 1e3 * time.mean().as_secs_f64(),
            "longest_ms": 1e3 * time.longest.as_secs_f64(),
        })
    };
    let result = sprt.map(|sprt| {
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
