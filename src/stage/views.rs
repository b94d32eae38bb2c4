//! Which views a picture has, and casting their rays.

use super::{Layout, Look, Stage, ViewPane};
use crate::colors::Color;
use crate::figure::Ink;
use crate::formulas::{Column, Sight};
use crate::geometry::{Bounds, WallId};
use crate::keys::Choice;
use crate::optics::{Cast, Caster, Extent, Gaze, LightField};
use crate::scene::{Aids, Eyes, Scene, Secret, State, View};
use crate::world::World;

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
                // Translators: the arrow keys.
                caption: Some(tr!("Arrows").into()),
            },
            Wanted {
                particle: 1,
                view,
                caption: Some(tr!("W A S D").into()),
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
        view.preset()
            .map_or(tr!("Your settings"), Choice::label)
            .into()
    } else {
        view.faults.title()
    }
}

pub(super) fn cast(
    caster: &mut Caster,
    world: &World,
    state: &State,
    light: &Option<LightField>,
    wanted: Vec<Wanted>,
    layout: &Layout,
    look: &Look,
) -> Vec<ViewPane> {
    // With only the map showing, the rays are still cast, as for a view that fills the picture.
    let width_px = layout.views.first().unwrap_or(&look.area).size().x as usize;
    let nowhere = Bounds::around(look.area.min, 0.0);
    let light = light.as_ref();
    let mut panes = Vec::new();
    for (place, wanted) in wanted.into_iter().enumerate() {
        let body = &state.bodies[wanted.particle];
        let count = wanted.view.rays.count(width_px);
        let area = layout.views.get(place).copied().unwrap_or(nowhere);
        let cast = caster.cast_gazing(world, &wanted.view, body.pose, Gaze::of(body), count, light);
        panes.push(ViewPane {
            area,
            pixel_fan: caster.fan(&cast.lens, area.size().x as usize),
            cast,
            particle: wanted.particle,
            pick: None,
            red_tint: state.game.red_tint(wanted.particle),
            caption: wanted.caption,
        });
    }
    panes
}

/// Rays for the map, of each particle that has none of the `views`.
pub(super) fn cast_for_the_map(
    caster: &mut Caster,
    world: &World,
    state: &State,
    views: &[ViewPane],
    layout: &Layout,
) -> Vec<(usize, Cast)> {
    let count = views[0].cast.columns.len();
    let mut casts = Vec::new();
    for (particle, body) in state.bodies.iter().enumerate() {
        if layout.map.is_some() && views.iter().all(|pane| pane.particle != particle) {
            let cast = caster.cast(world, &world.scene().view, body.pose, count, None);
            casts.push((particle, cast));
        }
    }
    casts
}

impl Stage {
    /// What a ray's column shows: nothing for a miss, or while a sweep has not got to it.
    pub(crate) fn shown(&self, ray: usize, column: &Column) -> Option<Sight> {
        column.sight.filter(|_| self.is_drawn(ray))
    }

    pub(crate) fn is_drawn(&self, ray: usize) -> bool {
        let is_reached = self
            .aids
            .sweep
            .is_none_or(|sweep| ray < sweep.columns_done());
        is_reached && !self.hides(Secret::View)
    }

    /// Where in its column the wall of `sight` is, if nothing hides it.
    pub(crate) fn extent_of(&self, pane: &ViewPane, sight: &Sight) -> Extent {
        let cast = &pane.cast;
        let Some(height) = cast.lens.height(sight.depth) else {
            return Extent::ALL;
        };
        let span = cast.span(&self.world.0, sight.wall);
        let rise = |z: f64| (z - cast.gaze.eye) / cast.lens.wall_height * height;
        Extent::between(rise(span.start), rise(span.end))
    }

    /// How far above the floor the top of a wall is, in the view of `pane`.
    pub(crate) fn top_of(&self, pane: &ViewPane, wall: WallId) -> f64 {
        pane.cast.span(&self.world.0, wall).end
    }

    /// A wall's colour times its light, in linear light, and encoded to sRGB last.
    pub(crate) fn wall_ink(&self, sight: &Sight) -> Ink {
        Color::from_linear(self.world.surface(sight.wall).color.linear() * sight.light).into()
    }
}
