//! Keyboards of other countries, and key releases that come under another name or never.

use crate::scenes::built_in;
use crate::user::User;
use egui::{Event, Key, Modifiers};
use sightline::app::{Effect, FileAction};
use sightline::scene::Panes;
use sightline::shell::keys::KeysDown;

/// A key's meaning, and its place.
type Cap = (Key, Key);

/// Somebody whose keys reach egui as they do in the window.
struct Typist {
    user: User,
    keys_down: KeysDown,
    modifiers: Modifiers,
}

impl Typist {
    fn new(scene: &str) -> Self {
        Self {
            user: User::new(built_in(scene)),
            keys_down: KeysDown::default(),
            modifiers: Modifiers::NONE,
        }
    }

    fn send(&mut self, (key, place): Cap, pressed: bool, is_repeat: bool) {
        let event = Event::Key {
            key,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: self.modifiers,
        };
        let input = self.user.0.input_mut();
        input.modifiers = self.modifiers;
        input
            .events
            .extend(self.keys_down.add_releases(vec![event], is_repeat));
        self.user.0.run_steps(10);
    }

    fn down(&mut self, cap: Cap) {
        self.send(cap, true, false);
    }

    fn up(&mut self, cap: Cap) {
        self.send(cap, false, false);
    }

    fn hold_modifiers(&mut self, modifiers: Modifiers) {
        self.modifiers = modifiers;
        self.user.0.input_mut().modifiers = modifiers;
        self.user.wait();
    }

    fn is_moving(&mut self) -> bool {
        let before = self.user.pose();
        self.user.0.run_steps(5);
        self.user.pose() != before
    }

    fn dialogs_opened(&mut self) -> usize {
        let effects = self.user.effects();
        let is_dialog = |effect: &&Effect| matches!(effect, Effect::ChooseFile);
        effects.iter().filter(is_dialog).count()
    }
}

#[test]
fn the_question_mark_works_again_after_shift_was_let_go_first() {
    let mut typist = Typist::new("pillar");
    for is_open in [true, false, true] {
        typist.down((Key::Questionmark, Key::Slash));
        typist.up((Key::Slash, Key::Slash));
        assert_eq!(typist.user.sees("Step sideways"), is_open);
    }
}

#[test]
fn a_shortcut_works_again_though_its_release_never_came_and_not_while_it_repeats() {
    let mut typist = Typist::new("pillar");
    typist.hold_modifiers(Modifiers::COMMAND);
    for _ in 0..3 {
        typist.down((Key::O, Key::O));
        typist.send((Key::O, Key::O), true, true);
        assert_eq!(typist.dialogs_opened(), 1);
    }
}

#[test]
fn a_key_that_is_let_go_under_cmd_stops_walking_and_works_again() {
    let mut typist = Typist::new("pillar");
    typist.down((Key::W, Key::W));
    assert!(typist.is_moving());
    typist.hold_modifiers(Modifiers::COMMAND);
    typist.hold_modifiers(Modifiers::NONE);
    assert!(!typist.is_moving());
    typist.down((Key::W, Key::W));
    assert!(typist.is_moving());
}

#[test]
fn a_french_keyboard_walks_by_place_and_undoes_by_letter() {
    let z = (Key::Z, Key::W);
    let w = (Key::W, Key::Z);
    let mut typist = Typist::new("pillar");
    let start = typist.user.pose().position;
    typist.down(w);
    typist.up(w);
    assert_eq!(typist.user.pose().position, start);
    typist.down(z);
    typist.up(z);
    assert!(typist.user.pose().position.x > start.x);
    assert!(!typist.is_moving());

    let name = typist.user.session().name();
    typist.user.act(FileAction::OpenBuiltIn("blank"));
    assert_ne!(typist.user.session().name(), name);
    typist.hold_modifiers(Modifiers::COMMAND);
    typist.down(z);
    assert_eq!(typist.user.session().name(), name);
}

#[test]
fn a_key_that_steers_does_nothing_else() {
    // On a Dvorak keyboard, E is in the place of D.
    let mut typist = Typist::new("pillar");
    typist.down((Key::E, Key::D));
    assert!(typist.is_moving());
    assert!(!typist.user.stage().look.is_editing);
}

#[test]
fn a_shortcut_whose_letter_walks_on_some_keyboard_has_a_second_key() {
    let mut typist = Typist::new("random");
    let mut press = |cap: Cap| {
        typist.down(cap);
        typist.up(cap);
        let user = &typist.user;
        let is_walking = user.scene().view.panes == Panes::Walk;
        let seed = user.session().recipe().unwrap().seed();
        (
            user.stage().look.is_editing,
            is_walking,
            user.pinned(),
            seed,
        )
    };
    let (_, _, _, seed) = press((Key::F2, Key::F2));
    assert_eq!(press((Key::F2, Key::F2)), (false, false, None, seed));
    assert!(press((Key::F2, Key::F2)).0);
    assert_eq!(press((Key::F3, Key::F3)), (false, true, None, seed));
    press((Key::F3, Key::F3));
    assert_ne!(press((Key::F4, Key::F4)).3, seed);
    // Dvorak has its brackets in the top row.
    let ray = press((Key::CloseBracket, Key::Equals)).2.unwrap();
    assert_eq!(press((Key::OpenBracket, Key::Minus)).2, Some(ray - 1));
}
