//! `Pixels::render_with`, without its endless retrying, and without a panic if the GPU is lost.
//!
//! On X11 a window can change size at any moment. If it does so just before a frame, `pixels`
//! sets its surface up again at the old size, finds that it does not fit, and repeats that for
//! ever. It calls none of our code meanwhile, but setting up a surface does run the queue's
//! callbacks, after wgpu has let go of its locks. So a callback unwinds out of the loop.

use pixels::{Pixels, PixelsContext, wgpu};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

/// What became of a frame.
#[derive(Debug)]
pub(super) enum Attempt {
    Shown,
    /// The surface was not ready, or did not fit the window. A later frame may do better.
    Skipped,
    /// This device will never draw again, for this reason. That happens when a driver is reset or
    /// updated, or a graphics card is unplugged.
    Lost(String),
}

/// What is thrown to get out of the loop.
struct Escape;

/// What wgpu's callbacks share with us.
#[derive(Default)]
pub(super) struct OneTry {
    is_in_the_loop: AtomicBool,
    first_error: OnceLock<String>,
}

impl OneTry {
    /// Listens for the device's errors, at which wgpu would otherwise panic.
    pub fn on(device: &wgpu::Device) -> Arc<Self> {
        let one_try = Arc::new(Self::default());
        let listener = Arc::clone(&one_try);
        device.set_device_lost_callback(move |_, reason| listener.note(reason));
        let listener = Arc::clone(&one_try);
        device.on_uncaptured_error(Arc::new(move |error| {
            listener.note(error.to_string());
            listener.leave_the_loop();
        }));
        one_try
    }

    fn note(&self, error: String) {
        self.first_error.get_or_init(|| error);
    }

    fn leave_the_loop(&self) {
        if self.is_in_the_loop.swap(false, Ordering::Relaxed) {
            resume_unwind(Box::new(Escape));
        }
    }

    /// `draw` is called only if its frame is going to be presented.
    pub fn render(
        self: &Arc<Self>,
        pixels: &Pixels,
        draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView, &PixelsContext),
    ) -> Attempt {
        if let Some(error) = self.first_error.get() {
            return Attempt::Lost(error.clone());
        }
        self.is_in_the_loop
            .store(cfg!(panic = "unwind"), Ordering::Relaxed);
        let listener = Arc::clone(self);
        pixels
            .queue()
            .on_submitted_work_done(move || listener.leave_the_loop());

        let mut target = None;
        let rendered = catch_unwind(AssertUnwindSafe(|| {
            pixels.render_with(|encoder, view, context| {
                self.is_in_the_loop.store(false, Ordering::Relaxed);
                target = Some(view.texture().clone());
                draw(encoder, view, context);
                Ok(())
            })
        }));
        self.is_in_the_loop.store(false, Ordering::Relaxed);

        // This comes first, since egui panics if the device is lost while it draws.
        if let Some(error) = self.first_error.get() {
            // wgpu panics if a surface is dropped while it has a frame that was never presented.
            if let Some(target) = target {
                target.destroy();
            }
            return Attempt::Lost(error.clone());
        }
        match rendered {
            Ok(Ok(())) if target.is_some() => Attempt::Shown,
            Ok(Ok(())) => Attempt::Skipped,
            Ok(Err(error)) => Attempt::Lost(error.to_string()),
            Err(payload) if payload.is::<Escape>() => Attempt::Skipped,
            Err(panic) => resume_unwind(panic),
        }
    }
}
