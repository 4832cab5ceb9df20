//! The tree of a search with a network: what is known of each position, and where to look next.

use std::f32::consts::FRAC_2_PI;
use std::sync::Arc;

use ponnuki_rules::{Colour, Game, GoGame, Move, Outcome};

use crate::ending::Ending;
use crate::{Candidate, Evaluation};

/// How much a move's prior counts beside its utility, at first and for each doubling or so of a large search.
const EXPLORATION: f32 = 1.0;
const EXPLORATION_GROWTH: f32 = 0.45;
/// How much worse than its position a move is taken to be until it is tried, once all the likely ones have been.
const DISTRUST: f32 = 0.2;
/// What a move loses in utility while all its visits are still waiting for the network.
const WAITING_LOSS: f32 = 0.3;
/// How far off the utility of a move with one visit may well be.
const UNCERTAINTY: f32 = 0.35;
/// A move with less than this share of the most visits is not chosen, however good it looks.
const LEAST_SHARE: f32 = 0.2;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Winning, and a little the margin, so that play stays sensible when the game is won or lost.
    Winning,
    /// Points, and a little winning, so that a mistake costs the same in any game.
    Points,
}

/// Turns a chance and a lead into one number to make the most of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Utility {
    chance_weight: f32,
    lead_weight: f32,
    /// Points count most near this lead for Black, and half as much this far from it.
    centre: f32,
    spread: f32,
}

impl Utility {
    pub(super) fn new(aim: Aim, game: &GoGame, evaluation: &Evaluation) -> Self {
        let (chance_weight, lead_weight) = match aim {
            Aim::Winning => (1.0, 0.45),
            Aim::Points => (0.2, 1.5),
        };
        let spread = 0.8 * (game.topology().point_count() as f32).sqrt();
        Self { chance_weight, lead_weight, centre: evaluation.black_lead.unwrap_or(0.0), spread }
    }

    fn to(&self, colour: Colour, standing: Standing) -> f32 {
        let lead = FRAC_2_PI * ((standing.lead - self.centre) / self.spread).atan();
        colour.sign() as f32 * (self.chance_weight * (2.0 * standing.chance - 1.0) + self.lead_weight * lead)
    }
}

/// Black's chance and lead.
#[derive(Clone, Copy, Debug)]
struct Standing {
    chance: f32,
    lead: f32,
}

/// What a search thinks of one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    pub(crate) played: Move,
    pub(crate) prior: f32,
    /// If it has had none, the chance and the lead are those of the position before the move.
    pub(crate) visits: u32,
    pub(crate) black_chance: f32,
    pub(crate) black_lead: f32,
}

#[derive(Debug)]
struct Edge {
    played: Move,
    prior: f32,
    /// How many descents through it have yet to be evaluated.
    waiting: u16,
    child: Option<Box<Node>>,
}

impl Edge {
    fn visits(&self) -> u32 {
        self.child.as_ref().map_or(0, |child| child.visits)
    }
}

#[derive(Debug)]
pub(super) struct Node {
    mover: Colour,
    /// There is none once the game is over, or in a tree that is full.
    evaluation: Option<Arc<Evaluation>>,
    own: Standing,
    /// The mean over this position and those below it.
    mean: Standing,
    visits: u32,
    /// The legal moves, likeliest first.
    edges: Vec<Edge>,
}

impl Node {
    fn leaf(game: &GoGame, standing: Standing) -> Self {
        Self { mover: game.to_move(), evaluation: None, own: standing, mean: standing, visits: 1, edges: Vec::new() }
    }

    pub(super) fn over(game: &GoGame, outcome: &Outcome) -> Self {
        let ending = Ending::of(outcome);
        let lead = if let Ending::Lead(lead) = ending { lead as f32 } else { 0.0 };
        Self::leaf(game, Standing { chance: ending.black_share(), lead })
    }

