//! Cuts a pane into bands of rows, one for a thread at a time, and a row into chunks of pixels.

use super::wide::{LANES, Pixels};
use crate::figure::Frame;
use crate::geometry::Bounds;
use fearless_simd::prelude::*;
use rayon::prelude::*;

/// Rows in a band: few enough for its work to stay in the first-level cache.
pub const BAND: usize = 16;

/// Some rows of a pane.
pub struct Band<'a> {
    /// The first row's number within the pane.
    pub top: usize,
    pub rows: usize,
    pub width: usize,
    pixels: &'a mut [u32],
    left: usize,
    stride: usize,
}

impl Band<'_> {
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &mut [u32] {
        &mut self.pixels[row * self.stride + self.left..][..self.width]
    }

    /// The chunks of a row, from `x` on.
    #[inline(always)]
    pub fn chunks(&mut self, row: usize, x: usize) -> impl Iterator<Item = Chunk<'_>> {
        self.row(row)
            .get_mut(x..)
            .unwrap_or_default()
            .chunks_mut(LANES)
            .map(Chunk)
    }

    /// The chunk at `x` in each row from `row` down.
    #[inline(always)]
    pub fn column(&mut self, x: usize, row: usize) -> impl Iterator<Item = Chunk<'_>> {
        let length = LANES.min(self.width - x);
        self.pixels[row * self.stride + self.left + x..]
            .chunks_mut(self.stride)
            .map(move |row| Chunk(&mut row[..length]))
    }

    #[inline(always)]
    pub fn chunk(&mut self, row: usize, x: usize) -> Chunk<'_> {
        Chunk(&mut self.pixels[row * self.stride + self.left + x..][..LANES.min(self.width - x)])
    }
}

/// Sixteen pixels of a row, or fewer at its end.
pub struct Chunk<'a>(&'a mut [u32]);

impl Chunk<'_> {
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, pixels: Pixels<S>) {
        match self.0.as_mut_array() {
            Some(whole) => pixels.store_array(whole),
            None => copy_part(self.0, &pixels.to_array()),
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Pixels<S> {
        if let Some(whole) = self.0.as_array() {
            return Pixels::load_array_ref(simd, whole);
        }
        let mut padded = [self.0[self.0.len() - 1]; LANES];
        copy_part(&mut padded, self.0);
        Pixels::load_array(simd, padded)
    }
}

#[cold]
fn copy_part(to: &mut [u32], from: &[u32]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = *from;
    }
}

/// Paints `area` band by band, on all threads. Each thread has its own `scratch`, which must not
/// carry anything from band to band: then the picture is the same on any number of threads.
pub fn in_bands<T>(
    frame: &mut Frame,
    area: Bounds,
    scratch: impl Fn() -> T + Sync + Send,
    paint: impl Fn(&mut T, &mut Band) + Sync + Send,
) {
    let stride = frame.width;
    let left = area.min.x as usize;
    let width = area.size().x as usize;
    if width == 0 {
        return;
    }
    let rows = &mut frame.pixels[area.min.y as usize * stride..area.max.y as usize * stride];
    rows.par_chunks_mut(BAND * stride)
        .enumerate()
        .with_min_len(4)
        .for_each_init(scratch, |scratch, (i, pixels)| {
            paint(
                scratch,
                &mut Band {
                    top: i * BAND,
                    rows: pixels.len() / stride,
                    width,
                    pixels,
                    left,
                    stride,
                },
            );
        });
}
