//! Fits the window to the desktop: its icon, its first size and its first theme.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::app::platform::window::SMALLEST_WINDOW;
use crate::app::platform::{Mailbox, Stage};
use crate::storage::ColourScheme;

/// Leaves room for a title bar and a task bar.
const MAX_SHARE_OF_MONITOR: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, fit_window.in_set(Stage::Input));
}

fn fit_window(
    mut created: MessageReader<WindowCreated>,
    mut window: Single<&mut Window>,
    theme: Res<Mailbox<ColourScheme>>,
    _on_main_thread: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(native) = windows.get_window(created.window) else { return };
            native.set_window_icon(icon());
            if native.theme() == Some(winit::window::Theme::Dark) {
                theme.post(ColourScheme::Dark);
            }
            if let Some(monitor) = native.current_monitor() {
                let screen = monitor.size().to_logical::<f32>(native.scale_factor());
                let room = MAX_SHARE_OF_MONITOR * Vec2::new(screen.width, screen.height);
                let size = window.size().min(room).max(SMALLEST_WINDOW).floor();
                window.resolution.set(size.x, size.y);
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let image = Image::from_buffer(
        include_bytes!("../../../../assets/icon.png"),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    )
    .ok()?;
    let (width, height) = (image.width(), image.height());
    Icon::from_rgba(image.data?, width, height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_embedded_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
