//! The formats of club players.

use std::cell::Cell;
use std::path::Path;

use super::{moves, open, open_all, refusal, remarks};
use crate::record::{Format, GameTree, Label, Reading, Record, sgf};
use crate::rules::{Outcome, Player, Point, Rule};

const LIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn playok(tokens: &str, result: &str) -> String {
    format!(
        "[Black \"Ann\"]\n[White \"bo12\"]\n[Result \"{result}\"]\n[GameType \"61,15\"]\n\n{tokens} {result}\n\n"
    )
}

fn names(record: &Record) -> [&str; 2] {
    Player::BOTH.map(|player| record.name(player))
}

fn named(name: &str, bytes: &[u8]) -> Result<Record, String> {
    let read = Reading { path: Path::new(name), ..Reading::default() }.read(bytes);
    read.map(|mut records| records.remove(0)).map_err(|error| error.to_string())
}

#[test]
fn playok_names_seats_which_a_swap_turns_into_colours() {
    for (tokens, length, black) in [
        ("1. a1 b2 2. c4 black 3. d7", 4, "bo12"),
        ("1. a1 b2 2. c4 white 3. -- d7", 4, "Ann"),
        ("1. a1 b2 2. c4 d7 3. e2 -- 4.\nblack f9", 6, "Ann"),
        ("1. a1 b2 2. c4 d7 3. e2 -- 4. white -- 5. f9", 6, "bo12"),
        ("1. a1 b2 2. c4 d7 3. e2 --", 5, "Ann"),
    ] {
        let record = open(playok(tokens, "1-0"));
        let winner = record.result().winner().map(|winner| record.name(winner));
        assert_eq!(
            (names(&record)[0], winner, record.length()),
            (black, Some("Ann"), length),
            "{tokens}"
        );
        assert_eq!((record.variant.rule(), remarks(&record)), (Rule::Standard, String::new()));
    }
    let games = [playok("1. a1", "0-1"), playok("", "1/2-1/2"), playok("1. a1 b2", "*")].concat();
    let found = open_all(games).into_iter().map(|it| (it.length(), it.result()));
    assert_eq!(
        Vec::from_iter(found),
        [(1, Outcome::OWins), (0, Outcome::Draw), (2, Outcome::Ongoing)]
    );
}

#[test]
fn whatever_might_matter_is_understood_or_named() {
    for (file, remark) in [
        (&*playok("1. a1 b2 2. c4 black 3. -- d7", "1-0"), "unclear who took which colour"),
        ("h8 i9 j8 swap k9", "unclear who took which colour"),
        ("[Result \"0-1\"]\nh8 1-0", "the Result tag differs"),
        ("[Result \"2-0\"]\nh8", "\"Result 2-0\" may be a result"),
        ("[GameType \"20,0\"]\nh8", "may name a rule"),
        ("[Termination \"White resigned\"]\nh8", "may be a result"),
        ("Ann won this one\nh8", "may be a result"),
        ("Ann - Bob 1:0\nh8", "may be a result"),
        ("Ann - Bob, B+R\nh8", "may be a result"),
        ("Gomoku 19x19\nh8", "may name a rule"),
        ("h8 i9\n[Result \"1-0\"]", "a result stands apart"),
        ("1. h8 2. i9 3. j10 4. h9 3. g8", "the number 3 stands before move 5"),
        ("(;RU[4];B[hh])\nResult: 0-1", "may be a result"),
        ("(;RU[Rifle Club];B[hh])", "may name a rule"),
        ("<a><game><move x='7' y='7'/></game></a>", "move 1"),
        ("Our Renju night\nh8", "may name a rule"),
        ("h8 i9 -- j10", "move 3 is a pass, which only Renju allows"),
        ("h8 i9 --", "move 3, pass, cannot be played"),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 0-1", "the stated result is not the one on the board"),
        ("(;RU[Pente];B[hh])", "\"Pente\" may name a rule"),
        ("(;RU[4]RE[Ann];B[hh])", "\"Ann\" may be a result"),
        ("(;RU[4];B[hh];Q[ig])", "\"Q[ig]\" may be about a move"),
        ("(;RU[4]5A[zz];B[hh])", "\"5A[zz]\" may be about a move"),
        ("(;RU[4];B[hh])\ni9 j10", "\"i9 j10\" may be about a move"),
        ("Piskvorky 15x15, 0:0, 0\n8,8\na\nb\n-1\n7,Renju", "\"7\" may be a result"),
        ("e=[a,b,1:0,88,,,]", "\"1:0\" may be a result"),
        ("<a><game><board>h8 9i</board></game></a>", "move 2"),
        ("<a><game><board>h8</board><winner>both</winner></game></a>", "\"both\" may be a result"),
        ("https://x.example/#g:H8,z:I9", "\"z:I9\" may be about a move"),
    ] {
        let said = named("", file.as_bytes()).map_or_else(|error| error, |record| remarks(&record));
        assert!(said.contains(remark), "{file}: {said}");
    }
}

