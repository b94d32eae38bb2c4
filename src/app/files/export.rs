//! What is on the screen, made ready to hand out: as a picture, a film, a table, a link, a web page
//! or a worksheet.

use super::names::stem_for;
use crate::app::shared::Shared;
use crate::app::{Effect, EmbedCode, Linked, Session};
use crate::document::{Document, Kind};
use crate::formats::{built_in, short_link};
use crate::keys::choices;
use crate::lessons::Control;
use crate::lessons::worksheet::Printing;
use crate::render::export::{Export, Film, Moment, Plot, Worksheet};
use crate::scene::Panes;
use crate::stage::Look;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportAction {
    Screenshot,
    Export(ExportChoice),
    /// Of the open lesson, or else of the practice questions of this seed.
    SaveWorksheet {
        printing: Printing,
        seed: u64,
    },
    CopyPicture,
    CopyLink,
    CopyLessonLink,
    CopyEmbedCode,
    SaveWebPage,
}

choices! {
    ExportFormat {
        Png = "png", "PNG picture";
        Svg = "svg", "SVG, for slides and worksheets";
        Gif = "gif", "GIF film";
        Csv = "csv", "CSV table of the rays";
    }
}

/// What the export panel has been set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExportChoice {
    pub format: ExportFormat,
    pub size: [u32; 2],
    pub panes: Panes,
    /// These two are for a film.
    pub plot: Plot,
    pub seconds: f64,
}

pub(in crate::app) fn export(action: ExportAction, shared: &mut Shared) {
    let session = &shared.session;
    let moment = || shared.display.moment(session, shared.settings.theme);
    let linked_moment = || Linked::Moment(Box::new(moment()));
    let stem = stem_for(&session.name());
    let effect = match action {
        ExportAction::Screenshot => Effect::Screenshot(moment()),
        ExportAction::CopyPicture => Effect::CopyPicture(moment()),
        ExportAction::CopyLink => Effect::CopyLink(linked_moment()),
        ExportAction::CopyLessonLink => Effect::CopyLink(linked_lesson(session)),
        ExportAction::CopyEmbedCode => Effect::CopyEmbedCode(EmbedCode {
            moment: linked_moment(),
            title: session.name(),
            controls: match session.step() {
                Some((_, step)) => step.controls.clone(),
                None => Control::USUAL.into(),
            },
            theme: shared.settings.theme,
        }),
        ExportAction::SaveWebPage if session.is_lesson() => {
            Effect::SaveWebPage(linked_lesson(session), stem + ".html")
        }
        ExportAction::SaveWebPage => Effect::SaveWebPage(linked_moment(), stem + ".html"),
        ExportAction::Export(choice) => {
            let export = as_chosen(moment(), choice);
            let name = format!("{stem}.{}", export.extension());
            Effect::Export(export, name)
        }
        ExportAction::SaveWorksheet { printing, seed } => {
            match worksheet(session, printing, seed) {
                Ok(effect) => effect,
                Err(why) => {
                    return shared
                        .messages
                        .complain(tr!("Nothing was made: {why}.", why));
                }
            }
        }
    };
    shared.effects.push(effect);
}

fn linked_lesson(session: &Session) -> Linked {
    let document = session.document();
    match short_link::to_the_start(document.kind) {
        Some(link) if session.built_in_lesson().is_some() => Linked::BuiltInLesson(link),
        _ => Linked::Lesson(Box::new(document.clone())),
    }
}

fn as_chosen(mut moment: Moment, choice: ExportChoice) -> Export {
    if choice.format != ExportFormat::Csv {
        let [width, height] = choice.size;
        moment.look = Look {
            theme: moment.look.theme,
            engine: moment.look.engine,
            ..Look::of_size(width, height)
        };
        moment.show_panes(choice.panes);
    }
    match choice.format {
        ExportFormat::Png => Export::Png(moment),
        ExportFormat::Svg => Export::Svg(moment),
        ExportFormat::Gif => Export::Gif(Box::new(Film::new(moment, choice.plot, choice.seconds))),
        ExportFormat::Csv => Export::Csv(moment),
    }
}

fn worksheet(session: &Session, printing: Printing, seed: u64) -> Result<Effect, String> {
    let (lesson, stem) = if session.has_its_own_questions() {
        let lesson = Document {
            kind: Kind::Given,
            ..session.document().clone()
        };
        (lesson, stem_for(&session.name()))
    } else {
        let practice = built_in::open("practice", seed).map_err(|error| error.to_string())?;
        (practice, format!("practice-{seed}"))
    };
    // The lesson's web page has the plain name.
    let answers = if printing.has_key {
        "-with-answers"
    } else {
        ""
    };
    let name = format!("{stem}-worksheet{answers}.html");
    let export = Export::Worksheet(Worksheet::new(lesson, printing)?.into());
    Ok(Effect::Export(export, name))
}
