use super::{moves, open, refusal, remarks};
use crate::record::{Reading, VariantSpec, board_string, read, read_typed};
use crate::rules::{BoardSize, Outcome, Player, Preset, Rule};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,6,312\n";

#[test]
fn moves_are_the_same_however_people_write_them() {
    for text in [
        "h8i9j10",
        " H8,I9,\r\n\r\n\tJ10\n",
        "h8; i9、j10",
        "1. h8 2. i9 3. j10",
        "1.h8 i9 2.j10 *",
        "1) h8\n2) i9\n3) j10",
        "1 h8 i9\n3 j10",
        "1. h8 i9 2. j10 white 3. -- 1-0",
        "Club night, round 2\nh8 i9 j10",
        "2026-03-14\n# a comment\n\nh8 i9 j10",
        "五子棋\nh8 i9 j10",
        "First lesson (for 15x15 fans)\nh8 i9 j10",
        "Game 1: h8 i9 j10",
        "Moves: h8\ni9 j10",
        "Final\n-----\nh8 i9 j10",
        "Ann (a[1])\n=====\nh8 i9 j10",
        "[Event \"?\"]\n[Round \"2\"]\n\n1. h8 i9 2. j10",
    ] {
        assert_eq!(moves(text), "h8 i9 j10", "{text:?}");
        assert_eq!(
            (open(text).variant, remarks(&open(text))),
            (Preset::Gomoku.variant(), String::new())
        );
    }
}

#[test]
fn numbers_are_the_same_however_people_write_them() {
    for text in [
        "8,8\n9,7\n10,6",
        "Final\n\n8, 8\r\n9, 7\r\n10, 6\r\n\r\n",
        "Final\nAnn v Bob\n8,8\n9,7\n10,6",
        "8,8 9,7 10,6",
        "Final,\n,\nx,y\n\"8\",\"8\"\n9,7\n,\n10,6",
        "```\n８，８\n９，７\n１０，６\n```",
        "Moves: 8,8 9,7\n10,6",
        "1. 8,8 9,7\n2. 10,6",
        &format!("Ann [3d] v Bob\n2024\n{PSQ}"),
        "8,8, 9,7, 10,6",
        "(8,8), (9,7), (10,6)",
        "8 8\n9\t7\n10 6",
        "1. 8,8\n2. 9,7\n3. 10,6",
        "1) 8,8 2) 9,7 3) 10,6",
        "1 8,8\n2 9,7\n3 10,6",
        PSQ,
        &format!("Our best game\n{}", PSQ.to_uppercase()),
        &format!("{PSQ}0\n"),
        &format!("{PSQ}a.exe\nb.exe\n-1\n2,Renju\n").replace('\n', "\r\n\r\n"),
    ] {
        assert_eq!(moves(text), "h8 i9 j10", "{text:?}");
    }
}

#[test]
fn no_move_is_skipped_and_the_error_names_the_place() {
    for (text, message) in [
        ("h8h8i9", "move 2, h8, cannot be played: that square is already taken"),
        ("h8i", "line 1: move 2, \"i\", is not a column and a row"),
        ("h8 9 j10", "move 2, \"9\""),
        ("h8\n\ni9é1", "line 3: move 3, \"é1\""),
        ("h99999999999999999999", "move 1, \"h999999999999999\""),
        ("h8 i9 jIO\nk11", "line 1: move 3, \"jIO\""),
        ("hh\ni9", "line 1: move 1"),
        ("h88\ni9", "move 1, h88, is off the 15x15 board"),
        ("1. h8 2. i9 4. k11", "the number 4 stands before move 3"),
        ("h8 i9 1-0 j10", "move 3 follows the result"),
        ("Dear diary", "move 1, \"Dear\""),
        ("8,8\n9.7\n10,6", "line 2: move 2, \"9.7\""),
        ("8,B\n9,7\n10,6", "line 1"),
        ("8,8\n0,7\n10,6", "line 2: move 2 has a 0"),
        ("Black 8,8\n9,7\n10,6", "line 1: move 1"),
        ("1,8,8\n2,9,7\n3,10,6", "number,x,y or x,y,time"),
        (&format!("{PSQ}1O,10,0\n-1"), "line 5: move 4"),
        ("NaN,8\n9,7\n10,6", "line 1: move 1"),
        ("黑 8,8\n9,7\n10,6", "line 1: move 1"),
        ("1,-1, 2,0", "line 1: move 1"),
        (&PSQ.replace("9,7", "9;x"), "line 3: move 2"),
        (&PSQ.replace("9,7,0", "oops"), "line 3: move 2, \"oops\""),
        (&format!("{PSQ}11,"), "line 5: move 4"),
        (&format!("{PSQ}11"), "line 5: move 4"),
        (&PSQ.replace("15x15", "big"), "line 1: the header gives no size"),
        (&PSQ.replace("15x15", "40x15"), "cannot be 15x40"),
        ("X--\n-0-", "row 2 of the board holds '0'"),
        ("X--\n---\n--", "row 3 of the board has 2 squares"),
        (" \r\n", "it is empty"),
        ("\u{3}\u{4}\0\0\0\0 and so (; on", "not text"),
    ] {
        assert!(refusal(text).contains(message), "{text:?}: {}", refusal(text));
    }
    for text in [
        "The lesson on h8 today\nh8",
        "Opening D4\nh8",
        "The lesson on 8,8 today\n9,9",
        &format!("B2\n{PSQ}"),
    ] {
        assert!(remarks(&open(text)).contains("line 1 was taken as a title"), "{text}");
    }
}

