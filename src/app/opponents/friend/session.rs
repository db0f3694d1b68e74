//! The window's connection to one game, from its creation on.

use web_time::Instant;

use crate::app::platform::{Connection, Mailbox};
use crate::online::{Event, GameCode, Link, Refusal, Request, Revision, Secret, ServerUrl};
use crate::record::Record;
use crate::rules::Setup;
use crate::storage::Visit;

/// With the time at which each came, since a hidden page may read it much later.
pub(super) type Events = Mailbox<(Instant, Event)>;

pub(super) struct Session {
    pub server: ServerUrl,
    /// A host reaches its own server by loopback, whatever the link says.
    route: ServerUrl,
    code: Option<GameCode>,
    connection: Option<Connection>,
    events: Events,
    pub status: Status,
    pub visit: Visit,
    /// The player has asked for a seat, so the request is repeated until it is answered.
    pub will_sit: bool,
    /// The last request was to withdraw or decline an offer.
    pub has_withdrawn: bool,
    /// The revision that the move on its way follows.
    pub sent: Option<Revision>,
    /// When the latest state came.
    pub heard_at: Option<Instant>,
    /// The finished game as the archive has it.
    pub archived: Option<Record>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Connecting,
    Connected,
    Retrying,
    GaveUp(Refusal),
}

impl Session {
    /// `route` is given only for a server in this window.
    pub(super) fn create(
        server: ServerUrl,
        route: Option<ServerUrl>,
        setup: Setup,
        events: &Events,
    ) -> Self {
        let visit = Visit { is_hosted: route.is_some(), ..Visit::default() };
        let mut session = Self { will_sit: true, ..Self::new(server, route, visit, events) };
        session.connect(session.route.new_game_socket(), &Request::create(setup));
        session
    }

    pub(super) fn attend(
        link: Link,
        route: Option<ServerUrl>,
        visit: Visit,
        events: &Events,
    ) -> Self {
        let mut session = Self::new(link.server, route, visit, events);
        session.go_to(link.code);
        session
    }

    fn new(server: ServerUrl, route: Option<ServerUrl>, visit: Visit, events: &Events) -> Self {
        Self {
            route: route.unwrap_or_else(|| server.clone()),
            server,
            code: None,
            connection: None,
            events: events.clone(),
            status: Status::Connecting,
            visit,
            will_sit: false,
            has_withdrawn: false,
            sent: None,
            heard_at: None,
            archived: None,
        }
    }

    pub(super) fn go_to(&mut self, code: GameCode) {
        let secret = self.visit.secret.clone().try_into().unwrap_or_else(|_| Secret::random());
        self.visit.secret = secret.reveal().to_owned();
        self.visit.link = Link { server: self.server.clone(), code: code.clone() }.to_string();
        self.code = Some(code.clone());
        self.connect(
            Link { server: self.route.clone(), code }.socket(),
            &Request::Hello { secret },
        );
    }

    /// Each connection has a mailbox of its own, so that nothing from an earlier one is read.
    fn connect(&mut self, url: String, greeting: &Request) {
        self.events = self.events.another();
        let events = self.events.clone();
        let report = move |event| events.post((Instant::now(), event));
        self.connection = Some(Connection::open(url, greeting, report));
    }

    pub(super) fn give_up(&mut self, refusal: Refusal) {
        (self.status, self.connection) = (Status::GaveUp(refusal), None);
        self.events = self.events.another();
    }

    pub(super) fn link(&self) -> Option<Link> {
        Some(Link { server: self.server.clone(), code: self.code.clone()? })
    }

    pub(super) fn sit(&mut self, name: &str) {
        self.will_sit = true;
        self.send(Request::sit(name));
    }

    pub(super) fn send(&mut self, request: Request) {
        self.has_withdrawn = request == Request::Decline;
        self.connection.iter().for_each(|connection| connection.send(request.clone()));
    }

    pub(super) fn collect(&self) -> Vec<(Instant, Event)> {
        self.events.collect()
    }
}
