//! Going through a lesson: showing answers, checking the pupil's, and turning its pages.

mod authoring;
mod way_on;

pub(super) use way_on::WayOn;

use super::files::Files;
use super::session::Revision;
use super::shared::Shared;
use super::{Purpose, Session};
use crate::document::Document;
use crate::formats::built_in;
use crate::lessons::Judgement;
use crate::stage::Stage;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    /// To the answer, or else the next step.
    Forward,
    Back,
    /// Counted from 0.
    GoToStep(usize),
    /// What a pupil has typed into the answer box.
    CheckAnswer(String),
    /// What is on the screen becomes a new step, or the picture of the step that is showing.
    AddStep,
    RetakeStep,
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
    /// The document that the pupil has got to.
    series: Revision,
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

    /// All is forgotten in a document that the lesson did not lead to.
    pub fn begin(&mut self, session: &Session) {
        if self.series != session.series() {
            *self = Self::default();
        }
        self.series = session.series();
        self.verdict = None;
    }

    pub fn act(&mut self, action: LessonAction, files: &mut Files, shared: &mut Shared) {
        match action {
            LessonAction::Forward => self.go_forward(files, shared),
            LessonAction::Back => self.go_back(files, shared),
            LessonAction::GoToStep(number) => shared.go_to_step(number),
            LessonAction::CheckAnswer(typed) => self.check_answer(&typed, shared),
            LessonAction::AddStep => authoring::add_step(shared),
            LessonAction::RetakeStep => authoring::retake_step(shared),
        }
        self.series = shared.session.series();
    }

    fn go_forward(&mut self, files: &mut Files, shared: &mut Shared) {
        let number = shared.session.document().switches.step;
        let seed = shared.new_seed();
        let (name, seed) = match shared.session.way_on() {
            None => return,
            Some(WayOn::Answer) => {
                self.verdict = None;
                return self.show_answer(false, shared);
            }
            Some(WayOn::NextStep) => return shared.go_to_step(number + 1),
            Some(WayOn::FirstStep) => {
                self.ways_back.push(WayBack::LastStep);
                return shared.go_to_step(0);
            }
            Some(WayOn::MoreQuestions(seed)) => ("practice", seed),
            Some(WayOn::NextLesson(name)) => (name, seed),
            Some(WayOn::Game) => ("escape", seed),
            Some(WayOn::FirstScene) => ("random", seed),
        };
        let left = Box::new(shared.session.document().clone());
        self.ways_back.push(WayBack::Lesson(left));
        files.open_at_once(Purpose::Open, built_in::open(name, seed), shared);
    }

    fn go_back(&mut self, files: &mut Files, shared: &mut Shared) {
        let document = shared.session.document();
        if let Some(number) = document.switches.step.checked_sub(1) {
            return shared.go_to_step(number);
        }
        match self.ways_back.pop() {
            None => {}
            Some(WayBack::LastStep) => shared.go_to_step(document.steps.len().saturating_sub(1)),
            Some(WayBack::Lesson(left)) => {
                let last = left.switches.step;
                files.open_at_once(Purpose::Open, Ok(left.as_authored_at(last)), shared);
            }
        }
    }

    fn show_answer(&mut self, was_answered_right: bool, shared: &mut Shared) {
        if let Some(seed) = shared.session.practice_seed() {
            let question = (seed, shared.session.document().switches.step);
            self.results.entry(question).or_insert(was_answered_right);
        }
        put_the_picture_back(shared);
        shared.session.show_answer();
    }

    fn check_answer(&mut self, typed: &str, shared: &mut Shared) {
        let expect = shared.session.step().and_then(|(_, step)| step.expect);
        let Some(expect) = expect.filter(|_| shared.session.has_secret()) else {
            return;
        };
        let judge = |stage: &Stage| expect.check(typed, &stage.readings());
        let where_they_stood = shared.display.stage().map(judge);
        put_the_picture_back(shared);
        let verdict = match shared.display.stage().map(judge) {
            None => return,
            Some(Judgement::Wrong(_)) if where_they_stood == Some(Judgement::Right) => {
                Judgement::Unclear(tr!(
                    "Right, for the picture that you had. Now try the step's own."
                ))
            }
            Some(verdict) => verdict,
        };
        self.verdict = Some(verdict);
        if verdict == Judgement::Right {
            self.show_answer(true, shared);
        }
    }
}

/// So that the picture agrees with words that were written for it.
fn put_the_picture_back(shared: &mut Shared) {
    let Some((_, step)) = shared.session.step().filter(|(_, step)| !step.is_live()) else {
        return;
    };
    let pupil_picks_the_ray = step.leaves_the_ray_to_the_pupil();
    let picked = shared.session.aids().pin;
    let picture = |shared: &Shared| {
        let readings = shared.display.stage().map(Stage::readings);
        (shared.session.viewer().pose, readings)
    };
    let before = picture(shared);
    shared.session.restore_step();
    if pupil_picks_the_ray {
        shared.session.aids_mut().pin = picked;
    }
    shared.playback.begin();
    shared.display.restage_as(&shared.session);
    if picture(shared) != before {
        shared.messages.say(tr!("Back at the step's own picture."));
    }
}
