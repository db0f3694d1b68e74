//! Asking an outside engine for its turn of Swap2.

use super::{Bot, BotFault, Reply, command_with_list, play};
use crate::protocol::wire::Coordinates;
use crate::rules::{Action, Game, OpeningChoice, Role};

impl Bot<'_> {
    /// The engine's actions in a game of 0, 3 or 5 moves. `None` if it rejects `SWAP2BOARD`.
    pub(crate) fn play_swap2(&mut self, game: &Game) -> Result<Option<Vec<Action>>, BotFault> {
        let given = game.played().len();
        let read = |line: &str| {
            if line.eq_ignore_ascii_case("SWAP") && given > 0 {
                return Some((Some(OpeningChoice::Take(Role::Black)), Vec::new()));
            }
            let points: Vec<_> =
                line.split_whitespace().map(Coordinates::parse).collect::<Option<_>>()?;
            match (given, points.len()) {
                (0, 3) => Some((None, points)),
                (3 | 5, 1) => Some((Some(OpeningChoice::Take(Role::White)), points)),
                (3, 2) => Some((Some(OpeningChoice::AddTwo), points)),
                _ => None,
            }
        };
        self.pause();
        // A refusal that is already here is of the rule, not of Swap2.
        self.connection.drain_output()?;
        let stones = game.stones().map(|(point, _)| Coordinates::from(point).to_string());
        let (pick, points) =
            match self.ask_in_time(command_with_list("SWAP2BOARD", stones), Reply::Swap2, read) {
                Err(BotFault::Refused { .. }) => return Ok(None),
                answer => answer?,
            };
        let mut game = game.clone();
        let places = points.into_iter().map(|at| play(&mut game, at).map(Action::Place));
        pick.map(|pick| Ok(Action::Choose(pick)))
            .into_iter()
            .chain(places)
            .collect::<Result<_, _>>()
            .map(Some)
    }
}
