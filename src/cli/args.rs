//! The flags of the commands. Their doc comments are the text of `--help`.

use crate::formulas::Spacing;
use crate::geometry::{Angle, DVec2};
use crate::keys::{Choice, limits, valid};
use crate::mistakes::Fault;
use crate::optics::Engine;
use crate::render::export::Film;
use crate::scene::{Panes, Preset, Rays};
use crate::stage::Theme;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Render {
    /// The file to write: .png, .svg or .gif
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// In pixels [default: 1280x720, or 800x400 for a GIF]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// both, map (the whole scene) or view (with no text)
    #[arg(long, value_parser = Panes::parse)]
    pub pane: Option<Panes>,
    /// Explain this ray, counted from 0
    #[arg(long, value_name = "RAY")]
    pub pin: Option<u32>,
    /// dark or light
    #[arg(long, value_parser = Theme::parse, default_value = "dark")]
    pub theme: Theme,
    /// A GIF's length [default: 6]
    #[arg(long, value_parser = between(0.05, Film::LONGEST_SECONDS), allow_negative_numbers = true)]
    pub seconds: Option<f64>,
    /// Film the rays being cast one by one, instead of a walk
    #[arg(long)]
    pub sweep: bool,
    #[command(flatten)]
    pub engine: EngineArg,
    #[command(flatten)]
    pub scene: SceneArgs,
}

#[derive(Args)]
pub(super) struct EngineArg {
    /// fast, or textbook: the plain loops of src/textbook.rs
    #[arg(long = "engine", value_name = "ENGINE", value_parser = Engine::parse, default_value = "fast")]
    pub choice: Engine,
}

#[derive(Args, Default)]
pub(super) struct SceneArgs {
    /// A scene, lesson, screenshot, text map or SVG file; a link; or a built-in name [default: random]
    pub scene: Option<PathBuf>,
    /// The field of view, from 1 to 360
    #[arg(long, value_name = "DEGREES", value_parser = between(1.0, 360.0), allow_negative_numbers = true, help_heading = "View")]
    pub fov: Option<f64>,
    /// From 1 to 65536, or auto: one for each pixel column
    #[arg(
        long,
        value_name = "COUNT",
        allow_negative_numbers = true,
        help_heading = "View"
    )]
    pub rays: Option<Rays>,
    /// Leave out the cosine correction
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true, help_heading = "View")]
    pub fisheye: Option<bool>,
    /// flat (even steps across a flat screen) or angles (even angles)
    #[arg(long, value_parser = Spacing::parse, help_heading = "View")]
    pub spacing: Option<Spacing>,
    /// correct, fisheye, cosine-only, first-sketch or panorama; other flags win over it
    #[arg(long, value_parser = Preset::parse, help_heading = "View")]
    pub preset: Option<Preset>,
    /// Make a mistake on purpose, such as no-cosine, mirrored or marching; may be repeated
    #[arg(long, value_name = "NAME", value_parser = Fault::parse, value_delimiter = ',', help_heading = "View")]
    pub fault: Vec<Fault>,
    /// Where the first particle stands; x runs right and y down
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help_heading = "Moment")]
    pub at: Option<DVec2>,
    /// Which way it looks, clockwise from +x
    #[arg(long, value_name = "DEGREES", value_parser = heading, allow_negative_numbers = true, help_heading = "Moment")]
    pub heading: Option<Angle>,
    /// Which way it looks, as a vector
    #[arg(long, value_name = "X,Y", value_parser = vector, allow_hyphen_values = true, conflicts_with = "heading", help_heading = "Moment")]
    pub dir: Option<DVec2>,
    /// The camera plane, from the middle of the screen to its right edge; it sets the field of view
    #[arg(long, value_name = "X,Y", value_parser = vector, allow_hyphen_values = true, requires = "dir", conflicts_with = "fov", help_heading = "Moment")]
    pub plane: Option<DVec2>,
    /// Run the simulation this long first
    #[arg(long, value_name = "SECONDS", value_parser = between(0.0, 86_400.0), allow_negative_numbers = true, help_heading = "Moment")]
    pub after: Option<f64>,
    /// The step of a lesson, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Moment")]
    pub step: Option<u32>,
    /// The seed [default: 0; the window picks one]
    #[arg(long, help_heading = "Generated and imported scenes")]
    pub seed: Option<u64>,
    /// How many random walls, or about how many in a maze
    #[arg(long, value_name = "COUNT", value_parser = walls, help_heading = "Generated and imported scenes")]
    pub walls: Option<u32>,
    /// A maze's columns and rows
    #[arg(long, value_name = "WxH", value_parser = cells, conflicts_with = "walls", help_heading = "Generated and imported scenes")]
    pub cells: Option<[u32; 2]>,
    /// The longer side of an SVG drawing, in wall heights [default: 24]
    #[arg(long, value_name = "LENGTH", value_parser = between(0.01, 1e6), allow_negative_numbers = true, help_heading = "Generated and imported scenes")]
    pub scale: Option<f64>,
    /// Which part of a file is the map: its name, its number from 1, or `segments`
    #[arg(
        long,
        value_name = "NAME",
        help_heading = "Generated and imported scenes"
    )]
    pub map: Option<String>,
    /// What a map's symbols or a drawing's styles stand for, such as 'W=wall,x=start,2=floor'
    #[arg(
        long,
        value_name = "SYMBOL=MEANING",
        allow_hyphen_values = true,
        help_heading = "Generated and imported scenes"
    )]
    pub legend: Vec<String>,
    /// Swap a map's rows and columns, for programs that index it by x first
    #[arg(long, help_heading = "Generated and imported scenes")]
    pub transpose: bool,
}

fn number(text: &str) -> Result<f64, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("found `{text}`, expected a number"))
}

fn between(min: f64, max: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| valid::in_range(number(text)?, min, max)
}

fn heading(text: &str) -> Result<Angle, String> {
    between(-1e9, 1e9)(text).map(Angle::from_degrees)
}

fn point(text: &str) -> Result<DVec2, String> {
    let (x, y) = text
        .split_once(',')
        .ok_or("expected two numbers with a comma between, such as 3,4")?;
    Ok(DVec2::new(
        valid::coordinate(number(x)?)?,
        valid::coordinate(number(y)?)?,
    ))
}

fn vector(text: &str) -> Result<DVec2, String> {
    let vector = point(text)?;
    if vector.length() == 0.0 {
        return Err("a vector of no length points nowhere".into());
    }
    Ok(vector)
}

fn walls(text: &str) -> Result<u32, String> {
    let count = text.parse().map_err(|_| "expected a whole number")?;
    limits::check("walls", count, limits::WALLS).map(|()| count as u32)
}

fn pair(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected two whole numbers above 0, such as 80x60".into())
}

pub(super) fn size(text: &str) -> Result<[u32; 2], String> {
    let [width, height] = pair(text)?;
    limits::check(
        "pixels on a side",
        width.max(height) as usize,
        limits::PICTURE_SIDE as usize,
    )
    .map(|()| [width, height])
}

fn cells(text: &str) -> Result<[u32; 2], String> {
    let [columns, rows] = pair(text)?;
    limits::check("cells", columns as usize * rows as usize, limits::WALLS)
        .map(|()| [columns, rows])
}
