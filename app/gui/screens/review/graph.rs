//! Each side's chance of winning through the game: Black's share from below, and White's from above.

use eframe::egui::{Color32, Mesh, Rect, Sense, Shape, StrokeKind, Ui, pos2, remap_clamp, vec2};
use ponnuki_search::Assessment;
use ponnuki_teach::coach::Moment;

use crate::gui::access::steps;
use crate::gui::context::Cx;
use crate::gui::theme::Palette;
use crate::text::say;

const HEIGHT: f32 = 84.0;
/// The strip below the graph, where moments are marked.
const STRIP: f32 = 14.0;
const BLACK: Color32 = Color32::from_gray(48);
const WHITE: Color32 = Color32::from_rgb(250, 248, 242);
const EVEN: Color32 = Color32::from_gray(130);
const CURSOR: Color32 = Color32::from_rgb(226, 92, 12);

/// Draws the graph with a line at `step`, and returns the step that was pressed, dragged or stepped to.
pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx,
    assessments: &[Option<Assessment>],
    step: usize,
    moments: &[&Moment],
) -> Option<usize> {
    let (all, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT + STRIP), Sense::click_and_drag());
    let stepped = steps::read(ui, &response, say!(cx.text, "review-graph"), step, assessments.len() - 1);
    let plot = Rect::from_min_size(all.min, vec2(all.width(), HEIGHT)).shrink2(vec2(5.0, 0.0));
    let (palette, painter, last) = (Palette::of(ui), ui.painter(), (assessments.len() - 1).max(1) as f32);
    let across = |step: usize| plot.left() + plot.width() * step as f32 / last;

    painter.rect_filled(plot, 0.0, palette.control);
    let (mut mesh, mut edges) = (Mesh::default(), Vec::new());
    for (step, pair) in assessments.windows(2).enumerate() {
        let [Some(left), Some(right)] = pair else { continue };
        let edge = [(step, left), (step + 1, right)]
            .map(|(step, it)| pos2(across(step), plot.bottom() - HEIGHT * it.black_chance));
        for (colour, y) in [(BLACK, plot.bottom()), (WHITE, plot.top())] {
            let first = mesh.vertices.len() as u32;
            [edge[0], edge[1], pos2(edge[1].x, y), pos2(edge[0].x, y)]
                .into_iter()
                .for_each(|at| mesh.colored_vertex(at, colour));
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
        // A mesh has jagged edges, which a line smooths.
        edges.push(Shape::line_segment(edge, (1.0, BLACK)));
    }
    painter.add(mesh);
    painter.extend(edges);
    painter.extend(Shape::dashed_line(&[plot.left_center(), plot.right_center()], (1.0, EVEN), 4.0, 4.0));
    painter.rect_stroke(plot, 0.0, (1.0, EVEN), StrokeKind::Inside);
    for moment in moments {
        let at = pos2(across(moment.index + 1), plot.bottom() + STRIP / 2.0 + 1.0);
        painter.add(if moment.is_good {
            Shape::circle_filled(at, 4.0, palette.accent)
        } else {
            Shape::convex_polygon(
                vec![at + vec2(0.0, -5.0), at + vec2(4.5, 4.0), at + vec2(-4.5, 4.0)],
                palette.wrong,
                (0.0, EVEN),
            )
        });
    }
    painter.vline(across(step), plot.y_range(), (2.0, CURSOR));

    let response = response.on_hover_text(say!(cx.text, "review-graph"));
    response.interact_pointer_pos().map(|at| remap_clamp(at.x, plot.x_range(), 0.0..=last).round() as usize).or(stepped)
}
