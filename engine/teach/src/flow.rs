//! A learner's way through one page.

mod attempt;
mod question;

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_rules::{Colour, Fault, Game, GoGame, Message, Move, PlayError, Point, PointSet};

use self::attempt::Attempt;
use crate::claim::Finding;
use crate::imported::Markup;
use crate::page::{Placing, Task, Until};
use crate::{Controls, Feedback, Intent, Page, Pressing, Shape, Tone, View, Words};

/// A page in progress. Send it intents, call [`Self::advance`] while it is waiting, and draw its [`View`].
///
/// [`Self::act`] and [`Self::advance`] may run the solver, so keep them off the drawing thread.
#[derive(Clone, Debug)]
pub struct Flow {
    page: Arc<Page>,
    scene: Scene,
    /// What the page's `show` finds on the present board.
    shown: PointSet,
    is_done: bool,
    /// Whether there has been a wrong answer, a hint or a look at the solution.
    was_helped: bool,
}

/// All that starting the page again puts back.
#[derive(Clone, Debug)]
struct Scene {
    game: GoGame,
    /// The steps shown or the stones placed.
    count: usize,
    numbers: BTreeMap<Point, usize>,
    selected: PointSet,
    attempt: Attempt,
    is_finished: bool,
    remark: Remark,
}

/// What is shown only until the learner next acts.
#[derive(Clone, Debug, Default)]
struct Remark {
    feedback: Option<Feedback>,
    highlights: PointSet,
    crosses: PointSet,
    markup: Markup,
    refused: Option<(Colour, Point)>,
}

impl Scene {
    fn new(page: &Page) -> Self {
        let mut game = page.game.clone();
        if let Task::Place(Placing { colour: Some(colour), .. }) = page.task {
            game.set_to_move(colour);
        }
        let (numbers, selected, attempt, remark) = Default::default();
        Self { game, count: 0, numbers, selected, attempt, is_finished: false, remark }
    }

    fn say(&mut self, tone: Tone, words: impl IntoIterator<Item = Words>) {
        let words: Vec<Words> = words.into_iter().collect();
        self.remark.feedback = (!words.is_empty()).then_some(Feedback { tone, words });
    }

    /// Whether the learner may make a move. If not, the scene says why.
    fn allows(&mut self, played: Move) -> Result<bool, Fault> {
        match self.game.check(played) {
            Ok(()) => return Ok(true),
            Err(PlayError::Fault(fault)) => return Err(fault),
            Err(PlayError::Refused(refusal)) => {
                self.remark.refused = played.point().map(|point| (self.game.to_move(), point));
                self.say(Tone::Neutral, [Words::Refusal(refusal)]);
            }
        }
        Ok(false)
    }
}

impl Flow {
    /// Opens a page.
    ///
    /// # Errors
    /// This and the other methods that can fail do so if the variant's script does, or if the page holds a mistake
    /// that [`Page::check`] would report. The flow is then as it was.
    pub fn new(page: Arc<Page>) -> Result<Self, Fault> {
        let scene = Scene::new(&page);
        let is_done = matches!(page.task, Task::Look);
        let mut flow = Self { page, scene, shown: PointSet::default(), is_done, was_helped: false };
        flow.change(|_, _| Ok(())).map(|()| flow)
    }

    /// The page.
    pub fn page(&self) -> &Arc<Page> {
        &self.page
    }

    /// The game as it stands on the page.
    pub fn game(&self) -> &GoGame {
        &self.scene.game
    }

    /// Whether the page has been completed.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Whether it was completed at the first try, with no hint and no look at the solution.
    pub fn is_clean(&self) -> bool {
        self.is_done && !self.was_helped
    }

    /// Whether moves are waiting for [`Self::advance`].
    pub fn is_waiting(&self) -> bool {
        self.scene.attempt.is_waiting()
    }

