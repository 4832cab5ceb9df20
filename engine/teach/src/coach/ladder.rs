//! Follows a chase of ataris to its end, whether or not it works.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, Point};

use super::story::after;

/// The most ataris that are tried in all.
const STEPS: u32 = 150;
/// A shorter chase is not worth calling a ladder.
const SHORTEST: usize = 5;

/// A chain being driven by one atari after another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ladder {
    /// The stones of both sides, in order.
    pub path: Vec<(Colour, Point)>,
    /// Whether the chain is caught at the end of it.
    pub works: bool,
}

impl Ladder {
    fn end(works: bool) -> Self {
        Self { path: Vec::new(), works }
    }

    /// The longest ladder that the side to move can start, or is being chased in, next to the last two stones.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn near_last_moves(game: &GoGame) -> Result<Option<Self>, Fault> {
        let recent = game.recent_stones().into_iter().take(2).flatten();
        let near = recent.flat_map(|stone| game.topology().neighbours(stone).iter().copied().chain([stone]));
        let ladders = near.map(|stone| Self::of(game, stone)).collect::<Result<Vec<_>, _>>()?;
        Ok(ladders.into_iter().flatten().max_by_key(|ladder| ladder.path.len()))
    }

    /// The ladder on the chain at `prey`, if it is in atari with its owner to move, or has two liberties and the
    /// other side is.
    pub(super) fn of(game: &GoGame, prey: Point) -> Result<Option<Self>, Fault> {
        let Some(owner) = game.board().stone(prey) else { return Ok(None) };
        let mut chase = Chase { prey, owner, steps: STEPS };
        let mut ladder = if game.to_move() == owner { chase.run(game)? } else { chase.attack(game)? };
        ladder.path.reverse();
        Ok((ladder.path.len() >= SHORTEST && chase.steps > 0).then_some(ladder))
    }
}

/// Its paths are built backward.
struct Chase {
    prey: Point,
    owner: Colour,
    steps: u32,
}

impl Chase {
    fn attack(&mut self, game: &GoGame) -> Result<Ladder, Fault> {
        let board = game.board();
        let hunter = self.owner.opponent();
        let mut best = Ladder::end(false);
        for atari in board.two_liberties(self.prey).into_iter().flatten() {
            if self.steps == 0 || game.to_move() != hunter || board.is_self_atari(hunter, atari) {
                continue;
            }
            self.steps -= 1;
            let Some(next) = after(game, Move::Place(atari))? else { continue };
            let mut ladder = self.run(&next)?;
            ladder.path.push((hunter, atari));
            if (ladder.works, ladder.path.len()) > (best.works, best.path.len()) {
                best = ladder;
            }
        }
        Ok(best)
    }

    fn run(&mut self, game: &GoGame) -> Result<Ladder, Fault> {
        let board = game.board();
        let mut hunters = board.chain(self.prey).flat_map(|stone| board.adjacent_chains(self.owner.opponent(), stone));
        let exit = board.atari(self.prey).filter(|_| game.to_move() == self.owner);
        let Some(exit) = exit.filter(|_| !hunters.any(|hunter| board.is_in_atari(hunter))) else {
            return Ok(Ladder::end(false));
        };
        let Some(next) = after(game, Move::Place(exit))? else { return Ok(Ladder::end(true)) };
        let mut ladder = if next.board().is_in_atari(self.prey) { Ladder::end(true) } else { self.attack(&next)? };
        ladder.path.push((self.owner, exit));
        Ok(ladder)
    }
}
