//! Opening and saving files, and finding one's way in an opened game.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;

use super::driver::{Driver, variant};
use crate::app::board::Highlight;
use crate::app::platform::{
    ClipboardAnswer, ClipboardRequest, Copied, FileAnswer, FileRequest, Mailbox,
};
use crate::app::ui::Theme;
use crate::rules::{Level, Seat};
use crate::storage::{ColourScheme, Start};

const TWO_GAMES: &str = "(;SZ[20]RU[0]PB[Ann]PW[Bob]RE[W+R];B[at](;W[bt];B[ct])(;W[bs]C[Sharper.];B[cs]))\
    (;SZ[9]RU[1];B[ee];W[ee];B[aa])";

fn in_gomoku() -> Driver {
    Driver::in_game(variant(15, 15, 5), Seat::Human, "h8i9")
}

impl Driver {
    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    pub fn drop_file(&mut self, text: &str) {
        let drop = FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: self.file("dropped", text),
        };
        self.app.world_mut().write_message(drop);
    }

    /// Types the path of `name` in the home folder, in place of what the field holds.
    pub fn enter_path(&mut self, name: &str) {
        self.press("Ctrl+a");
        self.type_text(&self.home.path().join(name).to_string_lossy());
        self.press("Enter");
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap()
    }

    pub fn desktop_answers<T: Send + 'static>(&mut self, answer: T) {
        self.app.world().resource::<Mailbox<T>>().post(answer);
        self.frames(3);
    }

    fn desktop_request<M: Message + Clone>(&mut self, chord: &str) -> M {
        let mut cursor = self.app.world().resource::<Messages<M>>().get_cursor_current();
        self.press(chord);
        cursor.read(self.app.world().resource()).next().unwrap().clone()
    }
}

#[test]
fn a_typed_path_opens_on_its_own_board_and_the_letters_are_no_shortcuts() {
    let mut driver = in_gomoku();
    driver.file("a túrn.sgf", TWO_GAMES);
    driver.click(["File", "Open…"]);
    driver.type_text(&format!("{}/A T", driver.home.path().display()));
    driver.press("Enter");
    driver.wait_to_read("Game 1 of 2");
    assert_eq!(
        (driver.moves().as_str(), driver.game().variant()),
        ("a1 b1 c1", variant(20, 20, 5))
    );
    assert!(["Ann", "Lost", "Bob", "Won"].into_iter().all(|text| driver.shows(text)));
    assert_eq!(driver.app.world().resource::<Theme>().scheme, ColourScheme::Light);
    driver.assert_cells_match_model();
    driver.click(["Close"]);
    assert_eq!(driver.moves(), "h8 i9");
}

#[test]
fn a_failed_open_says_why_and_leaves_the_game_alone() {
    let mut driver = in_gomoku();
    let revision = driver.model().revision();
    driver.drop_file("(;B[hh];W[i");
    driver.wait_to_read("Cannot open dropped: line 1: the game is cut off");
    driver.file("twice.txt", "h8 h8 i9");
    driver.press("Ctrl+o");
    for (name, cause) in
        [("missing", "no such file"), ("", "That is a folder"), ("twice.txt", "move 2, h8")]
    {
        driver.enter_path(name);
        driver.wait_to_read(cause);
    }
    driver.press("Esc");
    assert_eq!(driver.model().revision(), revision);
}

#[test]
fn a_file_opened_while_the_computer_thinks_gets_no_stale_mark() {
    let mut driver = Driver::in_game(variant(15, 15, 5), Seat::Computer(Level::EASY), "");
    driver.stall_computer();
    driver.click_squares("h8");
    driver.drop_file("8,8\n9,9\n9,9");
    driver.wait_to_read("freestyle was assumed. The last move was left out");
    assert!(!driver.is_thinking() && driver.moves() == "h8 i7");
}

