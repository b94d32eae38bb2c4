//! What is on the screen, made ready to hand out: as a picture, a film, a table, a link or a web page.

use super::{App, Effect, ExportChoice, ExportFormat, Linked};
use crate::formats::short_link;
use crate::render::export::{Export, Film, Moment};
use crate::stage::Look;

impl App {
    pub(super) fn moment(&self) -> Moment {
        self.display.moment(&self.session, self.settings.theme)
    }

    pub(super) fn linked_moment(&self) -> Linked {
        Linked::Moment(Box::new(self.moment()))
    }

    pub(super) fn linked_lesson(&self) -> Linked {
        let document = self.session.document();
        match short_link::to_the_start(document.kind) {
            Some(link) if self.session.built_in_lesson().is_some() => Linked::BuiltInLesson(link),
            _ => Linked::Lesson(Box::new(document.clone())),
        }
    }

    pub(super) fn save_web_page(&mut self) {
        let linked = if self.session.is_lesson() {
            self.linked_lesson()
        } else {
            self.linked_moment()
        };
        let name = self.session.export_name("html");
        self.effects.push(Effect::SaveWebPage(linked, name));
    }

    pub(super) fn export(&mut self, choice: ExportChoice) {
        let mut moment = self.moment();
        if choice.format != ExportFormat::Csv {
            let [width, height] = choice.size;
            moment.look = Look {
                theme: self.settings.theme,
                engine: moment.look.engine,
                ..Look::of_size(width, height)
            };
            moment.show_panes(choice.panes);
        }
        let export = match choice.format {
            ExportFormat::Png => Export::Png(moment),
            ExportFormat::Svg => Export::Svg(moment),
            ExportFormat::Gif => {
                Export::Gif(Box::new(Film::new(moment, choice.plot, choice.seconds)))
            }
            ExportFormat::Csv => Export::Csv(moment),
        };
        let name = self.session.export_name(export.extension());
        self.effects.push(Effect::Export(export, name));
    }
}
