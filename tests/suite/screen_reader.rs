//! What a screen reader is told: a name for each control, and the view in words.

use crate::scenes::built_in;
use crate::user::User;
use egui::Key;
use egui::accesskit::{self, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use sightline::app::{
    Action, FileAction, InspectorAction, Job, LessonAction, Loadable, Purpose, Report, Side, Tool,
};
use sightline::formats::built_in::ALL;
use sightline::scene::Secret;
use sightline::shell::files;
use std::collections::BTreeSet;

/// The controls without a name, among all that have been looked at.
#[derive(Default)]
struct Nameless(BTreeSet<String>);

impl Nameless {
    fn look(&mut self, user: &User, place: &str) {
        for node in user.0.root().children_recursive() {
            let node = node.accesskit_node();
            let is_control = node.data().supports_action(accesskit::Action::Focus)
                || matches!(node.role(), Role::Image | Role::ProgressIndicator);
            let name = match node.role() {
                Role::Label => node.value(),
                _ => node.label(),
            };
            if is_control && name.is_none_or(|name| name.trim().is_empty()) {
                let (role, bounds) = (node.role(), node.raw_bounds());
                self.0.insert(format!("{place}: {role:?} at {bounds:?}"));
            }
        }
    }

    /// Also in all that can be unfolded or popped up.
    fn look_everywhere(&mut self, user: &mut User, place: &str) {
        let ctx = user.0.ctx.clone();
        for is_all_open in [true, false] {
            ctx.memory_mut(|memory| memory.set_everything_is_visible(is_all_open));
            user.wait();
            self.look(user, place);
        }
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

#[test]
fn every_control_in_every_scene_and_step_has_a_name() {
    let mut nameless = Nameless::default();
    for scene in ALL {
        let mut user = User::new(built_in(scene.name));
        nameless.look(&user, scene.name);
        for step in 1..user.session().document().steps.len() {
            user.act(LessonAction::GoToStep(step));
            nameless.look(&user, scene.name);
        }
    }
    nameless.assert_none();
}

#[test]
fn every_control_in_the_menus_has_a_name() {
    let mut nameless = Nameless::default();
    for menu in [
        "File", "Edit", "Scenes", "Lessons", "Code", "View", "Explain",
    ] {
        let mut user = User::new(built_in("random"));
        user.click(menu);
        nameless.look(&user, menu);
        let submenus: Vec<String> = user
            .0
            .query_all_by_label_contains("▶")
            .filter_map(|node| node.accesskit_node().label())
            .collect();
        for submenu in submenus {
            user.0.get_by_label(&submenu).click_accesskit();
            user.wait();
            nameless.look(&user, &submenu);
        }
    }
    nameless.assert_none();
}

#[test]
fn every_control_in_the_editor_has_a_name() {
    let mut nameless = Nameless::default();
    let mut user = User::new(built_in("blank"));
    for (number, tool) in Tool::all().enumerate() {
        user.act(Action::UseTool(tool));
        let x = 1.0 + 0.5 * number as f64;
        user.drag_on_map(&[[x, 2.0], [x + 0.4, 2.6]]);
        nameless.look_everywhere(&mut user, tool.label());
    }
    nameless.assert_none();
}

#[test]
fn every_control_in_the_panels_and_dialogs_has_a_name() {
    let mut nameless = Nameless::default();
    for action in [
        Action::Toggle(Side::Help),
        Action::Toggle(Side::Export),
        Action::Toggle(Side::Gallery),
        Action::Toggle(Side::Worksheet),
        Action::Toggle(Side::Steps),
        InspectorAction::ToggleSweep.into(),
        Action::TogglePageAddress,
        Action::Toggle(Side::Check),
    ] {
        for scene in ["sentries", "cosine"] {
            let mut user = User::new(built_in(scene));
            user.act(action.clone());
            nameless.look_everywhere(&mut user, &format!("{action:?}"));
        }
    }

    let mut user = User::new(built_in("blank"));
    let map = Loadable::Bytes {
        name: "map.txt".into(),
        bytes: b"#####\n#.P.#\n#####".into(),
    };
    user.app()
        .receive(map.arrive(Purpose::Open, files::read, files::read_beside));
    user.act(Action::Toggle(Side::Import));
    nameless.look_everywhere(&mut user, "an import");
    for done in [None, Some(0.5)] {
        let label = "Recording";
        user.app().receive(Report::Busy(Some(Job { label, done })));
        user.wait();
        nameless.look(&user, "a job");
    }
    user.act(LessonAction::AddStep);
    user.act(FileAction::Quit);
    assert!(user.sees("Save your changes first?"));
    nameless.look(&user, "a question");
    nameless.assert_none();
}

pub fn description(user: &User) -> String {
    let panes = user.0.get_by_label_contains("Map and view, from");
    panes.accesskit_node().label().unwrap()
}

#[test]
fn the_view_says_what_the_pinned_ray_hits_but_no_secret() {
    let mut user = User::new(built_in("pillar"));
    let title = user.0.root().accesskit_node().label().unwrap();
    assert_eq!(title, "A room with a pillar – Sightline");
    assert_eq!(description(&user), "Map and view, from 1, 4 at heading 0°.");
    user.act(InspectorAction::Pin(Some(40)));
    let sight = user.stage().pinned().unwrap().1.sight.unwrap();
    let hit = format!("Ray 40 hits wall {}. Distance: 2.", sight.wall.0);
    assert!(description(&user).contains(&hit), "{}", description(&user));

    let mut aids = user.session().aids().clone();
    aids.hide = [Secret::Depth].into_iter().collect();
    user.act(Action::SetAids(aids));
    assert!(description(&user).contains(&hit));
    assert!(!description(&user).contains("Depth"));
    assert!(!description(&user).contains("Height"));

    user.press(Key::Escape);
    assert!(!description(&user).contains("Ray"));
}

#[test]
fn the_view_tells_of_a_miss_and_of_a_pinned_pixel() {
    let mut user = User::new(built_in("open"));
    let columns = &user.stage().cast().columns;
    let miss = columns.iter().position(|column| column.sight.is_none());
    user.act(InspectorAction::Pin(Some(miss.unwrap() as u32)));
    assert!(description(&user).ends_with("hits nothing."));

    let mut user = User::new(built_in("pillar"));
    let view = user.stage().views[0].area;
    user.drag(&[view.min + view.size() * 0.9]);
    assert!(description(&user).contains("The pinned pixel shows the floor. Distance: "));
}
