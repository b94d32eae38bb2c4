//! Reads a table of numbers as people print it, with a row for each ray.

mod columns;
mod numbers;
mod rows;

use super::evidence::{Area, Clue, Evidence, Measure, Precision, Sliver, line_through, median};
use crate::formulas::Lens;
use columns::{Printout, Series};
use rows::FEWEST_ROWS;

pub(super) const NO_NUMBERS: &str = english!(
    "found no column of distances, depths or heights; \
    expected a row for each of at least 5 rays, from left to right"
);
const MOST_BYTES: usize = 32 << 20;
/// So many columns are tried, from the right.
const MOST_COLUMNS: usize = 4;
/// Programs cast a multiple of one of these. What a terminal or `head` leaves of them seldom is one.
const USUAL_RAYS: [usize; 3] = [60, 64, 160];
/// The view in which a table is drawn.
const VIEW: Area = Area {
    left: 0,
    top: 0,
    width: 640,
    height: 400,
};
/// Programs print a length like this, or larger, for a ray that hit nothing.
const ENDLESS: f64 = 99_999.0;

/// The ways to read `text`, the likeliest first. Columns whose names say what they hold leave
/// the others out.
pub(super) fn readings(text: &str) -> Result<Vec<Evidence>, String> {
    if text.len() > MOST_BYTES {
        return Err(english!("this table is larger than the limit of 32 MB").into());
    }
    let printouts = columns::read(text)?;
    let all = || {
        printouts
            .iter()
            .flat_map(|it| it.columns.iter().rev().map(move |column| (it, column)))
    };
    for wanted in [Measure::Heights, Measure::Depths, Measure::Lengths] {
        let named =
            all().filter(|(_, column)| column.holds() == Some(wanted) && !is_a_count(column));
        let possible = named.filter_map(|(printout, column)| evidence(printout, column, wanted));
        let readings: Vec<Evidence> = possible.take(MOST_COLUMNS).collect();
        if !readings.is_empty() {
            return Ok(readings);
        }
    }
    // Heights come first, since every fault shows in them, and a distance may hide a fisheye.
    let mut readings = Vec::new();
    for quantity in [Measure::Heights, Measure::Lengths] {
        let measured = all().filter(|(_, column)| !is_a_count(column));
        let possible =
            measured.filter_map(|(printout, column)| evidence(printout, column, quantity));
        readings.extend(possible.take(MOST_COLUMNS));
    }
    Ok(readings)
}

/// Whether it goes up or down in even steps, as a ray's number or angle does.
fn is_a_count(column: &Series) -> bool {
    let points = || {
        column
            .numbers
            .iter()
            .zip(0..)
            .map(|(number, i)| (f64::from(i), number.value, 1.0))
    };
    let (slope, start) = line_through(points());
    // A pixel column such as `int(i * 5.2)` is up to a pixel off.
    let slack = if slope.abs() >= 0.99 && start.abs() <= slope.abs() + 1.0 {
        1.0
    } else {
        1e-3 * slope.abs()
    };
    slope.abs() > 1e-9 && points().all(|(x, y, _)| (start + slope * x - y).abs() <= slack)
}

