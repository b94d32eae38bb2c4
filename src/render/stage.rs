//! One moment, laid out and cast, ready to be painted or pointed at.

use super::cards::Card;
use super::{Layout, Painter, Palette, Theme, Viewport, short};
use crate::geometry::{Bounds, DVec2, Region, Shape, dvec2};
use crate::optics::{Cast, Column, Engine, LightField};
use crate::parts::sprite::{Banner, Sprite};
use crate::scene::{Aids, Choice, Eyes, Panes, Pin, Scene, Secret, State, View};
use crate::world::World;
use std::sync::OnceLock;

/// How a picture is to look, apart from what is in it.
#[derive(Clone, Debug)]
pub struct Look {
    /// The part of the frame to fill, in whole pixels.
    pub area: Bounds,
    /// The pixels in one unit of line width or text size.
    pub unit: f64,
    pub theme: Theme,
    pub engine: Engine,
    /// One pane alone, with no cards: the whole map, or the view with no text.
    pub bare: Option<Panes>,
    /// The ray under the pointer.
    pub hover: Option<usize>,
    pub is_paused: bool,
    /// In the window, where the divider can be dragged.
    pub is_live: bool,
    /// In the editor the map hides nothing, and always has its grid.
    pub is_editing: bool,
    /// The editor's selection or draft, and its handles.
    pub highlights: Vec<Shape>,
    pub handles: Vec<DVec2>,
}

impl Look {
    /// For a picture by itself, with lines and text in proportion to its size.
    pub fn of_size(width: u32, height: u32) -> Self {
        let size = dvec2(width.into(), height.into());
        let unit = (size.max_element() / 1280.0)
            .min(size.min_element() / 600.0)
            .max(0.8);
        let area = Bounds::from_size(DVec2::ZERO, size);
        Self {
            area,
            unit,
            theme: Theme::Dark,
            engine: Engine::Fast,
            bare: None,
            hover: None,
            is_paused: false,
            is_live: false,
            is_editing: false,
            highlights: Vec::new(),
            handles: Vec::new(),
        }
    }
}

/// One view and the rays behind it.
#[derive(Clone, Debug)]
pub struct ViewPane {
    pub area: Bounds,
    pub cast: Cast,
    /// Whose view it is.
    pub particle: usize,
    /// From 0 to 1.
    pub(super) red_tint: f64,
    /// Tells two views apart.
    pub(super) caption: Option<String>,
}

/// All that one picture shows.
#[derive(Debug)]
pub struct Stage {
    pub world: World,
    pub state: State,
    pub aids: Aids,
    pub look: Look,
    pub layout: Layout,
    pub map: Option<Viewport>,
    /// The first is the one that is inspected. It is cast even when it has no area.
    pub views: Vec<ViewPane>,
    pub light: Option<LightField>,
    /// The particles first, in order.
    pub sprites: Vec<Sprite>,
    pub(super) banner: Option<Banner>,
    pub(super) palette: Palette,
    pub(super) cards: Vec<Card>,
    /// Rays for the map, of the particles that have no view.
    pub(super) other_casts: Vec<(usize, Cast)>,
    regions: OnceLock<Vec<Region>>,
}

impl Painter {
    /// Lays out a picture, and casts its rays.
    pub fn stage(&mut self, world: &World, state: State, aids: Aids, look: Look) -> Stage {
        let scene = world.scene();
        let wanted = wanted_views(scene, &aids);
        let cards = if look.bare.is_some() {
            Vec::new()
        } else {
            Card::wanted(&aids)
        };
        let layout = Layout::new(
            look.area,
            look.unit,
            look.bare.unwrap_or(scene.view.panes),
            aids.split,
            wanted.len(),
            cards.len(),
        );
        let light = LightField::of(world, &state);
        self.caster.engine = look.engine_for(world);

        let mut views = Vec::new();
        for (i, (particle, view, caption)) in wanted.into_iter().enumerate() {
            let area = layout
                .views
                .get(i)
                .copied()
                .unwrap_or(Bounds::around(look.area.min, 0.0));
            let count = view
                .rays
                .count(layout.views.first().unwrap_or(&look.area).size().x as usize);
            let cast = self.caster.cast(
                world,
                &view,
                state.bodies[particle].pose,
                count,
                light.as_ref(),
            );
            views.push(ViewPane {
                area,
                cast,
                particle,
                red_tint: state.game.red_tint(particle),
                caption,
            });
        }
        let count = views[0].cast.columns.len();
        let others = (0..state.bodies.len())
            .filter(|&i| layout.map.is_some() && views.iter().all(|pane| pane.particle != i));
        let other_casts = others
            .map(|i| {
                (
                    i,
                    self.caster
                        .cast(world, &scene.view, state.bodies[i].pose, count, None),
                )
            })
            .collect();

        let camera = match look.bare {
            Some(_) => None,
            None => aids
                .camera
                .or(Viewport::following(world, views[0].cast.pose.position)),
        };
        let map = layout
            .map
            .map(|area| Viewport::new(area, camera, world, &aids, look.unit));
        let palette = look.theme.palette();
        let mut sprites = state.sprites(scene);
        sprites.extend(state.game.sprites(&scene.pieces, &world.arena(&state)));
        let banner = state
            .game
            .banner(&scene.pieces, look.is_paused)
            .filter(|_| look.bare.is_none() && !look.is_editing);
        let mut aids = aids;
        fit_to_fan(&mut aids, &views[0].cast);
        Stage {
            world: world.clone(),
            state,
            aids,
            look,
            layout,
            map,
            views,
            light,
            sprites,
            banner,
            palette,
            cards,
            other_casts,
            regions: OnceLock::new(),
        }
    }
}

