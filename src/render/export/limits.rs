//! Refuses an export that would take too much memory, before it takes any.

use crate::geometry::{DVec2, Region};
use crate::scene::limits::grouped;
use std::io;

fn refusal(what: &str, limit: usize) -> io::Error {
    io::Error::other(format!("too many {what}: the limit is {}", grouped(limit)))
}

pub(super) fn polygon(region: &Region, flatness: f64) -> io::Result<Vec<DVec2>> {
    region
        .fine_polygon(flatness)
        .ok_or_else(|| refusal("chords for the circles in sight", Region::MOST_CHORDS))
}
