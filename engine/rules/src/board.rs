//! Stones on a graph, with chains, liberties and a hash kept up to date move by move.
//!
//! This file changes the board; `board/queries.rs` asks questions of it.

mod queries;

use std::sync::Arc;

use crate::liberties::Liberties;
use crate::topology::MAX_DEGREE;
use crate::{Colour, Point, Rng, Topology};

static ZOBRIST: [[u64; 2]; Point::LIMIT] = {
    let (mut keys, mut rng, mut index) = ([[0; 2]; Point::LIMIT], Rng::new(0x60), 0);
    while index < Point::LIMIT {
        keys[index] = [rng.next_u64(), rng.next_u64()];
        index += 1;
    }
    keys
};

#[inline]
fn zobrist(colour: Colour, point: Point) -> u64 {
    ZOBRIST[point.index()][colour as usize]
}

/// One point, in 16 bytes.
///
/// An empty point is treated as a chain of its own, whose liberties are its empty neighbours, and so is the
/// off-board point that pads the lists of neighbours. Updates then need not ask what they are next to.
#[derive(Clone, Copy, Debug)]
struct Cell {
    /// Meaningful at the head of a chain.
    liberties: Liberties,
    /// The head of this point's chain.
    head: Point,
    /// The next stone of the chain, in a ring.
    next: Point,
    /// At the head of a chain of stones, their number. At an empty point, its index in `Board::empties`.
    size_or_slot: u16,
    stone: Option<Colour>,
}

/// What placing a stone does, besides adding it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// How many enemy stones come off.
    pub captured: u16,
    /// How many of the mover's own stones come off by suicide, the new one included.
    pub lost: u16,
    /// Where an immediate recapture would restore the board.
    pub ko: Option<Point>,
}

/// The stones on a board. It knows capturing, but nothing of turns, ko or scoring.
#[derive(Debug)]
pub struct Board {
    topology: Arc<Topology>,
    cells: Vec<Cell>,
    empties: Vec<Point>,
    hash: u64,
}

impl Board {
    /// An empty board.
    pub fn new(topology: Arc<Topology>) -> Self {
        let cell = |point: Point| Cell {
            liberties: Liberties::default(),
            head: point,
            next: point,
            size_or_slot: point.0,
            stone: None,
        };
        let cells = (0..=topology.point_count() as u16).map(Point).map(cell).collect();
        let mut board = Self { cells, empties: topology.points().collect(), hash: 0, topology };
        for point in board.topology.points() {
            board.recount_empty(point);
        }
        board
    }

    /// Places a stone, then takes off the enemy chains with no liberty, then its own if that has none.
    ///
    /// # Panics
    /// If the point is taken.
    #[inline(always)]
    pub fn place(&mut self, colour: Colour, point: Point) -> Effect {
        if self.topology.is_sparse() {
            self.place_among::<4>(colour, point)
        } else {
            self.place_in_dense_graph(colour, point)
        }
    }

    #[inline(never)]
    fn place_in_dense_graph(&mut self, colour: Colour, point: Point) -> Effect {
        self.place_among::<MAX_DEGREE>(colour, point)
    }

