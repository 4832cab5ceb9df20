//! Monte Carlo tree search for any game: descend, play out, update.
//!
//! Moves are chosen by their own results blended with RAVE (Gelly and Silver, 2011), and wins and losses that the
//! rules prove are backed up as in MCTS-Solver (Winands, Björnsson and Saito, 2008).

use std::ops::Range;

use ponnuki_rules::{Colour, Fault, Game, Phase, PlayError, Rng};

/// The visits at which a move's own results and its RAVE results weigh about the same.
const RAVE_EQUIVALENCE: f32 = 2500.0;
/// RAVE assumes that a move is as good later as now. A little exploration serves the variants where it is not.
const EXPLORATION: f32 = 0.05;
/// The visits that a leaf gets before it has children.
const EXPAND_AT: u32 = 2;
pub(crate) const MEMORY_LIMIT: usize = 256 << 20;

/// A legal move, and what is believed about it before any playout, as imagined results.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<M> {
    /// The move.
    pub played: M,
    /// How many playouts the belief is worth. It must be above 0.
    pub weight: f32,
    /// How many of them the mover wins.
    pub wins: f32,
}

/// What the search needs to know about a kind of game, beyond its rules.
pub trait Policy<G: Game> {
    /// Adds every legal move to `candidates`. Leaving one out could make a proof false.
    ///
    /// # Errors
    /// This and [`Self::playout`] fail if a script does.
    fn candidates(&mut self, game: &G, candidates: &mut Vec<Candidate<G::Move>>) -> Result<(), Fault>;

    /// Plays a game that is not over to some end, noting the moves in `trace`. Returns its value to Black, 0 to 1.
    fn playout(&mut self, game: &G, rng: &mut Rng, trace: &mut Trace) -> Result<f32, Fault>;

    /// The value to Black of a game that is over.
    fn value(&self, game: &G) -> f32;

    /// A small number that is the same for moves that RAVE should treat as one.
    fn key(played: G::Move) -> Option<usize>;
}

/// Who was first to make each move, from some point of a playout on.
#[derive(Clone, Debug, Default)]
pub struct Trace(Vec<Option<Colour>>);

impl Trace {
    /// Notes a move that comes after those noted so far.
    #[inline]
    pub fn note(&mut self, key: usize, colour: Colour) {
        self.slot(key).get_or_insert(colour);
    }

    #[inline]
    fn slot(&mut self, key: usize) -> &mut Option<Colour> {
        if key >= self.0.len() {
            self.0.resize(key + 1, None);
        }
        &mut self.0[key]
    }
}

/// What a search thinks of one first move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// The move.
    pub played: M,
    /// How many playouts began with it.
    pub visits: u32,
    /// Its estimated value to the mover, from 0 to 1.
    pub value: f32,
    /// Who wins after it, if the search has proved that.
    pub winner: Option<Colour>,
}

impl<M: Eq> Verdict<M> {
    /// Adds up what several searches of one position found, and puts the best move for `mover` first.
    pub(crate) fn pool(searches: impl IntoIterator<Item = Vec<Self>>, mover: Colour) -> Vec<Self> {
        let mut searches = searches.into_iter();
        let mut pooled = searches.next().unwrap_or_default();
        for verdict in searches.flatten() {
            if let Some(same) = pooled.iter_mut().find(|same| same.played == verdict.played) {
                same.visits += verdict.visits;
                same.value += (verdict.value - same.value) * verdict.visits as f32 / same.visits.max(1) as f32;
                same.winner = same.winner.or(verdict.winner);
            }
        }
        let rank = |verdict: &Self| (verdict.winner.map_or(1, |side| 2 * u8::from(side == mover)), verdict.visits);
        pooled.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.value.total_cmp(&a.value)));
        pooled
    }
}

/// A move and the position after it. Results are those of the side that makes the move.
#[derive(Debug)]
struct Node<M> {
    played: M,
    mover: Colour,
    winner: Option<Colour>,
    visits: u32,
    weight: f32,
    wins: f32,
    rave_visits: f32,
    rave_wins: f32,
    children: Range<u32>,
}

impl<M> Node<M> {
    fn new(mover: Colour, Candidate { played, weight, wins }: Candidate<M>) -> Self {
        Self { played, mover, winner: None, visits: 0, weight, wins, rave_visits: 0.0, rave_wins: 0.0, children: 0..0 }
    }

