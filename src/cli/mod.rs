//! The commands: arguments in, exit code out. Results go to standard output, and all else to
//! standard error.

mod args;
mod open;

use crate::app::Loaded;
use crate::formats::{Kind, built_in, printable};
use crate::render::Look;
use crate::render::export::{Export, Film, Moment, Plot, cast_csv, visible_json};
use crate::scene::Panes;
use crate::shell::{self, files};
use args::{Arguments, Command, Render, SceneArgs};
use clap::Parser;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// The view's width for `rays = "auto"` where there is no view.
const CAST_WIDTH_PX: usize = 960;

pub fn main() -> ExitCode {
    match run(Arguments::try_parse().unwrap_or_else(|error| refuse(&error))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            tell(&message);
            ExitCode::FAILURE
        }
    }
}

/// Every note and error goes through here.
fn tell(message: &str) {
    writeln!(io::stderr(), "sightline: {}", printable(message)).ok();
}

/// Exits with the help, or with what is wrong. That quotes the arguments as they are, so it is
/// asked for again with printable ones.
fn refuse(error: &clap::Error) -> ! {
    let arguments = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
    match Arguments::try_parse_from(arguments) {
        Err(printable_error) => printable_error.exit(),
        Ok(_) => clap::Error::new(error.kind()).exit(),
    }
}

fn run(arguments: Arguments) -> Result<(), String> {
    match arguments.command {
        None => {
            let seed = shell::fresh_seed();
            let (loaded, is_named) = (arguments.scene.open(seed)?, arguments.scene.scene.is_some());
            shell::run(shell::Start {
                loaded,
                is_named,
                screenshots: arguments.screenshots,
                seed,
            })
        }
        Some(Command::Render(render)) => render.run(),
        Some(Command::Cast(scene)) => {
            let Loaded {
                world, document, ..
            } = scene.open(0)?;
            print(|out| cast_csv(out, &world, &document.state, CAST_WIDTH_PX))
        }
        Some(Command::Visible(scene)) => {
            let Loaded {
                world, document, ..
            } = scene.open(0)?;
            print(|out| visible_json(out, &world, &document.state))
        }
        Some(Command::Convert { scene, output }) => convert(&scene, &output),
        Some(Command::Scenes) => print(|out| {
            let kind = |scene: &built_in::BuiltIn| {
                if scene.shelf == built_in::Shelf::Lessons {
                    "Lesson: "
                } else {
                    ""
                }
            };
            built_in::ALL.iter().try_for_each(|scene| {
                writeln!(out, "{:<16}{}{}", scene.name, kind(scene), scene.title())
            })
        }),
    }
}

fn convert(scene: &SceneArgs, output: &Path) -> Result<(), String> {
    if extension(output) != "toml" {
        return Err(format!(
            "cannot write {}: expected a name that ends in .toml",
            output.display()
        ));
    }
    let loaded = scene.open(0)?;
    spare_source(&loaded, output, Kind::Plain)?;
    write(Export::Scene(moment(loaded, Look::of_size(1, 1))), output)
}

/// Refuses to write over the very file that was read, unless it is of the kind that is written.
fn spare_source(loaded: &Loaded, output: &Path, written: Kind) -> Result<(), String> {
    let source = loaded
        .path
        .as_ref()
        .and_then(|path| path.canonicalize().ok());
    if source.is_some() && source == output.canonicalize().ok() && loaded.document.kind != written {
        return Err(format!(
            "writing over {} would lose what only that file holds; choose another name",
            output.display()
        ));
    }
    Ok(())
}

impl Render {
    fn run(self) -> Result<(), String> {
        let kind = extension(&self.output);
        if !["png", "svg", "gif"].contains(&kind.as_str()) {
            return Err(format!(
                "cannot write {}: expected a name that ends in .png, .svg or .gif",
                self.output.display()
            ));
        }
        if kind != "gif" && (self.seconds.is_some() || self.sweep) {
            return Err("--seconds and --sweep are for a .gif".into());
        }
        let [width, height] = self.size.unwrap_or(if kind == "gif" {
            [800, 400]
        } else {
            [1280, 720]
        });
        let look = Look {
            theme: self.theme,
            bare: self.pane.filter(|&pane| pane != Panes::Both),
            ..Look::of_size(width, height)
        };
        let loaded = self.scene.open(0)?;
        spare_source(&loaded, &self.output, Kind::Screenshot)?;
        let mut moment = moment(loaded, look);
        if self.pane == Some(Panes::Both) {
            moment.world.edit(|scene| scene.view.panes = Panes::Both);
        }
        if let Some(pin) = self.pin {
            moment.aids.pin = Some(pin);
            let count = moment.ray_count();
            if pin as usize >= count {
                return Err(format!(
                    "cannot pin ray {pin}: the rays are numbered 0 to {}",
                    count - 1
                ));
            }
        }
        let export = match kind.as_str() {
            "png" => Export::Png(moment),
            "svg" => Export::Svg(moment),
            _ => Export::Gif(Box::new(Film::new(
                moment,
                if self.sweep { Plot::Sweep } else { Plot::Walk },
                self.seconds.unwrap_or(6.0),
            ))),
        };
        write(export, &self.output)
    }
}

fn moment(loaded: Loaded, look: Look) -> Moment {
    Moment {
        world: loaded.world,
        state: loaded.document.state,
        aids: loaded.document.aids,
        look,
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// A reader that has had enough, as `head` does, is no failure.
fn print(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match fill(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

fn write(mut export: Export, path: &Path) -> Result<(), String> {
    let progress =
        indicatif::ProgressBar::new(100).with_finish(indicatif::ProgressFinish::AndClear);
    let fill = |out: &mut dyn Write| loop {
        match export.write_some(out)? {
            1.0.. => return Ok(()),
            done => progress.set_position((done * 100.0) as u64),
        }
    };
    files::write(path, fill).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
