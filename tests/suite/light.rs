//! Light and fog, against answers known by analysis and against a shadow ray for each pixel.

use crate::scenes::*;
use crate::worlds::{clutter, point};
use fastrand::Rng;
use glam::Vec3;
use sightline::colors::Color;
use sightline::figure::Frame;
use sightline::geometry::*;
use sightline::optics::LightField;
use sightline::render::shade::paint_light;
use sightline::scene::{Panes, Scene, Surface};
use sightline::sim::Sim;
use sightline::stage::Viewport;
use sightline::things::Light;
use sightline::world::World;
use std::sync::Arc;

const DARK: &str = "[lighting]\nambient = 0\n";

fn lamp(x: f64, y: f64, keys: &str) -> String {
    format!("\n[[light]]\nposition = [{x}, {y}]\nrange = 20\nreach = 1\n{keys}\n")
}

fn field(text: &str) -> LightField {
    let (world, state) = start(&format!("{DARK}{text}"));
    LightField::of(&world, &state).unwrap()
}

fn light(text: &str, x: f64, y: f64) -> f64 {
    (f64::from(field(text).at(dvec2(x, y)).x) * 1e6).round() / 1e6
}

#[test]
fn twice_as_far_is_a_quarter_as_bright_until_the_range_fades_it() {
    let at = |x| light(&lamp(0.0, 0.0, ""), x, 0.0);
    assert_eq!(
        [0.0, 1.0, 2.0, 4.0, 20.0].map(at),
        [1.0, 1.0, 0.25, 0.0625, 0.0]
    );
    assert!((at(17.5) - 0.5 / 17.5_f64.powi(2)).abs() < 1e-6);
}

#[test]
fn two_lights_equal_their_sum() {
    let (one, other, place) = (
        lamp(0.0, 0.0, "color = 'orange'"),
        lamp(3.0, 1.0, "color = 'teal'"),
        dvec2(1.5, 2.0),
    );
    assert_eq!(
        field(&format!("{one}{other}")).at(place),
        field(&one).at(place) + field(&other).at(place)
    );
}

#[test]
fn a_spot_fades_between_its_inner_and_outer_cone() {
    let spot = field(&lamp(0.0, 0.0, "heading = 90\ncone = 80\nsoftness = 0.5"));
    let at = |degrees: f64| {
        spot.at(Angle::from_degrees(90.0 + degrees).direction() * 0.5)
            .x
    };
    assert_eq!([0.0, -19.0, 41.0, 180.0].map(at), [1.0, 1.0, 0.0, 0.0]);
    assert!(at(25.0) > at(35.0) && at(35.0) > 0.0);
}

#[test]
fn a_mirrors_light_is_that_of_the_virtual_light_shadowed_on_both_legs() {
    // A wall stands between the lamp and the point, and the mirror is above both.
    let room = |more: &str| {
        format!(
            "{}{}",
            lamp(0.0, 0.0, ""),
            walls(&format!("2 -1 2 9|1 -2 3 -2 mirror|{more}"))
        )
    };
    assert_eq!(
        light(&room(""), 4.0, 0.0),
        light(&lamp(0.0, -4.0, ""), 4.0, 0.0)
    );
    assert_eq!(light(&room(""), 4.0, 0.0), 1.0 / 32.0);
    assert_eq!(light(&room(""), 9.0, 0.0), 0.0, "the mirror is too short");
    assert_eq!(light(&room("0.8 -1 1.2 -1"), 4.0, 0.0), 0.0);
    assert_eq!(light(&room("2.8 -1 3.2 -1"), 4.0, 0.0), 0.0);
    assert_eq!(
        light(&room("0 -3 4 -3"), 4.0, 0.0),
        1.0 / 32.0,
        "a wall behind the mirror is no shadow"
    );
}

fn painted(field: &LightField, center: DVec2, scale: f64) -> (Picture, Viewport) {
    let viewport = Viewport {
        area: Bounds::between(DVec2::ZERO, dvec2(150.0, 130.0)),
        center,
        scale,
    };
    let mut pixels = vec![0; 150 * 130];
    paint_light(
        field,
        viewport,
        &mut Frame {
            pixels: &mut pixels,
            width: 150,
        },
    );
    (Picture { pixels, width: 150 }, viewport)
}

fn pixel_centers() -> impl Iterator<Item = DVec2> {
    (0..130).flat_map(|y| (0..150).map(move |x| dvec2(x.into(), y.into()) + 0.5))
}

