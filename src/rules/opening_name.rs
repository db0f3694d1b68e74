//! The 26 openings of Renju, which go by the first three moves.

use std::fmt;

use super::{BoardSize, Game, Move, Opening, Role};

/// The third move, as squares to the right of the centre and above it.
type Offset = (i16, i16);

/// The second move is straight above the first.
const DIRECT: [(Offset, &str); 13] = [
    ((0, 2), "Kansei"),
    ((1, 2), "Keigetsu"),
    ((2, 2), "Sosei"),
    ((1, 1), "Kagetsu"),
    ((2, 1), "Zangetsu"),
    ((1, 0), "Ugetsu"),
    ((2, 0), "Kinsei"),
    ((0, -1), "Shogetsu"),
    ((1, -1), "Kyugetsu"),
    ((2, -1), "Shingetsu"),
    ((0, -2), "Zuisei"),
    ((1, -2), "Sangetsu"),
    ((2, -2), "Yusei"),
];
/// The second move is above the first and to its right.
const INDIRECT: [(Offset, &str); 13] = [
    ((2, 2), "Chosei"),
    ((2, 1), "Kyogetsu"),
    ((2, 0), "Kosei"),
    ((2, -1), "Suigetsu"),
    ((2, -2), "Ryusei"),
    ((1, 0), "Ungetsu"),
    ((1, -1), "Hogetsu"),
    ((1, -2), "Rangetsu"),
    ((0, -1), "Gingetsu"),
    ((0, -2), "Myojo"),
    ((-1, -1), "Shagetsu"),
    ((-1, -2), "Meigetsu"),
    ((-2, -2), "Suisei"),
];

/// Shown as `D4 Kagetsu`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OpeningName {
    letter: char,
    number: usize,
    name: &'static str,
}

impl OpeningName {
    /// Of the moves on the board, however they are turned or mirrored.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let &[Move::Place(first), Move::Place(second), Move::Place(third), ..] = game.played()
        else {
            return None;
        };
        let size = game.variant().size();
        let is_usual_start =
            game.role(game.mover(0)) == Role::Black && game.set_up_marks().next().is_none();
        if !Opening::Rif.suits(game.variant()) || !is_usual_start || first != size.centre() {
            return None;
        }
        let name = |symmetry| {
            let [second, third] = [second, third].map(|point| {
                let point = size.mirrored(point, symmetry);
                (
                    i16::from(point.col) - i16::from(first.col),
                    i16::from(first.row) - i16::from(point.row),
                )
            });
            let (letter, table) = match second {
                (0, 1) => ('D', DIRECT),
                (1, 1) => ('I', INDIRECT),
                _ => return None,
            };
            let index = table.iter().position(|&(offset, _)| offset == third)?;
            Some(Self { letter, number: index + 1, name: table[index].1 })
        };
        BoardSize::SYMMETRIES.flat_map(name).next()
    }
}

impl fmt::Display for OpeningName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} {}", self.letter, self.number, self.name)
    }
}
