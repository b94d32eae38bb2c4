//! Fingers: what they do on the panes, two at once, and words that speak of them.

use crate::hand::{Hand, PHONE, TABLET};
use crate::scenes::*;
use crate::user::User;
use egui::accesskit::Role;
use egui::{Event, Key, TouchPhase};
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, InspectorAction, Side, Tool, WalkAction};
use sightline::formats::built_in::{ALL, Shelf};
use sightline::geometry::{DVec2, dvec2};
use sightline::scene::Panes;
use sightline::stage::Device;

const UP: DVec2 = dvec2(0.0, -60.0);
const RIGHT: DVec2 = dvec2(60.0, 0.0);

fn on_a_tablet(name: &str) -> Hand {
    Hand::new(built_in(name), TABLET, 100)
}

fn walls(hand: &Hand) -> usize {
    hand.user.scene().walls.count()
}

#[test]
fn the_hint_follows_the_device_that_was_used_last() {
    let mut hand = on_a_tablet("pillar");
    assert!(hand.user.sees("Drag the view to walk"));
    hand.user.hold(Key::ArrowUp, 2);
    assert!(hand.user.sees("Arrow keys to walk"));
    hand.drag(hand.view(), hand.view() + UP);
    hand.user.wait();
    assert!(hand.user.sees("Drag the view to walk"));
    hand.user.drag(&[hand.view()]);
    assert_eq!(hand.user.app().device(), Device::Keys);
}

#[test]
fn typing_an_answer_on_the_screen_is_still_touch() {
    let mut hand = on_a_tablet("practice");
    assert!(!hand.user.0.ctx.text_edit_focused(), "no keyboard unasked");
    hand.tap("Your answer");
    assert!(hand.user.0.ctx.text_edit_focused());
    for key in [Key::W, Key::ArrowLeft, Key::Backspace] {
        hand.user.press(key);
    }
    hand.user.0.event(Event::Text("4".into()));
    hand.user.press(Key::Enter);
    assert_eq!(hand.user.app().device(), Device::Touch);
}

/// Whether `words` name a key or the mouse.
fn needs_a_desk(words: &str) -> bool {
    let words = words.to_lowercase();
    let of_a_desk = [
        "click",
        "mouse",
        "arrow",
        " key",
        "esc ",
        "ctrl",
        "page down",
        "↑",
        "a and d",
        "w a s d",
        "point at the",
    ];
    of_a_desk.iter().any(|name| words.contains(name))
}

#[test]
fn no_built_in_lesson_speaks_of_keys_to_a_finger() {
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        for step in built_in(lesson.name).steps.iter() {
            for words in step.words() {
                let for_touch = Device::Touch.worded(words);
                assert!(!needs_a_desk(&for_touch), "{for_touch}");
                let for_keys = Device::Keys.worded(words);
                assert!(!for_keys.contains("touch:"), "{for_keys}");
            }
        }
    }
}

#[test]
fn no_hint_or_button_speaks_of_keys_to_a_finger() {
    let mut actions = vec![
        InspectorAction::Pin(Some(3)).into(),
        InspectorAction::ToggleSweep.into(),
        Action::TogglePause,
        WalkAction::Toggle.into(),
        Action::Toggle(Side::Help),
        Action::Toggle(Side::Check),
    ];
    actions.extend(Tool::all().map(Action::UseTool));
    let check = |user: &User| {
        for clipped in &user.0.output().shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                assert!(!needs_a_desk(text.galley.text()), "{}", text.galley.text());
            }
        }
    };
    for name in [
        "pillar",
        "lantern",
        "two-players",
        "sentries",
        "escape",
        "course",
    ] {
        let mut hand = on_a_tablet(name);
        check(&hand.user);
        for action in &actions {
            hand.user.act(action.clone());
            check(&hand.user);
        }
    }
}

#[test]
fn a_step_can_have_words_for_each_device_and_other_braces_stay() {
    let text = "[[step]]\ntext = '{keys: Click | touch: Tap} {x | x > 0} and {keys: this}'";
    assert!(User::new(document(text)).sees("Click {x | x > 0} and {keys: this}"));
    let hand = Hand::new(document(text), PHONE, 100);
    assert!(hand.user.sees("Tap {x | x > 0} and {keys: this}"));
    assert!(hand.user.sees("Drag the view to walk"));
}

