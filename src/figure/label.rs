//! Labels: text on a small plate, which finds a place clear of other text and of important lines.

use super::{Align, Element, FLATNESS, Figure, Ink, point, text_width};
use glam::{DVec2, dvec2};
use kurbo::{Line, Point, Rect, Shape};

/// The size of a label's letters, in units.
const SIZE: f64 = 13.0;
/// With large text in a small pane, labels stop growing at this share of a square of its area.
const MOST_OF_A_PANE: f64 = 1.0 / 20.0;
/// A label moves in steps of half its height, and at most this many in each direction.
const MOST_STEPS: i32 = 7;
/// Lying on a line is as bad as being this many steps out of place.
const COST_OF_A_LINE: f64 = 4.5;
/// Keeping clear of more lines than this would be slow, and hopeless.
const MOST_LINES: usize = 200;

/// A line of text in a figure, for checking that all can be read.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub words: String,
    /// In pixels.
    pub size: f64,
    /// The corners of the box round its letters, or `None` for a label that found no room.
    pub corners: Option<[DVec2; 2]>,
    pub is_cut_off: bool,
}

/// Whether a line runs through a rectangle: their boxes overlap, and it has corners on both sides.
fn crosses(line: Line, rect: Rect) -> bool {
    let along = line.p1 - line.p0;
    let side = |x: f64, y: f64| along.cross(Point::new(x, y) - line.p0) > 0.0;
    let sides = [
        side(rect.x0, rect.y0),
        side(rect.x0, rect.y1),
        side(rect.x1, rect.y0),
        side(rect.x1, rect.y1),
    ];
    line.bounding_box().overlaps(rect) && sides.contains(&true) && sides.contains(&false)
}

impl Figure {
    /// The size of a label's letters here, in units.
    pub fn label_size(&self) -> f64 {
        let most_px = (MOST_OF_A_PANE * self.clip.area().sqrt()).max(SIZE);
        SIZE.min(most_px / self.unit)
    }

    /// Text on a small plate, just clear of `at` in the direction `away`, or as near to there as
    /// other labels and the lines to keep clear of allow. It stays inside the figure.
    pub fn label(
        &mut self,
        at: DVec2,
        away: DVec2,
        [ink, plate]: [Ink; 2],
        words: impl Into<String>,
    ) {
        let words = words.into();
        let size = self.label_size() * self.unit;
        let half = dvec2(text_width(&words, size) / 2.0 + 0.45 * size, 0.78 * size);
        let Point { x, y } = self.pixel(at);
        let wanted = dvec2(x, y) + away * (away.abs().dot(half) + 0.3 * size);
        let Some(rect) = self.best_place(wanted, half, away) else {
            self.left_out.push(words);
            return;
        };
        self.taken.push(rect);
        let outline = rect.to_rounded_rect(0.35 * size).to_path(FLATNESS);
        self.marks.push(Element::Fill(outline, plate));
        self.write(rect.center(), Align::Center, size, ink, words);
    }

    /// Where a plate of twice `half` costs least. A label with no direction is meant to lie on its line.
    fn best_place(&self, wanted: DVec2, half: DVec2, away: DVec2) -> Option<Rect> {
        let step = 1.05 * half.y;
        let first = dvec2(self.clip.x0, self.clip.y0) + half + 2.0;
        let last = dvec2(self.clip.x1, self.clip.y1) - half - 2.0;
        let mut best = None;
        let mut least_cost = f64::INFINITY;
        // From the middle outwards, so that most places are too costly to need a look.
        let shifts = || (0..=MOST_STEPS).flat_map(|steps| [steps, -steps]).skip(1);
        for (down, across) in shifts().flat_map(|down| shifts().map(move |across| (down, across))) {
            let shift = dvec2(across.into(), down.into());
            // Moving away from what it names is better than moving over it.
            let mut cost = shift.length() - 0.3 * shift.dot(away);
            if cost >= least_cost {
                continue;
            }
            let center = (wanted + shift * step).min(last).max(first);
            let rect = Rect::from_points(point(center - half), point(center + half));
            if self.taken.iter().any(|taken| taken.overlaps(rect)) {
                continue;
            }
            if away != DVec2::ZERO {
                let covered = self.lines.iter().filter(|&&line| crosses(line, rect));
                cost += COST_OF_A_LINE * covered.count() as f64;
            }
            if cost < least_cost {
                least_cost = cost;
                best = Some(rect);
            }
        }
        best
    }

    /// Keeps later labels off the square round a point.
    pub fn reserve(&mut self, center: DVec2, radius: f64) {
        self.taken
            .push(self.rect([center - radius, center + radius]));
    }

    /// Keeps later labels off all the text so far, and returns the boxes round it, in pixels.
    pub fn reserve_text(&mut self) -> Vec<[DVec2; 2]> {
        let mut boxes = Vec::new();
        for text in &self.texts {
            let area = text.area().inflate(0.15 * text.size, 0.1 * text.size);
            self.taken.push(area);
            boxes.push([dvec2(area.x0, area.y0), dvec2(area.x1, area.y1)]);
        }
        boxes
    }

    /// Keeps later labels off a line, where they have room elsewhere.
    pub fn keep_clear(&mut self, [from, to]: [DVec2; 2]) {
        if self.lines.len() < MOST_LINES {
            self.lines.push(Line::new(self.pixel(from), self.pixel(to)));
        }
    }

    pub fn lettering(&self) -> Vec<Lettering> {
        let mut all = Vec::new();
        for text in &self.texts {
            let area = text.area();
            all.push(Lettering {
                words: text.words.clone(),
                size: text.size,
                corners: Some([dvec2(area.x0, area.y0), dvec2(area.x1, area.y1)]),
                is_cut_off: !self.clip.contains_rect(area),
            });
        }
        for words in &self.left_out {
            all.push(Lettering {
                words: words.clone(),
                size: self.label_size() * self.unit,
                corners: None,
                is_cut_off: true,
            });
        }
        all
    }
}
