//! The desktop: a native window, real files, and threads for long work.

mod advice;
mod backup;
mod beside;
mod clipboard;
mod dialogs;
pub mod files;
mod icon;
mod jobs;
mod watch;

use super::screen::Screen;
use super::window::{Shell, Wake};
use crate::app::{App, Effect, Loaded, Purpose, Report, Session, Settings};
use crate::formats::ReadError;
use crate::optics::Engine;

use egui_winit::accesskit_winit;
use jobs::Jobs;
use std::path::PathBuf;
use std::sync::Arc;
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
    pub screenshots: PathBuf,
    pub engine: Engine,
    pub seed: u64,
}

/// Runs the window until it is closed. The error is for the user, with its remedy.
pub fn run(start: Start) -> Result<(), String> {
    advice::explain_missing_libraries();
    let event_loop = EventLoop::with_user_event()
        .build()
        .map_err(|error| advice::no_desktop(&error))?;
    let settings = settings_path()
        .and_then(|path| std::fs::read_to_string(path).ok())
        .unwrap_or_default();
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
        ..Settings::from_toml(&settings)
    };
    let mut app = App::new(start.loaded, settings, start.seed);
    if let Some(error) = start.undecided {
        app.receive(Report::Loaded(Purpose::Open, Box::new(Err(error))));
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

fn settings_path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("sightline/settings.toml"))
}

pub(super) struct Host {
    proxy: EventLoopProxy<Wake>,
    jobs: Jobs,
    backup: backup::Backup,
    watch: watch::Watch,
    screenshots: PathBuf,
    has_had_a_screen: bool,
    failure: Option<String>,
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

impl Host {
    fn new(proxy: EventLoopProxy<Wake>, screenshots: PathBuf) -> Self {
        let jobs = Jobs::new(proxy.clone());
        Self {
            backup: backup::Backup::new(jobs.outbox()),
            watch: watch::Watch::new(jobs.outbox()),
            jobs,
            proxy,
            screenshots,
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
        if is_wanted == is_captured {
            return is_captured;
        }
        // X11 can only confine the pointer, and macOS can only lock it.
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        if is_wanted {
            grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined)
        } else {
            grab(CursorGrabMode::None);
            false
        }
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
        let ctx = ctx.clone();
        match effect {
            Effect::ChooseImage => self.jobs.choose_image(),
Effect::LoadImageOrScene(source) => self.jobs.load_image_or_scene(source),
Effect::ChooseFile => self.jobs.choose_and_load(Purpose::Open),
Effect::ChooseExhibit => self.jobs.choose_and_load(Purpose::Check),
Effect::PastePicture => self.jobs.start("Pasting", |_| clipboard::paste_picture()),
Effect::Check(case) => self.jobs.start("Checking", move |_| Some(case.run())),
            Effect::Load(source, purpose) => self.jobs.load(source, purpose),
            Effect::Save(document, destination) => self.jobs.save(document, destination),
            Effect::Export(export, name) => self.jobs.export(export, name),
            Effect::Screenshot(moment) => self.jobs.screenshot(moment, self.screenshots.clone()),
            Effect::CancelJobs => self.jobs.cancel(),
            Effect::CopyPicture(moment) => self.jobs.start("Copying", move |_| {
                let size = moment.size().map(|side| side as usize);
                ctx.copy_image(egui::ColorImage::from_rgba_premultiplied(
                    size,
                    bytemuck::cast_slice(&moment.pixels()),
                ));
                Some(Report::Done("Copied the picture.".into()))
            }),
            Effect::CopyLink(linked) => self.jobs.start("Copying", move |_| {
                let copied = linked.fragment().map(|link| ctx.copy_text(link));
                Some(copied.map_or_else(Report::Failed, |()| {
                    Report::Done(format!(
                        "Copied a link to {}. Paste it into Sightline, or after the address of its web page.",
                        linked.name()
                    ))
                }))
            }),
            Effect::CancelLoad => self.jobs.cancel_load(),
            Effect::ClaimBackup => self.backup.claim(),
            Effect::Backup(document) => self.backup.keep(document),
            Effect::Remember(settings) => self.jobs.start("Saving", move |_| {
                let saved = files::write_in_new_folder(&settings_path()?, settings.to_toml().as_bytes());
                saved
                    .err()
                    .map(|error| Report::Failed(format!("The settings will not be remembered: {error}")))
            }),
            Effect::ToggleFullScreen | Effect::Quit => {}
        }
    }
}
