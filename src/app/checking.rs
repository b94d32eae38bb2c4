//! Checking someone's raycaster in the window: what has been handed in, and what was found.

use super::ui::Side;
use super::{Action, App, Effect, Purpose, Report, Source};
use crate::check::{Area, Exhibit, Finding, Panels, Setup};
use crate::formulas::{Lens, LensSettings};
use crate::geometry::Angle;
use crate::scene::{Aid, Pin, Preset, Rays, View};
use crate::things::Pose;
use crate::world::World;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckAction {
    TogglePanel,
    ChooseFile,
    /// Checks this part of the picture, or all of it.
    Crop(Option<Area>),
    /// Checks again, in the scene and from the pose that are showing now.
    Again,
    /// Opens the inspector on this column.
    Inspect(usize),
}

/// All that one check needs.
#[derive(Clone, Debug)]
pub struct Case {
    pub exhibit: Arc<Exhibit>,
    pub crop: Option<Area>,
    pub pose: Pose,
    world: World,
    /// Cases are counted, so that a slow answer cannot replace a later one.
    number: u64,
}

#[derive(Debug)]
pub struct Outcome {
    pub case: Case,
    pub result: Result<(Finding, Panels), String>,
}

#[derive(Debug, Default)]
pub(super) struct Checking {
    pub case: Option<Case>,
    /// `None` while the case is being worked on.
    pub outcome: Option<Arc<Outcome>>,
}

impl Case {
    /// The slow part, for the shell to do in the background.
    pub fn run(self) -> Report {
        let finding = self
            .exhibit
            .check(&Setup::of(&self.world, self.pose), self.crop);
        let result = finding.map(|finding| {
            let panels = self.exhibit.panels(&finding);
            (finding, panels)
        });
        Report::Checked(Arc::new(Outcome { case: self, result }))
    }

    /// Whether it is about these walls, seen from this pose.
    pub fn is_about(&self, world: &World, pose: Pose) -> bool {
        self.pose == pose && Arc::ptr_eq(&self.world.scene().walls, &world.scene().walls)
    }
}

impl App {
    /// The latest finding, or why there is none.
    pub fn check_outcome(&self) -> Option<&Outcome> {
        self.checking.outcome.as_deref()
    }

    /// For what is dropped or pasted. While the check's panel is open, all of that is checked.
    pub(super) fn take_in(&mut self, source: Source) {
        let purpose = if self.panels.is_open(Side::Check) {
            Purpose::Check
        } else {
            Purpose::Open
        };
        self.effects.push(Effect::Load(source, purpose));
    }

    pub(super) fn start_check(&mut self, exhibit: Arc<Exhibit>, crop: Option<Area>) {
        let case = Case {
            exhibit,
            crop,
            pose: self.session.viewer().pose,
            world: self.session.world().clone(),
            number: self
                .checking
                .case
                .as_ref()
                .map_or(0, |case| case.number + 1),
        };
        self.effects.push(Effect::Check(Box::new(case.clone())));
        self.checking.case = Some(case);
        self.checking.outcome = None;
        self.panels.open(Side::Check);
    }

    pub(super) fn finish_check(&mut self, outcome: Arc<Outcome>) {
        let latest = self.checking.case.as_ref();
        if latest.is_some_and(|case| case.number == outcome.case.number) {
            self.checking.outcome = Some(outcome);
        }
    }

    pub(super) fn act_on_check(&mut self, action: CheckAction) {
        match (action, self.checking.case.clone()) {
            (CheckAction::TogglePanel, _) => self.panels.toggle(Side::Check),
            (CheckAction::ChooseFile, _) => self.effects.push(Effect::ChooseExhibit),
            (CheckAction::Crop(crop), Some(case)) => self.start_check(case.exhibit, crop),
            (CheckAction::Again, Some(case)) => self.start_check(case.exhibit, case.crop),
            (CheckAction::Inspect(column), _) => self.inspect_column(column),
            (_, None) => {}
        }
    }

    /// Shows the right view with the other program's rays, and pins that of `column`.
    fn inspect_column(&mut self, column: usize) {
        let Some(outcome) = self.checking.outcome.clone() else {
            return;
        };
        let Ok((finding, _)) = &outcome.result else {
            return;
        };
        let conventions = &finding.conventions;
        let view = View {
            fov: Angle::from_degrees((conventions.fov_deg * 10.0).round() / 10.0),
            rays: Rays::Count(conventions.rays as u32),
            ..self.session.scene().view.with(Preset::Correct)
        };
        self.act(Action::SetPose(outcome.case.pose));
        self.act(Action::SetView(view));
        let lens = Lens::new(LensSettings::from(&view), 1.0, 1.0);
        let aids = self.session.aids_mut();
        aids.pin = Some(Pin::at_radians(
            lens.angle(Lens::place(column, conventions.rays)),
        ));
        aids.show.insert(Aid::Formulas);
    }
}
