//! The desktop: a native window, real files, and threads for long work.

pub(super) mod advice;
mod backup;
mod beside;
mod child;
mod clipboard;
mod dialogs;
pub mod files;
mod icon;
mod jobs;
pub mod languages;
mod leash;
mod screenshots;
mod watch;
mod workshop;

pub use child::ChildProgram;
pub use workshop::CodeFile;

use super::screen::Screen;
use super::window::{Shell, Wake};
use crate::app::{App, Effect, Linked, Loaded, PageAddress, Purpose, Report, Session, Settings};
use crate::app::{EmbedCode, WorkshopAction, WorkshopEffect};
use crate::formats::ReadError;
use crate::optics::Engine;

use egui_winit::accesskit_winit;
use jobs::Jobs;
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::window::{CursorGrabMode, Window};

/// What the window opens with.
pub struct Start {
    pub loaded: Loaded,
    /// The refusal of a file whose map the user is to choose in the window.
    pub undecided: Option<ReadError>,
    /// Whether the user named it. If so, unsaved work from last time is offered, not opened.
    pub is_named: bool,
    /// The folder for screenshots, if the user has chosen one.
    pub screenshots: Option<PathBuf>,
    pub engine: Engine,
    pub seed: u64,
    /// With this, it opens in the workshop.
    pub code: Option<CodeFile>,
}

/// Runs the window until it is closed. The error is for the user, with its remedy.
pub fn run(start: Start) -> Result<(), String> {
    advice::explain_missing_libraries();
    let mut builder = EventLoop::with_user_event();
    // That menu's Quit would take Cmd+Q, and end the program without asking about unsaved edits.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let event_loop = builder
        .build()
        .map_err(|error| advice::no_desktop(&error))?;
    let mut host = Host::new(event_loop.create_proxy(), start.screenshots);
    if let Some(source) = host.backup.adopt_orphan() {
        let purpose = if start.is_named {
            Purpose::OfferRecovery
        } else {
            Purpose::Recover
        };
        host.jobs.load(source, purpose);
    }
    let settings = Settings {
        engine: start.engine,
        ..settings()
    };
    host.page_address = settings.page_address.clone();
    let mut app = App::new(start.loaded, settings, start.seed);
    if let Some(error) = start.undecided {
        app.receive(Report::Loaded(Purpose::Open, Box::new(Err(error))));
    }
    if let Some(file) = start.code {
        app.act(WorkshopAction::Open);
        host.workshop.use_file(file);
    }
    let mut shell = Shell::new(app, host);
    let ended = event_loop
        .run_app(&mut shell)
        .map_err(|error| error.to_string());
    shell.host.failure.take().map_or(ended, Err)
}

/// The usual size, or less on a small monitor.
fn first_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    const TITLE_BAR: f64 = 48.0;
    // Some systems report a monitor of no size.
    const SMALLEST_MONITOR: f64 = 200.0;
    let mut size = LogicalSize::new(1280.0_f64, 720.0);
    if let Some(monitor) = event_loop.primary_monitor() {
        let room = monitor.size().to_logical::<f64>(monitor.scale_factor());
        if room.height > SMALLEST_MONITOR {
            size.width = size.width.min(room.width);
            size.height = size.height.min(room.height - TITLE_BAR);
        }
    }
    size
}

fn settings() -> Settings {
    let text = settings_path().and_then(|path| std::fs::read_to_string(path).ok());
    Settings::from_toml(&text.unwrap_or_default())
}

fn settings_path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("sightline/settings.toml"))
}

