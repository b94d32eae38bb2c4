//! Three pictures of a finding: their view, the right one, and the difference.

use super::{Area, Finding};
use crate::textbook::{self, Picture, pixel};
use glam::Vec3;

const WALL: Vec3 = Vec3::new(0.8, 0.72, 0.58);
const BACKDROP: Vec3 = Vec3::splat(0.012);
const AGREES: Vec3 = Vec3::splat(0.12);
const NOT_SEEN: Vec3 = Vec3::splat(0.035);
/// Red and blue, which eyes that confuse red and green still tell apart.
const TOO_MUCH: Vec3 = Vec3::new(0.95, 0.13, 0.08);
const MISSING: Vec3 = Vec3::new(0.08, 0.45, 1.0);

/// All three have the size of the view.
#[derive(Clone, Debug, PartialEq)]
pub struct Panels {
    pub theirs: Picture,
    pub right: Picture,
    pub difference: Picture,
}

impl Panels {
    pub const CAPTIONS: [&str; 3] = ["Yours", "Right", "Red: too much. Blue: missing."];

    /// `picture` is the one that was checked. A table has none, so its heights are drawn.
    pub fn new(finding: &Finding, picture: Option<&Picture>) -> Self {
        let Area { width, height, .. } = finding.view;
        let mut theirs = textbook::sky_and_floor(width, height);
        let mut right = theirs.clone();
        let mut difference = theirs.clone();
        difference.pixels.fill(pixel(BACKDROP));

        for x in 0..width {
            let i = x * finding.right.len() / width;
            let should = finding.right[i];
            textbook::paint_wall(&mut right, x, should, shaded(should, height));
            let Some(seen) = finding.theirs[i] else {
                textbook::paint_wall(&mut difference, x, should, NOT_SEEN);
                continue;
            };
            textbook::paint_wall(&mut theirs, x, seen, shaded(seen, height));
            if finding.differs.iter().any(|run| run.contains(&i)) {
                let color = if seen > should { TOO_MUCH } else { MISSING };
                textbook::paint_wall(&mut difference, x, seen.max(should), color);
            }
            textbook::paint_wall(&mut difference, x, seen.min(should), AGREES);
        }
        Self {
            theirs: picture.map_or(theirs, |picture| finding.view.cut_from(picture)),
            right,
            difference,
        }
    }

    pub fn all(&self) -> [&Picture; 3] {
        [&self.theirs, &self.right, &self.difference]
    }
}

/// Taller walls are nearer, and so brighter.
fn shaded(tall_px: f64, view_px: usize) -> Vec3 {
    WALL * (0.1 + 1.5 * tall_px / view_px as f64).min(1.0) as f32
}

impl Area {
    /// The part of `picture` that lies in this area.
    pub fn cut_from(self, picture: &Picture) -> Picture {
        let left = self.left.min(picture.width);
        let top = self.top.min(picture.height);
        let width = self.width.min(picture.width - left);
        let height = self.height.min(picture.height - top);
        let mut pixels = Vec::with_capacity(width * height);
        for y in top..top + height {
            pixels.extend(&picture.pixels[y * picture.width + left..][..width]);
        }
        Picture {
            width,
            height,
            pixels,
        }
    }
}
