//! A grid of solid and open cells: its areas, its exposed faces, and a place to stand.

use super::table::{Table, edge};
use crate::document::Meaning;
use crate::geometry::{Angle, DVec2, Segment, dvec2};
use crate::scene::Flood;

/// A cell's column and row.
pub(super) type Cell = [usize; 2];

/// Right, down, left and up.
const WAYS: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// Blocks that touch only at a corner still share the ends of their faces.
const CORNERS: [[isize; 2]; 4] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

pub(super) struct Grid {
    width: usize,
    height: usize,
    /// Row by row: 0 for open, or the number of a kind of wall.
    cells: Vec<u16>,
}

/// A run of faces between walls of one kind and open cells.
pub(super) struct FaceRun {
    pub segment: Segment,
    pub kind: u16,
    /// The place of one of the wall cells behind it.
    pub cell: usize,
    /// The direction from the open cells into the wall.
    pub inwards: DVec2,
}

/// The open cells, grouped by which can reach each other.
#[derive(Default)]
pub(super) struct Areas {
    /// The places of the cells of the largest area that walls enclose, and of the largest other.
    enclosed: Vec<usize>,
    open: Vec<usize>,
    all_enclosed: usize,
    all_open: usize,
    open_share_of_edge: f64,
}

impl Areas {
    /// Whether it is a room, perhaps with a margin. A pattern has many small holes instead.
    pub fn is_closed(&self) -> bool {
        let has_large_room = 4 * self.enclosed.len() >= self.all_enclosed;
        if self.all_open == 0 {
            self.enclosed.len() >= self.all_enclosed.min(4)
        } else {
            has_large_room && self.enclosed.len() >= 4 && self.all_enclosed >= self.all_open / 2
        }
    }

    pub fn enclosed_cells(&self) -> usize {
        self.all_enclosed
    }

    /// Whether it would be one but for a few gaps in its outer wall.
    pub fn is_nearly_closed(&self) -> bool {
        self.open_share_of_edge <= 0.15 && 2 * self.open.len() >= self.all_open + self.all_enclosed
    }
}

impl Grid {
    /// `kinds` has a number for each of the table's symbols.
    pub fn new(table: &Table, kinds: &[u16]) -> Self {
        Self {
            width: table.width,
            height: table.height,
            cells: table
                .cells
                .iter()
                .map(|&symbol| kinds[symbol as usize])
                .collect(),
        }
    }

    /// With all walls of one kind.
    pub fn plain(table: &Table, meanings: &[Meaning]) -> Self {
        let kind = |&meaning: &Meaning| u16::from(meaning == Meaning::Wall);
        Self::new(table, &meanings.iter().map(kind).collect::<Vec<_>>())
    }

    fn place(&self, [x, y]: Cell) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    fn cell(&self, place: usize) -> Cell {
        [place % self.width, place / self.width]
    }

    /// All outside the grid is open.
    fn kind(&self, cell: Cell) -> u16 {
        self.place(cell).map_or(0, |place| self.cells[place])
    }

    /// The places of each group of cells that are `wanted` and joined by `ways`.
    fn groups(
        &self,
        wanted: fn(u16) -> bool,
        ways: &[[isize; 2]],
    ) -> impl Iterator<Item = Vec<usize>> {
        let mut flood = Flood::new(self.width, self.height, ways);
        let is_wanted = move |place: usize| wanted(self.cells[place]);
        let firsts = (0..self.cells.len()).filter(move |&place| is_wanted(place));
        let groups = firsts.map(move |first| flood.fill([first], |_, to| is_wanted(to)));
        groups.filter(|group| !group.is_empty())
    }

    pub fn areas(&self) -> Areas {
        let mut areas = Areas::default();
        let is_on_edge = |&place: &usize| {
            let [x, y] = self.cell(place);
            x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1
        };
        for area in self.groups(|kind| kind == 0, &WAYS) {
            let (largest, all) = if area.iter().any(is_on_edge) {
                (&mut areas.open, &mut areas.all_open)
            } else {
                (&mut areas.enclosed, &mut areas.all_enclosed)
            };
            *all += area.len();
            if area.len() > largest.len() {
                *largest = area;
            }
        }
        let edge = || edge(self.width, self.height);
        let open = edge().filter(|&place| self.cells[place] == 0).count();
        areas.open_share_of_edge = open as f64 / edge().count() as f64;
        areas
    }

    /// The places of the wall cells that can be touched from outside the grid.
    pub fn outer_walls(&self) -> Vec<usize> {
        let mut flood = Flood::new(self.width, self.height, &WAYS);
        let mut reached = flood.fill(edge(self.width, self.height), |from, _| {
            self.cells[from] == 0
        });
        reached.retain(|&place| self.cells[place] > 0);
        reached
    }

