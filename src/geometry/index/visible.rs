//! Finds the exact visible region: cuts the cone into sectors, finds what is nearest in each, and
//! joins that into one outline.

use super::Index;
use super::outline::RegionBuilder;
use super::sector::Sector;
use crate::geometry::{Angle, Bounds, Cone, Region, Segment, tolerance};
use fearless_simd::dispatch;
use glam::DVec2;

impl Index {
    /// All that is in direct sight inside `cone`, clipped to `bounds` (grown to hold the eye).
    /// The region has no edges if the cone has no width, or the bounds no area or no end.
    ///
    /// ```
    /// use sightline::geometry::{Bounds, Cone, DVec2, Index, Segment, Shapes};
    ///
    /// // In a 4 × 4 square, this wall hides a quarter, less the triangle in front of it.
    /// let wall = Segment::new([1.0, -1.0], [1.0, 1.0]);
    /// let index = Index::new(&Shapes::new([wall], []));
    /// let region = index.visible(Cone::all_round(DVec2::ZERO), Bounds::around(DVec2::ZERO, 2.0));
    /// assert_eq!(region.area(), 13.0);
    /// ```
    pub fn visible(&self, cone: Cone, bounds: Bounds) -> Region {
        self.region(cone, bounds, None)
    }

    /// What `eye` sees through `window`, ignoring all on its own side of it. No wall may cross the
    /// window. The region's cone has its tip at the eye; only the part beyond the window is meant.
    pub fn visible_through(&self, eye: DVec2, window: Segment, bounds: Bounds) -> Region {
        let a = Angle::of(window.a - eye);
        let b = Angle::of(window.b - eye);
        let turn = a.degrees_to(b);
        let cone = Cone {
            eye,
            heading: a.turned(turn / 2.0),
            width: Angle::from_degrees(turn.abs()),
        };
        self.region(cone, bounds, Some(window))
    }

    fn region(&self, cone: Cone, bounds: Bounds, window: Option<Segment>) -> Region {
        let bounds = bounds.including(cone.eye);
        let tol = self.tolerance(cone.eye).max(tolerance(bounds.magnitude()));
        let has_area = bounds.size().min_element() > 0.0;
        if !has_area || !tol.is_finite() || !cone.eye.is_finite() {
            let edges = Vec::new();
            return Region { cone, edges };
        }
        let mut outline = RegionBuilder::new(self, cone, bounds, tol);
        let mut sector = Sector::new(self, cone.eye, tol);
        for (quarter, from, to) in sectors(cone) {
            sector.begin(quarter, from, to, bounds, window);
            dispatch!(self.level, simd => sector.run(simd, &mut outline));
        }
        outline.finish()
    }
}

/// The cone's part of each quarter round an axis: which quarter, and the first and last `u`.
fn sectors(cone: Cone) -> impl Iterator<Item = (usize, f64, f64)> {
    let width = cone.width.degrees();
    let start = if cone.is_all_round() {
        -45.0
    } else {
        cone.heading.turned(-width / 2.0).degrees()
    };
    // Quarter 0 runs from −45° to 45°. A cone can end in the quarter in which it began: five parts.
    let first = ((start + 45.0) / 90.0) as usize;
    (first..first + 5).filter_map(move |quarter| {
        let u = |degrees: f64| match degrees - 90.0 * quarter as f64 {
            ..=-45.0 => -1.0,
            45.0.. => 1.0,
            degrees => libm::tan(degrees.to_radians()),
        };
        let from = u(start);
        let to = u(start + width);
        (from < to).then_some((quarter % 4, from, to))
    })
}
