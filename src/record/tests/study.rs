use super::open_all;
use crate::record::{PointName, Study, sgf};
use crate::rules::Outcome;

const TREE: &str = "(;C[Start];B[hh];C[Centre](;W[ig];B[jf])(;C[Or];W[gg]C[Left];B[ff])(;W[hh]))";

fn play(study: &mut Study, names: &str) -> bool {
    let size = study.record().variant.size();
    let points = names.split(' ').map(|name| PointName::parse(name).unwrap().on(size).unwrap());
    points.map(|point| study.play(point).unwrap()).collect::<Vec<_>>().contains(&true)
}

fn line(study: &Study) -> String {
    let name = |&point| PointName::of(point, study.record().variant.size()).to_string();
    study.series().game().all_moves().iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_branch_brings_its_own_moves_and_comments() {
    let mut study = Study::new(open_all(TREE));
    assert_eq!((line(&study).as_str(), study.is_on_main_line()), ("h8 i9 j10", true));
    study.take_branch(1, 1);
    assert_eq!((line(&study).as_str(), study.is_on_main_line()), ("h8 g9 f10", false));
    assert_eq!(study.comments().collect::<Vec<_>>(), ["Left"]);
    study.go_to(1);
    assert_eq!(study.comments().collect::<Vec<_>>(), ["Centre", "Or"]);
    study.take_branch(1, 2);
    assert_eq!(line(&study), "h8");
    assert!(study.fault().unwrap().to_string().contains("already taken"));
}

#[test]
fn a_new_move_in_the_past_is_a_variation_and_a_known_one_is_followed() {
    let mut study = Study::new(open_all(TREE));
    study.go_to(1);
    assert!(!play(&mut study, "g9"));
    assert_eq!(line(&study), "h8 g9 f10");
    assert!(play(&mut study, "a1 a2"));
    assert_eq!(line(&study), "h8 g9 a1 a2");
    let saved = sgf::write([&**study.record()]).replace('\n', "");
    assert!(saved.contains("(;W[ig];B[jf])(;C[Or];W[gg]C[Left](;B[ff])(;B[ao];W[an]))"), "{saved}");
}

#[test]
fn a_variation_of_a_puzzle_keeps_its_stones() {
    let mut study = Study::new(open_all("(;;AB[aa];W[bb])"));
    study.go_to(0);
    play(&mut study, "h8");
    assert_eq!(study.series().game().board().marks().count(), 2);
}

#[test]
fn only_an_unfinished_game_of_our_own_takes_its_result_from_a_variation() {
    for (tags, result) in [
        ("SEATS[human][human]", Outcome::XWins),
        ("", Outcome::Ongoing),
        ("SEATS[human][human]RE[W+]", Outcome::OWins),
    ] {
        let mut study = Study::new(open_all(format!("(;SZ[3]{tags};B[aa];W[ba])")));
        study.go_to(1);
        play(&mut study, "b2 a2 c2 a1");
        assert_eq!(
            (study.record().result(), study.is_on_main_line()),
            (result, result == Outcome::XWins)
        );
        assert_eq!(study.branches(1).len(), 2);
    }
}
