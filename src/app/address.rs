//! The browser's address follows the open scene, so that a reload, Back and a shared address all
//! open the right one.

use super::session::Revision;
use super::{App, Effect, Purpose};
use crate::document::{Document, Kind};
use crate::formats::{ReadError, link, shared, short_link, toml};

/// A scene with more walls than this would hold up each edit, and hardly fit a link.
const MOST_WALLS: usize = 20_000;

/// What an address opens.
#[derive(Clone, Debug)]
pub enum Address {
    Short(String),
    Whole(Box<Document>),
}

impl Address {
    /// From its `#` on.
    pub fn fragment(&self) -> String {
        let link = match self {
            Self::Short(link) => Some(link.clone()),
            Self::Whole(document) if document.wall_count() > MOST_WALLS => None,
            Self::Whole(document) => toml::write_with_play(document)
                .and_then(|text| link::write(&text))
                .ok(),
        };
        link.unwrap_or(link::TOO_LARGE.into())
    }
}

/// Where an address goes in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Back returns to the address before it.
    New,
    /// It takes the place of the address before it.
    Same,
}

/// What the address bar stands for now.
pub(super) struct AddressBar {
    address: Address,
    series: Revision,
    /// The document as it was opened, and as it is.
    opened: Revision,
    revision: Revision,
    step: usize,
    /// The user has gone to another address, which may or may not have opened.
    is_visiting: bool,
}

impl App {
    /// The page was saved with the scene of this link.
    pub(super) fn keep_own_scene(&mut self, link: &str) {
        match link::read(link, self.new_seed()) {
            // A built-in lesson stays one.
            Ok(document) if document.kind != Kind::Given => self.own_scene = Some(document),
            Ok(document) => {
                let kind = Kind::OfThisPage;
                self.own_scene = Some(Document { kind, ..document });
            }
            Err(error) => self.messages.complain(error.to_string()),
        }
    }

    pub(super) fn open_own_scene(&mut self) {
        if let Some(document) = self.own_scene.clone() {
            self.open_at_once(Purpose::Open, Ok(document));
        }
    }

    fn document_at(&mut self, link: &str) -> Result<Document, ReadError> {
        match &self.own_scene {
            Some(own) if link.starts_with(short_link::THIS_PAGE) => {
                short_link::at_its_step(own.clone(), link)
            }
            _ => link::read(link, self.new_seed()),
        }
    }

    /// The page has opened at this address, or the user has gone to it.
    pub(super) fn visit(&mut self, link: Option<&str>) {
        let is_first = self.address_bar.is_none();
        self.address_bar = Some(AddressBar {
            is_visiting: true,
            ..self.present_address()
        });
        if let Some(link) = link {
            let document = self.document_at(link);
            // A saved page that cannot open its address says so over its own scene.
            if is_first && document.is_err() {
                self.open_own_scene();
            }
            self.open_at_once(Purpose::Open, document);
        }
        // The user has never seen what was open before.
        if is_first {
            self.session.forget_history();
        }
    }

    /// Keeps the address in step with the document. A window that has no address bar never visits.
    pub(super) fn keep_address(&mut self, ctx: &egui::Context) {
        let Some(before) = &self.address_bar else {
            return;
        };
        let has_moved = before.is_visiting
            || before.opened != self.session.opened_revision()
            || before.step != self.session.document().switches.step;
        let is_mid_edit = ctx.input(super::gesture::is_dragging) || ctx.text_edit_focused();
        let has_been_edited = before.revision != self.session.revision() && !is_mid_edit;
        if !(has_moved || has_been_edited) || self.files.is_unsettled() {
            return;
        }

        let now = self.present_address();
        let is_another_scene = now.opened != before.opened;
        let has_arrived = before.is_visiting && is_another_scene && !self.session.is_unsaved();
        let entry = if now.series != before.series && !before.is_visiting {
            Entry::New
        } else {
            Entry::Same
        };
        // The address that has just opened a whole scene is right as it stands.
        if !(has_arrived && matches!(now.address, Address::Whole(_))) {
            self.effects
                .push(Effect::ShowAddress(now.address.clone(), entry));
        }
        self.address_bar = Some(now);
    }

    fn present_address(&self) -> AddressBar {
        let document = self.session.document();
        let opened = self.session.opened_revision();
        let revision = self.session.revision();
        let address = match short_link::write(document) {
            Some(link) if revision == opened => Address::Short(link),
            _ => Address::Whole(Box::new(shared(document.clone()))),
        };
        AddressBar {
            address,
            series: self.session.series(),
            opened,
            revision,
            step: document.switches.step,
            is_visiting: false,
        }
    }
}
