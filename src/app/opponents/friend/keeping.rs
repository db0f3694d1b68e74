//! Saves what is needed to come back to an online game, and archives it when it ends.

use bevy::prelude::*;

use super::Friend;
use crate::app::game::{Model, Storage};
use crate::storage::{Change, Visit, Visits};

#[derive(Resource)]
pub(crate) struct KnownVisits(pub Visits);

impl KnownVisits {
    /// A link that never led to a game is not kept.
    pub(super) fn note(&mut self, visit: Visit, storage: &Storage) {
        if !visit.game.is_empty() && self.0.find(&visit.link) != Some(&visit) {
            self.0.note(visit.clone());
            storage.save(Change::Visit(visit));
        }
    }
}

pub(super) fn keep(
    (mut friend, mut visits): (ResMut<Friend>, ResMut<KnownVisits>),
    (model, storage): (Res<Model>, Res<Storage>),
) {
    let is_left = friend.has_arrived() && model.online().is_none();
    let Some(session) = &mut friend.session else { return };
    let visit = &mut session.visit;
    if let Some((online, id)) = model.online().filter(|it| it.is_connected).zip(model.own_id()) {
        let (you, seats) = (online.state.you, online.state.game.series.setup().seats);
        let opponent = you.and_then(|seat| seats[seat.other()].own_name());
        visit.opponent = opponent.map(|name| name.to_string()).unwrap_or_default();
        (visit.game, visit.is_unfinished) =
            (id.to_string(), you.is_some() && !online.is_finished());
        if you.is_some() && online.is_finished() && model.is_changed() {
            let record = model.played().record();
            match session.archived.replace(record.clone()) {
                None if visit.archived == visit.game => {
                    storage.save(Change::FinishedEarlier(id, record))
                }
                old if old.as_ref() != Some(&record) || visit.archived != visit.game => {
                    storage.save(Change::Finished(id, record));
                }
                _ => {}
            }
            visit.archived = id.to_string();
        }
    }
    visit.is_on_board = visit.is_unfinished && !is_left;
    visits.note(visit.clone(), &storage);
    if is_left {
        friend.session = None;
    }
}
