//! Writes figures as SVG. Text stays text, and is escaped.

use super::{Element, FONT, Figure, Ink, Pen};
use base64::prelude::*;
use kurbo::{BezPath, PathEl, Point, Rect};
use quick_xml::escape::escape;

/// An SVG file that is being put together.
pub struct Svg {
    text: String,
    has_font: bool,
}

/// The CSS rule that puts the font into a file.
pub(crate) fn font_face() -> String {
    let font = BASE64_STANDARD.encode(FONT);
    format!("@font-face{{font-family:Inter;src:url(data:font/otf;base64,{font})}}")
}

/// Words as XML or HTML. XML cannot hold control characters at all, not even escaped.
pub(crate) fn escaped(words: &str) -> String {
    escape(words.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        " ",
    ))
    .into_owned()
}

fn paint(kind: &str, Ink([red, green, blue, alpha]): Ink) -> String {
    let opacity = if alpha == 255 {
        String::new()
    } else {
        format!(r#" {kind}-opacity="{:.3}""#, f64::from(alpha) / 255.0)
    };
    format!(r##"{kind}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}

fn stroke(pen: Pen) -> String {
    let dashes = pen
        .dash_pattern()
        .map(|[dash, gap]| format!(r#" stroke-dasharray="{dash:.1} {gap:.1}""#));
    format!(
        r#"fill="none" {} stroke-width="{:.2}"{}"#,
        paint("stroke", pen.ink),
        pen.width,
        dashes.unwrap_or_default()
    )
}

fn place(rect: Rect) -> String {
    format!(
        r#"x="{}" y="{}" width="{}" height="{}""#,
        rect.x0,
        rect.y0,
        rect.width(),
        rect.height()
    )
}

/// Path data to a hundredth of a pixel.
fn data(path: &BezPath) -> String {
    let round = |length: f64| (length * 100.0).round() / 100.0;
    let short = |point: Point| Point::new(round(point.x), round(point.y));
    let shorten = |element| match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(short(to)),
        PathEl::LineTo(to) => PathEl::LineTo(short(to)),
        PathEl::CurveTo(one, two, to) => PathEl::CurveTo(short(one), short(two), short(to)),
        other => other,
    };
    path.iter().map(shorten).collect::<BezPath>().to_svg()
}

impl Svg {
    pub fn new(width: u32, height: u32, title: &str) -> Self {
        let text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" xml:space=\"preserve\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\" data-sightline=\"\">\n<title>{}</title>\n",
            escaped(title)
        );
        Self {
            text,
            has_font: false,
        }
    }

    /// One that goes inside an HTML page, which has the font already.
    pub(crate) fn for_a_page(width: u32, height: u32) -> Self {
        Self {
            has_font: true,
            ..Self::new(width, height, tr!("Figure"))
        }
    }

    /// The finished text, with `prefix` before each id, since a page may hold no id twice.
    pub(crate) fn with_ids_after(&self, prefix: &str) -> String {
        let text = self
            .text
            .replace("<clipPath id=\"", &format!("<clipPath id=\"{prefix}"))
            .replace(
                "<g clip-path=\"url(#",
                &format!("<g clip-path=\"url(#{prefix}"),
            );
        text + "</svg>\n"
    }

    /// Its size so far.
    pub(crate) fn bytes(&self) -> usize {
        self.text.len()
    }

    fn add(&mut self, element: String) {
        self.text.push_str(&element);
        self.text.push('\n');
    }

    pub fn figure(&mut self, figure: &Figure) {
        let clip = place(figure.clip);
        let id = self.text.len();
        self.add(format!(
            r#"<clipPath id="c{id}"><rect {clip}/></clipPath><g clip-path="url(#c{id})">"#
        ));
        for mark in &figure.marks {
            self.add(match mark {
                Element::Block(rect, ink) => format!(
                    r#"<rect {} {} shape-rendering="crispEdges"/>"#,
                    place(*rect),
                    paint("fill", *ink)
                ),
                Element::Fill(path, ink) => {
                    format!(r#"<path d="{}" {}/>"#, data(path), paint("fill", *ink))
                }
                Element::Rings(path, ink) => {
                    let fill = paint("fill", *ink);
                    format!(r#"<path d="{}" fill-rule="evenodd" {fill}/>"#, data(path))
                }
                Element::Stroke(path, pen) => {
                    format!(r#"<path d="{}" {}/>"#, data(path), stroke(*pen))
                }
                Element::Hairlines(lines, pen) => {
                    let path = lines.iter().flat_map(|&[a, b]| {
                        [
                            PathEl::MoveTo(super::point(a)),
                            PathEl::LineTo(super::point(b)),
                        ]
                    });
                    format!(r#"<path d="{}" {}/>"#, data(&path.collect()), stroke(*pen))
                }
            });
        }
        for text in &figure.texts {
            let x = text.start.x;
            let y = text.start.y;
            let size = text.size;
            self.add(format!(
                r#"<text x="{x:.1}" y="{y}" font-size="{size:.1}" {}>{}</text>"#,
                paint("fill", text.ink),
                escaped(&text.words)
            ));
        }
        self.add("</g>".into());
        if !figure.texts.is_empty() && !self.has_font {
            self.has_font = true;
            self.add(format!("<style>{}</style>", font_face()));
        }
    }

    /// A PNG over the whole picture, for what only pixels can show.
    pub fn image(&mut self, png: &[u8]) {
        self.add(format!(
            r#"<image width="100%" height="100%" xlink:href="data:image/png;base64,{}"/>"#,
            BASE64_STANDARD.encode(png)
        ));
    }

    pub fn finish(self) -> String {
        self.text + "</svg>\n"
    }
}
