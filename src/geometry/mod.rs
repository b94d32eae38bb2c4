//! Shapes, and every question that can be asked about them. Knows nothing of scenes.
//!
//! x runs right and y runs **down**, so angles grow clockwise on the screen.
//!
//! Start with [`Segment::hit`] and [`Shapes::cast`]: they are the whole of raycasting.
//! [`Index`], a bounding volume hierarchy (BVH), gives the same answers among a million walls, and
//! is tested against them.

mod angle;
mod bounds;
mod circle;
mod fan;
mod index;
mod moving_disc;
mod ray;
mod region;
mod segment;
mod shapes;

pub use angle::Angle;
pub use bounds::Bounds;
pub use circle::Circle;
pub use fan::Fan;
pub use glam::{DVec2, dvec2};
pub use index::{Crossings, FanHits, Index, Search};
pub use moving_disc::Contact;
pub use ray::{Hit, Ray, WallId, tolerance};
pub use region::{Bend, Cone, Edge, Region};
pub use segment::Segment;
pub use shapes::{Shape, Shapes};
