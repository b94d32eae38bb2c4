//! The event loop. It draws a frame when egui or the application asks for one, and otherwise sleeps.

use super::Host;
use super::keys::KeysDown;
use super::mouse::Mouse;
use super::one_try::Attempt;
use super::pace::Pace;
use super::screen::Screen;
use super::textures::Textures;
use crate::app::{App, Effect, FileAction, Loadable, Report, WalkAction};
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

/// egui asks for its next frame after some huge time when it wants none. This is huge enough.
const NEVER: Duration = Duration::from_secs(3600);
/// The wait after a skipped frame: too short to see, and long enough not to keep a processor busy.
const RETRY: Duration = Duration::from_millis(10);
/// The longest that a draft stays on the screen.
const SETTLE: Duration = Duration::from_millis(200);
/// If this many screens in a row are lost before they show a frame, another would be lost too.
const MOST_LOSSES: u32 = 3;

/// What wakes the event loop from outside.
pub(super) enum Wake {
    /// The host has news.
    News,
    Screen(Box<Result<Screen, pixels::Error>>),
    /// The GPU has forgotten all that it was given, and a new screen is needed.
    ScreenLost,
    #[cfg(not(target_arch = "wasm32"))]
    ScreenReader(egui_winit::accesskit_winit::Event),
    #[cfg(target_arch = "wasm32")]
    Mirror(egui::accesskit::ActionRequest),
}

pub(super) struct Shell {
    app: App,
    pub host: Host,
    window: Option<(Arc<Window>, egui_winit::State)>,
    screen: Option<Screen>,
    textures: Textures,
    pace: Pace,
    /// How many screens have been lost since a frame was last shown.
    losses: u32,
    mouse: Mouse,
    keys_down: KeysDown,
    title: String,
    is_hidden: bool,
}

impl Shell {
    pub fn new(app: App, host: Host) -> Self {
        Self {
            app,
            host,
            window: None,
            screen: None,
            textures: Textures::default(),
            pace: Pace::default(),
            losses: 0,
            mouse: Mouse::default(),
            keys_down: KeysDown::default(),
            title: String::new(),
            is_hidden: false,
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), pixels::Error> {
        let (Some((window, egui)), Some(screen)) = (&mut self.window, &mut self.screen) else {
            return Ok(());
        };
        // The frame, the surface and egui all take their size from this one reading.
        let size = screen.wanted_size();
        if size.contains(&0) || self.is_hidden || window.is_minimized() == Some(true) {
            return Ok(());
        }
        let ctx = egui.egui_ctx().clone();
        let mut input = egui.take_egui_input(window);
        let points =
            egui::vec2(size[0] as f32, size[1] as f32) / egui_winit::pixels_per_point(&ctx, window);
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points));
        input.max_texture_side = Some(screen.longest_side() as usize);

        let mut output = ctx.run_ui(input, |ui| self.app.update(ui));
        #[cfg(target_arch = "wasm32")]
        Host::serve_fields(&mut output.platform_output, ctx.zoom_factor());
        egui.handle_platform_output(window, std::mem::take(&mut output.platform_output));
        let viewport = output.viewport_output.get(&egui::ViewportId::ROOT);
        let mut delay = viewport.map_or(Duration::MAX, |viewport| viewport.repaint_delay);
        self.textures.follow(&output.textures_delta);
        let scale = self.pace.scale(size, self.app.is_in_motion(&ctx));
        let mut frame = screen.frame(size, scale)?;
        let start = Instant::now();
        if scale < 1.0 {
            self.app.paint_draft(&mut frame, scale);
            // A draft is never the last frame.
            delay = delay.min(SETTLE);
        } else {
            self.app.paint(&mut frame);
        }
        self.pace.record(scale, start.elapsed());
        match screen.show(&ctx, output) {
            Attempt::Shown => self.losses = 0,
            Attempt::Skipped => delay = delay.min(RETRY),
            Attempt::Lost(reason) => {
                self.losses += 1;
                if self.losses > MOST_LOSSES {
                    self.host
                        .give_up(event_loop, &std::io::Error::other(reason));
                } else {
                    self.user_event(event_loop, Wake::ScreenLost);
                }
                return Ok(());
            }
        }

        event_loop.set_control_flow(ControlFlow::Wait);
        if delay.is_zero() {
            window.request_redraw();
        } else if delay < NEVER {
            event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + delay));
        }
        Ok(())
    }

    /// Passes news to the application and effects to the host, also while the window is hidden.
    fn exchange(&mut self, event_loop: &ActiveEventLoop) {
        let Some((window, egui)) = &mut self.window else {
            return;
        };
        for report in self.host.news(self.app.session()) {
            self.app.receive(report);
            window.request_redraw();
        }
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => event_loop.exit(),
                Effect::ToggleFullScreen => Host::toggle_full_screen(window),
                effect => self.host.carry_out(effect, egui.egui_ctx()),
            }
            window.request_redraw();
        }
        #[cfg(target_arch = "wasm32")]
        self.host.keep_exhibit(self.app.exhibit_on_show());
        self.mouse.follow(self.app.wants_mouse(), window, egui);
        if self.title != self.app.title() {
            self.title = self.app.title();
            self.host.set_title(window, &self.title);
        }
    }

    /// Safari opens a file, copies and raises its keyboard only during the user's own event, so
    /// that cannot wait for the next frame. A number that is tapped becomes a field in the second.
    fn answer_gesture(&mut self, event_loop: &ActiveEventLoop) {
        for _ in 0..2 {
            if let Err(error) = self.redraw(event_loop) {
                return self.host.give_up(event_loop, &error);
            }
        }
    }

    fn request_redraw(&self) {
        if let Some((window, _)) = &self.window {
            window.request_redraw();
        }
    }
}

