//! The letters and balls that make the mistakes of painting show.

use super::Stage;
use crate::geometry::Ray;
use crate::mistakes::Props;

impl Stage {
    pub(crate) fn props(&self) -> Props {
        let scene = self.scene();
        let pose = self.cast().pose;
        let gaze = Ray::new(pose.position, pose.heading.direction());
        let hit = self.world.index().cast(gaze);
        let room = hit.map_or(f64::INFINITY, |hit| hit.distance);
        Props::new(scene.view.faults, gaze, room, scene.wall_height)
    }
}
