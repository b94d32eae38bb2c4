//! The menu bar.

use super::widgets::{command, named, number_row, radios, scrolling, strength_row, submenu};
use crate::app::{Action, App, Settings};
use crate::formats::built_in::{self, Shelf};
use crate::scene::{Choice, Preset, Recipe, limits};
use egui::containers::menu::{MenuButton, MenuConfig, menu_style};
use egui::{Align, DragValue, Layout, PopupCloseBehavior, ScrollArea, Ui};

/// A menu that stays open while its switches are tried out.
fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new()
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(roomy);
    let height = ui.ctx().content_rect().height() - 60.0;
    MenuButton::new(name).config(config).ui(ui, |ui| {
        scrolling(
            ui,
            ScrollArea::vertical()
                .min_scrolled_height(height)
                .max_height(height),
            contents,
        )
    });
}

fn roomy(style: &mut egui::Style) {
    menu_style(style);
    (style.spacing.button_padding.x, style.spacing.item_spacing.y) = (8.0, 2.0);
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
}

impl App {
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            roomy(ui.style_mut());
            ui.spacing_mut().item_spacing.x = 0.0;
            menu(ui, "File", |ui| self.file_menu(ui));
            menu(ui, "Edit", |ui| self.edit_menu(ui));
            menu(ui, "Scenes", |ui| self.scenes_menu(ui));
            menu(ui, "Lessons", |ui| self.shelf(ui, Shelf::Lessons));
            menu(ui, "View", |ui| self.view_menu(ui));
            menu(ui, "Explain", |ui| self.explain_menu(ui));
            self.button(ui, "Keys", "", Action::ToggleHelp);
            if ui.available_size_before_wrap().x > 160.0 {
                let seed = self
                    .session
                    .recipe()
                    .map(|recipe| format!("  ·  seed {}", recipe.seed()));
                let name = format!(
                    "{}{}{}  ",
                    self.session.name(),
                    seed.unwrap_or_default(),
                    if self.session.is_unsaved() {
                        "  ·  unsaved"
                    } else {
                        ""
                    }
                );
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add(egui::Label::new(egui::RichText::new(name).weak()).truncate())
                });
            }
        });
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        let command = command(ui);
        self.button(ui, "Open…", &format!("{command}O"), Action::Open);
        self.button(ui, "Save", &format!("{command}S"), Action::Save);
        self.button(ui, "Save as…", &format!("{command}Shift+S"), Action::SaveAs);
        ui.separator();
        self.button(
            ui,
            "Export a picture, film or table…",
            "",
            Action::ToggleExport,
        );
        self.button(
            ui,
            "Copy the picture",
            &format!("{command}C"),
            Action::CopyPicture,
        );
        self.button(ui, "Copy link", "", Action::CopyLink);
        if self.session.lesson().is_some() {
            self.button(
                ui,
                "Copy link to the whole lesson",
                "",
                Action::CopyLessonLink,
            );
        }
        if cfg!(not(target_arch = "wasm32")) {
            ui.separator();
            self.button(ui, "Quit", &format!("{command}Q"), Action::Quit);
        }
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.button(
            ui,
            if self.editor.is_some() {
                "Close the editor"
            } else {
                "Draw and edit"
            },
            "E",
            Action::ToggleEditor,
        );
        ui.separator();
        self.undo_buttons(ui, true);
        self.button(ui, "Reset all", "", Action::ResetAll);
    }

    pub(super) fn undo_buttons(&mut self, ui: &mut Ui, with_keys: bool) {
        for (name, key, is_possible, action) in [
            ("Undo", 'Z', self.session.can_undo(), Action::Undo),
            ("Redo", 'Y', self.session.can_redo(), Action::Redo),
        ] {
            let key = if with_keys {
                format!("{}{key}", command(ui))
            } else {
                String::new()
            };
            ui.add_enabled_ui(is_possible, |ui| self.button(ui, name, &key, action));
        }
    }

    fn shelf(&mut self, ui: &mut Ui, shelf: Shelf) {
        for scene in built_in::ALL.iter().filter(|scene| scene.shelf == shelf) {
            self.button(ui, scene.title(), "", Action::OpenBuiltIn(scene.name));
        }
    }

    fn scenes_menu(&mut self, ui: &mut Ui) {
        if let Some(recipe) = self.session.recipe() {
            self.recipe_fields(ui, recipe);
            ui.separator();
        }
        self.shelf(ui, Shelf::Basics);
        ui.separator();
        submenu(ui, "Textures and mirrors", |ui| {
            self.shelf(ui, Shelf::Surfaces)
        });
        submenu(ui, "Light and fog", |ui| self.shelf(ui, Shelf::Light));
        ui.separator();
        self.shelf(ui, Shelf::Games);
    }

    fn recipe_fields(&mut self, ui: &mut Ui, before: Recipe) {
        fn field<N: egui::emath::Numeric>(
            ui: &mut Ui,
            name: &str,
            value: &mut N,
            range: std::ops::RangeInclusive<N>,
        ) {
            ui.horizontal(|ui| {
                ui.reset_style();
                ui.add_space(8.0);
                named(
                    ui,
                    name,
                    DragValue::new(value)
                        .range(range)
                        .clamp_existing_to_range(false)
                        .update_while_editing(false),
                );
            });
        }
        let mut recipe = before;
        match &mut recipe {
            Recipe::Random { walls, .. } => field(ui, "Walls", walls, 0..=limits::WALLS as u32),
            Recipe::Maze { columns, rows, .. } => [("Columns", columns), ("Rows", rows)]
                .into_iter()
                .for_each(|(name, count)| field(ui, name, count, 1..=1000)),
            Recipe::Escape { level, .. } => {
                field(ui, "Level", level, 1..=crate::scene::Game::LEVELS)
            }
        }
        let mut seed = before.seed();
        field(ui, "Seed", &mut seed, 0..=u32::MAX.into());
        if recipe.with_seed(seed) != before {
            self.act(Action::Generate(recipe.with_seed(seed)));
        }
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        let (mut view, mut drive, mut settings) = (
            self.session.scene().view,
            self.session.state.bodies[0].drive,
            self.settings,
        );
        for &preset in Preset::ALL {
            if ui
                .radio(view.preset() == Some(preset), preset.label())
                .clicked()
            {
                view = view.with(preset);
            }
        }
        ui.separator();
        submenu(ui, "Height", |ui| radios(ui, &mut view.height));
        submenu(ui, "Brightness", |ui| {
            radios(ui, &mut view.falloff);
            let scale = self.session.scene().wall_height;
            number_row(
                ui,
                "Reach",
                &mut view.reach,
                2.5 * scale,
                0.25 * scale..=(10.0 * scale).min(limits::COORDINATE),
            );
        });
        submenu(ui, "Map shows", |ui| radios(ui, &mut view.overlay));
        submenu(ui, "Panes", |ui| {
            radios(ui, &mut view.panes);
            strength_row(ui, "Divider", &mut self.session.aids.split);
            if self.session.scene().particles.len() > 1 {
                ui.separator();
                radios(ui, &mut view.eyes);
            }
        });
        submenu(ui, "Movement", |ui| {
            radios(ui, &mut drive);
            ui.separator();
            radios(ui, &mut view.movement);
        });
        ui.separator();
        submenu(ui, "Theme", |ui| radios(ui, &mut settings.theme));
        submenu(ui, "Text size", |ui| {
            for size in Settings::TEXT_SIZES {
                ui.radio_value(&mut settings.text_size, size, format!("{size}%"));
            }
        });
        self.act(Action::SetView(view));
        self.act(Action::SetDrive(drive));
        if settings != self.settings {
            self.act(Action::SetSettings(settings));
        }
        self.button(ui, "Fit the map", "0", Action::FitMap);
        self.button(ui, "Full screen", "F11", Action::ToggleFullScreen);
        self.button(
            ui,
            if self.is_paused { "Go on" } else { "Pause" },
            "K",
            Action::TogglePause,
        );
    }
}
