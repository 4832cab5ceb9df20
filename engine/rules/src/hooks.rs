//! Where a script joins in. This crate decides when hooks run; whoever implements [`Hooks`] runs them.
//!
//! A move goes through the native test, the `legal` hooks, placing and capturing, the `after` hooks, the captures
//! that their stones make, the `turn` hooks, and ko on the board as it then stands.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Board, Colour, CountLine, Fault, Move, Outcome, Point, PointSet, Position};

/// What Rust knows about a move without asking the script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Who makes it.
    pub colour: Colour,
    /// The move.
    pub played: Move,
    /// Its number, from 1.
    pub turn: u32,
    /// How many stones it captures.
    pub captures: u32,
    /// How many stones are in the chain that it makes; 0 for a pass.
    pub size: u32,
    /// Whether it puts an enemy chain in atari. It is worked out only where a filter asks.
    pub(crate) atari: bool,
    /// Once it is made, a bit for each of the point's neighbours that held an enemy stone.
    pub(crate) enemies: u8,
}

impl Facts {
    /// Where the stones stood that the move has captured, on the board that it has left.
    pub fn captured(&self, board: &Board) -> PointSet {
        let neighbours = self.played.point().map_or(&[][..], |point| board.topology().neighbours(point));
        let is_empty = |point| board.stone(point).is_none();
        let lifted = neighbours.iter().enumerate().filter(|&(bit, &at)| self.enemies >> bit & 1 == 1 && is_empty(at));
        // A captured chain had no liberty, so the space that it leaves is joined to no other.
        lifted.flat_map(|(_, &point)| board.flood(point, is_empty)).collect()
    }
}

/// Which moves a hook is about. Rust tests it, so that most moves never enter the script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Only passes, or only stones.
    pub pass: Option<bool>,
    /// Only this side's moves.
    pub colour: Option<Colour>,
    /// Only stones that put an enemy chain in atari, or only other moves.
    pub atari: Option<bool>,
    /// Bounds on [`Facts::captures`].
    pub captures: RangeInclusive<u32>,
    /// Bounds on [`Facts::size`].
    pub size: RangeInclusive<u32>,
    /// Bounds on [`Facts::turn`].
    pub turn: RangeInclusive<u32>,
}

/// Every move.
impl Default for Filter {
    fn default() -> Self {
        Self { pass: None, colour: None, atari: None, captures: 0..=u32::MAX, size: 0..=u32::MAX, turn: 0..=u32::MAX }
    }
}

impl Filter {
    /// The part of the test that needs no look at the board.
    #[inline]
    pub(crate) fn may_match(&self, colour: Colour, played: Move, turn: u32) -> bool {
        self.pass.is_none_or(|pass| pass == (played == Move::Pass))
            && self.colour.is_none_or(|only| only == colour)
            && self.turn.contains(&turn)
    }

    #[inline]
    pub(crate) fn matches(&self, facts: &Facts) -> bool {
        self.may_match(facts.colour, facts.played, facts.turn)
            && self.captures.contains(&facts.captures)
            && self.size.contains(&facts.size)
            && self.atari.is_none_or(|atari| atari == facts.atari)
    }
}

/// How an `after` hook ends the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// With this outcome.
    Decided(Outcome),
    /// By scoring the board, after a counting phase if the variant has one.
    Score,
}

/// What a `view` hook wants drawn differently. It never bears on play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Points to draw with another stone than they hold, or with none.
    pub stones: BTreeMap<Point, Option<Colour>>,
    /// Points to label with a short text.
    pub labels: BTreeMap<Point, String>,
    /// Points to draw attention to.
    pub highlights: PointSet,
    /// A message key or text for the status line, and the value of its `$count`.
    pub status: Option<(String, f64)>,
}

/// A script's functions. Each must be pure. `index` counts the hooks of one kind, as listed in [`Script`].
///
/// Every method fails with a [`Fault`] if the script does.
pub trait Hooks: Debug + Send + Sync {
    /// Prepares the first position, and may name who moves first.
    fn setup(&self, position: &mut Position, seed: u64) -> Result<Option<Colour>, Fault>;

    /// Sees the position before a move, and may give a reason to refuse it.
    fn legal(&self, index: usize, position: &Position, facts: &Facts) -> Result<Option<Arc<str>>, Fault>;

    /// Sees the position after a move, and may change it or end the game.
    fn after(&self, index: usize, position: &mut Position, facts: &Facts) -> Result<Option<Ending>, Fault>;

    /// Sees the position after a move, and may name who moves next.
    fn turn(&self, index: usize, position: &Position, facts: &Facts) -> Result<Option<Colour>, Fault>;

    /// Sees the final position without its dead stones, and adds lines to the count.
    fn score(&self, position: &Position) -> Result<Vec<CountLine>, Fault>;

    /// Sees a position that is about to be drawn.
    fn view(&self, position: &Position) -> Result<View, Fault>;
}

/// A loaded script: its functions, and all that Rust must know to call them seldom.
#[derive(Clone, Debug)]
pub struct Script {
    /// The functions.
    pub hooks: Arc<dyn Hooks>,
    /// The filter of each `legal` hook.
    pub legal: Vec<Filter>,
    /// The filter of each `after` hook.
    pub after: Vec<Filter>,
    /// The filter of each `turn` hook.
    pub turn: Vec<Filter>,
    /// Whether there is any `score` hook.
    pub scores: bool,
    /// The first values of the script's integers.
    pub variables: Vec<i32>,
}

impl Script {
    /// A script whose hooks for moves and scores are never called, until the other fields say so.
    pub fn new(hooks: Arc<dyn Hooks>) -> Self {
        Self { hooks, legal: Vec::new(), after: Vec::new(), turn: Vec::new(), scores: false, variables: Vec::new() }
    }
}

/// The indices of the filters that `facts` pass.
#[inline]
pub(crate) fn matching<'a>(filters: &'a [Filter], facts: &'a Facts) -> impl Iterator<Item = usize> + 'a {
    filters.iter().enumerate().filter(|(_, filter)| filter.matches(facts)).map(|(index, _)| index)
}
