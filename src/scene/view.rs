//! The switches that turn rays into a picture. `formulas::Lens` has their formulas.

use crate::formulas::{Falloff, HeightRule, LensSettings, Spacing};
use crate::geometry::Angle;
use crate::keys::valid::is_default;
use crate::keys::{Choice, choices, limits, valid};
use crate::mistakes::Faults;
use serde::{Deserialize, Serialize};

choices! {
    for Spacing {
        Flat = "flat", "Flat screen";
        Angles = "angles", "Equal angles";
    }
}

choices! {
    for HeightRule {
        Perspective = "perspective", "Perspective, 1/depth";
        Linear = "linear", "Linear";
    }
}

choices! {
    for Falloff {
        InverseSquare = "inverse-square", "Inverse square";
        Parabolic = "parabolic", "Parabolic";
        None = "none", "Constant";
    }
}

choices! {
    /// How a wall's brightness depends on the way that it faces.
    Shading {
        None = "none", "None";
        /// Walls that run along x get half the light.
        Sides = "sides", "Darker on two sides";
        /// By the cosine between the wall's normal and the ray, or the light.
        Facing = "facing", "By the way a wall faces";
    }
}

choices! {
    /// What the map shows of the particle's sight.
    Overlay {
        Rays = "rays", "Rays";
        Region = "region", "Exact visible region";
        None = "none", "Nothing";
    }
}

choices! {
    /// Which panes are shown.
    Panes {
        Both = "both", "Map and view";
        Map = "map", "Map only";
        View = "view", "View only";
        /// The view, with a small map in a corner. In the window the mouse looks round.
        Walk = "walk", "Walk in it";
    }
}

choices! {
    /// Whose view is shown when there are two particles or more.
    Eyes {
        First = "first", "First particle";
        Second = "second", "Second particle";
        Both = "both", "Both particles";
    }
}

choices! {
    /// What the direction keys do.
    Movement {
        Turn = "turn", "Turn and walk";
        EightWay = "eight-way", "In eight directions on the map";
    }
}

choices! {
    /// The usual combinations of the switches.
    Preset {
        Correct = "correct", "Correct";
        Fisheye = "fisheye", "Fisheye";
        CosineOnly = "cosine-only", "Cosine only";
        FirstSketch = "first-sketch", "Rough formulas";
        Panorama = "panorama", "Panorama";
    }
}

/// How many rays are cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rays {
    Count(u32),
    /// One for each pixel column.
    Auto,
}

impl Rays {
    /// The count for a view that is `width_px` wide.
    pub fn count(self, width_px: usize) -> usize {
        match self {
            Self::Count(count) => count.clamp(1, limits::RAYS) as usize,
            Self::Auto => width_px.clamp(1, limits::RAYS as usize),
        }
    }
}

impl std::str::FromStr for Rays {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse::<f64>() {
            Ok(count) if count.fract() == 0.0 && (1.0..=limits::RAYS.into()).contains(&count) => {
                Ok(Self::Count(count as u32))
            }
            _ if text.trim().eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            _ => Err(format!(
                "found {text}, expected \"auto\" or a whole number of rays from 1 to the limit of 65,536"
            )),
        }
    }
}

impl Serialize for Rays {
    fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(output),
            Self::Auto => "auto".serialize(output),
        }
    }
}

impl<'de> Deserialize<'de> for Rays {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a number of rays or \"auto\"")]
        enum Written {
            Number(f64),
            Word(String),
        }
        let text = match Written::deserialize(input)? {
            Written::Number(count) => count.to_string(),
            Written::Word(word) => word,
        };
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// The `[view]` table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct View {
    pub fov: Angle,
    pub rays: Rays,
    pub fisheye: bool,
    pub spacing: Spacing,
    #[serde(skip_serializing_if = "is_default")]
    pub height: HeightRule,
    #[serde(skip_serializing_if = "is_default")]
    pub falloff: Falloff,
    /// The depth up to which walls are fully bright; 2.5 wall heights if `None`.
    pub reach: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub shading: Shading,
    pub overlay: Overlay,
    #[serde(skip_serializing_if = "is_default")]
    pub panes: Panes,
    #[serde(skip_serializing_if = "is_default")]
    pub eyes: Eyes,
    #[serde(skip_serializing_if = "is_default")]
    pub movement: Movement,
    /// The mistakes that are made on purpose.
    #[serde(skip_serializing_if = "is_default")]
    pub faults: Faults,
}

