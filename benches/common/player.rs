//! The windowless application with a key held down: all that a frame costs before the GPU.

use egui::{Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use sightline::app::{App, Settings};
use sightline::document::Document;
use sightline::figure::Frame;

pub struct Player {
    pub app: App,
    ctx: egui::Context,
    size: [usize; 2],
    pixels: Vec<u32>,
    frames: u32,
}

impl Player {
    pub fn new(document: Document, size: [usize; 2]) -> Self {
        let app = App::new(document.into(), Settings::default(), 0);
        let mut player = Self {
            app,
            ctx: egui::Context::default(),
            size,
            pixels: vec![0; size[0] * size[1]],
            frames: 0,
        };
        (0..3).for_each(|_| player.frame(Vec::new()));
        player
    }

    /// A frame of walking in a curve.
    pub fn walk(&mut self) {
        let down = |key| Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame([Key::ArrowUp, Key::ArrowRight].map(down).into());
    }

    /// Input, controls, simulation, rays and pixels.
    pub fn frame(&mut self, events: Vec<Event>) {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(
            Pos2::ZERO,
            vec2(self.size[0] as f32, self.size[1] as f32),
        ));
        let input = RawInput {
            screen_rect,
            time: Some(f64::from(self.frames) / 60.0),
            events,
            ..RawInput::default()
        };
        let output = self.ctx.run_ui(input, |ui| self.app.update(ui));
        self.app.paint(&mut Frame {
            pixels: &mut self.pixels,
            width: self.size[0],
        });
        std::hint::black_box((
            self.ctx.tessellate(output.shapes, 1.0),
            self.app.take_effects(),
        ));
    }
}
