//! Any k-in-a-row game behind one small blocking interface.
//!
//! ```
//! use inarow::Outcome;
//! use inarow::gomoku::GomokuModel;
//!
//! let mut model = GomokuModel::new(3, 4, 3)?;
//! for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
//!     assert_eq!(model.play_at_location(row, col)?, Outcome::Ongoing);
//! }
//! assert_eq!(model.play_at_location(0, 2)?, Outcome::XWins);
//! assert_eq!(model.board_string(), "XXX-\nOO--\n----\n");
//! # Ok::<(), inarow::gomoku::Error>(())
//! ```

use crate::engine::{self, Request, Seed};
use crate::record::board_string;
use crate::rules::{
    BoardSize, IllegalMove, LineLengthError, Outcome, Preset, Seat, Series, Setup, SizeError,
    UnknownOpponent, Variant,
};

/// The rows of [`GomokuModel::default`].
pub const DEFAULT_NUM_ROWS: usize = 30;
/// The columns of [`GomokuModel::default`].
pub const DEFAULT_NUM_COLS: usize = 30;
/// The line length of [`GomokuModel::default`].
pub const SQUARES_IN_LINE_FOR_WIN: usize = 5;

/// Why a call was refused. The model is as it was before the call.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

/// What an [`Error`] is about. Match on this: the wording of a message may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A side of the board is too short or too long.
    Size,
    /// The line does not fit the board.
    LineLength,
    /// The square has a mark already.
    Taken,
    /// The square is off the board.
    OffBoard,
    /// The game has ended.
    GameOver,
    /// The word names no opponent for this board.
    UnknownOpponent,
}

impl Error {
    /// What the error is about.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::Size(_) => ErrorKind::Size,
            Cause::LineLength(_) => ErrorKind::LineLength,
            // The model plays freestyle with no opening rule, which forbids no open square.
            Cause::Move {
                cause:
                    IllegalMove::Taken
                    | IllegalMove::Forbidden(_)
                    | IllegalMove::AgainstOpening
                    | IllegalMove::SameAsOffer(_)
                    | IllegalMove::NoPassing,
                ..
            } => ErrorKind::Taken,
            Cause::Move { cause: IllegalMove::OffBoard, .. } => ErrorKind::OffBoard,
            Cause::Move { cause: IllegalMove::GameOver, .. } => ErrorKind::GameOver,
            Cause::Opponent(_) => ErrorKind::UnknownOpponent,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Size(SizeError),
    #[error(transparent)]
    LineLength(LineLengthError),
    #[error("cannot play at row {row}, column {col}: {cause}")]
    Move { row: usize, col: usize, cause: IllegalMove },
    #[error(transparent)]
    Opponent(UnknownOpponent),
}

/// A series of games between two people, or between a person (X) and the computer (O).
///
/// Rows and columns count from 0 at the top left.
#[derive(Debug, Clone)]
pub struct GomokuModel {
    series: Series,
    seed: Seed,
}

impl GomokuModel {
    /// The same as [`DEFAULT_NUM_ROWS`].
    pub const DEFAULT_NUM_ROWS: usize = DEFAULT_NUM_ROWS;
    /// The same as [`DEFAULT_NUM_COLS`].
    pub const DEFAULT_NUM_COLS: usize = DEFAULT_NUM_COLS;
    /// The same as [`SQUARES_IN_LINE_FOR_WIN`].
    pub const SQUARES_IN_LINE_FOR_WIN: usize = SQUARES_IN_LINE_FOR_WIN;

    /// An empty board for two people, with X to move.
    ///
    /// # Errors
    ///
    /// Unless each side is from 2 to 32, and `in_line` is from 2 to the longer side.
    pub fn new(rows: usize, cols: usize, in_line: usize) -> Result<Self, Error> {
        let size = BoardSize::new(rows, cols).map_err(|cause| Error(Cause::Size(cause)))?;
        let variant =
            Variant::new(size, in_line).map_err(|cause| Error(Cause::LineLength(cause)))?;
        Ok(Self::between_friends(variant))
    }

    fn between_friends(variant: Variant) -> Self {
        Self { series: Series::new(Setup::against(Seat::Human, variant)), seed: Seed::random() }
    }

    /// The height of the board.
    #[must_use]
    pub fn num_rows(&self) -> usize {
        self.variant().size().rows().into()
    }

    /// The width of the board.
    #[must_use]
    pub fn num_cols(&self) -> usize {
        self.variant().size().cols().into()
    }

    /// How many marks in a line win.
    #[must_use]
    pub fn num_in_line_for_win(&self) -> usize {
        self.variant().line_length().into()
    }

    /// Plays for the side to move, then plays the computer's reply, if there is a computer.
    ///
    /// # Errors
    ///
    /// On a taken square, off the board, or after the end of the game.
    pub fn play_at_location(&mut self, row: usize, col: usize) -> Result<Outcome, Error> {
        (self.variant().size().point(row, col).ok_or(IllegalMove::OffBoard))
            .and_then(|point| self.series.play(point))
            .map_err(|cause| Error(Cause::Move { row, col, cause }))?;
        self.let_computer_move();
        Ok(self.series.game().outcome())
    }

    /// Clears the board. The computer opens if it is its turn to start.
    ///
    /// The last winner starts; after a draw, whoever did not start; after an unfinished game, the
    /// same player again. In tic-tac-toe against the computer, X always starts.
    pub fn start_new_game(&mut self) {
        self.series.start_next_game();
        self.let_computer_move();
    }

    /// The board as `X`, `O` and `-`, with `\n` after each row.
    #[must_use]
    pub fn board_string(&self) -> String {
        board_string::write(self.series.game().board())
    }

    /// Chooses who plays O. If that is now the computer and it is O's turn, it moves at once.
    ///
    /// In any letter case: `NONE` for a person; `COMPUTER` for perfect play on 3x3 and medium
    /// elsewhere; `beginner`, `easy`, `medium`, `hard` or `expert`; a level from `1` to `20`; and in tic-tac-toe `textbook`.
    ///
    /// ```
    /// let mut model = inarow::gomoku::GomokuModel::new(3, 3, 3)?;
    /// model.set_computer_player("COMPUTER")?;
    /// model.play_at_location(0, 0)?;
    /// assert_eq!(model.board_string(), "X--\n-O-\n---\n");
    /// # Ok::<(), inarow::gomoku::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// On any other word.
    pub fn set_computer_player(&mut self, opponent: &str) -> Result<(), Error> {
        let seat = Seat::from_word(opponent, self.variant());
        self.series.change_opponent(seat.map_err(|cause| Error(Cause::Opponent(cause)))?);
        self.let_computer_move();
        Ok(())
    }

    fn variant(&self) -> Variant {
        self.series.setup().variant
    }

    fn let_computer_move(&mut self) {
        let Some(level) = self.series.program_to_move().and_then(Seat::level) else { return };
        let request = Request::new(level, self.seed.for_next_move(&self.series));
        if let Some(choice) = engine::choose_move(self.series.game(), &request) {
            self.series.play(choice.point).expect("the engine chooses a legal move");
        }
    }
}

impl Default for GomokuModel {
    /// Five in a row on 30x30, for two people.
    fn default() -> Self {
        Self::between_friends(Preset::SquaredPaper.variant())
    }
}
