//! A tournament's standings and crosstable. A forfeit is a loss.

use std::collections::BTreeMap;

use super::ratings::{self, Encounter, Rating};
use super::{Entrant, Fixture};
use crate::arena::{Ending, Forfeits, Standings};

/// It depends on which games have been played, and not on the order in which they ended.
pub(crate) struct Table<'a> {
    /// Best first: by points, then by rating, then in the order of entry.
    pub rows: Vec<Row<'a>>,
    pub games: u32,
    pub distinct_games: u32,
    /// The games that no side forfeited.
    pub played_out: u32,
}

pub(crate) struct Row<'a> {
    pub entrant: Entrant,
    /// From 1. Equal points share a rank.
    pub rank: usize,
    pub total: Tally,
    pub rating: Rating,
    /// The fault in the first game that it forfeited.
    pub first_fault: Option<&'a str>,
    /// By entrant.
    against: Vec<Tally>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    /// The forfeits too.
    pub losses: u32,
    pub forfeits: u32,
    pub distinct_games: u32,
}

impl<'a> Table<'a> {
    pub(crate) fn of(entrants: usize, schedule: &'a [Fixture]) -> Self {
        let (mut matches, mut first_faults) = (BTreeMap::new(), vec![None; entrants]);
        for fixture in schedule {
            let (Some(played_game), players) = (&fixture.played, fixture.entrants.map(|it| it.0))
            else {
                continue;
            };
            let standings = matches.entry(players);
            standings.or_insert_with(|| Standings::new(Forfeits::AreLosses)).add(played_game);
            if let Ending::Forfeited(side, fault) = &played_game.ending {
                first_faults[players[*side as usize]].get_or_insert(fault.as_str());
            }
        }
        let mut crosstable = vec![vec![Tally::default(); entrants]; entrants];
        for (&[a, b], standings) in &matches {
            [crosstable[a][b], crosstable[b][a]] = Tally::of_sides(standings);
        }
        // A repeated game is no new evidence.
        let encounters = Vec::from_iter(matches.iter().map(|(&players, it)| {
            let games = f64::from(it.distinct_games());
            Encounter { players, games, points: games * it.points() / f64::from(it.games()) }
        }));
        let rows = crosstable.into_iter().zip(ratings::rate(entrants, &encounters)).enumerate();
        let rows = rows.map(|(index, (against, rating))| Row {
            entrant: Entrant(index),
            rank: 0,
            total: against.iter().fold(Tally::default(), Tally::plus),
            rating,
            first_fault: first_faults[index],
            against,
        });
        let sum = |count: fn(&Standings) -> u32| matches.values().map(count).sum();
        Self {
            rows: ranked(rows.collect()),
            games: sum(Standings::games),
            distinct_games: sum(Standings::distinct_games),
            played_out: sum(|it| it.played_out),
        }
    }
}

fn ranked(mut rows: Vec<Row>) -> Vec<Row> {
    // Rounded, or the last bits of a fit would order players who are level.
    let key = |row: &Row| (row.total.half_points(), row.rating.elo.0.round() as i64);
    rows.sort_by_key(|row| std::cmp::Reverse(key(row)));
    let points = Vec::from_iter(rows.iter().map(|row| row.total.half_points()));
    for row in &mut rows {
        row.rank = 1 + points.partition_point(|&more| more > row.total.half_points());
    }
    rows
}

impl Row<'_> {
    /// `None` if they have not met.
    pub(crate) fn against(&self, Entrant(index): Entrant) -> Option<Tally> {
        Some(self.against[index]).filter(|it| it.games() > 0)
    }
}

impl Tally {
    fn of_sides(standings: &Standings) -> [Self; 2] {
        let &Standings { wins, draws, losses, forfeits, .. } = standings;
        let a = Self {
            wins,
            draws,
            losses,
            forfeits: forfeits[0],
            distinct_games: standings.distinct_games(),
        };
        [a, Self { wins: losses, losses: wins, forfeits: forfeits[1], ..a }]
    }

    const fn plus(self, other: &Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            forfeits: self.forfeits + other.forfeits,
            distinct_games: self.distinct_games + other.distinct_games,
        }
    }

    pub(crate) const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    const fn half_points(self) -> u32 {
        2 * self.wins + self.draws
    }

    pub(crate) fn points(self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }
}
