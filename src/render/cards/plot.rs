//! A graph of distance and depth across the fan.

use super::{LEFT, Sheet};
use crate::figure::{Align, Pen, text_width};
use crate::formulas::{Column, Sight};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::scene::Secret;
use crate::stage::number::{degrees, round_step, short};

/// A card is too narrow to show more points than this.
const MOST_POINTS: usize = 160;

/// Where on the card a ray and a length lie.
struct Axes {
    area: Bounds,
    rays: usize,
    /// The length between two grid lines.
    step: f64,
    /// The lowest and the highest grid line, in steps from zero.
    first: f64,
    last: f64,
}

impl Axes {
    fn fitting(columns: &[Column], area: Bounds) -> Self {
        let mut low = 0.0_f64;
        // Even with no hits, the axis needs some length.
        let mut high = 1e-6_f64;
        for sight in columns.iter().filter_map(|column| column.sight) {
            low = low.min(sight.depth);
            high = high.max(sight.distance);
        }
        let step = round_step((high - low) / 4.0);
        Self {
            area,
            rays: columns.len(),
            step,
            first: (low / step).floor(),
            // A length that is a rounding error past a line needs no line above it.
            last: (high / step - 1e-9).ceil(),
        }
    }

    fn at(&self, ray: usize, length: f64) -> DVec2 {
        let size = self.area.size();
        let across = size.x * (ray as f64 + 0.5) / self.rays as f64;
        let up = size.y * (length / self.step - self.first) / (self.last - self.first);
        dvec2(self.area.min.x + across, self.area.max.y - up)
    }
}

pub(super) fn draw(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;

    let area = Bounds::between(dvec2(LEFT + 28.0, 44.0), sheet.size - dvec2(LEFT, 26.0));
    let axes = Axes::fitting(&stage.cast().columns, area);
    grid(sheet, &axes);

    let [depth, distance] = [tr!("depth"), tr!("distance")];
    let depth_x = area.max.x - text_width(depth, 13.0).max(40.0);
    let distance_x = depth_x - (text_width(distance, 13.0) + 34.0).max(108.0);
    // Translators: at most about 22 letters.
    sheet.title_within(distance_x - 30.0 - LEFT, tr!("Left to right"));

    let pen = palette.depth.pen(3.5);
    legend(sheet, depth_x, pen, depth);
    if !stage.hides(Secret::Depth) {
        curve(sheet, &axes, pen, |sight| sight.depth);
    }
    let pen = palette.distance.dashes(1.8);
    legend(sheet, distance_x, pen, distance);
    if !stage.hides(Secret::Distance) {
        curve(sheet, &axes, pen, |sight| sight.distance);
    }
    if let Some((ray, _)) = stage.inspected() {
        let x = axes.at(ray, 0.0).x;
        let marker = [dvec2(x, area.min.y), dvec2(x, area.max.y)];
        sheet.figure.line(marker, palette.text.pen(1.0));
    }
}

/// The lines across, with their lengths on the left and the angles below.
fn grid(sheet: &mut Sheet, axes: &Axes) {
    let Bounds { min, max } = axes.area;
    let ink = sheet.palette.faint;
    for line in axes.first as i32..=axes.last as i32 {
        let length = f64::from(line) * axes.step;
        let y = axes.at(0, length).y;
        let rule = [dvec2(min.x, y - 0.5), dvec2(max.x, y + 0.7)];
        sheet.figure.block(rule, sheet.palette.grid);
        sheet.figure.text(
            dvec2(min.x - 6.0, y),
            Align::Right,
            12.0,
            ink,
            short(length),
        );
    }
    let half = sheet.stage.cast().lens.view.fov.radians() / 2.0;
    for (x, align, angle) in [
        (min.x, Align::Left, -half),
        (axes.area.center().x, Align::Center, 0.0),
        (max.x, Align::Right, half),
    ] {
        sheet
            .figure
            .text(dvec2(x, max.y + 13.0), align, 12.0, ink, degrees(angle));
    }
}

fn legend(sheet: &mut Sheet, x: f64, pen: Pen, name: &str) {
    let y = 22.0;
    sheet
        .figure
        .line([dvec2(x - 24.0, y), dvec2(x - 6.0, y)], pen);
    sheet
        .figure
        .text(dvec2(x, y), Align::Left, 13.0, pen.ink, name);
}

/// One line for each run of rays that hit the same wall.
fn curve(sheet: &mut Sheet, axes: &Axes, pen: Pen, length_of: fn(Sight) -> f64) {
    let columns = &sheet.stage.cast().columns;
    let stride = columns.len().div_ceil(MOST_POINTS);
    let rays: Vec<usize> = (0..columns.len()).step_by(stride).collect();
    let wall_of = |ray: usize| columns[ray].sight.map(|sight| sight.wall);
    for run in rays.chunk_by(|&a, &b| wall_of(a) == wall_of(b)) {
        let mut points = Vec::new();
        for &ray in run {
            if let Some(sight) = columns[ray].sight {
                points.push(axes.at(ray, length_of(sight)));
            }
        }
        match points[..] {
            [] => {}
            [only] => sheet.figure.disc(only, pen.width, pen.ink),
            _ => sheet.figure.line(points, pen),
        }
    }
}
