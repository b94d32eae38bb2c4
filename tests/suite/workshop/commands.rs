//! `sightline test` and `sightline workshop`, with programs that need only a shell.

use crate::commands::Folder;
use crate::scenes::says;
use sightline::workshop::Language;

#[test]
fn the_starter_is_written_but_never_over_a_file() {
    let folder = Folder::new().with("mine.js", "// my work");
    // There is no display, so the window fails after the file has been seen to.
    folder.failure("workshop");
    folder.failure("workshop mine.js");
    assert_eq!(
        folder.read("raycaster.py"),
        Language::Python.starter().as_bytes()
    );
    assert_eq!(folder.read("mine.js"), b"// my work");
    says(folder.failure("workshop mine.c"), &[".py or .js", "--run"]);
}

#[test]
fn without_an_interpreter_it_says_what_to_install() {
    let folder = Folder::new().with("a.py", "").with("a.js", "");
    for (file, site) in [("a.py", "python.org"), ("a.js", "nodejs.org")] {
        let mut command = folder.command(&format!("test {file} --csv"));
        let output = command.env("PATH", "nowhere").output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        says(
            String::from_utf8(output.stderr).unwrap(),
            &[site, "web page"],
        );
    }
}

#[cfg(unix)]
#[test]
fn any_command_can_speak_the_protocol() {
    let run = |command: &str, flags: &str| {
        let output = Folder::new()
            .command(&format!("test a.rb {flags}"))
            .args(["--run", command])
            .output();
        let output = output.unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let heights = "echo @ready; while read name depth f; do echo $FILE; \
                   awk \"BEGIN { print \\\"@answer\\\", $f / $depth }\"; done";
    let (code, text) = run(heights, "--stage 5");
    assert_eq!(code, Some(0), "{text}");
    says(text, &["1 of 1 pass", "printed: a.rb"]);

    let (code, text) = run(
        "echo @ready; while read line; do echo @answer 1 0; done",
        "--stage 1 --json",
    );
    let json: serde_json::Value = serde_json::from_str(&text).unwrap();
    let stage = &json["stages"][0];
    assert_eq!((code, json["file"].as_str()), (Some(1), Some("a.rb")));
    assert_eq!(stage["call"], "direction(0.6)");
    assert_eq!(stage["expected"][0].as_f64().unwrap() as f32, 0.6_f32.cos());
    assert_eq!(stage["got"], serde_json::json!([1.0, 0.0]));

    says(
        run("echo no compiler", "").1,
        &["did not print @ready", "no compiler"],
    );
    says(
        run("echo @ready; yes", "--stage 1").1,
        &["ran for too long"],
    );
    says(
        run("echo @ready; cat /dev/zero", "--stage 1").1,
        &["ran for too long"],
    );
    says(
        run("echo @ready", "--stage 1 --csv").1,
        &["a.rb,fail,", "program ended"],
    );
}
