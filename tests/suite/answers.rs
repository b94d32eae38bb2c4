//! A pupil at a lesson: typing answers, practising, and being shown nothing too early.

mod secrets;

use crate::scenes::*;
use crate::user::User;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, Effect, ExportAction, InspectorAction};
use sightline::document::Document;
use sightline::figure::text_width;
use sightline::formats::built_in::{ALL, Shelf};
use sightline::formats::{link, toml};
use sightline::geometry::dvec2;
use sightline::lessons::{Expect, Judgement, syllabus};
use sightline::render::lettering;
use sightline::scene::{Quantity, Readings, Secret};
use sightline::stage::short;
use sightline::stage::{Stage, Theme};
use sightline::things::Pose;

fn step(name: &str, number: usize) -> Document {
    built_in(name).at_step(number - 1).unwrap()
}

pub fn staged(document: Document) -> Stage {
    stage(&moment_of(document, 1280, 720))
}

pub fn words_on(stage: &Stage) -> Vec<String> {
    lettering(stage)
        .into_iter()
        .map(|text| text.words)
        .collect()
}

impl User {
    /// Types over whatever a text field holds.
    pub fn type_into(&mut self, label: &str, words: &str) {
        self.0.get_by_label(label).focus();
        self.wait();
        self.command(Key::A);
        self.0.event(Event::Text(words.into()));
        self.wait();
    }

    pub fn answer(&mut self, words: &str) {
        self.type_into("Your answer", words);
        self.press(Key::Enter);
    }

    fn step_number(&self) -> usize {
        self.session().step().unwrap().0 + 1
    }

    fn walk_to(&mut self, x: f64, y: f64) {
        self.act(Action::SetPose(Pose {
            position: dvec2(x, y),
            ..self.pose()
        }));
    }
}

#[test]
fn numbers_are_taken_as_people_type_them() {
    let verdict =
        |truth: f64, typed: &str| Expect::Number(truth).check(typed, &Readings::default());
    let right: &[(f64, &[&str])] = &[
        (
            0.25,
            &[
                "0.25",
                "0,25",
                "1/4",
                " .25 ",
                "1 ÷ 4",
                "0,5/2",
                "25%",
                "h = 0.250",
                "0.25.",
            ],
        ),
        (0.125, &["0,125", "0.13", "0.12", "1/8"]),
        (
            5.0 / 3.0,
            &["1.667", "1,667", "1.67", "1.7", "1.666", "5/3"],
        ),
        (-36.8699, &["−37", "-36.9°"]),
        (358_000.0, &["358000", "358,000", "358 000", "358.000"]),
        (0.0, &["0", "0,0"]),
        (
            4.0,
            &["4 m", "4m", "d = 4,0 mètres.", "8/2 wall heights", "4 m²"],
        ),
    ];
    for &(truth, all) in right {
        for typed in all {
            assert_eq!(verdict(truth, typed), Judgement::Right, "{typed}");
        }
    }
    for (truth, typed) in [
        (0.125, "0.1"),
        (0.125, "125"),
        (0.25, "0.3"),
        (0.25, "0.24"),
        (11.25, "11"),
        (358_000.0, "358001"),
        (0.0, "0.01"),
    ] {
        assert!(
            matches!(verdict(truth, typed), Judgement::Wrong(_)),
            "{typed}"
        );
    }
    for typed in [
        "", "four", "1/0", "nan", "inf", "1 1/4", "1.2.3", "-", "m", "4²", "4π", "4 or 5",
    ] {
        assert!(
            matches!(verdict(4.0, typed), Judgement::Unclear(_)),
            "{typed}"
        );
    }
}

#[test]
fn a_slip_gets_its_own_hint_and_the_right_answer_is_shown() {
    let mut user = User::new(step("cosine", 3));
    for (typed, hint) in [
        ("5", "That is the distance"),
        ("6,25", "You divided"),
        ("3", "not the sine"),
        ("9", "too large"),
    ] {
        user.answer(typed);
        assert!(
            user.sees(hint) && user.stage().hides(Secret::Depth),
            "{typed}"
        );
    }
    user.answer("8/2");
    assert!(user.sees("Right! 5 × 0.8 = 4") && user.stage().secrets().is_empty());
    assert!(!user.session().is_unsaved() && user.effects().is_empty());
    user.press(Key::Enter);
    assert_eq!(user.step_number(), 4);
}

#[test]
fn showing_the_answer_puts_the_picture_back() {
    let mut user = User::new(step("cosine", 3));
    user.walk_to(3.0, 2.25);
    user.act(InspectorAction::Pin(Some(40)));
    user.act(Action::ToggleFisheye);
    user.press(Key::PageDown);
    assert!(user.sees("5 × 0.8 = 4"));
    assert!(words_on(user.stage()).contains(&"5 × 0.8 = 4".to_owned()));
}

