//! What is believed about each move before any playout.

use ponnuki_rules::{Board, Colour, GoGame, Move, Point, PointSet};

use crate::Candidate;
use crate::patterns::Patterns;
use crate::tactics::{cannot_escape, counter_captures, is_self_atari, liberties_after, starts_ladder};

// Each is a number of imagined playouts: won if it is positive, and lost if it is negative.
const EVEN: f32 = 10.0;
const CAPTURE_ONE: f32 = 20.0;
const CAPTURE_MANY: f32 = 40.0;
const RESCUE_ONE: f32 = 20.0;
const RESCUE_MANY: f32 = 40.0;
const DOUBLE_ATARI: f32 = 20.0;
const LADDER: f32 = 15.0;
const LOST_LADDER: f32 = -20.0;
const SELF_ATARI: f32 = -20.0;
const FILL_EYE: f32 = -60.0;
const PATTERN: f32 = 8.0;
const PASS: f32 = -10.0;
/// By the number of lines from the last stone.
const NEAR_LAST: [f32; 3] = [8.0, 8.0, 4.0];
/// By the line of the board, where no stone is near.
const OPEN_LINE: [f32; 4] = [-30.0, -15.0, 6.0, 6.0];

/// How much of a position's tactics is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sight {
    /// Only the shape of the stones.
    Shape,
    /// Chains in atari too.
    Ataris,
    /// Ladders and double ataris too.
    Ladders,
}

/// The beliefs about one position.
pub(crate) struct Priors<'a> {
    game: &'a GoGame,
    patterns: &'a Patterns,
    /// For each point, the playouts imagined won and lost.
    results: Vec<(f32, f32)>,
}

impl<'a> Priors<'a> {
    pub(crate) fn new(game: &'a GoGame, patterns: &'a Patterns, sight: Sight) -> Self {
        let results = vec![(EVEN / 2.0, EVEN / 2.0); game.topology().point_count()];
        let mut priors = Self { game, patterns, results };
        let (board, colour, hints) = (game.board(), game.position().to_move(), game.rules().options().hints);
        if hints.captures_help {
            if sight > Sight::Shape {
                priors.weigh_chains(board, colour, sight == Sight::Ladders);
            }
            priors.weigh_shape(board, colour);
            priors.weigh_nearness(board);
        }
        for &point in board.empties().iter().filter(|&&point| hints.keep_eyes && board.is_eye(colour, point)) {
            priors.add(point, FILL_EYE);
        }
        priors
    }

    pub(crate) fn candidate(&self, played: Move) -> Candidate<Move> {
        let (wins, losses) = played.point().map_or((EVEN / 2.0, EVEN / 2.0 - PASS), |at| self.results[at.index()]);
        Candidate { played, weight: wins + losses, wins }
    }

    fn add(&mut self, point: Point, playouts: f32) {
        let (wins, losses) = &mut self.results[point.index()];
        *(if playouts > 0.0 { wins } else { losses }) += playouts.abs();
    }

    fn weigh_chains(&mut self, board: &Board, colour: Colour, reads_ladders: bool) {
        let mut ataris = PointSet::default();
        for head in board.topology().points().filter(|&point| board.chain_head(point) == point) {
            let Some(owner) = board.stone(head) else { continue };
            let is_large = board.chain_size(head) > 1;
            let mut liberties = [head; 3];
            match (board.some_liberties(head, &mut liberties), owner == colour) {
                (1, false) => self.add(liberties[0], if is_large { CAPTURE_MANY } else { CAPTURE_ONE }),
                (1, true) => {
                    let rescue = if is_large { RESCUE_MANY } else { RESCUE_ONE };
                    counter_captures(board, head).collect::<PointSet>().iter().for_each(|at| self.add(at, rescue));
                    let is_lost = match liberties_after(board, colour, liberties[0]) {
                        0 | 1 => true,
                        2 => reads_ladders && cannot_escape(board, head),
                        _ => false,
                    };
                    self.add(liberties[0], if is_lost { LOST_LADDER } else { rescue });
                }
                (2, false) if reads_ladders => {
                    for &atari in &liberties[..2] {
                        if !ataris.insert(atari) {
                            self.add(atari, DOUBLE_ATARI);
                        }
                        if starts_ladder(board, head, atari) {
                            self.add(atari, LADDER);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn weigh_shape(&mut self, board: &Board, colour: Colour) {
        let topology = board.topology();
        let has_lines = topology.is_grid() && topology.width().min(topology.height()) >= 7;
        for &point in board.empties() {
            if is_self_atari(board, colour, point) {
                self.add(point, SELF_ATARI);
            } else if self.patterns.matches(board, point) {
                self.add(point, PATTERN);
            }
            let (x, y) = topology.xy(point);
            let line = x.min(y).min(topology.width() - 1 - x).min(topology.height() - 1 - y);
            let is_open = || self.patterns.around(point).iter().flatten().all(|&near| board.stone(near).is_none());
            if let Some(&playouts) = OPEN_LINE.get(line).filter(|_| has_lines && is_open()) {
                self.add(point, playouts);
            }
        }
    }

    fn weigh_nearness(&mut self, board: &Board) {
        let Some((_, Move::Place(last))) = self.game.position().last_move() else { return };
        let (mut seen, mut ring) = (PointSet::from_iter([last]), vec![last]);
        for playouts in NEAR_LAST {
            let next = ring.iter().flat_map(|&point| board.topology().neighbours(point)).copied();
            ring = next.filter(|&point| seen.insert(point)).collect();
            ring.iter().for_each(|&point| self.add(point, playouts));
        }
    }
}
