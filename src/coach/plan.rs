//! Reads the line of a proof as a player would: which threats it makes, and which one decides.

use super::threats::{self, Form, SHORTEST_LINE_WITH_THREES, Shape};
use super::words::Words;
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

/// From this many of the winner's moves on, a player is told that it was hard to see.
const LONG_WIN: usize = 6;
const MOST_PARTNERS: usize = 3;

pub(super) struct Plan<'a> {
    /// The winner is to move.
    game: &'a Game,
    win: &'a Win,
    winner: Player,
    words: Words,
    /// The winner's moves up to the one that decides, without those that only block.
    attacks: Vec<Attack>,
    /// The loser makes fours along the way.
    is_delayed: bool,
}

struct Attack {
    point: Point,
    shapes: Vec<Shape>,
    /// The only block, if the rule forbids it.
    forbidden_block: Option<Point>,
}

impl Attack {
    fn form(&self) -> Option<Form> {
        self.shapes.first().map(|shape| shape.form)
    }

    fn is_fork(&self) -> bool {
        self.shapes.len() > 1 && self.form() != Some(Form::OpenFour)
    }
}

impl<'a> Plan<'a> {
    pub(super) fn of(game: &'a Game, win: &'a Win) -> Self {
        let winner = game.next_mover();
        let (mut replay, mut attacks, mut is_delayed) = (game.clone(), Vec::new(), false);
        for &point in win.line.iter().take(win.line.len().saturating_sub(1)) {
            let is_winners = replay.to_move() == Some(winner);
            let shapes = threats::made_by(&replay, point, winner);
            let is_block = replay.winning_points(winner.opponent()).any(|threat| threat == point);
            is_delayed |= is_winners && is_block && shapes.is_empty() && !attacks.is_empty();
            if replay.play(point).is_ok() && is_winners && !(is_block && shapes.is_empty()) {
                let forbidden_block =
                    replay.winning_points(winner).find(|&at| replay.check(at).is_err());
                attacks.push(Attack { point, shapes, forbidden_block });
            }
        }
        // An open four that grows out of a fork only carries it out.
        if let [.., fork, last] = &attacks[..]
            && fork.is_fork()
            && last.shapes.first().is_some_and(|shape| shape.marks.contains(&fork.point))
        {
            attacks.pop();
        }
        Self { game, win, winner, words: Words::of(game), attacks, is_delayed }
    }

    /// The marks on the board that the first threat and the deciding one are made of.
    pub(super) fn marks(&self) -> Vec<Point> {
        let mut marks: Vec<Point> = match (self.attacks.first(), self.attacks.last()) {
            (Some(quiet), _) if quiet.shapes.is_empty() => {
                threats::partners(self.game, quiet.point, self.winner)
                    .into_iter()
                    .take(MOST_PARTNERS)
                    .collect()
            }
            (Some(first), Some(last)) => {
                let count = if last.is_fork() { usize::MAX } else { 1 };
                let first = first.shapes.iter().filter(|_| self.attacks.len() > 1);
                first
                    .chain(last.shapes.iter().take(count))
                    .flat_map(|it| it.marks.clone())
                    .collect()
            }
            _ => self.fours().into_iter().flat_map(|shape| shape.marks).collect(),
        };
        marks.retain(|&point| self.game.board()[point].is_some());
        marks.sort();
        marks.dedup();
        marks
    }

    /// The square of a fork that could be played at once.
    pub(super) fn fork(&self) -> Option<Point> {
        match &self.attacks[..] {
            [attack] if attack.is_fork() => Some(attack.point),
            _ => None,
        }
    }

