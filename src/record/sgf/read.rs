//! From SGF's properties to records.

use super::game_info::{GAME_INFO, role, take_common_tags};
use super::syntax::{self, Property};
use super::tags::unescape;
use super::{
    LINE_TAG, OFFERS_TAG, SEATS_TAG, SgfError, VERSION, VERSION_TAG, ValueKind, X_TAG, labels,
    point,
};
use crate::record::collection::Collection;
use crate::record::heading::mention;
use crate::record::limits::{Limit, Origin};
use crate::record::text::{excerpt, on_one_line};
use crate::record::token_counts::TokenCounts;
use crate::record::variant_spec::rule_named;
use crate::record::{
    Label, Node, NodeId, OffBoard, Part, PointName, ReadError, Record, Remark, VariantError,
    VariantSpec,
};
use crate::rules::{BoardSize, Move, PerPlayer, Player, Point, Role, Seat};

/// On boards up to this size, `tt` is a pass.
const LARGEST_WITH_OLD_PASS: u8 = 19;
/// The writer generates these, so they are not kept. `GM` is ignored, since programs disagree on
/// it.
const REWRITTEN: [&str; 8] = ["FF", "GM", "CA", "SZ", VERSION_TAG, LINE_TAG, X_TAG, SEATS_TAG];

/// The other properties whose value may look like a point.
const LIKE_POINTS: [&str; 8] = ["N", "L", "M", "SL", "DD", "VW", "TB", "TW"];

/// `other_decodings` are the same bytes decoded in other ways. The one that yields the most
/// properties is used.
pub(in crate::record) fn read(
    text: &str,
    other_decodings: &[String],
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.expect(syntax::count_games(text))?;
    if let Some(version) = syntax::versions(text).find(|&version| version > VERSION) {
        return Err(ReadError::Newer(version));
    }
    let origin = games.origin;
    let found = |text: &&str| {
        let counts = syntax::games(text, origin).map(|game| Some(game.ok()?.properties.len()));
        counts.sum::<Option<usize>>().filter(|_| syntax::resembles(text))
    };
    let readings = other_decodings.iter().rev().map(String::as_str).chain([text]);
    let text =
        if other_decodings.is_empty() { text } else { readings.max_by_key(found).unwrap_or(text) };
    syntax::games(text, origin).try_for_each(|game| {
        let mut reader =
            Reader { text, origin, nodes: 0, offers: Vec::new(), missing_info: GAME_INFO.to_vec() };
        Ok(games.push(reader.record(&game?, asked)?)?)
    })
}

