//! The files of a whole class, which are tested one after the other.

use super::WorkshopEffect;
use crate::translation::{speak, spoken};
use crate::workshop::results::{Results, write_csv};
use crate::workshop::{Code, Errand, Function, Test};
use std::sync::Arc;

#[derive(Debug, Default)]
pub struct Class {
    pub files: Vec<Arc<Code>>,
    /// Of the first files, so far.
    pub results: Vec<Results>,
    pub has_begun: bool,
    /// What this browser lacks.
    pub lack: Option<String>,
}

impl Class {
    /// A late file takes the place of one with its name, and then all are tested again.
    pub(super) fn add(&mut self, files: Vec<Code>) {
        self.files
            .retain(|old| files.iter().all(|new| new.name != old.name));
        self.files.extend(files.into_iter().map(Arc::new));
        self.files.sort_by_key(|code| code.name.to_lowercase());
        self.results.clear();
    }

    pub(super) fn begin(&mut self) {
        self.has_begun = true;
        self.lack = None;
    }

    fn next_file(&self) -> Option<&Arc<Code>> {
        self.files
            .get(self.results.len())
            .filter(|_| self.has_begun)
    }

    pub(super) fn next_errand(&self) -> Option<Errand> {
        Some(Errand::Test(
            Arc::clone(self.next_file()?),
            Function::ALL.into(),
        ))
    }

    pub(super) fn take_tests(&mut self, code: &Arc<Code>, tests: Result<Vec<Test>, String>) {
        if !self.next_file().is_some_and(|file| Arc::ptr_eq(file, code)) {
            return;
        }
        match tests {
            Ok(tests) => {
                let code = Arc::clone(code);
                self.results.push(Results { code, tests });
            }
            Err(lack) => {
                self.lack = Some(lack);
                self.has_begun = false;
            }
        }
    }

    pub(super) fn download(&self) -> WorkshopEffect {
        // With this mark, Excel reads the names as UTF-8.
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        // A CSV file is the same in every language.
        let language = spoken();
        speak(None);
        write_csv(&mut bytes, &Function::ALL, &self.results).expect("memory can be written to");
        speak(language);
        let name = "class.csv";
        WorkshopEffect::Download { name, bytes }
    }
}