#[test]
fn a_closed_room_is_dark_outside() {
    let diamond = "[[wall]]\npoints = [[2, 0], [0, 2], [-2, 0], [0, -2]]\nclosed = true\n";
    for (x, y, keys) in [(0.0, 0.0, ""), (1.0, 0.0, ""), (0.3, -1.1, "mirror = true")] {
        let (picture, viewport) = painted(
            &field(&format!("{diamond}{keys}{}", lamp(x, y, ""))),
            DVec2::ZERO,
            20.0,
        );
        for pixel in pixel_centers() {
            let from_wall = viewport.to_scene(pixel).abs().element_sum() - 2.0;
            assert!(
                from_wall.abs() < 0.06 || (picture.at(pixel) == [0; 3]) == (from_wall > 0.0),
                "{pixel}"
            );
        }
    }
}

#[test]
fn the_map_agrees_with_a_shadow_ray_for_each_pixel_away_from_edges() {
    for seed in 0..8 {
        let rng = &mut Rng::with_seed(seed);
        let walls = clutter(rng)
            .iter()
            .step_by(9)
            .map(|(_, shape)| (shape, Surface::default()))
            .collect();
        let world = World::new(Scene {
            walls: Arc::new(walls),
            ..Scene::default()
        });
        let lights = [None, None, Some(Angle::from_degrees(100.0))].map(|cone| Light {
            position: point(rng, 10.0),
            color: Color::PALETTE[rng.usize(..9)],
            cone,
            ..Light::default()
        });
        let field = LightField::new(&world, &lights);
        let (picture, viewport) = painted(&field, DVec2::splat(5.0), 12.0);
        let outlines: Vec<_> = field
            .sources
            .iter()
            .map(|source| source.polygon(1e-3))
            .collect();
        let is_near_edge = |&place: &DVec2| {
            let mut edges = outlines.iter().flat_map(|outline| Segment::ring(outline));
            edges.any(|edge| edge.nearest(place).distance(place) < 0.9 / viewport.scale)
        };
        let places: Vec<_> = pixel_centers()
            .map(|pixel| viewport.to_scene(pixel))
            .filter(|place| !is_near_edge(place))
            .collect();
        assert!(places.len() > 150 * 130 / 2);
        for place in places {
            let lit = field
                .sources
                .iter()
                .filter(|source| world.index().sees(source.position, place));
            let sum: Vec3 = lit
                .map(|source| source.color * source.strength(place) as f32)
                .sum();
            let (expected, found) = (
                Color::from_linear(sum + field.ambient).0,
                picture.at(viewport.to_pixel(place)),
            );
            assert!(
                expected.iter().zip(found).all(|(a, b)| a.abs_diff(b) <= 1),
                "seed {seed}, at {place}"
            );
        }
    }
}

#[test]
fn a_shadows_edge_is_anti_aliased() {
    let text = format!(
        "{}{}",
        lamp(0.0, 0.0, "").replace("reach = 1", "reach = 19"),
        walls("1 0.3 1 9")
    );
    let (picture, _) = painted(&field(&text), dvec2(5.0, 1.5), 20.0);
    assert!((0..150).all(|x| picture.column(x).any(|[red, ..]| 0 < red && red < 255)));
}

#[test]
fn the_view_is_lit_and_shadowed_as_the_map_is() {
    let text = format!(
        "{DARK}[view]\nfov = 90\nrays = 'auto'\n[floor]\ncolor = 'white'{}{}",
        lamp(3.0, 2.0, ""),
        walls("6 -9 6 9|2.5 1 3.1 1")
    );
    let (field, picture) = (
        field(&text[DARK.len()..]),
        Picture::of(&pane(&text, Panes::View, 401, 301)),
    );
    let byte = |x, y| Color::from_linear(field.at(dvec2(x, y))).0[0];
    assert_eq!(picture.rgb(200, 150)[0], byte(5.999_999, 0.0));
    // The floor at (x, y) is 401 f y/x pixels to the right, and 401 f/2x down.
    let floor = |x: f64, y: f64| picture.at(dvec2(200.5 + 200.5 * y / x, 150.5 + 100.25 / x))[0];
    assert_eq!((floor(2.5, -0.5), byte(2.5, -0.5)), (0, 0));
    assert!(byte(4.5, 0.5) > 80 && floor(4.5, 0.5).abs_diff(byte(4.5, 0.5)) < 6);
}

#[test]
fn a_light_on_or_inside_a_wall_lights_what_it_can() {
    let on = format!("{}{}", lamp(0.0, 0.0, ""), walls("0 -1 0 1"));
    assert_eq!([light(&on, 2.0, 0.0), light(&on, -2.0, 0.0)], [0.25; 2]);
    let inside = format!(
        "{}[[circle]]\ncenter = [0, 0]\nradius = 1",
        lamp(0.0, 0.0, "")
    );
    assert_eq!(
        [light(&inside, 0.5, 0.0), light(&inside, 2.0, 0.0)],
        [1.0, 0.0]
    );
}

