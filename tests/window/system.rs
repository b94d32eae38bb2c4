//! The rest of the system: disks, folders, dialogs, the clipboard and the keyboard's layout.

use crate::desk::{Desk, until};
use crate::draw_a_wall;

// Linux's numbers.
const EIO: i32 = 5;
const EINVAL: i32 = 22;
const ENOTSUP: i32 = 95;

/// Whether the line at the bottom has any text in the colour of errors.
fn complains(desk: &Desk) -> bool {
    let window = format!("x:{}[1280x40+0+680]", desk.window);
    let colors = desk.output(
        "convert",
        &[&window, "-depth", "8", "-unique-colors", "txt:"],
    );
    let [red, green, blue, _] = sightline::stage::Theme::Dark.palette().danger.0;
    colors.contains(&format!("#{red:02X}{green:02X}{blue:02X}"))
}

fn clipboard(desk: &Desk, kind: &str) -> String {
    desk.output(
        "xclip",
        &["-out", "-selection", "clipboard", "-target", kind],
    )
}

#[test]
fn a_disk_that_cannot_sync_is_saved_to_and_one_that_fails_is_not() {
    let desk = Desk::new().with_a_shaky_disk().start("blank");
    draw_a_wall(&desk);
    for error in [ENOTSUP, EINVAL] {
        desk.fail_always("fsync", error);
        desk.will_choose(&format!("{error}.toml"));
        desk.run("key ctrl+shift+s");
        until("it is saved", || desk.has(&format!("{error}.toml")));
        desk.screenshot();
    }
    desk.fail_always("fsync", EIO);
    desk.will_choose("broken.toml");
    desk.run("key ctrl+shift+s");
    until("it says so", || complains(&desk));
    assert!(!desk.has("broken.toml"));
}

#[test]
fn a_screenshot_goes_elsewhere_only_if_no_folder_was_chosen() {
    // A file in the folder's place stops even the superuser.
    let desk = Desk::new().with_file("screenshots", "");
    let desk = desk.start("pillar --screenshots screenshots");
    desk.run("key p");
    until("it says so", || complains(&desk));
    assert!(!desk.has("Sightline"));

    let desk = desk.start("pillar");
    desk.run("key p");
    until("it is saved", || desk.has("Sightline/sightline-001.png"));
}

#[test]
fn a_quick_cancel_is_no_error_but_a_missing_dialog_is() {
    let desk = Desk::open("pillar");
    desk.dialogs_will(": > cancelled; exit 1");
    desk.run("key ctrl+o");
    until("it is cancelled", || desk.has("cancelled"));
    desk.run("sleep 1");
    assert!(!complains(&desk));

    let desk = Desk::new()
        .with_variable("PATH", "/nowhere")
        .start("pillar");
    until("it says so", || {
        desk.run("key ctrl+o sleep 1");
        complains(&desk)
    });
}

#[test]
fn a_picture_is_copied_or_else_it_says_so() {
    let desk = Desk::open("pillar");
    desk.run("key ctrl+c");
    until("it is copied", || {
        clipboard(&desk, "image/png").contains("IHDR")
    });
    assert!(!complains(&desk));
    drop(desk);

    let desk = Desk::new().on_wayland().start("pillar");
    desk.run("key ctrl+c");
    until("it says so", || complains(&desk));
}

#[test]
fn a_link_begins_with_the_remembered_address() {
    let choose = |desk: &Desk, y| {
        desk.click(28, 17);
        desk.click(60, y);
    };
    let (copy_link, web_address) = (196, 252);
    let desk = Desk::open("pillar");
    choose(&desk, copy_link);
    until("the end of a link is copied", || {
        clipboard(&desk, "UTF8_STRING").starts_with("#scene=")
    });
    choose(&desk, web_address);
    desk.run("type school.example/rays");
    desk.run("key Return");
    until("it is remembered", || desk.has("sightline/settings.toml"));

    let desk = desk.start("pillar");
    choose(&desk, copy_link);
    until("a whole link is copied", || {
        clipboard(&desk, "UTF8_STRING").starts_with("https://school.example/rays#scene=")
    });
}

#[test]
fn the_question_mark_works_again_after_shift_was_let_go_first() {
    let desk = Desk::open("pillar");
    let before = desk.fingerprint();
    // 61 is the number of the key with / and ? on it.
    let question_mark = "keydown Shift_L keydown 61 keyup Shift_L keyup 61";
    desk.run(question_mark);
    until("the keys are shown", || desk.fingerprint() != before);
    desk.run(question_mark);
    until("they are gone", || desk.fingerprint() == before);
}
