//! Long work, each piece on a thread of its own, so that the window never freezes.

use super::files;
use crate::app::{Destination, Job, Purpose, Report, Source};
use crate::render::export::Export;
use crate::shell::outbox::Outbox;
use crate::shell::window::Wake;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use winit::event_loop::EventLoopProxy;

/// What a job and the window share.
#[derive(Default)]
pub(super) struct Ticket {
    /// `None` while a dialog is open, and once it is over.
    shown: Mutex<Option<Job>>,
    is_cancelled: AtomicBool,
    /// Whether closing the window lets it finish: a picture or a scene, but not a long film.
    is_awaited: AtomicBool,
}

impl Ticket {
    fn show(&self, job: Option<Job>) -> Option<Job> {
        std::mem::replace(
            &mut self.shown.lock().unwrap_or_else(PoisonError::into_inner),
            job,
        )
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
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
        let (ticket, outbox) = (Arc::new(Ticket::default()), self.outbox());
        ticket.show(Some(Job { label, done: None }));
        let shared = Arc::clone(&ticket);
        let thread = std::thread::spawn(move || {
            let report = work(&shared);
            shared.show(None);
            report.map_or_else(|| outbox.wake(Wake::News), |report| outbox.send(report));
        });
        self.running.push((ticket, thread));
    }

    pub fn cancel(&mut self) {
        self.running
            .iter()
            .for_each(|(ticket, _)| ticket.is_cancelled.store(true, Ordering::Relaxed));
    }

    pub fn cancel_load(&self) {
        self.latest_load
            .iter()
            .for_each(|ticket| ticket.is_cancelled.store(true, Ordering::Relaxed));
    }

    pub fn news(&mut self) -> Vec<Report> {
        self.running.retain(|(_, thread)| !thread.is_finished());
        let mut wanted = self
            .running
            .iter()
            .filter(|(ticket, _)| !ticket.is_cancelled());
        let job = wanted.find_map(|(ticket, _)| {
            ticket
                .shown
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .clone()
        });
        let busy = (job != self.shown).then(|| Report::Busy(job.clone()));
        self.shown = job;
        self.inbox.try_iter().chain(busy).collect()
    }

    pub fn load(&mut self, source: Source, purpose: Purpose) {
        self.load_chosen(purpose, |_| Some(source));
    }

    pub fn choose_and_load(&mut self) {
        let kinds = ["toml", "png", "svg", "txt", "csv", "cub", "map"];
        let dialog = rfd::AsyncFileDialog::new()
            .set_title("Open a scene")
            .add_filter("Scenes, screenshots, maps and drawings", &kinds)
            .add_filter("All files", &["*"])
            .pick_file();
        let outbox = self.outbox();
        self.load_chosen(Purpose::Open, move |ticket| {
            ask(dialog, ticket, &outbox).map(Source::Path)
        });
    }

    fn load_chosen(
        &mut self,
        purpose: Purpose,
        choose: impl FnOnce(&Ticket) -> Option<Source> + Send + 'static,
    ) {
        self.cancel_load();
        self.start(
            if purpose == Purpose::NewWalls {
                "Making walls"
            } else {
                "Opening"
            },
            move |ticket| {
                let loaded = choose(ticket)?.load(files::read);
                (!ticket.is_cancelled()).then(|| Report::Loaded(purpose, Box::new(loaded)))
            },
        );
        self.latest_load = self.running.last().map(|(ticket, _)| Arc::clone(ticket));
    }

    pub fn write(&mut self, mut export: Export, destination: Destination, screenshots: PathBuf) {
        let (outbox, extension, is_scene) = (
            self.outbox(),
            export.extension(),
            matches!(export, Export::Scene(_)),
        );
        let (dialog, path) = match destination {
            Destination::Ask(name) => (
                Some(
                    rfd::AsyncFileDialog::new()
                        .set_title("Save as")
                        .set_file_name(name)
                        .add_filter(extension, &[extension])
                        .save_file(),
                ),
                None,
            ),
            Destination::Over(path) => (None, Some(path)),
            Destination::Screenshots => (None, None),
        };
        self.start("Saving", move |ticket| {
            let not_written = |error: Option<String>| {
                if is_scene {
                    Some(Report::NotSaved(error))
                } else {
                    error.map(Report::Failed)
                }
            };
            let path = match dialog.map(|dialog| {
                ask(dialog, ticket, &outbox).map(|path| with_extension(path, extension))
            }) {
                Some(None) => return not_written(None),
                Some(Some(Err(refusal))) => return not_written(Some(refusal)),
                Some(Some(Ok(chosen))) => Some(chosen),
                None => path,
            };
            ticket.is_awaited.store(true, Ordering::Relaxed);
            let fill = |out: &mut dyn Write| fill(&mut export, out, ticket, &outbox);
            let written = match &path {
                Some(path) => files::write(path, fill).map(|()| path.clone()),
                None => files::write_screenshot(&screenshots, fill),
            };
            match written {
                Ok(path) if is_scene => Some(Report::Saved(path.display().to_string(), Some(path))),
                Ok(path) => Some(Report::Done(format!("Saved {}", path.display()))),
                Err(_) if ticket.is_cancelled() => not_written(None),
                Err(error) => not_written(Some(format!(
                    "Could not save to {}: {error}",
                    path.unwrap_or(screenshots).display()
                ))),
            }
        });
    }
}

/// Closing waits for what is being written. A film is cancelled first, and leaves no file behind.
impl Drop for Jobs {
    fn drop(&mut self) {
        self.cancel();
        for (_, thread) in self
            .running
            .drain(..)
            .filter(|(ticket, _)| ticket.is_awaited.load(Ordering::Relaxed))
        {
            thread.join().ok();
        }
    }
}

fn fill(
    export: &mut Export,
    out: &mut dyn Write,
    ticket: &Ticket,
    outbox: &Outbox,
) -> io::Result<()> {
    loop {
        match export.write_some(out)? {
            1.0.. => return Ok(()),
            _ if ticket.is_cancelled() => return Err(io::Error::other("cancelled")),
            done => ticket.show(Some(Job {
                label: "Recording",
                done: Some(done),
            })),
        };
        outbox.wake(Wake::News);
    }
}

/// Waits for a file dialog. Where there is none to show, it answers at once with nothing.
fn ask(
    dialog: impl Future<Output = Option<rfd::FileHandle>>,
    ticket: &Ticket,
    outbox: &Outbox,
) -> Option<PathBuf> {
    let (job, asked) = (ticket.show(None), Instant::now());
    let path = pollster::block_on(dialog).map(|file| file.path().to_owned());
    if path.is_none() && asked.elapsed() < Duration::from_millis(250) {
        outbox.send(Report::Failed("No file dialog could be opened. Install xdg-desktop-portal or zenity; a screenshot (P) also holds the whole scene.".into()));
    }
    ticket.show(job);
    outbox.wake(Wake::News);
    path
}

/// Adds the extension if it was left out. The dialog has not asked about replacing that other name.
fn with_extension(path: PathBuf, extension: &str) -> Result<PathBuf, String> {
    match path.with_added_extension(extension) {
        _ if path
            .extension()
            .is_some_and(|given| given.eq_ignore_ascii_case(extension)) =>
        {
            Ok(path)
        }
        full if full.exists() => Err(format!(
            "Not saved: {} exists already. To replace it, choose it by its whole name.",
            full.display()
        )),
        full => Ok(full),
    }
}
