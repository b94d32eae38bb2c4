//! The world with its doors as far open as they are at one moment.
//!
//! A door slides into its first end, so what is left of it is a shorter wall inside the same box.
//! That is written over the old one in a copy of the index, which shares all its other pages.

use super::World;
use super::built::Indexes;
use crate::geometry::{Segment, Shapes};
use crate::scene::Doors;
use std::sync::Arc;

#[derive(Debug)]
pub(super) struct Opened {
    pub doors: Doors,
    pub shapes: Shapes,
    pub indexes: Indexes,
}

impl World {
    /// The same world with these doors open. Its [`World::scene`] keeps them as they were drawn.
    pub fn with_doors(&self, doors: &Doors) -> Self {
        let mut world = self.clone();
        if doors.open().next().is_none() {
            world.opened = None;
        } else if self
            .opened
            .as_ref()
            .is_none_or(|opened| opened.doors != *doors)
        {
            world.opened = Some(Arc::new(self.opened_as(doors)));
        }
        world
    }

    fn opened_as(&self, doors: &Doors) -> Opened {
        let walls = &self.scene.walls;
        let mut shapes = walls.shapes().clone();
        let mut indexes = self.built.indexes.clone();
        for (door, opening) in doors.open() {
            if walls.is_door(door) {
                let Segment { a, b } = shapes.segments[door.index()];
                let part = Segment::new(a, a + (b - a) * (1.0 - opening));
                shapes.segments[door.index()] = part;
                indexes.shorten(door, part);
            }
        }
        Opened {
            doors: doors.clone(),
            shapes,
            indexes,
        }
    }
}
