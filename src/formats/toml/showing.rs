//! The `[showing]` table: the step at which a lesson was saved, and the switches that had been
//! turned. It stands apart from what was authored, so that trying a slider changes no step, and it
//! holds only what differs, so that a step which is rewritten later still shows.

use super::explain::reworded;
use crate::document::Document;
use crate::games::sentries::Aim;
use crate::keys::valid::is_default;
use crate::keys::{limits, valid};
use crate::scene::{Aids, ViewPatch};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// Stands for an aid that was taken away, as in `pin = false`, since TOML has no word for nothing.
const TAKEN_AWAY: Value = Value::Boolean(false);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ShowingTable {
    /// Counted from 1.
    #[serde(deserialize_with = "valid::count::<{ limits::STEPS as u32 }, _, _>")]
    step: Option<u32>,
    aim: Option<Aim>,
    #[serde(skip_serializing_if = "is_default")]
    view: ViewPatch,
    #[serde(skip_serializing_if = "Table::is_empty")]
    aids: Table,
}

impl ShowingTable {
    /// `None` if there is nothing to tell.
    pub fn of(document: &Document) -> Option<Self> {
        let switches = &document.switches;
        let mut table = Self {
            step: (switches.step > 0).then_some(switches.step as u32 + 1),
            aim: switches.aim,
            view: switches.view,
            aids: Table::new(),
        };
        if let Some(step) = document.step() {
            // An answer that has been shown is hidden again for whoever opens the file.
            let mut aids = switches.aids.clone();
            aids.hide.extend(&step.aids.hide);
            table.aids = changed_keys(&step.aids, &aids);
        }
        (table != Self::default()).then_some(table)
    }

    /// Turns a document's switches to where they stood.
    pub fn apply_to(self, mut document: Document) -> Result<Document, String> {
        let number = self.step.unwrap_or(1).saturating_sub(1) as usize;
        let has_steps = !document.steps.is_empty();
        if has_steps {
            // Steps may have been taken out of the file since it was saved.
            if number >= document.steps.len() {
                return document.at_step(0);
            }
            document = document.at_step(number)?;
            document.switches.view = self.view;
            document.switches.aids = with_keys(&document.switches.aids, self.aids)?;
        }
        document.switches.aim = self.aim;
        Ok(document)
    }
}

fn keys_of(aids: &Aids) -> Table {
    Table::try_from(aids).expect("TOML can hold all aids")
}

fn changed_keys(from: &Aids, to: &Aids) -> Table {
    let from = keys_of(from);
    let mut changed = keys_of(to);
    for key in from.keys() {
        changed.entry(key).or_insert(TAKEN_AWAY);
    }
    changed.retain(|key, value| from.get(key) != Some(value));
    changed
}

fn with_keys(aids: &Aids, changed: Table) -> Result<Aids, String> {
    let mut keys = keys_of(aids);
    keys.extend(changed);
    keys.retain(|_, value| *value != TAKEN_AWAY);
    toml::from_str(&keys.to_string())
        .map_err(|error| format!("in [showing.aids]: {}", reworded(&error)))
}
