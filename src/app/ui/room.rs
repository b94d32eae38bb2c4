//! How much room the window has, and what the controls do when it has little.

use egui::{Context, Panel, Vec2};

/// A window with less width or height than this, in points, cannot hold all of the first screen.
const ROOMY: Vec2 = Vec2::new(640.0, 440.0);
/// A phone's shorter side is less than this many points, at the usual text size.
const PHONE_SIDE: f32 = 500.0;
/// All the menus' names side by side, and the Controls button, in points.
const MENU_BAR_WIDTH: f32 = 556.0;
/// An upright phone that is this many points tall has room for the six controls too.
const TALL_PHONE: f32 = 700.0;
/// On a phone, labels and cards in the panes grow with the text size up to this. A card then fills
/// the width, and larger labels would hide what they label.
const PHONE_PANE_ZOOM: f32 = 1.25;
/// In a window of less height than this, in points, the bars under the panes grow no further.
const LOW: f32 = 260.0;
/// In an upright window, a side panel that would leave the panes fewer points goes under them.
const LEAST_PANES_WIDTH: f32 = 380.0;
/// The most of the window's width that a side panel takes.
const SIDE_SHARE: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Room {
    /// In points, which grow with the text size.
    pub size: Vec2,
    zoom: f32,
}

impl Room {
    pub fn of(ctx: &Context) -> Self {
        Self {
            size: ctx.content_rect().size(),
            zoom: ctx.zoom_factor(),
        }
    }

    /// Whatever the text size.
    pub fn is_phone(self) -> bool {
        self.size.min_elem() * self.zoom < PHONE_SIDE
    }

    /// A phone's window, or a larger one with very large text.
    pub fn is_small(self) -> bool {
        self.size.x < ROOMY.x || self.size.y < ROOMY.y
    }

    /// `extra` is how much wider its names are than the English ones.
    pub fn holds_the_menu_bar(self, extra: f32) -> bool {
        self.size.x >= MENU_BAR_WIDTH + extra
    }

    /// Whether the six controls leave enough for the panes, if nothing else is open.
    pub fn holds_the_controls(self) -> bool {
        !self.is_phone() || self.size.y >= TALL_PHONE
    }

    /// The pixels in one unit of the panes' lines and letters.
    pub fn pane_unit(self, pixels_per_point: f32) -> f64 {
        if self.is_phone() && self.zoom > PHONE_PANE_ZOOM {
            f64::from(pixels_per_point / self.zoom * PHONE_PANE_ZOOM)
        } else {
            f64::from(pixels_per_point)
        }
    }

    /// How many times their usual size the bars under the panes are. Large text on a phone that is
    /// held sideways would otherwise leave the panes a slit.
    pub fn bar_scale(self) -> f32 {
        (self.size.y / LOW).max(1.0 / self.zoom).min(1.0)
    }

    /// Left and right of a panel's contents, in points.
    pub fn margin(self) -> i8 {
        if self.is_small() { 8 } else { 14 }
    }

    /// A panel of this `width` beside the panes, or else with this `share` of the height under them.
    pub fn placed(self, beside: Panel, below: Panel, width: f32, share: f32) -> Panel {
        let is_upright = self.size.y > self.size.x;
        if is_upright && self.size.x - width < LEAST_PANES_WIDTH {
            below.exact_size((share * self.size.y).round())
        } else {
            beside.exact_size(width.min((SIDE_SHARE * self.size.x).round()))
        }
    }
}
