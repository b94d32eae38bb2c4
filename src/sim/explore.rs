//! Marks the ground that has been seen, for fog that remembers.

use crate::geometry::{Bounds, Cone, DVec2, Segment};
use crate::optics::LightField;
use crate::scene::{Doors, Explored, State};
use crate::things::Light;
use crate::world::World;

/// What is this near, in wall heights, is known by touch, even in the dark.
const ARM: f64 = 0.75;
/// How closely an outline follows a circle, in wall heights. A cell is five times that.
const FLATNESS: f64 = 0.02;

#[derive(Clone, Debug, Default)]
pub(super) struct Explorer {
    /// What was last looked from, by what light, and through which doors. The same again shows nothing new.
    cones: Vec<Cone>,
    lights: Vec<Light>,
    doors: Doors,
}

impl Explorer {
    pub fn mark(&mut self, world: &World, state: &mut State) {
        let scene = world.scene();
        if !scene.fog.is_some_and(|fog| fog.remember) {
            return;
        }
        let cones: Vec<Cone> = state
            .bodies
            .iter()
            .map(|body| body.pose.cone(scene.view.fov))
            .collect();
        let lights = state.lights(scene);
        let is_as_before =
            cones == self.cones && lights == self.lights && state.doors == self.doors;
        if is_as_before && state.explored.is_some() {
            return;
        }

        let light = LightField::of(world, state);
        let is_lit = |point| light.as_ref().is_none_or(|light| light.shows(point));
        let bounds = world.bounds().grown(scene.wall_height);
        let flatness = FLATNESS * scene.wall_height;
        let arm = ARM * scene.wall_height;
        let explored = state
            .explored
            .get_or_insert_with(|| Explored::new(bounds, scene.wall_height));
        for &cone in &cones {
            let seen = world.sight().visible(cone, bounds);
            fill(explored, &seen.polygon(flatness), is_lit);
            let touched = world
                .sight()
                .visible(Cone::all_round(cone.eye), Bounds::around(cone.eye, arm));
            fill(explored, &touched.polygon(flatness), |point| {
                point.distance(cone.eye) < arm
            });
        }
        self.cones = cones;
        self.lights = lights;
        self.doors = state.doors.clone();
    }
}

/// Where an edge of a polygon crosses the middle line of a row of cells.
struct RowCrossing {
    row: u32,
    point: DVec2,
}

/// Marks the cells whose centres are in `polygon` and pass `counts`. It is a scanline fill: along a
/// row, the crossings take turns to lead into the polygon and out of it.
fn fill(explored: &mut Explored, polygon: &[DVec2], counts: impl Fn(DVec2) -> bool) {
    let mut crossings = Vec::new();
    for Segment { a, b } in Segment::ring(polygon) {
        let [_, rows] = explored.cells_in(Bounds::between(a, b));
        for row in rows {
            let y = explored.place(0.0, f64::from(row) + 0.5).y;
            if (a.y <= y) != (b.y <= y) {
                let x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
                crossings.push(RowCrossing {
                    row,
                    point: DVec2::new(x, y),
                });
            }
        }
    }
    crossings.sort_by(|a, b| a.row.cmp(&b.row).then(a.point.x.total_cmp(&b.point.x)));

    let (pairs, _) = crossings.as_chunks();
    for [enter, leave] in pairs {
        let row = enter.row;
        let [columns, _] = explored.cells_in(Bounds::between(enter.point, leave.point));
        for column in columns {
            if explored.is_seen(column, row) {
                continue;
            }
            let center = explored.place(f64::from(column) + 0.5, f64::from(row) + 0.5);
            if (enter.point.x..=leave.point.x).contains(&center.x) && counts(center) {
                explored.mark(column, row);
            }
        }
    }
}
