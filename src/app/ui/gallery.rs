//! The gallery of mistakes: a panel that switches each on, beside the right view.

use super::widgets::side_heading;
use crate::app::{Action, Session, Side};
use crate::mistakes::{Fault, Faults};
use crate::scene::{Preset, View};
use egui::{RichText, Ui};

pub(super) fn show(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    side_heading(ui, tr!("Mistakes"), Action::Toggle(Side::Gallery), actions);
    ui.weak(tr!("Tick one to see it beside the right view."));
    let before = session.scene().view.faults;
    let mut faults = before;
    for &fault in Fault::ALL {
        let mut is_on = faults.has(fault);
        ui.checkbox(&mut is_on, fault.note().title);
        if is_on {
            faults = faults.with(fault);
            egui::Frame::group(ui.style()).show(ui, |ui| note(ui, fault));
        } else {
            faults = faults.without(fault);
        }
    }
    if faults != before {
        switch_to(faults, session, actions);
    }
}

fn switch_to(faults: Faults, session: &Session, actions: &mut Vec<Action>) {
    actions.push(Action::SetView(View {
        faults,
        ..session.scene().view
    }));
    let mut aids = session.aids().clone();
    aids.compare = (!faults.is_empty()).then_some(Preset::Correct);
    actions.push(Action::SetAids(aids));
}

/// A fault's symptom and cause, and its wrong and right line.
pub(super) fn note(ui: &mut Ui, fault: Fault) {
    let note = fault.note();
    ui.set_width(ui.available_width());
    ui.label(note.symptom);
    ui.weak(note.cause);
    let red = ui.visuals().error_fg_color;
    ui.label(RichText::new(tr!("Wrong:  {code}", code = note.wrong)).color(red));
    // Translators: correct.
    ui.label(RichText::new(tr!("Right:  {code}", code = note.right)).strong());
}
