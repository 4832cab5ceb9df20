//! All the variants at hand, and the mistakes in those that would not load.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ponnuki_content::Folder;
use ponnuki_content::document::unknown_name;
use ponnuki_rules::{Fault, GoGame, Message, Start};

use crate::manifest::Manifest;
use crate::{Choices, Console, Variant};

/// The variants that load, in the order in which to offer them.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    variants: Vec<Arc<Variant>>,
    faults: BTreeMap<String, Fault>,
}

impl Catalogue {
    /// The id of the variant that is played when nobody names one.
    pub const DEFAULT: &str = "standard";

    /// Loads folders, and tries each by starting a game. A broken one stops only itself and those that extend it.
    ///
    /// A later folder hides an earlier one of the same name, unless it is broken, and may extend it.
    pub fn new(folders: impl IntoIterator<Item = Folder>) -> Self {
        Self::over_tested(Vec::new(), folders)
    }

    /// Loads `others` over folders that are known to start, as the built-in ones are. Trying a variant runs its script,
    /// which is most of the time that loading takes, so one that consists only of `tested` folders is not tried.
    pub fn over_tested(tested: Vec<Folder>, others: impl IntoIterator<Item = Folder>) -> Self {
        let mut names: BTreeSet<String> = tested.iter().map(|folder| folder.name().to_owned()).collect();
        let layers = layers(tested.into_iter().chain(others));
        names.retain(|name| layers[name].len() == 1);
        let mut loader = Loader { tested: names, ..Loader::new(&layers, Console::default()) };
        let mut catalogue = Self::default();
        for (id, folders) in &layers {
            for layer in (0..folders.len()).rev() {
                match loader.load(id, layer) {
                    Ok(variant) => {
                        catalogue.variants.push(variant);
                        break;
                    }
                    Err(fault) => {
                        catalogue.faults.entry(id.clone()).or_insert(fault);
                    }
                }
            }
        }
        catalogue.variants.sort_by_key(|variant| variant.order);
        catalogue
    }

    /// Loads only the last folder called `id`, and those that it extends. What it prints meanwhile goes to `console`.
    ///
    /// # Errors
    /// If there is no such folder, or it is broken.
    pub fn load_one(
        folders: impl IntoIterator<Item = Folder>,
        id: &str,
        console: Console,
    ) -> Result<Arc<Variant>, Fault> {
        let layers = layers(folders);
        let Some((id, folders)) = layers.get_key_value(&id.trim().to_lowercase()) else {
            return Err(Fault::new(id, None, unknown_name(id, &layers.keys().map(String::as_str).collect::<Vec<_>>())));
        };
        Loader::new(&layers, console).load(id, folders.len() - 1)
    }

    /// The same with one more variant, which hides any other of its id.
    #[must_use]
    pub fn with(&self, variant: Arc<Variant>) -> Self {
        let mut catalogue = self.clone();
        catalogue.variants.retain(|other| other.id != variant.id);
        catalogue.variants.push(variant);
        catalogue
    }

    /// The variants.
    pub fn variants(&self) -> &[Arc<Variant>] {
        &self.variants
    }

    /// The variants that are played on points.
    pub fn on_points(&self) -> impl Iterator<Item = &Arc<Variant>> {
        self.variants.iter().filter(|variant| !variant.is_gridless())
    }

    /// What is wrong with each folder that did not load.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.values()
    }

    /// What is wrong with the folder of this name, if it did not load.
    pub fn fault(&self, id: &str) -> Option<&Fault> {
        self.faults.get(&id.trim().to_lowercase())
    }

    /// The variant with this id, in any letter case.
    pub fn get(&self, id: &str) -> Option<&Arc<Variant>> {
        let id = id.trim().to_lowercase();
        self.variants.iter().find(|variant| variant.id == id)
    }
}

/// The folders of each name, in the order given.
fn layers(folders: impl IntoIterator<Item = Folder>) -> BTreeMap<String, Vec<Folder>> {
    let mut layers: BTreeMap<String, Vec<Folder>> = BTreeMap::new();
    for folder in folders {
        layers.entry(folder.name().to_owned()).or_default().push(folder);
    }
    layers
}

/// Loads each folder once, after the one that it extends.
struct Loader<'a> {
    layers: &'a BTreeMap<String, Vec<Folder>>,
    done: BTreeMap<(&'a str, usize), Result<Arc<Variant>, Fault>>,
    /// The folders that are waiting for the one being loaded.
    open: Vec<(&'a str, usize)>,
    /// Where scripts print while they are tried.
    console: Console,
    /// The names of the folders that need no trial.
    tested: BTreeSet<String>,
}

impl<'a> Loader<'a> {
    /// More variants than this in a line of `extends` is taken for a circle.
    const DEEPEST: usize = 32;

    fn new(layers: &'a BTreeMap<String, Vec<Folder>>, console: Console) -> Self {
        Self { layers, done: BTreeMap::new(), open: Vec::new(), console, tested: BTreeSet::new() }
    }

    fn load(&mut self, id: &'a str, layer: usize) -> Result<Arc<Variant>, Fault> {
        if let Some(result) = self.done.get(&(id, layer)) {
            return result.clone();
        }
        self.open.push((id, layer));
        let result = self.build(id, layer);
        self.open.pop();
        self.done.insert((id, layer), result.clone());
        result
    }

    fn build(&mut self, id: &'a str, layer: usize) -> Result<Arc<Variant>, Fault> {
        let manifest = Manifest::parse(&self.layers[id][layer])?;
        let parent = match &manifest.extends {
            None => Variant::base(),
            Some(extends) => {
                let name = extends.text()?.to_lowercase();
                let Some((parent, folders)) = self.layers.get_key_value(&name) else {
                    let known: Vec<&str> = self.layers.keys().map(String::as_str).collect();
                    return Err(extends.fault(unknown_name(&name, &known)));
                };
                // The topmost folder of that name that loads, and is not itself waiting for this one.
                let mut found = Err(extends.fault(Message::new("error-extends-itself")));
                for candidate in (0..folders.len()).rev() {
                    let is_free = !self.open.contains(&(parent, candidate)) && self.open.len() < Self::DEEPEST;
                    if found.is_err() && is_free {
                        found = self.load(parent, candidate);
                    }
                }
                Variant::clone(&*found?)
            }
        };
        let variant = manifest.apply(parent)?;
        if variant.lineage().all(|folder| self.tested.contains(folder.name())) {
            return Ok(Arc::new(variant));
        }
        if variant.is_gridless() {
            variant.beach_rules(&Choices::default())?;
        } else {
            GoGame::new(variant.printing_to(self.console.clone()).rules(&Choices::default())?, &Start::default())?;
        }
        Ok(Arc::new(variant))
    }
}
