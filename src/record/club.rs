//! A game of our own as a record, with its opening rule, its picks and its clocks, and back.

use std::time::Duration;

use super::{Ending, Record};
use crate::rules::{BotName, Opening, PerPlayer, Pick, Player, Role, Seat, Series, Setup, Sitting};

const OPENING_TAG: &str = "OPENING";
const PICKS_TAG: &str = "PICKS";
/// Present if each has the other's usual mark in the end.
const SWAPPED_TAG: &str = "SWAPPED";
const CLOCK_TAG: &str = "CLOCK";
/// The milliseconds that each move and pick took, then those spent on the next.
const TIMES_TAG: &str = "TIMES";

const PICKS: [(Pick, &str); 3] = [
    (Pick::Take(Role::Black), "black"),
    (Pick::Take(Role::White), "white"),
    (Pick::AddTwo, "two-more"),
];

impl Record {
    /// The current game of `series`. Its seats and names are by the marks as they were in the end.
    pub(crate) fn of_series(series: &Series) -> Self {
        let (setup, sitting, game) = (series.agreed(), series.sitting(), series.game());
        let (seats, mut record) = (series.plain().setup().seats, Self::of(game));
        let name = |player: Player| match seats[player] {
            Seat::Human => String::new(),
            Seat::Computer(level) => format!("inarow {}", level.word()),
            Seat::Bot(name) => name.to_string(),
        };
        (record.black_name, record.white_name) =
            (name(game.black()), name(game.black().opponent()));
        record.seats = Some(seats);

        let tags = &mut record.tags;
        tags.set(OPENING_TAG, (setup.opening != Opening::Free).then(|| setup.opening.word()));
        let word =
            |pick: &Pick| PICKS.iter().find(|(known, _)| known == pick).map(|(_, word)| word);
        tags.set(PICKS_TAG, sitting.picks().iter().filter_map(word));
        tags.set(SWAPPED_TAG, sitting.ends_swapped().then_some(1));
        tags.set(CLOCK_TAG, setup.clock);
        tags.set(
            TIMES_TAG,
            setup.clock.iter().flat_map(|_| sitting.times()).map(Duration::as_millis),
        );
        if let Some(winner) = sitting.final_outcome().winner().filter(|_| sitting.is_lost_on_time())
        {
            record.set_forfeit(game.role(winner), "T");
        }
        record
    }

    /// A win that the moves do not show. `how` is SGF's letter for it.
    pub(crate) fn set_forfeit(&mut self, winner: Role, how: &str) {
        self.ending = Some(Ending::Won(winner));
        self.tags.set("RE", [format!("{}+{how}", if winner == Role::Black { 'B' } else { 'W' })]);
    }

    /// The way back, at the end of the main line. `None` if it is not a game of our own, or its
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
            |word: String| PICKS.iter().find(|(_, known)| *known == word).map(|&(pick, _)| pick);
        let picks: Vec<Pick> = self.values(PICKS_TAG, pick)?;
        let times = self.values(TIMES_TAG, |text| text.parse().ok().map(Duration::from_millis))?;
        let is_swapped = tags.get(SWAPPED_TAG).is_some();

        let sitting = Sitting::replayed(&game, (opening, &picks), clock, is_swapped)?;
        let seats = Setup::usual(self.variant, seats).swapped_if(is_swapped).seats;
        let setup = Setup { opening, clock, ..Setup::usual(self.variant, seats) };
        opening.suits(self.variant).then(|| {
            Series::from_sitting(
                setup,
                sitting.with_times(clock.and(Some(times)).unwrap_or_default()),
            )
        })
    }

    fn values<T>(&self, tag: &str, parse: impl Fn(String) -> Option<T>) -> Option<Vec<T>> {
        self.tags.get(tag).unwrap_or_default().into_iter().map(parse).collect()
    }
}
