//! A lesson in front of a class: judging answers, turning its pages, and handing it out.

use super::at;
use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::app::{Action, Effect, ExportAction, LessonAction, Linked, Report};
use sightline::document::Edit;
use sightline::formats::link;
use sightline::geometry::dvec2;
use sightline::lessons::{Expect, Judgement, StepEdit};
use sightline::render::unbroken;
use sightline::scene::{Quantity, Readings};
use sightline::stage::short;
use sightline::things::Pose;
use std::collections::BTreeSet;

#[test]
fn fractions_and_percent_are_taken_and_a_wrong_third_digit_is_not() {
    for (truth, typed, is_right) in [
        (0.33, "1/3", true),
        (0.3, "1/3", false),
        (0.16, "16 percent", true),
        (0.16, "16 Per cent", true),
        (0.16, "0.16 percent", false),
        (16.0, "16 percent", true),
        (16.0, "16%", true),
        (4.2, "4.22", false),
        (4.2, "4.21", false),
        (4.0, "3.998", true),
    ] {
        let verdict = Expect::Number(truth).check(typed, &Readings::default());
        assert_eq!(verdict == Judgement::Right, is_right, "{typed} for {truth}");
    }
    let readings = Readings {
        depth: Some(4.2),
        ..Readings::default()
    };
    let verdict = Expect::Live(Quantity::Depth).check("4.22", &readings);
    assert_ne!(verdict, Judgement::Right);
}

#[test]
fn what_the_card_asks_for_after_a_walk_is_not_called_wrong() {
    let mut user = User::new(built_in("course").at_step(15).unwrap());
    let own = user.pose();
    user.act(Action::SetPose(Pose {
        position: dvec2(4.0, 2.6),
        ..own
    }));
    let on_the_card = short(user.stage().readings().depth.unwrap());
    user.act(LessonAction::CheckAnswer(on_the_card));
    assert!(user.sees("Right, for the picture that you had") && !user.sees("too small"));
    assert!(user.pose() == own && user.sees("Back at the step's own picture"));
    user.act(LessonAction::CheckAnswer("4".into()));
    assert!(user.sees("Right! 5 × 0.8 = 4"));

    user.act(LessonAction::GoToStep(15));
    user.act(LessonAction::CheckAnswer("1".into()));
    assert!(user.sees("too small") && !user.sees("Back at"));
}

#[test]
fn page_up_takes_back_one_page_down_too_many() {
    let lessons = ["height", "course", "practice", "looking-up"].map(built_in);
    let own = document("step = [{ text = 'one' }, { text = 'two' }]");
    for lesson in lessons.into_iter().chain([own]) {
        let last = lesson.steps.len() - 1;
        let mut user = User::new(lesson.clone().at_step(last).unwrap());
        while user.session().document().switches.step == last {
            user.press(Key::PageDown);
        }
        user.press(Key::PageUp);
        let now = user.session().document();
        assert!(now.is_same_work(&lesson), "{}", lesson.scene.title);
        assert_eq!((now.kind, now.switches.step), (lesson.kind, last));
    }
}

fn handed_out(user: &mut User) -> Linked {
    user.act(ExportAction::SaveWebPage);
    let Some(Effect::SaveWebPage(linked, _)) = user.effects().pop() else {
        panic!("no page");
    };
    linked
}

#[test]
fn a_changed_lesson_is_its_authors_own_whatever_its_title() {
    let mut user = User::new(built_in("height"));
    let unchanged = link::read(&handed_out(&mut user).fragment().unwrap(), 0).unwrap();
    assert!(User::new(unchanged.at_step(3).unwrap()).sees("Next lesson"));

    user.act(Action::Edit(Edit::Steps(StepEdit::Remove(0))));
    user.act(LessonAction::GoToStep(2));
    assert!(user.sees("Start again"));
    let changed = link::read(&handed_out(&mut user).fragment().unwrap(), 0).unwrap();
    assert!(User::new(changed.at_step(2).unwrap()).sees("Start again"));
}

#[test]
fn a_saved_page_of_practice_keeps_its_tally() {
    let practice = sightline::formats::built_in::open("practice", 7).unwrap();
    let linked = handed_out(&mut User::new(practice.clone()));
    let in_the_page = linked.fragment_for_a_page().unwrap();
    let mut pupil = User::new(built_in("pillar"));
    pupil.app().receive(Report::OwnScene(in_the_page.clone()));
    pupil.act(Action::OpenOwnScene);
    assert!(pupil.sees("Right answers: 0 of 0"));
    assert!(pupil.session().document().is_same_work(&practice));

    let page = format!("<html><script id=\"sightline-scene\">{in_the_page}</script>");
    let opened = sightline::formats::read("a.html", page.as_bytes(), None).unwrap();
    assert_eq!(opened.kind, practice.kind);
}

#[test]
fn the_panes_keep_their_places_all_through_the_course() {
    for [width, height] in [[1024.0, 768.0], [1280.0, 720.0], [768.0, 1024.0]] {
        let mut user = User::new(built_in("course"));
        user.0.set_size(egui::vec2(width, height));
        let mut ways = BTreeSet::new();
        for number in 0..user.session().document().steps.len() {
            user.act(LessonAction::GoToStep(number));
            let stage = user.stage();
            ways.insert(stage.layout.is_stacked);
            if number == 15 {
                let share = stage.views[0].area.size().x / stage.look.area.size().x;
                assert!(share > 0.45, "the wall that looks flat again has {share}");
            }
        }
        assert_eq!(ways.len(), 1, "{width} by {height}");
    }
}

#[test]
fn the_two_views_of_the_fisheye_show_corners() {
    let both = at("course", 17);
    let columns = both.stage.cast().columns.iter();
    let walls: BTreeSet<_> = columns.map(|column| column.sight.unwrap().wall.0).collect();
    assert_eq!(walls.len(), 3);
}

#[test]
fn the_answer_of_a_grid_walk_shows_all_its_steps() {
    let mut user = User::new(built_in("dda").at_step(2).unwrap());
    assert_eq!(user.stage().grid_steps(), Some(1));
    user.press(Key::PageDown);
    assert!(user.sees("7 steps") && user.stage().grid_steps() == Some(7));
}

#[test]
fn the_pixel_whose_v_is_asked_for_is_marked() {
    let step = at("texturing", 2);
    let v = step.stage.pick().unwrap().texel.unwrap().uv().y;
    assert!(step.stage.aids.pin.unwrap().row().is_some());
    step.states("The marked pixel", &[]).states("= {},", &[v]);
}

#[test]
fn the_floor_before_the_red_wall_is_called_an_area() {
    let step = at("rays-or-region", 2);
    let wall = step.wall(4);
    let area = (wall.a - step.eye()).perp_dot(wall.b - step.eye()).abs() / 2.0;
    step.states("in front of the wall has area {}.", &[area]);
}

#[test]
fn a_point_stays_on_one_line() {
    assert_eq!(
        unbroken("in (5, 1), or (−2.5, 3) (left, then up)"),
        "in (5,\u{a0}1), or (−2.5,\u{a0}3) (left, then up)"
    );
}
