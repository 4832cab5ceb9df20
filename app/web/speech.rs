//! What a screen reader is told. A canvas has no accessibility tree, so announcements go to a live region of the page.

use eframe::egui::accesskit::{Affine, Live, Node, NodeId};
use eframe::egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn announce(text: &str);
}

/// Reads egui's accessibility tree after each frame.
#[derive(Default)]
pub(super) struct Speech {
    nodes: Vec<(NodeId, Node)>,
    /// What was last said, and by which node.
    spoken: Vec<(NodeId, String)>,
    zoom: f64,
}

fn name(node: &Node) -> Option<&str> {
    node.label().or(node.value()).filter(|name| !name.is_empty())
}

impl Speech {
    /// Everything on the screen that has a name, with its place in CSS pixels.
    pub(super) fn controls(&self) -> Value {
        let control = |(_, node): &(NodeId, Node)| {
            let place = Affine::scale(self.zoom).transform_rect_bbox(node.bounds()?);
            Some(json!({
                "name": name(node)?, "value": node.value(), "role": format!("{:?}", node.role()), "isEnabled": !node.is_disabled(),
                "x": place.x0, "y": place.y0, "width": place.width(), "height": place.height(),
            }))
        };
        self.nodes.iter().filter_map(control).collect()
    }
}

impl Plugin for Speech {
    fn debug_name(&self) -> &'static str {
        "speech"
    }

    fn setup(&mut self, context: &Context) {
        context.enable_accesskit();
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        // The control that has the keyboard is announced too, as a screen reader would do by itself elsewhere.
        let is_spoken =
            |(id, node): &&(NodeId, Node)| node.live().is_some_and(|it| it != Live::Off) || *id == tree.focus;
        let spoken = tree.nodes.iter().filter(is_spoken).filter_map(|(id, node)| Some((*id, name(node)?.to_owned())));
        let spoken: Vec<_> = spoken.collect();
        for (_, text) in spoken.iter().filter(|it| !self.spoken.contains(it)) {
            announce(text);
        }
        *self = Self { nodes: tree.nodes, spoken, zoom: context.zoom_factor().into() };
    }
}
