//! Says what is on screen and where, for the tests and benchmarks that drive the window.
//!
//! With `RUST_LOG=probe=debug` it logs one JSON object each frame. Otherwise it costs nothing.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::log::Level;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Button, RadioButton, Scrollbar, Slider};
use serde::Serialize;

use crate::app::board::{Animation, Annotations, Layout};
use crate::app::game::Model;
use crate::app::platform::Stopwatch;
use crate::app::ui::Layers;
use crate::record::board_string;

/// Places are `[left, top, right, bottom]`, in logical pixels.
#[derive(Debug, Serialize)]
pub(crate) struct Snapshot {
    /// Those that work, by their label or else their caption.
    pub controls: BTreeMap<String, [f32; 4]>,
    pub texts: Vec<String>,
    pub grid: [f32; 4],
    pub board: String,
    pub revision: u64,
    /// How many of the coach's are on the board.
    pub signs: usize,
    pub is_animating: bool,
    pub systems_micros: u128,
}

type IsControl = (
    Or<(With<Button>, With<RadioButton>, With<Slider>, With<Scrollbar>)>,
    Without<InteractionDisabled>,
);

#[derive(SystemParam)]
pub(crate) struct Probe<'w, 's> {
    layers: Layers<'w, 's>,
    controls: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, &'static InheritedVisibility),
        IsControl,
    >,
    labels: Query<'w, 's, &'static AccessibleLabel>,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text>,
    fields: Query<'w, 's, &'static EditableText>,
    animations: Query<'w, 's, (), With<Animation>>,
    model: Res<'w, Model>,
    annotations: Res<'w, Annotations>,
    layout: Res<'w, Layout>,
    stopwatch: Res<'w, Stopwatch>,
}

pub(super) fn plugin(app: &mut App) {
    let is_wanted = || bevy::log::tracing::enabled!(target: "probe", Level::DEBUG);
    app.add_systems(Last, log_snapshot.run_if(is_wanted));
}

impl Probe<'_, '_> {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut nodes = self.layers.live_nodes();
        nodes.retain(|&node| !self.layers.is_scrolled_away(node));
        let texts = self.texts.iter_many(&nodes).map(|text| text.0.clone());
        Snapshot {
            controls: nodes.iter().filter_map(|&node| self.control(node)).collect(),
            texts: texts
                .chain(self.fields.iter_many(&nodes).map(|field| field.value().to_string()))
                .collect(),
            grid: edges(self.layout.grid()),
            board: board_string::write(self.model.game().board()),
            revision: self.model.revision().0,
            signs: self.annotations.signs.len(),
            is_animating: !self.animations.is_empty(),
            systems_micros: self.stopwatch.last_frame.as_micros(),
        }
    }

    fn control(&self, entity: Entity) -> Option<(String, [f32; 4])> {
        let (node, place, _) =
            self.controls.get(entity).ok().filter(|(.., visibility)| visibility.get())?;
        let caption = || {
            self.texts
                .iter_many(self.children.iter_descendants_depth_first(entity))
                .next()
                .map(|it| &it.0)
        };
        let name = self.labels.get(entity).ok().map(|label| &label.0).or_else(caption)?;
        let pixel = self.layout.pixel;
        Some((
            name.clone(),
            edges(Rect::from_center_size(place.translation * pixel, node.size() * pixel)),
        ))
    }
}

const fn edges(area: Rect) -> [f32; 4] {
    [area.min.x, area.min.y, area.max.x, area.max.y]
}

fn log_snapshot(probe: Probe) -> Result {
    let snapshot = serde_json::to_string(&probe.snapshot())?;
    debug!(target: "probe", "{snapshot}");
    Ok(())
}
