//! Mazes in which every cell can be reached.

use crate::geometry::{Angle, DVec2, Segment, Shape, dvec2};
use crate::scene::{Color, Ground, Pose, Rays, Scene, Surface, Texture, View, Walls};
use fastrand::Rng;
use std::collections::VecDeque;
use std::sync::Arc;

/// A grid of unit cells, numbered row by row, with its top left at (0, 0).
#[derive(Clone, Debug)]
pub struct Maze {
    columns: u32,
    rows: u32,
    /// For each cell, whether it is open to the right and whether downwards.
    open: Vec<[bool; 2]>,
}

impl Maze {
    /// Digs at random until stuck, then backs up: that joins all cells, each pair by one route.
    pub fn new(columns: u32, rows: u32, rng: &mut Rng) -> Self {
        let mut maze = Self {
            columns,
            rows,
            open: vec![[false; 2]; (columns * rows) as usize],
        };
        let mut is_dug = vec![false; maze.open.len()];
        let mut trail = vec![0];
        while let Some(&cell) = trail.last() {
            is_dug[cell as usize] = true;
            let fresh = || maze.beside(cell).filter(|&next| !is_dug[next as usize]);
            match fresh().nth(rng.u32(..fresh().count().max(1) as u32) as usize) {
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
            closed.inspect(|&next| self.join(cell, next));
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
        let mut steps = vec![u32::MAX; self.open.len()];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, count)) = queue.pop_front() {
            if steps[cell as usize] == u32::MAX {
                steps[cell as usize] = count;
                queue.extend(self.ways(cell).map(|next| (next, count + 1)));
            }
        }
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
        let (columns, rows) = (self.columns, self.rows);
        let is_open = move |x: u32, y: u32, way: usize| self.open[(y * columns + x) as usize][way];
        let unit = |x: u32, y: u32, along: DVec2| {
            Segment::new([x.into(), y.into()], dvec2(x.into(), y.into()) + along)
        };
        let across = (0..=rows).flat_map(move |y| {
            (0..columns)
                .filter(move |&x| y == 0 || !is_open(x, y - 1, 1))
                .map(move |x| unit(x, y, DVec2::X))
        });
        let down = (0..=columns).flat_map(move |x| {
            (0..rows)
                .filter(move |&y| x == 0 || !is_open(x - 1, y, 0))
                .map(move |y| unit(x, y, DVec2::Y))
        });
        across.chain(down)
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
        let (columns, rows, x, y) = (
            self.columns,
            self.rows,
            cell % self.columns,
            cell / self.columns,
        );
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

    fn side(&self, a: u32, b: u32) -> (usize, usize) {
        (
            a.min(b) as usize,
            usize::from(a.abs_diff(b) == self.columns),
        )
    }

    fn join(&mut self, a: u32, b: u32) {
        let (cell, way) = self.side(a, b);
        self.open[cell][way] = true;
    }

    fn is_joined(&self, a: u32, b: u32) -> bool {
        let (cell, way) = self.side(a, b);
        self.open[cell][way]
    }
}

pub fn scene(seed: u64, columns: u32, rows: u32) -> Scene {
    let maze = Maze::new(columns, rows, &mut Rng::with_seed(seed));
    Scene {
        title: "Maze".into(),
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
