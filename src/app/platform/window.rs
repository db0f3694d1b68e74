//! Bevy's plugins, set up for a window that is mostly still.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::RenderCreation;
use bevy::window::WindowResizeConstraints;
use bevy_prototype_lyon::plugin::ShapePlugin;

use super::{catch_up, sleep};

pub(super) const SMALLEST_WINDOW: Vec2 = Vec2::splat(360.0);

/// `more_logging` is in the form of `RUST_LOG`.
pub(super) fn plugins(window: Window, more_logging: &str) -> PluginGroupBuilder {
    // Drivers and title bars report much that a player cannot act on. RUST_LOG brings it back.
    // tungstenite would trace the secret of a seat.
    let filter =
        format!("tungstenite=off,wgpu=off,sctk_adwaita=off,rfd=off,pulseaudio=off{more_logging}");
    DefaultPlugins
        // The window closes once the games are saved.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter, ..default() })
        .add(ShapePlugin)
        .add(catch_up::plugin)
        .add(sleep::plugin)
}

pub(super) fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    // A sleeping window draws no later frame in which a slow shader could appear.
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

pub(crate) fn primary_window() -> Window {
    let Vec2 { x: min_width, y: min_height } = SMALLEST_WINDOW;
    Window {
        title: "inarow".to_owned(),
        name: Some("inarow".to_owned()),
        resolution: (1200, 780).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    }
}
