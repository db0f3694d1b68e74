//! An online game. It takes the place of the own game, which waits, and the server has the last word.

use std::time::Duration;

use bevy::prelude::*;

use super::intent::OnlineIntent;
use super::model::Model;
use crate::online::{GameState, Request};
use crate::record::{GameTree, step_word};
use crate::rules::{Action, Opening, Series};
use crate::storage::Played;

#[derive(Debug)]
pub(crate) struct OnlineGame {
    /// As the server last gave it.
    pub state: GameState,
    pub is_connected: bool,
    /// The player's steps that are on the board, and that the server has not confirmed.
    unconfirmed: Vec<Action>,
    /// The own game, which comes back when this one is left.
    pub(super) parked: Played,
}

impl OnlineGame {
    pub(crate) fn is_finished(&self) -> bool {
        self.state.game.series.is_finished()
    }

    /// One step is sent at a time, so that each follows a revision that the server has given.
    pub(crate) fn next_move(&self) -> Option<Request> {
        let step =
            step_word(*self.unconfirmed.first()?, self.state.game.series.setup().variant.size());
        Some(Request::Move { revision: self.state.revision, step })
    }

    /// Those of `unconfirmed` that still follow on from `new`.
    fn unconfirmed_after(&self, new: &GameState) -> Vec<Action> {
        let mut expected = self.state.game.series.clone();
        match self.unconfirmed.split_first() {
            _ if new.revision == self.state.revision => self.unconfirmed.clone(),
            Some((&first, rest))
                if expected.act(first).is_ok()
                    && expected.round().has_same_steps(new.game.series.round()) =>
            {
                rest.to_vec()
            }
            _ => Vec::new(),
        }
    }
}

impl Model {
    pub(crate) const fn online(&self) -> Option<&OnlineGame> {
        self.online.as_ref()
    }

    /// The online game, while nothing lies on top of it.
    pub(crate) fn shown_online(&self) -> Option<&OnlineGame> {
        self.online().filter(|_| self.shows_own())
    }

    /// The own game that is played at this screen, whether or not it is waiting.
    pub(crate) fn local_series(&self) -> &Series {
        self.online().map_or_else(|| self.own_series(), |online| &online.parked.series)
    }

    pub(crate) fn local_played(&self) -> Played {
        self.online().map_or_else(|| self.played(), |online| online.parked.clone())
    }

    pub(super) fn change_online(&mut self, intent: OnlineIntent) -> bool {
        match (intent, &mut self.online) {
            (OnlineIntent::Show(state, age), _) => self.show_online(*state, age),
            (OnlineIntent::Leave, _) => self.leave_online(),
            (OnlineIntent::Disconnect, Some(online)) => {
                online.is_connected = false;
                false
            }
            (OnlineIntent::TakeBackUnconfirmed(age), Some(online))
                if !online.unconfirmed.is_empty() =>
            {
                online.unconfirmed.clear();
                let state = online.state.clone();
                self.show_online(state, age)
            }
            _ => false,
        }
    }

    /// It shows at once, and `opponents/friend` sends it.
    pub(super) fn act_online(&mut self, action: Action) -> bool {
        let is_legal = self.layers[0].tree.act(action).is_ok();
        if let Some(online) = self.online.as_mut().filter(|_| is_legal) {
            online.unconfirmed.push(action);
        }
        is_legal
    }

    /// Brings back the own game. Says whether there was an online one.
    pub(super) fn leave_online(&mut self) -> bool {
        let Some(OnlineGame { parked, .. }) = self.online.take() else { return false };
        self.layers.truncate(1);
        self.restore(parked);
        true
    }

    fn show_online(&mut self, state: GameState, age: Duration) -> bool {
        let (old, parked) = (self.online(), self.local_played());
        let unconfirmed = old.map(|old| old.unconfirmed_after(&state)).unwrap_or_default();
        // Someone's coming or going must not disturb the study of a finished game.
        let is_settled =
            old.is_some_and(|it| it.is_finished() && it.state.revision == state.revision);
        if !is_settled {
            let Played { mut series, id, notes } = state.as_played_here();
            if self.online.is_none() || id != self.id {
                self.layers.truncate(1);
            }
            series.spend_short_of_losing(age);
            unconfirmed.iter().for_each(|&action| _ = series.act(action));
            self.has_book_opening = series.setup().opening == Opening::Balanced;
            self.layers[0].tree = GameTree::of_series(series);
            (self.id, self.notes, self.abandoned) = (id, notes, default());
        }
        self.online = Some(OnlineGame { state, is_connected: true, unconfirmed, parked });
        !is_settled
    }
}
