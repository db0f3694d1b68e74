//! Times the opening of large files, from the program's start to its exit, with its peak memory.
//!
//! Files named as arguments are timed too.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::seq::SliceRandom;

/// A column and a row, from 0 at the top left.
type Point = (u8, u8);

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    for path in env::args().skip(1).filter(|word| !word.starts_with('-')) {
        time(&path, path.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large");
    let run = |name: String, bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        time(&name, &path);
    };
    for games in [15_000, 150_000, 310_000] {
        for (format, write) in [("rif", rif as fn(usize) -> String), ("SGF", sgf), ("bdt", bdt)] {
            run(format!("{games} games, {format}"), write(games).as_bytes());
        }
    }
    for nodes in [100_000, 1_000_000, 2_100_000] {
        run(format!("{nodes} nodes, lib"), &library(nodes));
        run(
            format!("{nodes} nodes, SGF"),
            format!("(;RU[4];B[hh]{})", "(;W[ig]N[a])".repeat(nodes)).as_bytes(),
        );
    }
}

/// Legal games of Renju with 40 moves, all in the central 9x9.
fn games(count: usize) -> impl Iterator<Item = Vec<Point>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count).map(move |_| {
        // Neither side can have three of any four squares in a line.
        let [black, white] = [0, 1].map(|side| {
            let points = (3..12).flat_map(|col| (3..12).map(move |row| (col, row)));
            let mut points =
                points.filter(|(col, row)| (col + 2 * row) / 2 % 2 == side).sample(&mut rng, 20);
            points.shuffle(&mut rng);
            points
        });
        black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect()
    })
}

fn letter(count: u8) -> char {
    char::from(b'a' + count)
}

fn rif(count: usize) -> String {
    let mut text = r#"<database><rules><rule id="1" name="RIF"/></rules><players>"#.to_owned();
    (0..count / 20).for_each(|id| {
        _ = writeln!(text, r#"<player id="{id}" name="Player" surname="No. {id}"/>"#)
    });
    text += r#"</players><tournaments><tournament id="1" name="World Cup" year="2001"/></tournaments><games>"#;
    for (id, game) in games(count).enumerate() {
        let moves =
            Vec::from_iter(game.iter().map(|&(col, row)| format!("{}{}", letter(col), 15 - row)))
                .join(" ");
        let (black, white, result) = (id / 20, id % (count / 20), ["1", "0.5", "0"][id % 3]);
        let players = format!(r#"black="{black}" white="{white}" bresult="{result}""#);
        let _ = writeln!(
            text,
            r#"<game id="{id}" tournament="1" round="1" rule="1" {players} alt="a1" swap="R"><move>{moves}</move></game>"#
        );
    }
    text + "</games></database>"
}

fn sgf(count: usize) -> String {
    let node =
        |(&(col, row), side): (&Point, &char)| format!(";{side}[{}{}]", letter(col), letter(row));
    let game = |game: Vec<Point>| {
        let nodes = String::from_iter(game.iter().zip(['B', 'W'].iter().cycle()).map(node));
        format!("(;FF[4]SZ[15]RU[Renju]PB[Ann]PW[Bob]EV[World Cup]DT[2001]RE[B+R]{nodes})\n")
    };
    games(count).map(game).collect()
}

fn bdt(count: usize) -> String {
    let moves = |game: Vec<Point>| {
        String::from_iter(game.iter().map(|(col, row)| format!("{:X}{:X}", col + 1, 15 - row)))
    };
    games(count).map(|game| format!("World Cup=[Ann,Bob,+,{},,,]\n", moves(game))).collect()
}

/// Lines of 40 moves from the root, with a label and a comment on every tenth node.
fn library(nodes: usize) -> Vec<u8> {
    let mut bytes = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &[0, 0]].concat();
    for (index, (col, row)) in games(nodes / 40).flat_map(|game| game.into_iter().enumerate()) {
        let flags = if index == 0 {
            0x80
        } else if index == 39 {
            0x40
        } else {
            0
        };
        match index % 10 {
            5 => bytes.extend(
                [&[16 * row + col + 1, flags | 0x09], &b"\0\x01A good move\0A\0"[..]].concat(),
            ),
            _ => bytes.extend([16 * row + col + 1, flags]),
        }
    }
    bytes
}

fn time(name: &str, path: &Path) {
    let run = |_| {
        let (started, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_inarow")));
        command.arg("convert").arg(path).args(["-", "--number", "1", "--format", "board"]);
        let (mut child, mut peak) =
            (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(), 0);
        while child.try_wait().unwrap().is_none() {
            peak = peak_kilobytes(child.id()).unwrap_or(peak);
            thread::sleep(Duration::from_millis(1));
        }
        (
            started.elapsed(),
            peak / 1_000,
            if child.wait().unwrap().success() { "opened" } else { "refused" },
        )
    };
    let mut runs: Vec<_> = (0..3).map(run).collect();
    runs.sort_unstable();
    let ((median, peak, verb), kilobytes) = (runs[1], fs::metadata(path).unwrap().len() / 1_000);
    println!("{name}, {kilobytes} KB: {verb} in {median:.1?} and {peak} MB");
}

/// `None` outside Linux.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
