//! PlayOK's exports: tags as in chess's PGN, then tokens that alternate between two seats.
//!
//! The tags Black, White and Result name the seats as they were before any swap.

use crate::record::heading::mention;
use crate::record::move_text::{self, Token};
use crate::record::variant_spec::rule_named;
use crate::record::{Ending, MoveName, Part, Record, Remark, VariantSpec};
use crate::rules::{BoardSize, Role, Rule};

/// PlayOK's number for Gomoku, which it plays by the standard rule.
const GOMOKU: &str = "61";

/// On one line.
const MOST_TAGS: usize = 50;

/// Tags that SGF has too.
const SGF_NAMES: [(&str, &str); 7] = [
    ("event", "EV"),
    ("site", "PC"),
    ("date", "DT"),
    ("round", "RO"),
    ("timecontrol", "TM"),
    ("blackelo", "BR"),
    ("whiteelo", "WR"),
];

#[derive(Debug, Clone, Copy)]
pub(in crate::record) struct Tag<'a> {
    pub name: &'a str,
    value: &'a str,
}

/// `None` unless the line is all tags, such as `[Black "Ann"]`.
pub(in crate::record) fn tags(mut line: &str) -> Option<Vec<Tag<'_>>> {
    let mut tags = Vec::new();
    while !line.is_empty() {
        let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
        let (value, rest) = rest.split_once("\"]")?;
        name.trim().chars().all(char::is_alphanumeric).then_some(())?;
        tags.push(Tag { name: name.trim(), value: value.trim() });
        (tags.len() <= MOST_TAGS).then_some(())?;
        line = rest.trim_start();
    }
    Some(tags)
}

impl Tag<'_> {
    pub fn is_playoks(self) -> bool {
        self.name.eq_ignore_ascii_case("gametype") || self.value.eq_ignore_ascii_case("playok")
    }

    /// What it says about the variant, if it is understood.
    pub fn terms(self) -> Option<VariantSpec> {
        let size =
            |side: &str| side.trim().parse().ok().and_then(|side| BoardSize::new(side, side).ok());
        let (rule, size) = match self.name.to_lowercase().as_str() {
            "gametype" => {
                let (kind, side) = self.value.split_once(',')?;
                (Some(Rule::Standard), Some(size(side).filter(|_| kind == GOMOKU)?))
            }
            "rule" | "rules" | "variant" => (Some(rule_named(self.value)?), None),
            "size" | "boardsize" => (None, Some(size(self.value)?)),
            _ => return None,
        };
        Some(VariantSpec { rule, size, ..VariantSpec::default() })
    }

    pub fn apply(self, record: &mut Record) {
        let (name, value) = (self.name.to_lowercase(), self.value);
        let unread = match name.as_str() {
            _ if ["", "?", "-"].contains(&value) || self.terms().is_some() => None,
            "black" => return value.clone_into(&mut record.black_name),
            "white" => return value.clone_into(&mut record.white_name),
            "result" => match move_text::result(value) {
                Some(ending) => return record.ending = ending,
                None => Some(Part::Result),
            },
            "gametype" | "rule" | "rules" | "variant" | "size" | "boardsize" => Some(Part::Rule),
            "date" => return record.tags.set_text("DT", &value.replace('.', "-")),
            name => match SGF_NAMES.iter().find(|(known, _)| *known == name) {
                Some((_, sgf)) => return record.tags.set_text(sgf, value),
                None => mention(&format!("{name} {value}")),
            },
        };
        record
            .remarks
            .extend(unread.map(|part| Remark::unread(part, &format!("{} {value}", self.name))));
    }
}

/// The moves among the tokens, and who played them.
pub(in crate::record) struct Seating {
    pub moves: Vec<MoveName>,
    /// The colour that the first seat ends with.
    first: Role,
    is_in_doubt: bool,
}

impl Seating {
    pub fn of(tokens: &[Token], is_playok: bool) -> Self {
        let turn = |count: usize, first: Role| {
            if count.is_multiple_of(2) { first } else { first.opponent() }
        };
        // In PlayOK's records a colour is never followed by a stone of that colour.
        let mut stones = 0;
        let is_slot = |&(index, token): &(usize, &Token)| {
            stones += usize::from(matches!(token, Token::Stone(_) | Token::Pass));
            *token != Token::Colour(turn(stones, Role::Black))
                || !matches!(tokens.get(index + 1), Some(Token::Stone(_)))
        };
        let slots: Vec<Token> =
            tokens.iter().enumerate().filter(is_slot).map(|(_, &it)| it).collect();
        let has_seats = is_playok || slots.iter().any(|it| matches!(it, Token::Colour(_)));
        let mut seating = Self { moves: Vec::new(), first: Role::Black, is_in_doubt: false };
        let (mut has_picked, mut has_waited) = (false, false);
        for (slot, token) in slots.into_iter().enumerate() {
            let played = seating.moves.len();
            match token {
                Token::Stone(name) => {
                    let is_own_colour = turn(slot, seating.first) == turn(played, Role::Black);
                    seating.is_in_doubt |= (has_picked || has_waited) && !is_own_colour;
                    seating.moves.push(MoveName::Point(name));
                }
                Token::Dashes if has_seats => {
                    has_waited = true;
                    seating.is_in_doubt |= ![3, 5].contains(&played);
                }
                Token::Pass | Token::Dashes => seating.moves.push(MoveName::Pass),
                Token::Colour(role) => {
                    seating.is_in_doubt |= has_picked || ![3, 5].contains(&played);
                    (seating.first, has_picked) = (turn(slot, role), true);
                }
                Token::Swap => seating.is_in_doubt = true,
            }
        }
        seating
    }

    /// Turns the record's names, ratings and result from seats into colours.
    pub fn apply(&self, record: &mut Record) {
        record.remarks.extend(self.is_in_doubt.then_some(Remark::SwapUnclear));
        if self.first == Role::Black {
            return;
        }
        std::mem::swap(&mut record.black_name, &mut record.white_name);
        let [black, white] = ["BR", "WR"].map(|name| record.tags.take(name).unwrap_or_default());
        record.tags.set("BR", white);
        record.tags.set("WR", black);
        if let Some(Ending::Won(role)) = &mut record.ending {
            *role = role.opponent();
        }
    }
}
