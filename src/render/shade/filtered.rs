//! A pattern's shade, worked out for each pixel instead of looked up.
//!
//! Since a pixel knows its own size on the surface, a joint is averaged over it (a box filter), and
//! a pattern too fine to see fades to its mean. So nothing shimmers, and nothing turns blocky up close.

use super::Pattern;
use super::wide::*;
use fearless_simd::prelude::*;
use std::f32::consts::FRAC_1_PI;

/// A pattern as seen by sixteen pixels of known size. All that depends on their size alone is
/// worked out here, once for many rows.
pub struct Filtered<'a, S: Simd> {
    pattern: &'a Pattern<Floats<S>>,
    axes: [Joints<S>; 2],
    /// The shade of a block, less the mean of any joints that are too fine to see.
    base: Floats<S>,
    /// How much of the grain can be seen. `None` if the pattern has none.
    grain: Option<Floats<S>>,
}

/// What happens along one axis at `off` blocks from a block's middle, from 0 to ½.
struct Joints<S: Simd> {
    /// A block's size in pixels.
    size: Floats<S>,
    /// From 0 for blocks of one pixel to 1 for blocks of three.
    seen: Floats<S>,
    /// The joint darkens by `off · slope + start`, between 0 and `most`.
    slope: Floats<S>,
    start: Floats<S>,
    most: Floats<S>,
}

impl<S: Simd> Joints<S> {
    #[inline(always)]
    fn new(size: Floats<S>, half_joint: Floats<S>, depth: Floats<S>) -> Self {
        let seen = unit(size.mul_add(0.5, -0.5));
        let half_px = half_joint * size;
        let dark = seen * depth;
        let start = (half_px - size.mul_sub(0.5, 0.5)) * dark;
        Self {
            size,
            seen,
            slope: size * dark,
            start,
            most: at_most(half_px + half_px, 1.0) * dark,
        }
    }

    #[inline(always)]
    fn joint(&self, off: Floats<S>) -> Floats<S> {
        at_most(
            at_least(off.mul_add(self.slope, self.start), 0.0),
            self.most,
        )
    }

    /// How much of a block's own tone shows. At its edge it meets its neighbour's in their mean.
    #[inline(always)]
    fn sharpness(&self, off: Floats<S>) -> Floats<S> {
        at_most(off.mul_add(self.size * -2.0, self.size), self.seen)
    }
}

impl<S: Simd> Pattern<Floats<S>> {
    /// For pixels of which `density` make a unit of length, along and across.
    #[inline(always)]
    pub fn filtered(&self, density: [Floats<S>; 2]) -> Filtered<'_, S> {
        let along = Joints::new(
            density[0] * self.blocks[0].approximate_recip(),
            self.joint[0],
            self.depth,
        );
        let across = Joints::new(
            density[1] * self.blocks[1].approximate_recip(),
            self.joint[1],
            self.depth,
        );
        // The share of the surface that is joints too fine to see, halved.
        let unseen = (-along.seen + 1.0) * self.joint[0] + (-across.seen + 1.0) * self.joint[1];
        let has_grain = self.grain.simd_gt(0.0).any_true();
        Filtered {
            pattern: self,
            base: unseen.mul_add(self.depth * -2.0, 1.0),
            grain: if has_grain {
                Some(unit(across.size.mul_add(0.1, -0.6)) * self.grain * 2.0)
            } else {
                None
            },
            axes: [along, across],
        }
    }
}

/// Where in a pattern sixteen pixels lie.
#[derive(Clone, Copy)]
pub struct Place<S: Simd> {
    /// The block's number in its row, and the row's.
    block: [Floats<S>; 2],
    /// From the block's middle, in blocks.
    offset: [Floats<S>; 2],
    /// The block's tone, from 0 to 1.
    tone: Floats<S>,
    /// A further factor on the shade.
    tint: Floats<S>,
}

impl<S: Simd> Place<S> {
    #[inline(always)]
    pub fn tinted(self, tint: Floats<S>) -> Self {
        Self { tint, ..self }
    }
}

/// A pattern at sixteen pixels.
struct Sample<S: Simd> {
    /// The factor on the surface's colour.
    shade: Floats<S>,
    /// Which part of the pattern this is, along each axis: the block's number, plus a little in the
    /// joint after it or minus a little in the joint before it. That little is half the joint's
    /// darkness, which is under ½, so two different parts never get the same number.
    part: [Floats<S>; 2],
}