#[test]
fn an_illegal_last_move_is_left_out_of_a_file_but_refused_when_typed() {
    for text in [
        "h8 i9 h8",
        "h8 i9 z9",
        "8,8\n9,7\n8,8",
        "(;B[hh];W[ig];W[aa])",
        "(;B[hh];W[ig];B[];W[tt])",
    ] {
        assert_eq!(moves(text), "h8 i9");
        assert!(remarks(&open(text)).contains("the last move was left out: move 3"), "{text}");
        assert!(read_typed(text, VariantSpec::default()).is_err());
    }
}

#[test]
fn a_foul_stands_if_the_game_goes_on_after_it() {
    let foul = "15x15, Renju\nh8 a1 i8 c1 g9 e1 g10 g1 g8";
    assert!(remarks(&open(foul)).contains("the last move was left out: move 9, g8"));
    let record = read_typed(&format!("{foul} i1"), VariantSpec::default()).unwrap().remove(0);
    assert_eq!(record.game().unwrap().played().len(), 10);
    assert!(remarks(&record).starts_with("move 9, g8, makes"));
}

#[test]
fn a_psq_takes_its_rule_and_result_from_the_last_line() {
    for (footer, rule, result) in [
        ("1,Standard1", Rule::Standard, Outcome::XWins),
        ("2,Renju", Rule::Renju, Outcome::XWins),
        ("0,Caro", Rule::Caro, Outcome::Draw),
        ("1,Fastgame", Rule::Freestyle, Outcome::XWins),
    ] {
        let record = open(format!("{PSQ}Ann\nBob\n-1\n{footer}"));
        assert_eq!(
            (record.variant.rule(), record.result(), remarks(&record)),
            (rule, result, String::new())
        );
        assert_eq!(Player::BOTH.map(|player| record.name(player)), ["Ann", "Bob"]);
    }
    assert_eq!(remarks(&open(PSQ)), "no known rule is named, so freestyle was assumed");
    assert_eq!(open(PSQ.replace("15x15", "19x9")).variant.size(), BoardSize::nearest(9, 19));
}

#[test]
fn play_that_goes_on_after_six_shows_that_the_rule_was_standard() {
    let record = open("3,8 1,1 4,8 3,1 5,8 5,1 7,8 7,1 8,8 9,1 6,8 11,1");
    assert_eq!(remarks(&record), "no known rule is named, so standard was assumed");
    assert_eq!(record.game().unwrap().played().len(), 12);
}

#[test]
fn a_rec_counts_from_zero_on_twenty_lines() {
    for text in
        ["AI1000\r\nk2\r\n0,0,703\r\n19,19,31\r\n", "A title\nAI1000\nk2\n0,0,703\n19,19,31"]
    {
        assert_eq!((moves(text).as_str(), open(text).name(Player::O)), ("a20 t1", "k2"));
    }
    assert!(remarks(&open("8,8,10\n9,7,20")).contains("assumed to count from 1"));
}

#[test]
fn bare_numbers_get_a_board_that_holds_them() {
    for (text, side) in [("15,15", 15), ("1,16", 20), ("27,3", 27)] {
        assert_eq!(open(text).variant.size(), BoardSize::nearest(side, side));
        assert_eq!(remarks(&open(text)).contains("no size is given"), side > 15);
    }
    let asked = VariantSpec {
        size: Some(BoardSize::nearest(9, 19)),
        rule: Some(Rule::Caro),
        ..VariantSpec::default()
    };
    let record = read(b"19,1", asked).unwrap().remove(0);
    assert_eq!((Some(record.variant.size()), remarks(&record)), (asked.size, String::new()));
}

#[test]
fn a_board_is_the_same_however_people_draw_it() {
    for text in [
        "X--\n-OX\n",
        "x../.ox",
        "\r\nX - -\r\n- O X\r\n\r\n",
        "Puzzle 7\nX..\n.OX",
        "Players: Ann (X), Bob (O)\n 2 X - -\n 1 - O X\n   a b c\nO to move\nResult in the file: Draw",
    ] {
        let game = open(text).game().unwrap();
        assert_eq!(
            (board_string::write(game.board()).as_str(), game.to_move()),
            ("X--\n-OX\n", Some(Player::O))
        );
    }
    let paper = Preset::SquaredPaper.variant();
    assert_eq!(read(b"x1\no2", VariantSpec::of(paper)).unwrap()[0].length(), 2);
}

#[test]
fn bare_moves_borrow_from_the_game_beside_them_only_what_they_need() {
    let (gomoku, paper) = (Preset::Gomoku.variant(), Preset::SquaredPaper.variant());
    let renju = gomoku.under(Rule::Renju).unwrap();
    for (text, beside, expected) in [
        ("h8 i9", paper, gomoku),
        ("h8 z9 i9", paper, paper),
        ("h8 z9", paper, paper),
        ("h8 i9", renju, renju),
        ("h8 a1 i8 c1 g9 e1 g10 g1 g8 i1", renju, gomoku),
        ("(;B[hh])", renju, gomoku),
    ] {
        assert_eq!(
            Reading::default().read_with_fallback(text.as_bytes(), beside).unwrap()[0].variant,
            expected,
            "{text}"
        );
    }
}
