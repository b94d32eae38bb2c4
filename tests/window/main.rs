//! Drives the real window with xdotool. `tests/window/run` starts a display and runs these.

mod desk;
mod drivers;
mod system;
mod trouble;
mod weston;

use desk::{Desk, until};
use sightline::geometry::dvec2;
use std::time::Duration;

#[test]
fn keys_slider_and_fisheye_end_up_in_the_screenshot() {
    let desk = Desk::open("pillar");
    desk.hold("Up", 0.4);
    desk.drag([76, 671], [230, 671]);
    desk.hold("Right", 0.4);
    desk.run("key f");
    desk.resize(1001, 703);
    let moment = desk.screenshot();
    let scene = moment.scene;
    let particle = moment.state.bodies[0].pose;
    assert!(
        particle.position.x > 1.2 && particle.position.y == 4.0,
        "{particle:?}"
    );
    assert!(
        (10.0..180.0).contains(&particle.heading.degrees()),
        "{particle:?}"
    );
    assert!(
        scene.view.fisheye && scene.view.fov.degrees() > 200.0,
        "{:?}",
        scene.view
    );
    assert_eq!(scene.walls.count(), 7);
    assert_eq!(
        desk.convert("screenshots/sightline-001.png", "-format %w"),
        "1001"
    );
}

#[test]
fn grey_reaches_the_screen_unchanged_at_any_scale() {
    let grey = "[[particle]]\nposition = [0, 0]\n[[circle]]\ncenter = [0, 0]\nradius = 0.3\ncolor = '#808080'";
    for scale in ["1", "1.25", "2"] {
        let desk = Desk::new()
            .with_file("a.toml", grey)
            .with_scale(scale)
            .start("a.toml");
        desk.resize(1111, 777);
        until("the wall is on the screen", || {
            desk.pixel(1110, 300) == "128 128 128"
        });
        desk.screenshot();
        assert_eq!(
            desk.convert(
                "screenshots/sightline-001.png",
                "-format %[fx:255*p{1110,250}.r]"
            ),
            "128"
        );
    }
}

#[test]
fn it_survives_a_storm_of_resizes_and_being_minimised() {
    let desk = Desk::open("pillar");
    for i in 0..300 {
        desk.run(&format!(
            "windowsize {} {} {}",
            desk.window,
            1 + i * 37 % 900,
            1 + i * 53 % 700
        ));
    }
    desk.run(&format!(
        "windowminimize {0} sleep 1 windowactivate {0} sleep 1",
        desk.window
    ));
    desk.resize(900, 600);
    assert_eq!(
        desk.screenshot().state.bodies[0].pose.position,
        dvec2(1.0, 4.0)
    );
}

#[test]
fn an_idle_window_draws_nothing() {
    let desk = Desk::open("random");
    desk.hold("Up", 0.2);
    until("it uses no processor time for a second", || {
        let before = desk.processor_ticks();
        std::thread::sleep(Duration::from_secs(1));
        desk.processor_ticks() == before
    });
}

#[test]
fn a_file_reloads_when_it_is_saved() {
    let desk = Desk::new()
        .with_file("a.toml", "title = 'First'")
        .start("a.toml");
    let desk = desk.with_file("a.toml", "title = 'Second one'");
    until("the title changes", || {
        desk.title().starts_with("Second one")
    });
}

fn draw_a_wall(desk: &Desk) {
    desk.run("key e");
    until("the editor is open", || {
        desk.pixel(5, 450) == desk.pixel(640, 5)
    });
    desk.drag([650, 100], [740, 200]);
}

#[test]
fn edits_come_back_after_a_kill() {
    let mut desk = Desk::open("blank");
    draw_a_wall(&desk);
    until("there is a backup", || {
        desk.folder.path().join("sightline/unsaved/0.toml").exists()
    });
    let drawn = desk.screenshot().scene.walls;
    desk = desk.start("");
    until("the work is back", || desk.title().contains('•'));
    assert_eq!(desk.screenshot().scene.walls, drawn);
}

