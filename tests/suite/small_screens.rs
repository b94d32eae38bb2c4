//! Menus, panels, cards and lessons on phones and tablets, upright and sideways. Nothing is painted.

use crate::hand::{Hand, PHONE};
use crate::scenes::built_in;
use crate::user::User;
use egui::accesskit::Role;
use egui::{Rect, Shape};
use egui_kittest::kittest::{NodeT, Queryable};
use sightline::app::{
    Action, FileAction, InspectorAction, LessonAction, Loadable, Purpose, Report, Side, Tool,
    WalkAction,
};
use sightline::formats::built_in::{ALL, Shelf};
use sightline::geometry::{DVec2, dvec2};
use sightline::render::lettering;
use sightline::scene::Aid;

const PHONES: [DVec2; 3] = [PHONE, dvec2(844.0, 390.0), dvec2(360.0, 640.0)];
const TABLETS: [DVec2; 2] = [dvec2(820.0, 1180.0), dvec2(1180.0, 820.0)];
const TEXT_SIZES: [u16; 3] = [100, 150, 200];
/// A card's usual letters are 14 units tall, so with this they have 10.5 pixels.
const LEAST_CARD_UNIT: f64 = 0.75;
/// In pixels.
const LEAST_PANE_SIDE: f64 = 100.0;
const LEAST_BUTTON_HEIGHT: f32 = 39.0;

