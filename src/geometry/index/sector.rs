//! What is in sight in one sector: walks the tree from near to far, adding walls to a [`Skyline`]
//! and skipping the boxes that lie behind it.

use super::outline::RegionBuilder;
use super::skyline::{Profile, Skyline, SkylinePiece, TINY};
use super::{Child, Index, Lanes, Node, lanes_in, load_from};
use crate::geometry::{Bounds, Circle, Segment, tolerance};
use fearless_simd::{f64x8, prelude::*};
use glam::{DVec2, dvec2};

/// A sector with more pieces than this is halved, so adding a wall never shifts a long list.
const MAX_PIECES: usize = 48;

/// A sector's directions run from −1 to 1, so this one lies beyond its edge.
const OUTSIDE: f64 = 2.0;

/// A box that waits to be opened: the directions that it covers, and its least `x`.
#[derive(Clone, Copy)]
struct BoxInSector {
    child: Child,
    from: f64,
    to: f64,
    depth: f64,
}

pub(super) struct Sector<'a> {
    index: &'a Index,
    eye: DVec2,
    /// The sector's x axis: one of the scene's four, so turning into its terms is exact.
    axis: DVec2,
    tol: f64,
    window: Option<Profile>,
    skyline: Skyline,
    stack: Vec<(f64, BoxInSector)>,
}

impl<'a> Sector<'a> {
    pub fn new(index: &'a Index, eye: DVec2, tol: f64) -> Self {
        Self {
            index,
            eye,
            axis: DVec2::X,
            tol,
            window: None,
            skyline: Skyline {
                pieces: Vec::with_capacity(MAX_PIECES + MAX_PIECES / 2),
                end: 0.0,
            },
            stack: Vec::with_capacity(48),
        }
    }

    /// Starts a quarter with only the bounds in sight: their left, far and right side.
    pub fn begin(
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
        // Each side is a piece: its first and last `u`, then `a` and `b` of its line `w = a + b u`.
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
                // The four sides take the highest numbers, the same ones in every quarter.
                let wall = u32::MAX - ((quarter + side) % 4) as u32;
                self.skyline.pieces.push(SkylinePiece {
                    from: start.max(from),
                    profile: Profile::Line { a, b },
                    wall,
                    home: None,
                });
            }
        }
        let root = BoxInSector {
            child: self.index.root,
            from,
            to,
            depth: 0.0,
        };
        self.stack.push((0.0, root));
    }

    /// Adds all that is in sight in the quarter to `outline`.
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, outline: &mut RegionBuilder) {
        // The second halves of sectors that were split, each with the boxes that it has yet to open.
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
                    let in_half = |(_, waiting): &(f64, BoxInSector)| {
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

    /// A point in the sector's terms: x along its axis, from the eye.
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
        let x0 = (xa.min(xb) - self.tol).max(TINY);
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
            let waiting = BoxInSector {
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
        let leaf = self.index.leaves.get(at);
        let [ax, ay, bx, by] = self.load_local(simd, leaf.numbers);
        let ex = bx - ax;
        let ey = by - ay;
        let cross = ax * ey - ay * ex;
        let a = ey / cross;
        let b = -ex / cross;

        // Walls that share a corner compute the same u for it, so no gap opens between them.
        // An end behind the eye means that the wall leaves the sector on that side.
        let outside = f64x8::splat(simd, OUTSIDE).copysign(cross);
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
                SkylinePiece {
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
        let leaf = self.index.leaves.get(at);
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
                Some([first, last]) => (u(first, -OUTSIDE), u(last, OUTSIDE)),
                None => (-OUTSIDE, OUTSIDE),
            };
            let from = from.max(self.skyline.start());
            let to = to.min(self.skyline.end);
            if self
                .skyline
                .reaches(from, to, circle.center.x - circle.radius)
            {
                let home = Some((Child::Circles(at), lane as u8));
                self.add(
                    SkylinePiece {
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
    fn add(&mut self, piece: SkylinePiece, to: f64) {
        // No wall crosses a window, so one direction tells which side of it a wall is on.
        let middle = (piece.from + to) / 2.0;
        // The margin leaves out the wall that the window itself is part of.
        let beyond = |window: Profile| {
            1.0 / piece.profile.w(middle) > (1.0 + 1e-9) / window.w(middle) + 64.0 * self.tol
        };
        if self.window.is_none_or(beyond) {
            self.skyline.add(piece, to);
        }
    }
}

/// Pushes `entry` so that those above `base` stay sorted, with the nearest on top.
#[inline(always)]
fn push_sorted<T: Copy>(stack: &mut Vec<(f64, T)>, base: usize, entry: (f64, T)) {
    let mut place = stack.len();
    stack.push(entry);
    while place > base && stack[place - 1].0 < entry.0 {
        stack[place] = stack[place - 1];
        place -= 1;
    }
    stack[place] = entry;
}
