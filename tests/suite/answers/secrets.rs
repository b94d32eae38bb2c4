//! What a step asks is judged by what is pinned, and is told nowhere before the answer.

use crate::answers::{facing_a_wall, staged, words_on};
use crate::commands::Folder;
use crate::scenes::*;
use crate::screen_reader::description;
use crate::user::User;
use fastrand::Rng;
use sightline::app::LessonAction;
use sightline::document::Document;
use sightline::formats::toml;
use sightline::keys::Choice;
use sightline::scene::{Aid, Quantity};
use sightline::stage::short;

/// The words of a lesson's worksheet, without its markup.
fn on_paper(lesson: &Document, flags: &str) -> String {
    let folder = Folder::new().with("a.toml", &toml::write(lesson).unwrap());
    folder.output(&format!("worksheet a.toml -o a.html{flags}"));
    let page = String::from_utf8(folder.read("a.html")).unwrap();
    let (_, body) = page.split_once("</style>").unwrap();
    let tags = body.split('<').filter_map(|tag| tag.split_once('>'));
    tags.map(|(_, words)| format!("{words} ")).collect()
}

fn numbers_in(words: &str) -> Vec<String> {
    let parts = words.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
    let numbers = parts.map(|part| part.trim_matches('.').to_owned());
    numbers.filter(|number| !number.is_empty()).collect()
}

/// All that a pupil is told before the answer: in the panes, by a screen reader, and on paper.
fn told_by(lesson: Document) -> [String; 3] {
    let paper = on_paper(&lesson, "");
    let user = User::new(lesson.clone());
    [
        words_on(&staged(lesson)).join(" "),
        description(&user),
        paper,
    ]
}

#[test]
fn a_question_on_the_floor_or_a_sprite_is_not_judged_by_the_wall_behind() {
    let sprite = "\n[[sprite]]\nposition = [2, 0]";
    for (row, hide, scene) in [(0.125, "", ""), (0.125, "'view'", ""), (0.05, "", sprite)] {
        let lesson = facing_a_wall(&format!(
            "text = 'Look.'\nexpect = 'depth'\nanswer = 'It is {{depth}} ahead.'
             aids = {{ pin = {{ angle = 0, row = {row} }}, hide = [{hide}] }}{scene}"
        ));
        says(on_paper(&lesson, " --key"), &["It is 2 ahead."]);
        let mut user = User::new(lesson);
        user.answer("4");
        assert!(!user.sees("Right!"));
        user.answer("2");
        assert!(user.sees("Right! It is 2 ahead."));
    }
}

#[test]
fn a_new_step_hides_nothing_that_the_one_before_it_hid() {
    let keys = "text = 'How deep?'\nexpect = 'depth'\naids = { pin = 0, hide = ['height'] }";
    let mut user = User::new(facing_a_wall(keys));
    user.act(LessonAction::AddStep);
    assert_eq!(user.session().step().unwrap().0, 1);
    assert_eq!(user.stage().fill_in("{depth} {height}"), "4 0.125");
}

#[test]
fn no_figure_tells_an_answer_that_is_an_area_a_place_or_only_named_in_the_answer() {
    let brick = "[[step.wall]]\npoints = [[3, -2.3], [3, 2]]\ntexture = 'brick'";
    for (answer, keys) in [
        (
            "5",
            "answer = 'It is {distance}.'\nview = { rays = 4 }\naids = { pin = 3 }",
        ),
        (
            "16",
            "expect = 16\nview = { rays = 4 }\naids = { show = ['area'] }",
        ),
        ("0.125", "answer = '0.125'\naids = { pin = 0 }"),
        (
            "0.3",
            &format!("expect = 0.3\naids = {{ pin = {{ angle = 0, row = 0.02 }} }}\n{brick}"),
        ),
    ] {
        for told in told_by(facing_a_wall(&format!("text = 'Well?'\n{keys}"))) {
            assert!(!numbers_in(&told).contains(&answer.into()), "{told}");
        }
    }
}

