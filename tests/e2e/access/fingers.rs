//! Tapping, dragging and pinching, with the events that a touch screen sends.

use std::path::PathBuf;

use eframe::egui::{Event, PointerButton, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::tour::home_with;
use crate::app::App;
use crate::command::Home;

pub(super) const UPRIGHT: [f32; 2] = [360.0, 640.0];
pub(super) const ON_ITS_SIDE: [f32; 2] = [640.0, 360.0];

/// How many frames a finger takes to move.
const FRAMES: u8 = 4;

pub(super) fn pictures() -> Option<PathBuf> {
    std::env::var_os("PONNUKI_PICTURES").map(PathBuf::from)
}

impl<'a> App<'a> {
    /// Its frames come quickly enough that a finger which is down for a few is not being held.
    pub(super) fn phone(home: &'a Home, words: &str) -> Self {
        let builder = Harness::builder().with_size(UPRIGHT).with_step_dt(0.05);
        let mut app = Self::build(home, words, if pictures().is_some() { builder.wgpu() } else { builder });
        // From the first touch on, egui knows that this is a touch screen.
        app.tap(Pos2::new(-100.0, -100.0));
        app
    }

    /// Saves a picture of the window, if pictures are wanted.
    pub(super) fn photograph(&mut self, name: &str) {
        if let Some(folder) = pictures() {
            self.harness.render().unwrap().save(folder.join(format!("{name}.png"))).unwrap();
        }
    }

    /// One frame of the fingers. The first is the pointer too.
    fn touch(&mut self, phase: TouchPhase, fingers: &[Pos2]) {
        let events = &mut self.harness.input_mut().events;
        for (id, &pos) in (0..).zip(fingers) {
            events.push(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None });
        }
        let pos = fingers[0];
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        events.extend(match phase {
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(false), Event::PointerGone],
        });
        self.harness.step();
    }

    fn tap(&mut self, at: Pos2) {
        self.touch(TouchPhase::Start, &[at]);
        self.touch(TouchPhase::End, &[at]);
        self.settle();
    }

    fn tap_control(&mut self, name: &str) {
        self.tap(self.control(name).rect().center());
    }

    fn tap_point(&mut self, name: &str) {
        self.tap(self.point(name).rect().center());
    }

    /// Moves fingers, each from a place by some way. They rest before they are lifted, so that nothing glides on.
    pub(super) fn slide(&mut self, fingers: &[(Pos2, Vec2)]) {
        let at = |frame: u8| -> Vec<Pos2> {
            fingers.iter().map(|&(from, way)| from + way * f32::from(frame.min(FRAMES)) / f32::from(FRAMES)).collect()
        };
        self.touch(TouchPhase::Start, &at(0));
        for frame in 0..=FRAMES + 3 {
            self.touch(TouchPhase::Move, &at(frame));
        }
        self.touch(TouchPhase::End, &at(FRAMES));
        self.settle();
    }

    /// Spreads two fingers to three times as far apart. The one that is the pointer stays still, as a press does.
    fn pinch(&mut self, at: Pos2) {
        self.slide(&[(at, Vec2::ZERO), (at + vec2(30.0, 0.0), vec2(60.0, 0.0))]);
    }

    fn sand(&self) -> Rect {
        self.harness.get_by_role(Role::Canvas).rect()
    }
}

fn english() -> Home {
    home_with("language = 'en'")
}

#[test]
fn the_board_takes_a_phones_width_or_its_height() {
    let home = english();
    let mut app = App::phone(&home, "play --size 9");
    for size in [UPRIGHT, ON_ITS_SIDE] {
        app.resize(size);
        let board = app.harness.get_by_role(Role::Grid).rect();
        assert!(board.size().min_elem() > 335.0, "{board:?} in {size:?}");
    }
}

#[test]
fn a_move_takes_two_taps_only_where_points_are_smaller_than_a_finger() {
    let home = english();
    let mut app = App::phone(&home, "play --size 9");
    app.tap_point("C3");
    app.tap_point("D4");
    app.expect("Press the same point again");
    app.photograph("touch, first tap, upright");
    assert!(app.saved_games().is_empty());
    app.tap_point("D4");
    app.expect("D4, black stone");

    let mut app = App::phone(&home, "play --size 5");
    app.tap_point("C3");
    app.expect("C3, black stone");
}

#[test]
fn a_big_board_is_zoomed_panned_and_shown_whole_again_with_no_stone_placed() {
    let home = home_with("language = 'en'\nconfirm-moves = 'never'");
    let mut app = App::phone(&home, "play --size 19");
    let whole = app.point("K10").rect();
    app.pinch(whole.center());
    let close = app.point("K10").rect();
    assert!(close.width() > 2.7 * whole.width(), "{whole:?} became {close:?}");
    assert!(close.center().distance(whole.center()) < 8.0, "the point under the finger stays there");

    app.slide(&[(close.center(), vec2(-100.0, 60.0))]);
    let way = app.point("K10").rect().center() - close.center();
    assert!((way - vec2(-100.0, 60.0)).length() < 2.0, "{way:?}");
    for _ in 0..4 {
        app.slide(&[([300.0, 80.0].into(), vec2(-250.0, 250.0))]);
    }
    assert!(app.saved_games().is_empty());
    app.tap_point("T19");
    app.expect("T19, black stone");

    app.photograph("touch, zoomed, upright");
    app.tap_control("Whole board");
    assert_eq!(app.point("K10").rect(), whole);
    assert!(!app.shows("Whole board"));
    assert_eq!(app.saved().line().moves.len(), 2);
}

