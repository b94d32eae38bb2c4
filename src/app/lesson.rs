//! Going through a lesson: showing answers, checking the pupil's, and what comes next.
use super::{Action, App, Effect, Purpose, Session};
use crate::formats::{Kind, course, syllabus};
use crate::render::export::{Export, Printing, Worksheet};
use crate::scene::Verdict;
use std::collections::BTreeMap;

/// Where Page Down leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WayOn {
    Answer,
    NextStep,
    /// The round of practice with this seed.
    MoreQuestions(u64),
    NextLesson(&'static str),
    /// The course ends with the game.
    Game,
    /// After the last lesson of all.
    FirstScene,
    /// After the last step of somebody's own lesson.
    FirstStep,
}

/// How the pupil is getting on. It is never saved or sent.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// On the latest answer to the step that is showing.
    pub verdict: Option<Verdict>,
    /// For each practice question, by its round's seed and its number: whether it was answered
    /// right before its answer was shown.
    results: BTreeMap<(u64, usize), bool>,
}

impl Progress {
    /// How many practice questions were answered right, and out of how many.
    pub fn tally(&self) -> (usize, usize) {
        let right = self.results.values().filter(|&&is_right| is_right);
        (right.count(), self.results.len())
    }
}

impl Session {
    /// `None` in a plain scene that hides nothing.
    pub(super) fn way_on(&self) -> Option<WayOn> {
        if self.has_secret() {
            return Some(WayOn::Answer);
        }
        let document = self.document();
        let (number, _) = self.step()?;
        if number + 1 < document.steps.len() {
            return Some(WayOn::NextStep);
        }
        if let Some(seed) = self.practice_seed() {
            return Some(WayOn::MoreQuestions(seed.wrapping_add(1)));
        }
        Some(match syllabus::name_of(document) {
            Some("course") => WayOn::Game,
            Some(name) => syllabus::after(name).map_or(WayOn::FirstScene, WayOn::NextLesson),
            None => WayOn::FirstStep,
        })
    }

    /// Whether a worksheet has this lesson's questions, and not those of practice.
    pub(super) fn has_its_own_questions(&self) -> bool {
        self.is_lesson() && self.practice_seed().is_none()
    }

    pub(super) fn practice_seed(&self) -> Option<u64> {
        match self.document().kind {
            Kind::Practice { seed } => Some(seed),
            _ => None,
        }
    }
}

impl App {
    pub(super) fn go_forward(&mut self) {
        let number = self.session.document().switches.step;
        match self.session.way_on() {
            None => {}
            Some(WayOn::Answer) => {
                self.progress.verdict = None;
                self.show_answer(false);
            }
            Some(WayOn::NextStep) => self.go_to_step(number + 1),
            Some(WayOn::MoreQuestions(seed)) => {
                let results = std::mem::take(&mut self.progress.results);
                self.open_at_once(Purpose::Open, course::practice(seed));
                self.progress.results = results;
            }
            Some(WayOn::NextLesson(name)) => self.act(Action::OpenBuiltIn(name)),
            Some(WayOn::Game) => self.act(Action::OpenBuiltIn("escape")),
            Some(WayOn::FirstScene) => self.act(Action::OpenBuiltIn("random")),
            Some(WayOn::FirstStep) => self.go_to_step(0),
        }
    }

    pub(super) fn go_back(&mut self) {
        if let Some(number) = self.session.document().switches.step.checked_sub(1) {
            self.go_to_step(number);
        }
    }

    pub(super) fn go_to_step(&mut self, number: usize) {
        if self.session.go_to_step(number) {
            self.begin();
        }
    }

    fn show_answer(&mut self, was_answered_right: bool) {
        if let Some(seed) = self.session.practice_seed() {
            let question = (seed, self.session.document().switches.step);
            self.progress
                .results
                .entry(question)
                .or_insert(was_answered_right);
        }
        self.put_the_picture_back();
        self.session.show_answer();
    }

    /// So that the picture agrees with words that were written for it.
    fn put_the_picture_back(&mut self) {
        let Some((_, step)) = self.session.step().filter(|(_, step)| !step.is_live()) else {
            return;
        };
        let pupil_picks_the_ray = step.leaves_the_ray_to_the_pupil();
        let picked = self.session.aids().pin;
        self.session.restore_step();
        if pupil_picks_the_ray {
            self.session.aids_mut().pin = picked;
        }
        self.playback.begin(self.playback.is_sweeping);
        self.display.restage_as(&self.session);
    }

    pub(super) fn check_answer(&mut self, typed: &str) {
        let expect = self.session.step().and_then(|(_, step)| step.expect);
        let Some(expect) = expect.filter(|_| self.session.has_secret()) else {
            return;
        };
        self.put_the_picture_back();
        let Some(stage) = self.stage() else { return };
        let verdict = expect.check(typed, &stage.readings());
        self.progress.verdict = Some(verdict);
        if verdict == Verdict::Right {
            self.show_answer(true);
        }
    }

    pub(super) fn save_worksheet(&mut self, printing: Printing, seed: u64) {
        let (lesson, mut name) = if self.session.has_its_own_questions() {
            let lesson = Document {
                kind: Kind::Given,
                ..self.session.document().clone()
            };
            (Ok(lesson), self.session.export_name("html"))
        } else {
            (course::practice(seed), format!("practice-{seed}.html"))
        };
        // The lesson's web page has the plain name.
        let ending = if printing.has_key {
            "-worksheet-with-answers"
        } else {
            "-worksheet"
        };
        name.insert_str(name.len() - ".html".len(), ending);
        let lesson = lesson.map_err(|error| error.to_string());
        match lesson.and_then(|lesson| Worksheet::new(lesson, printing)) {
            Ok(worksheet) => {
                let export = Export::Worksheet(worksheet.into());
                self.effects.push(Effect::Export(export, name));
            }
            Err(reason) => self
                .messages
                .complain(format!("Nothing was made: {reason}.")),
        }
    }
}
