//! Imports an SVG drawing: the outline of every visible shape becomes a chain of walls.

mod contours;
mod limits;
mod trim;

use super::legend::apply_legend;
use super::{DRAWING_SIDE, ReadError, quoted};
use crate::document::{Document, Import, Kind, LegendEntry, Meaning};
use crate::geometry::{Bounds, DVec2, Segment, Shape, dvec2};
use crate::keys::limits::{WALLS, check};
use crate::scene::{Scene, SolidId, Surface, Walls, open_space};
use contours::{Contour, Contours};
use kurbo::PathEl;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use usvg::roxmltree;

/// Chords stray from their curves by at most this fraction of the drawing's longer side.
const FLATNESS: f64 = 1.0 / 2500.0;

/// Elements that do not become walls, and what to call them.
const LEFT_OUT: [(&str, &str); 6] = [
    ("marker", "marker"),
    ("text", "text"),
    ("image", "picture"),
    ("foreignObject", "embedded page"),
    ("clipPath", "clipping path"),
    ("mask", "mask"),
];

/// Whether the first element of a text is `<svg>`.
pub(super) fn looks_like(text: &str) -> bool {
    let is_element = |tag: &&str| tag.starts_with(char::is_alphabetic);
    let first = text.split('<').skip(1).find(is_element);
    text.trim_start().starts_with('<') && first.is_some_and(|tag| tag.starts_with("svg"))
}

pub(super) fn read(text: &str, mut import: Import) -> Result<Document, ReadError> {
    limits::check_text(text)?;
    let text = trim::in_light_colors(text);
    let xml = parse(&text)?;
    if xml.root_element().has_attribute("data-sightline") {
        return Err(
            "this SVG is a picture of a scene; open the scene or a PNG screenshot instead".into(),
        );
    }
    let tree = match trim::without_decoration(&xml) {
        Some(trimmed) => build(&parse(&trimmed)?)?,
        None => build(&xml)?,
    };
    let contours = Contours::of(&tree);

    let mut notes = Vec::new();
    let mut left_out = |count: usize, noun: &str| match count {
        0 => {}
        1 => notes.push(format!("Left out 1 {noun}.")),
        _ => notes.push(format!("Left out {count} {noun}s.")),
    };
    for (tag, noun) in LEFT_OUT {
        left_out(
            xml.descendants()
                .filter(|node| node.has_tag_name(tag))
                .count(),
            noun,
        );
    }
    left_out(contours.backgrounds, "page background");

    let choices = &import.original.choices;
    import.legend = legend(&contours.all);
    if choices.legend.is_empty() {
        notes.extend(guesses(&import.legend));
    }
    apply_legend(&mut import.legend, choices);
    let side = choices.drawing_side.unwrap_or(DRAWING_SIDE);
    let scene = scene(&contours.all, &import.legend, side)?;
    let mut document = Document::new(scene, Kind::Drawing);
    document.notes = notes;
    document.import = Some(Arc::new(import));
    Ok(document)
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, String> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| format!("not readable as SVG: {error}"))
}

/// Resolves styles, units and copies, which leaves only groups of paths.
fn build(xml: &roxmltree::Document) -> Result<usvg::Tree, String> {
    limits::check_tree(xml)?;
    let no_other_files = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = usvg::Resolvers {
        image_href: no_other_files,
    };
    usvg::Tree::from_xmltree(xml, &usvg::Options::default(), &resolvers)
        .map_err(|error| format!("not readable as SVG: {error}"))
}

/// An entry for each style. Dashed lines are guides and grids, unless there are no others.
fn legend(contours: &[Contour]) -> Vec<LegendEntry> {
    let has_plain_lines = contours.iter().any(|contour| !contour.is_dashed);
    let mut entries: HashMap<&str, LegendEntry> = HashMap::new();
    for contour in contours {
        let is_guide = contour.is_dashed && has_plain_lines;
        let entry = entries
            .entry(&contour.style)
            .or_insert_with(|| LegendEntry {
                symbol: contour.style.clone(),
                count: 0,
                meaning: if is_guide {
                    Meaning::Floor
                } else {
                    Meaning::Wall
                },
                color: contour.color,
            });
        entry.count += 1;
    }
    let mut legend: Vec<LegendEntry> = entries.into_values().collect();
    legend.sort_by(|a, b| b.count.cmp(&a.count).then(a.symbol.cmp(&b.symbol)));
    legend
}

/// A line of another style may be a maze's solution, or a measurement.
fn guesses(legend: &[LegendEntry]) -> Vec<String> {
    let styles = |meaning: Meaning| -> Vec<&str> {
        let entries = legend.iter().filter(|entry| entry.meaning == meaning);
        entries.map(|entry| entry.symbol.as_str()).collect()
    };
    let mut notes = Vec::new();
    let guides = styles(Meaning::Floor);
    if !guides.is_empty() {
        notes.push(format!("Left out the dashed lines: {}.", quoted(guides)));
    }
    let walls = styles(Meaning::Wall);
    if walls.len() > 1 {
        notes.push(format!(
            "Read every plain style as wall: {}.",
            quoted(walls)
        ));
    }
    notes
}

/// `side` is the length that the longer side of the walls gets.
fn scene(contours: &[Contour], legend: &[LegendEntry], side: f64) -> Result<Scene, ReadError> {
    let meaning = |meaning: Meaning| -> Vec<&Contour> {
        let entries = legend.iter().filter(|entry| entry.meaning == meaning);
        let styles: HashSet<&String> = entries.map(|entry| &entry.symbol).collect();
        contours
            .iter()
            .filter(|contour| styles.contains(&contour.style))
            .collect()
    };
    let kept = meaning(Meaning::Wall);
    let mut bounds = Bounds::EMPTY;
    for contour in &kept {
        bounds = bounds.including(dvec2(contour.bounds.x0, contour.bounds.y0));
        bounds = bounds.including(dvec2(contour.bounds.x1, contour.bounds.y1));
    }
    let longer = bounds.size().max_element();
    if !(longer > 0.0 && longer.is_finite()) {
        return Err("this drawing has no lines or shapes to make walls of".into());
    }
    // SVG readers keep seven digits. Rounding to six joins the corners that were meant to meet.
    let grain = 10_f64.powi(6 - side.log10().ceil() as i32);
    let place = |point: kurbo::Point| {
        ((dvec2(point.x, point.y) - bounds.min) / longer * side * grain).round() / grain
    };

    let mut walls = Walls::default();
    for (contour, number) in kept.iter().zip(1..) {
        let surface = Surface {
            solid: SolidId::new(number).filter(|_| contour.is_solid),
            ..contour.color.into()
        };
        let mut start = DVec2::ZERO;
        let mut pen = DVec2::ZERO;
        kurbo::flatten(&contour.path, longer * FLATNESS, |element| {
            let to = element.end_point().map_or(start, place);
            if matches!(element, PathEl::MoveTo(_)) {
                start = to;
            } else if to != pen && to.is_finite() && pen.is_finite() && walls.count() <= WALLS {
                walls.push(Shape::Segment(Segment::new(pen, to)), surface);
            }
            pen = to;
        });
        check("walls", walls.count(), WALLS)?;
    }
    let mut scene = Scene {
        walls: Arc::new(walls),
        ..Scene::default()
    };
    let mut start = open_space(&scene);
    if let Some(mark) = meaning(Meaning::Start).first() {
        let allowed = Bounds::around(DVec2::ZERO, crate::keys::limits::COORDINATE);
        start.position = allowed.nearest(place(mark.bounds.center()));
    }
    scene.particles.push(start.into());
    Ok(scene)
}
