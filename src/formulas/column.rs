//! From a ray's hit to its column: one record, which feeds the pixels, the inspector and the CSV.

use super::Lens;
use crate::geometry::{DVec2, Fan, FanHits, WallId};
use glam::Vec3;
use std::ops::Range;

/// One ray, and the column that it becomes.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// `θ`: radians from the heading, negative on the left.
    pub angle: f64,
    pub direction: DVec2,
    /// `None` for a miss.
    pub sight: Option<Sight>,
    /// Where its cast keeps the ray's bounces off mirrors.
    pub(crate) bounces: Range<u32>,
}

/// What a ray hit, and all that follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub wall: WallId,
    pub point: DVec2,
    /// Along the ray, by way of any mirrors.
    pub distance: f64,
    /// Along the view's axis.
    pub depth: f64,
    /// See [`Lens::height`].
    pub height: Option<f64>,
    /// The red, green and blue light on the wall: grey unless the scene has lights.
    pub light: Vec3,
    /// The strongest of the light's three colours, at most 1.
    pub brightness: f64,
}

impl Column {
    /// The column of a ray that met no mirror.
    pub fn new(angle: f64, direction: DVec2, sight: Option<Sight>) -> Self {
        Self {
            angle,
            direction,
            sight,
            bounces: 0..0,
        }
    }
}

impl Lens {
    /// What the ray at `angle` shows, if it meets `wall` at `point` after going `distance`.
    #[inline]
    pub fn sight(&self, angle: f64, wall: WallId, point: DVec2, distance: f64) -> Sight {
        self.sight_at_depth(wall, point, distance, self.depth(distance, angle))
    }

    /// The same, where the depth is known already.
    #[inline]
    pub fn sight_at_depth(&self, wall: WallId, point: DVec2, distance: f64, depth: f64) -> Sight {
        let brightness = self.brightness(depth);
        Sight {
            wall,
            point,
            distance,
            depth,
            height: self.height(depth),
            light: Vec3::splat(brightness as f32),
            brightness,
        }
    }

    /// A column for each ray of `fan`, which was cast from `eye` along `forward` and found `hits`.
    pub fn columns(&self, fan: &Fan, eye: DVec2, forward: DVec2, hits: &FanHits) -> Vec<Column> {
        let column = |i: usize| {
            let angle = fan.angle(i);
            let direction = fan.direction(i, forward);
            let sight = hits.get(i).map(|hit| {
                let point = eye + direction * hit.distance;
                self.sight(angle, hit.wall, point, hit.distance)
            });
            Column::new(angle, direction, sight)
        };
        (0..fan.count()).map(column).collect()
    }
}
