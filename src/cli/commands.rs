//! The commands of the command line. Its doc comments are the text of `--help`.

use super::args::{EngineArg, Render, SceneArgs, size};
use clap::{Parser, Subcommand};
use std::path::PathBuf;

/// See how raycasting works: an overhead map and its view, side by side.
///
/// With no command it opens the window.
#[derive(Parser)]
#[command(name = "sightline", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Examples:\n  sightline\n  sightline cosine\n  sightline render maze --seed 7 -o maze.png\n  sightline cast pillar --rays 5 --fov 90"
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The folder for screenshots [default: screenshots, or else Sightline among your pictures]
    #[arg(long, value_name = "DIR")]
    pub screenshots: Option<PathBuf>,
    /// en, de, es, fr, uk, or a .po file [default: English; the window follows the system]
    #[arg(long, global = true, value_name = "CODE")]
    pub language: Option<String>,
    #[command(flatten)]
    pub engine: EngineArg,
    #[command(flatten)]
    pub scene: SceneArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Make a picture or a film: PNG, SVG or GIF
    Render(Render),
    /// Print a CSV row for each ray of the first particle
    Cast {
        /// A row for every wall that a ray shows, not only the first that blocks sight
        #[arg(long)]
        all: bool,
        /// Add a grid raycaster's numbers: cell_x, cell_y, side, u and pixels
        #[arg(long, conflicts_with = "all")]
        grid: bool,
        /// The view that `pixels` and `--rays auto` are for [default: 960x720]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<[u32; 2]>,
        #[command(flatten)]
        engine: EngineArg,
        #[command(flatten)]
        scene: SceneArgs,
    },
    /// Print the first particle's exact visible region as JSON
    Visible(SceneArgs),
    /// Save any scene or lesson as a .toml file; with --step N, that step alone
    Convert {
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        scene: SceneArgs,
    },
    /// Make a lesson's questions into a page to print
    Worksheet(super::worksheet::WorksheetArgs),
    /// Find what is wrong with your own raycaster, from a picture or a table
    Check(super::check::Check),
    /// Write your own raycaster, and see your code draw the picture
    Workshop(super::workshop::WorkshopArgs),
    /// Test the workshop's functions in one file, or in those of a whole class
    Test(super::workshop::TestArgs),
    /// List the built-in scenes and lessons
    Scenes,
}
