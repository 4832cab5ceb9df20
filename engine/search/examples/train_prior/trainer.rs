//! Fits a network to examples of which point was chosen, by backpropagation.

use ponnuki_network::prior::kernels::{TAPS, convolve, vectorised};
use ponnuki_network::prior::network::{FIRST_BIAS, FIRST_HEAD, HEADS, LAYERS, SPACINGS, STEM_TAPS, kernel, stem};
use ponnuki_network::prior::plane::{CHANNELS, Row};
use ponnuki_network::prior::{Input, Network, Scratch};
use ponnuki_rules::Rng;

use crate::gradient::correlate;
use crate::optimiser::Optimiser;

/// How much each head's error counts.
const HEAD_WEIGHTS: [f32; HEADS] = [1.0, 0.25, 0.15];

/// One example.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    /// The grid.
    pub(crate) input: Input,
    /// The column and row that were chosen, and perhaps the next two choices after that.
    pub(crate) choices: Vec<(usize, usize)>,
}

/// A network that is learning.
#[derive(Clone, Debug)]
pub(crate) struct Trainer {
    network: Network,
    optimiser: Optimiser,
    scratch: Scratch,
}

impl Trainer {
    /// Starts from random weights, for inputs with so many kinds of feature.
    pub(crate) fn new(features: usize, seed: u64) -> Self {
        let mut rows = vec![Row::default(); stem(features).start];
        let mut rng = Rng::new(seed);
        let mut scatter = |rows: &mut [Row], reach: f32| {
            let values = rows.iter_mut().flat_map(|row| &mut row.0);
            values.for_each(|value| *value = reach * (rng.below(2001) as f32 / 1000.0 - 1.0));
        };
        // Each block starts by adding little, so that the whole needs no normalising.
        (0..LAYERS).for_each(|layer| scatter(&mut rows[kernel(layer)], if layer % 2 == 0 { 0.14 } else { 0.03 }));
        scatter(&mut rows[FIRST_HEAD..], 0.15);
        Self { optimiser: Optimiser::new(rows.len()), network: Network { rows }, scratch: Scratch::default() }
    }

    /// The weights so far.
    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    /// Learns from one batch, at a `pace` from 0 to 1 that should fall to 0 by the end of training. Returns the mean
    /// cross-entropy of the choices, in nats, before learning.
    pub(crate) fn step(&mut self, batch: &[Sample], pace: f32) -> f32 {
        let (loss, gradient) = self.gradient(batch);
        self.optimiser.step(&mut self.network.rows, &gradient, pace);
        loss / batch.len() as f32
    }

    fn gradient(&mut self, batch: &[Sample]) -> (f32, Vec<Row>) {
        let mut gradient = vec![Row::default(); self.network.rows.len()];
        let reversed: Vec<_> = (0..LAYERS).map(|layer| reverse(&self.network.rows[kernel(layer)])).collect();
        let mut loss = 0.0;
        for sample in batch {
            vectorised(
                #[inline(always)]
                || loss += self.backpropagate(sample, &reversed, &mut gradient),
            );
        }
        (loss, gradient)
    }

