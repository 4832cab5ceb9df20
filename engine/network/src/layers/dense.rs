//! Layers that act on a board as a whole. They are too small to be worth any cleverness.

/// A matrix, by input and then output, and a bias for each output.
pub(crate) struct Dense {
    pub(crate) weights: Vec<f32>,
    pub(crate) biases: Vec<f32>,
}

impl Dense {
    pub(crate) fn outputs(&self) -> usize {
        self.biases.len()
    }

    pub(crate) fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = self.biases.clone();
        for (factor, row) in input.iter().zip(self.weights.chunks_exact(self.outputs())) {
            for (sum, weight) in output.iter_mut().zip(row) {
                *sum += factor * weight;
            }
        }
        output
    }
}
