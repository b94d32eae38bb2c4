//! One check, as the shell works on it in the background.

use crate::formats::images;
use crate::mistakes::check::{Area, Claims, Comparison, Examination, Exhibit, Finding, Setup};
use crate::world::World;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// All that one check needs.
#[derive(Clone, Debug)]
pub struct Case {
    pub exhibit: Arc<Exhibit>,
    pub crop: Option<Area>,
    pub claims: Claims,
    pub(super) world: World,
    /// How far the work has come, in hundredths. Each case has its own, and its clones share it.
    pub(super) percent: Arc<AtomicU32>,
}

#[derive(Debug)]
pub struct Checked {
    pub case: Case,
    pub result: Result<(Finding, Comparison), String>,
}

/// A case that is being worked on, a step at a time.
pub struct Casework {
    case: Case,
    examination: Result<Examination, String>,
}

impl Case {
    pub fn begin(self) -> Casework {
        let setup = Setup::of(&self.world, self.claims);
        Casework {
            examination: Examination::new(setup, Arc::clone(&self.exhibit), self.crop),
            case: self,
        }
    }

    /// All of the work at once.
    pub fn run(self) -> Arc<Checked> {
        let mut work = self.begin();
        loop {
            if let Some(checked) = work.step() {
                return checked;
            }
        }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.percent.load(Ordering::Relaxed) as f32 / 100.0
    }

    /// Whether it is about these walls.
    pub fn is_about(&self, world: &World) -> bool {
        Arc::ptr_eq(&self.world.scene().walls, &world.scene().walls)
    }
}

impl Casework {
    /// Does a moment's work. The last step gives the outcome.
    pub fn step(&mut self) -> Option<Arc<Checked>> {
        let finding = match &mut self.examination {
            Ok(examination) => {
                let percent = (100.0 * examination.share_done()) as u32;
                self.case.percent.store(percent, Ordering::Relaxed);
                Ok(examination.step()?)
            }
            Err(refusal) => Err(refusal.clone()),
        };
        let result = finding.map(|finding| {
            let comparison = Comparison::new(&finding, self.case.exhibit.as_picture());
            (finding, comparison)
        });
        let case = self.case.clone();
        Some(Arc::new(Checked { case, result }))
    }
}

impl Setup {
    pub fn of(world: &World, claims: Claims) -> Self {
        let solids = world.solids().to_vec();
        Self {
            walls: world.sight().clone(),
            cell: world.scene().wall_height,
            is_solid: Arc::new(move |point| solids.iter().any(|solid| solid.contains(point))),
            claims,
        }
    }
}

impl Exhibit {
    /// From a picture's file.
    pub fn picture(bytes: &[u8]) -> Result<Self, String> {
        images::read_view(bytes).map(Self::Picture)
    }

    pub fn table(bytes: &[u8]) -> Result<Self, String> {
        let text = crate::formats::decode_text(bytes).unwrap_or_else(Into::into);
        if text.contains('\0') {
            Err(tr!("it is not text").into())
        } else if text.trim().is_empty() {
            Err(tr!("it is empty").into())
        } else {
            Ok(Self::Table(text.into()))
        }
    }

    /// The file that [`Exhibit::read`] reads as this.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Picture(picture) => images::write_view(picture),
            Self::Table(text) => text.clone().into(),
        }
    }

    /// Whichever of the two `bytes` are.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if images::is_picture(bytes) {
            Self::picture(bytes)
        } else {
            Self::table(bytes)
        }
    }
}
