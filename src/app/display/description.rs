//! The panes in one line of words, for a screen reader.

use crate::keys::Choice;
use crate::scene::{Quantity, Secret};
use crate::stage::{Seen, Stage, short};
use crate::translation::number_separator;

/// Where the particle is, and what the pinned ray hits.
pub(in crate::app) fn describe(stage: &Stage) -> String {
    let pose = stage.cast().pose;
    let mut sentences = vec![tr!(
        "Map and view, from {place} at heading {degrees}°.",
        place = [pose.position.x, pose.position.y]
            .map(short)
            .join(number_separator()),
        degrees = short(pose.heading.degrees().round())
    )];
    sentences.extend(describe_the_pinned_ray(stage));
    sentences.join(" ")
}

/// It says nothing that a lesson hides while the class predicts it.
pub(in crate::app) fn describe_the_pinned_ray(stage: &Stage) -> Option<String> {
    let pick = stage.pick()?;
    let ray = pick.ray;
    if stage.hides(Secret::Rays) || stage.aids.sweep.is_some() {
        return Some(tr!("Ray {ray} is pinned.", ray));
    }
    let mut sentences = vec![match pick.column.sight {
        Some(sight) => tr!("Ray {ray} hits wall {wall}.", ray, wall = sight.wall.0),
        None => tr!("Ray {ray} hits nothing.", ray),
    }];
    sentences.extend(match &pick.seen {
        Seen::WholeColumn | Seen::Wall { .. } => None,
        Seen::Level(level) => Some(tr!(
            "The pinned pixel shows {surface}.",
            surface = level.label()
        )),
        Seen::Sprite(_) => Some(tr!("The pinned pixel shows a sprite.").into()),
        Seen::Sky => Some(tr!("The pinned pixel shows the sky.").into()),
    });
    // Each of these numbers is worked out from those before it, and would give them away.
    for quantity in [
        Quantity::Distance,
        Quantity::Depth,
        Quantity::Height,
        Quantity::Brightness,
    ] {
        if stage.hides(quantity.secret()) {
            break;
        }
        if let Some(value) = pick.readings.get(quantity) {
            sentences.push(format!("{}: {}.", quantity.label(), short(value)));
        }
    }
    Some(sentences.join(" "))
}
