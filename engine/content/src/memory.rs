//! A tree of files in memory, for tests and for platforms that have no disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::{FileKind, Files, Lock, Metadata};

/// It has no links, and a folder exists for as long as it holds a file. Clones share the files.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    tree: Arc<Mutex<Tree>>,
    lock_released: Arc<Condvar>,
}

#[derive(Debug, Default)]
struct Tree {
    files: BTreeMap<PathBuf, Version>,
    locked: BTreeSet<PathBuf>,
    /// Stands in for a clock. It moves on at every change, so no two versions of a file have the same time.
    now: Duration,
}

impl Tree {
    fn tick(&mut self) {
        self.now += Duration::from_nanos(1);
    }

    /// The file at `path`, or those anywhere in the folder there.
    fn under<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        self.files.range(path.to_owned()..).map(|(file, _)| file).take_while(move |file| file.starts_with(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.under(path).any(|file| file != path)
    }

    fn require_place_for_file(&self, path: &Path) -> io::Result<()> {
        if self.is_folder(path) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let is_under_file = path.ancestors().skip(1).any(|folder| self.files.contains_key(folder));
        if is_under_file { Err(ErrorKind::NotADirectory.into()) } else { Ok(()) }
    }

    fn put(&mut self, path: PathBuf, bytes: Arc<[u8]>) -> io::Result<()> {
        self.require_place_for_file(&path)?;
        self.tick();
        self.files.insert(path, Version { bytes, modified: self.now });
        Ok(())
    }
}

/// One version of a file.
#[derive(Clone, Debug)]
pub struct Version {
    /// What it holds.
    pub bytes: Arc<[u8]>,
    /// Its [`Metadata::modified`], which no other version of any file has.
    pub modified: Duration,
}

impl Memory {
    /// A tree that goes on from a [`Self::snapshot`].
    pub fn from_snapshot(files: BTreeMap<PathBuf, Version>) -> Self {
        let now = files.values().map(|file| file.modified).max().unwrap_or_default();
        let tree = Tree { files, now, ..Tree::default() };
        Self { tree: Arc::new(Mutex::new(tree)), ..Self::default() }
    }

    /// Every file as it stands. Their contents are shared, not copied.
    pub fn snapshot(&self) -> BTreeMap<PathBuf, Version> {
        self.tree().files.clone()
    }

    /// Changes whenever any file does.
    pub fn revision(&self) -> Duration {
        self.tree().now
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The path from the root, with no `.` or `..` in it.
fn absolute(path: &Path) -> PathBuf {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        if part == Component::ParentDir {
            whole.pop();
        } else if let Component::Normal(name) = part {
            whole.push(name);
        }
    }
    whole
}

impl Files for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = self.tree().files.get(&absolute(path)).ok_or(ErrorKind::NotFound)?.bytes.clone();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.tree().put(absolute(path), bytes.into())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = absolute(path);
        let mut tree = self.tree();
        let longer = [tree.files.get(&path).map_or(&[][..], |file| &file.bytes), bytes].concat();
        tree.put(path, longer.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if self.metadata(folder)?.kind != FileKind::Folder {
            return Err(ErrorKind::NotADirectory.into());
        }
        let whole = absolute(folder);
        let tree = self.tree();
        let names: BTreeSet<_> = tree.under(&whole).filter_map(|file| file.iter().nth(whole.iter().count())).collect();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.tree().tick();
        self.tree().files.remove(&absolute(path)).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        let folder = self.resolve(folder)?;
        self.tree().tick();
        self.tree().files.retain(|file, _| !file.starts_with(&folder));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let from = self.resolve(from)?;
        let to = absolute(to);
        let mut tree = self.tree();
        tree.require_place_for_file(&to)?;
        if tree.is_folder(&from) && tree.files.contains_key(&to) {
            return Err(ErrorKind::NotADirectory.into());
        }
        tree.tick();
        let moved: Vec<_> = tree.files.extract_if(.., |file, _| file.starts_with(&from)).collect();
        for (path, file) in moved {
            tree.files.insert(to.iter().chain(path.iter().skip(from.iter().count())).collect(), file);
        }
        Ok(())
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let path = absolute(path);
        let tree = self.tree();
        match tree.files.get(&path) {
            Some(file) => Ok(Metadata { kind: FileKind::File, size: file.bytes.len() as u64, modified: file.modified }),
            None if tree.is_folder(&path) => Ok(Metadata { kind: FileKind::Folder, size: 0, modified: Duration::ZERO }),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| absolute(path))
    }

    fn lock(&self, path: &Path, may_wait: bool) -> io::Result<Lock> {
        let path = absolute(path);
        let mut tree = self.tree();
        while !tree.locked.insert(path.clone()) {
            if !may_wait {
                return Err(ErrorKind::WouldBlock.into());
            }
            tree = self.lock_released.wait(tree).unwrap_or_else(PoisonError::into_inner);
        }
        Ok(Box::new(HeldLock { memory: self.clone(), path }))
    }

    fn is_locked(&self, path: &Path) -> bool {
        self.tree().locked.contains(&absolute(path))
    }
}

#[derive(Debug)]
struct HeldLock {
    memory: Memory,
    path: PathBuf,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.memory.tree().locked.remove(&self.path);
        self.memory.lock_released.notify_all();
    }
}
