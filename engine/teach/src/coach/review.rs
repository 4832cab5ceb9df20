//! Reviews a whole game: a survey of every position, then a close look at the moves that stand out.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use ponnuki_rules::{Colour, Fault};
use ponnuki_search::{Analyst, Assessment, Effort, Stop};

use super::examiner::Examiner;
use super::story::assess;
use super::{Cost, Idea, Moment, Story, oversights};

/// A move that seems in the survey to cost this share of the least mistake is looked at closely.
const SUSPECT: f32 = 0.7;
/// A move that seems to cost more than this share is not praised.
const BLAMELESS: f32 = 0.4;
/// How many moves are looked at closely, as mistakes and as good moves. It bounds the time that a review takes.
const MOST_SUSPECTS: usize = 24;
const MOST_GOOD: usize = 6;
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
        let mut moments: Vec<_> = self.moments.iter().filter(|it| side.is_none_or(|side| side == it.colour)).collect();
        moments.sort_by(|a, b| importance(b).total_cmp(&importance(a)));
        let (good, mistakes): (Vec<_>, Vec<_>) = moments.into_iter().partition(|moment| moment.is_good);
        let mut chosen: Vec<&Moment> = Vec::new();
        for mistake in mistakes {
            // A point that stays urgent for many moves is one lesson, not many.
            let repeats =
                |other: &&Moment| other.colour == mistake.colour && other.better.first() == mistake.better.first();
            if chosen.len() < KEY_MOMENTS[1] - usize::from(!good.is_empty()) && !chosen.iter().any(repeats) {
                chosen.push(mistake);
            }
        }
        chosen.extend(good.into_iter().take(KEY_MOMENTS[0].saturating_sub(chosen.len()).max(1)));
        chosen.sort_by_key(|moment| moment.index);
        chosen
    }
}

/// A move matters more if it swung the game, and teaches more if its idea has a name.
fn importance(moment: &Moment) -> f32 {
    moment.cost.size.sqrt()
        * (0.2 + moment.cost.chance.max(0.0))
        * if moment.idea == Idea::BetterMove { 1.0 } else { 1.5 }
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
    const SURVEY_SHARE: f32 = 0.5;
    let (positions, done) = (story.positions().len(), AtomicUsize::new(0));
    let advance = |count: usize| (done.fetch_add(1, Relaxed) + 1) as f32 / count as f32;
    let assessments = share_out(&mut analysts, positions, stop, |analyst, index| {
        let found = assess(analyst, story.subject(index), Effort::Survey, stop)?;
        if !stop.is_raised() {
            report(Progress { share: SURVEY_SHARE * advance(positions), assessed: Some((index, &found)) });
        }
        Ok(Some(found))
    })?;

    let tasks = choose_moves(story, &assessments)?;
    let count = tasks.len();
    done.store(0, Relaxed);
    let moments = share_out(&mut analysts, count, stop, |analyst, task| {
        let ((index, is_suspect), played) = (tasks[task], story.moves()[tasks[task].0].1);
        let [Some(before), Some(after)] = &assessments[index..index + 2] else { return Ok(None) };
        let moment = if is_suspect {
            Examiner::new(analyst, story.subject(index), Effort::Close, stop).mistake(played, &before.best)?
        } else {
            Examiner::new(analyst, story.subject(index), Effort::Survey, stop).good_move(played, after)?
        };
        report(Progress { share: SURVEY_SHARE + (1.0 - SURVEY_SHARE) * advance(count), assessed: None });
        Ok(moment)
    })?;
    let mut moments: Vec<Moment> = moments.into_iter().flatten().collect();
    moments.sort_by_key(|moment| moment.index);
    Ok(Review { assessments, moments })
}

/// What a move seems to cost in the survey. The analyst's own choice costs nothing, whatever turns up after it.
fn seeming_cost(story: &Story, index: usize, before: &Assessment, after: &Assessment) -> Result<f32, Fault> {
    let ((colour, played), positions) = (story.moves()[index], story.positions());
    let cost = Cost::between(before, after, colour, positions[index].topology()).size;
    Ok(if before.best.is_empty() || before.best.contains(&played) {
        cost.min(BLAMELESS)
    } else if oversights::runs_in_ladder(&positions[index], played, &positions[index + 1])? {
        cost.max(1.0)
    } else {
        cost
    })
}

/// The moves to look at closely, and whether each is suspected of being a mistake.
fn choose_moves(story: &Story, assessments: &[Option<Assessment>]) -> Result<Vec<(usize, bool)>, Fault> {
    let (mut suspects, mut good) = (Vec::new(), Vec::new());
    for (index, pair) in assessments.windows(2).enumerate() {
        let [Some(before), Some(after)] = pair else { continue };
        let cost = seeming_cost(story, index, before, after)?;
        // What happens while the game is open matters more than what happens once it is decided.
        let openness = 0.5 + 4.0 * before.black_chance * (1.0 - before.black_chance);
        if cost >= SUSPECT {
            suspects.push((cost * openness, index));
        } else if let Some(point) = story.moves()[index].1.point().filter(|_| cost <= BLAMELESS)
            && let Some(oversight) = oversights::avoided_by(&story.positions()[index], point)?.first()
        {
            good.push((oversight.stones.len() as f32 * openness, index));
        }
    }
    let chosen = [(suspects, MOST_SUSPECTS, true), (good, MOST_GOOD, false)].map(|(mut moves, most, is_suspect)| {
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        moves.into_iter().take(most).map(move |(_, index)| (index, is_suspect))
    });
    Ok(chosen.into_iter().flatten().collect())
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
            done.into_iter().for_each(|(index, result)| results[index] = result);
        }
        Ok(results)
    })
}

/// The mistake with a named idea that [`review`] would find at one move, if it had time to look at every suspect.
///
/// It asks the solver first, and so measures how often ideas are named in far less time than whole reviews take.
///
/// # Errors
/// As [`review`].
pub fn named_mistake(story: &Story, index: usize, analyst: &mut dyn Analyst) -> Result<Option<Moment>, Fault> {
    let (played, positions, stop) = (story.moves()[index].1, story.positions(), Stop::default());
    if oversights::of_move(&positions[index], played, &positions[index + 1])?.is_empty() {
        return Ok(None);
    }
    let before = assess(analyst, story.subject(index), Effort::Survey, &stop)?;
    if before.best.contains(&played)
        || seeming_cost(story, index, &before, &assess(analyst, story.subject(index + 1), Effort::Survey, &stop)?)?
            < SUSPECT
    {
        return Ok(None);
    }
    let moment = Examiner::new(analyst, story.subject(index), Effort::Close, &stop).mistake(played, &before.best)?;
    Ok(moment.filter(|moment| moment.idea != Idea::BetterMove))
}
