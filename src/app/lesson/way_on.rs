//! What comes next in a lesson.

use crate::app::Session;
use crate::document::Kind;
use crate::lessons::syllabus;

/// Where Page Down leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum WayOn {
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

impl Session {
    /// `None` in a plain scene that hides nothing.
    pub(in crate::app) fn way_on(&self) -> Option<WayOn> {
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
    pub(in crate::app) fn has_its_own_questions(&self) -> bool {
        self.is_lesson() && self.practice_seed().is_none()
    }

    pub(in crate::app) fn practice_seed(&self) -> Option<u64> {
        match self.document().kind {
            Kind::Practice { seed } if self.built_in_lesson().is_some() => Some(seed),
            _ => None,
        }
    }
}
