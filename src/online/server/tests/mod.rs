mod referee;
mod sockets;

use crate::rules::{Preset, Seat, Setup};

fn setup(preset: Preset, clock: Option<&str>) -> Setup {
    let clock = clock.map(|text| text.parse().unwrap());
    Setup { clock, ..Setup::against(Seat::Human, preset.variant()) }
}
