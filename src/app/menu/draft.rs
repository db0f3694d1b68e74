//! The choices in the menu. They change nothing until Play.

use std::time::Duration;

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::app::ui::{Adjustment, ladder};
use crate::protocol::CommandLine;
use crate::rules::{
    BoardSize, BotName, Level, Opening, PerPlayer, Player, Preset, Rule, Seat, Setup, Starter,
    TimeControl, Variant,
};
use crate::storage::{Choices, Opponent, Rival};

const CLOCK_MINUTES: [u64; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENT_SECONDS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 20, 30];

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
    Opening,
    Clock,
    Increment,
    Bot,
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
    Opening(Opening),
    Clock(Duration),
    Increment(Duration),
    /// `None` seats no bot.
    Bot(Option<Rival>),
}

#[derive(Resource, Debug, Clone, PartialEq, Eq, Deref, DerefMut)]
pub(in crate::app) struct Draft(pub Choices);

impl Draft {
    pub fn setup(&self) -> Setup {
        let usual = self.usual_setup();
        let clock = TimeControl { base: self.clock_base, increment: self.clock_increment };
        Setup {
            starter: self.starter.unwrap_or(usual.starter),
            opening: Some(self.opening).filter(|it| it.suits(usual.variant)).unwrap_or_default(),
            clock: Some(clock).filter(|clock| !clock.base.is_zero()),
            ..usual
        }
    }

    /// Shows the game that is being played, and keeps the choices that it has no use for.
    pub fn adopt(&mut self, setup: Setup) {
        self.adopt_variant(setup.variant);
        self.opponent = match Player::BOTH.map(|player| setup.seats[player]) {
            [Seat::Human, Seat::Bot(_)] => Opponent::Bot(Rival::Person),
            [Seat::Computer(_), Seat::Bot(_)] => Opponent::Bot(Rival::Computer),
            [Seat::Bot(_), Seat::Bot(_)] => Opponent::Bot(Rival::Bot),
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
        if self.setup().opening != setup.opening {
            self.opening = setup.opening;
        }
        self.clock_base = setup.clock.map_or(Duration::ZERO, |clock| clock.base);
        self.clock_increment = setup.clock.map_or(self.clock_increment, |clock| clock.increment);
    }

    /// The players and the clock of `setup`, on the board of `variant`.
    pub fn carried_over(&self, setup: Setup, variant: Variant) -> Setup {
        let mut draft = self.clone();
        draft.adopt(setup);
        draft.adopt_variant(variant);
        draft.setup()
    }

    pub fn adjust(&mut self, field: Field, adjustment: Adjustment) {
        let choices = self.choices(field);
        self.choose(choices[adjustment.from(self.place(field), choices.len())]);
    }

    /// The usual mark of a bot that is seated, and has none.
    pub fn lacks_command(&self) -> Option<Player> {
        let seats = self.setup().seats;
        [Player::O, Player::X]
            .into_iter()
            .find(|&mark| seats[mark].is_bot() && self.command(mark).is_none())
    }

    pub fn command(&self, usual_mark: Player) -> Option<CommandLine> {
        CommandLine::parse(&self.bots[usual_mark])
    }

    pub fn bot_name(&self, usual_mark: Player) -> BotName {
        self.command(usual_mark).map_or(BotName::new(""), |command| command.name())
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
            // A bot comes to the first screen once the player has one.
            Field::Opponent => {
                let known = (!self.bots[Player::O].is_empty()).then_some(Rival::Person);
                let usual = [Opponent::Computer, Opponent::Friend, Opponent::TwoComputers];
                usual
                    .into_iter()
                    .chain(self.rival().or(known).map(Opponent::Bot))
                    .map(Choice::Opponent)
                    .collect()
            }
            Field::Opening => Opening::ALL
                .into_iter()
                .filter(|it| it.suits(self.variant()))
                .map(Choice::Opening)
                .collect(),
            Field::Clock => ladder(CLOCK_MINUTES.map(Duration::from_mins), self.clock_base)
                .map(Choice::Clock)
                .collect(),
            Field::Increment => {
                ladder(INCREMENT_SECONDS.map(Duration::from_secs), self.clock_increment)
                    .map(Choice::Increment)
                    .collect()
            }
            Field::Bot => [None, Some(Rival::Person), Some(Rival::Computer), Some(Rival::Bot)]
                .map(Choice::Bot)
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
            Field::Opening => Choice::Opening(self.setup().opening),
            Field::Clock => Choice::Clock(self.clock_base),
            Field::Increment => Choice::Increment(self.clock_increment),
            Field::Bot => Choice::Bot(self.rival()),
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
            Choice::Opening(opening) => self.opening = opening,
            Choice::Clock(base) => self.clock_base = base,
            Choice::Increment(increment) => self.clock_increment = increment,
            Choice::Bot(rival) if rival == self.rival() => {}
            Choice::Bot(rival) => self.opponent = rival.map_or(Opponent::Computer, Opponent::Bot),
            Choice::Level(player, level) if self.variant().is_tic_tac_toe() => {
                self.tic_tac_toe_levels[player] = level;
            }
            Choice::Level(player, level) => self.other_levels[player] = level,
            Choice::Starter(starter) => {
                self.starter = Some(starter).filter(|&chosen| chosen != self.usual_setup().starter);
            }
        }
    }

    fn adopt_variant(&mut self, variant: Variant) {
        self.preset = variant.preset();
        if self.preset.is_none() {
            self.customise(variant.size(), variant.line_length());
        }
        if self.variant().rule() != variant.rule() {
            self.rule = variant.rule();
        }
    }

    fn rival(&self) -> Option<Rival> {
        let Opponent::Bot(rival) = self.opponent else { return None };
        Some(rival)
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
            (Opponent::Friend, _)
            | (Opponent::Computer | Opponent::Bot(Rival::Person), Player::X) => Seat::Human,
            (Opponent::Bot(Rival::Bot), _) | (Opponent::Bot(_), Player::O) => {
                Seat::Bot(self.bot_name(player))
            }
            _ => Seat::Computer(self.levels()[player]),
        });
        Setup::usual(self.variant(), seats)
    }
}
