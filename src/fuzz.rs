//! What must hold for any input to each reader. The fuzzer and a seeded test both use it.

use crate::arena::Openings;
use crate::protocol;
use crate::record::{self, Format, GameTree, ReadError, Record, VariantSpec};
use crate::rules::{Move, Preset};
use crate::storage::fuzz as storage;

/// One reader.
#[derive(Debug, Clone, Copy)]
pub struct Target {
    name: &'static str,
    /// Put before each input, since the notation is told from the content.
    prefix: &'static str,
    run: fn(&[u8]),
}

const TARGETS: &[Target] = &[
    Target { name: "sgf", prefix: "(;", run: check_games },
    Target { name: "psq", prefix: "Piskvorky ", run: check_games },
    Target { name: "pairs", prefix: "", run: check_pairs },
    Target { name: "moves", prefix: "", run: check_moves },
    Target { name: "board", prefix: "X-", run: check_games },
    Target { name: "playok", prefix: "[", run: check_games },
    Target { name: "lib", prefix: "", run: check_library },
    Target { name: "pos", prefix: "", run: check_pos },
    Target { name: "bdt", prefix: "e=[", run: check_games },
    Target { name: "sav", prefix: "15\n", run: check_games },
    Target { name: "rif", prefix: "<database>", run: check_games },
    Target { name: "renjuoffline", prefix: "<games><game>", run: check_games },
    Target { name: "links", prefix: "https://", run: check_games },
    Target { name: "puzzles", prefix: "version = ", run: storage::check_puzzles },
    Target { name: "settings", prefix: "version = ", run: storage::check_settings },
    Target { name: "autosave", prefix: "(;INAROW[1]", run: storage::check_autosave },
    Target { name: "protocol", prefix: "", run: check_protocol },
    Target { name: "visits", prefix: "version = ", run: storage::check_visits },
    #[cfg(feature = "online")]
    Target { name: "online", prefix: "", run: crate::online::fuzz::check },
];

impl Target {
    /// `None` if there is no such target.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        TARGETS.iter().copied().find(|target| target.name == name)
    }

    /// Panics on a fault.
    pub fn check(self, input: &[u8]) {
        (self.run)(&[self.prefix.as_bytes(), input].concat());
    }
}

fn check_pairs(input: &[u8]) {
    check_games(&[b"8,8\n", input].concat());
    check_games(&[b"Ann\nBob\n9,9,0\n", input].concat());
}

fn check_library(input: &[u8]) {
    check_games(&[b"\xffRenLib", input].concat());
}

fn check_pos(input: &[u8]) {
    check_games(&[&[input.len() as u8], input].concat());
}

fn check_moves(input: &[u8]) {
    check_games(input);
    let _ = record::Reading::default().read_with_fallback(input, Preset::SquaredPaper.variant());
    let _ = Openings::read(input, Preset::Gomoku.variant());
}

/// An error is safe to print. What opens can be walked, and survives every format.
fn check_games(input: &[u8]) {
    let records = match record::read(input, VariantSpec::default()) {
        Ok(records) => records,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    };
    let all: Vec<&Record> = records.iter().collect();
    for format in Format::ALL {
        let Ok(written) = format.write(&all, 0) else { continue };
        let text = String::from_utf8_lossy(&written.bytes);
        let again = record::read(&written.bytes, VariantSpec::default());
        // A library names no rule and has no end to a game, so its main line may be another.
        if format == Format::Lib {
            assert!(matches!(again, Ok(_) | Err(ReadError::Replay(_))), "{again:?}");
            continue;
        }
        let again = again.unwrap_or_else(|error| panic!("{error}, in {text:?}"));
        let [before, after] = [&records[0], &again[0]].map(Record::game);
        match (format, before, after) {
            (Format::BoardString, Ok(before), Ok(after))
                if before.played().ends_with(&[Move::Pass; 2]) =>
            {
                assert_eq!(before.board(), after.board());
            }
            (Format::BoardString, Ok(before), Ok(after)) => {
                let position = |game: &crate::rules::Game| {
                    (game.variant(), game.board().clone(), game.to_move())
                };
                assert_eq!(position(&before), position(&after), "{text:?}");
            }
            (Format::MoveText, Ok(before), Ok(after)) if before.to_move().is_none() => {
                assert_eq!((before.played(), before.board()), (after.played(), after.board()));
            }
            (_, before, after) => assert_eq!(before, after, "{text:?}"),
        }
        if format == Format::Sgf {
            assert_eq!(record::sgf::write(&again), text);
        }
    }
    records.into_iter().last().map(GameTree::new).into_iter().for_each(walk);
}

fn walk(mut tree: GameTree) {
    for played in 0..8 {
        tree.take_branch(played, tree.branches(played).len().saturating_sub(1));
        assert!(tree.comments().all(|comment| !comment.is_empty()));
    }
    assert!(tree.outline().iter().all(|row| !row.moves.is_empty() || row.is_first));
    let open = tree.game().board().open_points().last();
    let _ = open.map(|point| tree.explore(point));
    let (bookmark, game) = (tree.bookmark(), tree.game().clone());
    tree.return_to(&bookmark);
    assert_eq!(tree.game().board(), game.board());
}

/// The input ends at once, which stops any search that it asks for.
fn check_protocol(input: &[u8]) {
    let mut output = Vec::new();
    protocol::serve(std::io::Cursor::new(input.to_vec()), &mut output)
        .expect("a list takes any write");
    let output = String::from_utf8(output).expect("replies are text");
    assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Each file under `tests/fuzz/seeds` is named for its target.
    #[test]
    fn damaged_copies_of_the_seeds_break_no_reader() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
        for target in TARGETS {
            let path = format!("{}/tests/fuzz/seeds/{}", env!("CARGO_MANIFEST_DIR"), target.name);
            let seed = std::fs::read(path).unwrap();
            for round in 0..if target.name == "protocol" { 100 } else { 3_000 } {
                let mut input = seed.clone();
                for _ in 0..round % 4 {
                    let [at, from] = [(); 2].map(|()| rng.random_range(0..input.len()));
                    match rng.random_range(0..4) {
                        0 => input[at] = rng.random(),
                        1 => input[at] = input[from],
                        2 => input.insert(at, input[from]),
                        _ => _ = input.remove(at),
                    }
                }
                target.check(&input);
            }
        }
    }
}
