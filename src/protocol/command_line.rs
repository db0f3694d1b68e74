//! How an outside engine is started.

use std::io::{self, ErrorKind};
use std::path::{Path, is_separator};
use std::process::Command;

use crate::rules::BotName;

/// A program and its arguments. No shell ever sees them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Splits `text` into words, with quotes as a shell has them, unless all of it names a file.
    /// `None` if it is blank or a quote is left open.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if Path::new(text).is_file() {
            // A bare name would be looked for on the PATH, and not here.
            let program =
                if text.contains(is_separator) { text.to_owned() } else { format!("./{text}") };
            return Some(Self { program, arguments: Vec::new() });
        }
        // On Windows a backslash parts folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&text)?.into_iter();
        Some(Self { program: words.next()?, arguments: words.collect() })
    }

    /// That of the script, in a command such as `python3 -u bot.py`, or else that of the program.
    pub(crate) fn name(&self) -> BotName {
        let is_switch = |word: &&String| word.starts_with('-') && !word.starts_with("--");
        let script = self.arguments.iter().find(|word| !is_switch(word)).map(Path::new);
        let file =
            script.filter(|script| script.extension().is_some()).unwrap_or(self.program.as_ref());
        BotName::new(&file.file_name().unwrap_or_default().to_string_lossy())
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// Why it did not start, in plain words.
    pub(super) fn explain(&self, error: io::Error) -> io::Error {
        let (program, kind) = (&self.program, error.kind());
        if Path::new(program).is_file() && program.contains(is_separator) {
            let advice = "if it is a script, put its interpreter first, as in python3 bot.py";
            io::Error::new(kind, format!("{program} is not a program that can be run; {advice}"))
        } else if kind == ErrorKind::NotFound {
            io::Error::new(kind, format!("there is no program called {program}"))
        } else {
            error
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
