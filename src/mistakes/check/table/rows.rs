//! Tells the rows of a table from the other lines that a program prints.
//!
//! Rows have the same count of numbers. So may a line such as `x=2.3 y=4.5 angle=17`, but that
//! breaks the numbering of the rays or, where they have none, has other words than the rows.

use super::numbers::PrintedLine;
use crate::mistakes::check::evidence::median;

pub(super) const FEWEST_ROWS: usize = 5;
/// At each end of rows that are not numbered, so many lines may be strays.
const MOST_STRAYS: usize = 3;

/// The rows of the last whole frame.
pub(super) struct LastFrame {
    /// Their places among the lines.
    pub places: Vec<usize>,
    /// How many times the rays' numbers start.
    pub count: usize,
    /// The place of the first frame's first row.
    pub first_row: usize,
}

/// `None` if too few lines in a row are alike.
pub(super) fn find(lines: &[PrintedLine]) -> Result<Option<LastFrame>, String> {
    let mut longest = 0..0;
    let mut first = 0;
    for run in lines.chunk_by(|a, b| a.numbers.len() == b.numbers.len()) {
        if !run[0].numbers.is_empty() && run.len() > longest.len() {
            longest = first..first + run.len();
        }
        first += run.len();
    }
    if longest.len() < FEWEST_ROWS {
        return Ok(None);
    }
    let width = lines[longest.start].numbers.len();
    let alike: Vec<usize> = (0..lines.len())
        .filter(|&i| lines[i].numbers.len() == width)
        .collect();

    if width > 1 {
        if let Some(rows) = (0..width).find_map(|column| numbered(lines, &alike, column)) {
            return Ok(Some(rows));
        }
        if alike.len() - longest.len() >= FEWEST_ROWS {
            let odd = lines
                .get(longest.end)
                .unwrap_or(&lines[longest.start.saturating_sub(1)]);
            return Err(tr_n!(
                "the rows are interrupted by `{line}`; expected one frame, with {count} number in each row",
                "the rows are interrupted by `{line}`; expected one frame, with {count} numbers in each row",
                width,
                line = format!("{:.60}", odd.text),
                count = width
            ));
        }
    }

    let margin = MOST_STRAYS.min((longest.len() - FEWEST_ROWS).div_ceil(2));
    let middle = &lines[longest.start + margin..longest.end - margin];
    let labels = shared_labels(middle);
    let places: Vec<usize> = longest
        .filter(|&i| has_labels(&lines[i], &labels))
        .collect();
    Ok(places.first().copied().map(|first_row| LastFrame {
        places,
        count: 1,
        first_row,
    }))
}

/// Those of the lines `alike` that go on with the count, if `column` numbers the rays with no gap.
fn numbered(lines: &[PrintedLine], alike: &[usize], column: usize) -> Option<LastFrame> {
    let value = |i: usize| lines[i].numbers[column].value;
    let mut steps: Vec<f64> = alike
        .windows(2)
        .map(|pair| value(pair[1]) - value(pair[0]))
        .collect();
    let step = median(&mut steps).filter(|&step| step >= 1.0 && step.fract() == 0.0)?;
    let is_steady = steps.iter().filter(|&&other| other == step).count() * 2 > steps.len();
    // A pixel column such as `int(i * 5.2)` has steps that differ a little.
    let follows = |a: usize, b: usize| {
        value(a).fract() == 0.0
            && value(b).fract() == 0.0
            && (value(b) - value(a) - step).abs() <= (step / 2.0).floor()
    };

    let mut places = Vec::new();
    for (k, &i) in alike.iter().enumerate() {
        let goes_on = places.last().is_some_and(|&last| follows(last, i));
        let leads = alike.get(k + 1).is_some_and(|&next| follows(i, next));
        if goes_on || leads {
            places.push(i);
        }
    }
    let is_a_start = |i: usize| value(i) == 0.0 || value(i) == 1.0;
    let frames: Vec<&[usize]> = places.chunk_by(|&a, &b| follows(a, b)).collect();
    // A terminal may have lost the start of the first frame, and the last may have been cut off.
    let all_start = frames.iter().skip(1).all(|frame| is_a_start(frame[0]));
    let started = frames.iter().filter(|frame| is_a_start(frame[0]));
    let whole = started.max_by_key(|frame| frame.len())?;
    let is_most = whole.len() >= FEWEST_ROWS && places.len() * 2 > alike.len();
    (is_steady && all_start && is_most).then(|| LastFrame {
        places: whole.to_vec(),
        count: frames.len(),
        first_row: places[0],
    })
}

/// For each column, the word before its numbers, if that is the same in all of `rows`.
fn shared_labels<'a>(rows: &'a [PrintedLine]) -> Vec<Option<&'a str>> {
    let mut labels = Vec::new();
    for (column, number) in rows[0].numbers.iter().enumerate() {
        let is_shared = rows
            .iter()
            .all(|row| row.numbers[column].label == number.label);
        labels.push(is_shared.then_some(number.label.as_str()));
    }
    labels
}

fn has_labels(line: &PrintedLine, labels: &[Option<&str>]) -> bool {
    // As in `depths = [3.2,`, where the word names the whole list.
    let opens_a_list = line.text.contains('[') && !line.text.contains(']');
    let mut pairs = line.numbers.iter().zip(labels);
    opens_a_list || pairs.all(|(number, label)| label.is_none_or(|label| number.label == label))
}
