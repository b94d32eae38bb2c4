//! The first screen, the keys, the pointer and the menus.

use crate::scenes::*;
use crate::user::User;
use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, Effect, InspectorAction};
use sightline::figure::Frame;
use sightline::formulas::Spacing;
use sightline::games::dark_maze::Outcome;
use sightline::geometry::{DVec2, dvec2};
use sightline::scene::Preset;
use sightline::stage::Theme;

fn user() -> User {
    User::new(built_in("pillar"))
}

#[test]
fn the_first_screen_has_six_controls_and_none_covers_the_panes() {
    let user = User::new(built_in("random"));
    let panes = user.stage().layout.panes.unwrap();
    let controls =
        [Role::Slider, Role::CheckBox, Role::Button].map(|role| user.0.query_all_by_role(role));
    let (mut below, mut above) = (0, 0);
    for rect in controls.into_iter().flatten().map(|control| control.rect()) {
        let is_below = f64::from(rect.min.y) >= panes.max.y;
        assert!(is_below || f64::from(rect.max.y) <= panes.min.y);
        *if is_below { &mut below } else { &mut above } += 1;
    }
    assert_eq!((below, above), (6, 8));
}

#[test]
fn the_first_screens_controls_do_what_they_say() {
    let mut user = User::new(built_in("random"));
    let walls = user.scene().walls.clone();
    for label in ["Fisheye", "Equal angles", "New walls", "Screenshot"] {
        user.click(label);
    }
    assert!(user.scene().view.fisheye && user.scene().view.spacing == Spacing::Angles);
    assert_ne!(user.scene().walls, walls);
    assert!(matches!(user.effects()[..], [Effect::Screenshot(_)]));
    assert!(!user.session().is_unsaved(), "none of that is work to lose");
}

#[test]
fn arrows_walk_and_turn_and_letters_step_sideways() {
    let mut user = user();
    user.hold(Key::ArrowUp, 30);
    assert!((2.2..2.35).contains(&user.pose().position.x));
    user.hold(Key::D, 30);
    assert!(user.pose().position.y > 5.2);
    user.hold(Key::ArrowRight, 30);
    assert!((58.0..65.0).contains(&user.pose().heading.degrees()));
}

fn fov_slider(user: &User) -> egui_kittest::Node<'_> {
    user.0.get_by_role_and_label(Role::Slider, "FoV")
}

#[test]
fn after_a_drag_on_the_slider_the_arrows_still_turn_the_particle() {
    let mut user = user();
    let rail = fov_slider(&user).rect();
    user.drag(
        &[rail.center().x, rail.max.x + 20.0].map(|x| dvec2(x.into(), rail.center().y.into())),
    );
    user.hold(Key::ArrowLeft, 5);
    assert_eq!(user.scene().view.fov.degrees(), 360.0);
    assert!(user.pose().heading.degrees() > 340.0 && user.sees("panorama"));
    assert!(!user.session().can_undo(), "a switch is outside undo");
}

#[test]
fn a_slider_that_was_tabbed_to_keeps_the_arrows_until_escape() {
    let mut user = user();
    for _ in 0..20 {
        if !fov_slider(&user).is_focused() {
            user.press(Key::Tab);
        }
    }
    user.press(Key::ArrowLeft);
    let fov = user.scene().view.fov.degrees();
    assert!(fov < 70.0 && user.pose().heading.degrees() == 0.0);
    user.press(Key::Escape);
    user.hold(Key::ArrowLeft, 5);
    assert!(user.scene().view.fov.degrees() == fov && user.pose().heading.degrees() > 340.0);
}

#[test]
fn a_pose_can_be_typed_and_typing_triggers_no_shortcut() {
    let mut user = user();
    user.click("Explain");
    user.0
        .get_by_role_and_label(Role::SpinButton, "Heading")
        .click();
    user.wait();
    [Key::F, Key::R, Key::P]
        .into_iter()
        .for_each(|key| user.press(key));
    user.0.event(Event::Text("45".into()));
    user.press(Key::Enter);
    assert_eq!(user.pose().heading.degrees(), 45.0);
    assert!(!user.scene().view.fisheye && user.effects().is_empty());
}

#[test]
fn a_key_that_is_released_in_another_window_does_not_stick() {
    let mut user = user();
    user.0.key_down(Key::ArrowUp);
    user.wait();
    for is_focused in [false, true] {
        user.0.input_mut().focused = is_focused;
        user.0.event(Event::WindowFocused(is_focused));
        user.wait();
    }
    let pose = user.pose();
    user.wait();
    assert_eq!(user.pose(), pose);
}

