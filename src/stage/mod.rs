//! One moment, laid out and cast: all that a picture shows, before any pixel is painted.
//!
//! [`Stage::new`] shares the area among the panes and casts the rays. The painter only reads the
//! result, and so does the pointer, to find what it is pointing at.

pub(crate) mod billboard;
mod card;
mod device;
mod draft;
mod hidden;
mod layout;
mod look;
mod map_walls;
pub(crate) mod number;
mod pane;
mod pick;
mod picker;
mod pinned;
mod scenery;
mod shelf;
mod survey;
mod theme;
mod viewport;
mod views;
mod words;

pub(crate) use card::Card;
pub use device::Device;
pub use layout::Layout;
pub use look::{Asked, Look};
pub(crate) use map_walls::MapWalls;
pub use number::short;
pub use pane::ViewPane;
pub use pick::{LevelPoint, Pick, Seen, SpriteSeen, Texel};
pub(crate) use pinned::{GridWalk, Inquiry};
pub use scenery::Scenery;
pub(crate) use survey::Survey;
pub use theme::{Palette, Theme};
pub use viewport::Viewport;

use crate::geometry::{Bounds, DVec2, Ray, Region};
use crate::mistakes::Props;
use crate::optics::{Cast, Caster, LightField};
use crate::scene::{Aids, Panes, Scene, Secret, State};
use crate::things::sprite::{Banner, Sprite};
use crate::things::{Fog, Particle};
use crate::world::World;
use hidden::Hidden;
use layout::Contents;
use shelf::Deck;
use std::sync::OnceLock;

/// All that one picture shows.
#[derive(Clone, Debug)]
pub struct Stage {
    pub world: Scenery,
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
    pub(crate) banner: Option<Banner>,
    pub(crate) palette: Palette,
    pub(crate) cards: Vec<Card>,
    /// Rays for the map, of the particles that have no view.
    pub(crate) other_casts: Vec<(usize, Cast)>,
    pub(crate) inquiry: Inquiry,
    hidden: Hidden,
    regions: OnceLock<Vec<Region>>,
    map_walls: OnceLock<MapWalls>,
}

impl Stage {
    /// Lays out a picture, and casts its rays. Keep the `caster` between frames: it remembers fans.
    pub fn new(caster: &mut Caster, world: &World, state: State, aids: Aids, look: Look) -> Self {
        let (world, state) = with_somebody_to_look(world.clone(), state);
        let world = world.with_doors(&state.doors);

        // Where everything goes.
        let wanted = views::wanted(world.scene(), &aids);
        let (layout, cards) = lay_out(&world, &aids, &look, wanted.len());

        // The light, the rays, and what stands in their way.
        let light = LightField::of(&world, &state);
        caster.engine = look.engine_for(&world);
        caster.aim = pinned::aim(&aids);
        let mut views = views::cast(caster, &world, &state, &light, wanted, &layout, &look);
        let sprites = sprites(&world, &state);

        // What is pinned.
        let aids = pinned::fitted_to_fan(aids, &views[0].cast);
        pinned::pick_in_each(&mut views, &world, &sprites, &aids, &look);

        let eye = views[0].cast.pose.position;
        Self {
            map: Viewport::of_map(&world, &aids, &look, &layout, eye),
            other_casts: views::cast_for_the_map(caster, &world, &state, &views, &layout),
            inquiry: Inquiry::new(&world, &aids, &views[0]),
            hidden: Hidden::new(&aids, &look.asked, views[0].pick.as_ref()),
            banner: banner(world.scene(), &state, &look),
            palette: look.theme.palette(),
            regions: OnceLock::new(),
            map_walls: OnceLock::new(),
            world: Scenery(world),
            state,
            aids,
            look,
            layout,
            views,
            light,
            sprites,
            cards,
        }
    }

    /// [`Stage::new`], for a picture that no other follows.
    pub fn once(world: &World, state: State, aids: Aids, look: Look) -> Self {
        Self::new(&mut Caster::default(), world, state, aids, look)
    }

