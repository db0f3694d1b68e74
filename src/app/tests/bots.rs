//! Outside engines in the seats.

use std::fs;

use super::driver::Driver;
use crate::app::platform::{ClipboardRequest, Copied};
use crate::rules::{Level, Seat, SeatId};
use crate::storage::Start;

const STARTER: &str = include_str!("../../../docs/bot.py");

impl Driver {
    /// Types into the command dialog, which must be open, the command of a changed starter bot.
    /// The bot adds its process number to the file `pids`.
    pub fn give_bot(&mut self, old: &str, new: &str) {
        assert!(STARTER.contains(old), "{old}");
        let pids = self.home.path().join("pids");
        let script = format!(
            "import os; print(os.getpid(), file=open({pids:?}, 'a'))\n{}",
            STARTER.replace(old, new)
        );
        let path = self.file("my bót.py", &script);
        self.press("Ctrl+a");
        self.type_text(&format!("python3 '{}'", path.display()));
        self.press("Enter");
    }

    fn against_bot<const N: usize>(old: &str, new: &str, options: [&str; N]) -> Self {
        let mut driver = Self::at_menu();
        driver.click(["More options", "Against you"]);
        driver.give_bot(old, new);
        driver.click(options);
        driver.click(["Play"]);
        driver
    }

    fn play_and_wait(&mut self, name: &str) {
        self.click_squares(name);
        self.wait_for_computer();
    }

    fn log(&mut self) -> String {
        self.click(["Bot log"]);
        let text = self.snapshot().texts.join("\n");
        self.click(["Close the log"]);
        text
    }
}

#[test]
fn the_log_keeps_indentation_is_copied_whole_and_lets_the_game_go_on() {
    let long = "x".repeat(120);
    let talk = format!("print('  . X\\n{long}', flush=True); x, y = max(");
    let mut driver = Driver::against_bot("x, y = max(", &talk, []);
    driver.click(["Bot log"]);
    driver.play_and_wait("a15");
    assert!(driver.game().played().len() == 2 && driver.shows("<   . X"));
    let request = driver.clipboard_request_of("Copy");
    let Some(ClipboardRequest::Copy(Copied::Log, text)) = request else { panic!("{request:?}") };
    assert!(text.contains(&format!("\n<   . X\n< {long}\n")), "{text}");
}

#[cfg(target_os = "linux")]
fn running_bots(home: &std::path::Path) -> usize {
    let pids = fs::read_to_string(home.join("pids")).unwrap();
    pids.lines().filter(|pid| fs::exists(format!("/proc/{pid}")).unwrap()).count()
}

#[test]
fn a_bot_plays_a_person_and_after_an_undo_is_given_the_board_in_order() {
    let mut driver = Driver::against_bot("", "", []);
    driver.play_and_wait("a15");
    driver.play_and_wait("b15");
    assert!(driver.shows("my bót.py") && driver.game().played().len() == 4);
    assert!(driver.log().contains("> TURN 1,0\n< "));
    driver.click(["Undo"]);
    driver.play_and_wait("o1");
    let (log, reply) = (driver.log(), driver.game().points()[1]);
    assert!(
        log.contains(&format!(
            "> BOARD\n> 0,0,2\n> {},{},1\n> 14,14,2\n> DONE",
            reply.col, reply.row
        )),
        "{log}"
    );

    let mut driver = driver.restart(Start::Menu);
    driver.click(["Continue game"]);
    driver.play_and_wait("o15");
    assert_eq!(driver.game().played().len(), 6);
}

#[test]
fn a_bot_plays_a_level_and_another_bot_to_the_end_and_is_then_sent_away() {
    let mut driver = Driver::against_bot("", "", ["Against the computer"]);
    assert_eq!(driver.setup().seats[SeatId::First], Seat::Computer(Level::MEDIUM));
    driver.wait_until(|driver| driver.model().series().is_finished());
    driver.click(["Menu", "Tic-tac-toe", "More options", "Against another bot"]);
    driver.give_bot("", "");
    driver.click(["Play"]);
    driver.wait_until(|driver| driver.model().series().is_finished());
    assert!(driver.log().contains("my bót.py X > TURN"));
    #[cfg(target_os = "linux")]
    driver.wait_until(|driver| running_bots(driver.home.path()) == 0);
}

