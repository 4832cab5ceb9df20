//! Trying a problem: moves, replies, refutations, hints and the solution.

use std::collections::VecDeque;

use ponnuki_rules::{Fault, Game, GoGame, Message, Move, PlayError, Point, PointSet};

use super::{Flow, Remark};
use crate::check::LONGEST_LINE;
use crate::page::Problem;
use crate::{Controls, Intent, Ruling, Standing, Tone, Words};

/// How far a try at a problem has got.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempt {
    /// The moves of both sides so far.
    past: Vec<Move>,
    /// A ruling that is yet to be told, and its replies that are yet to be played.
    pending: Option<(Ruling, VecDeque<Move>)>,
    /// After a move that failed, the game before it and how many moves had led there.
    setback: Option<(GoGame, usize)>,
    /// How many hints have been given for this move.
    hints: u8,
    is_demonstration: bool,
}

impl Attempt {
    pub(super) fn is_waiting(&self) -> bool {
        self.pending.is_some() || self.is_demonstration
    }
}

impl Flow {
    pub(super) fn attempt_controls(&self) -> Controls {
        let attempt = &self.scene.attempt;
        let is_finished = self.scene.is_finished;
        let is_open = !attempt.is_waiting() && attempt.setback.is_none() && !is_finished;
        Controls {
            hint: is_open,
            try_again: !attempt.past.is_empty(),
            show_solution: !is_finished && !attempt.is_demonstration,
            ..self.moving(is_open)
        }
    }

    pub(super) fn attempt(&mut self, problem: &Problem, intent: Intent) -> Result<(), Fault> {
        match intent {
            Intent::Press(point) => return self.try_move(problem, Move::Place(point)),
            Intent::Pass => return self.try_move(problem, Move::Pass),
            Intent::Hint => return self.hint(problem),
            Intent::ShowSolution => {
                self.note_help();
                self.restart();
                self.scene.attempt.is_demonstration = true;
            }
            _ => match self.scene.attempt.setback.take() {
                Some((game, moves)) => {
                    let scene = &mut self.scene;
                    scene.game = game;
                    scene.attempt.pending = None;
                    scene.attempt.past.truncate(moves);
                    scene.numbers.clear();
                }
                None => self.restart(),
            },
        }
        Ok(())
    }

    fn try_move(&mut self, problem: &Problem, played: Move) -> Result<(), Fault> {
        if !self.scene.allows(played)? {
            return Ok(());
        }
        let game = &self.scene.game;
        let attempt = &mut self.scene.attempt;
        let ruling = problem.judge.rule(game, &attempt.past, played)?;
        match ruling.standing {
            Standing::Failed | Standing::Unknown => attempt.setback = Some((game.clone(), attempt.past.len())),
            Standing::Solved | Standing::Open => attempt.hints = 0,
        }
        if ruling.standing == Standing::Failed {
            self.note_help();
        }
        let replies = ruling.replies.iter().copied().collect();
        self.scene.attempt.pending = Some((ruling, replies));
        self.put(problem, played)
    }

    pub(super) fn play_waiting(&mut self, problem: &Problem) -> Result<(), Fault> {
        let attempt = &mut self.scene.attempt;
        if let Some(reply) = attempt.pending.as_mut().and_then(|(_, replies)| replies.pop_front()) {
            self.put(problem, reply)
        } else if attempt.is_demonstration {
            let best = self.best_move(problem)?;
            self.try_move(problem, best)
        } else {
            Ok(())
        }
    }

    fn best_move(&self, problem: &Problem) -> Result<Move, Fault> {
        let Attempt { past, .. } = &self.scene.attempt;
        let answers = problem.judge.answers(&self.scene.game, past)?;
        let legal = answers.into_iter().find(|&answer| self.scene.game.check(answer).is_ok());
        let best = legal.filter(|_| past.len() < LONGEST_LINE);
        best.ok_or_else(|| self.page.source.fault(Message::new("error-lesson-unsolvable")))
    }