#[test]
fn a_pinch_paints_nothing_on_a_drawing_and_one_finger_does() {
    let home = english();
    home.write("variants/mine/variant.toml", "board = { size = 13 }");
    let mut app = App::phone(&home, "workshop mine");
    super::tour::take_steps(&mut app, "en", "workshop-draw");
    app.tap_control("Black stone");
    app.pinch(app.point("G7").rect().center());
    assert!(app.shows("Whole board") && !app.shows(", black stone"), "{}", app.words());
    let from = app.point("G7").rect().center();
    app.slide(&[(from, app.point("F7").rect().center() - from)]);
    app.expect("G7, black stone");
    app.expect("F7, black stone");
}

#[test]
fn a_beach_piece_is_put_down_dragged_and_then_dropped() {
    let home = english();
    let mut app = App::phone(&home, "play --variant beach");
    let whole = app.sand();
    app.pinch(whole.center());
    let close = app.sand();
    assert!(close.width() > 1.3 * whole.width(), "{whole:?} became {close:?}");
    app.slide(&[(whole.center(), vec2(40.0, 0.0))]);
    assert!((app.sand().left() - close.left() - 40.0).abs() < 2.0);
    assert!(!app.shows("Tap the stone"));
    app.photograph("touch, zoomed beach, upright");
    app.tap_control("Whole board");

    app.tap(whole.center());
    app.expect("Tap the stone to drop it");
    app.photograph("touch, piece in hand, upright");
    let way = vec2(-80.0, 50.0);
    app.slide(&[(whole.center(), way)]);
    assert!(app.saved_games().is_empty());
    app.tap(whole.center() + way + vec2(8.0, -8.0));
    assert_eq!(app.saved_games().len(), 1, "a tap on the piece where it was dragged to drops it");
}

#[test]
fn a_drag_that_begins_on_a_number_scrolls_and_changes_nothing() {
    let home = english();
    let mut app = App::phone(&home, "");
    app.follow("Play > Go > Other");
    let words = app.words();
    let before = app.control("Width").rect();
    app.slide(&[(before.center(), vec2(40.0, -120.0))]);
    assert!(app.control("Width").rect().top() < before.top() - 80.0);
    assert_eq!(app.words(), words);
}

#[test]
fn the_result_comes_into_view_though_the_count_was_scrolled() {
    let home = english();
    let mut app = App::phone(&home, "");
    super::tour::take_steps(
        &mut app,
        "en",
        "play variant-standard seat-white seat-person start-game @E1,F1,E2,F2,E3,F3,E4,F4,E5,F5,E6,F6,E7,F7,E8,F8,E9,F9",
    );
    app.follow("Pass > Pass");
    app.slide(&[([180.0, 560.0].into(), vec2(0.0, -120.0))]);
    app.tap_control("Count up");
    app.settle();
    app.expect("Black wins");
    let headline = app.harness.query_all_by_label_contains("Black wins").next().unwrap().rect();
    assert!(headline.top() >= app.control("Back").rect().bottom(), "{headline:?}");
}

#[test]
fn the_editor_scrolls_by_finger_while_it_is_typed_in() {
    let home = english();
    home.write("variants/mine/variant.toml", "# A line.\n".repeat(100));
    let mut app = App::phone(&home, "workshop mine");
    let middle = (Vec2::from(UPRIGHT) / 2.0).to_pos2();
    app.tap(middle);
    assert!(app.harness.ctx.text_edit_focused());
    let top = app.control("variant.toml").rect().top();
    app.slide(&[(middle, vec2(0.0, -200.0))]);
    assert!(app.control("variant.toml").rect().top() < top - 140.0);
}

#[test]
fn the_text_cursor_stays_in_view_when_a_keyboard_takes_half_the_height() {
    let home = english();
    home.write("variants/mine/variant.toml", "# A line.\n".repeat(100));
    let record = home.path("game.sgf").display().to_string();
    for (index, words) in [record.as_str(), "workshop mine", "workshop", "translate fr", "translate"].iter().enumerate()
    {
        for [width, height] in [UPRIGHT, ON_ITS_SIDE] {
            let mut app = App::phone(&home, words);
            app.resize([width, height]);
            let is_box = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
            app.controls().filter(|it| is_box(it.accesskit_node().role())).last().unwrap().focus();
            app.settle();
            // Scrolling to it takes some frames more.
            app.settle();
            app.resize([width, height / 2.0]);
            app.settle();
            app.photograph(&format!("keyboard, {index}, {width}"));
            let cursor = app.harness.output().platform_output.ime.expect("the box has lost the keyboard").cursor_rect;
            let context = &app.harness.ctx;
            let id = context.memory(|memory| memory.focused()).unwrap();
            let seen = context.read_response(id).unwrap().interact_rect.intersect(context.content_rect());
            assert!(seen.expand(1.0).contains_rect(cursor), "{words} at {width}: {cursor:?} is not in {seen:?}");
        }
    }
}
