//! From a command line to the window.

use std::ffi::OsString;

use super::{Invocation, dispatch, prepare};
use crate::gui::{Launch, Offer, Shell};
use crate::route::Route;

pub(super) fn launch(invocation: &Invocation, route: Route) -> Launch {
    Launch {
        store: invocation.store.clone(),
        language: invocation.language.clone(),
        route,
        seed: invocation.seed_or_fresh(),
        offers: Offer::published(),
        site: None,
    }
}

impl Shell {
    /// What the window would hold for this command line, if that is one that opens it.
    pub fn from_arguments(creation: &eframe::CreationContext, arguments: &[OsString]) -> Option<Self> {
        let (invocation, cli, _) = prepare(arguments).ok()?;
        let route = dispatch(&invocation, cli).ok()??;
        Some(Self::new(creation, launch(&invocation, route)))
    }
}
