//! The thin layer that meets the machine: the window, the GPU, files and threads.
//!
//! `window` and `screen` are the same everywhere. All that differs between the desktop and the
//! browser is in the two `Host`s, which carry out the application's effects.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod keys;
mod mouse;
mod one_try;
mod outbox;
mod pace;
mod screen;
mod textures;

#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use desktop::Host;
#[cfg(windows)]
pub use desktop::advice::alert_if_there_is_no_console;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{ChildProgram, CodeFile, Start, files, languages, run};
#[cfg(target_arch = "wasm32")]
use web::Host;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// A seed from the clock, for the scene that the window opens with.
pub fn fresh_seed() -> u64 {
    let now = web_time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_micros() as u64);
    fastrand::Rng::with_seed(now).u64(crate::scene::Recipe::SHORT_SEEDS)
}
