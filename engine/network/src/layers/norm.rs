//! What stands before each convolution: a scale and a bias for each channel, then an activation.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::planes::{PANEL, Panel, Planes};

/// The function that makes a network more than linear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    /// x · tanh(ln(1 + eˣ)), after Misra (2019).
    Mish,
}

impl Activation {
    pub(crate) fn apply(self, values: &mut [f32]) {
        for values in values.chunks_mut(PANEL) {
            let mut panel = Panel::padded(values);
            dispatch!(Level::new(), simd => self.apply_to_panel(simd, &mut panel));
            values.copy_from_slice(&panel.0[..values.len()]);
        }
    }

    #[inline(always)]
    fn apply_to_panel<S: Simd>(self, simd: S, panel: &mut Panel) {
        for vector in 0..Panel::vectors::<S>() {
            let x = panel.load(simd, vector);
            let activated = match self {
                Self::Identity => x,
                Self::Relu => x.max(0.0),
                Self::Mish => {
                    let power = exp(simd, x.max(-30.0).min(20.0));
                    let ratio = power * (power + 2.0);
                    x * ratio / (ratio + 2.0)
                }
            };
            panel.store::<S>(vector, activated);
        }
    }
}

/// eˣ to about seven digits, as a power of two times a Taylor series for what is left.
#[inline(always)]
fn exp<S: Simd>(simd: S, x: S::f32s) -> S::f32s {
    // Adding this rounds a number, and leaves it in the lowest bits with the bias of a float's exponent.
    const ROUNDER: f32 = 12_582_912.0 + 127.0;
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let rest = x - (rounded - ROUNDER) * std::f32::consts::LN_2;
    let mut series = S::f32s::splat(simd, 1.0 / 720.0);
    for coefficient in [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series.mul_add(rest, coefficient);
    }
    series * S::f32s::from_bits(rounded.to_bits() << 23)
}

pub(crate) struct Norm {
    scales: Vec<Panel>,
    biases: Vec<Panel>,
    activation: Activation,
}

impl Norm {
    pub(crate) fn new(scales: &[f32], biases: &[f32], activation: Activation) -> Self {
        let panels = |values: &[f32]| values.chunks(PANEL).map(Panel::padded).collect();
        Self { scales: panels(scales), biases: panels(biases), activation }
    }

    /// Changes `planes` in place.
    pub(crate) fn apply(&self, planes: &mut Planes) {
        dispatch!(Level::new(), simd => {
            for (panel, points) in planes.panels_mut().enumerate() {
                for point in points {
                    *point = self.of(simd, panel, point);
                }
            }
        });
    }

    /// The result for the values of one point in the panel with this number.
    #[inline(always)]
    pub(super) fn of<S: Simd>(&self, simd: S, panel: usize, values: &Panel) -> Panel {
        let mut result = Panel::ZERO;
        for vector in 0..Panel::vectors::<S>() {
            let scale = self.scales[panel].load(simd, vector);
            let bias = self.biases[panel].load(simd, vector);
            result.store::<S>(vector, values.load(simd, vector).mul_add(scale, bias));
        }
        self.activation.apply_to_panel(simd, &mut result);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mish_agrees_with_its_definition() {
        let inputs: Vec<f32> = (-400..=400).map(|step| step as f32 / 8.0).collect();
        let mut outputs = inputs.clone();
        Activation::Mish.apply(&mut outputs);
        for (x, found) in inputs.into_iter().map(f64::from).zip(outputs) {
            let expected = x * x.exp().ln_1p().tanh();
            assert!((f64::from(found) - expected).abs() < 1e-6 * (1.0 + expected.abs()), "at {x}");
        }
    }
}
