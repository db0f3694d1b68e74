//! A connection for a command, which waits for each reply.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::cli::failure::Failure;
use crate::cli::output::tell;
use crate::engine::StopFlag;
use crate::online::{Connection, Event, Reply, Request, ServerUrl};

/// How long a server that has answered before is waited for.
const PATIENCE: Duration = Duration::from_mins(10);
/// Long enough for a server that was started just before.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);
const SIGNAL_CHECK: Duration = Duration::from_millis(100);

pub(super) struct Session {
    connection: Connection,
    events: Receiver<Event>,
    server: ServerUrl,
    has_connected: bool,
    lost_at: Option<Instant>,
}

impl Session {
    pub(super) fn open(server: &ServerUrl, socket: String, greeting: &Request) -> Self {
        let (sender, events) = mpsc::channel();
        let connection = Connection::open(socket, greeting, move |event| _ = sender.send(event));
        Self { connection, events, server: server.clone(), has_connected: false, lost_at: None }
    }

    pub(super) fn send(&self, request: Request) {
        self.connection.send(request);
    }

    /// `None` after a moment with no reply. A refusal that ends the command is an error.
    pub(super) fn next(&mut self, stop: &StopFlag) -> Result<Option<Reply>, Failure> {
        match self.events.recv_timeout(SIGNAL_CHECK) {
            _ if stop.is_raised() => Err(Failure::LeftGame),
            Ok(Event::Reply(Reply::Refused(it))) if it.reason.is_final() || !self.has_connected => {
                Err(Failure::Refused(it))
            }
            Ok(Event::Reply(reply)) => {
                if matches!(reply, Reply::State(_)) {
                    (self.has_connected, self.lost_at) = (true, None);
                }
                Ok(Some(reply))
            }
            Ok(Event::Lost(cause)) => self.note_loss(cause).map(|()| None),
            Err(_) => Ok(None),
        }
    }

    fn note_loss(&mut self, cause: String) -> Result<(), Failure> {
        if self.has_connected && self.lost_at.is_none() {
            tell("warning", "the connection is lost; trying again");
        }
        let patience = if self.has_connected { PATIENCE } else { FIRST_PATIENCE };
        match self.lost_at.get_or_insert_with(Instant::now).elapsed() < patience {
            true => Ok(()),
            false => Err(Failure::Unreachable { server: self.server.clone(), cause }),
        }
    }
}