/// One step, in front of a wall that is 4 away.
pub fn facing_a_wall(step: &str) -> Document {
    document(&format!(
        "[view]\nfov = 90\nrays = 1\n[[particle]]\nposition = [0, 0]
         [[wall]]\npoints = [[4, -9], [4, 9]]\n[[step]]\n{step}"
    ))
}

#[test]
fn a_fixed_answer_in_words_is_judged_and_shown_at_the_steps_own_picture() {
    for keys in [
        "text = 'How far?'\nanswer = 'Four metres'\naids = { pin = 0 }",
        "text = 'It is {height} tall.'\nanswer = 'Four metres'\naids = { pin = 0 }",
        "text = 'Pick a wall.'\nanswer = 'Four metres'",
        "text = 'It is four cells off.'\naids = { pin = 0 }",
    ] {
        let mut user = User::new(facing_a_wall(&format!("{keys}\nexpect = 'distance'")));
        user.walk_to(1.5, 0.0);
        user.act(InspectorAction::Pin(Some(0)));
        user.answer("4");
        assert!(user.sees("Right!"), "{keys}");
        assert_eq!(user.stage().readings().distance, Some(4.0));
    }
}

#[test]
fn a_ray_that_is_almost_straight_ahead_is_asked_about_as_a_straight_one() {
    // An even count of rays has none in the very middle.
    let keys = "text = 'How far?'\nview = { rays = 90 }\naids = { pin = { angle = 0 } }";
    for asked in ["distance", "depth"] {
        let mut user = User::new(facing_a_wall(&format!("{keys}\nexpect = '{asked}'")));
        assert!(user.stage().readings().distance > Some(4.0001));
        let words = words_on(user.stage());
        assert!(words.contains(&"depth ?".into()) && words.contains(&"distance ?".into()));
        user.answer("4");
        assert!(user.sees("Right!"), "{asked}");
    }
}

#[test]
fn a_value_that_is_the_expected_number_waits_for_the_answer() {
    for number in ["0.125", "0.13"] {
        let keys = format!("text = 'How tall?'\nexpect = {number}\naids = {{ pin = 0 }}");
        let lesson = facing_a_wall(&keys);
        let folder = crate::commands::Folder::new().with("a.toml", &toml::write(&lesson).unwrap());
        for (command, name) in [("worksheet", "a.html"), ("render", "a.svg")] {
            folder.output(&format!("{command} a.toml -o {name}"));
            let page = String::from_utf8(folder.read(name)).unwrap();
            let tags = page.split('<').filter_map(|tag| tag.split_once('>'));
            let words: String = tags.map(|(_, words)| words).collect();
            assert!(
                words.contains("depth") && !words.contains("0.125"),
                "{name}"
            );
        }

        let mut user = User::new(lesson);
        let tells_it = |user: &User| words_on(user.stage()).concat().contains("0.125");
        assert!(!tells_it(&user));
        user.walk_to(1.0, 0.0);
        assert_eq!(*user.stage().secrets(), [Secret::Height].into());
        user.press(Key::PageDown);
        assert!(tells_it(&user));
    }
    let on_the_floor =
        "text = 'How deep?'\nexpect = 2\naids = { pin = { angle = 0, row = 0.125 } }";
    assert!(
        User::new(facing_a_wall(on_the_floor))
            .stage()
            .hides(Secret::Depth)
    );
}

#[test]
fn live_values_follow_the_ray_and_wait_for_the_answer() {
    let lesson = "[view]\nfov = 90\nrays = 60\n[[particle]]\nposition = [4, 4]\nheading = 270
        [[wall]]\npoints = [[0, 0], [8, 0]]
        [[step]]\ntext = '{distance} {angle} {cos} {f} {height} {brightness} {other} {{x'
        question = 'Is it {depth}?'\nexpect = 'Depth'\naids = { pin = 52 }";
    let mut user = User::new(toml::read(lesson).unwrap());
    assert!(user.sees("5 36.87° 0.8 0.5 0.125 0.391 {other} {{x") && user.sees("Is it ??"));
    user.walk_to(4.0, 2.0);
    user.answer("2");
    assert!(user.sees("2.5 36.87°") && user.sees("Is it 2?") && user.sees("Right! 2"));

    let error = toml::read("[[step]]\ntext = ''\nexpect = 'dept'").unwrap_err();
    says(error.to_string(), &["line 3", "dept", "depth"]);
}

