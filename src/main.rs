//! The `sightline` program. All of it is in the library.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    sightline::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    sightline::shell::run();
}
