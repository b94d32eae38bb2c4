//! The editor's panel: its tools, and the settings of the selection and of the scene.

use super::widgets::{button, row_of, side_heading, undo_and_redo, width_of};
use super::{properties, surface};
use crate::app::editor::{Editor, Selection};
use crate::app::{Action, EditorAction, Session, Tool};
use crate::document::{Edit, Surroundings};
use crate::geometry::WallId;
use crate::scene::{Scene, Thing, ThingKind};
use egui::{Button, Ui, vec2};

pub(super) fn show(ui: &mut Ui, editor: &Editor, session: &Session, actions: &mut Vec<Action>) {
    side_heading(ui, tr!("Editor"), Action::ToggleEditor, actions);
    tools(ui, editor, actions);
    if session.is_lesson() {
        ui.weak(tr!("What you add shows in every step."));
    }
    ui.separator();
    selection(ui, editor, session.scene(), actions);
    ui.separator();
    let images = &session.scene().images;
    surface::images(ui, images, actions);

    let before = Surroundings::of(session.scene());
    let mut surroundings = before.clone();
    properties::surroundings(ui, &mut surroundings, images);
    if surroundings != before {
        actions.push(Action::Edit(Edit::SetSurroundings(surroundings)));
    }
    row_of(ui, &["Undo", "Redo", "Delete"], |ui| {
        undo_and_redo(ui, session, actions);
        let delete = Action::Editor(EditorAction::Delete);
        ui.add_enabled_ui(editor.selection.is_some(), |ui| {
            button(ui, tr!("Delete"), "", delete, actions)
        });
    });
}

fn tool_buttons(ui: &mut Ui, tools: &[Tool], in_use: Tool, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 3.0;
        for &tool in tools {
            let button = Button::new(tool.label()).selected(in_use == tool);
            let width = (width_of(ui, tool.label()) + 8.0).max(72.0);
            if ui
                .add_sized([width, ui.spacing().interact_size.y], button)
                .clicked()
            {
                actions.push(Action::UseTool(tool));
            }
        }
    });
}

fn tools(ui: &mut Ui, editor: &Editor, actions: &mut Vec<Action>) {
    let is_for_games = |tool: &Tool| matches!(tool, Tool::Place(ThingKind::Piece(_)));
    let (for_games, everyday): (Vec<Tool>, Vec<Tool>) = Tool::all().partition(is_for_games);
    tool_buttons(ui, &everyday, editor.tool, actions);
    egui::CollapsingHeader::new(tr!("More, for games"))
        .show_unindented(ui, |ui| tool_buttons(ui, &for_games, editor.tool, actions));
    let mut snaps = editor.snaps_to_grid;
    if ui.checkbox(&mut snaps, tr!("Snap to the grid")).changed() {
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
            properties::thing(ui, &mut thing, id.number, scene);
            if thing != before {
                actions.push(Action::Edit(Edit::SetThing(id.number, thing)));
            }
            if let Thing::Sprite(sprite) = thing
                && let Some(image) = sprite.image
            {
                surface::transparency(ui, image, &scene.images, actions);
            }
        }
        Some(Selection::Walls(walls)) => {
            let first = scene.walls.surface(WallId(walls.start as u32));
            let can_slide = walls.start < scene.walls.shapes().segments.len();
            surface::fields(ui, first, can_slide, scene, actions);
            let action = Action::Editor(EditorAction::RestyleSimilar);
            ui.add_enabled_ui(editor.has_changed_the_selection(scene), |ui| {
                button(ui, tr!("Change similar walls too"), "", action, actions)
            });
        }
        None if matches!(editor.tool, Tool::Wall | Tool::Box | Tool::Circle) => surface::fields(
            ui,
            editor.surface,
            editor.tool != Tool::Circle,
            scene,
            actions,
        ),
        None => {
            ui.weak(tr!("Nothing is selected."));
        }
    }
}
