//! The manual's examples work, and it leaves nothing out.

use crate::commands::Folder;
use crate::formats::{TABLES, keys_of};
use crate::scenes::says;
use sightline::formats::{self, built_in, toml};
use sightline::keys::Choice;
use sightline::lessons::Control;
use sightline::scene::{Aid, Secret, Texture};
use std::path::{Path, PathBuf};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .chain([root.join("README.md")])
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks(language: &str) -> Vec<String> {
    let in_page = |(_, text): (_, String)| {
        let blocks = text.split("```").skip(1).step_by(2);
        blocks
            .filter_map(|block| Some(block.strip_prefix(language)?.trim_start().to_owned()))
            .collect::<Vec<_>>()
    };
    let blocks: Vec<_> = pages().into_iter().flat_map(in_page).collect();
    assert!(!blocks.is_empty(), "{language}");
    blocks
}

#[test]
fn every_scene_and_map_opens() {
    for block in blocks("toml") {
        toml::read(&block).unwrap();
    }
    for block in blocks("map") {
        formats::read("room.txt", block.as_bytes(), None).unwrap();
    }
}

#[test]
fn every_command_prints_what_is_shown() {
    for block in blocks("console") {
        let folder = Folder::new();
        for example in block.split("$ sightline ").skip(1) {
            let (arguments, shown) = example.split_once('\n').unwrap();
            // The last digits depend on the platform's cosine.
            let rounded = |text: &str| {
                let word = |word: &str| {
                    word.parse::<f64>()
                        .map_or(word.to_owned(), |number| format!("{number:.9}"))
                };
                text.split([',', '\n', ':', '[', ']'])
                    .map(word)
                    .collect::<Vec<_>>()
            };
            assert_eq!(
                rounded(&folder.output(arguments)),
                rounded(shown),
                "{arguments}"
            );
        }
    }
}

#[test]
fn every_key_value_flag_and_scene_is_in_the_manual() {
    fn names<T: Choice>() -> Vec<String> {
        T::ALL.iter().map(|choice| choice.name().into()).collect()
    }
    let manual: String = pages().into_iter().map(|(_, text)| text).collect();
    let keys = TABLES
        .into_iter()
        .chain(["[[step]]", "[showing]"])
        .flat_map(keys_of);
    let values = [
        names::<Aid>(),
        names::<Control>(),
        names::<Secret>(),
        names::<Texture>(),
    ]
    .concat();
    for word in keys
        .chain(values)
        .chain(built_in::ALL.iter().map(|scene| scene.name.into()))
    {
        assert!(
            ["`", "]"]
                .iter()
                .any(|end| manual.contains(&format!("{word}{end}"))),
            "{word}"
        );
    }
    let help = Folder::new().output("--help") + &Folder::new().output("render --help");
    let flags = help
        .split([' ', '[', '\n'])
        .filter(|word| word.starts_with("--"));
    says(manual, &flags.collect::<Vec<_>>());
}

/// What GitHub calls each heading of a page.
fn anchors_of(path: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(path).unwrap();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#'));
    let anchor = |heading: &str| {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase();
        words.retain(|symbol| symbol.is_alphanumeric() || " -".contains(symbol));
        words.replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let changelog = Path::new(env!("CARGO_MANIFEST_DIR")).join("CHANGELOG.md");
    let changes = std::fs::read_to_string(&changelog).unwrap();
    for (path, text) in pages().into_iter().chain([(changelog, changes)]) {
        for rest in text.split("](").skip(1) {
            let (link, _) = rest.split_once(')').unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                file => path.with_file_name(file),
            };
            let has_anchor = || anchor.is_empty() || anchors_of(&target).contains(&anchor.into());
            assert!(
                target.exists() && has_anchor(),
                "{} links to {link}",
                path.display()
            );
        }
    }
}
