//! Counts the beginners' mistakes that the coach names in some SGF games. In professional games it should name few.

use std::env;
use std::error::Error;

use ponnuki_records::Reader;
use ponnuki_rules::{GoGame, Options, Rules, Start};
use ponnuki_search::SearchAnalyst;
use ponnuki_teach::coach::{Story, named_mistake};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut games, mut named) = (0, 0);
    for path in env::args().skip(1) {
        let record = Reader::new().open(&path).map_err(|error| format!("{path}: {error}"))?.into_first();
        let (root, topology) = (record.state(record.root()), record.topology());
        let start = Start { komi: record.info().komi, ..Start::from_board(&root.board, root.to_move) };
        let start = GoGame::new(Rules::native(topology.clone(), Options::default()), &start)?;
        let story = Story::in_any_order(start, record.main_line().filter_map(|node| record.played(node)))?;
        for index in 0..story.moves().len() {
            if let Some(moment) = named_mistake(&story, index, &mut SearchAnalyst::new(0))? {
                let [played, better] = [moment.played, moment.better[0]].map(|it| topology.move_name(it));
                let points = moment.cost.points.unwrap_or_default();
                println!("{path}: {} {played}, {}, {better} is {points:.0} better", index + 1, moment.idea.id());
                named += 1;
            }
        }
        games += 1;
        println!("{named} named in {games} games");
    }
    Ok(())
}
