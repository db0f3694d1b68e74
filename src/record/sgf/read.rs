//! From SGF's properties to records.

use std::fmt::Write;

use super::syntax::{self, Property};
use super::tags::unescape;
use super::{LINE_TAG, SEATS_TAG, SgfError, VERSION, VERSION_TAG, ValueKind, X_TAG, point};
use crate::record::limits::Limit;
use crate::record::text::{excerpt, on_one_line};
use crate::record::variant_spec::rule_named;
use crate::record::{
    Ending, Node, NodeId, ReadError, Record, Remark, Target, Turn, VariantError, VariantSpec,
};
use crate::rules::{BoardSize, Level, PerPlayer, Player, Point, Role, Seat};

/// On boards up to this size, `tt` is a pass.
const LARGEST_WITH_OLD_PASS: u8 = 19;
/// The writer generates these, so they are not kept. `GM` is ignored, since programs disagree on
/// it.
const REWRITTEN: [&str; 8] = ["FF", "GM", "CA", "SZ", VERSION_TAG, LINE_TAG, X_TAG, SEATS_TAG];

/// `other_decodings` are the same bytes decoded in other ways. The one that yields the most
/// properties is used.
pub(in crate::record) fn read(
    text: &str,
    other_decodings: &[String],
    asked: VariantSpec,
) -> Result<Vec<Record>, ReadError> {
    if let Some(version) = syntax::versions(text).find(|&version| version > VERSION) {
        return Err(ReadError::Newer(version));
    }
    let found = |games: &Result<Vec<syntax::Game>, _>| {
        let games = games.as_ref().ok().filter(|games| !games.is_empty())?;
        Some(games.iter().map(|game| game.properties.len()).sum::<usize>())
    };
    let readings = other_decodings.iter().map(|text| (text.as_str(), syntax::parse(text)));
    let (text, games) = readings.fold((text, syntax::parse(text)), |best, other| {
        if found(&other.1) > found(&best.1) { other } else { best }
    });
    let mut reader = Reader { text, nodes: 0 };
    games?.iter().map(|game| reader.record(game, asked)).collect()
}

struct Reader<'a> {
    text: &'a str,
    /// Nodes and set-up stones, in all the games so far.
    nodes: usize,
}

impl Reader<'_> {
    fn record(&mut self, game: &syntax::Game, asked: VariantSpec) -> Result<Record, ReadError> {
        let properties = |node: &syntax::Node| &game.properties[node.properties.clone()];
        // Some programs put the size in a node of its own, and some put the moves in the root.
        let moves =
            game.properties.iter().position(|property| ["B", "W"].contains(&&*property.name));
        let head = &game.properties
            [..moves.unwrap_or(game.properties.len()).max(game.nodes[0].properties.end)];
        let mut record = self.begin(head, &game.properties, asked).map_err(|error| {
            match (error, head.first()) {
                (ReadError::Variant(cause), Some(first)) => {
                    syntax::error_at(self.text, first.offset, cause.into())
                }
                (error, _) => error,
            }
        })?;
        let mut ids = Vec::with_capacity(game.nodes.len());
        for node in &game.nodes {
            let mut id = match node.parent {
                Some(parent) => self.add(&mut record, ids[parent])?,
                None => NodeId::ROOT,
            };
            for property in properties(node) {
                id = self.take(&mut record, id, property, node.parent.is_none())?;
            }
            ids.push(id);
        }
        take_common_tags(&mut record);
        Ok(record)
    }

    /// A record of the right variant, with nothing in it yet.
    fn begin(
        &self,
        head: &[Property],
        all: &[Property],
        asked: VariantSpec,
    ) -> Result<Record, ReadError> {
        let sides = self.value(head, "SZ", ValueKind::Size, |text| {
            let (cols, rows) = text.split_once(':').unwrap_or((text, text));
            Some(BoardSize::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
        })?;
        let x_plays = self.value(head, X_TAG, ValueKind::Colour, role)?;
        let stated = asked.or(VariantSpec {
            size: sides.transpose().map_err(VariantError::from)?,
            line_length: self.value(head, LINE_TAG, ValueKind::Number, |text| text.parse().ok())?,
            rule: first_value(head, "RU").and_then(|(_, text)| rule_named(text)),
            black: x_plays.map(|role| role.player(Player::X)),
            ..VariantSpec::default()
        });
        let (sized, remark) = stated.with_size_for(|| reach(all));
        let variant = sized.variant()?;
        let mut record = Record::new(variant, stated.black.unwrap_or(Player::X));
        record.remarks.extend(remark);
        record.remarks.extend(stated.rule.is_none().then_some(Remark::RuleAssumed(variant.rule())));
        let can_play = |seat: &Seat| {
            seat.level().is_none_or(|level| Level::all_for(variant).any(|known| known == level))
        };
        record.seats =
            head.iter().find(|property| property.name == SEATS_TAG).and_then(|property| {
                let mut seats =
                    syntax::values(property.values).map(|word| Seat::named(word).filter(can_play));
                Some(PerPlayer::new(seats.next()??, seats.next()??))
            });
        Ok(record)
    }

    fn value<T>(
        &self,
        properties: &[Property],
        name: &str,
        expected: ValueKind,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let parse =
            |(property, text)| parse(text).ok_or_else(|| self.bad_value(property, text, expected));
        first_value(properties, name).map(parse).transpose()
    }

    /// Applies `property`, and returns the node for the next one. Each move gets its own node.
    fn take(
        &mut self,
        record: &mut Record,
        mut id: NodeId,
        property: &Property,
        is_in_root: bool,
    ) -> Result<NodeId, ReadError> {
        let (size, values) = (record.variant.size(), syntax::values(property.values));
        match &*property.name {
            name @ ("B" | "W") => {
                let role = if name == "B" { Role::Black } else { Role::White };
                for value in values {
                    if id == NodeId::ROOT || record.tree[id].turn.is_some() {
                        id = self.add(record, id)?;
                    }
                    record.tree[id].turn = Some(Turn { role, target: target(value, size) });
                }
            }
            name @ ("AB" | "AW" | "AE") => {
                let owner = if is_in_root { NodeId::ROOT } else { id };
                for value in values.filter(|value| !value.trim().is_empty()) {
                    let points = self.points(property, value, size)?;
                    let stones = points.map(|point| (point, role(&name[1..])));
                    record.tree[owner].notes_mut().stones.extend(stones);
                }
            }
            "PL" => record.tree[id].notes_mut().to_move = values.map(str::trim).find_map(role),
            "C" => {
                for value in values.filter(|value| !value.is_empty()) {
                    let comment = &mut record.tree[id].notes_mut().comment;
                    comment.extend((!comment.is_empty()).then_some('\n'));
                    comment.push_str(&unescape(value));
                }
            }
            name if REWRITTEN.contains(&name) => {}
            name if is_in_root => record.tags.push(name, property.values),
            name => _ = write!(record.tree[id].notes_mut().other, "{name}{}", property.values),
        }
        Ok(id)
    }

    fn points(
        &mut self,
        property: &Property,
        value: &str,
        size: BoardSize,
    ) -> Result<impl Iterator<Item = Point> + use<>, ReadError> {
        let [from, to] = point::parse_corners(value)
            .filter(|corners| corners.iter().all(|&corner| size.contains(corner)))
            .ok_or_else(|| self.bad_value(property, value, ValueKind::Point))?;
        let (rows, cols) = (
            from.row.min(to.row)..=from.row.max(to.row),
            from.col.min(to.col)..=from.col.max(to.col),
        );
        self.count(rows.len() * cols.len())?;
        Ok(rows.flat_map(move |row| cols.clone().map(move |col| Point { row, col })))
    }

    fn add(&mut self, record: &mut Record, parent: NodeId) -> Result<NodeId, Limit> {
        self.count(1)?;
        Ok(record.tree.add(parent, Node::default()))
    }

    const fn count(&mut self, more: usize) -> Result<(), Limit> {
        self.nodes += more;
        Limit::Nodes.check(self.nodes)
    }

    fn bad_value(&self, property: &Property, value: &str, expected: ValueKind) -> ReadError {
        let (name, value) = (property.name.to_string(), on_one_line(&excerpt(value)));
        syntax::error_at(self.text, property.offset, SgfError::Value { name, value, expected })
    }
}