#[test]
fn what_was_once_misread_or_refused_is_read_right() {
    assert_eq!(open("h8 i9 1-0").result(), Outcome::XWins);
    assert_eq!(open("(;B[hh];W[ig]RE[W+R])").result(), Outcome::OWins);
    assert_eq!(open("(;B[hh](;W[ig])(;W[aa]RE[W+R]))").result(), Outcome::Ongoing);
    assert_eq!(moves("<a><game><move>h8</move><move>i9</move></game></a>"), "h8 i9");
    assert_eq!(moves("h8_i9_j8"), "h8 i9 j8");
    assert_eq!(moves("Black h8 White i9"), "h8 i9");
    assert_eq!(moves("Renju\nh8 -- i9 pass"), "h8 pass i9 pass");
    assert_eq!(open("(;RU[Soosõrv-8])").variant.rule(), Rule::Renju);
    for (status, result) in [("-1", Outcome::Ongoing), ("15", Outcome::XWins)] {
        let record = open(format!("a\nb\n10,10,0\n{status}"));
        assert_eq!((record.length(), record.result()), (1, result));
    }
    assert_eq!(
        names(&open("Piskvorky 15x15, 11:11, 1\n8,8,0\nfirst\nsecond\n0")),
        ["second", "first"]
    );
    let offers = GameTree::new(open("(;5A[aa][b15];B[hh])")).labels();
    assert_eq!(Vec::from_iter(offers.values().map(Label::to_string)), ["5a", "5b"]);
    for board in [
        "O|_|_\n_|X|_\n_|_|_",
        "O| | \n-+-+-\n |X| \n-----\n | | ",
        "|O|_|_|\n|_|X|_|\n|_|_|_|",
        "O__/_X_/___",
    ] {
        assert_eq!(open(board).game().unwrap(), open("O--/-X-/---").game().unwrap(), "{board}");
    }
    assert_eq!(open("___\n_X_\n___").variant.size().rows(), 3);
}

#[test]
fn games_on_lines_of_their_own_are_told_apart_and_any_doubt_is_named() {
    for (text, lengths, remark) in [
        ("h8 i9 1-0\nc3 d4 e5 *", &[2, 3][..], ""),
        ("h8 i9\nj10 k11\nl12", &[5], ""),
        ("h8i9j8\nc3d4e5f6", &[3, 4], "several games"),
        ("h8 i9 j8\nh8 h9 h10", &[3, 3], "several games"),
        ("h8 i9 j8\nk9\n\nh8 h9\nh10", &[4, 3], "several games"),
        ("1. h8 i9 2. j8\n1. c3", &[3, 1], "several games"),
        ("Game 1: h8 i9\nGame 2: c3", &[2, 1], "several games"),
        ("h8 i9 1-0\n1-0", &[2], ""),
        ("h8,i9,j8,\nc3,d4", &[5], "one game"),
        ("h8 i9 j8\nc3 d4 e5", &[6], "one game"),
    ] {
        let records = open_all(text);
        assert_eq!(Vec::from_iter(records.iter().map(Record::length)), lengths, "{text}");
        let said = remarks(&records[0]);
        assert!(said.contains(remark) && said.is_empty() == remark.is_empty(), "{text}: {said}");
    }
}

