//! The browser's address follows the open scene, so that a reload, Back and a shared address all
//! open the right one.

use super::Files;
use crate::app::embedding::LinkOptions;
use crate::app::input::gesture;
use crate::app::session::Revision;
use crate::app::shared::Shared;
use crate::app::{Address, Effect, HistoryEntry, Purpose, Session};
use crate::document::{Document, Kind};
use crate::formats::{self, link, short_link};

/// Which document an address was made for.
#[derive(Clone, Copy)]
struct Addressed {
    series: Revision,
    /// The document as it was opened, and as it is.
    opened: Revision,
    revision: Revision,
    step: usize,
}

impl Addressed {
    fn of(session: &Session) -> Self {
        Self {
            series: session.series(),
            opened: session.opened_revision(),
            revision: session.revision(),
            step: session.document().switches.step,
        }
    }
}

#[derive(Default)]
pub(in crate::app) struct AddressBar {
    /// What the web page was saved with.
    pub own_scene: Option<Document>,
    /// `None` until the first visit. A window that has no address bar never visits.
    stamp: Option<Addressed>,
    /// The user has gone to another address, which may or may not have opened.
    is_visiting: bool,
}

impl AddressBar {
    /// The page was saved with the scene of this link.
    pub fn keep_own_scene(&mut self, link: &str, shared: &mut Shared) {
        match link::read(link, shared.new_seed()) {
            // A built-in lesson stays one.
            Ok(document) if document.kind != Kind::Given => self.own_scene = Some(document),
            Ok(document) => {
                let kind = Kind::OfThisPage;
                self.own_scene = Some(Document { kind, ..document });
            }
            Err(error) => shared.messages.complain(error.to_string()),
        }
    }

    pub fn open_own_scene(&self, files: &mut Files, shared: &mut Shared) {
        if let Some(document) = self.own_scene.clone() {
            files.open_at_once(Purpose::Open, Ok(document), shared);
        }
    }

    /// The page has opened at this address, or the user has gone to it.
    pub fn visit(&mut self, link: Option<&str>, files: &mut Files, shared: &mut Shared) {
        let is_first = self.stamp.replace(Addressed::of(&shared.session)).is_none();
        self.is_visiting = true;
        if let Some(link) = link {
            let document = match &self.own_scene {
                Some(own) if link.starts_with(short_link::THIS_PAGE) => {
                    short_link::at_its_step(own.clone(), link)
                }
                _ => link::read(link, shared.new_seed()),
            };
            let (options, outcome) = LinkOptions::read(link);
            shared.set_options(options);
            // A saved page that cannot open its address says so over its own scene.
            if is_first && document.is_err() {
                self.open_own_scene(files, shared);
            }
            files.open_at_once(Purpose::Open, document, shared);
            if let Err(complaint) = outcome {
                shared.messages.complain(complaint);
            }
        }
        // The user has never seen what was open before.
        if is_first {
            shared.session.forget_history();
        }
    }

    /// Keeps the address in step with the document.
    pub fn follow(&mut self, files: &Files, shared: &mut Shared, ctx: &egui::Context) {
        let Some(before) = self.stamp else {
            return;
        };
        let now = Addressed::of(&shared.session);
        let is_another_scene = now.opened != before.opened;
        let has_moved = self.is_visiting || is_another_scene || now.step != before.step;
        let is_mid_edit = ctx.input(gesture::is_dragging) || ctx.text_edit_focused();
        let has_been_edited = now.revision != before.revision && !is_mid_edit;
        let may_open_another = files.is_saving() || files.prompt.is_some();
        if !(has_moved || has_been_edited) || may_open_another {
            return;
        }

        let document = shared.session.document();
        let address = match short_link::write(document) {
            Some(link) if now.revision == now.opened => Address::Short(link),
            _ => Address::Whole(Box::new(formats::shared(document.clone()))),
        };
        let entry = if now.series != before.series && !self.is_visiting {
            HistoryEntry::New
        } else {
            HistoryEntry::Same
        };
        // The address that has just opened a whole scene is right as it stands.
        let has_arrived = self.is_visiting && is_another_scene && !shared.session.is_unsaved();
        if !(has_arrived && matches!(address, Address::Whole(_))) {
            shared.effects.push(Effect::ShowAddress(address, entry));
        }
        self.stamp = Some(now);
        self.is_visiting = false;
    }
}
