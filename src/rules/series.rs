//! Games in a row between the same two seats: the score, who starts, and how far undo goes.

use super::{Game, IllegalMove, Level, Outcome, PerPlayer, Player, Point, Seat, Variant};

/// Who makes the first move of each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starter {
    /// After a draw, whoever did not start; after an abandoned game, the same player again.
    LastWinner,
    Always(Player),
}

/// All that stays the same from game to game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setup {
    pub variant: Variant,
    pub seats: PerPlayer<Seat>,
    pub starter: Starter,
}

impl Setup {
    /// The last winner starts, except that a person always starts tic-tac-toe against the computer.
    pub(crate) fn usual(variant: Variant, seats: PerPlayer<Seat>) -> Self {
        let setup = Self { variant, seats, starter: Starter::LastWinner };
        match setup.lone_human() {
            Some(human) if variant.is_tic_tac_toe() => {
                Self { starter: Starter::Always(human), ..setup }
            }
            _ => setup,
        }
    }

    /// A person as X, and `opponent` as O.
    pub(crate) fn against(opponent: Seat, variant: Variant) -> Self {
        Self::usual(variant, PerPlayer::new(Seat::Human, opponent))
    }

    /// A score is against one opponent on one board.
    pub(crate) fn shares_score_with(self, other: Self) -> bool {
        (self.variant, self.seats) == (other.variant, other.seats)
    }

    pub(crate) fn has_human(&self) -> bool {
        Player::BOTH.into_iter().any(|player| self.seats[player] == Seat::Human)
    }

    /// The person's mark, in a game between a person and the computer.
    pub(crate) fn lone_human(&self) -> Option<Player> {
        let is_human = |player| self.seats[player] == Seat::Human;
        Player::BOTH.into_iter().find(|&player| is_human(player) && !is_human(player.opponent()))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub wins: PerPlayer<u32>,
    pub draws: u32,
}

impl Score {
    pub(crate) fn plus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    /// No count goes below nought.
    pub(crate) fn minus(self, other: Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        let wins = PerPlayer::from_fn(|player| combine(self.wins[player], other.wins[player]));
        Self { wins, draws: combine(self.draws, other.draws) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Series {
    setup: Setup,
    game: Game,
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
        debug_assert_eq!(game.variant(), setup.variant);
        Self { setup, game, games_before: 0, score_before: Score::default() }
    }

    /// The same game, as the one that follows `games` others which ended in `score`.
    pub(crate) fn after(self, games: u32, score: Score) -> Self {
        Self { games_before: games, score_before: score, ..self }
    }

    pub(crate) const fn score_before(&self) -> Score {
        self.score_before
    }

    pub(crate) const fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// Abandoned games included.
    pub(crate) const fn games_before(&self) -> u32 {
        self.games_before
    }

    /// The current game counts by where its moves end, so looking back changes nothing.
    pub(crate) fn score(&self) -> Score {
        let mut score = self.score_before;
        match self.game.final_outcome() {
            Outcome::XWins => score.wins[Player::X] += 1,
            Outcome::OWins => score.wins[Player::O] += 1,
            Outcome::Draw => score.draws += 1,
            Outcome::Ongoing => {}
        }
        score
    }

    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        self.game.to_move().map(|player| self.setup.seats[player])
    }

    /// The level that should move now. The computer never plays over moves that were undone.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.seat_to_move()?.level().filter(|_| !self.game.has_later_moves())
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<Outcome, IllegalMove> {
        self.game.play(point)
    }

    pub(crate) fn go_to(&mut self, played: usize) {
        self.game.go_to(played);
    }

    pub(crate) fn drop_later_moves(&mut self) {
        self.game.drop_later_moves();
    }

    /// How many moves are left after an undo: against the computer, the person's last turn.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.game.played().len()).rfind(|&played| self.stops_at(played))
    }

    /// How many moves there are after a redo: against the computer, its reply comes back too.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.game.all_moves().len();
        (self.game.played().len() + 1..=end).find(|&played| played == end || self.stops_at(played))
    }

    /// Whether there is a move to undo or redo. The computer's opening move is neither.
    pub(crate) fn has_begun(&self) -> bool {
        self.undo_target().is_some() || self.game.has_later_moves()
    }

    fn stops_at(&self, played: usize) -> bool {
        self.setup.lone_human().is_none_or(|human| self.game.mover(played) == human)
    }

    pub(crate) fn next_starter(&self) -> Player {
        let started = self.game.mover(0);
        match (self.setup.starter, self.game.final_outcome()) {
            (Starter::Always(player), _) => player,
            (Starter::LastWinner, Outcome::Draw) => started.opponent(),
            (Starter::LastWinner, outcome) => outcome.winner().unwrap_or(started),
        }
    }

    pub(crate) fn start_next_game(&mut self) {
        self.score_before = self.score();
        self.games_before += 1;
        self.game = Game::new(self.setup.variant, self.next_starter());
    }

    /// Puts `opponent` in O's seat, in the middle of the game if need be.
    pub(crate) fn change_opponent(&mut self, opponent: Seat) {
        self.setup = Setup::against(opponent, self.setup.variant);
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
