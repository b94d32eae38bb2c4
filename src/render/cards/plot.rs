//! Cards about the whole fan: distance and depth across it, and the area that it finds.

use super::{LEFT, Sheet};
use crate::figure::Align;
use crate::geometry::{Angle, Bounds, DVec2, Segment, dvec2};
use crate::optics::Sight;
use crate::render::number::{degrees, round_step, short};
use crate::scene::Secret;

pub(super) fn depths(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let columns = &sheet.stage.cast().columns;
    sheet.title("Across the columns");
    let frame = Bounds::between(dvec2(LEFT + 28.0, 44.0), sheet.size - dvec2(LEFT, 26.0));
    let sights = || columns.iter().filter_map(|column| column.sight);
    let low = sights().map(|sight| sight.depth).fold(0.0, f64::min);
    let high = sights().map(|sight| sight.distance).fold(1e-6, f64::max);
    let step = round_step((high - low) / 4.0);
    let first = (low / step).floor();
    let last = (high / step - 1e-9).ceil();
    let at = |ray: f64, value: f64| {
        dvec2(
            frame.min.x + frame.size().x * (ray + 0.5) / columns.len() as f64,
            frame.max.y - frame.size().y * (value / step - first) / (last - first),
        )
    };

    let figure = &mut sheet.figure;
    for value in (first as i32..=last as i32).map(|i| f64::from(i) * step) {
        let y = at(0.0, value).y;
        figure.block(
            [dvec2(frame.min.x, y - 0.5), dvec2(frame.max.x, y + 0.7)],
            palette.grid,
        );
        figure.text(
            dvec2(frame.min.x - 6.0, y),
            Align::Right,
            12.0,
            palette.faint,
            short(value),
        );
    }
    let half = stage.cast().lens.view.fov.radians() / 2.0;
    for (x, align, angle) in [
        (frame.min.x, Align::Left, -half),
        (frame.center().x, Align::Center, 0.0),
        (frame.max.x, Align::Right, half),
    ] {
        figure.text(
            dvec2(x, frame.max.y + 13.0),
            align,
            12.0,
            palette.faint,
            degrees(angle),
        );
    }
    let series = [
        ("depth", Secret::Depth, palette.depth.pen(3.5)),
        ("distance", Secret::Distance, palette.distance.dashes(1.8)),
    ];
    for (i, (name, secret, pen)) in series.into_iter().enumerate() {
        let value = |sight: Sight| {
            if secret == Secret::Depth {
                sight.depth
            } else {
                sight.distance
            }
        };
        let key = dvec2(
            frame.max.x - 62.0 - 102.0 * i as f64 + if i == 0 { 22.0 } else { 16.0 },
            22.0,
        );
        figure.line([key - DVec2::X * 24.0, key - DVec2::X * 6.0], pen);
        figure.text(key, Align::Left, 13.0, pen.ink, name);
        let samples: Vec<_> = columns
            .iter()
            .enumerate()
            .step_by(columns.len().div_ceil(160))
            .map(|(ray, column)| (ray, column.sight))
            .collect();
        for run in samples
            .chunk_by(|a, b| a.1.map(|sight| sight.wall) == b.1.map(|sight| sight.wall))
            .filter(|_| !stage.aids.hides(secret))
        {
            let points: Vec<DVec2> = run
                .iter()
                .filter_map(|&(ray, sight)| Some(at(ray as f64, value(sight?))))
                .collect();
            match points[..] {
                [only] => figure.disc(only, pen.width, pen.ink),
                _ => figure.line(points, pen),
            }
        }
    }
    if let Some((ray, _)) = stage.inspected() {
        let x = at(ray as f64, 0.0).x;
        figure.line(
            [dvec2(x, frame.min.y), dvec2(x, frame.max.y)],
            palette.text.pen(1.0),
        );
    }
}

pub(super) fn areas(sheet: &mut Sheet) {
    let stage = sheet.stage;
    let palette = sheet.palette;
    let cast = sheet.stage.cast();
    let region = &stage.regions()[stage.views[0].particle];
    let eye = cast.pose.position;
    let room = stage.world.bounds().including(eye);
    let end = |column| {
        cast.legs(column).next().and_then(|leg| {
            Segment::new(eye, leg.ray.at(leg.length.min(room.size().length()))).clipped(room)
        })
    };
    let ends = cast.columns.iter().filter_map(end).map(|ray| ray.b - eye);
    let corners: Vec<DVec2> = (cast.lens.view.fov < Angle::FULL)
        .then_some(DVec2::ZERO)
        .into_iter()
        .chain(ends)
        .collect();
    let joined = Segment::ring(&corners)
        .map(|side| side.a.perp_dot(side.b))
        .sum::<f64>()
        .abs()
        / 2.0;
    sheet.title("How much floor is in sight?");
    sheet.line(
        0,
        palette.accent,
        format!(
            "Joining the ends of {} rays: area {}",
            cast.columns.len(),
            short(joined)
        ),
    );
    sheet.line(
        1,
        palette.depth,
        format!(
            "The exact region, {} edges: area {}",
            region.edges.len(),
            short(region.area())
        ),
    );
    sheet.line(
        3,
        palette.text,
        format!(
            "The rays are off by about {:.1}%.",
            100.0 * (joined - region.area()).abs() / region.area().max(1e-300)
        ),
    );
}
