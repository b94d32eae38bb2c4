//! The view against a slow ray tracer that knows nothing of columns: for each pixel it follows one
//! ray in three dimensions, and tries every wall and every lid.

use crate::scenes::*;
use fastrand::Rng;
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles, dvec2};
use sightline::colors::Color;
use sightline::geometry::{Circle, Segment, Shape};
use sightline::scene::{Panes, Surface};
use std::fmt::Write;

const WIDTH: u32 = 96;
const HEIGHT: u32 = 72;
/// Surfaces nearer to a ray's start than this are the one that it has just left.
const HAIR: f64 = 1e-7;

/// A wall, a box or a pillar.
struct Thing {
    sides: Vec<Shape>,
    is_closed: bool,
    surface: Surface,
}

impl Thing {
    fn random(rng: &mut Rng) -> Self {
        let center = DVec2::from_angle(rng.f64() * 2.4 - 1.2) * (1.6 + rng.f64() * 6.0);
        let arm = DVec2::from_angle(rng.f64() * 7.0) * (0.3 + rng.f64());
        let kind = rng.u8(..4);
        let corners = [arm, arm.perp(), -arm, -arm.perp()].map(|arm| center + arm);
        let sides = match kind {
            0 => vec![Shape::Circle(Circle::new(center, arm.length()))],
            1 => Segment::ring(&corners).map(Shape::Segment).collect(),
            _ => vec![Shape::Segment(Segment::new(center - arm, center + arm))],
        };
        let is_closed = kind < 2;
        let surface = Surface {
            color: Color([rng.u8(..), rng.u8(..), rng.u8(..)]),
            height: Some(0.05 + rng.f64().powi(2) * 2.5),
            base: if rng.u8(..3) == 0 {
                rng.f64() * 1.5
            } else {
                0.0
            },
            opacity: if !is_closed && rng.u8(..3) == 0 {
                0.4
            } else {
                1.0
            },
            mirror: !is_closed && rng.u8(..6) == 0,
            ..Surface::PLAIN
        };
        Self {
            sides,
            is_closed,
            surface,
        }
    }

    /// A long wall that faces the eye.
    fn across(x: f64, surface: Surface) -> Self {
        Self {
            sides: vec![Shape::Segment(Segment::new([x, -4.0], [x, 4.0]))],
            is_closed: false,
            surface,
        }
    }

    fn block([left, top]: [f64; 2], [right, bottom]: [f64; 2], surface: Surface) -> Self {
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]].map(DVec2::from);
        Self {
            sides: Segment::ring(&corners).map(Shape::Segment).collect(),
            is_closed: true,
            surface,
        }
    }

    fn toml(&self) -> String {
        let mut text = String::new();
        if let Shape::Circle(Circle { center, radius }) = self.sides[0] {
            writeln!(text, "[[circle]]\ncenter = {center}\nradius = {radius}").unwrap();
        } else {
            text += "[[wall]]\npoints = [";
            for (i, side) in self.sides.iter().enumerate() {
                if let Shape::Segment(Segment { a, b }) = side {
                    text += &if i == 0 {
                        format!("{a}, {b}")
                    } else {
                        format!(", {b}")
                    };
                }
            }
            text += "]\n";
        }
        let Surface {
            color,
            height,
            base,
            opacity,
            mirror,
            ..
        } = self.surface;
        let height = height.unwrap();
        text + &format!(
            "color = '{color}'\nheight = {height}\nbase = {base}\nopacity = {opacity}\nmirror = {mirror}\n"
        )
    }

    fn covers(&self, point: DVec2) -> bool {
        let is_inside = |side: &Shape| match *side {
            Shape::Circle(circle) => circle.center.distance(point) < circle.radius,
            Shape::Segment(Segment { a, b }) => (b - a).perp_dot(point - a) > 0.0,
        };
        self.is_closed && self.sides.iter().all(is_inside)
    }

    /// Each `t` at which `origin + t · way` is on it, with the normal there.
    fn hits(&self, origin: DVec3, way: DVec3) -> Vec<(f64, DVec3)> {
        let span = self.surface.span(1.0);
        let mut hits = Vec::new();
        for side in &self.sides {
            match *side {
                Shape::Segment(Segment { a, b }) => {
                    let across = way.xy().perp_dot(b - a);
                    if (0.0..=1.0).contains(&((a - origin.xy()).perp_dot(way.xy()) / across)) {
                        let t = (a - origin.xy()).perp_dot(b - a) / across;
                        hits.push((t, (b - a).perp().normalize().extend(0.0)));
                    }
                }
                Shape::Circle(Circle { center, radius }) => {
                    let from = origin.xy() - center;
                    let a = way.xy().length_squared();
                    let b = from.dot(way.xy());
                    let root = (b * b - a * (from.length_squared() - radius * radius)).sqrt();
                    hits.extend([-root, root].map(|root| ((root - b) / a, DVec3::X)));
                }
            }
        }
        hits.retain(|&(t, _)| span.contains(&(origin.z + t * way.z)));
        for (z, normal) in [(span.start, DVec3::NEG_Z), (span.end, DVec3::Z)] {
            let t = (z - origin.z) / way.z;
            if self.covers((origin + t * way).xy()) {
                hits.push((t, normal));
            }
        }
        hits.retain(|&(t, _)| t > HAIR);
        hits
    }
}

