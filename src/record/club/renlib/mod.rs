//! RenLib's `.lib`: a tree of moves, depth first, with a point and flags for each node.
//!
//! A text or a mark on a move is shown while that move is next, so here it labels the parent.

mod read;
mod write;

pub(super) use read::{read, resembles};
pub(in crate::record) use write::write;

/// Of version 3.4. Other versions differ only in those two bytes.
const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// The point of the empty root, and of a pass.
const NO_POINT: u8 = 0;

/// A sibling follows this node's subtree.
const SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
/// The node only labels its point.
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
const EXTENDED: u8 = 0x01;
/// In the second of those.
const BOARD_TEXT: u8 = 0x01;

/// It parts a comment's first line from the rest.
const END_OF_TITLE: char = '\u{8}';
