//! Finds the exact visible region: cut the cone into sectors, and for each one walk the tree from
//! near to far, adding walls to its [`Skyline`] and skipping the boxes that lie behind it.

use super::outline::Outline;
use super::skyline::{Piece, Profile, Skyline};
use super::{Child, Index, Lanes, Node, lanes_in, load_from, push_sorted};
use crate::geometry::{Angle, Bounds, Circle, Cone, Region, Segment, tolerance};
use fearless_simd::{dispatch, f64x8, prelude::*};
use glam::{DVec2, dvec2};

/// A sector with more pieces than this is halved, so adding a wall never shifts a long list.
const MAX_PIECES: usize = 48;

impl Index {
    /// All that is in direct sight inside `cone`, clipped to `bounds` (grown to hold the eye).
    ///
    /// ```
    /// use sightline::geometry::{Bounds, Cone, DVec2, Index, Segment, Shapes};
    ///
    /// // In a 4 × 4 square, this wall hides a quarter, less the triangle in front of it.
    /// let wall = Segment::new([1.0, -1.0], [1.0, 1.0]);
    /// let index = Index::new(&Shapes::new([wall], []));
    /// let region = index.visible(Cone::all_round(DVec2::ZERO), Bounds::around(DVec2::ZERO, 2.0));
    /// assert_eq!(region.area(), 13.0);
    /// ```
    pub fn visible(&self, cone: Cone, bounds: Bounds) -> Region {
        self.region(cone, bounds, None)
    }

    /// What `eye` sees through `window`, ignoring all on its own side of it. No wall may cross the
    /// window. The region's cone has its tip at the eye; only the part beyond the window is meant.
    pub fn visible_through(&self, eye: DVec2, window: Segment, bounds: Bounds) -> Region {
        let a = Angle::of(window.a - eye);
        let b = Angle::of(window.b - eye);
        let turn = a.degrees_to(b);
        let cone = Cone {
            eye,
            heading: a.turned(turn / 2.0),
            width: Angle::from_degrees(turn.abs()),
        };
        self.region(cone, bounds, Some(window))
    }

    fn region(&self, cone: Cone, bounds: Bounds, window: Option<Segment>) -> Region {
        let bounds = bounds.including(cone.eye);
        let tol = self.tolerance(cone.eye).max(tolerance(bounds.magnitude()));
        let mut outline = Outline::new(self, cone, bounds, tol);
        let mut sector = Sector {
            index: self,
            eye: cone.eye,
            axis: DVec2::X,
            tol,
            window: None,
            skyline: Skyline {
                pieces: Vec::with_capacity(MAX_PIECES + 24),
                end: 0.0,
            },
            stack: Vec::with_capacity(48),
        };
        for (quarter, from, to) in sectors(cone) {
            sector.begin(quarter, from, to, bounds, window);
            dispatch!(self.level, simd => sector.run(simd, &mut outline));
        }
        outline.finish()
    }
}

/// The cone's part of each quarter round an axis: which quarter, and the first and last `u`.
fn sectors(cone: Cone) -> impl Iterator<Item = (usize, f64, f64)> {
    let width = cone.width.degrees();
    let start = if cone.is_all_round() {
        -45.0
    } else {
        cone.heading.turned(-width / 2.0).degrees()
    };
    let first = ((start + 45.0) / 90.0) as usize;
    (first..first + 5).filter_map(move |quarter| {
        let u = |degrees: f64| match degrees - 90.0 * quarter as f64 {
            ..=-45.0 => -1.0,
            45.0.. => 1.0,
            degrees => libm::tan(degrees.to_radians()),
        };
        let from = u(start);
        let to = u(start + width);
        (from < to).then_some((quarter % 4, from, to))
    })
}

/// A box that waits to be opened: the directions that it covers, and its least `x`.
#[derive(Clone, Copy)]
struct Waiting {
    child: Child,
    from: f64,
    to: f64,
    depth: f64,
}

struct Sector<'a> {
    index: &'a Index,
    eye: DVec2,
    /// The sector's x axis: one of the scene's four, so turning into its terms is exact.
    axis: DVec2,
    tol: f64,
    window: Option<Profile>,
    skyline: Skyline,
    stack: Vec<(f64, Waiting)>,
}