/// The first property called `name`, with its first value that is not blank.
fn first_value<'a>(
    properties: &'a [Property<'a>],
    name: &str,
) -> Option<(&'a Property<'a>, &'a str)> {
    let property = properties.iter().find(|property| property.name == name)?;
    let text = syntax::values(property.values).map(str::trim).find(|text| !text.is_empty())?;
    Some((property, text))
}

/// Moves the tags that other formats have too into the record's own fields.
fn take_common_tags(record: &mut Record) {
    let mut take = |name| {
        let text = record.tags.take(name).unwrap_or_default().concat();
        if text.trim().is_empty() { String::new() } else { text }
    };
    [record.black_name, record.white_name, record.title] = ["PB", "PW", "GN"].map(&mut take);
    record.ending = record.tags.first("RE").as_deref().and_then(ending);
}

pub(super) fn ending(text: &str) -> Option<Ending> {
    match text.trim().to_lowercase().as_str() {
        "0" | "draw" | "jigo" | "1/2-1/2" | "0.5:0.5" => Some(Ending::Drawn),
        "1:0" | "1-0" => Some(Ending::Won(Role::Black)),
        "0:1" | "0-1" => Some(Ending::Won(Role::White)),
        text => role(text.split('+').next()?).map(Ending::Won),
    }
}

fn role(text: &str) -> Option<Role> {
    match text {
        "B" | "b" => Some(Role::Black),
        "W" | "w" => Some(Role::White),
        _ => None,
    }
}

fn target(value: &str, size: BoardSize) -> Target {
    let value = &unescape(value);
    match point::parse(value) {
        Some(point) if size.contains(point) => Target::Point(point),
        _ if value.trim().is_empty() => Target::Pass,
        _ if value == "tt" && size.longer_side() <= LARGEST_WITH_OLD_PASS => Target::Pass,
        _ => Target::Outside(value.as_str().into()),
    }
}

/// The smallest board side that holds all the stones.
fn reach(properties: &[Property]) -> usize {
    let placing =
        properties.iter().filter(|property| ["B", "W", "AB", "AW"].contains(&&*property.name));
    let values =
        placing.flat_map(|property| syntax::values(property.values)).filter(|&value| value != "tt");
    let corners = values.filter_map(point::parse_corners).flatten();
    corners.map(|point| usize::from(point.row.max(point.col)) + 1).max().unwrap_or_default()
}
