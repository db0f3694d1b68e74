//! Starts the player's own games, and keeps track of their place in the archive.

use bevy::prelude::*;

use super::intent::GameIntent;
use super::model::{Mode, Model, StackedTree};
use crate::coach::{GameResult, RatedGame};
use crate::engine::Seed;
use crate::engine::opening::book;
use crate::record::{GameTree, Unrated};
use crate::rules::{Game, Opening, Player, Series, Setup};
use crate::storage::{GameId, Played};

impl Model {
    pub(crate) fn new(Played { series, id, notes }: Played, seed: Seed) -> Self {
        let layers =
            vec![StackedTree { tree: GameTree::of_series(series.clone()), mode: Mode::Play }];
        let mut model = Self {
            layers,
            revision: default(),
            id,
            abandoned: None,
            seed,
            has_book_opening: false,
            notes,
            label_tool: None,
            history: default(),
            online: None,
        };
        model.set_own(series);
        model
    }

    pub(crate) fn own_id(&self) -> Option<GameId> {
        self.id
    }

    pub(crate) const fn has_book_opening(&self) -> bool {
        self.has_book_opening
    }

    /// The own game, if it is finished and counts on the ladder.
    pub(crate) fn rated_game(&self) -> Option<RatedGame> {
        let (series, setup) = (self.own_series(), self.own_series().setup());
        let is_fair = self.notes.unrated != Some(Unrated::FromPosition)
            && (setup.opening == Opening::Balanced
                || series.game().set_up_marks().next().is_none());
        let human = setup.lone_human().filter(|_| is_fair && series.is_finished())?;
        let result = match series.round().winner() {
            Some(winner) if winner == human => GameResult::Won,
            Some(_) => GameResult::Lost,
            None => GameResult::Drawn,
        };
        let (level, is_replayed) =
            (setup.seats[human.other()].level()?, self.notes.unrated.is_some());
        Some(RatedGame { variant: setup.variant, level, result, is_replayed })
    }

    /// Whether Continue should close what lies on top of the own game.
    pub(crate) fn hides_unfinished_game(&self) -> bool {
        let is_work_in_hand = self.layers.iter().any(|layer| match layer.mode {
            Mode::File { is_playing_on, .. } => {
                is_playing_on && layer.tree.game().to_move().is_some()
            }
            Mode::Editor { .. } => true,
            _ => false,
        });
        let own = self.own_series();
        !self.shows_own() && own.has_begun() && !own.is_finished() && !is_work_in_hand
    }

    /// Two people get no help from the engine on the clock, or online.
    pub(crate) fn allows_help(&self) -> bool {
        // A player gets none on a pasted copy either.
        if let Some(online) = self.online().filter(|it| self.shows_own() || it.state.you.is_some())
        {
            return online.is_finished();
        }
        let (series, setup) = (self.own_series(), self.own_series().setup());
        let is_between_people = setup.has_human() && setup.lone_human().is_none();
        !(self.shows_own() && is_between_people && setup.clock.is_some() && !series.is_finished())
    }

    /// Starts on a game from elsewhere. The score goes on if the board and opponent are the same.
    pub(crate) fn begin(&mut self, series: Series) {
        let old = self.local_series();
        let score =
            if old.setup().shares_score_with(series.setup()) { old.score() } else { default() };
        self.replace_own(|own| *own = series.after(0, score));
        self.note_beginning();
    }

    pub(super) fn change_own_game(&mut self, intent: GameIntent) -> bool {
        match intent {
            GameIntent::Next | GameIntent::Concede(_) if self.online.is_some() => return false,
            GameIntent::StartHere { .. } if self.online.is_some() && !self.allows_help() => {
                return false;
            }
            GameIntent::Next => {
                let notes = self.notes.for_next_game();
                self.replace_own(Series::start_next_game);
                self.notes = notes;
            }
            GameIntent::Concede(_) if self.own_series().conceding_seat().is_none() => return false,
            GameIntent::Concede(concession) => self.layers[0].tree.concede(Some(concession)),
            GameIntent::Start(setup) => self.replace_own(|series| series.start_with(setup)),
            GameIntent::StartHere { setup, mark } => return self.start_here(setup, mark),
            GameIntent::Resume => return self.resume(),
            GameIntent::RenameBot(seat, name) => return self.layers[0].tree.rename_bot(seat, name),
        }
        true
    }

