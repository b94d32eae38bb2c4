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

#[test]
fn every_link_leads_somewhere() {
    for (path, text) in pages() {
        for target in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                path.with_file_name(target).exists(),
                "{} links to {target}",
                path.display()
            );
        }
    }
}
