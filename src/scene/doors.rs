//! How far the doors stand open.

use super::Walls;
use crate::geometry::WallId;
use std::collections::BTreeMap;

/// Each door's opening, from 0 for shut to 1 for wide open. Shut doors take no room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doors(BTreeMap<WallId, f64>);

impl Doors {
    pub fn opening(&self, door: WallId) -> f64 {
        self.0.get(&door).copied().unwrap_or(0.0)
    }

    pub fn set_opening(&mut self, door: WallId, opening: f64) {
        if opening > 0.0 {
            self.0.insert(door, opening.min(1.0));
        } else {
            self.0.remove(&door);
        }
    }

    /// The doors that are not shut, with their openings.
    pub fn open(&self) -> impl Iterator<Item = (WallId, f64)> {
        self.0.iter().map(|(&door, &opening)| (door, opening))
    }

    /// After an edit, a door that is still in its place is as open as it was, whatever its number.
    pub(super) fn follow_edit(&mut self, old: &Walls, new: &Walls) {
        let before = std::mem::take(self);
        for (door, opening) in before.open() {
            if !old.is_door(door) {
                continue;
            }
            let shape = old.shapes().shape(door);
            let is_that_door =
                |&wall: &WallId| new.is_door(wall) && new.shapes().shape(wall) == shape;
            let mut candidates = std::iter::once(door).chain(new.doors());
            if let Some(same) = candidates.find(is_that_door) {
                self.set_opening(same, opening);
            }
        }
    }
}
