//! Checking someone's raycaster in the window: what has been handed in, and what was found.

mod case;

pub use case::{Case, Checked};

use super::shared::Shared;
use super::{Effect, Side};
use crate::check::{Area, Exhibit};
use crate::formulas::{Lens, LensSettings};
use crate::geometry::Angle;
use crate::scene::{Aid, Pin, Preset, Rays, View};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckAction {
    ChooseFile,
    /// Checks this part of the picture, or all of it.
    Crop(Option<Area>),
    /// Checks again, in the scene and from the pose that are showing now.
    Again,
    /// Opens the inspector on this column.
    Inspect(usize),
}

#[derive(Debug, Default)]
pub(super) struct Checking {
    pub case: Option<Case>,
    /// `None` while the case is being worked on.
    pub outcome: Option<Arc<Checked>>,
}

impl Checking {
    pub fn act(&mut self, action: CheckAction, shared: &mut Shared) {
        match (action, self.case.clone()) {
            (CheckAction::ChooseFile, _) => shared.effects.push(Effect::ChooseExhibit),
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
            pose: shared.session.viewer().pose,
            world: shared.session.world().clone(),
            number: self.case.as_ref().map_or(0, |case| case.number + 1),
        };
        shared.effects.push(Effect::Check(Box::new(case.clone())));
        shared.side = Some(Side::Check);
        self.case = Some(case);
        self.outcome = None;
    }

    pub fn finish(&mut self, outcome: Arc<Checked>) {
        let latest = self.case.as_ref();
        if latest.is_some_and(|case| case.number == outcome.case.number) {
            self.outcome = Some(outcome);
        }
    }

    /// Shows the right view with the other program's rays, and pins that of `column`.
    fn inspect(&self, column: usize, shared: &mut Shared) {
        let Some(outcome) = &self.outcome else {
            return;
        };
        let Ok((finding, _)) = &outcome.result else {
            return;
        };
        let conventions = &finding.conventions;
        let view = View {
            fov: Angle::from_degrees((conventions.fov_deg * 10.0).round() / 10.0),
            rays: Rays::Count(conventions.rays as u32),
            ..shared.session.scene().view.with(Preset::Correct)
        };
        shared.session.viewer_mut().pose = outcome.case.pose;
        shared.set_view(view);
        let lens = Lens::new(LensSettings::from(&view), 1.0, 1.0);
        let aids = shared.session.aids_mut();
        aids.pin = Some(Pin::at_radians(
            lens.angle(Lens::place(column, conventions.rays)),
        ));
        aids.show.insert(Aid::Formulas);
    }
}