/// The light along a ray. The floor and the ceiling are black, and the sky is `None`: it is not
/// this test's business.
fn trace(
    things: &[Thing],
    has_ceiling: bool,
    origin: DVec3,
    way: DVec3,
    bounces: usize,
) -> Option<Vec3> {
    let mut nearest = None;
    let mut limit = match way.z {
        down if down < 0.0 => -origin.z / down,
        up if has_ceiling => (1.0 - origin.z) / up,
        _ => f64::INFINITY,
    };
    for thing in things {
        for (t, normal) in thing.hits(origin, way) {
            // A mirror hides what touches its back.
            let handicap = if thing.surface.mirror { -HAIR } else { HAIR };
            if t < limit - handicap {
                limit = t;
                nearest = Some((thing.surface, normal));
            }
        }
    }
    let Some((surface, normal)) = nearest else {
        return limit.is_finite().then_some(Vec3::ZERO);
    };
    let point = origin + limit * way;
    if surface.mirror && bounces < 8 {
        return trace(things, has_ceiling, point, way.reflect(normal), bounces + 1);
    }
    let own = surface.color.linear();
    if normal.z != 0.0 {
        // Each mirror dims the bytes of what is level.
        let share = if normal.z > 0.0 { 0.75 } else { 0.4 };
        let tint = 0.88_f32.powi(bounces as i32);
        let bytes = Color::from_linear(own * share).0;
        return Some(Color(bytes.map(|byte| (f32::from(byte) * tint) as u8)).linear());
    }
    if !surface.is_glass() {
        return Some(own);
    }
    let behind = trace(things, has_ceiling, point, way, bounces)?;
    Some(behind.lerp(own, surface.opacity as f32))
}

#[test]
fn random_scenes_of_mixed_heights_look_as_a_ray_tracer_says() {
    let mut compared = 0;
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let things: Vec<Thing> = (0..12).map(|_| Thing::random(&mut rng)).collect();
        let has_ceiling = seed % 3 == 0;
        let eye = 0.1 + rng.f64() * if has_ceiling { 0.8 } else { 1.9 };
        let pitch = rng.f64() * 40.0 - 20.0;
        compared += compare(&format!("seed {seed}"), &things, has_ceiling, eye, pitch);
    }
    assert!(compared > 100_000, "{compared}");
}

#[test]
fn tops_and_undersides_at_a_mirror_look_as_a_ray_tracer_says() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let far = 1.2 + rng.f64();
        let mirror = Surface {
            mirror: true,
            ..block_surface(0.0, 1.0, Color::WHITE)
        };
        let mut things = vec![
            Thing::across(far, mirror),
            Thing::block(
                [far - 0.7, -1.0],
                [far, -0.1],
                block_surface(0.0, 0.1 + 0.2 * rng.f64(), Color::PALETTE[0]),
            ),
            Thing::block(
                [far - 0.7, 0.2],
                [far, 0.9],
                block_surface(0.1, 0.1, Color::PALETTE[1]),
            ),
            Thing::block(
                [-1.0, -0.6],
                [far, 0.7],
                block_surface(0.8, 0.1, Color::PALETTE[2]),
            ),
            // This one is behind the mirror.
            Thing::block(
                [far, 1.0],
                [far + 1.0, 1.5],
                block_surface(0.0, 0.3, Color::PALETTE[3]),
            ),
        ];
        rng.shuffle(&mut things);
        let eye = 0.35 + 0.4 * rng.f64();
        assert!(compare(&format!("seed {seed}"), &things, true, eye, 0.0) > 3000);
    }
}

