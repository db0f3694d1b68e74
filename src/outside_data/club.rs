//! The files and links of club players.

use std::path::Path;

use super::{bytes, read, rule_named};
use crate::record::{Format, MoveName, Reading, Record};
use crate::rules::{Outcome, Player};

fn open(name: &str, bytes: &[u8]) -> Vec<Record> {
    let reading = Reading { path: Path::new(name), ..Reading::default() };
    reading.read(bytes).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
#[ignore = "needs outside data"]
fn every_file_gives_its_moves_rule_players_and_result() {
    let table = read("club/expected.tsv");
    assert_eq!(table.lines().count(), 28);
    for row in table.lines().skip(1) {
        let [name, moves, rule, black, white, result, games] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let records = open(name, &bytes(&format!("club/{name}")));
        let (record, game) = (&records[0], records[0].game().unwrap());
        let found =
            game.played().iter().map(|&it| MoveName::of(it, game.variant().size()).to_string());
        assert!(moves.is_empty() || String::from_iter(found) == moves, "{name}");
        assert!(rule.is_empty() || game.variant().rule() == rule_named(rule), "{name}");
        assert!(
            black.is_empty() || Player::BOTH.map(|it| record.name(it)) == [black, white],
            "{name}"
        );
        let result = match result {
            "x_wins" => Outcome::XWins,
            "o_wins" => Outcome::OWins,
            "draw" => Outcome::Draw,
            _ => Outcome::Ongoing,
        };
        assert_eq!((record.result(), records.len()), (result, games.parse().unwrap()), "{name}");
        assert!(rule.is_empty() || records.iter().all(|it| it.remarks.is_empty()), "{name}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn a_library_is_written_back_with_all_that_it_had() {
    for name in ["board-text", "lib_4_in_corner", "lib_documented", "pos_comment"] {
        let before = open(name, &bytes(&format!("club/{name}.lib"))).remove(0);
        let after = open(name, &Format::Lib.write(&[&before], 0).unwrap().bytes).remove(0);
        let [before, after] = [before, after].map(|it| crate::record::GameTree::new(it).outline());
        assert_eq!(before, after, "{name}");
    }
}
