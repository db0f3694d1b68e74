//! Invariants for fuzzing the decoders of our own files.

use toml::Table;

use super::{Settings, Summary, autosave, opened, puzzles, settings, visits};
use crate::coach::Exercise;
use crate::rules::Level;

pub(crate) fn check_settings(input: &[u8]) {
    String::from_utf8_lossy(input).lines().for_each(|line| _ = Summary::parse(line));
    let Ok((read, table)) = settings::decode(input) else { return };
    for stored in [table, Table::new()] {
        let text = settings::encode(&read, &Settings::default(), stored);
        assert_eq!(settings::decode(text.as_bytes()).map(|(again, _)| again).as_ref(), Ok(&read));
    }
}

pub(crate) fn check_autosave(input: &[u8]) {
    if let Ok(played) = autosave::decode_played(input) {
        let text = autosave::encode_played(&played);
        let again = autosave::decode_played(text.as_bytes()).expect(&text);
        assert_eq!((&again.series, again.id), (&played.series, played.id), "{text}");
        assert_eq!(autosave::encode_played(&again), text);
        played.series.clone().start_next_game();
    }
    if let Ok(mut opened) = opened::decode_games(input) {
        opened.update(&opened.tree());
        let text = opened::encode_games(&opened);
        let again = opened::decode_games(text.as_bytes()).expect(&text);
        assert_eq!((again.ids, again.chosen), (opened.ids, opened.chosen));
        assert_eq!(again.bookmark, opened.bookmark);
    }
}

pub(crate) fn check_puzzles(input: &[u8]) {
    let Ok(progress) = puzzles::decode(input) else { return };
    assert_eq!(puzzles::decode(puzzles::encode(&progress).as_bytes()).as_ref(), Ok(&progress));
    for puzzle in progress.missed {
        let mut tree = puzzle.task().tree(Level::MEDIUM);
        let mut exercise = Exercise::new(puzzle.task());
        exercise.reveal(&mut tree);
        assert!(exercise.answer(&tree).is_some());
    }
}

pub(crate) fn check_visits(input: &[u8]) {
    let Ok(read) = visits::decode(input) else { return };
    assert_eq!(visits::decode(visits::encode(read.clone()).as_bytes()), Ok(read));
}
