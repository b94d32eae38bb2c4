//! Reads a table as rows of `x1 y1 x2 y2`.

use super::Found;
use super::legend::Likeness;
use super::table::{Table, number};
use crate::colors::Color;
use crate::document::Sketch;
use crate::formats::{ReadError, quoted};
use crate::geometry::{Bounds, DVec2, Segment, Shape};
use crate::keys::limits;
use crate::scene::{Scene, Walls, open_space};
use std::collections::HashMap;

/// A few more columns may hold a colour or a height.
const MOST_COLUMNS: usize = 8;

/// Longer than this, a scene is taken to be measured in pixels.
const LONGEST_IN_UNITS: f64 = 100.0;

const COLUMN_NAMES: [&str; 4] = ["x1", "y1", "x2", "y2"];

fn column_called(table: &Table, name: &str) -> Option<usize> {
    (0..table.width).find(|&x| table.symbol(x, 0).eq_ignore_ascii_case(name))
}

/// The columns that a header row calls `x1`, `y1`, `x2` and `y2`.
pub(super) fn named_columns(table: &Table) -> Option<[usize; 4]> {
    let [x1, y1, x2, y2] = COLUMN_NAMES.map(|name| column_called(table, name));
    Some([x1?, y1?, x2?, y2?])
}

/// Refuses numbers under a header that names some of the four columns, and not all.
fn check_header(found: &Found) -> Result<(), ReadError> {
    let table = &found.table;
    let heads_numbers = |name: &&str| {
        column_called(table, name).is_some_and(|x| number(table.symbol(x, 1)).is_some())
    };
    let (present, missing): (Vec<_>, Vec<_>) = COLUMN_NAMES.into_iter().partition(heads_numbers);
    if present.len() < 2 {
        return Ok(());
    }
    let problem = format!(
        "no column {}; a wall needs `x1`, `y1`, `x2` and `y2`",
        quoted(missing)
    );
    Err(ReadError::from(problem).on_line(found.lines.start))
}

/// `None` unless each row has four coordinates. Under a header that promises them, it is an error.
pub(super) fn of(found: &Found) -> Result<Option<Vec<Segment>>, ReadError> {
    let table = &found.table;
    let named = named_columns(table);
    if named.is_none() {
        check_header(found)?;
    }
    if named.is_none() && !(4..=MOST_COLUMNS).contains(&table.width) {
        return Ok(None);
    }
    let columns = named.unwrap_or([0, 1, 2, 3]);
    let has_header = columns
        .iter()
        .all(|&x| number(table.symbol(x, 0)).is_none());
    let mut segments = Vec::new();
    for y in usize::from(has_header)..table.height {
        let mut ends = [0.0; 4];
        for (end, x) in ends.iter_mut().zip(columns) {
            let cell = table.symbol(x, y);
            match number(cell).filter(|value| value.abs() <= limits::COORDINATE) {
                Some(value) => *end = value,
                None if named.is_none() => return Ok(None),
                None => {
                    let key = table.symbol(x, 0);
                    let problem = format!("`{key}`: found `{cell}`, expected a number within ±1e9");
                    return Err(ReadError::from(problem).on_line(found.lines.start + y));
                }
            }
        }
        let [x1, y1, x2, y2] = ends;
        segments.push(Segment::new([x1, y1], [x2, y2]));
    }
    Ok(Some(segments))
}

/// Walls have a length, and meet at their ends or stand inside a border. The cells of a narrow grid
/// do neither for long.
pub(super) fn likeness(segments: &[Segment], table: &Table) -> Likeness {
    let mut ends: HashMap<[u64; 2], usize> = HashMap::new();
    for segment in segments {
        for end in [segment.a, segment.b] {
            *ends.entry(end.to_array().map(f64::to_bits)).or_default() += 1;
        }
    }
    let loose_ends = ends.values().filter(|&&count| count == 1).count();
    let points = segments.iter().filter(|wall| wall.a == wall.b).count();
    let is_tiny = bounds(segments).size().min_element() < 2.0;
    let is_a_joint = |corner: &DVec2| ends.get(&corner.to_array().map(f64::to_bits)) == Some(&2);
    let has_a_border = bounds(segments).corners().iter().all(is_a_joint);
    if is_tiny || 10 * points > segments.len() || 2 * ends.len() < segments.len() {
        Likeness::NoMap
    } else if loose_ends <= segments.len() || has_a_border {
        Likeness::Room
    } else if table.width == 4 {
        Likeness::Table
    } else {
        Likeness::NoMap
    }
}

fn bounds(segments: &[Segment]) -> Bounds {
    segments
        .iter()
        .fold(Bounds::EMPTY, |all, one| all.union(one.bounds()))
}

/// The scene, and a note if its walls' height was guessed.
pub(super) fn scene(segments: &[Segment], transpose: bool) -> Result<(Scene, Vec<String>), String> {
    limits::check("walls", segments.len(), limits::WALLS)?;
    let turned = |end: DVec2| {
        if transpose {
            DVec2::new(end.y, end.x)
        } else {
            end
        }
    };
    let mut walls = Walls::default();
    for segment in segments {
        let segment = Segment::new(turned(segment.a), turned(segment.b));
        walls.push(Shape::Segment(segment), Color::PLASTER.into());
    }
    let mut scene = Scene {
        walls: walls.into(),
        ..Scene::default()
    };
    let mut notes = Vec::new();
    let longer = bounds(segments).size().max_element();
    let mean_length =
        segments.iter().map(|wall| wall.length()).sum::<f64>() / segments.len() as f64;
    if longer > LONGEST_IN_UNITS && mean_length > 10.0 {
        scene.wall_height = (longer / crate::formats::DRAWING_SIDE).round();
        notes.push(format!(
            "Made the walls {} high, to suit their lengths.",
            scene.wall_height
        ));
    }
    scene.particles.push(open_space(&scene).into());
    Ok((scene, notes))
}

pub(super) fn sketch(segments: &[Segment]) -> Sketch {
    /// More would only fill it up.
    const MOST_DRAWN: usize = 2000;
    let bounds = bounds(segments);
    let scale = (Sketch::SIDE - 1) as f64 / bounds.size().max_element().max(1e-9);
    let pixel = |point: DVec2| {
        ((point - bounds.min) * scale)
            .round()
            .to_array()
            .map(|at| at as usize)
    };
    let [width, height] = pixel(bounds.max).map(|last| last + 1);
    let mut pixels = vec![None; width * height];
    for segment in segments.iter().take(MOST_DRAWN) {
        for step in 0..=Sketch::SIDE {
            let point = segment.a.lerp(segment.b, step as f64 / Sketch::SIDE as f64);
            let [x, y] = pixel(bounds.nearest(point));
            pixels[y * width + x] = Some(Color::PLASTER);
        }
    }
    Sketch {
        width,
        height,
        pixels,
    }
}
