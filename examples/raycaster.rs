//! A whole raycaster in one file. It uses nothing of Sightline, so copy it and make it yours.
//!
//! Run it with `cargo run --example raycaster`, and walk with the arrow keys. In a project of your
//! own it needs `pixels = "0.17"` and `winit = "0.30"`.

use pixels::{Pixels, SurfaceTexture};
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

const WIDTH: usize = 640;
const HEIGHT: usize = 400;
/// The distance from the eye to the screen, in pixels. Less gives a wider view.
const FOCAL_LENGTH: f64 = 500.0;

/// Each wall is 1 tall. It has two ends, as x and y, and a colour.
const WALLS: [([f64; 2], [f64; 2], [u8; 3]); 6] = [
    ([0.0, 0.0], [8.0, 0.0], [242, 112, 95]),
    ([8.0, 0.0], [8.0, 6.0], [233, 223, 203]),
    ([8.0, 6.0], [0.0, 6.0], [79, 157, 245]),
    ([0.0, 6.0], [0.0, 0.0], [143, 206, 90]),
    ([4.0, 1.5], [5.0, 2.5], [63, 193, 176]),
    ([5.5, 3.5], [3.5, 4.5], [247, 185, 64]),
];

#[derive(Default)]
struct Game {
    x: f64,
    y: f64,
    /// In radians, clockwise from the x axis.
    heading: f64,
    screen: Option<(Arc<Window>, Pixels<'static>)>,
}

/// The distance from (x, y) to the nearest wall in the direction `angle`, and that wall's colour.
fn cast(x: f64, y: f64, angle: f64) -> (f64, [u8; 3]) {
    // How far a point is ahead along the ray, and how far to its side.
    let ahead = |p: [f64; 2]| (p[0] - x) * angle.cos() + (p[1] - y) * angle.sin();
    let aside = |p: [f64; 2]| (p[1] - y) * angle.cos() - (p[0] - x) * angle.sin();
    let mut nearest = (f64::INFINITY, [0, 0, 0]);
    for (a, b, color) in WALLS {
        // The ray's line crosses the wall's at the fraction u of the way from a to b.
        let u = aside(a) / (aside(a) - aside(b));
        let distance = ahead(a) + u * (ahead(b) - ahead(a));
        if (0.0..=1.0).contains(&u) && distance > 0.0 && distance < nearest.0 {
            nearest = (distance, color);
        }
    }
    nearest
}

/// Casts a ray for each column of pixels. The frame has four bytes for each pixel, row by row.
fn draw(frame: &mut [u8], x: f64, y: f64, heading: f64) {
    for column in 0..WIDTH {
        let angle = ((column as f64 + 0.5 - WIDTH as f64 / 2.0) / FOCAL_LENGTH).atan();
        let (distance, color) = cast(x, y, heading + angle);
        // Leave out the cosine, and straight walls bulge: the fisheye effect.
        let depth = distance * angle.cos();
        let height = FOCAL_LENGTH / depth;
        let brightness = (3.0 / depth).min(1.0);
        for row in 0..HEIGHT {
            let below_horizon = row as f64 + 0.5 - HEIGHT as f64 / 2.0;
            let [red, green, blue] = if below_horizon.abs() < height / 2.0 {
                color.map(|byte| (f64::from(byte) * brightness) as u8)
            } else if below_horizon < 0.0 {
                [166, 206, 240]
            } else {
                [137, 144, 155]
            };
            let at = 4 * (row * WIDTH + column);
            frame[at..at + 4].copy_from_slice(&[red, green, blue, 255]);
        }
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let size = LogicalSize::new(WIDTH as u32, HEIGHT as u32);
        let wanted = Window::default_attributes().with_title("Raycaster");
        let wanted = wanted.with_inner_size(size).with_resizable(false);
        let window = Arc::new(events.create_window(wanted).expect("no window"));
        let real = window.inner_size();
        let surface = SurfaceTexture::new(real.width, real.height, window.clone());
        let pixels = Pixels::new(size.width, size.height, surface).expect("no graphics");
        self.screen = Some((window, pixels));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((window, pixels)) = &mut self.screen else {
            return;
        };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Resized(size) => _ = pixels.resize_surface(size.width, size.height),
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                let mut step = 0.0;
                match event.logical_key {
                    Key::Named(NamedKey::ArrowLeft) => self.heading -= 0.06,
                    Key::Named(NamedKey::ArrowRight) => self.heading += 0.06,
                    Key::Named(NamedKey::ArrowUp) => step = 0.1,
                    Key::Named(NamedKey::ArrowDown) => step = -0.1,
                    _ => {}
                }
                self.x += step * self.heading.cos();
                self.y += step * self.heading.sin();
                window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                draw(pixels.frame_mut(), self.x, self.y, self.heading);
                pixels.render().expect("cannot show the picture");
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), winit::error::EventLoopError> {
    let mut game = Game {
        x: 1.0,
        y: 3.0,
        ..Game::default()
    };
    EventLoop::new()?.run_app(&mut game)
}
