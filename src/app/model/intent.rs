//! What can be asked of the model.

use std::time::Duration;

use bevy::prelude::*;

use super::{EditorIntent, LessonIntent, Revision};
use crate::rules::{BotName, Deed, Pick, Player, Point, Setup};
use crate::storage::{GameId, Opened};

/// A wish to change the model. One that makes no sense by the time it is applied does nothing.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Intent {
    /// A person's move.
    Play(Point),
    Pick(Pick),
    /// A level's, or a bot's.
    ComputerMove {
        revision: Revision,
        deed: Deed,
    },
    /// This much time has passed on the clock that runs.
    Spend(Duration),
    /// Of the time on the step in hand, only this much was the bot's own.
    ChargeOnly {
        revision: Revision,
        time: Duration,
    },
    Undo,
    Redo,
    /// Shows the position after this many moves.
    GoTo(usize),
    /// Leaves the moves that were undone, so that the computer plays from here.
    PlayOn,
    NewGame,
    Lesson(LessonIntent),
    Edit(EditorIntent),
    /// Starts a game from the editor's position. A lone person gets this mark.
    PlayPosition(Player),
    Start(Setup),
    /// The seat of this usual mark has been given another command.
    RenameBot(Player, BotName),
    /// One of the moves that the opened game has after `played` moves.
    TakeBranch {
        played: usize,
        index: usize,
    },
    /// Another game of the opened file.
    ChooseGame(usize),
    /// Makes the opened game the player's own, with its opening and its clocks.
    Resume,
    /// Goes back from the opened game to the player's own.
    Close,
    /// The game was deleted from the archive.
    Forget(GameId),
    /// The game is now saved in another file.
    Refile {
        from: GameId,
        to: GameId,
    },
}

/// The wish to open games. It is no [`Intent`], since buttons hold those and copy them freely.
#[derive(Message, Debug)]
pub(in crate::app) struct OpenRequest(pub Opened);
