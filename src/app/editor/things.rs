//! The things that stand at one point, which the editor treats all alike.

use super::Tool;
use crate::app::Session;
use crate::geometry::{Angle, DVec2};
use crate::scene::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Particle,
    Light,
    Sentry,
    Creature,
    Treasure,
    Exit,
}

/// Runs `$body` with `$list` as the scene's list of this kind of thing.
macro_rules! with_list {
    ($thing:expr, $scene:expr, |$list:pat_param| $body:expr) => {
        match $thing {
            Thing::Particle => {
                let Scene {
                    particles: $list, ..
                } = $scene;
                $body
            }
            Thing::Light => {
                let Scene { lights: $list, .. } = $scene;
                $body
            }
            Thing::Sentry => {
                let Scene {
                    sentries: $list, ..
                } = $scene;
                $body
            }
            Thing::Creature => {
                let Scene {
                    creatures: $list, ..
                } = $scene;
                $body
            }
            Thing::Treasure => {
                let Scene {
                    treasures: $list, ..
                } = $scene;
                $body
            }
            Thing::Exit => {
                let Scene { exits: $list, .. } = $scene;
                $body
            }
        }
    };
}

impl Thing {
    /// Each kind with its tool, its name and its limit.
    const KINDS: [(Self, Tool, &str, usize); 6] = [
        (
            Self::Particle,
            Tool::Particle,
            "particles",
            limits::PARTICLES,
        ),
        (Self::Light, Tool::Light, "lights", limits::LIGHTS),
        (Self::Sentry, Tool::Sentry, "sentries", limits::ACTORS),
        (Self::Creature, Tool::Creature, "creatures", limits::ACTORS),
        (Self::Treasure, Tool::Treasure, "treasures", limits::ACTORS),
        (Self::Exit, Tool::Exit, "exits", limits::ACTORS),
    ];

    pub(super) fn placed_by(tool: Tool) -> Option<Self> {
        Self::KINDS
            .iter()
            .find(|kind| kind.1 == tool)
            .map(|kind| kind.0)
    }

    fn count(self, scene: &Scene) -> usize {
        with_list!(self, scene, |list| list.len())
    }

    pub(super) fn all(scene: &Scene) -> impl Iterator<Item = (Self, usize)> {
        Self::KINDS
            .into_iter()
            .flat_map(|(thing, ..)| (0..thing.count(scene)).map(move |i| (thing, i)))
    }

    /// Where it is on the map, which for one that moves is not where it was placed.
    pub(super) fn shown_at(self, session: &Session, i: usize) -> DVec2 {
        match self {
            Self::Particle => session.state.bodies[i].pose.position,
            Self::Creature => session.state.prowlers[i].position,
            Self::Light if session.scene().lights[i].follows_mouse => session
                .state
                .pointer
                .unwrap_or(session.scene().lights[i].position),
            _ => with_list!(self, session.scene(), |list| list[i].position),
        }
    }

    /// `None` for a thing that faces no way.
    pub(super) fn heading(self, session: &Session, i: usize) -> Option<Angle> {
        match self {
            Self::Particle => Some(session.state.bodies[i].pose.heading),
            Self::Light => session.scene().lights[i]
                .cone
                .map(|_| session.scene().lights[i].heading),
            Self::Sentry => Some(session.scene().sentries[i].heading),
            _ => None,
        }
    }

    pub(super) fn put(self, session: &mut Session, i: usize, position: DVec2) {
        match self {
            Self::Particle if session.world().has_room_at(position) => place_particle(
                session,
                i,
                Pose {
                    position,
                    ..session.state.bodies[i].pose
                },
            ),
            Self::Particle => {}
            _ => session.edit(|scene| with_list!(self, scene, |list| list[i].position = position)),
        }
        session.state.pointer = None;
    }

    pub(super) fn aim(self, session: &mut Session, i: usize, heading: Angle) {
        match self {
            Self::Particle => place_particle(
                session,
                i,
                Pose {
                    heading,
                    ..session.state.bodies[i].pose
                },
            ),
            Self::Light => session.edit(|scene| scene.lights[i].heading = heading),
            Self::Sentry => session.edit(|scene| scene.sentries[i].heading = heading),
            _ => {}
        }
    }

    /// Returns the new thing's number. A light that is aimed is a spot light.
    pub(super) fn add(
        self,
        session: &mut Session,
        position: DVec2,
        aim: Option<Angle>,
    ) -> Result<usize, String> {
        let (heading, cone) = (
            aim.unwrap_or_default(),
            aim.map(|_| Angle::from_degrees(60.0)),
        );
        let (count, (.., name, limit)) = (self.count(session.scene()), Self::KINDS[self as usize]);
        limits::check(name, count + 1, limit)?;
        if matches!(self, Self::Particle | Self::Creature) && !session.world().has_room_at(position)
        {
            return Err("There is no room there: it would stand in a wall.".into());
        }
        session.edit(|scene| match self {
            Self::Particle => scene.particles.push(Pose { position, heading }.into()),
            Self::Light => scene.lights.push(Light {
                position,
                heading,
                cone,
                color: Color::hex(0xffe2b0),
                ..Light::default()
            }),
            Self::Sentry => scene.sentries.push(Sentry {
                position,
                heading,
                ..Sentry::default()
            }),
            Self::Creature => scene.creatures.push(Creature {
                position,
                speed: None,
            }),
            Self::Treasure => scene.treasures.push(Treasure { position }),
            Self::Exit => scene.exits.push(Exit { position }),
        });
        Ok(count)
    }

    /// The last particle stays: somebody has to look.
    pub(super) fn remove(self, session: &mut Session, i: usize) {
        if self != Self::Particle || self.count(session.scene()) > 1 {
            session.edit(|scene| {
                with_list!(self, scene, |list| {
                    list.remove(i);
                })
            });
        }
    }
}

fn place_particle(session: &mut Session, i: usize, pose: Pose) {
    session.edit(|scene| {
        (scene.particles[i].position, scene.particles[i].heading) = (pose.position, pose.heading)
    });
    session.state.bodies[i].pose = pose;
}
