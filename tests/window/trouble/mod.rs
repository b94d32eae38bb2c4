//! Makes calls to the graphics driver and to the disk fail, by way of `library.rs`.

use crate::desk::{Desk, until};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

// Vulkan's numbers.
pub const TIMEOUT: i32 = 2;
pub const SUBOPTIMAL: i32 = 1_000_001_003;
pub const DEVICE_LOST: i32 = -4;
pub const SURFACE_LOST: i32 = -1_000_000_000;

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libvulkan.so.1");
    let built = Command::new("rustc")
        .args(["--edition=2024", "--crate-type=cdylib"])
        // If it were unloaded with a lost device, the real Vulkan would answer to its name.
        .args(["-Clink-arg=-Wl,-z,nodelete", "-o"])
        .arg(&library)
        .arg("tests/window/trouble/library.rs")
        .status();
    assert!(built.unwrap().success());
    library
});

impl Desk {
    pub fn with_a_shaky_driver(self) -> Self {
        self.with_variable("LD_LIBRARY_PATH", LIBRARY.parent().unwrap())
    }

    pub fn with_a_shaky_disk(self) -> Self {
        self.with_variable("LD_PRELOAD", &*LIBRARY)
    }

    /// Has the next such call fail, asks for frames, and waits until it has failed.
    pub fn fail_once(&self, call: &str, error: i32) {
        std::fs::write(self.folder.path().join(call), error.to_string()).unwrap();
        until(&format!("{call} has failed"), || {
            self.run("key shift");
            !self.has(call)
        });
    }

    pub fn fail_always(&self, call: &str, error: i32) {
        let path = self.folder.path().join(format!("{call}.always"));
        std::fs::write(path, error.to_string()).unwrap();
    }

    pub fn stop_failing(&self, call: &str) {
        std::fs::remove_file(self.folder.path().join(format!("{call}.always"))).unwrap();
    }
}
