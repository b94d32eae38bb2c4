//! The address that the desktop's links begin with.

use crate::scenes::built_in;
use crate::user::User;
use egui::{Event, Key};
use sightline::app::{Effect, PageAddress, Settings};
use sightline::formats::{link, toml};

#[test]
fn an_address_is_read_as_people_type_or_paste_it() {
    let document = built_in("pillar");
    let fragment = link::write(&toml::write(&document).unwrap()).unwrap();
    for (typed, meant) in [
        (
            " https://school.example/a.html\r\n",
            "https://school.example/a.html",
        ),
        ("school.example/rays/", "https://school.example/rays/"),
        ("HTTP://classroom:8000", "http://classroom:8000"),
        (
            "https://school.example/?id=7#cosine",
            "https://school.example/?id=7",
        ),
        (
            "https://école.example/Year 11/",
            "https://école.example/Year%2011/",
        ),
        (
            "file:///S:/maths/sightline.html",
            "file:///S:/maths/sightline.html",
        ),
    ] {
        let address = PageAddress::parse(typed).unwrap();
        assert_eq!(address.to_string(), meant);
        let opened = link::read(&format!("{address}{fragment}"), 0).unwrap();
        assert_eq!(opened.scene.walls, document.scene.walls);
    }
}

#[test]
fn what_is_no_address_is_refused() {
    for typed in [
        "",
        "#cosine",
        "my page",
        "sightline.html",
        "https://",
        "https://my school.example",
        "https://school.example/a\nb",
        "https://teacher:secret@school.example",
        "javascript:alert(1.5)",
        "ftp://school.example",
        "file://",
        r"C:\maths\sightline.htm",
        &format!("https://school.example/{}", "a".repeat(3000)),
    ] {
        assert!(PageAddress::parse(typed).is_err(), "{typed}");
    }
}

fn enter(user: &mut User, text: &str) {
    user.command(Key::A);
    user.press(Key::Backspace);
    user.0.event(Event::Text(text.into()));
    user.wait();
    user.press(Key::Enter);
}

fn open_the_dialog(user: &mut User) {
    user.click("File");
    user.click("Web address for links…");
}

fn remembered(user: &mut User) -> Option<PageAddress> {
    let [Effect::Remember(settings)] = &user.effects()[..] else {
        panic!("only the settings changed");
    };
    Settings::from_toml(&settings.to_toml()).page_address
}

#[test]
fn the_dialog_refuses_remembers_cancels_and_forgets() {
    let mut user = User::new(built_in("pillar"));
    open_the_dialog(&mut user);
    enter(&mut user, "my page");
    assert!(user.sees("not a web address"));
    assert!(user.effects().is_empty());

    enter(&mut user, "school.example/rays");
    assert!(!user.sees("Leave it empty"));
    let address = remembered(&mut user).unwrap();
    assert_eq!(address.to_string(), "https://school.example/rays");

    open_the_dialog(&mut user);
    user.press(Key::Escape);
    assert!(!user.sees("Leave it empty"));
    assert!(user.effects().is_empty());

    open_the_dialog(&mut user);
    enter(&mut user, "");
    assert_eq!(remembered(&mut user), None);
}
