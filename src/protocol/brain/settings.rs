//! What the manager has set with `INFO`.

use std::collections::BTreeMap;
use std::num::{IntErrorKind, NonZeroUsize};
use std::time::Duration;

use super::CommandError;
use super::dialect::Dialect;
use super::input::InputLine;
use super::report::Detail;
use crate::engine::{Bytes, Limits, MAX_THREADS, Ply, Request, Seed};
use crate::protocol::clock::Clock;
use crate::protocol::lines::excerpt;
use crate::protocol::wire;
use crate::rules::{BoardSize, Level, Rule, Variant};

/// An upper bound on the program's memory apart from the transposition table.
const BASE_MEMORY: Bytes = Bytes::mebi(12);
const MEMORY_PER_THREAD: Bytes = Bytes::mebi(1);
const DEFAULT_TABLE: Bytes = Bytes::mebi(256);
pub(super) const MAX_TABLE: Bytes = Bytes::mebi(1_024);
/// As a rule's number, this is Renju to Yixin-Board. Piskvork adds it for a continuous game, which
/// goes on after a five.
const RENJU_OR_CONTINUOUS: i64 = 2;

#[derive(Debug, Default)]
pub(super) struct Settings {
    pub clock: Clock,
    pub dialect: Dialect,
    rule: Rule,
    line_length: Option<usize>,
    threads: Option<usize>,
    nodes: Option<u64>,
    depth: Option<Ply>,
    memory: Option<Bytes>,
    table: Option<Bytes>,
    detail: Option<Detail>,
    /// Known from `game_type`, which Piskvork sends before the rule, and Yixin-Board never.
    opponent: Option<Opponent>,
    /// Invalid values, by key. `INFO` has no reply, so a later command reports them.
    invalid: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Opponent {
    Person,
    Engine,
}

impl Settings {
    /// Unknown keys are ignored, as the protocol asks. If the value has two meanings, this returns
    /// a sentence that says which was taken.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Option<String> {
        let number = parse_saturating(value);
        if self.try_set(key, number).is_none() {
            self.invalid.insert(key.to_owned(), excerpt(value));
            return None;
        }
        self.invalid.remove(key);
        let number = number.filter(|number| key == "rule" && number & RENJU_OR_CONTINUOUS != 0)?;
        Some(if self.is_piskvork() {
            format!(
                "rule {number} is taken as Piskvork's continuous game: \
                 inarow plays {} up to the first five only",
                self.rule.name()
            )
        } else {
            format!("rule {number} is taken as Renju, as in Yixin-Board, not as a continuous game")
        })
    }

    fn is_piskvork(&self) -> bool {
        self.dialect == Dialect::Gomocup && self.opponent.is_some()
    }

    fn rule_of_number(&self, number: i64) -> Option<Rule> {
        match number {
            _ if self.is_piskvork() => wire::rule_of_number(number & !RENJU_OR_CONTINUOUS),
            RENJU_OR_CONTINUOUS => Some(Rule::Renju),
            _ => wire::rule_of_number(number),
        }
    }

    fn try_set(&mut self, key: &str, number: Option<i64>) -> Option<()> {
        let natural = number.and_then(|number| u64::try_from(number).ok());
        // Managers write "no limit" as 0 or as -1.
        let limit = number.map(|_| natural.filter(|&limit| limit > 0));
        let clock = &mut self.clock;
        match key {
            "timeout_turn" => clock.per_turn = Some(Duration::from_millis(natural?)),
            "timeout_match" => {
                clock.per_game = limit?.map(Duration::from_millis);
                clock.is_unlimited = clock.per_game.is_none();
            }
            "time_left" => {
                let left =
                    (number? < wire::NO_CLOCK).then(|| Duration::from_millis(natural.unwrap_or(0)));
                clock.set_left(left);
                // A real time left overrides what `timeout_match 0` said.
                clock.is_unlimited &= left.is_none_or(|left| left.is_zero());
            }
            "time_increment" => clock.increment = Duration::from_millis(natural?),
            "max_memory" => self.memory = limit?.map(Bytes),
            "hash_size" => {
                self.table = limit?.map(|kibibytes| Bytes(kibibytes.saturating_mul(1_024)))
            }
            "max_node" => self.nodes = limit?,
            "max_depth" => self.depth = limit?.map(|depth| depth.try_into().unwrap_or(Ply::MAX)),
            "thread_num" => {
                self.threads = limit?.map(|count| count.min(MAX_THREADS as u64) as usize)
            }
            "rule" => self.rule = self.rule_of_number(number?)?,
            "win_length" => self.line_length = Some(natural?.try_into().ok()?),
            "show_detail" => self.detail = Some(Detail::of_number(number?)),
            "game_type" => {
                self.opponent =
                    Some(if number == Some(0) { Opponent::Person } else { Opponent::Engine })
            }
            _ => {}
        }
        Some(())
    }

    /// Reports each invalid value once. The key keeps its previous value.
    pub(super) fn check(&mut self) -> Result<(), CommandError> {
        self.invalid
            .pop_first()
            .map_or(Ok(()), |(key, value)| Err(CommandError::Setting { key, value }))
    }

    pub(super) fn variant(&self, size: BoardSize) -> Result<Variant, CommandError> {
        let variant = match self.line_length {
            Some(length) => Variant::new(size, length)?,
            None => Variant::nearest(size, Variant::USUAL_LINE),
        };
        Ok(variant.under(self.rule)?)
    }

    /// pygomo-lib shows each depth without asking for it, but a match between engines has no use
    /// for them.
    pub(super) fn detail(&self) -> Detail {
        let is_match = self.opponent == Some(Opponent::Engine);
        self.detail.unwrap_or(if is_match { Detail::default() } else { Detail::EACH_DEPTH })
    }

    /// The search that answers `received`.
    pub(super) fn request(&self, received: &InputLine) -> Request {
        let spare = self.memory.map_or(u64::MAX, |most| most.0.saturating_sub(BASE_MEMORY.0));
        // Threads may take half of the memory, and the table the rest.
        let affordable = (spare / 2 / MEMORY_PER_THREAD.0).try_into().unwrap_or(usize::MAX);
        let threads = self.threads.unwrap_or(1).min(affordable);
        let table = Bytes(spare - threads as u64 * MEMORY_PER_THREAD.0);
        let time = self.clock.time_for_move(self.nodes.is_some() || self.depth.is_some());
        let mut limits = Limits {
            time,
            leeway: None,
            nodes: self.nodes,
            depth: self.depth,
            memory: Some(table.min(self.table.unwrap_or(DEFAULT_TABLE)).min(MAX_TABLE)),
            are_binding: true,
            stop: received.stop.clone(),
        };
        if let Some(pace) = self.clock.pace() {
            limits.set_pace(pace);
        }
        limits.time = limits.time.map(|time| time.saturating_sub(received.arrived.elapsed()));
        let threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN);
        Request { limits, threads, ..Request::new(Level::EXPERT, Seed::random()) }
    }
}

/// Managers write "no limit" as the largest number of their own type, which may not fit ours.
fn parse_saturating(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        parsed => parsed.ok(),
    }
}
