//! What each row of the view shows where no wall covers it: sky, ceiling or floor.

use crate::colors::{Color, MipLevel};
use crate::figure::Ink;
use crate::formulas::Lens;
use crate::render::shade::Pattern;
use crate::scene::{Ground, Texture};
use crate::stage::{Stage, ViewPane};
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

/// The light that a shape's top and its underside keep. It sets them off from its sides.
const TOP: f32 = 0.75;
const UNDERSIDE: f32 = 0.4;

/// Something level: the floor, the ceiling, or a shape's lid.
pub(super) struct Plane<'a> {
    pub color: Vec3,
    pub pattern: Pattern<f32>,
    /// The mip levels of its image, if it has one.
    pub levels: &'a [MipLevel],
    pub is_textured: bool,
    pub is_overhead: bool,
    /// Whether it darkens with depth as a wall does.
    fades_like_a_wall: bool,
    /// How far above or below the eye it is, in wall heights.
    from_eye: f64,
}

impl<'a> Plane<'a> {
    fn new(stage: &'a Stage, pane: &ViewPane, ground: Ground, z: f64) -> Self {
        let is_textured = ground.texture != Texture::None;
        Self {
            color: ground.color.linear(),
            pattern: Pattern::of(ground.texture),
            levels: stage.world.levels(ground.texture),
            is_textured,
            is_overhead: z > pane.cast.gaze.eye,
            fades_like_a_wall: is_textured,
            from_eye: (z - pane.cast.gaze.eye).abs() / stage.scene().wall_height,
        }
    }

    /// The lid, `z` above the floor, of a shape that looks like `ground`.
    pub fn lid(stage: &'a Stage, pane: &ViewPane, ground: Ground, z: f64) -> Self {
        let mut plane = Self::new(stage, pane, ground, z);
        plane.color *= if plane.is_overhead { UNDERSIDE } else { TOP };
        plane.fades_like_a_wall = true;
        plane
    }

    fn brightness(&self, lens: &Lens, depth: f64) -> f32 {
        if self.fades_like_a_wall {
            return lens.brightness(depth) as f32;
        }
        // A plain floor stays lighter than a wall, so that far walls stand out against it.
        let fading = (1.0 - AT_THE_HORIZON) / (1.0 + (depth / lens.reach / HALF_FADED).powi(2));
        (AT_THE_HORIZON + fading) as f32
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scanline {
    /// Pixels from the horizon to the row's middle; negative above it.
    pub below: f32,
    /// The depth of the floor or ceiling in this row, in wall heights, and its change to the next.
    pub depth: f32,
    pub depth_step: f32,
    /// Which of [`Background::floor_rows`] is as deep, and so has the same light.
    pub floor_row: u32,
    /// Its colour, before any pattern and where there are no lights.
    pub pixel: u32,
}

pub(super) struct Background<'a> {
    pub rows: Vec<Scanline>,
    /// The ceiling, if there is no sky, and the floor.
    pub planes: [Option<Plane<'a>>; 2],
    pane: &'a ViewPane,
    /// How far the floor is below the eye, in wall heights.
    eye: f64,
}

impl<'a> Background<'a> {
    pub fn new(stage: &'a Stage, pane: &'a ViewPane) -> Self {
        let scene = stage.scene();
        let mut floor = Plane::new(stage, pane, scene.floor.unwrap_or(USUAL_FLOOR), 0.0);
        if !floor.is_textured {
            floor.pattern = Pattern::GRID;
        }
        let ceiling = scene
            .ceiling
            .map(|ceiling| Plane::new(stage, pane, ceiling, scene.wall_height));
        let mut backdrop = Self {
            rows: Vec::new(),
            eye: floor.from_eye,
            planes: [ceiling, Some(floor)],
            pane,
        };

        let [high, low] = if scene.is_lit() { NIGHT } else { DAY };
        let height_px = pane.area.size().y;
        let horizon = pane.horizon() - pane.area.min.y;
        let row = |y: usize| {
            let below = y as f64 + 0.5 - horizon;
            match &backdrop.planes[usize::from(below >= 0.0)] {
                Some(plane) => backdrop.row_of(plane, below),
                // The sky has no depth. That of the mirrors' tops tells where it is seen in them.
                None => Scanline {
                    pixel: low.mixed(high, (-2.0 * below / height_px).sqrt()).pixel(),
                    ..backdrop.measured(1.0 - backdrop.eye, below).0
                },
            }
        };
        backdrop.rows = (0..height_px as usize).map(row).collect();
        backdrop
    }

    /// The row of `plane` that is `below` pixels under the horizon.
    pub fn row_of(&self, plane: &Plane, below: f64) -> Scanline {
        let (row, depth) = self.measured(plane.from_eye, below);
        let light = plane.color * plane.brightness(&self.pane.cast.lens, depth);
        Scanline {
            pixel: Ink::from(Color::from_linear(light)).pixel(),
            ..row
        }
    }

    /// A row with no colour yet, and its depth in the scene's units.
    fn measured(&self, from_eye: f64, below: f64) -> (Scanline, f64) {
        let depth = self.pane.depth_of_row(from_eye, below.abs());
        let farther = self.pane.depth_of_row(from_eye, below.abs() - 0.5);
        let wall_height = self.pane.cast.lens.wall_height;
        let in_wall_heights = |length: f64| (length / wall_height).max(1e-9) as f32;
        let row = Scanline {
            below: below as f32,
            depth: in_wall_heights(depth),
            depth_step: in_wall_heights(2.0 * (farther - depth)),
            floor_row: (below.abs() * self.eye / from_eye) as u32,
            pixel: 0,
        };
        (row, depth)
    }

    /// The floor's rows from the horizon down, in the view or not, until they are as near as
    /// the nearest floor or ceiling that is.
    pub fn floor_rows(&self) -> Vec<Scanline> {
        /// An eye just under the ceiling would ask for no end of them.
        const MOST: u32 = 8192;
        let has_plane = |row: &&Scanline| self.planes[usize::from(row.below >= 0.0)].is_some();
        let ends = [self.rows.first(), self.rows.last()].into_iter().flatten();
        let last = ends.filter(has_plane).map(|row| row.floor_row).max();
        let first = f64::from(self.rows[0].below).rem_euclid(1.0);
        let row = |number: u32| self.measured(self.eye, first + f64::from(number)).0;
        (0..=last.unwrap_or(0).min(MOST)).map(row).collect()
    }
}
