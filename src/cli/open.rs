//! From the scene argument and its flags to a world that is ready to use.

use super::args::SceneArgs;
use crate::app::{Loaded, OnDisk};
use crate::document::Document;
use crate::formats;
use crate::formats::{ReadError, built_in, link};
use crate::scene::{Recipe, ViewPatch};
use crate::shell::files;
use crate::sim::Sim;
use std::path::Path;

impl SceneArgs {
    /// `usual_seed` is for a generated scene without `--seed`.
    pub(super) fn open(&self, usual_seed: u64) -> Result<Loaded, String> {
        let (document, file) = self.read(usual_seed)?;
        self.apply_flags(document, file)
    }

    /// The scene as it is, before any flag about its view or its moment.
    pub(super) fn read(&self, usual_seed: u64) -> Result<(Document, Option<OnDisk>), String> {
        self.try_read(usual_seed).map_err(super::import::refusal)
    }

    /// What the window starts with. Where a command refuses for want of `--map`, the window asks.
    pub(super) fn open_or_ask(&self, seed: u64) -> Result<(Loaded, Option<ReadError>), String> {
        match self.try_read(seed) {
            Ok((document, file)) => Ok((self.apply_flags(document, file)?, None)),
            Err(error) if error.undecided.is_some() && self.map.is_none() => {
                let meanwhile = Document::generated(Recipe::RANDOM.with_seed(seed));
                Ok((meanwhile.into(), Some(error)))
            }
            Err(error) => Err(super::import::refusal(error)),
        }
    }

    fn try_read(&self, usual_seed: u64) -> Result<(Document, Option<OnDisk>), ReadError> {
        let seed = self.seed.unwrap_or(usual_seed);
        let path = self.scene.as_deref().unwrap_or(Path::new("random"));
        let name = path.to_string_lossy();
        // A file wins over a built-in scene of the same name.
        let looks_like_a_path = !link::is_link(&name) && name.contains(['.', '/', '\\']);
        let is_file =
            self.scene.is_some() && (looks_like_a_path || (path.exists() && !path.is_dir()));
        let recipe = built_in::find(&name)
            .ok()
            .and_then(|scene| scene.recipe())
            .filter(|_| !is_file);

        let mut file = None;
        let document = if let Some(recipe) = self.sized(recipe)? {
            Ok(Document::generated(recipe.with_seed(seed)))
        } else if is_file {
            let bytes = files::read(path)?;
            file = Some(OnDisk::new(path, &bytes));
            let beside = |named: &str, within| files::read_beside(path, named, within);
            formats::read_file(path, &bytes, &self.choices()?, &beside)
        } else if link::is_link(&name) {
            link::read(&name, seed)
        } else {
            built_in::open(&name, seed)
        };
        let document = document?;
        self.check_import_flags(&document)?;
        super::import::tell_notes(&document);
        Ok((document, file))
    }

    /// The recipe with `--walls` or `--cells`.
    fn sized(&self, recipe: Option<Recipe>) -> Result<Option<Recipe>, String> {
        if let Some([columns, rows]) = self.cells {
            let Some(Recipe::Maze { seed, .. }) = recipe else {
                return Err("--cells is for the `maze` scene".into());
            };
            return Ok(Some(Recipe::Maze {
                seed,
                columns,
                rows,
            }));
        }
        match (recipe, self.walls) {
            (_, None) => Ok(recipe),
            (Some(recipe @ (Recipe::Random { .. } | Recipe::Maze { .. })), Some(walls)) => {
                Ok(Some(recipe.with_walls(walls)))
            }
            (_, Some(_)) => Err("--walls is for the `random` and `maze` scenes".into()),
        }
    }

    pub(super) fn apply_flags(
        &self,
        mut document: Document,
        file: Option<OnDisk>,
    ) -> Result<Loaded, String> {
        if let Some(step) = self.step {
            document = document.at_step(step as usize - 1)?;
        }
        let flags = ViewPatch {
            preset: self.preset,
            fov: self.fov()?,
            faults: self.faults(),
            rays: self.rays,
            fisheye: self.fisheye,
            spacing: self.spacing,
            ..ViewPatch::default()
        };
        document.set_view(flags.applied_to(document.showing().view));
        if let Some(seed) = self.seed {
            document.state.seed = seed as u32;
        }
        let pose = &mut document.state.bodies[0].pose;
        pose.position = self.at.unwrap_or(pose.position);
        pose.heading = self.heading().unwrap_or(pose.heading);

        let mut loaded = Loaded {
            file,
            ..document.into()
        };
        Sim::default().run(
            &loaded.world,
            &mut loaded.document.state,
            self.after.unwrap_or(0.0),
        );
        Ok(loaded)
    }
}
