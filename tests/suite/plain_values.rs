//! The library on the values that a newcomer tries first: defaults, zeros and empty things.

use crate::scenes::*;
use sightline::figure::{Align, Figure, Frame, Ink, Rasterizer};
use sightline::formulas::{Lens, LensSettings};
use sightline::geometry::*;
use sightline::optics::{Caster, Engine};
use sightline::render::Painter;
use sightline::scene::Rays;
use sightline::stage::Look;
use sightline::textbook;
use std::f64::consts::PI;

fn round_room() -> Shapes {
    Shapes::new([], [Circle::new([0.0, 0.0], 3.0)])
}

fn cast_fan(shapes: &Shapes, fan: &Fan, forward: DVec2) -> FanHits {
    let mut hits = FanHits::default();
    Index::new(shapes).cast_fan(fan, DVec2::ZERO, forward, &mut hits);
    hits
}

#[test]
fn a_direction_may_have_any_length() {
    for direction in [dvec2(30.0, 40.0), dvec2(0.0, 1e-3), DVec2::ZERO] {
        let ray = Ray::new(DVec2::ZERO, direction);
        near(round_room().cast(ray).unwrap().distance, 3.0);
        let fan = Fan::new(vec![0.3]);
        near(
            cast_fan(&round_room(), &fan, direction)
                .get(0)
                .unwrap()
                .distance,
            3.0,
        );
        near(fan.direction(0, direction).length(), 1.0);
    }
}

#[test]
fn there_is_nothing_past_the_last_ray() {
    let fan = Fan::new(vec![0.0]);
    let hits = cast_fan(&round_room(), &fan, DVec2::X);
    assert_eq!([1, 63, 64, 999].map(|i| hits.get(i)), [None; 4]);
    assert_eq!(FanHits::default().get(0), None);
    assert!(fan.angle(1).is_nan() && fan.direction(1, DVec2::X).is_nan());
}

#[test]
fn there_is_nothing_past_the_last_wall() {
    assert!(round_room().get(WallId(0)).is_some());
    assert_eq!(round_room().get(WallId(1)), None);
    assert_eq!(Shapes::default().get(WallId(0)), None);
}

#[test]
fn a_fan_takes_any_angles() {
    assert_eq!(
        cast_fan(&round_room(), &Fan::new(Vec::new()), DVec2::X)
            .iter()
            .count(),
        0
    );

    let fan = Fan::new(vec![1.5 * PI, PI, f64::NAN, 0.0, -PI, 0.0]);
    assert_eq!(fan.count(), 5);
    let room = Bounds::between(dvec2(-1.0, -2.0), dvec2(3.0, 4.0));
    let hits = cast_fan(
        &Shapes::new(Segment::ring(&room.corners()), []),
        &fan,
        DVec2::X,
    );
    for (hit, expected) in hits.iter().zip([1.0, 2.0, 3.0, 3.0, 1.0]) {
        near(hit.unwrap().distance, expected);
    }
}

#[test]
fn a_region_of_nothing_is_empty() {
    let endless = Bounds::around(DVec2::ZERO, f64::INFINITY);
    let all_round = Cone::all_round(DVec2::ZERO);
    let shut = Cone {
        width: Angle::ZERO,
        ..all_round
    };
    for shapes in [Shapes::default(), round_room()] {
        for (cone, bounds) in [
            (all_round, Bounds::EMPTY),
            (all_round, endless),
            (shut, Bounds::around(DVec2::ZERO, 5.0)),
        ] {
            let region = Index::new(&shapes).visible(cone, bounds);
            assert_eq!(region.area(), 0.0);
            assert!(region.polygon(0.0).len() <= 1 && !region.contains(DVec2::X));
        }
    }
}

#[test]
fn a_lens_takes_any_field_of_view_and_no_rays() {
    for degrees in [0.0, -10.0, 720.0] {
        let fov = Angle::from_degrees(degrees);
        let lens = Lens::new(
            LensSettings {
                fov,
                ..LensSettings::default()
            },
            1.0,
            0.0,
        );
        assert_eq!(lens.fan(0).count(), 0);
        assert_eq!(lens.column_at(0.0, 0), None);
        let columns = textbook::cast(&round_room(), &lens, DVec2::ZERO, Angle::ZERO, 3);
        assert!(columns[2].sight.unwrap().height.unwrap().is_finite());
        for (columns, side) in [(&columns[..], 0), (&[], 4)] {
            let picture = textbook::paint(columns, &lens, |_| textbook::SKY, side, side);
            assert_eq!(picture, textbook::sky_and_floor(side, side));
        }
    }
    let (world, state) = start("");
    for engine in [Engine::Fast, Engine::Textbook] {
        let cast =
            Caster::new(engine).cast(&world, &world.scene().view, state.bodies[0].pose, 0, None);
        assert!(cast.columns.is_empty());
    }
}

#[test]
fn a_frame_may_be_empty_or_of_the_wrong_size() {
    for name in ["random", "torches", "fog-cells"] {
        let mut moment = moment_of(built_in(name), 1, 1);
        moment.world.edit(|scene| scene.view.rays = Rays::Count(0));
        for side in [0, 60] {
            moment.look = Look::of_size(side, side);
            for (length, width) in [(0, 0), (0, 60), (100, 0), (1234, 50), (9000, 90)] {
                let mut pixels = vec![0; length];
                let frame = &mut Frame {
                    pixels: &mut pixels,
                    width,
                };
                Painter::default().paint(&stage(&moment), frame);
                if side == 60 && width == 90 {
                    assert_eq!(pixels.iter().filter(|&&pixel| pixel != 0).count(), 60 * 60);
                }
            }
        }
    }
}

#[test]
fn shapes_of_no_size_draw_nothing() {
    let mut figure = Figure::new([DVec2::ZERO, DVec2::splat(9.0)], 1.0);
    figure.polygon([], Ink::WHITE);
    figure.line([], Ink::WHITE.dashes(0.0));
    figure.disc(DVec2::ONE, 0.0, Ink::WHITE);
    figure.text(DVec2::ONE, Align::Left, 0.0, Ink::WHITE, "nothing");
    figure.hairlines([[DVec2::splat(-50.0); 2]], Ink::WHITE.pen(1.0));
    let mut pixels = [Ink::BLACK.pixel(); 81];
    Rasterizer::default().draw(
        &figure,
        &mut Frame {
            pixels: &mut pixels,
            width: 9,
        },
    );
    assert_eq!(pixels, [Ink::BLACK.pixel(); 81]);
}

#[test]
fn a_default_scene_and_a_default_state_can_be_stepped_and_painted() {
    use sightline::render::export::Moment;
    use sightline::scene::{Aids, Scene, State};
    use sightline::sim::{Controls, Sim};

    for scene in [
        Scene::default(),
        crate::scenes::built_in("sentries").scene,
        crate::scenes::built_in("escape").scene,
    ] {
        let world = sightline::world::World::new(scene);
        let mut state = State::default();
        let controls = Controls {
            throw_flare: true,
            switch_torch: true,
            ..Controls::default()
        };
        Sim::default().advance(&world, &mut state, controls, 0.1);
        assert_eq!(state.tick, 12);
        let moment = Moment {
            world,
            state,
            aids: Aids::default(),
            look: sightline::stage::Look::of_size(64, 32),
        };
        assert!(moment.pixels().iter().all(|&pixel| pixel != 0));
    }
}
