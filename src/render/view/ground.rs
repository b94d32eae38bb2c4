//! The floor under sixteen neighbouring pixel columns.

use crate::render::shade::{Floats, Sixteen};
use fearless_simd::prelude::*;

/// The floor under a straight piece of each pixel column's ray: `origin + depth · step`.
#[derive(Default)]
pub(super) struct GroundLeg {
    /// The depths between which it applies. Both are infinite in a lane that has no such leg.
    pub from: Sixteen,
    pub to: Sixteen,
    /// The least `from` of any lane.
    pub nearest: f32,
    pub origin: [Sixteen; 2],
    pub step: [Sixteen; 2],
    /// How much `step` differs from one pixel column to the next.
    pub spread: [Sixteen; 2],
}

impl GroundLeg {
    /// The x (axis 0) or y (axis 1) of the floor at `depth`.
    #[inline(always)]
    pub fn place<S: Simd>(&self, simd: S, axis: usize, depth: f32) -> Floats<S> {
        let origin = self.origin[axis].load(simd);
        self.step[axis].load(simd).mul_add(depth, origin)
    }
}
