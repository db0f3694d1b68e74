//! A friend at another screen: carries the model's moves to the server, and its answers back.

mod keeping;
mod session;

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

pub(crate) use self::keeping::KnownVisits;
use self::session::Session;
pub(crate) use self::session::Status;
use crate::app::game::{Intent, Model, OnlineIntent, Settings, Storage};
use crate::app::platform::{Alarm, Host, HostedServer, Mailbox, Stage};
use crate::app::ui::{Alerts, Locale};
use crate::online::{Event, Link, Reason, Reply, Request, ServerUrl};
use crate::rules::{SeatId, Setup};
use crate::storage::Visit;
use crate::text::{Localizer, tr};

/// The one online game that the window is connected to.
#[derive(Resource, Default)]
pub(crate) struct Friend {
    session: Option<Session>,
    /// Once started, it serves until the window closes.
    hosted: Option<HostedServer>,
}

#[derive(Message, Debug, Clone)]
pub(crate) enum FriendRequest {
    /// Creates a game, and takes its first seat.
    Invite(Setup),
    Open(Link),
    Sit,
    Send(Request),
    Leave,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FriendEvent {
    Connecting,
    /// The game is in the model. The player is to be asked whether to sit, unless `will_sit`.
    Arrived {
        will_sit: bool,
    },
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Friend>()
        .init_resource::<Mailbox<(Instant, Event)>>()
        .add_message::<FriendRequest>()
        .add_message::<FriendEvent>()
        .add_systems(
            Update,
            (follow_model, take_requests, collect_replies).chain().before(Stage::Apply),
        )
        .add_systems(
            Update,
            (keeping::keep, send_move, count_down).chain().in_set(Stage::Schedule),
        );
}

impl Friend {
    /// The link to share. `None` until the game has been created.
    pub(crate) fn link(&self) -> Option<Link> {
        self.session.as_ref()?.link()
    }

    pub(crate) fn status(&self) -> Option<(&ServerUrl, &Status)> {
        self.session.as_ref().map(|it| (&it.server, &it.status))
    }

    /// Whether this computer serves the game.
    pub(crate) fn is_host(&self) -> bool {
        self.session.as_ref().is_some_and(|it| it.visit.is_hosted)
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.session.as_ref().is_some_and(|it| it.heard_at.is_some())
    }

    /// `None` unless the player is waiting for an opponent who is away.
    pub(crate) fn time_to_claim(&self, model: &Model) -> Option<Duration> {
        let time = model.online().filter(|it| it.is_connected)?.state.time_to_claim()?;
        Some(time.saturating_sub(self.session.as_ref()?.heard_at?.elapsed()))
    }

