//! Reads the `[[wall]]` and `[[circle]]` tables, and their rows of numbers for large scenes.

use super::images::{Name, read_texture};
use super::surface::read_word;
use crate::colors::{Color, Images};
use crate::formats::{ReadError, map};
use crate::geometry::{Circle, DVec2, Segment, Shape};
use crate::keys::{limits, valid};
use crate::scene::{Fit, SolidId, Surface, Walls};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
struct Point(#[serde(deserialize_with = "valid::point")] DVec2);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WallTable {
    points: Option<Vec<Point>>,
    closed: bool,
    door: bool,
    segments: Option<Spanned<String>>,
    map: Option<Spanned<String>>,
    #[serde(deserialize_with = "valid::count::<{ u32::MAX }, _, _>")]
    solid: u32,
    color: Option<Color>,
    texture: Option<Name>,
    fit: Fit,
    mirror: bool,
    #[serde(deserialize_with = "valid::length")]
    height: Option<f64>,
    #[serde(deserialize_with = "valid::between::<0, { limits::COORDINATE as i64 }, _, _>")]
    base: f64,
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    opacity: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CircleTable {
    #[serde(deserialize_with = "valid::point")]
    center: Option<DVec2>,
    #[serde(deserialize_with = "valid::length")]
    radius: Option<f64>,
    circles: Option<Spanned<String>>,
    color: Color,
    texture: Option<Name>,
    fit: Fit,
    mirror: bool,
    #[serde(deserialize_with = "valid::length")]
    height: Option<f64>,
    #[serde(deserialize_with = "valid::between::<0, { limits::COORDINATE as i64 }, _, _>")]
    base: f64,
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    opacity: Option<f64>,
}

/// `text` is the whole file, for the line numbers of errors. The note is for a scene with no particle.
pub(super) fn read_walls(
    text: &str,
    tables: Vec<Spanned<WallTable>>,
    circles: Vec<Spanned<CircleTable>>,
    images: &Images,
) -> Result<(Walls, Option<String>), ReadError> {
    let mut walls = Walls::default();
    let mut start_note = None;
    // The blocks of a `map` get numbers that no table has.
    let mut last_solid = tables
        .iter()
        .map(|table| table.get_ref().solid)
        .max()
        .unwrap_or(0);
    for table in tables {
        let start = table.span().start;
        let table = table.into_inner();
        let surface = Surface {
            color: table.color.unwrap_or_default(),
            solid: SolidId::new(table.solid),
            door: table.door,
            texture: read_texture(text, table.texture, images)?,
            fit: table.fit,
            mirror: table.mirror,
            height: table.height,
            base: table.base,
            opacity: table.opacity.unwrap_or(1.0),
        };
        match (table.points, table.segments, table.map) {
            (Some(points), None, None) if points.len() >= 2 => {
                let mut points: Vec<DVec2> = points.into_iter().map(|point| point.0).collect();
                if table.closed && points.len() > 2 && points.first() != points.last() {
                    points.push(points[0]);
                }
                walls.extend(
                    Segment::chain(&points).map(|segment| (Shape::Segment(segment), surface)),
                );
            }
            (None, Some(rows), None) => {
                let segment = |[x1, y1, x2, y2]: [f64; 4]| {
                    Ok(Shape::Segment(Segment::new([x1, y1], [x2, y2])))
                };
                read_rows(
                    rows.get_ref(),
                    "x1 y1 x2 y2",
                    surface,
                    images,
                    segment,
                    &mut walls,
                )
                .map_err(|error| inside(error, text, &rows))?;
            }
            (None, None, Some(rows)) => {
                let (faces, note) =
                    map::walls(rows.get_ref()).map_err(|error| inside(error, text, &rows))?;
                start_note = start_note.or(note);
                let taken = last_solid;
                for (shape, own) in faces.iter() {
                    let solid = own.solid.map(|block| block.saturating_add(taken));
                    last_solid = last_solid.max(solid.map_or(0, SolidId::get));
                    let color = table.color.unwrap_or(own.color);
                    walls.push(
                        shape,
                        Surface {
                            color,
                            solid,
                            ..surface
                        },
                    );
                }
            }
            _ => {
                return Err(ReadError::from(
                    "a wall needs one of `points` (two or more), `segments` and `map`",
                )
                .at(text, start));
            }
        }
        limits::check("walls", walls.count(), limits::WALLS)?;
    }
    for table in circles {
        let start = table.span().start;
        let table = table.into_inner();
        let surface = Surface {
            color: table.color,
            solid: None,
            door: false,
            texture: read_texture(text, table.texture, images)?,
            fit: table.fit,
            mirror: table.mirror,
            height: table.height,
            base: table.base,
            opacity: table.opacity.unwrap_or(1.0),
        };
        match (table.center, table.radius, table.circles) {
            (Some(center), Some(radius), None) => {
                walls.push(Shape::Circle(Circle { center, radius }), surface);
            }
            (None, None, Some(rows)) => {
                let circle = |[x, y, radius]: [f64; 3]| {
                    Ok(Shape::Circle(Circle::new([x, y], valid::size(radius)?)))
                };
                read_rows(
                    rows.get_ref(),
                    "x y radius",
                    surface,
                    images,
                    circle,
                    &mut walls,
                )
                .map_err(|error| inside(error, text, &rows))?;
            }
            _ => {
                return Err(ReadError::from(
                    "a circle needs `center` and `radius`, or else `circles`",
                )
                .at(text, start));
            }
        }
        limits::check("walls", walls.count(), limits::WALLS)?;
    }
    Ok((walls, start_note))
}

/// Moves an error from its line in `string` to that line in the file.
fn inside(error: ReadError, text: &str, string: &Spanned<String>) -> ReadError {
    let row = error.line.unwrap_or(1);
    // TOML drops a line break straight after the opening quotes.
    let dropped = text[string.span()]
        .trim_start_matches(['"', '\''])
        .starts_with(['\r', '\n']);
    let error = error.at(text, string.span().start);
    ReadError {
        line: error.line.map(|first| first + row - usize::from(!dropped)),
        ..error
    }
}

/// Each row is `N` numbers, and then any words about its surface.
fn read_rows<const N: usize>(
    rows: &str,
    form: &str,
    usual: Surface,
    images: &Images,
    shape: impl Fn([f64; N]) -> Result<Shape, String>,
    walls: &mut Walls,
) -> Result<(), ReadError> {
    for (row, line) in rows.lines().zip(1..) {
        let mut words = row
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty())
            .peekable();
        if words.peek().is_none_or(|word| word.starts_with('#')) {
            continue;
        }
        let wrong = || {
            format!(
                "found `{}`, expected {N} numbers, {form}, with a point for decimals",
                row.trim()
            )
        };
        let mut read = || -> Result<_, String> {
            let mut numbers = [0.0; N];
            let mut surface = usual;
            for number in &mut numbers {
                *number = valid::coordinate(
                    words
                        .next()
                        .and_then(|word| word.parse().ok())
                        .ok_or_else(wrong)?,
                )?;
            }
            for word in words.by_ref().take_while(|&word| word != "#") {
                if word.parse::<f64>().is_ok() {
                    return Err(wrong());
                }
                read_word(word, images, &mut surface)?;
            }
            let shape = shape(numbers)?;
            if surface.door && matches!(shape, Shape::Circle(_)) {
                return Err("a circle cannot be a door".into());
            }
            Ok((shape, surface))
        };
        let (shape, surface) = read().map_err(|message| ReadError::from(message).on_line(line))?;
        walls.push(shape, surface);
        limits::check("walls", walls.count(), limits::WALLS)?;
    }
    Ok(())
}