    /// Does what the learner asks, if the page offers it now.
    pub fn act(&mut self, intent: Intent) -> Result<(), Fault> {
        if !self.offers(intent) {
            return Ok(());
        }
        self.change(|flow, page| {
            flow.scene.remark = Remark::default();
            match (&page.task, intent) {
                (Task::Problem(problem), _) => flow.attempt(problem, intent),
                (Task::Quiz(quiz), _) => flow.answer(quiz, intent),
                (Task::Place(placing), _) => flow.place(placing, intent),
                (Task::Sequence(_), Intent::Forward) => flow.show_steps(flow.scene.count + 1),
                (Task::Sequence(_), _) => flow.show_steps(flow.scene.count.saturating_sub(1)),
                (_, Intent::GameOver { won: true }) => {
                    flow.finish(Message::new("teach-game-won").into());
                    Ok(())
                }
                _ => {
                    flow.note_help();
                    flow.scene.say(Tone::Neutral, [Message::new("teach-game-not-won").into()]);
                    Ok(())
                }
            }
        })
    }

    /// Plays the next waiting move, if there is one: a reply, or a step of a refutation or a solution.
    pub fn advance(&mut self) -> Result<(), Fault> {
        self.change(|flow, page| match &page.task {
            Task::Problem(problem) => flow.play_waiting(problem),
            _ => Ok(()),
        })
    }

    /// Makes a change to a copy, so that a fault loses nothing.
    fn change(&mut self, change: impl FnOnce(&mut Self, &Page) -> Result<(), Fault>) -> Result<(), Fault> {
        let mut next = self.clone();
        change(&mut next, &self.page)?;
        if let Some(query) = &self.page.show {
            next.shown = query.find(&next.scene.game, &self.page.dead)?.points;
        }
        *self = next;
        Ok(())
    }

    fn note_help(&mut self) {
        self.was_helped |= !self.is_done;
    }

    fn restart(&mut self) {
        self.scene = Scene::new(&self.page);
    }

    /// Ends the page with the author's praise, or else with `usual`.
    fn finish(&mut self, usual: Words) {
        self.is_done = true;
        self.scene.is_finished = true;
        self.scene.say(Tone::Right, [self.page.right.clone().map_or(usual, Words::Text)]);
    }

    fn show_steps(&mut self, count: usize) -> Result<(), Fault> {
        self.restart();
        let scene = &mut self.scene;
        let steps = self.page.steps();
        let mut number = 0;
        for step in steps.iter().take(count) {
            let colour = step.mover(&scene.game);
            scene.remark = Remark::default();
            let refusal = step.play(&mut scene.game)?;
            let passed = Message::new("teach-passes").with("colour", colour.name());
            let usual = refusal.clone().map(Words::Refusal).or((step.played == Move::Pass).then(|| passed.into()));
            scene.say(Tone::Neutral, step.text.clone().map(Words::Text).or(usual));
            if refusal.is_some() {
                scene.remark.refused = step.played.point().map(|point| (colour, point));
            } else {
                number += 1;
                scene.numbers.extend(step.played.point().map(|point| (point, number)));
            }
        }
        scene.count = count;
        if count == steps.len() {
            self.is_done = true;
            let said = scene.remark.feedback.take().into_iter().flat_map(|feedback| feedback.words);
            scene.say(Tone::Neutral, said.chain(self.page.right.clone().map(Words::Text)));
        }
        Ok(())
    }

    fn place(&mut self, placing: &Placing, intent: Intent) -> Result<(), Fault> {
        let played = match intent {
            Intent::Press(point) => Move::Place(point),
            Intent::Pass => Move::Pass,
            _ => {
                self.restart();
                if let (Intent::ShowSolution, Until::Holds(_, solution)) = (intent, &placing.until) {
                    self.note_help();
                    for (step, number) in solution.iter().zip(1..) {
                        placing.play(step, &mut self.scene.game)?;
                        self.scene.numbers.extend(step.played.point().map(|point| (point, number)));
                    }
                    self.finish(Message::new("teach-solution-shown").into());
                }
                return Ok(());
            }
        };
        if !self.scene.allows(played)? {
            return Ok(());
        }
        let game = &mut self.scene.game;
        PlayError::legality(game.play(played))?;
        game.set_to_move(placing.colour.unwrap_or(game.to_move()));
        self.scene.count += usize::from(played != Move::Pass);
        let is_over = !game.phase().is_play();
        let is_reached = match &placing.until {
            Until::Stones(stones) => self.scene.count >= *stones || is_over,
            Until::Holds(claim, _) => matches!(claim.test(&self.page, game)?, Finding::True),
        };
        if is_reached {
            self.finish(Message::new("teach-well-done").into());
        } else if is_over {
            self.scene.say(Tone::Neutral, [Message::new("teach-ended-early").into()]);
        }
        Ok(())
    }

