//! Finds a place to stand in a scene that names none.

use super::{Pose, Scene};
use crate::geometry::{Angle, Bounds, DVec2, Index, Ray, dvec2};

/// Sample points along each side of the scene.
const SAMPLES: usize = 120;

/// A pose with room round it, in the largest enclosed area if there is one, facing the longest view.
pub fn open_space(scene: &Scene) -> Pose {
    let index = Index::new(scene.walls.shapes());
    let bounds = scene.bounds(index.bounds());
    let step = bounds.size() / (SAMPLES - 2) as f64;
    // The outermost samples lie outside the bounds. The odd offset keeps them off round numbers.
    let place = |sample: usize| {
        bounds.min + (dvec2((sample % SAMPLES) as f64, (sample / SAMPLES) as f64) - 0.4871) * step
    };
    let roomy = (2.0 * scene.wall_height)
        .min(8.0 * step.max_element())
        .max(2.0 * scene.radius());
    let room = |point: DVec2| {
        index
            .nearest(point, roomy)
            .map_or(roomy, |wall| wall.distance)
    };

    let mut areas = connected_areas(|a, b| index.sees(place(a), place(b))).into_iter();
    let outside = areas.next().unwrap_or_default();
    // A table's outline is enclosed too, but is no room.
    let is_room = |area: &Vec<usize>| {
        area.len() >= outside.len() / 50
            && area
                .iter()
                .any(|&sample| room(place(sample)) > scene.radius())
    };
    let area = areas
        .filter(is_room)
        .max_by_key(Vec::len)
        .unwrap_or(outside);

    let merit = |point: DVec2| {
        room(point) / roomy - 0.5 * (point - bounds.center()).length() / bounds.size().length()
    };
    let candidates = area
        .into_iter()
        .map(place)
        .filter(|&point| bounds.contains(point))
        .map(|point| (merit(point), point));
    let best = candidates
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(bounds.center(), |best| best.1);
    let position = Some(best)
        .filter(|&point| room(point) > scene.radius())
        .unwrap_or(beside(bounds, scene));
    Pose {
        position,
        heading: longest_view(&index, position),
    }
}

/// Where the walls leave no room among them, the particle looks on from outside.
fn beside(bounds: Bounds, scene: &Scene) -> DVec2 {
    let limits = Bounds::around(DVec2::ZERO, super::limits::COORDINATE);
    limits.nearest(dvec2(
        bounds.min.x - 2.0 * scene.wall_height,
        bounds.center().y,
    ))
}

/// Of the eight compass headings, the one whose wall is farthest away.
fn longest_view(index: &Index, position: DVec2) -> Angle {
    let length = |heading: &Angle| {
        index
            .cast(Ray::new(position, heading.direction()))
            .map_or(0.0, |hit| hit.distance)
    };
    let headings = (0..8)
        .rev()
        .map(|i| Angle::from_degrees(45.0 * f64::from(i)));
    headings
        .max_by(|a, b| length(a).total_cmp(&length(b)))
        .unwrap_or_default()
}

/// Groups the samples that can reach each other. The first group is the outside.
fn connected_areas(is_open: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut is_grouped = vec![false; SAMPLES * SAMPLES];
    let mut areas = Vec::new();
    for start in 0..is_grouped.len() {
        if std::mem::replace(&mut is_grouped[start], true) {
            continue;
        }
        let mut area = vec![start];
        let mut done = 0;
        while let Some(&sample) = area.get(done) {
            let (x, y) = (sample % SAMPLES, sample / SAMPLES);
            for (x, y) in [
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ] {
                if x < SAMPLES
                    && y < SAMPLES
                    && !is_grouped[y * SAMPLES + x]
                    && is_open(sample, y * SAMPLES + x)
                {
                    is_grouped[y * SAMPLES + x] = true;
                    area.push(y * SAMPLES + x);
                }
            }
            done += 1;
        }
        areas.push(area);
    }
    areas
}
