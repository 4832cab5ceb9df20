//! The board: what is on it, and pressing it by pointer, touch or keyboard.
//!
//! `geometry` says where points are, `sprites` and `pipeline` draw wood and stones on the GPU, and `signs` draws
//! marks and letters over them.

mod geometry;
mod overlay;
mod pipeline;
mod signs;
mod sprites;

use std::sync::Arc;

use eframe::egui::{Event, EventFilter, Key, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use ponnuki_rules::hooks::View;
use ponnuki_rules::{Board, Colour, Count, Point, PointSet, Topology};
use ponnuki_workshop::Shown;

use self::geometry::Geometry;
use self::sprites::Sprites;
use super::context::Cx;
use crate::storage::settings::Confirm;
use crate::text::say;
pub(super) use pipeline::install;
pub(crate) use signs::{Sign, paint_sign};

/// Points closer than this are easy to miss, so a move takes two presses.
const CROWDED_SPACING: f32 = 30.0;
const PLACING_SECONDS: f64 = 0.14;
const LIFTING_SECONDS: f64 = 0.35;

/// What a press on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Nothing,
    /// A move by this side.
    Place(Colour),
    /// Picking a point or a group.
    Pick,
    /// Changing every point that the pointer is dragged over.
    Paint,
}

/// What to draw.
pub(crate) struct Scene {
    pub(crate) topology: Arc<Topology>,
    pub(crate) stones: Vec<Option<Colour>>,
    /// Stones to draw see-through, as the dead are.
    pub(crate) faded: PointSet,
    pub(crate) last: Option<Point>,
    pub(crate) signs: Vec<(Point, Sign)>,
    pub(crate) press: Press,
    /// Whether coordinates are drawn if the settings ask for them.
    pub(crate) has_coordinates: bool,
    /// Whether the stones that the last move captured leave a trace.
    pub(crate) traces_captures: bool,
    /// Whether it is only a picture, which neither the pointer nor a screen reader need know of.
    pub(crate) is_picture: bool,
}

impl Scene {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            topology: board.topology().clone(),
            stones: board.topology().points().map(|point| board.stone(point)).collect(),
            faded: PointSet::default(),
            last: None,
            signs: Vec::new(),
            press: Press::Nothing,
            has_coordinates: true,
            traces_captures: false,
            is_picture: false,
        }
    }

    pub(crate) fn picture(board: &Board) -> Self {
        Self { has_coordinates: false, is_picture: true, ..Self::of(board) }
    }

    /// A position as its variant draws it, with its last move.
    pub(crate) fn shown(Shown { position, view, .. }: &Shown) -> Self {
        let last = position.last_stone();
        let mut scene = Self { last, ..Self::of(position.board()) };
        scene.apply(view);
        scene
    }

    /// Draws what a variant's script asks for.
    pub(crate) fn apply(&mut self, view: &View) {
        view.stones.iter().for_each(|(point, &stone)| self.stones[point.index()] = stone);
        self.mark(view.highlights.iter(), &Sign::Highlight);
        self.signs.extend(view.labels.iter().map(|(&point, text)| (point, Sign::Label(text.clone()))));
    }

    /// Shows the dead stones and the territory of a count.
    pub(crate) fn mark_count(&mut self, count: &Count) {
        self.faded = count.dead;
        for colour in Colour::BOTH {
            self.mark(count.territory[colour].iter(), &Sign::Territory(colour));
        }
    }

    pub(crate) fn stone(&self, point: Point) -> Option<Colour> {
        self.stones[point.index()]
    }

    pub(crate) fn mark(&mut self, points: impl IntoIterator<Item = Point>, sign: &Sign) {
        self.signs.extend(points.into_iter().map(|point| (point, sign.clone())));
    }
}

/// What a point holds, what it held before, and since when.
#[derive(Clone, Copy)]
struct Holding {
    stone: Option<Colour>,
    before: Option<Colour>,
    since: f64,
}

/// What a board remembers from frame to frame.
#[derive(Default)]
pub(crate) struct BoardView {
    shown: Vec<Holding>,
    /// The stones that the latest move took off.
    captured: Vec<(Point, Colour)>,
    /// The point that a second press will confirm.
    pending: Option<Point>,
    /// Where the keyboard is.
    cursor: Option<Point>,
    is_touch: bool,
}