#[test]
fn long_stacks_look_as_a_ray_tracer_says() {
    let color = |i: u32| Color::PALETTE[i as usize % 9];
    let near = |i: u32| 1.0 + 0.2 * f64::from(i);
    let step = |i: u32| {
        Thing::block(
            [near(i), -1.0],
            [near(i + 1), 1.0],
            block_surface(0.0, 0.02 * f64::from(i + 1), color(i)),
        )
    };
    let kerb = |i: u32| Thing::across(near(i), block_surface(0.0, 0.03, color(i)));
    for (name, mut things) in [
        ("steps", (0..50).map(step).collect::<Vec<_>>()),
        ("kerbs", (0..50).map(kerb).collect()),
    ] {
        things.push(Thing::across(12.0, block_surface(0.0, 5.0, Color::WHITE)));
        let compared = compare(name, &things, false, 1.6, -10.0);
        // The far wall alone has about 500.
        assert!(compared > 500, "{name}: {compared}");
    }
}

fn block_surface(base: f64, height: f64, color: Color) -> Surface {
    Surface {
        base,
        height: Some(height),
        ..color.into()
    }
}

/// Checks the view from (0, 0) along +x, and tells how many pixels could be compared.
fn compare(name: &str, things: &[Thing], has_ceiling: bool, eye: f64, pitch: f64) -> usize {
    let mut compared = 0;
    let ceiling = if has_ceiling {
        "[ceiling]\ncolor = 'black'"
    } else {
        ""
    };
    let mut text = format!(
        "[view]\nfov = 90\nrays = 'auto'\nfalloff = 'none'\n[floor]\ncolor = 'black'\n{ceiling}
[[particle]]\nposition = [0, 0]\neye = {eye}\npitch = {pitch}\n"
    );
    text.extend(things.iter().map(Thing::toml));
    let moment = pane(&text, Panes::View, WIDTH, HEIGHT);
    // The particle would see itself in the mirrors.
    let mut stage = stage(&moment);
    stage.sprites.clear();
    let mut pixels = vec![0; (WIDTH * HEIGHT) as usize];
    let width = WIDTH as usize;
    let mut frame = sightline::figure::Frame {
        pixels: &mut pixels,
        width,
    };
    sightline::render::Painter::default().paint_views(&stage, &mut frame);
    let picture = Picture { pixels, width };

    let color_at = |pixel: DVec2| {
        let from_middle = (pixel - dvec2(WIDTH.into(), HEIGHT.into()) / 2.0) / f64::from(WIDTH);
        let way = DVec3::new(
            0.5,
            from_middle.x,
            0.5 * pitch.to_radians().tan() - from_middle.y,
        );
        trace(things, has_ceiling, DVec3::Z * eye, way, 0).map(|light| Color::from_linear(light).0)
    };
    let mut wrong = Vec::new();
    for i in 0..WIDTH * HEIGHT {
        let pixel = dvec2((i % WIDTH).into(), (i / WIDTH).into()) + 0.5;
        // Edges are soft, and corners and mirrors have a line, so only even patches count.
        let Some(expected) = color_at(pixel) else {
            continue;
        };
        let round = [
            [0.0, -1.3],
            [0.0, -0.5],
            [0.0, 0.5],
            [0.0, 1.3],
            [-1.0, 0.0],
            [1.0, 0.0],
        ];
        if round
            .into_iter()
            .any(|step| color_at(pixel + DVec2::from(step)) != Some(expected))
        {
            continue;
        }
        compared += 1;
        let found = picture.at(pixel);
        if (0..3).any(|i| found[i].abs_diff(expected[i]) > 3) && !is_line(&stage, pixel) {
            wrong.push((pixel, found, expected));
        }
    }
    // What is thinner than half a pixel can slip between the samples above.
    assert!(
        wrong.len() <= 8,
        "{name}: {} pixels, as {:?}",
        wrong.len(),
        &wrong[..4]
    );
    compared
}

/// Whether the view draws a line of its own here: a mirror's rim, or a seam where a wall begins.
fn is_line(stage: &sightline::stage::Stage, pixel: DVec2) -> bool {
    use sightline::optics::Face;
    let cast = stage.cast();
    let x = pixel.x as usize;
    let width = f64::from(WIDTH);
    let rise = (f64::from(HEIGHT) / 2.0 - pixel.y) / width + cast.shear();
    let is_near = |edge: f64| (edge - rise).abs() * width < 1.3;
    cast.stack(x).iter().any(|piece| {
        let has_it = |x: usize| {
            cast.stack(x)
                .iter()
                .any(|other| other.sight.wall == piece.sight.wall && other.face == piece.face)
        };
        let is_on_it = piece.whole.low < rise && rise < piece.whole.high;
        let begins = is_on_it && !has_it(x.saturating_sub(1));
        let ends = is_on_it && !has_it((x + 1).min(WIDTH as usize - 1));
        match piece.face {
            Face::Side => begins,
            Face::Mirror => begins || ends || is_near(piece.whole.low) || is_near(piece.whole.high),
            Face::Lid { .. } => false,
        }
    })
}
