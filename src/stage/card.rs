//! Which cards go under the panes.

use crate::geometry::{DVec2, dvec2};
use crate::scene::{Aid, Aids, Pin, Quantity, Texture};
use crate::world::World;

/// The least size of a card, in units.
const USUAL_SIZE: DVec2 = dvec2(330.0, 184.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Card {
    Sweep,
    Formulas,
    SideView,
    Texture,
    Candidates,
    Crossing,
    Boxes,
    GridWalk,
    Plot,
    Area,
}

impl Card {
    const ALL: [Self; 10] = [
        Self::Sweep,
        Self::Formulas,
        Self::SideView,
        Self::Texture,
        Self::Candidates,
        Self::Crossing,
        Self::Boxes,
        Self::GridWalk,
        Self::Plot,
        Self::Area,
    ];

    pub(super) fn wanted(aids: &Aids, world: &World) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|card| card.is_wanted(aids, world))
            .collect()
    }

    /// The rows of the card with the formulas, and the height of each in units.
    pub const FORMULAS: [Quantity; 4] = [
        Quantity::Distance,
        Quantity::Depth,
        Quantity::Height,
        Quantity::Brightness,
    ];
    pub const FORMULA_HEIGHT: f64 = 35.0;

    /// The least size that holds each of `cards`, in units.
    pub fn size_for(cards: &[Self], aids: &Aids) -> DVec2 {
        if cards != [Self::Formulas] || aids.pin.and_then(Pin::row).is_some() {
            return USUAL_SIZE;
        }
        let rows_left_out = Self::FORMULAS
            .iter()
            .filter(|&&row| !aids.names(row))
            .count();
        USUAL_SIZE - DVec2::Y * Self::FORMULA_HEIGHT * rows_left_out as f64
    }

    fn is_wanted(self, aids: &Aids, world: &World) -> bool {
        let has_a_ray = aids.pin.is_some() || aids.sweep.is_some();
        match self {
            Self::Sweep => aids.sweep.is_some(),
            // The sweep's card has the same formulas.
            Self::Formulas => has_a_ray && aids.shows(Aid::Formulas) && aids.sweep.is_none(),
            Self::SideView => has_a_ray && aids.shows(Aid::SideView),
            Self::Texture => {
                let has_a_pixel = aids.pin.and_then(Pin::row).is_some() && aids.sweep.is_none();
                has_a_pixel && aids.shows(Aid::Texture) && shows_textures(world)
            }
            Self::Candidates | Self::Crossing => has_a_ray && aids.shows(Aid::Candidates),
            Self::Boxes => has_a_ray && aids.shows(Aid::Boxes),
            Self::GridWalk => has_a_ray && aids.shows(Aid::Dda),
            Self::Plot => aids.shows(Aid::Plot),
            Self::Area => aids.shows(Aid::Area),
        }
    }
}

fn shows_textures(world: &World) -> bool {
    let scene = world.scene();
    let mut grounds = scene.floor.iter().chain(&scene.ceiling);
    world.has_textures()
        || grounds.any(|ground| ground.texture != Texture::None)
        || scene.sprites.iter().any(|sprite| sprite.image.is_some())
}
