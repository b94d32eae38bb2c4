//! Sliding doors.

use crate::scenes::*;
use fastrand::Rng;
use sightline::geometry::{DVec2, Index, Ray, WallId, dvec2};
use sightline::optics::LightField;
use sightline::scene::{Doors, Recipe, Surface};
use sightline::sim::{Intent, Sim};
use sightline::things::Drive;
use sightline::world::World;
use std::sync::Arc;

const DOOR: WallId = WallId(0);

/// Two closed rooms, with a door between them at x = 3.
fn two_rooms() -> String {
    walls("3 -0.5 3 0.5 door|3 -1 3 -0.5|3 0.5 3 1|-1 -1 7 -1|7 -1 7 1|7 1 -1 1|-1 1 -1 -1")
}

#[test]
fn a_door_opens_in_time_for_a_walker_and_shuts_behind_it() {
    let (world, mut state) = start(&two_rooms());
    let mut sim = Sim::default();
    let forward = Intent {
        forward: 1.0,
        ..Intent::default()
    };
    for _ in 0..10 {
        sim.advance(&world, &mut state, forward.into(), 0.2);
    }
    near(state.bodies[0].pose.position.x, 5.0);
    sim.run(&world, &mut state, 1.0);
    assert_eq!(state.doors.opening(DOOR), 0.0);
    assert!(!sim.is_lively(&world, &state));
}

#[test]
fn a_door_never_shuts_on_a_particle() {
    let (world, mut state) = start(&format!("[[particle]]\nposition = [3, 0.2]{}", two_rooms()));
    let mut sim = Sim::default();
    assert!(sim.is_lively(&world, &state));
    sim.run(&world, &mut state, 10.0);
    assert_eq!(state.doors.opening(DOOR), 1.0);
}

#[test]
fn sight_and_light_pass_through_the_part_that_is_open() {
    let (world, mut state) = start(&format!("[[light]]\nposition = [2, 0]{}", two_rooms()));
    state.doors.set_opening(DOOR, 0.5);
    let world = world.with_doors(&state.doors);
    let light = LightField::of(&world, &state).unwrap();
    for (y, is_open) in [(0.3, true), (-0.3, false)] {
        assert_eq!(world.sight().sees(dvec2(2.0, 0.0), dvec2(4.0, y)), is_open);
        assert_eq!(light.shows(dvec2(4.0, y)), is_open);
    }
}

#[test]
fn routes_and_the_autopilot_go_through_doors() {
    let (world, mut state) = start(&two_rooms());
    assert!(
        world
            .terrain()
            .route(DVec2::ZERO, dvec2(6.0, 0.0), 1000)
            .is_some()
    );
    state.bodies[0].drive = Drive::Autopilot;
    let mut sim = Sim::default();
    let gets_through = (0..60).any(|_| {
        sim.run(&world, &mut state, 0.5);
        state.bodies[0].pose.position.x > 4.0
    });
    assert!(gets_through);
}

#[test]
fn with_doors_open_the_index_answers_as_a_new_one_would() {
    let mut scene = Recipe::RANDOM.with_walls(40_000).scene();
    let as_door = |(shape, surface)| {
        (
            shape,
            Surface {
                door: true,
                ..surface
            },
        )
    };
    scene.walls = Arc::new(scene.walls.iter().map(as_door).collect());
    let world = World::new(scene);
    let mut rng = Rng::with_seed(1);
    let mut doors = Doors::default();
    for door in world.scene().walls.doors() {
        doors.set_opening(door, rng.f64() * 1.2);
    }
    let opened = world.with_doors(&doors);
    let anew = Index::new(opened.shapes());
    let mut walls = opened.shapes().iter();
    assert!(walls.all(|(wall, shape)| opened.shape(wall) == shape));
    for _ in 0..500 {
        let origin = world.bounds().min + world.bounds().size() * dvec2(rng.f64(), rng.f64());
        let ray = Ray::new(origin, DVec2::from_angle(rng.f64() * 7.0));
        assert_eq!(opened.index().cast(ray), anew.cast(ray));
    }
}
