//! Follows one ray past walls of any height, and stacks up the pieces that it shows.
//!
//! A point `z` above the floor shows `scale · (z − eye)` above the horizon, where the scale is
//! `f / depth`. Going from near to far, the ray keeps the gaps that are left in its column. A wall
//! makes a piece if it shows in a gap, and closes the gap if it is opaque. The ray ends when nothing
//! farther off could show in any gap.
//!
//! On its way it notes the first wall that blocks sight, by way of any mirrors. That is its
//! column's [`Sight`]. Now and then low things hide it, and the ray goes on for it alone.

mod lids;

use super::light::light_wall;
use super::piece::{Extent, Face, Gaps, MAX_PIECES, MAX_PIECES_IN_A_VIEW, Piece, Stretch};
use super::{Bounce, Leg, LightField, MAX_BOUNCES, mirror};
use crate::formulas::{Column, HeightRule, Lens, Sight};
use crate::geometry::{Crossings, DVec2, Hit, Ray, WallId};
use crate::scene::{Shading, Surface};
use crate::world::World;
use lids::Lid;
use std::ops::Range;

/// The pieces, the stretches and the bounces of all the columns of a view, one column after the other.
#[derive(Clone, Debug, Default)]
pub(super) struct Stacks {
    pub pieces: Vec<Piece>,
    pub stretches: Vec<Stretch>,
    pub bounces: Vec<Bounce>,
    /// For each column, which of the pieces and which of the stretches are its own.
    pub columns: Vec<[Range<usize>; 2]>,
}

impl Stacks {
    pub fn for_rays(count: usize) -> Self {
        Self {
            pieces: Vec::with_capacity(count),
            stretches: Vec::with_capacity(count),
            bounces: Vec::new(),
            columns: Vec::with_capacity(count),
        }
    }

    /// The numbers of the next piece and of the next stretch.
    pub fn next_column(&self) -> [usize; 2] {
        [self.pieces.len(), self.stretches.len()]
    }

    pub fn end_column(&mut self, [piece, stretch]: [usize; 2]) {
        let own = [piece..self.pieces.len(), stretch..self.stretches.len()];
        self.columns.push(own);
    }
}

/// By the linear rule a far wall has no height. It keeps this much, so that it is still a piece.
const LEAST_HEIGHT: f64 = 1e-12;

pub(super) struct Stacker<'a> {
    world: &'a World,
    lens: Lens,
    lighting: (Option<&'a LightField>, Shading),
    eye: f64,
    highest: f64,
    stacks: &'a mut Stacks,
    /// Of the column at work: its sight, its `depth / distance`, and how many more pieces it may have.
    sight: Option<Sight>,
    cos: f64,
    room: usize,
    /// The closed shapes that the eye is in: those with a lid over it, and the others.
    roofs: Vec<Lid>,
    rooms: Vec<WallId>,
    /// Then it depends on the ray which shapes the eye is in.
    is_on_a_wall: bool,
    spare_gaps: Gaps,
}

/// A ray from the eye or from a mirror, as far as it has been followed.
struct Branch {
    /// It starts right on its mirror. See [`mirror`] for the scout.
    ray: Ray,
    scout: Ray,
    /// The length of the path before it.
    start: f64,
    mirrors: usize,
    gaps: Gaps,
    /// The lids over or under the ray, the one nearest to the eye's level first.
    lids: Vec<Lid>,
    /// Its stretch that has not ended yet. One that leaves a hidden mirror has none.
    stretch: Option<usize>,
    /// Whether the column's sight is still to be found along it.
    seeks_sight: bool,
}

