//! Sizes of type, colours of buttons, and the usual shapes of node.

use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontFeatures};

use super::controls::Look;
use crate::app::theme::{Theme, blend};

#[derive(Debug, Clone, Copy)]
pub(in crate::app) struct Type {
    size: f32,
    weight: u16,
}

impl Type {
    pub const LOGO: Self = Self { size: 38.0, weight: 800 };
    pub const SCORE: Self = Self { size: 28.0, weight: 700 };
    pub const TITLE: Self = Self { size: 23.0, weight: 700 };
    pub const HEADING: Self = Self { size: 18.0, weight: 650 };
    pub const LABEL: Self = Self { size: 15.5, weight: 520 };
    pub const BODY: Self = Self { size: 15.5, weight: 400 };
    pub const NOTE: Self = Self { size: 14.5, weight: 400 };

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(super) fn font(self, ink: Color) -> TextFont {
        // Bevy blends in linear light, which thins dark letters and fattens pale ones.
        let weight = if ink.luminance() < 0.25 { self.weight + 70 } else { self.weight - 30 };
        // Inter would make the square x20 into a multiplication.
        let font_features =
            FontFeatures::builder().set(FontFeatureTag::CONTEXTUAL_ALTERNATES, 0).build();
        TextFont {
            font_features,
            ..TextFont::from_font_size(self.size).with_font_weight(FontWeight(weight))
        }
    }
}

/// How much a button draws the eye.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Emphasis {
    Strong,
    Plain,
    /// A switch that is on.
    Lit,
    /// For use on a coloured ground.
    Paper,
    /// There is nothing for it to do just now.
    Disabled,
}

impl Emphasis {
    pub const fn plain_if(is_enabled: bool) -> Self {
        if is_enabled { Self::Plain } else { Self::Disabled }
    }

    pub const fn strong_if(stands_out: bool) -> Self {
        if stands_out { Self::Strong } else { Self::Plain }
    }

    pub const fn lit_if(is_on: bool) -> Self {
        if is_on { Self::Lit } else { Self::Plain }
    }

    pub fn look(self, theme: &Theme) -> Look {
        match self {
            Self::Strong => Look::new(theme.ink, blend(theme.ink, theme.card, 0.18)),
            Self::Plain => Look::tinted(theme.button, theme),
            Self::Lit => Look::tinted(theme.highlight, theme),
            Self::Paper => Look::tinted(theme.card, theme),
            Self::Disabled => Look::still(blend(theme.background, theme.button, 0.5)),
        }
    }

    pub(super) fn ink(self, theme: &Theme) -> Color {
        match self {
            Self::Strong => theme.card,
            Self::Plain | Self::Lit | Self::Paper => theme.ink,
            Self::Disabled => blend(theme.background, theme.quiet_ink, 0.55),
        }
    }
}

/// Side by side, and centred from top to bottom.
pub(in crate::app) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(in crate::app) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// With its children in the middle.
pub(in crate::app) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub(in crate::app) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

/// Takes an equal share of a row's width.
pub(in crate::app) fn sharing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..node }
}

pub(in crate::app) fn tall(height: f32) -> Node {
    Node { height: px(height), flex_shrink: 0.0, ..default() }
}

/// At `area` within its parent.
pub(in crate::app) fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        ..sized(area.width(), area.height())
    }
}

/// Lies over the whole of its parent.
pub(in crate::app) fn covering() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}
