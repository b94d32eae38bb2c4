//! Paints a [`Stage`], whose rays have been cast already. The window, screenshots and the `render`
//! command all come here.
//!
//! Each pane is a figure of its ground, then passes that work on pixels
//! (`shade`, and the view's columns), then a figure of marks.

mod cards;
pub mod export;
mod line_breaks;
mod map;
mod paragraph;
#[doc(hidden)]
pub mod shade;
mod sum;
mod view;

pub use line_breaks::unbroken;
pub(crate) use map::{Chart, plain_ground};
#[doc(hidden)]
pub use view::largest_bend;

use crate::figure::{Figure, Frame, Lettering, Rasterizer};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::stage::Stage;

/// Paints pictures. Keep one between frames: it remembers its glyphs.
///
/// ```
/// use sightline::figure::Frame;
/// use sightline::stage::{Look, Stage};
/// use sightline::render::Painter;
/// use sightline::scene::{Aids, Recipe, State};
/// use sightline::world::World;
///
/// let world = World::new(Recipe::RANDOM.scene());
/// let (mut painter, mut pixels) = (Painter::default(), vec![0; 640 * 320]);
/// let stage = Stage::once(&world, State::new(world.scene()), Aids::default(), Look::of_size(640, 320));
/// painter.paint(&stage, &mut Frame { pixels: &mut pixels, width: 640 });
/// assert!(pixels.iter().all(|&pixel| pixel != 0));
/// ```
#[derive(Default)]
pub struct Painter {
    rasterizer: Rasterizer,
}

impl Painter {
    /// Paints all of `stage`. A pane that does not lie wholly inside the frame gets only its marks.
    pub fn paint(&mut self, stage: &Stage, frame: &mut Frame) {
        self.paint_ground(stage, frame);
        for figure in marks(stage) {
            self.rasterizer.draw(&figure, frame);
        }
    }

    /// Paints only the columns of the views, with their sky and floor.
    #[doc(hidden)]
    pub fn paint_views(&self, stage: &Stage, frame: &mut Frame) {
        for pane in &stage.views {
            if can_paint(pane.area, frame) {
                view::paint(stage, pane, frame);
            }
        }
    }

    /// All that lies under the marks.
    fn paint_ground(&mut self, stage: &Stage, frame: &mut Frame) {
        // The map comes last, since a small one lies over the view.
        self.paint_views(stage, frame);
        if let Some(viewport) = stage.map
            && can_paint(viewport.area, frame)
        {
            map::paint_ground(stage, viewport, &mut self.rasterizer, frame);
        }
    }
}

/// Whether `area` holds at least one pixel, and lies inside the frame.
fn can_paint(area: Bounds, frame: &Frame) -> bool {
    let whole = Bounds::from_size(
        DVec2::ZERO,
        dvec2(frame.width as f64, frame.height() as f64),
    );
    area.size().min_element() >= 1.0 && whole.contains(area.min) && whole.contains(area.max)
}

/// All the text in a picture, and where it stands, without painting it.
pub fn lettering(stage: &Stage) -> Vec<Lettering> {
    marks(stage).flat_map(|figure| figure.lettering()).collect()
}

/// Everything that is drawn over the ground, in order.
fn marks(stage: &Stage) -> impl Iterator<Item = Figure> {
    let map = stage.map.map(|viewport| map::marks(stage, viewport));
    let views = stage.views.iter().map(|pane| view::marks(stage, pane));
    views.chain(map).chain(cards::figures(stage))
}