    /// Puts a move on the board and, if no reply is left to play, tells the ruling.
    fn put(&mut self, problem: &Problem, played: Move) -> Result<(), Fault> {
        let scene = &mut self.scene;
        let colour = scene.game.to_move();
        scene.game.resume();
        PlayError::legality(scene.game.play(played))?;
        scene.remark = Remark::default();
        let attempt = &mut scene.attempt;
        attempt.past.push(played);
        // A line that the learner only watches is numbered, unless it is too short to need it.
        let is_long = attempt.pending.as_ref().is_some_and(|(ruling, _)| ruling.replies.len() > 1);
        let first = attempt.setback.as_ref().filter(|_| is_long).map(|&(_, moves)| moves);
        if let Some((first, point)) = first.or(attempt.is_demonstration.then_some(0)).zip(played.point()) {
            scene.numbers.insert(point, attempt.past.len() - first);
        }
        let told = attempt.pending.take_if(|(_, replies)| replies.is_empty());
        let is_theirs = colour != self.page.game.to_move();
        let passed =
            (played == Move::Pass && is_theirs).then(|| Message::new("teach-passes").with("colour", colour.name()));
        match told {
            Some((ruling, _)) => self.tell(problem, ruling, passed.map(Words::from)),
            None => scene.say(Tone::Neutral, passed.map(Words::from)),
        }
        Ok(())
    }

    fn tell(&mut self, problem: &Problem, ruling: Ruling, passed: Option<Words>) {
        let scene = &mut self.scene;
        scene.remark.highlights = ruling.highlights;
        scene.remark.markup = ruling.markup;
        let attempt = &mut scene.attempt;
        let was_shown = attempt.is_demonstration;
        attempt.is_demonstration &= ruling.standing == Standing::Open;
        let (tone, authors) = match ruling.standing {
            Standing::Open if was_shown => return,
            Standing::Open => (Tone::Right, None),
            Standing::Solved => {
                self.is_done = true;
                scene.is_finished = true;
                (if was_shown { Tone::Neutral } else { Tone::Right }, self.page.right.as_ref())
            }
            Standing::Failed => {
                let first = attempt.past.first().filter(|_| matches!(attempt.setback, Some((_, 0))));
                (Tone::Wrong, first.and_then(|first| problem.wrong.get(first)))
            }
            Standing::Unknown => (Tone::Neutral, None),
        };
        scene.say(tone, passed.into_iter().chain([ruling.words]).chain(authors.cloned().map(Words::Text)));
    }

    fn hint(&mut self, problem: &Problem) -> Result<(), Fault> {
        self.note_help();
        let (words, highlights) = if self.scene.attempt.hints == 0 {
            let authors = self.page.hint.clone().filter(|_| self.scene.attempt.past.is_empty());
            (authors.map_or_else(|| problem.judge.idea(&self.page.game).into(), Words::Text), PointSet::default())
        } else {
            let (key, highlights) = match self.best_move(problem)? {
                Move::Pass => ("teach-hint-pass", PointSet::default()),
                Move::Place(point) if self.scene.attempt.hints == 1 => {
                    ("teach-hint-area", around(&self.scene.game, point))
                }
                Move::Place(point) => ("teach-hint-move", PointSet::from_iter([point])),
            };
            (Message::new(key).into(), highlights)
        };
        self.scene.attempt.hints = self.scene.attempt.hints.saturating_add(1);
        self.scene.remark.highlights = highlights;
        self.scene.say(Tone::Neutral, [words]);
        Ok(())
    }
}

/// The empty points near `point`. They are centred on one of its neighbours, so as not to give it away.
fn around(game: &GoGame, point: Point) -> PointSet {
    let board = game.board();
    let topology = game.topology();
    let empties = |&centre: &Point| -> PointSet {
        let near = topology.neighbours(centre).iter().copied().chain(topology.diagonals(centre)).chain([centre, point]);
        near.filter(|&near| board.stone(near).is_none()).collect()
    };
    let areas = topology.neighbours(point).iter().map(empties);
    areas.max_by_key(PointSet::len).unwrap_or_else(|| PointSet::from_iter([point]))
}
