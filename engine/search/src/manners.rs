//! When to pass. A search that only wants to win will fill its own territory, or pass with the borders open.

use ponnuki_rules::{Colour, Cycle, Fault, Game, GoGame, Move, PerColour, Point, PointSet, Rng, Scoring, Survey};

use crate::Ownership;
use crate::tactics::is_self_atari;

const PLAYOUTS: u32 = 100;
/// The share of a point that a side must keep, though the other moves first, for it to be settled.
const SETTLED: f32 = 0.6;

/// The first moves that a well-mannered player would consider.
pub(crate) struct Manners {
    points: PointSet,
    may_pass: bool,
}

impl Manners {
    pub(crate) fn within(points: PointSet) -> Self {
        Self { points, may_pass: false }
    }

    /// With `clears_dead`, or with no counting phase, dead stones are to be captured before passing.
    pub(crate) fn new(game: &GoGame, clears_dead: bool, rng: &mut Rng) -> Result<Self, Fault> {
        let (board, options, colour) = (game.board(), game.rules().options(), game.to_move());
        let empties = || board.empties().iter().copied();
        if !options.ends_by_score() || !options.passing || options.scoring == Scoring::Stones {
            return Ok(Self { points: empties().collect(), may_pass: true });
        }
        // An opponent who has made this board twice could void a lost game by a third time, unless a stone changes it.
        if options.cycle == Cycle::NoResult && game.times_produced(colour.opponent()) >= 2 {
            return Ok(Self::within(empties().collect()));
        }
        let opponent_passed = game.position().last_move() == Some((colour.opponent(), Move::Pass));
        if !opponent_passed && empties().len() * 4 > board.topology().point_count() * 3 {
            return Ok(Self { points: empties().collect(), may_pass: false });
        }

        let attacked = PerColour {
            black: Ownership::estimate(game, Colour::White, PLAYOUTS, rng)?,
            white: Ownership::estimate(game, Colour::Black, PLAYOUTS, rng)?,
        };
        let holds = |owner: Colour, point: Point| attacked[owner].share(owner, point) > SETTLED;
        let is_dead = |stone: Point| {
            let holder = board.stone(stone).map(Colour::opponent);
            holder.is_some_and(|holder| holds(holder, board.chain_head(stone)))
        };
        let is_left_for_the_count =
            |stone: Point| (options.counting && !clears_dead) || board.stone(stone) == Some(colour);
        let dead = board.topology().points().filter(|&stone| is_dead(stone) && is_left_for_the_count(stone)).collect();
        let surrounded = Survey::new(board, &dead).surrounded;
        let owner = |point: Point| Colour::BOTH.into_iter().find(|&side| surrounded[side].contains(point));
        let around = |point: Point| board.topology().neighbours(point).iter().copied();

        let is_settled = |point: Point| {
            owner(point).is_some_and(|side| holds(side, point) && around(point).all(|next| holds(side, next)))
        };
        let is_worthless = |point: Point| {
            let firm = |side: Colour| around(point).any(|next| board.stone(next) == Some(side) && holds(side, next));
            let is_plain = |next: Point| board.stone(next).map_or(owner(next).is_none(), |side| holds(side, next));
            opponent_passed
                && options.scoring == Scoring::Territory
                && Colour::BOTH.into_iter().all(firm)
                && around(point).all(is_plain)
        };
        let is_fighting_ko = game.position().ko().is_some();
        let open: PointSet = empties().filter(|&point| !is_settled(point) && !is_worthless(point)).collect();
        let may_pass = open.iter().all(|point| owner(point).is_some() || is_self_atari(board, colour, point));
        Ok(Self { points: if is_fighting_ko && !open.is_empty() { empties().collect() } else { open }, may_pass })
    }

    pub(crate) fn allow(&self, candidate: Move, game: &GoGame) -> bool {
        match candidate {
            Move::Place(point) => self.points.contains(point),
            Move::Pass => self.may_pass || self.points.iter().all(|point| game.check(Move::Place(point)).is_err()),
        }
    }
}