/// A column as heights in a view. `None` if it cannot hold that `quantity`.
fn evidence(printout: &Printout, column: &Series, quantity: Measure) -> Option<Evidence> {
    let is_a_hit = |value: &f64| *value != -1.0 && (1e-9..ENDLESS).contains(&value.abs());
    let values: Vec<f64> = column.numbers.iter().map(|number| number.value).collect();
    let mut hits: Vec<f64> = values
        .iter()
        .filter(|value| is_a_hit(value))
        .map(|value| value.abs())
        .collect();
    let usual = median(&mut hits).filter(|_| hits.len() >= FEWEST_ROWS)?;
    let decimals = column.numbers.iter().map(|number| number.decimals).max()?;
    let is_whole = hits.iter().all(|value| value.fract() == 0.0);
    let last_digit = if is_whole {
        1.0
    } else {
        0.1_f64.powi(decimals.clamp(0, 12))
    };
    let usual_px = VIEW.height as f64 / 3.0;
    let is_level = hits.iter().all(|&value| value == usual);

    let mut precision = Precision {
        fixed: 0.01,
        relative: 0.005,
        squared: 0.0,
    };
    let mut room = f64::MAX;
    let height_of_one;
    if quantity.is_a_length() {
        // A column of sides or of colours is all noughts and ones.
        if is_whole && is_level && printout.columns.len() > 1 && column.holds().is_none() {
            return None;
        }
        height_of_one = usual_px * usual;
        // Small whole numbers are a fault, and not a way of printing.
        if !is_whole || usual >= 30.0 {
            precision.squared = last_digit / height_of_one;
        }
    } else {
        if is_whole && usual < 8.0 {
            return None;
        }
        // Pixels stay as they are, and fractions of the view are scaled up.
        height_of_one = if usual >= 8.0 { 1.0 } else { usual_px / usual };
        precision.fixed += height_of_one * last_digit;
        // Heights are often cut to that of the screen.
        let tallest = hits.iter().copied().fold(0.0, f64::max);
        let at_the_top = hits.iter().filter(|&&value| value == tallest).count();
        if tallest.fract() == 0.0 && tallest >= 100.0 && at_the_top > 1 && !is_level {
            room = tallest - 1.5;
        }
    }

    let sliver = |(i, value): (usize, &f64)| {
        let height = match (is_a_hit(value), quantity.is_a_length()) {
            (true, true) => Some(height_of_one / value.abs()),
            (true, false) => Some(height_of_one * value.abs()),
            // A length of 0 may be a miss or a wall that is very near, and so may an endless height.
            (false, true) if *value == 0.0 => None,
            (false, false) if *value >= ENDLESS => None,
            (false, _) => Some(0.0),
        };
        let clue = Vec::from_iter(height.map(|height| Clue {
            height,
            strength: 1.0,
        }));
        let fills = height.is_some_and(|height| height > room);
        Sliver {
            place: Lens::place(i, values.len()),
            clues: [clue.clone(), clue],
            overflow: f64::from(fills),
            traced: if fills { Some(f64::INFINITY) } else { height },
        }
    };
    let mut remarks = printout.remarks.clone();
    let negatives = values
        .iter()
        .filter(|value| is_a_hit(value) && **value < 0.0)
        .count();
    if negatives > 0 {
        remarks.push(tr_n!(
            "{count} of the numbers is negative, which no wall in front of the eye can be.",
            "{count} of the numbers are negative, which no wall in front of the eye can be.",
            negatives,
            count = negatives
        ));
    }
    Some(Evidence {
        quantity,
        slivers: values.iter().enumerate().map(sliver).collect(),
        precision,
        view: VIEW,
        horizon: VIEW.height as f64 / 2.0,
        hangs: false,
        is_whole: USUAL_RAYS
            .iter()
            .any(|&rays| values.len().is_multiple_of(rays)),
        room: [room; 2],
        rays: values.len(),
        height_of_one,
        source: Some(column.name.clone()),
        remarks,
        has_negatives: negatives > 0,
    })
}

#[cfg(test)]
mod tests {
    use super::readings;

    const DEPTHS: [f64; 6] = [5.6529, 5.125, 4.75, 2.5, 2.625, 6.0313];

    fn rows(row: impl Fn(usize, f64) -> String) -> String {
        DEPTHS
            .iter()
            .enumerate()
            .map(|(i, &depth)| row(i, depth))
            .collect()
    }

    /// The first reading of `text` as lengths, with 0 for a miss.
    fn lengths(text: &str) -> Vec<f64> {
        let all = readings(text).unwrap();
        let read = all.iter().find(|it| it.quantity.is_a_length()).expect(text);
        let length = |height: f64| (read.height_of_one / height * 1e4).round() / 1e4;
        let heights = read.slivers.iter().map(|it| it.measured());
        heights.map(|height| height.map_or(0.0, length)).collect()
    }

    #[test]
    fn every_way_of_printing_gives_every_row() {
        let plain = rows(|i, d| format!("{i},{d}\n"));
        for text in [
            format!("x,perpWallDist\n2.5,5.5\n{plain}"),
            format!("x=2.5 y=5.5 angle=305\n{plain}done"),
            format!(
                "4,1.5\n5,1.5\n{}{plain}0,9.5\n1,9.5",
                plain.replace('5', "4")
            )
            .replace("\n4,6", "\n5,6"),
            plain.replace('.', ","),
            rows(|i, d| format!("x={i} perpWallDist={d}\n")).replace('.', ","),
            rows(|i, d| format!("{i};{d}\r\n")).replace('.', ","),
            rows(|i, d| format!("| {} | {d:e} |\n", i * 21 / 10)),
            rows(|i, d| format!("{} {d}\n", ["east", "north"][i % 2])),
            format!("depths = [{}]", rows(|_, d| format!("{d}, "))),
            format!(
                "[{}]",
                rows(|i, d| format!("{d}{}", if i == 3 { "\n" } else { " " }))
            ),
        ] {
            assert_eq!(lengths(&text), DEPTHS, "{text}");
        }
    }

    #[test]
    fn a_miss_keeps_its_row() {
        for miss in ["∞", "-1", "undefined", "0.000", "inf", "None", "1e30"] {
            let text = format!("0,{miss}\n{}", rows(|i, d| format!("{},{d}\n", i + 1)));
            assert_eq!(lengths(&text), [&[0.0], &DEPTHS[..]].concat(), "{miss}");
        }
    }

    #[test]
    fn what_is_left_out_is_said() {
        let text = format!("0,oops\n{}", rows(|i, d| format!("{},{d}\n", i + 1)));
        assert!(readings(&text).unwrap()[0].remarks[0].contains("`0,oops`"));
        let cut_short = format!("[\n{}\n... 20 more items\n]", rows(|_, d| format!("{d}, ")));
        assert!(readings(&cut_short).unwrap_err().contains("cut short"));
    }
}
