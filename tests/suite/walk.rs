//! Walking in a scene: the view that fills the window, the mouse, running and crouching.

use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::app::Action;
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
    user.act(Action::LookRound(dvec2(100.0, 100.0)));
    assert_eq!(body(&user), start);

    user.press(Key::V);
    user.act(Action::LookRound(dvec2(100.0, -5000.0)));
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
