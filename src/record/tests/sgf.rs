use super::{moves, open, open_all, refusal, remarks};
use crate::record::limits::Limit;
use crate::record::{GameTree, VariantSpec, board_string, read, sgf};
use crate::rules::{BoardSize, Level, Outcome, PerPlayer, Player, Role, Rule, Seat};

#[test]
fn the_habits_of_other_programs_make_no_difference() {
    for text in [
        "(;GM[1]FF[4]SZ[15];B[hh];W[ig])",
        "(;GM[5]SZ[15]B[hh]W[ig])",
        "(;B[hh]W[ig]SZ[15])",
        "From Ann (a club game):\r\n(\r\n ;sz[15] ;b [hh]\r\n;w[ig];)\r\nEnjoy :)",
        "(;;B[hh];;W[ig];;)",
        "(SZ[15](;B[hh](W[ig])(W[aa])))",
        "(;SiZe[15];Black[hh];White[ig])",
        "(;B[h\\h];W[ig])",
        "(;size[15];black[hh];white[ig])",
        "(;C[\\\\];B[hh];W[ig])",
        "(;C[;B[aa\\])];B[hh];W[ig])",
    ] {
        assert_eq!(moves(text), "h8 i9", "{text}");
    }
    assert_eq!(moves("(;C[\\];B[aa];W[bb])"), "b14");
}

#[test]
fn capitals_count_from_27_and_tt_is_a_corner_on_20_lines() {
    assert_eq!(moves("(;SZ[32];B[FF];W[Aa])"), "af1 aa32");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
    assert_eq!(moves("(;FF[4];SZ[20];B[aa])"), "a20");
    assert_eq!(sgf::write(&open_all("(;FF[4];SZ[20];B[aa])")).matches("SZ").count(), 1);
    assert_eq!(open("(;SZ[19:7])").variant.size(), BoardSize::nearest(7, 19));
    assert_eq!(open("(;B[qq])").variant.size(), BoardSize::nearest(20, 20));
}

#[test]
fn rules_and_results_are_understood_in_their_many_spellings() {
    for (tags, rule, result) in [
        ("RU[0]RE[B+]", Rule::Freestyle, Outcome::XWins),
        ("RU[1]RE[W+R]", Rule::Standard, Outcome::OWins),
        ("RU[4]RE[0:1]", Rule::Renju, Outcome::OWins),
        ("RU[Soosyrv-8]RE[0]", Rule::Renju, Outcome::Draw),
        ("RU[caro]RE[Void]", Rule::Caro, Outcome::Ongoing),
        ("RU[Gomoku]RE[]", Rule::Freestyle, Outcome::Ongoing),
    ] {
        let record = open(format!("(;{tags};B[hh])"));
        assert_eq!((record.variant.rule(), record.result()), (rule, result), "{tags}");
        assert_eq!(remarks(&record).contains("assumed"), tags.contains("Gomoku"));
    }
}

