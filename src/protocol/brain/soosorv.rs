//! Soosyrv-8, as Yixin-Board's six steps. Each comes with all the stones so far.

use std::io::Write;

use super::input::InputLine;
use super::stones::Stones;
use super::{Brain, CommandError, Reply};
use crate::engine::{Request, Seed, opening};
use crate::protocol::command::SoosorvStep;
use crate::protocol::wire::Coordinates;
use crate::rules::OpeningChoice::{Count, Offer, Take};
use crate::rules::{Action, Opening, Player, Point, Role, Round};

impl<W: Write> Brain<W> {
    /// The stones after the fourth are the offers.
    pub(super) fn answer_soosorv(
        &mut self,
        step: SoosorvStep,
        stones: &Stones,
        received: &InputLine,
    ) -> Reply {
        let (stones, offers) = stones.split_at(4);
        let no_swaps = |count| [Take(Role::White), Count(count), Take(Role::Black)];
        let offered = u8::try_from(offers.len()).unwrap_or(u8::MAX);
        // What must have happened before the step, and how many actions it takes.
        let (wanted, choices, actions) = match step {
            SoosorvStep::Open => (0, vec![], 3),
            SoosorvStep::FirstSwap => (3, vec![], 1),
            SoosorvStep::Fourth => (3, vec![Take(Role::White)], 2),
            SoosorvStep::SecondSwap(count) => (4, no_swaps(count)[..2].to_vec(), 1),
            SoosorvStep::Offer(count) => (4, no_swaps(count).to_vec(), count),
            SoosorvStep::Keep => {
                let choices =
                    no_swaps(offered).into_iter().chain(offers.iter().copied().map(Offer));
                (4 + offers.len().max(1), choices.collect(), 1)
            }
        };
        let given = stones.count() + offers.len();
        if given != wanted {
            return Err(CommandError::WrongStep { wanted, given });
        }
        let game = self.game(&stones, stones.next_mark())?;
        let round = Round::replayed(&game, (Opening::Soosyrv8, &choices), None, false);
        let mut round = round.filter(|it| it.phase().is_some()).ok_or(CommandError::NotSoosorv)?;
        let mut request = self.settings.request(received);
        // A choice may need two searches.
        request.limits.time = request.limits.time.map(|time| time / (2 * u32::from(actions)));
        let mut act = |_| {
            let action = opening::act(
                &round,
                &Request { seed: Seed::random(), ..request.clone() },
                request.seed,
            )?;
            round.act(action).ok().map(|_| action)
        };
        let actions =
            (0..actions).map(&mut act).collect::<Option<Vec<_>>>().ok_or(CommandError::NoRoom)?;
        self.finish_turn(Stones::of(round.game(), Player::X), received);
        let lines = replies(step, &actions).into_iter().map(|it| format!("MESSAGE SOOSORV {it}"));
        Ok(Some(Vec::from_iter(lines).join("\n")))
    }
}

fn replies(step: SoosorvStep, actions: &[Action]) -> Vec<String> {
    let at = |point: Point| Coordinates::from(point).spaced();
    let swaps = |role| if actions == [Action::Choose(Take(role))] { "YES" } else { "NO" };
    let points = actions.iter().filter_map(|action| match *action {
        Action::Place(point) | Action::Choose(Offer(point)) => Some(at(point)),
        _ => None,
    });
    match (step, actions) {
        (SoosorvStep::Open, _) => {
            points.zip(1..).map(|(at, number)| format!("MOVE{number} {at}")).collect()
        }
        (SoosorvStep::FirstSwap, _) => vec![format!("SWAP1 {}", swaps(Role::Black))],
        (SoosorvStep::SecondSwap(_), _) => vec![format!("SWAP2 {}", swaps(Role::White))],
        (_, &[Action::Place(point), Action::Choose(Count(count))]) => {
            vec![format!("MOVE4 {} {count}", at(point))]
        }
        (SoosorvStep::Offer(_), _) => {
            points.chain(["DONE".to_owned()]).map(|it| format!("MOVE5 {it}")).collect()
        }
        _ => points.map(|at| format!("MOVE5C {at}")).collect(),
    }
}
