//! In the view a sprite is a billboard: a flat cut-out that faces the ray. A ray passes through one
//! slice of it, so walls hide it, and mirrors show it, by themselves.

use crate::geometry::DVec2;
use crate::optics::{Cast, Stretch};
use crate::things::sprite::Sprite;

/// The ray through one pixel column. With few rays a column of wall is wide, but a sprite still
/// has a slice for each pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PixelRay {
    /// `θ`, in radians.
    pub angle: f64,
    pub direction: DVec2,
}

/// Where a ray passes through a billboard.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice {
    /// Along the ray's whole path.
    pub distance: f64,
    /// How far to the ray's right the sprite's centre appears.
    pub aside: f64,
    /// How far across the billboard it is, from 0 to 1. In a mirror that runs from right to left.
    pub u: f64,
    /// The angle from the heading at which its centre appears, and the depth of that.
    pub angle: f64,
    pub depth: f64,
}

impl Slice {
    /// Where a stretch of a ray would pass through a billboard, if no wall ended it.
    #[inline]
    pub fn of(
        cast: &Cast,
        pixel_ray: PixelRay,
        stretch: &Stretch,
        position: DVec2,
        half_width: f64,
    ) -> Option<Self> {
        let mut ray = stretch.leg.ray;
        let mut before = stretch.leg.start;
        if stretch.mirrors == 0 {
            ray.origin = cast.pose.position;
            ray.direction = pixel_ray.direction;
            before = 0.0;
        }
        let distance = before + ray.ahead(position);
        let aside = ray.aside(position) * stretch.handedness();
        // A thing that touches the eye would fill the view, and show nothing.
        let touching = Sprite::HALF_WIDTH * cast.lens.wall_height;
        let nearest = stretch.leg.start.max(touching);
        if aside.abs() >= half_width || distance <= nearest {
            return None;
        }
        // Like a wall, a sprite is as tall as its depth says: that of its centre.
        let angle = pixel_ray.angle + aside.atan2(distance);
        Some(Self {
            distance,
            aside,
            u: 0.5 - ray.aside(position) / (2.0 * half_width),
            angle,
            depth: cast.lens.depth(distance.hypot(aside), angle),
        })
    }
}