impl<'a> Stacker<'a> {
    pub fn new(
        world: &'a World,
        lens: Lens,
        lighting: (Option<&'a LightField>, Shading),
        position: DVec2,
        eye: f64,
        stacks: &'a mut Stacks,
    ) -> Self {
        let tol = world.index().tolerance(position);
        Self {
            world,
            lens,
            lighting,
            eye,
            highest: world.highest(),
            stacks,
            sight: None,
            cos: 1.0,
            room: 0,
            roofs: Vec::new(),
            rooms: Vec::new(),
            is_on_a_wall: world.index().nearest(position, 2.0 * tol).is_some(),
            spare_gaps: Gaps::default(),
        }
    }

    /// Whether anything can show over, under or through a wall.
    pub fn sees_past_walls(&self) -> bool {
        let usual = self.lens.wall_height;
        self.world.has_unusual_walls() || self.eye >= usual || self.highest > usual
    }

    /// How many times as far as `wall` something can be, and still show behind it.
    pub fn cover(&self, wall: WallId) -> f64 {
        let surface = self.world.surface(wall);
        let span = self.world.span(&surface);
        if span.start > 0.0 || span.end <= self.eye || !self.world.is_opaque(&surface) {
            f64::INFINITY
        } else if span.end >= self.highest {
            1.0
        } else if self.lens.view.height == HeightRule::Perspective {
            // Similar triangles: there the line over its top is as high as the highest thing.
            (self.highest - self.eye) / (span.end - self.eye)
        } else {
            f64::INFINITY
        }
    }

    /// Stacks up the next column, whose `ray` is at `angle` and has these crossings.
    pub fn add_column(&mut self, angle: f64, ray: Ray, crossings: &Crossings) -> Column {
        let first @ [first_piece, _] = self.stacks.next_column();
        let first_bounce = self.stacks.bounces.len() as u32;
        self.cos = self.lens.depth(1.0, angle);
        self.room = MAX_PIECES.min(MAX_PIECES_IN_A_VIEW.saturating_sub(first_piece));
        if self.stacks.columns.is_empty() || self.is_on_a_wall {
            self.look_round(ray);
        }
        let mut branch = Branch {
            ray,
            scout: ray,
            start: 0.0,
            mirrors: 0,
            gaps: std::mem::take(&mut self.spare_gaps),
            lids: self.roofs.clone(),
            stretch: None,
            seeks_sight: true,
        };
        branch.gaps.open_all();
        self.begin_stretch(&mut branch, 0.0, Extent::ALL, Some(0.0));
        self.follow(&mut branch, crossings);
        self.spare_gaps = branch.gaps;

        if self.world.has_mirrors() {
            let by_distance = |a: &Piece, b: &Piece| a.sight.distance.total_cmp(&b.sight.distance);
            self.stacks.pieces[first_piece..].sort_by(by_distance);
        }
        self.stacks.end_column(first);
        Column {
            bounces: first_bounce..self.stacks.bounces.len() as u32,
            ..Column::new(angle, ray.direction, self.sight.take())
        }
    }

    /// Follows a branch to its end, from its `first` crossings on.
    fn follow(&mut self, branch: &mut Branch, first: &Crossings) {
        let mut later;
        let mut crossings = first;
        let mut last = None;
        let mut distance = branch.start;
        'walls: loop {
            for &hit in self.mirrors_first(branch, &crossings.hits).iter() {
                // Rounding must not put a wall in front of one that beat it in a tie.
                distance = distance.max(branch.distance_to(self.world, hit));
                self.add_lids(branch, distance);
                if self.room == 0 {
                    // The next wall that blocks sight still shows, so that the column has no hole.
                    let end = self.skip_to_the_end(branch, last);
                    return self.end_stretch(branch, end);
                }
                let surface = self.world.surface(hit.wall);
                self.pass_edge(branch, hit.wall, &surface, distance);
                self.add_side(branch, hit, &surface, distance);
                last = Some(hit);
                if !self.shows_beyond(branch, distance) {
                    break 'walls;
                }
            }
            if !crossings.is_cut_short {
                distance = branch.start + crossings.limit;
                if distance.is_finite() {
                    self.add_lids(branch, distance);
                }
                break;
            }
            later = self.search(branch, crossings.hits.last().copied());
            crossings = &later;
        }
        self.end_stretch(branch, distance);
        if branch.seeks_sight && distance.is_finite() {
            branch.gaps.cover(Extent::ALL);
            self.skip_to_the_end(branch, last);
        }
    }

    /// Goes straight to the next wall that blocks sight, and tells how far off that is.
    fn skip_to_the_end(&mut self, branch: &mut Branch, after: Option<Hit>) -> f64 {
        let sight = self.world.sight();
        let ahead = sight.cast_through(branch.scout, branch.start, after, |_| 1.0);
        let Some(&hit) = ahead.hits.first() else {
            return f64::INFINITY;
        };
        let distance = branch.distance_to(self.world, hit);
        self.add_side(branch, hit, &self.world.surface(hit.wall), distance);
        distance
    }

    fn search(&self, branch: &Branch, after: Option<Hit>) -> Crossings {
        let index = self.world.index();
        index.cast_through(branch.scout, branch.start, after, |wall| self.cover(wall))
    }

    /// The height on the screen of a length of 1, at `distance` along the column's ray.
    fn scale(&self, distance: f64) -> f64 {
        let height = self.lens.height(distance * self.cos);
        height.unwrap_or(Piece::FILLS_THE_VIEW).max(LEAST_HEIGHT) / self.lens.wall_height
    }

    /// Whether anything farther than `distance` could show in a gap.
    fn shows_beyond(&self, branch: &Branch, distance: f64) -> bool {
        let scale = self.scale(distance);
        let top = (self.highest - self.eye).max(0.0);
        let beyond = Extent::between(-self.eye * scale, top * scale);
        branch.gaps.showing(beyond).is_some()
    }

    fn push(&mut self, piece: Piece) {
        self.room = self.room.saturating_sub(1);
        self.stacks.pieces.push(piece);
    }

