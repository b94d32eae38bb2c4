//! Sightline as a figure in an article.

use crate::scenes::built_in;
use crate::user::User;
use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use sightline::app::{Action, Effect, ExportAction, InspectorAction, Report, Settings};
use sightline::formats::toml;
use sightline::geometry::dvec2;
use sightline::keys::Choice;
use sightline::lessons::Control;
use sightline::stage::Theme;

fn page_at(link: &str) -> User {
    let mut user = User::new(built_in("random"));
    user.app().receive(Report::Visited(Some(link.into())));
    user.wait();
    user.effects();
    user
}

fn embed_code(user: &mut User, address: Option<&str>) -> String {
    user.act(ExportAction::CopyEmbedCode);
    let Some(Effect::CopyEmbedCode(code)) = user.effects().pop() else {
        panic!("nothing was copied");
    };
    code.write(address).unwrap().0
}

#[test]
fn an_embed_has_the_chosen_controls_and_nothing_else() {
    let user = page_at("#pillar&embed&controls=fov,fisheye");
    assert!(user.sees("FoV") && user.sees("Fisheye") && !user.sees("Rays"));
    assert_eq!(user.0.query_all_by_role(Role::Button).count(), 0);
    assert!(page_at("#pillar&embed").sees("Rays"));
    let bare = page_at("#pillar&embed&controls=");
    // The test's window has a margin of 8 points.
    assert_eq!(bare.stage().look.area.size().to_array(), [1008.0, 752.0]);
}

#[test]
fn chosen_controls_also_work_with_the_menus_and_in_a_lesson() {
    for link in ["#pillar&controls=rays", "#cosine&controls=rays&step=4"] {
        let user = page_at(link);
        assert!(user.sees("File") && user.0.query_by_label("FoV").is_none());
        assert_eq!(user.0.query_all_by_role(Role::Slider).count(), 1);
    }
}

#[test]
fn each_control_fits_a_figure_that_is_320_wide() {
    for control in Control::ALL {
        let mut user = page_at(&format!("#sentries&embed&controls={control}"));
        user.0.set_size(vec2(320.0, 480.0));
        user.0.run_steps(6);
        let roles = [
            Role::Button,
            Role::CheckBox,
            Role::ComboBox,
            Role::SpinButton,
        ];
        let widgets = roles.map(|role| user.0.query_all_by_role(role));
        let ends = widgets.into_iter().flatten().map(|each| each.rect().max);
        let end = ends.reduce(egui::Pos2::max).unwrap();
        assert!(end.x <= 320.0 && end.y <= 480.0, "{control}: {end}");
    }
}

#[test]
fn a_step_as_a_figure_has_no_words_hides_nothing_and_stays() {
    let mut user = page_at("#cosine&embed&controls=fov%2Cfisheye&step=3");
    assert!(user.session().aids().hide.is_empty() && !user.sees("Step 3"));
    for key in [Key::PageDown, Key::E, Key::H] {
        user.press(key);
    }
    user.command(Key::O);
    assert_eq!(user.session().step().unwrap().0, 2);
    assert!(!user.stage().look.is_editing && !user.sees("Step sideways"));
    assert!(user.effects().is_empty());

    let lesson = page_at("#cosine&step=3&embed");
    assert!(lesson.sees("Step 3") && lesson.sees("Show the answer") && !lesson.sees("File"));
}

#[test]
fn a_click_on_a_figure_neither_adds_a_pin_nor_takes_one_away() {
    let mut user = page_at("#pillar&embed&controls=");
    let in_the_view = dvec2(800.0, 300.0);
    user.drag(&[in_the_view]);
    assert_eq!(user.pinned(), None);
    user.act(InspectorAction::Pin(Some(3)));
    for _ in 0..2 {
        user.drag(&[in_the_view]);
        user.press(Key::Escape);
        assert!(user.pinned().is_some_and(|ray| ray != 3));
    }
}

#[test]
fn an_embed_says_what_is_wrong_with_its_link() {
    for (link, words) in [
        (
            "#pillar&controls=zoom&embed",
            "`zoom`, expected one of `fov`",
        ),
        ("#pillar&embed&theme=pink", "`pink`"),
        ("#scene=eJxL&embed", "cut off"),
    ] {
        let user = page_at(link);
        assert!(user.sees(words) && !user.sees("File"), "{link}");
    }
}

#[test]
fn a_links_theme_is_not_remembered() {
    let mut user = page_at("#pillar&theme=light");
    assert_eq!(user.stage().look.theme, Theme::Light);
    let mut remembered = |theme| {
        user.act(Action::SetSettings(Settings {
            theme,
            text_size: 125,
            ..Settings::default()
        }));
        match user.effects().pop() {
            Some(Effect::Remember(settings)) => settings.theme,
            _ => panic!("nothing was remembered"),
        }
    };
    assert_eq!(remembered(Theme::Light), Theme::Dark);
    // From here on it is the user's own choice.
    assert_eq!(remembered(Theme::Dark), Theme::Dark);
    assert_eq!(remembered(Theme::Light), Theme::Light);
}

#[test]
fn embed_code_opens_the_moment_and_keeps_text_as_text() {
    let mut user = User::new(toml::read(r#"title = '"><script>'"#).unwrap());
    user.press(Key::F);
    let html = embed_code(&mut user, Some("https://school.example/?a=\"b"));
    assert!(html.starts_with(r#"<iframe title="&quot;&gt;&lt;script&gt;""#));
    assert!(html.contains(r#"src="https://school.example/?a=&quot;b#scene="#));
    assert!(embed_code(&mut user, None).contains(r#"src="sightline.html#scene="#));

    let link = &html[html.find('#').unwrap()..html.rfind('"').unwrap()];
    let figure = page_at(&link.replace("&amp;", "&"));
    assert!(figure.scene().view.fisheye && figure.sees("FoV") && !figure.sees("File"));
}

#[test]
fn full_screen_is_offered_only_where_there_is_one() {
    let mut user = page_at("#pillar");
    user.click("View");
    assert!(user.sees("Full screen"));
    user.app().receive(Report::NoFullScreen);
    user.wait();
    assert!(user.sees("Fit the map") && !user.sees("Full screen"));
}
