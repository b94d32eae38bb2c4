//! `sightline check`: what is wrong with someone's raycaster.

use super::args::SceneArgs;
use super::output::{extension, print, spare_source, write};
use crate::app::OnDisk;
use crate::figure::{Align, Figure, Frame, Ink, Rasterizer};
use crate::formats::images::write_view;
use crate::formats::printable;
use crate::geometry::{DVec2, dvec2};
use crate::keys::limits;
use crate::mistakes::check::{
    CameraPlane, Claims, Comparison, Examination, Exhibit, Finding, Setup, Standpoint, Verdict,
};
use crate::mistakes::{Fault, Faults};
use crate::shell::files;
use crate::textbook::Picture;
use clap::Args;
use serde_json::json;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// In the picture of the three views, in pixels.
const GAP: usize = 8;
const CAPTION: usize = 32;
const CAPTION_WIDTH: usize = 280;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("exhibit").required(true))]
pub(super) struct Check {
    /// A PNG, JPEG, WebP, BMP or PPM of your program's view; - is standard input
    #[arg(long, value_name = "FILE", group = "exhibit")]
    picture: Option<PathBuf>,
    /// Your program's distances, depths or heights: a row for each ray, from left to right; - is standard input
    #[arg(long, value_name = "FILE", group = "exhibit")]
    table: Option<PathBuf>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Write a .png of your view, the right one and the difference
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    scene: SceneArgs,
}

impl Check {
    pub(super) fn run(mut self) -> Result<(), String> {
        if self.scene.scene.is_none() {
            return Err("expected your program or its map, as in `sightline check level.c --picture shot.png`".into());
        }
        let claims = self.claims();
        // The camera is the other program's, and may be one that Sightline's own cannot be.
        let plane = self.scene.plane.take();
        let loaded = self.scene.open(0)?;

        let path = self.picture.as_ref().or(self.table.as_ref());
        let path = path.ok_or("expected --picture or --table")?;
        let bytes = read(path)?;
        if let Some(output) = &self.output {
            if extension(output) != "png" {
                return Err(format!(
                    "cannot write {}: expected a name that ends in .png",
                    output.display()
                ));
            }
            spare_source(loaded.file.as_ref(), output)?;
            spare_source(Some(&OnDisk::new(path, &bytes)), output)?;
        }
        let in_file = |problem: String| format!("{}: {problem}", path.display());
        let read = if self.picture.is_some() {
            Exhibit::picture
        } else {
            Exhibit::table
        };
        let exhibit = Arc::new(read(&bytes).map_err(in_file)?);
        let setup = Setup::of(&loaded.world, claims);
        if !setup.is_small_enough() && claims.position.is_none() {
            return Err(
                "this map is too large to search; give a rough position with --at X,Y".into(),
            );
        }
        let mut finding = Examination::new(setup, Arc::clone(&exhibit), None)
            .map_err(in_file)?
            .finish();
        if self.scene.transpose && plane.is_none() {
            doubt_the_handedness(&mut finding);
        }

        if let Some(output) = &self.output {
            write_comparison(&finding, exhibit.as_picture(), output)?;
        }
        if self.json {
            print(|out| writeln!(out, "{}", as_json(&finding)))
        } else {
            print(|out| in_words(out, &finding))
        }
    }

