//! A teacher makes a lesson in the window, and prints worksheets.

use crate::commands::Folder;
use crate::scenes::*;
use crate::user::User;
use egui::Key;
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, Effect, FileAction, InspectorAction, LessonAction, Side};
use sightline::document::{Document, Edit};
use sightline::formats::built_in::{ALL, Shelf};
use sightline::formats::toml;
use sightline::geometry::dvec2;
use sightline::keys::limits;
use sightline::lessons::worksheet::Printing;
use sightline::lessons::{Expect, StepEdit};
use sightline::render::export::{Export, Worksheet};
use sightline::scene::{Quantity, Secret};
use sightline::things::Pose;
use std::collections::BTreeSet;

fn texts(user: &User) -> Vec<String> {
    let steps = user.session().document().steps.iter();
    steps.map(|step| step.text.clone()).collect()
}

fn saved(user: &mut User) -> Document {
    user.effects();
    user.act(FileAction::Save);
    for effect in user.effects() {
        if let Effect::Save(document, _) = effect {
            return toml::read(&toml::write(&document).unwrap()).unwrap();
        }
    }
    panic!("nothing was saved");
}

fn writing(document: Document) -> User {
    let mut user = User::new(document);
    user.0.set_size(egui::vec2(1280.0, 1100.0));
    user.act(Action::Toggle(Side::Steps));
    user
}

#[test]
fn a_lesson_is_made_from_a_plain_scene_and_given() {
    let mut user = writing(built_in("pillar"));
    user.act(InspectorAction::Pin(Some(10)));
    user.act(Action::ToggleFisheye);
    let first = user.stage().readings();
    user.click("Add as a step");
    user.type_into("Text", "First <b>");
    user.type_into("Question", "How far?");
    user.type_into("Answer", "It is {distance}.");
    user.click("Pupils type");
    user.click("Distance");
    user.unfold("Hide until the answer");
    user.click("The view");

    user.hold(Key::A, 10);
    let moved = user.pose();
    user.click("Add as a step");
    user.type_into("Text", "Second");

    let lesson = saved(&mut user);
    assert_eq!(
        lesson.steps[0].expect,
        Some(Expect::Live(Quantity::Distance))
    );
    let mut pupil = User::new(lesson.at_step(0).unwrap());
    assert!(pupil.sees("First <b>") && pupil.sees("How far?") && pupil.scene().view.fisheye);
    // In a fisheye the depth is the distance.
    assert_eq!(
        *pupil.stage().secrets(),
        [Secret::View, Secret::Distance, Secret::Depth].into()
    );
    assert_eq!(pupil.stage().readings(), first);
    pupil.press(Key::PageDown);
    pupil.press(Key::PageDown);
    assert!(pupil.sees("Second") && pupil.pose() == moved);
}

#[test]
fn steps_are_moved_and_deleted_and_undo_takes_each_back() {
    let mut user = writing(built_in("shadows"));
    let all = texts(&user);
    user.click("Down");
    assert_eq!(texts(&user)[..2], [all[1].clone(), all[0].clone()]);
    assert_eq!(user.session().step().unwrap().0, 1);
    for _ in 0..all.len() {
        user.click("Delete step");
    }
    assert!(!user.session().is_lesson());
    for _ in 0..=all.len() {
        user.act(Action::Undo);
    }
    assert!(texts(&user) == all && !user.session().is_unsaved());
    assert_eq!(*user.scene(), built_in("shadows").showing());
    user.act(Action::Redo);
    assert_eq!(texts(&user)[0], all[1]);
}

#[test]
fn a_step_takes_a_new_picture_and_keeps_its_words() {
    let mut user = writing(built_in("cosine").at_step(1).unwrap());
    let before = user.session().document().steps.clone();
    user.act(Action::SetPose(Pose {
        position: dvec2(2.0, 3.0),
        ..user.pose()
    }));
    user.click("Use the picture as it is now");
    let steps = saved(&mut user).steps;
    assert_eq!(steps[1].position, Some(dvec2(2.0, 3.0)));
    assert!(steps[1].words().eq(before[1].words()) && steps[2..] == before[2..]);
}

