//! The sound of a stone. It is synthesised here, and mixed by `kira`.

#[cfg_attr(target_family = "wasm", path = "sound/page.rs")]
mod device;

use std::f32::consts::TAU;
use std::time::Duration;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

pub(crate) use self::device::stone;

const SAMPLES_A_SECOND: u32 = 44_100;
const SAMPLES: u32 = SAMPLES_A_SECOND / 8;

/// Slate on wood: each partial's pitch in hertz, its loudness, and the seconds in which it falls to a third.
const PARTIALS: [(f32, f32, f32); 5] =
    [(310.0, 0.10, 0.022), (740.0, 0.13, 0.014), (1630.0, 0.10, 0.008), (2870.0, 0.06, 0.005), (4410.0, 0.03, 0.003)];

/// After this long with no stone the device is closed, so that an idle window mixes no silence.
const KEEP_OPEN: Duration = Duration::from_secs(30);

fn click() -> StaticSoundData {
    let frame = |sample: u32| {
        let time = sample as f32 / SAMPLES_A_SECOND as f32;
        let partial =
            |(pitch, loudness, decay): (f32, f32, f32)| (TAU * pitch * time).sin() * loudness * (-time / decay).exp();
        Frame::from_mono(PARTIALS.map(partial).iter().sum())
    };
    let frames = (0..SAMPLES).map(frame).collect();
    StaticSoundData { sample_rate: SAMPLES_A_SECOND, frames, settings: StaticSoundSettings::default(), slice: None }
}
