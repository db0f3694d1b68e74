//! What can be asked of the model.

use std::time::Duration;

use bevy::prelude::*;

use super::model::Demonstration;
use crate::coach::{PuzzleSet, Ruling, Task};
use crate::online::GameState;
use crate::record::{Details, Label, NodeId};
use crate::rules::{Action, Concession, Player, Point, SeatId, SeatName, Setup};
use crate::storage::{GameId, Opened};

/// Rises with every change to the model. Unlike a move count or a hash, it never repeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Revision(pub u64);

/// A request to change the model. One that makes no sense by the time it is applied does nothing.
#[derive(Message, Debug, Clone)]
pub(crate) enum Intent {
    /// A person's move, or choice in the opening.
    Act(Action),
    /// The same from an opponent, who was asked at `revision`. One that timed itself is charged
    /// only that `time`.
    OpponentActs {
        revision: Revision,
        action: Action,
        time: Option<Duration>,
    },
    /// This much time has passed on the clock that runs.
    Spend(Duration),
    Navigate(Navigate),
    Game(GameIntent),
    File(FileIntent),
    Study(StudyIntent),
    Annotate(AnnotateIntent),
    Edit(EditIntent),
    Online(OnlineIntent),
}

/// Moves the cursor in the game tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Navigate {
    /// Against a program, these two go to the person's turn. In analysis they are for its edits.
    Undo,
    Redo,
    /// One move.
    Back,
    Forward,
    /// To the position after this many moves, or to the end.
    GoTo(usize),
    /// To one of the moves that the tree has after `played` moves.
    TakeBranch {
        played: usize,
        index: usize,
    },
    /// To any move of the tree.
    Visit(NodeId),
    /// Ends the line at the cursor, so that the computer plays from here.
    PlayOn,
}

/// Starts or changes the player's own game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameIntent {
    Next,
    Start(Setup),
    /// Starts from the position on the board. A lone person gets `mark`.
    StartHere {
        setup: Setup,
        mark: Player,
    },
    /// Takes over the opened game, with its opening rule and its clocks.
    Resume,
    RenameBot(SeatId, SeatName),
    Concede(Concession),
}

#[derive(Debug, Clone)]
pub(crate) enum FileIntent {
    Open(Opened),
    /// Another game of the opened file.
    Choose(usize),
    /// Goes back to the player's own game.
    Close,
    /// The game was deleted from the archive.
    Forget(GameId),
    /// The game is now saved in another file.
    Refile {
        from: GameId,
        to: GameId,
    },
}

#[derive(Debug, Clone)]
pub(crate) enum OnlineIntent {
    /// The game as the server had it this long ago.
    Show(Box<GameState>, Duration),
    /// The server has refused the player's move. Its last state is this old.
    TakeBackUnconfirmed(Duration),
    Disconnect,
    Leave,
}

/// Reviews, analysis and exercises.
#[derive(Debug, Clone)]
pub(crate) enum StudyIntent {
    /// The brief one.
    Review,
    FullReview,
    Analyse,
    /// A puzzle if it has a place, and otherwise a second try at a mistake.
    Exercise(Box<Task>, Option<PuzzlePlace>),
    /// Begins to step through a mistake's line, which starts after `played` moves.
    Demonstrate {
        demonstration: Demonstration,
        played: usize,
    },
    /// The coach's ruling on the move that was played at this revision.
    Judged(Revision, Box<Ruling>),
    ShowAnswer,
    Restart,
    /// Closes the study on top, or the editor.
    Leave,
}

/// Adds to a game. All but `Details` are for analysis, at its cursor.
#[derive(Debug, Clone)]
pub(crate) enum AnnotateIntent {
    Details(Box<Details>),
    Comment(String),
    /// While there is a tool, a click on the board is a label and not a move.
    UseLabel(Option<LabelTool>),
    AddLine(Vec<Point>),
    Promote,
    Delete,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum LabelTool {
    /// The first that is not on the board yet.
    Letter,
    Number,
    Mark(Label),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PuzzlePlace {
    pub set: PuzzleSet,
    pub index: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditIntent {
    /// For a game under `setup`, from an empty board or from the marks that are showing.
    Open {
        setup: Setup,
        is_blank: bool,
    },
    Use(Brush),
    GiveMove(Player),
    Clear,
}

/// What a click on an empty square puts there. A click on a mark removes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Brush {
    InTurn,
    Only(Player),
}

impl Intent {
    pub(crate) const fn play(point: Point) -> Self {
        Self::Act(Action::Place(point))
    }
}

macro_rules! wrap_in_intent {
    ($($inner:ty => $variant:ident),*) => {$(
        impl From<$inner> for Intent {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrap_in_intent!(Action => Act, Navigate => Navigate, GameIntent => Game, FileIntent => File);
wrap_in_intent!(StudyIntent => Study, AnnotateIntent => Annotate, EditIntent => Edit, OnlineIntent => Online);
