//! Games in a row between the same two seats: the score, who starts, and how far undo goes.

use std::time::Duration;

use super::{
    BotName, Deed, Game, IllegalMove, Outcome, PerPlayer, Player, Point, Score, Seat, Setup,
    Sitting, Starter,
};

/// The score and the starter go by [usual marks](Sitting).
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Series {
    setup: Setup,
    sitting: Sitting,
    games_before: u32,
    /// The current game is left out, so that it counts once however often it is undone.
    score_before: Score,
}

impl Series {
    pub(crate) fn new(setup: Setup) -> Self {
        let first = match setup.starter {
            Starter::LastWinner => Player::X,
            Starter::Always(player) => player,
        };
        Self::from_game(setup, Game::new(setup.variant, first))
    }

    /// A series that begins with `game`, which must be of the setup's variant.
    pub(crate) fn from_game(setup: Setup, game: Game) -> Self {
        Self::from_sitting(setup, Sitting::new(game, setup.opening, setup.clock))
    }

    pub(crate) fn from_sitting(setup: Setup, sitting: Sitting) -> Self {
        debug_assert_eq!(sitting.game().variant(), setup.variant);
        Self { setup, sitting, games_before: 0, score_before: Score::default() }
    }

    /// The same game, as the one that follows `games` others which ended in `score`.
    pub(crate) fn after(self, games: u32, score: Score) -> Self {
        Self { games_before: games, score_before: score, ..self }
    }

    /// The moves alone, with the seats as they were in the end: no picks, no clocks and no score.
    pub(crate) fn plain(&self) -> Self {
        let seats = self.setup.swapped_if(self.sitting.ends_swapped()).seats;
        Self::from_game(Setup::usual(self.setup.variant, seats), self.game().clone())
    }

    pub(crate) const fn score_before(&self) -> Score {
        self.score_before
    }

    /// With the seats by the marks that they have now.
    pub(crate) fn setup(&self) -> Setup {
        self.setup.swapped_if(self.sitting.is_swapped())
    }

    /// With the seats by their usual marks.
    pub(crate) const fn agreed(&self) -> Setup {
        self.setup
    }

    pub(crate) const fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub(crate) const fn game(&self) -> &Game {
        self.sitting.game()
    }

    /// Abandoned games included.
    pub(crate) const fn games_before(&self) -> u32 {
        self.games_before
    }

    /// The current game counts by where its moves end, so looking back changes nothing.
    pub(crate) fn score(&self) -> Score {
        let mut score = self.score_before;
        match self.sitting.winner() {
            Some(winner) => score.wins[winner] += 1,
            None => score.draws += u32::from(self.sitting.final_outcome() == Outcome::Draw),
        }
        score
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.sitting.final_outcome() != Outcome::Ongoing
    }

    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        self.sitting.to_act().map(|player| self.setup().seats[player])
    }

    /// The level or the bot that should move now. Neither plays over moves that were undone.
    pub(crate) fn program_to_move(&self) -> Option<Seat> {
        self.seat_to_move().filter(|&seat| seat != Seat::Human && !self.sitting.has_later_steps())
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<Outcome, IllegalMove> {
        self.act(Deed::Place(point))
    }

    pub(crate) fn act(&mut self, deed: Deed) -> Result<Outcome, IllegalMove> {
        self.sitting.act(deed)
    }

    /// The clocks start with a person's first move, and stand while an earlier one is looked at.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.setup.clock.is_some()
            && !self.sitting.has_later_steps()
            && !self.is_finished()
            && self.has_begun()
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        if self.is_on_the_clock() {
            self.sitting.spend(time);
        }
    }

    pub(crate) fn charge_only(&mut self, time: Duration) {
        self.sitting.charge_only(time);
    }

    pub(crate) fn go_to(&mut self, played: usize) {
        self.go_to_step(self.sitting.step_after(played));
    }

    pub(crate) fn go_to_step(&mut self, step: usize) {
        self.sitting.go_to_step(step);
    }

    pub(crate) fn drop_later_moves(&mut self) {
        self.sitting.drop_later_steps();
    }

    /// The step that an undo goes to: against a program, the person's last turn.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.sitting.step()).rfind(|&step| self.stops_at(step))
    }

    /// The step that a redo goes to: against a program, its reply comes back too.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.sitting.last_step();
        (self.sitting.step() + 1..=end).find(|&step| step == end || self.stops_at(step))
    }

    /// Whether there is a move to undo or redo. The computer's opening move is neither.
    pub(crate) fn has_begun(&self) -> bool {
        self.undo_target().is_some() || self.sitting.has_later_steps()
    }

    fn stops_at(&self, step: usize) -> bool {
        self.setup.lone_human().is_none_or(|human| self.sitting.actor(step) == human)
    }

    pub(crate) fn next_starter(&self) -> Player {
        let started = self.sitting.actor(0);
        match (self.setup.starter, self.sitting.final_outcome()) {
            (Starter::Always(player), _) => player,
            (Starter::LastWinner, Outcome::Draw) => started.opponent(),
            (Starter::LastWinner, _) => self.sitting.winner().unwrap_or(started),
        }
    }

    pub(crate) fn start_next_game(&mut self) {
        self.score_before = self.score();
        self.games_before += 1;
        self.start_from(Game::new(self.setup.variant, self.next_starter()), false);
    }

    /// Puts `game` in place of the current one, which does not count.
    pub(crate) fn start_from(&mut self, game: Game, is_swapped: bool) {
        debug_assert_eq!(game.variant(), self.setup.variant);
        let sitting = Sitting::new(game, self.setup.opening, self.setup.clock);
        self.sitting = if is_swapped { sitting.swapped() } else { sitting };
    }

    /// Puts `opponent` in O's seat, in the middle of the game if need be.
    pub(crate) fn change_opponent(&mut self, opponent: Seat) {
        self.setup = Setup::against(opponent, self.setup.variant);
    }

    /// Puts another bot in the seat of one. Says whether anything changed.
    pub(crate) fn rename_bot(&mut self, usual_mark: Player, name: BotName) -> bool {
        let seat = &mut self.setup.seats[usual_mark];
        seat.is_bot() && std::mem::replace(seat, Seat::Bot(name)) != Seat::Bot(name)
    }

    /// Starts a game under `setup`.
    ///
    /// Another opponent or board clears the score. The last winner still starts when only a level
    /// changes.
    pub(crate) fn start_with(&mut self, setup: Setup) {
        let humans = |setup: Setup| PerPlayer::from_fn(|p| setup.seats[p] == Seat::Human);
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
