//! The menus are short, and hold each thing once.

use crate::scenes::built_in;
use crate::user::User;
use egui::accesskit::{NodeId, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use sightline::app::{InspectorAction, Report};
use sightline::formats::built_in::{ALL, Shelf};
use std::collections::{BTreeMap, BTreeSet};

const MENUS: [&str; 7] = [
    "File", "Edit", "Scenes", "Lessons", "Code", "View", "Explain",
];

/// Each control on the screen, with its name and how far down its middle is.
fn controls(user: &User) -> Vec<(NodeId, String, f32)> {
    let roles = [
        Role::Button,
        Role::RadioButton,
        Role::CheckBox,
        Role::SpinButton,
    ];
    let nodes = roles
        .into_iter()
        .flat_map(|role| user.0.query_all_by_role(role));
    nodes
        .map(|node| {
            let known = node.accesskit_node();
            let name = known.label().unwrap_or_default();
            (known.locate().0, name, node.rect().center().y)
        })
        .collect()
}

/// Opens a menu and all its submenus, and notes the names in each one's rows under its path.
fn walk(user: &mut User, name: &str, path: &str, menus: &mut BTreeMap<String, Vec<Vec<String>>>) {
    let before: BTreeSet<NodeId> = controls(user).into_iter().map(|(id, ..)| id).collect();
    user.0.get_by_label(name).click_accesskit();
    user.wait();
    let mut items = controls(user);
    items.retain(|(id, ..)| !before.contains(id));
    items.sort_by(|a, b| a.2.total_cmp(&b.2));
    let rows = items.chunk_by(|above, below| below.2 - above.2 < 8.0);
    let names = rows.map(|row| row.iter().map(|(_, name, _)| name.clone()).collect());
    let path = format!("{path}{name} ");
    menus.insert(path.clone(), names.collect());
    for (_, submenu, _) in items.iter().filter(|(_, name, _)| name.ends_with('▶')) {
        walk(user, submenu, &path, menus);
    }
}

/// In a saved page, with a ray pinned, which is when the menus are longest.
fn all_menus(scene: &str, own_scene: &str) -> BTreeMap<String, Vec<Vec<String>>> {
    let mut menus = BTreeMap::new();
    for menu in MENUS {
        let mut user = User::new(built_in(scene));
        user.app().receive(Report::OwnScene(own_scene.into()));
        if scene == "escape" {
            user.press(egui::Key::Escape);
        }
        user.act(InspectorAction::StepPin(0));
        if (scene, menu) != ("escape", "Explain") {
            walk(&mut user, menu, "", &mut menus);
        }
    }
    menus
}

#[test]
fn no_menu_has_more_than_twelve_rows_and_nothing_is_in_two_places() {
    for (scene, own_scene) in [
        ("maze", "#pillar"),
        ("mirror-light", "#pillar"),
        ("two-players", "#cosine"),
        ("cosine", "#cosine"),
        ("escape", "#pillar"),
    ] {
        let mut places = BTreeMap::new();
        for (path, rows) in all_menus(scene, own_scene) {
            println!("{scene}: {path}{rows:?}");
            assert!((1..=12).contains(&rows.len()), "{scene}: {path}{rows:?}");
            for name in rows.concat() {
                let name = name.trim_end_matches([' ', '▶']).to_owned();
                let other = places.insert(name.clone(), path.clone());
                assert_eq!(other, None, "{scene}: {name} is also in {path}");
            }
        }
    }
}

#[test]
fn every_built_in_scene_is_in_a_menu_and_games_say_that_they_are_games() {
    let menus = all_menus("pillar", "#pillar");
    let top = menus["Scenes "].concat();
    for name in ["The castle garden", "Game: Sentries", "Game: The dark maze"] {
        assert!(top.contains(&name.into()), "{name}");
    }
    let names: Vec<String> = menus.into_values().flatten().flatten().collect();
    for scene in ALL.iter().filter(|scene| scene.shelf != Shelf::Fog) {
        let is_there = names.iter().any(|name| name.ends_with(scene.title()));
        assert!(is_there, "{}", scene.name);
    }
}

#[test]
fn the_fogs_styles_can_be_tried_one_after_another() {
    let mut user = User::new(built_in("pillar"));
    user.click("Scenes");
    user.click("Fog ▶");
    let fogs = ALL.iter().filter(|scene| scene.shelf == Shelf::Fog);
    for (row, fog) in fogs.enumerate() {
        let mut styles = user.0.get_all_by_role(Role::RadioButton);
        styles.nth(row).unwrap().click();
        drop(styles);
        user.wait();
        assert_eq!(user.scene().title, fog.title());
    }
}