#[test]
fn variations_and_games_can_be_reached_and_the_place_outlasts_the_window() {
    let mut driver = in_gomoku();
    driver.drop_file(TWO_GAMES);
    driver.wait_to_read("+1");
    driver.click(["Move 1"]);
    let dots =
        driver.all::<Highlight>().into_iter().filter(|it| matches!(it, Highlight::Branch(..)));
    assert_eq!(dots.count(), 2);
    driver.click(["Forward", "b2"]);
    assert!(driver.moves() == "a1 b2" && driver.shows("Sharper.") && driver.shows("2 of 2"));
    driver.press("v");
    assert_eq!(driver.moves(), "a1 b1");
    driver.press("v");

    let mut driver = driver.restart(Start::Menu);
    driver.click(["Back to the opened game", "Forward"]);
    assert_eq!(driver.moves(), "a1 b2 c2");
    driver.click(["Game 1 of 2", "3 moves: Unfinished"]);
    driver.wait_to_read("Move 2, e5, cannot be played");
    assert_eq!(driver.moves(), "e5");
    driver.assert_cells_match_model();
}

#[test]
fn a_move_in_the_past_is_saved_as_a_variation_and_kept_in_my_games() {
    let mut driver = in_gomoku();
    driver.drop_file(TWO_GAMES);
    driver.wait_to_read("Game 1 of 2");
    driver.click(["Move 1"]);
    driver.click_squares("t20");
    driver.press("Ctrl+s");
    driver.type_text(&format!("{}/copy", driver.home.path().display()));
    driver.press("Enter");
    driver.wait_to_read("Saved copy.sgf.");
    let saved = driver.read_file("copy.sgf").replace('\n', "");
    assert!(saved.contains(";B[at](;W[bt];B[ct])(;W[bs]C[Sharper.];B[cs])(;W[ta]))(;"), "{saved}");
    driver.press("Ctrl+s");
    driver.type_text("line.txt");
    driver.press("Enter");
    driver.wait_to_read("has no room for the other games, variations, comments and names");
    assert_eq!(driver.read_file("line.txt"), "20x20, Freestyle\na1 t20\n");
    driver.click(["Close"]);
    driver.press("Ctrl+g");
    driver.wait_to_read("Ann (X) – Bob (O)");
}

#[test]
fn saving_asks_before_it_replaces_and_says_when_it_cannot() {
    let mut driver = in_gomoku();
    driver.file("old.txt", "precious");
    driver.press("Ctrl+s");
    for (name, cause) in [
        ("nowhere/a.sgf", "There is no folder"),
        ("a.doc", "must end in"),
        ("old.txt", "already a file"),
    ] {
        driver.enter_path(name);
        driver.wait_to_read(cause);
    }
    assert_eq!(driver.read_file("old.txt"), "precious");
    driver.click(["Replace"]);
    driver.wait_to_read("Saved old.txt.");
    assert_eq!(driver.read_file("old.txt"), "h8 i9\n");
}

#[test]
fn the_desktops_dialog_answers_only_the_question_that_it_was_asked() {
    let mut driver = in_gomoku();
    let path = driver.file("game.txt", "a1");
    let FileRequest { ticket: stale, .. } = driver.desktop_request("Ctrl+o");
    driver.press("Esc");
    let FileRequest { ticket, .. } = driver.desktop_request("Ctrl+s");
    driver.desktop_answers((stale, FileAnswer::Chosen(path.clone())));
    driver.desktop_answers((stale, FileAnswer::Cancelled));
    assert!(driver.shows("Save as") && driver.read_file("game.txt") == "a1");
    driver.desktop_answers((ticket, FileAnswer::Chosen(path)));
    driver.wait_to_read("Saved game.txt.");
    assert_eq!(driver.read_file("game.txt"), "h8 i9\n");
}

#[test]
fn copy_gives_the_moves_on_the_board_and_paste_opens_them() {
    let mut driver = in_gomoku();
    driver.click(["Undo"]);
    assert_eq!(
        ClipboardRequest::Copy(Copied::Moves, "h8".to_owned()),
        driver.desktop_request("Ctrl+c")
    );
    assert_eq!(ClipboardRequest::Paste, driver.desktop_request("Ctrl+v"));
    driver.desktop_answers(ClipboardAnswer::Pasted("1. A1 B2".to_owned()));
    driver.wait_to_read("Opened game");
    assert_eq!(driver.moves(), "a1 b2");
}
