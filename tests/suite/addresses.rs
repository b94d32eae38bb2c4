//! The browser's address, short links, and the scene inside a saved web page.

use crate::scenes::built_in;
use crate::user::User;
use sightline::app::{
    Action, Effect, ExportAction, FileAction, HistoryEntry, LessonAction, Reply, Report,
};
use sightline::document::Document;
use sightline::formats;
use sightline::formats::{link, short_link, toml};
use sightline::scene::Recipe;

/// A page that has opened at this address.
fn page_at(link: &str) -> User {
    let mut user = User::new(built_in("random"));
    visit(&mut user, link);
    user.effects();
    user
}

fn visit(user: &mut User, link: &str) {
    user.app().receive(Report::Visited(Some(link.into())));
    user.wait();
}

fn addresses(user: &mut User) -> Vec<(String, HistoryEntry)> {
    let mut shown = Vec::new();
    for effect in user.effects() {
        if let Effect::ShowAddress(address, entry) = effect {
            shown.push((address.fragment(), entry));
        }
    }
    shown
}

fn draw_a_wall(user: &mut User) {
    user.act(Action::ToggleEditor);
    user.drag_on_map(&[[2.0, 2.0], [3.0, 2.0], [4.0, 3.0]]);
    user.wait();
    assert!(user.session().is_unsaved());
}

#[test]
fn every_built_in_scene_comes_back_from_its_short_link() {
    for scene in formats::built_in::ALL {
        let document = scene.open(77).unwrap();
        let short = short_link::write(&document).unwrap();
        for pasted in [
            short.clone(),
            format!("<https://school.example/rays/{short}>."),
            short
                .replace('&', "&amp;")
                .to_uppercase()
                .replace("&AMP;", "&amp;"),
        ] {
            let again = link::read(&pasted, 5).unwrap();
            assert!(again.is_same_work(&document), "{pasted}");
        }
    }
}

