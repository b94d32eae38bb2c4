//! [`Lookup::at`], tuned for going down a wall whose image has no holes.
//!
//! Down a column `u` stays the same, so a row of texels needs blending from left to right, and
//! lighting, only once. Each lane holds three such rows. When any lane has run through them, all
//! that can do so drop their first and fetch one more. So there is one fetch for each row of
//! texels, and a row of pixels is only a blend of what is held.

use super::image::{Lookup, Sampler, Taps};
use super::texels::{Texels, blend};
use super::wide::*;
use fearless_simd::prelude::*;

pub struct ImageColumn<'a, S: Simd> {
    fine: LevelColumn<'a, S>,
    coarse: Option<(LevelColumn<'a, S>, Floats<S>)>,
}

impl<'a, S: Simd> ImageColumn<'a, S> {
    /// From `place` down.
    #[inline(always)]
    pub fn new(lookup: &Lookup<'a, S>, place: [Floats<S>; 2], tint: Pixels<S>) -> Self {
        let fine = LevelColumn::new(lookup.fine, place, lookup.density, tint);
        let Some((coarse, share)) = lookup.coarse else {
            return Self { fine, coarse: None };
        };
        let coarse = Some((LevelColumn::new(coarse, place, lookup.density, tint), share));
        Self { fine, coarse }
    }

    /// The next row of pixels, which is at `v`.
    #[inline(always)]
    pub fn next_row(&mut self, v: Floats<S>) -> Pixels<S> {
        let fine = self.fine.next_row(v);
        match &mut self.coarse {
            Some((coarse, share)) => blend(fine, coarse.next_row(v), *share),
            None => fine,
        }
    }
}

/// Goes down one mip level.
struct LevelColumn<'a, S: Simd> {
    sampler: Sampler<'a>,
    across: Taps<S>,
    tint: Pixels<S>,
    held: [Pixels<S>; 3],
    /// The number of the last of those rows.
    last_row: Floats<S>,
    /// Where the latest pixel is, and how many texels that is below the middle of the first row.
    v: Floats<S>,
    offset: Floats<S>,
    /// How many pixels tall a texel is, as far as its edges are to be sharp.
    texel_px: Floats<S>,
}

impl<'a, S: Simd> LevelColumn<'a, S> {
    /// From `[u, v]` down, where the image is `density` pixels wide and tall.
    #[inline(always)]
    fn new(
        sampler: Sampler<'a>,
        [u, v]: [Floats<S>; 2],
        density: [Floats<S>; 2],
        tint: Pixels<S>,
    ) -> Self {
        let count = sampler.height();
        let down = fraction(v - 0.5 / count) * count;
        let first_row = at_most(at_least(down.floor(), 0.0), count - 1.0);
        let texel_px = at_least(density[1] * count.recip(), 1.0);
        let mut column = Self {
            sampler,
            across: sampler.across(u, density[0]),
            tint,
            held: [tint; 3],
            last_row: first_row - 1.0,
            offset: down - first_row,
            v,
            texel_px: at_least(texel_px * sampler.sharpness(), 1.0),
        };
        for _ in 0..3 {
            column.move_on(Floats::splat(u.simd, 1.0));
        }
        column
    }

    /// Goes one row of texels down in the lanes where `rows` is 1, and stays where it is 0.
    #[inline(always)]
    fn move_on(&mut self, rows: Floats<S>) {
        let next = self.last_row + rows;
        let top = Floats::splat(rows.simd, 0.0);
        self.last_row = next.simd_lt(self.sampler.height()).select(next, top);
        let moves = rows.simd_gt(0.0);
        let [first, second, third] = self.held;
        let mut fetched = Texels::none(rows.simd);
        let all = Floats::splat(rows.simd, 1.0);
        self.sampler
            .add_row::<S, false>(&mut fetched, &self.across, whole(self.last_row), all);
        self.held = [
            moves.select(second, first),
            moves.select(third, second),
            fetched.lit(self.tint),
        ];
    }

    #[inline(always)]
    fn next_row(&mut self, v: Floats<S>) -> Pixels<S> {
        self.offset += unit((v - self.v) * self.sampler.height());
        self.v = v;
        if self.offset.simd_ge(2.0).any_true() {
            let rows = at_most(self.offset.floor(), 1.0);
            self.move_on(rows);
            self.offset -= rows;
        }
        let [first, second, third] = self.held;
        let is_past_the_second = self.offset.simd_ge(1.0);
        let upper = is_past_the_second.select(second, first);
        let lower = is_past_the_second.select(third, second);
        let share = unit((fraction(self.offset) - 0.5).mul_add(self.texel_px, 0.5));
        blend(upper, lower, share)
    }
}
