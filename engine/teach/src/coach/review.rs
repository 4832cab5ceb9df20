//! Reviews a whole game: a survey of every position, then a close look at the moves that stand out.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use ponnuki_rules::{Board, Colour, Fault};
use ponnuki_search::{Analyst, Assessment, Effort, Stop};

use super::examiner::Examiner;
use super::story::assess;
use super::strategy::distance;
use super::{Cost, Idea, Moment, Story, oversights};

/// A move that seems in the survey to cost this share of the least mistake is looked at closely.
const SUSPECT: f32 = 0.7;
/// A move that seems to cost more than this share is not praised.
const BLAMELESS: f32 = 0.4;
/// How many moves are looked at closely, as mistakes and as good moves. It bounds the time that a review takes.
const MOST_SUSPECTS: usize = 24;
const MOST_SETBACKS: usize = 80;
const MOST_GOOD: usize = 6;
/// A mistake repeats another if it comes within so many moves, and its better move within so many lines.
const REPEAT_MOVES: usize = 20;
const REPEAT_LINES: usize = 2;
/// How many moments matter most, at least and at most.
const KEY_MOMENTS: [usize; 2] = [3, 5];

/// News from a review that is under way.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// How much is done, from 0 to 1.
    pub share: f32,
    /// The position that has just been assessed, as the number of moves before it.
    pub assessed: Option<(usize, &'a Assessment)>,
}

/// What the coach found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// How each position of the story stands. A review that was stopped has gaps.
    pub assessments: Vec<Option<Assessment>>,
    /// Every mistake and good move, in the order of the game.
    pub moments: Vec<Moment>,
}

impl Review {
    /// The few moments that mattered most, for one side or for both, in the order of the game. One is a good move if
    /// there was any.
    pub fn key_moments(&self, side: Option<Colour>) -> Vec<&Moment> {
        let is_wanted = |moment: &&Moment| moment.repeats.is_none() && side.is_none_or(|side| side == moment.colour);
        let mut moments: Vec<_> = self.moments.iter().filter(is_wanted).collect();
        moments.sort_by(|a, b| self.importance(b).total_cmp(&self.importance(a)));
        let (good, mut chosen): (Vec<_>, Vec<_>) = moments.into_iter().partition(|moment| moment.is_good);
        chosen.truncate(KEY_MOMENTS[1] - usize::from(!good.is_empty()));
        chosen.extend(good.into_iter().take(KEY_MOMENTS[0].saturating_sub(chosen.len()).max(1)));
        chosen.sort_by_key(|moment| moment.index);
        chosen
    }

    /// A fault matters as much as its worst occasion: more if that swung the game, and more if its idea has a name.
    fn importance(&self, first: &Moment) -> f32 {
        let occasions = self.moments.iter().filter(|it| it.index == first.index || it.repeats == Some(first.index));
        let worst = occasions.map(|it| it.cost.size.sqrt() * (0.2 + it.cost.chance.max(0.0))).fold(0.0, f32::max);
        worst * if first.idea == Idea::BetterMove { 1.0 } else { 1.5 }
    }

    /// Joins up the mistakes in which one side overlooks the same thing turn after turn.
    fn link_repeats(&mut self, board: &Board) {
        for later in 0..self.moments.len() {
            let (earlier, [moment, ..]) = self.moments.split_at_mut(later) else { continue };
            let is_same = |other: &&Moment| {
                let places = other.better.first().zip(moment.better.first());
                let is_same_place = places.is_some_and(|(a, b)| match a.point().zip(b.point()) {
                    Some((a, b)) if board.topology().is_grid() => distance(board, a, b) <= REPEAT_LINES,
                    _ => a == b,
                });
                // Two poor moves in one fight are two mistakes, unless they miss the very same thing.
                let is_same_fault = other.better.first() == moment.better.first()
                    || (other.idea == moment.idea && moment.idea != Idea::BetterMove);
                other.colour == moment.colour
                    && moment.index - other.index <= REPEAT_MOVES
                    && is_same_place
                    && is_same_fault
            };
            moment.repeats = earlier.iter().rfind(is_same).map(|other| other.repeats.unwrap_or(other.index));
            if let Some(first) = earlier.iter_mut().find(|other| Some(other.index) == moment.repeats) {
                first.repeated_at.push(moment.index);
            }
        }
    }

