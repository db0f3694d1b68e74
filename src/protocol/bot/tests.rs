//! A bot's analysis and refusals, against our own engine and against shell scripts.

use std::{env, io};

use super::*;
use crate::protocol::{self, AnalysisLine, Evaluation};
use crate::rules::BoardSize;

/// Longer than any test, so one that passes has ended its search some other way.
const FOR_EVER: Duration = Duration::MAX;
const AS_AN_ENGINE: &str = "as-an-engine";

/// Not a test: a unit test cannot name `pbrain-inarow`, so it starts this in its place.
#[test]
fn engine_process() {
    if env::args().any(|argument| argument == AS_AN_ENGINE) {
        // Ends the test harness's unfinished line.
        io::Write::write_all(&mut io::stdout(), b"\n").unwrap();
        protocol::serve(io::stdin(), io::stdout()).unwrap();
    }
}

/// On 19 columns and 9 rows, so that swapped or mirrored coordinates show.
fn game(moves: &[(u8, u8)]) -> Game {
    let mut game = Game::new(Variant::nearest(BoardSize::nearest(9, 19), 5), Player::X);
    for &(col, row) in moves {
        game.play(Point { row, col }).unwrap();
    }
    game
}

fn start(words: &[&str], nodes: Option<u64>) -> Bot<'static> {
    let command = CommandLine::parse(&shlex::try_join(words.iter().copied()).unwrap()).unwrap();
    let limits = MoveLimits {
        time: Duration::from_secs(600),
        tolerance: Duration::from_secs(600),
        nodes,
        threads: NonZeroUsize::MIN,
        clock: None,
    };
    Bot::start(&command, game(&[]).variant(), limits, StopFlag::default(), Box::new(|_| {}))
        .unwrap()
}

fn our_engine(nodes: Option<u64>) -> Bot<'static> {
    let program = env::current_exe().unwrap();
    let test = "protocol::bot::tests::engine_process";
    start(&[program.to_str().unwrap(), "--exact", test, AS_AN_ENGINE], nodes)
}

/// An engine that answers the commands in `cases`, which are those of a shell's `case`.
fn mock(cases: &str) -> Bot<'static> {
    let script = format!(
        "while read -r line; do case $line in
            {cases};; RECTSTART*) echo OK;; INFO*|BOARD*|[0-9]*) ;; END*) exit;; *) echo UNKNOWN;;
        esac; done"
    );
    start(&["sh", "-c", &script], None)
}

/// The move and the lines. The search is stopped at the first line for which `is_enough`.
fn analyse(
    bot: &mut Bot,
    game: &Game,
    lines: usize,
    is_enough: impl Fn(&AnalysisLine) -> bool,
) -> (Result<Point, BotFault>, Vec<AnalysisLine>) {
    let (stop, mut reported) = (StopFlag::default(), Vec::new());
    let answer = bot.analyse(game, FOR_EVER, NonZeroUsize::new(lines).unwrap(), &stop, |line| {
        if is_enough(&line) {
            stop.raise();
        }
        reported.push(line);
    });
    (answer, reported)
}

#[test]
fn our_engine_analyses_until_it_is_stopped_and_can_then_be_asked_again() {
    let mut bot = our_engine(None);
    for game in [game(&[(15, 2), (14, 3)]), game(&[(3, 6)])] {
        let (answer, lines) = analyse(&mut bot, &game, 3, |line| line.depth >= Some(3));
        let last = &lines[lines.len() - 3..];
        assert_eq!(Vec::from_iter(last.iter().map(|line| line.rank)), [0, 1, 2]);
        assert_eq!(last[0].moves[0], answer.unwrap());
        assert!(last.iter().all(|line| line.depth >= Some(3) && line.score.is_some()));
    }
}

