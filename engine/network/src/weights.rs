//! Large files of weights. They are built into a native program, and fetched when first needed in a browser.

use std::sync::OnceLock;

static FETCH: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// The bytes of a file of weights, by its path from the calling source file.
#[macro_export]
macro_rules! weights {
    ($path:literal) => {{
        #[cfg(not(target_family = "wasm"))]
        let bytes = std::borrow::Cow::Borrowed(include_bytes!($path).as_slice());
        #[cfg(target_family = "wasm")]
        let bytes = std::borrow::Cow::<[u8]>::Owned($crate::weights::fetch($path));
        bytes
    }};
}

/// Says how a browser gets a file of weights. Only the first call counts.
pub fn fetch_with(fetch: fn(&str) -> Vec<u8>) {
    FETCH.get_or_init(|| fetch);
}

#[doc(hidden)]
pub fn fetch(path: &str) -> Vec<u8> {
    FETCH.get().expect("only a worker searches, and it has said how to fetch")(path)
}
