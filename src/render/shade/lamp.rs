//! [`LightSource::strength`] for sixteen points at once.

use super::wide::*;
use crate::geometry::DVec2;
use crate::optics::LightSource;
use fearless_simd::prelude::*;
use glam::{Vec2, Vec3};

/// A source of light, in a pass's own coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec2,
    pub color: Vec3,
    pub range: f32,
    reach_squared: f32,
    /// A spot's fade is `direction · (unit vector from the lamp) − offset`.
    spot: Option<(Vec2, f32)>,
}

#[inline(always)]
fn smoothstep<S: Simd>(t: Floats<S>) -> Floats<S> {
    let t = unit(t);
    t * t * t.mul_add(-2.0, 3.0)
}

impl Lamp {
    /// `position` is the source's in the new coordinates, in which lengths are `scale` times as long.
    pub fn new(source: &LightSource, position: DVec2, scale: f64) -> Self {
        let spot = source.spot.map(|spot| {
            let per_cos = (spot.cos_inner - spot.cos_outer).recip();
            (
                (spot.direction * per_cos).as_vec2(),
                (spot.cos_outer * per_cos) as f32,
            )
        });
        let range = (source.range * scale) as f32;
        let reach_squared = (source.reach * scale).powi(2) as f32;
        Self {
            position: position.as_vec2(),
            color: source.color,
            range,
            reach_squared,
            spot,
        }
    }

    #[inline(always)]
    pub fn strength<S: Simd>(&self, x: Floats<S>, y: Floats<S>) -> Floats<S> {
        let dx = x - self.position.x;
        let dy = y - self.position.y;
        let distance = dx.mul_add(dx, dy.mul_add(dy, 1e-12)).sqrt();
        let per_distance = distance.recip();
        let strength = at_most(per_distance * per_distance * self.reach_squared, 1.0)
            * smoothstep(distance.mul_add(-4.0 / self.range, 4.0));
        match self.spot {
            Some((direction, offset)) => {
                strength
                    * smoothstep(dx.mul_add(direction.x, dy * direction.y) * per_distance - offset)
            }
            None => strength,
        }
    }
}
