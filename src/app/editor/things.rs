//! Placing, moving and aiming the things that stand at one point.

use crate::app::Session;
use crate::colors::{Color, ImageId};
use crate::document::Edit;
use crate::geometry::{Angle, DVec2};
use crate::scene::{Billboard, Thing, ThingId, ThingKind};
use crate::things::{Light, Pose};
use crate::world::World;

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

/// A light that is aimed is a spot light. A sprite gets the chosen `image`, or else the newest.
pub(super) fn add(
    session: &mut Session,
    kind: ThingKind,
    position: DVec2,
    aim: Option<Angle>,
    image: Option<ImageId>,
) -> Result<ThingId, String> {
    if kind.walks() && !session.world().has_room_at(position) {
        return Err(tr!("There is no room there: it would stand in a wall.").into());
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
                image: image.or(newest.map(|(id, _)| id)),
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

/// Moves out each particle that stands or starts in something that was not there `before`.
pub(super) fn free_the_trapped(session: &mut Session, before: &World) -> Result<(), String> {
    for number in 0..session.scene().particles.len() {
        let world = session.world();
        let stands = session.state().bodies[number].pose.position;
        let starts = world.scene().particles[number].position;
        let is_trapped = |&place: &DVec2| world.is_filled_at(place) && !before.is_filled_at(place);
        let Some(place) = [stands, starts].into_iter().find(is_trapped) else {
            continue;
        };
        // It stays in its own room if it can.
        let is_in_the_room = |&spot: &DVec2| before.terrain().is_in_reach(place, spot);
        let inside = world.room_near(place).find(is_in_the_room);
        if let Some(spot) = inside.or_else(|| world.room_near(place).next()) {
            let kind = ThingKind::Particle;
            put(session, ThingId { kind, number }, spot)?;
        }
    }
    Ok(())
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
