//! A small SVG can stand for a huge one. These checks find that out before anything is built.

use crate::keys::limits;
use crate::keys::limits::check;
use std::collections::HashMap;
use svgtypes::{Length, LengthUnit, NumberListParser, PathParser, PathSegment};
use usvg::roxmltree::{Document, Node};

/// The XML and SVG readers use a stack frame for each level.
const MAX_DEPTH: usize = 200;
/// In bytes, for each of the ways in which a drawing repeats a part of itself.
const MAX_COPIED: usize = 32_000_000;
/// Each use of an entity looks through all of them.
const MAX_ENTITIES: usize = 1_000;
/// The bytes of the style sheets times the elements that they are tried on: a few seconds' work.
const MAX_STYLING: usize = 1_000_000_000;
/// Of arcs and circles. One of any sensible size has four.
const MAX_CURVES: usize = 4 * limits::WALLS;

/// One quick pass over the text, before it is parsed.
pub(super) fn check_text(text: &str) -> Result<(), String> {
    use quick_xml::events::Event;
    check_entities(text)?;
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    let mut elements = 0;
    let mut numbers = 0;
    loop {
        let event = reader.read_event();
        if let Ok(Event::Start(tag) | Event::Empty(tag)) = &event {
            elements += 1;
            for attribute in tag.attributes().flatten() {
                if matches!(attribute.key.as_ref(), b"d" | b"points") {
                    numbers += count_numbers(&attribute.value);
                }
            }
        }
        match event {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Err(error) => return Err(format!("not readable as SVG: {error}")),
            Ok(_) => {}
        }
        check("levels of nested groups", depth, MAX_DEPTH)?;
        check("elements", elements, limits::WALLS)?;
        check("numbers in paths", numbers, 6 * limits::WALLS)?;
    }
}

fn count_numbers(path: &[u8]) -> usize {
    let pieces = path.split(|byte| !byte.is_ascii_digit() && *byte != b'.');
    pieces.filter(|piece| !piece.is_empty()).count()
}

/// `<!ENTITY name "value">` makes each `&name;` a copy of the value.
fn check_entities(text: &str) -> Result<(), String> {
    let mut longest = 0;
    for (count, declaration) in text.split("<!ENTITY").enumerate().skip(1) {
        check("entities", count, MAX_ENTITIES)?;
        let quoted = declaration.trim_start_matches(|symbol| symbol != '"' && symbol != '\'');
        let mut rest = quoted.chars();
        let value = rest
            .next()
            .and_then(|quote| rest.as_str().split_once(quote));
        match value {
            Some((value, _)) if !value.contains(['<', '&']) => longest = longest.max(value.len()),
            _ => return Err("an entity holds tags or entities: the limit is plain text".into()),
        }
    }
    let copied = longest.saturating_mul(text.matches('&').count());
    check("bytes copied by entities", copied, MAX_COPIED)
}

/// Walks the drawing as the SVG reader will: each `<use>` is a copy of what it points at.
pub(super) fn check_tree(xml: &Document) -> Result<(), String> {
    let mut named: HashMap<&str, Node> = HashMap::new();
    for node in xml.descendants() {
        if let Some(id) = node.attribute("id") {
            named.entry(id).or_insert(node);
        }
    }
    let unit = largest_unit(xml);
    let mut elements = 0;
    let mut deepest = 0;
    let mut copied = 0;
    let mut curves = 0.0;
    let mut waiting = vec![(xml.root_element(), 1)];
    while let Some((node, depth)) = waiting.pop() {
        elements += 1;
        deepest = deepest.max(depth);
        curves += count_curves(node, unit);
        check("levels of nested groups and <use>", depth, MAX_DEPTH + 1)?;
        check("elements, with their copies", elements, limits::WALLS)?;
        check("curves in arcs and circles", curves as usize, MAX_CURVES)?;
        for child in node.children().filter(Node::is_element) {
            waiting.push((child, depth + 1));
        }
        for link in node.attributes().filter(|link| link.name() == "href") {
            let id = svgtypes::IRI::from_str(link.value()).map_or("", |iri| iri.0);
            if let Some(&original) = named.get(id) {
                copied += original.range().len();
                check("bytes copied by <use>", copied, MAX_COPIED)?;
                waiting.push((original, depth + 1));
            }
        }
    }
    check_styles(xml, elements, deepest)
}

