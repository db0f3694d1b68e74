//! From records to a `.lib`, with its text in UTF-8. All the games go into one tree.

use std::collections::BTreeMap;

use super::{
    BOARD_TEXT, COMMENT, END_OF_TITLE, EXTENDED, HEADER, MARK, NO_CHILD, NO_MOVE, NO_POINT, SIBLING,
};
use crate::record::limits::Limit;
use crate::record::{Format, Label, Node, NodeId, Record, Tree, WriteError};
use crate::rules::{Point, Preset, Role};

/// A move, or a label on a point where there is none.
#[derive(Default)]
struct Entry<'a> {
    point: Option<Point>,
    node: Option<NodeId>,
    text: Option<&'a str>,
    is_marked: bool,
    has_sibling: bool,
}

pub(in crate::record) fn write(records: &[&Record]) -> Result<Vec<u8>, WriteError> {
    let mut tree = Tree::default();
    records.iter().try_for_each(|record| merge(record, &mut tree))?;
    let (mut bytes, mut count) = (HEADER.to_vec(), 0);
    let mut waiting = vec![Entry { node: Some(NodeId::ROOT), ..Entry::default() }];
    while let Some(entry) = waiting.pop() {
        count += 1;
        Limit::Nodes.check(count)?;
        let children = entry.node.map(|id| children(&tree, id)).unwrap_or_default();
        let comment = entry.node.map(|id| tree[id].comment()).filter(|text| !text.is_empty());
        let flags = [
            (SIBLING, entry.has_sibling),
            (NO_CHILD, children.is_empty()),
            (MARK, entry.is_marked),
            (COMMENT, comment.is_some()),
            (NO_MOVE, entry.node.is_none()),
            (EXTENDED, entry.text.is_some()),
        ];
        bytes.push(entry.point.map_or(NO_POINT, |point| 16 * point.row + point.col + 1));
        bytes.push(flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).sum());
        bytes.extend(entry.text.iter().flat_map(|_| [0, BOARD_TEXT]));
        let comment =
            comment.map(|it| it.replacen('\n', &END_OF_TITLE.to_string(), 1).replace('\n', "\r\n"));
        for text in comment.as_deref().into_iter().chain(entry.text) {
            bytes.extend(text.bytes().filter(|&byte| byte != 0));
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
        waiting.extend(children.into_iter().rev());
    }
    Limit::Bytes.check(bytes.len())?;
    Ok(bytes)
}

/// Adds the moves that `tree` lacks, with their comments and labels.
fn merge(record: &Record, tree: &mut Tree) -> Result<(), WriteError> {
    if record.variant.preset() != Some(Preset::Gomoku) {
        return Err(WriteError::Board(Format::Lib));
    }
    let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT, Role::Black)];
    while let Some((id, mut target, mut role)) = waiting.pop() {
        let node = &record.tree[id];
        let is_in_order = node.turn.is_none_or(|turn| turn.role == role && turn.made.is_some());
        if !node.stones().is_empty() || !is_in_order {
            return Err(WriteError::SetUp(Format::Lib));
        }
        if let Some(made) = node.made() {
            let known = tree.children(target).find(|&child| tree[child].turn == node.turn);
            target = known.unwrap_or_else(|| tree.add(target, Node::of_move(role, made)));
            role = role.opponent();
        }
        tree[target].add_comment(node.comment());
        for label in node.labels() {
            tree[target].notes_mut().labels.push(label.clone());
        }
        let done = waiting.len();
        waiting.extend(record.tree.children(id).map(|child| (child, target, role)));
        waiting[done..].reverse();
    }
    Ok(())
}

/// RenLib has only one kind of mark.
fn children(tree: &Tree, parent: NodeId) -> Vec<Entry<'_>> {
    let mut labelled: BTreeMap<Point, Entry> = BTreeMap::new();
    for (point, label) in tree[parent].labels() {
        let entry =
            labelled.entry(*point).or_insert(Entry { point: Some(*point), ..Entry::default() });
        match label {
            Label::Text(text) => entry.text = Some(text),
            _ => entry.is_marked = true,
        }
    }
    let of_move = |id: NodeId| {
        let point = tree[id].point();
        Entry {
            point,
            node: Some(id),
            ..point.and_then(|it| labelled.remove(&it)).unwrap_or_default()
        }
    };
    let mut entries: Vec<Entry> = tree.children(parent).map(of_move).collect();
    entries.extend(labelled.into_values());
    entries.iter_mut().rev().skip(1).for_each(|entry| entry.has_sibling = true);
    entries
}