    fn claims(&self) -> Claims {
        let scene = &self.scene;
        // Indexing `map[x][y]` flips a map over, and a plane that points left flips it back.
        let is_flipped_back = scene.transpose && scene.is_left_handed();
        let fov = scene.fov();
        Claims {
            position: scene.at,
            heading: scene.heading().map(|heading| heading.degrees()),
            plane: scene.plane.map(|_| match fov {
                Ok(_) => CameraPlane::Square,
                Err(_) => CameraPlane::Skewed,
            }),
            fov: fov.unwrap_or(None),
            spacing: scene.spacing,
            excused: is_flipped_back
                .then_some(Fault::Mirrored)
                .into_iter()
                .collect(),
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    if path != Path::new("-") {
        return files::read(path).map_err(|error| error.to_string());
    }
    let mut bytes = Vec::new();
    let mut input = io::stdin().take(limits::FILE_BYTES as u64);
    let outcome = input.read_to_end(&mut bytes);
    outcome.map_err(|error| format!("cannot read standard input: {error}"))?;
    Ok(bytes)
}

/// With `--transpose`, only `--plane` can say whether a mirrored view is meant.
fn doubt_the_handedness(finding: &mut Finding) {
    let faults = finding.verdict.faults();
    if !faults.has(Fault::Mirrored) {
        return;
    }
    super::tell(
        "a program that indexes map[x][y] may be mirrored on purpose; give --dir and --plane to settle it",
    );
    let rest = faults.without(Fault::Mirrored);
    finding.unchecked = finding.unchecked.with(Fault::Mirrored);
    finding.verdict = if rest.is_empty() {
        Verdict::Ambiguous {
            candidates: vec![rest, faults],
            stand: None,
        }
    } else {
        Verdict::Faulty(rest)
    };
}

fn in_words(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    writeln!(out, "{}", finding.headline())?;
    for note in finding.verdict.faults().iter().map(Fault::note) {
        writeln!(out, "\n{} ({})", note.title, note.name)?;
        writeln!(out, "  {}\n  {}", note.symptom, note.cause)?;
        writeln!(out, "  Wrong: {}\n  Right: {}", note.wrong, note.right)?;
    }
    for sentence in finding.advice() {
        writeln!(out, "{}", printable(&sentence))?;
    }
    if let Some(details) = finding.details() {
        writeln!(out, "\n{}", printable(&details))?;
    }
    Ok(())
}

fn as_json(finding: &Finding) -> serde_json::Value {
    let names = |faults: &Faults| {
        faults
            .iter()
            .map(|fault| fault.note().name)
            .collect::<Vec<_>>()
    };
    let (candidates, stand) = match &finding.verdict {
        Verdict::Ambiguous { candidates, stand } => (&candidates[..], *stand),
        _ => (&[][..], None),
    };
    let fitted = finding.fitted;
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let view = finding.view;
    let pose = |pose: Standpoint| json!({"at": pose.eye.to_array().map(rounded), "heading": rounded(pose.heading.degrees())});
    let habits: Faults = finding.habits.iter().map(|habit| habit.fault).collect();
    let advice = finding.advice().join(" ");
    json!({
        "verdict": finding.verdict.name(),
        "faults": names(&finding.verdict.faults()),
        "habits": names(&habits),
        "unchecked": names(&finding.unchecked),
        "candidates": candidates.iter().map(names).collect::<Vec<_>>(),
        "stand": stand.map(pose),
        "doubt": finding.doubt.map(|doubt| doubt.name()),
        "fitted_pose": fitted.map(|fitted| pose(fitted.pose)),
        "terms": fitted.map(|fitted| fitted.terms()).unwrap_or_default(),
        "headline": finding.headline(),
        "advice": (!advice.is_empty()).then_some(advice),
        "fov": fitted.map(|fitted| rounded(fitted.fov.degrees())),
        "scale": fitted.and_then(|fitted| fitted.scale).map(rounded),
        "step": fitted.and_then(|fitted| fitted.step).map(rounded),
        "rays": finding.rays,
        "column": finding.source,
        "view": finding.source.is_none().then_some([view.left, view.top, view.width, view.height]),
        "first_difference": finding.first_difference.map(|it| json!({"column": it.column, "yours": it.theirs.map(rounded), "right": it.right.map(rounded)})),
        "differs": finding.differs.iter().map(|run| [run.start(), run.end()]).collect::<Vec<_>>(),
    })
}

/// The three views side by side, each under its caption.
fn write_comparison(
    finding: &Finding,
    theirs: Option<&Picture>,
    path: &Path,
) -> Result<(), String> {
    let comparison = Comparison::new(finding, theirs);
    let ours = if finding.fitted.is_some() {
        "Right"
    } else {
        "Ours, with no fit found"
    };
    let words = ["Yours", ours, "Red: too much. Blue: missing."];
    let stride = comparison.right.width.max(CAPTION_WIDTH) + GAP;
    let width = 3 * stride + GAP;
    let height = CAPTION + comparison.right.height + GAP;
    let mut pixels = vec![Ink::hex(0x141b26).pixel(); width * height];
    let mut frame = Frame {
        pixels: &mut pixels,
        width,
    };
    let mut captions = Figure::new([DVec2::ZERO, dvec2(width as f64, height as f64)], 1.0);
    for (place, picture) in comparison.all().into_iter().enumerate() {
        let left = (GAP + place * stride) as f64;
        frame.paste(&picture.pixels, picture.width, dvec2(left, CAPTION as f64));
        let at = dvec2(left, CAPTION as f64 / 2.0);
        captions.text(at, Align::Left, 16.0, Ink::WHITE, words[place]);
    }
    Rasterizer::default().draw(&captions, &mut frame);
    let png = write_view(&Picture {
        width,
        height,
        pixels,
    });
    write(path, |out| out.write_all(&png))
}