/// Each rule of a style sheet is tried on each element, and each element gets its own copy of a
/// value that it matches or inherits.
fn check_styles(xml: &Document, elements: usize, depth: usize) -> Result<(), String> {
    let mut work = 0.0;
    let mut longest_value = 0;
    for node in xml.descendants() {
        let dashes = node.attribute("stroke-dasharray").unwrap_or_default();
        longest_value = longest_value.max(dashes.len());
        for declaration in node.attribute("style").unwrap_or_default().split(';') {
            if declaration.contains("stroke-dasharray") {
                longest_value = longest_value.max(declaration.len());
            }
        }
        if !node.has_tag_name("style") {
            continue;
        }
        let sheet: String = node.children().filter_map(|child| child.text()).collect();
        for (selectors, body) in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
            // Such as `@font-face`, which is long and styles nothing.
            if selectors.trim_start().starts_with('@') {
                continue;
            }
            for selector in selectors.split(',') {
                work += body.len() as f64 + ways_to_match(selector, depth);
            }
            longest_value = longest_value.max(body.split(';').map(str::len).max().unwrap_or(0));
        }
    }
    // Reading a style sheet costs about as much as trying it on this many elements.
    const READING: usize = 100;
    let work = work * (elements + READING) as f64;
    check(
        "steps to apply the style sheets",
        work as usize,
        MAX_STYLING,
    )?;
    let copied = longest_value.saturating_mul(elements);
    check("bytes copied by styles", copied, 4 * MAX_COPIED)
}

/// A selector such as `g g path` may try every choice of ancestors for its words.
fn ways_to_match(selector: &str, depth: usize) -> f64 {
    let words = selector.split_whitespace().count().min(depth / 2);
    let mut ways = 1.0;
    for word in 1..words {
        ways *= (depth - word) as f64 / word as f64;
    }
    ways
}

/// The most that `1em` or `100%` can stand for.
fn largest_unit(xml: &Document) -> f64 {
    let mut largest = 100.0_f64;
    for node in xml.descendants() {
        for name in ["viewBox", "width", "height", "font-size"] {
            let numbers = NumberListParser::from(node.attribute(name).unwrap_or_default());
            for number in numbers.map_while(Result::ok) {
                largest = largest.max(number.abs());
            }
        }
    }
    largest
}

/// At most how many Bézier curves the arcs of one element become.
fn count_curves(node: Node, unit: f64) -> f64 {
    // The SVG reader keeps within 0.1 of an arc, and a curve's error falls as its length⁶.
    let curves_for = |radius: f64| (12.0 * radius).powf(1.0 / 6.0) / 4.0;
    let mut curves = 0.0;
    for name in ["r", "rx", "ry"] {
        if let Some(Ok(radius)) = node.attribute(name).map(str::parse::<Length>) {
            let is_relative = matches!(
                radius.unit,
                LengthUnit::Em | LengthUnit::Ex | LengthUnit::Percent
            );
            curves += curves_for(radius.number.abs() * if is_relative { unit } else { 1.0 });
        }
    }
    let path = node.attribute("d").unwrap_or_default();
    if !path.contains(['a', 'A']) {
        return curves;
    }
    // No two points of the path are farther apart than this.
    let mut span = 0.0;
    for segment in PathParser::from(path).map_while(Result::ok) {
        span += match segment {
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::CurveTo { x, y, .. }
            | PathSegment::SmoothCurveTo { x, y, .. }
            | PathSegment::Quadratic { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. }
            | PathSegment::EllipticalArc { x, y, .. } => x.abs() + y.abs(),
            PathSegment::HorizontalLineTo { x, .. } => x.abs(),
            PathSegment::VerticalLineTo { y, .. } => y.abs(),
            PathSegment::ClosePath { .. } => 0.0,
        };
        if let PathSegment::EllipticalArc { rx, ry, .. } = segment
            && rx * ry != 0.0
        {
            // An ellipse that is too small for its arc grows until it fits.
            let long = rx.abs().max(ry.abs());
            let short = rx.abs().min(ry.abs());
            curves += curves_for(long.max(span * long / short));
        }
    }
    curves
}
