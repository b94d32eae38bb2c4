//! The check against tables of numbers, as people print them.

use crate::check_pictures::{case, names, setup};
use crate::students::raycasters::{Slice, Style};
use sightline::check::{self, Finding, Verdict};

/// A row for each of 40 rays.
pub fn table(
    faults: &[&'static str],
    header: &str,
    row: impl Fn(usize, Slice) -> String,
) -> String {
    let mut case = case(Style::Plane, faults);
    case.program.rays = 40;
    let slices = case
        .program
        .cast(&case.map)
        .into_iter()
        .flatten()
        .enumerate();
    let rows: String = slices.map(|(i, slice)| row(i, slice)).collect();
    format!("{header}{rows}")
}

fn finding(text: &str) -> Result<Finding, String> {
    check::table(&setup(&case(Style::Plane, &[])), text)
}

fn verdict(text: &str) -> Result<Verdict, String> {
    finding(text).map(|finding| finding.verdict)
}

fn labelled(i: usize, slice: Slice) -> String {
    format!(
        "ray {i}: dist={:.2} height={:.0}\n",
        slice.distance, slice.height
    )
}

#[test]
fn every_way_of_printing_gives_the_same_verdict() {
    type Row = fn(usize, Slice) -> String;
    let forms: [(&str, Row); 9] = [
        ("", |_, s| format!("{}\n", s.depth)),
        ("", |_, s| format!("{}\n", s.height as u32)),
        ("x,perpWallDist\n", |i, s| format!("{i},{:.3}\n", s.depth)),
        ("Frame 1\n\nray;depth\r\n", |i, s| {
            format!("{i};{:.2}\r\n", s.depth).replace('.', ",")
        }),
        ("", |i, s| {
            format!("{i}\t{:.1}\t{}\n", s.depth * 64.0, s.side)
        }),
        ("", |i, s| {
            format!(
                "ray {i}: dist={:.3} lineHeight={}px\n",
                s.distance, s.height as u32
            )
        }),
        ("| ray | wall height |\n|---|---|\n", |i, s| {
            format!("| {i} | {:.1} |\n", s.height)
        }),
        ("depths = [", |_, s| format!("{:.4}, ", s.depth)),
        ("", |i, s| format!("{i} {:.3e}\n", s.depth)),
    ];
    for (header, row) in forms {
        let right = table(&[], header, row);
        assert_eq!(verdict(&right), Ok(Verdict::Right), "{right}");
        let mirrored = table(&["mirrored"], header, row);
        assert_eq!(
            names(verdict(&mirrored).unwrap().faults()),
            ["mirrored"],
            "{mirrored}"
        );
    }
}

#[test]
fn distances_need_no_cosine_unless_they_are_called_depths() {
    let under =
        |header| verdict(&table(&[], header, |_, s| format!("{:.3}\n", s.distance))).unwrap();
    assert_eq!(under("distance\n"), Verdict::Right);
    assert_eq!(names(under("depth\n").faults()), ["no-cosine"]);
}

#[test]
fn whole_distances_are_a_fault_and_not_rounding() {
    let text = table(&["whole-distance"], "", |_, s| {
        format!("{}\n", s.depth.round())
    });
    assert_eq!(names(verdict(&text).unwrap().faults()), ["whole-distance"]);
}

#[test]
fn one_wrong_row_is_not_right() {
    let text = table(&[], "depth\n", |i, s| {
        format!("{:.3}\n", s.depth * if i == 30 { 0.8 } else { 1.0 })
    });
    assert_eq!(verdict(&text), Ok(Verdict::Unexplained));
}

#[test]
fn what_is_no_table_is_refused() {
    for text in ["", "hello\nworld", "1\n2\n"] {
        assert!(
            verdict(text).unwrap_err().contains("a row for each"),
            "{text}"
        );
    }
    let frame = table(&[], "next frame\n", |i, s| format!("{i} {}\n", s.depth));
    assert!(verdict(&frame.repeat(2)).unwrap_err().contains("one frame"));
}

#[test]
fn no_table_makes_it_panic() {
    let room = setup(&case(Style::Plane, &[]));
    let words = [
        "1",
        "0",
        "-3.5",
        "1e308",
        "1e-320",
        "1.0e-2147483648",
        "nan",
        "inf",
        "None",
        ",",
        ";",
        "\"",
        "\t",
        " ",
        "é",
        "depth",
        "h=",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..120 {
        let mut text = String::new();
        for _ in 0..rng.usize(..12) {
            text += &format!("{:.2}", 9.0 * rng.f64());
            for _ in 0..rng.usize(..8).saturating_sub(5) {
                text += rng.choice(words).unwrap();
            }
            text += "\n";
        }
        if let Ok(finding) = check::table(&room, &text) {
            assert_eq!(finding.theirs.len(), finding.right.len());
            check::Panels::new(&finding, None);
        }
    }
}

#[test]
fn a_flood_of_numbers_is_refused_before_it_is_read() {
    for (row, count, limit) in [
        ("1.5\n", 140_000, "65,536 rows"),
        ("1 ", 2_000_001, "2,000,000 numbers"),
    ] {
        let refusal = verdict(&row.repeat(count)).unwrap_err();
        assert!(refusal.contains(limit), "{refusal}");
    }
}

#[test]
fn lines_that_are_not_like_the_rows_are_passed_over() {
    type Row = fn(usize, Slice) -> String;
    let forms: [(&str, Row, &str, &str); 7] = [
        ("", labelled, "x=2.5 y=5.5 angle=305\n", "height"),
        ("", labelled, "pos 2.5 5.5\n", "height"),
        ("", labelled, "my ray dump\n", "height"),
        (
            "x,depth\n",
            |i, s| format!("{i},{:.3}\n", s.depth),
            "2.5,5.5\n",
            "depth",
        ),
        (
            "",
            |_, s| format!("{:.3} {}\n", s.depth, s.side),
            "pos 2.5 5.5\n",
            "column 1",
        ),
        (
            "",
            |_, s| format!("{:.0}\n", s.height),
            "angle=305\n",
            "column 1",
        ),
        ("", |_, s| format!("{:.0}, ", s.height), "\n", "column 1"),
    ];
    for (header, row, stray, name) in forms {
        let rows = table(&[], "", row);
        for text in [
            format!("{header}{stray}{rows}"),
            format!("{header}{rows}{stray}"),
        ] {
            let Finding {
                verdict,
                conventions,
                ..
            } = finding(&text).unwrap();
            assert_eq!((verdict, conventions.rays), (Verdict::Right, 40), "{text}");
            assert_eq!(conventions.source.unwrap(), name, "{text}");
        }
    }
}

#[test]
fn no_row_is_taken_for_a_stray_line() {
    let list = table(&[], "depths = [", |_, s| format!("{:.3},\n", s.depth));
    let sides = table(&[], "", |_, s| {
        format!("{} {:.3}\n", ["east", "north"][s.side], s.depth)
    });
    let uneven = table(&[], "", |i, s| format!("{} {:.3}\n", i * 21 / 10, s.depth));
    for text in [list, sides, uneven] {
        assert_eq!(finding(&text).unwrap().conventions.rays, 40, "{text}");
    }
    let gap = table(&[], "", labelled).replace("ray 20: dist=", "ray 20: 1 dist=");
    assert!(
        verdict(&gap)
            .unwrap_err()
            .contains("interrupted by `ray 20")
    );
}

#[test]
fn several_frames_are_named_as_the_cause() {
    for between in ["", "x=2.5 y=5.5 angle=305\n"] {
        let refusal = verdict(&table(&[], between, labelled).repeat(2)).unwrap_err();
        assert!(refusal.contains("2 frames"), "{refusal}");
    }
}

#[test]
fn a_part_of_a_frame_suggests_no_fault_and_says_what_was_read() {
    let mut case = case(Style::Plane, &[]);
    case.program.rays = 200;
    let slices = case.program.cast(&case.map).into_iter().flatten();
    let rows: Vec<String> = slices
        .enumerate()
        .map(|(i, slice)| labelled(i, slice))
        .collect();
    for part in [0..15, 60..100, 0..120] {
        let finding = finding(&rows[part.clone()].concat()).unwrap();
        assert!(
            !finding.verdict.has_an_explanation(),
            "{part:?}: {:?}",
            finding.verdict
        );
        let advice = finding.advice().unwrap();
        assert!(
            advice.contains(&format!("Read {} rows of `height`", part.len())),
            "{advice}"
        );
    }
}