#[test]
fn a_hidden_length_is_not_told_as_a_point_of_the_floor_or_as_its_twin() {
    let on_the_floor = "aids = { pin = { angle = 0, row = 0.1 }, hide = ['distance'] }
        [floor]\ntexture = 'tiles'";
    for (answer, keys) in [
        ("2.5", on_the_floor),
        ("4", "expect = 'depth'\naids = { pin = 0 }"),
    ] {
        for told in told_by(facing_a_wall(&format!(
            "text = ''\nquestion = 'Well?'\n{keys}"
        ))) {
            assert!(!numbers_in(&told).contains(&answer.into()), "{told}");
        }
    }
}

/// A scene with a step whose keys are yet to come. All that it is given has at most two decimals.
fn random_lesson(rng: &mut Rng) -> (String, String) {
    let mut length = |least: i32, most: i32| f64::from(rng.i32(least * 20..most * 20)) / 20.0;
    let rows = format!(
        "{} -9 {} 9 brick|{} -1 {} 0.5 height=0.3 wood|{} 1 {} 3 mirror|-3 -9 -3 9",
        length(5, 7),
        length(5, 7),
        length(2, 4),
        length(2, 4),
        length(1, 3),
        length(3, 5),
    );
    let things = format!(
        "[[circle]]\ncenter = [{}, -2]\nradius = 0.75\n[[sprite]]\nposition = [{}, 0.25]",
        length(2, 4),
        length(1, 2),
    );
    let scene = format!(
        "[view]\nfov = {}\nrays = 31\nreach = 1\nfisheye = {}\n[floor]\ntexture = 'tiles'
         [[particle]]\nposition = [0, 0]\nheading = {}\n{things}{}",
        rng.i32(50..100),
        rng.u8(..5) == 0,
        rng.i32(-15..15),
        walls(&rows),
    );
    let pin = match rng.u8(..4) {
        0 => format!("{}", rng.u8(..31)),
        _ => format!(
            "{{ angle = {}, row = {} }}",
            rng.i32(-24..24),
            f64::from(rng.i32(-3..20)) / 100.0
        ),
    };
    let is_shown = |aid: &&Aid| **aid != Aid::Dda && aid.is_about_a_ray() || rng.u8(..4) == 0;
    let show: Vec<&str> = Aid::ALL
        .iter()
        .filter(is_shown)
        .map(|aid| aid.name())
        .collect();
    (scene, format!("pin = {pin}, show = {show:?}"))
}

#[test]
fn in_random_lessons_no_hidden_or_expected_value_is_told() {
    let mut checked = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let (scene, aids) = random_lesson(&mut rng);
        let with = |keys: &str, hide: &str| {
            document(&format!(
                "{scene}[[step]]\ntext = ''\nquestion = 'Well?'\n{keys}\naids = {{ {aids}, hide = [{hide}] }}"
            ))
        };
        let open = staged(with("", ""));
        let quantity = *rng.choice(Quantity::ALL).unwrap();
        let value = open
            .readings()
            .get(quantity)
            .map(|value| short(value.abs()));
        // A shorter number may stand anywhere by chance.
        let is_long =
            |number: &String| number.split_once('.').is_some_and(|(_, end)| end.len() > 2);
        let mut printed = numbers_in(&words_on(&open).join(" "));
        printed.retain(is_long);

        let (answer, lesson) = match (seed % 5, value.filter(is_long)) {
            (0, Some(value)) => (value, with(&format!("expect = '{quantity}'"), "")),
            (1, Some(value)) => (value, with(&format!("answer = '{{{quantity}}}'"), "")),
            (2, Some(value)) => (value, with("", &format!("'{}'", quantity.secret()))),
            _ => match rng.choice(printed) {
                Some(number) => (number.clone(), with(&format!("expect = {number}"), "")),
                None => continue,
            },
        };
        for told in told_by(lesson) {
            assert!(
                !numbers_in(&told).contains(&answer),
                "seed {seed}, {answer}: {told}"
            );
        }
        checked += 1;
    }
    assert!(checked > 100, "{checked}");
}
