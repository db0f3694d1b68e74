use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{open, open_all};
use crate::record::{Format, GameTree, NodeId, Record, for_clipboard, on_one_line, sgf, share};
use crate::rules::{BoardSize, Game, Player, Preset, Rule, Variant};

/// Legal games on any board and under any rule, finished or not.
fn games() -> impl Strategy<Value = Game> {
    let side = || prop_oneof![2..=32u8, Just(15), Just(32)];
    let rules = prop::sample::select(Rule::ALL.to_vec());
    (side(), side(), prop_oneof![2..9u8, Just(5)], rules, any::<bool>(), picks()).prop_map(
        |(rows, cols, length, rule, x_starts, picks)| {
            let board = Variant::nearest(BoardSize::nearest(rows, cols), length);
            let first = if x_starts { Player::X } else { Player::O };
            played(Game::new(board.under(rule).unwrap_or(board), first), &picks)
        },
    )
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..120)
}

fn played(mut game: Game, picks: &[Index]) -> Game {
    let points: Vec<_> = game.variant().size().points().collect();
    picks.iter().for_each(|pick| _ = game.play(*pick.get(&points)));
    game
}

/// Names that look like the other lines of a `.psq`, or like its quotes.
fn awkward_name() -> impl Strategy<Value = String> {
    let parts =
        ["0", "1", "15", "2024", "-", ",", ".", "'", "\"", "?", "`", " ", "Renju", "Ann", "李"];
    prop::collection::vec(prop::sample::select(parts.to_vec()), 0..4).prop_map(|it| it.concat())
}

/// Text that is full of what the formats use as punctuation.
fn awkward_text() -> impl Strategy<Value = String> {
    let parts = [
        "[", "]", "\\", "(;", ")", ":", ",", "1", "8,8", "\n", " ", "Ann", "李", "-1", "B[aa]",
        "Renju",
    ];
    prop::collection::vec(prop::sample::select(parts.to_vec()), 0..6)
        .prop_map(|parts| format!("{}x", parts.concat()))
}

