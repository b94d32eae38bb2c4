//! Shapes and text, described once and then drawn to pixels or written as SVG.
//!
//! Shapes cover each other in the order in which they are added. Text lies above all shapes.

mod font;
mod frame;
mod label;
mod raster;
mod svg;

pub use font::{FONT, missing_letters, text_width};
pub use frame::{Frame, Ink};
pub use label::Lettering;
pub use raster::Rasterizer;
pub use svg::Svg;
pub(crate) use svg::{escaped, font_face};

use glam::{DVec2, dvec2};
use kurbo::{BezPath, Point, Rect, Shape};

/// How closely curves are followed, in pixels.
const FLATNESS: f64 = 0.05;

/// Half the height of a capital letter, in a text of size 1.
const HALF_CAPITAL: f64 = 0.36;

/// How far a letter such as p hangs below the baseline, in a text of size 1.
const DESCENT: f64 = 0.2;

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f64,
    pub dashed: bool,
}

impl Ink {
    pub fn pen(self, width: f64) -> Pen {
        Pen {
            ink: self,
            width,
            dashed: false,
        }
    }

    pub fn dashes(self, width: f64) -> Pen {
        Pen {
            ink: self,
            width,
            dashed: true,
        }
    }
}

/// Which point of a text is at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug)]
enum Element {
    /// On whole pixels.
    Block(Rect, Ink),
    Fill(BezPath, Ink),
    /// Filled where an odd number of its rings go round.
    Rings(BezPath, Ink),
    Stroke(BezPath, Pen),
    /// Many thin lines, drawn quickly and without caps.
    Hairlines(Vec<[DVec2; 2]>, Pen),
}

#[derive(Clone, Debug)]
struct Text {
    /// The left end of its baseline.
    start: DVec2,
    size: f64,
    ink: Ink,
    words: String,
}

impl Text {
    /// The box round its letters.
    fn area(&self) -> Rect {
        let DVec2 { x, y } = self.start;
        let width = text_width(&self.words, self.size);
        Rect::new(
            x,
            y - 2.0 * HALF_CAPITAL * self.size,
            x + width,
            y + DESCENT * self.size,
        )
    }
}

/// A drawing inside one rectangle of a picture.
#[derive(Clone, Debug)]
pub struct Figure {
    clip: Rect,
    /// A position `p` is the pixel `origin + zoom · p`.
    origin: DVec2,
    zoom: f64,
    /// The pixels in one unit of a line's width or a text's size.
    unit: f64,
    marks: Vec<Element>,
    texts: Vec<Text>,
    /// Where labels already are.
    taken: Vec<Rect>,
    /// What labels should not cover.
    lines: Vec<kurbo::Line>,
    /// The labels that found no room.
    left_out: Vec<String>,
}

fn point(v: DVec2) -> Point {
    Point::new(v.x, v.y)
}

impl Figure {
    /// A figure whose positions are the picture's own pixels.
    pub fn new(corners: impl Into<[DVec2; 2]>, unit: f64) -> Self {
        let [min, max] = corners.into();
        let clip = Rect::from_points(point(min), point(max)).round();
        Self {
            clip,
            origin: DVec2::ZERO,
            zoom: 1.0,
            unit,
            marks: Vec::new(),
            texts: Vec::new(),
            taken: Vec::new(),
            lines: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// A figure whose positions are in units too, from its own top left corner.
    pub fn local(corners: impl Into<[DVec2; 2]>, unit: f64) -> Self {
        let corners = corners.into();
        Self {
            origin: corners[0],
            zoom: unit,
            ..Self::new(corners, unit)
        }
    }

    fn pixel(&self, position: DVec2) -> Point {
        point(self.origin + position * self.zoom)
    }

    fn rect(&self, corners: impl Into<[DVec2; 2]>) -> Rect {
        let [a, b] = corners.into();
        Rect::from_points(self.pixel(a), self.pixel(b))
    }

    fn path(&self, points: impl IntoIterator<Item = DVec2>) -> BezPath {
        let mut path = BezPath::new();
        for position in points {
            if path.elements().is_empty() {
                path.move_to(self.pixel(position));
            } else {
                path.line_to(self.pixel(position));
            }
        }
        path
    }

    fn stroke(&mut self, path: BezPath, pen: Pen) {
        self.marks.push(Element::Stroke(path, self.in_pixels(pen)));
    }

    fn in_pixels(&self, mut pen: Pen) -> Pen {
        pen.width *= self.unit;
        pen
    }

    /// A rectangle with sharp edges, moved to whole pixels.
    pub fn block(&mut self, corners: impl Into<[DVec2; 2]>, ink: Ink) {
        let rect = self.rect(corners).intersect(self.clip).round();
        if !rect.is_zero_area() {
            self.marks.push(Element::Block(rect, ink));
        }
    }

    /// A rectangle with rounded corners.
    pub fn panel(&mut self, corners: impl Into<[DVec2; 2]>, radius: f64, ink: Ink) {
        self.marks.push(Element::Fill(
            self.rect(corners)
                .to_rounded_rect(radius * self.unit)
                .to_path(FLATNESS),
            ink,
        ));
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = DVec2>, ink: Ink) {
        self.marks.push(Element::Fill(self.path(points), ink));
    }

    /// An area with holes: a ring inside another cuts a hole in it.
    pub fn rings(&mut self, rings: Vec<Vec<DVec2>>, ink: Ink) {
        let mut path = BezPath::new();
        for ring in rings {
            path.extend(self.path(ring));
        }
        self.marks.push(Element::Rings(path, ink));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = DVec2>, pen: Pen) {
        self.stroke(self.path(points), pen);
    }

    /// Lines that must lie within the figure.
    pub fn hairlines(&mut self, lines: impl IntoIterator<Item = [DVec2; 2]>, pen: Pen) {
        let lines = lines
            .into_iter()
            .map(|ends| ends.map(|end| self.origin + end * self.zoom))
            .collect();
        self.marks
            .push(Element::Hairlines(lines, self.in_pixels(pen)));
    }

    pub fn disc(&mut self, center: DVec2, radius: f64, ink: Ink) {
        self.marks.push(Element::Fill(
            kurbo::Circle::new(self.pixel(center), radius * self.zoom).to_path(FLATNESS),
            ink,
        ));
    }

    pub fn ring(&mut self, center: DVec2, radius: f64, pen: Pen) {
        self.stroke(
            kurbo::Circle::new(self.pixel(center), radius * self.zoom).to_path(FLATNESS),
            pen,
        );
    }

    /// One line of text, centred on `at` in height.
    pub fn text(&mut self, at: DVec2, align: Align, size: f64, ink: Ink, words: impl Into<String>) {
        self.write(self.pixel(at), align, size * self.unit, ink, words.into());
    }

    fn write(&mut self, at: Point, align: Align, size: f64, ink: Ink, words: String) {
        if words.is_empty() {
            return;
        }
        let shift = match align {
            Align::Left => 0.0,
            Align::Center => text_width(&words, size) / 2.0,
            Align::Right => text_width(&words, size),
        };
        self.texts.push(Text {
            start: dvec2(at.x - shift, (at.y + HALF_CAPITAL * size).round()),
            size,
            ink,
            words,
        });
    }
}
