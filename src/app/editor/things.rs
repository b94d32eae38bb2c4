//! Placing, moving and aiming the things that stand at one point.

use crate::app::Session;
use crate::geometry::{Angle, DVec2};
use crate::scene::*;

const LAMP_COLOR: Color = Color::hex(0xffe2b0);
const SPOT_CONE: Angle = Angle::from_degrees(60.0);

/// A thing as the map shows it, which for one that moves is not where it starts.
pub(super) fn shown(session: &Session, id: ThingId) -> Option<Thing> {
    let state = session.state();
    let mut thing = session.scene().thing(id)?;
    match &mut thing {
        Thing::Particle(particle) => {
            particle.position = state.bodies[id.number].pose.position;
            particle.heading = state.bodies[id.number].pose.heading;
        }
        Thing::Light(light) => *light = light.with_mouse_at(state.pointer),
        Thing::Sprite(_) => {}
        Thing::Piece(piece) => piece.catch_up(id.number, &state.game),
    }
    Some(thing)
}

/// A light that is aimed is a spot light.
pub(super) fn add(
    session: &mut Session,
    kind: ThingKind,
    position: DVec2,
    aim: Option<Angle>,
) -> Result<ThingId, String> {
    if kind.walks() && !session.world().has_room_at(position) {
        return Err("There is no room there: it would stand in a wall.".into());
    }
    let heading = aim.unwrap_or_default();
    let thing = match kind {
        ThingKind::Particle => Thing::Particle(Pose { position, heading }.into()),
        ThingKind::Light => {
            let cone = aim.map(|_| SPOT_CONE);
            Thing::Light(Light {
                position,
                heading,
                cone,
                color: LAMP_COLOR,
                ..Light::default()
            })
        }
        ThingKind::Sprite => {
            let newest = session.scene().images.iter().last();
            Thing::Sprite(Billboard {
                position,
                image: newest.map(|(id, _)| id),
                height: None,
                base: 0.0,
            })
        }
        ThingKind::Piece(kind) => Thing::Piece(kind.placed_at(position, heading)),
    };
    // It goes after those of the lesson's scene, and so before any of the step's own.
    let number = session.document().scene.count_of(kind);
    session.edit(Edit::AddThing(thing))?;
    Ok(ThingId { kind, number })
}

pub(super) fn put(session: &mut Session, id: ThingId, position: DVec2) -> Result<(), String> {
    let Some(mut thing) = shown(session, id) else {
        return Ok(());
    };
    if id.kind.walks() && !session.world().has_room_at(position) {
        return Ok(());
    }
    *thing.position_mut() = position;
    start_as(session, id, thing)
}

pub(super) fn aim(session: &mut Session, id: ThingId, heading: Angle) -> Result<(), String> {
    let Some(mut thing) = shown(session, id) else {
        return Ok(());
    };
    if let Some(own) = thing.heading_mut() {
        *own = heading;
    }
    start_as(session, id, thing)
}

/// Sets a thing's start, and puts it there even if that was its start already.
fn start_as(session: &mut Session, id: ThingId, thing: Thing) -> Result<(), String> {
    session.edit(Edit::SetThing(id.number, thing))?;
    let (_, state) = session.playing();
    state.pointer = None;
    if let Thing::Particle(particle) = thing {
        state.bodies[id.number].pose = particle.pose();
    }
    Ok(())
}
