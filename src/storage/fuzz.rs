//! What must hold for any contents of our own files.

use toml::Table;

use super::autosave::{self, OpenedParts};
use super::{Opened, Settings, Summary, puzzles, settings};
use crate::coach::Exercise;
use crate::record::Study;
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
        assert_eq!(autosave::decode_played(text.as_bytes()).as_ref(), Ok(&played), "{text}");
        played.series.clone().start_next_game();
    }
    if let Ok(OpenedParts { records, ids, bookmark }) = autosave::decode_opened(input) {
        let mut study = Study::new(records);
        study.return_to(&bookmark);
        let text = autosave::encode_opened(&Opened { study: study.clone(), ids: ids.clone() });
        let again = autosave::decode_opened(text.as_bytes()).expect(&text);
        assert_eq!((again.ids, again.bookmark), (ids, study.bookmark()));
    }
}

pub(crate) fn check_puzzles(input: &[u8]) {
    let Ok(progress) = puzzles::decode(input) else { return };
    assert_eq!(puzzles::decode(puzzles::encode(&progress).as_bytes()).as_ref(), Ok(&progress));
    for puzzle in progress.missed {
        let mut exercise = Exercise::new(puzzle.task(), Level::Medium);
        exercise.reveal();
        assert!(exercise.answer().is_some());
    }
}
