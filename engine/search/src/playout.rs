//! Plays a position out quickly and plausibly: fight round the last stone if there is a reason to, or else play anywhere.

use ponnuki_rules::{Board, Colour, Fault, GoGame, Move, PerColour, Point, Rng, Rollout};

use crate::eyes::{approach, vital_point};
use crate::patterns::Patterns;
use crate::tactics::{cannot_escape, counter_captures, liberties_after, liberties_after_atari};

// How often each habit is followed. Always following one would make playouts all alike.
crate::tunable!(ATARI_CHANCE = 0.9);
crate::tunable!(LADDER_CHANCE = 0.0);
crate::tunable!(VITAL_POINT_CHANCE = 0.85);
crate::tunable!(RACE_CHANCE = 0.5);
crate::tunable!(REPLY_CHANCE = 0.5);
crate::tunable!(PATTERN_CHANCE = 0.9);
crate::tunable!(SACRIFICE_CHANCE = 0.4);
/// How many points are drawn at random before going round them all, which favours those that follow unplayable ones.
const DRAWS: usize = 3;
/// A playout that takes more turns than this for each point is stopped.
const TURNS_A_POINT: usize = 4;

/// Plays games out. It keeps its buffers from one to the next, and the replies that have won.
#[derive(Clone, Debug)]
pub(crate) struct Playout {
    pub(crate) rollout: Rollout,
    pub(crate) patterns: Patterns,
    /// A stone of each chain lately put in atari, and for how many more turns that is news.
    ataris: Vec<(Point, u8)>,
    untried: Vec<Point>,
    /// For each side, its last winning reply to each point, after Baier and Drake's "last good reply with forgetting".
    replies: PerColour<Vec<Option<Point>>>,
    /// The stones of this playout: who played, in reply to what, and where.
    played: Vec<(Colour, Point, Point)>,
}

impl Playout {
    pub(crate) fn new(game: &GoGame) -> Self {
        Self {
            rollout: Rollout::new(game),
            patterns: Patterns::new(game.topology()),
            ataris: Vec::new(),
            untried: Vec::new(),
            replies: PerColour::from_fn(|_| vec![None; game.topology().point_count()]),
            played: Vec::new(),
        }
    }

    /// Plays `self.rollout` on until play ends or has gone on too long, telling `note` of each stone.
    pub(crate) fn run(&mut self, rng: &mut Rng, mut note: impl FnMut(Colour, Point)) -> Result<(), Fault> {
        let board = self.rollout.board();
        let heads = board.topology().points().filter(|&point| board.chain_head(point) == point);
        self.ataris.clear();
        self.ataris.extend(heads.filter(|&head| board.atari(head).is_some()).map(|head| (head, 2)));
        self.played.clear();
        let mut last = self.rollout.position().last_stone();
        for _ in 0..TURNS_A_POINT * board.topology().point_count() {
            if !self.rollout.position().phase().is_play() {
                break;
            }
            let (colour, turns) = (self.rollout.position().to_move(), self.rollout.position().turns());
            self.take_turn(colour, last, rng)?;
            let stone = self.rollout.position().last_stone().filter(|_| self.rollout.position().turns() > turns);
            if let Some(point) = stone {
                note(colour, point);
                self.played.extend(last.map(|last| (colour, last, point)));
                self.watch_ataris(colour, point);
            }
            last = stone;
        }
        Ok(())
    }

    /// Remembers the replies of the playout's winner, and forgets those of its loser.
    pub(crate) fn learn(&mut self, winner: Colour) {
        for &(colour, last, point) in &self.played {
            let reply = &mut self.replies[colour][last.index()];
            *reply = if colour == winner { Some(point) } else { reply.filter(|&known| known != point) };
        }
    }

    #[inline]
    fn take_turn(&mut self, colour: Colour, last: Option<Point>, rng: &mut Rng) -> Result<(), Fault> {
        let hints = self.rollout.options().hints;
        let has_played = if hints.captures_help {
            self.answer_atari(colour, rng)?
                || last.map_or(Ok(false), |last| self.answer(colour, last, rng))?
                || self.play_elsewhere(colour, rng)?
        } else {
            // Where capturing does not help, it is put off.
            self.rollout.play_random(rng, hints.keep_eyes, |board, at| board.victims(colour, at).next().is_none())?
                || self.rollout.play_random(rng, hints.keep_eyes, |_, _| true)?
        };
        if has_played { Ok(()) } else { self.rollout.play_last_resort(rng) }
    }

    #[inline]
    fn watch_ataris(&mut self, colour: Colour, played: Point) {
        let board = self.rollout.board();
        self.ataris.retain_mut(|(_, turns)| {
            *turns -= 1;
            *turns > 0
        });
        for &near in board.topology().neighbours(played) {
            if (board.stone(near) == Some(colour.opponent())) & board.is_in_atari(near) {
                self.ataris.push((near, 2));
            }
        }
        if board.is_in_atari(played) {
            self.ataris.push((played, 2));
        }
    }

