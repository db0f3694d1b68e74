//! A game between two seats, with its opening rule and its clocks.
//!
//! A *step* is one [`Action`]: a move, or a choice that the opening rule asks for.

use std::time::Duration;

use super::opening::OpeningStep;
use super::{
    Action, Game, IllegalMove, Opening, OpeningPhase, Outcome, Player, Point, SeatId, SwapChoice,
    TimeControl,
};

/// Going back keeps the later steps until a new one replaces them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Round {
    game: Game,
    opening: Opening,
    clock: Option<TimeControl>,
    starts_swapped: bool,
    choices: Vec<SwapChoice>,
    /// How many of the choices have not been undone.
    chosen: usize,
    /// The time that each step took, then the time spent so far on the next.
    times: Vec<Duration>,
}

impl Round {
    /// The moves of `game` count as made in no time. The opening rule applies only if the board is
    /// empty and no move has been made.
    pub(super) fn new(game: Game, opening: Opening, clock: Option<TimeControl>) -> Self {
        let times = vec![Duration::ZERO; game.all_moves().len() + 1];
        let is_fresh = game == Game::new(game.variant(), game.black());
        let opening = if is_fresh { opening } else { Opening::Free };
        Self { game, opening, clock, starts_swapped: false, choices: Vec::new(), chosen: 0, times }
    }

    /// Plays all of `game` again, with `choices` where the opening asks for them. `None` if they do
    /// not fit together. `ends_swapped` says which seat has which mark at the end.
    pub(crate) fn replayed(
        game: &Game,
        (opening, choices): (Opening, &[SwapChoice]),
        clock: Option<TimeControl>,
        ends_swapped: bool,
    ) -> Option<Self> {
        let mut round = Self::new(game.after(0), opening, clock);
        let mut moves = game.all_moves().iter().copied().map(Action::Place);
        let mut choices = choices.iter().copied().map(Action::Choose);
        while let Some(action) = match round.phase() {
            Some(OpeningPhase::Choose { .. }) => choices.next(),
            _ => moves.next(),
        } {
            round.act(action).ok()?;
        }
        round.starts_swapped = round.is_swapped() != ends_swapped;
        moves.chain(choices).next().is_none().then_some(round)
    }

    /// Takes what [`Self::times`] gave. Any that are missing are zero.
    pub(crate) fn with_times(mut self, times: impl IntoIterator<Item = Duration>) -> Self {
        self.times.iter_mut().zip(times).for_each(|(time, taken)| *time = taken);
        self
    }

