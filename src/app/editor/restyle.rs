//! Changing what walls are made of.

use super::{Editor, Selection};
use crate::app::Session;
use crate::colors::{Color, ImageId, Images};
use crate::document::Edit;
use crate::geometry::WallId;
use crate::scene::{Fit, Scene, Surface, Texture, Thing};
use std::ops::Range;

/// A change to one part of a surface, so that a room keeps its mirror when it is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Restyle {
    Color(Color),
    Texture(Texture),
    Fit(Fit),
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
            Self::Fit(fit) => surface.fit = fit,
            Self::Mirror(mirror) => surface.mirror = mirror,
            Self::Door(door) => surface.door = door,
            Self::Height(height) => surface.height = height,
            Self::Base(base) => surface.base = base,
            Self::Opacity(opacity) => surface.opacity = opacity,
        }
        surface
    }
}

/// Walls that have been restyled, and what the first of them was made of when they were selected.
#[derive(Clone, Debug)]
pub(super) struct Restyled {
    walls: Range<usize>,
    before: Surface,
}

/// Which solid a wall belongs to is no part of its looks.
fn look_alike(one: Surface, other: Surface) -> bool {
    Surface {
        solid: other.solid,
        ..one
    } == other
}

impl Editor {
    /// What the selected walls were made of before they were changed, and what they are now.
    fn change_of_selection(&self, scene: &Scene) -> Option<(Surface, Surface)> {
        let Restyled { walls, before } = self.restyled.clone()?;
        let first = WallId(walls.start as u32);
        if self.selection != Some(Selection::Walls(walls)) {
            return None;
        }
        Some((before, scene.walls.surface(first)))
    }

    pub fn has_changed_the_selection(&self, scene: &Scene) -> bool {
        self.change_of_selection(scene)
            .is_some_and(|(before, now)| before != now)
    }

    /// Gives the selected wall's new surface to all the walls that still look as it did.
    pub(super) fn restyle_similar(&mut self, session: &mut Session) -> Result<(), String> {
        let Some((before, now)) = self.change_of_selection(session.scene()) else {
            return Ok(());
        };
        let mut similar = Vec::new();
        for (number, (shape, surface)) in session.scene().walls.iter().enumerate() {
            if look_alike(surface, before) {
                let solid = surface.solid;
                similar.push((WallId(number as u32), shape, Surface { solid, ..now }));
            }
        }
        self.restyled = None;
        if similar.is_empty() {
            return Err(tr!("No other wall looks as this one did.").into());
        }
        session.end_gesture();
        session.edit(Edit::SetWalls(similar))
    }

    pub(super) fn restyle(&mut self, session: &mut Session, change: Restyle) -> Result<(), String> {
        let Some(Selection::Walls(selected)) = self.selection.clone() else {
            self.surface = change.applied_to(self.surface);
            let image = self.surface.texture.image();
            let image = image.and_then(|id| session.scene().images.get(id));
            self.image_name = image.map(|image| image.name.clone());
            return Ok(());
        };
        let walls = &session.scene().walls;
        if self.change_of_selection(session.scene()).is_none() {
            self.restyled = Some(Restyled {
                walls: selected.clone(),
                before: walls.surface(WallId(selected.start as u32)),
            });
        }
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
            return Ok(tr!("The sprite has the image now."));
        }
        self.restyle(session, Restyle::Texture(Texture::Image(image)))?;
        Ok(match self.selection {
            Some(Selection::Walls(_)) => tr!("The selected walls have the image now."),
            _ => tr!("New walls and sprites get the image. It is also in every list of textures."),
        })
    }

    /// An edit, an undo or another scene may move or take away the image that new walls were to get.
    pub fn follow_images(&mut self, images: &Images) {
        if let Some(name) = &self.image_name {
            self.surface.texture = images.find(name).map_or(Texture::None, Texture::Image);
        }
        if !self.surface.texture.is_among(images) {
            self.surface.texture = Texture::None;
        }
    }
}
