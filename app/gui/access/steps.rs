//! Going through a game's moves by keyboard or by screen reader, on whatever shows them.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{EventFilter, Key, Modifiers, Response, Ui, WidgetInfo};

use super::focus::{self, Claim};

const KEYS: [(Key, isize); 6] = [
    (Key::ArrowLeft, -1),
    (Key::ArrowRight, 1),
    (Key::PageUp, -10),
    (Key::PageDown, 10),
    (Key::Home, isize::MIN),
    (Key::End, isize::MAX),
];

/// Whether keys are for this control: it has the focus, or nothing has, as after a press of the pointer.
pub(crate) fn has_keys(ui: &Ui, control: &Response) -> bool {
    let is_free = ui.memory(|memory| memory.focused().is_none_or(|id| id == control.id));
    is_free && focus::is_on_screen(ui.ctx())
}

/// Makes a control a slider that stands at `step` of `last`, and returns the step that it has been moved to.
pub(crate) fn read(ui: &Ui, control: &Response, name: String, step: usize, last: usize) -> Option<usize> {
    control.widget_info(|| WidgetInfo::slider(true, step as f64, &name));
    ui.ctx().accesskit_node_builder(control.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(last as f64);
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            node.add_action(action);
        }
    });
    focus::claim(control, Claim::Steps);
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(control.id, arrows));

    let has_keys = has_keys(ui, control);
    let mut wanted = step;
    ui.input_mut(|input| {
        let mut offsets = Vec::new();
        for (key, offset) in KEYS.into_iter().filter(|_| has_keys) {
            offsets.extend(std::iter::repeat_n(offset, input.count_and_consume_key(Modifiers::NONE, key)));
        }
        for (action, offset) in [(Action::Increment, 1), (Action::Decrement, -1)] {
            offsets.extend(input.accesskit_action_requests(control.id, action).map(|_| offset));
        }
        wanted = offsets.into_iter().fold(step, |step, offset| step.saturating_add_signed(offset).min(last));
        for request in input.accesskit_action_requests(control.id, Action::SetValue) {
            if let Some(ActionData::NumericValue(value)) = request.data {
                wanted = (value as usize).min(last);
            }
        }
    });
    (wanted != step).then_some(wanted)
}
