//! The Scenes and Lessons menus: all that is built in, and the numbers of a generated scene.

use super::menu_parts::{menu_row, submenu};
use super::widgets::{button, named, number_field};
use crate::app::{Action, FileAction};
use crate::formats::built_in::{self, Shelf};
use crate::games::dark_maze::Game;
use crate::keys::limits;
use crate::scene::Recipe;
use egui::{Ui, emath::Numeric};
use std::ops::RangeInclusive;

/// `recipe` is that of the open scene, if it was generated.
pub(super) fn show(ui: &mut Ui, recipe: Option<Recipe>, actions: &mut Vec<Action>) {
    if let Some(recipe) = recipe {
        recipe_fields(ui, recipe, actions);
        ui.separator();
    }
    shelf(ui, Shelf::Basics, actions);
    ui.separator();
    submenu(ui, "Textures and mirrors", |ui| {
        shelf(ui, Shelf::Surfaces, actions)
    });
    submenu(ui, "Lights", |ui| shelf(ui, Shelf::Light, actions));
    submenu(ui, "Fog", |ui| shelf(ui, Shelf::Fog, actions));
    ui.separator();
    shelf(ui, Shelf::Games, actions);
}

fn shelf(ui: &mut Ui, shelf: Shelf, actions: &mut Vec<Action>) {
    for scene in built_in::ALL.iter().filter(|scene| scene.shelf == shelf) {
        button(
            ui,
            scene.title(),
            "",
            FileAction::OpenBuiltIn(scene.name),
            actions,
        );
    }
}

fn recipe_fields(ui: &mut Ui, before: Recipe, actions: &mut Vec<Action>) {
    let mut recipe = before;
    match &mut recipe {
        Recipe::Random { walls, .. } => field(ui, "Walls", walls, 0..=limits::WALLS as u32),
        Recipe::Maze { columns, rows, .. } => {
            field(ui, "Columns", columns, 1..=1000);
            field(ui, "Rows", rows, 1..=1000);
        }
        Recipe::Escape { level, .. } => field(ui, "Level", level, 1..=Game::LEVELS),
    }
    let mut seed = before.seed();
    field(ui, "Seed", &mut seed, 0..=u32::MAX.into());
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
