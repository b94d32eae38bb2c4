//! In a made-up language that has no Latin letters, any that are left on a screen are English.

use super::template;
use crate::scenes::built_in;
use crate::user::User;
use crate::workshop::pretend::code;
use egui::accesskit::Role;
use egui::epaint::Shape;
use egui_kittest::kittest::{NodeT, Queryable};
use sightline::app::{Action, FileAction, InspectorAction, LessonAction, Side, Tool, WalkAction};
use sightline::app::{WorkshopAction, WorkshopNews};
use sightline::formats::built_in::ALL;
use sightline::keys::Choice;
use sightline::mistakes::Fault;
use sightline::scene::Aid;
use sightline::translation::{LANGUAGES, Translation, speak, translated};
use sightline::workshop::Function;
use std::collections::BTreeMap;

/// Names of things, of keys, of file formats, and those of maths and of code.
const THE_SAME_EVERYWHERE: &str = "Sightline Python JavaScript Ctrl Shift Esc Page Down Home End Space Enter \
    Tab Del Delete PNG SVG GIF CSV JSON cos sin tan min max grid None True False math inf raycaster \
    return atan";
/// What scene files say: the names of their images, and the markers in a step's words.
const IN_FILES: &str = "cobbles oak door letter screen paper";

fn speak_made_up() {
    // Within braces, only what follows a colon is words.
    let made_up = |english: &str| {
        let (mut is_in_braces, mut is_a_name) = (false, false);
        let disguised = |symbol: char| {
            match symbol {
                '{' => (is_in_braces, is_a_name) = (true, true),
                '}' => (is_in_braces, is_a_name) = (false, false),
                '|' => is_a_name = is_in_braces,
                ':' => is_a_name = false,
                'a'..='z' | 'A'..='Z' if !is_a_name => {
                    let place = u32::from(symbol.to_ascii_lowercase()) - u32::from('a');
                    return char::from_u32(u32::from('а') + place).unwrap();
                }
                _ => {}
            }
            symbol
        };
        english.chars().map(disguised).collect()
    };
    speak(Some(
        Translation::read(&template::written("xx", made_up)).unwrap(),
    ));
}

/// Each text that has English in it, and where it was first seen.
#[derive(Default)]
struct Leftovers(BTreeMap<String, String>);

impl Leftovers {
    fn read(&mut self, text: &str, place: &str) {
        let in_code = |word: &str| {
            let tasks = Function::ALL.map(Function::task);
            place == "workshop"
                && tasks
                    .iter()
                    .any(|task| task.name.contains(word) || task.parameters.contains(word))
        };
        let is_english = |word: &str| {
            let is_a_language = LANGUAGES.iter().any(|(_, name)| name.contains(word));
            let is_the_same = [THE_SAME_EVERYWHERE, IN_FILES]
                .into_iter()
                .flat_map(str::split_whitespace)
                .any(|same| same == word);
            word.len() > 2 && !is_the_same && !is_a_language && !in_code(word)
        };
        // A colour's digits, and the gallery's lines of code, are no language.
        let mut words = text.split('#').next().unwrap().to_owned();
        for note in Fault::ALL.iter().map(|fault| fault.note()) {
            for code in [note.right, note.wrong] {
                words.truncate(words.strip_suffix(code).map_or(words.len(), str::len));
            }
        }
        if words
            .split(|symbol: char| !symbol.is_ascii_alphabetic())
            .any(is_english)
        {
            self.0
                .entry(text.replace(char::is_numeric, ""))
                .or_insert(place.into());
        }
    }

