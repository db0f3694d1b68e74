//! RenLib's `.pos`: a count, then a byte for each move, row by row from the top left.

use std::collections::BTreeSet;

use super::{ClubError, SIDE};
use crate::record::{OffBoard, Record};
use crate::rules::{Move, Role};

const PASS: u8 = 0xf0;

/// With no signature, a file that has another name must be unlike any text.
pub(super) fn resembles(bytes: &[u8], is_named: bool) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_like_text =
        || bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    let is_a_game = || {
        let mut seen = BTreeSet::new();
        moves.iter().all(|&byte| byte == PASS || byte < SIDE * SIDE && seen.insert(byte))
    };
    usize::from(count) == moves.len() && (is_named || !is_like_text() && is_a_game())
}

pub(super) fn damage(bytes: &[u8]) -> Option<ClubError> {
    let (&count, moves) = bytes.split_first()?;
    Some(ClubError::MoveCount { stated: count.into(), found: moves.len() })
}

pub(super) fn read(bytes: &[u8], record: &mut Record) {
    let size = record.variant.size();
    let made = |&byte: &u8| match size.point((byte / SIDE).into(), (byte % SIDE).into()) {
        _ if byte == PASS => Ok(Move::Pass),
        point => point.map(Move::Place).ok_or_else(|| OffBoard(format!("{byte:#04x}"))),
    };
    record.add_moves(Role::Black, bytes[1..].iter().map(made));
}
