//! What each row of the view shows where no wall covers it: sky, ceiling or floor.

use crate::figure::Ink;
use crate::optics::Lens;
use crate::render::shade::Pattern;
use crate::render::{Stage, ViewPane};
use crate::scene::{Color, Ground, Texture};
use glam::Vec3;

/// From the top of the sky down to the horizon.
const DAY: [Ink; 2] = [Ink::hex(0x7db7ea), Ink::hex(0xe4f0f9)];
const NIGHT: [Ink; 2] = [Ink::hex(0x04060b), Ink::hex(0x0d1320)];
const USUAL_FLOOR: Ground = Ground {
    color: Color::hex(0x9aa3ae),
    texture: Texture::None,
};

/// A plain floor's brightness at the horizon, and after how many reaches it is halfway there.
const AT_THE_HORIZON: f64 = 0.42;
const HALF_FADED: f64 = 1.5;

/// A floor or a ceiling.
pub(super) struct Plane {
    pub color: Vec3,
    pub pattern: Pattern<f32>,
    pub is_textured: bool,
}

impl Plane {
    fn brightness(&self, lens: &Lens, depth: f64) -> f32 {
        if self.is_textured {
            return lens.brightness(depth) as f32;
        }
        // A plain floor stays lighter than a wall, so that far walls stand out against it.
        let fading = (1.0 - AT_THE_HORIZON) / (1.0 + (depth / lens.reach / HALF_FADED).powi(2));
        (AT_THE_HORIZON + fading) as f32
    }
}

pub(super) struct Row {
    /// Pixels from the horizon to the row's middle; negative above it.
    pub below: f32,
    /// The depth of the floor or ceiling in this row, in wall heights, and its change to the next.
    pub depth: f32,
    pub depth_step: f32,
    /// Its colour, before any pattern and where there are no lights.
    pub pixel: u32,
}

pub(super) struct Backdrop {
    pub rows: Vec<Row>,
    /// The ceiling, if there is no sky, and the floor.
    pub planes: [Option<Plane>; 2],
}

impl Backdrop {
    pub fn new(stage: &Stage, pane: &ViewPane) -> Self {
        let scene = stage.scene();
        let lens = pane.cast.lens;
        let size = pane.area.size();
        let plane = |ground: Ground, plain: Pattern<f32>| {
            let is_textured = ground.texture != Texture::None;
            Plane {
                color: ground.color.linear(),
                pattern: if is_textured {
                    Pattern::of(ground.texture)
                } else {
                    plain
                },
                is_textured,
            }
        };
        let planes = [
            scene
                .ceiling
                .map(|ceiling| plane(ceiling, Pattern::of(Texture::None))),
            Some(plane(scene.floor.unwrap_or(USUAL_FLOOR), Pattern::GRID)),
        ];
        let [high, low] = if scene.is_lit() { NIGHT } else { DAY };

        // The floor in a row is as deep as a wall whose foot is in that row.
        let depth_at = |pixels: f64| {
            lens.depth_of_height(2.0 * pixels.max(0.25) / lens.unit_px(size.x, size.y))
        };
        let row = |y: usize| {
            let below = y as f64 + 0.5 - size.y / 2.0;
            let depth = depth_at(below.abs());
            let farther = depth_at(below.abs() - 0.5);
            let [ceiling, floor] = &planes;
            let plane = if below < 0.0 { ceiling } else { floor };
            let ink = match plane {
                None => low.mixed(high, (-2.0 * below / size.y).sqrt()),
                Some(plane) => {
                    Color::from_linear(plane.color * plane.brightness(&lens, depth)).into()
                }
            };
            let [depth, depth_step] = [depth, 2.0 * (farther - depth)]
                .map(|length| (length / scene.wall_height).max(1e-9) as f32);
            Row {
                below: below as f32,
                depth,
                depth_step,
                pixel: ink.pixel(),
            }
        };
        Self {
            rows: (0..size.y as usize).map(row).collect(),
            planes,
        }
    }
}
