//! The program itself, run with no display from an empty folder.

use crate::scenes::*;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        std::fs::write(self.path().join(name), text).unwrap();
        self
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).unwrap()
    }

    pub fn document(&self, name: &str) -> sightline::document::Document {
        sightline::formats::read(name, &self.read(name), None).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sightline"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn failure(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
            "{arguments}"
        );
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn cast_prints_a_row_for_each_ray_and_leaves_a_miss_empty() {
    let table = Folder::new()
        .with("a.toml", &walls("4 1 4 9"))
        .output("cast a.toml --at 0,0 --heading 0 --fov 90 --rays 4");
    let rows: Vec<&str> = table.lines().collect();
    assert_eq!(
        rows[0],
        "ray,angle,hit_x,hit_y,distance,depth,height,brightness,wall"
    );
    assert!(
        rows.len() == 5 && rows[1].starts_with("0,-36.8698976458") && rows[1].ends_with(",,,,,,,")
    );
    let expected = [
        3.0,
        0.75_f64.atan().to_degrees(),
        4.0,
        3.0,
        5.0,
        4.0,
        0.125,
        0.390625,
        0.0,
    ];
    rows[4]
        .split(',')
        .zip(expected)
        .for_each(|(cell, expected)| near(cell.parse().unwrap(), expected));
}

#[test]
fn flags_win_over_the_scene_and_over_a_preset() {
    let folder = Folder::new();
    let cast = |flags: &str| folder.output(&format!("cast fisheye {flags}"));
    assert_eq!(cast("--fisheye=false"), cast("--preset Correct"));
    assert_eq!(cast("--preset correct --fisheye"), cast(""));
    assert_ne!(cast("--spacing angles"), cast(""));
    assert_eq!(cast("--rays auto").lines().count(), 961);
    assert_eq!(folder.output("cast"), folder.output("cast random --seed 0"));
    assert_ne!(folder.output("cast"), folder.output("cast --seed 1"));
}

#[test]
fn visible_gives_the_exact_area_and_who_sees() {
    let json = |arguments| {
        serde_json::from_str::<serde_json::Value>(&Folder::new().output(arguments)).unwrap()
    };
    near(
        json("visible rays-or-region")["area"].as_f64().unwrap(),
        40.5,
    );
    assert_eq!(
        json("visible peeking --step 1")["sentries"][0]["sees"],
        false
    );
    assert_eq!(
        json("visible peeking --step 2")["sentries"][0]["sees"],
        true
    );
}

#[test]
fn a_rendered_picture_and_a_converted_file_hold_the_same_scene() {
    let folder = Folder::new();
    folder.output("render maze --seed 4 --heading 33 --size 200x100 -o a.PNG");
    folder.output("convert a.PNG -o b.toml");
    assert_eq!(
        folder.output("cast b.toml"),
        folder.output("cast maze --seed 4 --heading 33")
    );
    let picture = Picture::decode(&folder.read("a.PNG"));
    assert_eq!((picture.width, picture.pixels.len()), (200, 20_000));
}

#[test]
fn after_runs_the_simulation_first() {
    let folder = Folder::new().with(
        "a.toml",
        "[[particle]]\nposition = [0, 0]\ndrive = 'wander'",
    );
    folder.output("convert a.toml --after 1 -o b.toml");
    assert!(folder.document("b.toml").state.bodies[0].pose.position.x > 0.5);
}

#[test]
fn converting_a_file_over_itself_keeps_its_comments_safe() {
    let lesson = include_str!("../../scenes/cosine.toml");
    let folder = Folder::new().with("a.toml", lesson);
    says(
        folder.failure("convert a.toml -o ./a.toml"),
        &["another name"],
    );
    assert_eq!(folder.read("a.toml"), lesson.as_bytes());
}

#[test]
fn scenes_lists_names_that_open() {
    let list = Folder::new().output("scenes");
    assert!(list.lines().count() > 30);
    list.lines().for_each(|line| {
        assert!(
            !built_in(line.split(' ').next().unwrap())
                .scene
                .title
                .is_empty()
        )
    });
}

#[test]
fn a_failure_says_why_and_leaves_the_output_as_it_was() {
    let folder = Folder::new()
        .with("out.png", "old")
        .with("bad.toml", "[view]\nfov = 0");
    for (arguments, words) in [
        ("bad.toml", "bad.toml, line 2"),
        ("absent.toml", "absent.toml: cannot read"),
        ("pilar", "did you mean `pillar`"),
        ("--size 16385x10", "16,384"),
        ("--walls 1000001", "1,000,000"),
        ("--rays 0", "65,536"),
        ("--fov nan", "NaN"),
        ("--at 2e9,0", "±1e9"),
        ("--pin 90", "0 to 89"),
        ("cosine --step 9", "1 to 4"),
    ] {
        says(
            folder.failure(&format!("render -o out.png {arguments}")),
            &[words],
        );
    }
    says(folder.failure("render -o out.jpg"), &[".png, .svg or .gif"]);
    says(
        folder.failure("render -o absent/out.png"),
        &["cannot write absent/out.png"],
    );
    assert_eq!(
        (
            folder.read("out.png"),
            folder.path().read_dir().unwrap().count()
        ),
        (b"old".into(), 2)
    );
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = Folder::new();
    std::fs::File::create(folder.path().join("a.txt"))
        .unwrap()
        .set_len(257 << 20)
        .unwrap();
    says(folder.failure("cast a.txt"), &["256 MB"]);
}

#[test]
fn a_reader_that_stops_early_is_no_failure() {
    let folder = Folder::new();
    let mut child = folder
        .command("cast --rays 65536")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_names_the_remedy() {
    let message = Folder::new().failure("");
    says(&message, &["cannot open a window", "sightline render"]);
    assert!(
        !message.contains("panicked") && !message.contains(".rs"),
        "{message}"
    );
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = Folder::new()
        .with("value.toml", "[view]\nspacing = \"\\u001b]0;hi\\u0007\"")
        .with("key.toml", "\"\\u001b]0;hi\\u0007\" = 1")
        .with("cell.toml", "[[wall]]\nsegments = \"0 0 1 1 \\u001b]0hi\"");
    for arguments in [
        "cast value.toml",
        "cast key.toml",
        "cast cell.toml",
        "cast \u{1b}]0;hi\u{7}.txt",
        "cast --fov \u{1b}]0;hi\u{7}",
        "cast --\u{1b}]0;hi\u{7}",
        "convert -o \u{1b}]0;hi\u{7}",
    ] {
        let message = folder.command(arguments).output().unwrap().stderr;
        let message = String::from_utf8(message).unwrap();
        assert!(!message.contains(['\u{1b}', '\u{7}']), "{message:?}");
        says(message, &[r"\u{1b}]0"]);
    }
}
