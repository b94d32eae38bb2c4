//! What to do next, in words for the device in hand.

use crate::app::{Session, Tool};
use crate::scene::{Eyes, Panes, ThingKind};
use crate::stage::Device;

/// For the line above a lesson's step.
pub(super) fn walking_by_touch(session: &Session) -> &'static str {
    match session.scene().view.panes {
        Panes::Map => tr!("Drag to walk and turn"),
        _ => tr!("Drag the view to walk"),
    }
}

pub(super) fn paused(device: Device) -> &'static str {
    device.pick(tr!("Paused. Press K to continue."), tr!("Paused."))
}

pub(super) fn for_tool(tool: Tool, device: Device) -> &'static str {
    match tool {
        Tool::Select => device.pick(
            tr!("Click to select, and again for one wall of a chain. Drag it, or a handle. Delete removes it."),
            tr!("Tap to select, and again for one wall. Drag to move it."),
        ),
        Tool::Wall => device.pick(
            tr!("Click each corner, and end with a double click or Esc. Draw along a wall to put a door or a window in it."),
            tr!("Tap each corner. Two fingers move the map."),
        ),
        Tool::Box => tr!("Drag from one corner to the opposite one."),
        Tool::Circle => tr!("Drag from the centre to the edge."),
        Tool::Place(ThingKind::Light) => device.pick(
            tr!("Click for a lamp, or drag to aim a spot light. A scene with lights is dark elsewhere."),
            tr!("Tap for a lamp, or drag to aim a spot light."),
        ),
        Tool::Place(ThingKind::Sprite) => device.pick(
            tr!("Click to place a picture that always faces the eye. Drop an image here to use it."),
            tr!("Tap to place a picture that always faces the eye."),
        ),
        Tool::Place(_) => device.pick(
            tr!("Click to place it, or drag to place and aim it."),
            tr!("Tap to place it, or drag to place and aim it."),
        ),
    }
}

pub(super) fn for_walking(session: &Session, device: Device) -> &'static str {
    if session.scene().pieces.is_game() {
        device.pick(
            tr!("Find the exit. Light wakes the creatures. The mouse looks round, W A S D walk, Shift runs and C crouches."),
            tr!("Drag to walk. Find the exit. Light wakes the creatures."),
        )
    } else if session.scene().view.eyes == Eyes::Both && session.scene().particles.len() > 1 {
        device.pick(
            tr!("The arrow keys move one particle, and W A S D the other. The mouse turns the first."),
            tr!("Drag a particle's view to walk and turn."),
        )
    } else {
        device.pick(
            tr!("The mouse looks round, W A S D walk, Shift runs and C crouches."),
            tr!("Drag to walk and turn. A second finger looks round."),
        )
    }
}

pub(super) fn for_scene(session: &Session, device: Device) -> &'static str {
    let scene = session.scene();
    let aids = session.aids();
    if session.is_lesson() {
        tr!(
            "Walk, pin a ray or move a slider. Then use that picture in this step, or add it as a new one."
        )
    } else if aids.sweep.is_some() {
        // For touch, the buttons say it all.
        device.pick(
            tr!("Space plays and pauses. The , and . keys go one step back or forward."),
            "",
        )
    } else if aids.pin.is_some() {
        device.pick(
            tr!("The , and . keys go from ray to ray. Drag the ray on the map to aim it. Esc unpins it."),
            "",
        )
    } else if device == Device::Touch && scene.view.panes == Panes::Map && !scene.is_lit() {
        tr!("Drag to walk and turn, or drag the yellow disc. Tap a ray to pin it.")
    } else if let Some(hint) = super::game::hint(scene, device) {
        hint
    } else if scene.particles.len() > 1 {
        device.pick(
            tr!("The arrow keys move one particle, and W A S D the other."),
            tr!("Drag a particle's view to walk and turn. Both can go at once."),
        )
    } else if scene.lights.iter().any(|light| light.follows_mouse) {
        device.pick(
            tr!("Move the mouse over the map to carry the light."),
            tr!("Drag the light about the map. Drag the view to walk."),
        )
    } else {
        device.pick(
            tr!("Arrow keys to walk and turn. Drag on the map to move. Click a column to see why it is that tall."),
            tr!("Drag the view to walk and turn. Tap a column to see why it is that tall."),
        )
    }
}