impl Default for View {
    fn default() -> Self {
        Self {
            fov: Angle::from_degrees(60.0),
            rays: Rays::Count(90),
            fisheye: false,
            spacing: Spacing::Flat,
            height: HeightRule::Perspective,
            falloff: Falloff::InverseSquare,
            reach: None,
            shading: Shading::None,
            overlay: Overlay::Rays,
            panes: Panes::Both,
            eyes: Eyes::First,
            movement: Movement::Turn,
            faults: Faults::NONE,
        }
    }
}

impl View {
    /// This view with a preset's switches. Only Panorama sets the field of view.
    pub fn with(self, preset: Preset) -> Self {
        let correct = Self {
            fisheye: false,
            spacing: Spacing::Flat,
            height: HeightRule::Perspective,
            falloff: Falloff::InverseSquare,
            faults: Faults::NONE,
            ..self
        };
        let angles = Self {
            spacing: Spacing::Angles,
            ..correct
        };
        match preset {
            Preset::Correct => correct,
            Preset::Fisheye => Self {
                fisheye: true,
                ..correct
            },
            Preset::CosineOnly => angles,
            Preset::FirstSketch => Self {
                height: HeightRule::Linear,
                falloff: Falloff::Parabolic,
                ..angles
            },
            Preset::Panorama => Self {
                fisheye: true,
                fov: Angle::FULL,
                ..angles
            },
        }
    }

    /// The preset that these switches amount to, if any.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .iter()
            .copied()
            .find(|&preset| self.with(preset) == self)
    }
}

impl From<&View> for LensSettings {
    fn from(view: &View) -> Self {
        view.faults.switch(Self {
            fov: view.fov,
            spacing: view.spacing,
            fisheye: view.fisheye,
            height: view.height,
            falloff: view.falloff,
            reach: view.reach,
        })
    }
}

/// Some of a view's keys, as a file, a lesson's step or the command line gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ViewPatch {
    pub preset: Option<Preset>,
    #[serde(deserialize_with = "valid::opening")]
    pub fov: Option<Angle>,
    pub rays: Option<Rays>,
    pub fisheye: Option<bool>,
    pub spacing: Option<Spacing>,
    pub height: Option<HeightRule>,
    pub falloff: Option<Falloff>,
    #[serde(deserialize_with = "valid::length")]
    pub reach: Option<f64>,
    pub shading: Option<Shading>,
    pub overlay: Option<Overlay>,
    pub panes: Option<Panes>,
    pub eyes: Option<Eyes>,
    pub movement: Option<Movement>,
    pub faults: Option<Faults>,
}

impl ViewPatch {
    /// The keys in which `to` differs from `from`.
    pub fn between(from: View, to: View) -> Self {
        fn changed<T: PartialEq>(from: T, to: T) -> Option<T> {
            (from != to).then_some(to)
        }
        Self {
            preset: None,
            fov: changed(from.fov, to.fov),
            rays: changed(from.rays, to.rays),
            fisheye: changed(from.fisheye, to.fisheye),
            spacing: changed(from.spacing, to.spacing),
            height: changed(from.height, to.height),
            falloff: changed(from.falloff, to.falloff),
            reach: changed(from.reach, to.reach).flatten(),
            shading: changed(from.shading, to.shading),
            overlay: changed(from.overlay, to.overlay),
            panes: changed(from.panes, to.panes),
            eyes: changed(from.eyes, to.eyes),
            movement: changed(from.movement, to.movement),
            faults: changed(from.faults, to.faults),
        }
    }
    /// The preset applies first, so single keys can depart from it.
    pub fn applied_to(&self, view: View) -> View {
        let view = self.preset.map_or(view, |preset| view.with(preset));
        View {
            fov: self.fov.unwrap_or(view.fov),
            rays: self.rays.unwrap_or(view.rays),
            fisheye: self.fisheye.unwrap_or(view.fisheye),
            spacing: self.spacing.unwrap_or(view.spacing),
            height: self.height.unwrap_or(view.height),
            falloff: self.falloff.unwrap_or(view.falloff),
            reach: self.reach.or(view.reach),
            shading: self.shading.unwrap_or(view.shading),
            overlay: self.overlay.unwrap_or(view.overlay),
            panes: self.panes.unwrap_or(view.panes),
            eyes: self.eyes.unwrap_or(view.eyes),
            movement: self.movement.unwrap_or(view.movement),
            faults: self.faults.unwrap_or(view.faults),
        }
    }
}