#[test]
fn a_puzzle_is_set_up_before_its_first_move() {
    for text in ["(;SZ[4:2]AB[aa:ba]AW[db]PL[B])", "(;SZ[4:2];AB[aa][ba][ca];AE[ca]AW[db]PL[B])"] {
        let game = open(text).game().unwrap();
        assert_eq!(
            (board_string::write(game.board()).as_str(), game.to_move()),
            ("XX--\n---O\n", Some(Player::X))
        );
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, message) in [
        ("(;B[hh]\n;W[ig]\n", "line 2: the game is cut off: a ) is missing"),
        ("(;B[hh]\n;W[i", "line 2: the game is cut off: a ] is missing"),
        ("(;B[hh])\n;W[ig])", "line 2: a move stands outside any game"),
        ("(;B[hh]\n\n;W ig])", "line 3: \"W ig])\" stands where a property"),
        ("(;SZ[big])", "line 1: SZ[big] is not a size"),
        ("(;B[hh])\n(;SZ[52])", "line 2: a board cannot be 52x52"),
        ("(;SZ[15]AB[zz])", "AB[zz] is not on the board"),
        ("(;SZ[15];B[HH];W[IG])", "move 1, HH, is off the 15x15 board"),
        ("(;B[hh];B[ig];W[aa])", "move 2, i9, is Black’s second in a row"),
        ("(;B[hh];B[];W[aa])", "move 2, pass, is Black’s second in a row"),
        ("(;B[hh];AW[aa];W[bb])", "stones are added or removed after move 1"),
        ("(;B[hh];W[\u{1b}c];B[aa])", "move 2, c, is off"),
        ("(;INAROW[2]SZ[15];B[hh])", "a newer inarow, in format 2"),
        ("(;INAROW[2] anything at all", "a newer inarow"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn one_bad_game_does_not_shut_out_the_others() {
    let records = open_all("(;B[hh];W[hh];B[aa])(;B[hh])");
    assert!(records[0].game().is_err() && records[1].game().is_ok());
}

#[test]
fn all_that_a_file_holds_is_written_back() {
    let tree = "C[Intro: a\\]b\\\\]\n;B[hh]LB[aa:x\\:y]BL[12.5];C[no move]\n(;W[ig]C[好\nline two]\n(;B[aa])\n(;B[zz];W[]))\n(;W[hh];AE[hh]))\n";
    let tags = "GN[Final]PB[Ann[3d\\]\\\\]PW[李]RU[Soosyrv-8]RE[W+R]EV[Cup][2]";
    let file =
        format!("(;FF[4]GM[4]CA[UTF-8]INAROW[1]SZ[15]LINE[5]XPLAYS[B]{tags}{tree}").repeat(2);
    let records = open_all(&file);
    assert_eq!(records[1].black_name, "Ann[3d]\\");
    assert_eq!(sgf::write(&records), file);
}

#[test]
fn an_option_overrules_the_file_and_is_then_what_is_written() {
    let asked = VariantSpec {
        rule: Some(Rule::Caro),
        size: Some(BoardSize::nearest(20, 20)),
        ..VariantSpec::default()
    };
    let saved = sgf::write(&read(b"(;SZ[15]RU[Renju];B[aa])", asked).unwrap());
    assert_eq!((moves(&saved).as_str(), open(&saved).variant.rule()), ("a20", Rule::Caro));
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let file = include_str!("../../../tests/samples/1/game.sgf");
    let (record, game) = (open(file), open(file).game().unwrap());
    assert_eq!(
        (record.variant.size(), record.variant.line_length()),
        (BoardSize::nearest(7, 30), 4)
    );
    assert_eq!((record.variant.rule(), game.role(Player::O)), (Rule::Standard, Role::Black));
    assert_eq!(record.seats, Some(PerPlayer::new(Seat::Human, Seat::Computer(Level::HARD))));
    assert_eq!((moves(file).as_str(), record.name(Player::X)), ("ad1 a7 ac1", "Ann[3d]\\"));
    assert_eq!(GameTree::new(record).branches(1).len(), 2);
}

/// A test's thread has a small stack, which any recursion would overflow.
#[test]
fn no_depth_overflows_the_stack() {
    for file in [
        format!("(;B[hh]{};W[ig])", ";C[x]".repeat(100_000)),
        format!("(;B[hh]{};W[ig]{})", "(;C[x]".repeat(100_000), ")(;)".repeat(100_000)),
    ] {
        let mut tree = GameTree::new(open(sgf::write(&open_all(&file))));
        tree.return_to(&tree.bookmark());
        assert_eq!((tree.series().game().played().len(), tree.branches(1).len()), (2, 1));
    }
    assert!(refusal(format!("(;{})", ";B[aa];W[bb]".repeat(50_000))).contains("move 3, a15"));
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_past_a_limit_there_is_a_refusal_that_names_it() {
    for (file, limit) in [
        (" ".repeat(Limit::Bytes.max() + 1), "128 MiB"),
        ("(;)".repeat(Limit::Games.max() + 1), "more games"),
        (format!("({})", ";".repeat(Limit::Nodes.max() + 1)), "more moves and nodes"),
        (format!("(;SZ[32]AB{})", "[aa:FF]".repeat(2_000)), "more moves and nodes"),
        ("(;SZ[32]AB[aa:FF])".repeat(Limit::Moves.max() / 1_000), "together have more moves"),
        ("a1".repeat(Limit::Nodes.max() + 1), "more moves and nodes"),
        ("1,1\n".repeat(Limit::Nodes.max() + 1), "more moves and nodes"),
        (format!("(;{})", "N[]".repeat(Limit::Properties.max() + 1)), "more properties"),
        ("(;".repeat(Limit::Nesting.max() + 1), "nest deeper"),
    ] {
        assert!(refusal(&file).contains(limit), "{limit}");
    }
}
