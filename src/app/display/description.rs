//! The panes in one line of words, for a screen reader.

use crate::keys::Choice;
use crate::scene::{Quantity, Secret};
use crate::stage::short;
use crate::stage::{Pick, Seen, Stage};

/// Where the particle is, and what the pinned ray hits.
pub(in crate::app) fn describe(stage: &Stage) -> String {
    let pose = stage.cast().pose;
    let mut words = format!(
        "Map and view, from {}, {} at heading {}°.",
        short(pose.position.x),
        short(pose.position.y),
        short(pose.heading.degrees().round())
    );
    if let Some(pick) = stage.pick() {
        words += " ";
        words += &pinned(stage, pick);
    }
    words
}

/// It says nothing that a lesson hides while the class predicts it.
fn pinned(stage: &Stage, pick: &Pick) -> String {
    let ray = pick.ray;
    if stage.hides(Secret::Rays) || stage.aids.sweep.is_some() {
        return tr!("Ray {ray} is pinned.", ray);
    }
    let mut words = match pick.column.sight {
        Some(sight) => format!("Ray {ray} hits wall {}", sight.wall.0),
        None => format!("Ray {ray} hits nothing"),
    };
    match &pick.seen {
        Seen::WholeColumn | Seen::Wall { .. } => {}
        Seen::Level(level) => words += &format!(". The pinned pixel shows the {}", level.name),
        Seen::Sprite(_) => words += ". The pinned pixel shows a sprite",
        Seen::Sky => words += ". The pinned pixel shows the sky",
    }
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
            words += &format!(", {} {}", quantity.name(), short(value));
        }
    }
    words + "."
}
