//! From a `.lib` to a record.

use super::{
    BOARD_TEXT, COMMENT, END_OF_TITLE, EXTENDED, HEADER, MARK, NO_CHILD, NO_MOVE, NO_POINT,
    OLD_COMMENT, SIBLING,
};
use crate::record::club::ClubError;
use crate::record::limits::Limit;
use crate::record::{Label, Node, NodeId, ReadError, Record, Remark, encoding};
use crate::rules::{Move, Role};

const SIGNATURE: &[u8] = b"\xffRenLib";
/// The oldest files have no header, and begin with this move.
const CENTRE: u8 = 0x78;

struct Entry<'a> {
    offset: usize,
    point: u8,
    flags: u8,
    comment: &'a [u8],
    board_text: &'a [u8],
    is_cut_off: bool,
}

pub(in crate::record::club) fn resembles(bytes: &[u8], is_named: bool) -> bool {
    bytes.starts_with(SIGNATURE) || is_named && bytes.first() == Some(&CENTRE)
}

pub(in crate::record::club) fn read(bytes: &[u8], record: &mut Record) -> Result<(), ReadError> {
    let start = if bytes.starts_with(SIGNATURE) { HEADER.len() } else { 0 };
    if bytes.len() < start {
        return Err(ClubError::LibHeader.into());
    }
    // One comment is too short to tell its encoding from.
    let mut texts = Vec::new();
    for (entry, count) in entries(bytes, start).zip(1..) {
        Limit::Nodes.check(count)?;
        for text in [entry.comment, entry.board_text].into_iter().filter(|it| !it.is_ascii()) {
            texts.extend(text.iter().chain(b" ").filter(|_| entry.flags & OLD_COMMENT == 0));
        }
    }
    let decode = encoding::decoder_for(&texts);

    // The node that the next one is a child of, with the side to move there.
    let (mut parent, mut forks) = (Some((NodeId::ROOT, Role::Black)), Vec::new());
    for entry in entries(bytes, start) {
        let Some((above, role)) = parent else {
            record.remarks.push(Remark::BytesLeftOver(bytes.len() - entry.offset));
            break;
        };
        let (row, col) = (usize::from(entry.point >> 4), usize::from(entry.point & 0xf));
        let point = col.checked_sub(1).and_then(|col| record.variant.size().point(row, col));
        if point.is_none() && entry.point != NO_POINT {
            return Err(ClubError::LibPoint(entry.offset).into());
        }
        let is_move = entry.flags & NO_MOVE == 0 && (point.is_some() || entry.offset > start);
        let (id, next) = match is_move {
            true => {
                let node = Node::of_move(role, point.map_or(Move::Pass, Move::Place));
                (record.tree.add(above, node), role.opponent())
            }
            false => (above, role),
        };
        let comment = match entry.flags & OLD_COMMENT {
            0 => decode(entry.comment),
            _ => {
                let ascii = entry.comment.iter().map(|byte| byte & 0x7f).filter(|&byte| byte != 0);
                decode(&Vec::from_iter(ascii))
            }
        };
        record.tree[id].add_comment(comment.replace(END_OF_TITLE, "\n").trim());
        let text = (!entry.board_text.is_empty()).then(|| Label::Text(decode(entry.board_text)));
        let labels = (entry.flags & MARK != 0).then_some(Label::Triangle).into_iter().chain(text);
        for label in labels.filter_map(|label| Some((point?, label))) {
            record.tree[above].notes_mut().labels.push(label);
        }
        record.remarks.extend(entry.is_cut_off.then_some(Remark::CutOff));
        forks.extend(parent.filter(|_| entry.flags & SIBLING != 0));
        parent = if entry.flags & NO_CHILD == 0 { Some((id, next)) } else { forks.pop() };
    }
    Ok(())
}

/// The end of the file closes everything, and one stray byte before it is no node.
fn entries(bytes: &[u8], start: usize) -> impl Iterator<Item = Entry<'_>> {
    let mut rest = &bytes[start..];
    std::iter::from_fn(move || {
        let (offset, mut is_cut_off) = (bytes.len() - rest.len(), false);
        let &[point, flags] = rest.split_off(..2)? else { return None };
        let more = if flags & EXTENDED == 0 { None } else { rest.split_off(..2) };
        // Text is read two bytes at a time, up to the pair that holds its end.
        let mut text = |is_there: bool, is_end: fn(&u8) -> bool| {
            if !is_there {
                return &[][..];
            }
            let end = rest.iter().position(is_end);
            is_cut_off |= end.is_none();
            let text = &rest[..end.map_or(rest.len(), |end| end + 1)];
            rest = rest.get(text.len().next_multiple_of(2)..).unwrap_or_default();
            text.strip_suffix(&[0]).unwrap_or(text)
        };
        let comment = match flags & OLD_COMMENT {
            0 => text(flags & COMMENT != 0, |&byte| byte == 0),
            _ => text(true, |byte| !byte.is_ascii()),
        };
        let board_text =
            text(more.is_some_and(|more| more[1] & BOARD_TEXT != 0), |&byte| byte == 0);
        Some(Entry { offset, point, flags, comment, board_text, is_cut_off })
    })
}
