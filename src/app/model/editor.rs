//! A position that is being set up.

use crate::rules::{Board, Game, Player, Point, Series, Setup};

#[derive(Debug)]
pub(in crate::app) struct Editor {
    /// For a game that is started from it.
    setup: Setup,
    series: Series,
    earlier: Vec<Game>,
    pub brush: Brush,
    /// The last mark would have given both sides a winning line.
    pub has_refused: bool,
}

/// What a click on an empty square puts there. A click on a mark removes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Brush {
    InTurn,
    Only(Player),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum EditorIntent {
    Use(Brush),
    GiveMove(Player),
    Clear,
    Undo,
}

impl Editor {
    /// With the marks of `game`, if there is one and it is of the setup's variant.
    pub(super) fn new(setup: Setup, game: Option<&Game>) -> Self {
        let empty = Game::new(setup.variant, Player::X);
        let game = game.filter(|game| game.variant() == setup.variant).unwrap_or(&empty);
        let marks = Game::set_up_with_black(
            setup.variant,
            game.board().clone(),
            game.next_mover(),
            game.black(),
        );
        let series = shown(setup, marks.unwrap_or(empty));
        Self { setup, series, earlier: Vec::new(), brush: Brush::InTurn, has_refused: false }
    }

    pub(super) const fn series(&self) -> &Series {
        &self.series
    }

    pub(in crate::app) const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn mark_for(&self, point: Point) -> Option<Player> {
        let game = self.series.game();
        let is_open = game.variant().size().contains(point) && game.board()[point].is_none();
        is_open.then_some(match self.brush {
            Brush::InTurn => game.next_mover(),
            Brush::Only(player) => player,
        })
    }

    /// `None` if there is nothing left to play for.
    pub(super) fn position(&self) -> Option<(Setup, Game)> {
        let game = self.series.game();
        let first = game.to_move()?;
        let is_empty = game.board().marks().next().is_none();
        Some((self.setup, if is_empty { Game::new(game.variant(), first) } else { game.clone() }))
    }

    /// Says whether anything changed, as `apply` does.
    pub(super) fn touch(&mut self, point: Point) -> bool {
        let (mut board, to_move) =
            (self.series.game().board().clone(), self.series.game().next_mover());
        if !board.size().contains(point) {
            return false;
        }
        let to_move = match (self.brush, std::mem::replace(&mut board[point], self.mark_for(point)))
        {
            (Brush::InTurn, removed) => removed.unwrap_or(to_move.opponent()),
            (Brush::Only(_), _) => to_move,
        };
        self.change(board, to_move)
    }

    pub(super) fn apply(&mut self, intent: EditorIntent) -> bool {
        let game = self.series.game();
        match intent {
            EditorIntent::Use(brush) => std::mem::replace(&mut self.brush, brush) != brush,
            EditorIntent::GiveMove(player) => self.change(game.board().clone(), player),
            EditorIntent::Clear => self.change(Board::empty(game.variant().size()), game.black()),
            EditorIntent::Undo => {
                let Some(game) = self.earlier.pop() else { return false };
                (self.series, self.has_refused) = (shown(self.setup, game), false);
                true
            }
        }
    }

    fn change(&mut self, board: Board, to_move: Player) -> bool {
        let old = self.series.game();
        let new = Game::set_up_with_black(old.variant(), board, to_move, old.black());
        self.has_refused = new.is_err();
        if let Some(new) = new.ok().filter(|new| new != old) {
            self.earlier.push(old.clone());
            self.series = shown(self.setup, new);
        }
        true
    }
}

/// With no opening rule, and no clock.
fn shown(setup: Setup, game: Game) -> Series {
    Series::from_game(Setup::usual(setup.variant, setup.seats), game)
}
