//! The model: a stack of game trees, each with a mode that says who may move in it.
//!
//! The player's own game is at the bottom. An opened file, a review and so on lie on top of it, so
//! closing one leaves the game beneath as it was. Only `apply_moves.rs` changes the model.

use bevy::prelude::*;

use super::history::History;
use super::intent::{Brush, LabelTool, PuzzlePlace, Revision};
use super::online_game::OnlineGame;
use crate::coach::Exercise;
use crate::engine::Seed;
use crate::record::{GameNotes, GameTree};
use crate::rules::{Game, Player, Point, Seat, SeatId, Series, Setup};
use crate::storage::{GameId, Opened, Played};

#[derive(Resource, Debug)]
pub(crate) struct Model {
    /// Never empty. The last is on the board.
    pub(super) layers: Vec<StackedTree>,
    pub(super) revision: Revision,
    /// The own game's place in the archive, from its first move on.
    pub(super) id: Option<GameId>,
    /// The unfinished game that a new one replaced. Undo brings it back until play has begun.
    pub(super) abandoned: Option<Played>,
    /// Chooses the balanced openings.
    pub(super) seed: Seed,
    /// Whether the own game starts from one of them.
    pub(super) has_book_opening: bool,
    /// What has been added to the own game.
    pub(super) notes: GameNotes,
    pub(super) label_tool: Option<LabelTool>,
    /// Of the analysis that is open.
    pub(super) history: History,
    /// With one, the own game is its copy of the server's.
    pub(super) online: Option<OnlineGame>,
}

#[derive(Debug)]
pub(super) struct StackedTree {
    pub tree: GameTree,
    pub mode: Mode,
}

#[derive(Debug)]
pub(crate) enum Mode {
    /// The player's own game. Its current line is saved, with the score.
    Play,
    /// A file or an old game, saved with its variations.
    File {
        opened: Opened,
        /// The computer keeps out until the player plays on.
        is_playing_on: bool,
    },
    /// Nobody moves.
    Review {
        began: Revision,
        /// It has every mistake of both sides, and not only a few that suit the player.
        is_full: bool,
        demonstration: Option<Demonstration>,
    },
    /// A person moves for both sides. What they add is kept with the game.
    Analysis,
    Exercise(Box<Exercise>, Option<PuzzlePlace>),
    Editor {
        /// For a game that is started from it.
        setup: Setup,
        brush: Brush,
        /// The last mark would have given both sides a winning line.
        has_refused: bool,
    },
}

/// A mistake's line, being stepped through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Demonstration {
    /// The mistake's move number.
    pub number: usize,
    /// How many moves of the line are showing, from 1 to `length`.
    pub shown: usize,
    pub length: usize,
}

/// How much of the game the player can see. Clocks and opponents wait unless it is active.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum GameView {
    #[default]
    Hidden,
    /// A dialog or a list lies over it.
    Covered,
    Active,
}

impl Model {
    pub(crate) const fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.top().mode
    }

    /// The tree on the board.
    pub(crate) fn tree(&self) -> &GameTree {
        &self.top().tree
    }

    pub(crate) fn series(&self) -> &Series {
        self.tree().series()
    }

    pub(crate) fn game(&self) -> &Game {
        self.tree().game()
    }

    pub(crate) fn own_series(&self) -> &Series {
        self.layers[0].tree.series()
    }

    /// The own game as it is saved.
    pub(crate) fn played(&self) -> Played {
        Played { series: self.own_series().clone(), id: self.id, notes: self.notes.clone() }
    }

    /// The name that the player has given a seat of the own game, or an empty one.
    pub(crate) fn given_name(&self, seat: SeatId) -> &str {
        &self.notes.names()[seat]
    }

    /// Every layer's, from the bottom.
    pub(crate) fn all_series(&self) -> impl Iterator<Item = &Series> {
        self.layers.iter().map(|layer| layer.tree.series())
    }

    pub(crate) fn shows_own(&self) -> bool {
        self.layers.len() == 1
    }

    /// Whether the board has the own game or an opened one, with no study or editor on top.
    pub(crate) fn shows_game(&self) -> bool {
        matches!(self.mode(), Mode::Play | Mode::File { .. })
    }

    /// Also while something lies on top of it.
    pub(crate) fn file(&self) -> Option<(&Opened, &GameTree)> {
        let StackedTree { tree, mode: Mode::File { opened, .. } } = self.layers.get(1)? else {
            return None;
        };
        Some((opened, tree))
    }

    /// The opened file, while it is on the board.
    pub(crate) fn shown_file(&self) -> Option<&Opened> {
        self.file().map(|(opened, _)| opened).filter(|_| self.shows_game())
    }

    /// When the review began, and its game. Also while something lies on top of it.
    pub(crate) fn review(&self) -> Option<(Revision, &Series)> {
        self.layers.iter().find_map(|layer| match layer.mode {
            Mode::Review { began, .. } => Some((began, layer.tree.series())),
            _ => None,
        })
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        let Mode::Exercise(exercise, _) = self.mode() else { return None };
        Some(exercise)
    }

    pub(crate) fn puzzle(&self) -> Option<PuzzlePlace> {
        let &Mode::Exercise(_, place) = self.mode() else { return None };
        place
    }

    /// Whether this game of the archive is the own game or the opened one.
    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.id == Some(id) || self.file().is_some_and(|(opened, _)| opened.holds(id))
    }

    pub(crate) fn awaits_human(&self) -> bool {
        let seat = self.series().seat_to_move();
        if let Some(online) = self.shown_online() {
            return seat == Some(Seat::Human)
                && !online.is_finished()
                && !online.state.has_free_seat();
        }
        let takes_moves = match self.mode() {
            Mode::Play | Mode::File { .. } | Mode::Analysis => true,
            Mode::Exercise(exercise, _) => exercise.takes_moves(),
            Mode::Review { .. } | Mode::Editor { .. } => false,
        };
        // In an old online game, the person here moves for the friend too.
        takes_moves && seat.is_some_and(|seat| !seat.is_program())
    }

    /// The seat that the scheduler should ask now, and who sits in it.
    pub(crate) fn opponent_to_move(&self) -> Option<(SeatId, Seat)> {
        let may_move = match self.mode() {
            Mode::Play => true,
            Mode::File { is_playing_on, .. } => *is_playing_on,
            Mode::Exercise(exercise, _) => exercise.is_playing_on(),
            Mode::Review { .. } | Mode::Analysis | Mode::Editor { .. } => false,
        };
        let series = self.series();
        series.round().to_act().zip(series.program_to_move()).filter(|_| may_move)
    }

    /// The mark that a click would put on `point`.
    pub(crate) fn mark_for(&self, point: Point) -> Option<Player> {
        let game = self.game();
        match *self.mode() {
            Mode::Editor { .. }
                if !game.variant().size().contains(point) || game.board()[point].is_some() =>
            {
                None
            }
            Mode::Analysis if self.label_tool.is_some() => None,
            Mode::Editor { brush: Brush::Only(player), .. } => Some(player),
            Mode::Editor { brush: Brush::InTurn, .. } => Some(game.next_mover()),
            _ => self.series().round().check(point).ok().filter(|_| self.awaits_human()),
        }
    }

    pub(super) fn top(&self) -> &StackedTree {
        &self.layers[self.layers.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut StackedTree {
        let last = self.layers.len() - 1;
        &mut self.layers[last]
    }

    /// Leaves only the own game and the opened file.
    pub(super) fn close_studies(&mut self) {
        self.layers.truncate(1 + usize::from(self.file().is_some()));
    }
}
