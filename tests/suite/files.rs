//! Opening, saving and closing never lose work.

use crate::imports::ROOM;
use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::app::{
    Action, Destination, Effect, FileAction, LessonAction, Loadable, Loaded, OnDisk, Purpose,
    Report,
};
use sightline::formats::ReadError;
use sightline::scene::Recipe;
use sightline::shell::files;
use std::io;

const PLAIN: &str =
    "[[particle]]\nposition = [1.5, 1.5]\n[[wall]]\npoints = [[0, 0], [6, 0], [6, 5]]";

fn load(name: &str, text: &str) -> Result<Loaded, ReadError> {
    Loadable::Path(name.into()).load(|_| Ok(text.into()))
}

fn edited(name: &str, text: &str) -> User {
    let mut user = User::new(load(name, text).unwrap());
    user.press(Key::E);
    user.drag_on_map(&[[3.0, 2.0], [4.0, 3.0]]);
    assert!(user.session().is_unsaved());
    user.effects();
    user
}

fn arrive(user: &mut User, purpose: Purpose, text: &str) {
    user.app()
        .receive(Report::Loaded(purpose, Box::new(load("a.toml", text))));
    user.wait();
}

fn saves_to(user: &mut User) -> Destination {
    user.command(Key::S);
    let destination = |effect| {
        if let Effect::Save(_, destination) = effect {
            Some(destination)
        } else {
            None
        }
    };
    user.effects().into_iter().find_map(destination).unwrap()
}

fn has_quit(user: &mut User) -> bool {
    user.effects()
        .iter()
        .any(|effect| matches!(effect, Effect::Quit))
}

#[test]
fn save_writes_over_a_file_only_if_that_loses_nothing() {
    assert_eq!(
        saves_to(&mut edited("a.toml", PLAIN)),
        Destination::Over(OnDisk::new("a.toml", PLAIN.as_bytes()))
    );
    for (name, text) in [
        ("a.toml", &*format!("# My notes\n{PLAIN}")),
        ("a.txt", ROOM),
        ("a.toml", &*format!("[[wall]]\nmap = '''\n{ROOM}'''")),
        (
            "a.toml",
            &*format!("{PLAIN}{}", walls("0 5 1 5 # the door")),
        ),
    ] {
        assert_eq!(
            saves_to(&mut edited(name, text)),
            Destination::Ask("a-copy.toml".into())
        );
    }
}

#[test]
fn closing_asks_first_and_a_failed_save_keeps_the_window_open() {
    let mut user = edited("a.toml", PLAIN);
    user.act(FileAction::Quit);
    user.click("Cancel");
    assert!(!has_quit(&mut user));

    user.act(FileAction::Quit);
    user.click("Save");
    user.app()
        .receive(Report::NotSaved(Some("The disk is full".into())));
    user.wait();
    assert!(!has_quit(&mut user) && user.sees("The disk is full") && user.session().is_unsaved());

    user.act(FileAction::Quit);
    user.click("Save");
    user.app()
        .receive(Report::Saved(OnDisk::new("a.toml", b"")));
    assert!(has_quit(&mut user));
}

#[test]
fn opening_asks_first_and_a_failed_open_keeps_the_scene() {
    let mut user = edited("a.toml", PLAIN);
    let mine = user.scene().clone();
    arrive(&mut user, Purpose::Open, "fov = ");
    assert!(user.sees("a.toml, line 1"));
    user.act(FileAction::OpenBuiltIn("pillar"));
    assert_eq!(*user.scene(), mine);
    user.click("Discard");
    assert_eq!(user.scene().title, "A room with a pillar");
}

#[test]
fn a_reload_keeps_the_last_good_scene_and_never_discards_edits() {
    let (mut user, wider) = (
        User::new(load("a.toml", PLAIN).unwrap()),
        format!("{PLAIN}\n[view]\nfov = 99"),
    );
    user.hold(Key::ArrowUp, 9);
    let pose = user.pose();
    arrive(&mut user, Purpose::Reload, &wider);
    arrive(&mut user, Purpose::Reload, "[view");
    assert!(
        user.scene().view.fov.degrees() == 99.0
            && user.pose() == pose
            && user.sees("last good version")
    );

    let mut user = edited("a.toml", PLAIN);
    arrive(&mut user, Purpose::Reload, &wider);
    assert_eq!(user.scene().walls.count(), 3);
    assert_eq!(
        saves_to(&mut user),
        Destination::Over(OnDisk::new("a.toml", PLAIN.as_bytes())),
        "the other version does not match, and so is kept too"
    );
}

