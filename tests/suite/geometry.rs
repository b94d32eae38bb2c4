//! The index against the textbook caster, and against answers that can be worked on paper.

use crate::worlds::*;
use fastrand::Rng;
use sightline::geometry::*;
use std::f64::consts::{PI, TAU};

fn even_fan(count: usize, fov_deg: f64) -> Fan {
    Fan::new(
        (0..count)
            .map(|i| ((i as f64 + 0.5) / count as f64 - 0.5) * fov_deg.to_radians())
            .collect(),
    )
}

/// The distance along a ray, on which all three casters must agree.
fn distance(shapes: &Shapes, origin: DVec2, direction: DVec2) -> Option<f64> {
    let (index, ray) = (Index::new(shapes), Ray::new(origin, direction));
    let mut hits = FanHits::default();
    index.cast_fan(&even_fan(1, 60.0), origin, direction, &mut hits);
    assert_eq!(index.cast(ray), shapes.cast(ray));
    assert_same(hits.get(0), shapes.cast(ray), 1e-12);
    shapes.cast(ray).map(|hit| hit.distance)
}

#[track_caller]
fn assert_same(fast: Option<Hit>, textbook: Option<Hit>, slack: f64) {
    assert_eq!(
        fast.is_some(),
        textbook.is_some(),
        "{fast:?} against {textbook:?}"
    );
    if let (Some(fast), Some(textbook)) = (fast, textbook) {
        assert!(
            (fast.distance - textbook.distance).abs() <= slack,
            "{fast:?} against {textbook:?}"
        );
    }
}

fn area(shapes: &Shapes, cone: Cone, radius: f64) -> f64 {
    Index::new(shapes)
        .visible(cone, Bounds::around(DVec2::ZERO, radius))
        .area()
}

#[test]
fn a_ray_aimed_at_a_corner_hits_it() {
    let wedge = segments(&[[1., -1., 2., 0.], [2., 0., 1., 1.]]);
    assert_eq!(distance(&wedge, DVec2::ZERO, DVec2::X), Some(2.0));
    let roof = segments(&[[7., 1., 4., 3.], [4., 3., 0., 1.]]);
    assert!((distance(&roof, DVec2::ZERO, dvec2(0.8, 0.6)).unwrap() - 5.0).abs() < 1e-14);
}

#[test]
fn a_ray_along_an_axis_hits() {
    assert_eq!(
        distance(&segments(&[[-1., 2., 1., 2.]]), DVec2::ZERO, DVec2::Y),
        Some(2.0)
    );
}

#[test]
fn a_ray_along_a_wall_hits_its_near_end() {
    let wall = segments(&[[3., 0., 1., 0.]]);
    let from = |y| distance(&wall, dvec2(0.0, y), DVec2::X);
    assert_eq!(
        [from(-1e-6), from(0.0), from(1e-6)],
        [None, Some(1.0), None]
    );
}

#[test]
fn walls_of_no_length_or_through_the_eye_hide_nothing() {
    let shapes = segments(&[
        [0., -1., 0., 1.],
        [2., 0., 2., 0.],
        [-1., 0., 1., 0.],
        [3., -3., 3., 3.],
    ]);
    assert_eq!(distance(&shapes, DVec2::ZERO, DVec2::X), Some(3.0));
    assert_eq!(area(&shapes, Cone::all_round(DVec2::ZERO), 3.0), 36.0);
}

#[test]
fn an_eye_on_a_circle_sees_its_far_side() {
    let circle = Circle::new([0.0, 0.0], 5.0);
    let shapes = Shapes::new([], [circle]);
    let across = distance(&shapes, dvec2(3.0, 4.0), dvec2(-0.6, -0.8));
    assert!((across.unwrap() - 10.0).abs() < 1e-13);
    assert_eq!(distance(&shapes, dvec2(3.0, 4.0), dvec2(0.6, 0.8)), None);

    for degrees in (0..360).step_by(5) {
        let outwards = Angle::from_degrees(degrees.into()).direction();
        let eye = outwards * 5.0;
        let region = Index::new(&shapes).visible(Cone::all_round(eye), Bounds::around(eye, 20.0));
        // The whole disc, and the half of the square that lies beyond the tangent.
        let expected = 25.0 * PI + 800.0;
        assert!((region.area() - expected).abs() < 1e-5, "{degrees}°");
        assert!(region.contains(-0.9 * eye) && region.contains(2.0 * eye));
        assert!(!region.contains(-1.1 * eye));
    }
}

#[test]
fn a_tie_goes_to_the_lowest_wall() {
    let shapes = segments(&[[2., -3., 3., 7.], [3., 7., 1., -13.], [2.5, 2., 2., -3.]]);
    let mut hits = FanHits::default();
    Index::new(&shapes).cast_fan(&even_fan(500, 60.0), DVec2::ZERO, DVec2::X, &mut hits);
    assert!(hits.iter().all(|hit| hit.unwrap().wall == WallId(0)));
}

