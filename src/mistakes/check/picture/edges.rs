//! Finds the edges down one column of a picture.

use crate::mistakes::check::evidence::Area;
use crate::textbook::Picture;
use glam::{DVec3, Vec3};

/// A change of colour this large, out of 255, is half as strong as an edge can be.
const FAINT: f64 = 5.0;
/// Weaker edges are not kept.
const WEAKEST: f64 = 0.15;
/// Taller views are read in every second row, or every third, and so on.
const MOST_ROWS: usize = 1200;

/// A change of colour from one row to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledge {
    /// Counted from the top of the picture, to a fraction of a pixel.
    pub row: f64,
    /// From 0 to 1.
    pub strength: f64,
}

pub(super) fn color(picture: &Picture, x: usize, y: usize) -> Vec3 {
    let [red, green, blue, _] = picture.pixels[y * picture.width + x].to_le_bytes();
    Vec3::new(red.into(), green.into(), blue.into())
}

pub(super) fn rows_to_a_sample(height: usize) -> usize {
    height.div_ceil(MOST_ROWS)
}

/// The edges in a strip, from the top down. An edge is strong if the colour changes both close by
/// and over some distance, which a line of mortar does not, and if one side of it is plain.
pub(super) fn down(picture: &Picture, strip: Area) -> Vec<Ledge> {
    let stride = rows_to_a_sample(strip.height);
    // Running totals give the mean of any rows by one subtraction.
    let mut colors = vec![DVec3::ZERO];
    let mut squares = vec![0.0];
    let mut steps = Vec::new();
    let mut above = None;
    for y in (strip.top..strip.bottom()).step_by(stride) {
        let sum: Vec3 = (strip.left..strip.right())
            .map(|x| color(picture, x, y))
            .sum();
        let here = sum / strip.width as f32;
        let step = here.distance(above.unwrap_or(here));
        colors.push(colors[steps.len()] + here.as_dvec3());
        squares.push(squares[steps.len()] + f64::from(here.length_squared()));
        steps.push(step);
        above = Some(here);
    }
    let count = steps.len();
    let reach = (count / 22).max(8);
    let mean = |from: usize, to: usize| (colors[to] - colors[from]) / (to - from) as f64;
    let contrast = |y: usize, reach: usize| {
        mean(y.saturating_sub(reach), y).distance(mean(y, (y + reach).min(count)))
    };
    // The standard deviation of the colours in some rows. Too few rows cannot show that they are plain.
    let spread = |from: usize, to: usize| {
        if to < from + reach * 2 / 3 {
            return f64::INFINITY;
        }
        let mean_square = (squares[to] - squares[from]) / (to - from) as f64;
        (mean_square - mean(from, to).length_squared())
            .max(0.0)
            .sqrt()
    };

    let mut ledges = Vec::new();
    for y in 2..count.saturating_sub(2) {
        let around = &steps[y - 2..=y + 2];
        if around[..2].iter().any(|&step| step >= steps[y])
            || around[3..].iter().any(|&step| step > steps[y])
        {
            continue;
        }
        let plainer =
            spread(y.saturating_sub(reach), y - 2).min(spread(y + 2, (y + reach).min(count)));
        let change = (contrast(y, 2) * contrast(y, reach)).sqrt();
        let strength = change / (change + FAINT + 2.5 * plainer);
        if strength > WEAKEST {
            // A slanted or smoothed edge is spread over a few rows. It lies in their middle.
            let weights = around.iter().map(|step| step * step);
            let moment: f32 = weights
                .clone()
                .zip(-2_i8..)
                .map(|(w, k)| w * f32::from(k))
                .sum();
            let middle = y as f64 + f64::from(moment / weights.sum::<f32>());
            ledges.push(Ledge {
                row: strip.top as f64 + middle * stride as f64,
                strength,
            });
        }
    }
    ledges
}

/// The `count` strongest, in no order.
pub(super) fn strongest(mut ledges: Vec<Ledge>, count: usize) -> Vec<Ledge> {
    ledges.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    ledges.truncate(count);
    ledges
}