fn saved(record: &Record, format: Format) -> Record {
    open(format.write(&[record], 0).unwrap().bytes)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_game_survives_every_format_that_holds_moves(game in games(), name in awkward_text()) {
        let record = Record { black_name: name.clone(), ..Record::of(&game) };
        for format in [Format::Sgf, Format::Psq, Format::MoveText] {
            let again = saved(&record, format);
            prop_assert_eq!((again.game(), again.ending, &again.remarks[..]), (Ok(game.clone()), record.ending, &[][..]));
        }
        prop_assert_eq!(&saved(&record, Format::Sgf).black_name, &name);
    }

    #[test]
    fn any_names_survive_a_psq(game in games(), names in [awkward_name(), awkward_name()]) {
        let [black_name, white_name] = names.clone();
        let record = Record { black_name, white_name, ..Record::of(&game) };
        let again = saved(&record, Format::Psq);
        prop_assert_eq!((again.game(), again.ending, &again.remarks[..]), (Ok(game), record.ending, &[][..]));
        prop_assert_eq!([again.black_name, again.white_name], names.map(|name| on_one_line(&name)));
    }

    #[test]
    fn games_survive_a_library_as_its_lines(picks in prop::collection::vec(picks(), 1..4), comment in awkward_text()) {
        let renju = Preset::Gomoku.variant().under(Rule::Renju).unwrap();
        let games = Vec::from_iter(picks.iter().map(|picks| played(Game::new(renju, Player::X), picks)));
        let mut records = Vec::from_iter(games.iter().map(Record::of));
        records[0].tree[NodeId::ROOT].notes_mut().comment = comment.trim().to_owned();
        let bytes = Format::Lib.write(&Vec::from_iter(&records), 0).unwrap().bytes;
        let library = open(&bytes);
        for game in &games {
            let follow = |node, &made| library.tree.children(node).find(|&it| library.tree[it].made() == Some(made));
            prop_assert!(game.played().iter().try_fold(NodeId::ROOT, follow).is_some());
        }
        prop_assert_eq!(library.tree[NodeId::ROOT].comment(), comment.trim());
        prop_assert_eq!(Format::Lib.write(&[&library], 0).unwrap().bytes, bytes);
    }

    #[test]
    fn a_game_survives_a_link(game in games(), name in awkward_text()) {
        let record = Record { white_name: name, ..Record::of(&game) };
        let again = open(format!("https://example.org/{}", share::fragment(&record, 0).unwrap()));
        prop_assert_eq!((again.game(), again.ending, again.white_name), (Ok(game), record.ending, record.white_name));
    }

    #[test]
    fn a_position_survives_as_a_board_and_then_as_sgf(game in games()) {
        let position = saved(&Record::of(&game), Format::BoardString);
        for again in [saved(&position, Format::Sgf), saved(&position, Format::MoveText), position] {
            let again = again.game().unwrap();
            prop_assert_eq!((again.variant(), again.board(), again.black()), (game.variant(), game.board(), game.black()));
            prop_assert_eq!((again.to_move(), again.outcome()), (game.to_move(), game.outcome()));
        }
    }

    #[test]
    fn a_tree_with_comments_survives_and_so_does_the_place_in_it(
        games in prop::collection::vec(games(), 1..3),
        edits in prop::collection::vec((0..6usize, 0..9usize), 0..20),
        comment in awkward_text(),
    ) {
        let mut records: Vec<_> = games.iter().map(Record::of).collect();
        records[0].tree[NodeId::ROOT].notes_mut().comment = comment.clone();
        let mut tree = GameTree::new(records.remove(0));
        for (played, nth) in edits {
            tree.go_to(played);
            let point = tree.series().game().board().open_points().nth(nth);
            let _ = point.map(|point| tree.explore(point));
        }
        let text = sgf::write([&**tree.record()].into_iter().chain(&records));
        prop_assert_eq!(&sgf::write(&open_all(&text)), &text);
        let mut again = GameTree::new(open_all(&text).remove(0));
        again.return_to(&tree.bookmark());
        prop_assert_eq!(again.series(), tree.series());
        again.go_to(0);
        prop_assert_eq!(again.comments().collect::<Vec<_>>(), [&comment]);
    }

    #[test]
    fn copied_moves_paste_onto_the_same_squares(game in games()) {
        prop_assume!(!game.played().is_empty() && game.variant().rule() == Rule::Freestyle);
        let again = open(for_clipboard(&game)).game().unwrap();
        prop_assert_eq!((again.variant(), again.played()), (game.variant(), game.played()));
    }
}

#[test]
fn a_full_board_of_32_lines_survives_every_format() {
    let mut game = Game::new(Variant::nearest(BoardSize::nearest(32, 32), 5), Player::X);
    let (xs, os): (Vec<_>, Vec<_>) =
        game.variant().size().points().partition(|point| (point.row / 2 + point.col) % 2 == 0);
    xs.into_iter().zip(os).flat_map(<[_; 2]>::from).for_each(|point| _ = game.play(point).unwrap());
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Lib) {
        let again = saved(&Record::of(&game), format).game().unwrap();
        assert!(again.board().is_full() && again.board() == game.board(), "{format:?}");
    }
}

#[test]
fn no_name_in_a_psq_passes_for_a_move_or_a_result() {
    for name in
        ["20", "'20'", "?", "'Ann'", "8 8", "8,8", "\"8\",\"8\"", "-1", "1,Renju", "1O,10,0"]
    {
        let again = saved(&Record { black_name: name.to_owned(), ..open("h8") }, Format::Psq);
        assert_eq!((again.length(), again.ending, again.black_name), (1, None, name.to_owned()));
    }
}

#[test]
fn a_format_says_what_it_has_no_room_for() {
    let records = open_all("(;PB[Ann];B[hh]C[!](;W[aa])(;W[bb]))(;AB[aa];W[bb])");
    let all: Vec<_> = records.iter().collect();
    let written = Format::MoveText.write(&all, 0).unwrap();
    assert_eq!(written.bytes, b"h8 a15\n");
    assert!(
        written.loss.unwrap().to_string().contains("other games, variations, comments and names")
    );
    assert!(Format::Psq.write(&all, 1).unwrap_err().to_string().contains("set-up position"));
    assert_eq!(records[0].variant, Preset::Gomoku.variant());
}
