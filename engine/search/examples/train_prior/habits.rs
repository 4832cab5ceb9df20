//! Learns how often professionals play each kind of reply and each shape.

use ponnuki_rules::{Game, GoGame, Move, Point};
use ponnuki_search::for_training::{Motive, Patterns, RecentThreats, STEPS, Shape, UNITY, is_sensible};

/// The lesser of a motive and its mirror image, which are played equally often.
fn canonical_motive(motive: Motive) -> Motive {
    match motive.0 / Shape::COUNT {
        axis @ 0..2 => Motive(motive.0.min(axis * Shape::COUNT + usize::from(Shape(motive.0 as u16).mirrored(axis).0))),
        _ => motive,
    }
}

/// The least of a shape's turns and reflections.
fn canonical(shape: Shape) -> usize {
    let all = (0..4).flat_map(|turns| [shape, shape.mirrored(0)].map(|image| image.turned(turns).0));
    all.min().map_or(0, usize::from)
}

/// Learns the table. Replies are fitted as one softmax by AdaGrad. A shape's odds are how often it was played
/// elsewhere than as a reply, over how often it would have been by chance.
#[derive(Debug)]
pub(crate) struct HabitTrainer {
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
    pub(crate) fn study(&mut self, start: &GoGame, moves: &[Move]) {
        let mut game = start.clone();
        let mut threats = RecentThreats::default();
        let patterns = Patterns::new(start.topology());
        threats.begin(game.position());
        for played in moves.iter().map_while(|played| played.point()) {
            let board = game.board();
            let colour = game.to_move();
            let mut replies = Vec::new();
            threats
                .replies(game.position(), &patterns, |point, motive| replies.push((point, canonical_motive(motive))));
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
            threats.follow(colour, game.position());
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
    pub(crate) fn table(&self) -> Vec<u8> {
        let every_shape = || (0..=u16::MAX).map(Shape);
        // One imagined game of each keeps a rare shape near the average.
        let mut totals = vec![(1.0, 1.0); Shape::COUNT];
        for (shape, (times, expected)) in every_shape().zip(&self.shapes) {
            let total = &mut totals[canonical(shape)];
            *total = (total.0 + times, total.1 + expected);
        }
        let motives = (0..Motive::COUNT).map(|motive| self.motives[canonical_motive(Motive(motive)).0].0);
        let shapes = every_shape()
            .map(|shape| totals[canonical(shape)])
            .map(|(times, expected): (f32, f32)| (times / expected).ln());
        motives.chain(shapes).map(|logarithm| (UNITY + STEPS * logarithm).round() as u8).collect()
    }
}
