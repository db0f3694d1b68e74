//! Fits the window to the desktop: its icon, its first size, and the desktop's theme.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowTheme, WindowThemeChanged};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::app::layout::SMALLEST_WINDOW;
use crate::app::stage::Stage;
use crate::app::theme::DesktopShade;
use crate::storage::Shade;

/// Leaves room for a title bar and a task bar.
const MOST_OF_THE_MONITOR: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress_window, follow_desktop_theme).in_set(Stage::Listen));
}

fn dress_window(
    mut created: MessageReader<WindowCreated>,
    mut window: Single<&mut Window>,
    mut desktop: ResMut<DesktopShade>,
    _on_main_thread: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            let Some(native) = windows.get_window(created.window) else { return };
            native.set_window_icon(icon());
            if native.theme() == Some(winit::window::Theme::Dark) {
                desktop.0 = Shade::Dark;
            }
            if let Some(monitor) = native.current_monitor() {
                let screen = monitor.size().to_logical::<f32>(native.scale_factor());
                let room = MOST_OF_THE_MONITOR * Vec2::new(screen.width, screen.height);
                let size = window.size().min(room).max(SMALLEST_WINDOW).floor();
                window.resolution.set(size.x, size.y);
            }
        });
    }
}

fn follow_desktop_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut desktop: ResMut<DesktopShade>,
) {
    if let Some(change) = changes.read().last() {
        desktop.0 = if change.theme == WindowTheme::Dark { Shade::Dark } else { Shade::Light };
    }
}

fn icon() -> Option<Icon> {
    let image = Image::from_buffer(
        include_bytes!("../../../assets/icon.png"),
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