    /// Makes the standing after each mistake worse than that before it by just its cost. With playouts the cost comes
    /// from a closer look than the standings do.
    fn agree_with_costs(&mut self) {
        for mistake in self.moments.iter().filter(|moment| !moment.is_good) {
            let [Some(before), Some(after)] = &mut self.assessments[mistake.index..mistake.index + 2] else { continue };
            if !before.is_by_network {
                let sign = mistake.colour.sign();
                after.black_chance = (before.black_chance - sign as f32 * mistake.cost.chance).clamp(0.0, 1.0);
                after.black_lead = before.black_lead.zip(mistake.cost.points).map(|(lead, cost)| lead - sign * cost);
            }
        }
    }
}

/// Reviews a game, with a thread for each of `analysts`, and tells `report` as it goes. When stopped, it returns what
/// it has finished.
///
/// # Errors
/// If the variant's script fails, or an analyst does.
pub fn review(
    story: &Story,
    mut analysts: Vec<Box<dyn Analyst>>,
    stop: &Stop,
    report: &(dyn Fn(Progress) + Sync),
) -> Result<Review, Fault> {
    let positions: Vec<usize> = (0..story.positions().len()).collect();
    let mut review = Review { assessments: vec![None; positions.len()], moments: Vec::new() };
    let assess_all = |analysts: &mut _, review: &mut Review, indices: &[usize], effort, shares| {
        let meter = Meter::new(shares, indices.len());
        let found = share_out(analysts, indices.len(), stop, |analyst, task| {
            let found = assess(analyst, story.subject(indices[task]), effort, stop)?;
            if !stop.is_raised() {
                report(Progress { share: meter.advance(), assessed: Some((indices[task], &found)) });
            }
            Ok(Some(found))
        })?;
        for (&index, found) in indices.iter().zip(found).filter(|(_, found)| found.is_some()) {
            review.assessments[index] = found;
        }
        Ok::<_, Fault>(())
    };
    assess_all(&mut analysts, &mut review, &positions, Effort::Survey, 0.0..0.4)?;

    let by_network = review.assessments.iter().flatten().any(|found| found.is_by_network);
    let mut done = 0.4;
    if by_network {
        let suspects = setbacks(story, &review.assessments)?;
        let around: BTreeSet<usize> = suspects.into_iter().flat_map(|index| [index, index + 1]).collect();
        assess_all(&mut analysts, &mut review, &Vec::from_iter(around), Effort::Close, done..0.9)?;
        done = 0.9;
    }

    let suspects = suspects(story, &review.assessments, if by_network { usize::MAX } else { MOST_SUSPECTS })?;
    let tasks = [suspects.clone(), praiseworthy(story, &review.assessments)?].concat();
    let meter = Meter::new(done..1.0, tasks.len());
    let moments = share_out(&mut analysts, tasks.len(), stop, |analyst, task| {
        let index = tasks[task];
        let played = story.moves()[index].1;
        let [Some(before), Some(after)] = &review.assessments[index..index + 2] else { return Ok(None) };
        let moment = if task < suspects.len() {
            let mut examiner = Examiner::new(analyst, story.subject(index), Effort::Close, stop);
            if !by_network {
                examiner.mistake(played, &before.best)?
            } else if examiner.clears(before, played, after)? {
                None
            } else {
                examiner.take_as_known(before, played, after);
                examiner.mistake(played, &before.best)?
            }
        } else {
            Examiner::new(analyst, story.subject(index), Effort::Survey, stop).good_move(played, after)?
        };
        report(Progress { share: meter.advance(), assessed: None });
        Ok(moment)
    })?;
    review.moments = moments.into_iter().flatten().collect();
    review.moments.sort_by_key(|moment| moment.index);
    review.link_repeats(story.positions()[0].board());
    review.agree_with_costs();
    Ok(review)
}

/// Counts the pieces of one stage of the work, which fills some shares of the whole.
struct Meter {
    shares: Range<f32>,
    pieces: usize,
    done: AtomicUsize,
}

impl Meter {
    fn new(shares: Range<f32>, pieces: usize) -> Self {
        Self { shares, pieces, done: AtomicUsize::new(0) }
    }

