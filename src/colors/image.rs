//! The user's own pictures, for walls, floors and sprites.

use super::{Color, MipLevel};
use glam::Vec3;
use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

/// An image's place in its scene's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ImageId(pub u8);

/// An `[[image]]` table.
#[derive(Clone, Debug)]
pub struct Image {
    pub name: String,
    pub source: ImageSource,
    /// The width and the height of its file's picture, if that has just been scaled down.
    pub scaled_from: Option<[u32; 2]>,
    /// The colour that is a hole, and the picture as it was before those holes were made.
    transparent: Option<(Color, Option<Bitmap>)>,
    /// Empty if the image is missing or broken.
    levels: Vec<MipLevel>,
}

/// What a scene file holds of an image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImageSource {
    Png(Vec<u8>),
    /// The path of a file that could not be read, as it was typed.
    File(String),
}

/// Texels in rows from the top: red, green and blue in sRGB, and then alpha, not multiplied in.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[u8; 4]>,
}

/// A scene's images. A copy shares them, and is found equal without a look at their bytes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Images(Vec<Arc<Image>>);

impl ImageId {
    /// Its place once the image `gone` has been taken out of the list.
    pub fn without(self, gone: Self) -> Option<Self> {
        match self.cmp(&gone) {
            Ordering::Less => Some(self),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self(self.0 - 1)),
        }
    }
}

impl Image {
    /// `bitmap` is `source` decoded, if it could be.
    pub fn new(name: String, source: ImageSource, bitmap: Option<Bitmap>) -> Self {
        let levels = std::iter::successors(bitmap, Bitmap::halved)
            .map(MipLevel::new)
            .collect();
        Self {
            name,
            source,
            scaled_from: None,
            transparent: None,
            levels,
        }
    }

    /// The colour that is a hole.
    pub fn transparent(&self) -> Option<Color> {
        self.transparent.as_ref().map(|&(color, _)| color)
    }

    /// The same image, with holes where it has exactly this colour, or with only its own holes.
    pub fn with_transparent(&self, color: Option<Color>) -> Self {
        let original = self.original();
        let mut bitmap = original.cloned();
        for [red, green, blue, alpha] in bitmap.iter_mut().flat_map(|bitmap| &mut bitmap.texels) {
            if Some(Color([*red, *green, *blue])) == color {
                *alpha = 0;
            }
        }
        Self {
            scaled_from: self.scaled_from,
            transparent: color.map(|color| (color, original.cloned())),
            ..Self::new(self.name.clone(), self.source.clone(), bitmap)
        }
    }

    /// The picture as its source has it, whatever colour is transparent.
    pub fn original(&self) -> Option<&Bitmap> {
        match &self.transparent {
            Some((_, original)) => original.as_ref(),
            None => self.bitmap(),
        }
    }

    /// The opaque colour that all four corners have, which is likely to be a background.
    pub fn corner_color(&self) -> Option<Color> {
        let bitmap = self.original()?;
        let right = bitmap.width - 1;
        let bottom = bitmap.height - 1;
        let first @ [red, green, blue, alpha] = bitmap.texel(0, 0);
        let others = [(right, 0), (0, bottom), (right, bottom)];
        let are_alike = others.iter().all(|&(x, y)| bitmap.texel(x, y) == first);
        (are_alike && alpha == u8::MAX).then_some(Color([red, green, blue]))
    }

    /// Its mip levels: the image itself, and then each one at half the size of the one before,
    /// down to a single texel. A missing or broken image has none.
    pub fn levels(&self) -> &[MipLevel] {
        &self.levels
    }

    /// The image at its full size.
    pub fn bitmap(&self) -> Option<&Bitmap> {
        self.levels.first().map(|level| &level.bitmap)
    }

    pub fn texel_count(&self) -> usize {
        self.bitmap().map_or(0, |bitmap| bitmap.texels.len())
    }
}

/// The levels follow from the source and the transparent colour.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.source == other.source
            && self.transparent() == other.transparent()
    }
}

impl Eq for Image {}

impl Bitmap {
    pub fn texel(&self, x: usize, y: usize) -> [u8; 4] {
        self.texels[y * self.width + x]
    }

    /// Whether anything shows through it.
    pub fn has_holes(&self) -> bool {
        self.texels.iter().any(|&[.., alpha]| alpha < u8::MAX)
    }

    /// Whether at least 19 in 20 of its texels are at least half opaque.
    pub fn blocks_sight(&self) -> bool {
        let solid = self.texels.iter().filter(|&&[.., alpha]| alpha >= 128);
        20 * solid.count() >= 19 * self.texels.len()
    }

