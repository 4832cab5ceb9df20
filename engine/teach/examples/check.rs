//! Checks lessons, and prints each problem's working moves and main line.
//!
//! `cargo run -p ponnuki-teach --example check -- LESSONS VARIANTS [CHAPTER or LESSON]`

use std::process::ExitCode;
use std::time::Instant;

use ponnuki_content::disk;
use ponnuki_play::AnyGame;
use ponnuki_rules::{Fault, Move};
use ponnuki_script::Catalogue;
use ponnuki_teach::{Course, PageKind};

fn main() -> Result<ExitCode, Fault> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [lessons, variants, only @ ..] = &arguments[..] else {
        eprintln!("usage: check LESSONS VARIANTS [CHAPTER or LESSON]");
        return Ok(ExitCode::from(2));
    };
    let course = Course::new(disk::folders(lessons), &Catalogue::new(disk::folders(variants)));
    for fault in course.faults() {
        println!("FAULT {fault}");
    }
    let mut pages = 0;
    let mut faults = course.faults().len();
    let is_wanted = |id: &str| only.is_empty() || only.iter().any(|wanted| wanted == id);
    for lesson in course.lessons().filter(|lesson| is_wanted(lesson.id()) || is_wanted(lesson.chapter())) {
        for (page, number) in lesson.pages().iter().zip(1..) {
            let began = Instant::now();
            let report = page.check();
            if let (PageKind::Problem, AnyGame::Points(game)) = (page.kind(), page.game()) {
                let name = |&played: &Move| game.topology().move_name(played);
                let [answers, line, undecided] = [&report.answers, &report.main_line, &report.undecided]
                    .map(|moves| moves.iter().map(name).collect::<Vec<_>>().join(" "));
                println!("{} page {number}: works: {answers}; line: {line} ({:.0?})", lesson.id(), began.elapsed());
                if !undecided.is_empty() {
                    println!("  undecided: {undecided}");
                }
            }
            for fault in &report.faults {
                println!("FAULT {fault}");
            }
            pages += 1;
            faults += report.faults.len();
        }
    }
    println!("{pages} pages, {faults} faults");
    Ok(if faults == 0 && pages > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
