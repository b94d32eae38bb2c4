//! What to tell somebody whose window cannot be opened or drawn, in words that fit their system.

use std::error::Error;
use std::fmt::Display;

const WITHOUT_A_WINDOW: &str = "`sightline render` makes pictures without a window.";
const LIBRARIES: &str = if cfg!(target_os = "linux") {
    " On Debian or Ubuntu: apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2."
} else {
    ""
};
const DRIVER: &str = if cfg!(windows) {
    "It needs a DirectX 12, Vulkan or OpenGL driver. Update the graphics driver."
} else if cfg!(target_os = "macos") {
    "It needs a Mac that has Metal."
} else {
    "It needs a Vulkan driver. On Debian or Ubuntu: apt install mesa-vulkan-drivers libvulkan1."
};

/// Some errors end in a full stop, and some do not.
fn sentence(error: impl Display) -> String {
    format!("{}.", error.to_string().trim_end_matches('.'))
}

pub(super) fn no_desktop(error: &dyn Error) -> String {
    // winit gives the cause only as text, with the path of its own source file before it.
    let error = error.to_string();
    let cause = error
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*error, |(_, cause)| cause);
    let cause = sentence(cause);
    format!(
        "cannot open a window: {cause} Run it in a desktop session.{LIBRARIES} {WITHOUT_A_WINDOW}"
    )
}

pub(super) fn no_driver(error: &dyn Error) -> String {
    let remedy = match std::env::var("WGPU_BACKEND") {
        Ok(backend) => format!("WGPU_BACKEND allows only `{backend}`. Try without it."),
        Err(_) => DRIVER.into(),
    };
    let cause = sentence(error);
    format!("cannot draw the window: {cause} {remedy} {WITHOUT_A_WINDOW}")
}

/// The driver did work, so there is nothing to install.
pub(super) fn driver_stopped(error: &dyn Error) -> String {
    let cause = sentence(error);
    format!(
        "the graphics driver has stopped working: {cause} \
         Start Sightline again, and any unsaved edits will come back. \
         If it cannot draw, restart the computer."
    )
}

/// One of winit's dependencies panics where a system library is missing, and offers no error.
pub(super) fn explain_missing_libraries() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match panic
            .payload_as_str()
            .filter(|text| text.contains("could not be loaded"))
        {
            Some(text) => {
                eprintln!("sightline: cannot open a window: {text}{LIBRARIES}\n{WITHOUT_A_WINDOW}");
                std::process::exit(1);
            }
            None => usual(panic),
        }
    }));
}

/// On Windows, a window that was opened by a double click has closed its console.
#[cfg(windows)]
pub fn alert_if_there_is_no_console(message: &str) {
    use std::os::windows::io::AsRawHandle;
    if std::io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Sightline")
            .set_description(message)
            .show();
    }
}
