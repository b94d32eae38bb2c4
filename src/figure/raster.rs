//! Draws figures into a frame. `vello_cpu` draws the curves and polygons; blocks, hairlines and
//! glyphs are so many and so simple that they are put in directly.

use super::frame::of_256;
use super::{Element, Figure, Frame, Ink, Pen, Text, font};
use glam::DVec2;
use kurbo::{Affine, Rect, Shape, Stroke};
use skrifa::GlyphId;
use std::collections::HashMap;
use vello_cpu::color::AlphaColor;
use vello_cpu::{Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit};

/// Places along a pixel at which a glyph can start.
const PHASES: f64 = 3.0;

/// A frame has only a few sizes of figure.
const MOST_CONTEXTS: usize = 8;
/// With more glyphs than this remembered, it starts afresh.
const MOST_STAMPS: usize = 4000;

/// Keep one between frames: it remembers its glyphs and its memory.
#[derive(Default)]
pub struct Rasterizer {
    /// One for each size of figure that was drawn lately.
    contexts: Vec<RenderContext>,
    resources: Resources,
    /// By glyph, size in quarter pixels, and phase.
    stamps: HashMap<(GlyphId, u32, u8), GlyphStamp>,
}

/// A glyph's coverage, and its box from the start of its baseline.
struct GlyphStamp {
    coverage: Vec<u8>,
    rect: Rect,
}

impl Rasterizer {
    pub fn draw(&mut self, figure: &Figure, frame: &mut Frame) {
        let clip = figure.clip.intersect(Rect::new(
            0.0,
            0.0,
            frame.width as f64,
            frame.height() as f64,
        ));
        if clip.is_zero_area() {
            return;
        }
        let is_curved = |mark: &Element| {
            matches!(
                mark,
                Element::Fill(..) | Element::Rings(..) | Element::Stroke(..)
            )
        };
        for run in figure.marks.chunk_by(|a, b| is_curved(a) && is_curved(b)) {
            match &run[0] {
                Element::Block(rect, ink) => block(frame, rect.intersect(clip), *ink),
                Element::Hairlines(lines, pen) => {
                    for &ends in lines {
                        hairline(frame, clip, ends, *pen);
                    }
                }
                Element::Fill(..) | Element::Rings(..) | Element::Stroke(..) => {
                    self.curves(frame, clip, run)
                }
            }
        }
        for text in &figure.texts {
            self.text(frame, clip, text);
        }
    }

    fn curves(&mut self, frame: &mut Frame, clip: Rect, marks: &[Element]) {
        // A context of the figure's size, placed at its corner, does the clipping.
        let size = (clip.width() as u16, clip.height() as u16);
        let known = self
            .contexts
            .iter()
            .position(|context| (context.width(), context.height()) == size);
        let mut context = match known {
            Some(at) => self.contexts.remove(at),
            None => RenderContext::new(size.0, size.1),
        };
        context.reset();
        context.set_transform(Affine::translate(-clip.origin().to_vec2()));
        let paint = |Ink([red, green, blue, alpha]): Ink| {
            AlphaColor::<vello_cpu::color::Srgb>::from_rgba8(red, green, blue, alpha)
        };
        for mark in marks {
            match mark {
                Element::Fill(path, ink) => {
                    context.set_paint(paint(*ink));
                    context.fill_path(path);
                }
                Element::Rings(path, ink) => {
                    context.set_paint(paint(*ink));
                    context.set_fill_rule(vello_cpu::peniko::Fill::EvenOdd);
                    context.fill_path(path);
                    context.set_fill_rule(vello_cpu::peniko::Fill::NonZero);
                }
                Element::Stroke(path, pen) => {
                    context.set_paint(paint(pen.ink));
                    context.set_stroke(
                        Stroke::new(pen.width)
                            .with_dashes(0.0, pen.dash_pattern().into_iter().flatten()),
                    );
                    context.stroke_path(path);
                }
                Element::Block(..) | Element::Hairlines(..) => {}
            }
        }
        context.flush();
        let width = frame.width as u16;
        let height = frame.height() as u16;
        let whole_rows = &mut frame.pixels[..usize::from(width) * usize::from(height)];
        if let Some(target) = PixmapMut::new(width, height, bytemuck::cast_slice_mut(whole_rows)) {
            let settings = RasterizerSettings {
                target_init: TargetInit::SrcOver,
                offset: (clip.x0 as i32, clip.y0 as i32),
                ..Default::default()
            };
            context.render_with(target, &mut self.resources, settings);
        }
        self.contexts.insert(0, context);
        self.contexts.truncate(MOST_CONTEXTS);
    }

