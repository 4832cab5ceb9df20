//! One page of a lesson, or one problem: its board, its words and its controls.

use std::sync::Arc;

use eframe::egui::{self, Rect, RichText, Ui};
use ponnuki_play::{Conditions, Opponent, Seat, Setup};
use ponnuki_rules::{Fault, Message, PerColour};
use ponnuki_search::Level;
use ponnuki_search::race::{self, Race};
use ponnuki_teach::{Challenge, Flow, Intent, Page, Pressing, Shape, Tone, View, Words};

use crate::gui::access::focus;
use crate::gui::board::{BoardView, Press, Scene, Sign};
use crate::gui::context::{Cx, Place, Services};
use crate::gui::jobs::{Task, Worker, finished};
use crate::gui::{layout, theme, widgets};
use crate::route::Route;
use crate::text::{Text, Trouble, say};

/// How long each move of a reply or a refutation is left to be seen.
const REPLY_MILLISECONDS: u64 = 650;
/// Up to this, every number that could be the answer has a button.
const MOST_NUMBER_BUTTONS: u32 = 12;

#[derive(Clone)]
struct State {
    flow: Flow,
    view: View,
    /// The race that the page is about, while the formula applies to the board.
    race: Option<Race>,
    fault: Option<Fault>,
}

impl State {
    fn of(flow: Flow, fault: Option<Fault>) -> Self {
        Self { view: flow.view(), race: race::race(flow.game(), flow.page().race()).ok(), flow, fault }
    }
}

/// A way off a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    Onward,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Own(Intent),
    Turn(Turn),
}

pub(crate) struct PageView {
    worker: Worker<State>,
    board: BoardView,
    pausing: Option<Task<()>>,
    number: u32,
    /// Coordinates would be confused with the letters by which a lesson names stones.
    pub(crate) has_coordinates: bool,
    /// Whether the learner has left for the page's game.
    is_in_game: bool,
    /// Whether it has yet to be drawn, and which button led when it last was.
    is_new: bool,
    primary: Option<Pressed>,
}

fn say_words(text: &Text, words: &Words) -> String {
    match words {
        Words::Text(key) => text.lookup(key),
        Words::Message(message) => text.say(message),
        Words::Refusal(refusal) => Trouble::Refused(refusal.clone()).words(text),
    }
}

impl PageView {
    /// This may run scripts, so it is not for the drawing thread.
    pub(crate) fn new(services: &Services, page: Arc<Page>) -> Result<Self, Fault> {
        let refresh = |state: &mut State| *state = State::of(state.flow.clone(), state.fault.take());
        let worker = services.jobs.worker(State::of(Flow::new(page)?, None), refresh);
        Ok(Self {
            worker,
            board: BoardView::default(),
            pausing: None,
            number: 0,
            has_coordinates: false,
            is_in_game: false,
            is_new: true,
            primary: None,
        })
    }

    pub(crate) fn flow(&self) -> &Flow {
        &self.worker.latest().flow
    }

    pub(crate) fn view(&self) -> &View {
        &self.worker.latest().view
    }

    fn act(&mut self, intent: Intent) {
        self.pausing = None;
        self.worker.send(move |state| state.fault = state.flow.act(intent).err());
    }

    fn start_game(&mut self, cx: &mut Cx, challenge: Challenge) {
        self.is_in_game = true;
        start_challenge(cx, challenge);
    }

    /// Reports the page's game, if the learner has just come back from it.
    pub(crate) fn resume(&mut self, cx: &Cx) {
        if std::mem::take(&mut self.is_in_game) {
            self.act(Intent::GameOver { won: cx.is_lesson_game_won });
        }
    }

