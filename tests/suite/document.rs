//! What was authored, the switches and the play stay apart: in saving, in stepping and in undo.

use crate::commands::Folder;
use crate::desk::Desk;
use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::app::{
    Action, Effect, ExportAction, FileAction, InspectorAction, LessonAction, Report, Tool,
};
use sightline::document::Edit;
use sightline::formats::{link, toml};
use sightline::games::GamePiece;
use sightline::games::dark_maze::{Outcome, Treasure};
use sightline::games::sentries::Aim;
use sightline::geometry::{Angle, Segment, dvec2};
use sightline::scene::{Secret, Thing};
use sightline::things::Pose;

const LESSON: &str = "
[[particle]]\nposition = [1, 1]
[[wall]]\npoints = [[0, 0], [8, 0], [8, 8], [0, 8]]\nclosed = true
[[step]]\ntext = 'One'
[[step]]\ntext = 'Two'\nanswer = 'Yes'\nposition = [2, 2]\naids = { hide = ['view'] }
wall = [{ points = [[4, 2], [4, 6]] }]\nlight = [{ position = [6, 6] }]
[[step]]\ntext = 'Three'\nview = { fov = 100 }\n";

/// What a backup would hold.
fn as_it_stands(desk: &Desk) -> String {
    toml::write(desk.user.session().document()).unwrap()
}

fn add_treasure() -> Action {
    Action::Edit(Edit::AddThing(Thing::Piece(GamePiece::Treasure(
        Treasure {
            position: dvec2(6.0, 1.0),
        },
    ))))
}

#[test]
fn an_edit_in_one_step_is_still_in_the_file_after_stepping_and_saving_again() {
    let mut desk = Desk::new(built_in("cosine"));
    desk.act(add_treasure());
    desk.save_as("mine.toml");
    for action in [
        Action::from(LessonAction::Forward),
        LessonAction::Forward.into(),
        FileAction::Save.into(),
    ] {
        desk.act(action);
    }
    let saved = desk.read("mine.toml");
    assert_eq!(saved.scene.pieces.treasures.len(), 1);
    assert_eq!(saved.steps, built_in("cosine").steps);
    assert_eq!(saved.switches.step, 0);
}

#[test]
fn a_lesson_is_saved_and_recovered_with_every_step() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    desk.act(add_treasure());
    desk.act(FileAction::Save);
    assert_eq!(desk.read("a.toml").steps, document(LESSON).steps);
    desk.act(add_treasure());
    desk.crash();
    assert_eq!(desk.user.session().document().steps, document(LESSON).steps);
    assert_eq!(desk.user.scene().pieces.treasures.len(), 2);
}

#[test]
fn switches_in_a_lesson_are_backed_up_as_they_stand_and_change_no_step() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    for action in [
        LessonAction::Forward.into(),
        LessonAction::Forward.into(),
        Action::ToggleFisheye,
    ] {
        desk.act(action);
    }
    let saved = document(&as_it_stands(&desk));
    assert!(saved.is_same_work(&document(LESSON)));
    assert!(saved.switches.step == 1 && saved.showing().view.fisheye);
    assert_eq!(
        saved.switches.aids.hide.len(),
        1,
        "the answer is hidden again"
    );
}

#[test]
fn a_steps_own_walls_lights_and_start_are_edited_in_that_step_and_undone_from_any() {
    let mut user = User::new(document(LESSON).at_step(1).unwrap());
    user.act(Action::UseTool(Tool::Select));
    user.drag_on_map(&[[4.0, 4.0], [5.0, 4.0]]);
    user.drag_on_map(&[[6.0, 6.0], [6.0, 7.0]]);
    user.drag_on_map(&[[2.0, 2.0], [2.0, 3.0]]);
    user.act(Action::UseTool(Tool::Wall));
    user.drag_on_map(&[[1.0, 6.0], [3.0, 6.0]]);
    let edited = user.scene().clone();
    assert_eq!(
        edited.walls.shapes().segments[5],
        Segment::new([5.0, 2.0], [5.0, 6.0])
    );
    assert_eq!(edited.lights[0].position, dvec2(6.0, 7.0));

    user.act(LessonAction::Back);
    assert_eq!(
        (user.scene().walls.count(), user.pose().position),
        (5, dvec2(1.0, 1.0))
    );
    user.act(LessonAction::Forward);
    assert_eq!(
        (user.scene(), user.pose().position),
        (&edited, dvec2(2.0, 3.0))
    );

    user.act(LessonAction::Back);
    (0..4).for_each(|_| user.command(Key::Z));
    assert!(
        user.session().document().is_same_work(&document(LESSON)) && !user.session().is_unsaved()
    );
    assert!(user.session().step().unwrap().0 == 0 && user.sees("Undid an edit from step 2"));
}