    /// A position from which nothing will be tried.
    pub(super) fn closed(game: &GoGame, evaluation: Arc<Evaluation>) -> Self {
        Self::leaf(game, Standing { chance: evaluation.black_chance, lead: evaluation.black_lead.unwrap_or(0.0) })
    }

    pub(super) fn open(game: &GoGame, evaluation: Arc<Evaluation>) -> Self {
        let moves = game.board().empties().iter().copied().map(Move::Place).chain([Move::Pass]);
        let edges = moves.map(|played| Edge { played, prior: evaluation.prior(played), waiting: 0, child: None });
        let mut edges: Vec<Edge> = edges.filter(|edge| edge.prior > 0.0 || edge.played == Move::Pass).collect();
        edges.sort_by(|a, b| b.prior.total_cmp(&a.prior).then(a.played.cmp(&b.played)));
        Self { edges, evaluation: Some(evaluation.clone()), ..Self::closed(game, evaluation) }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.edges.is_empty()
    }

    /// # Panics
    /// Unless it is open.
    pub(super) fn evaluation(&self) -> &Evaluation {
        self.evaluation.as_deref().expect("an open node keeps its evaluation")
    }

    pub(super) fn visits(&self) -> u32 {
        self.visits
    }

    pub(super) fn child(&self, played: Move) -> Option<&Self> {
        self.edges.iter().find(|edge| edge.played == played)?.child.as_deref()
    }

    pub(super) fn into_child(self, played: Move) -> Option<Self> {
        self.edges.into_iter().find(|edge| edge.played == played)?.child.map(|child| *child)
    }

    fn children(&self) -> impl Iterator<Item = &Self> + Clone {
        self.edges.iter().filter_map(|edge| edge.child.as_deref())
    }

    pub(super) fn candidates(&self) -> Vec<Candidate<Move>> {
        self.edges.iter().map(|edge| Candidate { played: edge.played, prior: edge.prior }).collect()
    }

    /// Keeps some moves, which then share all of the prior.
    pub(super) fn retain(&mut self, is_kept: impl Fn(Move) -> bool, utility: &Utility) {
        self.edges.retain(|edge| is_kept(edge.played));
        let total: f32 = self.edges.iter().map(|edge| edge.prior).sum();
        for edge in &mut self.edges {
            edge.prior /= total;
        }
        self.sum_up(utility);
    }

    /// The index of a move, if it is listed and has had fewer than `visits`.
    pub(super) fn index_if_visited_less(&self, played: Move, visits: u32) -> Option<usize> {
        self.edges.iter().position(|edge| edge.played == played && edge.visits() < visits)
    }

    /// Whether so many more visits could not bring any other move level with the most visited.
    pub(super) fn is_decided_within(&self, more: u32) -> bool {
        let mut visits: Vec<u32> = self.edges.iter().map(Edge::visits).collect();
        visits.sort_unstable_by(|a, b| b.cmp(a));
        visits.get(1).map_or(visits[0] > 0, |&second| visits[0] - second > more)
    }

    /// Follows the most promising moves out of the tree, and marks them as waiting. It gives up, and marks nothing, if
    /// another descent is waiting at the same place.
    pub(super) fn descend(&mut self, first: Option<usize>, utility: &Utility) -> Option<Vec<(usize, Move)>> {
        let index = first.unwrap_or_else(|| self.most_promising(utility));
        let edge = &mut self.edges[index];
        let mut steps = match &mut edge.child {
            Some(child) if child.is_open() => child.descend(None, utility)?,
            None if edge.waiting > 0 => return None,
            _ => Vec::new(),
        };
        edge.waiting += 1;
        steps.insert(0, (index, edge.played));
        Some(steps)
    }

