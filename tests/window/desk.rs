//! A running Sightline, in a folder of its own.

use crate::weston::{self, Weston};
use sightline::document::Document;
use std::ffi::OsString;
use std::fs::File;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub struct Desk {
    pub folder: TempDir,
    pub window: String,
    variables: Vec<(&'static str, OsString)>,
    is_on_wayland: bool,
    weston: Option<Weston>,
    program: Option<Child>,
}

#[track_caller]
pub fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "waited in vain until {what}"
        );
        sleep(Duration::from_millis(100));
    }
}

impl Desk {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            window: String::new(),
            variables: vec![("WINIT_X11_SCALE_FACTOR", "1".into())],
            is_on_wayland: false,
            weston: None,
            program: None,
        }
    }

    pub fn open(scene: &str) -> Self {
        Self::new().start(scene)
    }

    pub fn with_file(self, name: &str, text: &str) -> Self {
        std::fs::write(self.folder.path().join(name), text).unwrap();
        self
    }

    pub fn with_scale(self, scale: &str) -> Self {
        self.with_variable("WINIT_X11_SCALE_FACTOR", scale)
    }

    /// Sets a variable of the program's environment.
    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn on_wayland(mut self) -> Self {
        self.is_on_wayland = true;
        self
    }

    /// Kills the program if it is running, starts it, and waits for its first frame.
    pub fn start(mut self, arguments: &str) -> Self {
        let id = self.launch(arguments);
        let search = if self.is_on_wayland {
            "search --onlyvisible --class weston".into()
        } else {
            format!("search --onlyvisible --pid {id}")
        };
        until("there is a window", || {
            self.window = self.run(&search);
            !self.window.is_empty()
        });
        self.run(&format!("windowactivate --sync {}", self.window));
        until("the menu bar is drawn", || self.pixel(900, 2) == "16 20 27");
        self
    }

    /// As [`Desk::start`], without waiting. Returns the number of the process.
    pub fn launch(&mut self, arguments: &str) -> u32 {
        self.kill();
        // A pointer that an earlier test has left over the window would change the picture.
        self.run("mousemove 2599 1599");
        let mut command = Command::new(env!("CARGO_BIN_EXE_sightline"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path());
        command.envs(
            [
                "HOME",
                "XDG_CONFIG_HOME",
                "XDG_DATA_HOME",
                "XDG_RUNTIME_DIR",
            ]
            .map(|name| (name, self.folder.path())),
        );
        let path = std::env::var("PATH").unwrap();
        command.env("PATH", format!("{}:{path}", self.folder.path().display()));
        command.env_remove("DBUS_SESSION_BUS_ADDRESS");
        command.envs(self.variables.clone());
        command.stderr(File::create(self.folder.path().join("said")).unwrap());
        if self.is_on_wayland {
            self.weston
                .get_or_insert_with(|| Weston::start(self.folder.path()));
            command.env("WAYLAND_DISPLAY", weston::SOCKET);
            command.env_remove("DISPLAY");
        }
        self.program.insert(command.spawn().unwrap()).id()
    }

    /// Waits for the program to end. Returns its exit code, and its standard error.
    pub fn ending(&mut self) -> (Option<i32>, String) {
        let program = self.program.as_mut().unwrap();
        until("it has ended", || program.try_wait().unwrap().is_some());
        (program.wait().unwrap().code(), self.said())
    }

    fn said(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("said")).unwrap_or_default()
    }

    /// A hash of all that the window shows, once that holds still.
    pub fn fingerprint(&self) -> String {
        let mut latest = String::new();
        until("the picture holds still", || {
            let now = self.convert(&format!("x:{}", self.window), "-format %#");
            assert!(!now.is_empty(), "the window has gone");
            let is_still = now == latest;
            latest = now;
            is_still
        });
        latest
    }

    fn kill(&mut self) {
        if let Some(mut program) = self.program.take() {
            program.kill().and_then(|()| program.wait()).unwrap();
        }
    }

    pub fn output(&self, program: &str, arguments: &[&str]) -> String {
        // If a window has gone, ImageMagick waits for a click on another.
        let output = Command::new("timeout")
            .args(["60", program])
            .args(arguments)
            .current_dir(self.folder.path())
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Runs xdotool.
    pub fn run(&self, arguments: &str) -> String {
        self.output("xdotool", &arguments.split(' ').collect::<Vec<_>>())
    }

    /// What ImageMagick says about a picture.
    pub fn convert(&self, picture: &str, options: &str) -> String {
        self.output(
            "convert",
            &[picture]
                .into_iter()
                .chain(options.splitn(2, ' '))
                .chain(["info:"])
                .collect::<Vec<_>>(),
        )
    }

    /// The red, green and blue of a pixel of the window.
    pub fn pixel(&self, x: u32, y: u32) -> String {
        let bytes = ["r", "g", "b"].map(|color| format!("%[fx:round(255*p{{{x},{y}}}.{color})]"));
        self.convert(
            &format!("x:{}", self.window),
            &format!("-format {}", bytes.join(" ")),
        )
    }

    pub fn title(&self) -> String {
        self.run(&format!("getwindowname {}", self.window))
    }

    pub fn hold(&self, key: &str, seconds: f64) {
        self.run(&format!(
            "keydown {key} sleep {seconds} keyup {key} sleep 0.3"
        ));
    }

    pub fn drag(&self, from: [u32; 2], to: [u32; 2]) {
        let [from, to] = [from, to]
            .map(|[x, y]| format!("mousemove --window {} {x} {y} sleep 0.4", self.window));
        self.run(&format!(
            "{from} mousedown 1 sleep 0.4 {to} mouseup 1 sleep 0.4"
        ));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.run(&format!(
            "windowmove {0} 0 30 windowsize {0} {width} {height}",
            self.window
        ));
        until("the new size is drawn", || {
            self.convert(&format!("x:{}", self.window), "-format %wx%h")
                == format!("{width}x{height}")
                && self.pixel(width - 1, height - 1) == "16 20 27"
        });
        sleep(Duration::from_millis(500));
    }

    /// Presses P, and opens the file that appears.
    pub fn screenshot(&self) -> Document {
        let name = |number| {
            self.folder
                .path()
                .join(format!("screenshots/sightline-{number:03}.png"))
        };
        let path = (1..1000).map(name).find(|path| !path.exists()).unwrap();
        self.run("key p");
        until("the screenshot is saved", || {
            path.metadata().is_ok_and(|file| file.len() > 0)
        });
        self.read(path)
    }

    pub fn read(&self, name: impl AsRef<std::path::Path>) -> Document {
        let bytes = std::fs::read(self.folder.path().join(&name)).unwrap();
        sightline::formats::read(&name.as_ref().to_string_lossy(), &bytes, None).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.path().join(name).exists()
    }

    /// Makes the next file dialogs choose this file. With no desktop portal they are run as `zenity`.
    pub fn will_choose(&self, name: &str) {
        let chosen = self.folder.path().join(name);
        self.dialogs_will(&format!("echo '{}'", chosen.display()));
    }

    pub fn dialogs_will(&self, command: &str) {
        let script = self.folder.path().join("zenity");
        std::fs::write(&script, format!("#!/bin/sh\n{command}\n")).unwrap();
        std::fs::set_permissions(script, std::fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn click(&self, x: u32, y: u32) {
        self.run(&format!(
            "mousemove --window {} {x} {y} sleep 0.4 click 1 sleep 0.6",
            self.window
        ));
    }

    /// User and system time so far.
    pub fn processor_ticks(&self) -> Vec<String> {
        let stat = std::fs::read_to_string(format!(
            "/proc/{}/stat",
            self.program.as_ref().unwrap().id()
        ))
        .unwrap();
        stat.split(' ').skip(13).take(2).map(Into::into).collect()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.kill();
        // The test runner shows this if the test has failed.
        eprint!("{}", self.said());
    }
}
