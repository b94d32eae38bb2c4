//! Follows the line of sight through the pinned pixel, to the nearest thing that it meets.

use super::billboard::{PixelRay, Slice};
use super::pick::{LevelPoint, Pick, Seen, SpriteSeen, Texel};
use crate::colors::MipLevel;
use crate::formulas::{Column, Lens};
use crate::geometry::DVec2;
use crate::optics::{Cast, Engine, Face, Piece, Stretch};
use crate::scene::{Ground, Readings, Texture};
use crate::things::sprite::Sprite;
use crate::world::{TexturePlace, World};
use std::ops::Range;

/// One view, with all that it can show.
pub(super) struct Picker<'a> {
    pub world: &'a World,
    pub sprites: &'a [Sprite],
    pub cast: &'a Cast,
    /// In pixels.
    pub size: DVec2,
}

/// The line of sight through one pixel.
#[derive(Clone, Copy)]
struct Sightline {
    /// The ray whose column holds the pixel.
    ray: usize,
    through: PixelRay,
    /// How far above the horizon it is, in the unit of a column's height.
    rise: f64,
}

/// A thing on a line of sight.
struct Met {
    distance: f64,
    seen: Seen,
    texel: Option<Texel>,
}

impl Picker<'_> {
    /// `pixel` is its place across the screen, from −1 to 1, and its view widths below the middle.
    pub fn pick(&self, ray: usize, pixel: Option<DVec2>) -> Pick {
        let mut column = self.cast.columns[ray].clone();
        let mut below = 0.0;
        let (mut seen, mut texel) = (Seen::WholeColumn, None);
        // The textbook engine draws nothing but whole columns.
        if let Some(pixel) = pixel.filter(|_| self.cast.engine != Engine::Textbook) {
            below = (pixel.y - self.cast.shear()) * self.size.x / self.unit_px();
            let met = self.nearest(Sightline {
                ray,
                through: self.pixel_ray(pixel.x),
                rise: -below,
            });
            (seen, texel) = met.map_or((Seen::Sky, None), |met| (met.seen, met.texel));
        }
        if let Seen::Wall { piece, .. } = &seen {
            column = self.cast.ending_at(&column, piece.sight);
        }
        Pick {
            ray,
            readings: self.readings(&column, &seen),
            column,
            below,
            seen,
            texel: texel.filter(|texel| texel.texture != Texture::None),
        }
    }

    fn unit_px(&self) -> f64 {
        self.cast.lens.unit_px(self.size.x, self.size.y)
    }

    fn pixel_ray(&self, across: f64) -> PixelRay {
        let angle = self.cast.lens.angle(across);
        let forward = self.cast.pose.heading.direction();
        PixelRay {
            angle,
            direction: forward.rotate(DVec2::from_angle(angle)),
        }
    }

    fn readings(&self, column: &Column, seen: &Seen) -> Readings {
        let lens = self.cast.lens;
        let mut readings = Readings::of(&lens);
        readings.angle_deg = Some(column.angle.to_degrees());
        match seen {
            Seen::Sky => {}
            Seen::WholeColumn | Seen::Wall { .. } => {
                if let Some(sight) = column.sight {
                    readings.distance = Some(sight.distance);
                    readings.depth = Some(sight.depth);
                    readings.height = sight.height;
                    readings.brightness = Some(sight.brightness);
                    let span = self.cast.span(self.world, sight.wall);
                    readings.wall_height = span.end - span.start;
                }
            }
            Seen::Level(level) => {
                readings.angle_deg = Some(level.angle.to_degrees());
                readings.distance = Some(level.distance);
                readings.depth = Some(level.depth);
            }
            Seen::Sprite(sprite) => {
                readings.angle_deg = Some(sprite.angle.to_degrees());
                readings.distance = Some(sprite.distance);
                readings.depth = Some(sprite.depth);
                readings.height = self.scale_at(sprite.depth).map(|one| one * sprite.height);
                readings.wall_height = sprite.height;
            }
        }
        readings
    }

    /// The height on the screen of a length of 1 at this depth.
    fn scale_at(&self, depth: f64) -> Option<f64> {
        let lens = self.cast.lens;
        Some(lens.height(depth)? / lens.wall_height)
    }

    fn nearest(&self, line: Sightline) -> Option<Met> {
        let mut nearest = self.nearest_piece(line, |_| true);
        for sprite in self.sprites {
            for stretch in self.cast.stretches(line.ray) {
                let limit = nearest.as_ref().map_or(f64::INFINITY, |met| met.distance);
                nearest = self.sprite(line, sprite, &stretch, limit).or(nearest);
            }
        }
        nearest.or_else(|| self.backdrop(line))
    }

    /// The nearest side or lid on a line of sight, among those that count.
    fn nearest_piece(&self, line: Sightline, counts: impl Fn(&Piece) -> bool) -> Option<Met> {
        let meet = |piece: &Piece| match piece.face {
            Face::Side => self.side(line, piece),
            Face::Lid { z, .. } => self.lid(line, piece, z),
            Face::Mirror => None,
        };
        self.cast
            .stack(line.ray)
            .iter()
            .filter(|piece| (piece.shown.low..=piece.shown.high).contains(&line.rise))
            .filter(|piece| counts(piece))
            .filter_map(meet)
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    fn is_a_hole(&self, texel: &Texel) -> bool {
        let Some(MipLevel { bitmap, .. }) = self.world.levels(texel.texture).first() else {
            return false;
        };
        let [x, y] = texel.among(bitmap);
        let [.., alpha] = bitmap.texel(x, y);
        alpha == 0
    }

    fn side(&self, line: Sightline, piece: &Piece) -> Option<Met> {
        let sight = &piece.sight;
        let surface = self.world.surface(sight.wall);
        let z = self.cast.gaze.eye + line.rise / piece.scale;
        let texel = (surface.texture != Texture::None).then(|| {
            let TexturePlace { lengths, copy } =
                self.world
                    .place_on_wall(sight.wall, sight.point, piece.arrival, z);
            Texel {
                texture: surface.texture,
                color: surface.color,
                // On a tall wall, from the top of the copy that the pixel is in.
                lengths: lengths.with_y(lengths.y.rem_euclid(copy.y)),
                copy,
            }
        });
        if texel.is_some_and(|texel| self.is_a_hole(&texel)) {
            return None;
        }
        Some(Met {
            distance: sight.distance,
            seen: Seen::Wall { piece: *piece, z },
            texel,
        })
    }

    fn lid(&self, line: Sightline, piece: &Piece, z: f64) -> Option<Met> {
        let surface = self.world.surface(piece.sight.wall);
        let ground = Ground {
            color: surface.color,
            texture: surface.texture,
        };
        let name = if line.rise < 0.0 {
            "shape's top"
        } else {
            "underside"
        };
        let met = self.level(line, name, z, ground)?;
        let is_in_a_hole = line.rise < 0.0 && met.texel.is_some_and(|texel| self.is_a_hole(&texel));
        (!is_in_a_hole).then_some(met)
    }

    /// The floor or the ceiling. `None` for the sky.
    fn backdrop(&self, line: Sightline) -> Option<Met> {
        let scene = self.world.scene();
        if line.rise <= 0.0 {
            self.level(line, "floor", 0.0, scene.floor.unwrap_or_default())
        } else {
            self.level(line, "ceiling", scene.wall_height, scene.ceiling?)
        }
    }

    fn level(&self, line: Sightline, name: &'static str, z: f64, ground: Ground) -> Option<Met> {
        let cast = self.cast;
        let wall_height = cast.lens.wall_height;
        let from_eye = (z - cast.gaze.eye).abs() / wall_height;
        let row_px = line.rise.abs() * self.unit_px();
        let depth = cast.lens.depth_of_row(from_eye, row_px, self.unit_px());
        let depth = depth.max(0.0);
        let angle = line.through.angle;
        let distance = depth / cast.lens.floor_cos(angle);

        let is_reached =
            |stretch: &Stretch| stretch.floor_from.is_some_and(|from| from <= distance);
        let stretch = cast.stretches(line.ray).filter(is_reached).last()?;
        let direction = stretch.turned(line.through.direction, cast.columns[line.ray].direction);
        let origin = stretch.virtual_eye();
        let point = origin + direction * distance;
        let mut lengths = point;
        if z > cast.gaze.eye && !self.world.levels(ground.texture).is_empty() {
            lengths.y = -point.y;
        }
        let level = LevelPoint {
            name,
            z,
            angle,
            depth,
            distance,
            origin,
            direction,
            point,
            is_in_a_mirror: stretch.mirrors > 0,
        };
        Some(Met {
            distance,
            seen: Seen::Level(level),
            texel: Some(Texel {
                texture: ground.texture,
                color: ground.color,
                lengths,
                copy: DVec2::splat(wall_height),
            }),
        })
    }

    /// The sprite, if this stretch of the line of sight meets it nearer than `limit`.
    fn sprite(
        &self,
        line: Sightline,
        sprite: &Sprite,
        stretch: &Stretch,
        limit: f64,
    ) -> Option<Met> {
        let wall_height = self.cast.lens.wall_height;
        let half_width = sprite.half_width(wall_height);
        let slice = Slice::of(
            self.cast,
            line.through,
            stretch,
            sprite.position,
            half_width,
        )?;
        if slice.distance >= limit || !reaches(stretch, slice.distance, line.rise) {
            return None;
        }
        let z = self.cast.gaze.eye + line.rise / self.scale_at(slice.depth)?;
        let base = sprite.base;
        let width = 2.0 * half_width;
        let unit = sprite.patch_unit(wall_height);
        let tops = sprite.patches.iter();
        let top = tops.fold(0.0, |top, patch| {
            f64::max(top, patch.center[1] + patch.half[1])
        });
        let height = sprite.image.map_or(top * unit, |image| image.height);
        let texel = sprite.image.map(|image| Texel {
            texture: Texture::Image(image.id),
            color: sprite.color,
            lengths: DVec2::new(slice.u * width, base + height - z),
            copy: DVec2::new(width, height),
        });
        let is_on_it = match &texel {
            Some(texel) => (base..base + height).contains(&z) && !self.is_a_hole(texel),
            None => sprite.patches.iter().any(|patch| {
                let half = patch.half_height_at(slice.aside / unit);
                half.is_some_and(|half| ((z - base) / unit - patch.center[1]).abs() <= half)
            }),
        };
        if !is_on_it || z > self.world.highest() {
            return None;
        }
        let (columns, hidden) = self.columns_of(line, sprite, stretch.mirrors);
        let seen = SpriteSeen {
            position: sprite.position,
            angle: slice.angle,
            distance: slice.distance.hypot(slice.aside),
            depth: slice.depth,
            base,
            height,
            width,
            columns,
            hidden,
            is_in_a_mirror: stretch.mirrors > 0,
        };
        Some(Met {
            distance: slice.distance,
            seen: Seen::Sprite(seen),
            texel,
        })
    }

    /// The pixel columns that a sprite spans round the pinned one, as it is seen by way of so many
    /// mirrors, and those of them in which a wall hides the pinned row.
    fn columns_of(
        &self,
        pinned: Sightline,
        sprite: &Sprite,
        mirrors: usize,
    ) -> (Range<usize>, Vec<Range<usize>>) {
        let width = self.size.x as usize;
        let half_width = sprite.half_width(self.cast.lens.wall_height);
        let is_hidden_at = |x: usize| {
            let line = Sightline {
                ray: (2 * x + 1) * self.cast.columns.len() / (2 * width),
                through: self.pixel_ray(Lens::place(x, width)),
                rise: pinned.rise,
            };
            let stretches = || {
                let all = self.cast.stretches(line.ray);
                all.filter(move |stretch| stretch.mirrors == mirrors)
            };
            let first = stretches().next()?;
            let slice = Slice::of(self.cast, line.through, &first, sprite.position, half_width)?;
            let gets_there =
                stretches().any(|stretch| reaches(&stretch, slice.distance, line.rise));
            Some(!gets_there || self.is_covered(line, slice.distance))
        };

        let pinned_x = self.cast.lens.column_at(pinned.through.angle, width);
        let mut columns = pinned_x.map_or(0..0, |x| x..x + 1);
        while columns.start > 0 && is_hidden_at(columns.start - 1).is_some() {
            columns.start -= 1;
        }
        while columns.end < width && is_hidden_at(columns.end).is_some() {
            columns.end += 1;
        }
        let mut hidden: Vec<Range<usize>> = Vec::new();
        for x in columns.clone().filter(|&x| is_hidden_at(x) == Some(true)) {
            match hidden.last_mut() {
                Some(run) if run.end == x => run.end += 1,
                _ => hidden.push(x..x + 1),
            }
        }
        (columns, hidden)
    }

    /// Whether anything but glass lies on a line of sight before `distance`.
    fn is_covered(&self, line: Sightline, distance: f64) -> bool {
        let is_no_glass = |piece: &Piece| !self.world.surface(piece.sight.wall).is_glass();
        self.nearest_piece(line, is_no_glass)
            .is_some_and(|met| met.distance < distance)
    }
}

/// Whether a stretch goes as far as `distance`, in the row that is `rise` above the horizon.
fn reaches(stretch: &Stretch, distance: f64, rise: f64) -> bool {
    let Stretch { leg, window, .. } = stretch;
    (leg.start..leg.start + leg.length).contains(&distance)
        && (window.low..window.high).contains(&rise)
}
