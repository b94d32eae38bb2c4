//! Where on its texture a slice of wall lies, and how large a pixel is there.

use crate::formulas::Sight;
use crate::geometry::{DVec2, Shape};
use crate::optics::Piece;
use crate::render::shade::REPEAT;
use crate::stage::{Stage, ViewPane};
use crate::world::TexturePlace;
use std::f64::consts::TAU;

/// Along the wall, in copies of the texture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Along {
    pub place: f32,
    /// Pixels to a unit.
    pub density: f32,
    /// The length after which a pattern starts again, as it must round a circle.
    pub lap: f32,
}

/// Down a texture: `v = at_horizon + pixels below the horizon / density`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Down {
    pub at_horizon: f32,
    pub density: f32,
    /// `v` at the top and at the bottom of the wall or the sprite.
    pub ends: [f32; 2],
}

impl Along {
    /// For a slice of a textured wall that is `opening` radians wide.
    pub fn of(stage: &Stage, sight: &Sight, arrival: DVec2, opening: f64) -> Self {
        let world = &stage.world;
        let shape = world.shape(sight.wall);
        let TexturePlace { lengths, copy } =
            world.place_on_wall(sight.wall, sight.point, arrival, 0.0);
        let lap = match shape {
            Shape::Segment(_) => REPEAT,
            Shape::Circle(circle) => (TAU * circle.radius / copy.x).round().min(REPEAT),
        };
        // A column covers more of a wall the farther off the wall is, and the more it slants.
        let normal = shape.normal_against(sight.point, arrival);
        let slant = normal.dot(arrival).abs();
        Self {
            place: (lengths.x / copy.x).rem_euclid(REPEAT) as f32,
            density: (slant * copy.x / (sight.distance * opening)).min(1e7) as f32,
            lap: lap as f32,
        }
    }
}

impl Down {
    /// For a piece of a textured wall.
    pub fn of(stage: &Stage, pane: &ViewPane, piece: &Piece) -> Self {
        let Sight { wall, point, .. } = piece.sight;
        let eye = pane.cast.gaze.eye;
        let TexturePlace { lengths, copy } =
            stage.world.place_on_wall(wall, point, piece.arrival, eye);
        let v_at = |z: f64| ((lengths.y + eye - z) / copy.y) as f32;
        let span = stage.world.span(&stage.world.surface(wall));
        Self {
            at_horizon: v_at(eye),
            ends: [v_at(span.end), v_at(span.start)],
            density: (piece.scale * copy.y * pane.unit_px()).max(1e-3) as f32,
        }
    }
}
