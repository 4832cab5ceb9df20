//! One turn that has been taken, with enough to find the board before it.

use crate::{Board, Colour, Move, Point, Position};

/// Who did what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Whose turn it was.
    pub colour: Colour,
    /// What they did.
    pub played: Move,
    /// Where they were not allowed to retake a ko.
    pub ko_before: Option<Point>,
    /// A bit for each neighbour of the stone that held an enemy stone.
    enemies: u8,
}

impl Turn {
    /// The turn that `played` is about to be.
    pub(crate) fn new(position: &Position, played: Move) -> Self {
        let colour = position.to_move();
        let board = position.board();
        let neighbours = played.point().map_or(&[][..], |point| board.topology().neighbours(point));
        let is_enemy = |point: Point| board.stone(point) == Some(colour.opponent());
        let enemies = neighbours.iter().rev().fold(0, |bits, &point| bits << 1 | u8::from(is_enemy(point)));
        Self { colour, played, ko_before: position.ko(), enemies }
    }

    /// Turns the board after this turn into the one before it, provided that no script changed the stones.
    ///
    /// A captured chain leaves a hole of exactly its own shape, so its stones need not be remembered.
    pub fn take_back(&self, board: &mut Board) {
        let Some(point) = self.played.point() else { return };
        refill(board, point, self.colour);
        let topology = board.topology().clone();
        for (index, &neighbour) in topology.neighbours(point).iter().enumerate() {
            if self.enemies >> index & 1 == 1 {
                refill(board, neighbour, self.colour.opponent());
            }
        }
        board.set(point, None);
    }
}

/// Fills the empty region at `start`, if there is one.
fn refill(board: &mut Board, start: Point, colour: Colour) {
    if board.stone(start).is_none() {
        for point in board.flood(start, |point| board.stone(point).is_none()) {
            board.set(point, Some(colour));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Game, GoGame, Options, Rng, Rules, Start, Topology};

    #[test]
    fn taking_back_restores_captures_and_suicides() {
        let options = Options { suicide: true, ..Options::default() };
        let start = GoGame::new(Rules::native(Topology::grid(5, 4).unwrap(), options), &Start::default()).unwrap();
        let mut game = start.clone();
        let mut rng = Rng::new(1);
        let mut captures = 0;
        let mut suicides = 0;
        for _ in 0..2000 {
            if !game.phase().is_play() {
                game = start.clone();
            }
            let before = game.board().clone();
            let played = *rng.choose(&game.legal_moves().unwrap()).unwrap();
            game.play(played).unwrap();
            let mut restored = game.board().clone();
            game.recent_turns().next().unwrap().take_back(&mut restored);
            assert_eq!(restored, before);
            let is_suicide = played.point().is_some_and(|point| game.board().stone(point).is_none());
            suicides += u32::from(is_suicide);
            captures += u32::from(!is_suicide && game.board().empties().len() > before.empties().len());
        }
        assert!(captures > 10 && suicides > 10, "{captures} and {suicides}");
    }
}