#[test]
fn a_short_link_past_a_limit_is_refused() {
    for (short, cause) in [
        ("#random&walls=1000001", "`walls`"),
        ("#maze&columns=0", "`columns`"),
        ("#maze&columns=1000000", "too many cells"),
        ("#maze&columns=2000&rows=2000", "`rows`"),
        ("#escape&level=99", "`level`"),
        ("#random&seed=soon", "`seed`"),
        (link::TOO_LARGE, "open its file"),
    ] {
        let error = link::read(short, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{short}: {error}");
    }
}

#[test]
fn another_scene_is_a_new_entry_and_new_walls_are_not() {
    let mut user = page_at("#cosine");
    user.act(FileAction::OpenBuiltIn("maze"));
    let [(first, HistoryEntry::New)] = &addresses(&mut user)[..] else {
        panic!("one new entry");
    };
    user.act(FileAction::NewWalls);
    let [(second, HistoryEntry::Same)] = &addresses(&mut user)[..] else {
        panic!("the same entry");
    };
    assert_ne!(first, second);
    assert!(
        link::read(second, 1)
            .unwrap()
            .is_same_work(user.session().document())
    );

    visit(&mut user, "#cosine");
    assert_eq!(
        addresses(&mut user),
        [("#cosine".into(), HistoryEntry::Same)]
    );
}

#[test]
fn the_address_holds_edits_and_stays_when_leaving_them_is_cancelled() {
    let mut user = page_at("#blank");
    draw_a_wall(&mut user);
    let (edited, entry) = addresses(&mut user).pop().unwrap();
    assert_eq!(entry, HistoryEntry::Same);
    assert!(
        link::read(&edited, 1)
            .unwrap()
            .is_same_work(user.session().document())
    );

    visit(&mut user, "#cosine");
    assert_eq!(addresses(&mut user), []);
    user.act(FileAction::Answer(Reply::Cancel));
    assert_eq!(addresses(&mut user), [(edited, HistoryEntry::Same)]);
}

#[test]
fn a_scene_that_no_link_can_hold_does_not_keep_the_address_before() {
    let mut user = page_at("#cosine");
    let huge = Document::generated(Recipe::RANDOM.with_walls(30_000));
    let text = toml::write(&huge).unwrap();
    let loaded = toml::read(&text).map(Into::into);
    let opened = Report::Loaded(sightline::app::Purpose::Open, Box::new(loaded));
    user.app().receive(opened);
    user.wait();
    assert_eq!(
        addresses(&mut user),
        [(link::TOO_LARGE.into(), HistoryEntry::New)]
    );
}

#[test]
fn the_walls_of_a_lessons_steps_count_towards_what_an_address_holds() {
    let mut lesson = built_in("cosine");
    let huge = Recipe::RANDOM.with_walls(20_001).scene();
    std::sync::Arc::make_mut(&mut lesson.steps)[1].walls = (*huge.walls).clone();
    let address = sightline::app::Address::Whole(Box::new(lesson));
    assert!(address.fragment() == link::TOO_LARGE);
}

#[test]
fn a_reload_keeps_the_step_of_a_lesson() {
    let whole = link::write(&toml::write(&built_in("cosine")).unwrap()).unwrap();
    for lesson in ["#course", "#practice&seed=3", &whole] {
        let mut user = page_at(lesson);
        user.act(LessonAction::GoToStep(2));
        let (address, entry) = addresses(&mut user).pop().unwrap();
        assert_eq!(entry, HistoryEntry::Same);
        assert_eq!(page_at(&address).session().step().unwrap().0, 2, "{lesson}");
    }
}

#[test]
fn a_saved_page_always_leads_back_to_its_own_lesson() {
    let mut user = User::new(built_in("random"));
    let own = link::write(&toml::write(&built_in("cosine")).unwrap()).unwrap();
    user.app().receive(Report::OwnScene(own));
    for (address, step) in [(link::TOO_LARGE, 0), ("#this-page&step=3", 2)] {
        visit(&mut user, address);
        assert_eq!(user.session().step().unwrap().0, step);
        assert_eq!(user.sees("open its file"), address == link::TOO_LARGE);
        user.act(FileAction::OpenBuiltIn("maze"));
    }
    user.click("Lessons");
    user.click("This page's lesson");
    assert!(user.session().document().is_same_work(&built_in("cosine")));
    assert_eq!(addresses(&mut user).pop().unwrap().0, "#this-page");
}

#[test]
fn the_desktop_has_no_address() {
    let mut user = User::new(built_in("random"));
    user.act(FileAction::OpenBuiltIn("maze"));
    assert_eq!(addresses(&mut user), []);
}

#[test]
fn a_saved_web_page_opens_as_its_whole_lesson() {
    let mut user = User::new(built_in("cosine"));
    user.act(LessonAction::GoToStep(2));
    user.act(ExportAction::SaveWebPage);
    let Some(Effect::SaveWebPage(linked, name)) = user.effects().pop() else {
        panic!("it saves a page");
    };
    let packed = linked.fragment_for_a_page().unwrap();
    let blank = crate::samples::web_page("");
    let page = crate::samples::web_page(&packed);

    for text in [
        page.clone(),
        format!("\u{feff}{}", page.replace('\n', "\r\n")),
    ] {
        let document = formats::read(&name, text.as_bytes(), None).unwrap();
        assert!(document.is_same_work(&built_in("cosine")));
        assert_eq!(document.switches.step, 0);
    }
    let refusal = formats::read(&name, blank.as_bytes(), None).unwrap_err();
    assert!(refusal.to_string().contains("holds no scene"));
}

#[test]
fn the_pages_address_holds_only_the_images_in_use_and_none_of_their_folders() {
    let text = "image = [{ name = 'a', file = 'diary.png' }, { name = 'b', file = 'anna/b.png' }]
        floor = { texture = 'b' }";
    let mut user = User::new(toml::read(text).unwrap());
    user.app().receive(Report::Visited(None));
    user.wait();
    let address = user.effects().into_iter().find_map(|effect| match effect {
        Effect::ShowAddress(address, _) => Some(address.fragment()),
        _ => None,
    });
    let held = toml::write(&link::read(&address.unwrap(), 0).unwrap()).unwrap();
    assert!(
        held.contains("b.png") && !held.contains("anna") && !held.contains("diary"),
        "{held}"
    );
}

#[test]
fn a_page_that_has_just_opened_has_nothing_to_undo() {
    assert!(!page_at("#pillar").session().can_undo());
}

#[test]
fn choosing_the_same_scene_twice_makes_two_entries() {
    let mut user = page_at("#pillar");
    for _ in 0..2 {
        user.act(FileAction::OpenBuiltIn("maze"));
        assert_eq!(addresses(&mut user).pop().unwrap().1, HistoryEntry::New);
    }
}