#[test]
fn a_second_finger_throws_a_flare_and_switches_the_torch_while_the_first_steers() {
    let mut hand = Hand::new(built_in("escape"), PHONE, 100);
    assert!(!hand.user.app().wants_mouse());
    let flares = |hand: &Hand| {
        let maze = &hand.user.session().state().game.maze;
        maze.flares_left(&hand.user.scene().pieces)
    };
    let before = flares(&hand);
    hand.push(0, hand.view(), hand.view() + RIGHT);
    hand.tap("Flare");
    hand.tap("Torch off");
    assert_eq!(flares(&hand), before - 1);
    assert!(hand.user.session().viewer().torch_off);

    let heading = hand.user.pose().heading;
    hand.user.0.run_steps(10);
    assert!(heading.degrees_to(hand.user.pose().heading) > 10.0);
    hand.touch(0, TouchPhase::End, hand.view() + RIGHT);
    let pose = hand.user.pose();
    hand.user.0.run_steps(10);
    assert_eq!(hand.user.pose(), pose);
}

#[test]
fn a_second_finger_works_a_slider_and_a_checkbox_while_the_first_steers() {
    let mut hand = on_a_tablet("pillar");
    hand.push(0, hand.view(), hand.view() + RIGHT);
    hand.tap("Fisheye");
    let rail = hand
        .user
        .0
        .get_by_role_and_label(Role::Slider, "FoV")
        .rect();
    let middle = dvec2(rail.center().x.into(), rail.center().y.into());
    hand.push(1, middle, middle + 5.0 * RIGHT);
    let heading = hand.user.pose().heading;
    hand.touch(0, TouchPhase::Move, hand.view() - RIGHT);
    hand.user.0.run_steps(10);
    assert!(heading.degrees_to(hand.user.pose().heading) < -10.0);
    let view = hand.user.scene().view;
    assert!(view.fisheye && view.fov.degrees() == 360.0);
    assert_eq!(hand.user.pinned(), None);
}

#[test]
fn two_fingers_steer_two_players() {
    let mut hand = on_a_tablet("two-players");
    let before = hand.user.session().state().bodies.clone();
    for finger in 0..2 {
        let middle = hand.user.stage().views[finger].area.center();
        hand.push(finger as u64, middle, middle + RIGHT);
    }
    for (now, before) in hand.user.session().state().bodies.iter().zip(before) {
        assert!(before.pose.heading.degrees_to(now.pose.heading) > 5.0);
    }
}

#[test]
fn a_touch_that_the_system_cancels_steers_and_presses_nothing() {
    let mut hand = on_a_tablet("pillar");
    hand.push(0, hand.view(), hand.view() + RIGHT);
    hand.touch(0, TouchPhase::Cancel, hand.view() + RIGHT);
    let pose = hand.user.pose();
    let middle = hand.user.0.get_by_label("Fisheye").rect().center();
    for phase in [TouchPhase::Start, TouchPhase::Cancel] {
        hand.touch(1, phase, dvec2(middle.x.into(), middle.y.into()));
    }
    assert!(hand.user.pose() == pose && !hand.user.scene().view.fisheye);
    hand.tap("Fisheye");
    assert!(hand.user.scene().view.fisheye);
}

#[test]
fn a_pinch_zooms_the_map_and_neither_draws_nor_moves_anything() {
    for tool in Tool::all().map(Some).chain([None]) {
        let mut hand = on_a_tablet("pillar");
        if let Some(tool) = tool {
            hand.user.act(Action::UseTool(tool));
        }
        let pose = hand.user.pose();
        let scale = hand.user.stage().map.unwrap().scale;
        let one = hand.user.on_map(4.0, 0.0);
        let other = one + 2.0 * RIGHT;
        // The first finger is already moving when the second lands.
        hand.touch(0, TouchPhase::Start, one);
        hand.touch(0, TouchPhase::Move, one - UP);
        hand.push(1, other - UP, other - UP + 2.0 * RIGHT);
        hand.touch(1, TouchPhase::End, other - UP + 2.0 * RIGHT);
        hand.touch(0, TouchPhase::End, one - UP);
        assert!((hand.user.stage().map.unwrap().scale / scale - 2.0).abs() < 0.01);
        assert!(hand.user.pose() == pose && hand.user.pinned().is_none());
        if tool == Some(Tool::Wall) {
            hand.tap_at(one - 3.0 * UP);
        }
        assert!(!hand.user.session().can_undo(), "{tool:?}");
    }
}