#[test]
fn one_game_is_the_same_in_every_format() {
    let rif = "<database><games><game rule='1' black='2' white='3' bresult='0'><move>h8 i10\nc2</move></game></games>\
        <rules><rule id='1' name='Gomoku - Swap2'/></rules>\
        <players><player id='2' name='A &amp; B'/><player id='3' name='C' surname='D'/></players></database>";
    let record = open(rif);
    assert_eq!(
        (names(&record), record.variant.rule(), record.result()),
        (["A & B", "C D"], Rule::Standard, Outcome::OWins)
    );
    let lib = [LIB, b"\0\0\x78\0\x59\0\xd3"].concat();
    for file in [
        rif.as_bytes(),
        b"<x><y><game><moves>a1</moves><board>h8 i10 c2</board><rule>classic</rule></game></y></x>",
        b"Cup,1999=[A,B,+,889A32,,,a comment, with a comma]",
        b"15\r\n15\r\n3\r\n7 7\r\n5 8\r\n13 2\r\n",
        b"\x03\x70\x53\xc5",
        &[&lib[..], b"\x40"].concat(),
        &[&lib[..], b"\0\x1a"].concat(),
        b"Look: <https://gomocalc.com/#/h8i10c2>.",
        b"playok.com/p/?g=gm%2Bh8i10c2#2",
        b"https://www.playok.com/p/?g=gm.aDggaTEwIGMy",
        b"https://renju-note.com/#g:H8I10C2,c:1",
        b"https://renjuportal.com/board?mvs=77852d&x=1",
    ] {
        assert_eq!(moves(file), "h8 i10 c2", "{}", String::from_utf8_lossy(file));
    }
    assert_eq!(named("old.LIB", b"\x78\0\x59\x40").unwrap().length(), 2);
}

#[test]
fn a_damaged_or_unsupported_file_is_named_as_such() {
    for (name, bytes, message) in [
        ("a.pos", &b"\x05\x70\x53"[..], "announces 5 moves, but has 2"),
        ("a.sav", b"15\n15\n2\n7 7", "announces 2 moves, but has 1"),
        ("a.lib", b"\xffRenLib\xff\x03", "header of a RenLib library"),
        ("", &[LIB, b"\x70\0"].concat(), "byte 20 is not a point"),
        ("", b"e=[,,,88,,,]\ne=[Lee, Ann,Bob,+,88,,,]", "line 2"),
        ("", b"<database><games><game><move>h8</move></game>", "cut off"),
        ("", b"<games>\n<game><board></game></games>", "line 2: the XML is damaged"),
        ("", b"<games><game><pgn>e4</pgn></game></games>", "XML of a kind that is not supported"),
        ("", b"<!DOCTYPE html><html>h8</html>", "a web page"),
        ("", b"PK\x03\x04\0\0", "archive"),
        ("a.db", b"\x01\x02\0", "database"),
        ("a.wzq", b"\x01\x02\0", ".wzq"),
        ("", b"{\"moves\": 3}", "JSON"),
        ("", b"https://www.playok.com/p/?g=gm123456", "does not hold its moves"),
        ("", b"https://www.playok.com/p/?g=gm.a", "damaged"),
        ("", b"https://example.org/h8i9", "not to a game"),
    ] {
        let said = named(name, bytes).map_or_else(|error| error, |_| "opened".to_owned());
        assert!(said.contains(message), "{}: {said}", String::from_utf8_lossy(bytes));
    }
    assert!(refusal([LIB, &b"\x78\0".repeat(2_000_001)].concat()).contains("limit of 2000000"));
}

