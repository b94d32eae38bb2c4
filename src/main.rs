//! The `sightline` program. All of it is in the library, but for what needs `unsafe`.

#[cfg(not(any(windows, target_arch = "wasm32")))]
fn main() -> std::process::ExitCode {
    sightline::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    sightline::shell::run();
}

#[cfg(windows)]
fn main() -> std::process::ExitCode {
    sightline::cli::main_with(close_own_console)
}

/// A prompt waits only for a console program, so that is what this is. After a double click,
/// Windows makes a console for it alone, which would stay open beside the window.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library does not have these calls")]
fn close_own_console() {
    use std::io::IsTerminal;
    use std::os::windows::io::RawHandle;

    /// Windows' numbers for standard input, output and error.
    const STANDARD_STREAMS: [i32; 3] = [-10, -11, -12];

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        fn SetStdHandle(stream: u32, handle: RawHandle) -> i32;
        fn FreeConsole() -> i32;
    }

    let mut process = 0;
    // SAFETY: It writes no more numbers than it is told there is room for.
    let process_count = unsafe { GetConsoleProcessList(&mut process, 1) };
    // A prompt shares the console, and a program that reads our errors has put a pipe in its place.
    if process_count != 1 || !std::io::stderr().is_terminal() {
        return;
    }
    // The console's handles close with it, and a file that is opened later could get their numbers.
    for stream in STANDARD_STREAMS {
        // SAFETY: A stream may have no handle. What is printed to it then goes nowhere.
        unsafe { SetStdHandle(stream.cast_unsigned(), std::ptr::null_mut()) };
    }
    // SAFETY: Nothing holds a handle of the console any more.
    unsafe { FreeConsole() };
}