impl BoardView {
    /// Whether a see-through stone is waiting for its second press.
    pub(crate) fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Draws a board as large as fits in `rect`, and returns the point that was pressed.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect, scene: &Scene) -> Option<Point> {
        let coordinates = cx.settings.coordinates && scene.has_coordinates && scene.topology.is_ruled();
        let geometry = Geometry::new(&scene.topology, rect, ui.pixels_per_point(), coordinates);
        let now = ui.input(|input| input.time);
        self.follow(scene, if cx.settings.animation { now } else { f64::NEG_INFINITY });

        let (hovered, pressed, cursor) = self.read_input(ui, cx, &geometry, scene);
        let confirms = match cx.settings.confirm {
            Confirm::Auto => self.is_touch || geometry.spacing() < CROWDED_SPACING,
            other => other == Confirm::Always,
        };
        let is_move = |point: Point| matches!(scene.press, Press::Place(_)) && scene.stone(point).is_none();
        let is_first_press = |&point: &Point| confirms && is_move(point) && self.pending != Some(point);
        let by_pointer = pressed.filter(|_| hovered.is_some() || cursor.is_none());
        let held_back = by_pointer.filter(is_first_press);
        self.pending = if pressed.is_some() { held_back } else { self.pending.filter(|&point| is_move(point)) };

        let mut sprites = Sprites::board(&geometry);
        let mut is_moving = false;
        for (point, shown) in scene.topology.points().zip(&self.shown) {
            let [placed, lifted] =
                [PLACING_SECONDS, LIFTING_SECONDS].map(|span| ((now - shown.since) / span).min(1.0) as f32);
            if let Some(colour) = shown.before.filter(|_| lifted < 1.0) {
                sprites.stone(point, colour, 1.0 - 0.3 * lifted, 1.0 - lifted);
                is_moving = true;
            }
            if let Some(colour) = shown.stone {
                let faded = if colour == Colour::White { 0.62 } else { 0.45 };
                let opacity = if scene.faded.contains(point) { faded } else { 0.5 + 0.5 * placed };
                sprites.stone(point, colour, 1.0 + 0.15 * (1.0 - placed).powi(2), opacity);
                is_moving |= placed < 1.0;
            }
        }
        for &(point, colour) in self.captured.iter().filter(|_| scene.traces_captures) {
            sprites.stone(point, colour, 0.5, if colour == Colour::White { 0.6 } else { 0.4 });
        }
        if let Press::Place(colour) = scene.press {
            let ghost =
                hovered.or(cursor).filter(|&point| is_move(point) && !self.is_touch && self.pending != Some(point));
            ghost.into_iter().for_each(|point| sprites.stone(point, colour, 1.0, 0.4));
            self.pending.into_iter().for_each(|point| sprites.stone(point, colour, 1.0, 0.65));
        }
        pipeline::paint(ui, geometry.wood().expand(geometry.spacing()), sprites.finish());
        signs::paint(ui, &geometry, scene, coordinates, self.pending.or(cursor));
        if is_moving || held_back.is_some() {
            ui.ctx().request_repaint();
        }
        pressed.filter(|_| held_back.is_none())
    }

    /// Notes which stones have come and gone.
    fn follow(&mut self, scene: &Scene, now: f64) {
        if self.shown.len() != scene.stones.len() {
            self.shown =
                scene.stones.iter().map(|&stone| Holding { stone, before: None, since: f64::NEG_INFINITY }).collect();
            (self.pending, self.cursor, self.captured) = (None, None, Vec::new());
        }
        let (mut placed, mut lifted) = (Vec::new(), Vec::new());
        for (point, shown) in scene.topology.points().zip(&mut self.shown) {
            let stone = scene.stone(point);
            if shown.stone != stone {
                placed.extend(stone.map(|_| point));
                lifted.extend(shown.stone.map(|colour| (point, colour)));
                *shown = Holding { stone, before: shown.stone, since: now };
            }
        }
        if !placed.is_empty() || !lifted.is_empty() {
            // Stones also go when a move is taken back, and then the one stone that comes is not the last move.
            lifted.retain(|_| placed.len() == 1 && scene.last == Some(placed[0]));
            (self.captured, self.pending) = (lifted, None);
        }
    }

    /// The point under the pointer, the one pressed, and the keyboard's if the board has the focus.
    fn read_input(
        &mut self,
        ui: &Ui,
        cx: &Cx,
        geometry: &Geometry,
        scene: &Scene,
    ) -> (Option<Point>, Option<Point>, Option<Point>) {
        if scene.is_picture {
            return (None, None, None);
        }
        ui.input(|input| {
            if input.events.iter().any(|event| matches!(event, Event::Touch { .. })) {
                self.is_touch = true;
            } else if input.pointer.any_pressed() {
                self.is_touch = false;
            }
        });
        let is_live = scene.press != Press::Nothing;
        let board = ui.interact(geometry.wood(), ui.scope_id().with("board"), Sense::focusable_noninteractive());
        board.widget_info(|| WidgetInfo::labeled(Role::Grid, true, say!(cx.text, "board")));
        let began_here = ui.input(|input| input.pointer.press_origin()).is_some_and(|at| board.rect.contains(at));
        let brush = ui.input(|input| input.pointer.interact_pos()).filter(|_| began_here && board.contains_pointer());
        let (mut hovered, mut pressed) = (None, None);
        for point in scene.topology.points() {
            let area = Rect::from_center_size(geometry.centre(point), Vec2::splat(geometry.spacing()));
            let response = ui.interact(area, board.id.with(point), Sense::CLICK);
            response.widget_info(|| {
                let stone = scene.stone(point).map_or("none", Colour::name);
                let name = say!(cx.text, "point-name", point = scene.topology.name(point), stone = stone);
                WidgetInfo::labeled(Role::Button, true, name)
            });
            hovered = hovered.or(response.hovered().then_some(point));
            let is_painted = scene.press == Press::Paint && brush.is_some_and(|at| area.contains(at));
            pressed = pressed.or(((response.clicked() || is_painted) && is_live).then_some(point));
            // Where a board has no coordinates round it, a name is the only way to tell a point.
            if cx.settings.coordinates && !scene.topology.is_ruled() {
                response.on_hover_text(scene.topology.name(point));
            }
        }
        for (index, &(point, place)) in scene.topology.echoes().iter().enumerate() {
            let area =
                Rect::from_center_size(geometry.pixel_at(place) / geometry.scale, Vec2::splat(geometry.spacing()));
            let response = ui.interact(area, board.id.with(("echo", index)), Sense::CLICK);
            hovered = hovered.or(response.hovered().then_some(point));
            pressed = pressed.or((response.clicked() && is_live).then_some(point));
        }
        if !board.has_focus() {
            return (hovered, pressed, None);
        }
        let cursor = self.move_cursor(ui, &board, geometry);
        match ui.input(|input| is_live && (input.key_pressed(Key::Enter) || input.key_pressed(Key::Space))) {
            true => (None, cursor, cursor),
            false => (hovered, pressed, cursor),
        }
    }

    /// Moves the keyboard's cursor to the neighbour that lies most nearly in an arrow's direction.
    fn move_cursor(&mut self, ui: &Ui, board: &Response, geometry: &Geometry) -> Option<Point> {
        let topology = geometry.topology;
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        let mut cursor = self.cursor.or(topology.point(topology.point_count() / 2))?;
        let directions = [
            (Key::ArrowLeft, vec2(-1.0, 0.0)),
            (Key::ArrowRight, vec2(1.0, 0.0)),
            (Key::ArrowUp, vec2(0.0, -1.0)),
            (Key::ArrowDown, vec2(0.0, 1.0)),
        ];
        for (key, direction) in directions {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Default::default(), key)) {
                // Lines are followed as they are drawn, so that on a torus the cursor leaves one side for the other.
                let ends = geometry.strokes.iter().flat_map(|stroke| [(stroke, 0, 1), (stroke, 1, 0)]);
                let leaving =
                    ends.filter(|&(it, from, _)| it.points[from] == cursor && it.ends[from] == topology.place(cursor));
                let toward = leaving.map(|(it, from, to)| {
                    (it.points[to], (Vec2::from(it.ends[to]) - it.ends[from].into()).normalized().dot(direction))
                });
                let best = toward.filter(|(_, ahead)| *ahead > 0.3).max_by(|a, b| a.1.total_cmp(&b.1));
                cursor = best.map_or(cursor, |(next, _)| next);
            }
        }
        self.cursor = Some(cursor);
        self.cursor
    }
}
