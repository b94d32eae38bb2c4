//! Long work, each piece on a thread of its own, so that the window never freezes.

use super::dialogs::Dialog;
use super::{files, screenshots};
use crate::app::{Destination, Job, Loadable, Purpose, Report, WorkshopNews, load_image};
use crate::document::Document;
use crate::render::export::{Export, Moment};
use crate::shell::outbox::Outbox;
use crate::shell::window::Wake;
use crate::translation::{speak, spoken};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use winit::event_loop::EventLoopProxy;
use winit::window::Window;

/// What a job and the window share.
pub(super) struct Ticket {
    /// `None` while a dialog is open, and once it is over.
    shown: Mutex<Option<Job>>,
    is_cancelled: AtomicBool,
    /// Whether closing the window waits for it, as it does for whatever is writing a file.
    is_awaited: AtomicBool,
    outbox: Outbox,
}

impl Ticket {
    fn shown(&self) -> Option<Job> {
        self.shown
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    fn show(&self, job: Option<Job>) {
        *self.shown.lock().unwrap_or_else(PoisonError::into_inner) = job;
        self.outbox.wake(Wake::News);
    }

    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn start_writing(&self) {
        self.is_awaited.store(true, Ordering::Relaxed);
    }

    /// The file that the user chose. If there can be none, the user is told why.
    fn ask(&self, dialog: Dialog) -> Option<PathBuf> {
        let job = self.shown();
        self.show(None);
        let answer = dialog.wait();
        self.show(job);
        answer.unwrap_or_else(|refusal| {
            self.outbox.send(Report::Failed(refusal));
            None
        })
    }

    /// Writes all of an export, unless it is cancelled.
    fn fill(&self, export: &mut Export, out: &mut dyn Write) -> io::Result<()> {
        loop {
            let done = export.write_some(out)?;
            if done >= 1.0 {
                return Ok(());
            }
            if self.is_cancelled() {
                return Err(io::Error::other("cancelled"));
            }
            self.show(Some(Job {
                label: tr!("Recording"),
                done: Some(done),
            }));
        }
    }
}

pub(super) struct Jobs {
    outbox: Outbox,
    inbox: mpsc::Receiver<Report>,
    running: Vec<(Arc<Ticket>, JoinHandle<()>)>,
    /// The load that was asked for last. It makes any before it pointless.
    latest_load: Option<Arc<Ticket>>,
    shown: Option<Job>,
}

impl Jobs {
    pub fn new(proxy: EventLoopProxy<Wake>) -> Self {
        let (outbox, inbox) = Outbox::new(proxy);
        Self {
            outbox,
            inbox,
            running: Vec::new(),
            latest_load: None,
            shown: None,
        }
    }

    pub fn outbox(&self) -> Outbox {
        self.outbox.clone()
    }

    pub fn start(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Ticket) -> Option<Report> + Send + 'static,
    ) {
        let ticket = Arc::new(Ticket {
            shown: Mutex::new(Some(Job { label, done: None })),
            is_cancelled: AtomicBool::new(false),
            is_awaited: AtomicBool::new(false),
            outbox: self.outbox(),
        });
        let shared = Arc::clone(&ticket);
        let language = spoken();
        let thread = std::thread::spawn(move || {
            speak(language);
            let report = work(&shared);
            shared.show(None);
            if let Some(report) = report {
                shared.outbox.send(report);
            }
        });
        self.running.push((ticket, thread));
    }

    pub fn cancel(&mut self) {
        for (ticket, _) in &self.running {
            ticket.cancel();
        }
    }

    pub fn cancel_load(&self) {
        if let Some(ticket) = &self.latest_load {
            ticket.cancel();
        }
    }

    pub fn news(&mut self) -> Vec<Report> {
        self.running.retain(|(_, thread)| !thread.is_finished());
        let mut news: Vec<Report> = self.inbox.try_iter().collect();
        let mut wanted = self
            .running
            .iter()
            .filter(|(ticket, _)| !ticket.is_cancelled());
        let job = wanted.find_map(|(ticket, _)| ticket.shown());
        if job != self.shown {
            self.shown = job.clone();
            news.push(Report::Busy(job));
        }
        news
    }

