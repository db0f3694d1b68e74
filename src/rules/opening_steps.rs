//! Runs the table of an opening rule: what each step asks for, and which actions answer it.

use serde::{Deserialize, Serialize};

use super::{Action, Game, IllegalMove, Point, Role};

/// What an opening rule asks for next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum OpeningPhase {
    /// Swap2's marks, of both sides in turn, until the board has this many.
    Propose {
        up_to: usize,
    },
    /// A side, or else this other choice.
    Choose {
        or_else: Option<OpeningChoice>,
    },
    Centre,
    /// A move at most this many squares from the centre.
    Within(u8),
    /// A move at least this many squares from the centre.
    Distance(u8),
    /// Any move but a pass.
    Anywhere,
    /// How many fifth moves Black will have to offer.
    Count {
        most: u8,
    },
    /// One of the fifth moves on offer, counted from 1.
    OfferFifth {
        number: u8,
        count: u8,
    },
    /// White puts Black's fifth stone on one of the offers.
    KeepFifth,
}

/// A step of an opening rule that puts no mark on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum OpeningChoice {
    Take(Role),
    AddTwo,
    OfferTen,
    Count(u8),
    Offer(Point),
}

/// A row of an opening rule's table. Its role is the side of whoever acts at that time.
#[derive(Debug, Clone, Copy)]
pub(super) enum Step {
    /// A move that the rule has no say in.
    Ordinary,
    Ask(Role, OpeningPhase),
    /// A choice of sides. Making the other choice instead leads to the other table.
    Fork(Role, OpeningChoice, &'static [Self]),
    /// Black offers this many fifth moves, or else as many as were named.
    Offers(Option<u8>),
}

/// One step of a game under an opening rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OpeningStep {
    /// The side of whoever acts. They may be placing the other side's mark.
    pub by: Role,
    pub phase: OpeningPhase,
}

/// The steps that `choices` lead to; `None` is an ordinary move. Past the last choice, they are
/// those of taking a side and of naming one offer.
pub(super) fn unfold(mut table: &[Step], choices: &[OpeningChoice]) -> Vec<Option<OpeningStep>> {
    let (mut steps, mut choices, mut named) = (Vec::new(), choices.iter().copied(), 1);
    let mut ask = |steps: &mut Vec<_>, by, phase: OpeningPhase| {
        steps.push(Some(OpeningStep { by, phase }));
        phase.is_choice().then(|| choices.next()).flatten()
    };
    while let Some(&step) = table.split_off_first() {
        match step {
            Step::Ordinary => steps.push(None),
            Step::Ask(by, phase) => {
                if let Some(OpeningChoice::Count(count)) = ask(&mut steps, by, phase) {
                    named = count;
                }
            }
            Step::Fork(by, other, then) => {
                if ask(&mut steps, by, OpeningPhase::Choose { or_else: Some(other) }) == Some(other)
                {
                    table = then;
                }
            }
            Step::Offers(count) => {
                let count = count.unwrap_or(named);
                for number in 1..=count {
                    ask(&mut steps, Role::Black, OpeningPhase::OfferFifth { number, count });
                }
            }
        }
    }
    steps
}

impl OpeningPhase {
    /// Whether its answer is an [`OpeningChoice`], and not a move.
    pub(crate) const fn is_choice(self) -> bool {
        matches!(self, Self::Choose { .. } | Self::Count { .. } | Self::OfferFifth { .. })
    }

    /// `offers` are the fifth moves that have been offered. The game's own rules are not checked.
    pub(crate) fn check(
        self,
        action: Action,
        game: &Game,
        offers: &[Point],
    ) -> Result<(), IllegalMove> {
        let from_centre = |point: Point| point.distance(game.variant().size().centre());
        let is_allowed = match (self, action) {
            (Self::Choose { or_else }, Action::Choose(choice)) => {
                matches!(choice, OpeningChoice::Take(_)) || Some(choice) == or_else
            }
            (Self::Count { most }, Action::Choose(OpeningChoice::Count(count))) => {
                (1..=most).contains(&count)
            }
            (Self::OfferFifth { .. }, Action::Choose(OpeningChoice::Offer(point))) => {
                game.check(point)?;
                let twins = game.board().equivalents(point);
                return match offers.iter().find(|offer| twins.contains(offer)) {
                    Some(&offer) => Err(IllegalMove::SameAsOffer(offer)),
                    None => Ok(()),
                };
            }
            (Self::Propose { .. } | Self::Anywhere, Action::Place(_)) => true,
            (Self::Centre, Action::Place(point)) => from_centre(point) == 0,
            (Self::Within(most), Action::Place(point)) => from_centre(point) <= most,
            (Self::Distance(least), Action::Place(point)) => from_centre(point) >= least,
            (Self::KeepFifth, Action::Place(point)) => offers.contains(&point),
            _ => false,
        };
        is_allowed.then_some(()).ok_or(IllegalMove::AgainstOpening)
    }
}
