//! The usual shapes of node.

use bevy::prelude::*;

/// With its children in the middle.
pub(crate) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub(crate) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

/// At `area` within its parent.
pub(crate) fn placed(area: Rect) -> Node {
    let (left, top) = (px(area.min.x), px(area.min.y));
    Node { position_type: PositionType::Absolute, left, top, ..sized(area.width(), area.height()) }
}

/// Lies over the whole of its parent.
pub(crate) fn covering() -> Node {
    let (width, height) = (percent(100), percent(100));
    Node { position_type: PositionType::Absolute, width, height, ..default() }
}
