//! The sound of a stone.
//!
//! It is synthesised, and handed to the system's own player, so that no audio library is linked.

use std::f32::consts::TAU;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};

use crate::storage::settings::Settings;

const SAMPLES_A_SECOND: u32 = 44_100;
const SAMPLES: u32 = SAMPLES_A_SECOND / 8;

/// Slate on wood: each partial's pitch in hertz, its loudness, and the seconds in which it falls to a third.
const PARTIALS: [(f32, f32, f32); 5] =
    [(310.0, 0.10, 0.022), (740.0, 0.13, 0.014), (1630.0, 0.10, 0.008), (2870.0, 0.06, 0.005), (4410.0, 0.03, 0.003)];

/// Plays the sound, unless it is switched off. A system with no player stays silent.
pub(crate) fn stone(settings: &Settings) {
    static PLAYER: LazyLock<SyncSender<()>> = LazyLock::new(|| {
        let (sender, stones) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut players = PLAYERS.iter().peekable();
            for () in stones {
                let Ok(folder) = tempfile::tempdir() else { continue };
                let file = folder.path().join("stone.wav");
                if std::fs::write(&file, wave()).is_ok() {
                    while players.next_if(|words| !play(words, &file)).is_some() {}
                }
                if players.peek().is_none() {
                    break;
                }
            }
        });
        sender
    });
    if settings.sound {
        // Stones that come faster than they can be heard are left out.
        let _ = PLAYER.try_send(());
    }
}

/// The commands to try, in order. The one that works is kept.
const PLAYERS: &[&[&str]] = if cfg!(windows) {
    &[&["powershell", "-NoProfile", "-Command", "(New-Object Media.SoundPlayer $env:PONNUKI_SOUND).PlaySync() #"]]
} else if cfg!(target_os = "macos") {
    &[&["afplay"]]
} else {
    &[&["paplay"], &["pw-play"], &["aplay", "-q"]]
};

fn play(words: &[&str], file: &Path) -> bool {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(file).env("PONNUKI_SOUND", file);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status().is_ok_and(|it| it.success())
}

/// A WAV file of one channel and 16 bits.
fn wave() -> Vec<u8> {
    let mut bytes = b"RIFF".to_vec();
    bytes.extend((36 + 2 * SAMPLES).to_le_bytes());
    bytes.extend(b"WAVEfmt \x10\0\0\0\x01\0\x01\0");
    bytes.extend([SAMPLES_A_SECOND, 2 * SAMPLES_A_SECOND].map(u32::to_le_bytes).concat());
    bytes.extend(b"\x02\0\x10\0data");
    bytes.extend((2 * SAMPLES).to_le_bytes());
    for sample in 0..SAMPLES {
        let time = sample as f32 / SAMPLES_A_SECOND as f32;
        let partial =
            |(pitch, loudness, decay): (f32, f32, f32)| (TAU * pitch * time).sin() * loudness * (-time / decay).exp();
        let level: f32 = PARTIALS.map(partial).iter().sum();
        bytes.extend(((level * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    bytes
}
