//! Drives Sightline as its users do. Needs no display and no GPU.

mod geometry;
mod worlds;
