//! What is on the table, as SGF with a few more private properties.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::GameId;
use super::settings::STARTERS;
use super::slot::Unfit;
use crate::record::{self, Bookmark, ReadError, Record, Study, sgf};
use crate::rules::{PerPlayer, Player, Score, Series, Setup};

const ID_TAG: &str = "GAMEID";
const STARTER_TAG: &str = "STARTER";
/// X's wins, O's wins, the draws, and all the games before this one.
const SCORE_TAG: &str = "SCORE";
/// How many moves have been undone.
const UNDONE_TAG: &str = "UNDONE";
/// On the game that is showing: the moves played, then the branch taken at each fork.
const PLACE_TAG: &str = "PLACE";
/// Far more games than anyone plays, and far from overflowing.
const MOST_IN_A_SCORE: u32 = 1 << 30;

/// The player's own game, with the score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Played {
    pub series: Series,
    /// From the first move on, it is in the archive too.
    pub id: Option<GameId>,
}

/// A file or an old game, lying on top of the player's own.
#[derive(Debug, Clone)]
pub(crate) struct Opened {
    pub study: Study,
    /// By place in the study: the games that came from the archive, or have been played on.
    pub ids: BTreeMap<usize, GameId>,
}

impl Opened {
    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.ids.values().any(|&known| known == id)
    }
}

impl Played {
    pub(crate) fn record(&self) -> Record {
        let (seats, mut record) = (self.series.setup().seats, Record::of(self.series.game()));
        let name =
            |player: Player| seats[player].level().map(|level| format!("inarow {}", level.word()));
        record.black_name = name(record.black).unwrap_or_default();
        record.white_name = name(record.black.opponent()).unwrap_or_default();
        record.tags.set("DT", self.id.map(|id| id.date("%F")));
        record.seats = Some(seats);
        record
    }

    /// With the moves of `record`, if it is the same game and they are all that it holds.
    pub(super) fn with_moves_of(&self, record: &Record) -> Option<Self> {
        let (old, setup) = (&self.series, self.series.setup());
        let mut game = record.game().ok().filter(|game| record.is_just(game))?;
        if game.all_moves() == old.game().all_moves() {
            game.go_to(old.game().played().len());
        }
        (record.variant == setup.variant && record.seats == Some(setup.seats)).then(|| Self {
            series: Series::from_game(setup, game).after(old.games_before(), old.score_before()),
            id: self.id,
        })
    }
}

pub(super) fn encode_played(played: &Played) -> String {
    let (series, mut record) = (&played.series, played.record());
    let (Score { wins, draws }, game) = (series.score_before(), series.game());
    let starter = STARTERS.into_iter().find(|&(starter, _)| starter == series.setup().starter);
    record.tags.set(ID_TAG, played.id);
    record.tags.set(STARTER_TAG, starter.map(|(_, word)| word));
    record.tags.set(SCORE_TAG, [wins[Player::X], wins[Player::O], draws, series.games_before()]);
    record.tags.set(UNDONE_TAG, [game.all_moves().len() - game.played().len()]);
    sgf::write([&record])
}

pub(super) fn decode_played(bytes: &[u8]) -> Result<Played, Unfit> {
    let mut record = read(bytes)?.swap_remove(0);
    // We write nothing that calls for a remark.
    if let Some(remark) = record.remarks.first() {
        return Err(Unfit::Damaged(remark.to_string()));
    }
    let mut game = record.game().map_err(|cause| Unfit::Damaged(cause.to_string()))?;
    let starter = record.tags.first(STARTER_TAG).unwrap_or_default();
    let starter = STARTERS
        .into_iter()
        .find(|&(_, word)| word == starter)
        .ok_or_else(|| lacks(STARTER_TAG))?
        .0;
    let seats = record.seats.ok_or_else(|| lacks("SEATS"))?;
    let score = numbers::<u32>(&mut record, SCORE_TAG)
        .filter(|counts| counts.iter().all(|&count| count <= MOST_IN_A_SCORE));
    let Some(&[x, o, draws, games]) = score.as_deref() else { return Err(lacks(SCORE_TAG)) };
    let Some(&[undone]) = numbers::<usize>(&mut record, UNDONE_TAG).as_deref() else {
        return Err(lacks(UNDONE_TAG));
    };
    game.go_to(game.all_moves().len().saturating_sub(undone));
    let series = Series::from_game(Setup { variant: record.variant, seats, starter }, game);
    let series = series.after(games, Score { wins: PerPlayer::new(x, o), draws });
    Ok(Played { series, id: take_id(&mut record)? })
}

pub(super) fn encode_opened(opened: &Opened) -> String {
    let Bookmark { game, branches, played } = opened.study.bookmark();
    let marked = opened.study.records().iter().enumerate().map(|(index, record)| {
        let mut record = Record::clone(record);
        record.tags.set(ID_TAG, opened.ids.get(&index));
        record
            .tags
            .set(PLACE_TAG, [&played].into_iter().chain(&branches).filter(|_| index == game));
        sgf::write([&record])
    });
    marked.collect()
}

/// An [`Opened`] in parts, so that its games can be brought up to date first.
pub(super) struct OpenedParts {
    pub records: Vec<Record>,
    pub ids: BTreeMap<usize, GameId>,
    pub bookmark: Bookmark,
}

pub(super) fn decode_opened(bytes: &[u8]) -> Result<OpenedParts, Unfit> {
    let (mut records, mut ids, mut bookmark) = (read(bytes)?, BTreeMap::new(), None);
    for (game, record) in records.iter_mut().enumerate() {
        ids.extend(take_id(record)?.map(|id| (game, id)));
        if let Some(&[played, ref branches @ ..]) = numbers(record, PLACE_TAG).as_deref() {
            bookmark = Some(Bookmark { game, branches: branches.to_vec(), played });
        }
    }
    Ok(OpenedParts { records, ids, bookmark: bookmark.ok_or_else(|| lacks(PLACE_TAG))? })
}

fn read(bytes: &[u8]) -> Result<Vec<Record>, Unfit> {
    record::read_own(bytes).map_err(|error| match error {
        ReadError::Newer(_) => Unfit::Newer,
        error => Unfit::Damaged(error.to_string()),
    })
}

fn take_id(record: &mut Record) -> Result<Option<GameId>, Unfit> {
    let text = record.tags.take(ID_TAG);
    text.map(|text| GameId::parse(&text.concat()).ok_or_else(|| lacks(ID_TAG))).transpose()
}

fn numbers<T: FromStr>(record: &mut Record, tag: &str) -> Option<Vec<T>> {
    record.tags.take(tag)?.iter().map(|text| text.parse().ok()).collect()
}

fn lacks(tag: &str) -> Unfit {
    Unfit::Damaged(format!("it has no proper {tag}"))
}
