//! `sightline worksheet`: a lesson's questions as a page to print.

use super::output::{extension, spare_source, write_export};
use crate::lessons::worksheet::Printing;
use crate::render::export::{Export, Worksheet};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct WorksheetArgs {
    /// A lesson's file, link or built-in name
    #[arg(default_value = "practice")]
    lesson: PathBuf,
    /// The .html file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Add the worked answers, on pages of their own
    #[arg(long)]
    key: bool,
    /// One for each pupil; each copy of `practice` has other numbers
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(Printing::MOST_COPIES)))]
    copies: u32,
    /// For printing on both sides: each copy starts on a new leaf
    #[arg(long)]
    two_sided: bool,
    /// Chooses the numbers of `practice`
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl WorksheetArgs {
    pub(super) fn run(self) -> Result<(), String> {
        if !["html", "htm"].contains(&extension(&self.output).as_str()) {
            return Err(format!(
                "cannot write {}: expected a name that ends in .html; a browser can print that to PDF",
                self.output.display()
            ));
        }
        let scene = super::args::SceneArgs {
            scene: Some(self.lesson),
            ..Default::default()
        };
        let (lesson, file) = scene.read(self.seed)?;
        spare_source(file.as_ref(), &self.output)?;
        let printing = Printing {
            copies: self.copies,
            has_key: self.key,
            is_two_sided: self.two_sided,
        };
        let worksheet = Worksheet::new(lesson, printing)?;
        write_export(Export::Worksheet(worksheet.into()), &self.output)
    }
}
