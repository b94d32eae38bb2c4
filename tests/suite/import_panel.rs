//! The import panel and Paste, as a user drives them.

use crate::desk::Desk;
use crate::imports::{ROOM, drawing};
use crate::maps::TWO_LEVELS;
use crate::samples::{encoded, students_view};
use crate::scenes::*;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, Loadable, Purpose, Report};
use sightline::document::Edit;
use sightline::geometry::dvec2;

fn paste(desk: &mut Desk, text: &str) {
    desk.user.0.event(Event::Paste(text.into()));
    desk.serve();
    desk.user.wait();
}

/// Opens the list beside a symbol, and clicks a meaning.
fn read_as(desk: &mut Desk, symbol: &str, meaning: &str) {
    let list = egui::accesskit::Role::ComboBox;
    desk.user.0.get_by_role_and_label(list, symbol).click();
    desk.user.wait();
    desk.user.click(meaning);
}

#[test]
fn an_unsure_file_asks_and_leaves_the_scene_until_a_map_is_chosen() {
    let mut desk = Desk::new(built_in("pillar"));
    let before = desk.user.scene().clone();
    paste(&mut desk, TWO_LEVELS);
    assert!(desk.user.sees("Which is the map?"));
    desk.user.click("Close");
    assert_eq!(desk.user.scene(), &before);

    paste(&mut desk, TWO_LEVELS);
    desk.user.click("hard: 6 × 4 cells, line 2");
    assert_eq!(desk.user.session().world().bounds().max, dvec2(6.0, 4.0));
    desk.user.click("Swap rows and columns");
    assert_eq!(desk.user.session().world().bounds().max, dvec2(4.0, 6.0));
    desk.user.command(Key::Z);
    desk.user.command(Key::Z);
    assert_eq!(desk.user.scene(), &before);
    assert!(!desk.user.sees("Swap rows and columns"));
}

#[test]
fn the_choices_show_at_once_and_outlast_a_reload() {
    let mut desk = Desk::new(built_in("blank"));
    std::fs::write(desk.path("a.py"), TWO_LEVELS).unwrap();
    desk.load(Loadable::Path(desk.path("a.py")), Purpose::Open);
    desk.user.click("hard: 6 × 4 cells, line 2");
    assert_eq!(desk.user.scene().walls.count(), 8);
    read_as(&mut desk, "W", "Wall");
    assert_eq!(desk.user.scene().walls.count(), 12);

    let changed = format!(
        "new = ['####', '#..#', '####']\n{}",
        TWO_LEVELS.replace("..W.", "W..W")
    );
    std::fs::write(desk.path("a.py"), changed).unwrap();
    desk.reload();
    let world = desk.user.session().world();
    assert!(
        world
            .solids()
            .iter()
            .any(|solid| solid.contains(dvec2(1.5, 1.5)))
    );
    assert_eq!(world.bounds().max, dvec2(6.0, 4.0));
}

#[test]
fn a_sure_import_has_its_panel_one_click_away() {
    let mut desk = Desk::with_file("a.svg", &drawing());
    assert!(!desk.user.sees("Longer side"));
    desk.user.click("How it was read");
    desk.user.click("48");
    assert_eq!(desk.user.session().world().bounds().size().x, 48.0);
    read_as(&mut desk, "#ff0000 1", "Left out");
    says(desk.user.app().message().unwrap(), &["no lines or shapes"]);
    assert_eq!(desk.user.scene().walls.count(), 4);
}

#[test]
fn paste_opens_a_map_a_scene_a_drawing_or_a_link_or_says_why_not() {
    let mut desk = Desk::new(built_in("blank"));
    let pillar = built_in("pillar").scene.walls.count();
    for (text, count) in [
        (ROOM.into(), 12),
        (walls("0 0 1 1"), 1),
        (drawing(), 4),
        ("<https://example.org/#pillar>".into(), pillar),
        ("Dear class,\nsee you on Monday.".into(), pillar),
    ] {
        paste(&mut desk, &text);
        assert_eq!(desk.user.scene().walls.count(), count, "{text}");
    }
    says(
        desk.user.app().message().unwrap(),
        &["Pasted text", "not a scene or a map"],
    );
    desk.act(Action::Undo);
    assert_eq!(desk.user.scene().walls.count(), 4);

    desk.user.app().receive(Report::Pasted(ROOM.into()));
    desk.serve();
    assert_eq!(desk.user.scene().walls.count(), 12);
}

#[test]
fn what_is_opened_or_dropped_is_never_taken_for_a_raycasters_work() {
    let lettered = "A,B,C,D,E,F,G\n1,1,1,1,1,1,1\n".to_owned()
        + &"1,0,0,0,0,0,1\n".repeat(4)
        + "1,1,1,1,1,1,1";
    let with_heights = "x1,y1,x2,y2,height\n0,0,8,0,1\n8,0,8,6,1\n8,6,4,9,1\n4,9,0,6,1\n0,6,0,0,1";
    let photo = encoded(students_view(), image::ImageFormat::Jpeg);
    let mut desk = Desk::new(built_in("blank"));
    for (bytes, walls) in [(lettered.into(), 8), (with_heights.into(), 5), (photo, 5)] {
        let name = "mine".into();
        let source = Loadable::Bytes { name, bytes };
        desk.user.app().receive(Report::Dropped(source));
        desk.serve();
        assert!(desk.user.app().check_outcome().is_none());
        assert_eq!(desk.user.scene().walls.count(), walls);
    }
    says(
        desk.user.app().message().unwrap(),
        &["editor", "Check my raycaster"],
    );
}

#[test]
fn reading_an_edited_map_again_says_that_the_edits_will_go() {
    let mut desk = Desk::with_file("a.txt", ROOM);
    desk.act(Action::Edit(Edit::RemoveWalls(0..1)));
    let edited = desk.user.scene().clone();
    desk.user.click("How it was read");
    desk.user.click("Swap rows and columns");
    assert!(desk.user.sees("your edits to “a” will go"));
    desk.user.click("Cancel");
    assert_eq!(desk.user.scene(), &edited);

    desk.user.click("Swap rows and columns");
    desk.user.click("Discard my edits");
    assert_eq!(desk.user.session().world().bounds().max, dvec2(5.0, 6.0));
    desk.act(Action::Undo);
    assert_eq!(desk.user.scene(), &edited);
}