    /// Sets what stands on a point, as when setting up a position. Nothing is captured.
    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        if self.stone(point) == stone {
            return;
        }
        if let Some(old) = self.stone(point) {
            // Lifting one stone can split its chain, so lift them all and put the others back.
            let chain: Vec<Point> = self.chain(point).collect();
            self.lift::<MAX_DEGREE>(old, point);
            chain.iter().for_each(|&lifted| self.recount_empty(lifted));
            for &kept in chain.iter().filter(|&&kept| kept != point) {
                self.set(kept, Some(old));
            }
        }
        if let Some(colour) = stone {
            let neighbours = self.occupy::<MAX_DEGREE>(colour, point);
            for neighbour in neighbours {
                if self.stone(neighbour) == stone {
                    self.merge(point, neighbour);
                }
            }
        }
    }

    /// Takes off every chain of `colour` that has no liberty, and says how many stones that was.
    pub(crate) fn sweep(&mut self, colour: Colour) -> u32 {
        let mut count = 0;
        for point in self.topology.points() {
            if self.stone(point) == Some(colour) && self.head_cell(point).liberties.is_empty() {
                count += u32::from(self.lift::<MAX_DEGREE>(colour, point));
            }
        }
        count
    }

    // A random position defeats branch prediction, so the neighbours are sorted into bit masks without branching, and
    // only those that need work are visited.
    #[inline(always)]
    fn place_among<const DEGREE: usize>(&mut self, colour: Colour, point: Point) -> Effect {
        let neighbours = self.occupy::<DEGREE>(colour, point);
        let (mut friends, mut victims) = (0u32, 0u32);
        for (bit, neighbour) in neighbours.into_iter().enumerate() {
            let stone = self.stone(neighbour);
            friends |= u32::from(stone == Some(colour)) << bit;
            victims |=
                u32::from((stone == Some(colour.opponent())) & self.head_cell(neighbour).liberties.is_empty()) << bit;
        }
        let next = |mask: &mut u32| {
            let neighbour = neighbours[mask.trailing_zeros() as usize % DEGREE];
            *mask &= *mask - 1;
            neighbour
        };
        let is_alone = friends == 0;
        if !is_alone {
            self.attach(point, next(&mut friends));
            while friends != 0 {
                self.merge(point, next(&mut friends));
            }
        }
        let mut effect = Effect::default();
        while victims != 0 {
            let victim = next(&mut victims);
            if self.stone(victim).is_some() {
                effect.captured += self.lift::<DEGREE>(colour.opponent(), victim);
                let is_ko = is_alone & (effect.captured == 1) & (self.cells[point.index()].liberties.count() == 1);
                effect.ko = is_ko.then_some(victim);
            }
        }
        if self.head_cell(point).liberties.is_empty() {
            effect.lost = self.lift::<DEGREE>(colour, point);
        }
        effect
    }

    /// Adds a lone stone to the chain at `member`.
    #[inline(always)]
    fn attach(&mut self, stone: Point, member: Point) {
        let (head, liberties) = (self.cells[member.index()].head, self.cells[stone.index()].liberties);
        let chain = &mut self.cells[head.index()];
        chain.liberties.add(liberties);
        chain.size_or_slot += 1;
        let next = std::mem::replace(&mut chain.next, stone);
        let cell = &mut self.cells[stone.index()];
        (cell.head, cell.next) = (head, next);
    }

    /// Makes `point` a chain of one stone and takes the liberty from its neighbours, which it returns.
    #[inline(always)]
    fn occupy<const DEGREE: usize>(&mut self, colour: Colour, point: Point) -> [Point; DEGREE] {
        let cell = &mut self.cells[point.index()];
        assert!(cell.stone.is_none(), "a stone was placed on another");
        cell.stone = Some(colour);
        let slot = cell.size_or_slot;
        let moved = self.empties[self.empties.len() - 1];
        self.empties.swap_remove(usize::from(slot));
        self.cells[moved.index()].size_or_slot = slot;
        self.cells[point.index()].size_or_slot = 1;
        self.hash ^= zobrist(colour, point);
        let neighbours = self.topology.padded_neighbours::<DEGREE>(point);
        for neighbour in neighbours {
            let head = self.cells[neighbour.index()].head;
            self.cells[head.index()].liberties.subtract(Liberties::of(point));
        }
        neighbours
    }

    /// Joins two chains, relabelling the smaller.
    #[inline(always)]
    fn merge(&mut self, a: Point, b: Point) {
        let (a, b) = (self.cells[a.index()].head, self.cells[b.index()].head);
        if a == b {
            return;
        }
        let a_is_larger = self.cells[a.index()].size_or_slot > self.cells[b.index()].size_or_slot;
        let (large, small) = if a_is_larger { (a, b) } else { (b, a) };
        let absorbed = self.cells[small.index()];
        let mut stone = small;
        for _ in 0..absorbed.size_or_slot {
            let cell = &mut self.cells[stone.index()];
            cell.head = large;
            stone = cell.next;
        }
        let head = &mut self.cells[large.index()];
        head.liberties.add(absorbed.liberties);
        head.size_or_slot += absorbed.size_or_slot;
        self.cells[small.index()].next = std::mem::replace(&mut head.next, absorbed.next);
    }

    /// Takes a chain off and returns its size. The emptied points forget any liberties that the chain had.
    fn lift<const DEGREE: usize>(&mut self, colour: Colour, member: Point) -> u16 {
        let size = self.head_cell(member).size_or_slot;
        let first_slot = self.empties.len();
        let mut stone = member;
        for _ in 0..size {
            let size_or_slot = self.empties.len() as u16;
            let empty = Cell { liberties: Liberties::default(), head: stone, next: stone, size_or_slot, stone: None };
            self.empties.push(stone);
            self.hash ^= zobrist(colour, stone);
            stone = std::mem::replace(&mut self.cells[stone.index()], empty).next;
        }
        for &lifted in &self.empties[first_slot..] {
            for neighbour in self.topology.padded_neighbours::<DEGREE>(lifted) {
                let head = self.cells[neighbour.index()].head;
                self.cells[head.index()].liberties.add(Liberties::of(lifted));
            }
        }
        size
    }

    fn recount_empty(&mut self, point: Point) {
        let mut liberties = Liberties::default();
        for &neighbour in self.topology.neighbours(point) {
            if self.stone(neighbour).is_none() {
                liberties.add(Liberties::of(neighbour));
            }
        }
        self.cells[point.index()].liberties = liberties;
    }

    #[inline]
    fn head_cell(&self, point: Point) -> &Cell {
        &self.cells[self.cells[point.index()].head.index()]
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        // Room for every point, so that captures never reallocate.
        let mut empties = Vec::with_capacity(self.cells.len());
        empties.extend_from_slice(&self.empties);
        Self { topology: self.topology.clone(), cells: self.cells.clone(), empties, hash: self.hash }
    }

    /// Reuses the allocations, and leaves alone the reference count that all searching threads share.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.topology, &source.topology) {
            self.topology = source.topology.clone();
        }
        self.cells.clone_from(&source.cells);
        self.empties.clone_from(&source.empties);
        self.hash = source.hash;
    }
}

/// Boards are equal when the same stones stand on the same graph, however they got there.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && self.topology == other.topology
            && self.topology.points().all(|point| self.stone(point) == other.stone(point))
    }
}
