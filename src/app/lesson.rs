//! Going through a lesson: showing answers, checking the pupil's, and what comes next.
use super::{App, Effect, Purpose, Session};
use crate::document::{Document, Kind};
use crate::formats::{ReadError, built_in};
use crate::keys::limits;
use crate::lessons::worksheet::Printing;
use crate::lessons::{Control, Judgement, syllabus};
use crate::render::export::{Export, Worksheet};
use crate::stage::Stage;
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

/// Where Page Up leads from a first step: to the end from which Page Down came.
#[derive(Debug)]
enum WayBack {
    LastStep,
    Lesson(Box<Document>),
}

/// How the pupil is getting on. It is never saved or sent.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// On the latest answer to the step that is showing.
    pub verdict: Option<Judgement>,
    /// For each practice question, by its round's seed and its number: whether it was answered
    /// right before its answer was shown.
    results: BTreeMap<(u64, usize), bool>,
    /// The latest is last.
    ways_back: Vec<WayBack>,
}

impl Progress {
    pub fn has_a_way_back(&self) -> bool {
        !self.ways_back.is_empty()
    }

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
        Some(match self.built_in_lesson() {
            Some("course") => WayOn::Game,
            Some(name) => syllabus::after(name).map_or(WayOn::FirstScene, WayOn::NextLesson),
            None => WayOn::FirstStep,
        })
    }

    /// The name of the built-in lesson that is open. One that has been changed is its author's own.
    pub fn built_in_lesson(&self) -> Option<&'static str> {
        self.document()
            .lesson_name()
            .filter(|_| self.revision() == self.opened_revision())
    }

    /// Whether a worksheet has this lesson's questions, and not those of practice.
    pub(super) fn has_its_own_questions(&self) -> bool {
        self.is_lesson() && self.practice_seed().is_none()
    }

    pub(super) fn practice_seed(&self) -> Option<u64> {
        match self.document().kind {
            Kind::Practice { seed } if self.built_in_lesson().is_some() => Some(seed),
            _ => None,
        }
    }
}

impl App {
    pub(super) fn go_forward(&mut self) {
        let number = self.session.document().switches.step;
        let seed = self.new_seed();
        match self.session.way_on() {
            None => {}
            Some(WayOn::Answer) => {
                self.progress.verdict = None;
                self.show_answer(false);
            }
            Some(WayOn::NextStep) => self.go_to_step(number + 1),
            Some(WayOn::MoreQuestions(seed)) => self.go_on_to("practice", seed),
            Some(WayOn::NextLesson(name)) => self.go_on_to(name, seed),
            Some(WayOn::Game) => self.go_on_to("escape", seed),
            Some(WayOn::FirstScene) => self.go_on_to("random", seed),
            Some(WayOn::FirstStep) => {
                self.progress.ways_back.push(WayBack::LastStep);
                self.go_to_step(0);
            }
        }
    }

    fn go_on_to(&mut self, name: &str, seed: u64) {
        let left = Box::new(self.session.document().clone());
        self.progress.ways_back.push(WayBack::Lesson(left));
        self.open_with_the_same_progress(built_in::open(name, seed));
    }

    pub(super) fn go_back(&mut self) {
        let document = self.session.document();
        if let Some(number) = document.switches.step.checked_sub(1) {
            return self.go_to_step(number);
        }
        match self.progress.ways_back.pop() {
            None => {}
            Some(WayBack::LastStep) => self.go_to_step(document.steps.len().saturating_sub(1)),
            Some(WayBack::Lesson(left)) => {
                let last = left.switches.step;
                self.open_with_the_same_progress(Ok(left.as_authored_at(last)));
            }
        }
    }

    fn open_with_the_same_progress(&mut self, document: Result<Document, ReadError>) {
        let progress = std::mem::take(&mut self.progress);
        self.open_at_once(Purpose::Open, document);
        self.progress = Progress {
            verdict: None,
            ..progress
        };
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
        // A grid walk that pupils were to follow is shown to its end.
        if let Some((_, step)) = self.session.step()
            && step.controls.contains(&Control::Dda)
        {
            self.session.aids_mut().dda_step = limits::GRID_STEPS;
        }
    }

    /// So that the picture agrees with words that were written for it.
    fn put_the_picture_back(&mut self) {
        let Some((_, step)) = self.session.step().filter(|(_, step)| !step.is_live()) else {
            return;
        };
        let pupil_picks_the_ray = step.leaves_the_ray_to_the_pupil();
        let picked = self.session.aids().pin;
        let picture = |app: &Self| (app.session.viewer().pose, app.stage().map(Stage::readings));
        let before = picture(self);
        self.session.restore_step();
        if pupil_picks_the_ray {
            self.session.aids_mut().pin = picked;
        }
        self.playback.begin(self.playback.is_sweeping);
        self.display.restage_as(&self.session);
        if picture(self) != before {
            self.messages.say("Back at the step's own picture.");
        }
    }

    pub(super) fn check_answer(&mut self, typed: &str) {
        let expect = self.session.step().and_then(|(_, step)| step.expect);
        let Some(expect) = expect.filter(|_| self.session.has_secret()) else {
            return;
        };
        let judge = |app: &Self| Some(expect.check(typed, &app.stage()?.readings()));
        let where_they_stood = judge(self);
        self.put_the_picture_back();
        let verdict = match judge(self) {
            None => return,
            Some(Judgement::Wrong(_)) if where_they_stood == Some(Judgement::Right) => {
                Judgement::Unclear("Right, for the picture that you had. Now try the step's own.")
            }
            Some(verdict) => verdict,
        };
        self.progress.verdict = Some(verdict);
        if verdict == Judgement::Right {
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
            (
                built_in::open("practice", seed),
                format!("practice-{seed}.html"),
            )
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
