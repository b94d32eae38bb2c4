//! `sightline workshop` and `sightline test`.

use super::output::print;
use crate::shell::{ChildProgram, CodeFile};
use crate::translation::{speak, spoken};
use crate::workshop::results::{Results, write_csv};
use crate::workshop::{Code, Function, Language, Runner, Source};
use clap::Args;
use rayon::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

#[derive(Args)]
pub(super) struct RunArg {
    /// For any other language: a command that speaks the line protocol. The file's name is in $FILE
    #[arg(long = "run", value_name = "COMMAND")]
    command: Option<String>,
}

impl RunArg {
    fn file(&self, path: PathBuf) -> CodeFile {
        let command = self.command.clone();
        CodeFile { path, command }
    }

    /// A command needs no file, and then stands for one.
    fn usual_file(&self) -> CodeFile {
        self.file(
            self.command
                .as_deref()
                .unwrap_or(Language::Python.usual_file())
                .into(),
        )
    }
}

#[derive(Args)]
pub(super) struct WorkshopArgs {
    /// Your .py or .js file; the starter is written if it is missing [default: raycaster.py]
    file: Option<PathBuf>,
    #[command(flatten)]
    run: RunArg,
}

impl WorkshopArgs {
    pub(super) fn file(self) -> Result<CodeFile, String> {
        let file = self
            .file
            .map_or(self.run.usual_file(), |path| self.run.file(path));
        file.begin().map(|()| file)
    }
}

#[derive(Args)]
pub(super) struct TestArgs {
    /// They run with your own rights: the web page tests files that you do not trust
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,
    /// Test only this stage
    #[arg(long, value_name = "N", value_parser = stage)]
    stage: Option<Function>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Print one table, with a row for each file
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    run: RunArg,
}

fn stage(text: &str) -> Result<Function, &'static str> {
    let number = text.parse().ok();
    number
        .and_then(Function::of_stage)
        .ok_or("expected a number from 1 to 12")
}

impl TestArgs {
    pub(super) fn run(self) -> Result<ExitCode, String> {
        let functions = self
            .stage
            .map_or(Function::ALL.into(), |function| vec![function]);
        // All are read before any is run, so that none can change another.
        let read = |path: &PathBuf| Arc::new(self.run.file(path.clone()).read());
        let mut files: Vec<Arc<Code>> = self.files.iter().map(read).collect();
        if files.is_empty() {
            files.push(Arc::new(self.run.usual_file().read()));
        }
        let language = spoken();
        let test = |code: &Arc<Code>| {
            // Each thread has a language of its own.
            speak(language);
            let code = Arc::clone(code);
            let tests = pollster::block_on(
                Runner::<ChildProgram>::new(Arc::clone(&code)).test(&functions),
            )?;
            Ok(Results { code, tests })
        };
        let outcomes: Vec<Result<Results, String>> =
            files.par_iter().with_max_len(1).map(test).collect();
        // One file in a language that this computer lacks must not cost the class its table.
        if outcomes.iter().all(Result::is_err) {
            outcomes[0].clone()?;
        }
        let mut class = Vec::new();
        for (code, outcome) in files.iter().zip(outcomes) {
            class.push(outcome.or_else(|lack| {
                let (name, source) = (code.name.clone(), Source::Refused(lack));
                test(&Arc::new(Code { name, source }))
            })?);
        }

        print(|out| match self {
            Self { csv: true, .. } => write_csv(out, &functions, &class),
            Self { json: true, .. } => class.iter().try_for_each(|results| results.write_json(out)),
            _ => class.iter().try_for_each(|results| results.write_text(out)),
        })?;
        let do_all_pass = class
            .iter()
            .all(|results| results.passes() == functions.len());
        Ok(if do_all_pass {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}
