//! What had to be assumed or left out to read a file.

use super::read_errors::quoted;
use super::{Localize, Localizer, display_in_english, tr};
use crate::record::{Part, Remark};
use crate::rules::Rule;

display_in_english!(Remark);

impl Localize for Remark {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::RuleAssumed(rule) => tr!(l, "remark-rule-assumed", rule = selector_key(*rule)),
            Self::SizeAssumed(size) => tr!(l, "remark-size-assumed", size = size),
            Self::VariantAssumed(variant) => {
                let rule = match variant.rule() {
                    Rule::CaroWithOverlines => tr!(l, "rule-caro-with-overlines"),
                    rule => rule.localize(l),
                };
                tr!(l, "remark-variant-assumed", size = variant.size(), rule = rule)
            }
            Self::CountedFromOne => tr!(l, "remark-counted-from-one"),
            Self::TakenAsTitle(line) => tr!(l, "remark-taken-as-title", line = line),
            Self::FoulKept { number, name, foul } => {
                tr!(l, "remark-foul-kept", number = number, point = name, foul = foul)
            }
            Self::Unread(part, text) => {
                let part = match part {
                    Part::Move => "move",
                    Part::Swap => "swap",
                    Part::Result => "result",
                    Part::Rule => "rule",
                    Part::Mark => "mark",
                };
                tr!(l, "remark-unread", part = part, text = quoted(text))
            }
            Self::LinesJoined => tr!(l, "remark-lines-joined"),
            Self::LinesSplit => tr!(l, "remark-lines-split"),
            Self::SwapUnclear => tr!(l, "remark-swap-unclear"),
            Self::TwoResults => tr!(l, "remark-two-results"),
            Self::ResultApart => tr!(l, "remark-result-apart"),
            Self::ResultDiffers => tr!(l, "remark-result-differs"),
            Self::BytesLeftOver(count) => tr!(l, "remark-bytes-left-over", count = count),
            Self::CutOff => tr!(l, "remark-cut-off"),
            Self::PassKept { number } => tr!(l, "remark-pass-kept", number = number),
            Self::LastMoveDropped(cause) => tr!(l, "remark-last-move-dropped", cause = cause),
        }
    }
}

const fn selector_key(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "freestyle",
        Rule::Standard => "standard",
        Rule::Renju => "renju",
        Rule::Caro => "caro",
        Rule::CaroWithOverlines => "caro-with-overlines",
    }
}