#[test]
fn a_bot_that_misbehaves_is_stopped_and_explained_and_a_mended_one_plays_on() {
    let answer = "print(f\"{x},{y}\", flush=True)";
    for (misdeed, explanation) in [
        ("1 / 0", "crashed in my bót.py, line 40; its last error was \"ZeroDivisionError"),
        ("while True: print('MESSAGE hmm')", "flooded its output"),
        ("print('7,7', flush=True)", "played 7,7, but that square is already taken"),
        ("print('1,1\\n2,2', flush=True)", "gave a second move, 2,2"),
        ("import time; time.sleep(600)", "gave no answer"),
    ] {
        let mut driver = Driver::against_bot(answer, misdeed, []);
        driver.play_and_wait("h8");
        driver.click_squares("h9");
        driver.wait_to_read(&format!("my bót.py {explanation}"));
        #[cfg(target_os = "linux")]
        assert_eq!(running_bots(driver.home.path()), 0);
        driver.log();
        let kept = driver.game().played().len();
        assert!(driver.shows("The bot was stopped") && driver.moves().starts_with("h8"));
        driver.file("my bót.py", STARTER);
        driver.click(["Try again"]);
        driver.wait_until(|driver| driver.game().played().len() == kept + 1);
    }
}

#[test]
fn a_wrong_command_stops_the_clock_and_can_be_mended_in_mid_game() {
    let mut driver = Driver::after_choosing(["More options", "Clock +", "Against you", "Cancel"]);
    assert!(driver.shows("The bot’s command"), "Play asks for it again");
    driver.type_text("nosuchbot");
    driver.click(["Use it", "Play"]);
    driver.click_squares("h8");
    driver.wait_to_read("nosuchbot could not be started: there is no program called nosuchbot.");
    let clock = |driver: &Driver| driver.model().series().round().time_left(SeatId::Second);
    let before = clock(&driver);
    driver.click(["Edit command"]);
    driver.type_text("'t");
    driver.press("Enter");
    assert!(driver.shows("A quote is left open.") && clock(&driver) == before);
    driver.give_bot("", "");
    driver.wait_until(|driver| driver.game().played().len() == 2);
    assert!(driver.log().contains("timeout_match 60000") && driver.shows("my bót.py"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_hangs_does_not_outlive_the_window() {
    let mut driver =
        Driver::against_bot("print(\"OK\", flush=True)", "import time; time.sleep(600)", []);
    driver.click_squares("h8");
    driver.wait_until(|driver| {
        fs::read(driver.home.path().join("pids")).is_ok_and(|it| !it.is_empty())
    });
    let home = driver.home.clone();
    drop(driver);
    assert_eq!(running_bots(home.path()), 0);
}

#[test]
fn no_file_starts_a_bot_not_even_the_players_own() {
    let mut driver = Driver::against_bot("", "", []);
    for tags in ["", "CLOCK[5+0]", "OPENING[swap2]"] {
        driver.drop_file(&format!("(;SEATS[bot][bot]PB[my bót.py]PW[my bót.py]{tags};B[aa])"));
        driver.wait_until(|driver| driver.moves() == "a15");
        if !tags.is_empty() {
            driver.frames(2);
            driver.click(["Resume"]);
        }
        driver.play_and_wait("h8");
        driver.frames(5);
        assert_eq!(driver.moves(), "a15 h8", "{tags}");
    }
    assert!(!driver.home.path().join("pids").exists());
}

#[test]
fn a_bot_is_asked_for_swap2_and_one_that_does_not_know_it_is_helped() {
    let knows = r#"    elif command == "SWAP2BOARD":
        asked = list(iter(lambda: input().strip(), "DONE"))
        print("1,1 2,2" if asked else "1,1 2,2 3,3", flush=True)
    elif command == "END":"#;
    let mut driver = Driver::against_bot("    elif command == \"END\":", knows, ["Swap2"]);
    driver.click_squares("h8 a1 i9");
    driver.wait_to_read("Pick a side");
    assert_eq!(driver.moves(), "h8 a1 i9 b14 c13");
    driver.click(["Menu", "More options", "Always the bot", "Play"]);
    driver.wait_to_read("Pick a side");
    assert_eq!(driver.moves(), "b14 c13 d12");

    let mut driver = Driver::against_bot("", "", ["Swap2"]);
    driver.click_squares("h8 a1 i9");
    driver.wait_to_read("You play O.");
    assert!(driver.reads("so inarow took it") && driver.log().contains("inarow takes this step"));

    // What it meant to offer has no place in another game.
    let mut driver =
        Driver::against_bot("    elif command == \"END\":", knows, ["Swap2", "Always the bot"]);
    driver.press("Esc");
    driver.frames(100);
    driver.click(["More options", "Free", "Always you", "Play"]);
    driver.play_and_wait("h8");
    assert!(driver.game().points()[1].distance(driver.point("h8")) == 1);
}

#[test]
fn another_bot_from_the_menu_does_not_take_over_the_game() {
    let mut driver = Driver::against_bot("", "", []);
    driver.play_and_wait("h8");
    driver.click(["Menu", "More options", "Command of O"]);
    driver.press("Ctrl+a");
    driver.type_text("other");
    driver.click(["Use it", "Done", "Continue game"]);
    driver.click_squares("a1");
    driver.wait_to_read(
        "my bót.py could not be started: its command has been changed to that of other",
    );
}
