//! The gallery of mistakes, and the check as a command and as a panel.

use crate::check_pictures::{case, photo, png};
use crate::check_tables::table;
use crate::commands::Folder;
use crate::desk::Desk;
use crate::students::raycasters::Style;
use sightline::app::{Action, CheckAction, FileAction, InspectorAction, Loadable, Report, Side};
use sightline::geometry::dvec2;
use sightline::mistakes::Fault;

const POSE: &str = "map.txt --at 2.5,5.5 --heading 305";

fn folder() -> Folder {
    Folder::new().with("map.txt", &case(Style::Plane, &[]).map_text())
}

#[test]
fn every_fault_changes_the_picture_and_is_saved() {
    let folder = folder();
    let pixels = |flags: &str| {
        folder.output(&format!("render map.txt --at 1.6,4.5 --heading 100 --fov 120 --rays 160 --pane view --size 160x60 -o v.png {flags}"));
        image::load_from_memory(&folder.read("v.png"))
            .unwrap()
            .into_bytes()
    };
    let mut seen = vec![pixels(""), pixels("--engine textbook")];
    for fault in Fault::ALL {
        let picture = pixels(&format!("--fault {}", fault.note().name));
        assert!(!seen.contains(&picture), "{fault:?}");
        assert_eq!(
            folder.document("v.png").showing().view.faults,
            (*fault).into()
        );
        seen.push(picture);
    }
}

#[test]
fn each_faults_rays_are_those_of_a_program_that_has_it() {
    let folder = folder();
    for fault in [
        "no-cosine",
        "even-angles",
        "double-cosine",
        "mirrored",
        "y-up",
        "transposed",
        "cell-corner",
        "whole-distance",
        "degrees",
        "marching",
        "overshoot",
        "wrong-cosine",
    ] {
        let mut case = case(Style::TwoScans, &[fault]);
        case.program.rays = 20;
        case.program.offset = 0.5;
        case.program.step = 0.25;
        let csv = folder.output(&format!("cast {POSE} --fov 75 --rays 20 --fault {fault}"));
        for (row, slice) in csv.lines().skip(1).zip(case.program.cast(&case.map)) {
            let depth: f64 = row.split(',').nth(5).unwrap().parse().unwrap();
            assert!(
                (depth - slice.unwrap().depth).abs() < 1e-3,
                "{fault}: {row}"
            );
        }
    }
}

#[test]
fn cast_speaks_the_tutorials_language() {
    let csv = folder()
        .output("cast map.txt --at 2.5,5.25 --dir 1,0 --plane 0,1 --rays 1 --grid --size 1100x400");
    let cells: Vec<&str> = csv.lines().nth(1).unwrap().split(',').skip(9).collect();
    assert_eq!(cells[..4], ["8", "5", "0", "0.25"]);
    assert!((cells[4].parse::<f64>().unwrap() - 100.0).abs() < 1e-9);
    assert!(
        folder()
            .failure("cast map.txt --dir 1,0 --plane 1,1")
            .contains("right angles")
    );
}

#[test]
fn the_command_gives_its_verdict_in_words_and_as_json() {
    let text = table(&["no-cosine"], "height\n", |_, s| {
        format!("{:.0}\n", s.height)
    });
    let folder = folder().with("t.csv", &text);
    let words = folder.output(&format!("check {POSE} --table t.csv -o out.png"));
    assert!(words.contains("no-cosine") && words.contains("cos(angle - heading)"));
    assert!(
        image::load_from_memory(&folder.read("out.png"))
            .unwrap()
            .width()
            > 3 * 640
    );
    let json: serde_json::Value =
        serde_json::from_str(&folder.output(&format!("check {POSE} --table t.csv --json")))
            .unwrap();
    assert_eq!(
        (&json["verdict"], &json["faults"][0]),
        (&"faulty".into(), &"no-cosine".into())
    );
    assert!(
        folder
            .failure(&format!("check {POSE} --picture t.csv"))
            .contains("not a PNG")
    );
}

#[test]
fn a_map_indexed_by_x_with_a_plane_to_the_left_is_right() {
    let text = table(&["mirrored", "transposed"], "", |_, s| {
        format!("{}\n", s.depth)
    });
    let folder = folder().with("t.csv", &text);
    let camera = "--at 2.5,5.5 --dir 0.573576,-0.819152 --plane -0.6286,-0.4401";
    for flag in ["", "--transpose"] {
        let words = folder.output(&format!("check map.txt {flag} {camera} --table t.csv"));
        assert!(words.starts_with("It is right."), "{flag}: {words}");
    }
}

