//! A grid of solid and open cells: its exposed faces, and a place to stand.

use crate::geometry::{Angle, Segment, Shape};

/// Right, down, left and up, as steps that wrap round below zero.
const WAYS: [[usize; 2]; 4] = [[1, 0], [0, 1], [usize::MAX, 0], [0, usize::MAX]];

pub(super) struct Grid {
    size: [usize; 2],
    /// Row by row: 0 for open, or a wall's number.
    cells: Vec<u8>,
}

fn step([x, y]: [usize; 2], [dx, dy]: [usize; 2]) -> [usize; 2] {
    [x.wrapping_add(dx), y.wrapping_add(dy)]
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            size: [width, height],
            cells: vec![0; width * height],
        }
    }

    fn index(&self, [x, y]: [usize; 2]) -> Option<usize> {
        (x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    /// All outside the grid is open.
    fn get(&self, cell: [usize; 2]) -> u8 {
        self.index(cell).map_or(0, |i| self.cells[i])
    }

    pub fn set(&mut self, [x, y]: [usize; 2], number: u8) {
        self.cells[y * self.size[0] + x] = number;
    }

    pub fn wall_count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell > 0).count()
    }

    /// The faces between a wall and an open cell, merged into runs, each with its wall's number.
    pub fn faces(&self) -> impl Iterator<Item = (Shape, u8)> {
        let lines = [0, 1]
            .into_iter()
            .flat_map(|along| (0..=self.size[1 - along]).map(move |line| (along, line)));
        lines.flat_map(|(along, line)| {
            let cell = |i: usize, line: usize| if along == 0 { [i, line] } else { [line, i] };
            let sides = |i| {
                [
                    self.get(cell(i, line.wrapping_sub(1))),
                    self.get(cell(i, line)),
                ]
            };
            let corner = |i| cell(i, line).map(|coordinate| coordinate as f64);
            let (mut faces, mut start) = (Vec::new(), 0);
            for run in (0..self.size[along])
                .map(sides)
                .collect::<Vec<_>>()
                .chunk_by(|a, b| a == b)
            {
                if let [0, number @ (1..)] | [number @ (1..), 0] = run[0] {
                    faces.push((
                        Shape::Segment(Segment::new(corner(start), corner(start + run.len()))),
                        number,
                    ));
                }
                start += run.len();
            }
            faces
        })
    }

    /// The cell nearest to the middle of the largest enclosed open area. An area that is open to
    /// the outside is taken only if it is far larger.
    pub fn roomiest_cell(&self) -> [usize; 2] {
        let mut is_taken: Vec<bool> = self.cells.iter().map(|&cell| cell > 0).collect();
        let place = |i: u32| [i as usize % self.size[0], i as usize / self.size[0]];
        let mut best = (0, Vec::new());
        for first in 0..self.cells.len() {
            if std::mem::replace(&mut is_taken[first], true) {
                continue;
            }
            let (mut area, mut done, mut weight) = (vec![first as u32], 0, 50);
            while let Some(&i) = area.get(done) {
                for way in WAYS {
                    match self.index(step(place(i), way)) {
                        Some(next) => area.extend(
                            (!std::mem::replace(&mut is_taken[next], true)).then_some(next as u32),
                        ),
                        None => weight = 1,
                    }
                }
                done += 1;
            }
            if area.len() * weight > best.0 {
                best = (area.len() * weight, area);
            }
        }
        let cells = || best.1.iter().map(|&i| place(i));
        let middle = [0, 1].map(|axis| {
            (cells().map(|cell| cell[axis] as u64).sum::<u64>() / best.1.len().max(1) as u64)
                as usize
        });
        cells()
            .min_by_key(|cell| cell[0].abs_diff(middle[0]) + cell[1].abs_diff(middle[1]))
            .unwrap_or_default()
    }

    /// Of the four ways from `cell`, the one with the most open cells.
    pub fn longest_view(&self, cell: [usize; 2]) -> Angle {
        let is_open = |&cell: &[usize; 2]| self.index(cell).is_some() && self.get(cell) == 0;
        let length = |&quarter: &u8| {
            std::iter::successors(Some(cell), |&cell| {
                Some(step(cell, WAYS[usize::from(quarter)]))
            })
            .take_while(is_open)
            .count()
        };
        Angle::from_degrees(90.0 * f64::from((0..4).rev().max_by_key(length).unwrap_or(0)))
    }
}
