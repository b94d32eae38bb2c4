//! Creatures: asleep in the dark, and drawn to any light that really reaches them.

use super::STEP;
use super::movement::slide;
use super::route::{is_clear, next_turn, route};
use crate::geometry::DVec2;
use crate::optics::{LightField, lights_of};
use crate::scene::{Prowler, State};
use crate::world::World;

/// Ticks between two looks at the light.
const THINKING: u32 = 12;
/// The least light that wakes a creature.
const WAKING: f64 = 0.01;
/// How many grid points a creature looks at before it gives up on a light.
const EFFORT: usize = 1500;

/// Ticks for which it then stays where it is.
const BAFFLED: u32 = 2 * State::TICKS_PER_SECOND;

pub(super) fn step(world: &World, state: &mut State) {
    if state.prowlers.is_empty() {
        return;
    }
    if state.tick.is_multiple_of(THINKING) {
        notice_light(world, state);
    }
    let mut has_failed = false;
    for (prowler, creature) in state.prowlers.iter_mut().zip(&world.scene().creatures) {
        prowler.baffled = prowler.baffled.saturating_sub(1);
        // A search that fails is the costly kind, so one step holds only one.
        if prowler.waypoint.is_none() && prowler.baffled == 0 && !has_failed {
            plan(world, prowler);
            has_failed = prowler.baffled > 0;
        }
        let Some(waypoint) = prowler.waypoint else {
            continue;
        };
        let motion = (waypoint - prowler.position)
            .clamp_length_max(creature.speed() * world.scene().wall_height * STEP);
        let position = slide(world, prowler.position, motion);
        // Arrived, or held up: either way, think again.
        if position.distance(prowler.position) <= 0.01 * motion.length()
            || position.distance(waypoint) < 1e-6 * world.scene().radius()
        {
            prowler.waypoint = None;
        }
        prowler.position = position;
    }
}

/// A flare beats any other light, and otherwise the strongest wins. Light that comes by way of a
/// mirror leads to the real lamp.
fn notice_light(world: &World, state: &mut State) {
    let lamps = lights_of(world.scene(), state);
    let field = LightField::new(world, &lamps);
    for prowler in &mut state.prowlers {
        let reaching = field
            .sources
            .iter()
            .map(|source| (source.lamp, source.at(prowler.position)))
            .filter(|&(_, strength)| strength > WAKING);
        let pull = |&(lamp, strength): &(usize, f64)| {
            if lamp < state.flares.len() {
                strength + 1.0
            } else {
                strength
            }
        };
        if let Some((lamp, _)) = reaching
            .max_by(|a, b| pull(a).total_cmp(&pull(b)))
            .filter(|&(lamp, _)| prowler.goal != Some(lamps[lamp].position))
        {
            (prowler.goal, prowler.waypoint) = (Some(lamps[lamp].position), None);
        }
    }
}

/// Picks the next turn on the way to the goal, or gives the goal up.
fn plan(world: &World, prowler: &mut Prowler) {
    let (here, radius) = (prowler.position, world.scene().radius());
    let towards = |goal: DVec2| {
        if is_clear(world, here, goal) {
            Some(goal)
        } else {
            next_turn(world, here, &mut route(world, here, goal, EFFORT)?)
        }
    };
    let Some(turn) = prowler.goal.map(towards) else {
        return;
    };
    prowler.baffled = if turn.is_none() { BAFFLED } else { 0 };
    prowler.waypoint = turn.filter(|turn| turn.distance(here) > 0.01 * radius);
    prowler.goal = prowler.waypoint.and(prowler.goal);
}
