//! `serve`, `invite` and `join`, as separate processes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::tempdir;

use super::{assert_fails, object};

const STARTER_BOT: &str = concat!("python3 ", env!("CARGO_MANIFEST_DIR"), "/docs/bot.py");

/// Dropping it is `kill -9`.
struct Server {
    process: Child,
    url: String,
}

impl Server {
    fn start(data: &Path, address: &str) -> Self {
        Self::logging(data, address, "error")
    }

    fn logging(data: &Path, address: &str, log_level: &str) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_inarow"))
            .args(["serve", "--listen", address, "--data"])
            .arg(data)
            .env("RUST_LOG", log_level)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url: line.strip_prefix("Serving at ").unwrap().to_owned() }
    }

    fn invite(&self, options: &[&str]) -> String {
        object(&[&["invite", &self.url], options].concat())["link"].as_str().unwrap().to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _already_ended = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn sgf(link: &str) -> String {
    let (host, code) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let (mut stream, mut text) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET /{code}.sgf HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut text).unwrap();
    text.split_once("\r\n\r\n").unwrap().1.to_owned()
}

fn join(link: &str, player: &str) -> Value {
    let mut command = super::inarow(&["join", link, player, "--time", "50", "--json"]);
    let output = command.timeout(Duration::from_mins(2)).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Both players must tell of the same finished game, which is also the server's.
fn play(link: &str, players: [&str; 2], meanwhile: impl FnOnce()) -> Value {
    let [first, second] = thread::scope(|scope| {
        let players = players.map(|player| scope.spawn(move || join(link, player)));
        meanwhile();
        players.map(|player| player.join().unwrap())
    });
    let served = object(&["show", &sgf(link)]);
    for key in ["moves", "result", "players"] {
        assert_eq!([&first[key], &second[key]], [&served[key]; 2], "{key}");
    }
    assert_ne!(first["side"], second["side"]);
    assert_ne!(served["result"], "ongoing");
    served
}

#[test]
fn two_experts_draw_at_tic_tac_toe_and_a_third_finds_no_seat() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "0");
    assert!(server.url.starts_with("http://127.0.0.1:"));
    let link = server.invite(&["--game", "tictactoe"]);
    assert_eq!(play(&link, ["expert", "expert"], || {})["result"], "draw");
    assert_fails(&["join", &link, "easy"], 1, "both seats are taken");
}

#[test]
fn a_bot_plays_a_level_through_an_opening_on_the_clock() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "127.0.0.1:0");
    let link = server.invite(&["--opening", "swap2", "--clock", "10+5", "--rule", "standard"]);
    assert_fails(&["join", &link, "hrad"], 1, "Give a level");
    assert_eq!(play(&link, [STARTER_BOT, "medium"], || {})["rule"], "standard");
}

#[test]
fn a_bot_that_crashes_resigns_and_both_are_told() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "0");
    let link = server.invite(&[]);
    let crashes = r#"python3 -c "input(); print('OK', flush=True); any(it[0] in 'BT' for it in iter(input, ''))""#;
    let winner = thread::scope(|scope| {
        let winner = scope.spawn(|| join(&link, "easy"));
        let loser = super::inarow(&["join", &link, crashes, "--name", "Ann"]).output().unwrap();
        let [text, errors] = [loser.stdout, loser.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(
            text.contains("wins against Ann") && errors.contains("Ann crashed"),
            "{text}{errors}"
        );
        assert_eq!(loser.status.code(), Some(1));
        winner.join().unwrap()
    });
    assert_eq!(winner["ending"], "resignation");
}

#[test]
fn a_game_goes_on_after_the_server_is_killed() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path(), "0");
    // Nobody will make 12 in a row, so the game is long.
    let link = server.invite(&["--size", "5x12", "--win", "12"]);
    let moves = |link| sgf(link).matches(';').count();
    play(&link, ["easy", "easy"], || {
        let began = Instant::now();
        while moves(&link) < 6 {
            assert!(began.elapsed() < Duration::from_mins(1), "the game never began");
        }
        let before = moves(&link);
        server.process.kill().and_then(|()| server.process.wait()).unwrap();
        server = Server::start(data.path(), &server.url["http://".len()..]);
        assert!(moves(&link) >= before);
    });
}

#[cfg(unix)]
#[test]
fn the_server_stops_cleanly_and_its_log_opens_no_game() {
    let data = tempdir().unwrap();
    let mut server = Server::logging(data.path(), "0", "trace");
    let log = server.process.stderr.take().unwrap();
    let log = thread::spawn(|| io::read_to_string(log).unwrap());
    let link = server.invite(&["--size", "3"]);
    play(&link, ["1", "2"], || {});
    assert!(Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    let log = log.join().unwrap();
    assert!(server.process.wait().unwrap().success());
    assert!(log.contains("created") && log.trim_end().ends_with("stopped"), "{log}");
    assert!(!log.contains(link.rsplit('/').next().unwrap()) && !log.contains("secret"), "{log}");
}

#[test]
fn mistakes_get_a_message_that_names_them() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "0");
    let (url, folder) = (server.url.clone(), data.path().to_str().unwrap());
    let address = &url["http://".len()..];
    assert_fails(&["serve", "--listen", address, "--data", folder], 1, "cannot listen on");
    assert_fails(&["serve", "--listen", "0", "--data", folder], 1, "another server is using it");
    assert_fails(&["serve", "--web", folder], 2, "has no index.html");
    assert_fails(&["invite", address], 2, "starts with http://");
    assert_fails(&["invite", &url, "--size", "3", "--opening", "swap2"], 2, "swap2");
    assert_fails(&["join", &url, "easy"], 2, "ends in 16 letters and digits");
    assert_fails(&["join", &format!("{url}/{}", "0".repeat(16)), "easy"], 1, "no such game");
    drop(server);
    assert_fails(&["invite", &url], 1, "no inarow server answers");
}
