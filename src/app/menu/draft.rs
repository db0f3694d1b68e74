//! The choices in the menu. They change nothing until Play.

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::app::action::Step;
use crate::rules::{
    BoardSize, Level, PerPlayer, Player, Preset, Rule, Seat, Setup, Starter, Variant,
};
use crate::storage::{Choices, Opponent};

/// One thing that the menu sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Field {
    Game,
    Rows,
    Cols,
    LineLength,
    Rule,
    Opponent,
    Level(Player),
    Starter,
}

/// A value for a [`Field`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Choice {
    /// `None` is the custom game.
    Game(Option<Preset>),
    Rows(u8),
    Cols(u8),
    LineLength(u8),
    Rule(Rule),
    Opponent(Opponent),
    Level(Player, Level),
    Starter(Starter),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::app) enum Edit {
    Choose(Choice),
    Nudge(Field, Step),
    /// Picks the choice that lies this share of the way along.
    Slide(Field, f32),
}

#[derive(Resource, Debug, Clone, PartialEq, Eq, Deref, DerefMut)]
pub(in crate::app) struct Draft(pub Choices);

impl Draft {
    pub fn setup(&self) -> Setup {
        let usual = self.usual_setup();
        Setup { starter: self.starter.unwrap_or(usual.starter), ..usual }
    }

    /// Shows the game that is being played, and keeps the choices that it has no use for.
    pub fn adopt(&mut self, setup: Setup) {
        self.preset = setup.variant.preset();
        if self.preset.is_none() {
            self.customise(setup.variant.size(), setup.variant.line_length());
        }
        if self.variant().rule() != setup.variant.rule() {
            self.rule = setup.variant.rule();
        }
        self.opponent = match Player::BOTH.map(|player| setup.seats[player]) {
            [Seat::Human, Seat::Human] => Opponent::Friend,
            [Seat::Computer(_), Seat::Computer(_)] => Opponent::TwoComputers,
            _ => Opponent::Computer,
        };
        for player in Player::BOTH {
            if let Some(level) = setup.seats[player].level() {
                self.choose(Choice::Level(player, level));
            }
        }
        if self.setup().starter != setup.starter {
            self.choose(Choice::Starter(setup.starter));
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let nth = |field, index: usize| {
            let choices = self.choices(field);
            choices[index.min(choices.len() - 1)]
        };
        self.choose(match edit {
            Edit::Choose(choice) => choice,
            Edit::Nudge(field, Step::Back) => nth(field, self.place(field).saturating_sub(1)),
            Edit::Nudge(field, Step::Forward) => nth(field, self.place(field) + 1),
            Edit::Slide(field, share) => {
                nth(field, (share * (self.choices(field).len() - 1) as f32).round() as usize)
            }
        });
    }

    /// In the order shown; never empty.
    pub(super) fn choices(&self, field: Field) -> Vec<Choice> {
        match field {
            Field::Game => {
                Preset::ALL.map(Some).into_iter().chain([None]).map(Choice::Game).collect()
            }
            Field::Rows => BoardSize::SIDES.map(Choice::Rows).collect(),
            Field::Cols => BoardSize::SIDES.map(Choice::Cols).collect(),
            Field::LineLength => {
                Variant::line_lengths(self.variant().size()).map(Choice::LineLength).collect()
            }
            Field::Rule => (Rule::OFFERED.into_iter())
                .filter(|&rule| self.variant().under(rule).is_ok())
                .map(Choice::Rule)
                .collect(),
            Field::Opponent => [Opponent::Computer, Opponent::Friend, Opponent::TwoComputers]
                .map(Choice::Opponent)
                .into(),
            Field::Level(player) => {
                Level::all_for(self.variant()).map(|level| Choice::Level(player, level)).collect()
            }
            Field::Starter => {
                [Starter::LastWinner, Starter::Always(Player::X), Starter::Always(Player::O)]
                    .map(Choice::Starter)
                    .into()
            }
        }
    }

    pub(super) fn chosen(&self, field: Field) -> Choice {
        match field {
            Field::Game => Choice::Game(self.preset),
            Field::Rows => Choice::Rows(self.variant().size().rows()),
            Field::Cols => Choice::Cols(self.variant().size().cols()),
            Field::LineLength => Choice::LineLength(self.variant().line_length()),
            Field::Rule => Choice::Rule(self.variant().rule()),
            Field::Opponent => Choice::Opponent(self.opponent),
            Field::Level(player) => Choice::Level(player, self.levels()[player]),
            Field::Starter => Choice::Starter(self.setup().starter),
        }
    }

    /// Where the chosen value comes among the choices.
    pub(super) fn place(&self, field: Field) -> usize {
        let chosen = self.chosen(field);
        self.choices(field).iter().position(|&choice| choice == chosen).unwrap_or_default()
    }

    fn choose(&mut self, choice: Choice) {
        let (size, line) = (self.variant().size(), self.variant().line_length());
        let wanted_line = if self.preset.is_some() { line } else { self.custom_line };
        match choice {
            Choice::Game(preset) => self.preset = preset,
            // Touching a slider without moving it leaves a preset as it is.
            Choice::Rows(rows) if rows == size.rows() => {}
            Choice::Cols(cols) if cols == size.cols() => {}
            Choice::LineLength(length) if length == line => {}
            Choice::Rows(rows) => {
                self.customise(BoardSize::nearest(rows, size.cols()), wanted_line)
            }
            Choice::Cols(cols) => {
                self.customise(BoardSize::nearest(size.rows(), cols), wanted_line)
            }
            Choice::LineLength(length) => self.customise(size, length),
            Choice::Rule(rule) => self.rule = rule,
            Choice::Opponent(opponent) => self.opponent = opponent,
            Choice::Level(player, level) if self.variant().is_tic_tac_toe() => {
                self.tic_tac_toe_levels[player] = level;
            }
            Choice::Level(player, level) => self.other_levels[player] = level,
            Choice::Starter(starter) => {
                self.starter = Some(starter).filter(|&chosen| chosen != self.usual_setup().starter);
            }
        }
    }

    fn customise(&mut self, size: BoardSize, line_length: u8) {
        (self.preset, self.custom_size, self.custom_line) = (None, size, line_length);
    }

    fn variant(&self) -> Variant {
        let board = self
            .preset
            .map_or(Variant::nearest(self.custom_size, self.custom_line), Preset::variant);
        board.under(self.rule).unwrap_or(board)
    }

    fn levels(&self) -> PerPlayer<Level> {
        if self.variant().is_tic_tac_toe() { self.tic_tac_toe_levels } else { self.other_levels }
    }

    fn usual_setup(&self) -> Setup {
        let seats = PerPlayer::from_fn(|player| match (self.opponent, player) {
            (Opponent::Friend, _) | (Opponent::Computer, Player::X) => Seat::Human,
            _ => Seat::Computer(self.levels()[player]),
        });
        Setup::usual(self.variant(), seats)
    }
}
