//! One game between two people: its moves, the picks of its opening, and the clocks.
//!
//! Swap2 can give each person the other's mark, so a person is known by their *usual* mark. A
//! *step* is a move or a pick.

use std::time::Duration;

use super::{
    Deed, Demand, Game, IllegalMove, Opening, Outcome, Pick, Player, Point, Role, TimeControl,
};

/// How many moves come before each of Swap2's picks.
const MOVES_BEFORE_PICK: [usize; 2] = [3, 5];

/// Going back keeps the later steps until a new one replaces them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sitting {
    game: Game,
    opening: Opening,
    clock: Option<TimeControl>,
    starts_swapped: bool,
    picks: Vec<Pick>,
    /// How many of the picks have not been undone.
    picked: usize,
    /// The time that each step took, then the time so far over the next.
    times: Vec<Duration>,
}

impl Sitting {
    /// The moves of `game` count as made in no time. A set-up position has no opening, and nor has
    /// a game that did not follow it.
    pub(super) fn new(game: Game, opening: Opening, clock: Option<TimeControl>) -> Self {
        let times = vec![Duration::ZERO; game.all_moves().len() + 1];
        let is_fresh = game == Game::new(game.variant(), game.black());
        let opening = if is_fresh { opening } else { Opening::Free };
        Self { game, opening, clock, starts_swapped: false, picks: Vec::new(), picked: 0, times }
    }

    /// Plays all of `game` again, with `picks` where the opening asks for them. `None` if they do
    /// not fit together. `ends_swapped` says who has which mark after all of it.
    pub(crate) fn replayed(
        game: &Game,
        (opening, picks): (Opening, &[Pick]),
        clock: Option<TimeControl>,
        ends_swapped: bool,
    ) -> Option<Self> {
        let mut sitting = Self::new(game.after(0), opening, clock);
        let mut moves = game.all_moves().iter().copied().map(Deed::Place);
        let mut picks = picks.iter().copied().map(Deed::Pick);
        while let Some(deed) = match sitting.demand() {
            Some(Demand::Pick { .. }) => picks.next(),
            _ => moves.next(),
        } {
            sitting.act(deed).ok()?;
        }
        sitting.starts_swapped = sitting.is_swapped() != ends_swapped;
        moves.chain(picks).next().is_none().then_some(sitting)
    }

    /// Takes what [`Self::times`] gave. Any that are missing are nought.
    pub(crate) fn with_times(mut self, times: impl IntoIterator<Item = Duration>) -> Self {
        self.times.iter_mut().zip(times).for_each(|(time, taken)| *time = taken);
        self
    }

