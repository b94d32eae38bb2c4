//! Writes the `[[wall]]` and `[[circle]]` tables.

use super::surface::{Exact, write_keys, write_words};
use crate::colors::Images;
use crate::geometry::{Circle, Segment, Shape};
use crate::scene::{Surface, Walls};
use std::fmt::{Result as Written, Write};

/// How a file's walls are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Easy to read.
    Tables,
    /// Quick to read, in little memory.
    Rows,
}

impl Style {
    /// For a file with this many walls, those of its steps included.
    pub fn for_count(walls: usize) -> Self {
        if walls <= 1000 {
            Self::Tables
        } else {
            Self::Rows
        }
    }
}

/// `parent` goes before the tables' names: nothing for a scene's walls, and `step.` for a step's.
pub(super) fn write_walls(
    out: &mut String,
    parent: &str,
    walls: &Walls,
    images: &Images,
    style: Style,
) -> Written {
    let segments = walls.shapes().segments.len();
    if style == Style::Rows && segments > 0 {
        write_rows(out, &format!("{parent}wall"), "segments", images, || {
            walls.iter().take(segments)
        })?;
    } else {
        write_chains(out, parent, walls, images)?;
    }
    let circles = || walls.iter().skip(segments);
    if style == Style::Rows && walls.count() > segments {
        return write_rows(out, &format!("{parent}circle"), "circles", images, circles);
    }
    for (Circle { center, radius }, (_, surface)) in walls.shapes().circles.iter().zip(circles()) {
        writeln!(
            out,
            "\n[[{parent}circle]]\ncenter = [{}, {}]\nradius = {}",
            Exact(center.x),
            Exact(center.y),
            Exact(*radius)
        )?;
        write_keys(out, surface, images)?;
    }
    Ok(())
}

fn write_chains(out: &mut String, parent: &str, walls: &Walls, images: &Images) -> Written {
    let segments = &walls.shapes().segments;
    for first in (0..segments.len())
        .filter(|&i| !walls.continues(i))
        .map(|i| crate::geometry::WallId(i as u32))
    {
        let chain: Vec<Segment> = walls.chain(first).map(|i| segments[i]).collect();
        let start = chain[0].a;
        let end = chain[chain.len() - 1].b;
        let closed = chain.len() > 2 && end == start && chain[chain.len() - 1].a != start;
        let points = chain
            .iter()
            .map(|segment| segment.a)
            .chain((!closed).then_some(end));
        let points: Vec<String> = points
            .map(|point| format!("[{}, {}]", Exact(point.x), Exact(point.y)))
            .collect();
        writeln!(out, "\n[[{parent}wall]]\npoints = [{}]", points.join(", "))?;
        out.push_str(if closed { "closed = true\n" } else { "" });
        write_keys(out, walls.surface(first), images)?;
    }
    Ok(())
}

/// One table. If its walls all look alike the table says how, and otherwise each row does.
fn write_rows<I: Iterator<Item = (Shape, Surface)>>(
    out: &mut String,
    table: &str,
    key: &str,
    images: &Images,
    walls: impl Fn() -> I,
) -> Written {
    let first = walls().next().map(|(_, surface)| surface);
    let shared = first.filter(|&first| walls().all(|(_, surface)| surface == first));
    writeln!(out, "\n[[{table}]]")?;
    write_keys(out, shared.unwrap_or_default(), images)?;
    writeln!(out, "{key} = \"\"\"")?;
    for (shape, surface) in walls() {
        match shape {
            Shape::Segment(Segment { a, b }) => write!(
                out,
                "{} {} {} {}",
                Exact(a.x),
                Exact(a.y),
                Exact(b.x),
                Exact(b.y)
            )?,
            Shape::Circle(Circle { center, radius }) => write!(
                out,
                "{} {} {}",
                Exact(center.x),
                Exact(center.y),
                Exact(radius)
            )?,
        }
        if shared.is_none() {
            write_words(out, surface)?;
        }
        out.push('\n');
    }
    writeln!(out, "\"\"\"")
}
