//! The browser: a canvas for a window, downloads for files, and no threads.

mod mirror;
mod page;
mod start;
mod workshop;

pub use start::run;

use super::outbox::Outbox;
use super::screen::Screen;
use super::window::Wake;
use crate::app::{
    Destination, Effect, EmbedCode, HistoryEntry, Job, Linked, Loadable, Purpose, Report, Session,
};
use crate::document::Document;
use crate::formats::images::{NO_FILES, Within};
use crate::formats::{ReadError, toml};
use crate::mistakes::check::Exhibit;
use crate::render::export::{Export, Moment};
use crate::translation::Translation;
use base64::prelude::*;
use std::sync::{Arc, mpsc};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::Window;

fn no_paths(_: &std::path::Path) -> Result<Vec<u8>, ReadError> {
    Err("a page cannot read paths".into())
}

fn nothing_beside(_: &std::path::Path, named: &str, within: Within) -> Result<Vec<u8>, String> {
    NO_FILES(named, within)
}

fn loaded(source: Loadable, purpose: Purpose) -> Report {
    source.arrive(purpose, no_paths, nothing_beside)
}

async fn fetched_language(code: &str) -> Report {
    if code == "en" {
        return Report::Language(None);
    }
    let text = page::text_of(code)
        .await
        .ok()
        .and_then(|text| text.as_string());
    match text.and_then(|text| Translation::read(&text).ok()) {
        Some(translation) => Report::Language(Some(translation)),
        None => Report::Failed(tr!("That language could not be fetched.").into()),
    }
}

/// A file that is made a part at a time, between frames.
struct Download {
    name: String,
    export: Export,
    bytes: Vec<u8>,
}

pub(super) struct Host {
    outbox: Outbox,
    inbox: mpsc::Receiver<Report>,
    downloads: Vec<Download>,
    casework: Option<crate::app::Casework>,
    /// What the tab is keeping for the check, in case it is reloaded.
    exhibit: Option<Arc<Exhibit>>,
    screenshots: u32,
    workshop: workshop::WorkshopHost,
}

impl Host {
    fn new(outbox: Outbox, inbox: mpsc::Receiver<Report>) -> Self {
        Self {
            workshop: workshop::WorkshopHost::new(outbox.clone()),
            outbox,
            inbox,
            downloads: Vec::new(),
            casework: None,
            exhibit: None,
            screenshots: 0,
        }
    }

