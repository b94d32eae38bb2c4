//! Every step of every lesson, laid out at the sizes of projectors and tablets. Nothing is painted.

use crate::scenes::built_in;
use crate::user::User;
use egui::epaint::Shape;
use sightline::app::{Action, FileAction, LessonAction, Settings};
use sightline::formats::built_in::{ALL, Shelf};
use sightline::geometry::{Bounds, DVec2, dvec2};
use sightline::render::lettering;
use sightline::stage::Theme;

const TEXT_SIZES: [u16; 3] = [100, 150, 200];
/// Round the application in the test harness, in points.
const MARGIN: f64 = 8.0;
/// Practice has only four kinds of question.
const PRACTICE_STEPS: usize = 8;

/// Some text on the screen, in pixels.
struct Written {
    words: String,
    area: Bounds,
    size: f64,
}

/// What one frame shows.
struct Sight {
    texts: Vec<Written>,
    places: Vec<Bounds>,
    card_unit: f64,
    faults: Vec<String>,
}

fn in_pixels(rect: egui::Rect, unit: f64) -> Bounds {
    let pixel = |point: egui::Pos2| dvec2(point.x.into(), point.y.into()) * unit;
    Bounds::between(pixel(rect.min), pixel(rect.max))
}

/// Makes the window this many pixels large, with this text size. The harness adds a margin.
fn set_window(user: &mut User, window: DVec2, text_size: u16) {
    user.act(Action::SetSettings(Settings {
        text_size,
        theme: Theme::Light,
        ..Settings::default()
    }));
    let points = (window * 100.0 / f64::from(text_size) + 2.0 * MARGIN).as_vec2();
    user.0.set_size(egui::vec2(points.x, points.y));
    user.wait();
}

fn holds(outer: Bounds, inner: Bounds) -> bool {
    let outer = outer.grown(1.0);
    outer.contains(inner.min) && outer.contains(inner.max)
}

fn look_at(user: &User, window: DVec2) -> Sight {
    let stage = user.stage();
    let unit = stage.look.unit;
    let mut texts = Vec::new();
    let mut faults = Vec::new();
    for clipped in &user.0.output().shapes {
        let Shape::Text(text) = &clipped.shape else {
            continue;
        };
        let words = text.galley.text().replace('\u{a0}', " ");
        if words.trim().is_empty() {
            continue;
        }
        let area = in_pixels(text.visual_bounding_rect(), unit);
        let is_whole = holds(in_pixels(clipped.clip_rect, unit), area)
            && holds(Bounds::from_size(DVec2::splat(MARGIN * unit), window), area);
        if !is_whole || area.grown(-1.0).overlaps(stage.look.area) {
            faults.push(format!("cut off or on the panes: {words}"));
        }
        for row in &text.galley.rows {
            if row.text().trim_end().ends_with(['÷', '×', '+', '−', '=']) {
                faults.push(format!("a break in a formula: {}", row.text()));
            }
        }
        let size = f64::from(text.galley.job.sections[0].format.font_id.size) * unit;
        texts.push(Written { words, area, size });
    }
    for text in lettering(stage) {
        match text.corners {
            Some([min, max]) if !text.is_cut_off => texts.push(Written {
                words: text.words,
                area: Bounds { min, max },
                size: text.size,
            }),
            _ => faults.push(format!("cut off or left out: {}", text.words)),
        }
    }
    for (i, one) in texts.iter().enumerate() {
        for other in &texts[..i] {
            if one.area.grown(-1.0).overlaps(other.area) {
                faults.push(format!("`{}` overlaps `{}`", one.words, other.words));
            }
        }
    }
    let mut places: Vec<Bounds> = stage.views.iter().map(|view| view.area).collect();
    places.extend(stage.layout.map);
    let panes: f64 = places
        .iter()
        .map(|pane| pane.size().element_product())
        .sum();
    let share = panes / window.element_product();
    if unit <= 1.5 && share < 0.4 {
        faults.push(format!("the panes have only {share:.3} of the window"));
    }
    places.extend(&stage.layout.cards);
    Sight {
        texts,
        places,
        card_unit: stage.layout.card_unit,
        faults,
    }
}

impl Sight {
    fn find(&self, words: &str) -> Option<&Written> {
        let words = words.replace('\u{a0}', " ");
        self.texts.iter().find(|text| text.words.ends_with(&words))
    }
}

