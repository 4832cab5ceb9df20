//! Light playouts, which know nothing but the rules. Their speed is that of the board.

use ponnuki_rules::{Colour, Fault, GoGame, Phase, Rng, Rollout};

/// A playout is stopped after this many turns for each point.
const TURNS_A_POINT: usize = 3;

/// What some playouts came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LightPlayouts {
    /// The moves in all, passes included.
    pub moves: u64,
    /// How many Black won.
    pub black_wins: u64,
}

impl LightPlayouts {
    /// Plays `game` out `count` times by random legal moves that fill no own eye unless they must, and scores each.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn run(game: &GoGame, count: u64, rng: &mut Rng) -> Result<Self, Fault> {
        let mut rollout = Rollout::new(game);
        let mut total = Self::default();
        for _ in 0..count {
            rollout.reset(game);
            for _ in 0..TURNS_A_POINT * game.topology().point_count() {
                if !rollout.position().phase().is_play() {
                    break;
                }
                if !rollout.play_random(rng, true, |_, _| true)? {
                    rollout.play_last_resort(rng)?;
                }
            }
            total.moves += u64::from(rollout.position().turns() - game.position().turns());
            total.black_wins += u64::from(match rollout.position().phase() {
                Phase::Over(outcome) => outcome.winner == Some(Colour::Black),
                _ => rollout.margin()? > 0.0,
            });
        }
        Ok(total)
    }
}
