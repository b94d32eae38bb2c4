//! How many walls there are of each special kind, so that nobody need look at a million plain ones.

use super::{Surface, Texture};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub mirrors: isize,
    pub textured: isize,
    pub doors: isize,
    /// Edges of filled shapes.
    pub solid: isize,
    /// Those with a height, a base, an opacity or an image of their own.
    pub unusual: isize,
}

impl Tally {
    /// Counts a surface in, or with `times` of −1 out again.
    pub(super) fn count(&mut self, surface: Surface, times: isize) {
        let one_if = |is_so: bool| if is_so { times } else { 0 };
        let has_own_build =
            surface.height.is_some() || surface.base != 0.0 || surface.opacity != 1.0;
        let has_image = matches!(surface.texture, Texture::Image(_));
        self.mirrors += one_if(surface.mirror);
        self.textured += one_if(surface.texture != Texture::None);
        self.doors += one_if(surface.door);
        self.solid += one_if(surface.solid.is_some());
        self.unusual += one_if(has_own_build || has_image);
    }
}
