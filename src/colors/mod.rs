//! Colours, and images made of them.

mod color;
mod image;
mod mip_level;

pub use color::Color;
pub use image::{Bitmap, Image, ImageId, ImageSource, Images};
pub use mip_level::MipLevel;
