//! Sound through the system's own interface: WASAPI, Core Audio or ALSA.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use crate::app::platform::synth::RATE;

/// For what the device has buffered when the last sample has been handed over.
const LINGER: Duration = Duration::from_millis(120);

pub(super) fn play(samples: &[f32]) -> Option<()> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut sink = builder.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples));
    thread::sleep(Duration::from_secs(samples.len() as u64) / RATE.get() + LINGER);
    Some(())
}
