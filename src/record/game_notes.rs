//! What a player adds to a game: its details, and variations, comments and labels.

use std::sync::Arc;

use super::{NodeId, Record, Tree};
use crate::rules::{PerPlayer, PerSeat, Player, Seat, Series};

/// Who played, and where and when. Each is empty where unknown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub names: PerPlayer<String>,
    pub event: String,
    pub date: String,
}

/// The additions to a game that is still being played, so its moves and its sides may change.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct GameNotes {
    tree: Option<Arc<Tree>>,
    /// Only people's, since a level or a bot has its own.
    names: PerSeat<String>,
    event: String,
    date: String,
    pub unrated: Option<Unrated>,
}

/// Why a game against a level does not count towards a rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unrated {
    /// It had ended, and was taken back.
    Replayed,
    FromPosition,
}

const UNRATED_TAG: &str = "UNRATED";
const UNRATED_WORDS: [(Unrated, &str); 2] =
    [(Unrated::Replayed, "replayed"), (Unrated::FromPosition, "position")];

impl Record {
    pub(crate) fn details(&self) -> Details {
        let [event, date] = ["EV", "DT"].map(|name| self.tags.first(name).unwrap_or_default());
        Details { names: PerPlayer::from_fn(|player| self.name(player).to_owned()), event, date }
    }

    pub(crate) fn set_details(&mut self, Details { names, event, date }: &Details) {
        self.black_name.clone_from(&names[self.black]);
        self.white_name.clone_from(&names[self.black.opponent()]);
        self.tags.set_text("EV", event);
        self.tags.set_text("DT", date);
    }

    /// This game after `analysis` of it. One that was played here keeps its moves and its result.
    pub(crate) fn after_analysis(&self, analysis: &Self) -> Self {
        if self.seats.is_none() {
            return analysis.clone();
        }
        let mut record = self.clone();
        record.take_variations_of(&analysis.tree);
        record.set_details(&analysis.details());
        record
    }

    fn take_variations_of(&mut self, tree: &Tree) {
        let own = std::mem::replace(&mut self.tree, tree.clone());
        self.tree.make_main(own.line_from(NodeId::ROOT).filter_map(|id| own[id].turn));
    }
}

impl GameNotes {
    /// What `record` has beyond the game of `series`, which would be dated `usual_date`.
    pub(crate) fn of(record: &Record, series: &Series, usual_date: &str) -> Self {
        let Details { names, event, date } = record.details();
        let name = |seat| match series.setup().seats[seat] {
            Seat::Human => names[seat.mark(series.round().ends_swapped())].clone(),
            _ => String::new(),
        };
        let word = record.tags.first(UNRATED_TAG).unwrap_or_default();
        Self {
            unrated: UNRATED_WORDS.into_iter().find(|it| it.1 == word).map(|it| it.0),
            tree: (!record.has_only_moves_of(series.game())).then(|| record.tree.clone().into()),
            names: PerSeat::from_fn(name),
            event,
            date: if date == usual_date { String::new() } else { date },
        }
    }

    /// The same players go on to the next game of the same event.
    pub(crate) fn for_next_game(&self) -> Self {
        Self { names: self.names.clone(), event: self.event.clone(), ..Self::default() }
    }

    pub(crate) const fn has_analysis(&self) -> bool {
        self.tree.is_some()
    }

    pub(crate) const fn names(&self) -> &PerSeat<String> {
        &self.names
    }

    /// `record` must be [`Record::of_series`].
    pub(crate) fn add_to(&self, record: &mut Record, series: &Series) {
        let mut details = record.details();
        let fill = |field: &mut String, text: &String| {
            if !text.is_empty() {
                field.clone_from(text);
            }
        };
        for player in Player::BOTH {
            fill(&mut details.names[player], &self.names[series.round().final_seat_of(player)]);
        }
        fill(&mut details.event, &self.event);
        fill(&mut details.date, &self.date);
        record.set_details(&details);
        let unrated = UNRATED_WORDS.into_iter().find(|it| Some(it.0) == self.unrated);
        record.tags.set(UNRATED_TAG, unrated.map(|it| it.1));
        self.tree.iter().for_each(|tree| record.take_variations_of(tree));
    }
}
