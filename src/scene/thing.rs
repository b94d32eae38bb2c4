//! The things that stand at one point, which the editor treats all alike.

use super::{Creature, Exit, Light, Particle, Scene, Sentry, Treasure, limits};
use crate::geometry::{Angle, DVec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Particle(Particle),
    Light(Light),
    Sentry(Sentry),
    Creature(Creature),
    Treasure(Treasure),
    Exit(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Particle,
    Light,
    Sentry,
    Creature,
    Treasure,
    Exit,
}

/// One thing of a scene: its kind, and its place among those of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThingId {
    pub kind: ThingKind,
    pub number: usize,
}

impl ThingKind {
    pub const ALL: [Self; 6] = [
        Self::Particle,
        Self::Light,
        Self::Sentry,
        Self::Creature,
        Self::Treasure,
        Self::Exit,
    ];

    /// Refuses more of this kind than a scene can hold.
    pub fn check_count(self, count: usize) -> Result<(), String> {
        match self {
            Self::Particle => limits::check("particles", count, limits::PARTICLES),
            Self::Light => limits::check("lights", count, limits::LIGHTS),
            Self::Sentry => limits::check("sentries", count, limits::ACTORS),
            Self::Creature => limits::check("creatures", count, limits::ACTORS),
            Self::Treasure => limits::check("treasures", count, limits::ACTORS),
            Self::Exit => limits::check("exits", count, limits::ACTORS),
        }
    }
}

impl Thing {
    pub fn position(mut self) -> DVec2 {
        *self.position_mut()
    }

    pub fn position_mut(&mut self) -> &mut DVec2 {
        match self {
            Self::Particle(particle) => &mut particle.position,
            Self::Light(light) => &mut light.position,
            Self::Sentry(sentry) => &mut sentry.position,
            Self::Creature(creature) => &mut creature.position,
            Self::Treasure(treasure) => &mut treasure.position,
            Self::Exit(exit) => &mut exit.position,
        }
    }

    /// `None` for a thing that faces no way.
    pub fn heading_mut(&mut self) -> Option<&mut Angle> {
        match self {
            Self::Particle(particle) => Some(&mut particle.heading),
            Self::Light(light) if light.cone.is_some() => Some(&mut light.heading),
            Self::Sentry(sentry) => Some(&mut sentry.heading),
            _ => None,
        }
    }
}

impl Scene {
    pub fn count_of(&self, kind: ThingKind) -> usize {
        match kind {
            ThingKind::Particle => self.particles.len(),
            ThingKind::Light => self.lights.len(),
            ThingKind::Sentry => self.sentries.len(),
            ThingKind::Creature => self.creatures.len(),
            ThingKind::Treasure => self.treasures.len(),
            ThingKind::Exit => self.exits.len(),
        }
    }

    pub fn thing_ids(&self) -> impl Iterator<Item = ThingId> {
        ThingKind::ALL
            .into_iter()
            .flat_map(|kind| (0..self.count_of(kind)).map(move |number| ThingId { kind, number }))
    }

    pub fn thing(&self, ThingId { kind, number }: ThingId) -> Option<Thing> {
        Some(match kind {
            ThingKind::Particle => Thing::Particle(*self.particles.get(number)?),
            ThingKind::Light => Thing::Light(*self.lights.get(number)?),
            ThingKind::Sentry => Thing::Sentry(*self.sentries.get(number)?),
            ThingKind::Creature => Thing::Creature(*self.creatures.get(number)?),
            ThingKind::Treasure => Thing::Treasure(*self.treasures.get(number)?),
            ThingKind::Exit => Thing::Exit(*self.exits.get(number)?),
        })
    }

    pub(super) fn add_thing(&mut self, thing: Thing) {
        match thing {
            Thing::Particle(particle) => self.particles.push(particle),
            Thing::Light(light) => self.lights.push(light),
            Thing::Sentry(sentry) => self.sentries.push(sentry),
            Thing::Creature(creature) => self.creatures.push(creature),
            Thing::Treasure(treasure) => self.treasures.push(treasure),
            Thing::Exit(exit) => self.exits.push(exit),
        }
    }

    pub(super) fn set_thing(&mut self, number: usize, thing: Thing) {
        match thing {
            Thing::Particle(particle) => self.particles[number] = particle,
            Thing::Light(light) => self.lights[number] = light,
            // The aim that is showing may be a step's or a switch's, and not this sentry's own.
            Thing::Sentry(sentry) => {
                let aim = self.sentries[number].aim;
                self.sentries[number] = Sentry { aim, ..sentry };
            }
            Thing::Creature(creature) => self.creatures[number] = creature,
            Thing::Treasure(treasure) => self.treasures[number] = treasure,
            Thing::Exit(exit) => self.exits[number] = exit,
        }
    }

    pub(super) fn remove_thing(&mut self, ThingId { kind, number }: ThingId) {
        match kind {
            ThingKind::Particle => _ = self.particles.remove(number),
            ThingKind::Light => _ = self.lights.remove(number),
            ThingKind::Sentry => _ = self.sentries.remove(number),
            ThingKind::Creature => _ = self.creatures.remove(number),
            ThingKind::Treasure => _ = self.treasures.remove(number),
            ThingKind::Exit => _ = self.exits.remove(number),
        }
    }
}