#[test]
fn a_late_second_finger_drops_the_wall_that_the_first_had_begun() {
    let mut hand = on_a_tablet("blank");
    hand.user.act(Action::ToggleEditor);
    let one = hand.user.on_map(2.0, 2.0);
    hand.push(0, one, one + RIGHT);
    hand.push(1, one - 2.0 * UP, one - 3.0 * UP);
    hand.touch(0, TouchPhase::End, one + RIGHT);
    hand.touch(1, TouchPhase::End, one - 3.0 * UP);
    hand.tap_at(one + 3.0 * RIGHT);
    assert!(!hand.user.session().can_undo());
}

#[test]
fn walls_are_drawn_ended_deleted_and_undone_by_touch_on_a_phone() {
    let mut hand = Hand::new(built_in("blank"), PHONE, 100);
    let before = walls(&hand);
    for label in ["Menu", "Edit ▶", "Draw and edit"] {
        hand.tap(label);
    }
    let map = hand.user.stage().map.unwrap().area;
    hand.tap_on_map(2.0, 2.0);
    hand.tap_on_map(6.0, 2.0);
    hand.tap("End here");
    hand.drag(hand.user.on_map(2.0, 6.0), hand.user.on_map(6.0, 6.0));
    assert_eq!(walls(&hand), before + 2);
    assert_eq!(hand.user.stage().map.unwrap().area, map);

    hand.tap("Select");
    // A finger is not as exact as a mouse.
    hand.tap_at(hand.user.on_map(4.0, 2.0) + dvec2(0.0, 16.0));
    for (label, count) in [("Delete", before + 1), ("Undo", before + 2)] {
        let button = hand
            .user
            .0
            .get_all_by_label(label)
            .next()
            .unwrap()
            .rect()
            .center();
        hand.tap_at(dvec2(button.x.into(), button.y.into()));
        assert_eq!(walls(&hand), count);
    }
}

#[test]
fn dragging_the_lamp_drags_the_lamp_and_dragging_the_particle_the_particle() {
    let mut hand = on_a_tablet("shadows");
    let start = hand.user.pose().position;
    hand.drag(hand.user.on_map(1.0, 3.0), hand.user.on_map(2.0, 2.0));
    let lamp = hand.user.session().state().pointer.unwrap();
    assert!(lamp.distance(dvec2(2.0, 2.0)) < 1e-3);
    assert_eq!(hand.user.pose().position, start);

    hand.drag(
        hand.user.on_map(start.x, start.y),
        hand.user.on_map(1.0, 1.0),
    );
    hand.user.wait();
    assert!(hand.user.pose().position.distance(dvec2(1.0, 1.0)) < 1e-3);
    assert_eq!(hand.user.session().state().pointer, Some(lamp));

    let mut user = User::new(built_in("shadows"));
    user.drag_on_map(&[[1.0, 3.0], [2.0, 2.0]]);
    assert_eq!(user.pose().position, start, "nor with the mouse");
}

#[test]
fn a_ray_is_pinned_stepped_and_unpinned_and_a_pause_ended_by_touch() {
    let mut hand = Hand::new(built_in("pillar"), PHONE, 100);
    hand.tap_at(hand.view());
    let ray = hand.user.pinned().unwrap();
    hand.tap("Ray →");
    assert_eq!(hand.user.pinned(), Some(ray + 1));
    hand.tap("Unpin");
    assert_eq!(hand.user.pinned(), None);
    hand.user.act(Action::TogglePause);
    hand.tap("Continue");
    assert!(!hand.user.sees("Paused"));
}

#[test]
fn walking_in_it_has_looking_round_side_steps_running_crouching_and_a_way_back() {
    let mut hand = on_a_tablet("blank");
    hand.tap("View");
    hand.tap("Walk in it");
    let start = *hand.user.session().viewer();
    let left = hand.view() - 4.0 * RIGHT;
    let right = hand.view() + 2.0 * RIGHT;
    hand.touch(0, TouchPhase::Start, left);
    hand.push(1, right, right + UP);
    hand.touch(0, TouchPhase::Move, left + RIGHT);
    let now = *hand.user.session().viewer();
    assert!(now.pitch.degrees() > 15.0 && now.pose.heading == start.pose.heading);
    assert_ne!(now.pose.position, start.pose.position);
    hand.touch(1, TouchPhase::End, right + UP);

    let mut strides = Vec::new();
    for push in [1.6 * UP, 3.0 * UP] {
        hand.touch(0, TouchPhase::Move, left + push);
        let from = hand.user.pose().position;
        hand.user.0.run_steps(6);
        strides.push(from.distance(hand.user.pose().position));
    }
    assert!(strides[1] > 1.5 * strides[0], "{strides:?}");
    hand.touch(0, TouchPhase::End, left);

    hand.tap("Crouch");
    assert!(hand.user.session().viewer().eye < start.eye);
    hand.tap("Back");
    assert_eq!(hand.user.scene().view.panes, Panes::Both);
    assert_eq!(hand.user.session().viewer().eye, start.eye);
}

