//! Sound on the desktop, where the device is opened on a thread of its own.

use std::error::Error;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, SyncSender};

use kira::backend::cpal::cpal::traits::HostTrait;
use kira::backend::cpal::{CpalBackendSettings, cpal};
use kira::{AudioManager, AudioManagerSettings};

use super::{KEEP_OPEN, click};
use crate::storage::settings::Settings;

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
