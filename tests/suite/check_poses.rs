//! The check when the question is at fault: a heading in other units, a rounded pose, no map.

use crate::check_pictures::{case, check, names, png, setup};
use crate::check_tables::table;
use crate::commands::Folder;
use crate::desk::Desk;
use crate::students::Case;
use crate::students::raycasters::Style;
use sightline::app::{Action, Loadable, Report, Side};
use sightline::check::{self, Doubt, Finding, Setup, Verdict};
use sightline::geometry::{Angle, dvec2};
use sightline::things::Pose;

fn heights(case: &Case) -> String {
    let mut text = String::from("height\n");
    for slice in case.program.cast(&case.map) {
        text += &format!("{}\n", slice.map_or(0, |slice| slice.height as u32));
    }
    text
}

fn from_picture_and_table(case: &Case, heading: f64) -> [Finding; 2] {
    let setup = Setup {
        heading: Angle::from_degrees(heading),
        ..setup(case)
    };
    [
        check(&setup, &case.picture()).unwrap(),
        check::table(&setup, &heights(case)).unwrap(),
    ]
}

#[test]
fn a_heading_in_radians_or_with_the_other_sign_accuses_nobody() {
    for faults in [&[][..], &["no-cosine"]] {
        let case = case(Style::Plane, faults);
        // Each stands for 305°. The last has gone once round.
        for given in [-0.96, 55.0, 0.96, 11.61] {
            for finding in from_picture_and_table(&case, given) {
                assert!(finding.verdict.faults().is_empty(), "{given}");
                let Some(Doubt::Heading {
                    meant,
                    faults: left,
                    ..
                }) = finding.doubt
                else {
                    panic!("{given}, {faults:?}: {:?}", finding.verdict);
                };
                assert!((meant.degrees() + 55.0).abs() < 0.3, "{given}: {meant:?}");
                assert_eq!(names(left), faults);
                assert!(
                    finding
                        .advice()
                        .unwrap()
                        .contains(&format!("{}°", meant.degrees()))
                );
            }
        }
    }
}

#[test]
fn a_whole_number_of_degrees_is_still_a_fault_but_the_other_reading_is_given() {
    let mut case = case(Style::Plane, &["degrees"]);
    case.program.heading_deg = 307.0;
    for finding in from_picture_and_table(&case, 307.0) {
        assert_eq!(names(finding.verdict.faults()), ["degrees"]);
        assert!(finding.advice().unwrap().contains("in radians"));
    }
}

/// `CHECK_SEEDS` chooses the cases, as it does for pictures.
#[test]
fn a_rounded_pose_gets_no_table_misjudged() {
    let range = std::env::var("CHECK_SEEDS").unwrap_or("0..8".into());
    let (first, end) = range.split_once("..").expect("a range such as 0..300");
    let mut explained = 0;
    let mut count = 0;
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        // These seeds have no fault.
        let mut case = Case::new(4 * seed);
        let mut rng = fastrand::Rng::with_seed(seed);
        let rounded = setup(&case);
        case.program.x += 0.1 * (rng.f64() - 0.5);
        case.program.y += 0.1 * (rng.f64() - 0.5);
        case.program.heading_deg += rng.f64() - 0.5;
        let verdict = check::table(&rounded, &heights(&case)).unwrap().verdict;
        assert!(verdict.faults().is_empty(), "{seed}: {verdict:?}");
        explained += usize::from(verdict.has_an_explanation());
        count += 1;
    }
    // Some stand so near a wall that rounding changes the view too much.
    assert!(2 * explained > count, "{explained} of {count}");
}

#[test]
fn a_rounded_pose_hides_no_fault() {
    for faults in [
        &[][..],
        &["no-cosine"],
        &["even-angles"],
        &["mirrored"],
        &["overshoot"],
    ] {
        let mut case = case(Style::Plane, faults);
        let rounded = setup(&case);
        case.program.x = 2.54;
        case.program.y = 5.54;
        case.program.heading_deg = 305.3;
        let finding = check::table(&rounded, &heights(&case)).unwrap();
        assert_eq!(names(finding.verdict.faults()), faults);
        assert_eq!(finding.verdict == Verdict::Right, faults.is_empty());
        let fitted = finding.conventions.fitted_pose.unwrap();
        assert!(fitted.eye.distance(dvec2(2.54, 5.54)) < 0.025, "{fitted:?}");
    }
}

fn answer(map: &str, rows: &str, arguments: &str) -> serde_json::Value {
    let folder = Folder::new().with("map.txt", map).with("t.csv", rows);
    serde_json::from_str(&folder.output(&format!("check {arguments} --table t.csv --json")))
        .unwrap()
}

#[test]
fn a_plain_cause_is_named() {
    let case = case(Style::Plane, &[]);
    for (arguments, doubt) in [
        ("map.txt --at 160,352 --heading 305", Some("outside")),
        ("map.txt --at 0.5,0.5 --heading 305", Some("in-a-wall")),
        ("map.txt --at 2.5,2.5 --heading 305", Some("in-a-wall")),
        ("--at 2.5,5.5 --heading 305", Some("no-map")),
        ("map.txt", Some("no-place")),
        ("map.txt --at 2.5,5.5", Some("no-heading")),
        ("map.txt --at 6.5,1.5 --heading 100", None),
    ] {
        let json = answer(&case.map_text(), &heights(&case), arguments);
        assert_eq!(json["verdict"], "unexplained", "{arguments}");
        assert_eq!(json["doubt"].as_str(), doubt, "{arguments}");
    }
    let with_a_start = case.map_text().replacen("100000001", "1000000P1", 1);
    assert!(answer(&with_a_start, &heights(&case), "map.txt")["doubt"].is_null());
}

#[test]
fn distances_alone_leave_the_cosine_unchecked() {
    let map = case(Style::Plane, &[]).map_text();
    let pose = "map.txt --at 2.5,5.5 --heading 305";
    let rows = table(&["no-cosine"], "dist\n", |_, s| format!("{:.3}\n", s.depth));
    let json = answer(&map, &rows, pose);
    assert_eq!(json["unchecked"], serde_json::json!(["no-cosine"]));
    assert!(
        json["headline"]
            .as_str()
            .unwrap()
            .starts_with("The distances are right.")
    );
    assert!(json["advice"].as_str().unwrap().contains("heights"));

    let rows = table(&[], "dist\n", |_, s| format!("{:.3}\n", s.depth));
    let json = answer(&map, &rows, pose);
    assert_eq!(json["unchecked"], serde_json::json!([]));
    assert_eq!(json["headline"], "It is right.");
}

#[test]
fn the_panel_offers_the_other_heading_and_marks_an_old_verdict() {
    let case = case(Style::Plane, &[]);
    let mut desk = Desk::with_file("map.txt", &case.map_text());
    let pose = Pose {
        position: dvec2(2.5, 5.5),
        heading: Angle::from_degrees(55.0),
    };
    desk.act(Action::SetPose(pose));
    let source = Loadable::Bytes {
        name: "shot.png".into(),
        bytes: png(&case.picture()),
    };
    desk.act(Action::Toggle(Side::Check));
    desk.user.app().receive(Report::Dropped(source));
    desk.serve();
    assert!(desk.user.sees("Check the heading first.") && desk.user.sees("in cells"));

    desk.user.click("Try that heading");
    desk.serve();
    assert!(desk.user.sees("It is right.") && !desk.user.sees("another map or pose"));
    desk.act(Action::SetPose(pose));
    assert!(desk.user.sees("another map or pose"));
}
