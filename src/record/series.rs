//! A game of our own as a record, with its opening rule, its swaps and its clocks, and back.

use std::time::Duration;

use super::{Ending, Record};
use crate::rules::{
    BotName, Opening, PerPlayer, PerSeat, Player, Role, Round, Seat, Series, Setup, SwapChoice,
};

const OPENING_TAG: &str = "OPENING";
const CHOICES_TAG: &str = "PICKS";
/// Present if the first seat ends the game as O.
const SWAPPED_TAG: &str = "SWAPPED";
const CLOCK_TAG: &str = "CLOCK";
/// The milliseconds that each step took, then those spent on the next.
const TIMES_TAG: &str = "TIMES";

const CHOICES: [(SwapChoice, &str); 3] = [
    (SwapChoice::Take(Role::Black), "black"),
    (SwapChoice::Take(Role::White), "white"),
    (SwapChoice::AddTwo, "two-more"),
];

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
        let word = |pick: &SwapChoice| {
            CHOICES.iter().find(|(known, _)| known == pick).map(|(_, word)| word)
        };
        tags.set(CHOICES_TAG, round.choices().iter().filter_map(word));
        tags.set(SWAPPED_TAG, round.ends_swapped().then_some(1));
        tags.set(CLOCK_TAG, setup.clock);
        tags.set(
            TIMES_TAG,
            setup.clock.iter().flat_map(|_| round.times()).map(Duration::as_millis),
        );
        if let Some(winner) = round.final_outcome().winner().filter(|_| round.is_lost_on_time()) {
            record.set_forfeit(game.role(winner), "T");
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
        let (tags, seats, game) = (&self.tags, self.seats?, self.game().ok()?);
        let seats = PerPlayer::from_fn(|player| match seats[player] {
            Seat::Bot(_) => Seat::Bot(BotName::new(self.name(player))),
            seat => seat,
        });
        let opening =
            tags.first(OPENING_TAG).map_or(Some(Opening::Free), |it| Opening::named(&it))?;
        let clock = tags.first(CLOCK_TAG).map(|text| text.parse()).transpose().ok()?;
        let pick =
            |word: String| CHOICES.iter().find(|(_, known)| *known == word).map(|&(pick, _)| pick);
        let picks: Vec<SwapChoice> = self.values(CHOICES_TAG, pick)?;
        let times = self.values(TIMES_TAG, |text| text.parse().ok().map(Duration::from_millis))?;
        let is_swapped = tags.get(SWAPPED_TAG).is_some();

        let round = Round::replayed(&game, (opening, &picks), clock, is_swapped)?;
        let seats = PerSeat::from_marks(seats, is_swapped);
        let setup = Setup { opening, clock, ..Setup::usual(self.variant, seats) };
        opening.suits(self.variant).then(|| {
            Series::from_round(setup, round.with_times(clock.and(Some(times)).unwrap_or_default()))
        })
    }

    /// The series, if it is unfinished and has clocks or an opening rule still to follow.
    pub(crate) fn resumable(&self) -> Option<Series> {
        let has_more = |it: &Series| it.round().ends_in_opening() || it.setup().clock.is_some();
        self.series()
            .filter(|it| has_more(it) && !it.is_finished() && self.has_only_moves_of(it.game()))
    }

    fn values<T>(&self, tag: &str, parse: impl Fn(String) -> Option<T>) -> Option<Vec<T>> {
        self.tags.get(tag).unwrap_or_default().into_iter().map(parse).collect()
    }
}
