//! Words in a figure that wrap where they are too long, and shrink only where that is not enough.

use super::unbroken;
use crate::figure::{Align, Figure, Ink, text_width};
use crate::geometry::DVec2;

/// From one row to the next, for letters of size 1.
pub(super) const ROW_HEIGHT: f64 = 1.15;

pub(super) struct Paragraph {
    pub size: f64,
    pub rows: Vec<String>,
}

/// The largest size up to `full` that `fits`. Half sizes only, so that there are few glyphs to draw.
pub(super) fn largest_size(full: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let mut sizes = (1..=(2.0 * full) as u32).map(|halves| f64::from(halves) / 2.0);
    sizes.rfind(|&size| fits(size)).unwrap_or(0.5)
}

impl Paragraph {
    /// Only a word or a formula that is wider than `width` sticks out.
    pub fn wrapped(words: &str, size: f64, width: f64) -> Self {
        let fits = |row: &str| text_width(row.trim_end(), size) <= width;
        let rows = words.split('\n').flat_map(|line| rows_of(line, fits));
        Self {
            size,
            rows: rows.collect(),
        }
    }

    /// As large as `room` allows, up to `size`. There is always room for one row.
    pub fn fitted(words: &str, size: f64, room: DVec2) -> Self {
        let size = largest_size(size, |size| {
            let tried = Self::wrapped(words, size, room.x);
            tried.width() <= room.x && (tried.rows.len() == 1 || tried.height() <= room.y)
        });
        Self::wrapped(words, size, room.x)
    }

    pub fn width(&self) -> f64 {
        let widths = (self.rows.iter()).map(|row| text_width(row.trim_end(), self.size));
        widths.fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.rows.len() as f64 * ROW_HEIGHT * self.size
    }

    /// How far its last row is below its first.
    pub fn extra_height(&self) -> f64 {
        self.height() - ROW_HEIGHT * self.size
    }

    /// Centred on `at` in height. The figure's positions must be in units.
    pub fn draw(&self, figure: &mut Figure, mut at: DVec2, align: Align, ink: Ink) {
        at.y -= self.extra_height() / 2.0;
        for row in &self.rows {
            figure.text(at, align, self.size, ink, row);
            at.y += ROW_HEIGHT * self.size;
        }
    }
}

fn rows_of(line: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    if fits(line) {
        return vec![line.into()];
    }
    // Two rows read best if they part where the sense does.
    for pause in ["    ", ". ", ": "] {
        if let Some(place) = line.find(pause) {
            let (first, second) = line.split_at(place + pause.len());
            if fits(first) && fits(second.trim()) {
                return vec![first.trim().into(), second.trim().into()];
            }
        }
    }
    let mut rows: Vec<String> = Vec::new();
    for word in unbroken(line).split_inclusive(' ') {
        let word = word.replace('\u{a0}', " ");
        match rows.last_mut() {
            Some(row) if word == " " || fits(&format!("{row}{word}")) => *row += &word,
            _ => rows.push(word),
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::dvec2;

    #[test]
    fn words_wrap_first_and_shrink_last() {
        let words = "the wall at (1,5; 2)";
        let width = text_width("the wall at (1,5;", 14.0);
        let roomy = Paragraph::fitted(words, 14.0, dvec2(width, 40.0));
        assert_eq!(roomy.rows, ["the wall at", "(1,5; 2)"]);
        assert_eq!(roomy.size, 14.0);

        let low = Paragraph::fitted(words, 14.0, dvec2(width, 16.0));
        assert_eq!(low.rows, [words]);
        assert!(low.size < 14.0 && low.width() <= width);
    }
}
