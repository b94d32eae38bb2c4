//! The panes of the window: what they showed last, and painting them.

use super::Session;
use super::session::Revision;
use crate::figure::Frame;
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::optics::Caster;
use crate::render::export::Moment;
use crate::render::{Look, Painter, Stage, Theme, giveaways};
use crate::scene::{Aids, Secret, State};
use crate::world::World;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Display {
    caster: Caster,
    painter: Painter,
    /// What the latest frame showed, and so what the pointer is pointing at.
    stage: Option<Stage>,
    giveaways: Option<Giveaways>,
}

/// What would give one step's answer away. Finding that takes a cast, so it is kept between frames.
struct Giveaways {
    revision: Revision,
    step: usize,
    secrets: BTreeSet<Secret>,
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

    pub fn forget_stage(&mut self) {
        self.stage = None;
    }

    /// The session's aids, with all hidden that would give its step's answer away.
    pub fn aids_of(&mut self, session: &Session) -> Aids {
        let mut aids = session.aids().clone();
        if let Some((number, step)) = session.step()
            && !session.is_answer_shown()
        {
            let revision = session.revision();
            self.giveaways
                .take_if(|known| known.revision != revision || known.step != number);
            let known = self.giveaways.get_or_insert_with(|| Giveaways {
                revision,
                step: number,
                secrets: giveaways(step, session.world()),
            });
            aids.hide.extend(&known.secrets);
        }
        aids
    }

    pub fn restage(&mut self, world: &World, state: State, aids: Aids, look: Look) -> &mut Stage {
        self.stage
            .insert(Stage::new(&mut self.caster, world, state, aids, look))
    }

    /// The session as it is now, in the latest frame's place.
    pub fn restage_as(&mut self, session: &Session) {
        if let Some(old) = self.stage.take() {
            let state = session.state().clone();
            let aids = self.aids_of(session);
            self.restage(session.world(), state, aids, old.look);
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
            self.restage(&old.world, old.state, old.aids, Look { area, ..old.look });
        }
        if let Some(stage) = &self.stage {
            self.painter.paint(stage, frame);
        }
    }

    /// The present moment, at the size that the window shows it.
    pub fn moment(&self, session: &Session, theme: Theme) -> Moment {
        let mut look = Look {
            theme,
            ..Look::of_size(1280, 720)
        };
        let mut aids = session.aids().clone();
        if let Some(known) = &self.giveaways
            && session.is_lesson()
            && !session.is_answer_shown()
        {
            aids.hide.extend(&known.secrets);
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
