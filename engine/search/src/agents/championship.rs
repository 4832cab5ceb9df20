//! The deep search: iterative alpha-beta with null windows, on the fast model.
//!
//! While the end is out of reach it judges by the learnt values, and looks less far after unlikely moves. Once its
//! depth reaches the last turn it cuts nothing short, so that its result is exact.

use std::ops::Range;
use std::time::Duration;

use ponnuki_rules::{Move, Rng};

use super::deadline::Deadline;
use super::model::{Bits, Grid, State};
use super::probe::ModelGame;
use super::transpositions::{Finding, Transpositions};
use super::traps::first_trap;
use super::values::Values;
use crate::end_step;

/// A won game is worth this and its margin. No guess is worth as much.
const WIN: i16 = 20_000;
const INFINITY: i16 = 30_000;
/// What a learnt sum of 1 is worth.
const SUM: f32 = 100.0;
/// From this depth it pays to judge every move before searching any.
const SORTING_DEPTH: u8 = 3;
/// The share of the time after which a player who is behind looks for a trap instead.
const SHARE_BEFORE_TRAPS: f64 = 0.6;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 256;

/// The best move that can be found in the time.
pub(super) async fn choose(model: &ModelGame, deadline: &Deadline<'_>, rng: &mut Rng) -> Move {
    let mut search = DeepSearch::new(model, deadline.part(SHARE_BEFORE_TRAPS));
    let mut moves = model.moves.clone();
    rng.shuffle(&mut moves);
    moves.sort_by_cached_key(|(_, next)| search.guess(next));
    let mut depths = 0..model.state.turns_left;
    let is_behind = search.deepen(&mut moves, &mut depths).await.is_some_and(|value| value < 0);
    if let Some(values) = search.values.filter(|_| is_behind) {
        return first_trap(&model.grid, values, &moves, deadline).await.unwrap_or(moves[0].0);
    }
    search.deadline = *deadline;
    search.deepen(&mut moves, &mut depths).await;
    moves[0].0
}

struct DeepSearch<'a> {
    grid: Grid,
    values: Option<&'static Values>,
    table: Transpositions,
    /// For each number of turns left, the last move that refuted something.
    killers: [Bits; 256],
    /// The moves of every position on the present line, each with its rank and where it leads.
    stack: Vec<(i16, Bits, State)>,
    deadline: Deadline<'a>,
    nodes: u32,
}

impl<'a> DeepSearch<'a> {
    fn new(model: &ModelGame, deadline: Deadline<'a>) -> Self {
        // A large table takes longer to map and free than a short search can spare.
        let is_short = model.state.turns_left < 8 || deadline.left() < Duration::from_millis(200);
        Self {
            grid: model.grid,
            values: Values::suit(model).then(Values::embedded).flatten(),
            table: Transpositions::new(&model.grid, if is_short { 16 } else { 20 }),
            killers: [0; 256],
            stack: Vec::new(),
            deadline,
            nodes: 0,
        }
    }

    /// Searches at each of `depths` that time allows, using them up, and gives the value at the last.
    async fn deepen(&mut self, moves: &mut [(Move, State)], depths: &mut Range<u8>) -> Option<i16> {
        let mut latest = None;
        for depth in depths.clone() {
            let Some(value) = self.promote_best(moves, depth).await else { break };
            latest = Some(value);
            depths.start = if value <= -WIN && depth > 1 { depths.end } else { depth + 1 };
            if depths.start == depths.end {
                break;
            }
        }
        latest
    }

    /// Looks `depth` turns beyond each move, brings the best to the front, and gives its value unless time ran out.
    async fn promote_best(&mut self, moves: &mut [(Move, State)], depth: u8) -> Option<i16> {
        let mut highest = -INFINITY;
        for index in 0..moves.len() {
            end_step().await;
            let next = moves[index].1;
            // If all moves lose, the one whose refutation lay deepest stays first, unless the end is in plain sight.
            let bar = if depth > 1 { highest.max(-WIN) } else { highest };
            if index == 0 || -self.value(&next, depth, -bar - 1, -bar)? > bar {
                let value = -self.value(&next, depth, -INFINITY, -bar)?;
                highest = highest.max(value);
                if value > bar {
                    moves[..=index].rotate_right(1);
                }
            }
        }
        Some(highest)
    }

