//! The real program in a real window, under Xvfb and lavapipe, driven by xdotool.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::app::{App, SETTINGS};
use crate::command::{Home, Ran};

/// A process that is killed when the test ends, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X server on a free display, and that display's name.
fn xvfb() -> (Running, String) {
    let mut command = Command::new("Xvfb");
    command.args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' '));
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

/// Does something to the program's window, if it is there yet.
fn xdotool(display: &str, script: &str) {
    let mut command = Command::new("xdotool");
    command.args("search --onlyvisible --name Ponnuki".split(' ')).args(script.split(' '));
    command.env("DISPLAY", display).output().expect("xdotool is installed");
}

/// The text of all the files in a folder of the data directory.
fn text_in(home: &Home, folder: &str) -> String {
    let files = fs::read_dir(home.path(folder)).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(|path| path.extension().is_some()).filter_map(|path| fs::read_to_string(path).ok()).collect()
}

#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(60), "it never came about");
        thread::sleep(Duration::from_millis(50));
    }
}

/// Makes ALSA's default device a pipe. The thread gives the first 50 ms of sound in it, in stereo at 48 kHz. It
/// gives the pipe too, as the program would spin on one that is closed.
fn listen(home: &Home) -> thread::JoinHandle<(Vec<f32>, BufReader<fs::File>)> {
    let pipe = home.path("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    home.write("alsa.conf", format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?} }}"));
    thread::spawn(move || {
        let mut speaker = BufReader::new(fs::File::open(pipe).unwrap());
        let mut bytes = [0; 4];
        let samples = std::iter::from_fn(|| speaker.read_exact(&mut bytes).ok().map(|()| f32::from_ne_bytes(bytes)));
        let sound = samples.skip_while(|&sample| sample == 0.0).take(4800).collect();
        (sound, speaker)
    })
}

/// Opens the program, and clicks a place in its window until the saved game holds `wanted`.
fn click_until(home: &Home, display: &str, words: &str, places: &[(f32, f32)], wanted: &str) -> Running {
    let mut command = home.command(words);
    command.env("DISPLAY", display).env("ALSA_CONFIG_PATH", home.path("alsa.conf"));
    let program = Running(command.stderr(fs::File::create(home.path("stderr")).unwrap()).spawn().unwrap());
    let began = Instant::now();
    while !text_in(home, "games").contains(wanted) {
        assert!(began.elapsed() < Duration::from_secs(120), "{wanted} never came: {}", text_in(home, "games"));
        for (x, y) in places {
            xdotool(display, &format!("mousemove --window %1 {x:.0} {y:.0} sleep 0.2 click 1"));
            thread::sleep(Duration::from_millis(400));
        }
    }
    program
}

#[test]
fn a_game_is_played_killed_and_continued_with_sound() {
    // A copy with no window, of the same size, says where things are.
    let rehearsal = Home::new();
    let mut app = App::open(&rehearsal, "play --size 9");
    let [e5, a1] = ["E5", "A1"].map(|name| app.point(name).rect().center().into());
    app.click("E5");
    app.press("Back");
    let resume = app.control("Continue").rect().center().into();

    let home = Home::new();
    let (_server, display) = xvfb();
    let heard = listen(&home);
    home.write("settings.toml", SETTINGS);
    drop(click_until(&home, &display, "play --size 9 --seed 1", &[e5], ";B[ee];W["));
    assert!(!heard.is_finished(), "the sound is switched off");

    home.write("settings.toml", SETTINGS.replace("sound = false", "sound = true"));
    let _program = click_until(&home, &display, "", &[resume, a1], ";B[ai];W[");
    wait_until(|| heard.is_finished());
    let (samples, _speaker) = heard.join().unwrap();
    let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    assert!((0.2..0.9).contains(&peak(&samples[..480])), "it begins with a click");
    assert!((0.001..0.08).contains(&peak(&samples[4320..])), "which dies away");
    assert_eq!(text_in(&home, "games").matches("(;").count(), 1, "it is the same game");
}

#[test]
fn with_no_sound_device_a_game_goes_on_quietly_and_the_log_tells_no_secret() {
    let rehearsal = Home::new();
    let home = Home::new();
    for home in [&rehearsal, &home] {
        home.write("variants/anna/variant.toml", "hunter2 = 1");
    }
    let e5 = App::open(&rehearsal, "play --size 9").point("E5").rect().center().into();
    let (_server, display) = xvfb();
    home.write("alsa.conf", "");
    home.write("settings.toml", SETTINGS.replace("sound = false", "sound = true"));
    let _program = click_until(&home, &display, "play --size 9 --seed 1", &[e5], ";B[ee];W[");
    wait_until(|| text_in(&home, "logs").contains("no sound"));
    assert!(!home.read("stderr").contains("ALSA"), "{}", home.read("stderr"));
    let log = text_in(&home, "logs");
    for fact in [env!("CARGO_PKG_VERSION"), std::env::consts::OS, "graphics: ", "opening play/", "notice: *.toml:1:"] {
        assert!(log.contains(fact), "{fact} is not in {log}");
    }
    assert!(!log.contains("anna") && !log.contains("hunter2"), "{log}");
}

#[test]
fn text_is_pasted_from_another_program_and_copied_back_to_it() {
    const MANIFEST: &str = "board = { size = 5 }";
    let rehearsal = Home::new();
    let home = Home::new();
    rehearsal.write("variants/mine/variant.toml", MANIFEST);
    let editor = App::open(&rehearsal, "workshop mine").control("variant.toml").rect().center();

    let (_server, display) = xvfb();
    home.write("settings.toml", SETTINGS);
    home.write("variants/mine/variant.toml", MANIFEST);
    let _program =
        Running(home.command("workshop mine").env("DISPLAY", &display).stderr(Stdio::null()).spawn().unwrap());
    let xclip = |arguments: &str| {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard"]).args(arguments.split(' ')).current_dir(home.path(""));
        command.env("DISPLAY", &display).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    };
    let press_until = |keys: &str, is_done: &dyn Fn() -> bool| {
        let began = Instant::now();
        while !is_done() {
            assert!(began.elapsed() < Duration::from_secs(120), "{keys} did nothing");
            xdotool(
                &display,
                &format!("windowfocus %1 mousemove --window %1 {:.0} {:.0} sleep 0.2 click 1", editor.x, editor.y),
            );
            keys.split(' ').for_each(|key| xdotool(&display, &format!("sleep 0.3 key --window 0 {key}")));
            thread::sleep(Duration::from_millis(400));
        }
    };

    press_until("ctrl+a ctrl+c", &|| xclip("-out").output().expect("xclip is installed").stdout == MANIFEST.as_bytes());

    let pasted = "name = \"Jörgs 囲碁\"\nboard = { size = 7 }\n";
    home.write("pasted.txt", pasted);
    let _owner = Running(xclip("-quiet -in pasted.txt").spawn().unwrap());
    press_until("ctrl+a ctrl+v ctrl+s", &|| home.read("variants/mine/variant.toml") == pasted);
}

#[test]
fn with_no_graphics_adapter_it_says_what_to_install() {
    let home = Home::new();
    let (_server, display) = xvfb();
    let mut command = home.command("");
    command.env("DISPLAY", display).env("WGPU_BACKEND", "metal");
    let ran = Ran::of(command, "");
    ran.assert_fails(1, "No graphics adapter was found");
    assert!(ran.err.contains("nstall"), "{ran:?}");
}
