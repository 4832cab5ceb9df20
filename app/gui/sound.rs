//! The sound of a stone. It is synthesised here, and mixed by `kira` on a thread of its own.

use std::error::Error;
use std::f32::consts::TAU;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use kira::backend::cpal::cpal::traits::HostTrait;
use kira::backend::cpal::{CpalBackendSettings, cpal};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, Frame};

use crate::storage::settings::Settings;

const SAMPLES_A_SECOND: u32 = 44_100;
const SAMPLES: u32 = SAMPLES_A_SECOND / 8;

/// Slate on wood: each partial's pitch in hertz, its loudness, and the seconds in which it falls to a third.
const PARTIALS: [(f32, f32, f32); 5] =
    [(310.0, 0.10, 0.022), (740.0, 0.13, 0.014), (1630.0, 0.10, 0.008), (2870.0, 0.06, 0.005), (4410.0, 0.03, 0.003)];

/// After this long with no stone the device is closed, so that an idle window mixes no silence.
const KEEP_OPEN: Duration = Duration::from_secs(30);

/// Plays the sound, unless it is switched off. A system with no device stays silent.
pub(crate) fn stone(settings: &Settings) {
    static PLAYER: LazyLock<SyncSender<()>> = LazyLock::new(|| {
        let (sender, stones) = mpsc::sync_channel(1);
        std::thread::spawn(move || serve(&stones));
        sender
    });
    if settings.sound && PLAYER.try_send(()).is_err() {
        tracing::debug!("a stone was not sounded, as the device is still being opened");
    }
}

fn serve(stones: &Receiver<()>) {
    // ALSA writes its complaints to standard error, unless the thread that calls it gives them another place.
    #[cfg(target_os = "linux")]
    if let Err(error) = alsa::Output::local_error_handler() {
        tracing::warn!("ALSA could not be kept quiet: {error}");
    }
    let mut has_failed = false;
    while stones.recv().is_ok() {
        // A device may be plugged in later, so each stone tries again. Only the first failure is logged.
        if let Err(error) = play_until_quiet(stones)
            && !std::mem::replace(&mut has_failed, true)
        {
            tracing::warn!("no sound: {error}");
        }
    }
}

/// Opens the device, and sounds one stone and then each that follows soon after.
fn play_until_quiet(stones: &Receiver<()>) -> Result<(), Box<dyn Error>> {
    // Unless it is given a device, kira opens the default one twice a second to see whether that has changed.
    let device = cpal::default_host().default_output_device();
    let backend_settings = CpalBackendSettings { device, config: None };
    let mut mixer: AudioManager = AudioManager::new(AudioManagerSettings { backend_settings, ..Default::default() })?;
    let click = click();
    loop {
        mixer.play(click.clone())?;
        if stones.recv_timeout(KEEP_OPEN).is_err() {
            return Ok(());
        }
    }
}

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