impl ApplicationHandler<Wake> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            self.window = self.host.open_window(event_loop);
            if let Some((window, _)) = &self.window {
                self.host.open_screen(window);
            }
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_redraw();
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        match wake {
            Wake::News => {}
            Wake::Screen(screen) => match *screen {
                Ok(screen) => self.screen.insert(screen).restore(&self.textures),
                Err(error) => self.host.give_up(event_loop, &error),
            },
            // Without a screen, a new one is on its way already.
            Wake::ScreenLost if self.screen.is_none() => {}
            Wake::ScreenLost => {
                // A window can have only one at a time.
                self.screen = None;
                if let Some((window, _)) = &self.window {
                    self.host.open_screen(window);
                }
            }
            #[cfg(target_arch = "wasm32")]
            Wake::Mirror(request) => {
                if let Some((_, egui)) = &mut self.window {
                    egui.egui_input_mut()
                        .events
                        .push(egui::Event::AccessKitActionRequest(request));
                }
            }
            #[cfg(not(target_arch = "wasm32"))]
            Wake::ScreenReader(event) => {
                if let Some((_, egui)) = &mut self.window {
                    Host::serve_screen_reader(egui, &event);
                }
            }
        }
        self.request_redraw();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        let Some((window, egui)) = &mut self.window else {
            return;
        };
        if self.mouse.swallows(&event) {
            return;
        }
        // On a page winit calls each finger a device of its own, and egui would never see a pinch.
        if let WindowEvent::Touch(touch) = &mut event {
            touch.device_id = DeviceId::dummy();
        }
        let earlier_events = egui.egui_input().events.len();
        let needs_frame = egui.on_window_event(window, &event).repaint;
        if let WindowEvent::KeyboardInput { event: key, .. } = &event {
            let events = &mut egui.egui_input_mut().events;
            let new_events = events.split_off(earlier_events);
            events.extend(self.keys_down.add_releases(new_events, key.repeat));
        }
        let is_urgent = cfg!(target_arch = "wasm32") && ends_gesture(&event, egui);
        match event {
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.redraw(event_loop) {
                    self.host.give_up(event_loop, &error);
                }
                return;
            }
            WindowEvent::CloseRequested => self.app.act(FileAction::Quit),
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            // egui-winit knows Cmd from the platform that it was built for, and a page has none.
            WindowEvent::ModifiersChanged(held) => {
                egui.egui_input_mut().modifiers.command |= held.state().super_key()
            }
            WindowEvent::DroppedFile(path) => {
                self.app.receive(Report::Dropped(Loadable::Path(path)))
            }
            // egui pastes only text.
            WindowEvent::KeyboardInput { event, .. } if is_paste(&event, egui) => {
                self.host.carry_out(Effect::PastePicture, egui.egui_ctx())
            }
            _ if !needs_frame => return,
            _ => {}
        }
        if is_urgent {
            self.answer_gesture(event_loop);
        }
        self.request_redraw();
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let DeviceEvent::MouseMotion { delta } = event else {
            return;
        };
        let motion = self.mouse.motion(delta.into());
        if self.mouse.is_captured() {
            self.app.act(WalkAction::LookRound(motion));
            self.request_redraw();
        }
    }

    /// On a page, winit calls this from inside its handler for a resize, where a change of the
    /// pointer's shape panics. So there it must neither set that shape nor draw a frame, which does.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // On Wayland, winit may still be waiting for the frame that was lost with the screen.
        if !cfg!(target_arch = "wasm32")
            && self.losses > 0
            && let Err(error) = self.redraw(event_loop)
        {
            self.host.give_up(event_loop, &error);
        }
        self.exchange(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.back_up_now();
        self.exchange(event_loop);
        // On Wayland, egui's clipboard uses the window's connection without keeping it open.
        if let Some((window, egui)) = self.window.take() {
            drop(egui);
            drop(window);
        }
    }
}

fn is_paste(key: &winit::event::KeyEvent, egui: &egui_winit::State) -> bool {
    let is_v = match key.logical_key.to_text() {
        Some(text) if text.is_ascii() => text.eq_ignore_ascii_case("v"),
        // A keyboard without Latin letters has its shortcuts where an American one does.
        _ => key.physical_key == winit::keyboard::KeyCode::KeyV,
    };
    is_v && key.state.is_pressed() && !key.repeat && egui.egui_input().modifiers.command
}

/// Whether it is the end of a click, a tap or a shortcut.
fn ends_gesture(event: &WindowEvent, egui: &egui_winit::State) -> bool {
    match event {
        WindowEvent::MouseInput { state, .. } => !state.is_pressed(),
        WindowEvent::Touch(touch) => touch.phase == TouchPhase::Ended,
        WindowEvent::KeyboardInput { event, .. } => {
            event.state.is_pressed() && !event.repeat && egui.egui_input().modifiers.command
        }
        _ => false,
    }
}
