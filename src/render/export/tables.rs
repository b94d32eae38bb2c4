//! A fan's rays as CSV, and the first particle's visible region as JSON.

use crate::formulas::Sight;
use crate::optics::{Cast, Face, LightField};
use crate::scene::State;
use crate::stage::Survey;
use crate::world::World;
use serde::Serialize;
use std::io::{self, Write};

/// In the polygon, an arc's chords stray from it by at most this many wall heights.
const FLATNESS: f64 = 1e-4;

#[derive(Serialize)]
struct RayRecord {
    ray: usize,
    angle: f64,
    hit_x: Option<f64>,
    hit_y: Option<f64>,
    distance: Option<f64>,
    depth: Option<f64>,
    height: Option<f64>,
    brightness: Option<f64>,
    wall: Option<u32>,
}

/// A row for each ray: the first wall that blocks its sight. `light` is what the rays were cast with.
pub fn cast_csv(out: &mut dyn Write, cast: &Cast, light: Option<&LightField>) -> io::Result<()> {
    write_rows(out, cast, light, |ray| vec![cast.columns[ray].sight])
}

/// A row for each wall that a ray shows, from near to far, or an empty one if it shows none.
pub fn pieces_csv(out: &mut dyn Write, cast: &Cast, light: Option<&LightField>) -> io::Result<()> {
    write_rows(out, cast, light, |ray| {
        let pieces = cast.stack(ray);
        let sides = pieces.iter().filter(|piece| piece.face == Face::Side);
        let sights: Vec<_> = sides.map(|piece| Some(piece.sight)).collect();
        if sights.is_empty() {
            vec![None]
        } else {
            sights
        }
    })
}

fn write_rows(
    out: &mut dyn Write,
    cast: &Cast,
    light: Option<&LightField>,
    sights_of: impl Fn(usize) -> Vec<Option<Sight>>,
) -> io::Result<()> {
    super::limits::light(light)?;
    let mut table = csv::Writer::from_writer(Vec::new());
    for (ray, column) in cast.columns.iter().enumerate() {
        for sight in sights_of(ray) {
            table.serialize(RayRecord {
                ray,
                angle: column.angle.to_degrees(),
                hit_x: sight.map(|sight| sight.point.x),
                hit_y: sight.map(|sight| sight.point.y),
                distance: sight.map(|sight| sight.distance),
                depth: sight.map(|sight| sight.depth),
                height: sight.and_then(|sight| sight.height),
                brightness: sight.map(|sight| sight.brightness),
                wall: sight.map(|sight| sight.wall.0),
            })?;
        }
    }
    out.write_all(
        &table
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?,
    )
}

#[derive(Serialize)]
struct Visible {
    area: f64,
    polygon: Vec<glam::DVec2>,
    sentries: Vec<SentryReport>,
}

#[derive(Serialize)]
struct SentryReport {
    sees: bool,
}

pub fn visible_json(out: &mut dyn Write, world: &World, state: &State) -> io::Result<()> {
    let Survey { region, sentries } = Survey::of(world, state);
    let reports = sentries.into_iter().map(|sees| SentryReport { sees });
    let visible = Visible {
        area: region.area(),
        polygon: super::limits::polygon(&region, FLATNESS * world.scene().wall_height)?,
        sentries: reports.collect(),
    };
    serde_json::to_writer(&mut *out, &visible)?;
    writeln!(out)
}
