//! One online game: who may do what in it, and when. It knows nothing of sockets or disks.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::uptime::Uptime;
use crate::engine::Seed;
use crate::engine::opening::book;
use crate::online::message::sgf;
use crate::online::{
    GameState, Offer, OpenOffer, Presence, Reason, Refusal, Request, Revision, Secret,
};
use crate::record::{Record, on_one_line, step_named};
use crate::rules::{Concession, PerSeat, Seat, SeatId, SeatName, Series, Setup};
use crate::storage::{GameId, Played};

/// How long a player must be gone, on their own turn, before the other can claim the win.
pub(super) const ABSENCE_WITH_CLOCK: Duration = Duration::from_mins(1);
pub(super) const ABSENCE_WITHOUT_CLOCK: Duration = Duration::from_hours(3 * 24);

/// The hash of a secret, so that a copy of the database seats nobody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PlayerId([u64; 4]);

impl PlayerId {
    pub(super) fn of(secret: &Secret) -> Self {
        let words: [u64; 4] = bytemuck::cast(<[u8; 32]>::from(Sha256::digest(secret.reveal())));
        Self(words.map(u64::from_be))
    }
}

/// It is stored as JSON, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OnlineGame {
    revision: Revision,
    #[serde(with = "sgf")]
    game: Played,
    seats: PerSeat<Option<Occupant>>,
    offer: Option<OpenOffer>,
    /// The clocks in `game` are as they were at this time.
    clocks_at: Uptime,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Occupant {
    player: PlayerId,
    /// `None` while connected.
    gone_since: Option<Uptime>,
}

impl OnlineGame {
    pub(super) fn new(setup: Setup, now: Uptime) -> Self {
        let seats = PerSeat::new(Seat::Remote(None), Seat::Remote(None));
        Self {
            revision: Revision::default(),
            game: begin(Series::new(Setup { seats, ..setup })),
            seats: PerSeat::default(),
            offer: None,
            clocks_at: now,
        }
    }

    pub(super) fn record_at(&self, now: Uptime) -> Record {
        let mut game = self.clone();
        game.run_clock(now);
        game.game.record()
    }

