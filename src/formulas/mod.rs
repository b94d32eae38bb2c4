//! The formulas of the picture, on plain values: which way each ray goes, and how its hit becomes
//! a column. Knows nothing of scenes.
//!
//! ```
//! use sightline::formulas::{Lens, LensSettings};
//! use sightline::geometry::{Angle, DVec2, FanHits, Index, Segment, Shapes};
//!
//! let walls = Shapes::new([Segment::new([4.0, -9.0], [4.0, 9.0])], []);
//! let settings = LensSettings { fov: Angle::from_degrees(90.0), ..LensSettings::default() };
//! let lens = Lens::new(settings, 1.0, 18.0);
//!
//! let fan = lens.fan(320);
//! let mut hits = FanHits::default();
//! Index::new(&walls).cast_fan(&fan, DVec2::ZERO, DVec2::X, &mut hits);
//!
//! // A flat wall that faces the eye is equally tall in every column.
//! for column in lens.columns(&fan, DVec2::ZERO, DVec2::X, &hits) {
//!     let height = column.sight.unwrap().height.unwrap();
//!     assert!((height - 0.125).abs() < 1e-12);
//! }
//! ```

mod column;
mod lens;
mod settings;

pub use column::{Column, Sight};
pub use lens::Lens;
pub use settings::{Falloff, HeightRule, LensSettings, Spacing};
