//! How an outside engine is started.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, is_separator};
use std::process::Command;

use crate::rules::SeatName;
use crate::text::{Localize, Localizer, display_in_english, tr};

/// A program and its arguments. No shell ever sees them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
    /// The words before `program`, such as those of an interpreter or a sandbox.
    runner: Vec<String>,
}

impl CommandLine {
    /// Splits `text` into words, with quotes as a shell has them, unless all of it names a file.
    /// `None` if it is blank or a quote is left open.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if Path::new(text).is_file() {
            // A bare name would be looked for on the PATH, and not here.
            let program =
                if text.contains(is_separator) { text.to_owned() } else { format!("./{text}") };
            return Some(Self { program, arguments: Vec::new(), runner: Vec::new() });
        }
        // On Windows a backslash is a path separator, not an escape.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&text)?.into_iter();
        Some(Self { program: words.next()?, arguments: words.collect(), runner: Vec::new() })
    }

    /// The same command, given to `runner` as its last arguments.
    pub(crate) fn run_with(self, runner: &Self) -> Self {
        Self { runner: runner.words().map(str::to_owned).collect(), ..self }
    }

    /// The script's file name in a command such as `python3 -u bot.py`, otherwise the program's.
    pub(crate) fn name(&self) -> SeatName {
        let file = self.script().unwrap_or(self.program.as_ref());
        SeatName::new(&file.file_name().unwrap_or_default().to_string_lossy())
    }

    /// The program, and the first file among its arguments, which is most likely its script.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        let script = self.arguments.iter().map(Path::new).find(|path| path.is_file());
        Some(Path::new(&self.program)).filter(|path| path.is_file()).into_iter().chain(script)
    }

    fn script(&self) -> Option<&Path> {
        let is_switch = |word: &&String| word.starts_with('-') && !word.starts_with("--");
        let first = self.arguments.iter().find(|word| !is_switch(word)).map(Path::new);
        first.filter(|script| script.extension().is_some())
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.runner.iter().chain([&self.program]).chain(&self.arguments).map(String::as_str)
    }

    fn first_word(&self) -> &str {
        self.runner.first().unwrap_or(&self.program)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.first_word());
        command.args(self.words().skip(1));
        command
    }

    /// The likely reason why starting it failed with `error`.
    pub(super) fn explain(&self, error: io::Error) -> LaunchError {
        let program = self.first_word().to_owned();
        if Path::new(&program).is_file() && program.contains(is_separator) {
            LaunchError::NotExecutable { program }
        } else if error.kind() == ErrorKind::NotFound {
            LaunchError::NotFound { program }
        } else {
            LaunchError::System(error)
        }
    }
}

/// In a form that [`CommandLine::parse`] reads.
impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shlex::Quoter::new().allow_nul(true).join(self.words()).unwrap_or_default())
    }
}

/// Why a program did not start.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    NotExecutable { program: String },
    NotFound { program: String },
    System(#[from] io::Error),
}

display_in_english!(LaunchError);

impl Localize for LaunchError {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::NotExecutable { program } => tr!(l, "launch-not-executable", program = program),
            Self::NotFound { program } => tr!(l, "launch-not-found", program = program),
            Self::System(error) => error.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_is_named_for_its_script_or_its_program() {
        for (text, name) in [
            ("python3 -u 'été bots/my bot.py' 3", "my bot.py"),
            ("java -jar bots/Best.jar", "Best.jar"),
            ("/opt/pbrain-x --config fast.toml", "pbrain-x"),
            ("''", "Bot"),
            ("éééééééééééééééééééé", "éééééééééé…"),
        ] {
            assert_eq!(CommandLine::parse(text).unwrap().name().to_string(), name);
        }
    }
}
