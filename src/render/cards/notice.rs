//! A line along the bottom of the view, on anything that the picture leaves out.

use crate::figure::{Figure, text_width};
use crate::geometry::{DVec2, dvec2};
use crate::optics::Engine;
use crate::stage::Stage;
use crate::textbook;
use crate::translation::translated;

fn words(stage: &Stage) -> Option<String> {
    if let Some(refusal) = stage
        .light
        .as_ref()
        .and_then(|field| field.refusal.as_ref())
    {
        // Translators: {refusal} is the whole of "too many {things}: the limit is {limit}".
        return Some(tr!("The lights are off. There are {refusal}.", refusal));
    }
    if stage.look.engine != Engine::Textbook {
        return None;
    }
    Some(match stage.cast().engine {
        Engine::Textbook => translated(textbook::LEAVES_OUT).into(),
        Engine::Fast => {
            tr!("Too many walls and rays for the textbook engine. This is the fast one.").into()
        }
    })
}

pub(super) fn figure(stage: &Stage) -> Option<Figure> {
    if stage.look.bare.is_some() {
        return None;
    }
    let words = words(stage)?;
    let area = *stage.layout.views.last().or(stage.layout.map.as_ref())?;
    // In a narrow pane it shrinks to fit. Measured at size 14, it has room for its plate too.
    let unit = stage
        .look
        .unit
        .min(area.size().x / text_width(&words, 14.0));
    let mut figure = Figure::new(area, unit);
    // The bottom row is for the view's own labels.
    let above = dvec2(area.center().x, area.max.y - 26.0 * stage.look.unit);
    figure.label(
        above,
        DVec2::NEG_Y,
        stage.palette.label(stage.palette.text),
        words,
    );
    Some(figure)
}
