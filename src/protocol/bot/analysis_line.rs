//! Reads the analysis that an engine prints while it thinks. The protocol sets no form for it.

use std::num::NonZeroUsize;

use crate::engine::Ply;
use crate::protocol::wire::Coordinates;
use crate::record::PointName;
use crate::rules::{BoardSize, Game, Point};

/// One of an engine's best lines. It replaces the last one of its rank.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct AnalysisLine {
    /// The multi-PV index, from 0 for the best.
    pub rank: usize,
    pub depth: Option<Ply>,
    pub score: Option<Evaluation>,
    /// The principal variation, as far as it is legal. Empty if the engine prints only scores.
    pub moves: Vec<Point>,
}

/// An outside engine's score for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Evaluation {
    /// On the engine's own scale.
    Points(i32),
    /// In this many plies, if it says.
    Win(Option<Ply>),
    Loss(Option<Ply>),
}

/// Engines print a line in several forms at once. Only the best form seen so far is reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// `MESSAGE REALTIME`, which has no depth and no rank.
    Realtime,
    /// Any other `MESSAGE`. Its names of points may depend on the engine's configuration.
    Message,
    /// From `INFO PV n` to `INFO PV DONE`.
    InfoBlock,
}

pub(super) struct AnalysisReader<'a> {
    game: &'a Game,
    lines: NonZeroUsize,
    best_form: Form,
    /// The last line of rank 0, which completes a message that gives only some of its fields.
    best: AnalysisLine,
    open_block: AnalysisLine,
}

impl<'a> AnalysisReader<'a> {
    pub(super) fn new(game: &'a Game, lines: NonZeroUsize) -> Self {
        let (best, open_block) = Default::default();
        Self { game, lines, best_form: Form::Realtime, best, open_block }
    }

    /// The line of analysis that `text` gives or completes.
    pub(super) fn read(&mut self, text: &str) -> Option<AnalysisLine> {
        let text = text.to_ascii_lowercase();
        let is_separator = |c: char| c.is_whitespace() || "|:=".contains(c);
        let words = Vec::from_iter(text.split(is_separator).filter(|word| !word.is_empty()));
        let (form, mut line) = match words[..] {
            ["message", "[pondering]", ..] => return None,
            ["message", "realtime", key, ref values @ ..] => {
                (Form::Realtime, self.read_realtime(key, values)?)
            }
            ["message", ref words @ ..] => (Form::Message, self.read_message(words)?),
            ["info", key, ref values @ ..] => (Form::InfoBlock, self.read_block(key, values)?),
            _ => return None,
        };
        let mut game = self.game.clone();
        let legal = line.moves.iter().take_while(|&&point| game.play(point).is_ok()).count();
        let is_of_another_position = legal == 0 && !line.moves.is_empty();
        if form < self.best_form || line.rank >= self.lines.get() || is_of_another_position {
            return None;
        }
        line.moves.truncate(legal);
        self.best_form = form;
        if line.rank == 0 {
            line.depth = line.depth.or(self.best.depth);
            line.score = line.score.or(self.best.score);
            if line.moves.is_empty() {
                line.moves.clone_from(&self.best.moves);
            }
            self.best.clone_from(&line);
        }
        Some(line)
    }

    fn read_realtime(&self, key: &str, values: &[&str]) -> Option<AnalysisLine> {
        let line = AnalysisLine::default();
        match key {
            "val" => Some(AnalysisLine { score: Some(evaluation(values.first()?)?), ..line }),
            "best" | "pv" => {
                Some(AnalysisLine { moves: self.points(values), ..line }).filter(has_moves)
            }
            _ => None,
        }
    }

    fn read_block(&mut self, key: &str, values: &[&str]) -> Option<AnalysisLine> {
        match (key, *values.first()?) {
            ("pv", "done") => return Some(std::mem::take(&mut self.open_block)).filter(has_moves),
            ("pv", rank) => self.open_block.rank = rank.parse().ok()?,
            ("depth", value) => self.open_block.depth = depth(value),
            ("eval", value) => self.open_block.score = evaluation(value),
            ("bestline", _) => self.open_block.moves = self.points(values),
            _ => {}
        }
        None
    }

    /// Named fields in any order, then the moves. Rapfi's `(2) 34 | 5-6 | e5 b2` names none.
    fn read_message(&self, mut words: &[&str]) -> Option<AnalysisLine> {
        let rank = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let (mut line, is_best_line) =
            (AnalysisLine::default(), words.first() == Some(&"bestline"));
        if let [first, score, rest @ ..] = words
            && let Some(number) = first.strip_prefix('(').and_then(|it| it.strip_suffix(')'))
        {
            (line.rank, line.score, words) = (rank(number)?, evaluation(score), rest);
            line.depth = rest.first().and_then(|word| depth(word));
        }
        while !words.is_empty() && line.moves.is_empty() {
            let mut used = 2;
            match *words {
                ["depth", value, ..] => line.depth = depth(value),
                ["multipv", value, ..] => line.rank = rank(value)?,
                ["ev" | "eval" | "score" | "val", value, ..] => line.score = evaluation(value),
                _ => (line.moves, used) = (self.points(words), 1),
            }
            words = &words[used..];
        }
        let has_variation = has_moves(&line) && (is_best_line || line.depth.is_some());
        (line.score.is_some() || has_variation).then_some(line)
    }

    /// The points with which `words` begin.
    fn points(&self, words: &[&str]) -> Vec<Point> {
        words.iter().map_while(|word| point(word, self.game.variant().size())).collect()
    }
}

fn has_moves(line: &AnalysisLine) -> bool {
    !line.moves.is_empty()
}

