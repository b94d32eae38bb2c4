//! The formulas: which way each ray goes, and how its distance becomes a height and a brightness.

use super::{Falloff, HeightRule, LensSettings, Spacing};
use crate::geometry::{Angle, Fan};
use std::f64::consts::FRAC_PI_2;

/// How far walls are fully bright unless the settings say, in wall heights.
const USUAL_REACH: f64 = 2.5;
/// In degrees. A field of view of nothing would put the screen infinitely far off.
const NARROWEST_FOV: f64 = 1e-9;

/// [`LensSettings`] with the numbers that follow from them. Angles are in radians.
///
/// ```
/// # #[cfg(feature = "app")] {
/// use sightline::geometry::Angle;
/// use sightline::formulas::Lens;
/// use sightline::scene::View;
///
/// let lens = Lens::new(&View { fov: Angle::from_degrees(90.0), ..View::default() }, 1.0, 8.0);
/// // A 3-4-5 triangle: the ray is 5 long, and its wall 4 ahead.
/// let depth = lens.depth(5.0, f64::atan2(3.0, 4.0));
/// assert!((depth - 4.0).abs() < 1e-12);
/// assert!((lens.height(depth).unwrap() - 0.125).abs() < 1e-12);
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub view: LensSettings,
    pub wall_height: f64,
    /// The depth up to which walls are fully bright.
    pub reach: f64,
    /// `R`, the longer side of the bounds.
    pub far: f64,
    /// How flat the screen is: 1 up to 120°, and down to 0, a full circle, at 360°.
    pub k: f64,
    /// `f`, the distance from the eye to a screen of width 1.
    pub focal_length: f64,
}

impl Lens {
    /// `view` is the settings, or a scene's `&View`. Its field of view is kept within a full turn.
    pub fn new(view: impl Into<LensSettings>, wall_height: f64, far: f64) -> Self {
        let mut view = view.into();
        let fov_deg = view.fov.degrees().clamp(NARROWEST_FOV, 360.0);
        view.fov = Angle::from_degrees(fov_deg);
        let k = ((360.0 - fov_deg) / (2.0 * fov_deg)).min(1.0);
        let reach = view.reach.unwrap_or(USUAL_REACH * wall_height);
        let mut lens = Self {
            view,
            wall_height,
            reach,
            far,
            k,
            focal_length: 0.0,
        };
        lens.focal_length = 1.0 / (2.0 * lens.across(view.fov.radians() / 2.0));
        lens
    }

    /// Whether equal steps across the screen are equal angles.
    fn is_round(&self) -> bool {
        self.view.spacing == Spacing::Angles || self.k == 0.0
    }

    /// `X(θ)`: how far from the middle a ray crosses the screen, in focal lengths.
    pub fn across(&self, angle: f64) -> f64 {
        if self.is_round() {
            angle
        } else {
            (self.k * angle).tan() / self.k
        }
    }

    /// `θ` at the place `s` on the screen, which runs from −1 (left) to +1 (right).
    pub fn angle(&self, s: f64) -> f64 {
        if self.is_round() {
            return s * self.view.fov.radians() / 2.0;
        }
        // X(θ) = s · X(fov/2) = s / 2f, solved for θ.
        (self.k * s / (2.0 * self.focal_length)).atan() / self.k
    }

    /// `s` for the middle of column `i` of `count`.
    pub fn place(i: usize, count: usize) -> f64 {
        (2.0 * i as f64 + 1.0 - count as f64) / count as f64
    }

    /// One ray through the middle of each of `count` columns.
    pub fn fan(&self, count: usize) -> Fan {
        let angles = (0..count).map(|i| self.angle(Self::place(i, count)));
        Fan::new(angles.collect())
    }

    /// The same, but one ray goes exactly towards `aim`, and not through its column's middle.
    pub fn aimed_fan(&self, count: usize, aim: f64) -> Fan {
        let aimed = self.column_at(aim, count);
        let angle = |i: usize| {
            if aimed == Some(i) {
                aim
            } else {
                self.angle(Self::place(i, count))
            }
        };
        Fan::new((0..count).map(angle).collect())
    }

