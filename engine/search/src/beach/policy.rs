//! What the tree search is told about Beach Go.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use ponnuki_beach::{BeachGame, BeachMove, UNIT};
use ponnuki_rules::{Colour, Fault, Game, PerColour, Phase, PlayError, Refusal, Rng};

use super::sites::{SiteMove, Sites};
use super::sketch::{Effect, Sketch};
use crate::{Candidate, Policy, Trace};

/// Past this many positions, which take some tens of kilobytes each at most, the judge's rulings are no longer kept.
const MOST_KEPT: usize = 8000;
/// The share of a result that is the margin rather than the win, so that the winner still cares for stones.
const GREED: f32 = 0.15;

/// A position that the judge has ruled on.
#[derive(Debug)]
struct Judged {
    game: BeachGame,
    /// The site of each of its stones.
    placed: Vec<usize>,
    sketch: Sketch,
    last: Option<usize>,
    next: Mutex<HashMap<SiteMove, Result<Arc<Judged>, Refusal>>>,
}

/// A game whose moves are sites. Each playout descends from the root again, so the judge is asked only the first time.
#[derive(Clone, Debug)]
pub(super) struct SiteGame {
    sites: Arc<Sites>,
    now: Arc<Judged>,
    kept: Arc<AtomicUsize>,
}

impl Judged {
    fn new(sites: &Sites, game: BeachGame, placed: Vec<usize>, last: Option<usize>) -> Arc<Self> {
        let sketch = Sketch::of(sites, game.stones().iter().map(|stone| stone.colour).zip(placed.iter().copied()));
        Arc::new(Self { game, placed, sketch, last, next: Mutex::default() })
    }
}

impl SiteGame {
    pub(super) fn new(game: BeachGame, sites: Arc<Sites>) -> Self {
        let count = game.stones().len();
        let was_dropped = matches!(game.last_move(), Some(BeachMove::Drop(pose)) if game.stones().last().is_some_and(|it| it.body.pose == pose));
        let now = Judged::new(&sites, game, (0..count).collect(), count.checked_sub(1).filter(|_| was_dropped));
        Self { sites, now, kept: Arc::default() }
    }

    fn after(&self, choice: SiteMove) -> Result<Arc<Judged>, Refusal> {
        let known = || self.now.next.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(ruling) = known().get(&choice) {
            return ruling.clone();
        }
        let ruling = self.now.game.after(self.sites.to_move(choice)).map(|game| {
            let site = choice.map(usize::from);
            let mut placed = self.now.placed.clone();
            placed.extend(site);
            placed.retain(|&site| game.removed().iter().all(|stone| stone.body != self.sites.bodies[site]));
            Judged::new(&self.sites, game, placed, site)
        });
        if self.kept.fetch_add(1, Ordering::Relaxed) < MOST_KEPT {
            known().insert(choice, ruling.clone());
        }
        ruling
    }
}

impl Game for SiteGame {
    type Move = SiteMove;

    const PASS: SiteMove = None;

    fn to_move(&self) -> Colour {
        self.now.game.to_move()
    }

    fn phase(&self) -> &Phase {
        self.now.game.phase()
    }

    fn check(&self, candidate: SiteMove) -> Result<(), PlayError> {
        Ok(self.after(candidate).map(drop)?)
    }

    fn play(&mut self, chosen: SiteMove) -> Result<(), PlayError> {
        self.now = self.after(chosen)?;
        Ok(())
    }

    fn resume(&mut self) {}
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BeachPolicy;

/// How natural a drop looks, by what it does. An ordinary one is 1.
fn appeal(effect: Effect) -> f32 {
    let weight = |stones: u32, first: f32| if stones == 0 { 1.0 } else { first * (stones as f32).sqrt() };
    let company = match (effect.friends, effect.enemies) {
        (0, 0) => 1.0,
        (0, _) => 0.8,
        (1, 0) => 1.2,
        (1, _) => 2.5,
        _ => 3.5,
    };
    match effect.endangers {
        0 => company * weight(effect.captures, 25.0) * weight(effect.rescues, 12.0) * weight(effect.threatens, 2.0),
        1 | 2 if effect.enemies > 0 => 0.001,
        _ => 0.000_001,
    }
}

/// A pass looks better than giving stones away, and worse than anything else.
const PASS_APPEAL: f32 = 0.002;

fn worth(counts: PerColour<u32>, game: &BeachGame) -> f32 {
    let margin = counts.black as f32 - counts.white as f32 - game.rules().komi() as f32;
    let won = if margin == 0.0 { 0.5 } else { f32::from(margin > 0.0) };
    (1.0 - GREED) * won + GREED * (0.5 + margin / game.rules().capacity().max(1) as f32).clamp(0.0, 1.0)
}

impl Policy<SiteGame> for BeachPolicy {
    fn candidates(
        &mut self,
        SiteGame { sites, now, .. }: &SiteGame,
        _: bool,
        _: &mut Rng,
        candidates: &mut Vec<Candidate<SiteMove>>,
    ) -> Result<(), Fault> {
        let Judged { game, sketch, last, .. } = &**now;
        let bounds = game.rules().surface().bounds();
        let is_early = game.stones().len() * 4 < game.rules().capacity() as usize;
        let distance = |site: usize, from| (sites.bodies[site].pose.at.distance_squared(from) as f32).sqrt();
        for site in sketch.free.iter().filter(|&site| sites.bodies[site].piece == game.piece()) {
            let mut prior = appeal(sketch.effect(sites, game.to_move(), site, true));
            if last.is_some_and(|last| distance(site, sites.bodies[last].pose.at) < 1.7 * UNIT as f32) {
                prior *= 2.0;
            }
            // As on a board, the rim is no place to begin.
            if is_early && distance(site, bounds.centre()) > (bounds.span() / 2 - UNIT * 5 / 4) as f32 {
                prior *= 0.15;
            }
            candidates.push(Candidate { played: Some(site as u16), prior });
        }
        candidates.push(Candidate { played: None, prior: PASS_APPEAL });
        Ok(())
    }

    fn playout(
        &mut self,
        SiteGame { sites, now, .. }: &SiteGame,
        rng: &mut Rng,
        trace: &mut Trace,
    ) -> Result<f32, Fault> {
        let turns = now.game.rules().turn_limit().saturating_sub(now.game.turns());
        Ok(worth(now.sketch.clone().play_out(sites, now.game.to_move(), now.last, turns, rng, trace), &now.game))
    }

    fn value(&self, game: &SiteGame) -> f32 {
        worth(game.now.game.counts(), &game.now.game)
    }

    fn trust(&self) -> f32 {
        0.5
    }

    /// The sites are not all the legal moves, so nothing can be proved.
    fn plays_to_win(&self) -> bool {
        false
    }

    fn key(played: SiteMove) -> Option<usize> {
        played.map(usize::from)
    }
}
