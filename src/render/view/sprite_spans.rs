//! From the slice of a sprite that one pixel column's ray passes through, to the spans that show it.

use super::coat::{Along, Down};
use super::span::{Fill, Span};
use super::sprites::{SpriteInView, SpritesInView};
use crate::colors::Color;
use crate::figure::Ink;
use crate::optics::Stretch;
use crate::render::shade::{Beyond, LANES};
use crate::scene::Texture;
use crate::stage::billboard::{PixelRay, Slice};
use crate::things::sprite::{PatchColor, SpriteImage};
use glam::Vec3;

impl SpritesInView<'_> {
    /// Sorts the sprites in pixel column `x` in among `spans`. Those of one sprite come front first.
    pub fn add_spans(&self, x: usize, spans: &mut Vec<Span>) {
        let direct = &self.by_strip[x / LANES];
        if direct.is_empty() && !self.stage.world.has_mirrors() {
            return;
        }
        let walls = spans.len();
        let cast = &self.pane.cast;
        let ray = PixelRay {
            angle: self.pane.pixel_fan.angle(x),
            direction: self.pane.pixel_fan.direction(x, self.forward),
        };
        for stretch in cast.stretches(self.pane.ray_of(x)) {
            let mut try_one = |billboard: &SpriteInView| {
                let position = billboard.sprite.position;
                if let Some(slice) = Slice::of(cast, ray, &stretch, position, billboard.half_width)
                    && slice.distance - stretch.leg.start < stretch.leg.length
                {
                    self.part_lids(slice, spans);
                    let first = spans.len();
                    self.add_slice(x, billboard, slice, spans);
                    self.cut(&stretch, slice, &mut spans[first..]);
                }
            };
            if stretch.mirrors == 0 {
                for &number in direct {
                    try_one(&self.all[number]);
                }
            } else {
                for billboard in &self.all {
                    try_one(billboard);
                }
            }
        }
        if spans.len() > walls {
            spans.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        }
    }

    /// Pixels below the horizon of a point of a slice that is `z` above the floor.
    fn row_of(&self, slice: Slice, z: f64) -> f64 {
        let cast = &self.pane.cast;
        let wall_px = self.pane.pixels_tall(cast.lens.height(slice.depth));
        (cast.gaze.eye - z) / cast.lens.wall_height * wall_px
    }

    fn add_slice(&self, x: usize, billboard: &SpriteInView, slice: Slice, spans: &mut Vec<Span>) {
        let lens = &self.pane.cast.lens;
        let sprite = billboard.sprite;
        let light = match &self.stage.light {
            Some(field) => *billboard
                .light
                .get_or_init(|| field.at(sprite.position).min(Vec3::ONE)),
            None => Vec3::splat(lens.brightness(slice.depth) as f32),
        };
        let span = |low: f64, high: f64, color: Color| {
            let rows = [high, low].map(|z| self.row_of(slice, sprite.base + z));
            Span::plain(slice.distance, rows, Ink::from(color).pixel())
        };
        let own_color = sprite.color.linear() * light;
        let unit = sprite.patch_unit(lens.wall_height);
        for patch in sprite.patches.iter().rev() {
            let Some(half) = patch.half_height_at(slice.aside / unit) else {
                continue;
            };
            let color = match patch.paint {
                PatchColor::Own(factor) => Color::from_linear(own_color * factor),
                PatchColor::Glow(color) => color,
            };
            let low = (patch.center[1] - half) * unit;
            let high = (patch.center[1] + half) * unit;
            spans.push(span(low, high, color));
        }
        if let Some(SpriteImage { id, width, height }) = sprite.image {
            let mut span = span(0.0, height, Color::from_linear(own_color));
            let pixel_width = slice.distance * self.pane.pixel_opening(self.pane.ray_of(x));
            span.texture = Texture::Image(id);
            span.along = Along {
                place: slice.u as f32,
                density: (width / pixel_width) as f32,
                lap: 1.0,
            };
            span.down = Down {
                at_horizon: ((sprite.base + height - self.pane.cast.gaze.eye) / height) as f32,
                density: (span.bottom - span.top).max(1e-3),
                ends: [0.0, 1.0],
            };
            span.show_image(self.stage, Beyond::Nothing);
            spans.push(span);
        }
    }

    /// A lid that reaches past a sprite is partly in front of it, and partly behind. This parts the
    /// two, so that the sprite is sorted in between them.
    fn part_lids(&self, slice: Slice, spans: &mut Vec<Span>) {
        let horizon = self.pane.horizon();
        for i in 0..spans.len() {
            let far = &mut spans[i];
            if let Fill::Lid { z, .. } = far.fill
                && (far.from..far.distance).contains(&slice.distance)
            {
                // Between two pixels, the cut leaves no soft edges.
                let row = ((horizon + self.row_of(slice, z)).round() - horizon) as f32;
                let row = row.max(far.top).min(far.bottom);
                let mut near = Span {
                    distance: slice.distance,
                    ..*far
                };
                if z < self.pane.cast.gaze.eye {
                    near.top = row;
                    far.bottom = row;
                } else {
                    near.bottom = row;
                    far.top = row;
                }
                if near.top < near.bottom {
                    spans.push(near);
                }
            }
        }
    }

    /// Cuts off what is outside a mirror, or above the ceiling.
    fn cut(&self, stretch: &Stretch, slice: Slice, spans: &mut [Span]) {
        let [top, bottom] = self.pane.rows_of(stretch.window);
        let top = top.max(self.row_of(slice, self.stage.world.highest()));
        for span in spans {
            span.top = span.top.max(top as f32);
            span.bottom = span.bottom.min(bottom as f32).max(span.top);
        }
    }
}