    /// The value for the side to move, or a bound on it if it is not between `alpha` and `beta`; none if time ran out.
    fn value(&mut self, state: &State, depth: u8, alpha: i16, beta: i16) -> Option<i16> {
        if depth == 0 || state.is_over() {
            return Some(self.guess(state));
        }
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && self.deadline.has_passed() {
            return None;
        }
        if depth == 1 {
            return Some(self.value_at_frontier(state, beta));
        }
        let key = self.table.key(state);
        let known = self.table.get(key);
        if let Some(Finding { depth: searched, at_least, at_most, .. }) = known {
            // A proved win or loss holds at any depth.
            if at_least >= beta && (searched >= depth || at_least >= WIN) {
                return Some(at_least);
            }
            if at_most <= alpha && (searched >= depth || at_most <= -WIN) {
                return Some(at_most);
            }
        }
        let base = self.stack.len();
        self.push_moves(state, depth, known.map(|known| known.best));
        let found = self.best_of(base, state, depth, alpha, beta);
        self.stack.truncate(base);
        let (value, best) = found?;
        let at_least = if value > alpha { value } else { -INFINITY };
        let at_most = if value < beta { value } else { INFINITY };
        self.table.put(key, Finding { depth, at_least, at_most, best });
        Some(value)
    }

    /// Searches the moves on the stack from `base` up, and gives the best value and move.
    fn best_of(&mut self, base: usize, state: &State, depth: u8, mut alpha: i16, beta: i16) -> Option<(i16, Bits)> {
        let mut best = (-INFINITY, 0);
        for tried in 0..self.stack.len() - base {
            let (_, played, next) = self.stack[base + tried];
            let reduction = if depth < state.turns_left { reduction(depth, tried) } else { 0 };
            let mut value = INFINITY;
            if reduction > 0 {
                value = -self.value(&next, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if value > alpha && tried > 0 {
                value = -self.value(&next, depth - 1, -alpha - 1, -alpha)?;
            }
            if tried == 0 || (value > alpha && value < beta) {
                value = -self.value(&next, depth - 1, -beta, -alpha)?;
            }
            if value > best.0 {
                best = (value, played);
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                self.killers[usize::from(state.turns_left)] = played;
                break;
            }
        }
        Some(best)
    }

    /// Looks one turn ahead, which is too cheap to be worth sorting or remembering.
    fn value_at_frontier(&mut self, state: &State, beta: i16) -> i16 {
        let grid = self.grid;
        let turn = usize::from(state.turns_left);
        let killer = self.killers[turn] & grid.empty(state) & !state.ko;
        let mut highest = -INFINITY;
        for played in [killer].into_iter().chain(grid.candidates(state).filter(|&played| played != killer)) {
            let Some(next) = grid.play(state, played) else { continue };
            highest = highest.max(-self.guess(&next));
            if highest >= beta {
                self.killers[turn] = played;
                break;
            }
        }
        highest
    }

    /// Puts the legal moves on the stack, the likeliest first.
    fn push_moves(&mut self, state: &State, depth: u8, remembered: Option<Bits>) {
        let grid = self.grid;
        let base = self.stack.len();
        for (played, next) in grid.successors(state) {
            let rank = if Some(played) == remembered {
                -INFINITY
            } else if depth >= SORTING_DEPTH {
                self.guess(&next)
            } else {
                next.lead() as i16 - 3 * i16::from(played == self.killers[usize::from(state.turns_left)])
            };
            self.stack.push((rank, played, next));
        }
        self.stack[base..].sort_unstable_by_key(|&(rank, ..)| rank);
    }

    /// The value for the side to move with no search, which is exact only if the game is over.
    #[inline]
    fn guess(&self, state: &State) -> i16 {
        if state.is_over() {
            let lead = state.lead() as i16;
            return WIN * lead.signum() + lead;
        }
        if let Some(values) = self.values {
            return (values.sum(&self.grid, state) * SUM) as i16;
        }
        let liberties = |stones| (self.grid.around(stones) & self.grid.empty(state)).count_ones() as i16;
        2 * state.lead() as i16 + liberties(state.own) - liberties(state.other)
    }
}

/// By how many turns to shorten the search of a move that comes after `tried` likelier ones.
fn reduction(depth: u8, tried: usize) -> u8 {
    match tried {
        _ if depth < SORTING_DEPTH => 0,
        0..2 => 0,
        2..6 => 1,
        _ => 2,
    }
}