#[test]
fn a_tap_that_closes_a_menu_pins_nothing() {
    let mut hand = on_a_tablet("pillar");
    hand.tap("File");
    hand.tap_at(hand.view());
    assert!(!hand.user.sees("Copy link") && hand.user.pinned().is_none());
}

#[test]
fn where_there_is_no_view_a_drag_on_the_map_steers() {
    let mut hand = Hand::new(built_in("nearest-wall").at_step(1).unwrap(), PHONE, 100);
    assert!(hand.user.sees("Drag to walk and turn"));
    let start = hand.user.pose();
    let beside = hand.user.on_map(2.0, 3.0);
    hand.push(0, beside, beside + RIGHT);
    hand.user.0.run_steps(10);
    hand.touch(0, TouchPhase::End, beside + RIGHT);
    assert!(start.heading.degrees_to(hand.user.pose().heading) > 10.0);
    assert_eq!(hand.user.pose().position, start.position);

    let particle = hand.user.on_map(start.position.x, start.position.y);
    hand.drag(particle, beside);
    assert!(hand.user.pose().position.distance(dvec2(2.0, 3.0)) < 1e-3);
}

#[test]
fn three_fingers_at_random_break_nothing_and_leave_nothing_held() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["pillar", "two-players", "shadows", "escape", "dda"] {
        let mut hand = Hand::new(built_in(name), PHONE, 150);
        let mut is_down = [false; 3];
        for turn in 0..400 {
            if turn == 250 {
                hand.user.act(Action::ToggleEditor);
            }
            let finger = random.usize(0..3);
            let phase = match (is_down[finger], random.u8(0..8)) {
                (false, _) => TouchPhase::Start,
                (true, 0) => TouchPhase::Cancel,
                (true, 1..4) => TouchPhase::End,
                (true, _) => TouchPhase::Move,
            };
            is_down[finger] = matches!(phase, TouchPhase::Start | TouchPhase::Move);
            hand.touch(
                finger as u64,
                phase,
                PHONE * dvec2(random.f64(), random.f64()),
            );
        }
        for finger in 0..3 {
            hand.touch(finger, TouchPhase::End, DVec2::ZERO);
        }
        assert!(
            !hand.user.0.ctx.input(|input| input.pointer.any_down()),
            "{name}"
        );
        assert!(hand.user.pose().position.is_finite(), "{name}");
    }
}

#[test]
fn each_stroke_is_one_step_to_undo_whatever_another_finger_does() {
    let mut hand = on_a_tablet("blank");
    hand.user.act(Action::UseTool(Tool::Box));
    let before = walls(&hand);
    let thumb = hand.view();
    hand.touch(1, TouchPhase::Start, thumb);
    for x in [1.0, 5.0] {
        hand.drag(hand.user.on_map(x, 1.0), hand.user.on_map(x + 2.0, 3.0));
    }
    assert_eq!(walls(&hand), before + 8);
    hand.user.act(Action::Undo);
    assert_eq!(walls(&hand), before + 4);

    // The thumb lifts while the other finger is moving the box.
    let drawn = hand.user.scene().walls.clone();
    hand.user.act(Action::UseTool(Tool::Select));
    let [start, middle, end] = [3.0, 4.5, 6.0].map(|y| hand.user.on_map(2.0, y));
    hand.push(0, start, middle);
    hand.touch(1, TouchPhase::End, thumb);
    hand.touch(0, TouchPhase::Move, end);
    hand.touch(0, TouchPhase::End, end);
    assert_ne!(hand.user.scene().walls, drawn);
    hand.user.act(Action::Undo);
    assert_eq!(hand.user.scene().walls, drawn);
}

#[test]
fn the_count_of_hits_keeps_to_one_line_on_a_phone() {
    let hand = Hand::new(built_in("sentries"), PHONE, 100);
    let label = hand.user.0.get_by_label_contains("Hits taken").rect();
    assert!(label.width() < 150.0 && label.right() <= PHONE.x as f32);
}