#[test]
fn a_library_keeps_variations_comments_and_labels() {
    let file = "(;RU[Renju]C[Root];B[hh]C[Title\nBody\n寒星]LB[ig:A][aa:far]TR[hg](;W[ig];B[])(;W[hg]C[odd]))";
    let written = Format::Lib.write(&[&open(file)], 0).unwrap();
    let (before, after) = (GameTree::new(open(file)), GameTree::new(open(&written.bytes)));
    assert_eq!((written.loss, before.outline()), (None, after.outline()));
    let [before, after] = [before, after].map(|mut tree| {
        tree.go_to(1);
        (tree.labels(), String::from_iter(tree.comments()))
    });
    assert_eq!(before, after);
    assert_eq!(after.0.get(&Point { row: 6, col: 7 }), Some(&Label::Triangle));

    let merged = Format::Lib.write(&Vec::from_iter(&open_all("h8 i9 1-0\nh8 h9 *")), 0).unwrap();
    assert!(sgf::write([&open(merged.bytes)]).ends_with(";B[hh]\n(;W[ig])\n(;W[hg]))\n"));
    assert!(merged.loss.unwrap().to_string().contains("result and rule"));
    assert!(Format::Lib.write(&[&open("(;SZ[19])")], 0).unwrap_err().to_string().contains("15x15"));
}

#[test]
fn a_librarys_encoding_is_told_from_all_its_comments_together() {
    let (text, ..) = encoding_rs::WINDOWS_1251.encode("Чёрные выигрывают после этого хода");
    let (short, ..) = encoding_rs::WINDOWS_1251.encode("да");
    let tree =
        GameTree::new(open([LIB, b"\x78\x08", &text, b"\0\0\x69\x48", &short, b"\0\0"].concat()));
    assert_eq!(Vec::from_iter(tree.comments()), ["да"]);
}

#[test]
fn a_large_collection_reports_its_progress_and_every_game_is_checked() {
    let (file, checked) = (
        "e=[,,,818283849192939495A1,,,]\ne=[,,,81918292839384948586,,,]\n".repeat(2_500),
        Cell::new(0),
    );
    let report = |progress: crate::record::ReadProgress| checked.set(progress.checked);
    let records = Reading { report: &report, ..Reading::default() }.read(file.as_bytes()).unwrap();
    assert_eq!((records.len(), checked.get()), (5_000, 5_000));
    assert_eq!(records.iter().filter(|it| it.result() == Outcome::XWins).count(), 2_500);
}

#[test]
fn piskvork_is_told_who_is_a_person() {
    for (seats, levels) in
        [("", "0:0"), ("SEATS[human][easy]", "0:11"), ("SEATS[human][easy]XPLAYS[W]", "11:0")]
    {
        let written = Format::Psq.write(&[&open(format!("(;{seats};B[hh])"))], 0).unwrap().bytes;
        assert!(written.starts_with(format!("Piskvorky 15x15, {levels}, 0").as_bytes()), "{seats}");
    }
}

#[test]
fn a_loss_on_time_stays_one_though_its_times_were_rounded_down() {
    let file = "(;RU[0]SEATS[human][human]CLOCK[0.2+0]TIMES[0][699][1053][11300]RE[B+T];B[hh];W[ig];B[aa])";
    let series = open(file).series().unwrap();
    assert!(series.round().is_lost_on_time() && series.round().concession().is_none());
}

#[test]
fn a_bad_move_in_one_game_of_several_does_not_turn_into_a_square_when_saved() {
    let games = open_all("renjuportal.com/board?mvs=ok\nrenjuportal.com/board?mvs=7786");
    let saved = sgf::write(&games);
    assert!(games[0].game().is_err() && open_all(&saved)[0].game() == games[0].game(), "{saved}");
}
