//! The workshop's twelve functions in Rust, and the line protocol that lets Sightline call them.
//! It uses nothing of this crate, so it is a pattern for any other language.
//!
//! ```text
//! cargo build --example solution
//! cargo run -- test --run target/debug/examples/solution
//! ```

type Grid = Vec<Vec<f64>>;

fn direction(angle: f64) -> (f64, f64) {
    (angle.cos(), angle.sin())
}

fn is_wall(grid: &Grid, x: f64, y: f64) -> bool {
    grid[y as usize][x as usize] != 0.0
}

fn march(grid: &Grid, x: f64, y: f64, angle: f64) -> f64 {
    let (dx, dy) = direction(angle);
    let mut distance = 0.0;
    while !is_wall(grid, x + distance * dx, y + distance * dy) {
        distance += 0.02;
    }
    distance
}

/// Where the middle of column `i` is, from −1 on the left to +1 on the right.
fn place(i: f64, n: f64) -> f64 {
    2.0 * (i + 0.5) / n - 1.0
}

fn dda(grid: &Grid, x: f64, y: f64, angle: f64) -> (f64, f64) {
    let (dx, dy) = direction(angle);
    let (mut column, mut row) = (x.floor(), y.floor());
    // How far the ray goes from one line to the next, and to the first line.
    let (delta_x, delta_y) = (1.0 / dx.abs(), 1.0 / dy.abs());
    let mut next_x = delta_x
        * if dx < 0.0 {
            x - column
        } else {
            column + 1.0 - x
        };
    let mut next_y = delta_y * if dy < 0.0 { y - row } else { row + 1.0 - y };
    loop {
        let crossing;
        if next_x < next_y {
            crossing = (next_x, 0.0);
            column += dx.signum();
            next_x += delta_x;
        } else {
            crossing = (next_y, 1.0);
            row += dy.signum();
            next_y += delta_y;
        }
        if is_wall(grid, column, row) {
            return crossing;
        }
    }
}

fn hit(x: f64, y: f64, angle: f64, [x1, y1, x2, y2]: [f64; 4]) -> Option<f64> {
    let (dx, dy) = direction(angle);
    let (wx, wy) = (x2 - x1, y2 - y1);
    let below = dx * wy - dy * wx;
    let t = ((x1 - x) * wy - (y1 - y) * wx) / below;
    let u = ((x1 - x) * dy - (y1 - y) * dx) / below;
    (t > 0.0 && (0.0..=1.0).contains(&u)).then_some(t)
}

fn nearest(walls: &[[f64; 4]], x: f64, y: f64, angle: f64) -> Option<f64> {
    let distances = walls.iter().filter_map(|&wall| hit(x, y, angle, wall));
    distances.reduce(f64::min)
}

/// What the lines so far have set.
#[derive(Default)]
pub struct Surroundings {
    grid: Grid,
    walls: Vec<[f64; 4]>,
}

impl Surroundings {
    /// The reply to one line, if it wants one.
    pub fn serve(&mut self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let name = words.next()?;
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let pair = |(first, second): (f64, f64)| format!("{first} {second}");
        let maybe = |distance: Option<f64>| distance.map_or(String::new(), |it| it.to_string());
        let answer = match (name, &numbers[..]) {
            ("grid", [width, cells @ ..]) => {
                self.grid = cells.chunks(*width as usize).map(Vec::from).collect();
                return None;
            }
            ("walls", ends) => {
                self.walls = ends.as_chunks().0.to_vec();
                return None;
            }
            ("direction", &[angle]) => pair(direction(angle)),
            ("is_wall", &[x, y]) => is_wall(&self.grid, x, y).to_string(),
            ("march", &[x, y, angle]) => march(&self.grid, x, y, angle).to_string(),
            ("even_angle", &[i, n, fov]) => (place(i, n) * fov / 2.0).to_string(),
            ("height", &[depth, f]) => (f / depth).to_string(),
            ("depth", &[distance, theta]) => (distance * theta.cos()).to_string(),
            ("brightness", &[depth, reach]) => (reach / depth).powi(2).min(1.0).to_string(),
            ("flat_angle", &[i, n, fov]) => (place(i, n) * (fov / 2.0).tan()).atan().to_string(),
            ("dda", &[x, y, angle]) => pair(dda(&self.grid, x, y, angle)),
            ("texture_u", &[x, y, side]) => if side == 0.0 { y } else { x }.fract().to_string(),
            ("hit", &[x, y, angle, x1, y1, x2, y2]) => maybe(hit(x, y, angle, [x1, y1, x2, y2])),
            ("nearest", &[x, y, angle]) => maybe(nearest(&self.walls, x, y, angle)),
            _ => return Some("@todo".into()),
        };
        Some(format!("@answer {answer}"))
    }
}

pub fn main() {
    let mut surroundings = Surroundings::default();
    // Rust sends each line on at once. In C, call `fflush(stdout)` after it.
    println!("@ready");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Some(reply) = surroundings.serve(&line) {
            println!("{reply}");
        }
    }
}
