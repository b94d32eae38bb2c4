//! The check against tables of numbers, as people print them.

use crate::check_pictures::{case, names, setup};
use crate::students::raycasters::{Slice, Style};
use sightline::mistakes::check::{Comparison, Examination, Exhibit, Finding, Verdict};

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

fn begin(text: &str) -> Result<Examination, String> {
    let room = setup(&case(Style::Plane, &[]));
    Examination::new(room, Exhibit::Table(text.into()).into(), None)
}

fn finding(text: &str) -> Result<Finding, String> {
    Ok(begin(text)?.finish())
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
fn plain_numbers_are_read_as_heights_or_as_depths() {
    let heights = table(&[], "", |_, s| format!("{}\n", s.height as u32));
    assert_eq!(verdict(&heights), Ok(Verdict::Right));
    let depths = table(&["mirrored"], "", |i, s| {
        format!("{i},{:.4}\n", s.depth).replace('.', ",")
    });
    assert_eq!(names(verdict(&depths).unwrap().faults()), ["mirrored"]);
}

#[test]
fn heights_win_over_distances() {
    let text = table(&["no-cosine"], "", |i, s| {
        format!("{i} {:.3} {:.0}\n", s.distance, s.height)
    });
    assert_eq!(names(verdict(&text).unwrap().faults()), ["no-cosine"]);
}

#[test]
fn distances_need_no_cosine_unless_they_are_called_depths() {
    let under =
        |header| finding(&table(&[], header, |_, s| format!("{:.3}\n", s.distance))).unwrap();
    let distances = under("distance\n");
    assert_eq!(distances.verdict, Verdict::Right);
    assert!(distances.headline().contains("The cosine is not checked"));
    assert!(names(distances.unchecked).contains(&"no-cosine"));
    assert!(names(distances.unchecked).contains(&"double-cosine"));
    assert_eq!(names(under("depth\n").verdict.faults()), ["no-cosine"]);
}

#[test]
fn a_length_that_is_no_distance_does_not_hide_the_distances() {
    let header = "distance,stripeLength\n";
    let text = table(&[], header, |_, s| {
        format!("{:.3},{:.1}\n", s.distance, s.height)
    });
    let finding = finding(&text).unwrap();
    assert_eq!(finding.verdict, Verdict::Right);
    assert!(names(finding.unchecked).contains(&"uncentred"));
}

#[test]
fn a_round_number_of_rows_is_a_whole_frame_even_along_x() {
    let mut case = case(Style::TwoScans, &["even-angles", "wrong-cosine"]);
    (case.program.x, case.program.y) = (1.5, 4.5);
    (case.program.heading_deg, case.program.fov_deg) = (345.0, 60.0);
    let slices = case.program.cast(&case.map).into_iter().flatten();
    let rows: String = slices.map(|it| format!("{:.0}\n", it.height)).collect();
    assert_eq!(names(verdict(&rows).unwrap().faults()), ["wrong-cosine"]);
}

#[test]
fn stairs_do_not_stop_the_search_short_of_the_lens() {
    let mut case = case(Style::Steps, &["even-angles", "marching"]);
    (case.program.rays, case.program.fov_deg) = (120, 60.0);
    for step in [0.125, 1.0 / 6.0, 0.25] {
        case.program.step = step;
        let slices = case.program.cast(&case.map).into_iter().flatten();
        let rows: String = slices.map(|it| format!("{:.3}\n", it.height)).collect();
        let finding = finding(&format!("height\n{rows}")).unwrap();
        assert_eq!(names(finding.verdict.faults()), ["marching"], "{step}");
    }
}

#[test]
fn even_angles_that_start_at_the_heading_are_no_skewed_plane() {
    let mut case = case(Style::TwoScans, &["even-angles"]);
    (case.program.heading_deg, case.program.fov_deg) = (280.0, 130.0);
    case.program.rays = 240;
    let right_half = case.program.cast(&case.map).into_iter().flatten().skip(120);
    let rows: String = right_half.map(|it| format!("{:.2}\n", it.height)).collect();
    let finding = finding(&format!("height\n{rows}")).unwrap();
    assert!(finding.fitted.is_some() && finding.verdict.faults().is_empty());
}

#[test]
fn a_mirrored_program_with_another_fault_is_found_by_the_second_search() {
    let text = table(&["mirrored", "overshoot"], "height\n", |_, s| {
        format!("{:.2}\n", s.height)
    });
    assert_eq!(
        names(verdict(&text).unwrap().faults()),
        ["mirrored", "overshoot"]
    );
}

#[test]
fn whole_distances_are_a_fault_and_not_rounding() {
    let text = table(&["whole-distance"], "depth\n", |_, s| {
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
    for text in ["", "hello\nworld", "1\n2\n", "0\n1\n2\n3\n4\n5\n6\n"] {
        assert!(
            verdict(text).unwrap_err().contains("a row for each"),
            "{text}"
        );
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
fn negative_depths_are_remarked_on() {
    let text = table(&[], "depth\n", |i, s| {
        format!("{:.3}\n", if i < 9 { -s.depth } else { s.depth })
    });
    let finding = finding(&text).unwrap();
    assert_ne!(finding.verdict, Verdict::Right);
    assert!(
        finding
            .advice()
            .concat()
            .contains("9 of the numbers are negative")
    );
}

#[test]
fn a_part_of_a_frame_suggests_no_fault() {
    let rows = table(&[], "", labelled);
    for count in [20, 28, 32] {
        let part: Vec<&str> = rows.lines().take(count).collect();
        assert!(verdict(&part.join("\n")).unwrap().faults().is_empty());
    }
}

#[test]
fn no_table_makes_it_panic() {
    let words = "1|0|-3.5|1e308|1e-320|1.0e-2147483648|nan|inf|None|,|;|\"|\t| |é|depth|h=";
    let words: Vec<&str> = words.split('|').collect();
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..40 {
        let mut text = String::new();
        for _ in 0..rng.usize(..12) {
            text += &format!("{:.2}", 9.0 * rng.f64());
            for _ in 0..rng.usize(..8).saturating_sub(5) {
                text += rng.choice(&words).unwrap();
            }
            text += "\n";
        }
        if let Ok(finding) = finding(&text) {
            assert_eq!(finding.theirs.len(), finding.right.len());
            Comparison::new(&finding, None);
        }
    }
}

#[test]
fn a_walls_end_that_is_a_few_rows_off_is_no_leak() {
    let case = case(Style::Plane, &["no-cosine"]);
    let slices = case.program.cast(&case.map).into_iter().flatten();
    let mut heights: Vec<f64> = slices.map(|slice| slice.height).collect();
    let end = heights.windows(2).position(|it| it[1] > 1.2 * it[0]);
    let end = end.unwrap();
    let far = heights[end];
    heights[end..end + 5].fill(far);
    let rows: String = heights.iter().map(|it| format!("{it:.0}\n")).collect();
    assert_eq!(names(verdict(&rows).unwrap().faults()), ["no-cosine"]);
}