    /// The next mip level, if there is more than one texel.
    fn halved(&self) -> Option<Self> {
        if self.texels.len() <= 1 {
            return None;
        }
        let width = (self.width / 2).max(1);
        let height = (self.height / 2).max(1);
        let texel = |x, y| self.texel(x, y);
        Some(Self::scaled_down(
            [self.width, self.height],
            [width, height],
            texel,
        ))
    }

    /// A smaller copy of a picture, in which each texel is the average of those that it covers.
    pub fn scaled_down(
        [old_width, old_height]: [usize; 2],
        [width, height]: [usize; 2],
        old_texel: impl Fn(usize, usize) -> [u8; 4],
    ) -> Self {
        // The product can be too large for a browser's 32 bits.
        let edge = |i: usize, old: usize, new: usize| (i as u64 * old as u64 / new as u64) as usize;
        let mut texels = Vec::with_capacity(width * height);
        for y in 0..height {
            let rows = edge(y, old_height, height)..edge(y + 1, old_height, height);
            for x in 0..width {
                let columns = edge(x, old_width, width)..edge(x + 1, old_width, width);
                texels.push(Self::average(columns, rows.clone(), &old_texel));
            }
        }
        Self {
            width,
            height,
            texels,
        }
    }

    /// Averages light, and not bytes. A texel counts by its alpha, so a hole lends no colour.
    fn average(
        columns: Range<usize>,
        rows: Range<usize>,
        texel: impl Fn(usize, usize) -> [u8; 4],
    ) -> [u8; 4] {
        let count = (columns.len() * rows.len()) as f32;
        let mut light = Vec3::ZERO;
        let mut total_alpha = 0.0;
        for y in rows {
            for x in columns.clone() {
                let [red, green, blue, alpha] = texel(x, y);
                light += Color([red, green, blue]).linear() * f32::from(alpha);
                total_alpha += f32::from(alpha);
            }
        }
        let Color([red, green, blue]) = Color::from_linear(light / total_alpha.max(1.0));
        [red, green, blue, (total_alpha / count).round() as u8]
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} × {} texels", self.width, self.height)
    }
}

impl Images {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, id: ImageId) -> Option<&Arc<Image>> {
        self.0.get(usize::from(id.0))
    }

    pub fn iter(&self) -> impl Iterator<Item = (ImageId, &Arc<Image>)> {
        (0..=u8::MAX).map(ImageId).zip(&self.0)
    }

    /// The image with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<ImageId> {
        let (id, _) = self
            .iter()
            .find(|(_, image)| image.name.eq_ignore_ascii_case(name))?;
        Some(id)
    }

    /// Adds an image after the others.
    pub fn push(&mut self, image: impl Into<Arc<Image>>) -> ImageId {
        self.0.push(image.into());
        ImageId((self.0.len() - 1) as u8)
    }

    /// Replaces an image, or adds one after the others if there is none in that place.
    pub fn set(&mut self, id: ImageId, image: Arc<Image>) {
        match self.0.get_mut(usize::from(id.0)) {
            Some(old) => *old = image,
            None => self.0.push(image),
        }
    }

    /// The images after it move up.
    pub fn remove(&mut self, id: ImageId) {
        if usize::from(id.0) < self.0.len() {
            self.0.remove(id.0.into());
        }
    }

    pub fn texel_count(&self) -> usize {
        self.0.iter().map(|image| image.texel_count()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(width: usize, texels: &[[u8; 4]]) -> Vec<Bitmap> {
        let bitmap = Bitmap {
            width,
            height: texels.len() / width,
            texels: texels.to_vec(),
        };
        let image = Image::new("a".into(), ImageSource::Png(Vec::new()), Some(bitmap));
        image.levels.into_iter().map(|level| level.bitmap).collect()
    }

    #[test]
    fn black_and_white_average_to_half_the_light() {
        let levels = levels(2, &[[0, 0, 0, 255], [255; 4]]);
        assert_eq!(levels[1].texels, [[188, 188, 188, 255]]);
    }

    #[test]
    fn a_hole_lends_no_colour() {
        let levels = levels(2, &[[255, 0, 0, 255], [0, 255, 0, 0]]);
        assert_eq!(levels[1].texels, [[255, 0, 0, 128]]);
    }

    #[test]
    fn an_odd_size_halves_down_to_one_texel() {
        let levels = levels(5, &[[9; 4]; 15]);
        let sizes: Vec<_> = levels
            .iter()
            .map(|level| (level.width, level.height))
            .collect();
        assert_eq!(sizes, [(5, 3), (2, 1), (1, 1)]);
    }
}
