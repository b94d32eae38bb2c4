//! Time and memory to the first frame, against an empty window on the same stack.
//!
//! `xvfb-run -s '-screen 0 1400x900x24' cargo bench --bench startup`

use pixels::{Pixels, SurfaceTexture};
use std::error::Error;
use std::process::Command;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ImageFormat, get_image};

/// winit, pixels and egui's renderer, showing one colour.
struct Empty(Option<(Pixels<'static>, egui_wgpu::Renderer)>);

impl ApplicationHandler for Empty {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes =
            Window::default_attributes().with_inner_size(winit::dpi::PhysicalSize::new(1280, 720));
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .expect("there is a display"),
        );
        let mut pixels = Pixels::new(1280, 720, SurfaceTexture::new(1280, 720, window))
            .expect("there is a driver");
        pixels.frame_mut().fill(255);
        let controls = egui_wgpu::Renderer::new(
            pixels.device(),
            pixels.surface_texture_format(),
            Default::default(),
        );
        self.0 = Some((pixels, controls));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let (WindowEvent::RedrawRequested, Some((pixels, _))) = (event, &self.0) {
            pixels.render().expect("it can draw");
        }
    }
}

/// The milliseconds until the program has painted a pixel of the screen, and then its megabytes.
fn measure(program: &mut Command) -> Result<[f64; 2], Box<dyn Error>> {
    let (display, screen) = x11rb::connect(None)?;
    let root = display.setup().roots[screen].root;
    let is_black = || {
        Ok::<_, Box<dyn Error>>(
            get_image(&display, ImageFormat::Z_PIXMAP, root, 900, 200, 1, 1, !0)?
                .reply()?
                .data[..3]
                == [0; 3],
        )
    };
    let (start, mut child) = (Instant::now(), program.spawn()?);
    while is_black()? && child.try_wait()?.is_none() {
        sleep(Duration::from_millis(1));
    }
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    sleep(Duration::from_millis(700));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    let kilobytes: f64 = status
        .split_whitespace()
        .skip_while(|&word| word != "VmRSS:")
        .nth(1)
        .ok_or("it has ended")?
        .parse()?;
    child.kill()?;
    child.wait()?;
    sleep(Duration::from_millis(200));
    Ok([milliseconds, kilobytes / 1000.0])
}

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().any(|argument| argument == "empty") {
        return Ok(EventLoop::new()?.run_app(&mut Empty(None))?);
    }
    // Without a client, the display would reset itself between two runs.
    let _display = x11rb::connect(None)?;
    let mut runs = Vec::new();
    for _ in 0..11 {
        let ours = measure(&mut Command::new(env!("CARGO_BIN_EXE_sightline")))?;
        runs.push(
            [
                ours,
                measure(Command::new(std::env::current_exe()?).arg("empty"))?,
            ]
            .concat(),
        );
    }
    let [ours, our_memory, empty, its_memory] = std::array::from_fn(|i| {
        runs.sort_by(|a, b| a[i].total_cmp(&b[i]));
        runs[5][i]
    });
    println!(
        "First frame: {ours:.0} ms against {empty:.0} ms, {:.2}×",
        ours / empty
    );
    println!(
        "Memory: {our_memory:.0} MB against {its_memory:.0} MB, {:.0} MB more",
        our_memory - its_memory
    );
    Ok(())
}
