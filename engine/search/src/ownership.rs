//! Who ends up with each point, over many playouts.

use ponnuki_rules::{Colour, Fault, GoGame, Point, Rng};

use crate::playout::Playout;

/// For each point, how much more often Black held it than White.
#[derive(Clone, Debug)]
pub struct Ownership(Vec<f32>);

impl Ownership {
    /// Plays the position out `playouts` times with `first` to move, whatever phase the game is in.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn estimate(game: &GoGame, first: Colour, playouts: u32, rng: &mut Rng) -> Result<Self, Fault> {
        let mut playout = Playout::new(game);
        let mut totals = vec![0.0; game.topology().point_count()];
        for _ in 0..playouts {
            playout.rollout.reset(game);
            playout.rollout.resume(first);
            playout.run(rng, |_, _| {})?;
            for (point, total) in game.topology().points().zip(&mut totals) {
                *total += playout.rollout.owner(point).map_or(0.0, |owner| owner.sign() as f32 / playouts as f32);
            }
        }
        Ok(Self(totals))
    }

    /// From 1 if `colour` always held the point to −1 if the opponent did.
    pub fn share(&self, colour: Colour, point: Point) -> f32 {
        self.0[point.index()] * colour.sign() as f32
    }
}
