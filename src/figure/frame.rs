//! The pixels that everything is painted into.

use glam::DVec2;

/// An sRGB colour with an opacity: red, green, blue, alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub [u8; 4]);

impl Ink {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// With this opacity, from 0 to 1.
    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0).round() as u8])
    }

    /// `share` of the way to `other`.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let parts = (share.clamp(0.0, 1.0) * 256.0) as u32;
        Self(blend(self.pixel(), other.pixel(), parts).to_le_bytes())
    }

    /// As an opaque pixel.
    pub fn pixel(self) -> u32 {
        u32::from_le_bytes(self.0) | 0xff00_0000
    }

    /// Lays this ink over `pixel`, where it covers `coverage` of 256 parts.
    #[inline(always)]
    pub(crate) fn cover(self, pixel: &mut u32, coverage: u32) {
        let opacity = of_256(self.0[3]);
        *pixel = blend(*pixel, self.pixel(), coverage * opacity / 256);
    }
}

/// Stretches 0 to 255 over 0 to 256, so that a full byte covers fully.
#[inline(always)]
pub(super) fn of_256(byte: u8) -> u32 {
    u32::from(byte) + u32::from(byte / 128)
}

/// `share` of 256 parts of the way from one pixel to another. Red and blue share one multiplication.
#[inline(always)]
fn blend(from: u32, to: u32, share: u32) -> u32 {
    let part = |mask: u32| (((from & mask) * (256 - share) + (to & mask) * share) >> 8) & mask;
    part(0x00ff_00ff) | part(0x0000_ff00) | 0xff00_0000
}

/// Rows of pixels, whose bytes are red, green, blue and alpha.
#[derive(Debug)]
pub struct Frame<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
}

impl Frame<'_> {
    pub fn height(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    /// Copies rows of `width` pixels to the top left `corner` and on, as far as they fit.
    pub fn paste(&mut self, pixels: &[u32], width: usize, corner: DVec2) {
        let left = corner.x as usize;
        let top = corner.y as usize;
        let fitting = width.min(self.width.saturating_sub(left));
        if fitting == 0 {
            return;
        }
        let rows = self.pixels.chunks_exact_mut(self.width).skip(top);
        for (row, source) in rows.zip(pixels.chunks_exact(width)) {
            row[left..left + fitting].copy_from_slice(&source[..fitting]);
        }
    }
}
