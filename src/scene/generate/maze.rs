//! Mazes in which every cell can be reached.

use crate::colors::Color;
use crate::geometry::{Angle, DVec2, Segment, Shape, dvec2};
use crate::scene::{Flood, Ground, Rays, Scene, Surface, Texture, View, Walls};
use crate::things::Pose;
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::Arc;

/// A grid of unit cells, numbered row by row, with its top left at (0, 0).
#[derive(Clone, Debug)]
pub struct Maze {
    columns: u32,
    rows: u32,
    openings: Vec<Openings>,
}

/// Two of a cell's sides. The other two belong to its neighbours.
#[derive(Clone, Copy, Debug, Default)]
struct Openings {
    right: bool,
    down: bool,
}

impl Maze {
    /// A depth-first search. It digs at random until stuck, then backs up: that joins all cells, each pair by one route.
    pub fn new(columns: u32, rows: u32, rng: &mut Rng) -> Self {
        let mut maze = Self {
            columns,
            rows,
            openings: vec![Openings::default(); (columns * rows) as usize],
        };
        let mut is_dug = vec![false; maze.openings.len()];
        let mut trail = vec![0];
        while let Some(&cell) = trail.last() {
            is_dug[cell as usize] = true;
            let fresh: Vec<u32> = maze
                .beside(cell)
                .filter(|&next| !is_dug[next as usize])
                .collect();
            let choice = rng.u32(..fresh.len().max(1) as u32);
            match fresh.get(choice as usize).copied() {
                Some(next) => {
                    maze.join(cell, next);
                    trail.push(next);
                }
                None => {
                    trail.pop();
                }
            }
        }
        maze
    }

    /// Opens up to `count` more walls, so that there are ways round.
    pub fn add_loops(&mut self, count: u32, rng: &mut Rng) {
        for _ in 0..count {
            let cell = rng.u32(..self.cells());
            let closed = self.beside(cell).find(|&next| !self.is_joined(cell, next));
            if let Some(next) = closed {
                self.join(cell, next);
            }
        }
    }

    pub fn cells(&self) -> u32 {
        self.columns * self.rows
    }

    pub fn center(&self, cell: u32) -> DVec2 {
        dvec2((cell % self.columns).into(), (cell / self.columns).into()) + 0.5
    }

    /// The cells that one can step to from `cell`.
    pub fn ways(&self, cell: u32) -> impl Iterator<Item = u32> {
        self.beside(cell)
            .filter(move |&next| self.is_joined(cell, next))
    }

    /// How many steps each cell is from `start`.
    pub fn steps_from(&self, start: u32) -> Vec<u32> {
        let mut steps = vec![u32::MAX; self.openings.len()];
        steps[start as usize] = 0;
        let mut flood = Flood::new(self.columns as usize, self.rows as usize, Flood::SIDES);
        flood.fill([start as usize], |from, to| {
            let is_joined = self.is_joined(from as u32, to as u32);
            if is_joined {
                steps[to] = steps[from] + 1;
            }
            is_joined
        });
        steps
    }

    /// In the first cell, looking along its way out.
    pub fn start(&self) -> Pose {
        let heading = self.ways(0).next().map_or(Angle::ZERO, |next| {
            Angle::of(self.center(next) - self.center(0))
        });
        Pose {
            position: self.center(0),
            heading,
        }
    }

    /// One segment for each closed side of a cell: line by line across, then line by line down.
    pub fn unit_walls(&self) -> impl Iterator<Item = Segment> {
        let openings = |x: u32, y: u32| self.openings[(y * self.columns + x) as usize];
        let unit = |x: u32, y: u32, along: DVec2| {
            let start = dvec2(x.into(), y.into());
            Segment::new(start, start + along)
        };
        let mut walls = Vec::new();
        for y in 0..=self.rows {
            for x in 0..self.columns {
                if y == 0 || !openings(x, y - 1).down {
                    walls.push(unit(x, y, DVec2::X));
                }
            }
        }
        for x in 0..=self.columns {
            for y in 0..self.rows {
                if x == 0 || !openings(x - 1, y).right {
                    walls.push(unit(x, y, DVec2::Y));
                }
            }
        }
        walls.into_iter()
    }

    /// The open sides of cells that have a wall at each end, so that a door would fit.
    pub fn doorways(&self) -> Vec<Segment> {
        let mut wall_ends = HashSet::new();
        for wall in self.unit_walls() {
            wall_ends.extend([wall.a.as_uvec2(), wall.b.as_uvec2()]);
        }
        let mut doorways = Vec::new();
        for cell in 0..self.cells() {
            for next in self.ways(cell).filter(|&next| next > cell) {
                let middle = self.center(cell).midpoint(self.center(next));
                let half = (self.center(next) - middle).perp();
                let ends = [middle - half, middle + half];
                if ends.iter().all(|end| wall_ends.contains(&end.as_uvec2())) {
                    doorways.push(Segment::new(ends[0], ends[1]));
                }
            }
        }
        doorways
    }

    /// The walls, merged into runs. Those that run down are darker, so that corners show.
    pub fn walls(&self, color: Color, texture: Texture) -> Walls {
        let mut runs: Vec<Segment> = Vec::new();
        for wall in self.unit_walls() {
            match runs.last_mut() {
                Some(run) if run.b == wall.a && run.normal() == wall.normal() => run.b = wall.b,
                _ => runs.push(wall),
            }
        }
        let darker = Color::from_linear(color.linear() * 0.7);
        let surface = |run: Segment| Surface {
            color: if run.a.y == run.b.y { color } else { darker },
            texture,
            ..Surface::PLAIN
        };
        runs.into_iter()
            .map(|run| (Shape::Segment(run), surface(run)))
            .collect()
    }

    fn beside(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let Self { columns, rows, .. } = *self;
        let x = cell % columns;
        let y = cell / columns;
        // Below 0 wraps round to a huge number, which is outside the maze too.
        let around = [
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x, y.wrapping_sub(1)),
        ];
        around
            .into_iter()
            .filter(move |&(x, y)| x < columns && y < rows)
            .map(move |(x, y)| y * columns + x)
    }

    /// Opens the side between two neighbours.
    fn join(&mut self, a: u32, b: u32) {
        let first = &mut self.openings[a.min(b) as usize];
        if a.abs_diff(b) == self.columns {
            first.down = true;
        } else {
            first.right = true;
        }
    }

    fn is_joined(&self, a: u32, b: u32) -> bool {
        let first = self.openings[a.min(b) as usize];
        if a.abs_diff(b) == self.columns {
            first.down
        } else {
            first.right
        }
    }
}

pub fn scene(seed: u64, columns: u32, rows: u32) -> Scene {
    let maze = Maze::new(columns, rows, &mut Rng::with_seed(seed));
    Scene {
        title: tr!("Maze").into(),
        view: View {
            fov: Angle::from_degrees(80.0),
            rays: Rays::Auto,
            ..View::default()
        },
        walls: Arc::new(maze.walls(Color::hex(0xe2906b), Texture::Brick)),
        particles: vec![maze.start().into()],
        floor: Some(Ground {
            color: Color::hex(0xaaa79e),
            texture: Texture::Tiles,
        }),
        ..Scene::default()
    }
}