    fn add_side(&mut self, branch: &mut Branch, hit: Hit, surface: &Surface, distance: f64) {
        let span = self.world.span(surface);
        let scale = self.scale(distance);
        let whole = Extent::between(
            scale * (span.start - self.eye),
            scale * (span.end - self.eye),
        );
        let shown = branch.gaps.showing(whole);
        let is_sight = branch.seeks_sight && self.world.blocks_sight(surface);
        if shown.is_none() && !is_sight {
            return;
        }
        let mut piece = self.piece(branch, hit.wall, distance, whole, shown.unwrap_or(whole));
        if surface.mirror && self.reflect(branch, hit, piece, shown.is_some()) {
            return;
        }
        let share = (span.end - span.start) / self.lens.wall_height;
        piece.sight.height = piece.sight.height.map(|height| height * share);
        let (field, shading) = self.lighting;
        light_wall(self.world, field, shading, piece.arrival, &mut piece.sight);
        if is_sight {
            self.sight = Some(piece.sight);
            branch.seeks_sight = false;
        }
        if shown.is_some() {
            self.push(piece);
            if self.world.is_opaque(surface) {
                branch.gaps.cover(whole);
            }
        }
    }

    fn piece(
        &self,
        branch: &Branch,
        wall: WallId,
        distance: f64,
        whole: Extent,
        shown: Extent,
    ) -> Piece {
        let point = branch.ray.at(distance - branch.start);
        Piece {
            face: Face::Side,
            sight: self
                .lens
                .sight_at_depth(wall, point, distance, distance * self.cos),
            mirrors: branch.mirrors,
            arrival: branch.ray.direction,
            scale: self.scale(distance),
            whole,
            shown,
        }
    }

    /// Follows the part of the column that meets a mirror. Tells whether the ray could be turned.
    fn reflect(&mut self, branch: &mut Branch, hit: Hit, mirror: Piece, is_shown: bool) -> bool {
        let shape = self.world.shape(hit.wall);
        let clear = self
            .world
            .index()
            .rebound(branch.scout, shape, hit.distance);
        let Some(clear) = clear.filter(|_| branch.mirrors < MAX_BOUNCES) else {
            return false;
        };
        let Sight {
            wall,
            point,
            distance,
            ..
        } = mirror.sight;
        let normal = shape.normal_against(point, branch.ray.direction);
        let onwards = Ray::new(point, branch.ray.direction.reflect(normal));
        let mut turned = Branch {
            ray: onwards,
            scout: Ray::new(clear.origin, onwards.direction),
            start: distance,
            mirrors: branch.mirrors + 1,
            gaps: branch.gaps.within(mirror.whole),
            lids: branch.lids.clone(),
            stretch: None,
            seeks_sight: std::mem::take(&mut branch.seeks_sight),
        };
        if turned.seeks_sight {
            self.stacks.bounces.push(Bounce {
                wall,
                distance,
                onwards,
            });
        }
        let crossings = self.search(&turned, None);
        let Some(before) = branch.stretch.filter(|_| is_shown) else {
            self.follow(&mut turned, &crossings);
            return true;
        };
        let before = self.stacks.stretches[before];
        self.push(Piece {
            face: Face::Mirror,
            ..mirror
        });
        self.end_stretch(branch, distance);
        let floor_from = before.floor_from.map(|from| from.max(distance));
        self.begin_stretch(&mut turned, distance, mirror.shown, floor_from);
        self.follow(&mut turned, &crossings);

        // The rest passes over the mirror. An eye that is higher than it sees the floor again there.
        branch.gaps.cover(mirror.whole);
        if self.shows_beyond(branch, distance) {
            let above_the_mirror = self.eye - self.lens.wall_height;
            let floor_from = (above_the_mirror > 0.0 && branch.mirrors == 0)
                .then(|| distance * self.eye / above_the_mirror);
            let over = Extent {
                low: mirror.whole.high,
                high: before.window.high,
            };
            self.begin_stretch(branch, distance, over, floor_from);
        }
        true
    }

    fn begin_stretch(
        &mut self,
        branch: &mut Branch,
        start: f64,
        window: Extent,
        floor_from: Option<f64>,
    ) {
        branch.stretch = Some(self.stacks.stretches.len());
        self.stacks.stretches.push(Stretch {
            leg: Leg {
                ray: Ray::new(branch.ray.at(start - branch.start), branch.ray.direction),
                start,
                length: 0.0,
            },
            window,
            mirrors: branch.mirrors,
            floor_from,
        });
    }

    fn end_stretch(&mut self, branch: &Branch, distance: f64) {
        if let Some(stretch) = branch.stretch {
            let leg = &mut self.stacks.stretches[stretch].leg;
            leg.length = distance - leg.start;
        }
    }
}

impl Branch {
    /// The length of the whole path up to a wall that the scout found.
    fn distance_to(&self, world: &World, hit: Hit) -> f64 {
        if self.mirrors == 0 {
            return hit.distance;
        }
        self.start + mirror::true_length(world, self.ray, hit)
    }
}
