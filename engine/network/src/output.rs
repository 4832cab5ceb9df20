//! What a network says of a position.

use crate::Input;

/// A network's opinion, from the side of the player to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    /// For each point and last for a pass, the chance that it is the best move. It is 0 for an illegal one alone.
    pub policy: Vec<f32>,
    /// The chance of winning. A draw or a void game counts as half.
    pub win_rate: f32,
    /// How many points the mover could give away and still have an even game.
    pub lead: f32,
    /// For each point, from 1 if the mover will hold it to −1 if the opponent will.
    pub ownership: Vec<f32>,
}

/// The last layers' values, for the board as the network was shown it.
#[derive(Clone, Default)]
pub(crate) struct RawOutput {
    pub(crate) policy: Vec<f32>,
    pub(crate) pass: f32,
    /// Logits for a win, a loss and no result.
    pub(crate) outcome: [f32; 3],
    pub(crate) lead: f32,
    pub(crate) ownership: Vec<f32>,
}

impl RawOutput {
    pub(crate) fn interpret(mut self, input: &Input) -> Output {
        let area = input.planes.len();
        let mut policy = vec![f32::NEG_INFINITY; area + 1];
        let mut ownership = vec![0.0; area];
        for shown in 0..area {
            let point = input.symmetry.source(shown % input.width, shown / input.width, input.width, input.height);
            ownership[point] = self.ownership[shown].tanh();
            if input.is_legal(point) {
                policy[point] = self.policy[shown];
            }
        }
        policy[area] = self.pass;
        softmax(&mut policy);
        if !input.can_be_void() {
            self.outcome[2] = f32::NEG_INFINITY;
        }
        softmax(&mut self.outcome);
        let [win, _, void] = self.outcome;
        Output { policy, win_rate: win + void / 2.0, lead: self.lead * (1.0 - void), ownership }
    }
}

/// Turns logits into chances, of which only those that were −∞ become 0.
fn softmax(values: &mut [f32]) {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    for value in values.iter_mut() {
        *value = if *value == f32::NEG_INFINITY { 0.0 } else { (*value - highest).max(-60.0).exp() };
    }
    let total: f32 = values.iter().sum();
    for value in values {
        *value /= total;
    }
}
