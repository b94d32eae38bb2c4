//! A fan's rays as CSV, with the numbers that a grid raycaster has for each as well.

use super::tables::cast_csv;
use crate::formulas::Column;
use crate::geometry::DVec2;
use crate::optics::{Cast, LightField};
use crate::world::World;
use std::io::{self, Write};

/// How far behind a wall its cell is looked for.
const INTO_THE_CELL: f64 = 1e-6;

/// As [`cast_csv`], with `cell_x,cell_y,side,u,pixels` for a view of `size` pixels.
pub fn grid_csv(
    out: &mut dyn Write,
    world: &World,
    cast: &Cast,
    light: Option<&LightField>,
    size: DVec2,
) -> io::Result<()> {
    let mut plain = Vec::new();
    cast_csv(&mut plain, cast, light)?;
    let plain = String::from_utf8_lossy(&plain);
    let mut lines = plain.lines();
    let header = lines.next().unwrap_or_default();
    writeln!(out, "{header},cell_x,cell_y,side,u,pixels")?;
    for (line, column) in lines.zip(&cast.columns) {
        writeln!(out, "{line},{}", grid_cells(world, cast, column, size))?;
    }
    Ok(())
}

fn grid_cells(world: &World, cast: &Cast, column: &Column, size: DVec2) -> String {
    let Some(sight) = column.sight else {
        return ",,,,".into();
    };
    let wall = world.shape(sight.wall);
    let normal = wall.normal_against(sight.point, cast.arrival(column));
    let cell = (wall.nearest(sight.point) - normal * INTO_THE_CELL).floor() + 0.0;
    // As in the tutorials: 0 for a wall met by a step in x, and 1 by a step in y.
    let side = normal.abs().max_position();
    let u = sight.point[1 - side].rem_euclid(1.0);
    let pixels = sight.height.map_or(String::new(), |height| {
        (height * cast.lens.unit_px(size.x, size.y)).to_string()
    });
    format!("{},{},{side},{u},{pixels}", cell.x, cell.y)
}
