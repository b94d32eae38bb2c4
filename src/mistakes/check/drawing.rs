//! Three pictures of a finding: their view with the fitted outline, the right view, and the difference.

use super::finding::Finding;
use crate::mistakes::Fault;
use crate::textbook::{self, Picture, pixel};
use glam::Vec3;

const WALL: Vec3 = Vec3::new(0.8, 0.72, 0.58);
const OUTLINE: Vec3 = Vec3::new(1.0, 0.58, 0.07);
const BACKDROP: Vec3 = Vec3::splat(0.012);
const AGREES: Vec3 = Vec3::splat(0.12);
const NOT_SEEN: Vec3 = Vec3::splat(0.035);
/// Red and blue, which eyes that confuse red and green still tell apart.
const TOO_MUCH: Vec3 = Vec3::new(0.95, 0.13, 0.08);
const MISSING: Vec3 = Vec3::new(0.08, 0.45, 1.0);

/// All three have the size of the view.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub theirs: Picture,
    pub right: Picture,
    pub difference: Picture,
}

impl Comparison {
    /// `picture` is the one that was checked. A table has none, so its heights are drawn.
    pub fn new(finding: &Finding, picture: Option<&Picture>) -> Self {
        let view = finding.view;
        let mut theirs = textbook::sky_and_floor(view.width, view.height);
        let mut right = theirs.clone();
        let mut difference = theirs.clone();
        difference.pixels.fill(pixel(BACKDROP));

        for (x, (&should, &seen)) in finding.right.iter().zip(&finding.theirs).enumerate() {
            textbook::paint_wall(&mut right, x, should, shaded(should, view.height));
            let Some(seen) = seen else {
                textbook::paint_wall(&mut difference, x, should, NOT_SEEN);
                continue;
            };
            textbook::paint_wall(&mut theirs, x, seen, shaded(seen, view.height));
            let ray = x * finding.rays / view.width;
            if finding.differs.iter().any(|run| run.contains(&ray)) {
                let color = if seen > should { TOO_MUCH } else { MISSING };
                textbook::paint_wall(&mut difference, x, seen.max(should), color);
            }
            textbook::paint_wall(&mut difference, x, seen.min(should), AGREES);
        }
        if let Some(picture) = picture {
            let rows = picture
                .pixels
                .chunks(picture.width)
                .skip(view.top)
                .take(view.height);
            theirs.pixels = rows
                .flat_map(|row| &row[view.left..view.right()])
                .copied()
                .collect();
        }
        draw_outline(&mut theirs, finding);
        Self {
            theirs,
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

/// A line along the fitted tops and feet, thick enough to be seen when the picture is made small.
fn draw_outline(picture: &mut Picture, finding: &Finding) {
    let hangs = finding.verdict.faults().has(Fault::Uncentred);
    let ends = if hangs { [0.0, 1.0] } else { [-0.5, 0.5] };
    let half = (picture.width as f64 / 400.0).max(1.0);
    for (x, pair) in finding.outline.windows(2).enumerate() {
        for end in ends {
            let [here, next] = [pair[0], pair[1]].map(|height| finding.horizon + end * height);
            let (top, bottom) = (here.min(next) - half, here.max(next) + half);
            for y in top.round() as usize..(bottom.round() as usize).min(picture.height) {
                picture.pixels[y * picture.width + x] = pixel(OUTLINE);
            }
        }
    }
}
