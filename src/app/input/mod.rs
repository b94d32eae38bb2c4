//! The keys, the mouse and fingers. They change nothing themselves, and return actions and controls.

pub(super) mod device;
mod drag;
pub(super) mod gesture;
mod keyboard;
mod pointer;
mod shortcuts;
mod touch;

pub(super) use keyboard::{Keyboard, Keys};
pub(super) use pointer::Pointer;
pub(super) use touch::TAP_SLOP;
