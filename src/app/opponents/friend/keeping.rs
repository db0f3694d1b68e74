//! Saves what is needed to come back to an online game, and archives it when it ends.

use bevy::prelude::*;

use super::{Friend, Status};
use crate::app::game::{Model, Storage};
use crate::online::Reason;
use crate::storage::{Change, Visit, Visits};

#[derive(Resource)]
pub(crate) struct KnownVisits(pub Visits);

impl KnownVisits {
    /// A link that never led to a game is not kept.
    pub(crate) fn note(&mut self, visit: Visit, storage: &Storage) {
        if !visit.game.is_empty() && !self.0.0.contains(&visit) {
            self.0.note(visit.clone());
            storage.save(Change::Visit(visit));
        }
    }
}

pub(super) fn keep(
    (mut friend, mut visits): (ResMut<Friend>, ResMut<KnownVisits>),
    (model, storage): (Res<Model>, Res<Storage>),
) {
    let Some(session) = &mut friend.session else { return };
    let visit = &mut session.visit;
    if let Some((online, id)) = model.online().zip(model.own_id()) {
        let (you, seats) = (online.state.you, online.state.game.series.setup().seats);
        let opponent = you.filter(|_| !online.state.has_free_seat()).map(|it| seats[it.other()]);
        visit.opponent =
            opponent.map(|it| it.own_name().map(|it| it.to_string()).unwrap_or_default());
        (visit.game, visit.has_seat) = (id.to_string(), you.is_some());
        visit.is_unfinished = visit.has_seat && !online.is_finished();
        if visit.has_seat && online.is_finished() && model.is_changed() {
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
    visit.is_unfinished &=
        !matches!(&session.status, Status::GaveUp(it) if it.reason == Reason::NoSuchGame);
    visit.is_on_board = visit.is_unfinished;
    visits.note(visit.clone(), &storage);
}
