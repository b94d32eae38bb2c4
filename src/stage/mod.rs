//! One moment, laid out and cast: all that a picture shows, before any pixel is painted.
//!
//! [`Stage::new`] shares the area among the panes and casts the rays. The painter only reads the
//! result, and so does the pointer, to find what it is pointing at.

pub(crate) mod billboard;
mod card;
mod device;
mod hidden;
mod layout;
mod look;
mod pick;
mod picker;
mod pinned;
mod props;
mod shelf;
mod theme;
mod viewport;
mod views;

pub(crate) use card::Card;
pub use device::Device;
pub(crate) use device::worded_for_paper;
pub use hidden::Asked;
pub use layout::Layout;
pub use look::Look;
pub use pick::{LevelPoint, Pick, Seen, SpriteSeen, Texel};
pub(crate) use pinned::{GridWalk, Inquiry};
pub use theme::{Palette, Theme};
pub use viewport::Viewport;
pub use views::ViewPane;

use crate::geometry::{Bounds, DVec2, Region};
use crate::optics::{Cast, Caster, LightField};
use crate::scene::{Aids, Panes, Pin, Scene, Secret, State};
use crate::things::sprite::{Banner, Sprite};
use crate::things::{Fog, Particle};
use crate::world::World;
use hidden::Hidden;
use std::sync::OnceLock;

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
    pub(crate) banner: Option<Banner>,
    pub(crate) palette: Palette,
    pub(crate) cards: Vec<Card>,
    /// Rays for the map, of the particles that have no view.
    pub(crate) other_casts: Vec<(usize, Cast)>,
    pub(crate) inquiry: Inquiry,
    hidden: Hidden,
    regions: OnceLock<Vec<Region>>,
}

impl Stage {
    /// Lays out a picture, and casts its rays. Keep the `caster` between frames: it remembers fans.
    pub fn new(
        caster: &mut Caster,
        world: &World,
        state: State,
        mut aids: Aids,
        look: Look,
    ) -> Self {
        let (world, state) = with_somebody_to_look(world.clone(), state);
        let world = world.with_doors(&state.doors);
        let scene = world.scene();

        // Where everything goes.
        let wanted = views::wanted(scene, &aids);
        let panes = look.panes_of(scene);
        let mut cards = if look.bare.is_some() || panes == Panes::Walk {
            Vec::new()
        } else {
            Card::wanted(&aids, &world)
        };
        let contents = layout::Contents {
            panes,
            split: aids.split,
            views: wanted.len(),
            cards: cards.len(),
            card_size: Card::size_for(&cards, &aids),
        };
        let layout = Layout::new(&look, contents);
        cards.drain(..layout.first_card);
        cards.truncate(layout.cards.len());

        // The rays.
        let light = LightField::of(&world, &state);
        caster.engine = look.engine_for(&world);
        caster.aim = match aids.pin {
            Some(Pin::Aimed { aim }) => Some(aim),
            _ => None,
        };
        let mut views = views::cast(
            caster,
            &world,
            &state,
            light.as_ref(),
            wanted,
            &layout,
            &look,
        );
        let inspected = &views[0].cast;
        let mut other_casts = Vec::new();
        for (particle, body) in state.bodies.iter().enumerate() {
            if layout.map.is_some() && views.iter().all(|pane| pane.particle != particle) {
                let cast = caster.cast(
                    &world,
                    &scene.view,
                    body.pose,
                    inspected.columns.len(),
                    None,
                );
                other_casts.push((particle, cast));
            }
        }
        pinned::fit_to_fan(&mut aids, inspected);
        let eye = inspected.pose.position;
        let mut sprites = state.sprites(scene);
        sprites.extend(state.game.sprites(&scene.pieces, &world.arena(&state)));

        // What is pinned, and what of that is hidden.
        pinned::pick_in_each(&mut views, &world, &sprites, &aids, &look);
        let inquiry = Inquiry::new(&world, &aids, &views[0]);
        let hidden = Hidden::new(&aids, &look.asked, views[0].pick.as_ref());

        // The rest of what is shown.
        let following = if layout.is_inset {
            Viewport::close_behind(&world, eye)
        } else {
            Viewport::following(&world, eye).filter(|_| aids.frame.is_none())
        };
        let camera = if look.bare.is_some() {
            None
        } else {
            aids.camera.or(following)
        };
        let mut subject = viewport::subject(&world, &aids);
        if aids.frame.is_some() {
            subject = subject.union(Bounds::around(eye, scene.radius()));
        }
        let map = layout
            .map
            .map(|area| Viewport::new(area, camera, subject, &aids, look.unit));
        let has_banner = look.bare.is_none() && !look.is_editing;
        let banner = state
            .game
            .banner(&scene.pieces, look.is_paused)
            .filter(|_| has_banner);
        let palette = look.theme.palette();
        Self {
            world,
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
            inquiry,
            hidden,
            regions: OnceLock::new(),
        }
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
                .map(|cone| self.world.sight().visible(cone, self.world.bounds()))
                .collect()
        })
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
        light.shows(point) && eyes.any(|eye| self.world.sight().sees(eye, point))
    }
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
