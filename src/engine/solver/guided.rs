//! A proof that follows the engine's search. The search finds long wins far sooner than the
//! prover does, but proves nothing, so the prover checks what it believes, move by move.

use super::five::Five;
use super::prover::{Inquiry, Party, Progress, Prover, Scope};
use crate::engine::five::Engine;
use crate::engine::limits::{Budget, Bytes, Interrupted};
use crate::rules::Game;

const MOST_TABLE: Bytes = Bytes::mebi(32);

pub(super) struct Guided {
    game: Game,
    engine: Engine,
    memory: Bytes,
    /// Once the search has seen the end.
    prover: Option<Prover<Five>>,
}

impl Guided {
    pub(super) fn new(game: &Game, memory: Bytes) -> Self {
        Self { game: game.clone(), engine: Engine::default(), memory, prover: None }
    }
}

impl Inquiry for Guided {
    fn pursue(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        if let Some(prover) = &mut self.prover {
            return prover.pursue(budget, nodes);
        }
        let half = Bytes(self.memory.0 / 2);
        let analysis = self.engine.study(&self.game, budget.portion(nodes), half.min(MOST_TABLE));
        let score = analysis.lines[0].score;
        budget.check()?;
        if !score.is_decisive() {
            let is_exhausted = analysis.depth == Engine::DEEPEST;
            return Ok(if is_exhausted { Progress::Disproved(None) } else { Progress::Open });
        }
        let first = if score.is_win() { Party::Attacker } else { Party::Defender };
        let terrain = Five::new(&self.game).guided_by(std::mem::take(&mut self.engine));
        self.prover.insert(Prover::new(terrain, first, Scope::Threats, half)).pursue(budget, nodes)
    }
}
