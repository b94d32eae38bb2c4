//! The editor's panel: its tools, and the settings of the selection and of the scene.

use super::properties;
use super::widgets::{color_button, dropdown};
use crate::app::editor::Selection;
use crate::app::{Action, App, Tool};
use crate::geometry::WallId;
use crate::scene::{Choice, Color, Surface};
use egui::{Button, Color32, Ui, vec2};

impl App {
    pub(super) fn editor_panel(&mut self, ui: &mut Ui) {
        self.side_heading(ui, "Editor", Action::ToggleEditor);
        let Some(mut editor) = self.editor.take() else {
            return;
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 3.0;
            for &tool in Tool::ALL {
                if ui
                    .add_sized(
                        [72.0, 26.0],
                        Button::new(tool.label()).selected(editor.tool == tool),
                    )
                    .clicked()
                {
                    editor.use_tool(tool);
                }
            }
        });
        ui.checkbox(&mut editor.snaps_to_grid, "Snap to the grid");
        ui.separator();

        let mut scene = self.session.scene().clone();
        match editor.selection.clone() {
            Some(Selection::Thing(thing, i)) => properties::thing(ui, &mut scene, thing, i),
            selection
                if selection.is_some()
                    || matches!(editor.tool, Tool::Wall | Tool::Box | Tool::Circle) =>
            {
                let before = if let Some(Selection::Walls(walls)) = selection {
                    scene.walls.surface(WallId(walls.start as u32))
                } else {
                    editor.surface
                };
                let surface = surface_fields(ui, before);
                if surface != before {
                    editor.set_surface(&mut self.session, before, surface);
                    scene = self.session.scene().clone();
                }
            }
            _ => {
                ui.weak("Nothing is selected.");
            }
        }
        let has_selection = editor.selection.is_some();
        self.editor = Some(editor);
        ui.separator();
        properties::scene(ui, &mut scene);
        self.session.edit(|now| *now = scene);
        ui.separator();
        ui.horizontal(|ui| {
            self.undo_buttons(ui, false);
            ui.add_enabled_ui(has_selection, |ui| {
                self.button(ui, "Delete", "", Action::DeleteSelection)
            });
        });
    }
}

fn surface_fields(ui: &mut Ui, mut surface: Surface) -> Surface {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().interact_size = vec2(19.0, 19.0);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        for color in [Color::PLASTER].into_iter().chain(Color::PALETTE) {
            let [red, green, blue] = color.0;
            let stroke = egui::Stroke::new(
                2.0,
                if surface.color == color {
                    ui.visuals().text_color()
                } else {
                    Color32::TRANSPARENT
                },
            );
            let swatch = ui.add(
                Button::new("")
                    .fill(Color32::from_rgb(red, green, blue))
                    .stroke(stroke)
                    .min_size(vec2(19.0, 19.0)),
            );
            swatch.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Colour {color}"))
            });
            if swatch.clicked() {
                surface.color = color;
            }
        }
    });
    ui.horizontal(|ui| {
        color_button(ui, "Colour", &mut surface.color);
        ui.checkbox(&mut surface.mirror, "Mirror");
    });
    ui.horizontal(|ui| dropdown(ui, "Texture", &mut surface.texture));
    surface
}
