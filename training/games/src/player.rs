//! Players of every strength, made by blurring the teacher's choice and mixing in a beginner's reflexes.

use ponnuki_rules::{Game, GoGame, Point, Rng};

pub(crate) struct Player {
    /// At 1 it plays each move as often as the teacher expects it. Higher is sloppier.
    pub(crate) temperature: f32,
    /// How often it answers by reflex.
    haste: f32,
}

impl Player {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let degree = rng.fraction();
        match rng.below(100) {
            0..40 => Self { temperature: 0.7 + 0.3 * degree, haste: 0.0 },
            40..75 => Self { temperature: 1.0 + 0.5 * degree, haste: 0.06 * rng.fraction() },
            _ => Self { temperature: 1.2 + 0.8 * degree, haste: 0.35 * rng.fraction() },
        }
    }

    /// A move made without thought, now and then: running from atari, giving one, or anything near the last stone.
    pub(crate) fn reflex(&self, game: &GoGame, rng: &mut Rng) -> Option<Point> {
        let board = game.board();
        let last = game.position().last_stone()?;
        // A beginner runs every ladder, which the teacher would never show.
        let escape = board.adjacent_chains(game.to_move(), last).find_map(|chain| board.atari(chain));
        if escape.is_some() && rng.chance(3.0 * self.haste) {
            return escape;
        }
        if !rng.chance(self.haste) {
            return None;
        }
        let atari = board.two_liberties(last).map(|pair| pair[rng.below(2)]);
        let mut step = || rng.below(5) as isize - 2;
        let near = game.topology().offset(last, step(), step());
        let anywhere = rng.choose(board.empties()).copied();
        match rng.below(10) {
            0..3 => atari.or(near),
            3..9 => near,
            _ => anywhere,
        }
    }
}
