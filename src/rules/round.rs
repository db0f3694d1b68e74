//! A game between two seats, with its opening rule and its clocks.
//!
//! A *step* is one [`Action`]: a move, or a choice that the opening rule asks for.

mod clocks;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::opening_steps::{OpeningStep, unfold};
use super::{
    Action, Game, IllegalMove, Move, Opening, OpeningChoice, OpeningPhase, Outcome, Player, Point,
    SeatId, TimeControl,
};

/// Going back keeps the later steps until a new one replaces them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    game: Game,
    opening: Opening,
    clock: Option<TimeControl>,
    starts_swapped: bool,
    choices: Vec<OpeningChoice>,
    /// What the opening rule asks for at each step, given all of `choices`.
    steps: Vec<Option<OpeningStep>>,
    /// How many of the choices have not been undone.
    chosen: usize,
    /// The time that each step took, then the time spent so far on the next.
    times: Vec<Duration>,
    /// It follows the last step.
    concession: Option<Concession>,
}

/// How the players end a game that the board has not decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Concession {
    Resigned(SeatId),
    /// It left an online game, and the other claimed the win.
    Left(SeatId),
    DrawAgreed,
}

impl Round {
    /// The moves of `game` count as made in no time. The opening rule applies only if the board is
    /// empty and no move has been made.
    pub(super) fn new(game: Game, opening: Opening, clock: Option<TimeControl>) -> Self {
        let times = vec![Duration::ZERO; game.all_moves().len() + 1];
        let is_fresh = game == Game::new(game.variant(), game.black());
        let opening = if is_fresh { opening } else { Opening::Free };
        let (choices, steps) = (Vec::new(), unfold(opening.table(), &[]));
        Self {
            game,
            opening,
            clock,
            starts_swapped: false,
            choices,
            steps,
            chosen: 0,
            times,
            concession: None,
        }
    }

    /// Plays all of `game` again, with `choices` where the opening asks for them. `None` if they do
    /// not fit together. `ends_swapped` says which seat has which mark at the end.
    pub(crate) fn replayed(
        game: &Game,
        (opening, choices): (Opening, &[OpeningChoice]),
        clock: Option<TimeControl>,
        ends_swapped: bool,
    ) -> Option<Self> {
        let mut round = Self::new(game.after(0), opening, clock);
        let mut moves = game.all_moves().iter().copied().map(Action::from);
        let mut choices = choices.iter().copied().map(Action::Choose);
        while let Some(action) = match round.phase() {
            Some(phase) if phase.is_choice() => choices.next(),
            _ => moves.next(),
        } {
            round.act(action).ok()?;
        }
        round.starts_swapped = round.is_swapped() != ends_swapped;
        moves.chain(choices).next().is_none().then_some(round)
    }

