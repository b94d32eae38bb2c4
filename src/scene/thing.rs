//! The things that stand at one point, which the editor treats all alike.

use super::{Billboard, Scene};
use crate::games::{GamePiece, PieceKind};
use crate::geometry::{Angle, DVec2};
use crate::keys::limits;
use crate::things::{Light, Particle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Particle(Particle),
    Light(Light),
    Sprite(Billboard),
    Piece(GamePiece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Particle,
    Light,
    Sprite,
    Piece(PieceKind),
}

/// One thing of a scene: its kind, and its place among those of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThingId {
    pub kind: ThingKind,
    pub number: usize,
}

impl ThingKind {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Particle, Self::Light, Self::Sprite]
            .into_iter()
            .chain(PieceKind::ALL.map(Self::Piece))
    }

    /// Its name in the editor.
    pub fn label(self) -> &'static str {
        match self {
            Self::Particle => tr!("Particle"),
            Self::Light => tr!("Light"),
            Self::Sprite => tr!("Sprite"),
            Self::Piece(kind) => kind.label(),
        }
    }

    /// Refuses more of this kind than a scene can hold.
    pub fn check_count(self, count: usize) -> Result<(), String> {
        match self {
            Self::Particle => limits::check(english!("particles"), count, limits::PARTICLES),
            Self::Light => limits::check(english!("lights"), count, limits::LIGHTS),
            Self::Sprite => limits::check(english!("sprites"), count, limits::SPRITES),
            Self::Piece(kind) => kind.check_count(count),
        }
    }

    /// Whether it walks, and so needs room to stand in.
    pub fn walks(self) -> bool {
        match self {
            Self::Particle => true,
            Self::Light | Self::Sprite => false,
            Self::Piece(kind) => kind.walks(),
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
            Self::Sprite(sprite) => &mut sprite.position,
            Self::Piece(piece) => piece.position_mut(),
        }
    }

    /// `None` for a thing that faces no way.
    pub fn heading_mut(&mut self) -> Option<&mut Angle> {
        match self {
            Self::Particle(particle) => Some(&mut particle.heading),
            Self::Light(light) if light.cone.is_some() => Some(&mut light.heading),
            Self::Light(_) | Self::Sprite(_) => None,
            Self::Piece(piece) => piece.heading_mut(),
        }
    }
}

impl Scene {
    pub fn count_of(&self, kind: ThingKind) -> usize {
        match kind {
            ThingKind::Particle => self.particles.len(),
            ThingKind::Light => self.lights.len(),
            ThingKind::Sprite => self.sprites.len(),
            ThingKind::Piece(kind) => self.pieces.count_of(kind),
        }
    }

    pub fn thing_ids(&self) -> impl Iterator<Item = ThingId> {
        ThingKind::all()
            .flat_map(|kind| (0..self.count_of(kind)).map(move |number| ThingId { kind, number }))
    }

    pub fn thing(&self, ThingId { kind, number }: ThingId) -> Option<Thing> {
        Some(match kind {
            ThingKind::Particle => Thing::Particle(*self.particles.get(number)?),
            ThingKind::Light => Thing::Light(*self.lights.get(number)?),
            ThingKind::Sprite => Thing::Sprite(*self.sprites.get(number)?),
            ThingKind::Piece(kind) => Thing::Piece(self.pieces.get(kind, number)?),
        })
    }

    pub(crate) fn add_thing(&mut self, thing: Thing) {
        match thing {
            Thing::Particle(particle) => self.particles.push(particle),
            Thing::Light(light) => self.lights.push(light),
            Thing::Sprite(sprite) => self.sprites.push(sprite),
            Thing::Piece(piece) => self.pieces.add(piece),
        }
    }

    pub(crate) fn set_thing(&mut self, number: usize, thing: Thing) {
        match thing {
            Thing::Particle(particle) => self.particles[number] = particle,
            Thing::Light(light) => self.lights[number] = light,
            Thing::Sprite(sprite) => self.sprites[number] = sprite,
            Thing::Piece(piece) => self.pieces.set(number, piece),
        }
    }

    /// The last particle cannot be removed: somebody has to look.
    pub fn is_last_particle(&self, id: ThingId) -> bool {
        id.kind == ThingKind::Particle && self.particles.len() == 1
    }

    pub(crate) fn remove_thing(&mut self, ThingId { kind, number }: ThingId) {
        match kind {
            ThingKind::Particle => {
                self.particles.remove(number);
            }
            ThingKind::Light => {
                self.lights.remove(number);
            }
            ThingKind::Sprite => {
                self.sprites.remove(number);
            }
            ThingKind::Piece(kind) => self.pieces.remove(kind, number),
        }
    }
}
