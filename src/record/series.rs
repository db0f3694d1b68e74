//! A game of our own as a record, with its opening rule, its swaps and its clocks, and back.

use std::time::Duration;

use super::{Ending, NodeId, PointName, Record, on_one_line};
use crate::rules::{
    Action, BoardSize, Concession, Opening, OpeningChoice, PerPlayer, PerSeat, Player, Role, Round,
    Seat, SeatId, SeatName, Series, Setup,
};

const OPENING_TAG: &str = "OPENING";
const CHOICES_TAG: &str = "PICKS";
/// Present if the first seat ends the game as O.
const SWAPPED_TAG: &str = "SWAPPED";
/// How many of the first moves were set by a tournament's opening.
const STONES_TAG: &str = "OPENINGSTONES";
/// c-gomoku-cli's comment on such a move.
const STONE_COMMENT: &str = "opening move";
const CLOCK_TAG: &str = "CLOCK";
/// The milliseconds that each step took, then those spent on the next.
const TIMES_TAG: &str = "TIMES";

const PASS: &str = "pass";
const CHOICES: [(OpeningChoice, &str); 4] = [
    (OpeningChoice::Take(Role::Black), "black"),
    (OpeningChoice::Take(Role::White), "white"),
    (OpeningChoice::AddTwo, "two-more"),
    (OpeningChoice::OfferTen, "ten-offers"),
];

/// A number of offers is written in digits, and an offer as its square.
fn choice_word(choice: OpeningChoice, size: BoardSize) -> String {
    match choice {
        OpeningChoice::Count(count) => count.to_string(),
        OpeningChoice::Offer(point) => PointName::of(point, size).to_string(),
        _ => CHOICES.iter().filter(|(known, _)| *known == choice).map(|&(_, word)| word).collect(),
    }
}

fn choice_named(word: &str, size: BoardSize) -> Option<OpeningChoice> {
    let named = CHOICES.iter().find(|(_, known)| *known == word).map(|&(choice, _)| choice);
    let offer = || PointName::parse(word)?.on(size).map(OpeningChoice::Offer);
    named.or_else(|| word.parse().ok().map(OpeningChoice::Count)).or_else(offer)
}

/// Such as `h8`, `pass` or `two-more`.
pub(crate) fn step_word(action: Action, size: BoardSize) -> String {
    match action {
        Action::Place(point) => PointName::of(point, size).to_string(),
        Action::Pass => PASS.to_owned(),
        Action::Choose(choice) => choice_word(choice, size),
    }
}

/// What that word would mean as the next step of `round`.
pub(crate) fn step_named(word: &str, round: &Round) -> Option<Action> {
    match choice_named(word, round.game().variant().size()) {
        Some(OpeningChoice::Offer(point)) => Some(round.action_at(point)),
        Some(choice) => Some(Action::Choose(choice)),
        None => (word == PASS).then_some(Action::Pass),
    }
}

impl Record {
    /// The current game of `series`. Its seats and names are by the marks as they were in the end.
    pub(crate) fn of_series(series: &Series) -> Self {
        let (setup, round, game) = (series.setup(), series.round(), series.game());
        let (seats, mut record) = (series.final_seats(), Self::of(game));
        let name = |player: Player| match seats[player] {
            Seat::Computer(level) => format!("inarow {}", level.word()),
            seat => seat.own_name().map(|name| name.to_string()).unwrap_or_default(),
        };
        (record.black_name, record.white_name) =
            (name(game.black()), name(game.black().opponent()));
        record.seats = Some(seats);

        let tags = &mut record.tags;
        tags.set(OPENING_TAG, (setup.opening != Opening::Free).then(|| setup.opening.word()));
        tags.set(
            CHOICES_TAG,
            round.choices().iter().map(|&it| choice_word(it, setup.variant.size())),
        );
        tags.set(SWAPPED_TAG, round.ends_swapped().then_some(1));
        tags.set(CLOCK_TAG, setup.clock);
        tags.set(
            TIMES_TAG,
            setup.clock.iter().flat_map(|_| round.times()).map(Duration::as_millis),
        );
        match (round.final_outcome().winner().map(|it| game.role(it)), round.concession()) {
            (Some(winner), Some(Concession::Left(_))) => record.set_forfeit(winner, "F"),
            (Some(winner), Some(_)) => record.set_forfeit(winner, "R"),
            (Some(winner), None) if round.is_lost_on_time() => record.set_forfeit(winner, "T"),
            (None, Some(_)) => record.ending = Some(Ending::Drawn),
            _ => {}
        }
        record
    }

