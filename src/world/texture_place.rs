//! Where on its texture a point of a wall lies, and what the texture comes to from far off.

use super::World;
use crate::colors::{Color, MipLevel};
use crate::geometry::{DVec2, Shape, WallId, dvec2};
use glam::Vec3;
use std::f64::consts::TAU;

/// A place on a texture, in the scene's units: first along the wall, and then down it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexturePlace {
    /// From the top left corner of the first copy of the texture.
    pub lengths: DVec2,
    /// The size of one copy.
    pub copy: DVec2,
}

impl World {
    /// The place of `point`, `z` above the floor, as seen by a ray that arrives along `direction`.
    /// The wall must have a texture.
    pub fn place_on_wall(
        &self,
        wall: WallId,
        point: DVec2,
        direction: DVec2,
        z: f64,
    ) -> TexturePlace {
        let surface = self.surface(wall);
        let wall_height = self.scene.wall_height;
        let drawn = self.scene.walls.shapes().shape(wall);
        let along = self.along_wall(wall, point, direction);
        if surface.has_stretched_image() {
            let span = surface.span(wall_height);
            return TexturePlace {
                lengths: dvec2(along, span.end - z),
                copy: dvec2(length_of(drawn), span.end - span.start),
            };
        }
        let width = match drawn {
            Shape::Segment(_) => wall_height,
            // Stretched a little, so that a whole number of copies goes round.
            Shape::Circle(_) => {
                length_of(drawn) / (length_of(drawn) / wall_height).round().max(1.0)
            }
        };
        TexturePlace {
            lengths: dvec2(along, wall_height - z),
            copy: dvec2(width, wall_height),
        }
    }

    /// A wall's one colour, in linear light: its own, times the mean of its image.
    pub(crate) fn plain_color(&self, wall: WallId) -> Vec3 {
        let surface = self.surface(wall);
        let mean = MipLevel::mean(self.levels(surface.texture));
        surface.color.linear() * mean.map_or(Vec3::ONE, Color::linear)
    }

    /// How far along its chain or circle `point` lies, counted from the left as seen by a ray
    /// that arrives along `direction`. So a texture reads the same way round from both sides.
    fn along_wall(&self, wall: WallId, point: DVec2, direction: DVec2) -> f64 {
        match self.shape(wall) {
            Shape::Segment(segment) => {
                let surface = self.surface(wall);
                let [before, after] = if surface.has_stretched_image() {
                    [0.0; 2]
                } else {
                    let measure = || self.scene.walls.chain_lengths();
                    self.built.chain_lengths.get_or_init(measure)[wall.index()]
                };
                let runs_to_the_right = direction.perp_dot(segment.b - segment.a) > 0.0;
                // A door is the exception, since its handle must stay on its leading edge.
                if runs_to_the_right || surface.door {
                    // The start of an open door has slid out of sight, and its texture with it.
                    let drawn = self.scene.walls.shapes().segments[wall.index()];
                    before + drawn.b.distance(segment.b) + point.distance(segment.a)
                } else {
                    after + point.distance(segment.b)
                }
            }
            Shape::Circle(circle) => {
                let spoke = point - circle.center;
                let angle = spoke.to_angle() * direction.dot(spoke).signum();
                circle.radius * angle.rem_euclid(TAU)
            }
        }
    }
}

fn length_of(shape: Shape) -> f64 {
    match shape {
        Shape::Segment(segment) => segment.length(),
        Shape::Circle(circle) => TAU * circle.radius,
    }
}
