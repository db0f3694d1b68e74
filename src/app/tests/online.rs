//! Windows that play each other through a real server on loopback.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use tempfile::tempdir;

use super::driver::Driver;
use crate::app::game::Settings;
use crate::app::opponents::Friend;
use crate::app::platform::{ClipboardAnswer, Mailbox};
use crate::engine::Seed;
use crate::online::server::{Config, Limits, Server};
use crate::rules::{Opening, SeatId};
use crate::storage::{Home, Start, read_archive};

fn serve(data: &Path, address: SocketAddr) -> Server {
    let (listen, data) = (vec![address], data.to_owned());
    Server::start(Config { listen, data, web: None, proxies: vec![], limits: Limits::USUAL })
        .unwrap()
}

fn any_port() -> SocketAddr {
    (Ipv4Addr::LOCALHOST, 0).into()
}

impl Driver {
    /// From the menu. With no server, it hosts. Returns the link.
    fn invite(&mut self, server: Option<&Server>) -> String {
        let online = &mut self.app.world_mut().resource_mut::<Settings>().into_inner().online;
        online.name = "Ann".to_owned();
        online.server = server.map(|it| it.url().to_string()).unwrap_or_default();
        self.click(["Invite a friend", "Create link"]);
        self.wait_to_read("Send this link");
        self.wait_until(|it| it.model().online().is_some_and(|it| it.state.you.is_some()));
        self.app.world().resource::<Friend>().link().unwrap().to_string()
    }

    fn at_link(link: &str) -> Self {
        let start = Start::Online(link.to_owned(), Some("Bob".to_owned()));
        Self::launch_in(tempdir().unwrap().into(), start, Seed(1))
    }

    fn paste(&mut self, text: &str) {
        self.app.world().resource::<Mailbox<_>>().post(ClipboardAnswer::Pasted(text.to_owned()));
    }

    fn play_in_turn(&mut self, square: &str) {
        self.wait_to_read("Your move");
        self.click_squares(square);
    }

    fn wait_for_moves(&mut self, moves: &str) {
        self.wait_until(|it| {
            it.moves() == moves && it.model().online().is_some_and(|it| it.next_move().is_none())
        });
        self.frames(2);
    }

    fn answer(&mut self, question: &str, answer: &str) {
        self.wait_to_read(question);
        self.click([answer]);
    }

    /// Quits, and gives the names in each game of the archive.
    fn archived_names(self) -> Vec<[String; 2]> {
        let Self { app, home, .. } = self;
        drop(app);
        let records = read_archive(&Home::at(home.path()));
        records.into_iter().map(|it| [it.black_name, it.white_name]).collect()
    }
}

fn seated(mut ann: Driver, server: Option<&Server>) -> (Driver, Driver, String) {
    let link = ann.invite(server);
    let mut bob = Driver::at_link(&link);
    bob.answer("Ann would like to play", "Play");
    bob.wait_to_read("Online");
    ann.wait_to_read("Your move");
    (ann, bob, link)
}

fn at_tic_tac_toe() -> Driver {
    let mut driver = Driver::at_menu();
    driver.click(["Tic-tac-toe"]);
    driver
}

#[test]
fn a_hosted_game_is_played_watched_archived_and_played_again() {
    let mut ann = at_tic_tac_toe();
    ann.click(["Invite a friend"]);
    assert!(ann.reads("open a port to your local network"));
    ann.press("Esc");
    let (mut ann, mut bob, link) = seated(ann, None);
    let mut watcher = Driver::at_link(&link);
    watcher.wait_to_read("You are watching");
    watcher.click_squares("b2");
    bob.click_squares("b2");
    for (turn, square) in ["a1", "b1", "a2", "b2"].into_iter().enumerate() {
        if turn % 2 == 0 { &mut ann } else { &mut bob }.play_in_turn(square);
    }
    watcher.wait_for_moves("a1 b1 a2 b2");
    for driver in [&mut ann, &mut watcher] {
        driver.press("h a e u Ctrl+r Ctrl+n");
        assert!(!driver.offers("Hint") && driver.model().shown_online().is_some());
        assert_eq!(driver.snapshot().signs, 0);
    }
    ann.paste("a1 b1 a2 b2");
    ann.wait_until(|it| it.model().file().is_some());
    ann.press("a");
    assert!(!ann.offers("Hint") && !ann.model().is_analysing());
    ann.click(["Close"]);
    ann.play_in_turn("a3");
    ann.wait_to_read("You win!");
    watcher.wait_to_read("Ann wins");
    bob.answer("Ann wins", "Why did I lose?");
    bob.wait_to_read("lost to Ann");
    bob.click(["Close", "Rematch"]);
    ann.answer("Bob wants a rematch", "Accept");
    ann.wait_for_moves("");
    assert!(ann.reads("Your move") && ann.shows("1"));
    assert_eq!([ann, bob].map(Driver::archived_names), [[["Ann", "Bob"]]; 2]);
    assert!(watcher.archived_names().is_empty());
}

