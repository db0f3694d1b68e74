//! Share, which copies a link to what is on the board.

use crate::app::game::{Mode, PuzzlePlace};
use crate::app::opponents::chosen_server;
use crate::app::platform::{ClipboardRequest, Copied, Host};
use crate::app::ui::{Alerts, Ui, View};
use crate::coach::PuzzleSet;
use crate::record::{Record, share};
use crate::text::tr;

/// A built-in puzzle's id follows it.
const PUZZLE_KEY: &str = "#puzzle=";

/// The page's own address, or on a desktop the server in Settings.
fn site(v: View) -> Option<String> {
    let server = || chosen_server(v.res(), v.settings(), v.l).ok()?.map(|it| format!("{it}/"));
    v.res::<Host>().site.clone().or_else(server)
}

pub(in crate::app::screens) fn share_button<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.button("share").when(|v| site(v).is_some()).on_press(|v, commands| {
        match site(v).zip(fragment(v)) {
            Some((site, fragment)) => {
                _ = commands.write_message(ClipboardRequest::Copy(Copied::Link, site + &fragment))
            }
            None => {
                let text = tr!(v.l, "share-too-large");
                commands.queue(|world: &mut bevy::prelude::World| {
                    world.resource_mut::<Alerts>().tell(text)
                });
            }
        }
    })
}

fn fragment(v: View) -> Option<String> {
    let (model, played) = (v.model(), v.game().played().len());
    let built_in = model.puzzle().filter(|place| place.set != PuzzleSet::Missed);
    match (built_in.and_then(|place| place.puzzle(v.progress())), model.mode()) {
        (Some(puzzle), _) => Some(format!("{PUZZLE_KEY}{}", puzzle.id())),
        (_, Mode::Exercise(..) | Mode::Editor { .. }) => {
            share::fragment(&Record::of(v.game()), played)
        }
        (_, Mode::Play) => share::fragment(&model.played().record(), played),
        _ => {
            let mut tree = model.tree().clone();
            tree.set_details(&model.named_record().details());
            share::fragment(&tree.with_this_line_first(), played)
        }
    }
}

/// `None` if the text is no link to a puzzle. Within that, `None` if the link is damaged.
pub(super) fn puzzle_in(text: &str) -> Option<Option<PuzzlePlace>> {
    let (before, id) = text.trim().split_once(PUZZLE_KEY)?;
    let found = id.parse().ok().and_then(PuzzleSet::find);
    (!before.contains(['\n', '['])).then(|| found.map(|(set, index)| PuzzlePlace { set, index }))
}
