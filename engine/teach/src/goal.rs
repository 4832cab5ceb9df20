//! Goals that take one move, and so are judged by the rules alone.

use std::sync::Arc;

use ponnuki_rules::{Colour, Fault, Game, GoGame, Message, Move, PlayError, Point, PointSet};

use crate::diagram::Names;
use crate::judge::{Judge, Judging, Ruling, Standing};
use crate::moves::{after, play_on};
use crate::pursuit::Pursuit;
use crate::reading::Aim;

#[derive(Clone, Copy, Debug)]
pub(crate) enum OneMoveGoal {
    /// Capture this chain, or any.
    Capture(Option<Point>),
    /// Leave this chain with one liberty, and give nothing away by it.
    Atari(Point),
}

/// Reads the `goal` of a page that opens with `game`.
pub(crate) fn parse(words: &[&str], names: Names, game: &GoGame) -> Result<Arc<dyn Judge>, Message> {
    let enemy = |word| names.stone_of(game.board(), word, game.to_move().opponent());
    Ok(match *words {
        ["capture", "one"] => Arc::new(OneMoveGoal::Capture(None)),
        ["capture", target, "one"] => Arc::new(OneMoveGoal::Capture(Some(enemy(target)?))),
        ["atari", target] => Arc::new(OneMoveGoal::Atari(enemy(target)?)),
        _ => {
            let aim = Aim::parse(words, names)?;
            Arc::new(Pursuit { question: aim.question(game, game.to_move(), names)?, wanted: aim.wanted })
        }
    })
}

/// The legal move that captures the most, among the last liberties of `stones`, and how many it takes.
fn best_capture(game: &GoGame, stones: impl Iterator<Item = Point>) -> Result<Option<(Move, usize)>, Fault> {
    let mut best = None;
    for point in stones.filter_map(|stone| game.board().atari(stone)).collect::<PointSet>().iter() {
        let taken = game.board().captures(game.to_move(), point);
        if taken > best.map_or(0, |(_, most)| most) && PlayError::legality(game.check(Move::Place(point)))? {
            best = Some((Move::Place(point), taken));
        }
    }
    Ok(best)
}

fn failed(why: Message, replies: impl IntoIterator<Item = Move>, highlights: PointSet) -> Ruling {
    Ruling { replies: replies.into_iter().collect(), highlights, ..Ruling::new(Standing::Failed, why) }
}

fn rule_capture(target: Option<Point>, game: &GoGame, next: &GoGame) -> Result<Ruling, Fault> {
    let learner = game.to_move();
    let enemy = game.to_move().opponent();
    let is_gone = |&stone: &Point| next.board().stone(stone) != Some(enemy);
    let taken = game.board().stones(enemy).filter(is_gone).count();
    if target.map_or(taken > 0, |target| is_gone(&target)) {
        return Ok(Ruling::new(Standing::Solved, Message::new("teach-captured").with("count", taken)));
    }
    if taken > 0 {
        return Ok(Ruling::new(Standing::Failed, Message::new("teach-captured-others")));
    }
    let by_enemy = |key| Message::new(key).with("colour", enemy.name());
    if next.to_move() == enemy {
        if let Some((reply, count)) = best_capture(next, next.board().stones(learner))? {
            return Ok(failed(by_enemy("teach-missed-and-lost").with("count", count), [reply], PointSet::default()));
        }
        for stone in game.board().stones(enemy).filter(|&stone| target.is_none_or(|target| target == stone)) {
            let Some(reply) = game.board().atari(stone).map(Move::Place) else { continue };
            let Some(fled) = after(next, reply)? else { continue };
            let liberties = fled.board().liberties(stone);
            if liberties.len() > 1 {
                return Ok(failed(by_enemy("teach-missed-and-ran").with("count", liberties.len()), [reply], liberties));
            }
        }
    }
    let played = next.position().last_stone();
    let attacked = played.into_iter().flat_map(|point| next.board().adjacent_chains(enemy, point));
    Ok(failed(by_enemy("teach-missed"), [], attacked.flat_map(|head| next.board().liberties(head).iter()).collect()))
}

fn rule_atari(target: Point, learner: Colour, played: Move, next: &GoGame) -> Result<Ruling, Fault> {
    let board = next.board();
    let enemy = learner.opponent();
    let liberties = board.liberties(target);
    if liberties.len() > 1 {
        return Ok(failed(Message::new("teach-no-atari").with("count", liberties.len()), [], liberties));
    }
    // The stone just played must be safe, and so must those that hold the chain in.
    let beside = board.chain(target).flat_map(|stone| board.adjacent_chains(learner, stone));
    if let Some((reply, count)) = best_capture(next, beside.chain(played.point()))?.filter(|_| next.to_move() == enemy)
    {
        let why = Message::new("teach-atari-backfires").with("colour", enemy.name()).with("count", count);
        return Ok(failed(why, [reply], PointSet::default()));
    }
    let words = Message::new(if liberties.is_empty() { "teach-right" } else { "teach-atari" });
    Ok(Ruling { highlights: liberties, ..Ruling::new(Standing::Solved, words) })
}

impl Judge for OneMoveGoal {
    fn task(&self, start: &GoGame) -> Message {
        let key = match self {
            Self::Capture(_) => "teach-task-capture-in-one",
            Self::Atari(_) => "teach-task-atari",
        };
        Message::new(key).with("colour", start.to_move().name())
    }

    fn idea(&self) -> Message {
        Message::new(match self {
            Self::Capture(_) => "teach-idea-capture-in-one",
            Self::Atari(_) => "teach-idea-atari",
        })
    }

    fn answers<'a>(&'a self, game: &'a GoGame, past: &'a [Move]) -> Judging<'a, Vec<Move>> {
        Box::pin(async move {
            let mut answers = Vec::new();
            for candidate in game.legal_moves()? {
                if self.rule(game, past, candidate).await?.standing == Standing::Solved {
                    answers.push(candidate);
                }
            }
            Ok(answers)
        })
    }

    fn rule<'a>(&'a self, game: &'a GoGame, _: &'a [Move], played: Move) -> Judging<'a, Ruling> {
        Box::pin(async move {
            let mut next = game.clone();
            play_on(&mut next, played)?;
            match *self {
                Self::Capture(target) => rule_capture(target, game, &next),
                Self::Atari(target) => rule_atari(target, game.to_move(), played, &next),
            }
        })
    }
}