impl<S: Simd> Sample<S> {
    /// Whether all that lies between two samples looks as they do. It does inside one block.
    #[inline(always)]
    fn matches(&self, other: &Self) -> bool {
        let is_same_part =
            self.part[0].simd_eq(other.part[0]) & self.part[1].simd_eq(other.part[1]);
        (is_same_part & self.shade.simd_eq(other.shade)).all_true()
    }
}

impl<S: Simd> Filtered<'_, S> {
    /// The place `(u, v)`. Along `u` the blocks start again after `lap` units, to close round a circle.
    #[inline(always)]
    pub fn locate(&self, [u, v]: [Floats<S>; 2], lap: Option<Floats<S>>) -> Place<S> {
        let pattern = self.pattern;
        // Counted from the first block's middle, a place rounds to its block.
        let y = v.mul_sub(pattern.blocks[1], 0.5);
        let row = y.round_ties_even();
        let x = u.mul_sub(pattern.blocks[0], 0.5) + fraction(row * pattern.stagger);
        let block = x.round_ties_even();
        let in_lap = match lap {
            Some(lap) => block
                .simd_ge(lap * pattern.blocks[0])
                .select(Floats::splat(u.simd, 0.0), block),
            None => block,
        };
        // A cheap hash: steps of 1/π and √2 − 1 never repeat, and squaring breaks up their rhythm.
        // Without the scramble, only the half step is left, which alternates like a chessboard.
        let scattered = fraction(in_lap.mul_add(FRAC_1_PI, row * 0.414_21));
        let tone = fraction(
            (scattered * scattered).mul_add(pattern.scramble * 97.0, (in_lap + row) * 0.5),
        );
        Place {
            block: [block, row],
            offset: [x - block, y - row],
            tone,
            tint: Floats::splat(u.simd, 1.0),
        }
    }

    /// Without `TONES` only the joints are drawn.
    #[inline(always)]
    fn sample<const TONES: bool>(
        &self,
        Place {
            block,
            offset: [x, y],
            tone,
            tint,
        }: Place<S>,
    ) -> Sample<S> {
        let pattern = self.pattern;
        let [along, across] = &self.axes;
        let joints = [along.joint(x.abs()), across.joint(y.abs())];
        let shade = at_least(self.base - joints[0] - joints[1], -pattern.depth + 1.0) * tint;
        let part = [
            joints[0].copysign(x).mul_add(0.5, block[0]),
            joints[1].copysign(y).mul_add(0.5, block[1]),
        ];
        if !TONES {
            return Sample { shade, part };
        }
        // Alternating tones, 0 and ½, have the mean ¼. Scrambled ones have the mean ½.
        let mean = pattern.scramble.mul_add(0.25, 0.25) * pattern.tones;
        let mut own = tone.mul_sub(pattern.tones, mean);
        if let Some(grain) = self.grain {
            // Three streaks run along each block, and its tone sets their slant and their start.
            let streak = x.mul_add(tone.mul_sub(2.0, 1.0), y.mul_add(3.0, tone * 4.0));
            own = (streak - streak.round_ties_even())
                .abs()
                .mul_add(-grain, grain.mul_add(0.25, own));
        }
        let sharp = along.sharpness(x.abs()) * across.sharpness(y.abs());
        Sample {
            shade: shade * (pattern.grain.mul_add(-0.5, 1.0) - mean - own * sharp),
            part,
        }
    }

    /// The shades of `shades.len()` rows of pixels, one above the other. Most such stretches lie within
    /// one block, and then their ends are all that it samples. It tells whether they were.
    #[inline(always)]
    pub fn shade_rows<const TONES: bool>(
        &self,
        shades: &mut [Floats<S>],
        place: impl Fn(usize) -> Place<S>,
    ) -> bool {
        let last = shades.len() - 1;
        let top = place(0);
        let bottom = place(last);
        let top = self.sample::<TONES>(top);
        let bottom = self.sample::<TONES>(bottom);
        if top.matches(&bottom) {
            shades.fill(top.shade);
            return true;
        }
        let middle = self.sample::<TONES>(place(last / 2));
        for (from, rows, to) in [
            (&top, 0..last / 2, &middle),
            (&middle, last / 2..last, &bottom),
        ] {
            shades[rows.clone()].fill(from.shade);
            if rows.len() > 1 && !from.matches(to) {
                // Each step waits for the one before, so the processor is given two rows to work on.
                let mut next = place(rows.start + 1);
                for row in rows.skip(1) {
                    let this = next;
                    next = place(row + 1);
                    shades[row] = self.sample::<TONES>(this).shade;
                }
            }
        }
        shades[last] = bottom.shade;
        false
    }
}
