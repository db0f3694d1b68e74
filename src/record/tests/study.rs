//! Editing a tree, keeping it with its game, and the explorer.

use super::{open, open_all};
use crate::record::{
    GameNotes, GameTree, Label, MoveName, PointName, Record, explore, sgf, typed_game,
};
use crate::rules::{Outcome, Point, Preset, Seat, Series, Setup};

fn point(name: &str) -> Point {
    PointName::parse(name).unwrap().on(Preset::Gomoku.variant().size()).unwrap()
}

/// A row for each `|`, indented by a `>` for each level.
fn outline(tree: &GameTree) -> String {
    let rows = tree.outline().into_iter().map(|row| {
        let names = row
            .moves
            .iter()
            .map(|it| MoveName::of(it.made, tree.game().variant().size()).to_string());
        ">".repeat(row.depth)
            + &Vec::from_iter(names).join(" ")
            + if row.is_cut { "…" } else { "" }
    });
    Vec::from_iter(rows).join("|")
}

fn explored(mut tree: GameTree, from: usize, moves: &str) -> GameTree {
    tree.go_to(from);
    moves.split(' ').for_each(|name| _ = tree.explore(point(name)).unwrap());
    tree
}

#[test]
fn analysis_of_the_final_position_leaves_the_game_and_its_result_alone() {
    let tree = explored(GameTree::new(open("h8 i9 0-1")).for_analysis(), 2, "j8 k8");
    let again = GameTree::new(open(sgf::write([&**tree.record()]))).for_analysis();
    let tree = explored(explored(again, 2, "j8 l8"), 2, "a1");
    assert_eq!(outline(&tree), "h8 i9|>j8 k8|>>l8|>a1");
    assert_eq!((tree.record().length(), tree.record().result()), (2, Outcome::OWins));
}

#[test]
fn a_variation_is_promoted_a_level_at_a_time_and_deleted_with_all_that_follows() {
    let tree = explored(GameTree::new(open("h8 i9 j8 1-0")).for_analysis(), 1, "h9 a1");
    let mut tree = explored(tree, 2, "b2 c3");
    assert!(tree.promote());
    assert_eq!(
        (outline(&tree).as_str(), tree.record().result()),
        ("h8 i9|>h9 b2|>>a1|>c3|j8", Outcome::XWins)
    );
    assert!(tree.promote() && !tree.can_promote());
    assert_eq!((tree.record().length(), tree.record().result()), (4, Outcome::Ongoing));
    let gone = tree.outline()[0].moves[1].node;
    tree.go_to(2);
    assert!(tree.delete() && !tree.visit(gone));
    assert_eq!((outline(&tree).as_str(), tree.game().played().len()), ("h8 i9 j8", 1));
}

#[test]
fn comments_and_labels_replace_those_of_the_position_and_are_saved() {
    let mut tree = GameTree::new(open("(;RU[4];B[hh]C[old]LB[aa:x];C[older]SQ[aa:ab])"));
    assert!(tree.set_comment("new ]") && !tree.set_comment("new ] "));
    assert!(
        tree.set_label(point("a15"), None)
            && tree.set_label(point("h8"), Some(Label::Text("a:]".into())))
    );
    let saved = GameTree::new(open(sgf::write([&**tree.record()])));
    assert_eq!(Vec::from_iter(saved.comments()), ["new ]"]);
    assert_eq!(Vec::from_iter(saved.labels().values().map(Label::to_string)), ["□", "a:]"]);
}

#[test]
fn a_large_tree_shows_only_the_start_of_the_variations_that_the_cursor_is_not_in() {
    let file =
        format!("(;RU[4];B[hh](;W[ig]{})(;W[aa];B[ab];W[ac];B[ad];W[ae]))", ";".repeat(1_000));
    let mut tree = GameTree::new(open(file));
    assert_eq!(outline(&tree), "h8 i9|>a15 a14 a13 a12…");
    assert!(tree.visit(tree.outline()[1].moves[1].node));
    assert_eq!(
        (outline(&tree).as_str(), tree.game().played().len()),
        ("h8 i9|>a15 a14 a13 a12|>a11", 3)
    );
}

#[test]
fn notes_follow_their_game_as_the_game_goes_on() {
    let setup = Setup::against(Seat::Human, Preset::Gomoku.variant());
    let mut series = Series::from_game(setup, typed_game("h8 i9", setup.variant).unwrap());
    let tree = explored(GameTree::new(Record::of_series(&series)).for_analysis(), 2, "j8 k8");
    let notes = GameNotes::of(tree.record(), &series, "");
    for (next, expected) in [("j8", "h8 i9 j8|>k8"), ("a1", "h8 i9 j8 a1|>k8")] {
        series.play(point(next)).unwrap();
        let mut record = Record::of_series(&series);
        notes.add_to(&mut record, &series);
        assert_eq!(record.game().as_ref(), Ok(series.game()));
        assert_eq!(outline(&GameTree::new(record)), expected);
    }
}

#[test]
fn the_explorer_counts_mirror_images_and_other_orders_of_moves() {
    let games = open_all(
        "h8 h9 i9 a1 1-0\nh8 g8 g7 o15 0-1\ni9 h9 h8 c3 1/2-1/2\nh8 i9 *\nh8 *\n9x9\ne5 e6 1-0",
    );
    let found = |moves| {
        let game = typed_game(moves, Preset::Gomoku.variant()).unwrap();
        let found = explore(&games, &game);
        let row = |&(made, it): &(_, crate::record::MoveResults)| {
            format!(
                "{} {} +{}={}-{}",
                MoveName::of(made, game.variant().size()),
                it.games,
                it.wins,
                it.draws,
                it.losses
            )
        };
        (found.games, Vec::from_iter(found.moves.iter().map(row)))
    };
    assert_eq!(found("h8"), (4, vec!["h9 2 +1=0-1".to_owned(), "i9 1 +0=0-0".to_owned()]));
    assert_eq!(found("h8 h9 i9"), (3, vec!["a1 2 +1=0-1".to_owned(), "c3 1 +0=1-0".to_owned()]));
    assert_eq!(found("a1"), (0, vec![]));
}
