//! The results of a file's tests: as text, as JSON, and as a table of a whole class.

use super::{Code, Ending, Failure, Function, Language, Test, TestResult, Value};
use crate::formats::printable;
use serde::Serialize;
use serde_json::json;
use std::io::{self, Write};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Results {
    pub code: Arc<Code>,
    pub tests: Vec<Test>,
}

impl TestResult {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::ToDo => "todo",
            Self::Fail(_) => "fail",
        }
    }
}

impl Results {
    pub fn passes(&self) -> usize {
        let has_passed = |test: &&Test| test.result == TestResult::Pass;
        self.tests.iter().filter(has_passed).count()
    }

    /// In words. It is empty if nothing fails.
    pub fn first_failure(&self) -> String {
        let language = self.code.language();
        let in_words = |test: &Test| {
            let failure = test.failure()?;
            Some(match failure.call {
                Some(_) => tr!(
                    "stage {stage}: {failure}",
                    stage = test.function.stage(),
                    failure = failure.summary(language)
                ),
                None => failure.summary(language),
            })
        };
        self.tests.iter().find_map(in_words).unwrap_or_default()
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let name = printable(&self.code.name);
        writeln!(
            out,
            "{name}: {} of {} pass",
            self.passes(),
            self.tests.len()
        )?;
        for test in &self.tests {
            let (stage, name) = (test.function.stage(), test.function.task().name);
            let failure = test.failure();
            let has_loaded = failure.is_none_or(|failure| failure.call.is_some());
            if has_loaded {
                writeln!(out, "{stage:4} {name:<11} {}", test.result.name())?;
            }
            let mut notes = Vec::new();
            if let Some(failure) = failure {
                let language = self.code.language();
                notes.extend([failure.summary(language), failure.hint(language)]);
                if let Some(grid) = failure.call.as_ref().and_then(|call| call.grid()) {
                    notes.push("with this grid:".into());
                    notes.extend(
                        grid.0
                            .iter()
                            .map(|row| format!("  {}", row.replace('.', "0"))),
                    );
                }
            }
            notes.extend(test.printed.iter().map(|line| format!("printed: {line}")));
            for note in notes.iter().filter(|note| !note.is_empty()) {
                writeln!(out, "       {note}")?;
            }
            // Every other stage would say the same.
            if !has_loaded {
                break;
            }
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let language = self.code.language();
        let stages = self.tests.iter().map(|test| StageJson::of(test, language));
        let stages: Vec<StageJson> = stages.collect();
        let (file, stages) = (json!(self.code.name), serde_json::to_string(&stages)?);
        writeln!(out, r#"{{"file":{file},"stages":{stages}}}"#)
    }
}

/// What only a failure has is `null` for the others.
#[derive(Serialize)]
struct StageJson<'a> {
    stage: usize,
    function: &'static str,
    result: &'static str,
    call: Option<String>,
    expected: Option<serde_json::Value>,
    got: Option<serde_json::Value>,
    hint: Option<String>,
    line: Option<u32>,
    printed: &'a [String],
}

impl<'a> StageJson<'a> {
    fn of(test: &'a Test, language: Language) -> Self {
        let failure = test.failure();
        let call = failure.and_then(|failure| failure.call.as_ref());
        let got = |failure: &Failure| match &failure.ending {
            Ending::Returned(value) => as_json(value, language),
            _ => json!(failure.got(language)),
        };
        Self {
            stage: test.function.stage(),
            function: test.function.task().name,
            result: test.result.name(),
            call: call.map(|call| call.written(language)),
            expected: call.map(|call| as_json(&call.expected(), language)),
            got: failure.map(got),
            hint: failure.map(|failure| failure.hint(language)),
            line: failure.and_then(Failure::line),
            printed: &test.printed,
        }
    }
}

/// What JSON has no way to write, such as NaN, becomes text.
fn as_json(value: &Value, language: Language) -> serde_json::Value {
    match (value, value.number(), value.pair()) {
        (_, Some(number), _) => json!(number),
        (_, _, Some(pair)) => json!(pair),
        (Value::Truth(truth), ..) => json!(truth),
        (Value::Nothing, ..) => json!(null),
        _ => json!(value.written(language)),
    }
}

/// A row for each file, and a column for each of the `functions` that were tested.
pub fn write_csv(out: &mut dyn Write, functions: &[Function], class: &[Results]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let names = functions.iter().map(|function| function.task().name);
    table.write_record(["file"].into_iter().chain(names).chain(["first_failure"]))?;
    for results in class {
        let mut row = vec![as_text(&results.code.name)];
        row.extend(results.tests.iter().map(|test| test.result.name().into()));
        row.push(as_text(&results.first_failure()));
        table.write_record(row)?;
    }
    table.flush()
}

/// A spreadsheet takes a cell that begins with one of these for a formula. Where it is set to
/// expect semicolons, it also begins a new cell after each of those.
fn as_text(words: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let guard = if start.starts_with(['=', '+', '-', '@']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    };
    let parts: Vec<String> = printable(words).split(';').map(guarded).collect();
    parts.join(";")
}
