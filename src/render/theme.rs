//! The colours of everything that is not a scene's own.

use crate::figure::Ink;
use crate::scene::{Color, choices};

choices! {
    Theme {
        Dark = "dark", "Dark";
        Light = "light", "Light, for a projector";
    }
}

/// A theme's colours. Distance, depth and height each keep one colour wherever they appear.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Behind controls and between panes.
    pub chrome: Ink,
    pub card: Ink,
    /// The map outside the bounds, and inside them.
    pub outside: Ink,
    pub floor: Ink,
    pub grid: Ink,
    pub text: Ink,
    pub faint: Ink,
    pub accent: Ink,
    pub distance: Ink,
    pub depth: Ink,
    pub height: Ink,
    pub danger: Ink,
    is_light: bool,
}

impl Theme {
    pub fn palette(self) -> Palette {
        let [
            chrome,
            card,
            outside,
            floor,
            grid,
            text,
            faint,
            accent,
            distance,
            depth,
            height,
            danger,
        ] = match self {
            Self::Dark => [
                0x10141b, 0x1c232e, 0x151a22, 0x1e2631, 0x323d4c, 0xe9eef5, 0x9ba8b9, 0xffc94d,
                0xffa94d, 0x62c9ff, 0x86e39a, 0xff7b72,
            ],
            Self::Light => [
                0xe9ecf1, 0xffffff, 0xf2f4f7, 0xffffff, 0xd3d9e1, 0x141b26, 0x505c6d, 0x955200,
                0xc2470a, 0x0b63c4, 0x13773a, 0xc62828,
            ],
        }
        .map(Ink::hex);
        Palette {
            chrome,
            card,
            outside,
            floor,
            grid,
            text,
            faint,
            accent,
            distance,
            depth,
            height,
            danger,
            is_light: self == Self::Light,
        }
    }
}

impl Palette {
    /// A scene's colour, made darker or lighter if it would be lost on the map.
    pub fn legible(&self, color: Color) -> Ink {
        let luminance = color.linear().dot(glam::vec3(0.21, 0.72, 0.07));
        if self.is_light && luminance > 0.3 {
            Color::from_linear(color.linear() * 0.3 / luminance).into()
        } else if !self.is_light && luminance < 0.1 {
            Color::from_linear(color.linear() + (0.1 - luminance)).into()
        } else {
            color.into()
        }
    }

    /// The text and the plate of a label.
    pub fn label(&self, ink: Ink) -> [Ink; 2] {
        [ink, self.chrome.faded(0.9)]
    }
}

impl From<Color> for Ink {
    fn from(Color([red, green, blue]): Color) -> Self {
        Self([red, green, blue, 255])
    }
}
