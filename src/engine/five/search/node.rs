//! The search of one position below the root.

use super::super::code::Threat;
use super::super::judgement::Promise;
use super::super::picker::Picker;
use super::super::set::SquareSet;
use super::super::square::Square;
use super::super::table::Entry;
use super::super::weights::Mood;
use super::{Depth, MOST_PLIES, MOVE, Worker, tuning};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Bound, Ply, Score};

/// What the search expects of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// On the best line so far: it needs an exact score.
    Principal,
    /// One move will refute it.
    Cut,
    /// Every move will fail.
    All,
}

/// A question about the current position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    pub kind: Kind,
    pub ply: Ply,
    pub depth: Depth,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    /// The same question put to the opponent, after a move that uses up `cost`.
    pub(super) fn child(self, cost: Depth) -> Self {
        let kind = match self.kind {
            Kind::Principal => Kind::Principal,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Self {
            kind,
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Asks only whether a move beats alpha, expecting that it will not.
    fn scout(self) -> Self {
        Self { kind: Kind::All, beta: self.alpha.next_up(), ..self }
    }
}

/// The moves of a node, and what the hash table knows about it.
struct Options {
    mood: Mood,
    squares: SquareSet,
    known: Option<Entry>,
}

/// The best move so far at a node.
#[derive(Clone, Copy)]
struct Best {
    score: Score,
    /// Only a move that beat alpha.
    square: Option<Square>,
}

impl Best {
    const NONE: Self = Self { score: Score::LEAST, square: None };
}

impl Worker<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        let Node { ply, alpha, beta, .. } = node;
        if node.kind == Kind::Principal {
            self.lines[usize::from(ply)].clear();
        }
        if let Some(score) = self.evident_score(node) {
            return Ok(score);
        }
        if self.position.threatens_five(self.position.to_move().opponent()) {
            return self.block(node);
        }
        if node.depth <= 0 {
            let estimate = self.estimate();
            return if estimate >= beta { Ok(estimate) } else { self.settle(ply, estimate) };
        }

        let key = self.position.key();
        let known = (self.table.get(key))
            .map(|entry| Entry { score: entry.score.delayed(ply.into()), ..entry });
        if node.kind != Kind::Principal
            && let Some(score) = self.cut_short(node, known)?
        {
            return Ok(score);
        }
        if known.is_none_or(|entry| entry.best.is_none()) && node.depth >= tuning::UNKNOWN_DEPTH {
            node.depth -= tuning::UNKNOWN_REDUCTION;
        }

        let (mood, squares) = self.position.candidates();
        let best = self.search_moves(node, &Options { mood, squares, known })?;
        let (score, bound) = (best.score, Bound::of(best.score, alpha, beta));
        let from_here = score.delayed(-i32::from(ply));
        self.table
            .store(key, Entry { score: from_here, bound, depth: node.depth, best: best.square });
        Ok(score)
    }

    /// The score of a node whose moves need no look.
    #[inline(always)]
    fn evident_score(&mut self, node: Node) -> Option<Score> {
        if let Some(win) = self.position.evident_win() {
            if node.kind == Kind::Principal {
                self.lines[usize::from(node.ply)].push(win.square);
            }
            return Some(Score::win_at(node.ply + win.plies));
        }
        if self.position.open_count() == 0 {
            return Some(Score::DRAW);
        }
        if node.ply >= MOST_PLIES {
            return Some(self.estimate());
        }
        // No win from here can be quicker than one that is already in hand.
        let (best, worst) = (Score::win_at(node.ply + 3), -Score::win_at(node.ply + 2));
        (best <= node.alpha).then_some(best).or((worst >= node.beta).then_some(worst))
    }

    /// Answers a four.
    fn block(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        let mut best = -Score::win_at(node.ply + 2);
        for block in self.position.blocks() {
            self.table.prefetch(self.position.key_after(block));
            self.play(block)?;
            let score = -self.search(node.child(tuning::BLOCK_COST))?;
            self.position.take_back();
            if score > best && node.kind == Kind::Principal {
                self.adopt_line(node.ply, block);
            }
            (best, node.alpha) = (best.max(score), node.alpha.max(score));
            if best >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    /// A score good enough to stand for a search, away from the best line.
    #[inline(always)]
    fn cut_short(
        &mut self,
        node: Node,
        known: Option<Entry>,
    ) -> Result<Option<Score>, Interrupted> {
        let Node { ply, depth, alpha, beta, .. } = node;
        if let Some(Entry { score, bound, depth: searched, .. }) = known
            && (searched >= depth || score.is_decisive())
            && bound.settles(score, alpha, beta)
        {
            return Ok(Some(score));
        }
        if beta.is_decisive() {
            return Ok(None);
        }
        let mut estimate = self.estimate();
        if let Some(Entry { score, bound, .. }) = known
            && !score.is_decisive()
            && bound.settles(score, estimate, estimate)
        {
            estimate = score;
        }
        if estimate + tuning::razor_margin(depth) <= alpha {
            return self.settle(ply, estimate).map(Some);
        }
        let them = self.position.to_move().opponent();
        let is_pressed = self.position.tally(them).has(Threat::Unstoppable);
        if estimate - tuning::futility_margin(depth, is_pressed) >= beta {
            return Ok(Some(estimate));
        }
        let may_pass = depth >= tuning::PASS_DEPTH
            && !is_pressed
            && estimate - tuning::PASS_MARGIN >= beta
            && self.position.last_move(them).is_some();
        if may_pass {
            self.position.pass();
            let score = -self.search(node.child(tuning::PASS_REDUCTION + depth / 4))?;
            self.position.take_back();
            if score >= beta {
                return Ok(Some(if score.is_win() { beta } else { score }));
            }
        }
        Ok(None)
    }

    /// The table's move first, since it often ends the node before the others are even rated.
    fn search_moves(&mut self, mut node: Node, options: &Options) -> Result<Best, Interrupted> {
        let us = self.position.to_move();
        let is_playable = |&square: &Square| {
            options.squares.contains(square) && !self.position.is_forbidden(square, us)
        };
        let first = options.known.and_then(|entry| entry.best).filter(is_playable);
        let mut best = Best::NONE;
        if let Some(square) = first {
            let cost = tuning::cost(options.mood) - self.extension(node, options, square)?;
            let score = self.try_move(node, square, cost, None)?;
            if self.is_cutoff(&mut node, &mut best, square, score) {
                return Ok(best);
            }
        }
        self.search_others(node, options, first, best)
    }

    /// Searches all moves but `first`, and improves on `best`.
    fn search_others(
        &mut self,
        mut node: Node,
        options: &Options,
        first: Option<Square>,
        mut best: Best,
    ) -> Result<Best, Interrupted> {
        let (us, cost) = (self.position.to_move(), tuning::cost(options.mood));
        let mut picker = Picker::default();
        self.rate(options.mood, &options.squares, &mut picker);
        let (mut tried, mut most_promise) = (i32::from(first.is_some()), None);
        for (square, promise) in &mut picker {
            let gap: Promise = *most_promise.get_or_insert(promise) - promise;
            // A loss stands only once every move has been seen to lose.
            if !best.score.is_loss() && tuning::is_too_late(node.depth, tried, gap) {
                break;
            }
            if Some(square) == first || self.position.is_forbidden(square, us) {
                continue;
            }
            let reduction = (tried > 0).then(|| self.reduction(node, square, tried, gap));
            let score = self.try_move(node, square, cost, reduction)?;
            if self.is_cutoff(&mut node, &mut best, square, score) {
                break;
            }
            if best.square != Some(square) {
                self.remember(square, -node.depth / 2);
            }
            tried += 1;
        }
        if best.score == Score::LEAST {
            best.score = match options.mood {
                Mood::Pressed => -Score::win_at(node.ply + 4),
                Mood::Free => Score::DRAW,
            };
        }
        Ok(best)
    }

    /// The score of `square`. With a `reduction` it must first show, cheaply, that it beats alpha.
    pub(super) fn try_move(
        &mut self,
        node: Node,
        square: Square,
        cost: Depth,
        reduction: Option<Depth>,
    ) -> Result<Score, Interrupted> {
        self.table.prefetch(self.position.key_after(square));
        self.play(square)?;
        let mut score = Score::INFINITE;
        if let Some(reduction) = reduction {
            score = -self.search(node.scout().child(cost + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > cost && !score.is_win() {
                score = -self.search(Node { kind: Kind::Cut, ..node.scout() }.child(cost))?;
            }
        }
        if reduction.is_none() || (node.kind == Kind::Principal && score > node.alpha) {
            score = -self.search(node.child(cost))?;
        }
        self.position.take_back();
        Ok(score)
    }

    fn reduction(&self, node: Node, square: Square, tried: i32, gap: Promise) -> Depth {
        let is_four = self.position.fours(self.position.to_move()).contains(square);
        let by_kind = match node.kind {
            Kind::Principal => -tuning::PRINCIPAL_RELIEF,
            Kind::Cut => tuning::CUT_REDUCTION,
            Kind::All => 0,
        };
        let for_four = Depth::from(is_four) * tuning::FOUR_REDUCTION;
        (tuning::reduction(node.depth, tried, gap) + by_kind + for_four).max(0)
    }

    /// Extra depth for the table's move, if a shallow search finds every other clearly worse.
    fn extension(
        &mut self,
        node: Node,
        options: &Options,
        first: Square,
    ) -> Result<Depth, Interrupted> {
        let is_trusted = |entry: &Entry| {
            node.depth >= tuning::SINGULAR_DEPTH
                && entry.depth >= node.depth - 3 * MOVE
                && entry.bound != Bound::AtMost
                && !entry.score.is_decisive()
        };
        let Some(entry) = options.known.filter(is_trusted) else { return Ok(0) };
        let alpha = entry.score - tuning::SINGULAR_MARGIN * node.depth / MOVE;
        let rivals = Node { depth: node.depth / 2, alpha, ..node }.scout();
        let best = self.search_others(rivals, options, Some(first), Best::NONE)?;
        Ok(if best.score <= alpha {
            tuning::SINGULAR_EXTENSION.min(tuning::cost(options.mood))
        } else {
            0
        })
    }

    /// Takes note of a move's score, and says whether it ends the node.
    #[inline(always)]
    fn is_cutoff(
        &mut self,
        node: &mut Node,
        best: &mut Best,
        square: Square,
        score: Score,
    ) -> bool {
        best.score = best.score.max(score);
        if score > node.alpha {
            (best.square, node.alpha) = (Some(square), score);
            if node.kind == Kind::Principal {
                self.adopt_line(node.ply, square);
            }
        }
        if score >= node.beta {
            self.remember(square, node.depth);
        }
        score >= node.beta
    }

    /// Credits a square with a success at `depth`, or with a failure if that is negative.
    fn remember(&mut self, square: Square, depth: Depth) {
        let most = tuning::MOST_HISTORY;
        let credit = (depth * tuning::HISTORY_PER_MOVE / MOVE).clamp(-most, most);
        let history = &mut self.history[self.position.to_move() as usize][square.index()];
        *history += credit - *history * credit.abs() / most;
    }
}
