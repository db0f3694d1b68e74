//! Every change to the model, and the one system that makes them.

use std::time::Duration;

use bevy::prelude::*;

use super::{EditorIntent, Handout, Intent, Mode, Model, OpenRequest, Revision};
use crate::engine::opening::book;
use crate::record::Study;
use crate::rules::{Deed, Opening, Player, Series};
use crate::storage::{GameId, Opened};

impl Model {
    /// Starts on a game from elsewhere. The score goes on if the board and opponent are the same.
    pub(in crate::app) fn begin(&mut self, series: Series) {
        let is_same = self.own.series.agreed().shares_score_with(series.agreed());
        let score = if is_same { self.own.series.score() } else { default() };
        self.replace_own(|own| *own = series.after(0, score));
        self.deal();
        self.note_beginning();
    }

    pub(in crate::app) fn open(&mut self, opened: Opened) {
        if self.own.id.is_some_and(|id| opened.holds(id)) {
            self.leave_own();
        }
        // The abandoned game may be the one that is opened, and changed.
        (self.opened, self.is_playing_on, self.abandoned) = (Some(opened), false, None);
        self.lessons = default();
    }

    /// Says whether anything changed.
    fn apply(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Play(point) if self.mode() == Mode::Editor => return self.lessons.play(point),
            Intent::Play(point) => return self.awaits_human() && self.act(Deed::Place(point)),
            Intent::Pick(pick) => return self.awaits_human() && self.act(Deed::Pick(pick)),
            Intent::ComputerMove { revision, deed } => {
                return revision == self.revision && self.act(deed);
            }
            // Only the end of the time is a change, or no search would outlast a frame.
            Intent::Spend(time) => {
                let was_running = self.own.series.is_on_the_clock();
                self.own.series.spend(time);
                return was_running && self.own.series.is_finished();
            }
            Intent::ChargeOnly { revision, time } => {
                if revision == self.revision {
                    self.own.series.charge_only(time);
                }
                return false;
            }
            Intent::Resume => return self.resume(),
            Intent::Edit(intent) => return self.lessons.edit(intent),
            Intent::Undo if self.mode() == Mode::Editor => {
                return self.apply(Intent::Edit(EditorIntent::Undo));
            }
            Intent::PlayPosition(mark) => return self.play_position(mark),
            Intent::RenameBot(mark, name) => return self.own.series.rename_bot(mark, name),
            Intent::Lesson(intent) => {
                let shown = self.series().clone();
                return self.lessons.apply(intent, &shown, Revision(self.revision.0 + 1));
            }
            Intent::Undo
                if self.shows_own()
                    && self.own.series.sitting().is_lost_on_time()
                    && !self.own.series.sitting().has_later_steps() =>
            {
                self.own.series.charge_only(Duration::ZERO);
                self.own.id = None;
            }
            Intent::Undo => match self.abandoned.take_if(|_| self.lessons.mode() == Mode::Play) {
                Some(played) => self.own = played,
                None => return self.undo_target().is_some_and(|step| self.go_to(step)),
            },
            Intent::Redo => return self.redo_target().is_some_and(|step| self.go_to(step)),
            Intent::GoTo(played) => return self.go_to(self.series().sitting().step_after(played)),
            Intent::PlayOn | Intent::TakeBranch { .. } | Intent::ChooseGame(_)
                if self.mode() != Mode::Play =>
            {
                return false;
            }
            Intent::PlayOn => {
                self.is_playing_on = true;
                match &mut self.opened {
                    Some(opened) => opened.study.leave_later_moves(),
                    None => self.rewrite_own(),
                }
            }
            Intent::NewGame => {
                self.replace_own(Series::start_next_game);
                self.deal();
            }
            Intent::Start(setup) => {
                self.replace_own(|series| series.start_with(setup));
                self.deal();
            }
            Intent::TakeBranch { played, index } => {
                return self.browse(|study| study.take_branch(played, index));
            }
            Intent::ChooseGame(index) => return self.browse(|study| study.choose_game(index)),
            Intent::Close => (self.opened, self.lessons) = (None, default()),
            Intent::Forget(id) => self.forget(id),
            Intent::Refile { from, to } => {
                let own = [Some(&mut self.own), self.abandoned.as_mut()].into_iter().flatten();
                let opened = self.opened.iter_mut().flat_map(|opened| opened.ids.values_mut());
                let ids = own.filter_map(|played| played.id.as_mut()).chain(opened);
                ids.filter(|id| **id == from).for_each(|id| *id = to);
            }
        }
        true
    }

    fn act(&mut self, deed: Deed) -> bool {
        if !self.series().sitting().allows(deed) {
            return false;
        }
        match (deed, &mut self.opened) {
            (Deed::Place(point), _) if self.lessons.mode() != Mode::Play => {
                self.lessons.play(point)
            }
            (Deed::Place(point), Some(Opened { study, ids })) => {
                let Ok(is_new) = study.play(point) else { return false };
                if is_new {
                    ids.entry(study.chosen()).or_insert_with(GameId::now);
                }
                self.is_playing_on |= study.record().seats.is_some();
                true
            }
            _ => {
                self.rewrite_own();
                self.own.series.act(deed).is_ok()
            }
        }
    }

    /// Only the player's own game has picks, so elsewhere a step is a move.
    fn go_to(&mut self, step: usize) -> bool {
        if self.mode() != Mode::Play {
            return self.lessons.go_to(step);
        }
        let before = self.series().sitting().step();
        match &mut self.opened {
            Some(opened) => opened.study.go_to(step),
            None => self.own.series.go_to_step(step),
        }
        self.series().sitting().step() != before
    }

    fn browse(&mut self, turn: impl FnOnce(&mut Study)) -> bool {
        self.is_playing_on = false;
        self.opened.as_mut().map(|opened| turn(&mut opened.study)).is_some()
    }

    fn replace_own(&mut self, start: impl FnOnce(&mut Series)) {
        let series = &self.own.series;
        if series.has_begun() && !series.is_finished() {
            self.abandoned = Some(self.own.clone());
        }
        start(&mut self.own.series);
        self.is_dealt = false;
        (self.own.id, self.opened, self.lessons) = (None, None, default());
    }

    fn leave_own(&mut self) {
        self.own.series.start_next_game();
        self.own.id = None;
        self.deal();
    }

    /// Gives a game that has not begun its balanced opening, if it is to have one.
    pub(super) fn deal(&mut self) {
        let series = &mut self.own.series;
        let (game, seed) = (series.game(), self.seed.for_game(series));
        let is_due = series.agreed().opening == Opening::Balanced
            && !series.has_begun()
            && game.board().marks().next().is_none();
        if let Some(game) =
            book::position(game.variant(), game.next_mover(), seed).filter(|_| is_due)
        {
            series.start_from(game, false);
            self.is_dealt = true;
        }
    }

    /// No file may start a bot. A person takes its seat, and that makes it another game.
    fn resume(&mut self) -> bool {
        let Some((study, found)) = self.study().and_then(|it| Some((it, it.resumable()?))) else {
            return false;
        };
        let (setup, id) =
            (found.agreed(), self.opened().and_then(|it| it.ids.get(&study.chosen()).copied()));
        self.begin(Series::from_sitting(setup.without_bots(), found.sitting().clone()));
        self.own.id = id.filter(|_| !setup.has_bot()).or(self.own.id);
        true
    }

    fn play_position(&mut self, mark: Player) -> bool {
        let editor = self.lessons.editor().filter(|_| self.mode() == Mode::Editor);
        let Some((setup, game)) = editor.and_then(|editor| editor.position()) else { return false };
        self.replace_own(|series| {
            series.start_with(setup);
            series.start_from(game, setup.lone_human() == Some(mark.opponent()));
        });
        true
    }

    /// A finished game stays in the archive, and what is played in its place becomes another.
    fn rewrite_own(&mut self) {
        if self.own.series.sitting().has_later_steps() && self.own.series.is_finished() {
            self.own.id = None;
        }
        self.own.series.drop_later_moves();
    }

    /// A deleted game leaves the board too, or the next move would bring it back.
    fn forget(&mut self, id: GameId) {
        if self.holds(id) && self.lessons.puzzle().is_none() {
            self.lessons = default();
        }
        if self.own.id == Some(id) {
            self.leave_own();
        }
        self.abandoned.take_if(|played| played.id == Some(id));
        self.opened.take_if(|opened| opened.holds(id));
    }

    /// Once play has begun, the game has its place in the archive and the last one is given up.
    fn note_beginning(&mut self) {
        if self.own.series.has_begun() {
            self.own.id.get_or_insert_with(GameId::now);
            self.abandoned = None;
        }
    }
}

pub(super) fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut requests: MessageReader<OpenRequest>,
    mut handouts: MessageReader<Handout>,
    mut model: ResMut<Model>,
) {
    for &intent in intents.read() {
        if model.bypass_change_detection().apply(intent) {
            model.revision.0 += 1;
            model.note_beginning();
        }
    }
    for handout in handouts.read() {
        let now = model.revision;
        if model.bypass_change_detection().lessons.receive(handout.clone(), now) {
            model.revision.0 += 1;
        }
    }
    if let Some(OpenRequest(opened)) = requests.read().last() {
        model.open(opened.clone());
        model.revision.0 += 1;
    }
}