#[test]
fn every_answer_that_can_be_typed_is_the_one_that_is_shown() {
    let mut lessons = vec![];
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        lessons.push(built_in(lesson.name));
    }
    lessons
        .extend((1..10).map(|seed| sightline::formats::built_in::open("practice", seed).unwrap()));
    for lesson in lessons {
        for (number, step) in lesson.steps.iter().enumerate() {
            let Some(expect) = step.expect else { continue };
            let stage = staged(lesson.clone().at_step(number).unwrap());
            let truth = expect.value(&stage.readings()).unwrap();
            let answer = stage.answer_to(step).unwrap().replace(",000", "000");
            says(&answer, &[&short(truth)]);
            if let Expect::Live(quantity) = expect {
                let name = format!("{quantity} {}", short(truth));
                let result = format!("= {}", short(truth));
                let gives_it_away =
                    |words: &String| words.contains(&name) || words.ends_with(&result);
                assert!(!words_on(&stage).iter().any(gives_it_away), "{}", step.text);
            }
            if lesson.scene.title == "Practice" {
                assert!(
                    answer.ends_with(&format!("= {}.", short(truth))),
                    "{answer}"
                );
                near(short(truth).parse().unwrap(), truth);
            }
        }
    }
}

#[test]
fn practice_never_ends_and_counts_each_question_once() {
    assert!(
        sightline::formats::built_in::open("practice", 3)
            .unwrap()
            .is_same_work(&sightline::formats::built_in::open("practice", 3).unwrap())
    );
    assert!(
        !sightline::formats::built_in::open("practice", 3)
            .unwrap()
            .is_same_work(&sightline::formats::built_in::open("practice", 4).unwrap())
    );
    let mut user = User::new(built_in("practice"));
    let solve = |user: &mut User| {
        let expect = user.session().step().unwrap().1.expect.unwrap();
        let truth = expect.value(&user.stage().readings()).unwrap();
        // The box has the keyboard already.
        user.0.event(Event::Text(short(truth)));
        user.wait();
        user.press(Key::Enter);
    };
    for _ in 0..45 {
        solve(&mut user);
        user.press(Key::Enter);
    }
    user.press(Key::PageDown);
    assert!(user.sees("Right answers: 45 of 46"));
    user.press(Key::PageUp);
    solve(&mut user);
    assert!(user.sees("Right!") && user.sees("Right answers: 45 of 46"));
    assert!(user.effects().is_empty(), "nothing is stored or sent");
}

#[test]
fn the_course_runs_on_page_down_alone_and_shows_each_lesson_as_it_is() {
    let course = built_in("course");
    let mut user = User::new(course.clone());
    let mut presses = 0;
    while user.session().is_lesson() {
        user.press(Key::PageDown);
        presses += 1;
    }
    let secrets = course.steps.iter().filter(|step| step.has_secret()).count();
    assert_eq!(presses, course.steps.len() + secrets);
    assert!(user.scene().pieces.is_game());

    let mut number = 0;
    for name in ["one-ray", "many-rays", "height", "cosine"] {
        for own in 1..=built_in(name).steps.len() {
            number += 1;
            let in_course = staged(course.clone().at_step(number).unwrap());
            assert_eq!(
                in_course.cast().columns,
                staged(step(name, own)).cast().columns
            );
        }
    }
    assert!(
        toml::read(&toml::write(&course).unwrap())
            .unwrap()
            .is_same_work(&course)
    );
}

#[test]
fn the_menu_has_every_lesson_in_a_group_and_marks_the_open_one() {
    let mut listed = syllabus::ON_THEIR_OWN.to_vec();
    listed.extend(syllabus::GROUPS.iter().flat_map(|&(_, names)| names));
    let lessons = ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons);
    let mut names: Vec<&str> = lessons.map(|lesson| lesson.name).collect();
    listed.sort_unstable();
    names.sort_unstable();
    assert_eq!(listed, names);

    let mut user = User::new(step("height", 4));
    user.press(Key::PageDown);
    assert_eq!(user.session().document().lesson_name(), Some("cosine"));
    user.click("Lessons");
    assert!(user.sees("First steps  •") && !user.sees("A better picture  •"));
}

#[test]
fn page_down_works_in_a_number_field_and_a_double_click_is_one_click() {
    let mut user = User::new(step("many-rays", 1));
    let fields = user.0.get_all_by_label("Rays");
    fields.last().unwrap().focus();
    user.wait();
    assert!(user.0.ctx.text_edit_focused());
    user.press(Key::PageDown);
    assert!(user.sees("Answer:"));

    let mut user = User::new(step("cosine", 1));
    user.click("Show the answer");
    user.click("Next →");
    assert!(user.step_number() == 1 && user.sees("Answer:"));
    user.0.run_steps(60);
    user.click("Next →");
    assert_eq!(user.step_number(), 2);
}

#[test]
fn a_link_to_a_moment_can_show_what_it_hides() {
    let mut user = User::new(step("cosine", 3));
    user.act(ExportAction::CopyLink);
    let Some(Effect::CopyLink(linked)) = user.effects().pop() else {
        panic!("no link");
    };
    let mut user = User::new(link::read(&linked.fragment().unwrap(), 0).unwrap());
    assert!(user.stage().hides(Secret::Depth));
    user.click("Show the answer");
    assert!(user.session().aids().hide.is_empty());
}

