//! The commands that a manager sends, in either letter case.

use super::lines::excerpt;
use super::wire::Coordinates;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Command {
    Start {
        cols: usize,
        rows: usize,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    /// A move that the manager makes for the engine.
    Play(Coordinates),
    TakeBack(Coordinates),
    /// Stones follow, up to `DONE`. Yixin's form asks for no move.
    Board {
        wants_move: bool,
    },
    /// Points follow, up to `DONE`: the marks of a Swap2 opening so far.
    Swap2Board,
    Info {
        key: String,
        value: String,
    },
    About,
    End,
    Stop,
    ShowForbidden,
    ShowInfo,
    ClearHash,
    /// Yixin's request for a move, with this many best lines.
    BestLines(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum BadCommand {
    #[error("UNKNOWN {0}")]
    Unknown(String),
    #[error("ERROR {name} needs {wanted}")]
    Malformed { name: String, wanted: &'static str },
}

/// The first word of `line`, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

impl Command {
    pub(super) fn parse(line: &str) -> Result<Self, BadCommand> {
        let (word, rest) = split_word(line);
        let name = word.to_ascii_uppercase();
        let malformed = |wanted| BadCommand::Malformed { name: name.clone(), wanted };
        let point = || Coordinates::parse(rest).ok_or_else(|| malformed("a point such as 7,7"));
        Ok(match name.as_str() {
            "START" | "RECTSTART" => {
                let words = rest.split([',', ' ', '\t']).filter(|word| !word.is_empty());
                match words.map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
                    Ok(&[side]) if name == "START" => Self::Start { cols: side, rows: side },
                    Ok(&[cols, rows]) => Self::Start { cols, rows },
                    _ if name == "START" => return Err(malformed("a size such as 15")),
                    _ => return Err(malformed("a width and a height such as 20,15")),
                }
            }
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => Self::Turn(point()?),
            "PLAY" => Self::Play(point()?),
            "TAKEBACK" => Self::TakeBack(point()?),
            "BOARD" => Self::Board { wants_move: true },
            "YXBOARD" => Self::Board { wants_move: false },
            "SWAP2BOARD" => Self::Swap2Board,
            "INFO" => {
                let (key, value) = split_word(rest);
                Self::Info { key: key.to_ascii_lowercase(), value: value.to_owned() }
            }
            "ABOUT" => Self::About,
            "END" => Self::End,
            "YXSTOP" | "STOP" => Self::Stop,
            "YXSHOWFORBID" => Self::ShowForbidden,
            "YXSHOWINFO" => Self::ShowInfo,
            "YXHASHCLEAR" => Self::ClearHash,
            "YXNBEST" => Self::BestLines(rest.parse().map_err(|_| malformed("a number of lines"))?),
            _ => return Err(BadCommand::Unknown(excerpt(word))),
        })
    }
}
