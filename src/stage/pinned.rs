//! The ray that is being explained: which one it is, and what the aids need to know about it.

use super::{Stage, ViewPane};
use crate::geometry::{Angle, DVec2, Hit, Ray, Search};
use crate::optics::{Cast, Column, GridStep, grid_walk};
use crate::scene::{Aid, Aids, Pin, Readings};
use crate::world::World;

/// A wall that is this near to a grid line, along the ray, is on it.
const ON_THE_LINE: f64 = 1e-9;

/// What has been found out about the pinned ray. Each part is empty unless its aid is showing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inquiry {
    /// Every wall on its line: the winner, and then the others from near to far.
    pub candidates: Vec<Hit>,
    pub search: Search,
    pub grid_walk: GridWalk,
}

/// The walk through the grid (DDA), as far as it has been stepped.
#[derive(Clone, Debug, Default)]
pub(crate) struct GridWalk {
    /// One for each cell that it has entered.
    pub steps: Vec<GridStep>,
    /// Whether the last of them stopped it.
    pub has_hit: bool,
}

impl Inquiry {
    pub(super) fn new(world: &World, aids: &Aids, cast: &Cast) -> Self {
        let mut inquiry = Self::default();
        let Some(pinned) = pinned_ray(aids, cast) else {
            return inquiry;
        };
        let column = &cast.columns[pinned];
        let ray = cast.ray(column);
        if aids.shows(Aid::Candidates) {
            inquiry.candidates = candidates(world, ray);
        }
        if aids.shows(Aid::Boxes) {
            inquiry.search = world.sight().search(ray);
        }
        if aids.shows(Aid::Dda) {
            let distance = cast
                .first_hit(column)
                .map_or(f64::INFINITY, |hit| hit.distance);
            inquiry.grid_walk = GridWalk::new(ray, distance, aids.dda_step as usize);
        }
        inquiry
    }
}

fn candidates(world: &World, ray: Ray) -> Vec<Hit> {
    let mut hits = world.sight().all_hits(ray);
    hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    // The winner of a tie may be a hair farther than the loser.
    let winner = world.sight().cast(ray);
    if let Some(at) = hits.iter().position(|&hit| Some(hit) == winner) {
        hits[..=at].rotate_right(1);
    }
    hits
}

impl GridWalk {
    /// After `crossings` grid lines, or at the wall that is `distance` along the ray.
    fn new(ray: Ray, distance: f64, crossings: usize) -> Self {
        let mut walk = Self::default();
        for step in grid_walk(ray).take(crossings + 1) {
            // A wall that is not on a grid line is met inside the cell before.
            if step.entered <= distance + ON_THE_LINE {
                walk.steps.push(step);
            }
            if step.entered > distance - ON_THE_LINE {
                walk.has_hit = true;
                break;
            }
        }
        walk
    }
}

/// A ray's number means something only in one fan. This gives the pin its direction, and the sweep
/// its count of rays, so that both stay in place when the fan changes.
pub(super) fn fit_to_fan(aids: &mut Aids, cast: &Cast) {
    if let Some(pin @ Pin::Ray(_)) = aids.pin
        && !cast.columns.is_empty()
    {
        // The column's place on the screen, which in a mirrored view is not where its ray went.
        let place = crate::optics::Lens::place(ray_of(pin, cast), cast.columns.len());
        aids.pin = Some(Pin::at_radians(cast.lens.angle(place)));
    }
    aids.sweep = aids
        .sweep
        .map(|sweep| sweep.among(cast.columns.len() as u32));
}

/// The ray whose column holds a pin, or the nearer end of the fan if none does.
fn ray_of(pin: Pin, cast: &Cast) -> usize {
    let count = cast.columns.len();
    let last = count.saturating_sub(1);
    match pin {
        Pin::Ray(ray) => last.min(ray as usize),
        Pin::Direction { angle } | Pin::Pixel { angle, .. } => {
            match cast.lens.column_at(angle.radians(), count) {
                Some(ray) => ray,
                None if angle.degrees() < 0.0 => 0,
                None => last,
            }
        }
    }
}

