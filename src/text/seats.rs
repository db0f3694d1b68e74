//! What to call whoever sits in a seat.

use super::{Localize, Localizer, tr};
use crate::rules::{Level, Opening, PerPlayer, Player, Rule, Seat, SeatId, Series, Setup, Variant};

impl Localizer {
    /// Such as "You", "Fox", "Player X" or "Player 2".
    pub(crate) fn seat_name(self, setup: Setup, seat: SeatId) -> String {
        let (tag, is_alone) = (self.seat_tag(setup, seat), setup.lone_human().is_some());
        match (setup.seats[seat], setup.seats[seat].own_name()) {
            (who, Some(name)) if who == setup.seats[seat.other()] => {
                tr!(self, "seat-bot", name = name, tag = tag)
            }
            (_, Some(name)) => name.localize(self),
            (Seat::Human, _) if is_alone => tr!(self, "seat-you"),
            (Seat::Human, _) if let Some(name) = self.names[seat] => name.localize(self),
            (Seat::Human, _) => tr!(self, "seat-person", tag = tag),
            (Seat::Remote(_), _) if is_alone => tr!(self, "seat-friend"),
            (Seat::Remote(_), _) => tr!(self, "seat-person", tag = tag),
            (Seat::Computer(level), _) if is_alone => level.localize(self),
            _ => tr!(self, "seat-computer", tag = tag),
        }
    }

    /// Its mark, or its number where a mark would not stay with it.
    pub(crate) fn seat_tag(self, setup: Setup, seat: SeatId) -> String {
        match seat {
            _ if !self.numbers_seats(setup) => seat.mark(false).localize(self.with_black(None)),
            SeatId::First => 1.localize(self),
            SeatId::Second => 2.localize(self),
        }
    }

    /// "You" and the opponent's name where that tells the sides apart, and otherwise the mark.
    pub(crate) fn side_name(self, seats: PerPlayer<Seat>, side: Player) -> String {
        match (seats.lone_human(), seats[side].own_name()) {
            (None, _) => side.localize(self),
            (_, Some(name)) => name.localize(self),
            (Some(human), _) if human == side => tr!(self, "seat-you"),
            _ if seats[side].is_remote() => tr!(self, "seat-friend"),
            _ => seats[side]
                .level()
                .map_or_else(|| side.localize(self), |level| level.localize(self)),
        }
    }

    /// By the mark, unless that would not tell who it is.
    pub(super) fn player_name(self, series: &Series, seat: SeatId) -> String {
        let setup = series.setup();
        match setup.opening.has_swaps() || self.has_name(setup, seat) {
            true => self.seat_name(setup, seat),
            false => self.side_name(series.seats(), series.round().mark_of(seat)),
        }
    }

    /// Such as "You win!", "Fox wins" or "Black wins!".
    pub(crate) fn seat_wins(self, series: &Series, winner: SeatId) -> String {
        let setup = series.setup();
        let name = self.player_name(series, winner);
        match setup.seats[winner] {
            Seat::Human if setup.lone_human().is_some() => tr!(self, "you-win"),
            Seat::Human => tr!(self, "person-wins", name = name),
            _ => tr!(self, "program-wins", name = name),
        }
    }

    /// Such as "You start next" or "X starts next".
    pub(crate) fn starts_next(self, setup: Setup, seat: SeatId) -> String {
        let name = match setup.lone_human() {
            Some(human) if human == seat => return tr!(self, "you-start-next"),
            None if !self.numbers_seats(setup) && !self.has_name(setup, seat) => {
                self.seat_tag(setup, seat)
            }
            _ => self.seat_name(setup, seat),
        };
        tr!(self, "starts-next", name = name)
    }

    /// Such as "Gomoku · 15 × 15 · five in a row · Renju".
    pub(crate) fn setup_summary(self, setup: Setup) -> String {
        let Setup { variant, .. } = setup;
        let rule = (variant.rule() != Rule::Freestyle).then(|| variant.rule().localize(self));
        let board = [self.variant_name(variant), self.board_summary(variant)];
        self.dotted(board.into_iter().chain(rule).chain(self.opening_and_clock(setup)))
    }

    /// Each only if there is one.
    pub(crate) fn opening_and_clock(self, setup: Setup) -> impl Iterator<Item = String> {
        let Setup { opening, clock, .. } = setup;
        let opening =
            (opening != Opening::Free).then(|| tr!(self, "named-opening", name = opening));
        let clock = clock.map(|clock| tr!(self, "named-clock", clock = clock.to_string()));
        opening.into_iter().chain(clock)
    }

    /// Such as "Hard". Most levels have only a number.
    pub(crate) fn level_word(self, level: Level) -> Option<String> {
        Level::NAMED.contains(&level).then(|| self.message(&format!("level-{}", level.word())))
    }

    /// Such as "Level 14 · Hard".
    pub(crate) fn level_rank(self, level: Level) -> String {
        let word = self.level_word(level).filter(|_| level != Level::TEXTBOOK);
        self.dotted([tr!(self, "level-number", number = level.number())].into_iter().chain(word))
    }

    pub(crate) fn about_level(self, level: Level, variant: Variant) -> String {
        match level.number() {
            _ if level == Level::TEXTBOOK => tr!(self, "about-textbook"),
            _ if level == Level::EXPERT && variant.is_tic_tac_toe() => tr!(self, "about-perfect"),
            _ if level == Level::EXPERT => tr!(self, "about-expert"),
            ..=3 => tr!(self, "about-careless"),
            4..=5 => tr!(self, "about-hasty"),
            6..=7 => tr!(self, "about-watchful"),
            8..=10 => tr!(self, "about-thoughtful"),
            11..=14 => tr!(self, "about-tactical"),
            _ => tr!(self, "about-strong"),
        }
    }

    fn has_name(self, setup: Setup, seat: SeatId) -> bool {
        setup.has_bot()
            || setup.is_online() && setup.seats[seat] != Seat::Human
            || self.names[seat].is_some()
    }

    /// Black is whoever starts, and a swap exchanges the marks.
    fn numbers_seats(self, setup: Setup) -> bool {
        self.black.is_some() && !setup.variant.is_tic_tac_toe() || setup.opening.has_swaps()
    }
}
