//! The desktop's window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{IconData, ViewportBuilder, ViewportCommand};
use ponnuki_rules::Message;

use super::shell::{Launch, Shell};
use crate::text::{Package, Trouble};

/// Opens the window, and returns when it is closed.
pub(crate) fn open(launch: Launch, title: String) -> Result<(), Trouble> {
    check_display()?;
    tracing::info!("opening the window");
    let viewport = ViewportBuilder::default()
        .with_title(title)
        .with_app_id("ponnuki")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size([1160.0, 760.0])
        .with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The windowing libraries panic when a system library is missing, which happens before the app is made.
    let usual_hook = std::cell::Cell::new(Some(panic::take_hook()));
    panic::set_hook(Box::new(|_| {}));
    let restore_hook = || usual_hook.take().map(panic::set_hook).is_some();
    let is_lost = Arc::new(AtomicBool::new(false));
    let create = |creation: &eframe::CreationContext| {
        restore_hook();
        if let Some(graphics) = &creation.wgpu_render_state {
            tracing::info!("graphics: {:?}", graphics.adapter.get_info());
            let context = creation.egui_ctx.clone();
            let is_lost = is_lost.clone();
            graphics.device.set_device_lost_callback(move |reason, detail| {
                tracing::warn!("the graphics device is gone ({reason:?}): {detail}");
                is_lost.store(true, Ordering::SeqCst);
                context.send_viewport_cmd(ViewportCommand::Close);
            });
        }
        Ok(Box::new(Shell::new(creation, launch)) as Box<dyn eframe::App>)
    };
    let result = panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("ponnuki", options, Box::new(create))));
    let never_started = restore_hook();
    let missing = |key, detail: String, package| {
        tracing::error!("{key}: {detail}");
        Err(Trouble::Missing(Message::new(key).with("detail", detail), package))
    };
    match result {
        _ if is_lost.load(Ordering::SeqCst) => Err(Message::new("error-window-lost").into()),
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::Wgpu(error))) => missing("error-no-adapter", error.to_string(), Package::Graphics),
        Ok(Err(error)) => missing("error-window-failed", error.to_string(), Package::Windowing),
        Err(panic) if never_started => missing(
            "error-window-failed",
            panic.downcast_ref::<String>().cloned().unwrap_or_default(),
            Package::Windowing,
        ),
        // Each move was saved as it was played.
        Err(_) => Err(Message::new("error-window-lost").into()),
    }
}

fn icon() -> Option<IconData> {
    let pixels = crate::picture::rasterise(include_str!("../../assets/icon.svg"), 128.0)?;
    Some(IconData { width: pixels.width(), height: pixels.height(), rgba: pixels.take_demultiplied() })
}

fn check_display() -> Result<(), Message> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Message::new("error-no-display"));
    }
    Ok(())
}
