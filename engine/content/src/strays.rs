//! Files that were meant to be read and never are, for their names or their places.

use ponnuki_rules::{Fault, Message};

use crate::document::nearest;
use crate::{Folder, MANIFEST, SCRIPT, Shelf, TESTS, VARIANT_FILES};

/// What editors add to a name that they do not know, where the system then hides it.
const ADDED_ENDINGS: [&str; 7] = ["txt", "text", "rtf", "doc", "docx", "odt", "pages"];
/// What `variant new` writes for editors, and nothing else reads.
const COMPLETIONS: &str = "api.lua";

/// The name, in lower case, under which a file would be read on some shelf.
fn meant_name(name: &str) -> Option<String> {
    let name = name.trim().to_lowercase();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let meant = match ending {
        "toml" | "lua" | "ftl" => name.clone(),
        "tml" | "tmol" | "tom" | "tolm" => format!("{stem}.toml"),
        "luau" | "lau" => format!("{stem}.lua"),
        "flt" | "fluent" => format!("{stem}.ftl"),
        _ if ending.is_empty() || ADDED_ENDINGS.contains(&ending) => {
            let is_meant = |file: &&str| file.split('.').next() == Some(stem);
            let is_named = [".toml", ".lua", ".ftl"].iter().any(|known| stem.ends_with(known));
            if is_named { stem } else { VARIANT_FILES.into_iter().find(is_meant)? }.to_owned()
        }
        _ => return None,
    };
    Some(meant).filter(|meant| meant != COMPLETIONS)
}

/// The file of a variant that one with this name is meant to be. Other TOML may be some tool's settings.
fn variant_file(meant: &str) -> Option<&'static str> {
    match meant.rsplit_once('.')? {
        (_, "lua") => Some(SCRIPT),
        (stem, "toml") if stem.contains("test") || nearest(stem, ["tests"]).is_some() => Some(TESTS),
        (stem, "toml") if stem.contains("variant") || nearest(stem, ["variant", "rules"]).is_some() => Some(MANIFEST),
        _ => None,
    }
}

fn fault(folder: &Folder, name: &str, cause: Message) -> Fault {
    Fault::new(format!("{}/{name}", folder.path()), None, cause)
}

impl Shelf {
    /// The files of one of its folders that are never read, each with what to do.
    pub fn strays(self, folder: &Folder) -> Vec<Fault> {
        let mut read: Vec<String> = Vec::new();
        let mut faults = Vec::new();
        // Of two names that differ only in letter case, the last is the one that is read.
        for path in folder.listing().iter().rev() {
            let name = path.rsplit('/').next().unwrap_or(path);
            let lower = path.to_lowercase();
            if name == path && self.holds(&lower) && !read.contains(&lower) {
                read.push(lower);
            } else if let Some(cause) = self.advice(folder, name, name != path) {
                faults.push(fault(folder, path, cause));
            }
        }
        faults.reverse();
        faults
    }

    fn advice(self, folder: &Folder, name: &str, is_nested: bool) -> Option<Message> {
        let meant = meant_name(name)?;
        let meant = match self {
            Self::Variants if !meant.ends_with(".ftl") => variant_file(&meant)?.to_owned(),
            // Without its ending, such a name is as likely to be that of somebody's notes.
            _ if VARIANT_FILES.contains(&meant.as_str()) && !name.to_lowercase().contains(&meant) => return None,
            _ if !self.holds(&meant) => return Some(Self::home_of(&meant).misplaced(&meant)),
            _ => meant,
        };
        let is_taken = folder.optional(&meant) != Ok(None);
        // `rules.txt` beside `rules.lua` is the rules in words.
        if is_taken && !name.to_lowercase().contains(&meant[meant.rfind('.')?..]) {
            return None;
        }
        let key = match (is_taken, is_nested) {
            (true, _) => "check-second-file",
            (false, true) => "check-nested",
            (false, false) => "check-misnamed",
        };
        Some(Message::new(key).with("meant", meant).with("folder", folder.path()))
    }

    /// The files that lie on the shelf itself, where only folders are read. `shelf` is the shelf, read as a folder.
    pub(crate) fn loose_files(self, shelf: &Folder) -> Vec<Fault> {
        let advice = |name: &str| match meant_name(name) {
            Some(meant) if self.holds(&meant) || self == Self::Variants && meant.ends_with(".toml") => {
                Some(self.misplaced(&meant))
            }
            Some(meant) => Some(Self::home_of(&meant).misplaced(&meant)),
            None => name.to_lowercase().ends_with(".zip").then(|| Message::new("check-loose-pack")),
        };
        let loose = shelf.listing().iter().filter(|name| !name.contains('/'));
        loose.filter_map(|name| Some(fault(shelf, name, advice(name)?))).collect()
    }

    /// The shelf that a file of this name belongs on.
    fn home_of(meant: &str) -> Self {
        Self::ALL.into_iter().find(|shelf| shelf.holds(meant)).unwrap_or(Self::Variants)
    }

    fn misplaced(self, meant: &str) -> Message {
        let name = if self == Self::Variants { variant_file(meant).unwrap_or(MANIFEST) } else { meant };
        Message::new("check-misplaced").with("shelf", self.name()).with("meant", name)
    }
}
