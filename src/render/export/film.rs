//! A GIF, made and written one frame at a time, so that its length costs no memory.

use super::palette::{Changes, NOTHING, UNCHANGED, changes};
use super::{Moment, limits};
use crate::keys::choices;
use crate::render::Painter;
use crate::scene::Sweep;
use crate::sim::Sim;
use crate::things::Drive;
use std::io::{self, Write};

/// A GIF counts time in hundredths of a second, and a twentieth is a whole number of steps too.
const FRAMES_PER_SECOND: u16 = 20;

/// A scene with fewer walls than this is taken to be one room.
const WALLS_OF_A_ROOM: usize = 40;

choices! {
    /// What happens in a film.
    Plot {
        Walk = "walk", "A walk";
        Sweep = "sweep", "A sweep";
    }
}

pub struct Film {
    moment: Moment,
    plot: Plot,
    frames: u32,
    done: u32,
    bytes_written: usize,
    sim: Sim,
    painter: Painter,
    /// What a player shows after the frames so far.
    shown: Vec<u32>,
    encoder: Option<gif::Encoder<Vec<u8>>>,
}

impl Film {
    pub const LONGEST_SECONDS: f64 = 3600.0;

    pub fn new(mut moment: Moment, plot: Plot, seconds: f64) -> Self {
        // Somebody has to walk: a stroll suits a room, and the autopilot anything larger.
        let guide = if moment.world.wall_count() < WALLS_OF_A_ROOM {
            Drive::Wander
        } else {
            Drive::Autopilot
        };
        if let Some(first) = moment.state.bodies.first_mut()
            && matches!(first.drive, Drive::Keys | Drive::Mouse)
        {
            first.drive = guide;
        }
        let frames = ((seconds * f64::from(FRAMES_PER_SECOND)).round() as u32).max(1);
        Self {
            moment,
            plot,
            frames,
            done: 0,
            bytes_written: 0,
            sim: Sim::default(),
            painter: Painter::default(),
            shown: Vec::new(),
            encoder: None,
        }
    }

    /// Returns the share of the frames that is written.
    pub(super) fn write_frame(&mut self, out: &mut dyn Write) -> io::Result<f32> {
        if self.done == 0 {
            limits::film(&self.moment)?;
        }
        let Moment {
            world, state, aids, ..
        } = &mut self.moment;
        match self.plot {
            Plot::Walk if self.done > 0 => {
                self.sim
                    .run(world, state, f64::from(FRAMES_PER_SECOND).recip())
            }
            Plot::Walk => aids.sweep = None,
            Plot::Sweep => {
                aids.sweep = Some(Sweep::default());
                let lines = self.moment.stage().cast().columns.len() as u32 * Sweep::LINES;
                // The last tenth rests on the finished picture.
                let share = (f64::from(self.done + 1) / (0.9 * f64::from(self.frames))).min(1.0);
                self.moment.aids.sweep = Some(Sweep::after((share * f64::from(lines - 1)) as u32));
            }
        }
        let [width, height] = self.moment.size().map(|side| side as u16);
        let pixels = self.moment.painted(&mut self.painter, Painter::paint);
        self.shown.resize(pixels.len(), NOTHING);
        let Changes { places, palette } = changes(&pixels, &mut self.shown);
        let mut frame =
            gif::Frame::from_palette_pixels(width, height, places, palette, Some(UNCHANGED));
        frame.delay = 100 / FRAMES_PER_SECOND;

        let mut encoder = match self.encoder.take() {
            Some(encoder) => encoder,
            None => Self::start(width, height).map_err(io::Error::other)?,
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        let bytes = std::mem::take(encoder.get_mut());
        self.bytes_written = self.bytes_written.saturating_add(bytes.len());
        limits::film_so_far(self.bytes_written)?;
        out.write_all(&bytes)?;
        self.done += 1;
        if self.done < self.frames {
            self.encoder = Some(encoder);
        } else {
            out.write_all(&encoder.into_inner().map_err(io::Error::other)?)?;
        }
        Ok(self.done as f32 / self.frames as f32)
    }

    fn start(width: u16, height: u16) -> Result<gif::Encoder<Vec<u8>>, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(encoder)
    }
}
