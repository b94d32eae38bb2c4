//! The editor's panel: its tools, and the settings of the selection and of the scene.

use super::color::{color_button, swatches};
use super::properties;
use super::widgets::{button, dropdown, side_heading};
use crate::app::editor::{Editor, Selection};
use crate::app::{Action, EditorAction, Restyle, Session, Tool};
use crate::geometry::WallId;
use crate::scene::{Edit, Scene, Surface, Surroundings};
use egui::{Button, Ui, vec2};

pub(super) fn show(ui: &mut Ui, editor: &Editor, session: &Session, actions: &mut Vec<Action>) {
    side_heading(ui, "Editor", Action::ToggleEditor, actions);
    tools(ui, editor, actions);
    if session.is_lesson() {
        ui.weak("What you add shows in every step.");
    }
    ui.separator();
    selection(ui, editor, session.scene(), actions);
    ui.separator();

    let before = Surroundings::of(session.scene());
    let mut surroundings = before.clone();
    properties::surroundings(ui, &mut surroundings);
    if surroundings != before {
        actions.push(Action::Edit(Edit::SetSurroundings(surroundings)));
    }
    ui.separator();
    ui.horizontal(|ui| {
        ui.add_enabled_ui(session.can_undo(), |ui| {
            button(ui, "Undo", "", Action::Undo, actions)
        });
        ui.add_enabled_ui(session.can_redo(), |ui| {
            button(ui, "Redo", "", Action::Redo, actions)
        });
        let delete = Action::Editor(EditorAction::Delete);
        ui.add_enabled_ui(editor.selection.is_some(), |ui| {
            button(ui, "Delete", "", delete, actions)
        });
    });
}

fn tools(ui: &mut Ui, editor: &Editor, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 3.0;
        for tool in Tool::all() {
            let button = Button::new(tool.label()).selected(editor.tool == tool);
            if ui.add_sized([72.0, 26.0], button).clicked() {
                actions.push(Action::UseTool(tool));
            }
        }
    });
    let mut snaps = editor.snaps_to_grid;
    if ui.checkbox(&mut snaps, "Snap to the grid").changed() {
        actions.push(Action::Editor(EditorAction::SnapToGrid(snaps)));
    }
}

fn selection(ui: &mut Ui, editor: &Editor, scene: &Scene, actions: &mut Vec<Action>) {
    match &editor.selection {
        Some(Selection::Thing(id)) => {
            let Some(before) = scene.thing(*id) else {
                return;
            };
            let mut thing = before;
            properties::thing(ui, &mut thing, id.number, scene.wall_height);
            if thing != before {
                actions.push(Action::Edit(Edit::SetThing(id.number, thing)));
            }
        }
        Some(Selection::Walls(walls)) => {
            surface(ui, scene.walls.surface(WallId(walls.start as u32)), actions)
        }
        None if matches!(editor.tool, Tool::Wall | Tool::Box | Tool::Circle) => {
            surface(ui, editor.surface, actions)
        }
        None => _ = ui.weak("Nothing is selected."),
    }
}

fn surface(ui: &mut Ui, mut surface: Surface, actions: &mut Vec<Action>) {
    let mut restyle = |change| actions.push(Action::Editor(EditorAction::Restyle(change)));
    if ui.checkbox(&mut surface.mirror, "Mirror").changed() {
        restyle(Restyle::Mirror(surface.mirror));
    }
    // A mirror shows only what it reflects.
    if surface.mirror {
        return;
    }
    let was_clicked = swatches(ui, &mut surface.color);
    let was_mixed = ui
        .horizontal(|ui| color_button(ui, "Colour", &mut surface.color))
        .inner;
    if was_clicked || was_mixed {
        restyle(Restyle::Color(surface.color));
    }
    if ui
        .horizontal(|ui| dropdown(ui, "Texture", &mut surface.texture))
        .inner
    {
        restyle(Restyle::Texture(surface.texture));
    }
}