    /// What egui draws, what a screen reader is told, and what the panes say.
    fn look(&mut self, user: &User, place: &str) {
        for clipped in &user.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                self.read(text.galley.text(), place);
            }
        }
        for node in user.0.root().children_recursive() {
            self.read(&node.accesskit_node().label().unwrap_or_default(), place);
        }
        for text in user
            .0
            .state()
            .stage()
            .into_iter()
            .flat_map(sightline::render::lettering)
        {
            self.read(&text.words, place);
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
fn no_english_is_left_in_any_scene_or_step() {
    speak_made_up();
    let mut leftovers = Leftovers::default();
    for scene in ALL {
        let mut user = User::new(built_in(scene.name));
        leftovers.look(&user, scene.name);
        for step in 0..user.session().document().steps.len().min(30) {
            for action in [
                LessonAction::GoToStep(step),
                LessonAction::CheckAnswer("7".into()),
                LessonAction::Forward,
            ] {
                user.act(action);
                leftovers.look(&user, scene.name);
            }
        }
    }
    leftovers.assert_none();
}

#[test]
fn no_english_is_left_on_any_card() {
    speak_made_up();
    let mut leftovers = Leftovers::default();
    for name in ["pillar", "mirrors", "castle", "open", "torches"] {
        let mut user = User::new(built_in(name));
        let mut aids = user.session().aids().clone();
        aids.show.extend(Aid::ALL);
        user.act(Action::SetAids(aids));
        let view = user.stage().views[0].area;
        for share in [0.05, 0.3, 0.48, 0.6, 0.9] {
            user.drag(&[view.min + view.size() * share]);
            leftovers.look(&user, name);
        }
        for action in [
            InspectorAction::ToggleSweep.into(),
            Action::from(WalkAction::Toggle),
        ] {
            user.act(action);
            leftovers.look(&user, name);
        }
    }
    leftovers.assert_none();
}

#[test]
fn no_english_is_left_in_the_menus_the_panels_or_the_editor() {
    speak_made_up();
    let mut leftovers = Leftovers::default();
    for menu in [
        "File", "Edit", "Scenes", "Lessons", "Code", "View", "Explain",
    ] {
        let mut user = User::new(built_in("random"));
        user.0
            .get_by_role_and_label(Role::Button, translated(menu))
            .click();
        leftovers.look_everywhere(&mut user, menu);
    }
    for side in [
        Side::Help,
        Side::Export,
        Side::Gallery,
        Side::Worksheet,
        Side::Steps,
        Side::Check,
    ] {
        for name in ["sentries", "cosine", "spot-the-bug"] {
            let mut user = User::new(built_in(name));
            user.act(Action::Toggle(side));
            leftovers.look_everywhere(&mut user, &format!("{side:?}"));
        }
    }
    let mut user = User::new(built_in("blank"));
    for (number, tool) in Tool::all().enumerate() {
        user.act(Action::UseTool(tool));
        let x = 1.0 + 0.5 * number as f64;
        user.drag_on_map(&[[x, 2.0], [x + 0.4, 2.6]]);
        leftovers.look_everywhere(&mut user, "editor");
    }
    user.act(FileAction::Quit);
    leftovers.look(&user, "a question");
    leftovers.assert_none();
}

#[test]
fn no_english_is_left_in_the_workshop() {
    speak_made_up();
    let mut leftovers = Leftovers::default();
    let mut learner = crate::workshop::learner::Learner::with("");
    for change in ["slow", "@todo", "@answer 7", "@answer", "hang", "crash"] {
        let changes = Function::ALL.map(|function| format!("{} {change}\n", function.task().name));
        learner.hears(WorkshopNews::Code(code(&changes.concat())));
        for function in Function::ALL {
            learner.user.act(WorkshopAction::ShowAHint);
            learner.user.act(WorkshopAction::GoTo(function));
            leftovers.look(&learner.user, "workshop");
        }
    }
    learner.hears(WorkshopNews::Class(vec![code("dda hang")]));
    leftovers.look(&learner.user, "workshop");
    leftovers.assert_none();
}

#[test]
fn no_english_is_left_on_a_worksheet() {
    speak_made_up();
    let mut leftovers = Leftovers::default();
    for name in ["course", "practice"] {
        let page = crate::authoring::worksheet(built_in(name), 1, true);
        let (_, body) = page.rsplit_once("</style>").unwrap();
        for tag in body.split('<') {
            leftovers.read(
                &tag.split_once('>')
                    .map_or("", |(_, text)| text)
                    .replace("&nbsp;", "")
                    .replace("&apos;", ""),
                name,
            );
        }
    }
    leftovers.assert_none();
}
