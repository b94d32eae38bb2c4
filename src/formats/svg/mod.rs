//! Imports an SVG drawing: the outline of every visible shape becomes a chain of walls.

mod limits;
mod trim;

use super::{Document, Kind, ReadError};
use crate::geometry::{Bounds, DVec2, Segment, Shape, dvec2};
use crate::scene::limits::{WALLS, check};
use crate::scene::{Color, Scene, Walls, open_space};
use kurbo::{Affine, BezPath, PathEl, Shape as _};
use std::sync::Arc;
use usvg::roxmltree;
use usvg::tiny_skia_path::PathSegment;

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

/// One shape's outline, on the page.
struct Outline {
    path: BezPath,
    color: Color,
}

/// `side` is the length that the drawing's longer side gets.
pub(super) fn read(text: &str, side: f64) -> Result<Document, ReadError> {
    limits::check_text(text)?;
    let xml = parse(text)?;
    if xml.root_element().has_attribute("data-sightline") {
        return Err(
            "this SVG is a picture of a scene; open the scene or a PNG screenshot instead".into(),
        );
    }
    let tree = match trim::without_decoration(&xml) {
        Some(trimmed) => build(&parse(&trimmed)?)?,
        None => build(&xml)?,
    };

    let (mut outlines, mut backgrounds) = (Vec::new(), 0);
    collect(tree.root(), tree.size(), &mut outlines, &mut backgrounds);
    let scene = scene(&outlines, side)?;

    let counts = LEFT_OUT.map(|(tag, noun)| {
        (
            xml.descendants()
                .filter(|node| node.has_tag_name(tag))
                .count(),
            noun,
        )
    });
    let left_out = counts
        .into_iter()
        .chain([(backgrounds, "page background")])
        .filter(|&(count, _)| count > 0);
    let notes = left_out
        .map(|(count, noun)| {
            format!(
                "Left out {count} {noun}{}.",
                if count == 1 { "" } else { "s" }
            )
        })
        .collect();
    Ok(Document {
        notes,
        ..Document::new(scene, Kind::Drawing { side })
    })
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

fn collect(
    group: &usvg::Group,
    page: usvg::Size,
    outlines: &mut Vec<Outline>,
    backgrounds: &mut usize,
) {
    for node in group.children() {
        match node {
            usvg::Node::Group(group) if group.opacity().get() > 0.0 => {
                collect(group, page, outlines, backgrounds)
            }
            usvg::Node::Path(path) if path.is_visible() => {
                let stroke = path
                    .stroke()
                    .filter(|stroke| stroke.opacity().get() > 0.0)
                    .map(usvg::Stroke::paint);
                let fill = path
                    .fill()
                    .filter(|fill| fill.opacity().get() > 0.0)
                    .map(usvg::Fill::paint);
                let Some(paint) = stroke.or(fill) else {
                    continue;
                };
                let outline = Outline {
                    path: on_page(path, stroke.is_none()),
                    color: wall_color(paint),
                };
                let page = kurbo::Rect::new(0.0, 0.0, page.width().into(), page.height().into());
                let covered = outline.path.bounding_box().intersect(page);
                let fills_page = covered.width() > 0.98 * page.width()
                    || covered.height() > 0.98 * page.height();
                let is_box = outline.path.area().abs() > 0.98 * outline.path.bounding_box().area();
                let is_unframed = stroke.is_none_or(|stroke| Some(stroke) == fill);
                if outlines.is_empty()
                    && is_unframed
                    && is_box
                    && fills_page
                    && covered.area() > 0.5 * page.area()
                {
                    *backgrounds += 1;
                } else {
                    outlines.push(outline);
                }
            }
            _ => {}
        }
    }
}

/// With `close_all`, every subpath is closed, as filling it does.
fn on_page(path: &usvg::Path, close_all: bool) -> BezPath {
    let point =
        |point: usvg::tiny_skia_path::Point| kurbo::Point::new(point.x.into(), point.y.into());
    let mut outline = BezPath::new();
    let close = |outline: &mut BezPath| {
        outline.extend((close_all && !outline.elements().is_empty()).then_some(PathEl::ClosePath))
    };
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                close(&mut outline);
                outline.move_to(point(to));
            }
            PathSegment::LineTo(to) => outline.line_to(point(to)),
            PathSegment::QuadTo(control, to) => outline.quad_to(point(control), point(to)),
            PathSegment::CubicTo(one, two, to) => {
                outline.curve_to(point(one), point(two), point(to))
            }
            PathSegment::Close => outline.close_path(),
        }
    }
    close(&mut outline);
    let usvg::Transform {
        sx,
        ky,
        kx,
        sy,
        tx,
        ty,
    } = path.abs_transform();
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from)) * outline
}

/// Black is ink, not a choice of colour, and black walls would show no depth.
fn wall_color(paint: &usvg::Paint) -> Color {
    let color = match paint {
        usvg::Paint::Color(color) => Some(*color),
        usvg::Paint::LinearGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        usvg::Paint::RadialGradient(gradient) => gradient.stops().first().map(usvg::Stop::color),
        usvg::Paint::Pattern(_) => None,
    };
    color
        .map(|color| Color([color.red, color.green, color.blue]))
        .filter(|color| color.0.iter().any(|&byte| byte > 40))
        .unwrap_or(Color::PLASTER)
}

fn scene(outlines: &[Outline], side: f64) -> Result<Scene, ReadError> {
    let boxes = outlines.iter().map(|outline| outline.path.bounding_box());
    let bounds = boxes.fold(Bounds::EMPTY, |all, one| {
        all.including(dvec2(one.x0, one.y0))
            .including(dvec2(one.x1, one.y1))
    });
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
    for outline in outlines {
        let (mut start, mut pen) = (DVec2::ZERO, DVec2::ZERO);
        kurbo::flatten(&outline.path, longer * FLATNESS, |element| {
            let to = element.end_point().map_or(start, place);
            if matches!(element, PathEl::MoveTo(_)) {
                start = to;
            } else if to != pen && to.is_finite() && pen.is_finite() && walls.count() <= WALLS {
                walls.push(Shape::Segment(Segment::new(pen, to)), outline.color.into());
            }
            pen = to;
        });
        check("walls", walls.count(), WALLS)?;
    }
    let mut scene = Scene {
        walls: Arc::new(walls),
        ..Scene::default()
    };
    scene.particles.push(open_space(&scene).into());
    Ok(scene)
}