#[test]
fn our_engine_scores_a_move_that_is_obvious() {
    let mut bot = our_engine(Some(2_000));
    let four = [(18, 1), (0, 0), (17, 1), (0, 2), (16, 1), (0, 4), (15, 1), (0, 8)];
    let (answer, lines) = analyse(&mut bot, &game(&four), 1, |_| false);
    let (win, score) = (Point { row: 1, col: 14 }, Some(Evaluation::Win(Some(1))));
    assert_eq!(answer.unwrap(), win);
    assert_eq!(lines, [AnalysisLine { rank: 0, depth: Some(1), score, moves: vec![win] }]);
    for game in [game(&four[..7]), game(&[])] {
        let (answer, lines) = analyse(&mut bot, &game, 1, |_| false);
        assert_eq!(lines.last().unwrap().moves[0], answer.unwrap());
    }
}

#[test]
fn an_engine_with_no_analysis_and_no_restart_gives_its_moves() {
    let mut bot = mock("BEGIN*) echo 1,1;; DONE*) echo 12,2;; YX*) echo ERROR what");
    for (moves, row, col) in [(&[][..], 1, 1), (&[(3, 3)], 2, 12), (&[], 2, 12)] {
        let (answer, lines) = analyse(&mut bot, &game(moves), 2, |_| false);
        assert_eq!((answer.unwrap(), lines), (Point { row, col }, Vec::new()));
    }
}

#[test]
fn a_plain_engine_is_stopped_as_piskvork_stops_it() {
    let mut bot = mock("BEGIN*) echo MESSAGE depth 2 ev 5 pv m3;; *'timeout_turn 0'*) echo 12,2");
    let (answer, lines) = analyse(&mut bot, &game(&[]), 1, |_| true);
    assert_eq!([answer.unwrap(), lines[0].moves[0]], [Point { row: 2, col: 12 }; 2]);
}

#[test]
fn an_engine_is_told_to_stop_when_its_time_is_up() {
    let mut bot =
        mock("YXSHOWINFO*) echo MESSAGE INFO MAX_HASH_SIZE 9;; YXSTOP*) echo 1,1;; YX*|DONE*) ");
    let answer =
        bot.analyse(&game(&[]), Duration::ZERO, NonZeroUsize::MIN, &StopFlag::default(), drop);
    assert_eq!(answer.unwrap(), Point { row: 1, col: 1 });
}

#[test]
fn an_engine_that_does_not_stop_is_given_up() {
    let mut bot = mock("BEGIN*) echo MESSAGE depth 2 ev 5 pv m3");
    (bot.extensions, bot.limits.tolerance) = (Some(Extensions::None), Duration::ZERO);
    assert!(matches!(analyse(&mut bot, &game(&[]), 1, |_| true).0, Err(BotFault::Stopped)));
}

#[test]
fn a_long_analysis_is_no_flood() {
    let mut bot = mock("BEGIN*) yes MESSAGE depth 2 ev 5 | head -n 60000; echo 1,1");
    let (answer, lines) = analyse(&mut bot, &game(&[]), 1, |_| false);
    assert!(answer.is_ok() && lines.len() == 60_000);
}

#[test]
fn an_illegal_move_ends_an_analysis_with_a_fault() {
    let (answer, _) = analyse(&mut mock("DONE*) echo 3,3"), &game(&[(3, 3)]), 1, |_| false);
    assert!(matches!(answer, Err(BotFault::Illegal { .. })));
}

#[test]
fn a_refusal_of_the_rule_is_a_fault_whatever_is_asked_next() {
    let refusing = || mock("'INFO rule'*) echo 'ERROR: no';; BEGIN*) echo 1,1");
    let is_refusal = |fault| matches!(fault, BotFault::Refused { .. });
    assert!(is_refusal(refusing().choose_move(&game(&[])).unwrap_err()));
    assert!(is_refusal(refusing().confirm_rule().unwrap_err()));
    assert!(is_refusal(analyse(&mut refusing(), &game(&[]), 1, |_| false).0.unwrap_err()));
    let mut bot = refusing();
    assert!(is_refusal(
        iter::repeat_with(|| bot.connection.drain_output()).find_map(Result::err).unwrap()
    ));
}