#[test]
fn edits_are_backed_up_until_they_are_undone() {
    let mut user = User::new(load("a.toml", PLAIN).unwrap());
    user.press(Key::E);
    user.drag_on_map(&[[3.0, 2.0], [4.0, 3.0]]);
    let [Effect::Backup(Some(backup))] = &user.effects()[..] else {
        panic!("no backup")
    };
    let mut later = User::new(built_in("random"));
    arrive(
        &mut later,
        Purpose::Recover,
        &sightline::formats::toml::write(backup).unwrap(),
    );
    assert!(later.scene() == user.scene() && later.session().is_unsaved());

    user.command(Key::Z);
    assert!(matches!(user.effects()[..], [Effect::Backup(None)]));
}

#[test]
fn a_window_that_ends_before_its_next_frame_backs_up_the_last_edit() {
    let mut user = edited("a.toml", PLAIN);
    user.app().back_up_now();
    assert!(user.effects().is_empty());

    user.app().act(LessonAction::AddStep);
    user.app().back_up_now();
    let [Effect::Backup(Some(backup))] = &user.effects()[..] else {
        panic!("no backup")
    };
    assert_eq!(backup.steps.len(), 1);

    user.act(FileAction::Quit);
    user.click("Discard");
    user.effects();
    user.app().back_up_now();
    assert!(user.effects().is_empty());
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    files::write(&path, |out| out.write_all(b"old")).unwrap();
    let failed = files::write(&path, |out| {
        out.write_all(&[0; 100_000])?;
        // So a kill at this very point loses nothing either.
        assert_eq!(std::fs::read(&path)?, b"old");
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(
        (
            std::fs::read(&path).unwrap(),
            folder.path().read_dir().unwrap().count()
        ),
        (b"old".into(), 1)
    );
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    says(
        files::write(file.path(), |out| out.write_all(b"new")).unwrap_err(),
        &["read-only"],
    );
}

#[test]
fn a_screenshot_never_takes_the_name_of_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [b"1", b"2"]
        .map(|bytes| files::write_screenshot(folder.path(), |out| out.write_all(bytes)).unwrap());
    assert_eq!(paths.map(|path| std::fs::read(path).unwrap()), [b"1", b"2"]);
}

#[test]
fn new_walls_asks_first_and_undo_brings_the_work_back_unsaved() {
    let mut user = edited("a.toml", PLAIN);
    user.act(FileAction::Generate(Recipe::RANDOM));
    user.click("Discard");
    saves_to(&mut user);
    user.app()
        .receive(Report::Saved(OnDisk::new("b.toml", b"")));
    user.command(Key::Z);
    assert!(user.scene().walls.count() == 3 && user.session().is_unsaved());
    assert_eq!(
        saves_to(&mut user),
        Destination::Over(OnDisk::new("a.toml", PLAIN.as_bytes())),
        "only if its file has not changed meanwhile"
    );
}

#[test]
fn reset_all_goes_back_to_the_scene_that_undo_brought_back() {
    let mut user = User::new(load("a.toml", PLAIN).unwrap());
    [
        FileAction::Generate(Recipe::RANDOM).into(),
        Action::Undo,
        Action::ResetAll,
    ]
    .into_iter()
    .for_each(|action| user.act(action));
    assert!(user.scene().walls.count() == 2 && !user.session().is_unsaved());
}

#[test]
fn an_outside_edit_of_the_aids_alone_is_not_taken_for_our_own_save() {
    let mut user = User::new(load("a.toml", PLAIN).unwrap());
    saves_to(&mut user);
    user.app()
        .receive(Report::Saved(OnDisk::new("a.toml", b"")));
    arrive(
        &mut user,
        Purpose::Reload,
        &format!("{PLAIN}\n[aids]\npin = 5"),
    );
    assert_eq!(user.pinned(), Some(5));
}

#[test]
fn a_drawing_is_reloaded_at_its_scale() {
    let read = |source: Loadable| {
        source
            .load(|_| Ok(crate::imports::drawing().into()))
            .unwrap()
    };
    let choices = sightline::document::Choices {
        drawing_side: Some(6.0),
        ..Default::default()
    };
    let user = User::new(read(Loadable::Import("a.svg".into(), choices)));
    assert_eq!(
        read(user.session().source().unwrap())
            .world
            .bounds()
            .size()
            .x,
        6.0
    );
}

#[test]
fn a_slow_load_does_not_replace_what_was_opened_after_it() {
    let mut user = User::new(built_in("random"));
    user.app().receive(Report::Busy(Some(sightline::app::Job {
        label: "Making walls",
        done: None,
    })));
    user.act(FileAction::OpenBuiltIn("cosine"));
    assert!(matches!(user.effects()[..], [Effect::CancelLoad]));
}

#[test]
fn a_ctrl_s_that_begins_and_ends_between_two_frames_does_not_walk() {
    let mut user = User::new(document("title = 'Open ground'"));
    let before = user.pose();
    let events = [true, false].map(|pressed| egui::Event::Key {
        key: Key::S,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    });
    user.0.input_mut().events.extend(events);
    user.wait();
    assert!(
        user.effects()
            .iter()
            .any(|effect| matches!(effect, Effect::Save(..)))
    );
    assert_eq!(user.pose(), before);
}
