//! The menu bar, with its three short menus: File, Edit and Code. No menu has more than twelve rows.

mod explain;
mod lessons;
mod scenes;
mod view;

use super::menu_parts::{menu, roomy, submenu};
use super::widgets::{button, command, device, radios, undo_and_redo};
use super::{Room, Shown};
use crate::app::{Action, ExportAction, FileAction, Session, Side, WorkshopAction};
use egui::{Align, Button, Label, Layout, RichText, Ui};

/// The scene's name is left out if it has fewer points than this.
const LEAST_CAPTION_WIDTH: f32 = 120.0;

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
        if Room::of(ui.ctx()).holds_the_menu_bar() {
            each_menu(
                ui,
                shown,
                |ui, name, contents| menu(ui, name, contents),
                actions,
            );
        } else {
            menu(ui, "Menu", |ui| {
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
                    .add(Button::new("Controls").selected(are_shown))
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
    add(ui, "File", &mut |ui| file_menu(ui, session, actions));
    add(ui, "Edit", &mut |ui| edit_menu(ui, shown, actions));
    add(ui, "Scenes", &mut |ui| scenes::show(ui, shown, actions));
    add(ui, "Lessons", &mut |ui| lessons::show(ui, shown, actions));
    add(ui, "Code", &mut |ui| code_menu(ui, shown, actions));
    add(ui, "View", &mut |ui| view::show(ui, shown, actions));
    // In a game no ray can be pinned.
    if !session.scene().pieces.is_game() {
        add(ui, "Explain", &mut |ui| explain::show(ui, shown, actions));
    }
    let help = device(ui).pick("Keys", "Help");
    button(ui, help, "", Action::Toggle(Side::Help), actions);
}

/// The words at the right end of the bar.
fn caption(session: &Session) -> String {
    let mut parts = vec![session.name()];
    if let Some(recipe) = session.recipe() {
        parts.push(format!("seed {}", recipe.seed()));
    }
    if session.is_unsaved() {
        parts.push("unsaved".into());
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
    item(ui, "Open…", Some("O"), FileAction::Open.into());
    item(ui, "Save", Some("S"), FileAction::Save.into());
    item(ui, "Save as…", Some("Shift+S"), FileAction::SaveAs.into());
    ui.separator();
    let export = Action::Toggle(Side::Export);
    item(ui, "Export a picture, film or table…", None, export);
    let copy = ExportAction::CopyPicture;
    item(ui, "Copy the picture", Some("C"), copy.into());
    item(ui, "Copy link", None, ExportAction::CopyLink.into());
    if session.is_lesson() {
        let copy = ExportAction::CopyLessonLink;
        item(ui, "Copy link to the whole lesson", None, copy.into());
    }
    let copy = ExportAction::CopyEmbedCode;
    item(ui, "Copy embed code", None, copy.into());
    if is_a_page {
        item(ui, "Paste", Some("V"), FileAction::Paste.into());
        ui.separator();
        let save = ExportAction::SaveWebPage;
        item(ui, "Save as a web page", None, save.into());
    } else {
        let ask = Action::TogglePageAddress;
        item(ui, "Web address for links…", None, ask);
        ui.separator();
        item(ui, "Quit", Some("Q"), FileAction::Quit.into());
    }
}

fn edit_menu(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let name = if shown.editor.is_some() {
        "Close the editor"
    } else {
        "Draw and edit"
    };
    button(ui, name, "E", Action::ToggleEditor, actions);
    ui.separator();
    undo_and_redo(ui, shown.session, actions);
    button(ui, "Reset all", "", Action::ResetAll, actions);
}

fn code_menu(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    button(
        ui,
        "Workshop: write your own",
        "",
        WorkshopAction::Open,
        actions,
    );
    // Both need rays that can be pinned.
    if !shown.session.scene().pieces.is_game() {
        for (name, side) in [
            ("Check my raycaster…", Side::Check),
            ("Gallery of mistakes…", Side::Gallery),
        ] {
            button(ui, name, "", Action::Toggle(side), actions);
        }
        ui.separator();
    }
    let mut settings = shown.settings.clone();
    submenu(ui, "Engine", |ui| radios(ui, &mut settings.engine));
    if settings != *shown.settings {
        actions.push(Action::SetSettings(settings));
    }
}
