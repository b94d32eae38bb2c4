//! Skipped frames, and graphics drivers that are missing or stop, on X11 and on Wayland.

use crate::desk::{Desk, until};
use crate::draw_a_wall;
use crate::trouble::{DEVICE_LOST, SUBOPTIMAL, SURFACE_LOST, TIMEOUT};

/// Opens the list of keys and closes it again.
fn check_that_it_draws(desk: &Desk) {
    let before = desk.fingerprint();
    desk.run("key h");
    until("the keys are shown", || desk.fingerprint() != before);
    desk.run("key h");
    until("all is as before", || desk.fingerprint() == before);
}

#[test]
fn on_wayland_it_walks_pins_saves_and_closes() {
    let mut desk = Desk::new().on_wayland().start("pillar");
    desk.hold("Up", 0.4);
    desk.click(900, 300);
    let moment = desk.screenshot();
    assert!(moment.state.bodies[0].pose.position.x > 1.2);
    assert!(moment.switches.aids.pin.is_some());

    desk.will_choose("a.toml");
    desk.run("key ctrl+s");
    until("it is saved", || desk.has("a.toml"));
    desk.run("key ctrl+q");
    assert_eq!(desk.ending(), (Some(0), String::new()));
}

#[test]
fn on_wayland_a_skipped_frame_is_followed_by_others() {
    let desk = Desk::new()
        .on_wayland()
        .with_a_shaky_driver()
        .start("pillar");
    for error in [TIMEOUT, SUBOPTIMAL] {
        desk.fail_once("vkAcquireNextImageKHR", error);
        check_that_it_draws(&desk);
    }
}

#[test]
fn a_skipped_frame_is_drawn_again_without_being_asked_for() {
    let desk = Desk::new().with_a_shaky_driver().start("pillar");
    let before = desk.fingerprint();
    desk.fail_always("vkAcquireNextImageKHR", TIMEOUT);
    desk.run("key h sleep 2");
    assert_eq!(desk.fingerprint(), before);
    desk.stop_failing("vkAcquireNextImageKHR");
    until("the keys are shown", || desk.fingerprint() != before);
}

#[test]
fn a_lost_device_is_replaced_and_the_window_looks_as_it_did() {
    for desk in [Desk::new(), Desk::new().on_wayland()] {
        let desk = desk.with_a_shaky_driver().start("pillar");
        // The letters in the list of keys reach the first device as patches.
        check_that_it_draws(&desk);
        let before = desk.fingerprint();
        for (call, error) in [
            ("vkAcquireNextImageKHR", DEVICE_LOST),
            ("vkAcquireNextImageKHR", SURFACE_LOST),
            ("vkCreateBuffer", DEVICE_LOST),
            ("vkQueueSubmit", DEVICE_LOST),
            ("vkQueuePresentKHR", DEVICE_LOST),
        ] {
            desk.fail_once(call, error);
            check_that_it_draws(&desk);
            assert_eq!(desk.fingerprint(), before, "after {call}");
        }
    }
}

#[test]
fn a_driver_that_stays_broken_ends_it_with_advice_and_no_work_lost() {
    for broken in ["vkCreateDevice", "vkAcquireNextImageKHR"] {
        let mut desk = Desk::new().with_a_shaky_driver().start("blank");
        draw_a_wall(&desk);
        let drawn = desk.screenshot().scene.walls;
        desk.fail_always(broken, DEVICE_LOST);
        desk.fail_always("vkQueuePresentKHR", DEVICE_LOST);
        desk.run("key shift");
        let (code, said) = desk.ending();
        assert_eq!(code, Some(1), "{said}");
        assert!(said.contains("Start Sightline again"), "{said}");
        assert!(!said.contains("install"), "{said}");
        assert_eq!(desk.read("sightline/unsaved/0.toml").scene.walls, drawn);
    }
}

#[test]
fn with_no_driver_it_says_what_to_install() {
    for desk in [Desk::new(), Desk::new().on_wayland()] {
        let mut desk = desk.with_variable("VK_ICD_FILENAMES", "none.json");
        desk.launch("pillar");
        let (code, said) = desk.ending();
        assert_eq!(code, Some(1), "{said}");
        assert!(said.contains("mesa-vulkan-drivers"), "{said}");
    }
}

#[test]
fn wgpu_backend_chooses_the_driver() {
    let mut desk = Desk::new().with_variable("WGPU_BACKEND", "metal");
    desk.launch("pillar");
    let (code, said) = desk.ending();
    assert_eq!(code, Some(1), "{said}");
    assert!(said.contains("WGPU_BACKEND allows only `metal`"), "{said}");
}
