//! Reads the line of a proof as a player would: which threats it makes, and which one decides.

use super::threats::{self, Form, Shape};
use super::words::Words;
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

/// From this many of the winner's moves on, a player is told that it was hard to see.
const LONG_WIN: usize = 6;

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
            is_delayed |= is_winners && is_block && !attacks.is_empty();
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

    /// What the loser has to fear, in a sentence or two.
    pub(super) fn warning(&self) -> String {
        let (Self { winner, words, .. }, loser) = (self, self.winner.opponent());
        let marks = words.names(&self.marks(), "and");
        let four = words.noun(Form::Four, 1);
        let story = match &self.attacks[..] {
            [] => return self.warning_of_fours(),
            [only]
                if only.form() == Some(Form::OpenFour) && self.game.variant().line_length() > 3 =>
            {
                format!(
                    "{winner} had {} on {marks}. Left alone it becomes {}, which cannot be stopped.",
                    words.counted(Form::OpenThree, 1),
                    words.counted(Form::OpenFour, 1),
                )
            }
            [only] if only.is_fork() => format!(
                "{winner} can now play {}, which {}. {loser} can stop only one.",
                words.name(only.point),
                self.effect(only)
            ),
            [only] => format!(
                "{winner} can now play {}, which {}.",
                words.name(only.point),
                self.effect(only)
            ),
            [lead_up @ .., last] => {
                let (first, name) = (&lead_up[0], words.name(lead_up[0].point));
                let start = match first.form() {
                    None => format!(
                        "{winner} can prepare at {name}, and {loser} cannot meet every threat. In the main line"
                    ),
                    Some(form) if lead_up.len() == 1 => format!(
                        "{winner} can make {} at {name}. {loser} has to answer it, and then",
                        words.counted(form, 1)
                    ),
                    Some(_) if self.is_run_of_fours() => format!(
                        "{winner} can make one {four} after another, from {name} on. Each has to be blocked, until"
                    ),
                    Some(form) => format!(
                        "{winner} can make one threat after another, starting with {} at {name}. In the end",
                        words.counted(form, 1)
                    ),
                };
                let length = match self.win.line.len().div_ceil(2) {
                    moves @ LONG_WIN.. => format!(" That line takes {moves} moves."),
                    _ => String::new(),
                };
                format!("{start} {} {}.{length}", words.name(last.point), self.effect(last))
            }
        };
        let opening = match self.game.winning_points(loser).next() {
            Some(block) if block == self.attacks[0].point => {
                format!("{loser}’s {four} does not help: the block is part of the attack. ")
            }
            Some(block) => {
                format!("{loser}’s {four} only forces {winner} to {}. ", words.name(block))
            }
            None => String::new(),
        };
        let delay = format!(" {loser}’s own {} only put it off.", words.noun(Form::Four, 2));
        opening + &story + if self.is_delayed { &delay } else { "" }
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
