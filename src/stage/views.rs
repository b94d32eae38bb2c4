//! Which views a picture has, and casting their rays.

use super::{Layout, Look, Pick};
use crate::geometry::Bounds;
use crate::keys::Choice;
use crate::optics::{Cast, Caster, Gaze, LightField};
use crate::scene::{Aids, Eyes, Scene, State, View};
use crate::world::World;

/// One view and the rays behind it.
#[derive(Clone, Debug)]
pub struct ViewPane {
    pub area: Bounds,
    pub cast: Cast,
    /// Whose view it is.
    pub particle: usize,
    /// What is pinned in it. Only the inspected particle's views have that.
    pub pick: Option<Pick>,
    /// From 0 to 1.
    pub(crate) red_tint: f64,
    /// Tells two views apart.
    pub(crate) caption: Option<String>,
}

/// A view that is yet to be cast.
pub(super) struct Wanted {
    particle: usize,
    view: View,
    caption: Option<String>,
}

pub(super) fn wanted(scene: &Scene, aids: &Aids) -> Vec<Wanted> {
    let particle = scene.viewer();
    let view = scene.view;
    if let Some(preset) = aids.compare {
        let named = |view: View| Wanted {
            particle,
            view,
            caption: Some(name_of(view)),
        };
        vec![named(view), named(view.with(preset))]
    } else if view.eyes == Eyes::Both && scene.particles.len() > 1 {
        vec![
            Wanted {
                particle: 0,
                view,
                caption: Some("Arrows".into()),
            },
            Wanted {
                particle: 1,
                view,
                caption: Some("W A S D".into()),
            },
        ]
    } else {
        vec![Wanted {
            particle,
            view,
            caption: None,
        }]
    }
}

fn name_of(view: View) -> String {
    if view.faults.is_empty() {
        view.preset().map_or("Your settings", Choice::label).into()
    } else {
        view.faults.title()
    }
}

pub(super) fn cast(
    caster: &mut Caster,
    world: &World,
    state: &State,
    light: Option<&LightField>,
    wanted: Vec<Wanted>,
    layout: &Layout,
    look: &Look,
) -> Vec<ViewPane> {
    // With only the map showing, the rays are still cast, as for a view that fills the picture.
    let width_px = layout.views.first().unwrap_or(&look.area).size().x as usize;
    let nowhere = Bounds::around(look.area.min, 0.0);
    let mut panes = Vec::new();
    for (
        place,
        Wanted {
            particle,
            view,
            caption,
        },
    ) in wanted.into_iter().enumerate()
    {
        let body = &state.bodies[particle];
        let count = view.rays.count(width_px);
        panes.push(ViewPane {
            area: layout.views.get(place).copied().unwrap_or(nowhere),
            cast: caster.cast_gazing(world, &view, body.pose, Gaze::of(body), count, light),
            particle,
            pick: None,
            red_tint: state.game.red_tint(particle),
            caption,
        });
    }
    panes
}