    /// What the loser has to fear, in a few sentences.
    pub(super) fn warning(&self) -> String {
        let (Self { winner, words, .. }, loser) = (self, self.winner.opponent());
        let (four, block) = (words.noun(Form::Four, 1), self.game.winning_points(loser).next());
        let aside = block
            .map(|at| format!("{loser}’s {four} only forces {winner} to {}. ", words.name(at)));
        let aside = aside.unwrap_or_default();
        let lead = |attack: &Attack, effect: String| match words.name(attack.point) {
            name if block == Some(attack.point) => {
                format!("{loser}’s {four} forces {winner} to {name}, which {effect}.")
            }
            name => format!("{aside}{winner} can now play {name}, which {effect}."),
        };
        let story = match &self.attacks[..] {
            [] => return self.warning_of_fours(),
            [only] if only.form() == Some(Form::OpenFour) && self.has_threes() => format!(
                "{aside}{winner} had {} on {}. Left alone it becomes {}, which cannot be stopped.",
                words.counted(Form::OpenThree, 1),
                words.names(&self.marks(), "and"),
                words.counted(Form::OpenFour, 1),
            ),
            [only] if only.is_fork() => {
                format!("{} {loser} can stop only one.", lead(only, self.effect(only)))
            }
            [only] => lead(only, self.effect(only)),
            [first, .., last] => {
                let (effect, link) = self.lead_up(first);
                format!(
                    "{} {link} {} {}.",
                    lead(first, effect),
                    words.name(last.point),
                    self.effect(last)
                )
            }
        };
        let moves = self.win.line.len().div_ceil(2);
        let delay = self
            .is_delayed
            .then(|| format!("{loser}’s own {} only put it off.", words.noun(Form::Four, 2)));
        let length = (moves >= LONG_WIN).then(|| format!("That takes {moves} moves."));
        [Some(story), delay.or(length)].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What the first of several attacks does, and the words that lead from it to the last.
    fn lead_up(&self, first: &Attack) -> (String, String) {
        let (words, loser) = (self.words, self.winner.opponent());
        let Some(form) = first.form() else {
            let effect = match &self.marks()[..] {
                [] => "prepares an attack".to_owned(),
                marks => format!("prepares an attack with {}", words.names(marks, "and")),
            };
            return (
                effect,
                format!("{loser} cannot meet all the threats that follow: in the end"),
            );
        };
        let makes = format!("makes {}", words.counted(form, 1));
        match self.attacks.len() {
            2 => (makes, format!("{loser} has to answer it, and then")),
            _ if self.is_run_of_fours() => (
                format!("starts a run of {}", words.noun(Form::Four, 2)),
                "Each has to be blocked, until".to_owned(),
            ),
            _ => (makes, "More threats follow, until".to_owned()),
        }
    }

    fn has_threes(&self) -> bool {
        self.game.variant().line_length() >= SHORTEST_LINE_WITH_THREES
    }

    /// What the first move does for the winner, such as "makes two threats at once".
    pub(super) fn promise(&self) -> String {
        let (words, wins) = (self.words, format!("wins {}", Words::by_force(self.win)));
        match &self.attacks[..] {
            _ if self.win.line.len() == 1 => format!("wins: it makes {}", words.full_line()),
            [first, ..] if first.point != self.win.line[0] => {
                format!("blocks the {}, and still {wins}", words.noun(Form::Four, 1))
            }
            [only] => format!("{wins}. It {}", self.effect(only)),
            [.., last] if self.is_run_of_fours() && last.form() != Some(Form::OpenThree) => {
                format!("{wins}, with a run of {}", words.noun(Form::Four, 2))
            }
            [first, ..] if !first.shapes.is_empty() => {
                format!(
                    "{wins}. It makes {}, and more threats follow",
                    words.inventory(&first.shapes, &[])
                )
            }
            _ => wins,
        }
    }

    fn is_run_of_fours(&self) -> bool {
        let lead_up = &self.attacks[..self.attacks.len().saturating_sub(1)];
        lead_up.iter().all(|attack| attack.form() == Some(Form::Four))
    }

    fn effect(&self, attack: &Attack) -> String {
        let words = self.words;
        match (attack.form(), attack.forbidden_block) {
            _ if attack.is_fork() && !self.has_threes() => "makes two threats at once".to_owned(),
            _ if attack.is_fork() => {
                format!("makes two threats at once: {}", words.inventory(&attack.shapes[..2], &[]))
            }
            (Some(Form::Four), Some(block)) => format!(
                "makes a four whose only block, {}, is forbidden to {}",
                words.name(block),
                self.winner.opponent()
            ),
            (Some(form), _) => format!("makes {} that cannot be stopped", words.counted(form, 1)),
            (None, _) => format!("leaves {} no good move", self.winner.opponent()),
        }
    }

    fn fours(&self) -> Vec<Shape> {
        let mut shapes = threats::shapes(self.game, self.winner);
        shapes.retain(|shape| shape.form != Form::OpenThree);
        shapes
    }

    fn warning_of_fours(&self) -> String {
        let Self { winner, words, .. } = self;
        match self.fours().first() {
            Some(four) => format!(
                "{winner} had {} on {}. One more at {} makes {}.",
                words.counted(four.form, 1),
                words.names(&four.marks, "and"),
                words.names(&four.squares, "or"),
                words.full_line()
            ),
            None => format!("{} runs out of good moves, and {winner} wins.", winner.opponent()),
        }
    }
}
