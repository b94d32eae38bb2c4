//! The browser: a canvas for a window, downloads for files, and no threads.
//!
//! What only a page can do is in `web/page.js`.

use super::outbox::Outbox;
use super::screen::Screen;
use super::window::{Shell, Wake};
use crate::app::{
    App, Destination, Effect, Job, Linked, Purpose, Report, Session, Settings, Source, load_image,
};
use crate::formats::{self, Document, ReadError, toml};
use crate::render::export::{Export, Moment};
use crate::scene::{Recipe, limits};
use std::sync::{Arc, mpsc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::Window;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        pub fn canvas() -> web_sys::HtmlCanvasElement;
        pub fn user_agent() -> String;
        pub fn fragment() -> String;
        /// `on_file` gets a name, a size, the bytes (none if there are more than `most_bytes`), and
        /// how the file came: "open", "image" or "drop".
        pub fn listen(on_file: JsValue, on_link: JsValue, on_paste: JsValue, most_bytes: usize);
        pub fn ready();
        pub fn fail(message: &str);
        pub fn set_title(title: &str);
        pub fn ask_before_leaving(asks: bool);
        /// Tells whether the mouse is captured now.
        pub fn capture_mouse(is_wanted: bool) -> bool;
        pub fn choose_file(how: &str);
        pub fn download(name: &str, bytes: Vec<u8>);
        /// These two tell whether the clipboard took it.
        pub async fn copy_link(fragment: &str) -> JsValue;
        pub async fn copy_picture(png: Vec<u8>) -> JsValue;
        pub fn recall(key: &str) -> Option<String>;
        /// Tells whether there was room.
        pub fn remember(key: &str, text: Option<String>) -> bool;
    }
}

/// Starts the program on the page.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| {
        page::fail(&format!("Sightline has stopped: {panic}"))
    }));
    let event_loop = EventLoop::with_user_event()
        .build()
        .expect("a page has one event loop");
    let (outbox, inbox) = Outbox::new(event_loop.create_proxy());
    let seed = super::fresh_seed();

    let settings = Settings::from_toml(&page::recall("settings").unwrap_or_default());
    let mut app = App::new(
        Document::generated(Recipe::RANDOM.with_seed(seed)).into(),
        settings,
        seed,
    );
    // Unsaved work is this tab's own, and so newer than whatever its address opened.
    match (page::recall("unsaved"), page::fragment()) {
        (Some(text), _) => {
            let source = Source::Bytes {
                name: "the unsaved work".into(),
                bytes: text.into(),
            };
            app.receive(loaded(source, Purpose::Recover));
        }
        (None, link) if link.len() > 1 => {
            app.receive(loaded(Source::Link(link, seed), Purpose::Open))
        }
        _ => {}
    }

    let files = outbox.clone();
    let links = outbox.clone();
    let on_file = move |name: String, size: f64, bytes: Vec<u8>, how: String| {
        files.send(match formats::check_size(size as u64) {
            Ok(()) if how == "image" => Report::Image(load_image(name.as_ref(), &bytes)),
            Ok(()) if how == "drop" => Report::Dropped(Source::Bytes { name, bytes }),
            Ok(()) => loaded(Source::Bytes { name, bytes }, Purpose::Open),
            Err(error) => Report::Failed(error.in_file(&name).to_string()),
        });
    };
    let on_link = move |link: String| links.send(loaded(Source::Link(link, seed), Purpose::Open));
    let pastes = outbox.clone();
    let on_paste = move |text: String| pastes.send(Report::Pasted(text));
    page::listen(
        Closure::<dyn Fn(_, _, _, _)>::new(on_file).into_js_value(),
        Closure::<dyn Fn(_)>::new(on_link).into_js_value(),
        Closure::<dyn Fn(_)>::new(on_paste).into_js_value(),
        limits::FILE_BYTES,
    );
    event_loop.spawn_app(Shell::new(
        app,
        Host {
            outbox,
            inbox,
            downloads: Vec::new(),
            screenshots: 0,
        },
    ));
}

fn no_paths(_: &std::path::Path) -> Result<Vec<u8>, ReadError> {
    Err("a page cannot read paths".into())
}

fn loaded(source: Source, purpose: Purpose) -> Report {
    let beside = |_: &_, named: &_, within| formats::images::NO_FILES(named, within);
    source.arrive(purpose, no_paths, beside)
}

