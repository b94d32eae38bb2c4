//! Colours, and images made of them.

mod color;
mod image;

pub use color::Color;
pub use image::{Bitmap, Image, ImageId, ImageSource, Images};
