//! The things on the map: particles, lamps, sentries and their shots, and the pieces of the game.

use super::chart::Chart;
use crate::figure::Ink;
use crate::geometry::{Circle, DVec2, Shape, dvec2};
use crate::sim::watch;

const GOLD: Ink = Ink::hex(0xffd23f);
const FIRE: Ink = Ink::hex(0xff6a3a);

impl Chart<'_> {
    /// A particle's radius, but never too small to see.
    fn body_radius(&self) -> f64 {
        self.stage.scene().radius().max(self.units(5.0))
    }

    /// Whether the ground at `point` has been seen, where the fog asks for that.
    pub(super) fn is_known(&self, point: DVec2) -> bool {
        !self.stage.remembers()
            || self
                .stage
                .state
                .explored
                .as_ref()
                .is_some_and(|explored| explored.contains(point))
    }

    /// Whether something that moves can be seen at `point` right now, where the fog asks for that.
    fn is_in_sight(&self, point: DVec2) -> bool {
        let stage = self.stage;
        let is_seen = |light: &crate::optics::LightField| {
            light.at(point).max_element() > light.ambient + 0.004
                && stage
                    .state
                    .bodies
                    .iter()
                    .any(|body| stage.world.index().sees(body.pose.position, point))
        };
        !stage.remembers()
            || stage.light.as_ref().map_or_else(
                || stage.regions().iter().any(|region| region.contains(point)),
                is_seen,
            )
    }
}

