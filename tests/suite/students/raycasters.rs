//! Three raycasters as students write them, with faults to plant. They use nothing of Sightline.

pub type Map = Vec<Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A camera plane and a grid walk.
    Plane,
    /// Angles, and one scan for each kind of grid line.
    TwoScans,
    /// Angles, and short steps.
    Steps,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub style: Style,
    pub faults: Vec<&'static str>,
    pub x: f64,
    pub y: f64,
    pub heading_deg: f64,
    pub fov_deg: f64,
    pub rays: usize,
    /// Where in its column a ray is.
    pub offset: f64,
    /// The height of a wall at depth 1.
    pub scale: f64,
    pub step: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Slice {
    pub distance: f64,
    pub depth: f64,
    pub height: f64,
    pub side: usize,
    pub u: f64,
    pub kind: u8,
}

impl Program {
    pub fn has(&self, fault: &str) -> bool {
        self.faults.contains(&fault)
    }

    fn cell(&self, map: &Map, x: f64, y: f64) -> u8 {
        let (column, row) = if self.has("transposed") {
            (y, x)
        } else {
            (x, y)
        };
        if column < 0.0 || row < 0.0 {
            return 1;
        }
        let cell = map
            .get(row as usize)
            .and_then(|row| row.get(column as usize));
        cell.copied().unwrap_or(1)
    }

    pub fn starts_on_the_floor(&self, map: &Map) -> bool {
        self.cell(map, self.x, self.y) == 0
    }

    pub fn cast(&self, map: &Map) -> Vec<Option<Slice>> {
        (0..self.rays).map(|i| self.slice(map, i)).collect()
    }

    fn slice(&self, map: &Map, i: usize) -> Option<Slice> {
        let mut camera = 2.0 * (i as f64 + self.offset) / self.rays as f64 - 1.0;
        if self.has("mirrored") {
            camera = -camera;
        }
        let half = self.fov_deg.to_radians() / 2.0;
        let turn = if self.has("even-angles") {
            camera * half
        } else {
            (camera * half.tan()).atan()
        };
        let as_radians = |degrees: f64| {
            if self.has("degrees") {
                degrees
            } else {
                degrees.to_radians()
            }
        };
        let mut ray = if self.style == Style::Plane {
            let (sin, cos) = as_radians(self.heading_deg).sin_cos();
            [cos - sin * turn.tan(), sin + cos * turn.tan()]
        } else {
            let angle = as_radians(self.heading_deg + turn.to_degrees());
            [angle.cos(), angle.sin()]
        };
        if self.has("y-up") {
            ray[1] = -ray[1];
        }
        let mut eye = [self.x, self.y];
        if self.has("cell-corner") {
            eye = eye.map(f64::floor);
        }

        let (mut along, side) = match self.style {
            _ if self.has("marching") => self.march(map, eye, ray, self.step),
            Style::Plane => self.walk(map, eye, ray),
            Style::TwoScans => self.scan(map, eye, ray),
            Style::Steps => self.march(map, eye, ray, 0.005),
        };
        let hit = [eye[0] + ray[0] * along, eye[1] + ray[1] * along];
        let u = hit[1 - side].rem_euclid(1.0);
        if self.has("corner-leak") && !(0.015..0.985).contains(&u) {
            return None;
        }
        if self.has("overshoot") {
            along += (1.0 / ray[side]).abs();
        }
        if self.has("whole-distance") {
            along = along.trunc();
        }
        let distance = along * ray[0].hypot(ray[1]);
        let mut depth = if self.has("no-cosine") {
            distance
        } else if self.has("wrong-cosine") {
            distance * (self.heading_deg.to_radians() + turn).cos()
        } else {
            distance * turn.cos()
        };
        if self.has("double-cosine") {
            depth *= turn.cos();
        }
        let height = if self.has("linear-height") {
            self.scale * (0.8 - depth / 22.0).max(0.0)
        } else {
            self.scale / depth.max(1e-4)
        };
        let kind = self.cell(map, hit[0] + ray[0] * 1e-4, hit[1] + ray[1] * 1e-4);
        Some(Slice {
            distance,
            depth,
            height,
            side,
            u,
            kind,
        })
    }

    fn walk(&self, map: &Map, eye: [f64; 2], ray: [f64; 2]) -> (f64, usize) {
        let mut cell = eye.map(f64::floor);
        let delta = ray.map(|part| {
            if part == 0.0 {
                1e30
            } else {
                (1.0 / part).abs()
            }
        });
        let mut next = [0, 1].map(|k| {
            let gap = if ray[k] < 0.0 {
                eye[k] - cell[k]
            } else {
                cell[k] + 1.0 - eye[k]
            };
            gap * delta[k]
        });
        loop {
            let side = usize::from(next[0] >= next[1]);
            next[side] += delta[side];
            cell[side] += ray[side].signum();
            if self.cell(map, cell[0], cell[1]) > 0 {
                return (next[side] - delta[side], side);
            }
        }
    }

    fn scan(&self, map: &Map, eye: [f64; 2], ray: [f64; 2]) -> (f64, usize) {
        let mut nearest = (1e9, 0);
        for side in [0, 1] {
            if ray[side].abs() < 1e-9 {
                continue;
            }
            let mut line = eye[side].floor() + if ray[side] > 0.0 { 1.0 } else { -1e-6 };
            loop {
                let along = (line - eye[side]) / ray[side];
                let mut at = [eye[0] + ray[0] * along, eye[1] + ray[1] * along];
                at[side] = line;
                if self.cell(map, at[0], at[1]) > 0 {
                    if along < nearest.0 {
                        nearest = (along, side);
                    }
                    break;
                }
                line += ray[side].signum();
            }
        }
        nearest
    }

    fn march(&self, map: &Map, eye: [f64; 2], ray: [f64; 2], step: f64) -> (f64, usize) {
        let at = |along: f64| [eye[0] + ray[0] * along, eye[1] + ray[1] * along];
        let mut steps = 0.0;
        loop {
            steps += 1.0;
            let [x, y] = at(steps * step);
            if self.cell(map, x, y) > 0 {
                let side = usize::from(at((steps - 1.0) * step)[0].floor() == x.floor());
                return (steps * step, side);
            }
        }
    }
}