    pub fn open_window(
        &mut self,
        event_loop: &ActiveEventLoop,
    ) -> Option<(Arc<Window>, egui_winit::State)> {
        // The page decides which keys the browser keeps, and whether to take the keyboard at all.
        let attributes = Window::default_attributes()
            .with_canvas(Some(page::canvas()))
            .with_prevent_default(false)
            .with_active(false);
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .inspect_err(|error| self.give_up(event_loop, error))
                .ok()?,
        );
        let ctx = egui::Context::default();
        // A page cannot know whether there is a screen reader.
        ctx.enable_accesskit();
        ctx.set_os(egui::os::OperatingSystem::from_user_agent(
            &page::user_agent(),
        ));
        let egui = egui_winit::State::new(ctx, egui::ViewportId::ROOT, &window, None, None, None);
        Some((window, egui))
    }

    pub fn open_screen(&self, window: &Arc<Window>) {
        let outbox = self.outbox.clone();
        let surface = Arc::clone(window);
        spawn_local(async move {
            page::until_context_is_back().await;
            let screen = Screen::new(surface).await.inspect(|_| page::ready());
            outbox.wake(Wake::Screen(Box::new(screen)));
        });
    }

    pub fn give_up(&mut self, event_loop: &ActiveEventLoop, error: &dyn std::error::Error) {
        page::fail(&format!("Sightline cannot draw in this browser: {error}"));
        event_loop.exit();
    }

    /// winit's size is exact to the pixel, but leaves out a pixel ratio that is only emulated, as by
    /// the phone view of a browser's developer tools.
    pub fn size_px(window: &Window) -> [u32; 2] {
        let canvas = page::canvas();
        let exact: [u32; 2] = window.inner_size().into();
        let rough = [canvas.client_width(), canvas.client_height()]
            .map(|side| (f64::from(side) * window.scale_factor()) as u32);
        if exact[0].abs_diff(rough[0]) <= 8 {
            exact
        } else {
            rough
        }
    }

    pub fn capture_mouse(_: &Window, is_wanted: bool, _: bool) -> bool {
        page::capture_mouse(is_wanted)
    }

    pub fn toggle_full_screen(_: &Window) {
        page::toggle_full_screen();
    }

    pub fn set_title(&self, _: &Window, title: &str) {
        page::set_title(title);
    }

    /// Gives the controls what winit's canvas lacks: a keyboard on the screen, a screen reader, and the clipboard.
    pub fn serve_fields(output: &mut egui::PlatformOutput, zoom: f32) {
        match output.ime {
            Some(field) => {
                let rect = field.rect * zoom;
                page::type_at(rect.left(), rect.top(), rect.width(), rect.height());
            }
            None => page::stop_typing(),
        }
        if let Some(tree) = &output.accesskit_update {
            mirror::show(tree, zoom);
        }
        for command in output.commands.drain(..) {
            if let egui::OutputCommand::CopyText(text) = command {
                drop(page::copy("text/plain", text.into_bytes()));
            }
        }
    }

    /// What has happened since the last call. Each report brings another frame, and so another call.
    pub fn news(&mut self, session: &Session) -> Vec<Report> {
        page::set_unsaved(session.is_unsaved());
        let mut news: Vec<Report> = self.inbox.try_iter().collect();
        news.extend(self.go_on_checking());
        let Some(mut download) = self.downloads.pop() else {
            return news;
        };
        let written = download.export.write_some(&mut download.bytes);
        if let Ok(done @ ..1.0) = written {
            self.downloads.push(download);
            news.push(Report::Busy(Some(Job {
                label: english!("Recording"),
                done: Some(done),
            })));
            return news;
        }
        let Download { name, bytes, .. } = download;
        news.push(Report::Busy(None));
        news.push(match written {
            Ok(_) => {
                page::download(&name, bytes);
                Report::Done(tr!("Sent {name} to your downloads.", name))
            }
            Err(error) => Report::Failed(tr!("Could not make {name}: {error}", name, error)),
        });
        news
    }

    /// The page has one thread, so the check gets a share of each frame.
    fn go_on_checking(&mut self) -> Option<Report> {
        let mut casework = self.casework.take()?;
        let start = web_time::Instant::now();
        while start.elapsed().as_millis() < 50 {
            if let Some(checked) = casework.step() {
                return Some(Report::Checked(checked));
            }
        }
        self.casework = Some(casework);
        Some(Report::Busy(None))
    }

    pub fn keep_exhibit(&mut self, exhibit: Option<&Arc<Exhibit>>) {
        if exhibit.map(Arc::as_ptr) != self.exhibit.as_ref().map(Arc::as_ptr) {
            self.exhibit = exhibit.cloned();
            page::keep_exhibit(exhibit.map(|exhibit| BASE64_STANDARD.encode(exhibit.to_bytes())));
        }
    }

    fn start_download(&mut self, export: Export, name: String) {
        self.downloads.push(Download {
            name,
            export,
            bytes: Vec::new(),
        });
    }

    fn save(&self, document: &Document, destination: Destination) {
        let name = match destination {
            Destination::Ask(name) => name,
            Destination::Over(file) => file.path.display().to_string(),
        };
        self.outbox.send(match toml::write(document) {
            Ok(text) => {
                page::download(&name, text.into_bytes());
                Report::Downloaded(name)
            }
            Err(error) => {
                Report::NotSaved(Some(tr!("Could not make {name}: {error}", name, error)))
            }
        });
    }

    fn back_up(&self, document: Option<Box<Document>>) {
        let text = document.map(|document| toml::write(&document)).transpose();
        if !text.is_ok_and(page::back_up) {
            self.outbox.send(Report::Failed(
                tr!("The browser has no room to back up your edits, so save them soon.").into(),
            ));
        }
    }

    pub fn carry_out(&mut self, effect: Effect, _: &egui::Context) {
        match effect {
            Effect::ChooseFile => page::choose_file("open"),
            Effect::ChooseExhibit => page::choose_file("drop"),
            // The page hands a pasted picture over as a file.
            Effect::PastePicture => {}
            Effect::Paste => self.paste(),
            Effect::Check(case) => {
                self.casework = Some(case.begin());
                self.outbox.send(Report::Busy(None));
            }
            Effect::ChooseImage => page::choose_file("image"),
            Effect::LoadImageOrScene(source) => {
                self.outbox
                    .send(source.load_image_or_scene(no_paths, nothing_beside));
            }
            Effect::Load(source, purpose) => self.outbox.send(loaded(source, purpose)),
            Effect::Save(document, destination) => self.save(&document, destination),
            Effect::Export(export, name) => self.start_download(export, name),
            Effect::Screenshot(moment) => {
                self.screenshots += 1;
                self.start_download(
                    Export::Png(moment),
                    format!("sightline-{:03}.png", self.screenshots),
                );
            }
            Effect::CancelJobs => {
                self.downloads
                    .retain(|download| !matches!(download.export, Export::Gif(_)));
                self.outbox.send(Report::Busy(None));
            }
            Effect::CopyPicture(moment) => self.copy_picture(moment),
            Effect::CopyLink(linked) => self.copy_link(&linked),
            Effect::CopyEmbedCode(code) => self.copy_embed_code(&code),
            Effect::SaveWebPage(linked, name) => self.save_web_page(&linked, &name),
            Effect::ShowAddress(address, entry) => {
                page::show_address(&address.fragment(), entry == HistoryEntry::New)
            }
            Effect::ClaimBackup => page::take_over_left_behind(),
            Effect::Backup(document) => self.back_up(document),
            Effect::Remember(settings) => {
                if !page::remember_settings(&settings.to_toml()) {
                    self.outbox.send(Report::Failed(
                        tr!("The browser will not remember the settings.").into(),
                    ));
                }
            }
            Effect::LoadLanguage(code) => {
                let outbox = self.outbox.clone();
                spawn_local(async move { outbox.send(fetched_language(code).await) });
            }
            Effect::Workshop(effect) => self.workshop.carry_out(effect),
            Effect::CancelLoad | Effect::ToggleFullScreen | Effect::Quit => {}
        }
    }

    fn save_web_page(&self, linked: &Linked, name: &str) {
        let packed = linked.fragment_for_a_page();
        self.outbox.send(match packed {
            Ok(packed) => {
                page::save_with_scene(name, &packed);
                Report::Done(tr!(
                    "Sent {name} to your downloads. It opens with no network.",
                    name
                ))
            }
            Err(error) => Report::Failed(tr!("Could not make {name}: {error}", name, error)),
        });
    }

    /// Sends `yes` or `no`, once the browser has answered.
    fn copy(&self, media_type: &str, bytes: Vec<u8>, yes: Report, no: Report) {
        let answer = JsFuture::from(page::copy(media_type, bytes));
        let outbox = self.outbox.clone();
        spawn_local(async move {
            let is_copied = answer.await.is_ok_and(|answer| answer.is_truthy());
            outbox.send(if is_copied { yes } else { no });
        });
    }

    fn copy_picture(&self, moment: Moment) {
        let mut png = Vec::new();
        if let Err(error) = Export::Png(moment).write_some(&mut png) {
            return self.outbox.send(Report::Failed(error.to_string()));
        }
        let copied = Report::Done(tr!("Copied the picture.").into());
        let refused = tr!("The browser would not copy the picture. File, Export downloads it.");
        self.copy("image/png", png, copied, Report::Failed(refused.into()));
    }

    fn copy_embed_code(&self, code: &EmbedCode) {
        let refused = Report::Failed(tr!("The browser would not copy the embed code.").into());
        match code.write(page::public_address()) {
            Ok((html, news)) => self.copy("text/plain", html.into(), Report::Done(news), refused),
            Err(refusal) => self.outbox.send(Report::Failed(refusal)),
        }
    }

    fn paste(&self) {
        let answer = JsFuture::from(page::paste());
        let outbox = self.outbox.clone();
        spawn_local(async move {
            if answer.await.is_err() {
                let refusal = tr!("The browser has handed over nothing to paste. Try File, Open.");
                outbox.send(Report::Failed(refusal.into()));
            }
        });
    }

    fn copy_link(&self, linked: &Linked) {
        let fragment = match linked.fragment() {
            Ok(fragment) => fragment,
            Err(refusal) => return self.outbox.send(Report::Failed(refusal)),
        };
        page::show_address(&fragment, false);
        let copied = linked.copied();
        // A path on this computer is of no use to others, and none of their business.
        let (link, copied) = match page::public_address() {
            Some(address) => (address + &fragment, copied.into()),
            None => (
                fragment,
                format!("{copied} {}", tr!("Paste it into Sightline to open it.")),
            ),
        };
        let refused = Report::Done(tr!("The link is in the address bar.").into());
        self.copy(
            "text/plain",
            link.into_bytes(),
            Report::Done(copied),
            refused,
        );
    }
}