impl Outbox {
    /// Sends `yes` or `no`, once the page has answered.
    fn send_either(
        &self,
        answer: impl Future<Output = JsValue> + 'static,
        yes: Report,
        no: Report,
    ) {
        let outbox = self.clone();
        spawn_local(async move { outbox.send(if answer.await.is_truthy() { yes } else { no }) });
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
    screenshots: u32,
}

impl Host {
    pub fn open_window(
        &mut self,
        event_loop: &ActiveEventLoop,
    ) -> Option<(Arc<Window>, egui_winit::State)> {
        // The page decides which keys the browser keeps.
        let attributes = Window::default_attributes()
            .with_canvas(Some(page::canvas()))
            .with_prevent_default(false);
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .inspect_err(|error| self.give_up(event_loop, error))
                .ok()?,
        );
        let ctx = egui::Context::default();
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

    pub fn set_title(&self, _: &Window, title: &str) {
        page::set_title(title);
    }

    /// What has happened since the last call. Each report brings another frame, and so another call.
    pub fn news(&mut self, session: &Session) -> Vec<Report> {
        page::ask_before_leaving(session.is_unsaved());
        let mut news: Vec<Report> = self.inbox.try_iter().collect();
        let Some(mut download) = self.downloads.pop() else {
            return news;
        };
        let written = download.export.write_some(&mut download.bytes);
        if let Ok(done @ ..1.0) = written {
            self.downloads.push(download);
            news.push(Report::Busy(Some(Job {
                label: "Recording",
                done: Some(done),
            })));
            return news;
        }
        let Download { name, bytes, .. } = download;
        news.push(Report::Busy(None));
        news.push(match written {
            Ok(_) => {
                page::download(&name, bytes);
                Report::Done(format!("Sent {name} to your downloads."))
            }
            Err(error) => Report::Failed(format!("Could not make {name}: {error}")),
        });
        news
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
            Err(error) => Report::NotSaved(Some(format!("Could not make {name}: {error}"))),
        });
    }

    fn back_up(&self, document: Option<Box<Document>>) {
        let text = document.map(|document| toml::write(&document)).transpose();
        if !text.is_ok_and(|text| page::remember("unsaved", text)) {
            self.outbox.send(Report::Failed(
                "The browser has no room to back up your edits, so save them soon.".into(),
            ));
        }
    }

    pub fn carry_out(&mut self, effect: Effect, _: &egui::Context) {
        match effect {
            Effect::ChooseFile => page::choose_file("open"),
            Effect::ChooseExhibit => page::choose_file("drop"),
            // The page hands a pasted picture over as a file.
            Effect::PastePicture => {}
            Effect::Check(case) => self.outbox.send(case.run()),
            Effect::ChooseImage => page::choose_file("image"),
            Effect::LoadImageOrScene(source) => {
                let beside = |_: &_, named: &_, within| formats::images::NO_FILES(named, within);
                self.outbox
                    .send(source.load_image_or_scene(no_paths, beside));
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
            Effect::Backup(document) => self.back_up(document),
            Effect::Remember(settings) => {
                if !page::remember("settings", Some(settings.to_toml())) {
                    self.outbox.send(Report::Failed(
                        "The browser will not remember the settings.".into(),
                    ));
                }
            }
            Effect::CancelLoad | Effect::ClaimBackup | Effect::ToggleFullScreen | Effect::Quit => {}
        }
    }

    fn copy_picture(&self, moment: Moment) {
        let mut png = Vec::new();
        match Export::Png(moment).write_some(&mut png) {
            Ok(_) => self.outbox.send_either(
                page::copy_picture(png),
                Report::Done("Copied the picture.".into()),
                Report::Failed(
                    "The browser would not copy the picture. Press P to download it.".into(),
                ),
            ),
            Err(error) => self.outbox.send(Report::Failed(error.to_string())),
        }
    }

    fn copy_link(&self, linked: &Linked) {
        match linked.fragment() {
            Ok(fragment) => self.outbox.send_either(
                async move { page::copy_link(&fragment).await },
                Report::Done(format!("Copied a link to {}.", linked.name())),
                Report::Done(format!(
                    "The link to {} is in the address bar.",
                    linked.name()
                )),
            ),
            Err(refusal) => self.outbox.send(Report::Failed(refusal)),
        }
    }
}
