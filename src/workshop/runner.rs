//! Calling a learner's functions, whatever those do.

use super::protocol::{self, READY};
use super::{Call, Code, Ending, Source};
use crate::formats::printable;
use std::sync::Arc;

/// Seconds for an interpreter to start, and then for the top level of the learner's file.
const TO_START: f64 = 10.0;
const TO_LOAD: f64 = 1.5;
/// Of what is printed, only so many lines are kept, and so many characters of any line.
const MOST_PRINTED: usize = 12;
const LONGEST_LINE: usize = 200;

/// What comes from a program.
pub enum Heard {
    Line(String),
    /// Its time is up.
    Silence,
    End,
}

/// A place where code runs apart from Sightline, so that it can hang or crash by itself.
#[allow(async_fn_in_trait, reason = "no future is sent to another thread")]
pub trait Program: Sized {
    /// The error says what this computer lacks. Dropping a program ends it.
    fn start(code: &Code) -> Result<Self, String>;
    /// Sends whole lines. The program has this many `seconds` for all its answers to them.
    fn say(&mut self, lines: String, seconds: f64);
    async fn listen(&mut self) -> Heard;
    /// How long it has worked on the latest lines.
    fn busy_seconds(&self) -> f64;
}

/// Why no function of a file can be called.
pub(super) enum Hindrance {
    /// It is the computer's fault, and not the file's.
    Computer(String),
    File(Ending),
}

/// One version of a learner's file, running. After a hang or a crash it is started again.
pub struct Runner<P> {
    pub(super) code: Arc<Code>,
    program: Option<P>,
    printed: Vec<String>,
    /// The time that the learner's code has taken so far.
    pub(super) busy_seconds: f64,
    /// The time that the latest start took, which tells how slow the computer is just now.
    pub(super) start_seconds: f64,
    pub(super) has_been_stuck: bool,
}

impl<P: Program> Runner<P> {
    pub fn new(code: Arc<Code>) -> Self {
        Self {
            code,
            program: None,
            printed: Vec::new(),
            busy_seconds: 0.0,
            start_seconds: 0.0,
            has_been_stuck: false,
        }
    }

    /// Starts the program and loads the file, unless that has been done.
    pub(super) async fn get_ready(&mut self) -> Result<(), Hindrance> {
        if self.program.is_some() {
            return Ok(());
        }
        let code = Arc::clone(&self.code);
        if let Source::Refused(reason) = &code.source {
            return Err(Hindrance::File(Ending::Raised(None, reason.clone())));
        }
        let mut program = P::start(&code).map_err(Hindrance::Computer)?;
        program.say(String::new(), TO_START);
        loop {
            match program.listen().await {
                Heard::Line(line) if line.trim() == READY => break,
                Heard::Line(line) => self.keep(&line),
                Heard::Silence | Heard::End => return Err(self.never_ready()),
            }
        }
        self.start_seconds = program.busy_seconds();
        self.program = Some(program);
        if let Source::Text(_, text) = &code.source {
            match self
                .exchange(protocol::load(text), 1, TO_LOAD)
                .await
                .remove(0)
            {
                Ending::Returned(_) => {}
                ending => {
                    self.program = None;
                    return Err(Hindrance::File(ending));
                }
            }
        }
        Ok(())
    }

    fn never_ready(&mut self) -> Hindrance {
        match self.code.source {
            Source::Command(_) => {
                let message = tr!("The command did not print {word}.", word = READY);
                Hindrance::File(Ending::Raised(None, message))
            }
            _ => {
                let said = self.take_printed().join(" ");
                let program = format!("{:?}", self.code.language());
                Hindrance::Computer(tr!("{program} did not start. {said}", program, said))
            }
        }
    }

    /// Makes calls, within so many seconds in all. Each gets an ending.
    pub(super) async fn call(&mut self, calls: &[Call], seconds: f64) -> Vec<Ending> {
        self.exchange(protocol::requests(calls), calls.len(), seconds)
            .await
    }

    async fn exchange(&mut self, lines: String, count: usize, seconds: f64) -> Vec<Ending> {
        let mut endings = Vec::new();
        let Some(mut program) = self.program.take() else {
            return vec![Ending::Crashed; count];
        };
        program.say(lines, seconds);
        while endings.len() < count {
            let last_ending = match program.listen().await {
                Heard::Line(line) => {
                    match protocol::ending(&shortened(&line)) {
                        Some(ending) => endings.push(ending),
                        None => self.keep(&line),
                    }
                    continue;
                }
                Heard::Silence => Ending::Stuck,
                Heard::End => Ending::Crashed,
            };
            // The program is dropped here, which ends it.
            self.has_been_stuck |= last_ending == Ending::Stuck;
            endings.resize(count, last_ending);
            self.busy_seconds += seconds;
            return endings;
        }
        self.busy_seconds += program.busy_seconds();
        self.program = Some(program);
        endings
    }

    fn keep(&mut self, line: &str) {
        match self.printed.len() {
            _ if line.trim().is_empty() => {}
            ..MOST_PRINTED => self.printed.push(shortened(line)),
            MOST_PRINTED => self.printed.push("…".into()),
            _ => {}
        }
    }

    /// The first lines that have been printed since this was last asked.
    pub(super) fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }
}

/// A line as it is safe to show.
fn shortened(line: &str) -> String {
    let line = line.trim_end().replace('\t', "    ");
    printable(&format!("{line:.LONGEST_LINE$}"))
}
