//! A GIF frame has 256 colours. They go to the pixels that have changed since the frame before.

use color_quant::NeuQuant;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The place in the palette that lets the frame before show through.
pub(super) const UNCHANGED: u8 = 255;
/// The commonest colours are kept exactly: an error in a flat area would stay there as a stain.
const EXACT: usize = 64;
/// How many samples the quantiser needs to settle.
const SAMPLES: usize = 12_000;

/// Each pixel's place in a palette, and that palette's red, green and blue bytes.
pub(super) fn changes(pixels: &[u32], before: &[u32]) -> (Vec<u8>, Vec<u8>) {
    // A pixel is opaque, so 0 is free to mean "as before".
    let changed: Vec<u32> = pixels
        .iter()
        .zip(before)
        .map(|(&now, &before)| if now == before { 0 } else { now })
        .collect();
    let runs = || changed.chunk_by(|a, b| a == b);
    let mut counts = HashMap::new();
    runs()
        .filter(|run| run[0] != 0)
        .for_each(|run| *counts.entry(run[0]).or_insert(0) += run.len());
    let mut colors: Vec<u32> = counts.keys().copied().collect();
    colors.sort_by_cached_key(|color| (Reverse(counts[color]), *color));

    let (exact, rare) = colors.split_at(if colors.len() <= UNCHANGED.into() {
        colors.len()
    } else {
        EXACT
    });
    let mut places: HashMap<u32, u8> = exact
        .iter()
        .copied()
        .zip(0..UNCHANGED)
        .chain([(0, UNCHANGED)])
        .collect();
    let mut palette: Vec<u8> = exact
        .iter()
        .flat_map(|color| color.to_le_bytes().into_iter().take(3))
        .collect();
    if !rare.is_empty() {
        // Each colour counts once, or thin lines and small text would lose theirs.
        let samples: Vec<u32> = (0..SAMPLES)
            .map(|i| rare[i * rare.len() / SAMPLES])
            .collect();
        let learnt = NeuQuant::new(
            1,
            usize::from(UNCHANGED) - EXACT,
            bytemuck::cast_slice(&samples),
        );
        places.extend(
            rare.iter()
                .map(|&color| (color, (EXACT + learnt.index_of(&color.to_le_bytes())) as u8)),
        );
        palette.extend(learnt.color_map_rgb());
    }
    palette.resize(256 * 3, 0);
    (
        runs()
            .flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len()))
            .collect(),
        palette,
    )
}