    /// A win that the moves do not show. `how` is SGF's letter for it.
    pub(crate) fn set_forfeit(&mut self, winner: Role, how: &str) {
        self.ending = Some(Ending::Won(winner));
        self.tags.set("RE", [format!("{}+{how}", if winner == Role::Black { 'B' } else { 'W' })]);
    }

    /// The inverse of [`Self::of_series`], at the end of the main line. `None` if it is not a game of our own, or its
    /// moves do not fit its tags.
    pub(crate) fn series(&self) -> Option<Series> {
        let (tags, seats, game) = (&self.tags, self.named_seats()?, self.game().ok()?);
        let opening =
            tags.first(OPENING_TAG).map_or(Some(Opening::Free), |it| Opening::named(&it))?;
        let clock = tags.first(CLOCK_TAG).map(|text| text.parse()).transpose().ok()?;
        let picks = self.values(CHOICES_TAG, |word| choice_named(&word, self.variant.size()))?;
        let times = self.values(TIMES_TAG, |text| text.parse().ok().map(Duration::from_millis))?;
        let is_swapped = tags.get(SWAPPED_TAG).is_some();

        let round = Round::replayed(&game, (opening, &picks), clock, is_swapped)?;
        let seats = PerSeat::from_marks(seats, is_swapped);
        let setup = Setup { opening, clock, ..Setup::usual(self.variant, seats) };
        let mut round = round.with_times(clock.and(Some(times)).unwrap_or_default());
        // The times are rounded down, so they may add up to a little less than the clock.
        let is_by = |how| tags.first("RE").is_some_and(|text| text.ends_with(how));
        if self.ending.is_some() && is_by("+T") {
            round.run_out_of_time();
        }
        round.concede(self.ending.map(|ending| match ending {
            Ending::Won(role) => {
                let loser = round.final_seat_of(role.opponent().player(self.black));
                if is_by("+F") { Concession::Left(loser) } else { Concession::Resigned(loser) }
            }
            Ending::Drawn => Concession::DrawAgreed,
        }));
        opening.suits(self.variant).then(|| Series::from_round(setup, round))
    }

    pub(super) fn named_seats(&self) -> Option<PerPlayer<Seat>> {
        let seats = self.seats?;
        Some(PerPlayer::from_fn(|player| match seats[player] {
            Seat::Bot(_) => Seat::Bot(SeatName::new(self.name(player))),
            Seat::Remote(_) => Seat::Remote(SeatName::given(&on_one_line(self.name(player)))),
            seat => seat,
        }))
    }

    pub(super) fn set_opening_stones(&mut self, count: usize) {
        self.tags.set(STONES_TAG, (count > 0).then_some(count));
    }

    /// How many of the first moves were dictated by an opening, or placed for the other side.
    pub(crate) fn opening_moves(&self) -> usize {
        let nodes = self.tree.line_from(NodeId::ROOT).map(|id| &self.tree[id]);
        let commented = nodes
            .filter(|it| it.turn.is_some())
            .take_while(|it| it.comment().starts_with(STONE_COMMENT));
        let stated = self.tags.first(STONES_TAG).and_then(|count| count.parse().ok());
        let own = self.series().map(|series| series.round().opening_moves());
        own.or(stated).unwrap_or_else(|| commented.count())
    }

    /// The first seat's mark in the end, if this is our own game under an opening rule with swaps.
    pub(crate) fn first_seat_after_swaps(&self) -> Option<Player> {
        let has_swaps = Opening::named(&self.tags.first(OPENING_TAG)?)?.has_swaps();
        has_swaps.then(|| SeatId::First.mark(self.tags.get(SWAPPED_TAG).is_some()))
    }

    /// The series, if it is unfinished and has clocks or an opening rule still to follow.
    pub(crate) fn resumable(&self) -> Option<Series> {
        let has_more = |it: &Series| it.round().ends_in_opening() || it.setup().clock.is_some();
        self.series().filter(|it| has_more(it) && !it.is_finished() && !it.setup().is_online())
    }

    fn values<T>(&self, tag: &str, parse: impl Fn(String) -> Option<T>) -> Option<Vec<T>> {
        self.tags.get(tag).unwrap_or_default().into_iter().map(parse).collect()
    }
}