/// A ray's number means something only in one fan. This gives the pin its direction, and the sweep
/// its count of rays, so that both stay in place when the fan changes.
fn fit_to_fan(aids: &mut Aids, cast: &Cast) {
    let count = cast.columns.len();
    if let Some(Pin::Ray(ray)) = aids.pin {
        let column = &cast.columns[(ray as usize).min(count - 1)];
        aids.pin = Some(Pin::at_radians(column.angle));
    }
    aids.sweep = aids.sweep.map(|sweep| sweep.among(count as u32));
}

/// For each view: whose it is, its switches and its caption.
fn wanted_views(scene: &Scene, aids: &Aids) -> Vec<(usize, View, Option<String>)> {
    let eyes = if scene.particles.len() > 1 {
        scene.view.eyes
    } else {
        Eyes::First
    };
    let first = scene.viewer();
    if let Some(preset) = aids.compare {
        let name = |view: View| {
            Some(
                view.preset()
                    .map_or("Your settings", Choice::label)
                    .to_owned(),
            )
        };
        return [scene.view, scene.view.with(preset)]
            .map(|view| (first, view, name(view)))
            .into();
    }
    let particles = if eyes == Eyes::Both {
        0..2
    } else {
        first..first + 1
    };
    particles
        .map(|i| {
            (
                i,
                scene.view,
                (eyes == Eyes::Both).then(|| ["Arrows", "W A S D"][i].to_owned()),
            )
        })
        .collect()
}

impl Stage {
    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    /// The rays that the inspector reads.
    pub fn cast(&self) -> &Cast {
        &self.views[0].cast
    }

    /// The pinned ray, or the one that a sweep has got to.
    pub fn pinned(&self) -> Option<(usize, &Column)> {
        let ray = match self.aids.sweep {
            Some(sweep) => sweep.ray as usize,
            None => self.ray_of(self.aids.pin?),
        };
        Some((ray, &self.cast().columns[ray]))
    }

    /// The ray whose column holds a pin, or the nearer end of the fan if none does.
    pub fn ray_of(&self, pin: Pin) -> usize {
        let cast = self.cast();
        let last = cast.columns.len() - 1;
        match pin {
            Pin::Ray(ray) => last.min(ray as usize),
            Pin::Direction { angle } => match cast.lens.column_at(angle.radians(), last + 1) {
                Some(ray) => ray,
                None if angle.degrees() < 0.0 => 0,
                None => last,
            },
        }
    }

    /// Makes `aids` point at the same spots in any fan as they do in this one.
    pub fn fit(&self, aids: &mut Aids) {
        fit_to_fan(aids, self.cast());
    }

    /// The pinned ray, or else the one under the pointer.
    pub(super) fn inspected(&self) -> Option<(usize, &Column)> {
        self.pinned().or_else(|| self.hovered())
    }

    pub(super) fn hovered(&self) -> Option<(usize, &Column)> {
        self.look
            .hover
            .and_then(|ray| Some((ray, self.cast().columns.get(ray)?)))
    }

    /// The ray whose column, or whose direction on the map, is at `pixel`.
    pub fn ray_at(&self, pixel: DVec2) -> Option<usize> {
        let (cast, count) = (self.cast(), self.cast().columns.len());
        if let Some(pane) = self
            .views
            .iter()
            .find(|pane| pane.area.contains(pixel) && pane.particle == self.views[0].particle)
        {
            return Some(
                (((pixel.x - pane.area.min.x) / pane.area.size().x * count as f64) as usize)
                    .min(count - 1),
            );
        }
        let sight = self
            .map
            .filter(|map| map.area.contains(pixel))?
            .to_scene(pixel)
            - cast.pose.position;
        let forward = cast.pose.heading.direction();
        cast.lens
            .column_at(forward.perp_dot(sight).atan2(forward.dot(sight)), count)
    }

    /// How many steps the grid walk of the pinned ray has taken.
    pub fn grid_steps(&self) -> Option<u32> {
        self.pinned().map(|(_, column)| {
            super::cards::walk_so_far(self, column)
                .0
                .len()
                .saturating_sub(1) as u32
        })
    }

    /// What each particle sees, exactly.
    pub fn regions(&self) -> &[Region] {
        self.regions.get_or_init(|| {
            let cone = |body: &crate::scene::ParticleState| body.pose.cone(self.scene().view.fov);
            self.state
                .bodies
                .iter()
                .map(|body| self.world.index().visible(cone(body), self.world.bounds()))
                .collect()
        })
    }

    /// Whether the class is to predict something, or a sweep has not yet worked it out.
    pub(super) fn hides(&self, secret: Secret) -> bool {
        self.aids.hides(secret)
            || self
                .aids
                .sweep
                .is_some_and(|sweep| sweep.line < secret as u32)
    }

    /// A number as text, unless it is hidden.
    pub(super) fn tell(&self, secret: Secret, number: f64) -> String {
        if self.hides(secret) {
            "?".into()
        } else {
            short(number)
        }
    }

    /// Whether the map leaves out what has not been explored.
    pub(super) fn remembers(&self) -> bool {
        self.fog().is_some_and(|fog| fog.remember)
    }

    /// Whether the map shows something that moves at `point`. Fog that remembers hides it unless a
    /// particle sees it right now.
    pub(super) fn shows_what_moves_at(&self, point: DVec2) -> bool {
        if !self.remembers() {
            return true;
        }
        match &self.light {
            Some(light) => {
                light.shows(point)
                    && self
                        .state
                        .bodies
                        .iter()
                        .any(|body| self.world.index().sees(body.pose.position, point))
            }
            None => self.regions().iter().any(|region| region.contains(point)),
        }
    }

    /// The fog over the map.
    pub(super) fn fog(&self) -> Option<crate::scene::Fog> {
        self.scene().fog.filter(|_| !self.look.is_editing)
    }
}
