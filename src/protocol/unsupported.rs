//! Yixin-Board's commands for features that our engine lacks. Most span several lines, each of
//! which would otherwise be answered with `UNKNOWN`.

use super::command::is_done;
use super::wire::Coordinates;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Unsupported {
    /// `None` if doing nothing is the right answer, or the user did not ask for the command.
    pub missing: Option<MissingFeature>,
    pub body: Body,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum MissingFeature {
    #[error("inarow has no database")]
    Database,
    #[error("inarow cannot leave moves out of its search, and may play a blocked one")]
    Blocking,
    #[error("inarow cannot save, load or measure its transposition table")]
    TableAccess,
    #[error("inarow cannot list the terms of its evaluation")]
    EvaluationTerms,
    #[error("inarow declines the draw")]
    DrawOffers,
}

/// The lines of a command that are still to come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Body {
    #[default]
    Empty,
    FileName,
    /// Up to `DONE`.
    Points,
    /// A quoted comment of any number of lines, then points up to `DONE`.
    Comment,
}

impl Unsupported {
    /// `name` is in upper case, and `rest` is the remainder of its line.
    pub(super) fn named(name: &str, rest: &str) -> Option<Self> {
        use MissingFeature::{Blocking, Database, DrawOffers, EvaluationTerms, TableAccess};
        let (missing, body) = match name.strip_prefix("YX")? {
            "QUERYDATABASEALL" | "QUERYDATABASEALLT" | "BLOCKUNDO" | "BLOCKPATHUNDO" => {
                (None, Body::Points)
            }
            "BLOCKRESET" | "BLOCKPATHRESET" | "RESIGN" => (None, Body::Empty),
            "QUERYDATABASEONE"
            | "QUERYDATABASETEXT"
            | "DELETEDATABASEONE"
            | "DELETEDATABASEALL"
            | "EDITLABELDATABASE"
            | "EDITTVDDATABASE"
            | "SETBESTMOVEDATABASE"
            | "CLEARBESTMOVEDATABASE" => (Some(Database), Body::Points),
            "EDITTEXTDATABASE" => (Some(Database), Body::Comment.after(rest)?),
            "SETDATABASE" | "DBTOPOS" | "DBTOTXT" | "DBTOTXTALL" | "DBTOLIB" | "TXTTODB"
            | "LIBTODB" | "DBMERGE" | "DBSPLIT" => (Some(Database), Body::FileName),
            "SAVEDATABASE" | "DBCHECK" | "DBFIX" => (Some(Database), Body::Empty),
            "BLOCK" | "BLOCKPATH" => (Some(Blocking), Body::Points),
            "FORBID" => (Some(Blocking), Body::Empty),
            "HASHDUMP" | "HASHLOAD" => (Some(TableAccess), Body::FileName),
            "SHOWHASHUSAGE" => (Some(TableAccess), Body::Empty),
            "PRINTFEATURE" => (Some(EvaluationTerms), Body::Empty),
            "DRAW" => (Some(DrawOffers), Body::Empty),
            _ => return None,
        };
        Some(Self { missing, body })
    }
}

impl Body {
    /// What is left after `line`, or `None` if `line` is no part of it.
    pub(super) fn after(self, line: &str) -> Option<Self> {
        match self {
            Self::Empty => None,
            Self::FileName => Some(Self::Empty),
            Self::Points if is_done(line) => Some(Self::Empty),
            Self::Points => Coordinates::parse(line).map(|_| self),
            // No line break follows the closing quote.
            Self::Comment if line.rsplit('"').next().is_some_and(is_done) => Some(Self::Empty),
            Self::Comment => Some(self),
        }
    }
}
