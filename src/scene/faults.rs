//! How faults are spelt in files, flags and menus.

use crate::keys::Choice;
use crate::mistakes::{Fault, Faults};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl Choice for Fault {
    const ALL: &'static [Self] = Fault::ALL;

    fn name(self) -> &'static str {
        self.note().name
    }

    fn label(self) -> &'static str {
        self.note().title
    }
}

impl Serialize for Faults {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.iter().map(Fault::name))
    }
}

impl<'de> Deserialize<'de> for Faults {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let names = Vec::<String>::deserialize(input)?;
        let faults: Result<Self, String> = names.iter().map(|name| Fault::parse(name)).collect();
        faults.map_err(serde::de::Error::custom)
    }
}