#[test]
fn light_and_rays_wait_for_the_answer() {
    for (name, number) in [("shadows", 2), ("shadows", 3)] {
        let mut moment = moment_of(step(name, number), 400, 240);
        let before = moment.pixels();
        moment.world.edit(|scene| scene.lights[0].range = Some(1.5));
        assert!(moment.pixels() == before, "{name} {number}");
    }
    let asked = [
        ("nearest-wall", 1),
        ("nearest-wall", 3),
        ("peeking", 1),
        ("reflection", 3),
        ("rays-or-region", 1),
    ];
    for (name, number) in asked {
        let mut moment = moment_of(step(name, number), 800, 480);
        assert!(stage(&moment).hides(Secret::Rays), "{name} {number}");
        let hidden = moment.svg().unwrap();
        moment.aids.hide.remove(&Secret::Rays);
        let shapes = |svg: &str| svg.matches("<path").count();
        assert!(
            shapes(&hidden) < shapes(&moment.svg().unwrap()),
            "{name} {number}"
        );
    }
}

#[test]
fn a_step_names_only_what_has_been_taught() {
    let untaught: &[(&str, &[&str])] = &[
        ("one-ray", &["θ", "depth", "height", "Ray "]),
        ("many-rays", &["θ", "depth", "height", "bright", "i ="]),
        ("height", &["θ", "distance", "reach", "Ray "]),
        (
            "cosine",
            &["reach", " f ", "bright", "Ray ", "wall 0", "What will"],
        ),
    ];
    for &(name, words) in untaught {
        for number in 1..=built_in(name).steps.len() {
            let mut document = step(name, number);
            if let Some(sweep) = &mut document.switches.aids.sweep {
                sweep.line = 4;
            }
            let shown = words_on(&staged(document)).join(" ");
            assert!(
                !words.iter().any(|word| shown.contains(word)),
                "{name} {number}: {shown}"
            );
        }
    }
    assert!(words_on(&staged(step("height", 1))).contains(&"depth 4".to_owned()));
    assert!(!step("cosine", 2).switches.aids.names(Quantity::Angle));
}

#[test]
fn labels_keep_to_what_they_name() {
    let place = |stage: &Stage, start: &str| {
        let text = lettering(stage)
            .into_iter()
            .find(|text| text.words.starts_with(start));
        text.unwrap()
            .corners
            .unwrap()
            .map(|corner| stage.map.unwrap().to_scene(corner))
    };
    let [top, _] = place(&staged(step("cosine", 3)), "θ");
    assert!(
        top.y > 2.0,
        "θ is nearer to the eye than to the right angle"
    );
    // In a small window too, each is just below its own wall.
    for (width, height) in [(1280, 720), (680, 720)] {
        let stage = stage(&moment_of(step("nearest-wall", 4), width, height));
        for (name, y) in [("wall 0:", 0.0), ("wall 4:", 1.0), ("wall 5:", 2.0)] {
            let [top, bottom] = place(&stage, name);
            assert!(top.y > y && bottom.y < y + 0.6, "{name} {top} {bottom}");
        }
    }
}

#[test]
fn a_step_shows_what_its_words_speak_of() {
    let line = moment_of(step("nearest-wall", 1), 800, 480).svg().unwrap();
    assert!(
        line.contains("stroke-dasharray"),
        "the line goes on past wall 5"
    );

    // On a full circle the two views would be the same, so the slider stops well before that.
    let mut user = User::new(step("cosine", 4));
    let slider = user.0.get_by_role(egui::accesskit::Role::Slider).rect();
    let end = slider.right_center();
    user.drag(&[dvec2(f64::from(end.x) - 1.0, end.y.into())]);
    assert_eq!(user.scene().view.fov.degrees().round(), 120.0);
}

#[test]
fn rays_stand_out_on_a_projector() {
    let mut moment = moment_of(step("many-rays", 1), 1024, 768);
    moment.look.theme = Theme::Light;
    let stage = stage(&moment);
    let picture = Picture::of(&moment);
    for column in &stage.cast().columns {
        let middle = column
            .sight
            .unwrap()
            .point
            .midpoint(stage.cast().pose.position);
        let [_, green, blue] = picture.at(stage.map.unwrap().to_pixel(middle));
        assert!(green < 165 && blue < 110, "{green} {blue}");
    }
}

#[test]
fn the_font_has_the_signs_of_school_geometry() {
    for sign in ["∠", "∝", "⊥", "∥", "∴", "√", "≈"] {
        assert_ne!(text_width(sign, 1.0), text_width("?", 1.0), "{sign}");
    }
}