#[test]
fn at_rest_it_asks_for_no_frames() {
    for name in ["random", "torches", "cosine", "fog"] {
        let mut user = User::new(built_in(name));
        user.hold(Key::ArrowUp, 3);
        user.0.run();
        assert!(!user.0.ctx.has_requested_repaint(), "{name}");
    }
}

#[test]
fn dragging_on_the_map_puts_the_particle_anywhere_but_in_a_wall() {
    let mut user = user();
    user.drag_on_map(&[[1.0, 4.0], [7.0, 5.0], [7.95, 5.0]]);
    assert!(user.pose().position.distance(dvec2(7.0, 5.0)) < 1e-3);
    assert!(!user.session().can_undo(), "walking is no edit");
}

#[test]
fn pointing_lights_up_a_ray_and_a_click_pins_it_at_any_scale() {
    for scale in [1.0, 1.25, 2.0] {
        let mut user = user();
        user.0.set_pixels_per_point(scale);
        user.wait();
        let to_points = |pixel: DVec2| pixel / f64::from(scale);
        user.point_at(to_points(user.on_map(5.0, 4.01)));
        assert_eq!(user.stage().look.hover, Some(45));
        let view = user.stage().views[0].area;
        user.drag(&[to_points(view.min + view.size() * 10.5 / 90.0)]);
        user.press(Key::Period);
        assert_eq!(user.pinned(), Some(11));
        assert!(user.sees("Ray 11 hits wall"), "a screen reader is told");
        user.press(Key::Escape);
        assert_eq!(user.session().aids().pin, None);
    }
}

#[test]
fn the_divider_can_be_dragged() {
    let mut user = user();
    let divider = user.stage().layout.divider.unwrap().center();
    user.drag(&[divider, divider - DVec2::X * 200.0]);
    assert!((user.stage().layout.divider.unwrap().center().x - (divider.x - 200.0)).abs() <= 2.0);
}

#[test]
fn it_paints_at_any_size_and_stacks_the_panes_when_upright() {
    let mut user = user();
    user.act(InspectorAction::Pin(Some(3)));
    for (width, height) in [(0, 0), (800, 0), (1, 1), (333, 77), (401, 903)] {
        user.0.set_size(egui::vec2(width as f32, height as f32));
        user.wait();
        user.app().paint(&mut Frame {
            pixels: &mut vec![0; width * height],
            width,
        });
    }
    assert!(user.stage().layout.is_stacked);
}

#[test]
fn presets_and_themes_are_in_the_view_menu() {
    let mut user = user();
    user.click("View");
    user.click("Formulas ▶");
    user.click("Rough formulas: a first guess");
    assert_eq!(user.scene().view.preset(), Some(Preset::FirstSketch));
    user.click("Settings ▶");
    user.click("Light, for a projector");
    assert!(
        matches!(&user.effects()[..], [Effect::Remember(settings)] if settings.theme == Theme::Light)
    );
}

#[test]
fn a_sweep_plays_pauses_and_steps() {
    let mut user = user();
    user.act(InspectorAction::ToggleSweep);
    user.0.run_steps(60);
    user.press(Key::Space);
    let paused = user.session().aids().sweep.unwrap();
    assert_eq!(paused.ray, 3);
    user.0.run_steps(20);
    user.click("Step");
    assert_eq!(
        user.session().aids().sweep.unwrap().lines_done(),
        paused.lines_done() + 1
    );
}

#[test]
fn a_game_can_be_paused_lost_and_tried_again() {
    let mut user = User::new(document(
        "[[creature]]\nposition = [2.5, 0]\n[[particle]]\nposition = [0, 0]\ntorch = {}",
    ));
    user.press(Key::K);
    user.0.run_steps(150);
    assert_eq!(user.session().state().game.maze.outcome, Outcome::Playing);
    user.press(Key::K);
    user.0.run_steps(150);
    assert_eq!(user.session().state().game.maze.outcome, Outcome::Lost);
    user.click("Try again");
    assert_eq!(user.session().state().game.maze.outcome, Outcome::Playing);
}