pub(super) struct Host {
    proxy: EventLoopProxy<Wake>,
    jobs: Jobs,
    backup: backup::Backup,
    watch: watch::FileWatch,
    workshop: workshop::WorkshopHost,
    /// What dialogs stay in front of.
    window: Weak<Window>,
    screenshots: Vec<PathBuf>,
    page_address: Option<PageAddress>,
    has_had_a_screen: bool,
    failure: Option<String>,
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

impl Host {
    fn new(proxy: EventLoopProxy<Wake>, screenshots: Option<PathBuf>) -> Self {
        let jobs = Jobs::new(proxy.clone());
        Self {
            backup: backup::Backup::new(jobs.outbox()),
            watch: watch::FileWatch::new(jobs.outbox()),
            workshop: workshop::WorkshopHost::new(jobs.outbox()),
            jobs,
            proxy,
            window: Weak::new(),
            screenshots: screenshots::folders(screenshots),
            page_address: None,
            has_had_a_screen: false,
            failure: None,
        }
    }

    pub fn open_window(
        &mut self,
        event_loop: &ActiveEventLoop,
    ) -> Option<(Arc<Window>, egui_winit::State)> {
        let size = first_size(event_loop);
        // A screen reader must be told of the window before it is shown.
        let attributes = Window::default_attributes()
            .with_title("Sightline")
            .with_inner_size(size)
            .with_window_icon(icon::icon())
            .with_visible(false);
        let window = event_loop
            .create_window(attributes)
            .inspect_err(|error| self.give_up(event_loop, error))
            .ok()
            .map(Arc::new)?;
        let mut egui = egui_winit::State::new(
            egui::Context::default(),
            egui::ViewportId::ROOT,
            &window,
            None,
            None,
            None,
        );
        egui.init_accesskit(event_loop, &window, self.proxy.clone());
        window.set_visible(true);
        self.window = Arc::downgrade(&window);
        Some((window, egui))
    }

    pub fn open_screen(&mut self, window: &Arc<Window>) {
        let screen = pollster::block_on(Screen::new(Arc::clone(window)));
        self.has_had_a_screen |= screen.is_ok();
        // On X11 a driver draws only at the window's very size, so that must be one that it can.
        let longest = screen.as_ref().map(Screen::longest_side).ok();
        window.set_max_inner_size(longest.map(|side| winit::dpi::PhysicalSize::new(side, side)));
        self.proxy.send_event(Wake::Screen(Box::new(screen))).ok();
    }

    pub fn give_up(&mut self, event_loop: &ActiveEventLoop, error: &dyn std::error::Error) {
        self.failure = Some(if self.has_had_a_screen {
            advice::driver_stopped(error)
        } else {
            advice::no_driver(error)
        });
        event_loop.exit();
    }

