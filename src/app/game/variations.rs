//! What the tree has around the cursor, worked out once for each change.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::model::Model;
use crate::app::platform::Stage;
use crate::record::{Assessment, Branch, Label, OutlineRow};
use crate::rules::Point;
use crate::text::shortened;

const PREVIEW_CHARS: usize = 90;

/// It is empty in a mode that hides them.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variations {
    pub is_variation: bool,
    /// Whether the opened game has clocks or an opening to go on with.
    pub can_resume: bool,
    /// For each move of the line, how many others there are in its place.
    pub alternatives: Vec<usize>,
    /// The last move on the board, among its alternatives.
    pub last_moves: Vec<Branch>,
    pub next_moves: Vec<Branch>,
    pub labels: BTreeMap<Point, Label>,
    /// What a saved review says of each position of the line. Empty if there is none.
    pub assessments: Vec<Assessment>,
    /// In analysis, the whole tree, and the row of the last move on the board.
    pub outline: Vec<OutlineRow>,
    pub cursor_row: usize,
    /// The start of what the game says about the position.
    pub comment: String,
    pub has_longer_comment: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Variations>().add_systems(
        Update,
        find_variations.run_if(resource_changed::<Model>).in_set(Stage::Detect),
    );
}

fn find_variations(model: Res<Model>, mut variations: ResMut<Variations>) {
    if !model.shows_variations() {
        variations.set_if_neq(default());
        return;
    }
    let (tree, played, is_file) = (model.tree(), model.game().played().len(), model.shows_game());
    let letters = tree.comments().flat_map(|text| text.chars().chain([' ']));
    let comment: String = letters.take(4 * PREVIEW_CHARS).collect();
    let alternatives =
        (0..model.game().all_moves().len()).map(|it| tree.branches(it).len().saturating_sub(1));
    let outline = if is_file { Vec::new() } else { tree.outline() };
    let has_cursor =
        |row: &OutlineRow| row.moves.iter().any(|it| it.is_on_line && it.number == played);
    variations.set_if_neq(Variations {
        labels: tree.labels(),
        assessments: Some(tree.assessments())
            .filter(|all| is_file && all.iter().any(|it| *it != default()))
            .unwrap_or_default(),
        cursor_row: outline.iter().position(has_cursor).unwrap_or_default(),
        outline,
        is_variation: !tree.is_on_main_line(),
        can_resume: is_file && tree.record().resumable().is_some(),
        alternatives: alternatives.collect(),
        last_moves: played.checked_sub(1).map(|before| tree.branches(before)).unwrap_or_default(),
        next_moves: tree.branches(played),
        has_longer_comment: comment.trim().chars().count() > PREVIEW_CHARS,
        comment: shortened(&comment, PREVIEW_CHARS),
    });
}
