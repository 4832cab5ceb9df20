//! Where the user's data and the log are kept.

use eframe::egui::Ui;

use crate::gui::context::Cx;
use crate::gui::widgets;
use crate::log;
use crate::text::say;

#[cfg(not(target_family = "wasm"))]
pub(super) fn show(ui: &mut Ui, cx: &mut Cx) {
    let folders =
        [("settings-files-help", cx.store.data_dir().to_owned()), ("settings-log-help", log::folder(&cx.store))];
    for (key, folder) in folders {
        widgets::soft(ui, say!(cx.text, key));
        ui.add(eframe::egui::Label::new(folder.display().to_string()).selectable(true));
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn show(ui: &mut Ui, cx: &mut Cx) {
    let is_safe = crate::gui::platform::is_storage_persistent();
    widgets::soft(ui, say!(cx.text, if is_safe { "web-data-kept" } else { "web-data-at-risk" }));
    if ui.button(say!(cx.text, "web-save-log")).clicked() {
        let logs = cx.store.list(&log::folder(&cx.store));
        let texts: Result<Vec<_>, _> = logs.iter().map(|log| cx.store.read(log, usize::MAX)).collect();
        if let Err(fault) = texts.and_then(|texts| cx.store.write("ponnuki.log".as_ref(), &texts.concat())) {
            cx.notify(fault);
        }
    }
    // Imports keep what they replace, and a page has no folder in which to find that again.
    let replaced = files_under(&cx.store, &cx.store.path("replaced"));
    if !replaced.is_empty() && ui.button(say!(cx.text, "web-save-replaced")).clicked() {
        for path in replaced {
            let parts: Vec<_> = path.iter().skip(3).map(|part| part.to_string_lossy()).collect();
            let bytes = cx.store.read(&path, usize::MAX);
            if let Err(fault) = bytes.and_then(|bytes| cx.store.write(parts.join("-").as_ref(), &bytes)) {
                cx.notify(fault);
            }
        }
    }
    if ponnuki_gtp::find_gnugo().is_some() {
        widgets::soft(ui, say!(cx.text, "web-gnugo-licence"));
        ui.hyperlink_to(say!(cx.text, "web-gnugo-source"), "gnugo-source.tar.gz");
    }
}

#[cfg(target_family = "wasm")]
fn files_under(store: &ponnuki_content::Store, folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let inside = |path: std::path::PathBuf| if store.is_file(&path) { vec![path] } else { files_under(store, &path) };
    store.list(folder).into_iter().flat_map(inside).collect()
}
