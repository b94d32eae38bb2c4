//! The menu bar, with its three short menus: File, Edit and Code. No menu has more than twelve rows.

mod explain;
mod lessons;
mod scenes;
mod view;

use super::menu_parts::{menu, roomy, submenu};
use super::widgets::{button, command, device, extra_width, radios, undo_and_redo};
use super::{Room, Shown};
use crate::app::{Action, ExportAction, FileAction, Session, Side, WorkshopAction};
use egui::{Align, Button, Label, Layout, RichText, Ui};

/// The scene's name is left out if it has fewer points than this.
const LEAST_CAPTION_WIDTH: f32 = 120.0;
/// The words that stand side by side in the bar, to be measured.
const IN_THE_BAR: [&str; 9] = [
    "File", "Edit", "Scenes", "Lessons", "Code", "View", "Explain", "Keys", "Controls",
];

/// Where the controls under the panes can be hidden, `shows_controls` tells whether they are there.
pub(super) fn show(
    ui: &mut Ui,
    shown: Shown,
    shows_controls: Option<bool>,
    actions: &mut Vec<Action>,
) {
    ui.horizontal(|ui| {
        roomy(ui.style_mut());
        ui.spacing_mut().item_spacing.x = 0.0;
        if Room::of(ui.ctx()).holds_the_menu_bar(extra_width(ui, &IN_THE_BAR)) {
            each_menu(
                ui,
                shown,
                |ui, name, contents| menu(ui, name, contents),
                actions,
            );
        } else {
            menu(ui, tr!("Menu"), |ui| {
                each_menu(
                    ui,
                    shown,
                    |ui, name, contents| submenu(ui, name, contents),
                    actions,
                )
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(are_shown) = shows_controls
                && ui
                    .add(Button::new(tr!("Controls")).selected(are_shown))
                    .clicked()
            {
                actions.push(Action::ShowControls(!are_shown));
            }
            if ui.available_width() > LEAST_CAPTION_WIDTH {
                ui.add_space(8.0);
                ui.add(Label::new(RichText::new(caption(shown.session)).weak()).truncate());
            }
        });
    });
}

/// Adds a menu with this name and these contents: to the bar, or to the one menu of a narrow window.
type AddMenu = fn(&mut Ui, &str, &mut dyn FnMut(&mut Ui));

fn each_menu(ui: &mut Ui, shown: Shown, add: AddMenu, actions: &mut Vec<Action>) {
    let session = shown.session;
    add(ui, tr!("File"), &mut |ui| file_menu(ui, session, actions));
    add(ui, tr!("Edit"), &mut |ui| edit_menu(ui, shown, actions));
    add(ui, tr!("Scenes"), &mut |ui| {
        scenes::show(ui, shown, actions)
    });
    add(ui, tr!("Lessons"), &mut |ui| {
        lessons::show(ui, shown, actions)
    });
    add(ui, tr!("Code"), &mut |ui| code_menu(ui, shown, actions));
    add(ui, tr!("View"), &mut |ui| view::show(ui, shown, actions));
    // In a game no ray can be pinned.
    if !session.scene().pieces.is_game() {
        add(ui, tr!("Explain"), &mut |ui| {
            explain::show(ui, shown, actions)
        });
    }
    // Translators: on the keyboard.
    let help = device(ui).pick(tr!("Keys"), tr!("Help"));
    button(ui, help, "", Action::Toggle(Side::Help), actions);
}

/// The words at the right end of the bar.
fn caption(session: &Session) -> String {
    let mut parts = vec![session.name()];
    if let Some(recipe) = session.recipe() {
        parts.push(tr!("seed {seed}", seed = recipe.seed()));
    }
    if session.is_unsaved() {
        parts.push(tr!("unsaved").into());
    }
    parts.join("  ·  ")
}

fn file_menu(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let is_a_page = cfg!(target_arch = "wasm32");
    // Each key here goes with Ctrl.
    let mut item = |ui: &mut Ui, name: &str, key: Option<&str>, action: Action| {
        let key = key.map(|key| format!("{}{key}", command(ui)));
        button(ui, name, &key.unwrap_or_default(), action, actions);
    };
    item(ui, tr!("Open…"), Some("O"), FileAction::Open.into());
    item(ui, tr!("Save"), Some("S"), FileAction::Save.into());
    item(
        ui,
        tr!("Save as…"),
        Some("Shift+S"),
        FileAction::SaveAs.into(),
    );
    ui.separator();
    let export = Action::Toggle(Side::Export);
    item(ui, tr!("Export a picture, film or table…"), None, export);
    let copy = ExportAction::CopyPicture;
    item(ui, tr!("Copy the picture"), Some("C"), copy.into());
    item(ui, tr!("Copy link"), None, ExportAction::CopyLink.into());
    if session.is_lesson() {
        let copy = ExportAction::CopyLessonLink;
        item(ui, tr!("Copy link to the whole lesson"), None, copy.into());
    }
    let copy = ExportAction::CopyEmbedCode;
    item(ui, tr!("Copy embed code"), None, copy.into());
    if is_a_page {
        item(ui, tr!("Paste"), Some("V"), FileAction::Paste.into());
        ui.separator();
        let save = ExportAction::SaveWebPage;
        item(ui, tr!("Save as a web page"), None, save.into());
    } else {
        let ask = Action::TogglePageAddress;
        item(ui, tr!("Web address for links…"), None, ask);
        ui.separator();
        item(ui, tr!("Quit"), Some("Q"), FileAction::Quit.into());
    }
}

fn edit_menu(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let name = if shown.editor.is_some() {
        tr!("Close the editor")
    } else {
        tr!("Draw and edit")
    };
    button(ui, name, "E", Action::ToggleEditor, actions);
    ui.separator();
    undo_and_redo(ui, shown.session, actions);
    button(ui, tr!("Reset all"), "", Action::ResetAll, actions);
}

fn code_menu(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    button(
        ui,
        tr!("Workshop: write your own"),
        "",
        WorkshopAction::Open,
        actions,
    );
    // Both need rays that can be pinned.
    if !shown.session.scene().pieces.is_game() {
        for (name, side) in [
            (tr!("Check my raycaster…"), Side::Check),
            (tr!("Gallery of mistakes…"), Side::Gallery),
        ] {
            button(ui, name, "", Action::Toggle(side), actions);
        }
        ui.separator();
    }
    let mut settings = shown.settings.clone();
    submenu(ui, tr!("Engine"), |ui| radios(ui, &mut settings.engine));
    if settings != *shown.settings {
        actions.push(Action::SetSettings(settings));
    }
}
