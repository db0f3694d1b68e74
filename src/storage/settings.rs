//! The player's choices, as flat TOML.

use toml::{Table, Value};

use super::slot::{Unfit, versioned_table};
use crate::record::rule_name;
use crate::rules::{BoardSize, Level, PerPlayer, Player, Preset, Rule, Starter, Variant};

/// Rises when an older inarow would misread what we write. A new key needs no new version.
const VERSION: i64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `None` follows the desktop.
    pub theme: Option<Shade>,
    pub choices: Choices,
    pub aids: Aids,
}

/// What the coach shows during play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    pub threats: bool,
    /// With the threats: what each square leads to, on a board that is solved.
    pub results: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shade {
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opponent {
    Computer,
    Friend,
    TwoComputers,
}

/// What is chosen in the menu.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Choices {
    /// `None` is the custom game.
    pub preset: Option<Preset>,
    pub custom_size: BoardSize,
    /// As asked for, so that shrinking the board and growing it again does not lose it.
    pub custom_line: u8,
    /// As asked for, likewise. Freestyle stands in while the line length does not suit it.
    pub rule: Rule,
    pub opponent: Opponent,
    /// Kept apart, so that weak play at tic-tac-toe is always a deliberate choice.
    pub tic_tac_toe_levels: PerPlayer<Level>,
    pub other_levels: PerPlayer<Level>,
    /// `None` follows the game's own rule.
    pub starter: Option<Starter>,
}

impl Shade {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        let usual = |preset: Preset| PerPlayer::from_fn(|_| Level::usual_for(preset.variant()));
        Self {
            preset: Some(Preset::Gomoku),
            custom_size: BoardSize::nearest(5, 5),
            custom_line: 4,
            rule: Rule::default(),
            opponent: Opponent::Computer,
            tic_tac_toe_levels: usual(Preset::TicTacToe),
            other_levels: usual(Preset::Gomoku),
            starter: None,
        }
    }
}

pub(super) const STARTERS: [(Starter, &str); 3] = [
    (Starter::LastWinner, "last-winner"),
    (Starter::Always(Player::X), "x"),
    (Starter::Always(Player::O), "o"),
];

/// Reads or writes each key, so that the two directions cannot drift apart.
trait Visitor {
    fn key<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        field: &mut T,
        values: impl IntoIterator<Item = (T, impl Into<Value>)>,
    );
}

impl Settings {
    fn visit(&mut self, visitor: &mut impl Visitor) {
        use Opponent::{Computer, Friend, TwoComputers};
        use Preset::{Gomoku, SquaredPaper, TicTacToe};
        let choices = &mut self.choices;
        let sides = || BoardSize::SIDES.map(|side| (side, side));
        let (mut rows, mut cols) = (choices.custom_size.rows(), choices.custom_size.cols());
        visitor.key(
            "theme",
            &mut self.theme,
            [(None, "desktop"), (Some(Shade::Light), "light"), (Some(Shade::Dark), "dark")],
        );
        visitor.key(
            "game",
            &mut choices.preset,
            [
                (Some(TicTacToe), "tictactoe"),
                (Some(Gomoku), "gomoku"),
                (Some(SquaredPaper), "paper"),
                (None, "custom"),
            ],
        );
        visitor.key("custom_rows", &mut rows, sides());
        visitor.key("custom_cols", &mut cols, sides());
        visitor.key("custom_line", &mut choices.custom_line, sides());
        choices.custom_size = BoardSize::nearest(rows, cols);
        let rules = Rule::ALL;
        visitor.key(
            "rule",
            &mut choices.rule,
            rules.map(|rule| (rule, rule_name(rule).to_lowercase())),
        );
        visitor.key(
            "opponent",
            &mut choices.opponent,
            [(Computer, "computer"), (Friend, "friend"), (TwoComputers, "two-computers")],
        );
        let starters = STARTERS.map(|(starter, word)| (Some(starter), word));
        visitor.key("starter", &mut choices.starter, starters.into_iter().chain([(None, "usual")]));
        for (name, switch) in
            [("show_threats", &mut self.aids.threats), ("show_results", &mut self.aids.results)]
        {
            visitor.key(name, switch, [(false, false), (true, true)]);
        }
        let levels = |variant: Variant| Level::all_for(variant).map(|level| (level, level.word()));
        for (player, mark) in [(Player::X, 'x'), (Player::O, 'o')] {
            visitor.key(
                &format!("level_{mark}"),
                &mut choices.other_levels[player],
                levels(Gomoku.variant()),
            );
            visitor.key(
                &format!("tictactoe_level_{mark}"),
                &mut choices.tic_tac_toe_levels[player],
                levels(TicTacToe.variant()),
            );
        }
    }

    fn table(&self) -> Table {
        let mut writer = Writer(Table::from_iter([("version".to_owned(), VERSION.into())]));
        self.clone().visit(&mut writer);
        writer.0
    }
}

struct Writer(Table);

impl Visitor for Writer {
    fn key<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        field: &mut T,
        values: impl IntoIterator<Item = (T, impl Into<Value>)>,
    ) {
        let value = values.into_iter().find(|(meaning, _)| meaning == field);
        self.0.extend(value.map(|(_, value)| (name.to_owned(), value.into())));
    }
}

struct Reader<'a> {
    table: &'a Table,
    bad_key: Option<String>,
}

impl Visitor for Reader<'_> {
    fn key<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        field: &mut T,
        values: impl IntoIterator<Item = (T, impl Into<Value>)>,
    ) {
        let Some(found) = self.table.get(name) else { return };
        match values
            .into_iter()
            .find_map(|(meaning, value)| (value.into() == *found).then_some(meaning))
        {
            Some(meaning) => *field = meaning,
            None => self.bad_key = Some(name.to_owned()),
        }
    }
}

/// The table has the keys that this release does not know, too. A missing key has its default.
pub(super) fn decode(bytes: &[u8]) -> Result<(Settings, Table), Unfit> {
    let table = versioned_table(bytes, VERSION)?;
    let (mut settings, mut reader) = (Settings::default(), Reader { table: &table, bad_key: None });
    settings.visit(&mut reader);
    match reader.bad_key {
        Some(key) => Err(Unfit::Damaged(format!("{key} has no such value"))),
        None => Ok((settings, table)),
    }
}

/// Lays only what differs from `before` over `stored`, so that two windows keep each other's changes.
pub(super) fn encode(now: &Settings, before: &Settings, mut stored: Table) -> String {
    let before = before.table();
    for (key, value) in now.table() {
        if before.get(&key) != Some(&value) || !stored.contains_key(&key) {
            stored.insert(key, value);
        }
    }
    stored.to_string()
}
