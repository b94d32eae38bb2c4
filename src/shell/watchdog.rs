//! Frees the window when `pixels` waits for a surface that will never come.
//!
//! On X11 a window can change size at any moment. If it does so just before `render_with`, that
//! asks the driver for a surface of the old size, again and again, for ever. The one way out of its
//! loop is an error, so another thread destroys the device, and the window then opens a new screen.

use pixels::wgpu::Device;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use winit::window::Window;

/// Elsewhere a window changes size only between frames.
const MAY_BE_X11: bool = cfg!(all(unix, not(target_os = "macos")));
/// How long the sizes must differ.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    /// For a surface of this size.
    Waiting([u32; 2]),
    Freed,
}

pub(super) struct Watchdog {
    phase: Arc<Mutex<Phase>>,
    /// Wakes the thread, which ends when this is dropped.
    alarm: mpsc::SyncSender<()>,
}

impl Watchdog {
    pub fn new(window: Arc<Window>, device: Device) -> Self {
        let (phase, (alarm, alarms)) = (Arc::new(Mutex::new(Phase::Idle)), mpsc::sync_channel(1));
        if MAY_BE_X11 {
            let shared = Arc::clone(&phase);
            start(move || alarms.iter().for_each(|()| watch(&shared, &window, &device)));
        }
        Self { phase, alarm }
    }

    pub fn start_waiting(&self, size: [u32; 2]) {
        *self.phase.lock().unwrap_or_else(PoisonError::into_inner) = Phase::Waiting(size);
        self.alarm.try_send(()).ok();
    }

    /// Tells whether the device is still there.
    pub fn stop_waiting(&self) -> bool {
        let mut phase = self.phase.lock().unwrap_or_else(PoisonError::into_inner);
        if *phase != Phase::Freed {
            *phase = Phase::Idle;
        }
        *phase == Phase::Idle
    }
}

#[cfg(not(target_arch = "wasm32"))]
use std::thread::spawn as start;

/// A page has no threads, and its windows cannot be sent to one.
#[cfg(target_arch = "wasm32")]
fn start(_: impl FnOnce()) {}

fn watch(phase: &Mutex<Phase>, window: &Window, device: &Device) {
    let mut stale = None;
    loop {
        std::thread::sleep(PATIENCE);
        let mut phase = phase.lock().unwrap_or_else(PoisonError::into_inner);
        let Phase::Waiting(size) = *phase else { return };
        let was_stale = std::mem::replace(
            &mut stale,
            Some(size).filter(|&size| size != <[u32; 2]>::from(window.inner_size())),
        );
        if stale.is_some() && stale == was_stale {
            device.on_uncaptured_error(Arc::new(drop));
            device.destroy();
            *phase = Phase::Freed;
        }
    }
}
