//! Keeps a copy of unsaved work where it survives a crash.

use crate::app::Effect;
use crate::app::input::gesture;
use crate::app::session::Revision;
use crate::app::shared::Shared;
use std::time::Duration;

/// Seconds between two backups during a drag. Any other edit is backed up at once.
const INTERVAL: f64 = 0.5;

/// What the shell has been asked to back up.
#[derive(Default)]
pub(in crate::app) struct BackedUp {
    pub(super) revision: Option<Revision>,
    /// What was last handed to the browser as a download. Its backup stays, in case that failed.
    pub(super) downloaded: Option<Revision>,
    /// Of the latest backup, in seconds.
    time: f64,
}

impl BackedUp {
    /// Keeps the backup in step with the unsaved work.
    pub fn follow(&mut self, shared: &mut Shared, ctx: &egui::Context) {
        let revision = Some(shared.session.revision());
        if !shared.session.is_unsaved() && revision != self.downloaded {
            return self.discard(shared);
        }
        if revision == self.revision {
            return;
        }
        let now = ctx.input(|input| input.time);
        let wait = self.time + INTERVAL - now;
        if ctx.input(gesture::is_dragging) && wait > 0.0 {
            return ctx.request_repaint_after(Duration::from_secs_f64(wait));
        }
        self.time = now;
        self.keep(shared);
    }

    /// Does not wait for a drag to end.
    pub fn keep_now(&mut self, shared: &mut Shared) {
        if shared.session.is_unsaved() && self.revision != Some(shared.session.revision()) {
            self.keep(shared);
        }
    }

    fn keep(&mut self, shared: &mut Shared) {
        self.revision = Some(shared.session.revision());
        let document = Box::new(shared.session.document().clone());
        shared.effects.push(Effect::Backup(Some(document)));
    }

    pub fn discard(&mut self, shared: &mut Shared) {
        if self.revision.is_some() && self.revision != self.downloaded {
            self.revision = None;
            shared.effects.push(Effect::Backup(None));
        }
    }
}
