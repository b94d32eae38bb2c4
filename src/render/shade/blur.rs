//! The fog's blur: a box blur, made at an eighth of the height.

use super::wide::*;
use fearless_simd::prelude::*;

/// Rows that are averaged into one.
pub const SQUEEZE: usize = 8;

/// The mean of `N` chunks of pixels, `N` being a power of two.
#[inline(always)]
fn mean<S: Simd, const N: usize>(simd: S, chunks: [&[u32]; N]) -> Pixels<S> {
    // Every other byte at a time, so that each sum has room to grow into the byte beside it.
    let mut even = Pixels::splat(simd, 0);
    let mut odd = Pixels::splat(simd, 0);
    for chunk in chunks {
        let pixels = Pixels::from_slice(simd, &chunk[..LANES]);
        even += pixels & 0x00ff_00ff;
        odd += (pixels >> 8) & 0x00ff_00ff;
    }
    ((even >> N.ilog2()) & 0x00ff_00ff) | (((odd >> N.ilog2()) & 0x00ff_00ff) << 8)
}

/// Averages `rows` into one, and then each pixel with its sixteen neighbours: four times four.
#[inline(always)]
pub fn blur<S: Simd>(simd: S, rows: &[&[u32]]) -> Vec<u32> {
    /// Pixels before the row, so that each ends up in the middle of those that it is averaged with.
    const PAD: usize = 8;
    let width = rows[0].len();
    let mut line = vec![rows[0][0]; width.next_multiple_of(LANES) + 3 * LANES];
    for x in (0..width)
        .step_by(LANES)
        .filter_map(|x| Some(x.min(width.checked_sub(LANES)?)))
    {
        let column: [_; SQUEEZE] = std::array::from_fn(|i| &rows[i.min(rows.len() - 1)][x..]);
        mean(simd, column).store_slice(&mut line[PAD + x..][..LANES]);
    }
    let first = line[PAD];
    let last = line[PAD + width - 1];
    line[..PAD].fill(first);
    line[PAD + width..].fill(last);
    for stride in [1, 4] {
        for x in (0..line.len() - 2 * LANES).step_by(LANES) {
            let taps = &line[x..][..2 * LANES];
            mean(
                simd,
                [
                    taps,
                    &taps[stride..],
                    &taps[2 * stride..],
                    &taps[3 * stride..],
                ],
            )
            .store_slice(&mut line[x..][..LANES]);
        }
    }
    line
}
