//! The explanations that are drawn over a scene, and how the panes are framed.

use super::{Pin, Preset, Quantity};
use crate::geometry::DVec2;
use crate::keys::valid::is_default;
use crate::keys::{choices, limits, valid};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

choices! {
    /// An explanation that can be switched on.
    Aid {
        Triangle = "triangle", "The ray's triangle";
        Formulas = "formulas", "The ray's formulas";
        SideView = "side-view", "Side view";
        Texture = "texture", "The pixel on its texture";
        Candidates = "candidates", "Walls that the ray crosses";
        Line = "line", "The ray's whole line";
        Boxes = "boxes", "Boxes that help to find the wall";
        Dda = "dda", "Grid walk (DDA)";
        Axes = "axes", "Axes and coordinates";
        Numbers = "numbers", "Wall numbers";
        Screen = "screen", "The screen, on the map";
        Bend = "bend", "How much the walls bend";
        Plot = "plot", "Graph of distance and depth";
        Area = "area", "How much floor the rays find";
        Shadows = "shadows", "How shadows are built";
        VirtualLights = "virtual-lights", "Images of lamps in mirrors";
    }
}

impl Aid {
    /// Whether it explains the pinned ray, and so shows nothing without one.
    pub fn is_about_a_ray(self) -> bool {
        matches!(
            self,
            Self::Triangle
                | Self::Formulas
                | Self::SideView
                | Self::Texture
                | Self::Candidates
                | Self::Line
                | Self::Boxes
                | Self::Dda
        )
    }
}

choices! {
    /// Something that can be hidden while the class predicts it.
    Secret {
        View = "view", "The view";
        Distance = "distance", "Distance";
        Depth = "depth", "Depth";
        Height = "height", "Height";
        Brightness = "brightness", "Brightness";
        Angle = "angle", "The angle θ";
        Focal = "f", "f";
        Rays = "rays", "Where the rays stop";
        Light = "light", "Light and shadows";
        Fault = "fault", "The mistake's name";
    }
}

impl Quantity {
    /// What has to be hidden to keep it out of the picture.
    pub fn secret(self) -> Secret {
        match self {
            Self::Distance => Secret::Distance,
            Self::Depth => Secret::Depth,
            Self::Height => Secret::Height,
            Self::Brightness => Secret::Brightness,
            Self::Angle | Self::Cos => Secret::Angle,
            Self::Focal => Secret::Focal,
        }
    }
}

/// How far a cast in slow motion has got: a ray, and a line of its pseudocode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sweep {
    #[serde(deserialize_with = "valid::count::<{ limits::RAYS }, _, _>")]
    pub ray: u32,
    #[serde(deserialize_with = "valid::count::<{ Sweep::LINES - 1 }, _, _>")]
    pub line: u32,
    /// The count of rays that `ray` is one of. With `None` it is that of whatever fan is cast.
    #[serde(deserialize_with = "valid::count::<{ limits::RAYS }, _, _>")]
    pub rays: Option<u32>,
}

impl Sweep {
    /// Aim, hit, depth, height, draw.
    pub const LINES: u32 = 5;

    /// The sweep after this many lines in all.
    pub fn after(lines: u32) -> Self {
        Self {
            ray: lines / Self::LINES,
            line: lines % Self::LINES,
            rays: None,
        }
    }

    /// At the same place on the screen, in a fan of `count` rays.
    pub fn among(self, count: u32) -> Self {
        let middle = (f64::from(self.ray) + 0.5) / f64::from(self.rays.unwrap_or(count).max(1));
        let ray = (middle * f64::from(count)) as u32;
        Self {
            ray: ray.min(count.saturating_sub(1)),
            line: self.line,
            rays: Some(count),
        }
    }

    /// Whether it has come to the line of its pseudocode that gives this value.
    pub fn has_worked_out(self, secret: Secret) -> bool {
        let line = match secret {
            Secret::View
            | Secret::Angle
            | Secret::Focal
            | Secret::Rays
            | Secret::Light
            | Secret::Fault => 0,
            Secret::Distance => 1,
            Secret::Depth => 2,
            Secret::Height => 3,
            Secret::Brightness => 4,
        };
        self.line >= line
    }

    pub fn lines_done(self) -> u32 {
        self.ray * Self::LINES + self.line
    }

    /// How many columns have been drawn.
    pub fn columns_done(self) -> usize {
        ((self.lines_done() + 1) / Self::LINES) as usize
    }
}

/// The part of the scene that the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camera {
    #[serde(deserialize_with = "valid::point")]
    pub center: DVec2,
    /// The length in the scene of the map's shorter side.
    #[serde(deserialize_with = "valid::length")]
    pub span: f64,
}

/// The `[aids]` table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aids {
    /// The ray that is being inspected.
    pub pin: Option<Pin>,
    pub show: BTreeSet<Aid>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub hide: BTreeSet<Secret>,
    /// The only values that the picture names, because a lesson has taught no others yet. With
    /// `None` it names them all, and the numbers of the ray and of its wall too.
    pub values: Option<BTreeSet<Quantity>>,
    /// A second view from the same pose.
    pub compare: Option<Preset>,
    /// How many cells the grid walk has crossed.
    #[serde(
        deserialize_with = "valid::count::<{ limits::GRID_STEPS }, _, _>",
        skip_serializing_if = "is_default"
    )]
    pub dda_step: u32,
    /// The map's share of the width.
    #[serde(deserialize_with = "valid::between::<0, 1, _, _>")]
    pub split: f64,
    pub sweep: Option<Sweep>,
    /// Two opposite corners of what the map is about, where that is not the whole scene.
    #[serde(deserialize_with = "corners")]
    pub frame: Option<[DVec2; 2]>,
    /// With `None` the map frames the scene by itself.
    pub camera: Option<Camera>,
}

fn corners<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Option<[DVec2; 2]>, D::Error> {
    #[derive(Deserialize)]
    struct Corner(#[serde(deserialize_with = "valid::point")] DVec2);

    match Vec::<Corner>::deserialize(input)?[..] {
        [Corner(one), Corner(other)] => Ok(Some([one, other])),
        _ => Err(serde::de::Error::custom(
            "expected two corners, such as [[0, 0], [4, 3]]",
        )),
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            pin: None,
            show: [Aid::Triangle, Aid::Formulas, Aid::SideView, Aid::Texture].into(),
            hide: BTreeSet::new(),
            values: None,
            frame: None,
            compare: None,
            dda_step: 0,
            split: 0.5,
            sweep: None,
            camera: None,
        }
    }
}

impl Aids {
    pub fn shows(&self, aid: Aid) -> bool {
        self.show.contains(&aid)
    }

    /// Whether the picture may name this value.
    pub fn names(&self, quantity: Quantity) -> bool {
        self.values
            .as_ref()
            .is_none_or(|values| values.contains(&quantity))
    }
}
