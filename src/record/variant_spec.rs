//! A record's variant, taken from the player's options, then the file, then the defaults.

use super::Remark;
use crate::rules::{
    BoardSize, LineLengthError, Player, Preset, Rule, RuleError, SizeError, Variant,
};

/// What one source says about the variant. A field is `None` if that source does not say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct VariantSpec {
    /// Supplies the size and the line length if they are not given.
    pub preset: Option<Preset>,
    pub size: Option<BoardSize>,
    pub line_length: Option<usize>,
    pub rule: Option<Rule>,
    pub black: Option<Player>,
    /// Whose turn it is at the end.
    pub to_move: Option<Player>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum VariantError {
    Size(#[from] SizeError),
    LineLength(#[from] LineLengthError),
    Rule(#[from] RuleError),
}

impl VariantSpec {
    pub(crate) fn of(variant: Variant) -> Self {
        Self {
            size: Some(variant.size()),
            line_length: Some(variant.line_length().into()),
            rule: Some(variant.rule()),
            ..Self::default()
        }
    }

    /// This spec, with what it lacks taken from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        let size = self.board();
        let fits = |&length: &usize| size.is_none_or(|size| length <= size.longer_side().into());
        let other_length = other.line_length.filter(fits).filter(|_| self.preset.is_none());
        Self {
            preset: self.preset,
            size: size.or(other.size),
            line_length: self.line_length.or(other_length),
            rule: self.rule.or(other.rule),
            black: self.black.or(other.black),
            to_move: self.to_move.or(other.to_move),
        }
    }

    pub(super) fn board(self) -> Option<BoardSize> {
        self.size.or(self.preset.map(|preset| preset.variant().size()))
    }

    /// If no size is given, picks one whose side is at least `reach`: 15, 20, or just enough.
    pub(super) fn with_size_for(self, reach: impl FnOnce() -> usize) -> (Self, Option<Remark>) {
        let side = match self.board().is_none().then(reach) {
            None | Some(..=15) => return (self, None),
            Some(reach) => u8::try_from(reach.max(20)).unwrap_or(u8::MAX),
        };
        let size = BoardSize::nearest(side, side);
        (Self { size: Some(size), ..self }, Some(Remark::SizeAssumed(size)))
    }

    pub(crate) fn variant(self) -> Result<Variant, VariantError> {
        let size = self.board().unwrap_or(Preset::Gomoku.variant().size());
        let usual = self.preset.map_or(Variant::USUAL_LINE, |game| game.variant().line_length());
        let variant = match self.line_length {
            Some(length) => Variant::new(size, length)?,
            None => Variant::nearest(size, usual),
        };
        Ok(variant.under(self.rule.unwrap_or_default())?)
    }
}

/// The name that we write for a rule.
pub(crate) const fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::CaroWithOverlines => "Caro with overlines",
        _ => rule.name(),
    }
}

/// The rule that a league, an opening rule or one of Gomocup's numbers stands for.
///
/// "Gomoku" stands for none: programs use it for both freestyle and standard.
pub(super) fn rule_named(text: &str) -> Option<Rule> {
    // Soosõrv is spelt in many ways, and is often misencoded.
    const RENJU: &[&str] = &[
        "renju",
        "rif",
        "soos",
        "taraguchi",
        "tarannikov",
        "yamaguchi",
        "sakata",
        "jonsson",
        "连珠",
        "連珠",
        "рэндзю",
        "рендзю",
    ];
    let text = text.trim().to_lowercase();
    let has = |starts: &[&str]| {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        // A short name is also the start of other words, such as Carol.
        let is_named = |word: &str, start: &str| match start {
            "rif" | "caro" => word.trim_end_matches(char::is_numeric) == start,
            _ => word.starts_with(start),
        };
        words.any(|word| starts.iter().any(|start| is_named(word, start)))
    };
    Some(match text.as_str() {
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        "8" | "caro with overlines" => Rule::CaroWithOverlines,
        "9" => Rule::Caro,
        _ if has(RENJU) => Rule::Renju,
        _ if has(&["caro"]) => Rule::Caro,
        _ if has(&["free", "fastgame"]) => Rule::Freestyle,
        _ if has(&["standard", "swap2"]) => Rule::Standard,
        _ => return None,
    })
}
