//! The check with a stated pose, in the program's own numbers, through the command.

use crate::check_pictures::case;
use crate::commands::Folder;
use crate::students::Case;
use crate::students::raycasters::Style;
use serde_json::{Value, json};

fn heights(case: &Case) -> String {
    let slices = case.program.cast(&case.map).into_iter().flatten();
    let rows: String = slices
        .map(|slice| format!("{:.0}\n", slice.height))
        .collect();
    format!("height\n{rows}")
}

fn answer(case: &Case, rows: &str, arguments: &str) -> Value {
    let folder = Folder::new()
        .with("map.txt", &case.map_text())
        .with("t.csv", rows);
    let output = folder.output(&format!("check map.txt {arguments} --table t.csv --json"));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_pose_in_other_terms_is_no_fault() {
    let case = case(Style::Plane, &[]);
    for (pose, terms) in [
        (
            "--at 160,352 --heading 0.96",
            json!([
                "64 pixels to a cell",
                "radians",
                "angles that grow anticlockwise"
            ]),
        ),
        (
            "--at 2.5,2.5 --heading 55",
            json!([
                "y counted from the bottom of the map",
                "angles that grow anticlockwise"
            ]),
        ),
        (
            "--at 2.54,5.46 --heading 215.4",
            json!(["an angle of 0 facing down the map"]),
        ),
    ] {
        let json = answer(&case, &heights(&case), &format!("{pose} --fov 75"));
        assert_eq!(
            (&json["verdict"], &json["terms"]),
            (&json!("right"), &terms)
        );
        assert_eq!((&json["doubt"], &json["fov"]), (&Value::Null, &json!(75.0)));
    }
}

#[test]
fn a_pose_that_is_not_the_views_is_doubted_and_accuses_nobody() {
    let case = case(Style::Plane, &[]);
    let json = answer(&case, &heights(&case), "--at 6.5,1.5 --heading 100");
    assert_eq!(
        (&json["verdict"], &json["doubt"]),
        (&json!("right"), &json!("position"))
    );
    assert!((json["fitted_pose"]["heading"].as_f64().unwrap() - 305.0).abs() < 1.0);
}

#[test]
fn faults_of_the_pose_are_named_against_a_stated_one() {
    for (fault, heading) in [
        ("y-up", 55),
        ("transposed", 305),
        ("cell-corner", 305),
        ("degrees", 181),
    ] {
        let mut case = case(Style::Plane, &[fault]);
        case.program.heading_deg = heading.into();
        let pose = format!("--at 2.5,5.5 --heading {heading}");
        let json = answer(&case, &heights(&case), &pose);
        assert_eq!(json["faults"], json!([fault]), "{json}");
    }
}

#[test]
fn with_a_camera_plane_a_transposed_map_is_meant_and_the_plane_is_at_fault() {
    let case = case(Style::Plane, &["transposed"]);
    let camera = "--at 2.5,5.5 --dir 0.574,-0.819 --plane 0.628,0.440";
    let json = answer(&case, &heights(&case), camera);
    assert_eq!(json["faults"], json!(["mirrored"]), "{json}");
}

#[test]
fn a_pose_in_pixels_and_radians_tells_a_mirrored_view_from_its_twin() {
    let mut case = case(Style::Plane, &["mirrored"]);
    // The room is the same from left to right.
    case.map[2][2] = 0;
    case.map[6][7] = 0;
    case.map[3][3] = 1;
    let json = answer(&case, &heights(&case), "--at 160,352 --heading 0.96");
    assert_eq!(json["faults"], json!(["mirrored"]), "{json}");
}

#[test]
fn a_skewed_plane_is_a_fault_and_no_usage_error() {
    let case = case(Style::Plane, &[]);
    let folder = Folder::new().with("map.txt", &case.map_text());
    let pose = "--at 2.5,5.5 --heading 305";
    let rows = folder.output(&format!(
        "cast map.txt {pose} --rays 80 --fault skewed-plane"
    ));
    for camera in [pose, "--at 2.5,5.5 --dir 0.574,-0.819 --plane 0.565,0.121"] {
        let json = answer(&case, &rows, camera);
        assert_eq!(json["faults"], json!(["skewed-plane"]), "{json}");
        assert!(json["advice"].to_string().contains("one whole frame?"));
    }
}

#[test]
fn a_large_map_asks_for_a_rough_position() {
    let small = case(Style::Plane, &[]);
    let mut large = small.clone();
    large.map.resize(90, Vec::new());
    large.map.iter_mut().for_each(|row| row.resize(90, 1));
    let rows = heights(&small);
    let folder = Folder::new()
        .with("map.txt", &large.map_text())
        .with("t.csv", &rows);
    assert!(
        folder
            .failure("check map.txt --table t.csv")
            .contains("rough position")
    );
    assert_eq!(answer(&large, &rows, "--at 5,4")["verdict"], "right");
}

#[test]
fn the_command_reads_a_ppm() {
    let case = case(Style::Plane, &["no-cosine"]);
    let picture = case.picture();
    let numbers: String = picture.iter().map(|part| format!("{part}\n")).collect();
    let folder = Folder::new()
        .with("map.txt", &case.map_text())
        .with("shot.ppm", &format!("P3 640 400 255\n{numbers}"));
    let words = folder.output("check map.txt --picture shot.ppm");
    assert!(words.contains("no-cosine"), "{words}");
}
