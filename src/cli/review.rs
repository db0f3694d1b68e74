//! `inarow review`: where the game was lost, and why.

use std::cell::RefCell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::failure::Failure;
use super::position::{self, PositionArgs};
use super::{progress, show};
use crate::coach::{self, Effort, Mistake, MistakeKind, Review, Standing};
use crate::engine::StopFlag;
use crate::record::{Format, Record};
use crate::rules::{Game, Player};
use crate::storage;
use crate::text::{Localizer, tr};

/// The `--time` that gives the usual node counts.
const USUAL_TIME: Duration = Duration::from_secs(10);
const WIDTH: usize = 100;
/// `--json` has them all.
const MAX_LISTED: usize = 16;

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
    let (l, annotated) = (Localizer::english(), RefCell::new(Vec::new()));
    let answered = position::answer_each(&args.position, |record, game| {
        let (review, times) = timed_review(game, args.time.map(Duration::from_millis));
        if args.sgf.is_some() {
            let mut record = record.clone();
            l.annotate(&review, &mut record, game);
            annotated.borrow_mut().push(record);
        }
        Ok(if args.position.json {
            object(l, &review, game, times)
        } else {
            text(l, &review, game)
        })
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

fn object(l: Localizer, review: &Review, game: &Game, times: Times) -> String {
    let mistake = |mistake: &Mistake| {
        json!({
            "number": mistake.number,
            "move": show::names(&[mistake.point], game)[0],
            "player": mistake.player.to_string().to_lowercase(),
            "kind": match mistake.kind {
                MistakeKind::Losing => "losing",
                MistakeKind::Blunder => "blunder",
                MistakeKind::MissedWin => "missed_win",
                MistakeKind::Overlooked => "overlooked",
                MistakeKind::Inaccuracy => "mistake",
            },
            "proven": mistake.why.certainty.is_proven(),
            "reason": l.finding(&mistake.why, game.variant()),
            "advice": l.advice(&mistake.advice, game.variant()),
            "better": show::names(&mistake.better, game),
            "threat": show::names(&mistake.why.marks, game),
            "line": show::names(&mistake.why.line, game),
        })
    };
    let chance = |standing: &Standing| json!({ "x": standing.chance(Player::X).percent(), "proven": standing.certainty().is_proven() });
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

fn text(l: Localizer, review: &Review, game: &Game) -> String {
    let first = review
        .losing_move()
        .map_or_else(|| no_losing_move(l, review, game), |losing| paragraph(l, losing, game));
    let others = review.mistakes.iter().filter(|mistake| mistake.kind != MistakeKind::Losing);
    [first]
        .into_iter()
        .chain(others.map(|mistake| paragraph(l, mistake, game)))
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn no_losing_move(l: Localizer, review: &Review, game: &Game) -> String {
    match (game.to_move(), review.standings.last().copied().flatten(), game.outcome().winner()) {
        (Some(_), Some(standing), _) => {
            let proven = standing.certainty().is_proven();
            tr!(l, "report-unfinished", standing = standing, proven = proven)
        }
        (Some(player), None, _) => tr!(l, "report-to-move", player = player),
        (None, _, Some(winner)) => tr!(l, "report-won", winner = winner),
        (None, _, None) => tr!(l, "report-drawn"),
    }
}

fn paragraph(l: Localizer, mistake: &Mistake, game: &Game) -> String {
    let (why, better, variant) = (&mistake.why, &mistake.better, game.variant());
    let (title, proven) = (l.mistake_title(mistake, variant), why.certainty.is_proven());
    let heading = tr!(l, "report-heading", title = title, player = mistake.player, proven = proven);
    let all = (better.len() > mistake.advice.moves.len()).then(|| {
        let (listed, rest) = better.split_at(better.len().min(MAX_LISTED));
        tr!(l, "report-not-refuted", moves = show::names(listed, game).join(" "), more = rest.len())
    });
    let body = [
        Some(l.finding(why, variant)),
        Some(l.advice(&mistake.advice, variant)),
        l.mistake_line(mistake, variant),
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
