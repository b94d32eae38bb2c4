//! The `[showing]` table: the step at which a lesson was saved, and the switches that had been
//! turned there. It stands apart from the steps, so that trying a slider changes no step.

use crate::formats::Document;
use crate::games::sentries::Aim;
use crate::scene::valid::{self, is_default};
use crate::scene::{Aids, ViewPatch, limits};
use serde::{Deserialize, Serialize};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ShowingTable {
    /// Counted from 1.
    #[serde(deserialize_with = "valid::count::<{ limits::STEPS as u32 }, _, _>")]
    step: Option<u32>,
    aim: Option<Aim>,
    #[serde(skip_serializing_if = "is_default")]
    view: ViewPatch,
    aids: Option<Aids>,
}

impl ShowingTable {
    /// `None` for a lesson that is at its very beginning, and for a plain scene.
    pub fn of(document: &Document) -> Option<Self> {
        let switches = &document.switches;
        let step = document.step()?;
        let table = Self {
            step: (switches.step > 0).then_some(switches.step as u32 + 1),
            aim: switches.aim,
            view: switches.view,
            aids: (switches.aids != step.opening_aids()).then(|| switches.aids.clone()),
        };
        (table != Self::default()).then_some(table)
    }

    /// Turns a lesson's switches to where they stood.
    pub fn apply_to(self, lesson: Document) -> Result<Document, String> {
        // Steps may have been taken out of the file since it was saved.
        let number = self.step.unwrap_or(1) as usize;
        if !(1..=lesson.steps.len()).contains(&number) {
            return lesson.at_step(0);
        }
        let mut lesson = lesson.at_step(number - 1)?;
        lesson.switches.aim = self.aim;
        lesson.switches.view = self.view;
        if let Some(aids) = self.aids {
            lesson.switches.aids = aids;
        }
        Ok(lesson)
    }
}
