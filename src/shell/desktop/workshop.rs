//! The workshop on the desktop: the learner's file is watched, and their program has a thread.

use super::child::ChildProgram;
use super::watch;
use crate::app::{Report, WorkshopNews};
use crate::shell::outbox::Outbox;
use crate::translation::{Spoken, speak, spoken};
use crate::workshop::{Code, Errand, Language, Source, Workbench};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

/// Where a learner's code is, and how it is run.
#[derive(Clone, Debug)]
pub struct CodeFile {
    pub path: PathBuf,
    /// For a language that Sightline does not run by itself.
    pub command: Option<String>,
}

impl CodeFile {
    pub fn read(&self) -> Code {
        let name = self.path.display().to_string();
        if let Some(command) = self.command.clone() {
            let source = Source::Command(command);
            return Code { name, source };
        }
        let mut bytes = Vec::new();
        let read = File::open(&self.path).and_then(|file| {
            file.take(Code::MOST_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        });
        Code::read(
            &name,
            read.map(|_| &bytes[..]).map_err(|error| error.to_string()),
        )
    }

    /// Writes the starter, unless there is a file already.
    pub fn begin(&self) -> Result<(), String> {
        if self.command.is_some() {
            return Ok(());
        }
        let name = self.path.display().to_string();
        let language = Language::of_file(&name).ok_or(tr!(
            "{file} must end in .py or .js; other languages need --run",
            file = name
        ))?;
        match File::create_new(&self.path)
            .and_then(|mut file| file.write_all(language.starter().as_bytes()))
        {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(tr!("cannot write {file}: {error}", file = name, error))
            }
            _ => Ok(()),
        }
    }
}

pub(super) struct WorkshopHost {
    outbox: Outbox,
    errands: Sender<(Errand, Spoken)>,
    watching: Option<watch::Watching>,
}

impl WorkshopHost {
    pub fn new(outbox: Outbox) -> Self {
        let (errands, to_run) = mpsc::channel();
        let for_results = outbox.clone();
        std::thread::spawn(move || {
            let mut bench = Workbench::<ChildProgram>::default();
            for (errand, language) in to_run {
                speak(language);
                let done = pollster::block_on(bench.run(errand));
                for_results.send(Report::Workshop(WorkshopNews::Done(done)));
            }
        });
        Self {
            outbox,
            errands,
            watching: None,
        }
    }

    pub fn run(&self, errand: Errand) {
        self.errands.send((errand, spoken())).ok();
    }

    /// Hands the file to the application now, and again whenever it is saved.
    pub fn use_file(&mut self, mut file: CodeFile) {
        if let Err(refusal) = file.begin() {
            return self.outbox.send(Report::Failed(refusal));
        }
        let outbox = self.outbox.clone();
        if file.command.is_none() {
            // The learner must be able to find it.
            file.path = std::path::absolute(&file.path).unwrap_or(file.path);
        }
        let path = file.path.clone();
        let language = spoken();
        let hand_over = move || {
            speak(language);
            outbox.send(Report::Workshop(WorkshopNews::Code(file.read())));
        };
        if path.is_file() {
            self.watching = Some(watch::on_each_save(path, hand_over));
        } else {
            hand_over();
        }
    }
}
