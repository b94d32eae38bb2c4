//! Checking someone's raycaster in the window: what has been handed in, and what was found.

mod case;

pub use case::{Case, Casework, Checked};

use super::shared::Shared;
use super::{Effect, Side};
use crate::formulas::{Lens, LensSettings};
use crate::geometry::Angle;
use crate::mistakes::check::{Area, Claims, Exhibit, Finding};
use crate::scene::{Aid, Pin, Preset, Rays, View};
use crate::things::Pose;
use crate::translation::translated;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckAction {
    ChooseFile,
    /// Checks this part of the picture, or all of it.
    Crop(Option<Area>),
    /// What the student says of their program, for the next check.
    Claim(Claims),
    /// Checks again, in the scene that is showing now.
    Again,
    /// Opens the inspector on this column.
    Inspect(usize),
}

#[derive(Debug, Default)]
pub(super) struct Checking {
    pub claims: Claims,
    /// The case that is being worked on.
    pub pending: Option<Case>,
    /// It stays until there is something better to show.
    pub outcome: Option<Arc<Checked>>,
}

impl Checking {
    pub fn act(&mut self, action: CheckAction, shared: &mut Shared) {
        let shown = self.outcome.as_ref().map(|outcome| outcome.case.clone());
        match (action, self.pending.clone().or(shown)) {
            (CheckAction::ChooseFile, _) => shared.effects.push(Effect::ChooseExhibit),
            (CheckAction::Claim(claims), _) => self.claims = claims,
            (CheckAction::Crop(crop), Some(case)) => self.start(case.exhibit, crop, shared),
            (CheckAction::Again, Some(case)) => self.start(case.exhibit, case.crop, shared),
            (CheckAction::Inspect(column), _) => self.inspect(column, shared),
            (_, None) => {}
        }
    }

    pub fn start(&mut self, exhibit: Arc<Exhibit>, crop: Option<Area>, shared: &mut Shared) {
        let case = Case {
            exhibit,
            crop,
            claims: self.claims,
            world: shared.session.world().clone(),
            percent: Arc::default(),
        };
        shared.effects.push(Effect::Check(Box::new(case.clone())));
        shared.open_side(Side::Check);
        self.pending = Some(case);
    }

    /// Another scene has been opened. A picture that fitted nothing may have been waiting for its map.
    pub fn begin(&mut self, shared: &mut Shared) {
        let has_no_fit = self
            .finding()
            .is_some_and(|finding| finding.fitted.is_none());
        let is_outdated = |case: &Case| !case.is_about(shared.session.world());
        if self.pending.as_ref().map_or(has_no_fit, is_outdated) && shared.side == Some(Side::Check)
        {
            self.act(CheckAction::Again, shared);
        }
    }

    pub fn finish(&mut self, outcome: Arc<Checked>, shared: &mut Shared) {
        // A slow answer must not replace a later one.
        let is_answered = |case: &mut Case| Arc::ptr_eq(&case.percent, &outcome.case.percent);
        if self.pending.take_if(is_answered).is_none() {
            return;
        }
        match &outcome.result {
            Err(refusal) if self.finding().is_some() => {
                return shared.messages.complain(tr!(
                    "That cannot be checked: {reason}.",
                    reason = translated(refusal)
                ));
            }
            Ok((finding, _)) if outcome.case.is_about(shared.session.world()) => {
                stand_there(finding, shared)
            }
            _ => {}
        }
        self.outcome = Some(outcome);
    }

    fn finding(&self) -> Option<&Finding> {
        let (finding, _) = self.outcome.as_ref()?.result.as_ref().ok()?;
        Some(finding)
    }

    /// Shows the right view with the other program's rays, and pins that of `column`.
    fn inspect(&self, column: usize, shared: &mut Shared) {
        let is_about_this_map =
            |outcome: &Arc<Checked>| outcome.case.is_about(shared.session.world());
        let finding = self.finding().filter(|finding| finding.fitted.is_some());
        let Some(finding) = finding.filter(|_| self.outcome.iter().any(is_about_this_map)) else {
            return;
        };
        stand_there(finding, shared);
        let view = View {
            rays: Rays::Count(finding.rays as u32),
            ..shared.session.scene().view.with(Preset::Correct)
        };
        shared.set_view(view);
        let lens = Lens::new(LensSettings::from(&view), 1.0, 1.0);
        let aids = shared.session.aids_mut();
        aids.pin = Some(Pin::at_radians(
            lens.angle(Lens::place(column, finding.rays)),
        ));
        aids.show.insert(Aid::Formulas);
    }
}

/// Gives the particle the pose and the field of view that were found. With no fit, nothing changes.
fn stand_there(finding: &Finding, shared: &mut Shared) {
    let Some(fitted) = finding.fitted else {
        return;
    };
    let position = fitted.pose.eye;
    let heading = fitted.pose.heading;
    shared.session.viewer_mut().pose = Pose { position, heading };
    shared.frame_map(|map| map.keeping_in_sight(position));
    shared.set_view(View {
        fov: Angle::from_degrees((fitted.fov.degrees() * 10.0).round() / 10.0),
        ..shared.session.scene().view
    });
}