#[test]
fn a_link_to_a_lesson_holds_its_edits_and_opens_at_its_beginning() {
    let mut user = User::new(document(LESSON));
    for action in [
        add_treasure(),
        LessonAction::Forward.into(),
        ExportAction::CopyLessonLink.into(),
    ] {
        user.act(action);
    }
    let Some(Effect::CopyLink(linked)) = user.effects().pop() else {
        panic!("no link")
    };
    let opened = link::read(&linked.fragment().unwrap(), 0).unwrap();
    assert!(opened.is_same_work(user.session().document()) && opened.switches.step == 0);
}

#[test]
fn convert_writes_a_whole_lesson_or_one_step_as_a_plain_scene() {
    let folder = Folder::new().with("plain.toml", LESSON);
    folder.output("convert cosine -o all.toml");
    assert!(
        folder
            .document("all.toml")
            .is_same_work(&built_in("cosine"))
    );
    folder.output("convert cosine --step 4 -o one.toml");
    let one = folder.document("one.toml");
    assert!(one.steps.is_empty() && one.scene == built_in("cosine").at_step(3).unwrap().showing());
    says(
        folder.failure("convert plain.toml --step 1 -o plain.toml"),
        &["another name"],
    );
}

#[test]
fn convert_makes_a_pose_from_the_flags_the_start_and_keeps_a_screenshots_moment() {
    let folder = Folder::new();
    folder.output("convert pillar --at 2,3 -o a.toml");
    assert_eq!(
        folder.document("a.toml").scene.particles[0].position,
        dvec2(2.0, 3.0)
    );
    folder.output("render pillar --at 2,3 --size 40x20 -o b.png");
    folder.output("convert b.png -o b.toml");
    let moment = folder.document("b.toml");
    assert_eq!(moment.scene.particles[0].position, dvec2(1.0, 4.0));
    assert_eq!(moment.state.bodies[0].pose.position, dvec2(2.0, 3.0));
}

const SHORT_GAME: &str = "[[exit]]\nposition = [1, 0]\n[[treasure]]\nposition = [0.6, 0]\n";

fn win(user: &mut User) {
    user.hold(Key::ArrowUp, 30);
    assert_eq!(user.session().state().game.maze.outcome, Outcome::Won);
}

#[test]
fn a_game_is_saved_at_its_start() {
    let mut desk = Desk::new(document(SHORT_GAME));
    win(&mut desk.user);
    desk.save_as("a.toml");
    let saved = desk.read("a.toml");
    assert_eq!(saved.state.bodies[0].pose, Pose::default());
    assert_eq!(
        (saved.state.game.maze.outcome, saved.state.game.maze.score),
        (Outcome::Playing, 0)
    );
}

#[test]
fn points_are_carried_through_a_restart_and_never_counted_twice() {
    let mut user = User::new(document(&format!("{SHORT_GAME}[game]\nlevel = 1")));
    win(&mut user);
    for _ in 0..2 {
        user.press(Key::E);
        user.hold(Key::ArrowLeft, 3);
    }
    assert_eq!(user.session().state().game.maze.score, 350);
    user.act(FileAction::PlayOn);
    user.act(Action::Restart);
    assert_eq!(
        (
            user.scene().pieces.game.unwrap().level,
            user.session().state().game.maze.score
        ),
        (2, 350)
    );
}

