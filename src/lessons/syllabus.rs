//! The built-in lessons in teaching order: the groups of the Lessons menu, and what comes next.

/// These two stand above the groups.
pub const ON_THEIR_OWN: [&str; 2] = ["course", "practice"];

/// Each heading, and the names of the lessons under it.
pub const GROUPS: &[(&str, &[&str])] = &[
    (
        english!("First steps"),
        &["one-ray", "many-rays", "height", "cosine"],
    ),
    (
        english!("A better picture"),
        &["curves", "inverse-square", "wide-views", "spot-the-bug"],
    ),
    (
        english!("Finding the wall"),
        &["nearest-wall", "dda", "fast-walls"],
    ),
    (
        english!("Light and sight"),
        &["reflection", "shadows", "rays-or-region", "peeking"],
    ),
    (
        english!("A whole world"),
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

/// The name of the lesson that follows this one.
pub fn after(name: &str) -> Option<&'static str> {
    let in_order = GROUPS.iter().flat_map(|&(_, names)| names).copied();
    in_order.skip_while(|&lesson| lesson != name).nth(1)
}
