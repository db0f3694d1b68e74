//! Links that hold a game: our own, Gomocalc's, PlayOK's, renju-note's and RenjuPortal's.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::{ClubError, blank, hex_digits, moves_in};
use crate::record::collection::Collection;
use crate::record::heading::mention;
use crate::record::limits::Limit;
use crate::record::move_text::pieces;
use crate::record::token_counts::TokenCounts;
use crate::record::{
    NodeId, OffBoard, Part, PointName, ReadError, Record, Remark, VariantSpec, board_string,
    decode, move_lists, sgf, share, text,
};
use crate::rules::{Move, Role, Rule};

/// How far down a link is looked for.
const TOP_LINES: usize = 40;

#[derive(Clone, Copy)]
enum Site {
    Inarow,
    Gomocalc,
    PlayOk,
    RenjuNote,
    RenjuPortal,
}

/// A part of each site's address, and what stands before the game in it.
const SITES: [(Site, &str, &[&str]); 4] = [
    (Site::Gomocalc, "gomocalc.", &["#/"]),
    (Site::PlayOk, "playok.", &["g=gm"]),
    (Site::RenjuPortal, "renjuportal.", &["mvs=", "mv="]),
    (Site::RenjuNote, "", &["#"]),
];

/// The site, and the rest of the link from where its game begins.
fn game_link(word: &str) -> Option<(Site, &str)> {
    let word = word.trim_matches(|c| "<>()\"'.,".contains(c));
    let fragment = word.split_once('#').map_or("", |(_, fragment)| fragment);
    if let Some(packed) = fragment.split('&').find_map(|it| it.strip_prefix(share::GAME_KEY)) {
        return Some((Site::Inarow, packed));
    }
    SITES.into_iter().find_map(|(site, host, markers)| {
        let rest = markers.iter().find_map(|marker| Some(word.split_once(marker)?.1))?;
        let is_note =
            || rest.split(',').any(|it| ["g:", "gid:", "b:"].iter().any(|key| it.starts_with(key)));
        (word.contains(host) && (!host.is_empty() || is_note())).then_some((site, rest))
    })
}

fn has_link(line: &str) -> bool {
    line.split_whitespace().any(|word| game_link(word).is_some())
}

/// A link above a list of moves or a board is only its title.
pub(in crate::record) fn resembles(text: &str) -> bool {
    let lines = || text::lines(text).take(TOP_LINES).map(|line| line.text);
    let is_game = |line| TokenCounts::of(line).is_mostly_moves() || board_string::resembles(line);
    let is_address =
        |line: &str| line.starts_with("http") && line.contains("://") && !line.contains(' ');
    lines().any(has_link) && !lines().any(|line| !has_link(line) && is_game(line))
        || lines().count() == 1 && lines().all(is_address)
}

pub(in crate::record) fn read(
    text: &str,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    let (mut unread, mut unpacked_bytes) = (None, 0);
    for line in text::lines(text) {
        let (links, others): (Vec<_>, Vec<_>) =
            line.text.split_whitespace().partition(|it| game_link(it).is_some());
        let others = others.join(" ");
        unread = unread.or_else(|| mention(&others).map(|part| Remark::unread(part, &others)));
        for (site, rest) in links.into_iter().filter_map(game_link) {
            Limit::Nodes.check(rest.len() / 2)?;
            let rest = percent_decode_str(rest).decode_utf8_lossy();
            match site {
                Site::Inarow => {
                    let bytes = share::unpack(value(&rest))?;
                    unpacked_bytes += bytes.len();
                    Limit::Bytes.check(unpacked_bytes)?;
                    sgf::read(&decode(&bytes), &[], asked, games)?
                }
                Site::Gomocalc => games.push(gomocalc(&rest, asked)?)?,
                Site::PlayOk => playok(&rest, asked, games)?,
                Site::RenjuNote => games.push(renju_note(&rest, asked)?)?,
                Site::RenjuPortal => games.push(renju_portal(&rest, asked)?)?,
            }
        }
    }
    games.records.first_mut().ok_or(ClubError::LinkUnknown)?.remarks.extend(unread);
    Ok(())
}

/// Up to the next parameter.
fn value(rest: &str) -> &str {
    rest.split(['&', '?', '#']).next().unwrap_or_default()
}

fn gomocalc(rest: &str, asked: VariantSpec) -> Result<Record, ReadError> {
    let moves = value(rest).trim_end_matches('/');
    let reach = || {
        pieces(moves).filter_map(PointName::parse).map(PointName::reach).max().unwrap_or_default()
    };
    let (sized, remark) = asked.with_size_for(reach);
    let mut record = Record::assuming(sized, Rule::Freestyle)?;
    record.remarks.extend(remark);
    record.add_move_text(moves);
    Ok(record)
}

fn playok(rest: &str, asked: VariantSpec, games: &mut Collection) -> Result<(), ReadError> {
    if let Some(moves) = value(rest).strip_prefix(['+', ' ']) {
        let mut record = blank(asked, Some(Rule::Standard))?;
        record.add_move_text(moves);
        return Ok(games.push(record)?);
    }
    let encoded = value(rest).strip_prefix('.').ok_or(ClubError::LinkWithoutMoves)?;
    let encoded = encoded.trim_end_matches('=').replace(['-', ' '], "+").replace('_', "/");
    let export = STANDARD_NO_PAD.decode(encoded).map_err(|_| ClubError::LinkDamaged)?;
    move_lists::read(text::lines(&decode(&export)), asked, games)
}

fn renju_note(rest: &str, asked: VariantSpec) -> Result<Record, ReadError> {
    let mut record = blank(asked, None)?;
    let (size, mut first, mut moves) = (record.variant.size(), Role::Black, None);
    for field in rest.split(',') {
        match field.split_once(':').unwrap_or((field, "")) {
            ("g", text) if moves.is_none() => moves = Some(text),
            ("o", "i") => first = Role::White,
            ("c" | "gid", _) | ("", "") => {}
            (key @ ("b" | "w"), text) => {
                let role = Some(if key == "b" { Role::Black } else { Role::White });
                for stone in moves_in(text, size) {
                    let point = stone.ok().and_then(Move::point).ok_or(ClubError::LinkDamaged)?;
                    record.tree[NodeId::ROOT].notes_mut().stones.push((point, role));
                }
            }
            ("p" | "l", _) => record.note_unread(Part::Mark, field),
            _ => record.note_unread(Part::Move, field),
        }
    }
    if moves.is_none() && record.tree[NodeId::ROOT].stones().is_empty() {
        return Err(ClubError::LinkWithoutMoves.into());
    }
    record.add_moves(first, moves_in(moves.unwrap_or_default(), size));
    Ok(record)
}

/// Two digits a move: the column, then the row, from 0 at the top left.
fn renju_portal(rest: &str, asked: VariantSpec) -> Result<Record, ReadError> {
    let mut record = blank(asked, None)?;
    let size = record.variant.size();
    let made = |pair| {
        let [col, row] = hex_digits(pair)?;
        size.point(row.into(), col.into())
            .map(Move::Place)
            .ok_or_else(|| OffBoard(format!("{col:x}{row:x}")))
    };
    record.add_moves(Role::Black, value(rest).as_bytes().chunks(2).map(made));
    Ok(record)
}