#[test]
fn a_wall_blocks_a_cone_that_holds_neither_of_its_ends() {
    for (x, heading) in [(2.0, 0.0), (-2.0, 180.0)] {
        let cone = Cone {
            eye: DVec2::ZERO,
            heading: Angle::from_degrees(heading),
            width: Angle::from_degrees(10.0),
        };
        let expected = 4.0 * 5_f64.to_radians().tan();
        assert!((area(&segments(&[[x, -5., x, 5.]]), cone, 9.0) - expected).abs() < 1e-14);
    }
}

#[test]
fn walls_that_touch_or_cross_cast_one_shadow() {
    let square = |x, width| {
        Segment::ring(&Bounds::from_size(dvec2(x, 1.0), dvec2(width, 1.0)).corners())
            .collect::<Vec<_>>()
    };
    let shapes = |segments| Shapes::new(segments, []);
    let cone = Cone::all_round(DVec2::ZERO);
    let two = area(
        &shapes([square(1.0, 1.0), square(2.0, 1.0)].concat()),
        cone,
        5.0,
    );
    assert!((two - area(&shapes(square(1.0, 2.0)), cone, 5.0)).abs() < 1e-12);

    let cross = Index::new(&segments(&[[2., -1., 4., 1.], [2., 1., 4., -1.]]));
    let polygon = cross
        .visible(cone, Bounds::around(DVec2::ZERO, 5.0))
        .polygon(0.01);
    assert!(
        polygon
            .iter()
            .any(|vertex| vertex.distance(dvec2(3.0, 0.0)) < 1e-14)
    );
}

#[test]
fn areas_count_arcs_exactly() {
    let circle = |x, radius| Shapes::new([], [Circle::new([x, 0.0], radius)]);
    let cone = Cone::all_round(DVec2::ZERO);
    assert!((area(&circle(1.5, 2.0), cone, 9.0) - 4.0 * PI).abs() < 1e-12);
    // A unit circle 2 away fills 60°. In front of it lies a kite less a third of the circle.
    let hidden = 25.0 * 30_f64.to_radians().tan() - (3_f64.sqrt() - PI / 3.0);
    assert!((area(&circle(2.0, 1.0), cone, 5.0) - (100.0 - hidden)).abs() < 1e-12);
    // A pillar that just touches the bounds' far side, seen from within: a tangent is no crossing.
    assert!((area(&circle(0.0, 5.0), cone, 5.0) - 25.0 * PI).abs() < 1e-12);
}

#[test]
fn an_eye_on_the_bounds_sees_only_inwards() {
    let index = Index::new(&Shapes::default());
    for eye in [dvec2(0.0, 0.0), dvec2(0.0, 1.0), dvec2(2.0, 3.0)] {
        let region = index.visible(
            Cone::all_round(eye),
            Bounds::between(DVec2::ZERO, dvec2(2.0, 3.0)),
        );
        assert!((region.area() - 6.0).abs() < 1e-12, "{region:?}");
    }
}

#[test]
fn the_fast_casters_agree_with_the_textbook() {
    let mut hits = FanHits::default();
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let shapes = clutter(rng);
        let index = Index::new(&shapes);
        let fov = [1.0, 60.0, 179.9, 180.0, 270.0, 360.0][rng.usize(..6)];
        let fan = even_fan([1, 7, 64, 333][rng.usize(..4)], fov);
        let (eye, forward) = (point(rng, 14.0) - 2.0, DVec2::from_angle(rng.f64() * TAU));
        index.cast_fan(&fan, eye, forward, &mut hits);
        for (i, hit) in hits.iter().enumerate() {
            let ray = Ray::new(eye, fan.direction(i, forward));
            let textbook = shapes.cast(ray);
            assert_eq!(index.cast(ray), textbook, "seed {seed}");
            assert_eq!(
                hit.map(|hit| hit.wall),
                textbook.map(|hit| hit.wall),
                "seed {seed}, ray {i}"
            );
            assert_same(hit, textbook, 1e-11);
        }
    }
}

#[test]
fn the_region_ends_where_rays_do() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut shapes = clutter(rng);
        let bounds = Bounds::around(DVec2::splat(5.0), 7.0);
        let width = [1.0, 90.0, 180.0, 300.0, 360.0][rng.usize(..5)];
        let cone = Cone {
            eye: point(rng, 10.0),
            heading: Angle::from_degrees(rng.f64() * 360.0),
            width: Angle::from_degrees(width),
        };
        let region = Index::new(&shapes).visible(cone, bounds);
        shapes.segments.extend(Segment::ring(&bounds.corners()));
        let index = Index::new(&shapes);
        let (fan, mut swept) = (even_fan(2000, width), 0.0);
        for i in 0..fan.count() {
            let ray = Ray::new(cone.eye, fan.direction(i, cone.heading.direction()));
            let reach = index.cast(ray).unwrap().distance;
            assert!(
                region.contains(ray.at(reach - 1e-6)) && !region.contains(ray.at(reach + 1e-6)),
                "seed {seed}, ray {i}"
            );
            swept += reach * reach * width.to_radians() / 4000.0;
        }
        assert!((swept / region.area() - 1.0).abs() < 0.05, "seed {seed}");
    }
}

