//! Tree search guided by a network: descend, evaluate, update. It is for the games that [`Evaluator::network_fits`].
//!
//! The method is PUCT, as in Silver and others, "Mastering the game of Go without human knowledge" (2017), with the
//! score in its utility, as in KataGo. `network_search/node.rs` holds the tree and chooses where to look next.

mod node;

use std::sync::Arc;

use ponnuki_rules::{Game, GoGame, Move, Phase};
use web_time::Instant;

use crate::evaluator::symmetry_for;
use crate::{Budget, Candidate, Evaluation, Evaluator, Stop, Threads, end_step};
pub(crate) use node::{Aim, Branch};
use node::{Node, Utility};

/// The most positions that one thread evaluates together. More are hardly faster, and are chosen on staler knowledge.
const BATCH: u32 = 4;
/// The nodes that fit in 256 MB on 19×19. A full tree stops growing, and the search goes on.
const MOST_NODES: u32 = 40_000;

/// A search of one position.
#[derive(Debug)]
pub(crate) struct NetworkSearch {
    game: GoGame,
    evaluator: Evaluator,
    seed: u64,
    utility: Utility,
    root: Node,
}

/// A position that a descent has come to, and the choice at each step of the way there.
struct Leaf {
    path: Vec<usize>,
    game: GoGame,
    /// Whether play has ended, so that nothing is to be tried from here.
    is_final: bool,
}

impl NetworkSearch {
    /// Begins to search a game that is in play.
    pub(crate) fn new(game: &GoGame, evaluator: &Evaluator, aim: Aim, seed: u64) -> Self {
        let evaluation = evaluator.ask_network(&[(game, symmetry_for(game, seed))]).remove(0);
        let utility = Utility::new(aim, game, &evaluation);
        let root = Node::open(game, evaluation);
        Self { game: game.clone(), evaluator: evaluator.clone(), seed, utility, root }
    }

    /// Takes over what an `earlier` search found, given the `moves` that lead from its position to this one.
    pub(crate) fn inherit(&mut self, earlier: Self, moves: &[Move]) {
        let reached = moves.iter().try_fold(earlier.root, |node, &played| node.into_child(played));
        if let Some(node) = reached.filter(Node::is_open) {
            self.root = node;
        }
    }

    pub(crate) fn game(&self) -> &GoGame {
        &self.game
    }

    /// The network's own opinion of the position.
    pub(crate) fn first_impression(&self) -> &Evaluation {
        self.root.evaluation()
    }

    /// The first moves, likeliest first.
    pub(crate) fn candidates(&self) -> Vec<Candidate<Move>> {
        self.root.candidates()
    }

    /// The prior of the likeliest reply to `first`, or 0 if that has not been looked at.
    pub(crate) fn likeliest_reply(&self, first: Move) -> f32 {
        self.root.child(first).and_then(|child| child.candidates().first().map(|it| it.prior)).unwrap_or(0.0)
    }

    /// Lets `edit` drop some of the first moves. If it drops them all, nothing changes.
    pub(crate) fn narrow(&mut self, edit: impl FnOnce(&mut Vec<Candidate<Move>>)) {
        let mut candidates = self.root.candidates();
        edit(&mut candidates);
        if !candidates.is_empty() {
            self.root.retain(|played| candidates.iter().any(|candidate| candidate.played == played), &self.utility);
        }
    }

    /// Searches until the budget is spent, or what is left of it could not change the choice, or it is told to stop.
    pub(crate) async fn run(&mut self, budget: Budget, stop: &Stop) {
        let began = Instant::now();
        let mut done = 0;
        while !stop.is_raised() {
            let left = budget.visits_left_after(done, began);
            if left == 0 || (budget.ends_early && self.root.is_decided_within(left)) {
                break;
            }
            let wanted = (BATCH * budget.threads.count() as u32).min(left).min(1 + self.root.visits() / 6);
            let leaves: Vec<Leaf> = (0..wanted).map_while(|_| self.descend(None)).collect();
            done += leaves.len() as u32;
            self.settle(leaves, budget.threads);
            end_step().await;
        }
    }

    /// Looks at each of some first moves until it has had `visits`, however poor it seems.
    pub(crate) async fn examine(&mut self, moves: &[Move], visits: u32, stop: &Stop) {
        while !stop.is_raised() {
            let wanting: Vec<usize> =
                moves.iter().filter_map(|&played| self.root.index_if_visited_less(played, visits)).collect();
            if wanting.is_empty() {
                break;
            }
            let leaves = wanting.into_iter().filter_map(|first| self.descend(Some(first))).collect();
            self.settle(leaves, Threads::default());
            end_step().await;
        }
    }

    /// The first moves, best first. Those that have not been looked at come last, by their priors.
    pub(crate) fn branches(&self) -> Vec<Branch> {
        self.root.branches(&self.utility)
    }

    /// The moves that it expects after `first`.
    pub(crate) fn line_after(&self, first: Move) -> Vec<Move> {
        let mut line = Vec::new();
        let mut node = self.root.child(first);
        while let Some(parent) = node
            && let Some(best) = parent.branches(&self.utility).first()
        {
            line.push(best.played);
            node = parent.child(best.played);
        }
        line
    }

    /// Black's share of each point after `first`, over every position that the search has seen there.
    pub(crate) fn ownership_after(&self, first: Move) -> Vec<f32> {
        self.root.child(first).filter(|child| child.is_open()).unwrap_or(&self.root).ownership()
    }

    /// Finds a position to evaluate, unless the best one is waiting for that already.
    fn descend(&mut self, first: Option<usize>) -> Option<Leaf> {
        let steps = self.root.descend(first, &self.utility)?;
        let mut game = self.game.clone();
        for &(_, played) in &steps {
            game.play(played).expect("a node lists only legal moves, and no script can fail");
        }
        let is_final = !game.phase().is_play();
        // Who is dead has yet to be agreed, so the network is asked what would come of playing on.
        game.resume();
        Some(Leaf { path: steps.into_iter().map(|(index, _)| index).collect(), game, is_final })
    }

    /// Evaluates `leaves`, and adds them to the tree.
    fn settle(&mut self, leaves: Vec<Leaf>, threads: Threads) {
        let mut evaluations = self.evaluate(&leaves, threads).into_iter();
        for Leaf { path, game, is_final } in leaves {
            let node = match game.phase() {
                Phase::Over(outcome) => Node::over(&game, outcome),
                _ => {
                    let evaluation = evaluations.next().expect("every game in play was evaluated");
                    let is_last = is_final || self.root.visits() >= MOST_NODES;
                    if is_last { Node::closed(&game, evaluation) } else { Node::open(&game, evaluation) }
                }
            };
            self.root.update(&path, node, &self.utility);
        }
    }

    fn evaluate(&self, leaves: &[Leaf], threads: Threads) -> Vec<Arc<Evaluation>> {
        let games = leaves.iter().map(|leaf| &leaf.game).filter(|game| game.phase().is_play());
        let batch: Vec<_> = games.map(|game| (game, symmetry_for(game, self.seed))).collect();
        let shares = batch.chunks(batch.len().div_ceil(threads.count()).max(1));
        threads.map(shares, |share| self.evaluator.ask_network(share)).concat()
    }
}
