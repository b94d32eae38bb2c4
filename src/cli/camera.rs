//! The camera as the tutorials give it: `--dir` and `--plane`.

use super::args::SceneArgs;
use crate::geometry::Angle;
use crate::mistakes::{Fault, Faults};

/// The cosine between the two vectors may be this far from 0, since they are typed rounded.
const NEARLY_SQUARE: f64 = 0.02;

impl SceneArgs {
    pub(super) fn heading(&self) -> Option<Angle> {
        self.heading.or(self.dir.map(Angle::of))
    }

    /// The screen is `dir` ahead, and reaches `plane` to either side.
    pub(super) fn fov(&self) -> Result<Option<Angle>, String> {
        let (Some(dir), Some(plane)) = (self.dir, self.plane) else {
            return Ok(self.fov.map(Angle::from_degrees));
        };
        if dir.normalize().dot(plane.normalize()).abs() > NEARLY_SQUARE {
            return Err(
                "--plane must be at right angles to --dir, or the view is skewed: \
                        for --dir X,Y try -Y,X times 0.66"
                    .into(),
            );
        }
        let degrees = 2.0 * plane.length().atan2(dir.length()).to_degrees();
        Ok(Some(Angle::from_degrees(degrees.max(1.0))))
    }

    /// Whether the plane points to the left of the heading, on a map whose y runs down.
    pub(super) fn is_left_handed(&self) -> bool {
        let camera = self.dir.zip(self.plane);
        camera.is_some_and(|(dir, plane)| dir.perp_dot(plane) < 0.0)
    }

    /// Those that were named. A plane that points left mirrors the view, as it does in a program.
    pub(super) fn faults(&self) -> Option<Faults> {
        let mut faults: Faults = self.fault.iter().copied().collect();
        if self.is_left_handed() {
            faults = faults.with(Fault::Mirrored);
        }
        (!faults.is_empty()).then_some(faults)
    }
}