#[test]
fn closed_room_never_leaks() {
    let eighths = Fan::new((-3..=3).map(|i| f64::from(i) * PI / 4.0).collect());
    let mut hits = FanHits::default();
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let plain = lattice(rng);
        let start = dvec2(rng.u32(1..2 * SIDE).into(), rng.u32(1..2 * SIDE).into()) / 2.0;
        let plain_area = Index::new(&plain)
            .visible(Cone::all_round(start), plain.bounds().grown(9.0))
            .area();
        for place in Placement::all(rng) {
            let (shapes, eye) = (place.shapes(&plain), place.point(start));
            let index = Index::new(&shapes);
            let room = Bounds::between(DVec2::ZERO, DVec2::splat(SIDE.into())).grown(1e-4);
            let stays_in =
                |point: DVec2| assert!(room.contains(place.undo(point)), "seed {seed}, {place:?}");

            let corners = shapes.segments.iter().flat_map(|wall| [wall.a, wall.b]);
            let aims = corners.map(|corner| Ray::towards(eye, corner).direction);
            for forward in aims.chain([place.turn.direction(), -place.turn.direction()]) {
                index.cast_fan(&eighths, eye, forward, &mut hits);
                for (i, hit) in hits.iter().enumerate() {
                    let ray = Ray::new(eye, eighths.direction(i, forward));
                    stays_in(ray.at(hit.expect("a ray leaked").distance));
                    assert_eq!(
                        index.cast(ray).map(|hit| hit.wall),
                        shapes.cast(ray).map(|hit| hit.wall)
                    );
                    assert_same(hit, shapes.cast(ray), 1e-5 * place.scale);
                }
            }
            let region = index.visible(
                Cone::all_round(eye),
                shapes.bounds().grown(9.0 * place.scale),
            );
            region.polygon(1.0).into_iter().for_each(stays_in);
            assert!(
                (region.area() / place.scale.powi(2) / plain_area - 1.0).abs() < 1e-4,
                "seed {seed}, {place:?}"
            );
        }
    }
}

#[test]
fn corners_one_ulp_apart_do_not_leak() {
    let mut hits = FanHits::default();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let corners: Vec<_> = (0..7)
            .map(|i| DVec2::from_angle(f64::from(i) * TAU / 7.0) * (1.0 + 3.0 * rng.f64()))
            .collect();
        let nudged =
            |wall: Segment| Segment::new(wall.a, [wall.b.x.next_up(), wall.b.y.next_down()]);
        let index = Index::new(&Shapes::new(Segment::ring(&corners).map(nudged), []));
        let eye = point(rng, 0.2);
        for &corner in &corners {
            index.cast_fan(
                &even_fan(1, 1.0),
                eye,
                Ray::towards(eye, corner).direction,
                &mut hits,
            );
            assert!(hits.get(0).is_some(), "seed {seed}");
        }
        let region = index.visible(Cone::all_round(eye), Bounds::around(eye, 50.0));
        assert!(
            region.edges.iter().all(|edge| edge.wall.is_some()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_region_of_many_pieces_keeps_them_all() {
    let corners: Vec<_> = (0..5000)
        .map(|i| DVec2::from_angle(f64::from(i) * TAU / 5000.0))
        .collect();
    let index = Index::new(&Shapes::new(Segment::ring(&corners), []));
    let region = index.visible(Cone::all_round(dvec2(0.3, 0.1)), index.bounds());
    assert_eq!(region.edges.len(), 5000);
    assert!((region.area() - 2500.0 * (TAU / 5000.0).sin()).abs() < 1e-12);
}

#[test]
fn a_moving_disc_stops_at_the_first_wall_it_touches() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let shapes = clutter(rng);
        let (index, path) = (
            Index::new(&shapes),
            Ray::new(point(rng, 10.0), DVec2::from_angle(rng.f64() * TAU)),
        );
        if index.nearest(path.origin, 0.1).is_some() {
            continue;
        }
        let contact = index.cast_disc(path, 3.0, 0.1);
        let reach = contact.map_or(3.0, |contact| contact.distance);
        assert!(
            (0..=100).all(|i| index
                .nearest(path.at(reach * f64::from(i) / 100.0), 0.1 - 1e-9)
                .is_none()),
            "seed {seed}"
        );
        assert!(
            contact.is_none() || index.nearest(path.at(reach), 0.1 + 1e-9).is_some(),
            "seed {seed}"
        );
    }
}
