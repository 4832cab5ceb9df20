//! Times the answer to every legal first move of every lesson's problems, as a learner waits for it.
//!
//! Arguments: the folder of lessons and the folder of variants.

use std::error::Error;
use std::time::Instant;

use ponnuki_content::disk;
use ponnuki_play::AnyGame;
use ponnuki_script::Catalogue;
use ponnuki_search::finish;
use ponnuki_teach::{Course, Flow, Intent, PageKind};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [lessons, variants] = &arguments[..] else { return Err("give the folders of lessons and of variants".into()) };
    let course = Course::new(disk::folders(lessons), &Catalogue::new(disk::folders(variants)));
    let mut times = Vec::new();
    for lesson in course.lessons() {
        for (page, number) in lesson.pages().iter().zip(1..).filter(|(page, _)| page.kind() == PageKind::Problem) {
            let AnyGame::Points(game) = page.game() else { continue };
            for point in game.legal_moves()?.into_iter().filter_map(|legal| legal.point()) {
                let mut flow = Flow::new(page.clone())?;
                let began = Instant::now();
                finish(flow.act(Intent::Press(point)))?;
                times.push((began.elapsed(), lesson.id(), number, game.topology().name(point)));
            }
        }
    }
    times.sort();
    println!("{} moves, of which the slowest are:", times.len());
    for (time, lesson, number, point) in times.iter().rev().take(5) {
        println!("{time:.1?}: {lesson} page {number}, {point}");
    }
    Ok(())
}