#[test]
fn a_step_keeps_its_picture_until_its_author_asks_for_another() {
    let ways_on: [fn(&mut User); 7] = [
        |user| user.type_into("Question", "How deep?"),
        |user| user.click("Add as a step"),
        |user| user.click("Save"),
        |user| user.click("Close"),
        |user| user.press(Key::PageUp),
        |user| user.act(LessonAction::GoToStep(0)),
        |user| user.click("Up"),
    ];
    for go_on in ways_on {
        for is_asked_for in [false, true] {
            let mut user = writing(built_in("pillar"));
            user.act(InspectorAction::Pin(Some(30)));
            user.click("Add as a step");
            user.click("Add as a step");
            user.type_into("Text", "Mine");
            let mut wanted = user.stage().readings();
            assert!(user.sees("Pupils get this picture"));
            walk(&mut user);
            user.act(Action::ToggleFisheye);
            user.act(InspectorAction::Pin(Some(10)));
            assert!(user.sees("not the picture that pupils get"));
            if is_asked_for {
                wanted = user.stage().readings();
                user.click("Use the picture as it is now");
                assert!(user.sees("Pupils get this picture"));
            }
            go_on(&mut user);

            let lesson = toml::read(&toml::write(user.session().document()).unwrap()).unwrap();
            let number = lesson.steps.iter().position(|step| step.text == "Mine");
            let pupil = User::new(lesson.at_step(number.unwrap()).unwrap());
            assert_eq!(pupil.scene().view.fisheye, is_asked_for);
            assert_eq!(pupil.stage().readings(), wanted);
        }
    }
}

fn walk(user: &mut User) {
    user.act(Action::SetPose(Pose {
        position: dvec2(2.0, 3.0),
        ..user.pose()
    }));
}

#[test]
fn the_panel_opens_on_the_step_as_it_was_written() {
    let mut user = User::new(built_in("one-ray").at_step(3).unwrap());
    let written = user.pose();
    walk(&mut user);
    user.act(Action::Toggle(Side::Steps));
    assert_eq!(user.pose(), written);
    user.press(Key::PageDown);
    assert!(!user.session().is_unsaved());
}

#[test]
fn a_number_goes_to_the_step_that_it_was_typed_in() {
    for (button, wanted) in [
        ("Up", &[("two", 7.0), ("one", 1.0), ("three", 3.0)][..]),
        ("Down", &[("one", 1.0), ("three", 3.0), ("two", 7.0)]),
        ("Delete step", &[("one", 1.0), ("three", 3.0)]),
    ] {
        let lesson = document(
            "step = [{ text = 'one', expect = 1 }, { text = 'two', expect = 2 },
                     { text = 'three', expect = 3 }]",
        );
        let mut user = writing(lesson.at_step(1).unwrap());
        user.type_into("=", "7");
        // A quick click is pressed and released between two frames.
        let pos = user.0.get_by_label(button).rect().center();
        let click = [true, false].map(|pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: egui::Modifiers::NONE,
        });
        user.0.input_mut().events.extend(click);
        user.wait();
        let steps = user.session().document().steps.iter();
        let found: Vec<_> = steps.map(|step| (&*step.text, step.expect)).collect();
        let wanted = wanted
            .iter()
            .map(|&(text, number)| (text, Some(Expect::Number(number))));
        assert_eq!(found, wanted.collect::<Vec<_>>(), "{button}");
    }
}

const A_WALL_AHEAD: &str = "[view]\nfov = 90\nrays = 1\n[[particle]]\nposition = [0, 0]
    [[wall]]\npoints = [[4, -9], [4, 9]]\n";

#[test]
fn the_panel_shows_the_words_and_the_number_that_pupils_get() {
    let mut user = writing(document(A_WALL_AHEAD));
    user.click("Add as a step");
    user.type_into("Text", "Its depth is {depth}, and its height {height}.");
    user.click("Pupils type");
    user.click("Height");
    assert!(user.sees("Nothing is pinned"));
    let key = worksheet(user.session().document().clone(), 1, true);
    assert!(key.contains("This step pins nothing") && !key.contains("<p>?</p>"));

    user.act(InspectorAction::Pin(Some(0)));
    assert!(user.sees("pupils would read"));
    user.click("Use the picture as it is now");
    assert!(user.sees("Its depth is 4, and its height ?.") && user.sees("They must type 0.125"));
}

