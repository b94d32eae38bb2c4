//! What a student hands in, and the scene that it is held against.

use super::{Area, Doubt, Finding, Panels, Setup};
use crate::formats::images;
use crate::textbook::Picture;
use crate::things::Pose;
use crate::world::World;

/// A picture of someone's view, or a table of their numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Exhibit {
    Picture(Picture),
    Table(String),
}

impl Setup {
    pub fn of(world: &World, pose: Pose) -> Self {
        let bounds = world.index().bounds();
        let doubt = if world.wall_count() == 0 {
            None
        } else if !bounds.contains(pose.position) {
            Some(Doubt::Outside(bounds))
        } else if world
            .solids()
            .iter()
            .any(|solid| solid.contains(pose.position))
        {
            Some(Doubt::InAWall)
        } else {
            None
        };
        Self {
            doubt,
            wall_height: world.scene().wall_height,
            ..Self::new(world.sight().clone(), pose.position, pose.heading)
        }
    }
}

impl Exhibit {
    /// From a picture's file.
    pub fn picture(bytes: &[u8]) -> Result<Self, String> {
        images::read_view(bytes).map(Self::Picture)
    }

    pub fn table(bytes: &[u8]) -> Result<Self, String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err("it is not text".into());
        }
        Ok(Self::Table(text.into()))
    }

    /// Whichever of the two `bytes` are.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if images::is_picture(bytes) {
            Self::picture(bytes)
        } else {
            Self::table(bytes)
        }
    }

    /// Checks it, or of a picture only the part `crop`. The finding's view is in the whole picture.
    pub fn check(&self, setup: &Setup, crop: Option<Area>) -> Result<Finding, String> {
        match (self, crop) {
            (Self::Table(text), _) => super::table(setup, text),
            (Self::Picture(whole), None) => super::picture(setup, whole),
            (Self::Picture(whole), Some(crop)) => {
                let mut finding = super::picture(setup, &crop.cut_from(whole))?;
                finding.view.left += crop.left;
                finding.view.top += crop.top;
                Ok(finding)
            }
        }
    }

    pub fn as_picture(&self) -> Option<&Picture> {
        match self {
            Self::Picture(picture) => Some(picture),
            Self::Table(_) => None,
        }
    }

    pub fn panels(&self, finding: &Finding) -> Panels {
        Panels::new(finding, self.as_picture())
    }
}