/// Runs `check` on each screen at each text size, and fails with all the faults that it finds.
fn everywhere(screens: &[DVec2], name: &str, check: impl Fn(&mut Hand, &mut Vec<String>)) {
    let mut all = Vec::new();
    for &screen in screens {
        for text_size in TEXT_SIZES {
            let mut faults = Vec::new();
            check(
                &mut Hand::new(built_in(name), screen, text_size),
                &mut faults,
            );
            faults.dedup();
            for fault in faults {
                all.push(format!("{screen} at {text_size}%: {fault}"));
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

fn screens() -> Vec<DVec2> {
    [&PHONES[..], &TABLETS].concat()
}

/// Panels scroll up and down, so only what sticks out at a side is lost.
fn cut_off_words(user: &User) -> Vec<String> {
    let screen = user.0.ctx.content_rect();
    let mut faults = Vec::new();
    for clipped in &user.0.output().shapes {
        if let Shape::Text(text) = &clipped.shape
            && !text.galley.text().trim().is_empty()
        {
            let area = text.visual_bounding_rect();
            let room = clipped.clip_rect.intersect(screen).expand(1.0);
            if area.left() < room.left() || area.right() > room.right() {
                faults.push(format!("cut off: {}", text.galley.text()));
            }
        }
    }
    faults
}

fn cramped_panes(user: &User) -> Vec<String> {
    let stage = user.stage();
    let mut faults = Vec::new();
    let views = stage.views.iter().map(|view| view.area);
    let map = stage.layout.map.filter(|_| !stage.layout.is_inset);
    for pane in views.chain(map) {
        let is_hidden = pane.size().x <= 0.0;
        if !is_hidden && pane.size().min_element() < LEAST_PANE_SIDE {
            faults.push(format!("a pane of {}", pane.size()));
        }
    }
    if !stage.layout.cards.is_empty() && stage.layout.card_unit < LEAST_CARD_UNIT {
        faults.push(format!("cards at {:.2}", stage.layout.card_unit));
    }
    faults
}

/// In pixels.
fn buttons(user: &User) -> Vec<(String, Rect)> {
    let mut buttons = Vec::new();
    for role in [
        Role::Button,
        Role::CheckBox,
        Role::RadioButton,
        Role::Slider,
    ] {
        for node in user.0.query_all_by_role(role) {
            buttons.push((
                node.accesskit_node().label().unwrap_or_default(),
                node.rect(),
            ));
        }
    }
    buttons
}

fn too_small_for_a_finger(user: &User) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, area) in buttons(user) {
        if area.height() < LEAST_BUTTON_HEIGHT {
            faults.push(format!("`{name}` is {} tall", area.height()));
        }
    }
    faults
}

#[test]
fn scenes_and_games_leave_room_for_the_panes_and_have_controls_for_fingers() {
    everywhere(&screens(), "random", |hand, faults| {
        for action in [
            Action::FitMap,
            InspectorAction::Pin(Some(3)).into(),
            FileAction::OpenBuiltIn("sentries").into(),
            FileAction::OpenBuiltIn("escape").into(),
            FileAction::OpenBuiltIn("castle").into(),
            WalkAction::Toggle.into(),
        ] {
            hand.user.act(action.clone());
            let checks = [cut_off_words, cramped_panes, too_small_for_a_finger];
            for fault in checks.iter().flat_map(|check| check(&hand.user)) {
                faults.push(format!("{action:?}: {fault}"));
            }
        }
    });
}

#[test]
fn no_panel_or_question_sticks_out_at_a_side() {
    everywhere(&screens(), "castle", |hand, faults| {
        for action in [
            Action::ShowControls(true),
            InspectorAction::ToggleSweep.into(),
            Action::Toggle(Side::Help),
            Action::Toggle(Side::Export),
            Action::Toggle(Side::Gallery),
            Action::Toggle(Side::Worksheet),
            Action::Toggle(Side::Check),
            LessonAction::AddStep.into(),
            Action::Toggle(Side::Steps),
            Action::ToggleEditor,
            FileAction::Quit.into(),
        ] {
            hand.user.act(action);
            faults.extend(cut_off_words(&hand.user));
        }
        let screen = hand.user.0.ctx.content_rect() * hand.user.0.ctx.pixels_per_point();
        assert!(screen.contains_rect(hand.user.0.get_by_label("Cancel").rect()));
    });
}

#[test]
fn the_editor_has_a_large_map() {
    everywhere(&screens(), "pillar", |hand, faults| {
        hand.user.act(Action::UseTool(Tool::Wall));
        let map = hand.user.stage().layout.map.unwrap().size();
        if map.x < 300.0 || map.y < 190.0 {
            faults.push(format!("a map of {map}"));
        }
        faults.extend(too_small_for_a_finger(&hand.user));
    });
}

#[test]
fn the_import_panel_fits() {
    everywhere(&screens(), "blank", |hand, faults| {
        let source = Loadable::Bytes {
            name: "levels.js".into(),
            bytes: crate::maps::TWO_LEVELS.into(),
        };
        hand.user.app().receive(Report::Loaded(
            Purpose::Open,
            Box::new(source.load(|_| unreachable!("it is all in the bytes"))),
        ));
        hand.user.wait();
        assert!(hand.user.sees("Which is the map?"));
        faults.extend(cut_off_words(&hand.user));
        faults.extend(too_small_for_a_finger(&hand.user));
    });
}

/// Opens each submenu that has come into sight since `known`, and those inside it.
fn open_submenus(user: &mut User, known: &[String], faults: &mut Vec<String>) {
    faults.extend(cut_off_words(user));
    faults.extend(too_small_for_a_finger(user));
    let all = buttons(user);
    let names: Vec<String> = all.into_iter().map(|(name, _)| name).collect();
    for name in &names {
        if name.ends_with('▶') && !known.contains(name) {
            user.0.get_by_label(name).click_accesskit();
            user.wait();
            assert!(user.sees(&name.replace('▶', "▼")), "it opens in its menu");
            open_submenus(user, &names, faults);
        }
    }
}

#[test]
fn every_submenu_opens_inside_its_menu_and_on_the_screen() {
    everywhere(&screens(), "random", |hand, faults| {
        for menu in [
            "Menu", "File", "Edit", "Scenes", "Lessons", "Code", "View", "Explain",
        ] {
            if hand.user.0.query_by_label(menu).is_some() {
                hand.tap(menu);
                open_submenus(&mut hand.user, &[], faults);
                hand.tap(menu);
            }
        }
    });
}

#[test]
fn cards_that_would_be_too_small_take_turns() {
    let mut hand = Hand::new(built_in("pillar"), PHONE, 100);
    let mut aids = hand.user.session().aids().clone();
    aids.show = [Aid::Formulas, Aid::SideView, Aid::Plot].into();
    hand.user.act(Action::SetAids(aids));
    hand.user.act(InspectorAction::Pin(Some(3)));
    for number in [1, 2, 3, 1] {
        let line = format!("Card {number} of 3. Tap for the next.");
        assert!(
            lettering(hand.user.stage())
                .iter()
                .any(|text| text.words == line)
        );
        assert_eq!(cramped_panes(&hand.user), [""; 0]);
        hand.tap_at(hand.user.stage().layout.cards[0].center());
    }
    assert_eq!(hand.user.pinned(), Some(3));
}

fn check_lessons(hand: &mut Hand, faults: &mut Vec<String>) {
    let user = &mut hand.user;
    let screen = user.0.ctx.content_rect() * user.0.ctx.pixels_per_point();
    // The course repeats other lessons' steps, and practice has only four kinds.
    let is_long = |name: &str| name == "course" || name == "practice";
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        user.act(FileAction::OpenBuiltIn(lesson.name));
        let steps = user.session().document().steps.len();
        for number in 0..if is_long(lesson.name) { 4 } else { steps } {
            user.act(LessonAction::GoToStep(number));
            let mut found = cut_off_words(user);
            found.extend(cramped_panes(user));
            for (name, area) in buttons(user) {
                if !screen.expand(1.0).contains_rect(area) || area.height() < 28.0 {
                    found.push(format!("`{name}` is at {area}"));
                }
            }
            let layout = &user.stage().layout;
            let is_upright_phone = screen.width() < 400.0;
            if is_upright_phone && layout.cards.is_empty() && !layout.is_stacked {
                found.push("its panes are side by side".into());
            }
            for fault in found {
                faults.push(format!("{} {}: {fault}", lesson.name, number + 1));
            }
        }
    }
}

#[test]
fn on_an_upright_phone_a_lesson_with_a_card_stacks_too() {
    let hand = Hand::new(built_in("cosine").at_step(2).unwrap(), PHONE, 100);
    let layout = &hand.user.stage().layout;
    assert!(layout.is_stacked && layout.cards.len() == 1);
}

#[test]
fn lessons_fit_phones() {
    everywhere(&PHONES, "one-ray", check_lessons);
}

#[test]
fn lessons_fit_tablets() {
    everywhere(&TABLETS, "one-ray", check_lessons);
}