    pub fn serve_screen_reader(egui: &mut egui_winit::State, event: &accesskit_winit::Event) {
        match &event.window_event {
            accesskit_winit::WindowEvent::InitialTreeRequested => {
                egui.egui_ctx().enable_accesskit()
            }
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                egui.on_accesskit_action_request(request.clone())
            }
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                egui.egui_ctx().disable_accesskit()
            }
        }
    }

    pub fn size_px(window: &Window) -> [u32; 2] {
        window.inner_size().into()
    }

    /// Tells whether the mouse is captured now. Only the window that has the keyboard may keep it.
    pub fn capture_mouse(window: &Window, is_wanted: bool, is_captured: bool) -> bool {
        let is_wanted = is_wanted && window.has_focus();
        // X11 can only confine the pointer, and macOS can only lock it.
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        let has_it = if is_wanted == is_captured {
            is_captured
        } else if is_wanted {
            grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined)
        } else {
            grab(CursorGrabMode::None);
            false
        };
        // egui shows the pointer whenever it changes its shape.
        if has_it || is_captured {
            window.set_cursor_visible(!has_it);
        }
        has_it
    }

    pub fn toggle_full_screen(window: &Window) {
        let whole_screen = winit::window::Fullscreen::Borderless(None);
        window.set_fullscreen(window.fullscreen().is_none().then_some(whole_screen));
    }

    pub fn set_title(&self, window: &Window, title: &str) {
        window.set_title(title);
    }

    /// What has happened since the last call. The session's file is watched for changes.
    pub fn news(&mut self, session: &Session) -> Vec<Report> {
        self.watch.follow(session);
        self.jobs.news()
    }

    pub fn carry_out(&mut self, effect: Effect, ctx: &egui::Context) {
        let Some(window) = self.window.upgrade() else {
            return;
        };
        match effect {
            Effect::ChooseImage => self.jobs.choose_image(&window),
            Effect::LoadImageOrScene(source) => self.jobs.load_image_or_scene(source),
            Effect::ChooseFile => self.jobs.choose_and_load(Purpose::Open, &window),
            Effect::ChooseExhibit => self.jobs.choose_and_load(Purpose::Check, &window),
            Effect::PastePicture => self
                .jobs
                .start(english!("Pasting"), |_| clipboard::paste_picture()),
            Effect::Check(case) => self.jobs.start(english!("Checking"), move |_| {
                Some(Report::Checked(case.run()))
            }),
            Effect::Load(source, purpose) => self.jobs.load(source, purpose),
            Effect::Save(document, destination) => self.jobs.save(document, destination, &window),
            Effect::Export(export, name) => self.jobs.export(export, name, &window),
            Effect::Screenshot(moment) => self.jobs.screenshot(moment, self.screenshots.clone()),
            Effect::CancelJobs => self.jobs.cancel(),
            Effect::CopyPicture(moment) => self.jobs.start(english!("Copying"), move |_| {
                Some(clipboard::copy_picture(&moment))
            }),
            Effect::CopyLink(linked) => self.copy_link(linked, ctx.clone()),
            Effect::CopyEmbedCode(code) => self.copy_embed_code(code, ctx.clone()),
            Effect::CancelLoad => self.jobs.cancel_load(),
            Effect::ClaimBackup => self.backup.claim(),
            Effect::Backup(document) => self.backup.keep(document),
            Effect::LoadLanguage(code) => self
                .jobs
                .outbox()
                .send(Report::Language(languages::built_in(code))),
            Effect::Remember(settings) => self.remember(settings),
            Effect::Workshop(WorkshopEffect::Run(errand)) => self.workshop.run(errand),
            Effect::Workshop(WorkshopEffect::UseFile(None)) => self.jobs.choose_code(&window),
            Effect::Workshop(WorkshopEffect::UseFile(Some(path))) => {
                self.workshop.use_file(CodeFile {
                    path,
                    command: None,
                });
            }
            // The window does the first two, and only a page asks for the others.
            Effect::ToggleFullScreen | Effect::Quit => {}
            Effect::Paste
            | Effect::SaveWebPage(..)
            | Effect::ShowAddress(..)
            | Effect::Workshop(_) => {}
        }
    }

    fn copy_link(&mut self, linked: Linked, ctx: egui::Context) {
        let address = self.page_address.clone();
        self.jobs.start(english!("Copying"), move |_| {
            let fragment = match linked.fragment() {
                Ok(fragment) => fragment,
                Err(refusal) => return Some(Report::Failed(refusal)),
            };
            let (link, more) = match address {
                Some(address) => (format!("{address}{fragment}"), tr!("It leads to {address}", address)),
                None => (fragment, tr!("It opens only when pasted into Sightline. For one that opens in a browser, choose File, Web address for links.").into()),
            };
            ctx.copy_text(link);
            Some(Report::Done(format!("{} {more}", linked.copied())))
        });
    }

    fn copy_embed_code(&mut self, code: EmbedCode, ctx: egui::Context) {
        let address = self.page_address.clone();
        self.jobs.start(english!("Copying"), move |_| {
            Some(match code.write(address) {
                Ok((html, news)) => {
                    ctx.copy_text(html);
                    Report::Done(news)
                }
                Err(refusal) => Report::Failed(refusal),
            })
        });
    }

    fn remember(&mut self, settings: Settings) {
        self.page_address = settings.page_address.clone();
        self.jobs.start(english!("Saving"), move |ticket| {
            ticket.start_writing();
            let text = settings.to_toml();
            let error = files::write_in_new_folder(&settings_path()?, text.as_bytes()).err()?;
            Some(Report::Failed(tr!(
                "The settings will not be remembered: {error}",
                error
            )))
        });
    }
}
