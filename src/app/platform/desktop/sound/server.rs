//! Sound through PipeWire or PulseAudio.

use std::fs;
use std::io::{Cursor, Read};
use std::os::unix::net::UnixStream;

use bevy::tasks::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use crate::app::platform::synth::RATE;

/// A twentieth of a second. Unasked, the server would buffer two seconds.
const BUFFER_BYTES: u32 = RATE.get() * size_of::<f32>() as u32 / 20;
/// The server knows its own user without one, but insists on the length.
const NO_COOKIE: [u8; 256] = [0; 256];

pub(super) fn play(samples: &[f32]) -> Option<()> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let client =
        Client::new_unix(c"inarow", socket, Some(cookie.unwrap_or(NO_COOKIE.into()))).ok()?;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE.get(),
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let mut bytes =
        Cursor::new(Vec::from_iter(samples.iter().flat_map(|sample| sample.to_le_bytes())));
    let source = move |room: &mut [u8]| bytes.read(room).unwrap_or_default();
    block_on(async {
        client.create_playback_stream(params, source.as_playback_source()).await?.play_all().await
    })
    .ok()
}
