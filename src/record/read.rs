//! Tells the notation from the content, and settles what the text leaves open.

use super::board_string::{self, BoardStringError};
use super::heading::Heading;
use super::limits::Excess;
use super::move_text::{self, MoveTextError};
use super::pairs::{self, PairError};
use super::psq::{self, PsqError};
use super::replay::Replay;
use super::sgf::{self, SgfError};
use super::{
    Ending, NodeId, Record, Remark, ReplayError, Target, Terms, TermsError, encoding, text,
};
use crate::rules::{Game, Role, Rule, Variant};

/// How far down a `.psq`'s header is looked for.
const TOP_LINES: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("it is empty")]
    Empty,
    #[error("it is not text, so it is none of SGF, .psq, .rec, a list of moves or a board")]
    NotText,
    #[error("it is a RenLib library, which has to be exported as SGF first")]
    RenLib,
    #[error("it was saved by a newer inarow, in format {0}; this one reads format {v}", v = sgf::VERSION)]
    Newer(u32),
    #[error(transparent)]
    Excess(#[from] Excess),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: LineError },
    /// In text of one line.
    #[error(transparent)]
    Text(LineError),
    #[error(transparent)]
    Board(#[from] BoardStringError),
    #[error(transparent)]
    Terms(#[from] TermsError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    #[error(transparent)]
    MoveText(#[from] MoveTextError),
    #[error(transparent)]
    Pair(#[from] PairError),
    #[error(transparent)]
    Psq(#[from] PsqError),
    #[error(transparent)]
    Sgf(#[from] SgfError),
}

impl ReadError {
    pub(super) fn on_line(line: usize, cause: impl Into<LineError>) -> Self {
        Self::Line { line, cause: cause.into() }
    }
}

/// What becomes of a game whose last move is illegal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastMove {
    /// Referees record the move that forfeits a game.
    Dropped,
    Refused,
}

/// The games in a file; never none. Among several, some may break the rules.
pub(crate) fn read(bytes: &[u8], asked: Terms) -> Result<Vec<Record>, ReadError> {
    Excess::Bytes.check(bytes.len())?;
    if bytes.starts_with(b"\xffRenLib") {
        return Err(ReadError::RenLib);
    }
    let text = encoding::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let other_reading = || encoding::decode_sparing_ascii(bytes);
    read_text(&text, other_reading, asked, LastMove::Dropped)
}

/// As [`read`], for a player who cannot give options: where the text names no board or rule,
/// those of the game beside it are tried.
pub(crate) fn read_beside(bytes: &[u8], beside: Variant) -> Result<Vec<Record>, ReadError> {
    let plain = read(bytes, Terms::default());
    let is_bare_moves = || {
        let text = encoding::decode(bytes);
        let mut lines = text::lines(&text);
        lines.next().is_some_and(|line| move_text::census(line.text).is_mostly_moves())
            && !has_header(&text)
    };
    let is_whole = |games: &Vec<Record>| games[0].remarks.is_empty();
    match plain {
        Ok(ref games) if is_whole(games) && games[0].variant.size() != beside.size() => plain,
        _ if is_bare_moves() => {
            read(bytes, Terms::of(beside)).ok().filter(is_whole).map_or(plain, Ok)
        }
        _ => plain,
    }
}

/// As [`read`], for what a person has just typed: it may be empty, and every move must be legal.
pub(crate) fn read_typed(text: &str, asked: Terms) -> Result<Vec<Record>, ReadError> {
    let text = encoding::decode(text.as_bytes());
    read_text(&text, || None, asked, LastMove::Refused).map_err(|error| match error {
        ReadError::Line { cause, .. } if !text.contains('\n') => ReadError::Text(cause),
        error => error,
    })
}

/// Whether `text` says what format it is in, as SGF and `.psq` do.
pub(crate) fn has_header(text: &str) -> bool {
    sgf::resembles(text) || psq_header(text).is_some()
}

/// With the number of lines above it. In an SGF it could only be part of a comment.
fn psq_header(text: &str) -> Option<(usize, text::Line<'_>)> {
    let top = text::lines(text).take(TOP_LINES).take_while(|line| !line.text.contains('['));
    top.enumerate().find(|(_, line)| psq::is_header(line.text))
}

/// The first game in `text`.
pub(crate) fn typed_game(text: &str, variant: Variant) -> Result<Game, ReadError> {
    Ok(read_typed(text, Terms::of(variant))?[0].game()?)
}

fn read_text(
    text: &str,
    other_reading: impl FnOnce() -> Option<String>,
    asked: Terms,
    last_move: LastMove,
) -> Result<Vec<Record>, ReadError> {
    let (mut records, verdict) = if psq_header(text).is_none() && sgf::resembles(text) {
        (sgf::read(text, other_reading().as_deref(), asked)?, None)
    } else if text.contains('\0') {
        return Err(ReadError::NotText);
    } else {
        let (record, verdict) = read_lines(text, asked)?;
        (vec![record], verdict)
    };
    let is_alone = records.len() == 1;
    for record in &mut records {
        match settle(record, asked, last_move) {
            Ok(game) => {
                let judged = verdict.and_then(|verdict| verdict.ending(&game));
                record.ending = record.ending.or(judged).or(Ending::of(&game));
            }
            Err(fault) if is_alone => return Err(fault.into()),
            Err(_) => {}
        }
    }
    Ok(records)
}

fn read_lines(text: &str, asked: Terms) -> Result<(Record, Option<psq::Verdict>), ReadError> {
    let lines = text::lines(text);
    if let Some((above, header)) = psq_header(text) {
        let heading = Heading::of(lines.clone().take(above + 1))?;
        if heading.length == above {
            return psq::read(heading, header, lines.skip(above + 1), asked);
        }
    }
    if let Some(heading) = pairs::rec_heading(lines.clone()) {
        let body = lines.skip(heading.length);
        return Ok((pairs::read_rec(heading, body, asked)?, None));
    }
    let heading = Heading::of(lines.clone())?;
    let body = lines.skip(heading.length);
    let record = match body.clone().next().map(|line| line.text) {
        Some(first) if pairs::resembles(first) => pairs::read_bare(heading, body, asked),
        Some(first) if board_string::resembles(first) => board_string::read(heading, body, asked),
        _ => move_text::read(heading, body, asked),
    };
    Ok((record?, None))
}

/// Plays the main line.
fn settle(record: &mut Record, asked: Terms, last_move: LastMove) -> Result<Game, ReplayError> {
    let line = record.main_line();
    let Replay { game, reach, fault, unclaimed } = replay_under_a_fitting_rule(record, &line);
    record.remarks.extend(unclaimed);
    if let Some(fault) = fault {
        let is_last = || {
            let mut later =
                line[reach + 1..].iter().filter_map(|&id| record.tree[id].step.as_ref());
            later.all(|step| step.target == Target::Pass)
        };
        let is_a_move = !matches!(fault, ReplayError::Edited { .. } | ReplayError::Impossible(_));
        // With no move before it, the text is more likely no game at all.
        if last_move == LastMove::Refused || !is_a_move || game.played().is_empty() || !is_last() {
            return Err(fault);
        }
        line[reach..].iter().for_each(|&id| record.tree[id].step = None);
        record.remarks.push(Remark::LastMoveDropped(fault));
    }
    if let Some(player) = asked.to_move.filter(|&player| player != game.mover(game.played().len()))
    {
        if game.played().is_empty() && game.set_up_marks().next().is_some() {
            let last = line[line.len() - 1];
            record.tree[last].notes_mut().to_move = Some(Role::of(player, record.black));
        } else {
            record.black = record.black.opponent();
        }
    } else if reach == line.len() {
        return Ok(game);
    }
    record.game()
}

/// Play that goes on after six in a row, or after a shut-in five, shows that it was not freestyle.
fn replay_under_a_fitting_rule(record: &mut Record, line: &[NodeId]) -> Replay {
    let (assumed, first) = (record.variant, record.replay(line));
    let remark = record.remarks.iter().position(|remark| matches!(remark, Remark::RuleAssumed(_)));
    let Some(remark) = remark.filter(|_| first.fault.is_some()) else { return first };
    for variant in
        [Rule::Standard, Rule::Caro].into_iter().filter_map(|rule| assumed.under(rule).ok())
    {
        record.variant = variant;
        let other = record.replay(line);
        if other.reach > first.reach && other.reach + 1 >= line.len() {
            record.remarks[remark] = Remark::RuleAssumed(variant.rule());
            return other;
        }
    }
    record.variant = assumed;
    first
}
