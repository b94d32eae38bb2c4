//! Walking, sliding, wandering and the autopilot; and the scenes that they happen in.

use crate::scenes::*;
use crate::worlds::{clutter, point};
use fastrand::Rng;
use sightline::formats::toml;
use sightline::geometry::*;
use sightline::optics::Caster;
use sightline::scene::{Maze, Recipe, Scene, State, Surface};
use sightline::sim::{Intent, Sim};
use sightline::things::{Drive, Pose};
use sightline::world::World;
use std::collections::HashSet;
use std::sync::Arc;

const FORWARD: Intent = Intent {
    forward: 1.0,
    right: 0.0,
    turn: 0.0,
    towards: DVec2::ZERO,
    tilt: 0.0,
    gait: sightline::sim::Gait::Walk,
};

fn after(text: &str, intent: Intent, frames: u32, seconds: f64) -> Pose {
    let ((world, mut state), mut sim) = (start(text), Sim::default());
    (0..frames).for_each(|_| {
        sim.advance(
            &world,
            &mut state,
            intent.into(),
            seconds / f64::from(frames),
        )
    });
    state.bodies[0].pose
}

#[test]
fn a_second_goes_as_far_at_any_refresh_rate() {
    let curve = Intent {
        turn: 1.0,
        ..FORWARD
    };
    for hertz in [30, 60, 144] {
        near(after("", FORWARD, hertz, 1.0).position.x, 2.5);
        near(
            after("wall_height = 4", FORWARD, hertz, 1.0).position.x,
            10.0,
        );
        assert_eq!(after("", curve, hertz, 1.0), after("", curve, 120, 1.0));
    }
    near(after("", curve, 60, 1.0).heading.degrees(), 120.0);
}

#[test]
fn a_long_frame_stops_at_the_wall() {
    let text = format!("[[particle]]\nposition = [0.7, 0]{}", walls("1 -5 1 5"));
    near(after(&text, FORWARD, 1, 0.25).position.x, 0.8);
}

#[test]
fn the_particle_slides_along_a_wall() {
    let text = format!(
        "[[particle]]\nposition = [0.8, 0]\nheading = 30{}",
        walls("1 -5 1 5")
    );
    assert!(
        after(&text, FORWARD, 60, 1.0)
            .position
            .distance(dvec2(0.8, 1.25))
            < 1e-9
    );
}

#[test]
fn in_a_v_it_comes_to_rest_and_can_back_out() {
    let (world, mut state) = start(&format!(
        "[[particle]]\nposition = [0, 0.1]{}",
        walls("1 -1 2 0|2 0 1 1")
    ));
    let mut walk = |forward| {
        (0..8).for_each(|_| {
            Sim::default().advance(
                &world,
                &mut state,
                Intent { forward, ..FORWARD }.into(),
                0.25,
            )
        });
        state.bodies[0].pose.position
    };
    let rest = walk(1.0);
    assert!(rest.distance(dvec2(2.0 - 0.2 * 2_f64.sqrt(), 0.0)) < 1e-6);
    assert!(walk(1.0).distance(rest) < 1e-9);
    assert!(walk(-1.0).x < -3.0);
}

#[test]
fn a_particle_on_a_wall_can_walk_off() {
    for forward in [1.0, -1.0] {
        near(
            after(&walls("0 -1 0 1"), Intent { forward, ..FORWARD }, 60, 1.0)
                .position
                .x,
            2.5 * forward,
        );
    }
}

#[test]
fn no_walk_crosses_a_wall() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let walls = clutter(rng)
            .iter()
            .map(|(_, shape)| (shape, Surface::default()))
            .collect();
        let particles = vec![
            Pose {
                position: point(rng, 10.0),
                heading: Angle::ZERO,
            }
            .into(),
        ];
        let world = World::new(Scene {
            walls: Arc::new(walls),
            particles,
            wall_height: 0.5,
            ..Scene::default()
        });
        let (mut state, mut sim) = (State::new(world.scene()), Sim::default());
        for _ in 0..20 {
            let intent = Intent {
                turn: rng.f64() * 2.0 - 1.0,
                right: rng.f64() - 0.5,
                ..FORWARD
            };
            for _ in 0..60 {
                let before = state.bodies[0].pose.position;
                sim.step(&world, &mut state, intent.into());
                assert!(
                    world.index().sees(before, state.bodies[0].pose.position),
                    "seed {seed}"
                );
            }
        }
    }
}

/// The unit cells that a particle passes through by itself.
fn cells_visited(recipe: Recipe, drive: Drive, seconds: u32) -> usize {
    let world = World::new(recipe.scene());
    let (mut state, mut sim, mut cells) =
        (State::new(world.scene()), Sim::default(), HashSet::new());
    state.bodies[0].drive = drive;
    for _ in 0..10 * seconds {
        sim.run(&world, &mut state, 0.1);
        cells.insert(state.bodies[0].pose.position.as_uvec2());
    }
    cells.len()
}

#[test]
fn the_autopilot_visits_every_cell_of_a_maze() {
    for seed in 0..5 {
        assert_eq!(
            cells_visited(
                Recipe::Maze {
                    seed,
                    columns: 6,
                    rows: 5
                },
                Drive::Autopilot,
                100
            ),
            30
        );
    }
}

#[test]
fn a_wanderer_does_not_get_stuck() {
    for seed in 0..5 {
        assert!(
            cells_visited(Recipe::RANDOM.with_seed(seed), Drive::Wander, 90) >= 10,
            "seed {seed}"
        );
    }
}

#[test]
fn every_cell_of_a_maze_can_be_reached() {
    for (columns, rows) in [(1, 1), (1, 9), (9, 1), (2, 2), (31, 17)] {
        let maze = Maze::new(columns, rows, &mut Rng::with_seed(3));
        assert!(!maze.steps_from(0).contains(&u32::MAX));
    }
}

#[test]
fn the_first_picture_has_three_walls_and_none_is_near() {
    for seed in 0..40 {
        let world = World::new(Recipe::RANDOM.with_seed(seed).scene());
        let scene = world.scene();
        let cast = Caster::default().cast(&world, &scene.view, scene.particles[0].pose(), 90, None);
        let sights = || cast.columns.iter().map(|column| column.sight.unwrap());
        assert_eq!(scene.walls.count(), 9);
        assert!(
            sights()
                .map(|sight| sight.wall)
                .collect::<HashSet<_>>()
                .len()
                >= 3,
            "seed {seed}"
        );
        assert!(sights().all(|sight| sight.distance >= 1.5), "seed {seed}");
    }
}

#[test]
fn a_seed_gives_the_same_scene_everywhere() {
    let checksum = |recipe: Recipe| {
        let mut sum = flate2::Crc::new();
        sum.update(
            toml::write(&sightline::document::Document::generated(
                recipe.with_seed(7),
            ))
            .unwrap()
            .as_bytes(),
        );
        sum.sum()
    };
    assert_eq!(
        [Recipe::RANDOM, Recipe::MAZE, Recipe::ESCAPE].map(checksum),
        [3455928391, 349282358, 868461175]
    );
}