#[test]
fn switches_are_outside_undo_and_leave_redo_alone() {
    let mut user = User::new(built_in("sentries"));
    user.act(add_treasure());
    user.command(Key::Z);
    user.press(Key::F);
    user.act(Action::SetAim(Aim::Center));
    assert!(!user.session().can_undo() && !user.session().is_unsaved());
    user.command(Key::Y);
    let scene = user.scene();
    assert!(
        scene.pieces.treasures.len() == 1
            && scene.view.fisheye
            && scene.pieces.sentries[0].aim == Aim::Center
    );
}

#[test]
fn undo_puts_a_particle_back_where_it_stood_and_moves_no_other() {
    let mut user = User::new(built_in("two-players"));
    user.hold(Key::ArrowUp, 9);
    user.hold(Key::W, 9);
    let poses = |user: &User| {
        user.session()
            .state()
            .bodies
            .iter()
            .map(|body| body.pose)
            .collect::<Vec<_>>()
    };
    let stood = poses(&user);
    let first = stood[0].position;

    user.act(FileAction::Generate(sightline::scene::Recipe::RANDOM));
    user.command(Key::Z);
    assert_eq!(poses(&user), stood);

    user.act(Action::UseTool(Tool::Select));
    user.drag_on_map(&[first.to_array(), (first + 0.6).to_array()]);
    assert_ne!(poses(&user), stood);
    user.command(Key::Z);
    assert_eq!(poses(&user), stood);

    user.drag_on_map(&[first.to_array()]);
    user.press(Key::Delete);
    assert_eq!(poses(&user), stood[1..]);
    user.command(Key::Z);
    assert_eq!(poses(&user), stood);

    user.act(add_treasure());
    user.hold(Key::ArrowUp, 9);
    let walked = poses(&user);
    user.command(Key::Z);
    assert_eq!(poses(&user), walked);
}

#[test]
fn opening_and_new_walls_can_be_undone_in_the_middle_of_a_game() {
    let mut user = User::new(built_in("escape"));
    user.hold(Key::ArrowUp, 20);
    let before = (user.scene().clone(), user.pose());
    for action in [
        FileAction::Generate(sightline::scene::Recipe::RANDOM),
        FileAction::OpenBuiltIn("cosine"),
    ] {
        user.act(action);
        assert_ne!(*user.scene(), before.0);
        user.command(Key::Z);
        assert_eq!((user.scene().clone(), user.pose()), before);
    }
}

#[test]
fn a_download_keeps_the_backup() {
    let mut user = User::new(built_in("blank"));
    user.act(add_treasure());
    assert!(
        matches!(user.effects()[..], [Effect::Backup(Some(_))]),
        "an edit is backed up at once"
    );
    user.act(FileAction::Save);
    user.app().receive(Report::Downloaded("a.toml".into()));
    user.act(FileAction::OpenBuiltIn("pillar"));
    assert_eq!(user.scene().title, "A room with a pillar");
    assert!(matches!(user.effects()[..], [Effect::Save(..)]));
}

#[test]
fn save_asks_before_it_writes_over_a_change_that_nobody_has_noticed() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    let theirs = LESSON.replace("One", "Uno");
    std::fs::write(desk.path("a.toml"), &theirs).unwrap();
    desk.act(FileAction::Save);
    assert!(desk.user.sees("The file has changed"));
    assert_eq!(
        std::fs::read_to_string(desk.path("a.toml")).unwrap(),
        theirs
    );
    desk.user.click("Save over it");
    desk.serve();
    assert_eq!(desk.read("a.toml").steps[0].text, "One");
    assert_eq!(desk.folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_reloaded_lesson_stays_at_its_step_even_if_that_is_gone() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    (0..3).for_each(|_| desk.act(LessonAction::Forward));
    std::fs::write(
        desk.path("a.toml"),
        LESSON.replace("fov = 100", "fov = 110"),
    )
    .unwrap();
    desk.reload();
    assert!(desk.user.sees("Three") && desk.user.scene().view.fov.degrees() == 110.0);
    std::fs::write(desk.path("a.toml"), "[[step]]\ntext = 'Only'").unwrap();
    desk.reload();
    assert!(desk.user.sees("Only"));
}

