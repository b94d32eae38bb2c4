//! Pinning a ray, and going through a cast step by step: ray by ray, line by line or cell by cell.

use super::Session;
use super::shared::Shared;
use crate::keys::limits;
use crate::scene::{Pin, Sweep};

/// After a longer hitch than this, in seconds, a sweep goes on from where it was.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InspectorAction {
    /// Pins a ray of the fan that is showing, or none.
    Pin(Option<u32>),
    /// Pins one pixel of the view.
    PinPixel(Pin),
    /// Pins the ray this many to the right of the pinned one.
    StepPin(i32),
    ToggleSweep,
    PlaySweep,
    /// By this many lines of pseudocode.
    StepSweep(i32),
    /// In rays a second.
    SetSweepSpeed(f64),
    /// By this many cells.
    StepGrid(i32),
}

/// How the sweep is playing. Where it has got to, and the pin, are saved with the document's aids.
#[derive(Debug)]
pub(super) struct Inspector {
    pub is_sweeping: bool,
    pub rays_per_second: f64,
    /// How much of the sweep's next line of pseudocode has run, from 0 to 1.
    part_of_line: f64,
}

impl Default for Inspector {
    fn default() -> Self {
        Self {
            is_sweeping: false,
            rays_per_second: 3.0,
            part_of_line: 0.0,
        }
    }
}

impl Inspector {
    /// A lesson's sweep starts by itself.
    pub fn begin(&mut self, session: &Session) {
        self.is_sweeping = session.is_lesson() && session.aids().sweep.is_some();
    }

    pub fn act(&mut self, action: InspectorAction, shared: &mut Shared) {
        let has_a_sweep = shared.session.aids().sweep.is_some();
        match action {
            InspectorAction::Pin(ray) => pin(ray, shared),
            InspectorAction::PinPixel(pin) => shared.session.aids_mut().pin = Some(pin),
            InspectorAction::StepPin(rays) if !has_a_sweep => step_pin(rays, shared),
            InspectorAction::StepPin(lines) | InspectorAction::StepSweep(lines) => {
                self.is_sweeping = false;
                step_sweep(lines, shared);
            }
            InspectorAction::ToggleSweep => {
                self.is_sweeping = !has_a_sweep;
                shared.session.aids_mut().sweep = self.is_sweeping.then(Sweep::default);
            }
            InspectorAction::PlaySweep => {
                let has_lines_left = step_sweep(0, shared);
                if !has_lines_left {
                    shared.session.aids_mut().sweep = Some(Sweep::default());
                }
                self.is_sweeping = !self.is_sweeping;
            }
            InspectorAction::SetSweepSpeed(speed) => self.rays_per_second = speed,
            InspectorAction::StepGrid(cells) => step_grid(cells, shared),
        }
    }

    /// Plays the sweep on, and tells whether it is still moving.
    pub fn advance(&mut self, seconds: f64, shared: &mut Shared) -> bool {
        self.is_sweeping &= shared.session.aids().sweep.is_some();
        if !self.is_sweeping || shared.playback.is_paused {
            return false;
        }
        let lines_per_second = self.rays_per_second * f64::from(Sweep::LINES);
        let lines = self.part_of_line + seconds.min(LONGEST_FRAME) * lines_per_second;
        self.part_of_line = lines.fract();
        self.is_sweeping = step_sweep(lines as i32, shared);
        self.is_sweeping
    }
}

fn ray_count(shared: &Shared) -> u32 {
    let stage = shared.display.stage();
    let width = stage.map_or(1, |stage| stage.cast().columns.len());
    shared.session.scene().view.rays.count(width) as u32
}

fn pin(ray: Option<u32>, shared: &mut Shared) {
    shared.session.aids_mut().pin = ray.map(Pin::Ray);
    shared.fit_aids_to_the_fan();
}

fn step_pin(rays: i32, shared: &mut Shared) {
    let before = shared.session.aids().pin;
    let ray = match (shared.display.stage(), before) {
        (Some(stage), Some(pin)) => (stage.ray_of(pin) as u32).saturating_add_signed(rays),
        _ => ray_count(shared) / 2,
    };
    pin(Some(ray), shared);
    // A pinned pixel moves along its row.
    let aids = shared.session.aids_mut();
    if let (Some(Pin::Direction { angle }), Some(row)) = (aids.pin, before.and_then(Pin::row)) {
        aids.pin = Some(Pin::Pixel { angle, row });
    }
}

/// Moves the sweep on by some lines of its pseudocode, and tells whether any are left.
fn step_sweep(lines: i32, shared: &mut Shared) -> bool {
    let ray_count = ray_count(shared);
    let last = ray_count * Sweep::LINES - 1;
    let aids = shared.session.aids_mut();
    let before = aids.sweep.unwrap_or_default().among(ray_count);
    let done = before.lines_done().saturating_add_signed(lines).min(last);
    aids.sweep = Some(Sweep::after(done).among(ray_count));
    done < last
}

fn step_grid(cells: i32, shared: &mut Shared) {
    let stage = shared.display.stage();
    let done = stage.and_then(|stage| stage.grid_steps()).unwrap_or(0);
    shared.session.aids_mut().dda_step = done.saturating_add_signed(cells).min(limits::GRID_STEPS);
}
