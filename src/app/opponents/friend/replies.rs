//! Turns what the server says into intents for the model, and messages for the player.

use bevy::prelude::*;

use super::{Friend, FriendEvent, Status};
use crate::app::game::{Intent, Model, OnlineIntent, Settings};
use crate::app::ui::{Alerts, Locale};
use crate::online::{Event, GameState, Reason, Reply};
use crate::rules::SeatId;
use crate::text::tr;

pub(super) fn collect_replies(
    (mut friend, model, settings, l): (ResMut<Friend>, Res<Model>, Res<Settings>, Res<Locale>),
    (mut intents, mut events): (MessageWriter<Intent>, MessageWriter<FriendEvent>),
    mut alerts: ResMut<Alerts>,
) {
    let Some(session) = &mut friend.session else { return };
    for (time, event) in session.collect() {
        match event {
            Event::Reply(Reply::Created { code }) => return session.go_to(code),
            Event::Reply(Reply::State(state)) => {
                let will_sit = session.will_sit && state.you.is_none() && state.has_free_seat();
                if will_sit {
                    session.sit(&settings.online.name);
                }
                if session.heard_at.replace(time).is_none() {
                    events.write(FriendEvent::Arrived { will_sit });
                }
                if let Some(by) = decliner(&model, &state).filter(|_| !session.has_withdrawn) {
                    let name = l.seat_name(model.own_series().setup(), by);
                    alerts.tell(tr!(l, "offer-declined", name = name));
                }
                session.status = Status::Connected;
                intents.write(OnlineIntent::Show(state, time.elapsed()).into());
            }
            Event::Reply(Reply::Refused(refusal)) if refusal.reason.is_final() => {
                intents.write(OnlineIntent::Disconnect.into());
                return session.give_up(refusal);
            }
            Event::Reply(Reply::Refused(refusal)) => {
                // These two are about a move that arrived second, and the board shows why.
                if !matches!(refusal.reason, Reason::OutOfDate | Reason::GameOver) {
                    alerts.tell(l.sentence(&refusal));
                }
                if let Some(heard_at) = session.heard_at.filter(|_| refusal.reason.is_about_move())
                {
                    session.sent = None;
                    intents.write(OnlineIntent::TakeBackUnconfirmed(heard_at.elapsed()).into());
                }
            }
            Event::Reply(Reply::Ping | Reply::Unknown) => {}
            Event::Lost(_) => {
                (session.status, session.sent) = (Status::Retrying, None);
                intents.write(OnlineIntent::Disconnect.into());
            }
        }
    }
}

/// The opponent, if the player's offer has gone from `new` though the position is the same.
fn decliner(model: &Model, new: &GameState) -> Option<SeatId> {
    let old = &model.online().filter(|it| it.is_connected)?.state;
    let offer = old.offer.filter(|offer| Some(offer.by) == new.you)?;
    (new.revision == old.revision && new.offer.is_none()).then(|| offer.by.other())
}