    fn most_promising(&self, utility: &Utility) -> usize {
        let visits = (self.visits - 1 + self.edges.iter().map(|edge| u32::from(edge.waiting)).sum::<u32>()) as f32;
        let exploration = (EXPLORATION + EXPLORATION_GROWTH * (visits / 500.0).ln_1p()) * (visits + 0.01).sqrt();
        let tried: f32 = self.edges.iter().filter(|edge| edge.child.is_some()).map(|edge| edge.prior).sum();
        let untried = utility.to(self.mover, self.mean) - DISTRUST * tried.sqrt();
        let promise = |edge: &Edge| {
            let waiting = f32::from(edge.waiting);
            let visits = edge.visits() as f32 + waiting;
            let value = edge.child.as_ref().map_or(untried, |child| utility.to(self.mover, child.mean));
            value - WAITING_LOSS * waiting / (1.0 + visits) + exploration * edge.prior / (1.0 + visits)
        };
        let promises = self.edges.iter().map(promise).enumerate().rev();
        promises.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Puts `leaf` at the end of the path of a descent, and brings everything on the way up to date.
    pub(super) fn update(&mut self, path: &[usize], leaf: Self, utility: &Utility) {
        let edge = &mut self.edges[path[0]];
        edge.waiting -= 1;
        match &mut edge.child {
            Some(child) if path.len() > 1 => child.update(&path[1..], leaf, utility),
            Some(child) => child.visits += 1,
            None => edge.child = Some(Box::new(leaf)),
        }
        self.sum_up(utility);
    }

    /// Takes the mean again. The visits to a move that proved poor were only a check, and count for less.
    fn sum_up(&mut self, utility: &Utility) {
        let value = |child: &Self| utility.to(self.mover, child.mean);
        let visits: u32 = self.children().map(|child| child.visits).sum();
        let average =
            self.children().map(|child| child.visits as f32 * value(child)).sum::<f32>() / visits.max(1) as f32;
        let mut total = 0.0;
        let mut sum = Standing { chance: 0.0, lead: 0.0 };
        for child in self.children() {
            let shortfall = (average - value(child)) * (child.visits as f32).powf(0.25) / UNCERTAINTY;
            let weight = child.visits as f32 / (1.0 + shortfall.min(20.0).exp());
            total += weight;
            sum.chance += weight * child.mean.chance;
            sum.lead += weight * child.mean.lead;
        }
        let share = visits as f32 / f32::max(total, f32::MIN_POSITIVE);
        self.visits = visits + 1;
        self.mean.chance = (self.own.chance + share * sum.chance) / self.visits as f32;
        self.mean.lead = (self.own.lead + share * sum.lead) / self.visits as f32;
    }

    /// The moves, best first: by the utility that each surely has if it was well visited, and otherwise by its visits.
    pub(super) fn branches(&self, utility: &Utility) -> Vec<Branch> {
        let most = self.children().map(|child| child.visits).max().unwrap_or(0) as f32;
        let rank = |edge: &Edge| match &edge.child {
            Some(child) if child.visits as f32 >= LEAST_SHARE * most => {
                (u32::MAX, utility.to(self.mover, child.mean) - UNCERTAINTY / (child.visits as f32).sqrt())
            }
            _ => (edge.visits(), edge.prior),
        };
        let mut edges: Vec<_> = self.edges.iter().map(|edge| (rank(edge), edge)).collect();
        edges.sort_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        let branch = |(_, edge): (_, &Edge)| {
            let Standing { chance, lead } = edge.child.as_ref().map_or(self.mean, |child| child.mean);
            Branch {
                played: edge.played,
                prior: edge.prior,
                visits: edge.visits(),
                black_chance: chance,
                black_lead: lead,
            }
        };
        edges.into_iter().map(branch).collect()
    }

    /// The mean ownership over this position and those below it. It is empty if none was evaluated.
    pub(super) fn ownership(&self) -> Vec<f32> {
        let mut mean = Vec::new();
        let mut count = 0.0;
        let mut nodes = vec![self];
        while let Some(node) = nodes.pop() {
            nodes.extend(node.children());
            let Some(evaluation) = &node.evaluation else { continue };
            count += 1.0;
            mean.resize(evaluation.ownership.len(), 0.0);
            for (mean, share) in mean.iter_mut().zip(&evaluation.ownership) {
                *mean += (share - *mean) / count;
            }
        }
        mean
    }
}
