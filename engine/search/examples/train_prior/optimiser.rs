//! Turns gradients into changes of weights.
//!
//! The convolutions follow Muon (Jordan and others, 2024), which learns more from each example than Adam does, and
//! so suits training that is short of time. The other weights follow Adam (Kingma and Ba, 2015).

use ponnuki_network::prior::network::{FIRST_BIAS, LAYERS, kernel};
use ponnuki_network::prior::plane::{CHANNELS, Row};

const MUON_RATE: f32 = 0.008;
const MUON_MOMENTUM: f32 = 0.95;
const WEIGHT_DECAY: f32 = 0.05;
const ADAM_RATE: f32 = 0.003;
const ADAM_MOMENTUM: f32 = 0.9;
const ADAM_MEMORY: f32 = 0.99;

#[derive(Clone, Debug)]
pub(crate) struct Optimiser {
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: i32,
}

impl Optimiser {
    pub(crate) fn new(rows: usize) -> Self {
        Self { means: vec![Row::default(); rows], squares: vec![Row::default(); rows], steps: 0 }
    }

    pub(crate) fn step(&mut self, weights: &mut [Row], gradient: &[Row], pace: f32) {
        self.steps += 1;
        for rows in (0..LAYERS).map(kernel) {
            let mut direction = gradient[rows.clone()].to_vec();
            for (mean, ahead) in self.means[rows.clone()].iter_mut().zip(&mut direction) {
                let earlier = std::mem::replace(mean, *ahead);
                mean.add_scaled(&earlier, MUON_MOMENTUM);
                ahead.add_scaled(mean, MUON_MOMENTUM);
            }
            orthogonalise(&mut direction);
            for (weights, direction) in weights[rows].iter_mut().zip(&mut direction) {
                direction.add_scaled(weights, WEIGHT_DECAY);
                weights.add_scaled(direction, -pace * MUON_RATE);
            }
        }
        let correction = (1.0 - ADAM_MEMORY.powi(self.steps)).sqrt() / (1.0 - ADAM_MOMENTUM.powi(self.steps));
        for row in FIRST_BIAS..weights.len() {
            for (channel, slope) in gradient[row].0.into_iter().enumerate() {
                let mean = &mut self.means[row].0[channel];
                let square = &mut self.squares[row].0[channel];
                *mean += (slope - *mean) * (1.0 - ADAM_MOMENTUM);
                *square += (slope * slope - *square) * (1.0 - ADAM_MEMORY);
                let weight = &mut weights[row].0[channel];
                *weight -= pace * ADAM_RATE * (correction * *mean / (square.sqrt() + 1e-8) + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// Brings every singular value of a tall matrix near to 1, by five rounds of Newton–Schulz iteration.
fn orthogonalise(matrix: &mut [Row]) {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let norm = matrix.iter().map(|row| row.dot(row)).sum::<f32>().sqrt() + 1e-12;
    matrix.iter_mut().flat_map(|row| &mut row.0).for_each(|value| *value /= norm);
    let times = |row: &Row, square: &[Row; CHANNELS]| {
        let mut product = Row::default();
        row.0.iter().zip(square).for_each(|(&factor, other)| product.add_scaled(other, factor));
        product
    };
    for _ in 0..5 {
        let mut gram = [Row::default(); CHANNELS];
        for row in matrix.iter() {
            gram.iter_mut().zip(row.0).for_each(|(sums, factor)| sums.add_scaled(row, factor));
        }
        let polynomial = std::array::from_fn(|index| {
            let mut row = Row::default();
            row.0[index] = COEFFICIENTS[0];
            row.add_scaled(&gram[index], COEFFICIENTS[1]);
            row.add_scaled(&times(&gram[index], &gram), COEFFICIENTS[2]);
            row
        });
        matrix.iter_mut().for_each(|row| *row = times(row, &polynomial));
    }
}