#[test]
fn a_saved_lesson_opens_at_its_first_step_as_it_was_written() {
    let mut user = writing(built_in("cosine").at_step(3).unwrap());
    user.type_into("Text", "The end");
    user.act(Action::ToggleFisheye);
    assert_eq!(saved(&mut user).switches, built_in("cosine").switches);
    assert_eq!(user.session().step().unwrap().0, 3);
}

#[test]
fn looking_through_a_lesson_in_the_panel_changes_no_step() {
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        let mut user = writing(built_in(lesson.name));
        for number in 1..texts(&user).len().min(6) {
            user.act(LessonAction::GoToStep(number));
        }
        user.act(Action::ToggleFisheye);
        user.click("Put it back");
        user.click("Close");
        assert!(!user.session().is_unsaved(), "{}", lesson.name);
    }
}

#[test]
fn no_edit_makes_a_lesson_that_would_not_open() {
    let mut lesson = built_in("cosine");
    let mut step = lesson.steps[0].clone();
    let add = |step| Edit::Steps(StepEdit::Add(0, Box::new(step)));
    while lesson.steps.len() < limits::STEPS {
        lesson = lesson.edited(add(step.clone())).unwrap();
    }
    says(
        lesson.edited(add(step.clone())).unwrap_err(),
        &["too many steps"],
    );
    assert!(
        lesson
            .edited(Edit::Steps(StepEdit::Remove(limits::STEPS)))
            .is_err()
    );
    step.text = "x".repeat(limits::TEXT + 1);
    assert!(built_in("cosine").edited(add(step)).is_err());
}

fn finished(export: Export) -> String {
    String::from_utf8(bytes(export))
        .unwrap()
        .replace('\u{a0}', " ")
}

pub fn worksheet(lesson: Document, copies: u32, has_key: bool) -> String {
    let printing = Printing {
        copies,
        has_key,
        ..Printing::default()
    };
    finished(Export::Worksheet(
        Worksheet::new(lesson, printing).unwrap().into(),
    ))
}

#[test]
fn only_the_key_holds_answers() {
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        let lesson = built_in(lesson.name);
        let plain = worksheet(lesson.clone(), 1, false);
        let with_key = worksheet(lesson.clone(), 1, true);
        for step in lesson
            .steps
            .iter()
            .take(if lesson.scene.title == "Practice" {
                4
            } else {
                99
            })
        {
            if let Some(answer) = step
                .answer
                .as_ref()
                .filter(|answer| !answer.contains(['{', '<', '>', '"']))
            {
                let answer = answer.replace('\'', "&apos;");
                assert!(
                    !plain.contains(&answer) && with_key.contains(&answer),
                    "{answer}"
                );
            }
        }
        assert!(!plain.contains("<!--") && !plain.contains("<script") && !plain.contains("src="));
    }
    // No figure names the answer to its own question, or to another's.
    let told: &[(&str, &[&str])] = &[
        ("one-ray", &["distance 4", "distance 5"]),
        ("cosine", &["distance 5", "depth 4", "5 ×", "= 4"]),
        ("height", &["0.125", "0.25 "]),
        ("inverse-square", &["= 0.25", "0.16"]),
        ("dda", &["1.25", "1.875", "(2, 4)"]),
    ];
    for &(name, answers) in told {
        let plain = worksheet(built_in(name), 1, false);
        let words: Vec<&str> = plain
            .split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1))
            .collect();
        for answer in answers {
            assert!(
                !words.iter().any(|words| words.contains(answer)),
                "{name}: {answer}"
            );
        }
    }
    assert!(
        !worksheet(built_in("shadows"), 1, false)
            .split("<article>")
            .nth(1)
            .unwrap()
            .contains("<image")
    );
}

