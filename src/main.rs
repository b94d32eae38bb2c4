//! The `sightline` program. All of it is in the library.

// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_the_callers_console();
    sightline::cli::main()
}

/// Lets the commands print. After a double click there is no console to join, and this does nothing.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library does not have this call")]
fn join_the_callers_console() {
    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    // SAFETY: This is its signature in Windows' manual, and any number may be passed to it.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
}

#[cfg(target_arch = "wasm32")]
fn main() {
    sightline::shell::run();
}
