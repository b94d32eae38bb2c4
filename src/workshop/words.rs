//! A failure in words: the call, what came of it, and a hint.

use super::call::Argument;
use super::value::written;
use super::{Call, Ending, Failure, Function, Language, Value};
use crate::geometry::Segment;
use crate::keys::Choice;
use crate::translation::translated;
use std::f64::consts::FRAC_PI_2;

impl Call {
    /// As the learner would type it.
    pub fn written(&self, language: Language) -> String {
        let mut arguments = Vec::new();
        if self.grid().is_some() {
            arguments.push("grid".into());
        }
        if let Self::Nearest(walls, _) = self {
            let row = |&Segment { a, b }: &Segment| format!("{:?}", [a.x, a.y, b.x, b.y]);
            let rows: Vec<String> = walls.iter().map(row).collect();
            arguments.push(format!("[{}]", rows.join(", ")));
        }
        for argument in self.numbers() {
            arguments.push(match argument {
                Argument::Whole(number) => number.to_string(),
                Argument::Real(number) => language.worded(&exactly(number)),
            });
        }
        format!("{}({})", self.function().task().name, arguments.join(", "))
            .replace("Math.pi", "Math.PI")
    }
}

/// An argument has few decimals, or is a number of quarter turns.
fn exactly(number: f64) -> String {
    match number / FRAC_PI_2 {
        1.0 => "math.pi / 2".into(),
        2.0 => "math.pi".into(),
        3.0 => "3 * math.pi / 2".into(),
        _ => written(number),
    }
}

impl Failure {
    /// The line of the learner's file at which it went wrong.
    pub fn line(&self) -> Option<u32> {
        match self.ending {
            Ending::Raised(line, _) => line,
            _ => None,
        }
    }

    /// What the function returned, or what happened instead.
    pub fn got(&self, language: Language) -> String {
        match &self.ending {
            Ending::Returned(value) => value.written(language),
            Ending::Raised(Some(line), message) => tr!("line {line}: {message}", line, message),
            // This may be Sightline's own reason for refusing the file.
            Ending::Raised(None, message) => translated(message).into(),
            Ending::ToDo => "NotImplementedError".into(),
            Ending::Stuck => tr!("no answer: it ran for too long, and was stopped").into(),
            Ending::Crashed => tr!("no answer: the whole program ended").into(),
        }
    }

    /// All of it on one line.
    pub fn summary(&self, language: Language) -> String {
        let got = self.got(language);
        let Some(call) = &self.call else {
            return tr!("the file does not run: {reason}", reason = got);
        };
        let expected = call.expected().written(language);
        let call = call.written(language);
        tr!(
            "{call} should give {expected}. Yours: {got}",
            call,
            expected,
            got
        )
    }

    pub fn hint(&self, language: Language) -> String {
        let hint = match (&self.call, &self.ending) {
            _ if let Some(slip) = self.slip => slip.label(),
            (_, Ending::Crashed) => tr!("Does it end the program, or use up all the memory?"),
            (None, Ending::Stuck) => {
                tr!(
                    "Something outside the functions never ends. Leave it to Sightline to call them."
                )
            }
            (None, Ending::Raised(None, message)) if message.contains("SyntaxError") => {
                tr!("It ends too soon. Is there a bracket that is opened and never closed?")
            }
            (None, Ending::Raised(None, _)) => "",
            (None, _) => {
                tr!(
                    "Mend that line, or look above it for a bracket that is never closed. Until then nothing can be tested."
                )
            }
            (Some(_), Ending::Stuck) => {
                tr!(
                    "Is there a loop that never ends? Check that what it tests changes each time round it."
                )
            }
            (Some(_), Ending::ToDo) => {
                // Translators: code, to keep as it is: raise
                tr!("This call gets as far as the starter's raise line. Return something there.")
            }
            (Some(call), Ending::Raised(_, message)) => hint_on_an_exception(call, message),
            (Some(call), Ending::Returned(got)) => hint_on_an_answer(call, got),
        };
        language.worded(hint)
    }
}

