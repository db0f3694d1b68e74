//! `lab tune`: the search's parameters, by SPSA.

use std::io;
use std::path::PathBuf;

use super::batch::Batch;
use super::files;
use super::kept_games::KeptGames;
use crate::cli::failure::Failure;
use crate::cli::progress;
use crate::engine::five::nnue::Network;
use crate::lab::Spsa;
use crate::parallel::in_parallel;

/// The pairs of one round use the same values, so the result does not depend on `--jobs`.
const ROUND: usize = 50;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Tune {
    #[command(flatten)]
    batch: Batch,
    /// The parameters' file, written as it goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from this file, which must have every parameter, and not from the built-in ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Play with this network, and not the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[command(flatten)]
    kept: KeptGames,
}

impl Tune {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let Batch { count, nodes, jobs, .. } = self.batch;
        let network = self.network.as_deref().map_or(Ok(Network::built_in()), files::network)?;
        let mut spsa = Spsa::new(files::tuning(self.from.as_deref())?);
        if self.out.is_file() && self.from.as_ref() != Some(&self.out) {
            let cause =
                io::Error::other("it is there already; to go on from it, give it as --from too");
            return Err(Failure::Write { path: self.out.clone(), cause });
        }
        let mut file = self.kept.open(Some(&self.out))?;
        self.save(&spsa)?;
        let bar = progress::bar(count);
        for first in (0..count).step_by(ROUND) {
            let mut trials = Vec::new();
            let play = |turn| (turn, spsa.trial(network, nodes, self.batch.seed_of(first + turn)));
            in_parallel(ROUND.min(count - first), jobs, play, |trial| {
                bar.inc(1);
                trials.push(trial);
                Ok::<_, Failure>(())
            })?;
            trials.sort_by_key(|&(turn, _)| turn);
            trials.iter().for_each(|(_, trial)| spsa.learn(trial, first as f64 / count as f64));
            trials.iter().try_for_each(|(_, trial)| file.add(trial.games()))?;
            self.save(&spsa)?;
        }
        Ok(())
    }

    fn save(&self, spsa: &Spsa) -> Result<(), Failure> {
        let text = serde_json::to_string_pretty(&spsa.rounded()).expect("they are plain numbers");
        files::write(&self.out, (text + "\n").as_bytes())
    }
}
