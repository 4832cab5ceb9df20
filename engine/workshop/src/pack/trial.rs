//! Loading a pack's variants before it is installed. Each script can take a second.

use ponnuki_content::Folder;
use ponnuki_play::{Job, Request};
use ponnuki_rules::Fault;
use ponnuki_script::{Catalogue, Console};
use ponnuki_search::end_step;
use serde::{Deserialize, Serialize};

/// Asks which variants of a pack load, and what is wrong with the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TryVariants {
    /// The variants that are there already, which those of the pack may extend.
    pub(super) present: Vec<Folder>,
    pub(super) packed: Vec<Folder>,
}

/// What there is to say of a variant that loads. Receiving the variant itself would run its script again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantSummary {
    /// A message key or text that names it.
    pub name: String,
    /// A message key or text that tells its rules.
    pub summary: String,
    /// Whether it has or inherits a script.
    pub is_scripted: bool,
}

impl Request for TryVariants {
    type Memory = ();
    type Progress = ();
    type Answer = Vec<Result<VariantSummary, Fault>>;

    async fn run(self, (): &mut (), job: &Job<()>) -> Self::Answer {
        let mut tried = Vec::new();
        for folder in self.packed.iter().take_while(|_| !job.stop.is_raised()) {
            let all = self.present.iter().chain(&self.packed).cloned();
            tried.push(Catalogue::load_one(all, folder.name(), Console::default()).map(|variant| VariantSummary {
                name: variant.name().to_owned(),
                summary: variant.summary().to_owned(),
                is_scripted: variant.is_scripted(),
            }));
            end_step().await;
        }
        tried
    }
}
