//! What the bots hear and say. It takes the place of the moves, so the game goes on beside it.

use bevy::prelude::*;

use crate::app::opponents::ProtocolLog;
use crate::app::platform::{ClipboardRequest, Copied};
use crate::app::ui::{Paint, Type, Ui, View};

/// The panel of a compact screen scrolls, so there the card needs a height.
const COMPACT_HEIGHT: f32 = 320.0;

#[derive(Resource, Default)]
pub(super) struct BotLogCard {
    is_open: bool,
}

pub(super) fn is_shown(v: View) -> bool {
    v.res::<BotLogCard>().is_open && v.model().series().setup().has_bot()
}

pub(super) fn set_open(is_open: bool) -> impl Fn(View, &mut Commands) {
    move |_, commands| commands.insert_resource(BotLogCard { is_open })
}

pub(super) fn bot_log_card(ui: &mut Ui) {
    let is_compact = ui.is_compact();
    let card = ui.column(6.0).grow().card(Paint::Card).when(is_shown);
    let mut card = card.style(|node| {
        node.padding = UiRect::new(px(12), px(0), px(8), px(8));
        node.min_height = px(if is_compact { COMPACT_HEIGHT } else { 0.0 });
        node.overflow = Overflow::clip();
    });
    let mut heading = card.row(6.0).margin(UiRect::right(px(8)));
    heading.paragraph(Type::LABEL, "bot-log").quiet();
    let height = heading.row_height(32.0);
    heading.button("bot-log-copy").size(80.0, height).on_press(|v, commands| {
        let text = v.res::<ProtocolLog>().lines().join("\n");
        commands.write_message(ClipboardRequest::Copy(Copied::Log, text));
    });
    let close = heading.button("sign-close").size(44.0, height).named("bot-log-close");
    close.on_press(set_open(false));
    card.console(|v| v.res::<ProtocolLog>().lines());
    card.paragraph(Type::NOTE.sized(13.0), "bot-log-legend").quiet();
}
