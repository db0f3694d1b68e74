use super::open;
use crate::record::{GameTree, PointName, sgf};
use crate::rules::Outcome;

const TREE: &str = "(;C[Start];B[hh];C[Centre](;W[ig];B[jf])(;C[Or];W[gg]C[Left];B[ff])(;W[hh]))";

fn play(tree: &mut GameTree, names: &str) -> bool {
    let size = tree.record().variant.size();
    let points = names.split(' ').map(|name| PointName::parse(name).unwrap().on(size).unwrap());
    points.map(|point| tree.explore(point).unwrap()).collect::<Vec<_>>().contains(&true)
}

fn line(tree: &GameTree) -> String {
    let name = |&made| crate::record::MoveName::of(made, tree.record().variant.size()).to_string();
    tree.game().all_moves().iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_branch_brings_its_own_moves_and_comments() {
    let mut tree = GameTree::new(open(TREE));
    assert_eq!((line(&tree).as_str(), tree.is_on_main_line()), ("h8 i9 j10", true));
    tree.take_branch(1, 1);
    assert_eq!((line(&tree).as_str(), tree.is_on_main_line()), ("h8 g9 f10", false));
    assert_eq!(tree.comments().collect::<Vec<_>>(), ["Left"]);
    tree.go_to(1);
    assert_eq!(tree.comments().collect::<Vec<_>>(), ["Centre", "Or"]);
    tree.take_branch(1, 2);
    assert_eq!(line(&tree), "h8");
    assert!(tree.fault().unwrap().to_string().contains("already taken"));
}

#[test]
fn a_new_move_in_the_past_is_a_variation_and_a_known_one_is_followed() {
    let mut tree = GameTree::new(open(TREE));
    tree.go_to(1);
    assert!(!play(&mut tree, "g9"));
    assert_eq!(line(&tree), "h8 g9 f10");
    assert!(play(&mut tree, "a1 a2"));
    assert_eq!(line(&tree), "h8 g9 a1 a2");
    let saved = sgf::write([&**tree.record()]).replace('\n', "");
    assert!(saved.contains("(;W[ig];B[jf])(;C[Or];W[gg]C[Left](;B[ff])(;B[ao];W[an]))"), "{saved}");
}

#[test]
fn a_variation_of_a_puzzle_keeps_its_stones() {
    let mut tree = GameTree::new(open("(;;AB[aa];W[bb])"));
    tree.go_to(0);
    play(&mut tree, "h8");
    assert_eq!(tree.game().board().marks().count(), 2);
}

#[test]
fn only_an_unfinished_game_of_our_own_takes_its_result_from_a_variation() {
    for (tags, result) in [
        ("SEATS[human][human]", Outcome::XWins),
        ("", Outcome::Ongoing),
        ("SEATS[human][human]RE[W+]", Outcome::OWins),
    ] {
        let mut tree = GameTree::new(open(format!("(;SZ[3]{tags};B[aa];W[ba])")));
        tree.go_to(1);
        play(&mut tree, "b2 a2 c2 a1");
        assert_eq!(
            (tree.record().result(), tree.is_on_main_line()),
            (result, result == Outcome::XWins)
        );
        assert_eq!(tree.branches(1).len(), 2);
    }
}
