//! The windowless application with a folder of real files: what the desktop's shell does for it,
//! without the threads and the dialogs.

use crate::user::User;
use sightline::app::{Action, Destination, Effect, FileAction, Loadable, Loaded, Purpose, Report};
use sightline::document::Document;
use sightline::formats::toml;
use sightline::shell::files;
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Desk {
    pub user: User,
    pub folder: TempDir,
    pub backup: Option<String>,
    /// What the user types when Save asks for a name. With `None` they cancel.
    pub name_to_type: Option<String>,
}

impl Desk {
    pub fn new(loaded: impl Into<Loaded>) -> Self {
        Self {
            user: User::new(loaded),
            folder: tempfile::tempdir().unwrap(),
            backup: None,
            name_to_type: None,
        }
    }

    pub fn with_file(name: &str, text: &str) -> Self {
        let mut desk = Self::new(crate::scenes::built_in("blank"));
        std::fs::write(desk.path(name), text).unwrap();
        desk.user = User::new(
            Loadable::Path(desk.path(name))
                .load_with_images(files::read, files::read_beside)
                .unwrap(),
        );
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Document {
        toml::read(&std::fs::read_to_string(self.path(name)).unwrap()).unwrap()
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.user.app().act(action);
        self.serve();
    }

    pub fn save_as(&mut self, name: &str) {
        self.name_to_type = Some(name.into());
        self.act(FileAction::SaveAs);
        self.name_to_type = None;
    }

    pub fn load(&mut self, source: Loadable, purpose: Purpose) {
        self.user
            .app()
            .receive(source.arrive(purpose, files::read, files::read_beside));
        self.serve();
    }

    /// What the watch does when it notices a change.
    pub fn reload(&mut self) {
        if let Some(source) = self.user.session().source() {
            self.load(source, Purpose::Reload);
        }
    }

    /// Kills the program and starts it again.
    pub fn crash(&mut self) {
        self.user = User::new(crate::scenes::built_in("blank"));
        if let Some(text) = self.backup.clone() {
            self.load(
                Loadable::Bytes {
                    name: "backup.toml".into(),
                    bytes: text.into(),
                },
                Purpose::Recover,
            );
        }
    }

    /// Carries out effects until there are no more.
    pub fn serve(&mut self) {
        loop {
            self.user.0.run_steps(1);
            let effects = self.user.effects();
            if effects.is_empty() {
                return self.user.0.run_steps(1);
            }
            for effect in effects {
                match effect {
                    Effect::Save(document, destination) => {
                        let report = self.save(&document, destination);
                        self.user.app().receive(report);
                    }
                    Effect::Load(source, purpose) => self.load(source, purpose),
                    Effect::LoadImageOrScene(source) => {
                        let report = source.load_image_or_scene(files::read, files::read_beside);
                        self.user.app().receive(report);
                    }
                    Effect::Check(case) => self.user.app().receive(Report::Checked(case.run())),
                    Effect::Backup(document) => {
                        self.backup = document.map(|document| toml::write(&document).unwrap())
                    }
                    _ => {}
                }
            }
        }
    }

    fn save(&self, document: &Document, destination: Destination) -> Report {
        match (destination, &self.name_to_type) {
            (Destination::Over(file), _) => {
                files::save(document, &file.path, Some(file.fingerprint))
            }
            (Destination::Ask(_), Some(name)) => files::save(document, &self.path(name), None),
            (Destination::Ask(_), None) => Report::NotSaved(None),
        }
    }
}