    /// Once play has begun, the game has its place in the archive and the last one is given up.
    pub(super) fn note_beginning(&mut self) {
        if self.own_series().has_begun() || self.notes.has_analysis() {
            self.id.get_or_insert_with(GameId::now);
            self.abandoned = None;
        }
    }

    /// A finished game stays in the archive, so what is played in its past becomes another game.
    pub(super) fn looks_back_at_finished_game(&self) -> bool {
        self.own_series().round().has_later_steps() && self.own_series().is_finished()
    }

    pub(super) fn begin_replay(&mut self) {
        self.id = None;
        self.notes.unrated.get_or_insert(Unrated::Replayed);
    }

    pub(super) fn restore_abandoned(&mut self) -> bool {
        self.abandoned.take().map(|played| self.restore(played)).is_some()
    }

    pub(super) fn restore(&mut self, Played { series, id, notes }: Played) {
        self.set_own(series);
        (self.id, self.notes) = (id, notes);
    }

    /// Goes on to the next game, with no way back.
    pub(super) fn leave_own(&mut self) {
        let mut series = self.own_series().clone();
        series.start_next_game();
        self.set_own(series);
        (self.id, self.notes) = (None, self.notes.for_next_game());
    }

    fn start_here(&mut self, mut setup: Setup, mark: Player) -> bool {
        let game = playable(self.game());
        if game.to_move().is_none() || game.variant() != setup.variant {
            return false;
        }
        if !game.played().is_empty() {
            setup.opening = Opening::Free;
        }
        let unrated = game.board().marks().next().map(|_| Unrated::FromPosition);
        self.replace_own(|series| {
            series.start_with(setup);
            series.start_from(
                game,
                setup.lone_human().is_some_and(|human| human.mark(false) != mark),
            );
        });
        self.notes.unrated = unrated;
        true
    }

    /// No file may start a bot. A person takes its seat, and that makes it another game.
    fn resume(&mut self) -> bool {
        let Some((opened, found)) = self.shown_file().zip(self.tree().record().resumable()) else {
            return false;
        };
        let (setup, id) = (found.setup(), opened.ids.get(&opened.chosen).copied());
        let record = self.tree().record().clone();
        self.begin(Series::from_round(setup.without_bots(), found.round().clone()));
        self.id = id.filter(|_| !setup.has_bot()).or(self.id);
        self.notes = self.played().with_notes_of(&record).notes;
        true
    }

    fn replace_own(&mut self, start: impl FnOnce(&mut Series)) {
        self.leave_online();
        let mut series = self.own_series().clone();
        if series.has_begun() && !series.is_finished() {
            self.abandoned = Some(self.played());
        }
        start(&mut series);
        self.layers.truncate(1);
        self.set_own(series);
        (self.id, self.notes) = (None, default());
    }

    /// An empty board is given its balanced opening, if it is to have one.
    fn set_own(&mut self, mut series: Series) {
        let seed = self.seed.for_game(&series);
        self.has_book_opening = book::begin(&mut series, seed);
        self.layers[0].tree = GameTree::of_series(series);
    }
}

/// The game up to the cursor. A file may have moves that the rule forbids, which a game of our own
/// could not be saved with, and then only the marks are kept.
fn playable(game: &Game) -> Game {
    if game.board().marks().next().is_none() {
        return Game::new(game.variant(), game.next_mover());
    }
    let mut replayed = game.after(0);
    let is_legal = game.played().iter().all(|&made| replayed.make(made).is_ok());
    is_legal.then_some(replayed).or_else(|| game.without_moves()).unwrap_or_else(|| game.clone())
}
