//! A proof guided by the engine's search. Alpha-beta finds long wins far sooner than df-pn but
//! proves nothing, so df-pn then verifies its winning moves.

use super::dfpn::{Dfpn, Progress, ProofAttempt, Scope, Side};
use super::vct::FivePosition;
use crate::engine::five::Engine;
use crate::engine::limits::{Budget, Bytes, Interrupted};
use crate::rules::Game;

const MAX_TABLE: Bytes = Bytes::mebi(8);

pub(super) struct GuidedAttempt {
    game: Game,
    engine: Engine,
    memory: Bytes,
    /// Starts once the search has found a win or a loss.
    dfpn: Option<Dfpn<FivePosition>>,
}

impl GuidedAttempt {
    pub(super) fn new(game: &Game, memory: Bytes) -> Self {
        Self { game: game.clone(), engine: Engine::default(), memory, dfpn: None }
    }
}

impl ProofAttempt for GuidedAttempt {
    fn advance(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        if let Some(dfpn) = &mut self.dfpn {
            return dfpn.advance(budget, nodes);
        }
        let half = Bytes(self.memory.0 / 2);
        let analysis =
            self.engine.search_and_store(&self.game, budget.sub_budget(nodes), half.min(MAX_TABLE));
        let score = analysis.lines[0].score;
        budget.check()?;
        if !score.is_decisive() {
            let is_exhausted = analysis.depth == Engine::MAX_DEPTH;
            return Ok(if is_exhausted { Progress::Disproved(None) } else { Progress::Open });
        }
        let first = if score.is_win() { Side::Attacker } else { Side::Defender };
        let position = FivePosition::new(&self.game).guided_by(std::mem::take(&mut self.engine));
        self.dfpn.insert(Dfpn::new(position, first, Scope::Vct, half)).advance(budget, nodes)
    }
}
