//! The toolkit that the menu, the panel and the overlays are made with.

mod controls;
mod dialog;
mod dials;
mod field;
mod focus;
mod reader;
mod scale;
mod scroll;
mod style;
mod view;
mod widgets;

use bevy::prelude::*;

pub(super) use controls::{Control, LiveNodes, Look};
pub(super) use dialog::spawn_dialog;
pub(super) use dials::{Adjustment, Dial, ROW_HEIGHT, Reading, ladder};
pub(super) use field::TextField;
pub(super) use focus::{Focus, FocusKeys, RING_ROOM, Stop};
pub(super) use reader::{Passage, Reader, wrapped};
pub(super) use scroll::{Scroll, Scrollbar};
pub(super) use style::{
    Emphasis, Type, centred, column, covering, placed, row, sharing, sized, tall,
};
pub(super) use view::{Region, Ui, View, slot};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, focus::plugin, scale::plugin))
        .add_systems(Startup, install_font);
}

fn install_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(ttf_inter::REGULAR.to_vec()))?)
}