    /// Draws the board, and keeps the page going. Call it once a frame, before the other parts.
    pub(crate) fn board_ui(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        self.worker.poll();
        if finished(&mut self.pausing).is_some() {
            self.worker.send(|state| state.fault = state.flow.advance().err());
        }
        let State { view, race, fault, .. } = self.worker.latest();
        if view.is_waiting && fault.is_none() && self.worker.is_current() && self.pausing.is_none() {
            let pause = cx.pause(REPLY_MILLISECONDS);
            self.pausing = Some(cx.jobs.spawn(move |_| std::thread::sleep(pause)));
        }
        let mut scene = Scene { has_coordinates: self.has_coordinates, ..scene(view) };
        race.iter().for_each(|race| super::race::mark(&mut scene, race));
        let is_sequence = view.controls.forward;
        let challenge = view.controls.game.clone().filter(|_| !view.is_done);
        match (self.board.show(ui, cx, rect, &scene), challenge) {
            (Some(_), Some(challenge)) => self.start_game(cx, challenge),
            (Some(point), None) => self.act(if is_sequence { Intent::Forward } else { Intent::Press(point) }),
            (None, _) => {}
        }
    }

    pub(crate) fn body_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        let State { view, race, fault, .. } = self.worker.latest().clone();
        if std::mem::take(&mut self.is_new) {
            layout::rewind(ui);
            focus::renew(ui.ctx());
        }
        let size = if theme::is_cramped(ui.ctx()) { 17.0 } else { 19.0 };
        widgets::announce(&widgets::prose(ui, RichText::new(say_words(&cx.text, &view.text)).size(size)));
        if let Pressing::Stone(colour) = view.controls.press
            && (!view.is_done || self.board.is_pending())
        {
            ui.horizontal(|ui| {
                widgets::stone(ui, colour, 22.0);
                widgets::soft(
                    ui,
                    say!(
                        cx.text,
                        if self.board.is_pending() { "press-again" } else { "turn-of" },
                        colour = colour.name()
                    ),
                );
            });
        }
        if let Some(intent) = self.answers_ui(ui, cx, &view) {
            self.act(intent);
        }
        if let Some(feedback) = &view.feedback {
            let sentences: Vec<String> = feedback.words.iter().map(|words| say_words(&cx.text, words)).collect();
            widgets::remark(ui, feedback.tone, sentences.join("\n"));
        }
        if view.prisoners != PerColour::default() {
            widgets::soft(
                ui,
                say!(cx.text, "page-prisoners", black = view.prisoners.black, white = view.prisoners.white),
            );
        }
        race.iter().for_each(|race| super::race::figures_ui(ui, cx, race, false));
        if let Some(fault) = fault {
            widgets::remark(ui, Tone::Wrong, Trouble::from(fault).words(&cx.text));
        }
    }

    fn answers_ui(&mut self, ui: &mut Ui, cx: &Cx, view: &View) -> Option<Intent> {
        let choices = view.controls.choices.iter().enumerate();
        let mut answers: Vec<_> =
            choices.map(|(index, key)| (Intent::Choose(index), cx.text.lookup(key), true)).collect();
        match view.controls.number {
            Some(most @ ..=MOST_NUMBER_BUTTONS) => {
                answers.extend((0..=most).map(|it| (Intent::Number(it), it.to_string(), true)));
            }
            Some(most) => {
                let answered = ui.horizontal(|ui| {
                    self.number -= u32::from(ui.add_enabled(self.number > 0, egui::Button::new("−")).clicked());
                    widgets::number(ui, &say!(cx.text, "page-number"), &mut self.number, 0..=most);
                    self.number += u32::from(ui.add_enabled(self.number < most, egui::Button::new("+")).clicked());
                    ui.button(say!(cx.text, "page-answer")).clicked()
                });
                return answered.inner.then_some(Intent::Number(self.number));
            }
            None => {}
        }
        widgets::button_row(ui, &answers)
    }

    /// The page's own buttons and the ways off it. `onward` is the key of the one that follows a finished page.
    pub(crate) fn actions_ui(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        can_go_back: bool,
        onward: &'static str,
    ) -> Option<Turn> {
        let view = self.view().clone();
        let controls = &view.controls;
        let has_failed =
            view.feedback.as_ref().is_some_and(|it| it.tone == Tone::Wrong) && controls.press == Pressing::Off;
        let offered = [
            (Intent::Back, "step-back", controls.back, false),
            (Intent::Forward, "page-next-move", controls.forward, true),
            (Intent::Submit, "page-check", controls.submit, true),
            (Intent::Pass, "pass", controls.pass, false),
            (Intent::Hint, "page-hint", controls.hint, false),
            (Intent::TryAgain, "try-again", controls.try_again, has_failed),
            (Intent::ShowSolution, "page-solution", controls.show_solution, false),
            (Intent::GameOver { won: false }, "start-game", controls.game.is_some(), !view.is_done),
        ];
        let offered = offered.into_iter().filter(|&(_, _, is_offered, _)| is_offered);
        let own = |(intent, key, ..): (Intent, &'static str, bool, bool)| (Pressed::Own(intent), key);
        let is_over = view.is_done && !view.is_waiting;
        let leading = offered.clone().find(|&(.., leads)| leads).map(own);
        let primary = leading.or(is_over.then_some((Pressed::Turn(Turn::Onward), onward)));
        let leader = primary.map(|(button, _)| button);
        if std::mem::replace(&mut self.primary, leader) != leader {
            focus::renew(ui.ctx());
        }
        let turns = [(Turn::Back, "lesson-previous", can_go_back), (Turn::Onward, "lesson-skip", true)];
        let turns =
            turns.into_iter().filter(|&(.., is_offered)| is_offered).map(|(turn, key, _)| (Pressed::Turn(turn), key));
        let others =
            offered.map(own).chain(turns).filter(|(button, _)| primary.is_none_or(|(first, _)| first != *button));
        let others: Vec<_> = others.map(|(button, key)| (button, say!(cx.text, key), true)).collect();
        let pressed = widgets::button_row(ui, &others);
        let led = primary.filter(|&(_, key)| widgets::primary(ui, say!(cx.text, key))).map(|(button, _)| button);
        match (led.or(pressed)?, &controls.game) {
            (Pressed::Turn(turn), _) => return Some(turn),
            (Pressed::Own(Intent::GameOver { .. }), Some(challenge)) => self.start_game(cx, challenge.clone()),
            (Pressed::Own(intent), _) => self.act(intent),
        }
        None
    }
}

