//! Replays the answers of the released programs, which scripts and Gomocup managers rely on.
//!
//! Each transcript in `tests/released` runs in its own copy of `tests/released/files`.
//!
//! | A line that starts with | is |
//! |---|---|
//! | `$` | a command: `inarow`, `pbrain-inarow`, or `cat` for a file that one has written |
//! | `<` | a line of standard input |
//! | `>` | a line of standard output |
//! | `~` | words that standard output must contain, in place of its lines |
//! | `!` | a line of standard error |
//! | `?` | the exit status, if it is not 0 |
//! | `#` | a comment |
//!
//! `[..]` matches any text in a line, and a line of `...` all the lines that are left. A JSON
//! object may gain keys, and `"<number>"` and the like match any value of that type.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

use super::inarow;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

macro_rules! transcripts {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            replay(stringify!($name));
        }
    )*};
}

transcripts!(help, show, moves, solve, convert, review, matches, grade, bench, errors, protocol);

/// One command, and the lines below it with their first characters.
struct Case<'a> {
    command: &'a str,
    lines: Vec<(&'a str, &'a str)>,
}

fn replay(name: &str) {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(format!("{FOLDER}/files")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let transcript = fs::read_to_string(format!("{FOLDER}/{name}.txt")).unwrap();
    let cases = parse(&transcript);
    assert!(!cases.is_empty());
    for case in cases {
        match case.command {
            "pbrain-inarow" => case.check_session(),
            _ => case.check_command(folder.path()),
        }
    }
}

fn parse(transcript: &str) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for line in transcript.lines() {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("" | "#", _) => {}
            ("$", command) => cases.push(Case { command, lines: Vec::new() }),
            line @ ("<" | ">" | "~" | "!" | "?", _) => cases.last_mut().unwrap().lines.push(line),
            _ => panic!("{line:?} has no meaning in a transcript"),
        }
    }
    cases
}

impl Case<'_> {
    fn lines_of(&self, kind: &str) -> Vec<&str> {
        self.lines.iter().filter(|line| line.0 == kind).map(|line| line.1).collect()
    }

    fn check_command(&self, folder: &Path) {
        let (command, (stdout, stderr, status)) = (self.command, self.run(folder));
        let words = Vec::from_iter(self.lines_of("~").into_iter().flat_map(str::split_whitespace));
        for word in &words {
            assert!(stdout.split_whitespace().any(|it| it == *word), "{command}: no {word}");
        }
        let is_right = (!words.is_empty() || lines_match(&self.lines_of(">"), &stdout))
            && lines_match(&self.lines_of("!"), &stderr)
            && self.lines_of("?").first().unwrap_or(&"0").parse().ok() == status;
        assert!(is_right, "`{command}` now exits with {status:?} and prints\n{stdout}{stderr}");
    }

    /// Standard output, standard error and the exit status.
    fn run(&self, folder: &Path) -> (String, String, Option<i32>) {
        let words = shlex::split(self.command).unwrap();
        let mut command = match words[0].as_str() {
            "inarow" => inarow(&[]),
            "pbrain-inarow" => assert_cmd::Command::new(BRAIN),
            "cat" => {
                let text = fs::read_to_string(folder.join(&words[1])).unwrap();
                return (text, String::new(), Some(0));
            }
            other => panic!("a transcript cannot run {other}"),
        };
        // Lets a match name `pbrain-inarow` as an outside engine.
        let old_path = env::var_os("PATH").unwrap_or_default();
        let programs = Path::new(BRAIN).parent().unwrap().to_owned();
        let path = env::join_paths([programs].into_iter().chain(env::split_paths(&old_path)));
        command.args(&words[1..]).current_dir(folder).env("PATH", path.unwrap());
        let output = command.write_stdin(self.lines_of("<").join("\n")).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (text(output.stdout), text(output.stderr), output.status.code())
    }

    /// Waits for each reply, as a manager does, since the end of the input would stop a search.
    fn check_session(&self) {
        let mut engine =
            Command::new(BRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (mut replies, mut sent) = (lines.filter(|line| !line.starts_with("MESSAGE")), "");
        for &(kind, text) in &self.lines {
            if kind == "<" {
                write!(engine.stdin.as_ref().unwrap(), "{text}\r\n").unwrap();
                sent = text;
            } else {
                let reply = replies.next().unwrap();
                assert!(text_matches(text, &reply), "{sent} now gets {reply:?}, not {text:?}");
            }
        }
        assert!(engine.wait().unwrap().success());
        assert_eq!(replies.next(), None);
    }
}

fn lines_match(expected: &[&str], text: &str) -> bool {
    let mut lines = text.lines();
    for &expected in expected {
        let is_match = match lines.next() {
            _ if expected == "..." => return true,
            Some(line) if expected.starts_with('{') => serde_json::from_str(line)
                .is_ok_and(|found| json_matches(&serde_json::from_str(expected).unwrap(), &found)),
            line => line.is_some_and(|line| text_matches(expected, line)),
        };
        if !is_match {
            return false;
        }
    }
    lines.next().is_none()
}

fn text_matches(expected: &str, found: &str) -> bool {
    let Some((start, rest)) = expected.split_once("[..]") else { return expected == found };
    found.strip_prefix(start).is_some_and(|tail| {
        (0..=tail.len()).filter_map(|at| tail.get(at..)).any(|end| text_matches(rest, end))
    })
}

fn json_matches(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Object(expected), Value::Object(found)) => expected
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| json_matches(value, found))),
        (Value::Array(expected), Value::Array(found)) => {
            expected.len() == found.len()
                && expected.iter().zip(found).all(|(expected, found)| json_matches(expected, found))
        }
        (_, Value::Array(_)) => expected == "<array>",
        (_, Value::Number(_)) if expected == "<number>" => true,
        (_, Value::String(_)) if expected == "<string>" => true,
        _ => expected == found,
    }
}

#[test]
fn a_transcript_allows_new_json_keys_but_no_other_change() {
    let expected = [r#"{"a":[1],"ms":"<number>"}"#, "took [..] ms"];
    for (text, is_match) in [
        ("{\"a\":[1],\"ms\":2.5,\"new\":0}\ntook 3 ms\n", true),
        ("{\"ms\":2.5}\ntook 3 ms\n", false),
        ("{\"a\":[2],\"ms\":2.5}\ntook 3 ms\n", false),
        ("{\"a\":[1],\"ms\":\"2.5\"}\ntook 3 ms\n", false),
        ("{\"a\":[1],\"ms\":2.5}\ntook 3 s\n", false),
        ("{\"a\":[1],\"ms\":2.5}\ntook 3 ms\nmore\n", false),
        ("{\"a\":[1],\"ms\":2.5}\n", false),
    ] {
        assert_eq!(lines_match(&expected, text), is_match, "{text}");
    }
}