#[test]
fn each_pupil_gets_other_numbers_and_there_is_one_key() {
    let folder = Folder::new();
    folder.output("worksheet practice --copies 30 --key --seed 5 -o a.html");
    folder.output("worksheet --copies 30 --seed 5 -o b.html");
    let read = |name| String::from_utf8(folder.read(name)).unwrap();
    let with_key = read("a.html");
    let (sheets, key) = with_key.split_once("<section class=\"key\">").unwrap();
    assert!(
        read("b.html").starts_with(sheets),
        "a key made later fits the sheets"
    );
    assert_eq!(
        (key.matches("<h2>").count(), key.matches("<li>").count()),
        (30, 120)
    );
    let questions = |sheet: &str| {
        sheet
            .lines()
            .filter(|line| line.starts_with("<p>"))
            .collect::<String>()
    };
    let different: BTreeSet<String> = sheets.split("<section>").skip(1).map(questions).collect();
    assert_eq!(different.len(), 30);
    let ids: Vec<&str> = with_key
        .split(" id=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert_eq!(ids.len(), ids.iter().collect::<BTreeSet<_>>().len());
}

#[test]
fn a_teachers_words_stay_words() {
    let words = "</title></p><script>alert(1)</script> & \\\"x\\\"";
    let text = format!(
        "title = \"{words}\"\n[[step]]\ntext = \"{words}\"\nquestion = \"{words}\"\nanswer = \"{words}\""
    );
    let html = worksheet(toml::read(&text).unwrap(), 2, true);
    assert!(!html.contains("<script") && html.contains("&lt;script&gt;alert(1)"));
    says(
        Worksheet::new(built_in("pillar"), Printing::default())
            .err()
            .unwrap(),
        &["needs a lesson"],
    );
}

#[test]
fn the_lessons_menu_makes_a_worksheet_that_hides_an_answer_shown_in_class() {
    let mut user = User::new(built_in("cosine").at_step(2).unwrap());
    user.press(Key::PageDown);
    for label in ["Lessons", "Make a worksheet…", "Save the worksheet…"] {
        user.click(label);
    }
    let Some(Effect::Export(export, name)) = user.effects().pop() else {
        panic!("no export");
    };
    assert_eq!(name, "the-fisheye-and-the-cosine-worksheet.html");
    assert!(finished(export) == worksheet(built_in("cosine"), 1, false));
}

#[test]
fn a_key_that_is_saved_afterwards_fits_the_practice_sheets() {
    let mut user = User::new(built_in("pillar"));
    user.act(Action::Toggle(Side::Worksheet));
    user.type_into("Seed", "7");
    user.press(Key::Enter);
    let save = |user: &mut User| {
        user.click("Save the worksheet…");
        let Some(Effect::Export(export, name)) = user.effects().pop() else {
            panic!("no export");
        };
        (finished(export), name)
    };
    let (sheet, sheets_name) = save(&mut user);
    user.click("Add the answers at the end");
    let (with_key, keys_name) = save(&mut user);
    let (same_sheet, key) = with_key.split_once("<section class=\"key\">").unwrap();
    assert!(sheet.starts_with(same_sheet) && sheet.contains("Seed 7") && key.contains("Seed 7"));
    assert_eq!(sheets_name, "practice-7-worksheet.html");
    assert_eq!(keys_name, "practice-7-worksheet-with-answers.html");
}

#[test]
fn a_worksheet_is_drawn_one_question_at_a_time() {
    let step = "[[step]]\ntext = ''\nexpect = 'depth'\naids = { pin = 0 }\n";
    let lesson = document(&format!("{A_WALL_AHEAD}{}", step.repeat(3)));
    let worksheet = Worksheet::new(lesson, Printing::default()).unwrap();
    let mut export = Export::Worksheet(worksheet.into());
    let shares = [(); 4].map(|()| export.write_some(&mut Vec::new()).unwrap());
    assert_eq!(shares, [0.25, 0.5, 0.75, 1.0]);
}

#[test]
fn a_worksheet_does_not_speak_of_keys_and_buttons() {
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        let html = worksheet(built_in(lesson.name), 1, true);
        for words in html.lines().filter(|line| line.starts_with("<p>")) {
            let for_a_screen = ["Press ", "Drag ", "Click ", "Walk ", " key", "{"];
            let is_for_a_screen = for_a_screen.iter().any(|word| words.contains(word));
            assert!(!is_for_a_screen, "{}: {words}", lesson.name);
        }
    }
    let lesson = document(
        "[[step]]\ntext = 'A {screen: B | paper: C} {keys: D | touch: E} {screen: F}'\nexpect = 1",
    );
    assert!(worksheet(lesson.clone(), 1, false).contains("A C D</p>"));
    assert!(User::new(lesson).sees("A B D F"));
}

