//! Walking in a scene: the view that fills the window, the mouse, running and crouching.

use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::app::{Action, WalkAction};
use sightline::formats::{built_in, toml};
use sightline::geometry::dvec2;
use sightline::scene::{Panes, ParticleState, State};
use sightline::sim::{Gait, Intent, Sim};
use sightline::world::World;

fn user() -> User {
    User::new(built_in::open("pillar", 0).unwrap())
}

fn body(user: &User) -> ParticleState {
    *user.session().viewer()
}

#[test]
fn one_key_fills_the_window_and_esc_comes_back() {
    let mut user = user();
    let before = user.stage().views[0].area;
    user.press(Key::V);
    let view = user.stage().views[0].area;
    let map = user.stage().map.unwrap().area;
    assert!(view.size().x > 1000.0 && view.size().y > 700.0);
    assert!(view.contains(map.min) && view.contains(map.max) && map.size().x < 250.0);
    assert!(user.app().wants_mouse() && !user.sees("Fisheye"));

    user.press(Key::Escape);
    assert_eq!(user.stage().views[0].area, before);
    assert!(!user.app().wants_mouse() && !user.session().is_unsaved());
}

#[test]
fn the_mouse_looks_round_only_while_walking_and_never_past_45_degrees() {
    let mut user = user();
    let start = body(&user);
    user.act(WalkAction::LookRound(dvec2(100.0, 100.0)));
    assert_eq!(body(&user), start);

    user.press(Key::V);
    user.act(WalkAction::LookRound(dvec2(100.0, -5000.0)));
    near(start.pose.heading.degrees_to(user.pose().heading), 12.0);
    assert_eq!(body(&user).pitch.degrees(), 45.0);
    user.press(Key::Escape);
    assert_eq!(body(&user).pitch, start.pitch);
}

#[test]
fn the_pointer_is_free_whenever_there_is_something_to_click() {
    for key in [Key::K, Key::H, Key::E] {
        let mut user = user();
        user.press(Key::V);
        user.press(key);
        assert!(!user.app().wants_mouse(), "{key:?}");
        user.press(key);
        assert!(user.app().wants_mouse(), "{key:?}");
    }
}

#[test]
fn crouching_halves_the_eye_until_the_key_is_let_go() {
    let mut user = user();
    user.0.key_down(Key::C);
    user.0.run_steps(20);
    assert_eq!(body(&user).eye, 0.25);
    user.0.key_up(Key::C);
    user.0.run_steps(20);
    assert_eq!(body(&user).eye, 0.5);
}

#[test]
fn running_is_faster_and_crouching_slower() {
    let world = World::new(toml::read("[[particle]]\nposition = [0, 0]").unwrap().scene);
    for (gait, distance) in [(Gait::Walk, 0.5), (Gait::Run, 0.85), (Gait::Crouch, 0.25)] {
        let mut state = State::new(world.scene());
        let intent = Intent {
            forward: 1.0,
            gait,
            ..Intent::default()
        };
        Sim::default().advance(&world, &mut state, intent.into(), 0.2);
        near(state.bodies[0].pose.position.x, distance);
    }
}

#[test]
fn the_dark_maze_starts_in_the_view_with_its_score_and_keys_in_sight() {
    let user = User::new(built_in::open("escape", 0).unwrap());
    assert_eq!(user.scene().view.panes, Panes::Walk);
    assert!(user.sees("Score 0") && user.sees("Throw a flare") && user.sees("Shift runs"));
}

#[test]
fn a_moment_among_the_lowest_walls_opens_again_standing_or_crouching() {
    use sightline::formats::toml;
    let mut user = crate::user::User::new(crate::scenes::document("wall_height = 1e-9"));
    user.0.key_down(egui::Key::C);
    for frames in [0, 30] {
        user.0.run_steps(frames);
        let text = toml::write_with_play(user.session().document()).unwrap();
        assert_eq!(&toml::read(&text).unwrap().state, user.session().state());
    }
}

#[test]
fn r_makes_new_walls_only_where_that_button_shows() {
    for (name, walks) in [
        ("maze", false),
        ("maze", true),
        ("pillar", false),
        ("escape", false),
        ("escape", true),
    ] {
        let mut user = User::new(built_in(name));
        if user.app().wants_mouse() != walks {
            user.press(Key::V);
        }
        let shows_the_button = user.sees("New walls");
        assert_eq!(shows_the_button, name == "maze" && !walks);
        let before = user.scene().clone();
        user.press(Key::R);
        assert_eq!(*user.scene() != before, shows_the_button, "{name}");
    }
}

#[test]
fn two_players_who_walk_in_it_keep_the_keys_that_their_views_name() {
    for (key, player) in [(Key::ArrowUp, 0), (Key::W, 1)] {
        let mut user = User::new(built_in("two-players"));
        user.press(Key::V);
        let before = user.session().state().bodies.clone();
        user.hold(key, 10);
        let after = &user.session().state().bodies;
        assert_ne!(after[player], before[player]);
        assert_eq!(after[1 - player], before[1 - player]);
    }
}

/// Walks ahead from the origin, for a second with each gait.
fn walked(scene: &str, gaits: &[(Gait, f64)]) -> ParticleState {
    let (world, mut state) = start(scene);
    let mut sim = Sim::default();
    for &(gait, forward) in gaits {
        let intent = Intent {
            forward,
            gait,
            ..Intent::default()
        };
        for _ in 0..State::TICKS_PER_SECOND {
            sim.step(&world, &mut state, intent.into());
        }
    }
    state.bodies[0]
}

#[test]
fn a_beam_stops_whoever_has_too_little_room_above_the_eye() {
    for (eye, base, gait, passes) in [
        (0.9, 0.7, Gait::Walk, false),
        (0.9, 1.0, Gait::Walk, true),
        (0.2, 0.3, Gait::Walk, true),
        (0.5, 0.4, Gait::Walk, false),
        (0.5, 0.4, Gait::Crouch, true),
        (0.5, 0.3, Gait::Crouch, false),
    ] {
        let particle = format!("[[particle]]\nposition = [0, 0]\neye = {eye}");
        let scene = particle + &walls(&format!("1 -1 1 1 base={base}"));
        let x = walked(&scene, &[(gait, 1.0)]).pose.position.x;
        assert_eq!(x > 1.0, passes, "{eye} {base} {gait:?}");
    }
}

#[test]
fn nobody_stands_up_into_a_beam() {
    let beam = walls("1.25 -1 1.25 1 base=0.4");
    let steps = [(Gait::Crouch, 1.0), (Gait::Walk, 0.0), (Gait::Walk, 1.0)];
    near(walked(&beam, &steps[..2]).eye, 0.3);
    assert_eq!(walked(&beam, &steps).eye, 0.5);
}

#[test]
fn a_particle_is_not_put_down_where_it_would_be_trapped() {
    let ring = "[[wall]]\npoints = [[2, -1], [4, -1], [4, 1], [2, 1]]\nclosed = true";
    for (thing, is_a_trap) in [
        (format!("{ring}\nheight = 0.25"), true),
        (format!("{ring}\nsolid = 1"), true),
        ("[[circle]]\ncenter = [3, 0]\nradius = 1".into(), true),
        (format!("{ring}\nsolid = 1\nbase = 1"), false),
        (ring.into(), false),
    ] {
        let mut user = User::new(document(&(thing.clone() + &walls("-9 -9 9 -9"))));
        user.act(Action::PutParticle(0, dvec2(3.0, 0.0)));
        assert_eq!(user.pose().position.x != 3.0, is_a_trap, "{thing}");
    }
}
