//! The one font, so that text looks the same on every machine.

use kurbo::BezPath;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

/// Inter Medium, under the licence beside it.
pub const FONT: &[u8] = include_bytes!("font/Inter-Medium.otf");

static FACE: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(FONT).expect("the built-in font is whole"));

/// Each character's glyph, and its advance at size 1.
static GLYPHS: LazyLock<HashMap<u32, (GlyphId, f64)>> = LazyLock::new(|| {
    let metrics = FACE.glyph_metrics(Size::new(1000.0), LocationRef::default());
    let advance = |glyph| f64::from(metrics.advance_width(glyph).unwrap_or(0.0)) / 1000.0;
    FACE.charmap()
        .mappings()
        .map(|(symbol, glyph)| (symbol, (glyph, advance(glyph))))
        .collect()
});

/// A character that the font lacks is shown as a question mark.
pub(super) fn glyph(symbol: char) -> (GlyphId, f64) {
    *GLYPHS
        .get(&symbol.into())
        .unwrap_or_else(|| &GLYPHS[&'?'.into()])
}

/// The letters of `words` that the font lacks, each once.
pub fn missing_letters(words: &str) -> String {
    let is_missing = |&symbol: &char| !symbol.is_control() && !GLYPHS.contains_key(&symbol.into());
    let missing: BTreeSet<char> = words.chars().filter(is_missing).collect();
    missing.into_iter().collect()
}

pub fn text_width(words: &str, size: f64) -> f64 {
    words.chars().map(|symbol| glyph(symbol).1).sum::<f64>() * size
}

/// A glyph's shape, with its baseline at y = 0 and y running down.
pub(super) fn outline(glyph: GlyphId, size: f64) -> BezPath {
    let mut tracer = GlyphPen(BezPath::new());
    let drawn = FACE
        .outline_glyphs()
        .get(glyph)
        .map(|outline| outline.draw(Size::new(size as f32), &mut tracer));
    debug_assert!(
        drawn.is_some_and(|drawn| drawn.is_ok()),
        "the built-in font is whole"
    );
    kurbo::Affine::FLIP_Y * tracer.0
}

struct GlyphPen(BezPath);

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