    /// Whether only the clocks differ, and so `earlier` need not be stored again.
    pub(super) fn is_same_as(&self, earlier: &Self) -> bool {
        (self.revision, self.seats, self.offer) == (earlier.revision, earlier.seats, earlier.offer)
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<SeatId> {
        SeatId::BOTH
            .into_iter()
            .find(|&seat| self.seats[seat].is_some_and(|it| it.player == player))
    }

    pub(super) fn state_for(&self, player: PlayerId, now: Uptime) -> GameState {
        let presence = |seat| match self.seats[seat].map(|it| it.gone_since) {
            None => Presence::Free,
            Some(None) => Presence::Connected,
            Some(Some(_)) => Presence::Away {
                claim_in_ms: self.time_to_claim(seat, now).map(|it| it.as_millis() as u64),
            },
        };
        let mut game = self.game.clone();
        // Only the referee ends a game, and only once that is stored.
        game.series.spend_short_of_losing(now.since(self.clocks_at));
        GameState {
            revision: self.revision,
            game,
            seats: PerSeat::from_fn(presence),
            you: self.seat_of(player),
            offer: self.offer,
        }
    }

    /// When the running clock will have run out.
    pub(super) fn flag_time(&self) -> Option<Uptime> {
        let series = Some(&self.game.series).filter(|it| it.is_on_the_clock())?;
        Some(self.clocks_at + series.round().time_left(series.round().to_act()?)?)
    }

    /// It must come before any request.
    pub(super) fn run_clock(&mut self, now: Uptime) {
        let was_running = self.game.series.is_on_the_clock();
        self.game.series.spend(now.since(self.clocks_at));
        self.clocks_at = self.clocks_at.max(now);
        if was_running && self.game.series.is_finished() {
            self.advance();
        }
    }

    /// Whoever is not in `connected` counts as gone since `now`, unless they were gone before.
    pub(super) fn note_presence(&mut self, connected: &[PlayerId], now: Uptime) {
        for seat in SeatId::BOTH {
            if let Some(Occupant { player, gone_since }) = &mut self.seats[seat] {
                *gone_since = (!connected.contains(player)).then(|| gone_since.unwrap_or(now));
                // Nobody is to find that a game began, and was lost, after they had left.
                let rematch = OpenOffer { by: seat, what: Offer::Rematch };
                self.offer.take_if(|offer| *offer == rematch && gone_since.is_some());
            }
        }
    }

    /// A request that is refused changes nothing.
    pub(super) fn handle(
        &mut self,
        player: PlayerId,
        request: &Request,
        now: Uptime,
    ) -> Result<(), Refusal> {
        let seat = match (request, self.seat_of(player)) {
            (Request::Create { .. } | Request::Hello { .. } | Request::Pong, _) => {
                return Err(Reason::Malformed.into());
            }
            (Request::Sit { name }, None) => return Ok(self.sit(player, name)?),
            (Request::Sit { .. }, Some(_)) => return Ok(()),
            (_, None) => return Err(Reason::Watching.into()),
            (_, Some(seat)) if self.seats[seat.other()].is_none() => {
                return Err(Reason::NoOpponent.into());
            }
            (_, Some(seat)) => seat,
        };
        let is_offered = |what| self.offer == Some(OpenOffer { by: seat.other(), what });
        match *request {
            Request::Move { revision, ref step } => return self.play(seat, revision, step),
            Request::Resign => self.concede(Concession::Resigned(seat))?,
            Request::Claim if self.time_to_claim(seat.other(), now) == Some(Duration::ZERO) => {
                self.concede(Concession::Left(seat.other()))?;
            }
            Request::Claim => return Err(Reason::TooSoonToClaim.into()),
            Request::Offer { offer } | Request::Accept { offer } if is_offered(offer) => {
                self.agree(OpenOffer { by: seat.other(), what: offer })?;
            }
            Request::Offer { offer } => self.propose(OpenOffer { by: seat, what: offer })?,
            Request::Accept { .. } => return Err(Reason::NoSuchOffer.into()),
            _ => self.offer = None,
        }
        Ok(())
    }

    fn sit(&mut self, player: PlayerId, name: &str) -> Result<(), Reason> {
        let free = SeatId::BOTH.into_iter().find(|&seat| self.seats[seat].is_none());
        let seat = free.ok_or(Reason::SeatsTaken)?;
        self.seats[seat] = Some(Occupant { player, gone_since: None });
        self.restart_absences();
        self.game.series.seat(seat, Seat::Remote(SeatName::given(&on_one_line(name))));
        Ok(())
    }

    fn play(&mut self, seat: SeatId, revision: Revision, word: &str) -> Result<(), Refusal> {
        let series = &mut self.game.series;
        if revision.next() == self.revision && is_last_step(series, seat, word) {
            return Ok(());
        }
        match series.round().to_act() {
            None => return Err(Reason::GameOver.into()),
            Some(due) if due != seat => return Err(Reason::NotYourTurn.into()),
            _ if revision != self.revision => return Err(Reason::OutOfDate.into()),
            _ => series.act(step_named(word, series.round()).ok_or(Reason::UnknownStep)?)?,
        };
        // As over the board, a draw is offered along with a move, and declined by the reply.
        let stands = Some(OpenOffer { by: seat, what: Offer::Draw });
        let offer = self.offer.filter(|_| self.offer == stands && !series.is_finished());
        self.advance();
        self.offer = offer;
        Ok(())
    }

    fn concede(&mut self, concession: Concession) -> Result<(), Reason> {
        if self.game.series.is_finished() {
            return Err(Reason::GameOver);
        }
        self.game.series.concede(Some(concession));
        self.advance();
        Ok(())
    }

    fn propose(&mut self, offer: OpenOffer) -> Result<(), Reason> {
        let series = &self.game.series;
        match (offer.what, series.is_finished()) {
            (Offer::Rematch, false) => return Err(Reason::GameGoesOn),
            (Offer::Draw | Offer::Takeback, true) => return Err(Reason::GameOver),
            (Offer::Takeback, _) if series.last_step_of(offer.by).is_none() => {
                return Err(Reason::NothingToTakeBack);
            }
            _ => self.offer = Some(offer),
        }
        Ok(())
    }

    fn agree(&mut self, offer: OpenOffer) -> Result<(), Reason> {
        let series = &mut self.game.series;
        match offer.what {
            Offer::Draw => return self.concede(Concession::DrawAgreed),
            Offer::Takeback => {
                series.go_to_step(series.last_step_of(offer.by).ok_or(Reason::NothingToTakeBack)?);
                series.drop_later_moves();
            }
            Offer::Rematch => {
                series.start_next_game();
                self.game = begin(series.clone());
            }
        }
        self.advance();
        Ok(())
    }

    /// After any change to the position or the result.
    fn advance(&mut self) {
        (self.revision, self.offer) = (self.revision.next(), None);
        self.restart_absences();
    }

    /// Being away while there was no move to make, such as to send the link, does not count.
    fn restart_absences(&mut self) {
        for seat in SeatId::BOTH {
            if let Some(Occupant { gone_since: Some(since), .. }) = &mut self.seats[seat] {
                *since = self.clocks_at;
            }
        }
    }

    /// `None` unless the player in `seat` is gone, and is to move.
    fn time_to_claim(&self, seat: SeatId, now: Uptime) -> Option<Duration> {
        let has_clock = self.game.series.setup().clock.is_some();
        let allowed = if has_clock { ABSENCE_WITH_CLOCK } else { ABSENCE_WITHOUT_CLOCK };
        let is_due = self.game.series.round().to_act() == Some(seat);
        let gone_since = self.seats[seat]?.gone_since.filter(|_| is_due)?;
        Some(allowed.saturating_sub(now.since(gone_since)))
    }
}

/// The id is the same in both players' archives.
fn begin(mut series: Series) -> Played {
    book::begin(&mut series, Seed::random());
    Played::new(series, Some(GameId::now()))
}

fn is_last_step(series: &Series, seat: SeatId, word: &str) -> bool {
    let mut before = series.clone();
    before.go_to_step(series.round().step().saturating_sub(1));
    let action = step_named(word, before.round()).filter(|_| before.round().to_act() == Some(seat));
    action.is_some_and(|action| before.act(action).is_ok())
        && before.round().has_same_steps(series.round())
}
