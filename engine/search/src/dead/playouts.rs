//! How a finished position is played out: both sides answer threats, take vital points and leave a seki alone.

use ponnuki_rules::{Board, Colour, Fault, Move, PerColour, Point, Rng, Rollout};

use crate::eyes::{approach, vital_point};

/// A way to answer the stone just played.
#[derive(Clone, Copy)]
enum Habit {
    Atari,
    VitalPoint,
    Race,
    /// The reply that worked last time, after Baier and Drake's "last good reply with forgetting". Here a reply
    /// works if its point is held at the end, so each fight is learned apart from the others.
    Remembered,
    Contact,
}

/// The habits in order of urgency, and how often each is followed.
const HABITS: [(Habit, f32); 5] = [
    (Habit::Atari, 0.95),
    (Habit::VitalPoint, 0.9),
    (Habit::Race, 0.3),
    (Habit::Remembered, 0.7),
    (Habit::Contact, 0.8),
];

/// How often a move that falls in a small eye goes to its vital point.
const VITAL_CHANCE: f32 = 0.9;

/// Playouts that take more turns than this for each point, as in a double ko, are stopped.
const TURNS_A_POINT: usize = 3;

/// Plays positions out, and learns from each playout which replies held.
pub(super) struct Playouts {
    rng: Rng,
    /// For each side and each point that the other has just taken, the reply that last kept its stone.
    replies: PerColour<Vec<Option<Point>>>,
    /// The moves of this playout: who played, after what, and where.
    played: Vec<(Colour, Point, Point)>,
    candidates: Vec<Point>,
}

impl Playouts {
    pub(super) fn new(points: usize, seed: u64) -> Self {
        let replies = PerColour::from_fn(|_| vec![None; points]);
        Self { rng: Rng::new(seed), replies, played: Vec::new(), candidates: Vec::new() }
    }

    /// Plays until neither side has a sensible move.
    pub(super) fn play_out(&mut self, rollout: &mut Rollout, first: Colour) -> Result<(), Fault> {
        let mut last = None;
        let mut passes = 0;
        self.played.clear();
        rollout.resume(first);
        for _ in 0..TURNS_A_POINT * rollout.board().topology().point_count() {
            let colour = rollout.position().to_move();
            let had_ko = rollout.position().ko().is_some();
            let point = self.step(rollout, last)?;
            self.played.extend(last.zip(point).map(|(last, point)| (colour, last, point)));
            last = point;
            passes = if point.is_some() || had_ko { 0 } else { passes + 1 };
            if passes == 2 || !rollout.position().phase().is_play() {
                break;
            }
            if point.is_none() {
                // Not a pass by the rules, which may forbid one or charge for it.
                rollout.resume(colour.opponent());
            }
        }
        for &(colour, last, point) in &self.played {
            let reply = &mut self.replies[colour][last.index()];
            if rollout.owner(point) == Some(colour) {
                *reply = Some(point);
            } else if *reply == Some(point) {
                *reply = None;
            }
        }
        Ok(())
    }

    /// Places a stone for the side to move, unless it has no sensible move.
    fn step(&mut self, rollout: &mut Rollout, last: Option<Point>) -> Result<Option<Point>, Fault> {
        let colour = rollout.position().to_move();
        if let Some(last) = last {
            for (habit, chance) in HABITS {
                if self.rng.chance(chance) {
                    let board = rollout.board();
                    let moves = &mut self.candidates;
                    moves.clear();
                    match habit {
                        Habit::Atari => ataris(board, colour, last, moves),
                        Habit::VitalPoint => {
                            moves.extend(board.adjacent_empties(last).filter_map(|at| vital_point(board, at)));
                        }
                        Habit::Race => races(board, colour, last, moves),
                        Habit::Remembered => {
                            moves.extend(self.replies[colour][last.index()].filter(|&at| board.stone(at).is_none()));
                        }
                        Habit::Contact => contacts(board, colour, last, moves),
                    }
                    if let Some(point) = self.play_candidate(rollout)? {
                        return Ok(Some(point));
                    }
                }
            }
        }
        self.candidates.clear();
        self.candidates.extend_from_slice(rollout.board().empties());
        self.play_candidate(rollout)
    }

    /// Plays one of the candidates at random, if any is sensible and legal.
    fn play_candidate(&mut self, rollout: &mut Rollout) -> Result<Option<Point>, Fault> {
        let colour = rollout.position().to_move();
        while !self.candidates.is_empty() {
            let drawn = self.candidates.swap_remove(self.rng.below(self.candidates.len()));
            let board = rollout.board();
            if board.is_eye(colour, drawn) {
                continue;
            }
            let better = vital_point(board, drawn).filter(|_| self.rng.chance(VITAL_CHANCE));
            for point in better.into_iter().chain([drawn]) {
                if let Some(point) = approach(rollout.board(), colour, point)
                    && rollout.try_play(Move::Place(point))?
                {
                    return Ok(Some(point));
                }
            }
        }
        Ok(None)
    }
}

/// Captures the stone just played, or saves the chains that it put in atari.
fn ataris(board: &Board, colour: Colour, last: Point, moves: &mut Vec<Point>) {
    moves.extend(board.atari(last));
    for chain in board.adjacent_chains(colour, last) {
        if let Some(liberty) = board.atari(chain) {
            let around = board.chain(chain).flat_map(|stone| board.adjacent_chains(colour.opponent(), stone));
            moves.extend(around.filter_map(|enemy| board.atari(enemy)).chain([liberty]));
        }
    }
}

/// Gives atari to the chain just played, or fights back for a chain that it left with two liberties.
fn races(board: &Board, colour: Colour, last: Point, moves: &mut Vec<Point>) {
    moves.extend(board.two_liberties(last).into_iter().flatten());
    for chain in board.adjacent_chains(colour, last) {
        if let Some(liberties) = board.two_liberties(chain) {
            let gains = |&point: &Point| {
                board.empty_neighbours(point) >= 2 || board.adjacent_chains(colour, point).count() >= 2
            };
            moves.extend(liberties.into_iter().filter(gains));
            for enemy in board.chain(chain).flat_map(|stone| board.adjacent_chains(colour.opponent(), stone)) {
                moves.extend(board.atari(enemy));
                moves.extend(board.two_liberties(enemy).into_iter().flatten());
            }
        }
    }
}

/// Blocks the stone just played, from a point that a friendly stone supports, or connects where it cuts.
fn contacts(board: &Board, colour: Colour, last: Point, moves: &mut Vec<Point>) {
    let topology = board.topology();
    let is_own = |point| board.stone(point) == Some(colour);
    for point in board.adjacent_empties(last) {
        if topology.neighbours(point).iter().copied().chain(topology.diagonals(point)).any(is_own) {
            moves.push(point);
        }
    }
    if board.adjacent_chains(colour, last).count() >= 2 {
        let joins = |&point: &Point| board.stone(point).is_none() && board.adjacent_chains(colour, point).count() >= 2;
        moves.extend(topology.diagonals(last).filter(joins));
    }
}
