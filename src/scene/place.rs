//! Finds a place to stand in a scene that names none.

use super::{Flood, Scene, Solid};
use crate::geometry::{Angle, Bounds, Circle, DVec2, Index, Ray, Shape, dvec2};
use crate::things::Pose;
use std::cell::Cell;

/// Sample points along each side of the scene, at most and at least.
const MOST_SAMPLES: usize = 120;
const FEWEST_SAMPLES: usize = 5;

/// How many walls the samples may look at in all: this many in any scene, which takes a moment,
const ALLOWANCE: usize = 500_000;
/// and this many for each wall, which keeps the search in proportion to building the index.
const ALLOWANCE_PER_WALL: usize = 3;

/// A square grid of points over the scene. The outermost lie outside it.
struct Samples {
    bounds: Bounds,
    side: usize,
}

impl Samples {
    /// As many as the walls allow. A sample looks at every wall whose box it is in, and long
    /// slanting walls have large boxes.
    fn over(bounds: Bounds, scene: &Scene) -> Self {
        let finest_step = 1.0 / MOST_SAMPLES as f64;
        let mut walls_per_sample = 0.0;
        for (_, shape) in scene.walls.shapes().iter() {
            let share = shape.bounds().size() / bounds.size();
            walls_per_sample += share.x * share.y + share.max_element() * finest_step;
        }
        let allowance = ALLOWANCE + ALLOWANCE_PER_WALL * scene.walls.count();
        let side = (allowance as f64 / walls_per_sample).sqrt() as usize;
        Self {
            bounds,
            side: side.clamp(FEWEST_SAMPLES, MOST_SAMPLES),
        }
    }

    fn step(&self) -> DVec2 {
        self.bounds.size() / (self.side - 2) as f64
    }

    fn place(&self, sample: usize) -> DVec2 {
        let cell = dvec2((sample % self.side) as f64, (sample / self.side) as f64);
        // The odd offset keeps samples off round numbers, where walls are.
        self.bounds.min + (cell - 0.4871) * self.step()
    }

    /// Groups the samples that can reach each other. The first group is the outside.
    fn connected_areas(&self, index: &Index) -> Vec<Vec<DVec2>> {
        let mut flood = Flood::new(self.side, self.side, Flood::SIDES);
        let passes = |from, to| is_clear(index, self.place(from), self.place(to));
        let mut areas = Vec::new();
        for start in 0..self.side * self.side {
            let area = flood.fill([start], passes);
            if !area.is_empty() {
                areas.push(area.into_iter().map(|sample| self.place(sample)).collect());
            }
        }
        areas
    }
}

/// As [`Index::sees`], but a wall through `to` counts. One along the scene's diagonal runs through
/// samples, which would join the areas on its two sides.
fn is_clear(index: &Index, from: DVec2, to: DVec2) -> bool {
    index.sees(from, from.lerp(to, 1.000_001))
}

/// A pose with room round it, in the largest enclosed area if there is one, facing the longest view.
pub fn open_space(scene: &Scene) -> Pose {
    let index = Index::new(scene.walls.shapes());
    let bounds = scene.bounds(index.bounds());
    let samples = Samples::over(bounds, scene);
    let roomy = (2.0 * scene.wall_height)
        .min(8.0 * samples.step().max_element())
        .max(2.0 * scene.radius());
    let room = |point: DVec2| clearance(&index, point, roomy);

    let mut areas = samples.connected_areas(&index);
    let outside = areas.remove(0);
    // A table's outline is enclosed too, but is no room.
    let is_room = |area: &Vec<DVec2>| {
        area.len() >= outside.len() / 50 && area.iter().any(|&point| room(point) > scene.radius())
    };
    areas.retain(is_room);
    areas.sort_by_key(Vec::len);
    let solids = Solid::all_in(&scene.walls);
    let is_hollow = |point: DVec2| {
        !solids.iter().any(|solid| solid.contains(point)) && !is_in_pillar(scene, bounds, point)
    };
    let area = areas
        .into_iter()
        .rfind(|area| is_hollow(area[0]))
        .unwrap_or(outside);

    let merit = |point: DVec2| {
        room(point) / roomy - 0.5 * (point - bounds.center()).length() / bounds.size().length()
    };
    let candidates = area
        .into_iter()
        .filter(|&point| bounds.contains(point))
        .map(|point| (merit(point), point));
    let best = candidates
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(bounds.center(), |best| best.1);
    let position = if room(best) > scene.radius() && is_hollow(best) {
        best
    } else {
        beside(bounds, scene)
    };
    Pose {
        position,
        heading: longest_view(&index, position),
    }
}

/// A circle is a pillar, unless it is most of the scene: then it is a round room.
fn is_in_pillar(scene: &Scene, bounds: Bounds, point: DVec2) -> bool {
    let is_pillar = |circle: &&Circle| 4.0 * circle.radius < bounds.size().max_element();
    let mut pillars = scene.walls.shapes().circles.iter().filter(is_pillar);
    pillars.any(|pillar| pillar.center.distance(point) < pillar.radius)
}

/// The distance to the nearest wall, or `enough` if that is less. Each wall that is found rules
/// out all the boxes that are farther away.
fn clearance(index: &Index, point: DVec2, enough: f64) -> f64 {
    let nearest = Cell::new(enough);
    let may_be_nearer = |bounds: Bounds| bounds.nearest(point).distance(point) <= nearest.get();
    let measure = |_, shape: Shape| {
        if shape.bounds().size() != DVec2::ZERO {
            nearest.set(nearest.get().min(shape.nearest(point).distance(point)));
        }
    };
    index.within_opened(Bounds::around(point, enough), may_be_nearer, measure);
    nearest.get()
}

/// Where the walls leave no room among them, the particle looks on from outside.
fn beside(bounds: Bounds, scene: &Scene) -> DVec2 {
    let limits = Bounds::around(DVec2::ZERO, crate::keys::limits::COORDINATE);
    limits.nearest(dvec2(
        bounds.min.x - 2.0 * scene.wall_height,
        bounds.center().y,
    ))
}

/// Of the eight compass headings, the one whose wall is farthest away.
fn longest_view(index: &Index, position: DVec2) -> Angle {
    let mut best = (0.0, Angle::default());
    for eighth in 0..8 {
        let heading = Angle::from_degrees(45.0 * f64::from(eighth));
        if let Some(hit) = index.cast(Ray::new(position, heading.direction()))
            && hit.distance > best.0
        {
            best = (hit.distance, heading);
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Segment;
    use crate::scene::Surface;
    use std::sync::Arc;

    /// 100,000 walls in a square of 1,000, each reaching up to `reach` from its start.
    fn samples_among_walls(reach: f64) -> usize {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut point = || dvec2(rng.f64(), rng.f64()) - 0.5;
        let wall = |_| {
            let start = 1000.0 * point();
            let segment = Segment::new(start, start + 2.0 * reach * point());
            (Shape::Segment(segment), Surface::default())
        };
        let scene = Scene {
            walls: Arc::new((0..100_000).map(wall).collect()),
            ..Scene::default()
        };
        Samples::over(scene.walls.shapes().bounds(), &scene).side
    }

    #[test]
    fn only_long_crossing_walls_thin_out_the_samples() {
        assert_eq!(samples_among_walls(10.0), MOST_SAMPLES);
        assert!(samples_among_walls(1000.0) < 30);
    }
}
