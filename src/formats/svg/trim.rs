//! Takes out of a drawing all that never becomes a wall, so that nothing is spent on building it.

use quick_xml::escape::escape;
use usvg::roxmltree::{Document, Node};

/// The drawing's text without its decoration, or `None` if it has none.
pub(super) fn without_decoration(xml: &Document) -> Option<String> {
    let text = xml.input_text();
    let mut trimmed = String::new();
    let mut done = 0;
    for node in xml.root_element().descendants().skip(1) {
        if node.range().start >= done
            && let Some(stand_in) = stand_in(node)
        {
            trimmed += &text[done..node.range().start];
            trimmed += &stand_in;
            done = node.range().end;
        }
    }
    (done > 0).then(|| trimmed + &text[done..])
}

/// What takes the place of an element that only decorates. A shape vanishes if its paint or its
/// filter is missing, so those get the plainest of their kind.
fn stand_in(node: Node) -> Option<String> {
    let id = || escape(node.attribute("id").unwrap_or_default());
    match node.tag_name().name() {
        "marker" | "clipPath" | "mask" | "text" | "image" => Some(String::new()),
        "pattern" => Some(format!(
            "<linearGradient id='{}'><stop/></linearGradient>",
            id()
        )),
        "filter" => Some(format!(
            "<filter id='{}' filterUnits='userSpaceOnUse'><feOffset/></filter>",
            id()
        )),
        // A wall takes a gradient's first colour, and two stops keep it a gradient.
        "stop" => {
            let second_before = node.prev_sibling_element()?.prev_sibling_element()?;
            second_before.has_tag_name("stop").then(String::new)
        }
        _ => None,
    }
}

/// Puts `a` for each `light-dark(a, b)`, which draw.io writes and the SVG reader does not know.
pub(super) fn in_light_colors(text: &str) -> String {
    let mut pieces = text.split("light-dark(");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut depth = 0;
        let mut comma = None;
        let mut end = 0;
        for (at, symbol) in piece.char_indices() {
            match symbol {
                ',' if depth == 0 => comma = Some(at),
                ')' if depth == 0 => {
                    end = at + 1;
                    break;
                }
                '(' => depth += 1,
                ')' => depth -= 1,
                '"' | '\'' | '<' | '>' => break,
                _ => {}
            }
        }
        plain += &piece[..comma.unwrap_or(0).min(end)];
        plain += &piece[end..];
    }
    plain
}
