//! A numbered diagram of a position, as SVG or PNG.

#[cfg(not(target_family = "wasm"))]
mod file;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use crate::record::{GameTree, Label, MoveName};
use crate::rules::{Game, Move, Player, Point};
use crate::text::{Localizer, shortened};

/// A PNG has this many pixels for each of the SVG's, which is enough for print.
pub(crate) const PNG_SCALE: f32 = 2.0;
const NAME_CHARS: usize = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Svg,
    Png,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Colours {
    Full,
    BlackAndWhite,
}

#[derive(Debug, Clone)]
pub(crate) struct Diagram {
    game: Game,
    labels: BTreeMap<Point, Label>,
    /// The lines beneath the board.
    caption: Vec<String>,
    /// Stones where the lines cross, in place of X and O in squares.
    has_stones: bool,
    colours: Colours,
}

impl PictureFormat {
    pub(crate) const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

impl Diagram {
    /// The position at the cursor.
    pub(crate) fn of(tree: &GameTree, has_stones: bool, colours: Colours, l: Localizer) -> Self {
        let (game, details) = (tree.game().clone(), tree.record().details());
        let l = l.with_black(has_stones.then_some(game.black()));
        let player = |side: Player| {
            let name =
                Some(shortened(&details.names[side], NAME_CHARS)).filter(|it| !it.is_empty())?;
            Some(l.labelled(&side, &name))
        };
        let players = [game.black(), game.black().opponent()].into_iter().filter_map(player);
        let occasion = [&details.event, &details.date].map(|it| shortened(it, NAME_CHARS));
        let passes = game.played().iter().zip(1_usize..).filter(|&(&made, _)| made == Move::Pass);
        let caption = [
            l.dotted(players),
            l.dotted(occasion.into_iter().filter(|it| !it.is_empty())),
            l.dotted(passes.map(|(_, number)| l.labelled(&number, &MoveName::Pass))),
        ];
        let caption = caption.into_iter().filter(|line| !line.is_empty()).collect();
        Self { game, labels: tree.labels(), caption, has_stones, colours }
    }

    pub(crate) fn svg(&self) -> String {
        svg::write(self)
    }
}
