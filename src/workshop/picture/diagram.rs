//! The diagram of one call, for the calls that happen on a map.
//!
//! A stage's figure is the diagram of an example, with names on it. A failure's has numbers: the
//! right one, and the learner's. Numbers and the names of parameters are written as in the code.

use super::marks::{angle, arrow};
use super::optics_diagram;
use crate::figure::{Align, Figure};
use crate::geometry::{Bounds, DVec2, Segment, Shape, dvec2};
use crate::optics::Axis;
use crate::render::Chart;
use crate::stage::{Stage, Viewport};
use crate::workshop::grid_map::GridMap;
use crate::workshop::{AngledRay, Call, Ending, Language, Value};

/// In units of the picture.
const MARGIN: f64 = 20.0;

#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    pub call: &'a Call,
    /// What has come of it, unless it is only an example.
    pub ending: Option<&'a Ending>,
    pub language: Language,
}

impl Diagram<'_> {
    /// It fills `area`, in the theme and the size of letters that `stage` has.
    pub fn figure(self, stage: &Stage, area: Bounds) -> Figure {
        let subject = self.subject();
        let room = (area.size() - 2.0 * MARGIN * stage.look.unit).max(DVec2::ONE);
        let viewport = Viewport {
            area,
            center: subject.center(),
            scale: (room / subject.size()).min_element(),
        };
        let mut chart = Chart::new(stage, viewport);
        chart.figure.block(area, chart.palette.floor);
        self.draw(&mut chart);
        chart.figure
    }

    fn draw(self, chart: &mut Chart) {
        match *self.call {
            Call::Direction { angle } => self.direction(chart, angle),
            Call::IsWall(grid, point) => self.is_wall(chart, grid, point),
            Call::March(grid, ray) | Call::Dda(grid, ray) => self.ray_in_a_grid(chart, grid, ray),
            Call::TextureU(point, side) => self.texture_u(chart, point, side),
            Call::Hit(ray, wall) => self.ray_among_walls(chart, &[wall], ray),
            Call::Nearest(ref walls, ray) => self.ray_among_walls(chart, walls, ray),
            _ => optics_diagram::draw(chart, self.call, self.got(), &|name| self.labels(name)),
        }
    }

    /// What must be in sight.
    fn subject(self) -> Bounds {
        let round_walls = |walls: &[Segment], ray: AngledRay| {
            let start = Bounds::between(ray.from, ray.ray().at(2.0)).grown(0.3);
            walls
                .iter()
                .fold(start, |all, wall| all.union(wall.bounds()))
        };
        match *self.call {
            Call::Direction { .. } if self.ending.is_none() => {
                Bounds::between(dvec2(-0.2, -0.1), dvec2(1.2, 0.7))
            }
            Call::Direction { .. } => Bounds::around(DVec2::ZERO, 1.1),
            Call::IsWall(grid, _) => grid.bounds().including(grid.bounds().max + 0.6 * DVec2::Y),
            Call::March(grid, _) | Call::Dda(grid, _) => grid.bounds(),
            Call::TextureU(point, _) => Bounds::from_size(point.floor(), DVec2::ONE).grown(0.1),
            Call::Hit(ray, wall) => round_walls(&[wall], ray),
            Call::Nearest(ref walls, ray) => round_walls(walls, ray),
            _ => optics_diagram::subject(self.call),
        }
    }

    fn got(&self) -> Option<&Value> {
        match self.ending? {
            Ending::Returned(value) => Some(value),
            _ => None,
        }
    }

    /// The words on the right answer, which is called `name`, and on the learner's.
    fn labels(self, name: &str) -> [String; 2] {
        if self.ending.is_none() {
            return [name.into(), String::new()];
        }
        let right = self.call.expected().written(self.language);
        let yours = self.got().map(|got| got.written(self.language));
        let yours = format!("{:.30}", yours.unwrap_or_default());
        [
            tr!("expected: {answer}", answer = right),
            tr!("yours: {answer}", answer = yours),
        ]
    }

    fn direction(self, chart: &mut Chart, radians: f64) {
        let palette = chart.palette;
        for (axis, name) in [(DVec2::X, "x"), (DVec2::Y, "y")] {
            let end = chart
                .viewport
                .scene_area()
                .grown(-chart.units(14.0))
                .nearest(1.15 * axis);
            arrow(chart, -1.1 * axis, end, palette.faint.pen(1.0));
            chart.label(end, DVec2::X - 2.0 * axis.y * DVec2::X, palette.faint, name);
        }
        let tip = DVec2::from_angle(radians);
        let [right, yours] = self.labels(tr!("length 1"));
        if self.ending.is_none() {
            let corner = dvec2(tip.x, 0.0);
            for (leg, away, name) in [
                (Segment::new(DVec2::ZERO, corner), DVec2::NEG_Y, "dx"),
                (Segment::new(corner, tip), DVec2::X, "dy"),
            ] {
                chart.main_line(leg.a, leg.b, palette.depth.pen(2.5));
                chart.label_line(leg, away, palette.depth, name);
            }
        }
        arrow(chart, DVec2::ZERO, tip, palette.height.pen(3.0));
        angle(chart, DVec2::ZERO, radians, palette.text, "angle");
        if let Some(theirs) = self.got().and_then(Value::pair) {
            let theirs = DVec2::from(theirs).clamp_length_max(1.2);
            arrow(chart, DVec2::ZERO, theirs, palette.danger.pen(3.0));
            chart.label(theirs, theirs, palette.danger, yours);
        }
        chart.label(0.8 * tip, tip.perp(), palette.height, right);
    }

    fn is_wall(self, chart: &mut Chart, grid: GridMap, point: DVec2) {
        let palette = chart.palette;
        cells(chart, grid);
        chart.outline(
            Bounds::from_size(point.floor(), DVec2::ONE),
            palette.accent.pen(2.0),
        );
        chart.dot(point, 4.0, palette.accent);
        let cell = format!("grid[{}][{}]", point.y.floor(), point.x.floor());
        let pair = format!("({}, {})", point.x, point.y);
        let name = tr!("{point} is in {cell}", point = pair, cell);
        let above = dvec2(point.x, point.y.floor());
        chart.label(
            dvec2(point.x, grid.rows() as f64),
            DVec2::Y,
            palette.accent,
            &name,
        );
        chart.line(
            point,
            dvec2(point.x, grid.rows() as f64),
            palette.accent.dashes(1.0),
        );
        if self.got().is_some() {
            let [right, yours] = self.labels("");
            chart.label(above + DVec2::Y, DVec2::ONE, palette.danger, yours);
            chart.label(above + DVec2::Y, dvec2(-1.0, 1.0), palette.height, right);
        }
    }

    /// A march has its steps on it, and a grid walk the lines that it crosses.
    fn ray_in_a_grid(self, chart: &mut Chart, grid: GridMap, angled: AngledRay) {
        let palette = chart.palette;
        cells(chart, grid);
        let ray = angled.ray();
        let walk = grid.walk(ray);
        let distance = walk[walk.len() - 1].entered;
        self.rays(chart, angled, Some(distance));
        if matches!(self.call, Call::March(..)) {
            for step in 1..(distance / 0.3) as u32 {
                chart.dot(ray.at(0.3 * f64::from(step)), 2.5, palette.text);
            }
            return;
        }
        for step in &walk[..walk.len() - 1] {
            let crossing = step.next.min_element();
            let is_vertical = step.axis() == Axis::X;
            let ink = if is_vertical {
                palette.depth
            } else {
                palette.accent
            };
            chart.dot(ray.at(crossing), 4.5, ink);
            if self.ending.is_some() && crossing < distance {
                chart.label(
                    ray.at(crossing),
                    ray.direction.perp(),
                    ink,
                    format!("{crossing:.2}"),
                );
            }
        }
    }

    fn ray_among_walls(self, chart: &mut Chart, walls: &[Segment], ray: AngledRay) {
        let palette = chart.palette;
        for &wall in walls {
            chart.shape(Shape::Segment(wall), palette.text.pen(3.0));
        }
        if let [wall] = *walls {
            chart.label(wall.a, wall.a - wall.b, palette.text, "(x1, y1)");
            chart.label(wall.b, wall.b - wall.a, palette.text, "(x2, y2)");
        }
        let far = chart.end_of(ray.ray(), f64::INFINITY);
        chart.line(ray.from, far, palette.faint.dashes(1.0));
        self.rays(chart, ray, self.call.expected().number());
        chart.label(ray.from, -ray.ray().direction, palette.text, "(x, y)");
    }

    /// The right ray, which may hit nothing, and beside it the learner's.
    fn rays(self, chart: &mut Chart, angled: AngledRay, distance: Option<f64>) {
        let palette = chart.palette;
        let ray = angled.ray();
        let [right, yours] = self.labels(tr!("distance"));
        let end = chart.end_of(ray, distance.unwrap_or(1.0));
        arrow(chart, ray.origin, end, palette.height.pen(2.5));
        chart.dot(ray.origin, 4.5, palette.text);
        let aside = -ray.direction.perp();
        if let Some(got) = self.got() {
            let theirs = got.number().or(got.pair().map(|[distance, _]| distance));
            let shift = aside * chart.units(8.0);
            let their_end = chart.end_of(ray, theirs.unwrap_or(0.0).max(-100.0)) + shift;
            arrow(
                chart,
                ray.origin + shift,
                their_end,
                palette.danger.pen(2.5),
            );
            chart.label_line(
                Segment::new(ray.origin + shift, their_end),
                aside,
                palette.danger,
                yours,
            );
            chart.label(end, ray.direction, palette.height, right);
        } else {
            chart.label_line(Segment::new(ray.origin, end), aside, palette.height, right);
        }
    }

    fn texture_u(self, chart: &mut Chart, point: DVec2, side: Axis) {
        let palette = chart.palette;
        let corner = point.floor();
        let along = if side == Axis::X { DVec2::Y } else { DVec2::X };
        let outwards = along - 1.0;
        chart.block(Bounds::from_size(corner, DVec2::ONE), palette.grid);
        chart.main_line(corner, point, palette.height.pen(4.0));
        arrow(
            chart,
            point + 0.7 * outwards + 0.2 * along,
            point,
            palette.distance.pen(2.0),
        );
        chart.dot(point, 4.5, palette.distance);
        chart.label(corner, outwards, palette.faint, "0");
        chart.label(corner + along, outwards, palette.faint, "1");
        chart.label(
            point,
            -outwards,
            palette.distance,
            format!("({}, {})", point.x, point.y),
        );
        let [right, yours] = self.labels("u");
        chart.label_line(Segment::new(corner, point), outwards, palette.height, right);
        if let Some(u) = self.got().and_then(Value::number) {
            let theirs = corner + u.clamp(-0.1, 1.1) * along;
            chart.dot(theirs, 4.5, palette.danger);
            chart.label(theirs, -outwards, palette.danger, yours);
        }
    }
}

/// The map with each cell's number, and the numbers of its rows and columns round it.
fn cells(chart: &mut Chart, grid: GridMap) {
    let palette = chart.palette;
    let write = |chart: &mut Chart, at: DVec2, ink, number: f64| {
        let pixel = chart.pixel(at);
        chart
            .figure
            .text(pixel, Align::Center, 12.0, ink, number.to_string());
    };
    for cell in grid.cells() {
        let square = Bounds::from_size(cell, DVec2::ONE);
        let (ink, number_ink) = if grid.is_wall(cell) {
            (palette.grid, palette.text)
        } else {
            (palette.outside, palette.faint.faded(0.7))
        };
        chart.block(square.grown(-chart.units(1.0)), ink);
        write(chart, square.center(), number_ink, grid.at(cell).into());
        let outside = -chart.units(MARGIN / 2.0);
        if cell.y == 0.0 {
            write(chart, dvec2(cell.x + 0.5, outside), palette.depth, cell.x);
        }
        if cell.x == 0.0 {
            write(chart, dvec2(outside, cell.y + 0.5), palette.depth, cell.y);
        }
    }
}
