//! The commands: arguments in, exit code out. Results go to standard output, and all else to
//! standard error.

mod args;
mod camera;
mod check;
mod commands;
mod convert;
mod import;
mod open;
mod output;
mod render;
mod worksheet;
mod workshop;

use crate::app::{Loadable, Loaded, Report, complaint_about};
use crate::formats::{built_in, printable};
use crate::geometry::dvec2;
use crate::optics::{Caster, Engine, Gaze, LightField};
use crate::render::export::{cast_csv, grid_csv, pieces_csv, visible_json};
use crate::shell;
use crate::textbook;
use crate::translation::{self, Spoken};
use args::SceneArgs;
use clap::Parser;
use commands::{Arguments, Command};
use output::print;
use std::io::{self, Write};
use std::process::ExitCode;

/// The view's size in pixels where there is no view.
const CAST_SIZE: [u32; 2] = [960, 720];

pub fn main() -> ExitCode {
    main_with(|| {})
}

/// As [`main`]. If the arguments ask for the window and no command, it first calls `before_window`.
pub fn main_with(before_window: fn()) -> ExitCode {
    let arguments =
        Arguments::try_parse_from(wild::args_os()).unwrap_or_else(|error| refuse(&error));
    if arguments.command.is_none() {
        before_window();
    }
    match run(arguments) {
        Ok(code) => code,
        Err(message) => {
            tell(&message);
            #[cfg(windows)]
            shell::alert_if_there_is_no_console(&printable(&message));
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

fn run(mut arguments: Arguments) -> Result<ExitCode, String> {
    let has_a_window = matches!(arguments.command, None | Some(Command::Workshop(_)));
    translation::speak(match &arguments.language {
        Some(language) => translation_called(language)?,
        None if has_a_window => shell::languages::usual(),
        None => None,
    });
    let done = match arguments.command.take() {
        None => open_the_window(arguments, None),
        Some(Command::Workshop(workshop)) => open_the_window(arguments, Some(workshop.file()?)),
        Some(Command::Test(test)) => return test.run(),
        Some(Command::Render(render)) => render.run(),
        Some(Command::Cast {
            scene,
            engine,
            all,
            grid,
            size,
        }) => cast(&scene, engine.choice, all, grid, size.unwrap_or(CAST_SIZE)),
        Some(Command::Visible(scene)) => {
            let Loaded {
                world, document, ..
            } = scene.open(0)?;
            print(|out| visible_json(out, &world, &document.state))
        }
        Some(Command::Convert { scene, output }) => convert::run(&scene, &output),
        Some(Command::Worksheet(worksheet)) => worksheet.run(),
        Some(Command::Check(check)) => check.run(),
        Some(Command::Scenes) => print(list_scenes),
    };
    done.map(|()| ExitCode::SUCCESS)
}

/// By its language's code, or its file's name.
fn translation_called(name: &str) -> Result<Spoken, String> {
    match Loadable::Path(name.into()).as_a_translation(shell::files::read) {
        Some(Report::Language(spoken)) => {
            spoken
                .and_then(complaint_about)
                .inspect(|complaint| tell(complaint));
            Ok(spoken)
        }
        Some(Report::Failed(error)) => Err(error),
        _ => translation::language_called(name)
            .map(shell::languages::built_in)
            .map_err(|refusal| refusal + ", or a .po file"),
    }
}

/// With `code`, it opens in the workshop.
fn open_the_window(arguments: Arguments, code: Option<shell::CodeFile>) -> Result<(), String> {
    let seed = shell::fresh_seed();
    let (loaded, undecided) = arguments.scene.open_or_ask(seed)?;
    shell::run(shell::Start {
        loaded,
        undecided,
        is_named: arguments.scene.scene.is_some() || code.is_some(),
        screenshots: arguments.screenshots,
        engine: arguments.engine.choice,
        seed,
        code,
    })
}

fn tell_what_is_left_out(engine: Engine) {
    if engine == Engine::Textbook {
        tell(textbook::LEAVES_OUT);
    }
}

fn cast(
    scene: &SceneArgs,
    engine: Engine,
    all_pieces: bool,
    grid: bool,
    [width, height]: [u32; 2],
) -> Result<(), String> {
    tell_what_is_left_out(engine);
    let Loaded {
        world, document, ..
    } = scene.open(0)?;
    let view = world.scene().view;
    let world = world.with_doors(&document.state.doors);
    let body = &document.state.bodies[0];
    let light = LightField::of(&world, &document.state);
    let cast = Caster::new(engine).cast_gazing(
        &world,
        &view,
        body.pose,
        Gaze::of(body),
        view.rays.count(width as usize),
        light.as_ref(),
    );
    if grid {
        let size = dvec2(width.into(), height.into());
        return print(|out| grid_csv(out, &world, &cast, light.as_ref(), size));
    }
    let write = if all_pieces { pieces_csv } else { cast_csv };
    print(|out| write(out, &cast, light.as_ref()))
}

fn list_scenes(out: &mut dyn Write) -> io::Result<()> {
    for scene in built_in::ALL {
        let kind = if scene.shelf == built_in::Shelf::Lessons {
            "Lesson: "
        } else {
            ""
        };
        writeln!(out, "{:<16}{kind}{}", scene.name, scene.title())?;
    }
    Ok(())
}
