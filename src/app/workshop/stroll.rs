//! The learner's walk through the workshop's world. It is a scene like any other, so the keys, the
//! pointer and the walls work as they do everywhere. Only its picture is the learner's.

use crate::app::display::look_of;
use crate::app::input::{Keyboard, Pointer};
use crate::app::shared::Shared;
use crate::app::{Action, Settings, ui};
use crate::stage::{Look, Stage};
use crate::workshop::{Function, Pace, Place, Viewpoint};
use std::collections::BTreeSet;

pub(in crate::app) struct Stroll {
    pub place: Place,
    own: Shared,
    pointer: Pointer,
    pace: Pace,
}

impl Stroll {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            own: Shared::new(place.document().into(), Settings::default(), 0),
            pointer: Pointer::default(),
            pace: Pace::Resting,
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.own.display.stage()
    }

    pub fn is_walking(&self) -> bool {
        self.pace == Pace::Walking
    }

    /// One frame. Returns what the keys and the pointer ask for that is not about the walk.
    pub fn update(
        &mut self,
        ui: &mut egui::Ui,
        panes: egui::Rect,
        keyboard: &mut Keyboard,
        shared: &Shared,
    ) -> Vec<Action> {
        let ctx = ui.ctx().clone();
        let own = &mut self.own;
        let before = own.session.viewer().pose;
        let keys = keyboard.read(&ctx, own, false);
        let mut controls = keys.controls;
        let pointed = self.pointer.read(ui, panes, own, &mut controls);
        let mut others = Vec::new();
        for action in [keys.actions, keys.late_actions, pointed].concat() {
            match action {
                Action::PutParticle(particle, place) => own.put_particle(particle, place),
                Action::SetSplit(split) => own.session.aids_mut().split = split,
                other => others.push(other),
            }
        }

        let seconds = own.playback.tick(ctx.input(|input| input.time));
        own.playback
            .advance(&mut own.session, controls, seconds, false);
        let is_walking = own.playback.is_moving || own.session.viewer().pose != before;
        self.pace = if is_walking {
            Pace::Walking
        } else {
            Pace::Resting
        };
        if is_walking {
            ctx.request_repaint();
        }

        let look = Look {
            unit: ui::Room::of(&ctx).pane_unit(ctx.pixels_per_point()),
            theme: shared.settings.theme,
            ..look_of(panes, ctx.pixels_per_point())
        };
        let state = own.playback.shown_state(own.session.state());
        own.display.restage(&own.session, state, look);
        others
    }

    pub(super) fn viewpoint(&self, functions: BTreeSet<Function>) -> Option<Viewpoint> {
        let stage = self.stage()?;
        Some(Viewpoint {
            place: self.place,
            pose: stage.cast().pose,
            functions,
            width_px: stage.views[0].area.size().x as usize,
            pace: self.pace,
        })
    }
}