    /// The same moment, laid out in another `area`.
    pub fn moved_to(self, area: Bounds) -> Self {
        let look = Look { area, ..self.look };
        Self::once(&self.world.0, self.state, self.aids, look)
    }

    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    /// The rays that the inspector reads.
    pub fn cast(&self) -> &Cast {
        &self.views[0].cast
    }

    /// What each particle sees, exactly. Most pictures never ask, so it is found on first use.
    pub fn regions(&self) -> &[Region] {
        self.regions.get_or_init(|| {
            let cones = self
                .state
                .bodies
                .iter()
                .map(|body| body.pose.cone(self.scene().view.fov));
            cones
                .map(|cone| self.world.0.sight().visible(cone, self.world.bounds()))
                .collect()
        })
    }

    /// The walls on the map. They too are found on first use.
    pub(crate) fn map_walls(&self) -> &MapWalls {
        self.map_walls.get_or_init(|| {
            let opened = &self.inquiry.search.opened;
            let find = |map| MapWalls::new(self.world.0.index(), map, self.look.unit, opened);
            self.map.map(find).unwrap_or_default()
        })
    }

    /// The letters and balls that make the mistakes of painting show.
    pub(crate) fn props(&self) -> Props {
        let scene = self.scene();
        let pose = self.cast().pose;
        let gaze = Ray::new(pose.position, pose.heading.direction());
        let hit = self.world.0.index().cast(gaze);
        let room = hit.map_or(f64::INFINITY, |hit| hit.distance);
        Props::new(scene.view.faults, gaze, room, scene.wall_height)
    }

    /// The light on the map, unless the class is to predict it.
    pub(crate) fn light_on_map(&self) -> Option<&LightField> {
        self.light.as_ref().filter(|_| !self.hides(Secret::Light))
    }

    /// The fog over the map.
    pub(crate) fn fog(&self) -> Option<Fog> {
        if self.look.is_editing {
            None
        } else {
            self.scene().fog
        }
    }

    /// Whether the map leaves out what has not been explored.
    pub(crate) fn remembers(&self) -> bool {
        self.fog().is_some_and(|fog| fog.remember)
    }

    /// Whether the map shows something that moves at `point`. Fog that remembers hides it unless a
    /// particle sees it right now.
    pub(crate) fn shows_what_moves_at(&self, point: DVec2) -> bool {
        if !self.remembers() {
            return true;
        }
        let Some(light) = &self.light else {
            return self.regions().iter().any(|region| region.contains(point));
        };
        let mut eyes = self.state.bodies.iter().map(|body| body.pose.position);
        light.shows(point) && eyes.any(|eye| self.world.0.sight().sees(eye, point))
    }
}

/// Where everything goes, and the cards that get a place.
fn lay_out(world: &World, aids: &Aids, look: &Look, views: usize) -> (Layout, Vec<Card>) {
    let panes = look.panes_of(world.scene());
    let mut cards = if look.bare.is_some() || panes == Panes::Walk {
        Vec::new()
    } else {
        Card::wanted(aids, world)
    };
    let contents = Contents {
        panes,
        split: aids.split,
        views,
        cards: Deck {
            count: cards.len(),
            size: Card::size_for(&cards, aids),
        },
    };
    let layout = Layout::new(look, contents);
    cards.drain(..layout.first_card);
    cards.truncate(layout.cards.len());
    (layout, cards)
}

fn sprites(world: &World, state: &State) -> Vec<Sprite> {
    let scene = world.scene();
    let mut sprites = state.sprites(scene);
    sprites.extend(state.game.sprites(&scene.pieces, &world.arena(state)));
    sprites
}

fn banner(scene: &Scene, state: &State, look: &Look) -> Option<Banner> {
    let banner = state.game.banner(&scene.pieces, look.is_paused);
    banner.filter(|_| look.bare.is_none() && !look.is_editing)
}

/// A scene that was put together by hand may have no particle, or come with another scene's state.
fn with_somebody_to_look(mut world: World, mut state: State) -> (World, State) {
    if world.scene().particles.is_empty() {
        world.edit(|scene| scene.particles.push(Particle::default()));
    }
    if state.bodies.len() != world.scene().particles.len() {
        state = State::new(world.scene());
    }
    (world, state)
}