    pub fn load(&mut self, source: Loadable, purpose: Purpose) {
        self.load_chosen(purpose, |_| Some(source));
    }

    pub fn choose_and_load(&mut self, purpose: Purpose, window: &Window) {
        let title = if purpose == Purpose::Check {
            tr!("Open a picture or a table from your raycaster")
        } else {
            tr!("Open a scene, a map or a drawing")
        };
        let dialog = Dialog::open(window, title);
        self.load_chosen(purpose, |ticket| ticket.ask(dialog).map(Loadable::Path));
    }

    pub fn choose_image(&mut self, window: &Window) {
        let dialog = Dialog::open_image(window);
        self.start(tr!("Opening"), move |ticket| {
            let path = ticket.ask(dialog)?;
            let bytes = files::read(&path).map_err(|error| error.to_string());
            let image = bytes.and_then(|bytes| load_image(&path, &bytes));
            (!ticket.is_cancelled()).then_some(Report::Image(image))
        });
    }

    pub fn choose_code(&mut self, window: &Window) {
        let dialog = Dialog::open(window, tr!("Open your .py or .js file"));
        self.start(tr!("Opening"), move |ticket| {
            Some(Report::Workshop(WorkshopNews::Chosen(ticket.ask(dialog)?)))
        });
    }

    pub fn load_image_or_scene(&mut self, source: Loadable) {
        self.start(tr!("Opening"), move |ticket| {
            let report = source.load_image_or_scene(files::read, files::read_beside);
            (!ticket.is_cancelled()).then_some(report)
        });
    }

    fn load_chosen(
        &mut self,
        purpose: Purpose,
        choose: impl FnOnce(&Ticket) -> Option<Loadable> + Send + 'static,
    ) {
        self.cancel_load();
        let label = if purpose == Purpose::NewWalls {
            tr!("Making walls")
        } else {
            tr!("Opening")
        };
        self.start(label, move |ticket| {
            let report = choose(ticket)?.arrive(purpose, files::read, files::read_beside);
            (!ticket.is_cancelled()).then_some(report)
        });
        self.latest_load = self.running.last().map(|(ticket, _)| Arc::clone(ticket));
    }

    pub fn save(&mut self, document: Box<Document>, destination: Destination, window: &Window) {
        match destination {
            Destination::Over(file) => self.start(tr!("Saving"), move |ticket| {
                ticket.start_writing();
                Some(files::save(&document, &file.path, Some(file.fingerprint)))
            }),
            Destination::Ask(name) => {
                let dialog = Dialog::save(window, name, "toml");
                self.start(tr!("Saving"), move |ticket| match ticket.ask(dialog) {
                    Some(path) => {
                        ticket.start_writing();
                        Some(files::save(&document, &path, None))
                    }
                    None => Some(Report::NotSaved(None)),
                });
            }
        }
    }

    pub fn export(&mut self, mut export: Export, name: String, window: &Window) {
        let dialog = Dialog::save(window, name, export.extension());
        self.start(tr!("Saving"), move |ticket| {
            let path = ticket.ask(dialog)?;
            ticket.start_writing();
            match files::write(&path, |out| ticket.fill(&mut export, out)) {
                Ok(()) => Some(Report::Done(tr!("Saved {file}", file = path.display()))),
                Err(_) if ticket.is_cancelled() => None,
                Err(error) => Some(Report::Failed(tr!(
                    "Could not save to {path}: {error}",
                    path = path.display(),
                    error
                ))),
            }
        });
    }

    pub fn screenshot(&mut self, moment: Moment, folders: Vec<PathBuf>) {
        self.start(tr!("Saving"), move |ticket| {
            ticket.start_writing();
            let mut png = Vec::new();
            Some(match ticket.fill(&mut Export::Png(moment), &mut png) {
                Ok(()) => screenshots::save(&png, &folders),
                Err(error) => Report::Failed(tr!("Could not make the screenshot: {error}", error)),
            })
        });
    }
}

/// Closing waits for what is being written. A film is cancelled first, and leaves no file behind.
impl Drop for Jobs {
    fn drop(&mut self) {
        self.cancel();
        for (ticket, thread) in self.running.drain(..) {
            if ticket.is_awaited.load(Ordering::Relaxed) {
                thread.join().ok();
            }
        }
    }
}