    #[inline(always)]
    fn backpropagate(&mut self, sample: &Sample, reversed: &[Vec<Row>], gradient: &mut [Row]) -> f32 {
        self.network.activate(&sample.input, &mut self.scratch);
        let Scratch { layout, activations, .. } = &self.scratch;
        // The gradients of the trunk, of the middle of a block, and of a convolution's input.
        let mut trunk = layout.plane();
        let mut middle = layout.plane();
        let mut input = layout.plane();
        let mut loss = 0.0;
        for (head, &(x, y)) in sample.choices.iter().take(HEADS).enumerate() {
            let weights = &self.network.rows[FIRST_HEAD + head];
            let top = &activations[LAYERS];
            let scores: Vec<f32> = layout.points.iter().map(|&point| top[point].dot(weights)).collect();
            let highest = scores.iter().copied().fold(f32::MIN, f32::max);
            let normaliser = highest + scores.iter().map(|score| (score - highest).exp()).sum::<f32>().ln();
            for (&point, score) in layout.points.iter().zip(&scores) {
                // The floor keeps out subnormal numbers, which are slow.
                let chance = (score - normaliser).max(-25.0).exp();
                let error = HEAD_WEIGHTS[head] * (chance - f32::from(point == layout.index(x, y)));
                gradient[FIRST_HEAD + head].add_scaled(&top[point], error);
                trunk[point].add_scaled(&weights.gated(&top[point]), error);
            }
            loss += if head == 0 { normaliser - scores[y * layout.width + x] } else { 0.0 };
        }
        for (layer, spacing) in SPACINGS.into_iter().enumerate().rev() {
            let errors = if layer % 2 == 1 { &trunk } else { &middle };
            correlate(layout, spacing, &activations[layer], errors, &mut gradient[kernel(layer)]);
            layout.points.iter().for_each(|&point| gradient[FIRST_BIAS + layer].add(&errors[point]));
            convolve(layout, spacing, &reversed[layer], errors, &mut input);
            for &point in &layout.points {
                let error = input[point].gated(&activations[layer][point]);
                if layer % 2 == 1 { middle[point] = error } else { trunk[point].add(&error) }
            }
        }
        let taps = layout.taps::<STEM_TAPS>(1);
        for &(x, y, feature) in &sample.input.features {
            for (&tap, gradient) in taps.iter().zip(&mut gradient[stem(feature)]) {
                gradient.add(&trunk[layout.index(x, y).wrapping_add_signed(tap)]);
            }
        }
        loss
    }
}

/// The weights of the convolution that carries a gradient back through this one.
fn reverse(weights: &[Row]) -> Vec<Row> {
    let row = |index: usize| {
        let mirrored = &weights[(TAPS - 1 - index / CHANNELS) * CHANNELS..];
        Row(std::array::from_fn(|channel| mirrored[channel].0[index % CHANNELS]))
    };
    (0..weights.len()).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_agrees_with_finite_differences() {
        let features = vec![(0, 0, 0), (3, 1, 1), (2, 2, 0), (4, 3, 1), (1, 3, 0)];
        let batch = [Sample { input: Input { width: 5, height: 4, features }, choices: vec![(3, 2)] }];
        let mut trainer = Trainer::new(2, 3);
        // Biases move the sums away from zero, where the rectifier has no slope.
        trainer.network.rows[FIRST_BIAS..FIRST_HEAD].fill(Row([0.05; CHANNELS]));
        let gradient = trainer.gradient(&batch).1;
        for rows in [kernel(0), kernel(2), kernel(7), FIRST_BIAS..FIRST_HEAD, FIRST_HEAD..FIRST_HEAD + 1, stem(1)] {
            let places = rows.flat_map(|row| (0..CHANNELS).map(move |channel| (row, channel)));
            let slope = |&(row, channel): &(usize, usize)| gradient[row].0[channel];
            let (row, channel) = places.max_by(|a, b| slope(a).abs().total_cmp(&slope(b).abs())).unwrap();
            let mut loss_after = |change: f32| {
                trainer.network.rows[row].0[channel] += change;
                trainer.gradient(&batch).0
            };
            let measured = (loss_after(0.002) - loss_after(-0.004)) / 0.004;
            loss_after(0.002);
            assert!((measured / slope(&(row, channel)) - 1.0).abs() < 0.05, "row {row}: {measured}");
        }
    }

    #[test]
    fn it_learns_to_choose_the_point_to_the_right_of_a_feature() {
        let marked = |x, y| Input { width: 5, height: 5, features: vec![(x, y, 0)] };
        let batch: Vec<_> = (0..4).map(|at| Sample { input: marked(at, at), choices: vec![(at + 1, at)] }).collect();
        let mut trainer = Trainer::new(1, 7);
        for _ in 0..40 {
            trainer.step(&batch, 1.0);
        }
        let scores = trainer.network().score(&marked(2, 2), &mut Scratch::default()).to_vec();
        assert!(scores.iter().all(|&score| score <= scores[2 * 5 + 3]));
    }

    #[test]
    fn weights_survive_writing_and_reading() {
        let network = Trainer::new(3, 1).network;
        assert_eq!(Network::from_bytes(&network.to_bytes(), 4), None);
        assert_eq!(Network::from_bytes(&network.to_bytes(), 3), Some(network));
    }
}
