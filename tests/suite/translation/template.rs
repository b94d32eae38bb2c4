//! Collects all the English that can be translated, from the code and from the built-in scenes.
//!
//! `UPDATE=1 cargo test template` writes it to `translations/sightline.pot`.

use sightline::formats::built_in::ALL;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Entry {
    pub english: String,
    pub plural: Option<String>,
    pub place: String,
    pub note: Option<String>,
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The Rust string that `code` begins with, and what follows it.
fn literal(code: &str) -> Option<(String, &str)> {
    let mut rest = code
        .trim_start_matches([' ', '\n', '\r', ','])
        .strip_prefix('"')?;
    let mut text = String::new();
    loop {
        let (plain, marked) = rest.split_at(rest.find(['"', '\\'])?);
        text += plain;
        if let Some(after) = marked.strip_prefix('"') {
            return Some((text, after));
        }
        rest = &marked[2..];
        match marked.as_bytes()[1] {
            b'\n' | b'\r' => rest = rest.trim_start(),
            b'n' => text.push('\n'),
            b'u' => {
                let (digits, after) = rest[1..].split_once('}')?;
                text.push(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?);
                rest = after;
            }
            symbol => text.push(symbol.into()),
        }
    }
}

fn in_code(path: &Path) -> Vec<Entry> {
    let code = std::fs::read_to_string(path).unwrap();
    let place = path
        .strip_prefix(root())
        .unwrap()
        .to_string_lossy()
        .replace('\\', "/");
    let (mut entries, mut note, mut is_in_choices, mut start) = (Vec::new(), None, false, 0);
    for line in code.split_inclusive('\n') {
        let from_here = &code[start..];
        start += line.len();
        if let Some(comment) = line.trim().strip_prefix("//") {
            note = comment
                .strip_prefix(" Translators: ")
                .map(String::from)
                .or(note);
            continue;
        }
        let mut found = Vec::new();
        for (at, _) in line.match_indices("!(") {
            let name = line[..at]
                .rsplit(|it: char| !it.is_alphanumeric() && it != '_')
                .next();
            if let Some(name @ ("tr" | "tr_n" | "english")) = name
                && let Some((english, rest)) = literal(&from_here[at + 2..])
            {
                found.push((
                    english,
                    literal(rest).filter(|_| name == "tr_n").map(|it| it.0),
                ));
            }
        }
        // A choice is `Value = "name", "Label";`.
        is_in_choices = line.starts_with("choices! {") || (is_in_choices && !line.starts_with('}'));
        if is_in_choices && let Some(at) = line.find("= \"") {
            let (_, rest) = literal(&from_here[at + 1..]).unwrap();
            found.push((literal(rest).unwrap().0, None));
        }
        let note = note.take();
        for (english, plural) in found {
            let (place, note) = (place.clone(), note.clone());
            entries.push(Entry {
                english,
                plural,
                place,
                note,
            });
        }
    }
    entries
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    let Ok(folder) = path.read_dir() else {
        return Vec::from_iter(
            path.extension()
                .is_some_and(|it| it == "rs")
                .then_some(path),
        );
    };
    let mut paths: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(rust_files).collect()
}

/// Each English text once, where it first stands.
pub fn entries() -> Vec<Entry> {
    let spoken = sightline::translation::spoken();
    sightline::translation::speak(None);
    let mut entries: Vec<Entry> = rust_files(root().join("src"))
        .iter()
        .flat_map(|path| in_code(path))
        .collect();
    for scene in ALL {
        let place = format!("scenes/{}.toml", scene.name);
        if root().join(&place).exists() {
            let document = scene.open(0).unwrap();
            let words = document.steps.iter().flat_map(|step| step.words());
            for english in [&document.scene.title].into_iter().chain(words).cloned() {
                let (plural, place, note) = (None, place.clone(), None);
                entries.push(Entry {
                    english,
                    plural,
                    place,
                    note,
                });
            }
        }
    }
    sightline::translation::speak(spoken);
    let mut seen = std::collections::HashSet::new();
    entries.retain(|entry| !entry.english.is_empty() && seen.insert(entry.english.clone()));
    entries
}

/// A `.po` file in which each text is what `translate` makes of its English.
pub fn written(language: &str, translate: impl Fn(&str) -> String) -> String {
    let quoted = |text: &str| serde_json::to_string(text).unwrap();
    let mut file = format!(
        "msgid \"\"\nmsgstr \"\"\n\"Language: {language}\\n\"\n\
         \"Content-Type: text/plain; charset=UTF-8\\n\"\n\"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n"
    );
    for entry in entries() {
        file += "\n";
        file.extend(entry.note.map(|note| format!("#. {note}\n")));
        file += &format!("#: {}\nmsgid {}\n", entry.place, quoted(&entry.english));
        let one = quoted(&translate(&entry.english));
        file += &match entry.plural {
            Some(plural) => {
                let many = quoted(&translate(&plural));
                format!(
                    "msgid_plural {}\nmsgstr[0] {one}\nmsgstr[1] {many}\n",
                    quoted(&plural)
                )
            }
            None => format!("msgstr {one}\n"),
        };
    }
    file
}

#[test]
fn the_template_is_up_to_date() {
    let path = root().join("translations/sightline.pot");
    let template = written("", |_| String::new());
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &template).unwrap();
    }
    let is_the_same = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n") == template;
    assert!(is_the_same, "run: UPDATE=1 cargo test template");
}