#[test]
fn closing_the_gallery_ends_its_mistakes() {
    for close in [
        Action::Toggle(Side::Gallery),
        Action::Toggle(Side::Check),
        Action::Escape,
    ] {
        let mut desk = Desk::with_file("map.txt", &case(Style::Plane, &[]).map_text());
        desk.act(Action::Toggle(Side::Gallery));
        desk.user.click("Left and right swapped");
        assert_eq!(desk.user.scene().view.faults, Fault::Mirrored.into());
        desk.act(close);
        assert!(desk.user.scene().view.faults.is_empty());
        assert_eq!(desk.user.stage().views.len(), 1);
    }
}

#[test]
fn the_gallery_shows_a_fault_beside_the_right_view() {
    let mut desk = Desk::with_file("map.txt", &case(Style::Plane, &[]).map_text());
    desk.act(Action::Toggle(Side::Gallery));
    desk.user.click("Left and right swapped");
    assert!(desk.user.sees(Fault::Mirrored.note().cause));
    desk.act(InspectorAction::Pin(Some(5)));
    assert_eq!(desk.user.pinned(), Some(5));
    let views = &desk.user.stage().views;
    let first = &views[0].cast.columns[0];
    assert!(
        first
            .direction
            .distance(views[1].cast.columns.last().unwrap().direction)
            < 1e-9
    );
}

fn drop_file(desk: &mut Desk, name: &str, bytes: Vec<u8>) {
    let name = name.into();
    let dropped = Report::Dropped(Loadable::Bytes { name, bytes });
    desk.user.app().receive(dropped);
    desk.serve();
}

#[test]
fn a_screenshot_dropped_on_the_panel_is_checked_and_nothing_dropped_later_loses_it() {
    let case = case(Style::Plane, &["no-cosine"]);
    let mut desk = Desk::with_file("map.txt", &case.map_text());
    let walls = desk.user.scene().walls.clone();
    desk.act(Action::Toggle(Side::Check));
    drop_file(&mut desk, "shot.png", png(&case.picture()));
    assert!(desk.user.sees("Found one mistake.") && desk.user.scene().walls == walls);
    assert!(desk.user.pose().position.distance(dvec2(2.5, 5.5)) < 0.15);

    desk.act(Action::Check(CheckAction::Inspect(200)));
    assert_eq!(desk.user.pinned(), Some(200));

    for bytes in [Vec::new(), png(&photo())] {
        desk.act(Action::DismissMessage);
        drop_file(&mut desk, "other", bytes);
        assert!(desk.user.sees("Found one mistake.") && desk.user.app().message().is_some());
    }

    drop_file(
        &mut desk,
        "next.txt",
        b"11111\n10001\n10001\n10001\n11111".into(),
    );
    assert_eq!(desk.user.scene().walls.count(), 8);
    assert!(desk.user.sees("Found one mistake.") && desk.user.sees("another map"));
    let pose = desk.user.pose();
    desk.act(Action::Check(CheckAction::Inspect(3)));
    assert_eq!(desk.user.pose(), pose);
}

#[test]
fn the_map_may_come_after_the_picture() {
    let case = case(Style::Plane, &["no-cosine"]);
    let mut desk = Desk::with_file("other.txt", "11111\n10001\n10001\n10001\n11111");
    desk.act(Action::Toggle(Side::Check));
    drop_file(&mut desk, "shot.png", png(&case.picture()));
    assert!(!desk.user.sees("Found one mistake."));
    drop_file(&mut desk, "map.txt", case.map_text().into());
    assert!(desk.user.sees("Found one mistake.") && !desk.user.sees("another map"));
}

#[test]
fn a_named_column_that_is_of_no_use_does_not_hide_one_that_is() {
    let mut desk = Desk::with_file("map.txt", &case(Style::Plane, &[]).map_text());
    desk.act(Action::Toggle(Side::Check));
    let rows = table(&[], "height,depth\n", |_, s| format!("0,{}\n", s.depth));
    desk.act(FileAction::OpenText(rows));
    assert!(desk.user.app().check_outcome().unwrap().result.is_ok());
}

#[test]
fn a_fit_that_explains_nothing_changes_nothing() {
    let mut desk = Desk::with_file("map.txt", &case(Style::Plane, &[]).map_text());
    desk.act(Action::Toggle(Side::Check));
    let before = (desk.user.pose(), desk.user.scene().view);
    let broken = table(&[], "depth\n", |i, s| {
        format!("{}\n", s.depth + (i * 7 % 5) as f64)
    });
    desk.act(FileAction::OpenText(broken));
    desk.act(Action::Check(CheckAction::Inspect(3)));
    assert!(desk.user.sees("No known mistake explains it."));
    assert_eq!((desk.user.pose(), desk.user.scene().view), before);
}