    fn controls(&self) -> Controls {
        let Scene { game, count, is_finished, .. } = &self.scene;
        match &self.page.task {
            Task::Look => Controls::default(),
            Task::Sequence(steps) => {
                Controls { forward: *count < steps.len(), back: *count > 0, ..Controls::default() }
            }
            Task::Place(placing) => {
                // With nothing in particular to reach, the learner may go on placing stones.
                let has_aim = matches!(placing.until, Until::Holds(..));
                let mut controls = self.moving(!(has_aim && *is_finished));
                controls.pass &= placing.colour.is_none();
                controls.try_again = game.position().turns() > 0;
                Controls { show_solution: has_aim && !is_finished, ..controls }
            }
            Task::Problem(_) => self.attempt_controls(),
            Task::Quiz(quiz) => self.question_controls(quiz),
            Task::Game(challenge) => Controls { game: Some(challenge.clone()), ..Controls::default() },
        }
    }

    /// The controls for making a move, if one `is_wanted`.
    fn moving(&self, is_wanted: bool) -> Controls {
        let game = &self.scene.game;
        if !is_wanted || !game.phase().is_play() {
            return Controls::default();
        }
        Controls { press: Pressing::Stone(game.to_move()), pass: game.check(Move::Pass).is_ok(), ..Controls::default() }
    }

    fn offers(&self, intent: Intent) -> bool {
        let controls = self.controls();
        match intent {
            Intent::Press(point) => {
                controls.press != Pressing::Off && point.index() < self.scene.game.topology().point_count()
            }
            Intent::Pass => controls.pass,
            Intent::Number(_) => controls.number.is_some(),
            Intent::Choose(index) => index < controls.choices.len(),
            Intent::Submit => controls.submit,
            Intent::Forward => controls.forward,
            Intent::Back => controls.back,
            Intent::Hint => controls.hint,
            Intent::TryAgain => controls.try_again,
            Intent::ShowSolution => controls.show_solution,
            Intent::GameOver { .. } => controls.game.is_some(),
        }
    }

    /// What to draw. This is quick.
    pub fn view(&self) -> View {
        let page = &self.page;
        let Scene { game, remark, .. } = &self.scene;
        let board = game.board();
        let position = game.position();
        // What is written on a point goes when its stone comes or goes.
        let is_unchanged = |point: Point| board.stone(point) == page.game.board().stone(point);
        let letters = page.legend.labels.iter().filter(|&(label, &point)| label.is_uppercase() && is_unchanged(point));
        let mut labels: BTreeMap<_, _> = letters.map(|(label, &point)| (point, label.to_string())).collect();
        let numbers = self.scene.numbers.iter().filter(|&(&point, _)| board.stone(point).is_some());
        labels.extend(numbers.map(|(&point, number)| (point, number.to_string())));
        labels.retain(|&point, _| !remark.crosses.contains(point));
        let mut marks = page.legend.marks.clone();
        marks.retain(|&point, _| is_unchanged(point) && !labels.contains_key(&point));
        page.markup.draw(is_unchanged, &mut labels, &mut marks);
        remark.markup.draw(|_| true, &mut labels, &mut marks);
        marks.extend(remark.crosses.iter().map(|point| (point, Shape::Cross)));

        let has_moves = matches!(page.task, Task::Sequence(_) | Task::Place(_) | Task::Problem(_));
        let text = match (&page.text, &page.task) {
            (None, Task::Problem(problem)) => problem.judge.task(&page.game).into(),
            (text, _) => Words::Text(text.clone().unwrap_or_default()),
        };
        View {
            board: board.clone(),
            to_move: (has_moves && game.phase().is_play()).then(|| game.to_move()),
            prisoners: position.prisoners(),
            last_move: position.last_stone(),
            labels,
            marks,
            highlights: if remark.highlights.is_empty() { self.shown } else { remark.highlights },
            selected: self.scene.selected,
            refused: remark.refused,
            text,
            feedback: remark.feedback.clone(),
            step: matches!(page.task, Task::Sequence(_)).then(|| (self.scene.count, page.steps().len())),
            controls: self.controls(),
            is_waiting: self.is_waiting(),
            is_done: self.is_done,
        }
    }
}
