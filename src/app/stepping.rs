//! Pinning a ray, and going through a cast step by step: ray by ray, line by line or cell by cell.

use super::App;
use super::playback::step_sweep;
use crate::keys::limits;
use crate::scene::{Pin, Sweep};

impl App {
    pub(super) fn pin(&mut self, ray: Option<u32>) {
        self.session.aids_mut().pin = ray.map(Pin::Ray);
        self.fit_aids_to_the_fan();
    }

    pub(super) fn step_pin(&mut self, rays: i32) {
        if self.session.aids().sweep.is_some() {
            return self.step_sweep(rays);
        }
        let ray = match (self.stage(), self.session.aids().pin) {
            (Some(stage), Some(pin)) => (stage.ray_of(pin) as u32).saturating_add_signed(rays),
            _ => self.ray_count() / 2,
        };
        let row = self.session.aids().pin.and_then(Pin::row);
        self.pin(Some(ray));
        // A pinned pixel moves along its row.
        let aids = self.session.aids_mut();
        if let (Some(Pin::Direction { angle }), Some(row)) = (aids.pin, row) {
            aids.pin = Some(Pin::Pixel { angle, row });
        }
    }

    pub(super) fn toggle_sweep(&mut self) {
        let aids = self.session.aids_mut();
        self.playback.is_sweeping = aids.sweep.is_none();
        aids.sweep = self.playback.is_sweeping.then(Sweep::default);
    }

    pub(super) fn play_sweep(&mut self) {
        let ray_count = self.ray_count();
        let has_lines_left = step_sweep(self.session.aids_mut(), 0, ray_count);
        if !has_lines_left {
            self.session.aids_mut().sweep = Some(Sweep::default());
        }
        self.playback.is_sweeping = !self.playback.is_sweeping;
    }

    pub(super) fn step_sweep(&mut self, lines: i32) {
        let ray_count = self.ray_count();
        self.playback.is_sweeping = false;
        step_sweep(self.session.aids_mut(), lines, ray_count);
    }

    pub(super) fn step_grid(&mut self, cells: i32) {
        let done = self
            .stage()
            .and_then(|stage| stage.grid_steps())
            .unwrap_or(0);
        self.session.aids_mut().dda_step =
            done.saturating_add_signed(cells).min(limits::GRID_STEPS);
    }
}