/// The faults of the step that is showing, before and after its answer, and the size of its cards.
fn check_step(user: &mut User, window: DVec2) -> (Vec<String>, f64) {
    let step = user.session().step().unwrap().1.clone();
    let before = look_at(user, window);
    let mut faults = before.faults.clone();
    let text = user.stage().fill_in(&step.text);
    let Some(written) = before.find(&text) else {
        return (vec!["its text is missing".into()], 0.0);
    };
    let least_px = if user.stage().look.unit > 1.0 {
        17.0
    } else {
        15.0
    };
    if written.size < least_px {
        faults.push(format!("its letters are only {:.1} pixels", written.size));
    }
    if step.has_secret() {
        user.act(LessonAction::Forward);
        let after = look_at(user, window);
        let answer = user.stage().answer_to(&step);
        if answer.is_some_and(|answer| after.find(&answer).is_none()) {
            faults.push("its answer is missing".into());
        }
        let has_text_moved = after
            .find(&text)
            .is_some_and(|now| now.area != written.area);
        if after.places != before.places || has_text_moved {
            faults.push("something jumps".into());
        }
        faults.extend(after.faults);
    }
    faults.sort();
    faults.dedup();
    (faults, before.card_unit)
}

/// In English, and in the two languages with the longest words.
fn check_window(width: f64, height: f64) {
    let mut faults = Vec::new();
    for language in ["en", "de", "uk"] {
        crate::translation::speak_in(language);
        faults.extend(
            faults_in_a_window(width, height)
                .iter()
                .map(|fault| format!("{language}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_in_a_window(width: f64, height: f64) -> Vec<String> {
    let window = dvec2(width, height);
    let mut faults = Vec::new();
    let mut user = User::new(built_in("one-ray"));
    for lesson in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        user.act(FileAction::OpenBuiltIn(lesson.name));
        let mut steps = user.session().document().steps.len();
        if lesson.name == "practice" {
            steps = PRACTICE_STEPS;
        }
        let mut card_units = vec![0.0; steps];
        for text_size in TEXT_SIZES {
            set_window(&mut user, window, text_size);
            for (number, smaller_unit) in card_units.iter_mut().enumerate() {
                user.act(LessonAction::GoToStep(number));
                let corner = user.stage().look.area.max - MARGIN * user.stage().look.unit;
                assert!((corner.x - width).abs() <= 1.0, "the window is {corner}");
                let (mut found, card_unit) = check_step(&mut user, window);
                if card_unit < *smaller_unit - 0.01 {
                    found.push(format!(
                        "its cards shrank from {smaller_unit} to {card_unit}"
                    ));
                }
                *smaller_unit = card_unit;
                for fault in found {
                    faults.push(format!(
                        "{} {} at {text_size}%: {fault}",
                        lesson.name,
                        number + 1
                    ));
                }
            }
        }
    }
    faults
}

#[test]
fn lessons_fit_an_old_projector() {
    check_window(1024.0, 768.0);
}

#[test]
fn lessons_fit_a_laptop() {
    check_window(1366.0, 768.0);
}

#[test]
fn lessons_fit_a_large_screen() {
    check_window(1920.0, 1080.0);
}

#[test]
fn lessons_fit_an_upright_tablet() {
    check_window(768.0, 1024.0);
}

#[test]
fn at_150_percent_the_triangle_and_its_formulas_are_large() {
    let mut user = User::new(built_in("cosine").at_step(2).unwrap());
    let mut sizes = Vec::new();
    for text_size in [100, 150] {
        set_window(&mut user, dvec2(1024.0, 768.0), text_size);
        let sight = look_at(&user, dvec2(1024.0, 768.0));
        sizes.push(sight.find("5 × 0.8 = ?").unwrap().size);
    }
    assert!(sizes[1] >= 1.45 * sizes[0], "{sizes:?}");
    let triangle_px = user.on_map(4.0, 4.0).y - user.on_map(4.0, 0.0).y;
    assert!(triangle_px >= 240.0, "{triangle_px}");
}

#[test]
fn a_very_long_step_scrolls_to_its_answer_and_the_next_opens_at_its_top() {
    let long = "word ".repeat(399);
    let text = format!("[[step]]\ntext = '{long}'\nquestion = '{long}'\nanswer = 'Yes'\n");
    let mut user = User::new(sightline::formats::toml::read(&text.repeat(2)).unwrap());
    user.act(LessonAction::Forward);
    user.0.run_steps(30);
    let sight = look_at(&user, dvec2(1024.0, 768.0));
    assert!(sight.find("Answer: Yes").is_some());
    assert!(!sight.faults.iter().any(|fault| fault.ends_with("Yes")));
    user.act(LessonAction::Forward);
    let sight = look_at(&user, dvec2(1024.0, 768.0));
    assert!(sight.find(&long).unwrap().area.min.y > 0.0);
}
