//! From the scene argument and its flags to a world that is ready to use.

use super::args::SceneArgs;
use crate::app::Loaded;
use crate::formats::{self, Document, Kind, built_in, link};
use crate::geometry::Angle;
use crate::scene::{Recipe, ViewPatch};
use crate::shell::files;
use crate::sim::Sim;
use std::path::{Path, PathBuf};

impl SceneArgs {
    /// `usual_seed` is for a generated scene without `--seed`.
    pub(super) fn open(&self, usual_seed: u64) -> Result<Loaded, String> {
        let (mut document, path) = self.document(self.seed.unwrap_or(usual_seed))?;
        document.notes.iter().for_each(|note| super::tell(note));
        let step = self.step.map_or(0, |step| step as usize - 1);
        if self.step.is_some() {
            document = document.at_step(step)?;
        }
        let (
            fov,
            &Self {
                preset,
                rays,
                fisheye,
                spacing,
                ..
            },
        ) = (self.fov.map(Angle::from_degrees), self);
        document.scene.view = ViewPatch {
            preset,
            fov,
            rays,
            fisheye,
            spacing,
            ..ViewPatch::default()
        }
        .applied_to(document.scene.view);
        document.state.seed = self.seed.map_or(document.state.seed, |seed| seed as u32);
        let pose = &mut document.state.bodies[0].pose;
        (pose.position, pose.heading) = (
            self.at.unwrap_or(pose.position),
            self.heading.unwrap_or(pose.heading),
        );

        let mut loaded = Loaded {
            path,
            step,
            ..document.into()
        };
        Sim::default().run(
            &loaded.world,
            &mut loaded.document.state,
            self.after.unwrap_or(0.0),
        );
        Ok(loaded)
    }

    /// A file wins over a built-in scene of the same name.
    fn document(&self, seed: u64) -> Result<(Document, Option<PathBuf>), String> {
        let named = self.scene.as_deref().unwrap_or(Path::new("random"));
        let name = named.to_string_lossy();
        let is_file = self.scene.is_some()
            && (named.exists() && !named.is_dir()
                || (!link::is_link(&name) && name.contains(['.', '/', '\\'])));
        let recipe = built_in::find(&name)
            .ok()
            .and_then(|scene| scene.recipe())
            .filter(|_| !is_file);
        let document = match (
            recipe.map(|recipe| recipe.with_seed(seed)),
            self.walls,
            self.cells,
        ) {
            (Some(Recipe::Maze { .. }), _, Some([columns, rows])) => {
                Ok(Document::generated(Recipe::Maze {
                    seed,
                    columns,
                    rows,
                }))
            }
            (_, _, Some(_)) => return Err("--cells is for the `maze` scene".into()),
            (None | Some(Recipe::Escape { .. }), Some(_), _) => {
                return Err("--walls is for the `random` and `maze` scenes".into());
            }
            (Some(recipe), walls, _) => Ok(Document::generated(
                walls.map_or(recipe, |walls| recipe.with_walls(walls)),
            )),
            _ if is_file => {
                files::read(named).and_then(|bytes| formats::read(&name, &bytes, self.scale))
            }
            _ if link::is_link(&name) => link::read(&name, seed),
            _ => built_in::open(&name, seed),
        };
        let document = document.map_err(|error| error.to_string())?;
        if self.scale.is_some() && !matches!(document.kind, Kind::Drawing { .. }) {
            return Err("--scale is for SVG drawings".into());
        }
        Ok((document, is_file.then(|| named.to_owned())))
    }
}
