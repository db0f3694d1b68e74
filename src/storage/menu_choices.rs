//! From the choices in the menu to a game's [`Setup`], and back.

use std::time::Duration;

use super::{BotOpponent, Choices, Opponent};
use crate::protocol::CommandLine;
use crate::rules::{
    BoardSize, Level, Opening, PerSeat, Preset, Rule, Seat, SeatId, SeatName, Setup, Starter,
    TimeControl, Variant,
};

impl Choices {
    pub(crate) fn setup(&self) -> Setup {
        let usual = self.usual_setup();
        let clock = TimeControl { base: self.clock_base, increment: self.clock_increment };
        Setup {
            starter: self.starter.unwrap_or(usual.starter),
            opening: Some(self.opening).filter(|it| it.suits(usual.variant)).unwrap_or_default(),
            clock: Some(clock).filter(|clock| !clock.base.is_zero()),
            ..usual
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        let custom = Variant::nearest(self.custom_size, self.custom_line);
        let board = self.preset.map_or(custom, Preset::variant);
        board.under(self.rule).unwrap_or(board)
    }

    /// For the chosen board.
    pub(crate) fn levels(&self) -> PerSeat<Level> {
        if self.variant().is_tic_tac_toe() { self.tic_tac_toe_levels } else { self.other_levels }
    }

    pub(crate) fn command(&self, seat: SeatId) -> Option<CommandLine> {
        CommandLine::parse(&self.bots[seat])
    }

    pub(crate) fn bot_name(&self, seat: SeatId) -> SeatName {
        self.command(seat).map_or(SeatName::new(""), |command| command.name())
    }

    /// A seat that has a bot with no command.
    pub(crate) fn lacks_command(&self) -> Option<SeatId> {
        let seats = self.setup().seats;
        SeatId::BOTH.into_iter().rfind(|&seat| seats[seat].is_bot() && self.command(seat).is_none())
    }

    pub(crate) fn set_level(&mut self, seat: SeatId, level: Level) {
        match self.variant().is_tic_tac_toe() {
            true => self.tic_tac_toe_levels[seat] = level,
            false => self.other_levels[seat] = level,
        }
    }

    pub(crate) fn set_starter(&mut self, starter: Starter) {
        self.starter = Some(starter).filter(|&chosen| chosen != self.usual_setup().starter);
    }

    /// One of Renju's openings brings its rule with it.
    pub(crate) const fn set_opening(&mut self, opening: Opening) {
        self.opening = opening;
        if opening.is_renju() {
            self.rule = Rule::Renju;
        }
    }

    /// The line stays as long as was chosen, even while it does not fit.
    pub(crate) fn resize(&mut self, rows: u8, cols: u8) {
        let line_length = self.preset.map_or(self.custom_line, |it| it.variant().line_length());
        self.set_custom_board(BoardSize::nearest(rows, cols), line_length);
    }

    pub(crate) fn set_custom_board(&mut self, size: BoardSize, line_length: u8) {
        (self.preset, self.custom_size, self.custom_line) = (None, size, line_length);
    }

    /// Makes `setup` the choice, and keeps the choices that it has no use for.
    pub(crate) fn adopt(&mut self, setup: Setup) {
        self.adopt_variant(setup.variant);
        self.opponent = match SeatId::BOTH.map(|seat| setup.seats[seat]) {
            [Seat::Human, Seat::Bot(_)] => Opponent::Bot(BotOpponent::Person),
            [Seat::Computer(_), Seat::Bot(_)] => Opponent::Bot(BotOpponent::Computer),
            [Seat::Bot(_), Seat::Bot(_)] => Opponent::Bot(BotOpponent::Bot),
            [Seat::Human, Seat::Human] => Opponent::Friend,
            [Seat::Computer(_), Seat::Computer(_)] => Opponent::TwoComputers,
            _ => Opponent::Computer,
        };
        for seat in SeatId::BOTH {
            if let Some(level) = setup.seats[seat].level() {
                self.set_level(seat, level);
            }
        }
        if self.setup().starter != setup.starter {
            self.set_starter(setup.starter);
        }
        if self.setup().opening != setup.opening {
            self.opening = setup.opening;
        }
        self.clock_base = setup.clock.map_or(Duration::ZERO, |clock| clock.base);
        self.clock_increment = setup.clock.map_or(self.clock_increment, |clock| clock.increment);
    }

    /// With the players and the clock of `setup`, on the board of `variant`.
    pub(crate) fn carried_over(&self, setup: Setup, variant: Variant) -> Self {
        let mut choices = self.clone();
        choices.adopt(setup);
        choices.adopt_variant(variant);
        choices
    }

    fn adopt_variant(&mut self, variant: Variant) {
        self.preset = variant.preset();
        if self.preset.is_none() {
            self.set_custom_board(variant.size(), variant.line_length());
        }
        if self.variant().rule() != variant.rule() {
            self.rule = variant.rule();
        }
    }

    fn usual_setup(&self) -> Setup {
        let seats = PerSeat::from_fn(|seat| match (self.opponent, seat) {
            (Opponent::Friend, _)
            | (Opponent::Computer | Opponent::Bot(BotOpponent::Person), SeatId::First) => {
                Seat::Human
            }
            (Opponent::Bot(BotOpponent::Bot), _) | (Opponent::Bot(_), SeatId::Second) => {
                Seat::Bot(self.bot_name(seat))
            }
            _ => Seat::Computer(self.levels()[seat]),
        });
        Setup::usual(self.variant(), seats)
    }
}
