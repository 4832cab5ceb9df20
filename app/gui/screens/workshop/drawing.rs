//! Drawing a board's shape and its start stones.

use eframe::egui::{Align, Layout, Rect, RichText, Ui, vec2};
use ponnuki_rules::{Board, Colour, Diagram, Message, Shape, Spot, Topology};
use ponnuki_workshop::{Workbench, edit};

use super::{MANIFEST, PaneAction};
use crate::gui::board::{BoardView, Press, Scene, Sign};
use crate::gui::context::Cx;
use crate::gui::theme::{self, Palette};
use crate::gui::{layout, widgets};
use crate::text::say;

/// The room for the width and the height, which stay on one line.
const SIZE_WIDTH: f32 = 160.0;

#[derive(Clone, PartialEq)]
struct Sketch {
    shape: Shape,
    diagram: Diagram,
}

impl Sketch {
    /// This drawing on another board. Where the old one had no holes of its own, the new one gets its usual outline.
    fn reshaped(&self, shape: Shape, size: (usize, usize)) -> Self {
        let spot = |x, y| match self.diagram.spot(x, y) {
            _ if !shape.covers(size, x, y) => Spot::Hole,
            Some(spot) if self.shape.covers(self.diagram.size(), x, y) => spot,
            _ => Spot::Empty,
        };
        Self { shape, diagram: Diagram::from_fn(size, spot) }
    }
}

pub(super) struct Drawing {
    sketch: Sketch,
    /// The board that the manifest has.
    saved: Sketch,
    tool: Spot,
    /// Whether a `board` hook builds the board, whatever is drawn here.
    is_overruled: bool,
    board: BoardView,
}

impl Default for Drawing {
    fn default() -> Self {
        let sketch = Sketch { shape: Shape::Grid, diagram: Diagram::from_fn((9, 9), |_, _| Spot::Empty) };
        Self { saved: sketch.clone(), sketch, tool: Spot::Hole, is_overruled: false, board: BoardView::default() }
    }
}

impl Drawing {
    /// Takes in the manifest's board, unless something else has been drawn and not yet used.
    pub(super) fn follow(&mut self, bench: &Workbench) {
        let Some(variant) = bench.variant() else { return };
        let Ok(board) = variant.plain_board() else { return };
        let saved = Sketch { shape: variant.shape(), diagram: Diagram::of(&board) };
        if self.sketch == self.saved {
            self.sketch = saved.clone();
        }
        self.saved = saved;
        let is_usual_size = bench.choices().size.is_none_or(|size| size == variant.size());
        self.is_overruled = is_usual_size && bench.game().is_some_and(|game| game.topology() != board.topology());
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx, manifest: &str) -> Option<PaneAction> {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.spacing_mut().button_padding.x = if theme::is_phone(ui.ctx()) { 7.0 } else { 10.0 };
        let (canvas, action) = if layout::is_low(ui) {
            layout::beside(ui, |ui| {
                self.tools_ui(ui, cx);
                self.use_ui(ui, cx, manifest)
            })
        } else {
            self.tools_ui(ui, cx);
            let below = |ui: &mut Ui| {
                let action = self.use_ui(ui, cx, manifest);
                (ui.available_rect_before_wrap(), action)
            };
            ui.with_layout(Layout::bottom_up(Align::Min), below).inner
        };
        self.canvas_ui(ui, cx, canvas);
        action
    }

    /// The button that writes the drawing into the manifest, or why it cannot be.
    fn use_ui(&self, ui: &mut Ui, cx: &Cx, manifest: &str) -> Option<PaneAction> {
        let Sketch { shape, diagram } = &self.sketch;
        let written = match diagram.board(*shape) {
            _ if self.is_overruled => Err(Message::new("draw-overruled")),
            Ok(_) => edit::with_board(manifest, *shape, diagram).ok_or(Message::new("draw-mend-manifest")),
            Err(error) => Err(error.into()),
        };
        let why_not =
            |cause| widgets::prose(ui, RichText::new(cx.text.say(&cause)).small().color(Palette::of(ui).wrong));
        let text = written.map_err(why_not).ok()?;
        let button = |ui: &mut Ui| widgets::primary(ui, say!(cx.text, "draw-use"));
        ui.add_enabled_ui(self.sketch != self.saved, button).inner.then_some(PaneAction::Write(MANIFEST, text))
    }

    fn tools_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        let mut shape = self.sketch.shape;
        let mut size = self.sketch.diagram.size();
        ui.horizontal_wrapped(|ui| {
            for (it, key) in
                [(Shape::Grid, "draw-grid"), (Shape::Torus, "draw-torus"), (Shape::Hexagonal, "draw-hexagonal")]
            {
                shape = if widgets::chip(ui, shape == it, say!(cx.text, key)).clicked() { it } else { shape };
            }
            if ui.available_size_before_wrap().x < SIZE_WIDTH {
                ui.end_row();
            }
            widgets::number(ui, &say!(cx.text, "board-width"), &mut size.0, Topology::SIDES);
            ui.label("×");
            widgets::number(ui, &say!(cx.text, "board-height"), &mut size.1, Topology::SIDES);
        });
        if (shape, size) != (self.sketch.shape, self.sketch.diagram.size()) {
            self.sketch = self.sketch.reshaped(shape, size);
        }
        let tools = [
            (Spot::Hole, "draw-hole"),
            (Spot::Empty, "draw-point"),
            (Spot::Stone(Colour::Black), "draw-black"),
            (Spot::Stone(Colour::White), "draw-white"),
        ];
        widgets::chips(ui, &mut self.tool, tools.map(|(tool, key)| (tool, say!(cx.text, key))));
    }

    /// Every spot is a point here, so that a hole can be pressed to fill it again.
    fn canvas_ui(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect) {
        let Sketch { shape, diagram } = &self.sketch;
        let shape = if *shape == Shape::Torus { Shape::Grid } else { *shape };
        let Ok(topology) = Topology::lattice(shape, diagram.size(), |_, _| true) else { return };
        let mut scene = Scene { press: Press::Paint, ..Scene::of(&Board::new(topology.clone())) };
        for point in topology.points() {
            let (x, y) = topology.xy(point);
            scene.stones[point.index()] = diagram.spot(x, y).and_then(Spot::stone);
            scene.mark((diagram.spot(x, y) == Some(Spot::Hole)).then_some(point), &Sign::Hole);
        }
        let painted = ui.push_id("canvas", |ui| self.board.show(ui, cx, rect, &scene)).inner;
        if let Some(at) =
            painted.map(|point| topology.xy(point)).filter(|&(x, y)| diagram.spot(x, y) != Some(self.tool))
        {
            let spot = |x, y| diagram.spot(x, y).filter(|_| (x, y) != at).unwrap_or(self.tool);
            self.sketch.diagram = Diagram::from_fn(diagram.size(), spot);
            ui.ctx().request_repaint();
        }
    }
}
