//! The commands that a manager sends, in either letter case.

use super::lines::excerpt;
use super::unsupported::Unsupported;
use super::wire::Coordinates;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Command {
    Start {
        cols: usize,
        rows: usize,
        /// Yixin-Board's `START w h`, after which a point is `row,column`.
        is_row_first: bool,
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
    /// Yixin's request for a move, or a move and its reply, after which we lead by `lead`.
    Balance {
        with_reply: bool,
        lead: i16,
    },
    Swap2Step(Swap2Step),
    /// Except for the first step, points follow up to `DONE`.
    Soosorv(SoosorvStep),
    Unsupported(Unsupported),
}

/// Yixin's form of Swap2. The stones come first, by `YXBOARD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Swap2Step {
    Offer,
    AnswerThree,
    AnswerFive,
}

/// Yixin's form of Soosyrv-8. The number is how many fifth moves are to be offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SoosorvStep {
    Open,
    FirstSwap,
    Fourth,
    SecondSwap(u8),
    Offer(u8),
    Keep,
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

/// Whether `line` ends a list of points or stones.
pub(super) fn is_done(line: &str) -> bool {
    line.eq_ignore_ascii_case("DONE")
}

impl Command {
    /// Piskvork's Stop button sets the time for a turn to 0.
    pub(super) fn ends_search(&self) -> bool {
        match self {
            Self::Info { key, value } => key == "timeout_turn" && value.parse() == Ok(0_i64),
            _ => matches!(self, Self::Stop | Self::End),
        }
    }

    pub(super) fn parse(line: &str) -> Result<Self, BadCommand> {
        let (word, rest) = split_word(line);
        let name = word.to_ascii_uppercase();
        let malformed = |wanted| BadCommand::Malformed { name: name.clone(), wanted };
        let point = || Coordinates::parse(rest).ok_or_else(|| malformed("a point such as 7,7"));
        let lead = || match rest {
            "" => Ok(0),
            _ => rest.parse().map_err(|_| malformed("a score such as 0")),
        };
        Ok(match name.as_str() {
            "START" | "RECTSTART" => {
                let words = rest.split([',', ' ', '\t']).filter(|word| !word.is_empty());
                match words.map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
                    Ok(&[side]) if name == "START" => {
                        Self::Start { cols: side, rows: side, is_row_first: false }
                    }
                    Ok(&[cols, rows]) => Self::Start {
                        cols,
                        rows,
                        is_row_first: name == "START" && !rest.contains(','),
                    },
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
            // Every move that the search finds worth trying gets a score.
            "YXSEARCHDEFEND" => Self::BestLines(usize::MAX),
            "YXBALANCEONE" => Self::Balance { with_reply: false, lead: lead()? },
            "YXBALANCETWO" => Self::Balance { with_reply: true, lead: lead()? },
            "YXSWAP2STEP1" => Self::Swap2Step(Swap2Step::Offer),
            "YXSWAP2STEP2" => Self::Swap2Step(Swap2Step::AnswerThree),
            "YXSWAP2STEP3" => Self::Swap2Step(Swap2Step::AnswerFive),
            "YXSOOSORVSTEP1" => Self::Soosorv(SoosorvStep::Open),
            "YXSOOSORVSTEP2" => Self::Soosorv(SoosorvStep::FirstSwap),
            "YXSOOSORVSTEP3" => Self::Soosorv(SoosorvStep::Fourth),
            // A bad number is refused once its stones have been read.
            "YXSOOSORVSTEP4" => Self::Soosorv(SoosorvStep::SecondSwap(rest.parse().unwrap_or(0))),
            "YXSOOSORVSTEP5" => Self::Soosorv(SoosorvStep::Offer(rest.parse().unwrap_or(0))),
            "YXSOOSORVSTEP6" => Self::Soosorv(SoosorvStep::Keep),
            _ => Self::Unsupported(
                Unsupported::named(&name, rest)
                    .ok_or_else(|| BadCommand::Unknown(excerpt(word)))?,
            ),
        })
    }
}
