//! The drops that one search considers.

use std::collections::HashSet;

use ponnuki_beach::{BeachGame, BeachMove, Body, Contact, Pose, UNIT};
use ponnuki_rules::Rng;

use super::site_set::SiteSet;
use crate::end_step;

/// The most sites for the piece in hand, for the next, and for the rest of the set.
const SHARES: [usize; 3] = [600, 300, 300];
/// With a piece to turn, so few sites are left for each turn that they are looked for further apart.
const FINE_STEP: i32 = UNIT / 4;
const COARSE_STEP: i32 = UNIT / 2;
/// How many turns are tried of the pieces that nobody holds.
const OTHER_TURNS: usize = 4;

/// A site to drop on, or a pass.
pub(super) type SiteMove = Option<u16>;

/// The stones on the surface, in their order, and then drops that are free.
#[derive(Debug)]
pub(super) struct Sites {
    pub(super) bodies: Vec<Body>,
    pub(super) all: SiteSet,
    /// For each site, those that it overlaps, itself among them.
    pub(super) blocks: Vec<SiteSet>,
    /// For each site, those that it touches and does not overlap.
    pub(super) touches: Vec<SiteSet>,
}

impl Sites {
    pub(super) async fn of(game: &BeachGame, rng: &mut Rng, must_hurry: impl Fn() -> bool) -> Self {
        let rules = game.rules();
        let stones = game.stones();
        let mut bodies: Vec<Body> = stones.iter().map(|stone| stone.body).collect();
        // Each stone's known liberty keeps its chain as alive among the sites as it really is.
        bodies.extend(stones.iter().filter_map(|stone| stone.known_liberty()));

        let pieces = rules.pieces();
        let others = (0..pieces.len()).filter(|&piece| piece != game.piece() && piece != game.next_piece());
        let next = Some(game.next_piece()).filter(|&next| next != game.piece());
        let kinds = [vec![game.piece()], Vec::from_iter(next), others.collect()];
        let wide = rules.surface().bounds().span() / 32 + rng.below(40) as i32;
        for (rank, (kind, share)) in kinds.into_iter().zip(SHARES).enumerate() {
            let mut found = Vec::new();
            for piece in kind {
                let mut turns = pieces[piece].turns().to_vec();
                let step = wide.max(if turns.len() == 1 { FINE_STEP } else { COARSE_STEP });
                rng.shuffle(&mut turns);
                turns.truncate(if rank < 2 { usize::MAX } else { OTHER_TURNS });
                for turn in turns {
                    if (rank == 0 && found.is_empty()) || !must_hurry() {
                        let body = |at| Body { piece, pose: Pose::new(at, turn) };
                        found.extend(game.openings(piece, turn, step).into_iter().map(body));
                        end_step().await;
                    }
                }
            }
            let share = if pieces.len() == 1 { SHARES.iter().sum() } else { share };
            thin_out(&mut found, share.min(SiteSet::CAPACITY.saturating_sub(bodies.len())), rng);
            bodies.extend(found);
        }
        let mut seen = HashSet::new();
        bodies.retain(|body| seen.insert(*body));
        bodies.truncate(SiteSet::CAPACITY);

        let mut blocks = vec![SiteSet::default(); bodies.len()];
        let mut touches = vec![SiteSet::default(); bodies.len()];
        for a in 0..bodies.len() {
            end_step().await;
            blocks[a].insert(a);
            for b in 0..a {
                let rows = match rules.contact(bodies[a], bodies[b]) {
                    Contact::Apart => continue,
                    Contact::Touching => &mut touches,
                    Contact::Overlapping => &mut blocks,
                };
                rows[a].insert(b);
                rows[b].insert(a);
            }
        }
        Self { all: (0..bodies.len()).collect(), bodies, blocks, touches }
    }

    pub(super) fn to_move(&self, choice: SiteMove) -> BeachMove {
        choice.map_or(BeachMove::Pass, |site| BeachMove::Drop(self.bodies[usize::from(site)].pose))
    }
}

/// Keeps at most so many drops, taking them from every neighbourhood in turn so that no snug gap is lost.
fn thin_out(bodies: &mut Vec<Body>, most: usize, rng: &mut Rng) {
    rng.shuffle(bodies);
    let mut counts = std::collections::HashMap::new();
    let mut rank = |body: &Body| {
        let count = counts.entry([body.pose.at.x, body.pose.at.y].map(|it| it.div_euclid(COARSE_STEP))).or_insert(0);
        *count += 1;
        *count
    };
    let mut ranked: Vec<(u32, Body)> = bodies.iter().map(|body| (rank(body), *body)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    *bodies = ranked.into_iter().take(most).map(|(_, body)| body).collect();
}
