//! The list of players that `grade` and `tournament` take.

use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use super::contestant::{command_line, contestant};
use super::failure::Failure;
use super::options::parse_threads;
use super::play_options::DEFAULT_TOLERANCE;
use crate::arena::Contestant;
use crate::protocol::CommandLine;
use crate::rules::Variant;

/// On its own, one of these is the first half of a command that lacks its quotes.
const INTERPRETERS: [&str; 9] =
    ["python", "python3", "py", "node", "java", "ruby", "perl", "sh", "bash"];

#[derive(Debug, clap::Args)]
pub(super) struct ClassArgs {
    /// A Gomocup engine's command line, such as "python3 bot.py", or one of our levels. A bot runs with your rights, and can read and delete your files
    #[arg(value_name = "PLAYER", required = true)]
    pub players: Vec<String>,
    /// Put this before each bot's command: an interpreter such as python3, or a sandbox
    #[arg(long, value_name = "COMMAND")]
    run_with: Option<String>,
    /// How many bots to grade, or games to play, at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    jobs: Option<NonZeroUsize>,
}

impl ClassArgs {
    pub(super) fn contestants(&self, variant: Variant) -> Result<Vec<Contestant>, Failure> {
        if let Some([word, next]) =
            self.players.array_windows().find(|[word, _]| INTERPRETERS.contains(&word.as_str()))
        {
            return Err(Failure::Usage(format!(
                "put a bot's command in quotes, as in \"{word} {next}\", or give --run-with {word}"
            )));
        }
        let runner = self.run_with.as_deref().map(command_line).transpose()?;
        runner.iter().try_for_each(CommandLine::check_starts).map_err(Failure::Runner)?;
        let read = |text: &String| {
            Ok(match (contestant(text, variant)?, &runner) {
                (Contestant::Outside(bot), Some(runner)) => {
                    Contestant::Outside(bot.run_with(runner))
                }
                (player, _) => player,
            })
        };
        self.players.iter().map(read).collect()
    }

    /// As typed. One that is given again is told apart by a number.
    pub(super) fn names(&self) -> Vec<String> {
        let name = |(index, name): (usize, &String)| match self.players[..index]
            .iter()
            .filter(|&earlier| earlier == name)
            .count()
        {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        };
        self.players.iter().enumerate().map(name).collect()
    }

    /// `threads` are those of one job.
    pub(super) fn jobs(&self, threads: NonZeroUsize) -> NonZeroUsize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.or(NonZeroUsize::new(cores / threads)).unwrap_or(NonZeroUsize::MIN)
    }
}

/// In milliseconds. A beginner's plain minimax takes seconds on tic-tac-toe's empty board.
pub(super) fn default_tolerance(variant: Variant) -> u32 {
    if variant.is_tic_tac_toe() { 5_000 } else { DEFAULT_TOLERANCE }
}

/// In `--csv class/*.py` the file's name has been forgotten, and the first bot would be replaced.
pub(super) fn check_are_not_bots(
    outputs: &[Option<&Path>],
    contestants: &[Contestant],
) -> Result<(), Failure> {
    let mut bots = Vec::new();
    for contestant in contestants {
        if let Contestant::Outside(command) = contestant {
            bots.extend(command.files());
        }
    }
    let is_like = |output: &Path, bot: &Path| {
        output.extension() == bot.extension()
            && (output.extension().is_some() || output.parent() == bot.parent())
    };
    let mut existing = outputs.iter().flatten().filter(|output| output.is_file());
    match existing.find(|output| bots.iter().any(|bot| is_like(output, bot))) {
        Some(output) => Err(Failure::Usage(format!(
            "{output:?} looks like one of the bots, so it is not replaced; is an output's name missing?"
        ))),
        None => Ok(()),
    }
}
