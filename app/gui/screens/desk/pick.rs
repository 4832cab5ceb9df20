//! Pick mode: every text on the screen becomes a button that opens its message.
//!
//! No screen knows of it. The words that a frame has drawn are matched with those that `Text` said while it was drawn.

use eframe::egui::{
    Area, Context, CursorIcon, Id, Key, LayerId, Modifiers, Order, Rect, Role, Sense, Shape, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::gui::theme::Palette;
use crate::text::{Text, Transcript, say};

/// A shorter message may be inside another text only by chance.
const SHORTEST_PART: usize = 4;

pub(super) struct Picker {
    pub(super) transcript: Transcript,
    /// Where the app is. Its texts come before the desk's own for the keyboard.
    pub(super) app: Rect,
}

fn add_texts(shape: &Shape, clip: Rect, texts: &mut Vec<(Rect, String)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| add_texts(shape, clip, texts)),
        Shape::Text(text) => {
            let rect = text.galley.rect.translate(text.pos.to_vec2()).intersect(clip);
            texts.extend(rect.is_positive().then(|| (rect, text.galley.text().to_owned())));
        }
        _ => {}
    }
}

/// What has been written so far in this frame and can be seen, with its place.
fn texts_drawn(context: &Context) -> Vec<(Rect, String)> {
    let mut layers: Vec<LayerId> = context.memory(|memory| memory.layer_ids().collect());
    layers.retain(|layer| *layer != LayerId::background());
    let mut texts = Vec::new();
    for layer in [LayerId::background()].into_iter().chain(layers) {
        let mut own = Vec::new();
        context.graphics(|graphics| {
            let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries());
            for clipped in shapes {
                add_texts(&clipped.shape, clipped.clip_rect, &mut own);
            }
        });
        if let Some(cover) = context.memory(|memory| memory.area_rect(layer.id)).filter(|_| !own.is_empty()) {
            texts.retain(|(rect, _): &(Rect, String)| !cover.intersects(*rect));
        }
        texts.append(&mut own);
    }
    texts
}

/// The keys of the messages in a text: one that is all of it, and then those that are parts, longest first.
fn keys_in(text: &str, said: &[(String, String)]) -> Vec<String> {
    let is_in = |words: &str| words == text || words.len() >= SHORTEST_PART && text.contains(words);
    let mut found: Vec<&(String, String)> = said.iter().filter(|(_, words)| is_in(words)).collect();
    found.sort_by_key(|(key, words)| (std::cmp::Reverse(words.len()), key));
    found.dedup_by_key(|(key, _)| key);
    found.into_iter().map(|(key, _)| key.clone()).collect()
}

impl Picker {
    pub(super) fn new() -> Self {
        Self { transcript: Transcript::default(), app: Rect::EVERYTHING }
    }

    /// Call it when all else has been drawn. When picking ends, it returns the keys of the text picked, if any was.
    pub(super) fn show(&self, ui: &Ui, text: &Text) -> Option<Vec<String>> {
        let said = self.transcript.lock().map(|mut said| std::mem::take(&mut *said)).unwrap_or_default();
        let mut texts = texts_drawn(ui.ctx());
        let screen = ui.ctx().content_rect();
        let palette = Palette::of(ui);
        texts.sort_by_key(|(rect, _)| !self.app.intersects(*rect));
        let area = Area::new(Id::unique("pick")).order(Order::Tooltip).fixed_pos(screen.min).fade_in(false);
        ui.memory_mut(|memory| memory.set_modal_layer(area.layer()));
        let mut picked = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)).then(Vec::new);
        area.sense(Sense::CLICK).show(ui.ctx(), |ui| {
            if ui.allocate_rect(screen, Sense::CLICK).clicked() {
                picked = Some(Vec::new());
            }
            for (index, (rect, words)) in texts.iter().enumerate() {
                let keys = keys_in(words, &said);
                let rect = rect.expand2(vec2(4.0, 1.0));
                if keys.is_empty() {
                    continue;
                }
                let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, say!(text, "desk-pick-this", words = &**words))
                });
                let wash = palette.keyword.gamma_multiply(if response.hovered() { 0.3 } else { 0.08 });
                ui.painter().rect(rect, 4.0, wash, (1.5, palette.keyword), StrokeKind::Outside);
                ui.painter().rect_stroke(rect, 4.0, (1.0, palette.card), StrokeKind::Inside);
                picked = response.on_hover_cursor(CursorIcon::Crosshair).clicked().then_some(keys).or(picked.take());
            }
        });
        picked
    }
}
