//! Sets up a position. Each edit is a node of the tree, so that it can be undone.

use super::intent::{Brush, EditIntent};
use super::model::{Mode, Model, StackedTree};
use crate::record::GameTree;
use crate::rules::{Board, Game, Player, Point, Series, Setup};

impl Model {
    pub(super) fn edit(&mut self, intent: EditIntent) -> bool {
        let game = self.game().clone();
        let allows_help = self.allows_help();
        match (intent, &mut self.top_mut().mode) {
            (EditIntent::Open { is_blank: false, .. }, _) if !allows_help => false,
            (EditIntent::Open { is_blank: false, .. }, Mode::Editor { .. }) => false,
            (EditIntent::Open { setup, is_blank }, _) => {
                self.open_editor(setup, (!is_blank).then_some(game))
            }
            (EditIntent::Use(new), Mode::Editor { brush, .. }) => {
                std::mem::replace(brush, new) != new
            }
            (EditIntent::GiveMove(player), _) => self.set_up(game.board().clone(), player),
            (EditIntent::Clear, _) => {
                self.set_up(Board::empty(game.variant().size()), game.black())
            }
            (EditIntent::Use(_), _) => false,
        }
    }

    /// Puts a mark on an empty square, or takes one off.
    pub(super) fn toggle_mark(&mut self, point: Point) -> bool {
        let (mut board, to_move) = (self.game().board().clone(), self.game().next_mover());
        if !board.size().contains(point) {
            return false;
        }
        let removed = std::mem::replace(&mut board[point], self.mark_for(point));
        let alternates = matches!(self.mode(), Mode::Editor { brush: Brush::InTurn, .. });
        self.set_up(board, if alternates { removed.unwrap_or(to_move.opponent()) } else { to_move })
    }

    pub(super) fn undo_edit(&mut self) -> bool {
        let StackedTree { tree, mode: Mode::Editor { has_refused, .. } } = self.top_mut() else {
            return false;
        };
        let has_edits = tree.can_undo_set_up();
        tree.undo_set_up();
        std::mem::take(has_refused) || has_edits
    }

    /// With the marks of `game`, if it is of the setup's variant.
    fn open_editor(&mut self, setup: Setup, game: Option<Game>) -> bool {
        let marks = game
            .filter(|game| game.variant() == setup.variant)
            .and_then(|game| game.without_moves());
        let game = marks.unwrap_or_else(|| Game::new(setup.variant, Player::X));
        let tree = GameTree::of_series(Series::casual(game, setup.seats.by_mark(false)));
        self.close_studies();
        self.layers.push(StackedTree {
            tree,
            mode: Mode::Editor { setup, brush: Brush::InTurn, has_refused: false },
        });
        true
    }

    fn set_up(&mut self, board: Board, to_move: Player) -> bool {
        let StackedTree { tree, mode: Mode::Editor { has_refused, .. } } = self.top_mut() else {
            return false;
        };
        *has_refused = tree.set_up(board, to_move).is_err();
        true
    }
}