/// Begins a page's game. Afterwards `Cx::is_lesson_game_won` says how it went.
pub(crate) fn start_challenge(cx: &mut Cx, challenge: Challenge) {
    cx.is_lesson_game_won = false;
    let Challenge { variant, choices, mut start, colour, level, .. } = challenge;
    let Some(variant) = cx.library.catalogue.get(&variant).cloned() else {
        return cx.notify(Message::new("warning-variant-gone").with("variant", variant));
    };
    let mut conditions = Conditions::default();
    let level = Level::new(level).unwrap_or(Level::STRONGEST);
    conditions.seats[colour.opponent()] = vec![Seat::Computer(Opponent::Level(level))];
    start.seed = cx.seed();
    let setup = Box::new(Setup { variant, choices, start });
    cx.go(
        Place::OnTop,
        Route::Game { opening: Box::new((*setup).into()), conditions: Box::new(conditions), lesson_side: Some(colour) },
    );
}

fn scene(view: &View) -> Scene {
    let mut scene = Scene { last: view.last_move, traces_captures: true, ..Scene::of(&view.board) };
    scene.press = match view.controls.press {
        Pressing::Off if view.controls.forward || (view.controls.game.is_some() && !view.is_done) => Press::Pick,
        Pressing::Off => Press::Nothing,
        Pressing::Stone(colour) => Press::Place(colour),
        Pressing::Select => Press::Pick,
    };
    let sign = |shape| match shape {
        Shape::Triangle => Sign::Triangle,
        Shape::Square => Sign::Square,
        Shape::Cross => Sign::Cross,
        _ => Sign::Circle,
    };
    scene.signs.extend(view.marks.iter().map(|(&point, &shape)| (point, sign(shape))));
    scene.signs.extend(view.labels.iter().map(|(&point, label)| (point, Sign::Label(label.clone()))));
    scene.mark(view.highlights.iter(), &Sign::Highlight);
    scene.mark(view.selected.iter(), &Sign::Selected);
    scene.mark(view.refused.map(|(_, point)| point), &Sign::Refused);
    scene
}
