//! The panes of the window: what they showed last, and painting them.

mod camera;
pub(super) mod description;

pub(super) use camera::Framing;
pub(super) use description::describe;

use super::Session;
use super::session::Revision;
use crate::figure::Frame;
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::optics::Caster;
use crate::render::Painter;
use crate::render::export::Moment;
use crate::scene::State;
use crate::stage::{Asked, Look, Stage, Theme};

#[derive(Default)]
pub(super) struct Display {
    /// How often the cards have been turned over, where they do not all fit.
    pub card_turn: usize,
    caster: Caster,
    painter: Painter,
    /// What the latest frame showed, and so what the pointer is pointing at.
    stage: Option<Stage>,
    /// Working this out takes a cast, so it is kept for as long as its revision and its step show.
    asked: Option<((Revision, usize), Asked)>,
}

/// Has a screen reader say what is pinned, and each message, whenever that changes.
pub(super) fn announce(shared: &super::shared::Shared, ctx: &egui::Context) {
    let pinned = shared
        .display
        .stage()
        .and_then(description::describe_the_pinned_ray);
    let message = shared
        .messages
        .showing()
        .map(|message| message.text.clone());
    for (name, words) in [("pinned", pinned), ("message", message)] {
        let Some(words) = words else { continue };
        ctx.accesskit_node_builder(egui::Id::new(("announced", name)), |node| {
            node.set_role(egui::accesskit::Role::Status);
            node.set_value(words);
            node.set_live(egui::accesskit::Live::Polite);
        });
    }
}

/// The look of panes that fill a rectangle of the window, which egui gives in points.
pub(super) fn look_of(panes: egui::Rect, pixels_per_point: f32) -> Look {
    let unit = f64::from(pixels_per_point);
    let pixel = |point: egui::Pos2| (dvec2(point.x.into(), point.y.into()) * unit).round();
    let min = pixel(panes.min).max(DVec2::ZERO);
    let max = pixel(panes.max).max(min);
    Look {
        area: Bounds { min, max },
        unit,
        is_live: true,
        ..Look::of_size(0, 0)
    }
}

impl Display {
    pub fn stage(&self) -> Option<&Stage> {
        self.stage.as_ref()
    }

    /// For another scene or step.
    pub fn begin(&mut self) {
        self.stage = None;
        self.card_turn = 0;
    }

    /// What the session's step asks, unless its answer has been shown.
    fn asked(&mut self, session: &Session) -> Asked {
        let Some((number, step)) = session.step().filter(|_| !session.is_answer_shown()) else {
            return Asked::default();
        };
        let showing = (session.revision(), number);
        self.asked.take_if(|(known, _)| *known != showing);
        let work_out = || (showing, Asked::by(step, session.world()));
        self.asked.get_or_insert_with(work_out).1.clone()
    }

    /// The session in this state, for the next frame.
    pub fn restage(&mut self, session: &Session, state: State, mut look: Look) -> &mut Stage {
        look.asked = self.asked(session);
        let aids = session.aids().clone();
        let stage = Stage::new(&mut self.caster, session.world(), state, aids, look);
        self.stage.insert(stage)
    }

    /// The session as it is now, in the latest frame's place.
    pub fn restage_as(&mut self, session: &Session) {
        if let Some(old) = self.stage.take() {
            self.restage(session, session.state().clone(), old.look);
        }
    }

    pub fn paint(&mut self, frame: &mut Frame) {
        // A window that has just shrunk may have a smaller frame than the panes were laid out for.
        let whole = Bounds::from_size(
            DVec2::ZERO,
            dvec2(frame.width as f64, frame.height() as f64),
        );
        if let Some(old) = self
            .stage
            .take_if(|stage| !whole.contains(stage.look.area.max))
        {
            let area = Bounds::between(
                whole.nearest(old.look.area.min),
                whole.nearest(old.look.area.max),
            );
            self.stage = Some(old.moved_to(area));
        }
        if let Some(stage) = &self.stage {
            self.painter.paint(stage, frame);
        }
    }

    /// Paints the latest frame at `scale` times its size.
    pub fn paint_draft(&mut self, frame: &mut Frame, scale: f64) {
        if let Some(stage) = &self.stage {
            let draft = stage.scaled(&mut self.caster, scale);
            // Enlarging it shows a little of what lies beyond the panes' edges.
            frame.pixels.fill(draft.palette.chrome.pixel());
            self.painter.paint(&draft, frame);
        }
    }

    /// The present moment, at the size that the window shows it.
    pub fn moment(&self, session: &Session, theme: Theme) -> Moment {
        let mut look = Look {
            theme,
            ..Look::of_size(1280, 720)
        };
        let mut aids = session.aids().clone();
        if let Some((_, step)) = session.step().filter(|_| !session.is_answer_shown()) {
            look.asked = Asked::by(step, session.world());
        }
        if let Some(stage) = &self.stage
            && stage.look.area.size().min_element() >= 1.0
        {
            look.area = Bounds::from_size(DVec2::ZERO, stage.look.area.size());
            look.unit = stage.look.unit;
            look.lesson_cards_px = stage.look.lesson_cards_px;
            look.engine = stage.cast().engine;
            stage.fit(&mut aids);
        }
        Moment {
            world: session.world().clone(),
            state: session.state().clone(),
            aids,
            look,
        }
    }
}