#[test]
fn a_lesson_with_many_walls_in_many_steps_can_be_saved_and_opened() {
    let rows: String = (0..1000).map(|i| format!("{i} 0 {i} 1\n")).collect();
    let lesson = document(
        &format!("[[step]]\ntext = ''\n[[step.wall]]\nsegments = '''\n{rows}'''\n").repeat(100),
    );
    assert!(
        toml::read(&toml::write(&lesson).unwrap())
            .unwrap()
            .is_same_work(&lesson)
    );
}

#[test]
fn after_a_reload_the_view_is_the_files_and_the_map_stays_as_it_was_framed() {
    let mut desk = Desk::with_file("a.toml", "[view]\nfov = 60\nreach = 3");
    let mut view = desk.user.scene().view;
    view.fov = Angle::from_degrees(100.0);
    desk.act(Action::SetView(view));
    desk.act(FileAction::Save);
    desk.act(Action::ToggleFisheye);
    desk.act(Action::Zoom(2.0, None));
    let camera = desk.user.session().aids().camera;

    let text = "[view]\nfov = 60\nrays = 9";
    std::fs::write(desk.path("a.toml"), text).unwrap();
    desk.reload();
    assert_eq!(desk.user.scene().view, document(text).scene.view);
    assert!(camera.is_some() && desk.user.session().aids().camera == camera);
}

#[test]
fn an_answer_that_is_showing_can_be_rewritten_in_its_file() {
    let lesson =
        "[[step]]\ntext = ''\nquestion = 'Why?'\nanswer = 'Because'\naids = { hide = ['view'] }";
    let mut desk = Desk::with_file("a.toml", lesson);
    desk.act(LessonAction::Forward);
    std::fs::write(desk.path("a.toml"), lesson.replace("Because", "Since")).unwrap();
    desk.reload();
    assert!(desk.user.sees("Since") && desk.user.session().aids().hide.is_empty());
}

#[test]
fn a_step_that_is_rewritten_in_a_backup_shows_its_new_aids() {
    let lesson = "[[step]]\ntext = 'One'\naids = { pin = 3, dda_step = 1 }";
    let mut desk = Desk::with_file("a.toml", lesson);
    for action in [InspectorAction::Pin(None).into(), Action::SetSplit(0.25)] {
        desk.act(action);
    }
    let text = as_it_stands(&desk);
    let rewritten = document(&text.replace("dda_step = 1", "dda_step = 2\nhide = ['view']"));
    let aids = rewritten.switches.aids;
    assert!(aids.pin.is_none() && aids.split == 0.25);
    assert!(aids.dda_step == 2 && aids.hide.len() == 1);
}

#[test]
fn a_reload_that_takes_the_step_away_takes_its_switches_too() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    desk.act(LessonAction::Forward);
    desk.act(Action::ToggleFisheye);
    std::fs::write(desk.path("a.toml"), "title = 'No lesson'").unwrap();
    desk.reload();
    assert!(desk.user.session().aids().hide.is_empty() && !desk.user.scene().view.fisheye);
    desk.act(Action::Undo);
    assert_eq!(desk.user.session().document().steps, document(LESSON).steps);
}

#[test]
fn the_aim_switch_is_saved_apart_from_each_sentrys_own_aim() {
    let text = "[[particle]]\nposition = [0, 0]\n[[sentry]]\nposition = [2, 0]\n[[sentry]]\nposition = [0, 2]\naim = 'center'";
    let mut desk = Desk::with_file("a.toml", text);
    desk.act(Action::SetAim(Aim::Center));
    desk.act(FileAction::Save);
    let saved = desk.read("a.toml");
    assert!(saved.is_same_work(&document(text)));
    assert_eq!(saved.showing(), *desk.user.scene());
}

#[test]
fn what_was_hidden_by_hand_in_a_step_is_backed_up() {
    let mut desk = Desk::with_file("a.toml", LESSON);
    let mut aids = desk.user.session().aids().clone();
    aids.hide.insert(Secret::Depth);
    desk.act(Action::SetAids(aids.clone()));
    assert_eq!(document(&as_it_stands(&desk)).switches.aids, aids);
}
