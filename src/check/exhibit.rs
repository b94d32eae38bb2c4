//! What a student hands in, and the scene that it is held against.

use super::{Area, Doubt, Finding, Panels, Setup, picture, table};
use crate::formats::{images, screenshot};
use crate::scene::Pose;
use crate::textbook::Picture;
use crate::world::World;

/// A map that is drawn with a pixel to a cell is narrower than this, and a view is wider.
const NARROWEST_VIEW: usize = 200;

/// A picture of someone's view, or a table of their numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Exhibit {
    Picture(Picture),
    Table(String),
}

impl Setup {
    pub fn of(world: &World, pose: Pose) -> Self {
        let bounds = world.index().bounds();
        let doubt = if world.shapes().is_empty() {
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
    /// From a PNG or a JPEG.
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
        if image::guess_format(bytes).is_ok() {
            Self::picture(bytes)
        } else {
            Self::table(bytes)
        }
    }

    /// `None` unless `bytes` are plainly from a raycaster, and so no scene and no map: a picture
    /// with walls in it, or a table that has one column or names its heights or distances.
    pub fn recognize(bytes: &[u8]) -> Option<Self> {
        if screenshot::holds_a_scene(bytes) {
            return None;
        }
        let exhibit = Self::read(bytes).ok()?;
        let is_plain = match &exhibit {
            Self::Picture(view) => {
                let is_photo = image::guess_format(bytes)
                    .is_ok_and(|format| format == image::ImageFormat::Jpeg);
                is_photo
                    || view.width >= NARROWEST_VIEW
                        && picture::readings(view).is_ok_and(|readings| !readings.is_empty())
            }
            Self::Table(text) => table::is_plainly_of_rays(text),
        };
        is_plain.then_some(exhibit)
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
