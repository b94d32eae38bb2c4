//! A line along the bottom of the view, on anything that the picture leaves out.

use crate::figure::Figure;
use crate::geometry::{DVec2, dvec2};
use crate::optics::Engine;
use crate::render::paragraph::Paragraph;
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
    // It may cover the lower part of a narrow pane. Measured at size 14, a row has room for its plate.
    let room = (area.size() / stage.look.unit - DVec2::X * 12.0) * dvec2(1.0, 0.3);
    let notice = Paragraph::fitted(&words, 14.0, room);
    let unit = stage.look.unit * notice.size / 14.0;
    let mut figure = Figure::new(area, unit);
    // The bottom row is for the view's own labels.
    let mut above = dvec2(area.center().x, area.max.y - 26.0 * stage.look.unit);
    let step = 1.6 * figure.label_size() * unit;
    above.y -= step * (notice.rows.len() as f64 - 1.0);
    let colors = stage.palette.label(stage.palette.text);
    for row in notice.rows {
        figure.label(above, DVec2::NEG_Y, colors, row);
        above.y += step;
    }
    Some(figure)
}
