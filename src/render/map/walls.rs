//! Walls on the map, in as much detail as there is room for.

use super::chart::Chart;
use super::wall_lines::{self, WallKind};
use crate::colors::Color;
use crate::geometry::{DVec2, Segment, Shape, WallId};
use crate::scene::Aid;
use std::collections::BTreeMap;
use std::f64::consts::TAU;

/// Up to this many walls in sight are drawn with round ends; more are hairlines.
const FEW: usize = 300;
/// A wall is drawn this many times thinner than it is tall, within limits.
const SLENDERNESS: f64 = 14.0;
/// Among many walls, a mirror is known by this colour alone.
const MIRROR: Color = Color::hex(0x62c9ff);
/// Once lines of this many pixels in all are drawn, the map is full, and more would add nothing.
const INK_PX: f64 = 3e6;

pub(super) fn draw(chart: &mut Chart) {
    let world = &chart.stage.world;
    let wall_px = chart.viewport.scale * world.scene().wall_height / chart.stage.look.unit;
    let found = chart.stage.map_walls();
    let mut walls = found.walls.clone();
    let mut patches = found.patches.clone();
    if chart.stage.remembers() {
        // The extent of the unknown is no secret, and tells the player where they are.
        chart.outline(world.bounds(), chart.palette.grid.pen(1.0));
        for (wall, shape) in std::mem::take(&mut walls) {
            for part in known_parts(chart, shape) {
                walls.push((wall, part));
            }
        }
        patches.retain(|patch| chart.is_known(patch.center()));
    }
    for patch in patches {
        chart.block(
            patch.grown(0.3 / chart.viewport.scale),
            chart.palette.faint.faded(0.3),
        );
    }
    let is_plain = |wall: WallId| {
        WallKind::of(world.surface(wall), world.scene().wall_height) == WallKind::Plain
    };
    if walls.len() > FEW {
        let width = (wall_px / SLENDERNESS).clamp(0.7, 2.5);
        // A few doors or windows among many walls still get their own lines.
        let is_special =
            |(wall, _): &(WallId, Shape)| !is_plain(*wall) && !world.surface(*wall).mirror;
        let mut special = Vec::new();
        if !found.is_crowded
            && walls
                .iter()
                .filter(|wall| is_special(wall))
                .nth(FEW)
                .is_none()
        {
            special.extend(walls.extract_if(.., |wall| is_special(wall)));
        }
        many(chart, &walls, width);
        for (wall, shape) in special {
            wall_lines::draw(chart, wall, shape, width.max(2.0));
        }
        return;
    }
    // The lowest number is drawn last: it wins a tie in the view too.
    walls.sort_by_key(|&(wall, _)| std::cmp::Reverse(wall));
    let width = (wall_px / SLENDERNESS).clamp(2.0, 5.0);
    // A dark rim sets them off from light and fog.
    if super::needs_pixels(chart.stage) {
        for &(wall, shape) in &walls {
            if is_plain(wall) || world.surface(wall).mirror {
                chart.shape(shape, chart.palette.chrome.pen(width + 2.0));
            }
        }
    }
    for (wall, shape) in walls {
        wall_lines::draw(chart, wall, shape, width);
        if let Shape::Segment(segment) = shape {
            chart.keep_clear(segment.a, segment.b);
        }
    }
}