    /// With each person on the other's usual mark from the start.
    pub(super) fn swapped(self) -> Self {
        Self { starts_swapped: true, ..self }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// Those that were undone too.
    pub(crate) fn picks(&self) -> &[Pick] {
        &self.picks
    }

    pub(crate) fn times(&self) -> &[Duration] {
        &self.times
    }

    pub(crate) fn step(&self) -> usize {
        self.game.played().len() + self.picked
    }

    pub(crate) const fn last_step(&self) -> usize {
        self.times.len() - 1
    }

    pub(crate) fn has_later_steps(&self) -> bool {
        self.step() < self.last_step()
    }

    /// The step that shows the position after `played` moves: before a pick, unless that is the end.
    pub(crate) fn step_after(&self, played: usize) -> usize {
        let picks =
            MOVES_BEFORE_PICK.iter().take(self.picks.len()).filter(|&&moves| moves < played);
        if played < self.game.all_moves().len() { played + picks.count() } else { self.last_step() }
    }

    pub(crate) fn demand(&self) -> Option<Demand> {
        self.opening.demand(self.step(), &self.picks).filter(|_| self.outcome() == Outcome::Ongoing)
    }

    /// Whether the opening rule has more to ask after the last step.
    pub(crate) fn ends_in_opening(&self) -> bool {
        let last = self.last_step();
        (last..=last + 1).any(|step| self.opening.demand(step, &self.picks).is_some())
    }

    /// How many of the first moves the opening rule had a say in.
    pub(crate) fn opening_moves(&self) -> usize {
        let last_demand =
            (0..=self.last_step()).rfind(|&step| self.opening.demand(step, &self.picks).is_some());
        last_demand.map_or(0, |step| step + 1 - self.picked_at(step + 1))
    }

    pub(crate) fn is_swapped(&self) -> bool {
        self.is_swapped_at(self.step())
    }

    pub(crate) fn ends_swapped(&self) -> bool {
        self.is_swapped_at(self.last_step())
    }

    /// The usual mark of whoever has `mark` now. It also converts the other way.
    pub(crate) fn usual_mark(&self, mark: Player) -> Player {
        self.usual_mark_at(self.step(), mark)
    }

    /// The present mark of whoever is to act, which in Swap2 need not be the mark that they place.
    pub(crate) fn to_act(&self) -> Option<Player> {
        (self.outcome() == Outcome::Ongoing).then(|| self.usual_mark(self.actor(self.step())))
    }

    /// The usual mark of whoever acts after `step` steps.
    pub(super) fn actor(&self, step: usize) -> Player {
        let mark = match self.opening.demand(step, &self.picks) {
            Some(Demand::Offer { up_to: 3 } | Demand::Pick { may_add: false }) => self.game.black(),
            Some(Demand::Offer { .. } | Demand::Pick { .. }) => self.game.black().opponent(),
            _ => self.game.mover(step - self.picked_at(step)),
        };
        self.usual_mark_at(step, mark)
    }

    /// As the game's, but a game can also be lost on time.
    pub(crate) fn outcome(&self) -> Outcome {
        if self.has_later_steps() { Outcome::Ongoing } else { self.final_outcome() }
    }

    pub(crate) fn final_outcome(&self) -> Outcome {
        let last = self.last_step();
        match self.is_lost_on_time() {
            true => Outcome::won_by(self.usual_mark_at(last, self.actor(last)).opponent()),
            false => self.game.final_outcome(),
        }
    }

    /// The usual mark of whoever won in the end.
    pub(super) fn winner(&self) -> Option<Player> {
        self.final_outcome().winner().map(|mark| self.usual_mark_at(self.last_step(), mark))
    }

    pub(crate) fn is_lost_on_time(&self) -> bool {
        let last = self.last_step();
        self.game.final_outcome() == Outcome::Ongoing
            && self.time_left_at(last, self.actor(last)) == Some(Duration::ZERO)
    }

    /// For whoever has `mark` now. `None` with no clock.
    pub(crate) fn time_left(&self, mark: Player) -> Option<Duration> {
        self.time_left_at(self.step(), self.usual_mark(mark))
    }

    /// Which mark would be placed at `point`, if that is allowed now.
    pub(crate) fn check(&self, point: Point) -> Result<Player, IllegalMove> {
        self.to_act().ok_or(IllegalMove::GameOver)?;
        let mark = self.game.check(point)?;
        let is_allowed =
            |demand: Demand| demand.allows(Deed::Place(point), self.game.variant().size());
        self.demand().is_none_or(is_allowed).then_some(mark).ok_or(IllegalMove::AgainstOpening)
    }

    pub(crate) fn allows(&self, deed: Deed) -> bool {
        match deed {
            Deed::Place(point) => self.check(point).is_ok(),
            Deed::Pick(_) => {
                self.demand().is_some_and(|it| it.allows(deed, self.game.variant().size()))
            }
        }
    }

    pub(super) fn act(&mut self, deed: Deed) -> Result<Outcome, IllegalMove> {
        match deed {
            Deed::Place(point) => {
                self.check(point)?;
                self.drop_later_steps();
                self.game.play(point)?;
            }
            Deed::Pick(pick) if self.allows(deed) => {
                self.drop_later_steps();
                self.picks.push(pick);
                self.picked += 1;
            }
            Deed::Pick(_) => return Err(IllegalMove::AgainstOpening),
        }
        self.times.push(Duration::ZERO);
        Ok(self.outcome())
    }

    /// Takes `time` off the clock of whoever is to act after the last step.
    pub(super) fn spend(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].saturating_add(time);
    }

    /// Gives back all that was spent since the last step, but for `time`.
    pub(super) fn charge_only(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].min(time);
    }

    pub(super) fn go_to_step(&mut self, step: usize) {
        let step = step.min(self.last_step());
        self.picked = self.picked_at(step);
        self.game.go_to(step - self.picked);
    }

    /// The clocks go back with the steps.
    pub(super) fn drop_later_steps(&mut self) {
        if self.has_later_steps() {
            self.times.truncate(self.step());
            self.times.push(Duration::ZERO);
            self.picks.truncate(self.picked);
            self.game.drop_later_moves();
        }
    }

    fn picked_at(&self, step: usize) -> usize {
        let made = MOVES_BEFORE_PICK.iter().take(self.picks.len()).enumerate();
        made.filter(|&(earlier_picks, moves)| moves + earlier_picks < step).count()
    }

    fn is_swapped_at(&self, step: usize) -> bool {
        let has_swapped = matches!(
            self.picks[..self.picked_at(step)],
            [Pick::Take(Role::Black)] | [Pick::AddTwo, Pick::Take(Role::White)]
        );
        has_swapped != self.starts_swapped
    }

    fn usual_mark_at(&self, step: usize, mark: Player) -> Player {
        if self.is_swapped_at(step) { mark.opponent() } else { mark }
    }

    /// Several steps in a row are one turn, and earn one increment.
    fn time_left_at(&self, step: usize, person: Player) -> Option<Duration> {
        let TimeControl { base, increment } = self.clock?;
        let counted = if step == self.last_step() { step + 1 } else { step };
        let own_steps = (0..counted).filter(|&index| self.actor(index) == person);
        Some(own_steps.fold(base, |left, index| {
            let ends_turn = index < step && self.actor(index + 1) != person;
            left.saturating_sub(self.times[index])
                + if ends_turn { increment } else { Duration::ZERO }
        }))
    }
}

#[cfg(test)]
mod tests;
