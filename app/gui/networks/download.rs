//! The networks that KataGo's publisher offers, and fetching one.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use ponnuki_content::Store;
use ponnuki_rules::Message;
use ponnuki_search::Stop;
use sha2::{Digest, Sha256};

use super::Offer;
use crate::text::Trouble;

/// How long a server may be silent.
const PATIENCE: Duration = Duration::from_secs(30);

impl Offer {
    /// Downloads it to `path`, unless it is there already, and tells `report` how many bytes have come. Nothing is
    /// written until all have, and their checksum is right.
    pub(super) fn obtain(&self, store: &Store, path: &Path, stop: &Stop, report: impl Fn(u64)) -> Result<(), Trouble> {
        if store.read(path, self.size as usize).is_ok_and(|bytes| self.matches(&bytes)) {
            report(self.size);
            return Ok(());
        }
        let bytes = self.fetch(stop, report)?;
        if !self.matches(&bytes) {
            return Err(Message::new("error-download-checksum").into());
        }
        Ok(store.write(path, &bytes)?)
    }

    fn matches(&self, bytes: &[u8]) -> bool {
        Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>() == self.sha256
    }

    fn fetch(&self, stop: &Stop, report: impl Fn(u64)) -> Result<Vec<u8>, Message> {
        let response = agent().get(format!("{}/{}", self.site, self.file)).call().map_err(|error| match error {
            ureq::Error::StatusCode(status) => {
                Message::new("error-download-refused").with("status", status.to_string())
            }
            _ => Message::new("error-download-offline").with("detail", error.to_string()),
        })?;
        // One byte too many is enough to fail the checksum.
        let mut body = response.into_body().into_reader().take(self.size + 1);
        let mut bytes = Vec::new();
        let mut piece = vec![0; 1 << 16];
        loop {
            let count = body.read(&mut piece).map_err(|error| {
                tracing::warn!("a download was cut off: {error}");
                Message::new("error-download-cut")
            })?;
            if stop.is_raised() {
                return Err(Message::new("error-stopped"));
            }
            if count == 0 {
                return Ok(bytes);
            }
            bytes.extend_from_slice(&piece[..count]);
            report(bytes.len() as u64);
        }
    }
}

/// It goes through the proxy that the environment names, if any.
fn agent() -> ureq::Agent {
    ureq::Agent::config_builder()
        .user_agent(concat!("Ponnuki/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE))
        .build()
        .new_agent()
}
