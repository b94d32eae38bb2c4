//! The panes in one line of words, for a screen reader.

use crate::render::{Seen, Stage, short};
use crate::scene::Secret;

/// Where the particle is, and what the pinned ray hits.
pub(super) fn describe(stage: &Stage) -> String {
    let pose = stage.cast().pose;
    let mut words = format!(
        "Map and view, from {}, {} at heading {}°.",
        short(pose.position.x),
        short(pose.position.y),
        short(pose.heading.degrees().round())
    );
    for sentence in [pinned_ray(stage), pinned_pixel(stage)]
        .into_iter()
        .flatten()
    {
        words += " ";
        words += &sentence;
    }
    words
}

/// It says nothing that a lesson hides while the class predicts it.
fn pinned_ray(stage: &Stage) -> Option<String> {
    let (ray, column) = stage.pinned()?;
    if stage.aids.hides(Secret::Rays) || stage.aids.sweep.is_some() {
        return Some(format!("Ray {ray} is pinned."));
    }
    let Some(sight) = column.sight else {
        return Some(format!("Ray {ray} hits nothing."));
    };
    let mut words = format!("Ray {ray} hits wall {}", sight.wall.0);
    // Each of these numbers is worked out from those before it, and would give them away.
    for (secret, name, number) in [
        (Secret::Distance, "distance", short(sight.distance)),
        (Secret::Depth, "depth", short(sight.depth)),
        (
            Secret::Height,
            "height",
            sight.height.map_or("full".into(), short),
        ),
        (Secret::Brightness, "brightness", short(sight.brightness)),
    ] {
        if stage.aids.hides(secret) {
            break;
        }
        words += &format!(", {name} {number}");
    }
    Some(words + ".")
}

fn pinned_pixel(stage: &Stage) -> Option<String> {
    let seen = match stage.pick()?.seen {
        Seen::Sky => "the sky".into(),
        Seen::Wall { piece, .. } => format!("wall {}", piece.sight.wall.0),
        Seen::Level(level) => format!("the {}", level.name),
        Seen::Sprite(_) => "a sprite".into(),
    };
    Some(format!("The pinned pixel shows {seen}."))
}