    /// With the first seat playing O from the start, if `is_swapped`.
    pub(super) fn swapped_if(self, is_swapped: bool) -> Self {
        Self { starts_swapped: is_swapped, ..self }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// Those that were undone too.
    pub(crate) fn choices(&self) -> &[OpeningChoice] {
        &self.choices
    }

    /// Whatever the clocks say.
    pub(crate) fn has_same_steps(&self, other: &Self) -> bool {
        (&self.game, &self.choices) == (&other.game, &other.choices)
    }

    /// The fifth moves that are on offer now.
    pub(crate) fn offers(&self) -> Vec<Point> {
        let is_open =
            matches!(self.phase(), Some(OpeningPhase::OfferFifth { .. } | OpeningPhase::KeepFifth));
        let offers = self.choices[..self.chosen].iter().filter_map(|choice| match *choice {
            OpeningChoice::Offer(point) if is_open => Some(point),
            _ => None,
        });
        offers.collect()
    }

    /// How many fifth moves are to be offered, once that is known and until one is kept.
    pub(crate) fn offer_count(&self) -> Option<u8> {
        let mut ahead = self.phases_ahead();
        match ahead
            .find(|it| matches!(it, OpeningPhase::Count { .. } | OpeningPhase::OfferFifth { .. }))?
        {
            OpeningPhase::OfferFifth { count, .. } => Some(count),
            _ => None,
        }
    }

    /// What the opening rule asks for from now on, if a side is taken at each fork.
    pub(crate) fn phases_ahead(&self) -> impl Iterator<Item = OpeningPhase> + use<> {
        let steps = unfold(self.opening.table(), &self.choices[..self.chosen]);
        steps.into_iter().skip(self.step()).flatten().map(|step| step.phase)
    }

    pub(crate) const fn opening(&self) -> Opening {
        self.opening
    }

    pub(crate) const fn concession(&self) -> Option<Concession> {
        self.concession
    }

    /// The newest choice that has not been undone, and how many moves have been made since.
    pub(crate) fn last_choice(&self) -> Option<(OpeningChoice, usize)> {
        let (step, _, choice) = self.choices_made().take(self.chosen).last()?;
        Some((choice, self.step() - step - 1))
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
        self.last_step() < self.steps.len()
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

    /// The seat that has `mark` after the last step.
    pub(crate) fn final_seat_of(&self, mark: Player) -> SeatId {
        SeatId::playing(mark, self.ends_swapped())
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

    /// As the game's, but a game can also be lost on time, resigned, or agreed drawn.
    pub(crate) fn outcome(&self) -> Outcome {
        if self.has_later_steps() { Outcome::Ongoing } else { self.final_outcome() }
    }

    pub(crate) fn final_outcome(&self) -> Outcome {
        let lost_by = |seat: SeatId| Outcome::won_by(seat.other().mark(self.ends_swapped()));
        match self.concession {
            Some(Concession::Resigned(seat) | Concession::Left(seat)) => lost_by(seat),
            Some(Concession::DrawAgreed) => Outcome::Draw,
            None if self.is_lost_on_time() => lost_by(self.actor(self.last_step())),
            None => self.game.final_outcome(),
        }
    }

    /// Who won in the end.
    pub(crate) fn winner(&self) -> Option<SeatId> {
        self.final_outcome().winner().map(|mark| self.final_seat_of(mark))
    }

    /// What choosing `point` means now: a move, or the offer of one.
    pub(crate) fn action_at(&self, point: Point) -> Action {
        match self.phase() {
            Some(OpeningPhase::OfferFifth { .. }) => Action::Choose(OpeningChoice::Offer(point)),
            _ => Action::Place(point),
        }
    }

    /// Which mark would be placed or offered at `point`, if that is allowed now.
    pub(crate) fn check(&self, point: Point) -> Result<Player, IllegalMove> {
        self.check_action(self.action_at(point)).map(|()| self.game.next_mover())
    }

    pub(crate) fn check_action(&self, action: Action) -> Result<(), IllegalMove> {
        self.to_act().ok_or(IllegalMove::GameOver)?;
        match action {
            Action::Place(point) => _ = self.game.check(point)?,
            Action::Pass => self.game.check_pass()?,
            Action::Choose(_) => _ = self.phase().ok_or(IllegalMove::AgainstOpening)?,
        }
        self.phase().map_or(Ok(()), |phase| phase.check(action, &self.game, &self.offers()))
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<Outcome, IllegalMove> {
        self.check_action(action)?;
        self.drop_later_steps();
        match action {
            Action::Place(point) => _ = self.game.play(point)?,
            Action::Pass => _ = self.game.make(Move::Pass)?,
            Action::Choose(choice) => {
                self.choices.push(choice);
                self.chosen += 1;
                self.steps = unfold(self.opening.table(), &self.choices);
            }
        }
        self.times.push(Duration::ZERO);
        Ok(self.outcome())
    }

    /// Ends the game after its last step, unless it is over. `None` takes a concession back.
    pub(crate) fn concede(&mut self, concession: Option<Concession>) {
        if concession.is_none() || self.final_outcome() == Outcome::Ongoing {
            self.go_to_step(self.last_step());
            self.concession = concession;
        }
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
            self.steps = unfold(self.opening.table(), &self.choices);
            self.game.drop_later_moves();
            self.concession = None;
        }
    }

    fn opening_step(&self, step: usize) -> Option<OpeningStep> {
        *self.steps.get(step)?
    }

    /// Each choice, with the number and the description of the step that asked for it.
    fn choices_made(&self) -> impl Iterator<Item = (usize, OpeningStep, OpeningChoice)> {
        (self.steps.iter().enumerate())
            .filter_map(|(number, &step)| Some((number, step?)))
            .filter(|(_, step)| step.phase.is_choice())
            .zip(&self.choices)
            .map(|((number, step), &choice)| (number, step, choice))
    }

    fn chosen_at(&self, step: usize) -> usize {
        self.choices_made().filter(|&(number, ..)| number < step).count()
    }

    fn is_swapped_at(&self, step: usize) -> bool {
        let swaps = self.choices_made().filter(|&(number, asked, choice)| {
            number < step && choice == OpeningChoice::Take(asked.by.opponent())
        });
        (swaps.count() % 2 == 1) != self.starts_swapped
    }
}

#[cfg(test)]
mod tests;