pub(super) fn draw(chart: &mut Chart) {
    let (scene, state, radius) = (chart.stage.scene(), &chart.stage.state, chart.body_radius());
    for light in &scene.lights {
        let position = state
            .pointer
            .filter(|_| light.follows_mouse)
            .unwrap_or(light.position);
        if chart.is_known(position) {
            chart.dot(position, 7.0, Ink::BLACK.faded(0.7));
            chart.dot(position, 5.0, light.color.into());
        }
    }
    for exit in scene
        .exits
        .iter()
        .filter(|exit| chart.is_known(exit.position))
        .collect::<Vec<_>>()
    {
        chart.disc(exit.position, 1.5 * radius, Ink::hex(0x1d9c58));
        chart.disc(exit.position, 1.0 * radius, Ink::hex(0x7dffb0));
        chart.label(
            exit.position - DVec2::Y * 1.5 * radius,
            DVec2::NEG_Y,
            chart.palette.height,
            "exit",
        );
    }
    for (treasure, &taken) in scene.treasures.iter().zip(&state.taken) {
        if !taken && chart.is_known(treasure.position) {
            for (size, ink) in [(1.3, Ink::BLACK.faded(0.7)), (1.0, GOLD)] {
                chart.polygon(
                    [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
                        .map(|corner| treasure.position + corner * dvec2(0.8, 1.1) * radius * size),
                    ink,
                );
            }
        }
    }
    for flare in &state.flares {
        if chart.is_known(flare.position) {
            chart.disc(flare.position, 0.7 * radius, FIRE);
            chart.disc(flare.position, 0.35 * radius, Ink::WHITE);
        }
    }
    for prowler in &state.prowlers {
        if chart.shown.contains(prowler.position) && chart.is_in_sight(prowler.position) {
            let spike = |i: u32| {
                DVec2::from_angle(f64::from(i) * std::f64::consts::TAU / 16.0)
                    * radius
                    * if i.is_multiple_of(2) { 1.45 } else { 0.95 }
            };
            chart.polygon(
                (0..16).map(|i| prowler.position + spike(i)),
                Ink::hex(0x6b3fc0),
            );
            [-0.38, 0.38].into_iter().for_each(|side| {
                chart.disc(
                    prowler.position + dvec2(side, -0.1) * radius,
                    0.24 * radius,
                    Ink::hex(0xffe0d8),
                )
            });
        }
    }
    sentries(chart);
    shots(chart);
}

fn sentries(chart: &mut Chart) {
    let (stage, palette, radius) = (chart.stage, chart.palette, chart.body_radius());
    for (sentry, turret) in stage.scene().sentries.iter().zip(&stage.state.turrets) {
        let range = Circle::new(sentry.position, sentry.range(stage.scene().wall_height));
        if !(range.bounds().overlaps(chart.shown) && chart.is_known(sentry.position)) {
            continue;
        }
        let watch = watch(&stage.world, &stage.state, sentry);
        let ink = if watch.seen.is_some() {
            palette.danger
        } else {
            palette.faint.mixed(palette.floor, 0.3)
        };
        chart.shape(
            Shape::Circle(range),
            if watch.seen.is_some() {
                ink.faded(0.7).pen(1.5)
            } else {
                ink.faded(0.9).pen(1.2)
            },
        );
        for &stop in &watch.blocked {
            chart.line(sentry.position, stop, palette.faint.dashes(1.0));
            chart.dot(stop, 3.5, palette.text);
        }
        if let Some(seen) = watch.seen {
            chart.line(sentry.position, seen, ink.pen(1.5));
            chart.disc(sentry.position, 2.1 * radius, ink.faded(0.25));
            chart.label(
                sentry.position - DVec2::Y * 1.6 * radius,
                DVec2::NEG_Y,
                ink,
                "!",
            );
        }
        let (forward, side) = (
            turret.heading.direction() * radius,
            turret.heading.direction().perp() * 0.3 * radius,
        );
        chart.polygon(
            [side, side + 2.0 * forward, 2.0 * forward - side, -side]
                .map(|corner| sentry.position + corner),
            ink,
        );
        chart.disc(sentry.position, 1.2 * radius, ink);
        chart.disc(sentry.position, 0.5 * radius, palette.floor);
    }
}

fn shots(chart: &mut Chart) {
    let (state, palette, radius) = (&chart.stage.state, chart.palette, chart.body_radius());
    for bullet in &state.bullets {
        if chart.shown.contains(bullet.position) && chart.is_in_sight(bullet.position) {
            chart.dot(bullet.position, 3.2, palette.distance);
        }
    }
    for beam in &state.beams {
        let fresh = f64::from(beam.life.min(24)) / 24.0;
        if chart
            .shown
            .overlaps(crate::geometry::Bounds::between(beam.from, beam.to))
            && chart.is_in_sight(beam.from.midpoint(beam.to))
        {
            chart.line(
                beam.from,
                beam.to,
                palette.danger.faded(fresh).pen(1.0 + 3.0 * fresh),
            );
            chart.disc(
                beam.to,
                radius * (1.2 - 0.8 * fresh),
                palette.distance.faded(0.8 * fresh),
            );
        }
    }
}

pub(super) fn particles(chart: &mut Chart) {
    let (stage, radius) = (chart.stage, chart.body_radius());
    for (i, (body, particle)) in stage
        .state
        .bodies
        .iter()
        .zip(&stage.scene().particles)
        .enumerate()
    {
        let (center, forward) = (body.pose.position, body.pose.heading.direction());
        if body.hurt > 0 {
            chart.disc(
                center,
                radius * (2.6 - f64::from(body.hurt.min(24)) / 20.0),
                chart.palette.danger.faded(0.6),
            );
        }
        chart.disc(center, radius + chart.units(1.5), Ink::hex(0x10141b));
        chart.disc(center, radius, particle.color_as(i).into());
        let arrow = [
            dvec2(0.72, 0.0),
            dvec2(-0.42, 0.5),
            dvec2(-0.15, 0.0),
            dvec2(-0.42, -0.5),
        ];
        chart.polygon(
            arrow.map(|corner| center + forward.rotate(corner) * radius),
            Ink::hex(0x10141b),
        );
    }
    for seen in stage
        .scene()
        .sentries
        .iter()
        .filter_map(|sentry| watch(&stage.world, &stage.state, sentry).seen)
    {
        chart.dot(seen, 3.5, chart.palette.danger);
    }
}