    /// Counts one more piece, and returns the share of the whole that is now done.
    fn advance(&self) -> f32 {
        let done = (self.done.fetch_add(1, Relaxed) + 1) as f32 / self.pieces as f32;
        self.shares.start + done * (self.shares.end - self.shares.start)
    }
}

/// What a move seems to cost in the survey. The analyst's own choice costs nothing, whatever turns up after it.
fn seeming_cost(story: &Story, index: usize, before: &Assessment, after: &Assessment) -> Result<f32, Fault> {
    let (colour, played) = story.moves()[index];
    let positions = story.positions();
    let cost = Cost::between(before, after, colour, positions[index].topology()).size;
    Ok(if before.best.is_empty() || before.best.contains(&played) {
        cost.min(BLAMELESS)
    } else if oversights::runs_in_ladder(&positions[index], played, &positions[index + 1])? {
        cost.max(1.0)
    } else {
        cost
    })
}

/// Up to `most` moves with the highest scores, of those to which `score` gives one. It is told each move's index and
/// seeming cost. What happens while the game is open matters more than what happens once it is decided.
fn pick_moves(
    story: &Story,
    assessments: &[Option<Assessment>],
    most: usize,
    score: impl Fn(usize, f32) -> Result<Option<f32>, Fault>,
) -> Result<Vec<usize>, Fault> {
    let mut scored = Vec::new();
    for (index, pair) in assessments.windows(2).enumerate() {
        let [Some(before), Some(after)] = pair else { continue };
        let openness = 0.5 + 4.0 * before.black_chance * (1.0 - before.black_chance);
        scored.extend(score(index, seeming_cost(story, index, before, after)?)?.map(|score| (score * openness, index)));
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(scored.into_iter().take(most).map(|(_, index)| index).collect())
}

/// The moves that may be mistakes.
fn suspects(story: &Story, assessments: &[Option<Assessment>], most: usize) -> Result<Vec<usize>, Fault> {
    pick_moves(story, assessments, most, |_, cost| Ok((cost >= SUSPECT).then_some(cost)))
}

/// The moves after which the mover seems worse off. A network's own choice is among them, as a survey reads so little.
fn setbacks(story: &Story, assessments: &[Option<Assessment>]) -> Result<Vec<usize>, Fault> {
    pick_moves(story, assessments, MOST_SETBACKS, |index, cost| {
        let [Some(before), Some(after)] = &assessments[index..index + 2] else { return Ok(None) };
        let fall = Cost::between(before, after, story.moves()[index].0, story.positions()[index].topology()).size;
        Ok((cost >= SUSPECT || fall >= 1.0).then_some(cost.max(fall)))
    })
}

/// The moves that may deserve praise.
fn praiseworthy(story: &Story, assessments: &[Option<Assessment>]) -> Result<Vec<usize>, Fault> {
    pick_moves(story, assessments, MOST_GOOD, |index, cost| {
        let Some(point) = story.moves()[index].1.point().filter(|_| cost <= BLAMELESS) else { return Ok(None) };
        Ok(oversights::avoided_by(&story.positions()[index], point)?.first().map(|seen| seen.stones.len() as f32))
    })
}

/// Does `count` pieces of work on a thread for each analyst. One that is stopped before its end has no result.
fn share_out<T: Send>(
    analysts: &mut [Box<dyn Analyst>],
    count: usize,
    stop: &Stop,
    work: impl Fn(&mut dyn Analyst, usize) -> Result<Option<T>, Fault> + Sync,
) -> Result<Vec<Option<T>>, Fault> {
    let next = AtomicUsize::new(0);
    let run = |analyst: &mut dyn Analyst| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let indices = indices.take_while(|&index| index < count && !stop.is_raised());
        let results = indices.map(|index| Ok((index, work(analyst, index)?.filter(|_| !stop.is_raised()))));
        // One failure ends the work of all.
        results.collect::<Result<Vec<_>, Fault>>().inspect_err(|_| next.store(count, Relaxed))
    };
    let mut results: Vec<Option<T>> = std::iter::repeat_with(|| None).take(count).collect();
    thread::scope(|scope| {
        let threads: Vec<_> = analysts.iter_mut().map(|analyst| scope.spawn(|| run(analyst.as_mut()))).collect();
        for thread in threads {
            let done = thread.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            for (index, result) in done {
                results[index] = result;
            }
        }
        Ok(results)
    })
}