#[test]
fn a_backup_that_cannot_be_opened_is_left_alone() {
    let desk = Desk::new();
    let folder = desk.folder.path().join("sightline/unsaved");
    std::fs::create_dir_all(&folder).unwrap();
    let desk = desk
        .with_file("sightline/unsaved/0.toml", "format = 2")
        .start("blank");
    draw_a_wall(&desk);
    until("there is a second backup", || {
        folder.join("1.toml").exists()
    });
    assert_eq!(
        std::fs::read_to_string(folder.join("0.toml")).unwrap(),
        "format = 2"
    );

    let desk = desk.start("");
    until("the later work is back", || desk.title().contains('•'));
}

const LESSON: &str =
    "title = 'Mine'\n[[wall]]\npoints = [[0, 0], [8, 0], [8, 8], [0, 8]]\nclosed = true
[[step]]\ntext = 'One'\n[[step]]\ntext = 'Two'\n";

#[test]
fn a_typed_lesson_is_edited_stepped_saved_and_whole_after_a_kill() {
    let mut desk = Desk::new().with_file("a.toml", LESSON).start("a.toml");
    draw_a_wall(&desk);
    desk.run("key Next sleep 0.5 key ctrl+s");
    until("it is saved", || {
        desk.read("a.toml").scene.walls.count() == 5
    });
    assert_eq!(desk.read("a.toml").steps.len(), 2);

    desk.drag([650, 300], [740, 300]);
    until("there is a backup", || {
        desk.has("sightline/unsaved/0.toml")
            && desk.read("sightline/unsaved/0.toml").scene.walls.count() == 6
    });
    assert_eq!(desk.read("sightline/unsaved/0.toml").switches.step, 1);
    desk = desk.start("");
    until("the work is back", || desk.title().starts_with("Mine •"));
    desk.will_choose("b");
    desk.run("key ctrl+s");
    until("it is saved again", || desk.has("b.toml"));
    let saved = desk.read("b.toml");
    assert_eq!(
        (
            saved.scene.walls.count(),
            saved.steps.len(),
            saved.switches.step
        ),
        (6, 2, 0)
    );
}

#[test]
fn open_and_export_go_through_the_file_dialog() {
    let desk = Desk::new().with_file("a.toml", LESSON).start("blank");
    desk.will_choose("a.toml");
    desk.run("key ctrl+o");
    until("it is open", || desk.title().starts_with("Mine"));

    desk.will_choose("picture.png");
    for [x, y] in [[28, 17], [60, 140], [1050, 310]] {
        desk.click(x, y);
    }
    until("it is exported", || desk.has("picture.png"));
    assert_eq!(desk.convert("picture.png", "-format %wx%h"), "1920x1080");
    assert_eq!(desk.read("picture.png").scene.title, "Mine");
}

#[test]
fn the_workshop_tests_each_save_and_draws_with_the_learners_python() {
    let desk = Desk::new().start("workshop");
    until("the starter has been written", || desk.has("raycaster.py"));
    until("it is at the start", || {
        desk.title().contains("stage 1 (0 of 12")
    });
    // Until a stage is chosen, it goes to the first that a file has left to do.
    desk.run("key Next");
    until("it is at the second", || desk.title().contains("stage 2"));
    let plain = include_str!("../data/solutions/plain.py");
    let desk = desk.with_file("raycaster.py", plain);
    until("all pass", || desk.title().contains("stage 2 (12 of 12"));
    desk.run("key --delay 200 Next Next Next");
    until("it is at the first picture", || {
        desk.title().contains("stage 5")
    });

    // Walls that are as tall as the view hide the sky.
    let sky = desk.pixel(1100, 100);
    let desk = desk.with_file("raycaster.py", &plain.replace("f / depth", "f * 99"));
    until("the bug shows", || desk.pixel(1100, 100) != sky);
    let desk = desk.with_file(
        "raycaster.py",
        &plain.replace("return f / depth", "while 1: pass"),
    );
    desk.run("key Next");
    until("the window lives on", || {
        desk.title().contains("stage 6 (11 of 12")
    });
}
