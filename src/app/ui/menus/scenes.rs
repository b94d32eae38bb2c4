//! The Scenes menu: the built-in scenes, and the numbers of a generated scene.

use crate::app::ui::Shown;
use crate::app::ui::menu_parts::{menu_row, submenu};
use crate::app::ui::widgets::{button, named, number_field};
use crate::app::{Action, FileAction};
use crate::document::Kind;
use crate::formats::built_in::{self, Shelf};
use crate::games::dark_maze::Game;
use crate::keys::limits;
use crate::scene::Recipe;
use crate::translation::translated;
use egui::{Ui, emath::Numeric};
use std::ops::RangeInclusive;

/// These stand in the menu itself, and not with their shelves.
const FIRST: [&str; 4] = ["random", "maze", "castle", "blank"];

/// Each is a built-in scene.
const FOG_STYLES: [(&str, &str); 7] = [
    ("fog", english!("Plain")),
    // Translators: grainy noise, as on an old television.
    ("fog-static", english!("Static")),
    ("fog-charcoal", english!("Charcoal")),
    ("fog-ripples", english!("Ripples")),
    ("fog-cells", english!("Cells")),
    ("fog-inverted", english!("Inverted")),
    ("fog-memory", english!("Remembers what was seen")),
];

pub(super) fn show(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    // The way back to what a teacher has handed out.
    if shown.own_scene.is_some_and(|own| own.steps.is_empty()) {
        button(
            ui,
            tr!("This page's scene"),
            "",
            Action::OpenOwnScene,
            actions,
        );
        ui.separator();
    }
    for scene in FIRST.into_iter().flat_map(built_in::find) {
        button(
            ui,
            scene.title(),
            "",
            FileAction::OpenBuiltIn(scene.name),
            actions,
        );
    }
    ui.separator();
    for (name, shelf) in [
        (tr!("Simple scenes"), Shelf::Basics),
        (tr!("Textures and mirrors"), Shelf::Surfaces),
        (tr!("Lights"), Shelf::Light),
    ] {
        submenu(ui, name, |ui| items(ui, shelf, actions));
    }
    let open = shown.session.document().kind;
    submenu(ui, tr!("Fog"), |ui| {
        for (name, style) in FOG_STYLES {
            if ui
                .radio(open == Kind::BuiltIn(name), translated(style))
                .clicked()
            {
                actions.push(FileAction::OpenBuiltIn(name).into());
            }
        }
    });
    ui.separator();
    items(ui, Shelf::Games, actions);
    if let Some(recipe) = shown.session.recipe() {
        ui.separator();
        let name = match recipe {
            Recipe::Escape { .. } => tr!("Level and seed"),
            _ => tr!("Size and seed"),
        };
        submenu(ui, name, |ui| recipe_fields(ui, recipe, actions));
    }
}

fn items(ui: &mut Ui, shelf: Shelf, actions: &mut Vec<Action>) {
    let scenes = built_in::ALL.iter().filter(|scene| scene.shelf == shelf);
    for scene in scenes.filter(|scene| !FIRST.contains(&scene.name)) {
        let name = match shelf {
            Shelf::Games => tr!("Game: {title}", title = scene.title()),
            _ => scene.title().into(),
        };
        button(ui, &name, "", FileAction::OpenBuiltIn(scene.name), actions);
    }
}

fn recipe_fields(ui: &mut Ui, before: Recipe, actions: &mut Vec<Action>) {
    let mut recipe = before;
    match &mut recipe {
        Recipe::Random { walls, .. } => field(ui, tr!("Walls"), walls, 0..=limits::WALLS as u32),
        Recipe::Maze { columns, rows, .. } => {
            let most_beside = |other: u32| (limits::WALLS as u32 / other).min(1000);
            field(ui, tr!("Columns"), columns, 1..=most_beside(*rows));
            field(ui, tr!("Rows"), rows, 1..=most_beside(*columns));
        }
        Recipe::Escape { level, .. } => field(ui, tr!("Level"), level, 1..=Game::LEVELS),
    }
    let mut seed = before.seed();
    field(ui, tr!("Seed"), &mut seed, 0..=u32::MAX.into());
    if recipe.with_seed(seed) != before {
        actions.push(FileAction::Generate(recipe.with_seed(seed)).into());
    }
}

fn field<N: Numeric>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let number = number_field(value)
        .range(range)
        .clamp_existing_to_range(false)
        .update_while_editing(false);
    menu_row(ui, |ui| {
        named(ui, name, number);
    });
}
