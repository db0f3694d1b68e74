//! Games in a row between the same two seats: the score, who starts, and how far undo goes.

use std::time::Duration;

use super::{
    Action, Concession, Game, IllegalMove, Outcome, PerPlayer, PerSeat, Player, Point, Round,
    Score, Seat, SeatId, SeatName, Setup, Starter,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Series {
    setup: Setup,
    round: Round,
    games_before: u32,
    /// The current game is left out, so that it counts once however often it is undone.
    score_before: Score,
}

impl Series {
    pub(crate) fn new(setup: Setup) -> Self {
        let first = match setup.starter {
            Starter::LastWinner | Starter::TakeTurns => Player::X,
            Starter::Always(seat) => seat.mark(false),
        };
        Self::from_game(setup, Game::new(setup.variant, first))
    }

    /// A series that begins with `game`, which must be of the setup's variant.
    pub(crate) fn from_game(setup: Setup, game: Game) -> Self {
        Self::from_round(setup, Round::new(game, setup.opening, setup.clock))
    }

    pub(crate) fn from_round(setup: Setup, round: Round) -> Self {
        debug_assert_eq!(round.game().variant(), setup.variant);
        Self { setup, round, games_before: 0, score_before: Score::default() }
    }

    /// The same game, as the one that follows `games` others which ended in `score`.
    pub(crate) fn after(self, games: u32, score: Score) -> Self {
        Self { games_before: games, score_before: score, ..self }
    }

    /// `game` with no opening rule or clocks. People take the seats of bots.
    pub(crate) fn casual(game: Game, seats: PerPlayer<Seat>) -> Self {
        let setup = Setup::usual(game.variant(), PerSeat::from_marks(seats, false));
        Self::from_game(setup.without_bots(), game)
    }

    pub(crate) const fn score_before(&self) -> Score {
        self.score_before
    }

    pub(crate) const fn setup(&self) -> Setup {
        self.setup
    }

    /// Who has each mark now.
    pub(crate) fn seats(&self) -> PerPlayer<Seat> {
        self.setup.seats.by_mark(self.round.is_swapped())
    }

    /// Who has each mark after the last step.
    pub(crate) fn final_seats(&self) -> PerPlayer<Seat> {
        self.setup.seats.by_mark(self.round.ends_swapped())
    }

    pub(crate) const fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) const fn game(&self) -> &Game {
        self.round.game()
    }

    /// Abandoned games included.
    pub(crate) const fn games_before(&self) -> u32 {
        self.games_before
    }

    /// The current game counts by where its moves end, so looking back changes nothing.
    pub(crate) fn score(&self) -> Score {
        let mut score = self.score_before;
        match self.round.winner() {
            Some(winner) => score.wins[winner] += 1,
            None => score.draws += u32::from(self.round.final_outcome() == Outcome::Draw),
        }
        score
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.round.final_outcome() != Outcome::Ongoing
    }

    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        self.round.to_act().map(|seat| self.setup.seats[seat])
    }

    /// The level or the bot that should move now. Neither plays over moves that were undone.
    pub(crate) fn program_to_move(&self) -> Option<Seat> {
        self.seat_to_move().filter(|seat| seat.is_program() && !self.round.has_later_steps())
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<Outcome, IllegalMove> {
        self.act(Action::Place(point))
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Outcome, IllegalMove> {
        self.round.act(action)
    }

    pub(crate) fn concede(&mut self, concession: Option<Concession>) {
        self.round.concede(concession);
    }

    /// Who would resign or offer a draw: the only person, or else the one whose turn it is.
    pub(crate) fn conceding_seat(&self) -> Option<SeatId> {
        let seat = self.setup.lone_human().unwrap_or(self.round.actor(self.round.last_step()));
        (self.setup.has_human() && self.has_begun() && !self.is_finished()).then_some(seat)
    }

    /// The clocks start with a person's first move, and stand while an earlier one is looked at.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.setup.clock.is_some()
            && !self.round.has_later_steps()
            && !self.is_finished()
            && self.has_begun()
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        if self.is_on_the_clock() {
            self.round.spend(time);
        }
    }

    /// For a clock that is only shown, while a server decides when it has run out.
    pub(crate) fn spend_short_of_losing(&mut self, time: Duration) {
        let left = self.round.to_act().and_then(|seat| self.round.time_left(seat));
        self.spend(time.min(left.unwrap_or_default().saturating_sub(Duration::from_millis(1))));
    }

    pub(crate) fn charge_only(&mut self, time: Duration) {
        self.round.charge_only(time);
    }

    pub(crate) fn go_to(&mut self, played: usize) {
        self.go_to_step(self.round.step_after(played));
    }

    pub(crate) fn go_to_step(&mut self, step: usize) {
        self.round.go_to_step(step);
    }

    pub(crate) fn drop_later_moves(&mut self) {
        self.round.drop_later_steps();
    }

    /// The step that an undo goes to: against a program, the person's last turn.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.round.step()).rfind(|&step| self.stops_at(step))
    }

    /// The step that a redo goes to: against a program, its reply comes back too.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.round.last_step();
        (self.round.step() + 1..=end).find(|&step| step == end || self.stops_at(step))
    }

    /// Whether there is a move to undo or redo. The computer's opening move is neither.
    pub(crate) fn has_begun(&self) -> bool {
        self.undo_target().is_some() || self.round.has_later_steps()
    }

    fn stops_at(&self, step: usize) -> bool {
        self.setup.is_online()
            || self.setup.lone_human().is_none_or(|human| self.round.actor(step) == human)
    }

    /// The latest step that `seat` took, which is where its takeback goes.
    pub(crate) fn last_step_of(&self, seat: SeatId) -> Option<usize> {
        (0..self.round.step()).rfind(|&step| self.round.actor(step) == seat)
    }

    pub(crate) fn next_starter(&self) -> SeatId {
        let started = self.round.actor(0);
        match (self.setup.starter, self.round.final_outcome()) {
            (Starter::Always(seat), _) => seat,
            (_, Outcome::Ongoing) => started,
            (Starter::TakeTurns, _) | (Starter::LastWinner, Outcome::Draw) => started.other(),
            (Starter::LastWinner, _) => self.round.winner().unwrap_or(started),
        }
    }

    pub(crate) fn start_next_game(&mut self) {
        self.score_before = self.score();
        self.games_before += 1;
        self.start_from(Game::new(self.setup.variant, self.next_starter().mark(false)), false);
    }

    /// Puts `game` in place of the current one, which does not count.
    pub(crate) fn start_from(&mut self, game: Game, is_swapped: bool) {
        debug_assert_eq!(game.variant(), self.setup.variant);
        let round = Round::new(game, self.setup.opening, self.setup.clock);
        self.round = round.swapped_if(is_swapped);
    }

    /// Puts `opponent` in the second seat, in the middle of the game if need be.
    pub(crate) fn change_opponent(&mut self, opponent: Seat) {
        self.setup = Setup::against(opponent, self.setup.variant);
    }

    /// Puts `who` in the seat, and changes nothing else.
    pub(crate) fn seat(&mut self, seat: SeatId, who: Seat) {
        self.setup.seats[seat] = who;
    }

    /// Puts another bot in the seat of one. Says whether anything changed.
    pub(crate) fn rename_bot(&mut self, seat: SeatId, name: SeatName) -> bool {
        let seat = &mut self.setup.seats[seat];
        seat.is_bot() && std::mem::replace(seat, Seat::Bot(name)) != Seat::Bot(name)
    }

    /// Starts a game under `setup`.
    ///
    /// Another opponent or board clears the score. The last winner still starts when only a level
    /// changes.
    pub(crate) fn start_with(&mut self, setup: Setup) {
        let humans = |setup: Setup| PerSeat::from_fn(|seat| setup.seats[seat] == Seat::Human);
        let before = std::mem::replace(&mut self.setup, setup);
        if before.variant != setup.variant || humans(before) != humans(setup) {
            *self = Self { games_before: self.games_before + 1, ..Self::new(setup) };
            return;
        }
        self.start_next_game();
        if !before.shares_score_with(setup) {
            self.score_before = Score::default();
        }
    }
}

#[cfg(test)]
mod tests;
