//! A GIF frame has 255 colours. They go to the pixels that the frames before have left wrong.
//!
//! The colours are put in one group, and the group that its mean stands for worst is cut in two,
//! again and again. Each group's mean is then a colour of the palette.

use glam::Vec3;
use std::collections::HashMap;

/// The place in the palette that lets the frame before show through.
pub(super) const UNCHANGED: u8 = 255;

/// One frame of a GIF.
pub(super) struct Changes {
    /// Each pixel's place in the palette.
    pub places: Vec<u8>,
    /// Red, green and blue bytes for each place.
    pub palette: Vec<u8>,
}

/// The frame that brings `shown` nearest to `wanted`. `shown` becomes what a player then shows, so
/// the next frame mends what this one could not, and no error stays as a stain.
pub(super) fn changes(wanted: &[u32], shown: &mut [u32]) -> Changes {
    let groups = groups(wrong_colors(wanted, shown));
    let mut palette = Vec::new();
    let mut place_of = HashMap::new();
    for (place, group) in groups.iter().enumerate() {
        palette.push(pixel(group.mean));
        for color in &group.colors {
            place_of.insert(color.pixel, place as u8);
        }
    }

    let mut places = Vec::with_capacity(wanted.len());
    for run in wanted.chunk_by(|a, b| a == b) {
        let color = run[0];
        let shown_here = &mut shown[places.len()..][..run.len()];
        if shown_here == run {
            places.resize(places.len() + run.len(), UNCHANGED);
            continue;
        }
        let place = place_of[&color];
        let offered = palette[usize::from(place)];
        let error = difference(offered, color);
        for old in shown_here {
            if *old != NOTHING && difference(*old, color) <= error {
                places.push(UNCHANGED);
            } else {
                places.push(place);
                *old = offered;
            }
        }
    }

    palette.resize(256, 0);
    let bytes = |color: &u32| color.to_le_bytes().into_iter().take(3);
    Changes {
        places,
        palette: palette.iter().flat_map(bytes).collect(),
    }
}

/// What is shown before the first frame. Every real pixel is opaque, and so is not 0.
pub(super) const NOTHING: u32 = 0;

#[derive(Clone, Copy)]
struct WrongColor {
    pixel: u32,
    rgb: Vec3,
    weight: f32,
}

/// The colours of the pixels that are not yet right.
fn wrong_colors(wanted: &[u32], shown: &[u32]) -> Vec<WrongColor> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    let mut start = 0;
    for run in wanted.chunk_by(|a, b| a == b) {
        let shown_here = &shown[start..][..run.len()];
        let wrong = shown_here.iter().filter(|&&old| old != run[0]).count();
        if wrong > 0 {
            *counts.entry(run[0]).or_default() += wrong;
        }
        start += run.len();
    }
    let mut colors = Vec::new();
    for (pixel, count) in counts {
        colors.push(WrongColor {
            pixel,
            rgb: rgb(pixel),
            // The root leaves thin lines and small text a say beside large flat areas.
            weight: (count as f32).sqrt(),
        });
    }
    // A hash map's order differs from run to run, and the film must not.
    colors.sort_unstable_by_key(|color| color.pixel);
    colors
}

struct Cluster {
    colors: Vec<WrongColor>,
    mean: Vec3,
    /// The sum of the squared errors in red, green and blue, if the mean stood for all.
    error: Vec3,
}

impl Cluster {
    fn of(colors: Vec<WrongColor>) -> Self {
        let weight: f32 = colors.iter().map(|color| color.weight).sum();
        let sum: Vec3 = colors.iter().map(|color| color.rgb * color.weight).sum();
        let mean = sum / weight;
        let error_of = |color: &WrongColor| (color.rgb - mean) * (color.rgb - mean) * color.weight;
        let error = colors.iter().map(error_of).sum();
        Self {
            colors,
            mean,
            error,
        }
    }

    /// The two groups on either side of the mean, in the channel that varies most.
    fn halves(self) -> [Self; 2] {
        let channel = self.error.max_position();
        let mut low = self.colors;
        low.sort_by_key(|color| color.rgb[channel] as u8);
        let middle = low.partition_point(|color| color.rgb[channel] < self.mean[channel]);
        let high = low.split_off(middle.clamp(1, low.len() - 1));
        [Self::of(low), Self::of(high)]
    }
}

fn groups(colors: Vec<WrongColor>) -> Vec<Cluster> {
    if colors.is_empty() {
        return Vec::new();
    }
    let mut groups = vec![Cluster::of(colors)];
    while groups.len() < usize::from(UNCHANGED) {
        let error = |i: &usize| groups[*i].error.element_sum();
        let divisible = (0..groups.len()).filter(|&i| groups[i].colors.len() > 1);
        let Some(worst) = divisible.max_by(|a, b| error(a).total_cmp(&error(b))) else {
            break;
        };
        let halves = groups.swap_remove(worst).halves();
        groups.extend(halves);
    }
    groups
}

fn rgb(pixel: u32) -> Vec3 {
    let [red, green, blue, _] = pixel.to_le_bytes();
    Vec3::new(red.into(), green.into(), blue.into())
}

fn pixel(rgb: Vec3) -> u32 {
    let [red, green, blue] = rgb.round().to_array();
    u32::from_le_bytes([red as u8, green as u8, blue as u8, 255])
}

fn difference(a: u32, b: u32) -> f32 {
    rgb(a).distance_squared(rgb(b))
}