    /// With the first seat playing O from the start, if `is_swapped`.
    pub(super) fn swapped_if(self, is_swapped: bool) -> Self {
        Self { starts_swapped: is_swapped, ..self }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// Those that were undone too.
    pub(crate) fn choices(&self) -> &[SwapChoice] {
        &self.choices
    }

    /// The newest choice that has not been undone, and how many moves have been made since.
    pub(crate) fn last_choice(&self) -> Option<(SwapChoice, usize)> {
        let (step, _, choice) = self.choices_made().take(self.chosen).last()?;
        Some((choice, self.step() - step - 1))
    }

    pub(crate) fn times(&self) -> &[Duration] {
        &self.times
    }

    pub(crate) fn step(&self) -> usize {
        self.game.played().len() + self.chosen
    }

    pub(crate) const fn last_step(&self) -> usize {
        self.times.len() - 1
    }

    pub(crate) fn has_later_steps(&self) -> bool {
        self.step() < self.last_step()
    }

    /// The first step that shows the position after `played` moves, or the last step of all if
    /// there are no more moves.
    pub(crate) fn step_after(&self, played: usize) -> usize {
        let has_more = played < self.game.all_moves().len();
        let first = (played..self.last_step()).find(|&step| step - self.chosen_at(step) == played);
        first.filter(|_| has_more).unwrap_or(self.last_step())
    }

    /// What the opening rule asks for now, if anything.
    pub(crate) fn phase(&self) -> Option<OpeningPhase> {
        let step = self.opening_step(self.step());
        step.filter(|_| self.outcome() == Outcome::Ongoing).map(|step| step.phase)
    }

    /// Whether the opening rule has more to ask after the last step.
    pub(crate) fn ends_in_opening(&self) -> bool {
        self.last_step() < self.opening.steps(&self.choices).len()
    }

    /// How many of the first moves the opening rule had a say in.
    pub(crate) fn opening_moves(&self) -> usize {
        let last = (0..=self.last_step()).rfind(|&step| self.opening_step(step).is_some());
        last.map_or(0, |step| step + 1 - self.chosen_at(step + 1))
    }

    pub(crate) fn is_swapped(&self) -> bool {
        self.is_swapped_at(self.step())
    }

    pub(crate) fn ends_swapped(&self) -> bool {
        self.is_swapped_at(self.last_step())
    }

    /// The seat that has `mark` now.
    pub(crate) fn seat_of(&self, mark: Player) -> SeatId {
        SeatId::playing(mark, self.is_swapped())
    }

    /// The mark that `seat` has now.
    pub(crate) fn mark_of(&self, seat: SeatId) -> Player {
        seat.mark(self.is_swapped())
    }

    /// Whose turn it is. In an opening they may be placing the other side's mark.
    pub(crate) fn to_act(&self) -> Option<SeatId> {
        (self.outcome() == Outcome::Ongoing).then(|| self.actor(self.step()))
    }

    /// Who acts after `step` steps.
    pub(super) fn actor(&self, step: usize) -> SeatId {
        let mark = match self.opening_step(step) {
            Some(OpeningStep { by, .. }) => by.player(self.game.black()),
            None => self.game.mover(step - self.chosen_at(step)),
        };
        SeatId::playing(mark, self.is_swapped_at(step))
    }

    /// As the game's, but a game can also be lost on time.
    pub(crate) fn outcome(&self) -> Outcome {
        if self.has_later_steps() { Outcome::Ongoing } else { self.final_outcome() }
    }

    pub(crate) fn final_outcome(&self) -> Outcome {
        match self.is_lost_on_time() {
            true => Outcome::won_by(self.actor(self.last_step()).other().mark(self.ends_swapped())),
            false => self.game.final_outcome(),
        }
    }

    /// Who won in the end.
    pub(crate) fn winner(&self) -> Option<SeatId> {
        self.final_outcome().winner().map(|mark| SeatId::playing(mark, self.ends_swapped()))
    }

    pub(crate) fn is_lost_on_time(&self) -> bool {
        let last = self.last_step();
        self.game.final_outcome() == Outcome::Ongoing
            && self.time_left_at(last, self.actor(last)) == Some(Duration::ZERO)
    }

    /// `None` with no clock.
    pub(crate) fn time_left(&self, seat: SeatId) -> Option<Duration> {
        self.time_left_at(self.step(), seat)
    }

    /// Which mark would be placed at `point`, if that is allowed now.
    pub(crate) fn check(&self, point: Point) -> Result<Player, IllegalMove> {
        self.to_act().ok_or(IllegalMove::GameOver)?;
        let mark = self.game.check(point)?;
        let is_allowed = self.opening_allows(Action::Place(point));
        is_allowed.then_some(mark).ok_or(IllegalMove::AgainstOpening)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<Outcome, IllegalMove> {
        match action {
            Action::Place(point) => {
                self.check(point)?;
                self.drop_later_steps();
                self.game.play(point)?;
            }
            Action::Choose(choice) if self.opening_allows(action) => {
                self.drop_later_steps();
                self.choices.push(choice);
                self.chosen += 1;
            }
            Action::Choose(_) => return Err(IllegalMove::AgainstOpening),
        }
        self.times.push(Duration::ZERO);
        Ok(self.outcome())
    }

    /// Takes `time` off the clock of whoever is to act after the last step.
    pub(super) fn spend(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].saturating_add(time);
    }

    /// Refunds whatever was spent on the current step beyond `time`, in whole milliseconds as
    /// files have it.
    pub(super) fn charge_only(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].min(Duration::from_millis(time.as_millis() as u64));
    }

    pub(super) fn go_to_step(&mut self, step: usize) {
        let step = step.min(self.last_step());
        self.chosen = self.chosen_at(step);
        self.game.go_to(step - self.chosen);
    }

    /// The clocks go back with the steps.
    pub(super) fn drop_later_steps(&mut self) {
        if self.has_later_steps() {
            self.times.truncate(self.step());
            self.times.push(Duration::ZERO);
            self.choices.truncate(self.chosen);
            self.game.drop_later_moves();
        }
    }

    fn opening_step(&self, step: usize) -> Option<OpeningStep> {
        *self.opening.steps(&self.choices).get(step)?
    }

    fn opening_allows(&self, action: Action) -> bool {
        match self.phase() {
            Some(phase) => phase.allows(action, self.game.variant().size()),
            None => matches!(action, Action::Place(_)),
        }
    }

    /// Each choice, with the number and the description of the step that asked for it.
    fn choices_made(&self) -> impl Iterator<Item = (usize, OpeningStep, SwapChoice)> {
        let steps = self.opening.steps(&self.choices).iter().enumerate();
        steps
            .filter_map(|(number, &step)| Some((number, step?)))
            .filter(|(_, step)| matches!(step.phase, OpeningPhase::Choose { .. }))
            .zip(&self.choices)
            .map(|((number, step), &choice)| (number, step, choice))
    }

    fn chosen_at(&self, step: usize) -> usize {
        self.choices_made().filter(|&(number, ..)| number < step).count()
    }

    fn is_swapped_at(&self, step: usize) -> bool {
        let swaps = self.choices_made().filter(|&(number, asked, choice)| {
            number < step && choice == SwapChoice::Take(asked.by.opponent())
        });
        (swaps.count() % 2 == 1) != self.starts_swapped
    }

    /// Several steps in a row are one turn, and earn one increment.
    fn time_left_at(&self, step: usize, seat: SeatId) -> Option<Duration> {
        let TimeControl { base, increment } = self.clock?;
        let counted = if step == self.last_step() { step + 1 } else { step };
        let own_steps = (0..counted).filter(|&index| self.actor(index) == seat);
        Some(own_steps.fold(base, |left, index| {
            let ends_turn = index < step && self.actor(index + 1) != seat;
            left.saturating_sub(self.times[index])
                + if ends_turn { increment } else { Duration::ZERO }
        }))
    }
}

#[cfg(test)]
mod tests;
