//! The ray that is being explained: which one it is, and what the aids need to know about it.

use super::picker::Picker;
use super::{Look, Pick, Stage, ViewPane};
use crate::formulas::Column;
use crate::geometry::{Angle, DVec2, Hit, Ray, Search};
use crate::optics::{Cast, GridStep, grid_walk};
use crate::scene::{Aid, Aids, Pin, Readings};
use crate::things::sprite::Sprite;
use crate::world::World;

/// A wall that is this near to a grid line, along the ray, is on it.
const ON_THE_LINE: f64 = 1e-9;

/// What has been found out about the pinned ray. Each part is empty unless its aid is showing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inquiry {
    /// Every wall on its line, from near to far.
    pub candidates: Vec<Hit>,
    /// The one that is explained, or the mirror on the way to it.
    pub winner: Option<Hit>,
    /// A wall that is this near to its line is on it.
    pub tolerance: f64,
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
    pub(super) fn new(world: &World, aids: &Aids, pane: &ViewPane) -> Self {
        let mut inquiry = Self::default();
        let Some(Pick { column, .. }) = &pane.pick else {
            return inquiry;
        };
        let ray = pane.cast.ray(column);
        inquiry.winner = pane.cast.first_hit(column);
        inquiry.tolerance = world.index().tolerance(ray.origin);
        if aids.shows(Aid::Candidates) {
            inquiry.candidates = candidates(world, ray, inquiry.winner);
        }
        if aids.shows(Aid::Boxes) {
            inquiry.search = world.sight().search(ray);
        }
        if aids.shows(Aid::Dda) {
            let distance = inquiry.winner.map_or(f64::INFINITY, |hit| hit.distance);
            inquiry.grid_walk = GridWalk::new(ray, distance, aids.dda_step as usize);
        }
        inquiry
    }
}

fn candidates(world: &World, ray: Ray, winner: Option<Hit>) -> Vec<Hit> {
    let mut hits = world.index().all_hits(ray);
    // The winner of a tie may be a hair farther than the loser.
    let place = |hit: &Hit| match winner {
        Some(winner) if winner.wall == hit.wall => hit.distance - ON_THE_LINE,
        _ => hit.distance,
    };
    hits.sort_by(|a, b| place(a).total_cmp(&place(b)));
    hits
}

/// Works out what is pinned, in each view of the inspected particle.
pub(super) fn pick_in_each(
    views: &mut [ViewPane],
    world: &World,
    sprites: &[Sprite],
    aids: &Aids,
    look: &Look,
) {
    let Some(ray) = pinned_ray(aids, &views[0].cast) else {
        return;
    };
    let pixel = pinned_place(aids, &views[0].cast);
    let particle = views[0].particle;
    for pane in views.iter_mut().filter(|pane| pane.particle == particle) {
        // A view that is not showing is as wide as the picture.
        let is_showing = pane.area.size().min_element() >= 1.0;
        let area = if is_showing { pane.area } else { look.area };
        let picker = Picker {
            world,
            sprites,
            cast: &pane.cast,
            size: area.size().max(DVec2::ONE),
        };
        pane.pick = Some(picker.pick(ray, pixel));
    }
}

/// The pinned pixel's place across the screen, from −1 to 1, and its view widths below the middle.
fn pinned_place(aids: &Aids, cast: &Cast) -> Option<DVec2> {
    let (Some(Pin::Pixel { angle, row }), None) = (aids.pin, aids.sweep) else {
        return None;
    };
    let lens = cast.lens;
    let half_fov = lens.view.fov.radians() / 2.0;
    let aside = lens.across(angle.radians().clamp(-half_fov, half_fov)) * lens.focal_length;
    Some(DVec2::new(2.0 * aside, row))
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

/// The angle that one ray is to have exactly.
pub(super) fn aim(aids: &Aids) -> Option<Angle> {
    match aids.pin {
        Some(Pin::Aimed { aim }) => Some(aim),
        _ => None,
    }
}

/// A ray's number means something only in one fan. This gives the pin its direction, and the sweep
/// its count of rays, so that both stay in place when the fan changes.
pub(super) fn fitted_to_fan(mut aids: Aids, cast: &Cast) -> Aids {
    if let Some(pin @ Pin::Ray(_)) = aids.pin
        && !cast.columns.is_empty()
    {
        // The column's place on the screen, which in a mirrored view is not where its ray went.
        let place = crate::formulas::Lens::place(ray_of(pin, cast), cast.columns.len());
        aids.pin = Some(Pin::at_radians(cast.lens.angle(place)));
    }
    aids.sweep = aids
        .sweep
        .map(|sweep| sweep.among(cast.columns.len() as u32));
    aids
}

/// The ray whose column holds a pin, or the nearer end of the fan if none does.
fn ray_of(pin: Pin, cast: &Cast) -> usize {
    let count = cast.columns.len();
    let last = count.saturating_sub(1);
    match pin {
        Pin::Ray(ray) => last.min(ray as usize),
        Pin::Direction { angle } | Pin::Pixel { angle, .. } | Pin::Aimed { aim: angle } => {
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
    /// What is pinned in the first view.
    pub fn pick(&self) -> Option<&Pick> {
        self.views[0].pick.as_ref()
    }

    /// The ray that is being explained, with its number.
    pub fn pinned(&self) -> Option<(usize, &Column)> {
        self.pick().map(|pick| (pick.ray, &pick.column))
    }

    /// What the pinned ray or pixel measures, hidden or not.
    pub fn readings(&self) -> Readings {
        match self.pick() {
            Some(pick) => pick.readings,
            None => Readings::of(&self.cast().lens),
        }
    }

    /// The number in this fan of a pin's ray.
    pub fn ray_of(&self, pin: Pin) -> usize {
        ray_of(pin, self.cast())
    }

    /// Makes `aids` point at the same spots in any fan as they do in this one.
    pub fn fit(&self, aids: &mut Aids) {
        *aids = fitted_to_fan(aids.clone(), self.cast());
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
        // A pane with no width touches a pixel's edge, but never holds its middle.
        let middle = pixel.floor() + 0.5;
        let area = panes.find(|pane| pane.area.contains(middle))?.area;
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
        self.pinned_pixel_in(&self.views[0])
    }

    pub(crate) fn pinned_pixel_in(&self, pane: &ViewPane) -> Option<DVec2> {
        let place = pinned_place(&self.aids, self.cast())?;
        let size = pane.area.size();
        let from_middle = DVec2::new(place.x / 2.0, place.y) * size.x;
        (size.min_element() >= 1.0).then(|| pane.area.center() + from_middle)
    }

    /// How many steps the grid walk of the pinned ray has taken.
    pub fn grid_steps(&self) -> Option<u32> {
        let cells = self.inquiry.grid_walk.steps.len() as u32;
        cells.checked_sub(1)
    }
}