#[test]
fn the_s_of_a_shortcut_does_not_walk_when_ctrl_is_let_go_first() {
    let mut user = user();
    user.0.input_mut().modifiers = egui::Modifiers::COMMAND;
    user.0.key_down(Key::S);
    user.wait();
    user.0.input_mut().modifiers = egui::Modifiers::NONE;
    user.hold(Key::S, 5);
    assert_eq!(user.pose().position, dvec2(1.0, 4.0));
    user.hold(Key::S, 5);
    assert!(user.pose().position.x < 1.0);
}

#[test]
fn escape_closes_a_menu_and_leaves_the_pin() {
    let mut user = user();
    user.act(InspectorAction::Pin(Some(3)));
    let menu = user.0.get_by_label("View").rect().center();
    user.drag(&[dvec2(menu.x.into(), menu.y.into())]);
    assert!(user.sees("Fit the map"));
    user.press(Key::Escape);
    assert!(!user.sees("Fit the map") && user.pinned() == Some(3));
}

#[test]
fn a_drag_takes_the_keyboard_from_a_number_that_was_clicked() {
    for is_on_the_map in [true, false] {
        let mut user = user();
        user.0
            .get_by_role_and_label(Role::SpinButton, "FoV")
            .click();
        user.wait();
        let rail = fov_slider(&user).rect().center();
        let from = if is_on_the_map {
            user.on_map(2.0, 2.0)
        } else {
            dvec2(rail.x.into(), rail.y.into())
        };
        user.drag(&[from, from + DVec2::X * 20.0]);
        let before = (user.scene().view.fov, user.pose());
        user.hold(Key::ArrowUp, 5);
        assert!(user.scene().view.fov == before.0 && user.pose() != before.1);
    }
}

#[test]
fn a_typed_count_of_rays_is_taken_as_typed_even_if_ctrl_s_ends_it() {
    let mut user = user();
    user.0
        .get_by_role_and_label(Role::SpinButton, "Rays")
        .click();
    user.wait();
    user.0.event(Event::Text("5000".into()));
    user.command(Key::S);
    assert_eq!(user.stage().cast().columns.len(), 5000);
    let [Effect::Save(saved, _)] = &user.effects()[..] else {
        panic!("not saved")
    };
    assert_eq!(saved.showing().view.rays.count(0), 5000);
}

#[test]
fn fitting_the_map_finds_a_particle_that_has_walked_off_it() {
    let mut user = User::new(built_in("open"));
    let position = dvec2(-30.0, 9.0);
    user.act(Action::SetPose(sightline::things::Pose {
        position,
        ..user.pose()
    }));
    for _ in 0..2 {
        user.press(Key::Num0);
        assert!(user.stage().map.unwrap().scene_area().contains(position));
    }
}

#[test]
fn a_long_press_is_a_click() {
    let mut user = user();
    let middle = user.stage().views[0].area.center();
    user.point_at(middle);
    user.set_button(middle, true);
    user.0.run_steps(120);
    user.set_button(middle, false);
    user.wait();
    assert!(user.pinned().is_some());
}

#[test]
fn controls_that_mean_nothing_here_are_hidden() {
    let mut user = User::new(built_in("pillar"));
    assert!(user.sees("Screenshot") && !user.sees("New walls"));
    user.click("Explain");
    assert!(user.sees("Grid walk") && !user.sees("Wall numbers"));

    let mut user = User::new(built_in("escape"));
    user.press(Key::Escape);
    user.click("View");
    assert!(user.sees("Full screen") && !user.sees("Formulas") && !user.sees("Explain"));
}

/// Types into a number field, and presses nothing after that.
pub fn type_into(user: &mut User, field: &str, text: &str) {
    user.0
        .get_by_role_and_label(Role::SpinButton, field)
        .click();
    user.wait();
    user.0.event(Event::Text(text.into()));
    user.wait();
}

#[test]
fn a_number_field_reads_what_an_answer_box_does_and_needs_no_enter() {
    for (text, degrees) in [("0,5", 0.5), ("100/64", 1.5625), ("45°", 45.0)] {
        let mut user = user();
        user.click("Explain");
        type_into(&mut user, "Heading", text);
        assert_eq!(user.pose().heading.degrees(), degrees);
    }
    let mut user = user();
    type_into(&mut user, "Rays", "1,200");
    assert_eq!(user.scene().view.rays.count(1), 1200);
}

#[test]
fn the_pinned_rays_angle_can_be_typed() {
    let mut user = user();
    user.press(Key::Period);
    user.click("Explain");
    type_into(&mut user, "Its angle θ", "20");
    crate::scenes::near(user.stage().readings().angle_deg.unwrap(), 20.0);
}
