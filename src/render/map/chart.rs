//! Drawing on the map in the scene's coordinates.

use crate::figure::{Figure, Ink, Pen};
use crate::geometry::{Bounds, DVec2, Ray, Segment, Shape};
use crate::stage::{Palette, Stage, Theme, Viewport};

/// A figure of the map. Its methods take the scene's coordinates, and leave out what is off it.
pub(crate) struct Chart<'a> {
    pub stage: &'a Stage,
    pub viewport: Viewport,
    pub figure: Figure,
    pub palette: Palette,
    /// What is shown of the scene, and a little more.
    pub shown: Bounds,
}

impl<'a> Chart<'a> {
    pub fn new(stage: &'a Stage, viewport: Viewport) -> Self {
        // Light and fog make a dark map in either theme.
        let palette = if super::needs_pixels(stage) {
            Theme::Dark.palette()
        } else {
            stage.palette
        };
        Self {
            stage,
            viewport,
            figure: Figure::new(viewport.area, stage.look.unit),
            palette,
            shown: viewport.drawn_area(stage.look.unit),
        }
    }

    pub fn pixel(&self, point: DVec2) -> DVec2 {
        self.viewport.to_pixel(point)
    }

    /// The length in the scene of this many units of the picture.
    pub fn units(&self, count: f64) -> f64 {
        count * self.stage.look.unit / self.viewport.scale
    }

    /// The ends of the part of a line that is on the map, in pixels.
    pub fn clip(&self, from: DVec2, to: DVec2) -> Option<[DVec2; 2]> {
        Segment::new(from, to)
            .clipped(self.shown)
            .map(|part| [self.pixel(part.a), self.pixel(part.b)])
    }

    /// The point `length` along a ray, or one off the map if that is nearer.
    pub fn end_of(&self, ray: Ray, length: f64) -> DVec2 {
        let off_the_map = ray.origin.distance(self.shown.center()) + self.shown.size().length();
        ray.at(length.min(off_the_map))
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        if let Some(ends) = self.clip(from, to) {
            self.figure.line(ends, pen);
        }
    }

    /// A line that labels keep clear of.
    pub fn main_line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        self.line(from, to, pen);
        self.keep_clear(from, to);
    }

    pub fn keep_clear(&mut self, from: DVec2, to: DVec2) {
        if let Some(ends) = self.clip(from, to) {
            self.figure.keep_clear(ends);
        }
    }

    pub fn path(&mut self, points: &[DVec2], pen: Pen) {
        if points.iter().all(|&point| self.shown.contains(point)) {
            self.figure.line(
                points.iter().map(|&point| self.viewport.to_pixel(point)),
                pen,
            );
        } else {
            for piece in Segment::chain(points) {
                self.line(piece.a, piece.b, pen);
            }
        }
    }

    pub fn outline(&mut self, area: Bounds, pen: Pen) {
        let [a, b, c, d] = area.corners();
        self.path(&[a, b, c, d, a], pen);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = DVec2>, ink: Ink) {
        self.figure.polygon(
            points
                .into_iter()
                .map(|point| self.viewport.to_pixel(point)),
            ink,
        );
    }

    pub fn block(&mut self, area: Bounds, ink: Ink) {
        self.figure
            .block([self.pixel(area.min), self.pixel(area.max)], ink);
    }

    pub fn disc(&mut self, center: DVec2, radius: f64, ink: Ink) {
        if Bounds::around(center, radius).overlaps(self.shown) {
            self.figure
                .disc(self.pixel(center), radius * self.viewport.scale, ink);
        }
    }

    /// A disc whose radius is in units of the picture.
    pub fn dot(&mut self, center: DVec2, radius: f64, ink: Ink) {
        self.disc(center, self.units(radius), ink);
    }

    pub fn shape(&mut self, shape: Shape, pen: Pen) {
        match shape {
            Shape::Segment(Segment { a, b }) => self.line(a, b, pen),
            Shape::Circle(circle) if circle.bounds().overlaps(self.shown) => {
                // Dashes are worked out all round, also far off the map.
                let pen = Pen {
                    dashed: pen.dashed && circle.radius < self.shown.size().max_element(),
                    ..pen
                };
                self.figure.ring(
                    self.pixel(circle.center),
                    circle.radius * self.viewport.scale,
                    pen,
                );
            }
            Shape::Circle(_) => {}
        }
    }

    pub fn label(&mut self, at: DVec2, away: DVec2, ink: Ink, words: impl Into<String>) {
        if self.shown.contains(at) {
            self.figure.label(
                self.pixel(at),
                away.normalize_or_zero(),
                self.palette.label(ink),
                words,
            );
        }
    }

    /// A label beside the middle of the part of a line that is on the map.
    pub fn label_line(&mut self, line: Segment, away: DVec2, ink: Ink, words: impl Into<String>) {
        if let Some(part) = line.clipped(self.shown) {
            self.label(part.a.lerp(part.b, 0.55), away, ink, words);
        }
    }
}