    fn value(&self) -> f32 {
        let (own, rave) = (self.weight, self.rave_visits);
        let rave_share = 1.0 / (rave + own + rave * own / RAVE_EQUIVALENCE);
        rave_share * self.rave_wins + (1.0 - rave_share * rave) * self.wins / own
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

/// A search of one position, which advances a playout at a time and can be asked for its opinion between them.
#[derive(Debug)]
pub struct Search<G: Game, P> {
    root: G,
    game: G,
    policy: P,
    rng: Rng,
    nodes: Vec<Node<G::Move>>,
    path: Vec<usize>,
    trace: Trace,
    candidates: Vec<Candidate<G::Move>>,
    memory_limit: usize,
}

impl<G: Game, P: Policy<G>> Search<G, P> {
    /// Begins a search among the first moves that are `wanted`, or among all if none is.
    ///
    /// # Errors
    /// If a script fails.
    pub fn new(game: &G, mut policy: P, seed: u64, wanted: impl Fn(G::Move) -> bool) -> Result<Self, Fault> {
        let mut candidates = Vec::new();
        policy.candidates(game, &mut candidates)?;
        if candidates.iter().any(|candidate| wanted(candidate.played)) {
            candidates.retain(|candidate| wanted(candidate.played));
        }
        let nodes = vec![Node::new(game.to_move(), Candidate { played: G::PASS, weight: 1.0, wins: 0.5 })];
        let (root, game, rng) = (game.clone(), game.clone(), Rng::new(seed));
        let mut search = Self {
            root,
            game,
            policy,
            rng,
            nodes,
            path: Vec::new(),
            trace: Trace::default(),
            candidates,
            memory_limit: MEMORY_LIMIT,
        };
        search.adopt_candidates(0);
        Ok(search)
    }

    /// Whether more playouts could change the choice: there are moves to choose from, and nothing is proved.
    pub fn is_open(&self) -> bool {
        self.nodes[0].children.len() > 1 && self.nodes[0].winner.is_none()
    }

    /// Runs one playout.
    ///
    /// # Errors
    /// If a script fails.
    pub fn step(&mut self) -> Result<(), Fault> {
        let leaf = self.descend()?;
        self.trace.0.fill(None);
        let value = match (self.game.phase(), self.nodes[leaf].winner) {
            (Phase::Over(outcome), _) => {
                self.nodes[leaf].winner = outcome.winner;
                self.policy.value(&self.game)
            }
            (_, Some(winner)) => f32::from(winner == Colour::Black),
            _ => self.policy.playout(&self.game, &mut self.rng, &mut self.trace)?,
        };
        self.update(value);
        Ok(())
    }

    /// The first moves, best first: proved wins, then the most visited, and proved losses last.
    pub fn verdicts(&self) -> Vec<Verdict<G::Move>> {
        let verdict = |node: &Node<G::Move>| Verdict {
            played: node.played,
            visits: node.visits,
            value: node.winner.map_or(node.value(), |winner| f32::from(winner == node.mover)),
            winner: node.winner,
        };
        Verdict::pool([self.nodes[self.nodes[0].children()].iter().map(verdict).collect()], self.root.to_move())
    }

    /// Sets how many bytes the tree may take, in place of 256 MB. A full tree stops growing, and the search goes on.
    pub fn set_memory_limit(&mut self, bytes: usize) {
        self.memory_limit = bytes;
    }

    /// Walks from the root to a leaf, making the moves in `self.game`.
    fn descend(&mut self) -> Result<usize, Fault> {
        self.game.clone_from(&self.root);
        self.path.clear();
        let mut current = 0;
        loop {
            self.path.push(current);
            let node = &self.nodes[current];
            if node.winner.is_some() || !self.game.phase().is_play() {
                return Ok(current);
            }
            // Half the limit, as a growing vector doubles.
            let has_room = self.nodes.len() * size_of::<Node<G::Move>>() < self.memory_limit / 2;
            if node.children.is_empty() && node.visits >= EXPAND_AT && has_room {
                self.policy.candidates(&self.game, &mut self.candidates)?;
                self.adopt_candidates(current);
            }
            let Some(child) = self.select(current) else { return Ok(current) };
            if !PlayError::legality(self.game.play(self.nodes[child].played))? {
                // Only an impure script takes back a move that it allowed. Never choose that move again.
                self.nodes[child].winner = Some(self.game.to_move().opponent());
            }
            current = child;
        }
    }

    /// Makes the candidates the children of a node, shuffled so that ties fall at random.
    fn adopt_candidates(&mut self, parent: usize) {
        let (start, mover) = (self.nodes.len() as u32, self.game.to_move());
        while !self.candidates.is_empty() {
            let candidate = self.candidates.swap_remove(self.rng.below(self.candidates.len()));
            self.nodes.push(Node::new(mover, candidate));
        }
        self.nodes[parent].children = start..self.nodes.len() as u32;
    }

    fn select(&self, parent: usize) -> Option<usize> {
        let curiosity = EXPLORATION * (self.nodes[parent].visits as f32 + 1.0).ln().sqrt();
        let mut best = (f32::MIN, None);
        for index in self.nodes[parent].children() {
            let child = &self.nodes[index];
            // A proved win would have proved the parent, so this is a proved loss.
            let urgency = if child.winner.is_some() { -1.0 } else { child.value() + curiosity / child.weight.sqrt() };
            if urgency > best.0 {
                best = (urgency, Some(index));
            }
        }
        best.1
    }

    fn update(&mut self, black_value: f32) {
        let value_to = |colour| if colour == Colour::Black { black_value } else { 1.0 - black_value };
        let mut proved_below = false;
        for &index in self.path.iter().rev() {
            let children = self.nodes[index].children();
            if proved_below {
                self.nodes[index].winner = proof(&self.nodes[children.clone()]);
            }
            for child in &mut self.nodes[children] {
                if P::key(child.played).is_some_and(|key| self.trace.0.get(key) == Some(&Some(child.mover))) {
                    child.rave_visits += 1.0;
                    child.rave_wins += value_to(child.mover);
                }
            }
            let node = &mut self.nodes[index];
            node.visits += 1;
            node.weight += 1.0;
            node.wins += value_to(node.mover);
            proved_below = node.winner.is_some();
            if let Some(key) = P::key(node.played) {
                *self.trace.slot(key) = Some(node.mover);
            }
        }
    }
}

/// Who wins a position, if one of its moves is a proved win or all are proved losses.
fn proof<M>(children: &[Node<M>]) -> Option<Colour> {
    let mover = children.first()?.mover;
    if children.iter().any(|child| child.winner == Some(mover)) {
        Some(mover)
    } else {
        children.iter().all(|child| child.winner.is_some()).then_some(mover.opponent())
    }
}
