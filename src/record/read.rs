//! The entry points for reading bytes or typed text into records.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::club::Binary;
use super::collection::{BATCH, Collection, ReadProgress};
use super::limits::{Limit, Origin};
use super::psq::Verdict;
use super::token_counts::TokenCounts;
use super::validate::validate;
use super::{
    Ending, ReadError, Record, Remark, ReplayError, Unsupported, VariantSpec, encoding, notation,
    text,
};
use crate::parallel::in_parallel;
use crate::rules::{Game, Variant};

/// Where the text came from, which decides how strictly it is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Every move must be legal.
    Typed,
    /// Another program's file. The last move may be illegal, as may whole games in a collection.
    Foreign,
    /// Our own file. Anything that was once opened and saved must open again.
    Own,
}

/// How to read a file.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub asked: VariantSpec,
    /// Its extension tells apart the formats that have no signature. It may be empty.
    pub path: &'a Path,
    pub report: &'a dyn Fn(ReadProgress),
}

impl Default for Reading<'_> {
    fn default() -> Self {
        Self { asked: VariantSpec::default(), path: Path::new(""), report: &|_| {} }
    }
}

/// As [`Reading::read`], for bytes that have no name.
pub(crate) fn read(bytes: &[u8], asked: VariantSpec) -> Result<Vec<Record>, ReadError> {
    Reading { asked, ..Reading::default() }.read(bytes)
}

/// As [`read`], for a file that we keep ourselves. Any of its games may break the rules.
pub(crate) fn read_own(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    Reading::default().read_bytes(bytes, Source::Own)
}

/// As [`read`], for what a person has just typed. It may be empty.
pub(crate) fn read_typed(text: &str, asked: VariantSpec) -> Result<Vec<Record>, ReadError> {
    let (text, reading) =
        (encoding::decode(text.as_bytes()), Reading { asked, ..Reading::default() });
    reading.read_text(&text, &[], Source::Typed).map_err(|error| match error {
        ReadError::Line { cause, .. } if !text.contains('\n') => ReadError::Text(cause),
        error => error,
    })
}

/// The first game in `text`.
pub(crate) fn typed_game(text: &str, variant: Variant) -> Result<Game, ReadError> {
    Ok(read_typed(text, VariantSpec::of(variant))?[0].game()?)
}

impl Reading<'_> {
    /// The games in a file; never none. Among several, some may break the rules.
    pub(crate) fn read(self, bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
        self.read_bytes(bytes, Source::Foreign)
    }

    /// As [`Self::read`], for the window, which has no options for this. A bare move list may take
    /// its rule from `fallback`, and its board too if it needs it.
    pub(crate) fn read_with_fallback(
        self,
        bytes: &[u8],
        fallback: Variant,
    ) -> Result<Vec<Record>, ReadError> {
        let plain = self.read(bytes);
        let is_whole = |games: &Vec<Record>| {
            games[0].remarks.iter().all(|it| matches!(it, Remark::LinesJoined | Remark::LinesSplit))
        };
        let needs_nothing = |games: &Vec<Record>| {
            is_whole(games)
                && (games[0].variant == fallback || games[0].variant.size() != fallback.size())
        };
        let is_bare_moves = || {
            let text = encoding::decode(bytes);
            let first = text::lines(&text).next();
            first.is_some_and(|line| TokenCounts::of(line.text).is_mostly_moves())
                && !notation::has_header(&text)
                && Binary::of(bytes, &self.extension()).is_none()
        };
        if plain.as_ref().is_ok_and(needs_nothing) || !is_bare_moves() {
            return plain;
        }
        let again = Self { asked: VariantSpec::of(fallback), ..self }.read(bytes);
        let Some(mut games) = again.ok().filter(is_whole) else { return plain };
        games[0].remarks.push(Remark::VariantAssumed(fallback));
        Ok(games)
    }

    fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    fn read_bytes(self, bytes: &[u8], source: Source) -> Result<Vec<Record>, ReadError> {
        Limit::Bytes.check_for(source.origin(), bytes.len())?;
        let extension = self.extension();
        if let Some(binary) = Binary::of(bytes, &extension) {
            let mut record = binary.read(bytes, self.asked)?;
            self.check_one(&mut record, None, source)?;
            return Ok(vec![record]);
        }
        let text = encoding::decode(bytes);
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        self.read_text(&text, &encoding::other_decodings(bytes), source).map_err(|error| {
            let unsupported = Unsupported::of(bytes, &extension).map(ReadError::Unsupported);
            Binary::damage(bytes, &extension).map(Into::into).or(unsupported).unwrap_or(error)
        })
    }

    fn read_text(
        self,
        text: &str,
        other_decodings: &[String],
        source: Source,
    ) -> Result<Vec<Record>, ReadError> {
        let mut games = Collection::new(source.origin(), self.report);
        let verdict = notation::read(text, other_decodings, self.asked, &mut games)?;
        match &mut games.records[..] {
            [] => return Err(ReadError::NoGames),
            [record] => self.check_one(record, verdict, source)?,
            records => self.check_all(records, source),
        }
        Ok(games.records)
    }

    fn check_one(
        self,
        record: &mut Record,
        verdict: Option<Verdict>,
        source: Source,
    ) -> Result<(), ReplayError> {
        // One bad line must not keep a whole library shut.
        let is_kept =
            source == Source::Own || source == Source::Foreign && record.tree.has_variations();
        check(record, self.asked, verdict, source)
            .or_else(|fault| if is_kept { Ok(()) } else { Err(fault) })
    }

    /// A game that breaks the rules is kept, and says why when it is replayed.
    fn check_all(self, records: &mut [Record], source: Source) {
        let (asked, mut progress) = (self.asked, ReadProgress { read: records.len(), checked: 0 });
        let batches: Vec<_> = records.chunks_mut(BATCH).map(Mutex::new).collect();
        let work = |index: usize| {
            let mut batch = batches[index].lock().unwrap_or_else(PoisonError::into_inner);
            batch.iter_mut().for_each(|record| _ = check(record, asked, None, source));
            batch.len()
        };
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let Ok(()) = in_parallel(batches.len(), threads, work, |count| {
            progress.checked += count;
            (self.report)(progress);
            Ok::<_, Infallible>(())
        });
    }
}

/// Checks the main line, and settles the result.
fn check(
    record: &mut Record,
    asked: VariantSpec,
    verdict: Option<Verdict>,
    source: Source,
) -> Result<(), ReplayError> {
    let game = validate(record, asked, source != Source::Typed)?;
    let on_board = Ending::of(&game);
    record.ending = record.ending.or(verdict.and_then(|it| it.ending(&game))).or(on_board);
    record
        .remarks
        .extend(on_board.filter(|_| on_board != record.ending).map(|_| Remark::ResultDiffers));
    Ok(())
}

impl Source {
    const fn origin(self) -> Origin {
        match self {
            Self::Typed | Self::Foreign => Origin::Foreign,
            Self::Own => Origin::Own,
        }
    }
}