#[test]
fn the_picture_is_the_same_on_any_number_of_threads() {
    for name in ["torches", "mirror-light", "fog-static", "textures"] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            pool.install(|| Picture::of(&moment_of(built_in(name), 500, 333)))
        };
        assert!(on(1) == on(2) && on(1) == on(5), "{name}");
    }
}

const FOGGY_ROOM: &str =
    "[view]\noverlay = 'none'\nfov = 90\n[floor]\ncolor = 'gray'\ntexture = 'stone'
[[wall]]\npoints = [[-4, -4], [4, -4], [4, 4], [-4, 4]]\nclosed = true\n[fog]\n";

#[test]
fn fog_restyles_what_is_hidden_or_when_inverted_what_is_seen() {
    let map = |keys: &str| Picture::of(&pane(&format!("{FOGGY_ROOM}{keys}"), Panes::Map, 200, 200));
    let patch = |picture: &Picture, x: usize| {
        (80..120)
            .flat_map(|y| (x..x + 20).map(move |x| (x, y)))
            .map(|(x, y)| picture.rgb(x, y))
            .collect::<Vec<_>>()
    };
    let plain = map("");
    for effect in [
        "darken", "brighten", "blur", "static", "charcoal", "ripples", "cells",
    ] {
        for (invert, [kept, styled]) in [(false, [150, 30]), (true, [30, 150])] {
            let picture = map(&format!("{effect} = 0.8\ninvert = {invert}"));
            assert_eq!(patch(&picture, kept), patch(&plain, kept), "{effect}");
            assert_ne!(patch(&picture, styled), patch(&plain, styled), "{effect}");
        }
    }
}

#[test]
fn fog_that_remembers_tells_seen_explored_and_unknown_apart() {
    let mut moment = pane(
        &format!("{FOGGY_ROOM}remember = true\ndarken = 0.5"),
        Panes::Map,
        200,
        200,
    );
    for degrees in [0.0, 90.0] {
        moment.state.bodies[0].pose.heading = Angle::from_degrees(degrees);
        Sim::default().look_around(&moment.world, &mut moment.state);
    }
    let picture = Picture::of(&moment);
    let [seen, explored, unknown] =
        [(103, 153), (153, 103), (47, 103)].map(|(x, y)| picture.rgb(x, y)[0]);
    assert!(
        seen > explored + 15 && explored > unknown + 15,
        "{seen} {explored} {unknown}"
    );
    assert!(
        picture
            .column(30)
            .chain(picture.column(24))
            .skip(40)
            .take(120)
            .all(|rgb| rgb[0] == unknown)
    );
}

/// Lamps near the middle of a ring of flat mirrors, over a white floor.
fn ring_of_mirrors(mirrors: u32, lamps: u32, keys: &str) -> String {
    let round =
        |i: u32, of: u32| DVec2::from_angle(std::f64::consts::TAU * f64::from(i) / f64::from(of));
    let corners: Vec<_> = (0..mirrors)
        .map(|i| (round(i, mirrors) * 4.0).to_array())
        .collect();
    let mut text = format!(
        "{DARK}[view]\nfov = 90\nrays = 'auto'\n[floor]\ncolor = 'white'
[[wall]]\npoints = {corners:?}\nclosed = true\nmirror = true"
    );
    for i in 0..lamps {
        let DVec2 { x, y } = round(i, lamps) * 1.3 + 0.1;
        text += &format!("\n[[light]]\nposition = [{x}, {y}]\nrange = 20\n{keys}");
    }
    text
}

#[test]
fn the_floor_adds_up_more_lamps_than_a_strip_has_room_for() {
    let text = ring_of_mirrors(7, 60, "reach = 0.05");
    let field = field(&text[DARK.len()..]);
    let picture = Picture::of(&pane(&text, Panes::View, 201, 201));
    // The floor in row y is 201 f / 2 (y − 100) ahead.
    for y in [116, 120, 128, 160, 190] {
        let place = dvec2(50.25 / (y - 100) as f64, 0.0);
        let expected = Color::from_linear(field.at(place)).0[0];
        assert!((40..250).contains(&expected), "{expected}");
        // The floor's grid lines darken some of the pixels.
        let found = (96..105).map(|x| picture.rgb(x, y)[0]).max().unwrap();
        assert!(
            found.abs_diff(expected) < 12,
            "row {y}: {found}, {expected}"
        );
    }
}

#[test]
fn more_reflections_than_the_limit_are_refused_by_name() {
    let moment = moment_of(document(&ring_of_mirrors(2000, 128, "")), 64, 64);
    let mut export = sightline::render::export::Export::Png(moment);
    let refusal = export.write_some(&mut Vec::new()).unwrap_err();
    says(refusal, &["reflections", "200,000"]);
}