    /// Captures a chain lately put in atari, or saves one.
    #[inline]
    fn answer_atari(&mut self, colour: Colour, rng: &mut Rng) -> Result<bool, Fault> {
        let is_scored = self.rollout.options().ends_by_score();
        if self.ataris.is_empty() || (is_scored && !rng.chance(*ATARI_CHANCE)) {
            return Ok(false);
        }
        let board = self.rollout.board();
        for &(stone, _) in &self.ataris {
            let Some(liberty) = board.atari(stone) else { continue };
            if board.stone(stone) == Some(colour) {
                self.untried.extend(counter_captures(board, stone).next());
                let runs_into_ladder = is_scored
                    && rng.chance(*LADDER_CHANCE)
                    && liberties_after(board, colour, liberty) == 2
                    && cannot_escape(board, stone);
                self.untried.extend((!runs_into_ladder).then_some(liberty));
            } else {
                self.untried.push(liberty);
            }
        }
        // With no score, captures are likely to be the goal, and come before escapes.
        let captures = |&point: &Point| board.victims(colour, point).next().is_some();
        if !is_scored && self.untried.iter().any(captures) {
            self.untried.retain(captures);
        }
        self.play_untried(colour, rng)
    }

    /// Answers the stone at `last`, if any habit has an answer.
    #[inline]
    fn answer(&mut self, colour: Colour, last: Point, rng: &mut Rng) -> Result<bool, Fault> {
        if self.rollout.options().ends_by_score() && rng.chance(*VITAL_POINT_CHANCE) {
            let board = self.rollout.board();
            let is_narrow = |&&at: &&Point| board.stone(at).is_none() & (board.empty_neighbours(at) < 3);
            let mut spaces = board.topology().neighbours(last).iter().filter(is_narrow);
            if let Some(point) = spaces.find_map(|&at| vital_point(board, at))
                && self.rollout.try_play(Move::Place(point))?
            {
                return Ok(true);
            }
        }
        if rng.chance(*RACE_CHANCE) {
            race_moves(self.rollout.board(), colour, last, &mut self.untried);
            if self.play_untried(colour, rng)? {
                return Ok(true);
            }
        }
        if rng.chance(*REPLY_CHANCE) {
            let board = self.rollout.board();
            self.untried.extend(self.replies[colour][last.index()].filter(|&at| board.stone(at).is_none()));
            if self.play_untried(colour, rng)? {
                return Ok(true);
            }
        }
        if rng.chance(*PATTERN_CHANCE) {
            let board = self.rollout.board();
            let near = self.patterns.around(last).iter().copied();
            self.untried.extend(near.filter(|&at| board.stone(at).is_none() && self.patterns.matches(board, at)));
        }
        self.play_untried(colour, rng)
    }

    /// Plays one of the untried points at random, unless all are eyes, self-ataris or illegal. None is left after it.
    #[inline]
    fn play_untried(&mut self, colour: Colour, rng: &mut Rng) -> Result<bool, Fault> {
        while !self.untried.is_empty() {
            let (point, board) = (self.untried.swap_remove(rng.below(self.untried.len())), self.rollout.board());
            if !board.is_eye(colour, point)
                && !board.is_self_atari(colour, point)
                && self.rollout.try_play(Move::Place(point))?
            {
                self.untried.clear();
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays at random, but gives stones up only to kill an eye or to throw in.
    #[inline]
    fn play_elsewhere(&mut self, colour: Colour, rng: &mut Rng) -> Result<bool, Fault> {
        let (keeps_eyes, is_scored) = (self.rollout.options().hints.keep_eyes, self.rollout.options().ends_by_score());
        for _ in 0..DRAWS {
            let board = self.rollout.board();
            let Some(&drawn) = rng.choose(board.empties()) else { return Ok(false) };
            let point = if keeps_eyes && board.is_eye(colour, drawn) {
                None
            } else if board.is_self_atari(colour, drawn) {
                (is_scored && rng.chance(*SACRIFICE_CHANCE)).then(|| approach(board, colour, drawn)).flatten()
            } else {
                Some(drawn)
            };
            if let Some(point) = point
                && self.rollout.try_play(Move::Place(point))?
            {
                return Ok(true);
            }
        }
        if self.rollout.play_random(rng, keeps_eyes, |board, point| !board.is_self_atari(colour, point))? {
            return Ok(true);
        }
        for index in 0..self.rollout.board().empties().len() {
            let (board, point) = (self.rollout.board(), self.rollout.board().empties()[index]);
            if !board.is_eye(colour, point) && !board.is_suicide(colour, point) {
                self.untried.extend(approach(board, colour, point));
            }
        }
        while !self.untried.is_empty() {
            if self.rollout.try_play(Move::Place(self.untried.swap_remove(rng.below(self.untried.len()))))? {
                self.untried.clear();
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Adds the moves that matter for the chains at and next to `last` that have two liberties.
#[inline]
fn race_moves(board: &Board, colour: Colour, last: Point, moves: &mut Vec<Point>) {
    // An atari is worth giving if the chain cannot then run to three liberties.
    let attack = |chain: Point, moves: &mut Vec<Point>| {
        if let Some([first, second]) = board.two_liberties(chain) {
            for (atari, exit) in [(first, second), (second, first)] {
                if liberties_after_atari(board, colour.opponent(), exit, atari) < 3 {
                    moves.push(atari);
                }
            }
        }
    };
    if board.stone(last) == Some(colour.opponent()) {
        attack(last, moves);
    }
    for chain in board.adjacent_chains(colour, last) {
        let Some(liberties) = board.two_liberties(chain) else { continue };
        moves.extend(liberties.into_iter().filter(|&point| liberties_after(board, colour, point) >= 3));
        let mut seen = board.chain_head(last);
        for &enemy in board.chain(chain).flat_map(|stone| board.topology().neighbours(stone)) {
            let head = board.chain_head(enemy);
            if board.stone(enemy) == Some(colour.opponent()) && std::mem::replace(&mut seen, head) != head {
                moves.extend(board.atari(enemy));
                attack(enemy, moves);
            }
        }
    }
}
