//! `inarow review`: where the game was lost, and why.

use std::cell::RefCell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::args::PositionArgs;
use super::{Failure, position, progress, show};
use crate::coach::{self, Certainty, Effort, Fault, Mistake, Review, Standing};
use crate::engine::StopFlag;
use crate::record::{Format, Record};
use crate::rules::{Game, Player};
use crate::storage;

/// The `--time` that gives the usual node counts.
const USUAL_TIME: Duration = Duration::from_secs(10);
const WIDTH: usize = 100;
/// `--json` has them all.
const MOST_LISTED: usize = 16;

#[derive(Debug, clap::Args)]
pub(super) struct ReviewArgs {
    /// Work in proportion to this many milliseconds a game, and stop at about that time [default: as for 10000, with no limit]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Also save the games as SGF, with the review as comments and variations
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
}

pub(super) fn run(args: &ReviewArgs) -> Result<(), Failure> {
    let annotated = RefCell::new(Vec::new());
    let answered = position::answer_each(&args.position, |record, game| {
        let (review, times) = timed_review(game, args.time.map(Duration::from_millis));
        if args.sgf.is_some() {
            let mut record = record.clone();
            review.annotate(&mut record, game);
            annotated.borrow_mut().push(record);
        }
        Ok(if args.position.json { object(&review, game, times) } else { text(&review, game) })
    });
    // The file may be the one that was read, so it is not written with a game missing.
    let Some(path) = args.sgf.as_ref().filter(|_| answered.is_ok()) else { return answered };
    let annotated = annotated.into_inner();
    let records: Vec<&Record> = annotated.iter().collect();
    let saved = storage::export(path, Format::Sgf, &records, 0);
    saved.map(drop).map_err(|cause| Failure::Export { path: path.clone(), cause })
}

struct Times {
    to_losing_move: Option<Duration>,
    in_all: Duration,
}

fn timed_review(game: &Game, time: Option<Duration>) -> (Review, Times) {
    let usual = Effort::full(StopFlag::default());
    let effort = match time {
        Some(time) => usual.times(time.div_duration_f64(USUAL_TIME)).ending_in(time),
        None => usual,
    };
    let (bar, started, mut to_losing_move) = (progress::bar(100), Instant::now(), None);
    let review = coach::review(game, &effort, |review| {
        bar.set_position(review.percent_done as u64);
        to_losing_move = to_losing_move.or(review.losing_move().map(|_| started.elapsed()));
    });
    (review, Times { to_losing_move, in_all: started.elapsed() })
}

fn object(review: &Review, game: &Game, times: Times) -> String {
    let mistake = |mistake: &Mistake| {
        json!({
            "number": mistake.number,
            "move": show::names(&[mistake.point], game)[0],
            "player": mistake.player.to_string().to_lowercase(),
            "kind": match mistake.fault {
                Fault::Losing => "losing",
                Fault::Blunder => "blunder",
                Fault::MissedWin => "missed_win",
                Fault::Overlooked => "overlooked",
                Fault::Slip => "mistake",
            },
            "proven": mistake.why.certainty == Certainty::Proven,
            "reason": mistake.why.text,
            "advice": mistake.advice.text,
            "better": show::names(&mistake.better, game),
            "threat": show::names(&mistake.why.marks, game),
            "line": show::names(&mistake.why.line, game),
        })
    };
    let chance = |standing: &Standing| json!({ "x": standing.chance(Player::X).percent(), "proven": standing.certainty() == Certainty::Proven });
    let milliseconds = |time: Duration| 1e3 * time.as_secs_f64();
    let object = json!({
        "losing_move": review.losing_move().map(mistake),
        "mistakes": review.mistakes.iter().map(mistake).collect::<Value>(),
        "chances": review.standings.iter().map(|it| it.as_ref().map(chance)).collect::<Value>(),
        "losing_move_ms": times.to_losing_move.map(milliseconds),
        "ms": milliseconds(times.in_all),
    });
    object.to_string()
}

fn text(review: &Review, game: &Game) -> String {
    let first = match (review.losing_move(), review.standings.last().copied().flatten()) {
        (Some(losing), _) => paragraph(losing, game),
        (None, Some(standing)) if game.to_move().is_some() => {
            format!(
                "No move has lost the game. {standing} ({}).",
                standing.certainty().name().to_lowercase()
            )
        }
        (None, _) => format!("{}, and no move lost the game.", show::status(game)),
    };
    let others = review.mistakes.iter().filter(|mistake| mistake.fault != Fault::Losing);
    [first]
        .into_iter()
        .chain(others.map(|mistake| paragraph(mistake, game)))
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn paragraph(mistake: &Mistake, game: &Game) -> String {
    let (why, names) = (&mistake.why, |points| show::names(points, game).join(" "));
    let heading = format!(
        "{} ({}, {})",
        mistake.title(game),
        mistake.player,
        why.certainty.name().to_lowercase()
    );
    let better = &mistake.better;
    let all = (better.len() > mistake.advice.moves.len()).then(|| {
        match better.split_at(better.len().min(MOST_LISTED)) {
            (listed, []) => format!("Not refuted: {}", names(listed)),
            (listed, rest) => format!("Not refuted: {} and {} more", names(listed), rest.len()),
        }
    });
    let body = [
        Some(why.text.clone()),
        Some(mistake.advice.text.clone()),
        mistake.line_in_words(game),
        all,
    ]
    .into_iter()
    .flatten();
    let indented = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    [heading]
        .into_iter()
        .chain(body.map(|text| textwrap::fill(&text, &indented)))
        .collect::<Vec<_>>()
        .join("\n")
}
