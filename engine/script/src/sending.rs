//! A variant as data. It is sent as its folder and those that it extends, and loaded again where it arrives.

use ponnuki_content::Folder;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Catalogue, Console, Variant};

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lineage())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lineage = Vec::<Folder>::deserialize(deserializer)?;
        let id = lineage.last().map(|own| own.name().to_owned()).unwrap_or_default();
        let variant = Catalogue::load_one(lineage, &id, Console::default()).map_err(de::Error::custom)?;
        Ok(std::sync::Arc::unwrap_or_clone(variant))
    }
}
