//! Opening a network file that the user has chosen.

use std::io::{BufReader, ErrorKind};
use std::path::Path;

use ponnuki_content::Store;
use ponnuki_network::{Network, NetworkError};
use ponnuki_rules::{Message, Rules};
use ponnuki_search::Evaluator;

use crate::text::Trouble;

/// An evaluator with the network in a file of KataGo's, or else with the built-in one.
pub(crate) fn evaluator(store: &Store, file: Option<&Path>) -> Result<Evaluator, Trouble> {
    let Some(path) = file else { return Ok(Evaluator::default()) };
    let network = store.open(path).map_err(NetworkError::from).and_then(|file| Network::read(BufReader::new(file)));
    network.map(Evaluator::new).map_err(|error| refusal(path, error))
}

/// As [`evaluator`], but refuses a file if the game is one that no network could judge.
pub(crate) fn evaluator_for(store: &Store, file: Option<&Path>, rules: &Rules) -> Result<Evaluator, Trouble> {
    match file {
        Some(path) if !Evaluator::network_fits(rules) => Err(unfit(path)),
        _ => evaluator(store, file),
    }
}

/// That the network in a file is of no use in the game at hand.
pub(crate) fn unfit(path: &Path) -> Trouble {
    Trouble::file(path, Message::new("error-network-rules"))
}

/// Why a file cannot be used as a network.
pub(crate) fn refusal(path: &Path, error: NetworkError) -> Trouble {
    Trouble::file(path, cause(error))
}

fn cause(error: NetworkError) -> Message {
    match error {
        NetworkError::Unreadable(error) if error.kind() == ErrorKind::NotFound => Message::new("error-file-missing"),
        NetworkError::Unreadable(error) => Message::new("error-file-unreadable").with("detail", error.to_string()),
        NetworkError::TooLarge => Message::new("error-network-too-large"),
        NetworkError::NotANetwork => Message::new("error-not-a-network"),
        NetworkError::Version { name, version } => Message::new("error-network-version")
            .with("name", name)
            .with("version", version.to_string())
            .with("oldest", *Network::VERSIONS.start())
            .with("newest", *Network::VERSIONS.end()),
        NetworkError::Unsupported(part) => Message::new("error-network-unsupported").with("part", part),
        NetworkError::Damaged(layer) => Message::new("error-network-damaged").with("layer", layer),
    }
}