    /// The column of `count` that looks towards `angle`, if that is in the field of view.
    pub fn column_at(&self, angle: f64, count: usize) -> Option<usize> {
        let column = (0.5 + self.across(angle) * self.focal_length) * count as f64;
        let last = count.checked_sub(1)?;
        let is_in_view = angle.abs() <= self.view.fov.radians() / 2.0;
        is_in_view.then_some((column as usize).min(last))
    }

    /// The factor on `θ` inside the cosine: `k` for a flat screen, 1 for even angles, 0 for fisheye.
    pub fn correction(&self) -> f64 {
        match self.view.spacing {
            _ if self.view.fisheye => 0.0,
            Spacing::Flat => self.k,
            Spacing::Angles => 1.0,
        }
    }

    /// How far ahead a point lies that is `distance` along the ray at `angle`.
    pub fn depth(&self, distance: f64, angle: f64) -> f64 {
        let angle = self.correction() * angle;
        // In floating point cos 90° is 6e-17, which would make a column of finite height.
        if (angle.abs() - FRAC_PI_2).abs() < 1e-14 {
            0.0
        } else {
            distance * angle.cos()
        }
    }

    /// A wall's height on the screen. In perspective that is a fraction of the view's width, so
    /// that pixels stay square; otherwise of its height. `None` for a wall that is not ahead.
    pub fn height(&self, depth: f64) -> Option<f64> {
        (depth > 0.0).then(|| match self.view.height {
            // Similar triangles: height / f = wall_height / depth.
            HeightRule::Perspective => self.wall_height * self.focal_length / depth,
            HeightRule::Linear => (1.0 - depth / self.far).clamp(0.0, 1.0),
        })
    }

    /// The depth of a wall that has this height, which is also the depth of the floor at its foot.
    pub fn depth_of_height(&self, height: f64) -> f64 {
        match self.view.height {
            HeightRule::Perspective => self.wall_height * self.focal_length / height,
            HeightRule::Linear => (1.0 - height) * self.far,
        }
    }

    /// The depth at which a level plane, `from_eye` wall heights above or below the eye, shows
    /// this many pixels from the horizon. It is that of a wall which the plane would meet there.
    pub fn depth_of_row(&self, from_eye: f64, pixels: f64, unit_px: f64) -> f64 {
        self.depth_of_height(pixels.max(0.25) / unit_px / from_eye)
    }

    /// `depth / distance` for the floor at `angle`. From ±90° on there is no depth, and a small
    /// one keeps the floor's numbers finite.
    pub fn floor_cos(&self, angle: f64) -> f64 {
        self.depth(1.0, angle).max(1e-3)
    }

    /// The pixels that a height of 1 has in a view of this size.
    pub fn unit_px(&self, width_px: f64, height_px: f64) -> f64 {
        match self.view.height {
            HeightRule::Perspective => width_px,
            HeightRule::Linear => height_px,
        }
    }

    /// From 0 to 1, in linear light.
    pub fn brightness(&self, depth: f64) -> f64 {
        match self.view.falloff {
            _ if depth <= 0.0 => 1.0,
            Falloff::InverseSquare => (self.reach / depth).powi(2).min(1.0),
            Falloff::Parabolic => (1.0 - (depth / self.far).powi(2)).max(0.0),
            Falloff::None => 1.0,
        }
    }

    /// One line on what a wide view is doing, where that needs saying.
    pub fn remark(&self) -> Option<&'static str> {
        let fov_deg = self.view.fov.degrees();
        match self.view.spacing {
            Spacing::Angles if fov_deg >= 180.0 && !self.view.fisheye => Some(tr!(
                "From ±90° on, cos θ is zero or negative, so those columns have no depth and fill the view."
            )),
            Spacing::Flat if fov_deg == 360.0 => Some(tr!(
                "At 360° the screen is a full circle: a panorama, with nothing left to correct."
            )),
            Spacing::Flat if fov_deg > 120.0 => Some(tr!(
                "A flat screen cannot reach 180°, so past 120° it bends round the eye, and straight walls curve."
            )),
            _ => None,
        }
    }
}
