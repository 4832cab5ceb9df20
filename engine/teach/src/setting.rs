//! The variant that a lesson or a page is played in.

use std::sync::Arc;

use ponnuki_beach::BeachRules;
use ponnuki_content::document::{Fields, Value, unknown_name};
use ponnuki_rules::{Fault, Message, Rules};
use ponnuki_script::{Catalogue, Choices};

/// A variant's id and what is chosen about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub(crate) variant: String,
    pub(crate) choices: Choices,
}

impl Default for Setting {
    fn default() -> Self {
        Self { variant: "standard".to_owned(), choices: Choices::square(9) }
    }
}

impl Setting {
    /// This setting with a table's `variant`, `size` and `values` over it. Values do not outlast their variant.
    pub(crate) fn overridden(&self, table: &mut Fields, rulebook: &Rulebook) -> Result<Self, Fault> {
        let mut setting = self.clone();
        if let Some(value) = table.take("variant") {
            let variant = rulebook.variant(value.text()?).map_err(|cause| value.fault(cause))?;
            if variant.id() != self.variant {
                setting.variant = variant.id().to_owned();
                setting.choices.values.clear();
                setting.choices.size = self.choices.size.filter(|&size| variant.allows(size));
            }
        }
        if let Some(value) = table.take("size") {
            let side = value.integer(2..=25)? as usize;
            setting.choices.size = Some((side, side));
        }
        if let Some(values) = table.take("values") {
            for entry in values.table()?.entries() {
                setting.choices.values.insert(entry.key().to_owned(), entry.plain()?);
            }
        }
        Ok(setting)
    }
}

/// Builds the rules of each setting once, as that may run a script.
pub(crate) struct Rulebook<'a> {
    catalogue: &'a Catalogue,
    built: Vec<(Setting, Arc<Rules>)>,
}

impl<'a> Rulebook<'a> {
    pub(crate) fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, built: Vec::new() }
    }

    fn variant(&self, id: &str) -> Result<&'a ponnuki_script::Variant, Message> {
        let known = || self.catalogue.variants().iter().map(|variant| variant.id()).collect::<Vec<_>>();
        self.catalogue.get(id).map(Arc::as_ref).ok_or_else(|| unknown_name(id, &known()))
    }

    /// The rules of a setting. A choice that the variant does not offer is a fault at `place`.
    pub(crate) fn rules(&mut self, setting: &Setting, place: &Value) -> Result<Arc<Rules>, Fault> {
        if let Some((_, rules)) = self.built.iter().find(|(built, _)| built == setting) {
            return Ok(rules.clone());
        }
        let variant = self.variant(&setting.variant).map_err(|cause| place.fault(cause))?;
        let rules = variant.rules(&setting.choices).map_err(|fault| placed(fault, place))?;
        self.built.push((setting.clone(), rules.clone()));
        Ok(rules)
    }

    pub(crate) fn is_gridless(&self, setting: &Setting) -> bool {
        self.variant(&setting.variant).is_ok_and(|variant| variant.is_gridless())
    }

    /// The same for a setting with no grid.
    pub(crate) fn beach_rules(&self, setting: &Setting, place: &Value) -> Result<Arc<BeachRules>, Fault> {
        let variant = self.variant(&setting.variant).map_err(|cause| place.fault(cause))?;
        variant.beach_rules(&setting.choices).map_err(|fault| placed(fault, place))
    }
}

fn placed(fault: Fault, place: &Value) -> Fault {
    if fault.line().is_some() { fault } else { place.fault(fault.cause().clone()) }
}
