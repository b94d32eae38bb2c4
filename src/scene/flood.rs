//! Flood fill: which cells of a grid can be reached from which.

/// A grid of cells, numbered row by row, that remembers which of them have been reached.
pub struct Flood<'a> {
    columns: usize,
    rows: usize,
    /// The steps across and down that lead to a cell's neighbours.
    ways: &'a [[isize; 2]],
    is_reached: Vec<bool>,
}

impl<'a> Flood<'a> {
    /// The ways to the four cells that share a side with one.
    pub const SIDES: &'static [[isize; 2]] = &[[1, 0], [-1, 0], [0, 1], [0, -1]];

    pub fn new(columns: usize, rows: usize, ways: &'a [[isize; 2]]) -> Self {
        Self {
            columns,
            rows,
            ways,
            is_reached: vec![false; columns * rows],
        }
    }

    /// The cells that can be reached from `starts`, nearest first, less those of earlier fills.
    /// `passes(from, to)` tells whether one can step to a neighbour that is not yet reached.
    pub fn fill(
        &mut self,
        starts: impl IntoIterator<Item = usize>,
        mut passes: impl FnMut(usize, usize) -> bool,
    ) -> Vec<usize> {
        let mut area = Vec::new();
        for start in starts {
            if !self.is_reached[start] {
                self.is_reached[start] = true;
                area.push(start);
            }
        }
        let mut done = 0;
        while let Some(&cell) = area.get(done) {
            for &[across, down] in self.ways {
                // Below 0 wraps round to a huge number, which is outside the grid too.
                let x = (cell % self.columns).wrapping_add_signed(across);
                let y = (cell / self.columns).wrapping_add_signed(down);
                if x >= self.columns || y >= self.rows {
                    continue;
                }
                let next = y * self.columns + x;
                if !self.is_reached[next] && passes(cell, next) {
                    self.is_reached[next] = true;
                    area.push(next);
                }
            }
            done += 1;
        }
        area
    }
}
