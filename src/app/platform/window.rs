//! Bevy's plugins, set up for a window that is mostly still.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{Backends, MemoryHints, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy_prototype_lyon::plugin::ShapePlugin;

pub(crate) const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);

pub(super) fn plugin(app: &mut App) {
    // Drivers and title bars report much that a player cannot act on. RUST_LOG brings it back.
    let filter = "wgpu=off,sctk_adwaita=off,rfd=off,pulseaudio=off".to_owned();
    // Small blocks, which go back to the system after the window has been resized.
    let memory_hints = MemoryHints::MemoryUsage;
    // Not OpenGL: on Linux Bevy finds such a driver, and then panics when it opens the window.
    let backends = Some(Backends::from_env().unwrap_or(Backends::all()) - Backends::GL);
    let plugins = DefaultPlugins
        // The window closes once the games are saved.
        .set(WindowPlugin {
            primary_window: Some(primary_window()),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, filter, ..default() })
        .set(RenderPlugin {
            render_creation: WgpuSettings { backends, memory_hints, ..default() }.into(),
            // A sleeping window draws no later frame in which a slow shader could appear.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It shows each frame a frame late, and there is no work here for it to overlap.
        .disable::<PipelinedRenderingPlugin>()
        // It acts on the next frame, which a sleeping window may never draw.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((plugins, ShapePlugin));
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
