//! The choice of an opponent that teaches: it keeps the game close, and gives its lead back by moves that can be punished.

use ponnuki_rules::{Game, Move, Rng};

use crate::Stop;
use crate::level::MoveDraw;
use crate::network_search::{Branch, NetworkSearch};

/// How many moves it thinks of besides the likeliest two, and the visits that it gives each.
const IDEAS: usize = 14;
const VISITS: u32 = 4;
/// It aims to be behind by this many points for each line of the board, so that a learner who plays soundly wins.
const DEFICIT_A_LINE: f32 = 0.25;
/// What it is worth in points that a move is e times as natural.
const NATURALNESS: f32 = 0.25;
/// A point that it gives away counts this much more if one plain reply takes it.
const PLAINNESS: f32 = 0.5;

/// The stone to play, if there is any.
pub(super) async fn choose(search: &mut NetworkSearch, rng: &mut Rng, stop: &Stop) -> Option<Move> {
    let game = search.game().clone();
    let sign = game.to_move().sign() as f32;
    let side = (game.topology().point_count() as f32).sqrt();
    let target = -DEFICIT_A_LINE * side;
    let surplus = (sign * search.first_impression().black_lead.unwrap_or(0.0) - target).max(0.0);

    let mut stones = search.candidates();
    stones.retain(|candidate| candidate.played != Move::Pass);
    let mut others = stones.split_off(stones.len().min(2));
    // The further ahead it is, the odder the moves that it must consider.
    MoveDraw { count: IDEAS, temperature: (1.0 + 2.0 * surplus / side).min(4.0) }.narrow(&mut others, rng);
    let moves: Vec<Move> = stones.iter().chain(&others).map(|candidate| candidate.played).collect();
    search.examine(&moves, VISITS, stop).await;

    let mut branches = search.branches();
    branches.retain(|branch| moves.contains(&branch.played));
    let best = branches.iter().map(|branch| sign * branch.black_lead).fold(f32::MIN, f32::max);
    let appeal = |branch: &Branch| {
        let lead = sign * branch.black_lead;
        let spare = best - lead.max(target.min(best));
        NATURALNESS * branch.prior.ln() - (lead - target).abs()
            + PLAINNESS * spare * search.likeliest_reply(branch.played)
    };
    let appeals = branches.iter().map(|branch| (appeal(branch), branch.played));
    appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, played)| played)
}
