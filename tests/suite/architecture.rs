//! The rules that keep data flowing one way.

use std::path::{Path, PathBuf};

/// Each module, and those that it may use.
const MAY_USE: [(&str, &str); 13] = [
    ("geometry", ""),
    ("formulas", "geometry"),
    ("textbook.rs", "geometry formulas"),
    ("figure", ""),
    ("scene", "geometry formulas"),
    ("formats", "geometry formulas scene"),
    ("world", "geometry formulas scene"),
    ("optics", "geometry formulas textbook scene world"),
    ("sim", "geometry formulas scene world optics"),
    (
        "render",
        "geometry formulas textbook figure scene formats world optics sim",
    ),
    (
        "app",
        "geometry formulas textbook figure scene formats world optics sim render",
    ),
    (
        "shell",
        "geometry formulas textbook figure scene formats world optics sim render app",
    ),
    (
        "cli",
        "geometry formulas textbook figure scene formats world optics sim render app shell",
    ),
];

/// Each Rust file below a module, with its code less its comments.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let (mut paths, mut files) = (
        vec![
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(module),
        ],
        Vec::new(),
    );
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            files.push((
                path,
                text.lines()
                    .filter(|line| !line.trim().starts_with("//"))
                    .collect(),
            ));
        }
    }
    assert!(!files.is_empty(), "{module}");
    files
}

#[test]
fn a_module_uses_only_those_above_it() {
    for (module, allowed) in MAY_USE {
        for (path, code) in sources(module) {
            for rest in code.split("crate::").skip(1) {
                let used = rest
                    .split(|symbol: char| !symbol.is_alphanumeric())
                    .next()
                    .unwrap();
                let is_allowed =
                    used == module || allowed.split_whitespace().any(|name| name == used);
                assert!(is_allowed, "{} uses `{used}`", path.display());
            }
        }
    }
}

#[test]
fn only_the_shell_and_the_commands_touch_the_machine() {
    for (module, _) in &MAY_USE[..MAY_USE.len() - 2] {
        let gui = if *module == "app" {
            "winit::"
        } else {
            "egui::"
        };
        for (path, code) in sources(module) {
            for word in [
                "std::fs",
                "std::thread",
                "std::process",
                "std::env",
                "Instant",
                "println!",
                gui,
            ] {
                assert!(!code.contains(word), "{} uses `{word}`", path.display());
            }
        }
    }
}
