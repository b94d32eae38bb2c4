//! The browser's address follows the open scene, so that a reload, Back and a shared address all
//! open the right one.

use super::session::Revision;
use super::{App, Effect, Purpose};
use crate::formats::{Document, link, short_link, toml};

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

    /// Whether both are of one built-in scene, perhaps from other numbers.
    fn has_same_name(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Short(one), Self::Short(other)) => {
                one.split('&').next() == other.split('&').next()
            }
            _ => false,
        }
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
    /// The document as it was opened, and as it is.
    opened: Revision,
    revision: Revision,
    /// The user has gone to another address, which may or may not have opened.
    is_visiting: bool,
}

impl App {
    /// The page has opened at this address, or the user has gone to it.
    pub(super) fn visit(&mut self, link: Option<&str>) {
        self.address_bar = Some(AddressBar {
            is_visiting: true,
            ..self.present_address()
        });
        if let Some(link) = link {
            let document = link::read(link, self.new_seed());
            self.open_at_once(Purpose::Open, document);
        }
    }

    /// Keeps the address in step with the document. A window that has no address bar never visits.
    pub(super) fn keep_address(&mut self, ctx: &egui::Context) {
        let Some(before) = &self.address_bar else {
            return;
        };
        let is_up_to_date = before.revision == self.session.revision() && !before.is_visiting;
        let is_dragging = ctx.input(super::gesture::is_dragging);
        let is_unsettled = is_dragging || ctx.text_edit_focused() || self.files.is_unsettled();
        if is_up_to_date || is_unsettled {
            return;
        }

        let now = self.present_address();
        let is_another_scene = now.opened != before.opened;
        let has_arrived = before.is_visiting && is_another_scene && !self.session.is_unsaved();
        let entry = if is_another_scene
            && !before.is_visiting
            && !now.address.has_same_name(&before.address)
        {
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
        let address = match short_link::write(document.kind) {
            Some(link) if revision == opened => Address::Short(link),
            _ => Address::Whole(Box::new(document.clone())),
        };
        AddressBar {
            address,
            opened,
            revision,
            is_visiting: false,
        }
    }
}
