//! From records to SGF, in UTF-8.

use std::fmt::Write;

use super::tags::write_value;
use super::{LINE_TAG, SEATS_TAG, Tags, VERSION, VERSION_TAG, X_TAG, game_info, labels, point};
use crate::record::tree::Tree;
use crate::record::variant_spec::{rule_name, rule_named};
use crate::record::{Ending, Node, NodeId, Record};
use crate::rules::{Move, Player, Role};

/// A line is broken at the first node past this many bytes.
const LINE_WIDTH: usize = 72;

pub(crate) fn write<'a>(records: impl IntoIterator<Item = &'a Record>) -> String {
    let mut text = String::new();
    for record in records {
        text.push_str("(;FF[4]GM[4]CA[UTF-8]");
        own_tags(record).write(&mut text);
        kept_tags(record).write(&mut text);
        write_tree(&record.tree, &mut text);
        text.push_str(")\n");
    }
    text
}

fn own_tags(record: &Record) -> Tags {
    let (size, mut tags) = (record.variant.size(), Tags::default());
    let (rows, cols) = (size.rows(), size.cols());
    tags.set(VERSION_TAG, [VERSION]);
    tags.set("SZ", [if rows == cols { rows.to_string() } else { format!("{cols}:{rows}") }]);
    tags.set(LINE_TAG, [record.variant.line_length()]);
    tags.set(X_TAG, [letter(Role::of(Player::X, record.black))]);
    tags.set(
        SEATS_TAG,
        record.seats.iter().flat_map(|seats| Player::BOTH.map(|player| seats[player].word())),
    );
    for (name, text) in
        [("GN", &record.title), ("PB", &record.black_name), ("PW", &record.white_name)]
    {
        tags.set_text(name, text);
    }
    tags
}

/// The file's own `RU` and `RE` are more detailed than ours, so they are kept while still true.
fn kept_tags(record: &Record) -> Tags {
    let (rule, mut tags) = (record.variant.rule(), record.tags.clone());
    if tags.first("RU").as_deref().and_then(rule_named) != Some(rule) {
        tags.set("RU", [rule_name(rule)]);
    }
    if tags.first("RE").as_deref().and_then(game_info::ending) != record.ending {
        tags.set(
            "RE",
            record.ending.map(|ending| match ending {
                Ending::Won(role) => format!("{}+", letter(role)),
                Ending::Drawn => "0".to_owned(),
            }),
        );
    }
    tags
}

fn write_tree(tree: &Tree, text: &mut String) {
    enum Task {
        Node(NodeId),
        Variation(NodeId),
        Close,
    }
    let (mut tasks, mut line_start) = (vec![Task::Node(NodeId::ROOT)], 0);
    while let Some(task) = tasks.pop() {
        match task {
            Task::Close => text.push(')'),
            Task::Variation(id) => {
                text.push_str("\n(");
                line_start = text.len();
                tasks.extend([Task::Close, Task::Node(id)]);
            }
            Task::Node(id) => {
                if id != NodeId::ROOT {
                    if text.len() - line_start > LINE_WIDTH {
                        text.push('\n');
                        line_start = text.len();
                    }
                    text.push(';');
                }
                write_node(&tree[id], text);
                let (task, done): (fn(_) -> _, _) =
                    (if tree.is_fork(id) { Task::Variation } else { Task::Node }, tasks.len());
                tasks.extend(tree.children(id).map(task));
                tasks[done..].reverse();
            }
        }
    }
}

fn write_node(node: &Node, text: &mut String) {
    if let Some(turn) = &node.turn {
        text.push(letter(turn.role));
        match turn.made {
            Some(Move::Place(point)) => point::write(point, text),
            Some(Move::Pass) => text.push_str("[]"),
            None => write_value(text, node.off_board()),
        }
    }
    let Some(notes) = &node.notes else { return };
    // A later stone on a point replaces an earlier one, and SGF may name each point only once.
    let stones: std::collections::BTreeMap<_, _> = notes.stones.iter().copied().collect();
    for (name, kind) in [("AB", Some(Role::Black)), ("AW", Some(Role::White)), ("AE", None)] {
        let mut points = stones.iter().filter(|&(_, &stone)| stone == kind).peekable();
        text.push_str(if points.peek().is_some() { name } else { "" });
        points.for_each(|(&point, _)| point::write(point, text));
    }
    if let Some(role) = notes.to_move {
        let _ = write!(text, "PL[{}]", letter(role));
    }
    if !notes.comment.is_empty() {
        text.push('C');
        write_value(text, &notes.comment);
    }
    labels::write(&notes.labels, text);
    notes.other.write(text);
}

const fn letter(role: Role) -> char {
    match role {
        Role::Black => 'B',
        Role::White => 'W',
    }
}
