//! A Wayland desktop inside an X window, so that xdotool and ImageMagick work on it too.

use crate::desk::until;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub const SOCKET: &str = "weston";

pub struct Weston(Child);

impl Weston {
    /// It has no X server of its own, and gives its whole screen to one program.
    pub fn start(folder: &Path) -> Self {
        let weston = Command::new("weston")
            .args(["--backend=x11-backend.so", "--shell=kiosk-shell.so"])
            .args([
                "--use-pixman",
                "--no-config",
                "--width=1280",
                "--height=720",
            ])
            .arg(format!("--socket={SOCKET}"))
            .env("XDG_RUNTIME_DIR", folder)
            .stderr(Stdio::null())
            .spawn();
        let weston = Self(weston.expect("weston is installed"));
        until("weston listens", || folder.join(SOCKET).exists());
        weston
    }
}

impl Drop for Weston {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}