/// `x,y`, or a name in which `a1` is `0,0`: the mirror image of our names.
fn point(word: &str, size: BoardSize) -> Option<Point> {
    const UPSIDE_DOWN: usize = 1;
    match Coordinates::parse(word) {
        Some(at) => at.on(size),
        None => Some(size.mirrored(PointName::parse(word)?.on(size)?, UPSIDE_DOWN)),
    }
}

/// `9`, or `9-14` with the selective depth.
fn depth(word: &str) -> Option<Ply> {
    word.split('-').next()?.parse().ok()
}

/// A number; `+m5`, `-m4` or `+m*`; or `w5` or `l4`, as the first release of our engine wrote them.
fn evaluation(word: &str) -> Option<Evaluation> {
    let plies_after =
        |prefixes: &[&str]| match prefixes.iter().find_map(|it| word.strip_prefix(it))? {
            "*" => Some(None),
            plies => plies.parse().ok().map(Some),
        };
    (word.parse().ok().map(Evaluation::Points))
        .or_else(|| plies_after(&["+m", "m", "w"]).map(Evaluation::Win))
        .or_else(|| plies_after(&["-m", "l"]).map(Evaluation::Loss))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::wire;
    use crate::rules::{Player, Variant};

    /// Each line reported from `output`, on 15x15 with a stone at 7,7.
    fn read(output: &str) -> Vec<String> {
        let mut game = Game::new(Variant::nearest(BoardSize::nearest(15, 15), 5), Player::X);
        game.play(Point { row: 7, col: 7 }).unwrap();
        let mut reader = AnalysisReader::new(&game, NonZeroUsize::new(2).unwrap());
        let describe = |AnalysisLine { rank, depth, score, moves }| {
            let score = score.map_or("?".to_owned(), |score| format!("{score:?}"));
            format!("{rank} d{} {score} {}", depth.unwrap_or(0), wire::point_list(&moves, " "))
        };
        output.lines().filter_map(|line| reader.read(line)).map(describe).collect()
    }

    #[test]
    fn each_engines_form_is_read() {
        for (output, expected) in [
            (
                "MESSAGE depth 9-14 multipv 2 ev -12 n 1.5M n/ms 150 tm 1234 pv a2 I9",
                "1 d9 Points(-12) 0,1 8,8",
            ),
            ("MESSAGE depth 3-3 ev +M5 n 9 n/ms 0 tm 0 pv b1", "0 d3 Win(Some(5)) 1,0"),
            ("MESSAGE Depth 5-8 | Eval -M4 | Time 1s | B1 C1 Pass", "0 d5 Loss(Some(4)) 1,0 2,0"),
            ("MESSAGE (2) +M* | 5-6 | E5 B2", "1 d5 Win(None) 4,4 1,1"),
            ("MESSAGE (1) 7 (W 51.00, D 2.00, S 0.1) | V 1K | SD 9 | E5", "0 d0 Points(7) 4,4"),
            ("MESSAGE multipv 1 ev 7 w 51.0 v 1M seldepth 15 tm 5 pv e5", "0 d0 Points(7) 4,4"),
            (
                "MESSAGE Speed 1M | Depth 10-15 | Eval 81 | Time 3ms\nMESSAGE Bestline I7 G9",
                "0 d10 Points(81) 8,6 6,8",
            ),
            ("MESSAGE depth 4 score L4 nodes 9 ms 1 nps 9 line 3,1", "0 d4 Loss(Some(4)) 3,1"),
            ("MESSAGE DEPTH: 6 VAL: 20", "0 d6 Points(20) "),
            (
                "MESSAGE REALTIME BEST 3,1\nMESSAGE REALTIME VAL 9\nMESSAGE REALTIME PV 3,1 4,1",
                "0 d0 Points(9) 3,1 4,1",
            ),
            (
                "INFO PV 1\nINFO DEPTH 7\nINFO EVAL 68\nINFO BESTLINE 8,6 6,8\nINFO PV DONE",
                "1 d7 Points(68) 8,6 6,8",
            ),
        ] {
            assert_eq!(read(output).last().map(String::as_str), Some(expected), "{output}");
        }
    }

    #[test]
    fn a_line_that_comes_in_several_forms_is_reported_once() {
        let output = "INFO PV 0\nINFO DEPTH 2\nINFO EVAL 5\nINFO BESTLINE 1,2\nINFO PV DONE\n\
            MESSAGE REALTIME BEST 1,2\nMESSAGE Depth 2-2 | Eval 5 | Time 1ms | B13";
        assert_eq!(read(output), ["0 d2 Points(5) 1,2"]);
    }

    #[test]
    fn a_variation_ends_where_it_stops_being_legal() {
        for moves in ["a1 h8 b1", "a1 a1", "a1 p1 b1", "0,0 -1,-1 1,0"] {
            assert_eq!(read(&format!("MESSAGE depth 1 ev 0 pv {moves}")), ["0 d1 Points(0) 0,0"]);
        }
    }

    #[test]
    fn other_output_is_not_analysis() {
        let output = "MESSAGE\nMESSAGE loaded network b6\nMESSAGE max depth 20\nMESSAGE eval\n\
            MESSAGE [Pondering] Depth 5-8 | Eval 1 | Time 1s | B1\nMESSAGE depth 1 ev 0 pv h8\n\
            MESSAGE depth 1 multipv 3 ev 0 pv a1\nMESSAGE (0) 1 | 1-1 | A1\nMESSAGE () é\n\
            MESSAGE ev 99999999999999999999\nMESSAGE REALTIME POS 1,1\nMESSAGE REALTIME VAL\n\
            MESSAGE REALTIME BEST 99,1\nINFO PV DONE\nINFO PV\nDEBUG depth 1 ev 0 pv a1";
        assert_eq!(read(output), [""; 0]);
    }
}
