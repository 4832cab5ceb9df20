//! Plays a position out quickly and plausibly: answer an atari, else make shape by the last stone, else anywhere.

use ponnuki_rules::{Board, Colour, Fault, GoGame, Move, Point, Rng, Rollout};

use crate::patterns::Patterns;
use crate::tactics::{counter_captures, is_self_atari};

/// How often an atari is acted on, where the game is won by score. Always doing so would make playouts all alike.
const ATARI_CHANCE: f32 = 0.9;
const PATTERN_CHANCE: f32 = 0.9;
/// The most stones that a player with nothing better will give up, as in killing a big eye. More would break a seki.
const LARGEST_SACRIFICE: usize = 5;
/// A playout that takes more turns than this for each point is stopped.
const TURNS_A_POINT: usize = 5;

/// Plays games out. It keeps its buffers from one to the next.
#[derive(Clone, Debug)]
pub(crate) struct Playout {
    pub(crate) rollout: Rollout,
    pub(crate) patterns: Patterns,
    /// A stone of each chain lately put in atari, and for how many more turns that is news.
    ataris: Vec<(Point, u8)>,
    untried: Vec<Point>,
}

impl Playout {
    pub(crate) fn new(game: &GoGame) -> Self {
        let patterns = Patterns::new(game.topology());
        Self { rollout: Rollout::new(game), patterns, ataris: Vec::new(), untried: Vec::new() }
    }

    /// Plays `self.rollout` on until play ends or has gone on too long, telling `note` of each stone.
    pub(crate) fn run(&mut self, rng: &mut Rng, mut note: impl FnMut(Colour, Point)) -> Result<(), Fault> {
        let board = self.rollout.board();
        let heads = board.topology().points().filter(|&point| board.chain_head(point) == point);
        self.ataris.clear();
        self.ataris.extend(heads.filter(|&head| board.atari(head).is_some()).map(|head| (head, 2)));
        for _ in 0..TURNS_A_POINT * board.topology().point_count() {
            if !self.rollout.position().phase().is_play() {
                break;
            }
            let colour = self.rollout.position().to_move();
            if !self.take_turn(colour, rng)? {
                self.rollout.stall();
                break;
            }
            if let Some((_, Move::Place(point))) = self.rollout.position().last_move() {
                note(colour, point);
                self.watch_ataris(point);
            }
        }
        Ok(())
    }

    /// Makes some move, and says whether there was one.
    #[inline]
    fn take_turn(&mut self, colour: Colour, rng: &mut Rng) -> Result<bool, Fault> {
        let hints = self.rollout.options().hints;
        let spares_eyes = move |board: &Board, point| !hints.keep_eyes || !board.is_eye(colour, point);
        let is_safe = move |board: &Board, point| {
            spares_eyes(board, point) && !(hints.captures_help && is_self_atari(board, colour, point))
        };
        let is_small_sacrifice = move |board: &Board, point| {
            spares_eyes(board, point)
                && board.size_after(colour, point) <= LARGEST_SACRIFICE
                && !board.is_suicide(colour, point)
        };
        Ok((hints.captures_help && (self.answer_atari(colour, rng)? || self.make_shape(rng, is_safe)?))
            || self.rollout.play_random(rng, is_safe)?
            || self.rollout.play_random(rng, is_small_sacrifice)?
            || self.rollout.try_play(Move::Pass)?
            || self.rollout.play_random(rng, |_, _| true)?)
    }

    #[inline]
    fn watch_ataris(&mut self, played: Point) {
        let board = self.rollout.board();
        self.ataris.retain_mut(|(_, turns)| {
            *turns -= 1;
            *turns > 0
        });
        let near = board.topology().neighbours(played).iter().filter(|&&next| board.stone(next) != board.stone(played));
        self.ataris.extend(near.chain([&played]).filter(|&&stone| board.atari(stone).is_some()).map(|&at| (at, 2)));
    }

    /// Captures a chain lately put in atari or, failing that, saves one.
    #[inline]
    fn answer_atari(&mut self, colour: Colour, rng: &mut Rng) -> Result<bool, Fault> {
        if self.ataris.is_empty() || (self.rollout.options().ends_by_score() && !rng.chance(ATARI_CHANCE)) {
            return Ok(false);
        }
        for owner in [colour.opponent(), colour] {
            let board = self.rollout.board();
            self.untried.clear();
            for &(stone, _) in self.ataris.iter().filter(|(stone, _)| board.stone(*stone) == Some(owner)) {
                let Some(liberty) = board.atari(stone) else { continue };
                if owner == colour {
                    self.untried.extend(counter_captures(board, stone).next());
                }
                self.untried.push(liberty);
            }
            if self.play_untried(rng, |board, point| !is_self_atari(board, colour, point))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn make_shape(&mut self, rng: &mut Rng, wanted: impl Fn(&Board, Point) -> bool) -> Result<bool, Fault> {
        let Some((_, Move::Place(last))) = self.rollout.position().last_move() else { return Ok(false) };
        if !rng.chance(PATTERN_CHANCE) {
            return Ok(false);
        }
        let board = self.rollout.board();
        let near = self.patterns.around(last).iter().flatten().copied();
        self.untried.clear();
        self.untried.extend(near.filter(|&point| board.stone(point).is_none() && self.patterns.matches(board, point)));
        self.play_untried(rng, wanted)
    }

    #[inline]
    fn play_untried(&mut self, rng: &mut Rng, wanted: impl Fn(&Board, Point) -> bool) -> Result<bool, Fault> {
        while !self.untried.is_empty() {
            let point = self.untried.swap_remove(rng.below(self.untried.len()));
            if wanted(self.rollout.board(), point) && self.rollout.try_play(Move::Place(point))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