impl Sector<'_> {
    /// Starts a quarter with only the bounds in sight: their left, far and right side.
    fn begin(
        &mut self,
        quarter: usize,
        from: f64,
        to: f64,
        bounds: Bounds,
        window: Option<Segment>,
    ) {
        self.axis = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y][quarter];
        self.window = window.map(|window| {
            let a = self.local(window.a);
            let along = self.local(window.b) - self.local(window.a);
            Profile::Line {
                a: along.y / a.perp_dot(along),
                b: -along.x / a.perp_dot(along),
            }
        });
        let local = Bounds::between(self.local(bounds.min), self.local(bounds.max));
        let [left, far, right] =
            [-local.min.y, local.max.x, local.max.y].map(|gap| gap.max(self.tol));
        let sides = [
            (from, -left / far, 0.0, -1.0 / left),
            (-left / far, right / far, 1.0 / far, 0.0),
            (right / far, to, 0.0, 1.0 / right),
        ];
        self.skyline.pieces.clear();
        self.skyline.end = to;
        for (side, (start, end, a, b)) in sides.into_iter().enumerate() {
            if start.max(from) < end.min(to) {
                let wall = u32::MAX - ((quarter + side) % 4) as u32;
                self.skyline.pieces.push(Piece {
                    from: start.max(from),
                    profile: Profile::Line { a, b },
                    wall,
                    home: None,
                });
            }
        }
        self.stack.push((
            0.0,
            Waiting {
                child: self.index.root,
                from,
                to,
                depth: 0.0,
            },
        ));
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, outline: &mut Outline) {
        let mut halves = Vec::new();
        loop {
            while let Some((_, waiting)) = self.stack.pop() {
                if !self
                    .skyline
                    .reaches(waiting.from, waiting.to, waiting.depth)
                {
                    continue;
                }
                match waiting.child {
                    Child::Node(at) => self.open(simd, &self.index.nodes[at as usize]),
                    Child::Segments(at) => self.add_segments(simd, at),
                    Child::Circles(at) => self.add_circles(at),
                }
                if self.skyline.pieces.len() > MAX_PIECES {
                    let half = self.skyline.split();
                    let in_half = |(_, waiting): &(f64, Waiting)| {
                        waiting.to > half.start() && waiting.from < half.end
                    };
                    let stack: Vec<_> = self.stack.iter().copied().filter(in_half).collect();
                    halves.push((half, stack));
                }
            }
            outline.extend(self.axis, &self.skyline);
            let Some(next) = halves.pop() else { return };
            (self.skyline, self.stack) = next;
        }
    }

    fn local(&self, point: DVec2) -> DVec2 {
        dvec2(
            self.axis.dot(point - self.eye),
            self.axis.perp_dot(point - self.eye),
        )
    }

    #[inline(always)]
    fn load_local<S: Simd>(&self, simd: S, lanes: &[Lanes; 4]) -> [f64x8<S>; 4] {
        let [x0, y0, x1, y1] = load_from(simd, lanes, self.eye);
        let DVec2 { x: cos, y: sin } = self.axis;
        [
            x0 * cos + y0 * sin,
            y0 * cos - x0 * sin,
            x1 * cos + y1 * sin,
            y1 * cos - x1 * sin,
        ]
    }

    #[inline(always)]
    fn open<S: Simd>(&mut self, simd: S, node: &Node) {
        let [xa, ya, xb, yb] = self.load_local(simd, &node.boxes);
        let x0 = (xa.min(xb) - self.tol).max(1e-200);
        let x1 = xa.max(xb) + self.tol;
        let y0 = ya.min(yb) - self.tol;
        let y1 = ya.max(yb) + self.tol;
        let from = y0 / y0.simd_lt(0.0).select(x0, x1);
        let to = y1 / y1.simd_gt(0.0).select(x0, x1);
        // Within 45° of the axis, x is at least |y|.
        let aside = y0.max(-y1).max(0.0);
        let depth = x0.max(aside);
        let order = x0 + aside;
        let in_sector =
            x1.simd_gt(0.0) & from.simd_lt(self.skyline.end) & to.simd_gt(self.skyline.start());
        let base = self.stack.len();
        for lane in lanes_in(node.used & in_sector.to_bitmask() as u8) {
            let waiting = Waiting {
                child: node.children[lane],
                from: from[lane],
                to: to[lane],
                depth: depth[lane],
            };
            push_sorted(&mut self.stack, base, (order[lane], waiting));
        }
    }

    #[inline(always)]
    fn add_segments<S: Simd>(&mut self, simd: S, at: u32) {
        let leaf = &self.index.leaves[at as usize];
        let [ax, ay, bx, by] = self.load_local(simd, &leaf.numbers);
        let ex = bx - ax;
        let ey = by - ay;
        let cross = ax * ey - ay * ex;
        let a = ey / cross;
        let b = -ex / cross;

        // Walls that share a corner compute the same u for it, so no gap opens between them.
        // An end behind the eye means that the wall leaves the sector on that side.
        let outside = f64x8::splat(simd, 2.0).copysign(cross);
        let a_ahead = ax.simd_gt(0.0);
        let b_ahead = bx.simd_gt(0.0);
        let ua = a_ahead.select(ay / ax, -outside);
        let ub = b_ahead.select(by / bx, outside);
        let clockwise = cross.simd_gt(0.0);
        let from = clockwise.select(ua, ub).max(self.skyline.start());
        let to = clockwise.select(ub, ua).min(self.skyline.end);
        let has_width = (cross * cross).simd_gt((ex * ex + ey * ey) * self.tol.powi(2));
        let shown = ((a_ahead | b_ahead) & has_width & from.simd_lt(to)).to_bitmask() as u8;
        for lane in lanes_in(leaf.used & shown) {
            let profile = Profile::Line {
                a: a[lane],
                b: b[lane],
            };
            let home = Some((Child::Segments(at), lane as u8));
            self.add(
                Piece {
                    from: from[lane],
                    profile,
                    wall: leaf.walls[lane],
                    home,
                },
                to[lane],
            );
        }
    }

    fn add_circles(&mut self, at: u32) {
        let leaf = &self.index.leaves[at as usize];
        for lane in lanes_in(leaf.used) {
            let center = self.local(leaf.circle(lane).center);
            let mut circle = Circle::new(center, leaf.circle(lane).radius);
            let is_on_rim = (center.length() - circle.radius).abs() <= self.tol;
            let outermost = if is_on_rim {
                // The eye sees the far side, over the half turn between the rim's two tangents.
                // The profile shows that side once the eye is clearly within the circle.
                let rounding = tolerance(self.eye.abs().max_element() + circle.radius);
                circle.radius = center.length() + rounding;
                Some([-center.perp(), center.perp()])
            } else {
                circle.tangents(DVec2::ZERO)
            };
            let u = |point: DVec2, outside: f64| {
                if point.x > 0.0 {
                    point.y / point.x
                } else {
                    outside
                }
            };
            let (from, to) = match outermost {
                // It lies wholly behind the eye.
                Some([first, last]) if first.x.max(last.x).max(center.x) <= 0.0 => continue,
                Some([first, last]) => (u(first, -2.0), u(last, 2.0)),
                None => (-2.0, 2.0),
            };
            let from = from.max(self.skyline.start());
            let to = to.min(self.skyline.end);
            if self
                .skyline
                .reaches(from, to, circle.center.x - circle.radius)
            {
                let home = Some((Child::Circles(at), lane as u8));
                self.add(
                    Piece {
                        from,
                        profile: Profile::Arc(circle),
                        wall: leaf.walls[lane],
                        home,
                    },
                    to,
                );
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, to: f64) {
        // No wall crosses a window, so one direction tells which side of it a wall is on.
        let middle = (piece.from + to) / 2.0;
        let beyond = |window: Profile| {
            1.0 / piece.profile.w(middle) > (1.0 + 1e-9) / window.w(middle) + 64.0 * self.tol
        };
        if self.window.is_none_or(beyond) {
            self.skyline.add(piece, to);
        }
    }
}
