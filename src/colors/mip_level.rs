//! One size of an image, ready to be painted.

use super::{Bitmap, Color};
use std::sync::OnceLock;

#[derive(Clone, Debug)]
pub struct MipLevel {
    pub bitmap: Bitmap,
    pairs: OnceLock<Vec<[u32; 2]>>,
}

impl MipLevel {
    pub fn new(bitmap: Bitmap) -> Self {
        let pairs = OnceLock::new();
        Self { bitmap, pairs }
    }

    /// The mean colour of an image that has these `levels`. The smallest is one texel of it.
    pub fn mean(levels: &[Self]) -> Option<Color> {
        let [red, green, blue, _] = levels.last()?.bitmap.texel(0, 0);
        Some(Color([red, green, blue]))
    }

    /// Each texel together with the one below it. Two neighbouring pairs are then a square of four
    /// texels, which takes one trip to memory. The image repeats, so each row ends with its first pair
    /// again, and the first row lies below the last.
    ///
    /// They take twice the bitmap's memory, so they are made when the level is first seen.
    pub fn pairs(&self) -> &[[u32; 2]] {
        self.pairs.get_or_init(|| {
            let Bitmap { width, height, .. } = self.bitmap;
            let mut pairs = Vec::with_capacity((width + 1) * height);
            for y in 0..height {
                let rows = [y, (y + 1) % height];
                for x in (0..width).chain([0]) {
                    pairs.push(rows.map(|y| u32::from_le_bytes(self.bitmap.texel(x, y))));
                }
            }
            pairs
        })
    }
}

/// The pairs follow from the bitmap.
impl PartialEq for MipLevel {
    fn eq(&self, other: &Self) -> bool {
        self.bitmap == other.bitmap
    }
}
