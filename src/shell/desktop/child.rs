//! A learner's program as a child process.

use super::leash::Leash;
use crate::workshop::{Code, Heard, Language, Program, Source};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PYTHON_RUNNER: &str = include_str!("../../workshop/languages/runner.py");
const NODE_RUNNER: &str = concat!(
    include_str!("../../workshop/languages/runner.js"),
    include_str!("../../workshop/languages/node.js")
);
/// A longer line is read in pieces, and only so many wait to be heard. So a flood takes no memory.
const LONGEST_LINE: u64 = 4096;
const MOST_WAITING: usize = 1000;

pub struct ChildProgram {
    requests: Sender<String>,
    lines: Receiver<String>,
    asked: Instant,
    patience: Duration,
    /// The fields are dropped in this order: the processes end before their folder goes.
    _leash: Leash,
    _folder: TempDir,
}

impl Program for ChildProgram {
    fn start(code: &Code) -> Result<Self, String> {
        let mut refusal = String::new();
        for command in commands(code) {
            match Self::spawn(command, code) {
                Ok(program) => return Ok(program),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    refusal = advice(code).into()
                }
                Err(error) => {
                    refusal = tr!(
                        "{file} could not be started: {error}",
                        file = code.name,
                        error
                    )
                }
            }
        }
        Err(refusal)
    }

    fn say(&mut self, lines: String, seconds: f64) {
        self.asked = Instant::now();
        self.patience = Duration::from_secs_f64(seconds);
        self.requests.send(lines).ok();
    }

    /// It blocks, since each runner has a thread to itself.
    async fn listen(&mut self) -> Heard {
        let Some(left) = self.patience.checked_sub(self.asked.elapsed()) else {
            return Heard::Silence;
        };
        match self.lines.recv_timeout(left) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Timeout) => Heard::Silence,
            Err(RecvTimeoutError::Disconnected) => Heard::End,
        }
    }

    fn busy_seconds(&self) -> f64 {
        self.asked.elapsed().as_secs_f64()
    }
}

impl ChildProgram {
    fn spawn(mut command: Command, code: &Code) -> io::Result<Self> {
        // In an empty folder, no other pupil's `math.py` is imported, and stray files do no harm.
        let folder = tempfile::tempdir()?;
        if matches!(code.source, Source::Text(..)) {
            command.current_dir(&folder);
        }
        let (output, into_output) = io::pipe()?;
        command
            .stdin(Stdio::piped())
            .stderr(into_output.try_clone()?)
            .stdout(into_output);
        let mut leash = Leash::spawn(command)?;
        let mut input = leash.child.stdin.take().expect("it was piped");

        // A program that is stuck reads nothing, so even writing to it may wait for ever.
        let (requests, to_send) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            to_send
                .iter()
                .try_for_each(|lines| input.write_all(lines.as_bytes()))
        });
        let (heard, lines) = mpsc::sync_channel(MOST_WAITING);
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            let mut line = Vec::new();
            while let Ok(1..) = output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                && heard.send(String::from_utf8_lossy(&line).into()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self {
            requests,
            lines,
            asked: Instant::now(),
            patience: Duration::ZERO,
            _leash: leash,
            _folder: folder,
        })
    }
}

/// The commands that may run it, the likeliest first.
fn commands(code: &Code) -> Vec<Command> {
    let command = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments);
        command
    };
    let python = |program| command(program, &["-u", "-X", "utf8", "-c", PYTHON_RUNNER]);
    match &code.source {
        Source::Text(Language::Python, _) if cfg!(windows) => vec![python("py"), python("python")],
        Source::Text(Language::Python, _) => vec![python("python3")],
        Source::Text(Language::JavaScript, _) => vec![command("node", &["-e", NODE_RUNNER])],
        Source::Command(line) => {
            let mut shell = super::leash::shell(line);
            shell.env("FILE", &code.name);
            vec![shell]
        }
        Source::Refused(_) => Vec::new(),
    }
}

fn advice(code: &Code) -> &'static str {
    match code.language() {
        Language::Python => english!(
            "Python was not found. Install it from python.org, or use Sightline's web page, which needs nothing."
        ),
        Language::JavaScript => english!(
            "Node.js was not found. Install it from nodejs.org, or use Sightline's web page, which needs nothing."
        ),
    }
}
