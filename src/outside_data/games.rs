//! Game files from other programs.

use super::{bytes, read, square_board};
use crate::engine::Limits;
use crate::engine::solver::{self, Verdict};
use crate::record::{self, GameTree, PointName, Record, Remark, VariantSpec, sgf};
use crate::rules::{Game, Outcome, Rule};

fn open(name: &str) -> Vec<Record> {
    record::read(&bytes(name), VariantSpec::default())
        .unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn moves(game: &Game) -> String {
    game.points()
        .iter()
        .map(|&point| PointName::of(point, game.variant().size()).to_string())
        .collect()
}

#[test]
#[ignore = "needs outside data"]
fn every_tournament_game_opens_as_its_index_says() {
    let index = read("psq/index.tsv");
    assert_eq!(index.lines().count(), 1 + 1_315);
    for row in index.lines().skip(1) {
        let [file, rule, side, length, ending, winner, result, ..] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let record = open(&format!("psq/{file}")).remove(0);
        let (game, is_stripped) = (record.game().unwrap(), file.contains("stripped"));
        let dropped = usize::from(ending == "illegal-last-move");
        assert_eq!(game.variant(), square_board(side, rule), "{file}");
        assert_eq!((game.played().len() + dropped).to_string(), length, "{file}");
        match record.remarks[..] {
            [] => assert!(!is_stripped && dropped == 0, "{file}"),
            [Remark::RuleAssumed(_)] => assert!(is_stripped, "{file}"),
            [Remark::LastMoveDropped(_)] => assert_eq!(dropped, 1, "{file}"),
            _ => panic!("{file}: {:?}", record.remarks),
        }
        let on_board = match winner {
            "B" => Outcome::XWins,
            "W" => Outcome::OWins,
            _ if game.board().is_full() => Outcome::Draw,
            _ => Outcome::Ongoing,
        };
        assert_eq!(game.outcome(), on_board, "{file}");
        // The index takes the result from the file's name; a stripped file does not state it.
        let stated =
            [Outcome::Draw, Outcome::XWins, Outcome::OWins][result.parse::<usize>().unwrap()];
        assert_eq!(record.result(), if is_stripped { on_board } else { stated }, "{file}");
        if ending == "black-cannot-block" {
            let limits = Limits { nodes: Some(1_000), ..Limits::default() };
            assert_eq!(solver::solve(&game, &limits).unwrap().verdict, Verdict::Loss, "{file}");
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_other_file_opens_and_survives_being_saved() {
    use Outcome::{Draw, OWins, Ongoing, XWins};
    for (file, side, first_moves, games) in [
        ("psq/older/2005-0102AIBe01.rec", 20, "k10j11", &[(30, OWins)][..]),
        ("psq/older/piskvork-1x0-16(2).psq", 20, "j11k9", &[(16, OWins)]),
        ("sgf/gomoku-quest-gm4.sgf", 15, "h8i7", &[(24, OWins)]),
        ("sgf/gowrite-gm1-variations.sgf", 15, "h8i8", &[(2, Ongoing)]),
        ("sgf/lib2sgf-gbk-labelled-utf8.sgf", 15, "h8i8g7", &[(3, Ongoing)]),
        ("sgf/lib2sgf-large-tree.sgf", 15, "d12", &[(1, Ongoing)]),
        ("sgf/mixed-two-games-gm1-gm5.sgf", 15, "h8i9", &[(16, Ongoing), (11, Ongoing)]),
        ("sgf/renjutool-gm1.sgf", 15, "h8i9", &[(16, Ongoing)]),
        (
            "sgf/yixin-vs-qiguan-gm4-no-semicolons.sgf",
            15,
            "h8i9",
            &[(69, Draw), (91, OWins), (104, Draw), (21, XWins), (117, Draw)],
        ),
        ("sgf/zjrenju-gm5.sgf", 15, "h8h9", &[(11, Ongoing)]),
    ] {
        let records = open(file);
        let game = records[0].game().unwrap();
        assert!(moves(&game).starts_with(first_moves), "{file}: {}", moves(&game));
        assert_eq!((game.variant().size().rows(), game.variant().size().cols()), (side, side));
        let found =
            records.iter().map(|record| (record.game().unwrap().played().len(), record.result()));
        assert_eq!(found.collect::<Vec<_>>(), games, "{file}");
        let saved = sgf::write(&records);
        assert_eq!(
            sgf::write(&record::read(saved.as_bytes(), VariantSpec::default()).unwrap()),
            saved
        );
        let count = |text: &str| {
            let text = ["PB[", "PW[", "LB[", "INAROW["]
                .iter()
                .fold(text.to_owned(), |text, name| text.replace(name, "["));
            let labels = text
                .as_bytes()
                .array_windows()
                .filter(|it| matches!(it, [b'[', b'a'..=b'z', b'a'..=b'z', b':']));
            [text.matches("B[").count(), text.matches("W[").count(), labels.count()]
        };
        assert!(file.starts_with("psq") || count(&saved) == count(&read(file)), "{file}");
    }
    assert_eq!(open("sgf/yixin-vs-qiguan-gm4-no-semicolons.sgf")[0].variant.rule(), Rule::Renju);
    assert!(sgf::write(&open("sgf/lib2sgf-gbk-labelled-utf8.sgf")).contains("天元"));
    assert_eq!(GameTree::new(open("sgf/lib2sgf-large-tree.sgf").remove(0)).branches(0).len(), 13);
}

#[test]
#[ignore = "needs outside data"]
fn every_pasted_list_opens() {
    let rows = read("movelists/pasted.tsv");
    for row in rows.lines().skip(1) {
        let [origin, spec, text] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (rule, side) = spec.split_once(' ').unwrap();
        let game = record::typed_game(text, square_board(side, rule)).unwrap();
        let is_move = |word: &&str| PointName::parse(word).is_some();
        let expected = match origin {
            _ if origin.starts_with("PlayOK") => text.split(' ').filter(is_move).collect(),
            _ => text.replace([' ', ','], "").to_lowercase(),
        };
        assert_eq!(moves(&game), expected);
        if origin.starts_with("holorenju") {
            assert_eq!(game.played(), open("sgf/gomoku-quest-gm4.sgf")[0].game().unwrap().played());
            assert_eq!(game.outcome(), Outcome::OWins);
        }
    }
}
