//! What the game does only in a page: Back, links, and a Mac's keys.

use bevy::prelude::*;

use super::driver::{Driver, variant};
use crate::app::platform::{ClipboardRequest, Copied, FollowedLink, HistoryEntry, Host, WentBack};
use crate::rules::{Level, Seat};

const SITE: &str = "https://example.org/five/";

impl Driver {
    pub fn in_browser(mut self) -> Self {
        self.app.world_mut().resource_mut::<Host>().site = Some(SITE.to_owned());
        self.frames(2);
        self
    }

    pub fn clipboard_request_of(&mut self, button: &str) -> Option<ClipboardRequest> {
        let position = self.control(button).center();
        self.send_click(position);
        let mut cursor = self.app.world().resource::<Messages<ClipboardRequest>>().get_cursor();
        (0..3).find_map(|_| {
            self.frames(1);
            cursor.read(self.app.world().resource()).next().cloned()
        })
    }

    fn share(&mut self) -> String {
        if !self.offers("Share") {
            self.click(["More"]);
        }
        match self.clipboard_request_of("Share") {
            Some(ClipboardRequest::Copy(Copied::Link, link)) if link.starts_with(SITE) => link,
            other => panic!("{other:?}"),
        }
    }
}

fn follow(link: &str) -> Driver {
    let mut driver = Driver::at_menu().in_browser();
    driver.desktop_answers(FollowedLink(link.to_owned()));
    driver
}

fn in_gomoku(moves: &str) -> Driver {
    Driver::in_game(variant(15, 15, 5), Seat::Human, moves).in_browser()
}

#[test]
fn back_closes_one_thing_at_a_time_and_then_leaves_the_page() {
    let mut driver = in_gomoku("h8");
    driver.press("a Ctrl+, F1");
    for (depth, then_offers) in [(4, "Stones"), (3, "Solve"), (2, "Hint"), (1, "Continue game")] {
        assert_eq!(driver.app.world().resource::<HistoryEntry>().depth, depth);
        driver.desktop_answers(WentBack);
        assert!(driver.offers(then_offers), "{then_offers}");
    }
    assert_eq!(driver.app.world().resource::<HistoryEntry>().depth, 0);
}

#[test]
fn a_link_opens_the_game_where_it_was_shared() {
    let mut driver = in_gomoku("h8 i9 j8");
    driver.press("PgUp");
    let mut friend = follow(&driver.share());
    friend.wait_to_read("Opened game");
    assert_eq!((friend.moves().as_str(), friend.game().all_moves().len()), ("h8 i9", 3));
}

#[test]
fn a_friend_is_not_called_you_in_a_shared_game_against_the_computer() {
    let opponent = Seat::Computer(Level::EASY);
    let mut driver = Driver::in_game(variant(15, 15, 5), opponent, "h8 i9").in_browser();
    let mut friend = follow(&driver.share());
    friend.wait_to_read("inarow easy");
    assert!(friend.reads("Player X") && !friend.reads("You"));
}

#[test]
fn a_link_opens_the_puzzle_that_was_shared() {
    let mut driver = Driver::at_menu().in_browser();
    driver.click(["Puzzles", "Open fours · Simple"]);
    let mut friend = follow(&driver.share());
    friend.wait_to_read("win in 2");
    assert_eq!(friend.model().puzzle(), driver.model().puzzle());
}

#[test]
fn a_damaged_link_gets_a_message() {
    let link = in_gomoku("h8 i9").share();
    for link in [&link[..link.len() - 4], &format!("{SITE}#puzzle=12"), &format!("{SITE}#gam")] {
        follow(link).wait_to_read("That link does not open");
    }
}

#[test]
fn a_page_offers_no_bots_and_no_quit() {
    let mut driver = Driver::at_menu();
    assert!(driver.offers("Quit"));
    let mut driver = driver.in_browser();
    assert!(!driver.offers("Quit"));
    driver.click(["More options"]);
    assert!(!driver.reads("bot") && !driver.reads("Bot"));
}

#[test]
fn a_macs_delete_key_deletes_and_its_command_key_is_control() {
    let mut driver = in_gomoku("h8");
    driver.app.world_mut().resource_mut::<Host>().has_mac_keys = true;
    driver.press("a");
    driver.click_squares("i9");
    driver.press("Backspace");
    assert_eq!(driver.game().all_moves().len(), 1);
    driver.press("Cmd+z");
    assert_eq!(driver.game().all_moves().len(), 2);
}
