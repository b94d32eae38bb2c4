//! The world with its doors as far open as they are at one moment.
//!
//! A door slides into its first end, so what is left of it is a shorter wall inside the same box.
//! That is written over the old one in a copy of the index, which shares all its other leaves.

use super::World;
use super::built::Indexes;
use crate::geometry::{Segment, Shape, Shapes, WallId};
use crate::scene::Doors;
use std::sync::{Arc, OnceLock};

#[derive(Debug)]
pub(super) struct Opened {
    pub doors: Doors,
    pub indexes: Indexes,
    /// Copied when somebody first asks for all of them.
    shapes: OnceLock<Shapes>,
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

    /// One wall, as it now stands.
    #[inline]
    pub fn shape(&self, wall: WallId) -> Shape {
        let opened = self.opened.as_ref();
        match opened.and_then(|opened| self.part_left(wall, &opened.doors)) {
            Some(part) => Shape::Segment(part),
            None => self.scene.walls.shapes().shape(wall),
        }
    }

    /// All walls as they now stand, for a caster that tries every one. While a door is open that
    /// takes a copy, so ask [`World::shape`] about a single wall.
    pub fn shapes(&self) -> &Shapes {
        let drawn = self.scene.walls.shapes();
        let Some(opened) = &self.opened else {
            return drawn;
        };
        opened.shapes.get_or_init(|| {
            let mut shapes = drawn.clone();
            for (door, part) in self.parts_left(&opened.doors) {
                shapes.segments[door.index()] = part;
            }
            shapes
        })
    }

    fn opened_as(&self, doors: &Doors) -> Opened {
        let mut indexes = self.built.indexes.clone();
        for (door, part) in self.parts_left(doors) {
            indexes.shorten(door, part);
        }
        Opened {
            doors: doors.clone(),
            indexes,
            shapes: OnceLock::new(),
        }
    }

    fn parts_left(&self, doors: &Doors) -> impl Iterator<Item = (WallId, Segment)> {
        let open = doors.open();
        open.filter_map(|(door, _)| Some((door, self.part_left(door, doors)?)))
    }

    /// What is left of a wall, if it is a door that is not shut.
    fn part_left(&self, wall: WallId, doors: &Doors) -> Option<Segment> {
        let opening = doors.opening(wall);
        if opening == 0.0 || !self.scene.walls.is_door(wall) {
            return None;
        }
        let Segment { a, b } = self.scene.walls.shapes().segments[wall.index()];
        Some(Segment::new(a, a + (b - a) * (1.0 - opening)))
    }
}