    /// It keeps the `port` of an earlier run, so that the links of that run work again.
    fn host(&mut self, storage: &Storage, port: Option<u16>) -> Result<&HostedServer, String> {
        if self.hosted.is_none() {
            self.hosted = Some(HostedServer::start(storage.home(), port)?);
        }
        self.hosted.as_ref().ok_or_else(String::new)
    }
}

/// Where a new game would be created. `None` is this computer.
pub(crate) fn chosen_server(
    host: &Host,
    settings: &Settings,
    l: Localizer,
) -> Result<Option<ServerUrl>, String> {
    let text = host.site.as_deref().unwrap_or(settings.online.server.trim());
    let server = Some(text).filter(|text| !text.is_empty()).map(str::parse::<ServerUrl>);
    server.transpose().map_err(|cause| tr!(l, "bad-server-setting", cause = cause))
}

/// Starting another game takes the online one out of the model.
fn follow_model(
    friend: Res<Friend>,
    model: Res<Model>,
    mut requests: MessageWriter<FriendRequest>,
) {
    let is_left = friend.has_arrived() && model.online().is_none();
    requests.write_batch(is_left.then_some(FriendRequest::Leave));
}

fn take_requests(
    (mut requests, mut friend): (MessageReader<FriendRequest>, ResMut<Friend>),
    (host, settings, storage, l): (Res<Host>, Res<Settings>, Res<Storage>, Res<Locale>),
    (mut visits, mailbox): (ResMut<KnownVisits>, Res<Mailbox<(Instant, Event)>>),
    (mut alerts, mut intents): (ResMut<Alerts>, MessageWriter<Intent>),
    mut events: MessageWriter<FriendEvent>,
) {
    let cannot_host = |cause: String| tr!(l, "cannot-host", cause = cause);
    for request in requests.read() {
        let next = match (request, &mut friend.session) {
            (FriendRequest::Send(request), Some(session)) => {
                session.send(request.clone());
                continue;
            }
            (FriendRequest::Sit, Some(session)) => {
                session.will_sit = true;
                session.send(Request::Sit { name: settings.online.name.clone() });
                continue;
            }
            (FriendRequest::Send(_) | FriendRequest::Sit, None) => continue,
            (FriendRequest::Leave, _) => Ok(None),
            (&FriendRequest::Invite(setup), _) => {
                chosen_server(&host, &settings, l.0).and_then(|server| match server {
                    Some(server) => Ok(Some(Session::create(server, None, setup, &mailbox))),
                    None => {
                        let hosted = friend.host(&storage, None).map_err(cannot_host)?;
                        let (server, route) = (hosted.network_url(), Some(hosted.url()));
                        Ok(Some(Session::create(server, route, setup, &mailbox)))
                    }
                })
            }
            (FriendRequest::Open(link), _) => {
                let visit = visits.0.find(&link.to_string()).cloned().unwrap_or_default();
                // If this fails, another window may be serving it already.
                let hosted = visit.is_hosted.then(|| friend.host(&storage, link.server.port()));
                let route = hosted.and_then(Result::ok).map(HostedServer::url);
                Ok(Some(Session::attend(link.clone(), route, visit, &mailbox)))
            }
        };
        match next {
            Ok(next) => {
                events.write_batch(next.as_ref().map(|_| FriendEvent::Connecting));
                let link = next.as_ref().and_then(Session::link);
                if let Some(old) = std::mem::replace(&mut friend.session, next) {
                    let is_left = old.heard_at.is_some() && old.link() != link;
                    if is_left && old.visit.is_unfinished && old.visit.opponent.is_some() {
                        alerts.tell(tr!(l, "left-unfinished"));
                    }
                    visits.note(Visit { is_on_board: false, ..old.visit }, &storage);
                    intents.write(OnlineIntent::Leave.into());
                }
            }
            Err(text) => alerts.tell(text),
        }
    }
}

fn collect_replies(
    (mut friend, model, settings, l): (ResMut<Friend>, Res<Model>, Res<Settings>, Res<Locale>),
    (mut intents, mut events): (MessageWriter<Intent>, MessageWriter<FriendEvent>),
    mut alerts: ResMut<Alerts>,
) {
    let Some(session) = &mut friend.session else { return };
    for (time, event) in session.collect() {
        match event {
            Event::Reply(Reply::Created { code }) => return session.go_to_created(code),
            Event::Reply(Reply::State(state)) => {
                let will_sit = session.will_sit && state.you.is_none() && state.has_free_seat();
                if will_sit {
                    session.send(Request::Sit { name: settings.online.name.clone() });
                }
                if session.heard_at.replace(time).is_none() {
                    events.write(FriendEvent::Arrived { will_sit });
                }
                // The state is the same but for the offer, which the player did not withdraw.
                let before = model.online().filter(|it| it.is_connected).map(|it| &it.state);
                if let Some((before, you)) = before.zip(state.you)
                    && before.offer.is_some_and(|offer| offer.by == you)
                    && (state.revision, state.offer) == (before.revision, None)
                    && !session.has_withdrawn
                {
                    alerts.tell(tr!(l, "offer-declined", name = opponent_name(&model, you, l.0)));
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

fn opponent_name(model: &Model, you: SeatId, l: Localizer) -> String {
    l.seat_name(model.own_series().setup(), you.other())
}

/// After a lost connection it is sent again. The server counts it once.
fn send_move(mut friend: ResMut<Friend>, model: Res<Model>) {
    if let Some((session, online)) = friend.session.as_mut().zip(model.online())
        && let Some(request) = online.next_move().filter(|_| online.is_connected)
        && session.sent.replace(online.state.revision) != Some(online.state.revision)
    {
        session.send(request);
    }
}

fn count_down(friend: Res<Friend>, model: Res<Model>, mut alarm: ResMut<Alarm>) {
    if let Some(left) = friend.time_to_claim(&model).filter(|left| !left.is_zero()) {
        let step = if left > Duration::from_hours(1) { 60_000 } else { 1_000 };
        alarm.wake_within(Duration::from_millis(1 + left.as_millis() as u64 % step));
    }
}
