//! Why a file is not a network that we can run.

/// What is wrong with a network's file.
#[derive(Debug, thiserror::Error)]
pub enum NetworkError {
    /// It could not be read or unpacked.
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    /// It unpacks to more than the limit.
    #[error("it unpacks to more than 1 GB")]
    TooLarge,
    /// It does not begin as a network does.
    #[error("it is not a KataGo network")]
    NotANetwork,
    /// Its format is older or newer than those that we read.
    #[error("{name} is of version {version}")]
    Version {
        /// What the network calls itself.
        name: String,
        /// The version of its format.
        version: usize,
    },
    /// It has a kind of layer that we do not run, which the file calls this.
    #[error("it uses {0}")]
    Unsupported(String),
    /// It ends early or contradicts itself, in the layer of this name.
    #[error("it is damaged at {0}")]
    Damaged(String),
}
