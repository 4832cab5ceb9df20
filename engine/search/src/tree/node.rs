//! What a search has learned about a position, and which move it should try next.
//!
//! A move's own results are blended with RAVE (Gelly and Silver, 2011). Its prior earns it a bonus as in PUCT (Rosin,
//! 2011), and decides how soon it is looked at at all (Coulom, 2007). Wins and losses that the rules prove are backed
//! up as in MCTS-Solver (Winands, Björnsson and Saito, 2008).
//!
//! Threads share the counts without locks. Now and then one overwrites another's update, which costs one result.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering::Relaxed};

use ponnuki_rules::Colour;

use super::{Candidate, RankedMove};

/// The visits at which a move's own results and its RAVE results weigh about the same.
const RAVE_EQUIVALENCE: f32 = 1000.0;
/// A move's RAVE results start as so many imagined playouts at the position's own value.
const RAVE_PRIOR: f32 = 10.0;
/// The weight of the prior's bonus, for priors that are guesses and for those that are trusted.
const CURIOSITY: [f32; 2] = [0.25, 0.6];
/// After how many visits a move is first considered, for each time that the best prior is greater than its own. The first
/// is for priors that are guesses, and the second for those that are trusted.
const WIDENING: [f32; 2] = [0.08, 2.0];

/// A running total of results.
#[derive(Debug, Default)]
struct Results {
    count: AtomicU32,
    /// The bits of a float.
    sum: AtomicU32,
}

impl Results {
    #[inline]
    fn get(&self) -> (f32, f32) {
        (self.count.load(Relaxed) as f32, f32::from_bits(self.sum.load(Relaxed)))
    }

    #[inline]
    fn add_value(&self, value: f32) {
        self.sum.store((f32::from_bits(self.sum.load(Relaxed)) + value).to_bits(), Relaxed);
    }

    #[inline]
    fn add(&self, value: f32) {
        self.count.store(self.count.load(Relaxed) + 1, Relaxed);
        self.add_value(value);
    }
}

/// A move. Its results are those of the side that makes it.
#[derive(Debug)]
pub(super) struct Edge<M> {
    pub(super) played: M,
    prior: f32,
    /// 0 until a winner is proved, and then 1 for Black or 2 for White.
    winner: AtomicU8,
    own: Results,
    rave: Results,
    pub(super) child: OnceLock<Box<Node<M>>>,
}

impl<M> Edge<M> {
    #[inline]
    pub(super) fn winner(&self) -> Option<Colour> {
        Colour::BOTH.get(usize::from(self.winner.load(Relaxed)).wrapping_sub(1)).copied()
    }

    pub(super) fn prove(&self, winner: Option<Colour>) {
        self.winner.store(winner.map_or(0, |winner| winner as u8 + 1), Relaxed);
    }

    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.own.count.load(Relaxed)
    }

    #[inline]
    fn value(&self, parent_value: f32) -> f32 {
        let (visits, wins) = self.own.get();
        let (rave_visits, rave_wins) = self.rave.get();
        let rave_visits = rave_visits + RAVE_PRIOR;
        let rave_wins = rave_wins + RAVE_PRIOR * parent_value;
        let own_weight = 1.0 + rave_visits / RAVE_EQUIVALENCE;
        (rave_wins + own_weight * wins) / (rave_visits + own_weight * visits)
    }
}

/// A position, and its moves in order of their priors.
#[derive(Debug)]
pub(super) struct Node<M> {
    pub(super) mover: Colour,
    results: Results,
    edges: Box<[Edge<M>]>,
}

impl<M: Copy + Eq> Node<M> {
    /// Leaves `candidates` empty.
    pub(super) fn new(mover: Colour, candidates: &mut Vec<Candidate<M>>) -> Self {
        candidates.sort_by(|a, b| b.prior.total_cmp(&a.prior));
        let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
        let edge = |Candidate { played, prior }| Edge {
            played,
            prior: prior / total,
            winner: AtomicU8::new(0),
            own: Results::default(),
            rave: Results::default(),
            child: OnceLock::new(),
        };
        Self { mover, results: Results::default(), edges: candidates.drain(..).map(edge).collect() }
    }

    pub(super) fn visits(&self) -> u32 {
        self.results.count.load(Relaxed)
    }

    fn value(&self) -> f32 {
        let (visits, wins) = self.results.get();
        (wins + 0.5) / (visits + 1.0)
    }

