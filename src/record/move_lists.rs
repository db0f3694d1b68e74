//! Finds the games in a text of move lists, each with its own heading.

use std::iter::Peekable;
use std::ops::Range;

use super::club::playok::{self, Seating};
use super::collection::Collection;
use super::heading::Heading;
use super::limits::Limit;
use super::move_text::{Token, Tokens, words};
use super::text::Line;
use super::token_counts::without_label;
use super::{Ending, ReadError, Record, Remark, ReplayError, VariantSpec};
use crate::rules::{IllegalMove, Role};

/// More than any board has squares.
const MOVES_TO_TRY: usize = 1_100;

/// A line of moves that an editor has wrapped is at least this long.
const MOVES_IN_WRAPPED_LINE: usize = 20;

/// Move lines with no sign of a new game among them.
#[derive(Default)]
struct Passage {
    tokens: Tokens,
    /// Each line's number, and its place among the tokens.
    lines: Vec<(usize, Range<usize>)>,
    has_separators: bool,
    /// It ended only because the next line counts from 1 again.
    is_restarted: bool,
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.expect(lines.clone().filter(|line| line.text.starts_with("[Result ")).count())?;
    let (mut lines, mut terms) = (lines.peekable(), VariantSpec::default());
    loop {
        let heading = Heading::of(lines.clone())?;
        lines.by_ref().take(heading.length).for_each(drop);
        // A line that names the variant holds until the next one.
        terms = if heading.spec == VariantSpec::default() { terms } else { heading.spec };
        let (passage, is_playok) = (Passage::read(&mut lines)?, heading.is_playok);
        let blank = heading.record(asked.or(terms))?;
        let is_afterthought =
            passage.tokens.list.is_empty() && !is_playok && blank.black_name.is_empty();
        match games.records.last_mut().filter(|_| is_afterthought) {
            Some(last) => passage.add_afterthought(blank, last),
            None => passage.add_games(blank, is_playok, games)?,
        }
        if lines.peek().is_none() {
            return Ok(());
        }
    }
}

impl Passage {
    fn read<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Result<Self, ReadError> {
        let mut passage = Self::default();
        while let Some(&line) = lines.peek() {
            let (text, tokens) = (without_label(line.text), &mut passage.tokens);
            let is_labelled = text != line.text && !tokens.list.is_empty();
            if tokens.has_ended || playok::tags(line.text).is_some() || is_labelled {
                break;
            } else if words(text).next().is_some_and(|word| tokens.is_restarted_by(word)) {
                passage.is_restarted = true;
                break;
            }
            let start = tokens.list.len();
            for word in words(text) {
                tokens.take(word).map_err(|cause| ReadError::on_line(line.number, cause))?;
                Limit::Moves.check(tokens.list.len())?;
            }
            passage.lines.push((line.number, start..tokens.list.len()));
            passage.has_separators |= words(text).next() != Some(text);
            lines.next();
        }
        passage.is_restarted |= !passage.tokens.has_ended
            && lines.peek().is_some_and(|it| without_label(it.text) != it.text);
        Ok(passage)
    }

    /// Unnumbered lines may be one game or a game each, so a remark says which was taken.
    fn add_games(
        self,
        mut blank: Record,
        is_playok: bool,
        games: &mut Collection,
    ) -> Result<(), ReadError> {
        let (parts, Tokens { list, ending, .. }) = (self.parts(), &self.tokens);
        let is_in_doubt = !self.tokens.is_numbered
            && !is_playok
            && parts.len() > 1
            && parts.iter().any(|part| part.len() > 2);
        let are_words = !self.has_separators
            && parts.first().is_some_and(|it| it.len() < MOVES_IN_WRAPPED_LINE);
        let is_split = is_in_doubt && (are_words || !self.is_one_game(&blank));
        let remark = match is_split || self.is_restarted {
            true => Some(Remark::LinesSplit),
            false => is_in_doubt.then_some(Remark::LinesJoined),
        };
        let later = Record::new(blank.variant, blank.black);
        blank.remarks.extend(remark);
        let (mut first, whole) = (Some(blank), 0..list.len());
        for part in if is_split { parts } else { vec![whole] } {
            Limit::Nodes.check(part.len())?;
            let (blank, ending) = (first.take(), ending.filter(|_| part.end == list.len()));
            games.push(filled(
                blank.unwrap_or_else(|| later.clone()),
                &list[part],
                ending,
                is_playok,
            ))?;
        }
        Ok(())
    }

    /// A result or a title beneath a game, with no moves of its own, is about that game.
    fn add_afterthought(&self, blank: Record, last: &mut Record) {
        let ending = self.tokens.ending.or(blank.ending);
        last.remarks.extend(blank.remarks.into_iter().take(1));
        if ending.is_some() && ending != last.ending && !last.remarks.contains(&Remark::ResultApart)
        {
            last.remarks.push(Remark::ResultApart);
        }
    }

    /// The paragraphs, or else the lines.
    fn parts(&self) -> Vec<Range<usize>> {
        let paragraphs = self.lines.chunk_by(|above, below| above.0 + 1 == below.0);
        let mut parts: Vec<_> =
            paragraphs.map(|it| it[0].1.start..it[it.len() - 1].1.end).collect();
        if parts.len() == 1 {
            parts = self.lines.iter().map(|(_, range)| range.clone()).collect();
        }
        parts.retain(|part| !part.is_empty());
        parts
    }

    fn is_one_game(&self, blank: &Record) -> bool {
        let list = &self.tokens.list[..self.tokens.list.len().min(MOVES_TO_TRY)];
        let joined = filled(blank.clone(), list, None, false);
        !matches!(
            joined.game(),
            Err(ReplayError::Illegal { number, cause: IllegalMove::Taken | IllegalMove::GameOver, .. })
                if number < joined.length()
        )
    }
}

fn filled(mut record: Record, tokens: &[Token], ending: Option<Ending>, is_playok: bool) -> Record {
    let (seating, size) = (Seating::of(tokens, is_playok), record.variant.size());
    record.add_moves(Role::Black, seating.moves.iter().map(|name| name.on(size)));
    if ending.zip(record.ending).is_some_and(|(below, above)| below != above) {
        record.remarks.push(Remark::TwoResults);
    }
    record.ending = ending.or(record.ending);
    seating.apply(&mut record);
    record
}
