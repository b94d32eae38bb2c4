//! Changing what walls are made of.

use super::{Editor, Selection};
use crate::app::Session;
use crate::geometry::WallId;
use crate::scene::{Color, Edit, ImageId, Images, Surface, Texture, Thing};

/// A change to one part of a surface, so that a room keeps its mirror when it is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restyle {
    Color(Color),
    Texture(Texture),
    Mirror(bool),
    Door(bool),
    Height(Option<f64>),
    Base(f64),
    Opacity(f64),
}

impl Restyle {
    fn applied_to(self, mut surface: Surface) -> Surface {
        match self {
            Self::Color(color) => surface.color = color,
            Self::Texture(texture) => {
                surface.texture = texture;
                // The colour would tint it.
                if texture.image().is_some() {
                    surface.color = Color::WHITE;
                }
            }
            Self::Mirror(mirror) => surface.mirror = mirror,
            Self::Door(door) => surface.door = door,
            Self::Height(height) => surface.height = height,
            Self::Base(base) => surface.base = base,
            Self::Opacity(opacity) => surface.opacity = opacity,
        }
        surface
    }
}

impl Editor {
    pub(super) fn restyle(&mut self, session: &mut Session, change: Restyle) -> Result<(), String> {
        let Some(Selection::Walls(selected)) = self.selection.clone() else {
            self.surface = change.applied_to(self.surface);
            return Ok(());
        };
        let walls = &session.scene().walls;
        let mut restyled = Vec::new();
        for wall in selected.map(|number| WallId(number as u32)) {
            restyled.push((
                wall,
                walls.shapes().shape(wall),
                change.applied_to(walls.surface(wall)),
            ));
        }
        session.edit(Edit::SetWalls(restyled))
    }

    /// Puts an image on the selected sprite or walls, or else on the walls that will be drawn.
    /// Returns what to tell the user.
    pub fn use_image(
        &mut self,
        session: &mut Session,
        image: ImageId,
    ) -> Result<&'static str, String> {
        if let Some(Selection::Thing(id)) = self.selection
            && let Some(Thing::Sprite(mut sprite)) = session.scene().thing(id)
        {
            sprite.image = Some(image);
            session.edit(Edit::SetThing(id.number, Thing::Sprite(sprite)))?;
            return Ok("The sprite has the image now.");
        }
        self.restyle(session, Restyle::Texture(Texture::Image(image)))?;
        Ok(match self.selection {
            Some(Selection::Walls(_)) => "The selected walls have the image now.",
            _ => "New walls and sprites get the image. It is also in every list of textures.",
        })
    }

    /// An undo, or another scene, may take away the image that new walls were to get.
    pub fn follow_images(&mut self, images: &Images) {
        if !self.surface.texture.is_among(images) {
            self.surface.texture = Texture::None;
        }
    }
}