/// Reads one game.
struct Reader<'a> {
    text: &'a str,
    origin: Origin,
    /// Nodes and set-up stones so far.
    nodes: usize,
    offers: Vec<Point>,
    /// Those of [`GAME_INFO`] that have not come yet.
    missing_info: Vec<&'static str>,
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
            // What a variation says is not about the game.
            if node.parent.is_some_and(|parent| parent + 1 != ids.len()) {
                self.missing_info.clear();
            }
            let mut id = match node.parent {
                Some(parent) => self.add(&mut record, ids[parent])?,
                None => NodeId::ROOT,
            };
            for property in properties(node) {
                id = self.take(&mut record, id, property, node.parent.is_none())?;
            }
            if record.tree[id].turn.is_none() && node.parent.is_some() {
                note_unknown_move(properties(node), &mut record);
            }
            ids.push(id);
        }
        take_common_tags(&mut record);
        record.label_offers(self.offers.drain(..));
        for line in game.around.into_iter().flat_map(str::lines).filter(|line| !line.is_empty()) {
            let part = mention(line).filter(|part| matches!(part, Part::Result | Part::Swap));
            let part = part.or(TokenCounts::of(line).is_mostly_moves().then_some(Part::Move));
            part.into_iter().for_each(|part| record.note_unread(part, line));
        }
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
        let named_rule = first_value(all, "RU").map(|(_, text)| text);
        let stated = asked.or(VariantSpec {
            size: sides.transpose().map_err(VariantError::from)?,
            line_length: self.value(head, LINE_TAG, ValueKind::Number, |text| text.parse().ok())?,
            rule: named_rule.and_then(rule_named),
            black: x_plays.map(|role| role.player(Player::X)),
            ..VariantSpec::default()
        });
        let (sized, remark) = stated.with_size_for(|| reach(all));
        let variant = sized.variant()?;
        let mut record = Record::new(variant, stated.black.unwrap_or(Player::X));
        record.remarks.extend(remark);
        let unknown_rule = named_rule.filter(|_| stated.rule.is_none());
        record.remarks.extend(unknown_rule.map(|text| Remark::unread(Part::Rule, text)));
        record.remarks.extend(stated.rule.is_none().then_some(Remark::RuleAssumed(variant.rule())));
        let can_play = |seat: &Seat| seat.level().is_none_or(|level| level.can_play(variant));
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
                    record.tree[id].set_move(role, made(value, size));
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
            "PL" => {
                let text = values.map(str::trim).collect::<String>();
                record.tree[id].notes_mut().to_move = role(&text);
                if role(&text).is_none() && !text.is_empty() {
                    record.note_unread(Part::Move, &format!("PL[{text}]"));
                }
            }
            OFFERS_TAG => {
                for word in
                    values.flat_map(|value| value.split([',', ' '])).filter(|it| !it.is_empty())
                {
                    let point = point::parse(word).or_else(|| PointName::parse(word)?.on(size));
                    match point.filter(|&point| size.contains(point)) {
                        Some(point) => self.offers.push(point),
                        None => record.note_unread(Part::Move, &format!("{OFFERS_TAG}[{word}]")),
                    }
                }
            }
            name if let Some(labels) = labels::read(name, property.values, size) => {
                self.count(labels.len())?;
                record.tree[id].notes_mut().labels.extend(labels);
            }
            "C" => {
                for value in values.filter(|value| !value.is_empty()) {
                    let comment = &mut record.tree[id].notes_mut().comment;
                    comment.extend((!comment.is_empty()).then_some('\n'));
                    comment.push_str(&unescape(value));
                }
            }
            name if REWRITTEN.contains(&name) => {}
            name if self.missing_info.extract_if(.., |it| *it == name).count() > 0
                || is_in_root =>
            {
                record.tags.push(name, property.values)
            }
            name => record.tree[id].notes_mut().other.push(name, property.values),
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
        self.count(point::between([from, to]).count())?;
        Ok(point::between([from, to]))
    }

    fn add(&mut self, record: &mut Record, parent: NodeId) -> Result<NodeId, Limit> {
        self.count(1)?;
        Ok(record.tree.add(parent, Node::default()))
    }

    const fn count(&mut self, more: usize) -> Result<(), Limit> {
        self.nodes += more;
        Limit::Nodes.check_for(self.origin, self.nodes)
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

/// In a node with no move, an unknown property that holds one point may be a mistyped move.
fn note_unknown_move(properties: &[Property], record: &mut Record) {
    let [Property { name, values, .. }] = properties else { return };
    let is_known =
        ["C", "AB", "AW", "AE"].iter().chain(&LIKE_POINTS).chain(&GAME_INFO).any(|it| it == name);
    let is_point = values.len() == 4 && syntax::values(values).all(|it| point::parse(it).is_some());
    if is_point && !is_known && name != OFFERS_TAG && Label::MARKS.iter().all(|(_, it)| it != name)
    {
        record.note_unread(Part::Move, &format!("{name}{values}"));
    }
}

pub(in crate::record) fn made(value: &str, size: BoardSize) -> Result<Move, OffBoard> {
    match point::parse(value) {
        Some(point) if size.contains(point) => Ok(Move::Place(point)),
        _ if value.trim().is_empty() => Ok(Move::Pass),
        _ if value == "tt" && size.longer_side() <= LARGEST_WITH_OLD_PASS => Ok(Move::Pass),
        _ if value.contains('\\') && !unescape(value).contains('\\') => {
            made(&unescape(value), size)
        }
        _ => Err(OffBoard(unescape(value))),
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
