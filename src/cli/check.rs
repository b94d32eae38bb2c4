//! `sightline check`: what is wrong with someone's raycaster.

use super::args::SceneArgs;
use super::output::{extension, print, spare_source, write};
use crate::app::OnDisk;
use crate::check::{Doubt, Exhibit, Finding, Panels, Setup, Spot, Verdict};
use crate::document::{Document, Meaning};
use crate::figure::{Align, Figure, Frame, Ink, Rasterizer};
use crate::geometry::{DVec2, dvec2};
use crate::mistakes::{Fault, Faults};
use crate::shell::files;
use clap::Args;
use image::ImageEncoder;
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// In the picture of the three views, in pixels.
const GAP: usize = 8;
const CAPTION: usize = 32;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("exhibit").required(true))]
pub(super) struct Check {
    /// A PNG, JPEG, WebP, BMP or PPM of your program's view
    #[arg(long, value_name = "FILE", group = "exhibit")]
    picture: Option<PathBuf>,
    /// Your program's distances, depths or heights: a row for each ray, from left to right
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
    pub(super) fn run(self) -> Result<(), String> {
        let loaded = self.scene.open(0)?;
        let mut setup = Setup::of(&loaded.world, loaded.document.state.bodies[0].pose);
        setup.habits = self.habits();
        setup.doubt = self.not_given(&loaded.document).or(setup.doubt);
        if self.scene.heading().is_none() && has_no_start(&loaded.document) {
            setup.doubt = setup.doubt.or(Some(Doubt::NoHeading));
        }

        let path = self.picture.as_ref().or(self.table.as_ref());
        let path = path.ok_or("expected --picture or --table")?;
        let bytes = files::read(path).map_err(|error| error.to_string())?;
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
        let exhibit = read(&bytes).map_err(in_file)?;
        let mut finding = exhibit.check(&setup, None).map_err(in_file)?;
        self.doubt_the_handedness(&mut finding);

        if let Some(output) = &self.output {
            write_panels(&exhibit.panels(&finding), output)?;
        }
        if self.json {
            print(|out| writeln!(out, "{}", as_json(&finding)))
        } else {
            print(|out| in_words(out, &finding))
        }
    }

    /// What is missing, so that it is no use to ask where the eye is.
    fn not_given(&self, document: &Document) -> Option<Doubt> {
        if self.scene.scene.is_none() {
            Some(Doubt::NoMap)
        } else if self.scene.at.is_none() && has_no_start(document) {
            Some(Doubt::NoPlace)
        } else {
            None
        }
    }

    /// Indexing `map[x][y]` flips a map over, and a plane that points left flips it back. A program
    /// that does both is right, whether or not its map was opened with `--transpose`.
    fn habits(&self) -> Vec<Faults> {
        let mirrored = Faults::from(Fault::Mirrored);
        match (self.scene.is_left_handed(), self.scene.transpose) {
            (true, true) => vec![mirrored],
            (true, false) => vec![Faults::NONE, mirrored.with(Fault::Transposed)],
            (false, _) => vec![Faults::NONE],
        }
    }

    /// With `--transpose`, only `--plane` can say whether a mirrored view is meant.
    fn doubt_the_handedness(&self, finding: &mut Finding) {
        let faults = finding.verdict.faults();
        if self.scene.transpose && self.scene.plane.is_none() && faults.has(Fault::Mirrored) {
            super::tell(
                "a program that indexes map[x][y] may be mirrored on purpose; give --dir and --plane to settle it",
            );
            finding.doubt = None;
            finding.verdict = Verdict::Ambiguous {
                candidates: vec![faults.without(Fault::Mirrored), faults],
                stand: None,
            };
        }
    }
}

/// Whether it is an imported map in which nothing marks the start.
fn has_no_start(document: &Document) -> bool {
    let import = document.import.as_ref();
    import.is_some_and(|import| {
        import
            .legend
            .iter()
            .all(|entry| entry.meaning != Meaning::Start)
    })
}

fn in_words(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    writeln!(out, "{}", finding.headline())?;
    for note in finding.verdict.faults().iter().map(Fault::note) {
        writeln!(out, "\n{} ({})", note.title, note.name)?;
        writeln!(out, "  {}\n  {}", note.symptom, note.cause)?;
        writeln!(out, "  Wrong: {}\n  Right: {}", note.wrong, note.right)?;
    }
    if let Some(advice) = finding.advice() {
        writeln!(out, "{}", crate::formats::printable(&advice))?;
    }
    if finding.verdict.has_an_explanation() {
        writeln!(
            out,
            "\n{}",
            crate::formats::printable(&finding.conventions.in_words())
        )?;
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
    let conventions = &finding.conventions;
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let view = finding.view;
    let pose = |spot: Spot| json!({"at": spot.eye.to_array().map(rounded), "heading": rounded(spot.heading.degrees())});
    let heading_to_try = finding.doubt.and_then(|doubt| doubt.heading_to_try());
    let mut unchecked = Faults::NONE;
    if finding.leaves_the_cosine_unchecked() {
        unchecked = Fault::NoCosine.into();
    }
    json!({
        "verdict": finding.verdict.name(),
        "faults": names(&finding.verdict.faults()),
        "candidates": candidates.iter().map(names).collect::<Vec<_>>(),
        "stand": stand.map(pose),
        "unchecked": names(&unchecked),
        "doubt": finding.doubt.map(|doubt| doubt.name()),
        "try_heading": heading_to_try.map(|heading| heading.degrees()),
        "fitted_pose": conventions.fitted_pose.map(pose),
        "headline": finding.headline(),
        "advice": finding.advice(),
        "fov": rounded(conventions.fov_deg),
        "scale": conventions.scale.map(rounded),
        "rays": conventions.rays,
        "ray_through": conventions.ray_through(),
        "step": conventions.step.map(rounded),
        "column": conventions.source,
        "view": conventions.source.is_none().then_some([view.left, view.top, view.width, view.height]),
        "differs": finding.differs.iter().map(|run| [run.start(), run.end()]).collect::<Vec<_>>(),
    })
}

/// The three views side by side, each under its caption.
fn write_panels(panels: &Panels, path: &Path) -> Result<(), String> {
    let stride = panels.right.width + GAP;
    let width = 3 * stride + GAP;
    let height = CAPTION + panels.right.height + GAP;
    let mut pixels = vec![Ink::hex(0x141b26).pixel(); width * height];
    let mut frame = Frame {
        pixels: &mut pixels,
        width,
    };
    let mut captions = Figure::new([DVec2::ZERO, dvec2(width as f64, height as f64)], 1.0);
    for (place, picture) in panels.all().into_iter().enumerate() {
        let left = (GAP + place * stride) as f64;
        frame.paste(&picture.pixels, picture.width, dvec2(left, CAPTION as f64));
        let at = dvec2(left, CAPTION as f64 / 2.0);
        captions.text(at, Align::Left, 16.0, Ink::WHITE, Panels::CAPTIONS[place]);
    }
    Rasterizer::default().draw(&captions, &mut frame);
    write(path, |out| {
        let bytes = bytemuck::cast_slice(&pixels);
        image::codecs::png::PngEncoder::new(out)
            .write_image(
                bytes,
                width as u32,
                height as u32,
                image::ExtendedColorType::Rgba8,
            )
            .map_err(io::Error::other)
    })
}