    /// Chooses the move to try. Until its result comes the visit counts as a loss, which sends other threads elsewhere.
    pub(super) fn select(&self, trust: f32) -> Option<&Edge<M>> {
        let value = self.value();
        let visits = self.results.count.fetch_add(1, Relaxed) as f32 + 1.0;
        let [curiosity, widening] = [CURIOSITY, WIDENING].map(|[low, high]| low + (high - low) * trust);
        let curiosity = curiosity * visits.sqrt();
        let narrowness = widening / (visits + widening);
        let mut best = (f32::MIN, self.edges.first()?);
        let mut least_prior = None;
        for edge in &self.edges {
            match edge.winner() {
                Some(winner) if winner == self.mover => {
                    best.1 = edge;
                    break;
                }
                Some(_) => continue,
                None if edge.prior < *least_prior.get_or_insert(edge.prior * narrowness) => break,
                None => {}
            }
            let urgency = edge.value(value) + curiosity * edge.prior / (1.0 + edge.visits() as f32);
            if urgency > best.0 {
                best = (urgency, edge);
            }
        }
        best.1.own.count.fetch_add(1, Relaxed);
        Some(best.1)
    }

    /// Records the result of trying `edge`, and credits it also to the moves that the mover `made_later`.
    #[inline]
    pub(super) fn update(&self, edge: &Edge<M>, black_value: f32, made_later: impl Fn(M) -> bool) {
        let value = if self.mover == Colour::Black { black_value } else { 1.0 - black_value };
        self.results.add_value(value);
        edge.own.add_value(value);
        self.edges.iter().filter(|other| made_later(other.played)).for_each(|other| other.rave.add(value));
    }

    /// Who wins this position, if one of its moves is a proved win or all are proved losses.
    pub(super) fn proof(&self) -> Option<Colour> {
        if self.edges.iter().any(|edge| edge.winner() == Some(self.mover)) {
            Some(self.mover)
        } else {
            self.edges.iter().all(|edge| edge.winner().is_some()).then_some(self.mover.opponent())
        }
    }

    /// Whether more playouts could change the choice: there are moves to choose from, and nothing is proved.
    pub(super) fn is_open(&self) -> bool {
        self.edges.len() > 1 && self.proof().is_none()
    }

    /// How many more visits the most visited move has had than the next, proved losses aside.
    pub(super) fn lead(&self) -> u32 {
        let visits = self.edges.iter().filter(|edge| edge.winner().is_none()).map(Edge::visits);
        let (most, next) = visits.fold((0, 0), |(most, next), visits| (visits.max(most), visits.min(most).max(next)));
        most - next
    }

    pub(super) fn ranked_moves(&self) -> Vec<RankedMove<M>> {
        let ranked = |edge: &Edge<M>| {
            let (visits, wins) = edge.own.get();
            let winner = edge.winner();
            let estimate = (wins + edge.value(self.value())) / (visits + 1.0);
            let value = winner.map_or(estimate, |winner| f32::from(winner == self.mover));
            RankedMove { played: edge.played, prior: edge.prior, visits: edge.visits(), value, winner }
        };
        let mut ranked_moves: Vec<_> = self.edges.iter().map(ranked).collect();
        let rank = |it: &RankedMove<M>| (it.winner.map_or(1, |side| 2 * u8::from(side == self.mover)), it.visits);
        let merit = |it: &RankedMove<M>| if it.visits > 0 { it.value } else { it.prior };
        ranked_moves.sort_by(|a, b| rank(b).cmp(&rank(a)).then(merit(b).total_cmp(&merit(a))));
        ranked_moves
    }

    pub(super) fn candidates(&self) -> Vec<Candidate<M>> {
        self.edges.iter().map(|edge| Candidate { played: edge.played, prior: edge.prior }).collect()
    }

    pub(super) fn child(&self, played: M) -> Option<&Self> {
        self.edges.iter().find(|edge| edge.played == played)?.child.get().map(Box::as_ref)
    }

    pub(super) fn into_child(self, played: M) -> Option<Self> {
        self.edges.into_iter().find(|edge| edge.played == played)?.child.into_inner().map(|child| *child)
    }

    /// Takes over the results and subtrees of another node for the same position, keeping its own moves and priors.
    pub(super) fn take_results(&mut self, other: Self) {
        for found in other.edges {
            if let Some(edge) = self.edges.iter_mut().find(|edge| edge.played == found.played) {
                *self.results.count.get_mut() += found.visits();
                self.results.add_value(found.own.get().1);
                *edge = Edge { prior: edge.prior, ..found };
            }
        }
    }

    /// The memory that this node and those below it take.
    pub(super) fn bytes(&self) -> usize {
        let below = self.edges.iter().filter_map(|edge| edge.child.get()).map(|child| child.bytes());
        size_of::<Self>() + size_of_val(&*self.edges) + below.sum::<usize>()
    }
}