/// The ray that a sweep has got to, or else the pinned one.
fn pinned_ray(aids: &Aids, cast: &Cast) -> Option<usize> {
    let ray = match aids.sweep {
        Some(sweep) => sweep.ray as usize,
        None => ray_of(aids.pin?, cast),
    };
    (ray < cast.columns.len()).then_some(ray)
}

impl Stage {
    /// The ray that is being explained, with its number.
    pub fn pinned(&self) -> Option<(usize, &Column)> {
        let ray = pinned_ray(&self.aids, self.cast())?;
        Some((ray, &self.cast().columns[ray]))
    }

    /// What the pinned ray measures, hidden or not.
    pub fn readings(&self) -> Readings {
        let lens = self.cast().lens;
        let column = self.pinned().map(|(_, column)| column);
        let sight = column.and_then(|column| column.sight);
        Readings {
            distance: sight.map(|sight| sight.distance),
            depth: sight.map(|sight| sight.depth),
            height: sight.and_then(|sight| sight.height),
            brightness: sight.map(|sight| sight.brightness),
            angle_deg: column.map(|column| column.angle.to_degrees()),
            focal_length: lens.focal_length,
            wall_height: lens.wall_height,
            reach: lens.reach,
        }
    }

    /// The number in this fan of a pin's ray.
    pub fn ray_of(&self, pin: Pin) -> usize {
        ray_of(pin, self.cast())
    }

    /// Makes `aids` point at the same spots in any fan as they do in this one.
    pub fn fit(&self, aids: &mut Aids) {
        fit_to_fan(aids, self.cast());
    }

    /// The ray under the pointer.
    pub(crate) fn hovered(&self) -> Option<(usize, &Column)> {
        let ray = self.look.hover?;
        Some((ray, self.cast().columns.get(ray)?))
    }

    /// The pinned ray, or else the one under the pointer.
    pub(crate) fn inspected(&self) -> Option<(usize, &Column)> {
        self.pinned().or_else(|| self.hovered())
    }

    /// The ray whose column, or whose direction on the map, is at `pixel`.
    pub fn ray_at(&self, pixel: DVec2) -> Option<usize> {
        let cast = self.cast();
        let count = cast.columns.len();
        for pane in &self.views {
            if pane.area.contains(pixel) && pane.particle == self.views[0].particle {
                let share = (pixel.x - pane.area.min.x) / pane.area.size().x;
                return Some(((share * count as f64) as usize).min(count.checked_sub(1)?));
            }
        }
        let map = self.map.filter(|map| map.area.contains(pixel))?;
        let way = map.to_scene(pixel) - cast.pose.position;
        let forward = cast.pose.heading.direction();
        let angle = forward.perp_dot(way).atan2(forward.dot(way));
        cast.lens.column_at(angle, count)
    }

    /// The pin for a pixel of a view.
    pub fn pin_at(&self, pixel: DVec2) -> Option<Pin> {
        let is_inspected = |pane: &&ViewPane| pane.particle == self.views[0].particle;
        let mut panes = self.views.iter().filter(is_inspected);
        let area = panes.find(|pane| pane.area.contains(pixel))?.area;
        let middle = pixel.floor() + 0.5;
        let from_middle = (middle - area.center()) / area.size().x;
        let angle = self
            .cast()
            .lens
            .angle((2.0 * from_middle.x).clamp(-1.0, 1.0));
        Some(Pin::Pixel {
            angle: Angle::from_degrees(angle.to_degrees()),
            row: from_middle.y,
        })
    }

    /// Where in the first view the pinned pixel is.
    pub fn pinned_pixel(&self) -> Option<DVec2> {
        let Some(Pin::Pixel { angle, row }) = self.aids.pin else {
            return None;
        };
        let area = self.views[0].area;
        if self.aids.sweep.is_some() || area.size().min_element() < 1.0 {
            return None;
        }
        let lens = self.cast().lens;
        let half_fov = lens.view.fov.radians() / 2.0;
        let aside = lens.across(angle.radians().clamp(-half_fov, half_fov)) * lens.focal_length;
        Some(area.center() + DVec2::new(aside, row) * area.size().x)
    }

    /// How many steps the grid walk of the pinned ray has taken.
    pub fn grid_steps(&self) -> Option<u32> {
        let cells = self.inquiry.grid_walk.steps.len() as u32;
        cells.checked_sub(1)
    }
}
