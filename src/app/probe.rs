//! Says what is on screen and where, for the tests and benchmarks that drive the window.
//!
//! With `RUST_LOG=probe=debug` it logs one JSON object each frame. Otherwise it costs nothing.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::log::Level;
use bevy::prelude::*;
use serde::Serialize;

use super::board::Writing;
use super::coaching::Markers;
use super::layout::Layout;
use super::model::Model;
use super::stage::Stopwatch;
use super::ui::{Control, LiveNodes};
use crate::record::board_string;

/// Places are `[left, top, right, bottom]`, in logical pixels.
#[derive(Debug, Serialize)]
pub(super) struct Sight {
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

#[derive(SystemParam)]
pub(super) struct Probe<'w, 's> {
    nodes: LiveNodes<'w, 's>,
    names: Query<'w, 's, (Entity, &'static Name), With<Control>>,
    texts: Query<'w, 's, &'static Text>,
    writing: Query<'w, 's, (), With<Writing>>,
    model: Res<'w, Model>,
    markers: Res<'w, Markers>,
    layout: Res<'w, Layout>,
    stopwatch: Res<'w, Stopwatch>,
}

impl Probe<'_, '_> {
    pub(super) fn look(&self) -> Sight {
        let edges = |area: Rect| [area.min.x, area.min.y, area.max.x, area.max.y];
        Sight {
            controls: (self.names.iter_many(self.nodes.iter()))
                .map(|(entity, name)| (name.to_string(), edges(self.nodes.area(entity))))
                .collect(),
            texts: self.texts.iter_many(self.nodes.iter()).map(|text| text.0.clone()).collect(),
            grid: edges(self.layout.grid()),
            board: board_string::write(self.model.game().board()),
            revision: self.model.revision().0,
            signs: self.markers.signs.len(),
            is_animating: !self.writing.is_empty(),
            systems_micros: self.stopwatch.last_frame.as_micros(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_wanted = || bevy::log::tracing::enabled!(target: "probe", Level::DEBUG);
    app.add_systems(Last, log_sight.run_if(is_wanted));
}

fn log_sight(probe: Probe) -> Result {
    let sight = serde_json::to_string(&probe.look())?;
    debug!(target: "probe", "{sight}");
    Ok(())
}
