//! What a platform must provide to keep the user's files.

use std::fmt::Debug;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// A folder.
    Folder,
    /// A device or a pipe, which can be read and written but holds nothing.
    Device,
}

/// Enough about a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// What it is.
    pub kind: FileKind,
    /// Its length in bytes.
    pub size: u64,
    /// When it was last written, counted from a start that all files of one store share.
    pub modified: Duration,
}

/// Keeps other running copies from a file until it is dropped.
pub type Lock = Box<dyn Debug + Send + Sync>;

/// A tree of files, such as the disk. Every operation follows links unless it says otherwise.
pub trait Files: Debug + Send + Sync {
    /// Begins to read a file.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Replaces a file whole or not at all, making its folder if need be.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file, making it and its folder if need be.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The paths of what is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Removes a file, or a link itself.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder with all that it holds.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    /// Moves a file or a folder in one step, making the folder that is to hold it if need be.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Describes what a path leads to.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// Whether the path itself is a link, even one that leads nowhere.
    fn is_link(&self, path: &Path) -> bool;

    /// The one path that all ways to an existing file or folder come to.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// Takes the lock that stands for a file, which need not exist. If somebody else has it, this waits, or without
    /// `may_wait` fails with [`io::ErrorKind::WouldBlock`].
    fn lock(&self, path: &Path, may_wait: bool) -> io::Result<Lock>;

    /// Whether anybody has that lock. Asking leaves no trace.
    fn is_locked(&self, path: &Path) -> bool;
}
