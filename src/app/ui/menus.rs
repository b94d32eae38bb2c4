//! The menu bar, with its two short menus: File and Edit.

use super::widgets::{button, command, scrolling};
use super::{Shown, explain, lessons_menu, scenes_menu, view_menu};
use crate::app::{Action, Session};
use egui::containers::menu::{MenuButton, MenuConfig, menu_style};
use egui::{Align, Layout, PopupCloseBehavior, ScrollArea, Ui};

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let session = shown.session;
    ui.horizontal_wrapped(|ui| {
        roomy(ui.style_mut());
        ui.spacing_mut().item_spacing.x = 0.0;
        menu(ui, "File", |ui| file_menu(ui, session.is_lesson(), actions));
        menu(ui, "Edit", |ui| {
            edit_menu(ui, session, shown.editor.is_some(), actions)
        });
        menu(ui, "Scenes", |ui| {
            scenes_menu::show(ui, session.recipe(), actions)
        });
        menu(ui, "Lessons", |ui| lessons_menu::show(ui, session, actions));
        menu(ui, "View", |ui| {
            view_menu::show(
                ui,
                session,
                shown.settings,
                shown.playback.is_paused,
                actions,
            )
        });
        // In a game no ray can be pinned.
        if !session.scene().pieces.is_game() {
            menu(ui, "Explain", |ui| {
                explain::show(
                    ui,
                    session.scene(),
                    session.aids(),
                    session.viewer().pose,
                    actions,
                )
            });
        }
        button(ui, "Keys", "", Action::ToggleHelp, actions);
        if ui.available_size_before_wrap().x > 160.0 {
            let name = egui::Label::new(egui::RichText::new(caption(session)).weak()).truncate();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(name));
        }
    });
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
    parts.join("  ·  ") + "  "
}

/// egui panics when a scroll bar that is shorter than its handle is dragged.
pub(super) fn least_scrolled_height(ui: &Ui) -> f32 {
    2.0 * ui.spacing().scroll.handle_min_length
}

/// A menu that stays open while its switches are tried out.
fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new()
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(roomy);
    let height = (ui.ctx().content_rect().height() - 60.0).max(least_scrolled_height(ui));
    let area = ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height);
    MenuButton::new(name)
        .config(config)
        .ui(ui, |ui| scrolling(ui, area, contents));
}

fn roomy(style: &mut egui::Style) {
    menu_style(style);
    style.spacing.button_padding.x = 8.0;
    style.spacing.item_spacing.y = 2.0;
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

fn file_menu(ui: &mut Ui, is_lesson: bool, actions: &mut Vec<Action>) {
    let command = command(ui);
    button(ui, "Open…", &format!("{command}O"), Action::Open, actions);
    button(ui, "Save", &format!("{command}S"), Action::Save, actions);
    button(
        ui,
        "Save as…",
        &format!("{command}Shift+S"),
        Action::SaveAs,
        actions,
    );
    ui.separator();
    button(
        ui,
        "Export a picture, film or table…",
        "",
        Action::ToggleExport,
        actions,
    );
    button(
        ui,
        "Copy the picture",
        &format!("{command}C"),
        Action::CopyPicture,
        actions,
    );
    button(ui, "Copy link", "", Action::CopyLink, actions);
    if is_lesson {
        button(
            ui,
            "Copy link to the whole lesson",
            "",
            Action::CopyLessonLink,
            actions,
        );
    }
    ui.separator();
    button(
        ui,
        "Make a worksheet…",
        "",
        Action::ToggleWorksheet,
        actions,
    );
    if cfg!(not(target_arch = "wasm32")) {
        ui.separator();
        button(ui, "Quit", &format!("{command}Q"), Action::Quit, actions);
    }
}

fn edit_menu(ui: &mut Ui, session: &Session, is_editing: bool, actions: &mut Vec<Action>) {
    let command = command(ui);
    let name = if is_editing {
        "Close the editor"
    } else {
        "Draw and edit"
    };
    button(ui, name, "E", Action::ToggleEditor, actions);
    ui.separator();
    ui.add_enabled_ui(session.can_undo(), |ui| {
        button(ui, "Undo", &format!("{command}Z"), Action::Undo, actions)
    });
    ui.add_enabled_ui(session.can_redo(), |ui| {
        button(ui, "Redo", &format!("{command}Y"), Action::Redo, actions)
    });
    button(ui, "Reset all", "", Action::ResetAll, actions);
}
