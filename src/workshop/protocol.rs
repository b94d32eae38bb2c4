//! The lines that go to a learner's program, and those that come back. `docs/workshop.md` has them all.

use super::call::Argument;
use super::{Call, Value};
use crate::geometry::Segment;

/// The program's first line.
pub(super) const READY: &str = "@ready";

/// How a call has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Returned(Value),
    ToDo,
    /// An exception, with the line of the learner's file if that is known.
    Raised(Option<u32>, String),
    /// No answer came in time.
    Stuck,
    /// The whole program has gone.
    Crashed,
}

/// Hands the text of a file to one of Sightline's own runners.
pub(super) fn load(text: &str) -> String {
    format!("load {}\n", serde_json::Value::from(text))
}

/// The lines for some calls. A `grid` or `walls` is sent before the first call that has it.
pub(super) fn requests(calls: &[Call]) -> String {
    let mut lines = String::new();
    for (number, call) in calls.iter().enumerate() {
        let before = calls[..number].last();
        if before
            .is_none_or(|before| (before.grid(), before.walls()) != (call.grid(), call.walls()))
        {
            lines += &surroundings(call);
        }
        lines += call.function().task().name;
        for argument in call.numbers() {
            lines += &match argument {
                Argument::Whole(number) => format!(" {number}"),
                Argument::Real(number) => format!(" {number:?}"),
            };
        }
        lines += "\n";
    }
    lines
}

/// The line that sets a call's `grid` or `walls`, if it has either.
fn surroundings(call: &Call) -> String {
    if let Some(grid) = call.grid() {
        let cells = grid.cells().map(|cell| format!(" {}", grid.at(cell)));
        format!("grid {}{}\n", grid.columns(), String::from_iter(cells))
    } else if let Some(walls) = call.walls() {
        let ends =
            |&Segment { a, b }: &Segment| format!(" {:?} {:?} {:?} {:?}", a.x, a.y, b.x, b.y);
        format!("walls{}\n", String::from_iter(walls.iter().map(ends)))
    } else {
        String::new()
    }
}

/// What a line from the program says. Any other line is something that the learner has printed.
pub(super) fn ending(line: &str) -> Option<Ending> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    match word {
        "@answer" => Some(Ending::Returned(value(rest))),
        "@todo" => Some(Ending::ToDo),
        "@error" => {
            let (number, message) = rest.split_once(' ').unwrap_or((rest, ""));
            Some(match number.parse() {
                Ok(line) => Ending::Raised((line > 0).then_some(line), message.into()),
                Err(_) => Ending::Raised(None, rest.into()),
            })
        }
        _ => None,
    }
}

fn value(text: &str) -> Value {
    let words: Vec<&str> = text.split_whitespace().collect();
    let numbers: Result<Vec<f64>, _> = words.iter().map(|word| word.parse()).collect();
    match (&words[..], numbers.as_deref()) {
        ([], _) => Value::Nothing,
        (["true"], _) => Value::Truth(true),
        (["false"], _) => Value::Truth(false),
        (_, Ok(&[number])) => Value::Number(number),
        (_, Ok(&[first, second])) => Value::Pair(first, second),
        _ => Value::Other(text.into()),
    }
}
