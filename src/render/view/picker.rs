//! Goes through the spans of the pinned pixel's column, from near to far, to the one that it shows.

use super::coat::repeat_on;
use super::pick::{LevelPoint, Seen, SpriteSeen, Texel};
use super::span::{self, Span, Subject};
use super::sprites::{Billboards, Slice, half_width};
use crate::geometry::DVec2;
use crate::optics::{Face, Piece, Stretch};
use crate::render::{Stage, ViewPane};
use crate::scene::{Ground, Texture};
use std::ops::Range;

pub(super) struct Picker<'a> {
    pub stage: &'a Stage,
    pub pane: &'a ViewPane,
    pub billboards: Billboards<'a>,
    /// The pixel's column, its place on the screen from −1 to 1, and its pixels below the horizon.
    pub x: usize,
    pub across: f64,
    pub below_px: f64,
}

impl Picker<'_> {
    pub fn look(&self) -> (Seen, Option<Texel>) {
        let pieces = self.pane.cast.stack(self.pane.ray_of(self.x));
        let mut spans = Vec::new();
        span::gather(&self.billboards, self.x, &mut spans);
        for span in spans.iter().filter(|span| self.is_on(span)) {
            match span.subject {
                Subject::Piece(number) => return self.piece(&pieces[number]),
                Subject::Sprite { number, stretch } => return self.sprite(number, stretch),
                Subject::Rim => {}
            }
        }
        let scene = self.stage.scene();
        match scene.ceiling {
            _ if self.below_px >= 0.0 => self.level("floor", 0.0, scene.floor.unwrap_or_default()),
            Some(ceiling) => self.level("ceiling", scene.wall_height, ceiling),
            None => (Seen::Sky, None),
        }
    }

    /// Whether the pinned row is in `span`, and not in a hole of its image.
    fn is_on(&self, span: &Span) -> bool {
        let below = self.below_px as f32;
        if !(span.top..span.bottom).contains(&below) {
            return false;
        }
        let Some(bitmap) = self.stage.world.levels(span.texture).first() else {
            return true;
        };
        let v = span.down.at_horizon + below / span.down.density;
        let texel = |place: f32, count: usize| {
            ((place.rem_euclid(1.0) * count as f32) as usize).min(count - 1)
        };
        let [.., alpha] = bitmap.texel(
            texel(span.along.place, bitmap.width),
            texel(v, bitmap.height),
        );
        alpha > 0
    }

    /// How high above the floor the pinned row is, where a length of 1 has the height `scale`.
    fn z_at(&self, scale: f64) -> f64 {
        self.pane.cast.gaze.eye - self.below_px / self.pane.unit_px() / scale
    }

    fn piece(&self, piece: &Piece) -> (Seen, Option<Texel>) {
        let world = &self.stage.world;
        let sight = &piece.sight;
        let surface = world.surface(sight.wall);
        let color = surface.color;
        let texture = surface.texture;
        if let Face::Lid { z, .. } = piece.face {
            let name = if self.below_px > 0.0 {
                "shape's top"
            } else {
                "underside"
            };
            return self.level(name, z, Ground { color, texture });
        }
        let z = self.z_at(piece.scale);
        let wall_height = world.scene().wall_height;
        let texel = (texture != Texture::None).then(|| {
            let along = world.along_wall(sight.wall, sight.point, piece.arrival);
            let (repeat, _) = repeat_on(world.shapes().shape(sight.wall), wall_height);
            Texel {
                texture,
                color,
                lengths: DVec2::new(along, wall_height - z),
                copy: DVec2::new(repeat, wall_height),
            }
        });
        (Seen::Wall { piece: *piece, z }, texel)
    }

    fn level(&self, name: &'static str, z: f64, ground: Ground) -> (Seen, Option<Texel>) {
        let cast = &self.pane.cast;
        let wall_height = cast.lens.wall_height;
        let from_eye = (z - cast.gaze.eye).abs() / wall_height;
        let depth = self
            .pane
            .depth_of_row(from_eye, self.below_px.abs())
            .max(0.0);
        let angle = cast.lens.angle(self.across);
        let distance = depth / self.pane.floor_cos(angle);

        let ray = self.pane.ray_of(self.x);
        let is_reached =
            |stretch: &Stretch| stretch.floor_from.is_some_and(|from| from <= distance);
        let Some(stretch) = cast.stretches(ray).filter(is_reached).last() else {
            return (Seen::Sky, None);
        };
        let straight = cast
            .pose
            .heading
            .direction()
            .rotate(DVec2::from_angle(angle));
        let direction = stretch.turned(straight, cast.columns[ray].direction);
        let origin = stretch.virtual_eye();
        let point = origin + direction * distance;
        let mut lengths = point;
        if z > cast.gaze.eye && !self.stage.world.levels(ground.texture).is_empty() {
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
        let texel = Texel {
            texture: ground.texture,
            color: ground.color,
            lengths,
            copy: DVec2::splat(wall_height),
        };
        (Seen::Level(level), Some(texel))
    }

    fn sprite(&self, number: usize, stretch: usize) -> (Seen, Option<Texel>) {
        let cast = &self.pane.cast;
        let sprite = &self.stage.sprites[number];
        let half_width = half_width(self.stage, sprite);
        let stretches = |x: usize| cast.stretches(self.pane.ray_of(x));
        let mirrors = stretches(self.x)
            .nth(stretch)
            .map_or(0, |stretch| stretch.mirrors);
        let slice_at = |x: usize| {
            let stretch = stretches(x).find(|stretch| stretch.mirrors == mirrors)?;
            self.billboards
                .slice(x, &stretch, sprite.position, half_width)
        };
        let Some(slice) = slice_at(self.x) else {
            return (Seen::Sky, None);
        };

        let mut columns = self.x..self.x + 1;
        while columns.start > 0 && slice_at(columns.start - 1).is_some() {
            columns.start -= 1;
        }
        while columns.end < self.pane.area.size().x as usize && slice_at(columns.end).is_some() {
            columns.end += 1;
        }
        let mut hidden: Vec<Range<usize>> = Vec::new();
        for x in columns.clone() {
            if !slice_at(x).is_some_and(|slice| self.is_hidden(x, mirrors, slice)) {
                continue;
            }
            match hidden.last_mut() {
                Some(run) if run.end == x => run.end += 1,
                _ => hidden.push(x..x + 1),
            }
        }

        let tops = sprite
            .patches
            .iter()
            .map(|patch| patch.center[1] + patch.half[1]);
        let patches_height = tops.fold(0.0, f64::max) * cast.lens.wall_height;
        let height = sprite.image.map_or(patches_height, |image| image.height);
        let width = 2.0 * half_width;
        let scale = cast
            .lens
            .height(slice.depth)
            .unwrap_or(Piece::FILLS_THE_VIEW)
            / cast.lens.wall_height;
        let texel = sprite.image.map(|image| Texel {
            texture: Texture::Image(image.id),
            color: sprite.color,
            lengths: DVec2::new(slice.u * width, height - self.z_at(scale)),
            copy: DVec2::new(width, height),
        });
        let seen = SpriteSeen {
            position: sprite.position,
            angle: slice.angle,
            distance: slice.distance.hypot(slice.aside),
            depth: slice.depth,
            height,
            width,
            columns,
            hidden,
            is_in_a_mirror: mirrors > 0,
        };
        (Seen::Sprite(seen), texel)
    }

    /// Whether something nearer than `slice` covers the pinned row of pixel column `x`.
    fn is_hidden(&self, x: usize, mirrors: usize, slice: Slice) -> bool {
        let cast = &self.pane.cast;
        let ray = self.pane.ray_of(x);
        let rise = -self.below_px / self.pane.unit_px();
        let gets_there = cast.stretches(ray).any(
            |Stretch {
                 leg,
                 window,
                 mirrors: own,
                 ..
             }| {
                own == mirrors
                    && (leg.start..leg.start + leg.length).contains(&slice.distance)
                    && (window.low..window.high).contains(&rise)
            },
        );
        let is_in_the_way = |piece: &Piece| {
            piece.face != Face::Mirror
                && piece.sight.distance < slice.distance
                && (piece.whole.low..piece.whole.high).contains(&rise)
                && self
                    .stage
                    .world
                    .is_opaque(&self.stage.world.surface(piece.sight.wall))
        };
        !gets_there || cast.stack(ray).iter().any(is_in_the_way)
    }
}