/// How many pages each pupil gets.
fn pages(html: &str) -> Vec<usize> {
    let sheets = html.split("<section>").skip(1);
    let count = |sheet: &str| 1 + sheet.matches("class=\"page\"").count();
    sheets.map(count).collect()
}

#[test]
fn a_teachers_three_questions_fit_a_page_and_their_triangles_are_large() {
    let step = "[[step]]\ntext = 'Look.'\nexpect = 'depth'\naids = { pin = { angle = 37 } }\n";
    let lesson = document(&format!(
        "[[particle]]\nposition = [16, 9]\n[[wall]]\nclosed = true
         points = [[0, 0], [20, 0], [20, 20], [0, 20]]\n{}",
        step.repeat(3)
    ));
    let html = worksheet(lesson, 1, false);
    assert_eq!(pages(&html), [1]);
    // The dashed side is 3 long, in a room of 20. A figure has 9.5 pixels to a millimetre.
    let dashed = html.lines().find(|line| line.contains("stroke-dasharray"));
    let path = dashed.unwrap().split(" d=\"").nth(1).unwrap();
    let numbers: Vec<f64> = path
        .split(['M', 'L', ',', ' ', '"'])
        .filter_map(|word| word.parse().ok())
        .collect();
    let length_mm = dvec2(numbers[0], numbers[1]).distance(dvec2(numbers[2], numbers[3])) / 9.5;
    assert!(length_mm > 20.0, "{length_mm}");
}

#[test]
fn the_key_has_a_figure_only_where_the_answer_is_a_picture() {
    let html = worksheet(built_in("cosine"), 1, true);
    let (_, key) = html.split_once("<section class=\"key\">").unwrap();
    let answers = key.split("<p><b>").skip(1);
    let figures: Vec<usize> = answers.map(|one| one.matches("<svg").count()).collect();
    assert_eq!(figures, [1, 0, 0]);
}

#[test]
fn on_both_sides_no_two_pupils_share_a_leaf() {
    let folder = Folder::new();
    for (arguments, wanted) in [
        ("practice", 1),
        ("practice --two-sided", 2),
        ("course", 4),
        ("course --two-sided", 4),
    ] {
        folder.output(&format!("worksheet {arguments} --copies 2 -o a.html"));
        let html = String::from_utf8(folder.read("a.html")).unwrap();
        assert_eq!(pages(&html), [wanted; 2], "{arguments}");
    }
}

#[test]
fn two_views_on_paper_stand_side_by_side() {
    let html = worksheet(built_in("spot-the-bug"), 1, false);
    let place_of = |caption: &str| {
        let line = html.lines().find(|line| line.contains(caption)).unwrap();
        let (_, y) = line.split_once(" y=\"").unwrap();
        y.split('"').next()
    };
    assert_eq!(place_of(">Which mistake?<"), place_of(">Correct<"));
}

#[test]
fn a_teacher_can_pin_the_floor_in_a_step_that_pins_nothing_yet() {
    let mut user = writing(built_in("pillar"));
    user.act(LessonAction::AddStep);
    let view = user.stage().views[0].area;
    user.drag(&[view.min + view.size() * dvec2(0.3, 0.9)]);
    let seen = &user.stage().pick().unwrap().seen;
    assert!(matches!(seen, sightline::stage::Seen::Level(_)), "{seen:?}");
}

#[test]
fn a_question_on_a_sprite_has_its_numbers_on_paper() {
    let lesson = document(
        "[[sprite]]\nposition = [4, 0]\nheight = 0.8\n[[step]]\ntext = 'How tall?'\nexpect = 'height'\n\
         aids = { show = ['formulas'], pin = { angle = 0, row = 0.01 } }",
    );
    let page = worksheet(lesson, 1, false);
    // Its height, times f at the usual 60°, over its depth.
    assert!(page.contains("0.8 × 0.866 ÷ 4 = ?"));
}
