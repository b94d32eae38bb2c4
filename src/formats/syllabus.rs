//! The built-in lessons in teaching order: the groups of the Lessons menu, and what comes next.

use super::built_in::{self, BuiltIn, Shelf};
use crate::document::{Document, Kind};

/// These two stand above the groups.
pub const ON_THEIR_OWN: [&str; 2] = ["course", "practice"];

const GROUPS: &[(&str, &[&str])] = &[
    ("First steps", &["one-ray", "many-rays", "height", "cosine"]),
    (
        "A better picture",
        &["curves", "inverse-square", "wide-views", "spot-the-bug"],
    ),
    ("Finding the wall", &["nearest-wall", "dda", "fast-walls"]),
    (
        "Light and sight",
        &["reflection", "shadows", "rays-or-region", "peeking"],
    ),
    (
        "A whole world",
        &[
            "texturing",
            "floors",
            "sprites",
            "tall-and-low",
            "doors",
            "looking-up",
        ],
    ),
];

/// Some lessons that belong together.
pub struct Group {
    pub heading: &'static str,
    pub lessons: Vec<&'static BuiltIn>,
}

fn lessons() -> impl Iterator<Item = &'static BuiltIn> {
    built_in::ALL
        .iter()
        .filter(|scene| scene.shelf == Shelf::Lessons)
}

/// Every lesson is in one of them. The last is for any that has not been given a place.
pub fn groups() -> Vec<Group> {
    let mut groups = Vec::new();
    let mut placed = ON_THEIR_OWN.to_vec();
    for &(heading, names) in GROUPS {
        let lessons = names.iter().flat_map(|name| built_in::find(name)).collect();
        groups.push(Group { heading, lessons });
        placed.extend(names);
    }
    groups.push(Group {
        heading: "More lessons",
        lessons: lessons()
            .filter(|lesson| !placed.contains(&lesson.name))
            .collect(),
    });
    groups.retain(|group| !group.lessons.is_empty());
    groups
}

/// The name of the built-in lesson that a document was opened as.
pub fn name_of(document: &Document) -> Option<&'static str> {
    match document.kind {
        Kind::BuiltIn(name) if !document.steps.is_empty() => Some(name),
        Kind::Practice { .. } => Some("practice"),
        _ => None,
    }
}

/// The name of the lesson that follows this one.
pub fn after(name: &str) -> Option<&'static str> {
    let in_order = groups().into_iter().flat_map(|group| group.lessons);
    let next = in_order.skip_while(|lesson| lesson.name != name).nth(1)?;
    Some(next.name)
}
