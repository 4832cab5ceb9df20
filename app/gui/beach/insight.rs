//! What the judge is asked on other threads, to be shown on the surface.

use std::collections::{BTreeMap, BTreeSet};

use ponnuki_beach::{BeachGame, BeachMove, Body, Link, Pose, Spot, Stone, UNIT};
use ponnuki_rules::{Colour, Game, Refusal};

use crate::gui::jobs::{Jobs, Task, finished};

/// The most stones of room that are shown for a chain.
pub(super) const MOST_ROOM: usize = 8;
/// How far apart the dots are that show where a piece fits, unless the surface is large.
const DOT_STEP: i32 = UNIT / 4;
const MOST_DOTS_ACROSS: i32 = 36;

/// The answer to the latest question. One is worked out at a time, so a moving pointer starts no pile of work.
pub(super) struct LatestAnswer<Q, A> {
    known: Option<(Q, A)>,
    task: Option<Task<(Q, A)>>,
}

impl<Q, A> Default for LatestAnswer<Q, A> {
    fn default() -> Self {
        Self { known: None, task: None }
    }
}

impl<Q: Copy + PartialEq + Send + 'static, A: Send + 'static> LatestAnswer<Q, A> {
    fn ask(&mut self, jobs: &Jobs, game: &BeachGame, question: Q, work: fn(&BeachGame, Q) -> A) {
        self.known = finished(&mut self.task).or(self.known.take());
        if self.task.is_none() && self.to(question).is_none() {
            let game = game.clone();
            self.task = Some(jobs.spawn(move |_| (question, work(&game, question))));
        }
    }

    pub(super) fn to(&self, question: Q) -> Option<&A> {
        self.known.as_ref().filter(|(asked, _)| *asked == question).map(|(_, answer)| answer)
    }

    /// The last answer, which may be to a question of a moment ago.
    pub(super) fn latest(&self) -> Option<&A> {
        self.known.as_ref().map(|(_, answer)| answer)
    }
}

pub(super) struct Groups {
    pub(super) links: Vec<Link>,
    pub(super) rooms: BTreeMap<u32, Liberties>,
}

/// The room that is left round a chain.
pub(super) struct Liberties {
    /// Drops that would touch a chain, side by side.
    pub(super) drops: Vec<Body>,
    /// A drop that would capture the chain.
    pub(super) last: Option<Body>,
}

impl Liberties {
    fn of(game: &BeachGame, chain: u32) -> Self {
        let drops = game.liberties(chain, MOST_ROOM);
        Self { last: (drops.len() < MOST_ROOM).then(|| game.capturing_drop(chain)).flatten(), drops }
    }
}

/// All that is known of one position.
#[derive(Default)]
pub(super) struct Insight {
    pub(super) groups: LatestAnswer<(), Groups>,
    /// Where the piece in hand fits, by its turn.
    pub(super) dots: LatestAnswer<u8, Vec<Spot>>,
    /// Whether the piece in hand fits anywhere, any way round.
    pub(super) fits: LatestAnswer<(), bool>,
    /// The stones that a drop would take off.
    pub(super) effect: LatestAnswer<Pose, Result<Vec<Stone>, Refusal>>,
}

impl Insight {
    pub(super) fn ask_about_groups(&mut self, jobs: &Jobs, game: &BeachGame) {
        self.groups.ask(jobs, game, (), |game, ()| {
            let chains: BTreeSet<u32> = game.stones().iter().map(|stone| stone.chain).collect();
            Groups { links: game.links(), rooms: chains.into_iter().map(|it| (it, Liberties::of(game, it))).collect() }
        });
    }

    pub(super) fn ask_about_piece(&mut self, jobs: &Jobs, game: &BeachGame, turn: u8, pose: Option<Pose>) {
        self.dots.ask(jobs, game, turn, |game, turn| {
            game.openings(game.piece(), turn, DOT_STEP.max(game.rules().surface().bounds().span() / MOST_DOTS_ACROSS))
        });
        self.fits.ask(jobs, game, (), |game, ()| {
            let turns = game.rules().pieces()[game.piece()].turns();
            turns.iter().any(|&turn| !game.openings(game.piece(), turn, 4 * UNIT).is_empty())
        });
        if let Some(pose) = pose {
            self.effect.ask(jobs, game, pose, |game, pose| Ok(game.after(BeachMove::Drop(pose))?.removed().to_vec()));
        }
    }
}

/// How many of these stones are of one colour.
pub(super) fn count(stones: &[Stone], colour: Colour) -> usize {
    stones.iter().filter(|stone| stone.colour == colour).count()
}

pub(super) fn is_suicide(game: &BeachGame, effect: &Result<Vec<Stone>, Refusal>) -> bool {
    effect.as_ref().is_ok_and(|removed| count(removed, game.to_move()) > 0)
}
