//! What a review leaves on each move of a record, besides its comments: a sign and the chances.

use super::sgf::Tags;
use super::{NodeId, Record};

/// Black's chance in per cent, or [`DRAW`]. 0 and 100 are proven.
const CHANCE_TAG: &str = "CHANCE";
const DRAW: &str = "draw";
/// SGF's own properties, with their values.
const SIGNS: [(MoveSign, &str, &str); 3] =
    [(MoveSign::Blunder, "BM", "2"), (MoveSign::Mistake, "BM", "1"), (MoveSign::Miss, "DO", "")];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Assessment {
    pub sign: Option<MoveSign>,
    pub value: Option<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveSign {
    Blunder,
    Mistake,
    Miss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Value {
    PercentForBlack(u8),
    Drawn,
}

impl Assessment {
    fn of(tags: &Tags) -> Self {
        let sign =
            SIGNS.into_iter().find(|(_, name, value)| tags.first(name).as_deref() == Some(value));
        let value = tags.first(CHANCE_TAG).and_then(|text| match text.parse() {
            Ok(percent @ ..=100) => Some(Value::PercentForBlack(percent)),
            _ => (text == DRAW).then_some(Value::Drawn),
        });
        Self { sign: sign.map(|(sign, ..)| sign), value }
    }

    /// A sign that is there already stays, unless this has one.
    fn write(self, tags: &mut Tags) {
        if let Some((_, name, value)) = SIGNS.into_iter().find(|it| Some(it.0) == self.sign) {
            SIGNS.iter().for_each(|(_, name, _)| _ = tags.take(name));
            tags.set(name, [value]);
        }
        let text = |value| match value {
            Value::PercentForBlack(percent) => percent.to_string(),
            Value::Drawn => DRAW.to_owned(),
        };
        tags.set(CHANCE_TAG, self.value.map(text));
    }
}

impl Record {
    pub(super) fn assessment(&self, id: NodeId) -> Assessment {
        match id {
            NodeId::ROOT => Assessment::of(&self.tags),
            _ => {
                self.tree[id].notes.as_ref().map(|it| Assessment::of(&it.other)).unwrap_or_default()
            }
        }
    }

    /// For the position after `played` moves of the main line, and the move that led to it.
    pub(crate) fn assess(&mut self, played: usize, assessment: Assessment) {
        match self.node_after(played).filter(|_| assessment != Assessment::default()) {
            Some(NodeId::ROOT) => assessment.write(&mut self.tags),
            Some(id) => assessment.write(&mut self.tree[id].notes_mut().other),
            None => {}
        }
    }
}