    /// For each wall cell, the number from 1 of the block of walls that it is part of.
    pub fn blocks(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.cells.len()];
        let ways = [WAYS, CORNERS].concat();
        for (block, number) in self.groups(|kind| kind > 0, &ways).zip(1..) {
            for place in block {
                numbers[place] = number;
            }
        }
        numbers
    }

    /// The faces between a wall and an open cell: first those along x, then those along y.
    pub fn faces(&self) -> impl Iterator<Item = FaceRun> {
        let along_x = (0..=self.height)
            .flat_map(|y| self.faces_on(self.width, move |x, back| [x, y.wrapping_sub(back)]));
        let along_y = (0..=self.width)
            .flat_map(|x| self.faces_on(self.height, move |y, back| [x.wrapping_sub(back), y]));
        along_x.chain(along_y)
    }

    /// The faces on one grid line. `cell(i, 0)` is its `i`th cell, and `cell(i, 1)` the one across it.
    fn faces_on(&self, length: usize, cell: impl Fn(usize, usize) -> Cell) -> Vec<FaceRun> {
        let sides: Vec<[u16; 2]> = (0..length)
            .map(|i| [self.kind(cell(i, 0)), self.kind(cell(i, 1))])
            .collect();
        let corner = |i| cell(i, 0).map(|coordinate| coordinate as f64);
        let mut faces = Vec::new();
        let mut start = 0;
        for run in sides.chunk_by(|a, b| a == b) {
            if let [0, kind @ (1..)] | [kind @ (1..), 0] = run[0] {
                let [x, y] = cell(start, usize::from(run[0][0] == 0));
                let [open_x, open_y] = cell(start, usize::from(run[0][0] != 0));
                let inwards = [x.wrapping_sub(open_x), y.wrapping_sub(open_y)];
                faces.push(FaceRun {
                    inwards: inwards.map(|step| step as isize as f64).into(),
                    segment: Segment::new(corner(start), corner(start + run.len())),
                    kind,
                    cell: y * self.width + x,
                });
            }
            start += run.len();
        }
        faces
    }

    /// A line through the middle of an open cell, from the wall on one side to that on the other.
    pub fn across(&self, cell: Cell) -> Segment {
        let walls_beside = |ways: [[isize; 2]; 2]| {
            ways.iter()
                .filter(|&&way| self.kind(step(cell, way)) > 0)
                .count()
        };
        let [right, down, left, up] = WAYS;
        let (mut along, mut back) = (DVec2::X, left);
        if walls_beside([up, down]) > walls_beside([left, right]) {
            (along, back) = (DVec2::Y, up);
        }
        // A door slides into its first end, so that is the one with a wall.
        if self.kind(step(cell, back)) == 0 {
            along = -along;
        }
        let middle = dvec2(cell[0] as f64, cell[1] as f64) + 0.5;
        Segment::new(middle - along / 2.0, middle + along / 2.0)
    }

    /// The stretches of the grid's outline that have open cells behind them.
    pub fn gaps_in_edge(&self) -> Vec<Segment> {
        let inverse = Self {
            cells: self
                .cells
                .iter()
                .map(|&kind| u16::from(kind == 0))
                .collect(),
            ..*self
        };
        let is_on_edge = |&Segment { a, b }: &Segment| {
            (a.x == b.x && (a.x == 0.0 || a.x == self.width as f64))
                || (a.y == b.y && (a.y == 0.0 || a.y == self.height as f64))
        };
        inverse
            .faces()
            .map(|face| face.segment)
            .filter(is_on_edge)
            .collect()
    }

    /// The cell nearest to the middle of the largest enclosed area. An area that is open to the
    /// outside is taken if it is far larger, or if the other is a mere pocket in it.
    pub fn roomiest_cell(&self) -> Cell {
        const FAR_LARGER: usize = 50;
        let areas = self.areas();
        let size = areas.enclosed.len();
        let is_pocket = size <= 2 || areas.is_nearly_closed();
        let is_room =
            size >= areas.open.len() || (!is_pocket && FAR_LARGER * size > areas.open.len());
        let area = if is_room { areas.enclosed } else { areas.open };
        let cells = || area.iter().map(|&place| self.cell(place));
        let middle = [0, 1].map(|axis| {
            let sum: u64 = cells().map(|cell| cell[axis] as u64).sum();
            (sum / area.len().max(1) as u64) as usize
        });
        cells()
            .min_by_key(|cell| cell[0].abs_diff(middle[0]) + cell[1].abs_diff(middle[1]))
            .unwrap_or_default()
    }

    /// Of the four ways from `start`, the one with the most open cells.
    pub fn longest_view(&self, start: Cell) -> Angle {
        let mut longest = 0;
        let mut degrees = 0.0;
        for (quarter, way) in WAYS.into_iter().enumerate() {
            let mut cell = start;
            let mut length = 0;
            while self.place(cell).is_some() && self.kind(cell) == 0 {
                cell = step(cell, way);
                length += 1;
            }
            if length > longest {
                longest = length;
                degrees = 90.0 * quarter as f64;
            }
        }
        Angle::from_degrees(degrees)
    }
}

/// A step below zero wraps round to far outside the grid.
fn step([x, y]: Cell, [dx, dy]: [isize; 2]) -> Cell {
    [x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)]
}
