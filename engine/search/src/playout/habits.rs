//! How often professionals play each kind of reply and each shape, and how that is learned from their games.

use std::sync::LazyLock;

use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Point};

use super::replies::{Motive, Watch};
use crate::patterns::{Patterns, Shape};

/// A byte for each motive and then for each shape: `UNITY` plus `STEPS` times the logarithm of its odds.
static TABLE: &[u8; Motive::COUNT + Shape::COUNT] = include_bytes!("habits.bin");
const UNITY: f32 = 128.0;
const STEPS: f32 = 16.0;

/// The odds of not replying. In professional games they are 1, but professionals see when a threat is empty, and
/// playouts judge positions better if they answer more often.
const ELSEWHERE: f32 = 0.15;

/// The odds that each byte of the table stands for.
#[derive(Debug)]
pub(crate) struct Habits([f32; 256]);

impl Habits {
    pub(crate) fn learned() -> &'static Self {
        static HABITS: LazyLock<Habits> =
            LazyLock::new(|| Habits(std::array::from_fn(|byte| ((byte as f32 - UNITY) / STEPS).exp())));
        &HABITS
    }

    /// The odds of a reply, against 1 for playing elsewhere.
    #[inline]
    pub(super) fn reply_odds(&self, motive: Motive) -> f32 {
        self.0[usize::from(TABLE[motive.0])] * ELSEWHERE.recip()
    }

    /// How many times more often than the average a point with this shape is played.
    #[inline]
    pub(crate) fn shape_odds(&self, shape: Shape) -> f32 {
        self.0[usize::from(TABLE[Motive::COUNT + usize::from(shape.0)])]
    }
}

/// Whether a playout would think of a reply at all.
#[inline]
pub(super) fn is_sensible(board: &Board, colour: Colour, point: Point) -> bool {
    !board.is_eye(colour, point) && !board.is_self_atari(colour, point)
}

/// The least of a shape's turns and reflections.
fn canonical(shape: Shape) -> usize {
    let all = (0..4).flat_map(|turns| [shape, shape.mirrored(0)].map(|image| image.turned(turns).0));
    all.min().map_or(0, usize::from)
}

/// Learns the table. Replies are fitted as one softmax by AdaGrad. A shape's odds are how often it was played
/// elsewhere than as a reply, over how often it would have been by chance.
#[derive(Debug)]
pub struct HabitTrainer {
    /// For each motive, the logarithm of its odds and the sum of its squared gradients.
    motives: Vec<(f32, f32)>,
    /// For each shape, the times that it was played and was expected to be.
    shapes: Vec<(f32, f32)>,
}

impl Default for HabitTrainer {
    fn default() -> Self {
        Self { motives: vec![(-2.5, 1.0); Motive::COUNT], shapes: vec![(0.0, 0.0); Shape::COUNT] }
    }
}

impl HabitTrainer {
    /// Learns from the `moves` of a game, as far as they are legal stones.
    pub fn study(&mut self, start: &GoGame, moves: &[Move]) {
        let mut game = start.clone();
        let mut watch = Watch::default();
        let patterns = Patterns::new(start.topology());
        watch.begin(game.position());
        for played in moves.iter().map_while(|played| played.point()) {
            let board = game.board();
            let colour = game.to_move();
            let mut replies = Vec::new();
            watch.replies(game.position(), &patterns, |point, motive| replies.push((point, motive.canonical())));
            replies.retain(|&(point, _)| is_sensible(board, colour, point) && game.position().ko() != Some(point));
            // Playouts spend little of their time in an opening.
            if 6 * board.empties().len() < 5 * board.topology().point_count() {
                self.study_replies(&replies, played);
                if replies.iter().all(|&(point, _)| point != played) {
                    self.study_shapes(&game, &patterns, played);
                }
            }
            if game.play(Move::Place(played)).is_err() {
                return;
            }
            watch.follow(colour, game.position());
        }
    }

    fn study_replies(&mut self, replies: &[(Point, Motive)], played: Point) {
        const RATE: f32 = 0.5;
        let odds: Vec<f32> = replies.iter().map(|(_, motive)| self.motives[motive.0].0.exp()).collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        let right: f32 =
            replies.iter().zip(&odds).filter(|((point, _), _)| *point == played).map(|(_, odds)| odds).sum();
        for (&(point, motive), odds) in replies.iter().zip(odds) {
            let slope = if point == played { odds / right } else { 0.0 } - odds / total;
            let (weight, squares) = &mut self.motives[motive.0];
            *squares += slope * slope;
            *weight += RATE * slope / squares.sqrt();
        }
    }

    fn study_shapes(&mut self, game: &GoGame, patterns: &Patterns, played: Point) {
        let board = game.board();
        let colour = game.to_move();
        for &point in board.empties() {
            let (times, expected) = &mut self.shapes[usize::from(patterns.shape(board, colour, point).0)];
            *times += f32::from(point == played);
            *expected += 1.0 / board.empties().len() as f32;
        }
    }

    /// The table, as `playout/habits.bin` holds it.
    pub fn table(&self) -> Vec<u8> {
        let every_shape = || (0..=u16::MAX).map(Shape);
        // One imagined game of each keeps a rare shape near the average.
        let mut totals = vec![(1.0, 1.0); Shape::COUNT];
        for (shape, (times, expected)) in every_shape().zip(&self.shapes) {
            let total = &mut totals[canonical(shape)];
            *total = (total.0 + times, total.1 + expected);
        }
        let motives = (0..Motive::COUNT).map(|motive| self.motives[Motive(motive).canonical().0].0);
        let shapes = every_shape()
            .map(|shape| totals[canonical(shape)])
            .map(|(times, expected): (f32, f32)| (times / expected).ln());
        motives.chain(shapes).map(|logarithm| (UNITY + STEPS * logarithm).round() as u8).collect()
    }
}