    fn text(&mut self, frame: &mut Frame, clip: Rect, text: &Text) {
        if self.stamps.len() > MOST_STAMPS {
            self.stamps.clear();
        }
        let mut x = text.start.x;
        let quarters = (text.size * 4.0).round();
        for (glyph, advance) in text.words.chars().map(font::glyph) {
            let phase = ((x - x.floor()) * PHASES).floor();
            let stamp = self
                .stamps
                .entry((glyph, quarters as u32, phase as u8))
                .or_insert_with(|| GlyphStamp::new(glyph, quarters / 4.0, phase / PHASES));
            stamp.print(frame, clip, DVec2::new(x.floor(), text.start.y), text.ink);
            x += advance * text.size;
        }
    }
}

impl GlyphStamp {
    /// Inks the glyph, with its baseline starting at the whole pixel `start`.
    fn print(&self, frame: &mut Frame, clip: Rect, start: DVec2, ink: Ink) {
        let whole = self.rect + kurbo::Vec2::new(start.x, start.y);
        let shown = whole.intersect(clip);
        if shown.is_zero_area() {
            return;
        }
        for y in shown.y0 as usize..shown.y1 as usize {
            let from = ((y as f64 - whole.y0) * whole.width() + shown.x0 - whole.x0) as usize;
            let row = &mut frame.pixels[y * frame.width..][shown.x0 as usize..shown.x1 as usize];
            for (pixel, &coverage) in row.iter_mut().zip(&self.coverage[from..]) {
                ink.cover(pixel, of_256(coverage));
            }
        }
    }

    /// A glyph that starts `shift` of a pixel to the right.
    fn new(glyph: GlyphId, size: f64, shift: f64) -> Self {
        let outline = Affine::translate((shift, 0.0)) * font::outline(glyph, size);
        let rect = outline.bounding_box().expand();
        let width = rect.width() as u16;
        let height = rect.height() as u16;
        if rect.is_zero_area() {
            return Self {
                coverage: Vec::new(),
                rect: Rect::ZERO,
            };
        }
        let mut context = RenderContext::new(width, height);
        let mut pixmap = Pixmap::new(width, height);
        context.fill_path(&(Affine::translate(-rect.origin().to_vec2()) * outline));
        context.flush();
        context.render(&mut pixmap, &mut Resources::new());
        Self {
            coverage: pixmap.data().iter().map(|pixel| pixel.a).collect(),
            rect,
        }
    }
}

impl Pen {
    /// The lengths of a dash and of a gap.
    pub(super) fn dash_pattern(self) -> Option<[f64; 2]> {
        self.dashed
            .then_some([3.0 * self.width + 1.0, 2.5 * self.width + 1.5])
    }
}

fn block(frame: &mut Frame, rect: Rect, ink: Ink) {
    if rect.is_zero_area() {
        return;
    }
    for y in rect.y0 as usize..rect.y1 as usize {
        let row = &mut frame.pixels[y * frame.width..][rect.x0 as usize..rect.x1 as usize];
        if ink.0[3] == 255 {
            row.fill(ink.pixel());
        } else {
            for pixel in row {
                ink.cover(pixel, 256);
            }
        }
    }
}

/// Steps along the line's longer axis, and at each step shades the pixels that its width covers.
fn hairline(frame: &mut Frame, clip: Rect, [a, b]: [DVec2; 2], pen: Pen) {
    let along = usize::from((b.y - a.y).abs() > (b.x - a.x).abs());
    let across = 1 - along;
    let (a, b) = if a[along] <= b[along] { (a, b) } else { (b, a) };
    let low = [clip.x0, clip.y0];
    let high = [clip.x1, clip.y1];
    let stride = [1, frame.width];
    let slope = (b[across] - a[across]) / (b[along] - a[along]).max(1e-9);
    // Even the shortest line gets one pixel, so that small walls do not vanish from a large map.
    let first = a[along].round().max(low[along]);
    let end = b[along]
        .round()
        .max(a[along].round() + 1.0)
        .min(high[along]);

    // From here on, places across the line are whole numbers of 1/65536 pixel.
    let fixed = |pixels: f64| (pixels * 65536.0) as i32;
    let thickness = fixed(pen.width * (1.0 + slope * slope).sqrt());
    let least = fixed(low[across]);
    let most = fixed(high[across]);
    let rise = fixed(slope);
    let mut edge =
        fixed(a[across] + (first + 0.5 - a[along]) * slope).saturating_sub(thickness / 2);
    for step in first as usize..end as usize {
        let mut from = edge.max(least);
        let to = edge.saturating_add(thickness).min(most);
        while from < to {
            let next_pixel = (from | 0xffff) + 1;
            let next = next_pixel.min(to);
            let at = step * stride[along] + (from >> 16) as usize * stride[across];
            pen.ink
                .cover(&mut frame.pixels[at], (next - from) as u32 / 256);
            from = next;
        }
        edge = edge.saturating_add(rise);
    }
}
