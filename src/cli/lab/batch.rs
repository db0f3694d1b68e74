//! Runs many seeded jobs in parallel, and writes their results to a file that can be resumed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use rand::RngExt;

use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::progress;
use crate::engine::Seed;
use crate::parallel::in_parallel;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Batch {
    /// How many to make or play
    pub count: usize,
    /// Nodes for each search
    #[arg(long, default_value_t = 10_000)]
    pub nodes: u64,
    /// Batches with different seeds can be joined
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// How many to make at once
    #[arg(long, default_value = "1")]
    pub jobs: NonZeroUsize,
}

/// A batch that gives a line for each job. The same arguments give the same lines.
#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Shard {
    #[command(flatten)]
    pub batch: Batch,
    /// Write to this file. If it is there already, go on from where it ends
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

impl Batch {
    /// `make` gets each number below the count, with its seed. `collect` gets the results in order.
    pub(super) fn for_each<T: Send>(
        &self,
        make: impl Fn(usize, Seed) -> T + Sync,
        collect: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_from(0, make, collect)
    }

    pub(super) fn seed_of(&self, number: usize) -> Seed {
        Seed(Seed(self.seed).rng().random::<u64>().wrapping_add(number as u64))
    }

    fn for_each_from<T: Send>(
        &self,
        start: usize,
        make: impl Fn(usize, Seed) -> T + Sync,
        mut collect: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let left = self.count - start;
        let make = |turn| (turn, make(start + turn, self.seed_of(start + turn)));
        let (bar, mut early, mut next) = (progress::bar(left), BTreeMap::new(), 0);
        in_parallel(left, self.jobs, make, |(turn, made)| {
            bar.inc(1);
            early.insert(turn, made);
            while let Some(made) = early.remove(&next) {
                next += 1;
                collect(made)?;
            }
            Ok(())
        })
    }
}

impl Shard {
    pub(super) fn fill(&self, make: impl Fn(Seed) -> String + Sync) -> Result<(), Failure> {
        self.fill_and_keep(|seed| (make(seed), ()), Ok)
    }

    /// `keep` gets what `make` gave beside each new line, in order.
    pub(super) fn fill_and_keep<T: Send>(
        &self,
        make: impl Fn(Seed) -> (String, T) + Sync,
        mut keep: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match &self.out {
            Some(path) => self.complete(path, make, keep),
            None => (self.batch).for_each(
                |_, seed| make(seed),
                |(line, rest)| print(&line).and_then(|()| keep(rest)),
            ),
        }
    }

    /// Resumes a file. Its last whole line is computed again, to check that it comes from the same
    /// batch. A partial line after it is completed, so nothing is ever overwritten.
    fn complete<T: Send>(
        &self,
        path: &Path,
        make: impl Fn(Seed) -> (String, T) + Sync,
        mut keep: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let failure = |cause| Failure::Write { path: path.to_owned(), cause };
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(failure)?;
        // A pipe or a device has no length, so there is nothing to resume.
        let (length, mut old) = (file.metadata().map_err(failure)?.len(), Vec::new());
        (&file).take(length).read_to_end(&mut old).map_err(failure)?;
        let lines = || old.split_inclusive(|&byte| byte == b'\n');
        let whole = lines().filter(|line| line.ends_with(b"\n")).count();
        let start = whole.min(self.batch.count).saturating_sub(1);
        let mut unchecked = &old[lines().take(start).map(<[u8]>::len).sum()..];
        let mut append = |line: String| {
            let (repeated, new) = line.as_bytes().split_at(line.len().min(unchecked.len()));
            let mismatch =
                || io::Error::other("it was not begun by these arguments and this build");
            unchecked = unchecked.strip_prefix(repeated).ok_or_else(mismatch)?;
            file.write_all(new).map(|()| !new.is_empty())
        };
        self.batch.for_each_from(
            start,
            |_, seed| make(seed),
            |(line, rest)| if append(line + "\n").map_err(failure)? { keep(rest) } else { Ok(()) },
        )
    }
}
