//! The rules that keep data flowing one way.

use std::path::{Path, PathBuf};

/// Each module may use only those before it.
const MODULES: [&str; 24] = [
    "translation",
    "geometry",
    "formulas",
    "textbook.rs",
    "mistakes",
    "figure",
    "keys",
    "colors",
    "things",
    "walking",
    "games",
    "scene",
    "lessons",
    "document",
    "formats",
    "world",
    "optics",
    "sim",
    "stage",
    "render",
    "workshop",
    "app",
    "shell",
    "cli",
];
/// These come after `figure` only because they must come somewhere: they draw nothing.
const NEED_NO_FIGURE: std::ops::Range<usize> = 6..18;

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
    for (place, module) in MODULES.into_iter().enumerate() {
        for (path, code) in sources(module) {
            for rest in code.split("crate::").skip(1) {
                let used = rest
                    .split(|symbol: char| !symbol.is_alphanumeric())
                    .next()
                    .unwrap();
                let is_above = MODULES[..=place]
                    .iter()
                    .any(|name| name.trim_end_matches(".rs") == used);
                let is_allowed = match (module, used) {
                    ("figure", _) => used == "figure",
                    // A worksheet's page holds figures.
                    ("lessons", "figure") => true,
                    (_, "figure") => is_above && !NEED_NO_FIGURE.contains(&place),
                    ("render", "games") => false,
                    ("world", "formats") | ("optics" | "sim", "formats") => false,
                    _ => is_above,
                };
                assert!(is_allowed, "{} uses `{used}`", path.display());
            }
        }
    }
}

#[test]
fn only_the_shell_and_the_commands_touch_the_machine() {
    for module in &MODULES[..MODULES.len() - 2] {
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