/// The stretches of a wall that have explored ground on one side or the other.
fn known_parts(chart: &Chart, shape: Shape) -> Vec<Shape> {
    let step = (chart.stage.scene().wall_height / 10.0).max(chart.units(2.0));
    let is_known = |piece: &Segment| {
        [step, -step]
            .iter()
            .any(|side| chart.is_known(piece.bounds().center() + piece.normal() * side * 0.6))
    };
    let points = |length: f64, at: &dyn Fn(f64) -> DVec2| {
        let count = (length / step).ceil().clamp(1.0, 4000.0);
        (0..=count as u32)
            .map(|i| at(f64::from(i) / count))
            .collect::<Vec<_>>()
    };
    match shape {
        Shape::Circle(circle) => {
            let rim = points(TAU * circle.radius.max(step), &|turn| {
                circle.center + DVec2::from_angle(TAU * turn) * circle.radius
            });
            Segment::chain(&rim)
                .filter(is_known)
                .map(Shape::Segment)
                .collect()
        }
        Shape::Segment(wall) => {
            let Some(wall) = wall.clipped(chart.shown) else {
                return Vec::new();
            };
            let line = points(wall.length(), &|share| wall.a.lerp(wall.b, share));
            let pieces: Vec<_> = Segment::chain(&line).filter(is_known).collect();
            pieces
                .chunk_by(|a, b| a.b == b.a)
                .map(|run| Shape::Segment(Segment::new(run[0].a, run[run.len() - 1].b)))
                .collect()
        }
    }
}

fn many(chart: &mut Chart, walls: &[(WallId, Shape)], width: f64) {
    let length = |&(_, shape): &(WallId, Shape)| {
        shape
            .bounds()
            .intersection(chart.shown)
            .size()
            .max_element()
            * chart.viewport.scale
    };
    let stride = (walls.iter().map(length).sum::<f64>() / INK_PX)
        .ceil()
        .max(1.0) as usize;
    let mut by_color: BTreeMap<[u8; 3], Vec<[DVec2; 2]>> = BTreeMap::new();
    // The surfaces lie all over memory. A loop that does nothing else waits for many of them at once.
    let drawn = walls.iter().step_by(stride);
    let surfaces: Vec<_> = drawn
        .clone()
        .map(|&(wall, _)| chart.stage.world.surface(wall))
        .collect();
    for (&(_, shape), surface) in drawn.zip(surfaces) {
        let color = if surface.mirror {
            MIRROR
        } else {
            surface.color
        };
        let lines = by_color.entry(color.0).or_default();
        match shape {
            Shape::Segment(Segment { a, b }) if a == b => {}
            Shape::Segment(Segment { a, b }) => lines.extend(chart.clip(a, b)),
            Shape::Circle(circle) => {
                // So many sides stray about a fifth of a pixel from the circle.
                let sides = ((circle.radius * chart.viewport.scale).sqrt() * 5.0)
                    .clamp(3.0, 720.0)
                    .ceil();
                let corner = |i: u32| {
                    circle.center + DVec2::from_angle(TAU * f64::from(i) / sides) * circle.radius
                };
                lines
                    .extend((0..sides as u32).filter_map(|i| chart.clip(corner(i), corner(i + 1))));
            }
        }
    }
    for (color, lines) in by_color {
        chart
            .figure
            .hairlines(lines, chart.palette.legible(Color(color)).pen(width));
    }
}

/// Each wall's number, where few enough are in sight for that to be read.
pub(super) fn numbers(chart: &mut Chart) {
    let found = chart.stage.map_walls();
    if !chart.stage.aids.shows(Aid::Numbers)
        || chart.stage.remembers()
        || found.is_crowded
        || found.walls.len() > FEW
    {
        return;
    }
    let mut walls = found.walls.clone();
    walls.sort_by_key(|&(wall, _)| wall);
    for (wall, shape) in walls {
        let place = match shape {
            Shape::Segment(segment) => segment
                .clipped(chart.shown)
                .map(|part| part.a.lerp(part.b, 0.2)),
            Shape::Circle(circle) => Some(circle.center),
        };
        if let Some(place) = place {
            chart.label(place, DVec2::ZERO, chart.palette.text, wall.0.to_string());
        }
    }
}

/// The editor's selection or draft, and its handles.
pub(super) fn highlights(chart: &mut Chart) {
    let look = &chart.stage.look;
    let palette = chart.palette;
    for &shape in &look.highlights {
        chart.shape(shape, palette.accent.faded(0.35).pen(10.0));
        chart.shape(shape, palette.text.pen(1.5));
    }
    for &handle in &look.handles {
        chart.dot(handle, 6.0, palette.text);
        chart.dot(handle, 4.0, palette.floor);
    }
}