#[test]
fn offers_need_the_other_players_consent() {
    let data = tempdir().unwrap();
    let server = serve(data.path(), any_port());
    let (mut ann, mut bob, _) = seated(Driver::at_menu(), Some(&server));
    ann.play_in_turn("h8");
    ann.wait_for_moves("h8");
    ann.click(["Take back"]);
    bob.answer("Ann asks to take back", "Accept");
    ann.wait_for_moves("");
    ann.click(["Offer a draw"]);
    ann.wait_to_read("You have offered a draw");
    bob.answer("Ann offers a draw", "Decline");
    ann.wait_to_read("Bob has declined");
    bob.click(["Resign", "Resign"]);
    ann.wait_to_read("Bob resigned");
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_when_it_is_back() {
    let data = tempdir().unwrap();
    let server = serve(data.path(), any_port());
    let (mut ann, mut bob, _) = seated(Driver::at_menu(), Some(&server));
    let address = server.address();
    drop(server);
    ann.wait_to_read("Reconnecting");
    ann.click_squares("h8");
    let _server = serve(data.path(), address);
    ann.wait_for_moves("h8");
    bob.wait_for_moves("h8");
}

#[test]
fn both_windows_come_back_by_themselves_and_the_host_serves_again() {
    let (mut ann, mut bob, _) = seated(Driver::at_menu(), None);
    ann.play_in_turn("h8");
    bob.wait_for_moves("h8");
    let (mut bob, mut ann) = (bob.restart(Start::Menu), ann.restart(Start::Menu));
    bob.play_in_turn("i9");
    bob.wait_for_moves("h8 i9");
    ann.wait_for_moves("h8 i9");
    assert!(ann.reads("Your move"));
}

#[test]
fn the_own_game_waits_and_a_game_that_was_left_can_be_taken_up_again() {
    let data = tempdir().unwrap();
    let server = serve(data.path(), any_port());
    let mut ann = Driver::after_choosing(["A friend"]);
    ann.click_squares("a1 b2");
    ann.click(["Menu"]);
    let (mut ann, mut bob, _) = seated(ann, Some(&server));
    ann.play_in_turn("h8");
    ann.wait_for_moves("h8");
    ann.click(["Menu"]);
    bob.play_in_turn("i9");
    ann.wait_to_read("It is your move against Bob");
    ann.click(["Play"]);
    assert!(ann.reads("goes on without you") && ann.model().online().is_none());
    ann.click(["Undo new game"]);
    bob.wait_to_read("Ann is away");
    let mut ann = ann.restart(Start::Menu);
    assert!(ann.model().online().is_none());
    assert_eq!(ann.moves(), "a1 b2");
    ann.click(["Invite a friend"]);
    let row = ann.snapshot().controls.into_keys().find(|it| it.starts_with("Bob")).unwrap();
    ann.click([&row]);
    ann.wait_for_moves("h8 i9");
    assert!(ann.reads("Your move"));
}

#[test]
fn quick_stones_of_swap2_all_arrive_and_the_clocks_run_beneath_a_dialog() {
    let data = tempdir().unwrap();
    let server = serve(data.path(), any_port());
    let mut ann = Driver::at_menu();
    let choices = &mut ann.app.world_mut().resource_mut::<Settings>().into_inner().choices;
    (choices.opening, choices.clock_base) = (Opening::Swap2, Duration::from_mins(600));
    let link = ann.invite(Some(&server));
    let mut bob = Driver::at_link(&link);
    bob.answer("Swap2", "Play");
    ann.wait_to_read("Your move");
    ["h8", "h9", "j10"].iter().for_each(|it| ann.send_click(ann.middle_of(it)));
    ann.wait_for_moves("h8 h9 j10");
    bob.wait_for_moves("h8 h9 j10");
    bob.click(["More"]);
    let left = |it: &Driver| it.model().series().round().time_left(SeatId::Second);
    let before = left(&bob);
    bob.frames(5);
    assert!(left(&bob) < before);
}

#[test]
fn a_pasted_link_to_no_game_says_so_and_changes_nothing() {
    let data = tempdir().unwrap();
    let server = serve(data.path(), any_port());
    let mut driver = Driver::at_menu();
    driver.paste(&format!("{}/{}", server.url(), "0".repeat(16)));
    driver.answer("There is no such game", "Close");
    assert!(driver.offers("Play") && driver.app.world().resource::<Friend>().link().is_none());
}

#[test]
fn a_game_that_ended_just_before_its_host_quit_is_archived() {
    let (mut ann, mut bob, _) = seated(Driver::at_menu(), None);
    ann.click(["Resign", "Resign"]);
    ann.wait_to_read("Bob wins");
    drop(ann);
    bob.wait_to_read("Reconnecting");
    assert_eq!(bob.archived_names(), [["Ann", "Bob"]]);
}

#[test]
fn a_game_that_the_server_has_removed_is_not_returned_to() {
    let (data, empty) = (tempdir().unwrap(), tempdir().unwrap());
    let server = serve(data.path(), any_port());
    let (mut ann, bob, _) = seated(Driver::at_menu(), Some(&server));
    let (address, Driver { app, home, .. }) = (server.address(), bob);
    drop((app, server));
    let _server = serve(empty.path(), address);
    ann.wait_to_read("There is no such game");
    let mut bob = Driver::launch_in(home, Start::Menu, Seed(1));
    bob.wait_to_read("There is no such game");
    for mut driver in [ann, bob].map(|it| it.restart(Start::Menu)) {
        driver.click(["Invite a friend"]);
        assert!(driver.offers("Create link") && !driver.reads("Games going on"));
    }
}
