//! `Pixels::render_with`, without its endless retrying.
//!
//! On X11 a window can change size at any moment. If it does so just before a frame, `pixels`
//! sets its surface up again at the old size, finds that it does not fit, and repeats that for
//! ever. It calls none of our code meanwhile, but setting up a surface does run the queue's
//! callbacks, after wgpu has let go of its locks. So a callback unwinds out of the loop.

use pixels::{Pixels, PixelsContext, wgpu};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The surface did not fit the window.
struct Misfit;

/// Tells whether the surface fitted. If not, nothing was drawn.
pub(super) fn render(
    pixels: &Pixels,
    draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView, &PixelsContext),
) -> Result<bool, pixels::Error> {
    let is_waiting = Arc::new(AtomicBool::new(cfg!(panic = "unwind")));
    let is_still_waiting = Arc::clone(&is_waiting);
    pixels.queue().on_submitted_work_done(move || {
        if is_still_waiting.load(Ordering::Relaxed) {
            resume_unwind(Box::new(Misfit));
        }
    });
    let rendered = catch_unwind(AssertUnwindSafe(|| {
        pixels.render_with(|encoder, view, context| {
            is_waiting.store(false, Ordering::Relaxed);
            draw(encoder, view, context);
            Ok(())
        })
    }));
    is_waiting.store(false, Ordering::Relaxed);
    match rendered {
        Ok(rendered) => rendered.map(|()| true),
        Err(payload) if payload.is::<Misfit>() => Ok(false),
        Err(panic) => resume_unwind(panic),
    }
}
