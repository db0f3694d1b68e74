//! The real window: opening it, dressing it, letting it sleep, and using the desktop.

mod clipboard;
mod desktop;
mod dialog;
mod failure;
mod picture;
#[cfg(unix)]
mod signals;
mod sleep;
mod sound;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy_prototype_lyon::plugin::ShapePlugin;

pub(crate) use failure::WindowError;

use super::layout::SMALLEST_WINDOW;

/// An app with a window and a renderer, and no game yet.
pub(super) fn open() -> Result<App, WindowError> {
    failure::catch(|| {
        let mut app = App::new();
        app.add_plugins((bevy_plugins(), ShapePlugin, desktop::plugin, sleep::plugin))
            .add_plugins((clipboard::plugin, dialog::plugin, picture::plugin, sound::plugin));
        #[cfg(unix)]
        app.add_plugins(signals::plugin);
        app
    })
}

pub(super) fn window() -> Window {
    Window {
        title: "inarow".to_owned(),
        name: Some("inarow".to_owned()),
        resolution: (1200, 780).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    }
}

fn bevy_plugins() -> impl PluginGroup {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window()), ..default() })
        // Drivers and title bars complain of much that a player cannot act on. RUST_LOG brings it back.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu=off,sctk_adwaita=off,rfd=off,pulseaudio=off".to_owned(),
            ..default()
        })
        .set(RenderPlugin {
            // Small blocks, which go back to the system after the window has been resized.
            render_creation: WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() }
                .into(),
            // A sleeping window draws no further frames in which a late shader could appear.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It shows each frame a frame late, and there is no work here for it to overlap.
        .disable::<PipelinedRenderingPlugin>()
        // It acts on the next frame, which a sleeping window may never draw.
        .disable::<TerminalCtrlCHandlerPlugin>()
}
