//! The app in a window that prints a line for each frame, for `feel.py`. With no arguments the window is empty.
//!
//! A line has the milliseconds that the app's own code took, and whether the app was then at rest.

use std::time::Instant;

use eframe::egui::{Ui, ViewportBuilder};
use ponnuki::Shell;

struct Timed(Option<Shell>);

impl eframe::App for Timed {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let began = Instant::now();
        if let Some(shell) = &mut self.0 {
            shell.ui(ui, frame);
        }
        let is_at_rest = self.0.as_ref().is_none_or(|shell| shell.work_done().is_some());
        println!("{:.2} {is_at_rest}", began.elapsed().as_secs_f64() * 1000.0);
    }
}

fn main() -> eframe::Result {
    let arguments: Vec<_> = std::env::args_os().collect();
    let viewport = ViewportBuilder::default().with_inner_size([1160.0, 760.0]);
    let create = |creation: &eframe::CreationContext| {
        let shell = (arguments.len() > 1).then(|| Shell::from_arguments(creation, &arguments)).flatten();
        Ok(Box::new(Timed(shell)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Ponnuki", eframe::NativeOptions { viewport, ..Default::default() }, Box::new(create))
}
