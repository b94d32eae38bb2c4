//! A learner's program that needs no interpreter: the Rust example, with some of its replies changed.
//!
//! Each line of its "code" is a function's name, and what that does instead: a reply, `hang`,
//! `crash`, `slow` or `wild`.

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../../examples/solution.rs"]
mod solution;

use sightline::workshop::{Code, Heard, Program, Source};
use std::collections::VecDeque;

pub fn code(text: &str) -> Code {
    Code::read("raycaster.py", Ok(text.as_bytes()))
}

const WILD_WORDS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "0.5",
    "7",
    "1e308",
    "-1e308",
    "1e-320",
    "nan",
    "inf",
    "true",
    "'é'",
    "\u{1b}",
    "4294967296",
];

pub struct Pretend {
    changes: String,
    right: solution::Surroundings,
    heard: VecDeque<Heard>,
    busy_seconds: f64,
    rng: fastrand::Rng,
}

impl Pretend {
    fn serve(&mut self, line: &str) -> Option<Heard> {
        let name = line.split(' ').next()?;
        let mut changes = self.changes.lines();
        let change = changes.find_map(|change| change.strip_prefix(name)?.strip_prefix(' '));
        let right = match name {
            "load" => "@answer".into(),
            _ => self.right.serve(line)?,
        };
        self.busy_seconds += if change == Some("slow") { 1e-3 } else { 1e-6 };
        Some(match change {
            None | Some("slow") => Heard::Line(right),
            Some("hang") => Heard::Silence,
            Some("crash") => Heard::End,
            Some("wild") => {
                let mut line =
                    String::from(["@answer", "@answer", "@answer", "@error"][self.rng.usize(..4)]);
                for _ in 0..self.rng.usize(..3) {
                    line = format!("{line} {}", WILD_WORDS[self.rng.usize(..WILD_WORDS.len())]);
                }
                Heard::Line(line)
            }
            Some(reply) => Heard::Line(reply.into()),
        })
    }
}

impl Program for Pretend {
    fn start(code: &Code) -> Result<Self, String> {
        let Source::Text(_, changes) = code.source.clone() else {
            return Err("it runs only texts".into());
        };
        Ok(Self {
            rng: fastrand::Rng::with_seed(changes.len() as u64),
            changes,
            right: Default::default(),
            heard: [Heard::Line("@ready".into())].into(),
            busy_seconds: 0.0,
        })
    }

    fn say(&mut self, lines: String, _: f64) {
        self.busy_seconds = 0.0;
        for line in lines.lines() {
            let heard = self.serve(line);
            self.heard.extend(heard);
        }
    }

    async fn listen(&mut self) -> Heard {
        self.heard.pop_front().unwrap_or(Heard::Silence)
    }

    fn busy_seconds(&self) -> f64 {
        self.busy_seconds
    }
}
