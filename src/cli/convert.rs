//! `sightline convert`: anything that opens, as a scene or lesson file.

use super::args::SceneArgs;
use super::output::{extension, spare_source, write_text};
use crate::app::Loaded;
use crate::document::{Document, Edit, Kind};
use crate::formats::toml;
use crate::scene::Thing;
use crate::things::Particle;
use std::path::Path;

pub(super) fn run(scene: &SceneArgs, output: &Path) -> Result<(), String> {
    if extension(output) != "toml" {
        return Err(format!(
            "cannot write {}: expected a name that ends in .toml",
            output.display()
        ));
    }
    let (document, file) = scene.read(0)?;
    if document.kind != Kind::Plain || scene.step.is_some() {
        spare_source(file.as_ref(), output)?;
    }
    let is_a_moment = document.state.is_under_way(&document.showing()) || scene.after.is_some();

    let Loaded { mut document, .. } = scene.apply_flags(document, file)?;
    if scene.step.is_some() {
        document = document.step_alone();
    }
    let text = if is_a_moment {
        toml::write_with_play(&document)
    } else {
        toml::write(&starting_where_it_stands(&document)?)
    };
    let text = text.map_err(|error| format!("cannot write {}: {error}", output.display()))?;
    write_text(&text, output)
}

/// Makes `--at` and `--heading` the first particle's start.
fn starting_where_it_stands(document: &Document) -> Result<Document, String> {
    let pose = document.state.bodies[0].pose;
    let particle = Particle {
        position: pose.position,
        heading: pose.heading,
        ..document.showing().particles[0]
    };
    document.edited(Edit::SetThing(0, Thing::Particle(particle)))
}
