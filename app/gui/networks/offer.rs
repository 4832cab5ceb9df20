//! The networks that can be downloaded.

use std::path::{Path, PathBuf};

const PUBLISHER: &str = "https://media.katagotraining.org/uploaded/networks/models/kata1";
/// The folder of the data directory where downloads are kept.
const FOLDER: &str = "networks";

/// A network that can be downloaded.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The key of its name.
    pub title: &'static str,
    /// The key of what is gained and lost with it.
    pub detail: &'static str,
    /// The address of the folder that holds it.
    pub site: String,
    /// The file's name, both on the site and in the data folder.
    pub file: &'static str,
    /// In bytes.
    pub size: u64,
    /// In lower-case hexadecimal.
    pub sha256: &'static str,
}

impl Offer {
    /// Those that Settings lists.
    pub fn published() -> Vec<Self> {
        vec![
            Self {
                title: "network-light",
                detail: "network-light-detail",
                site: PUBLISHER.to_owned(),
                file: "kata1-b10c128-s1141046784-d204142634.txt.gz",
                size: 14_466_254,
                sha256: "3d8a24697ba25fe4da39af4c2b6bd405907b0ad8295322f5a550fa2d8fe4a2f4",
            },
            Self {
                title: "network-strong",
                detail: "network-strong-detail",
                site: PUBLISHER.to_owned(),
                file: "kata1-b18c384nbt-s9996604416-d4316597426.bin.gz",
                size: 97_898_094,
                sha256: "9d7a6afed8ff5b74894727e156f04f0cd36060a24824892008fbb6e0cba51f1d",
            },
        ]
    }

    /// Where it is kept, within the data folder.
    pub(crate) fn path(&self) -> PathBuf {
        Path::new(FOLDER).join(self.file)
    }
}

/// A page sends nothing to anyone, so it is offered none of these.
#[cfg(target_family = "wasm")]
impl Offer {
    pub(super) fn obtain(
        &self,
        _: &ponnuki_content::Store,
        _: &Path,
        _: &ponnuki_search::Stop,
        _: impl Fn(u64),
    ) -> Result<(), crate::text::Trouble> {
        Err(ponnuki_rules::Message::new("web-download-failed").into())
    }
}
