//! Translations: their files, changing the language, and what stays the same in every one.

mod no_english;
mod template;

use crate::commands::Folder;
use crate::scenes::{built_in, says};
use crate::user::User;
use sightline::app::{Action, Effect, LessonAction, Loadable, Purpose, Report, complaint_about};
use sightline::figure::missing_letters;
use sightline::shell::files;
use sightline::translation::{self, LANGUAGES, Translation, counted, filled, speak, translated};

fn text_of(code: &str) -> String {
    std::fs::read_to_string(template::root().join(format!("translations/{code}.po"))).unwrap()
}

/// For the rest of this test.
pub fn speak_in(code: &str) {
    speak((code != "en").then(|| Translation::read(&text_of(code)).unwrap()));
}

const HEADER: &str =
    "msgid \"\"\nmsgstr \"Language: xx\\nPlural-Forms: nplurals=2; plural=n != 1;\\n\"\n\n";

#[test]
fn every_translation_has_the_right_placeholders_and_letters_that_can_be_drawn() {
    let entries = template::entries();
    for (code, name) in &LANGUAGES[1..] {
        speak_in(code);
        let translation = translation::spoken().unwrap();
        assert_eq!(
            (&translation.code[..], &translation.faulty[..]),
            (*code, &[][..])
        );
        assert_eq!(complaint_about(translation), None, "{code}");
        assert_eq!(missing_letters(name), "");
        // A change to the English may leave a few behind, until somebody translates them.
        let kept = entries
            .iter()
            .filter(|entry| translated(&entry.english) == entry.english);
        assert!(kept.count() < entries.len() / 10, "{code}");
    }
}

#[test]
fn a_missing_outdated_or_faulty_entry_stays_english() {
    let entries = "msgid \"One\"\nmsgstr \"Eins\"\n#, fuzzy\nmsgid \"Two\"\nmsgstr \"Drei\"\n\
                   msgid \"Three\"\nmsgstr \"\"\nmsgid \"Ray {ray}\"\nmsgstr \"Strahl {strahl}\"\n";
    let translation =
        Translation::read(&format!("{HEADER}{entries}").replace('\n', " \r\n")).unwrap();
    let with_returns = Translation::read(&format!("{HEADER}{entries}").replace('\n', "\r"));
    assert_eq!(
        complaint_about(with_returns.unwrap()),
        complaint_about(translation)
    );
    speak(Some(translation));
    let words = ["One", "Two", "Three", "Four", "Ray {ray}"].map(translated);
    assert_eq!(words, ["Eins", "Two", "Three", "Four", "Ray {ray}"]);
    says(complaint_about(translation).unwrap(), &["Ray {ray}"]);
    says(
        Translation::read(&format!("{HEADER}msgid \"One")).unwrap_err(),
        &["line 4"],
    );
}

#[test]
fn a_count_takes_its_own_form_and_a_value_stays_as_it_is() {
    speak_in("uk");
    let forms = [1, 2, 5, 21].map(|count| counted("{count} ray", "{count} rays", count));
    assert!(
        forms[0] == forms[3] && forms[0] != forms[1] && forms[1] != forms[2],
        "{forms:?}"
    );
    assert_eq!(filled("{a} {b}", &[("a", &"{b}"), ("b", &2)]), "{b} 2");
}

#[test]
fn a_translators_file_shows_at_once_in_the_lesson_that_is_open() {
    let mut user = User::new(built_in("cosine"));
    user.act(LessonAction::GoToStep(1));
    let file = Loadable::Bytes {
        name: "Mine.PO".into(),
        bytes: format!("\u{feff}{HEADER}msgid \"What is this ray's distance?\"\nmsgstr \"Kiom?\"")
            .into(),
    };
    user.app()
        .receive(file.arrive(Purpose::Open, files::read, files::read_beside));
    user.wait();
    assert!(user.sees("Kiom?") && user.sees("Step 2 of 4"));
}

#[test]
fn a_language_that_is_chosen_is_remembered_and_that_of_a_link_is_not() {
    let mut user = User::new(built_in("pillar"));
    user.app()
        .receive(Report::Visited(Some("#cosine&language=es".into())));
    let effects = user.effects();
    assert!(
        effects
            .iter()
            .any(|it| matches!(it, Effect::LoadLanguage("es")))
    );
    assert!(!effects.iter().any(|it| matches!(it, Effect::Remember(_))));
    user.act(Action::SetLanguage("fr"));
    let is_kept = |it: &Effect| matches!(it, Effect::Remember(settings) if settings.language.as_deref() == Some("fr"));
    assert!(user.effects().iter().any(is_kept));
}

#[test]
fn cards_have_a_decimal_comma_and_points_a_semicolon() {
    speak_in("de");
    let user = User::new(built_in("cosine").at_step(2).unwrap());
    let lettering = sightline::render::lettering(user.stage());
    assert!(lettering.iter().any(|text| text.words == "5 × 0,8 = ?"));
    let mut user = User::new(built_in("dda"));
    user.act(LessonAction::GoToStep(1));
    let lettering = sightline::render::lettering(user.stage());
    assert!(
        lettering.iter().any(|text| text.words.contains("; ")),
        "{lettering:?}"
    );
}

#[test]
fn commands_ignore_the_systems_language_and_numbers_for_machines_never_change() {
    let folder = Folder::new();
    for command in ["cast pillar --rays 5", "visible pillar", "scenes"] {
        let in_germany = folder
            .command(command)
            .envs([("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de")])
            .output();
        assert_eq!(
            in_germany.unwrap().stdout,
            folder.output(command).as_bytes()
        );
    }
    assert_eq!(
        folder.output("cast pillar --rays 5 --language de"),
        folder.output("cast pillar --rays 5")
    );
    says(folder.failure("scenes --language xx"), &["de", "uk", ".po"]);
}

#[test]
fn a_translation_is_text_in_a_worksheet() {
    let hostile = template::written("\\\"><script>", |english| format!("<script>{english}"));
    let folder = Folder::new().with("xx.po", &hostile);
    folder.output("worksheet course --key --language xx.po -o sheet.html");
    let page = String::from_utf8(folder.read("sheet.html")).unwrap();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
}

#[test]
fn letters_that_cannot_be_drawn_are_reported() {
    let lesson = crate::scenes::document("[[step]]\ntext = '光线 ray'");
    let mut user = User::new(lesson);
    assert!(user.sees("2 letters cannot be drawn"));
    user.act(Action::Toggle(sightline::app::Side::Steps));
    assert!(user.sees("2 letters cannot be drawn"));
    let chinese = Translation::read(&format!("{HEADER}msgid \"File\"\nmsgstr \"文件\"")).unwrap();
    says(complaint_about(chinese).unwrap(), &["cannot be drawn"]);
}

#[test]
fn a_title_of_ones_own_is_never_translated() {
    speak_in("de");
    let user = User::new(crate::scenes::document("title = 'Mirror'"));
    assert_eq!(user.session().name(), "Mirror");
}

#[test]
fn a_change_of_language_keeps_the_score() {
    let mut user = User::new(built_in("practice"));
    user.act(LessonAction::Forward);
    user.act(LessonAction::Forward);
    assert!(user.sees("0 of 1"));
    user.app().receive(Report::Language(None));
    user.wait();
    assert!(user.sees("0 of 1"));
}
