//! One check, as the shell works on it in the background.

use crate::check::{Area, Exhibit, Finding, Panels, Setup};
use crate::things::Pose;
use crate::world::World;
use std::sync::Arc;

/// All that one check needs.
#[derive(Clone, Debug)]
pub struct Case {
    pub exhibit: Arc<Exhibit>,
    pub crop: Option<Area>,
    pub pose: Pose,
    pub(super) world: World,
    /// Cases are counted, so that a slow answer cannot replace a later one.
    pub(super) number: u64,
}

#[derive(Debug)]
pub struct Checked {
    pub case: Case,
    pub result: Result<(Finding, Panels), String>,
}

impl Case {
    /// The slow part.
    pub fn run(self) -> Arc<Checked> {
        let finding = self
            .exhibit
            .check(&Setup::of(&self.world, self.pose), self.crop);
        let result = finding.map(|finding| {
            let panels = self.exhibit.panels(&finding);
            (finding, panels)
        });
        Arc::new(Checked { case: self, result })
    }

    /// Whether it is about these walls, seen from this pose.
    pub fn is_about(&self, world: &World, pose: Pose) -> bool {
        self.pose == pose && Arc::ptr_eq(&self.world.scene().walls, &world.scene().walls)
    }
}
