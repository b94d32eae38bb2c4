//! Marks the ground that has been seen, for fog that remembers.

use crate::geometry::{Angle, Bounds, Cone, DVec2, Segment};
use crate::optics::LightField;
use crate::scene::{Explored, Pose, State};
use crate::world::World;

/// In a lit scene, ground counts as seen under this much light beyond the ambient.
const GLIMMER: f32 = 0.004;

#[derive(Clone, Debug, Default)]
pub(super) struct Explorer {
    /// What was last looked from. Standing still shows nothing new.
    looked: Vec<(Pose, Angle, bool)>,
}

impl Explorer {
    pub fn mark(&mut self, world: &World, state: &mut State) {
        let scene = world.scene();
        if !scene.fog.is_some_and(|fog| fog.remember) {
            return;
        }
        let looks: Vec<_> = state
            .bodies
            .iter()
            .map(|body| (body.pose, scene.view.fov, body.torch_off))
            .collect();
        if looks == self.looked && state.explored.is_some() && state.flares.is_empty() {
            return;
        }
        let light = LightField::of(world, state);
        let bounds = world.bounds().grown(scene.wall_height);
        let explored = state
            .explored
            .get_or_insert_with(|| Explored::new(bounds, scene.wall_height));
        let is_lit = |point| {
            light
                .as_ref()
                .is_none_or(|light| light.at(point).max_element() > light.ambient + GLIMMER)
        };
        for &(
            Pose {
                position: eye,
                heading,
            },
            width,
            _,
        ) in &looks
        {
            fill(
                explored,
                &world
                    .index()
                    .visible(
                        Cone {
                            eye,
                            heading,
                            width,
                        },
                        bounds,
                    )
                    .polygon(0.02 * scene.wall_height),
                is_lit,
            );
            // What is within arm's reach is known by touch.
            let arm = 0.75 * scene.wall_height;
            let around = world
                .index()
                .visible(Cone::all_round(eye), Bounds::around(eye, arm));
            fill(
                explored,
                &around.polygon(0.02 * scene.wall_height),
                |point| point.distance(eye) < arm,
            );
        }
        self.looked = looks;
    }
}

/// Marks the cells whose centres are in `polygon` and pass `counts`, a row at a time.
fn fill(explored: &mut Explored, polygon: &[DVec2], counts: impl Fn(DVec2) -> bool) {
    let mut crossings = Vec::new();
    for Segment { a, b } in Segment::ring(polygon) {
        let [_, rows] = explored.cells_in(Bounds::between(a, b));
        for (row, y) in rows.map(|row| (row, explored.place(0.0, f64::from(row) + 0.5).y)) {
            if (a.y <= y) != (b.y <= y) {
                crossings.push((
                    row,
                    DVec2::new(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x), y),
                ));
            }
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    for &[(row, enter), (_, leave)] in crossings.as_chunks().0 {
        let [columns, _] = explored.cells_in(Bounds::between(enter, leave));
        for column in columns {
            if !explored.is_seen(column, row) {
                let center = explored.place(f64::from(column) + 0.5, f64::from(row) + 0.5);
                if (enter.x..=leave.x).contains(&center.x) && counts(center) {
                    explored.mark(column, row);
                }
            }
        }
    }
}
