//! The Lessons menu: the built-in lessons in teaching order, and making one's own or a worksheet.

use crate::app::ui::menu_parts::submenu;
use crate::app::ui::widgets::{button, button_with_a_note};
use crate::app::ui::{Room, Shown};
use crate::app::{Action, FileAction, Side};
use crate::formats::built_in::{self, BuiltIn};
use crate::lessons::syllabus;
use crate::translation::translated;
use egui::Ui;

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    // The way back to what a teacher has handed out.
    if shown.own_scene.is_some_and(|own| !own.steps.is_empty()) {
        button(
            ui,
            tr!("This page's lesson"),
            "",
            Action::OpenOwnScene,
            actions,
        );
        ui.separator();
    }
    let session = shown.session;
    let open = session.built_in_lesson();
    for lesson in syllabus::ON_THEIR_OWN.into_iter().flat_map(built_in::find) {
        item(ui, lesson, open, actions);
    }
    ui.separator();
    for (number, (heading, names)) in syllabus::GROUPS.iter().enumerate() {
        let is_here = open.is_some_and(|name| names.contains(&name));
        let mark = if is_here { "  •" } else { "" };
        let heading = translated(heading);
        submenu(ui, &format!("{}. {heading}{mark}", number + 1), |ui| {
            for lesson in names.iter().copied().flat_map(built_in::find) {
                item(ui, lesson, open, actions);
            }
        });
    }
    ui.separator();
    let name = if session.is_lesson() {
        tr!("Change this lesson…")
    } else {
        tr!("Make a lesson…")
    };
    button(ui, name, "", Action::Toggle(Side::Steps), actions);
    let worksheet = Action::Toggle(Side::Worksheet);
    button(ui, tr!("Make a worksheet…"), "", worksheet, actions);
}

fn item(ui: &mut Ui, lesson: &BuiltIn, open: Option<&str>, actions: &mut Vec<Action>) {
    let mark = if open != Some(lesson.name) {
        ""
    } else if Room::of(ui.ctx()).is_small() {
        "•"
    } else {
        tr!("• you are here")
    };
    button_with_a_note(
        ui,
        lesson.title(),
        mark,
        FileAction::OpenBuiltIn(lesson.name),
        actions,
    );
}
