//! How a picture is to look, apart from what is in it.

use super::{Device, Theme};
use crate::geometry::{Bounds, DVec2, Shape, dvec2};
use crate::optics::Engine;
use crate::scene::{Panes, Scene, Secret};
use crate::world::World;
use std::collections::BTreeSet;

/// The textbook engine tries every wall for every ray. More tries than this would freeze a window.
const MOST_LIVE_TRIES: usize = 20_000_000;

/// What a step asks for, and so what its picture must not tell until the answer is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Asked {
    pub secrets: BTreeSet<Secret>,
    /// Answers that are plain numbers. Nothing that the picture works out may be one of them.
    pub numbers: Vec<f64>,
}

/// How a picture is to look, apart from what is in it.
#[derive(Clone, Debug)]
pub struct Look {
    /// The part of the frame to fill, in whole pixels.
    pub area: Bounds,
    /// The pixels in one unit of line width or text size.
    pub unit: f64,
    /// How many of the screen's pixels one of its own is wide. That is 1, but for a draft.
    pub pixel_size: f64,
    pub theme: Theme,
    pub engine: Engine,
    /// One pane alone, with no cards: the whole map, or the view with no text.
    pub bare: Option<Panes>,
    /// While a lesson is being given in the window: the most height that its cards may take. It
    /// does not depend on the text size, so larger text never makes a card smaller.
    pub lesson_cards_px: Option<f64>,
    /// With this, cards that would be too small to read take turns. It counts the turns so far.
    pub card_turn: Option<usize>,
    /// Whether it is shown in a window as small as a phone's.
    pub is_phone: bool,
    /// What the words are to speak of.
    pub device: Device,
    pub is_on_paper: bool,
    /// What a lesson's step asks, until its answer is shown.
    pub asked: Asked,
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
            pixel_size: 1.0,
            theme: Theme::Dark,
            engine: Engine::Fast,
            bare: None,
            lesson_cards_px: None,
            card_turn: None,
            is_phone: false,
            device: Device::Keys,
            is_on_paper: false,
            asked: Asked::default(),
            hover: None,
            is_paused: false,
            is_live: false,
            is_editing: false,
            highlights: Vec::new(),
            handles: Vec::new(),
        }
    }

    /// Which panes the picture has. The editor needs more than a small map.
    pub fn panes_of(&self, scene: &Scene) -> Panes {
        match self.bare.unwrap_or(scene.view.panes) {
            _ if self.is_editing && self.is_phone => Panes::Map,
            Panes::Walk if self.is_editing => Panes::Both,
            panes => panes,
        }
    }

    /// The engine that is asked for, unless that is far too slow for a window on this world.
    pub fn engine_for(&self, world: &World) -> Engine {
        let rays = world.scene().view.rays.count(self.area.size().x as usize);
        if self.is_live && world.wall_count().saturating_mul(rays) > MOST_LIVE_TRIES {
            Engine::Fast
        } else {
            self.engine
        }
    }
}