/// These are Python's words for them, and those of the browsers.
fn hint_on_an_exception(call: &Call, message: &str) -> &'static str {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let has_a_grid = call.grid().is_some();
    if says(&["ZeroDivision"]) {
        tr!("Something that you divide by is 0 in this call. Deal with that case first.")
    } else if says(&["Unbound", "before assignment"]) {
        tr!("A variable is used before it has a value. Does it have the same name as a function?")
    } else if says(&["name 'math'"]) {
        tr!("The file needs the line import math at its top.")
    } else if says(&["NameError"]) {
        // Translators: code, to keep as it is: math.
        tr!("Check how that name is spelt. cos, floor and the like need math. in front of them.")
    } else if says(&["ReferenceError"]) {
        tr!("Check how that name is spelt. JavaScript has Math.cos, Math.floor and console.log.")
    } else if says(&["'math' has no attribute"]) {
        tr!("Those that you need are cos, sin, tan, atan and floor.")
    } else if says(&["xor", "for ^"]) {
        tr!("^ is not a power. Write ** 2 for a square.")
    } else if says(&["'tuple'"]) && says(&["unsupported", "multiply"]) {
        tr!("A comma makes a pair. In code, a decimal has a point: 0.1.")
    } else if has_a_grid && says(&["indices"]) {
        // Translators: code, to keep as it is: math.floor
        tr!("A row or a column is a whole number. Round it down with math.floor.")
    } else if has_a_grid && says(&["IndexError", "undefined"]) {
        tr!(
            "That cell is not on the map. It is grid[row][column]: y first, and both whole numbers."
        )
    } else if says(&["positional argument"]) {
        tr!(
            "Check that each function has just the parameters of its task, and is called with them all."
        )
    } else if says(&["NoneType"]) {
        // Translators: code, to keep as it is: None
        tr!("One of those values is None. Test for that before you use it.")
    } else {
        tr!("Look at that line with this call's numbers in mind. You can print them.")
    }
}

fn hint_on_an_answer(call: &Call, got: &Value) -> &'static str {
    let is_finite = got.number().is_some() || got.pair().is_some();
    match (call.expected(), got) {
        (_, Value::Nothing) => {
            tr!("This call has an answer. Does it reach a return, or is it taken for a miss?")
        }
        (Value::Pair(..), Value::Number(_) | Value::Truth(_) | Value::Other(_)) => {
            tr!("It must return two numbers together, such as [a, b] in square brackets.")
        }
        (Value::Truth(_), Value::Pair(..) | Value::Other(_)) => {
            // Translators: code, to keep as it is: True, False
            tr!("It must return True or False.")
        }
        // Translators: code, to keep as it is: None
        (Value::Nothing, _) => tr!("This ray misses, so return None."),
        (Value::Number(_), Value::Pair(..) | Value::Truth(_) | Value::Other(_)) => {
            tr!("It must return one number, and nothing else.")
        }
        (_, Value::Number(_) | Value::Pair(..)) if !is_finite => {
            tr!(
                "That is no ordinary number. Does it divide by 0, multiply 0 by infinity, or use a missing value?"
            )
        }
        (Value::Number(right), &Value::Number(got))
            if call.function() == Function::March && got < right =>
        {
            tr!(
                "That stops short of the wall. Is the return inside the loop, or is there a limit on the distance?"
            )
        }
        _ => match call.function() {
            Function::IsWall => {
                tr!("Is it the wrong way round? If not, print the row and the column.")
            }
            Function::March => {
                tr!(
                    "Are the steps 0.1 or less? Does it return the distance, and not a count of steps?"
                )
            }
            Function::Dda => {
                tr!(
                    "Print the distance and the cell at each line that it crosses, and compare them with the dots on the map."
                )
            }
            _ => tr!("Work this call out on paper, then print your steps and compare them."),
        },
    }
}
