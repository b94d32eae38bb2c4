//! The colours of everything that is not a scene's own.

use crate::colors::Color;
use crate::figure::Ink;
use crate::keys::choices;
use crate::things::sprite::Tone;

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

const DARK: Palette = Palette {
    chrome: Ink::hex(0x10141b),
    card: Ink::hex(0x1c232e),
    outside: Ink::hex(0x151a22),
    floor: Ink::hex(0x1e2631),
    grid: Ink::hex(0x323d4c),
    text: Ink::hex(0xe9eef5),
    faint: Ink::hex(0x9ba8b9),
    accent: Ink::hex(0xffc94d),
    distance: Ink::hex(0xffa94d),
    depth: Ink::hex(0x62c9ff),
    height: Ink::hex(0x86e39a),
    danger: Ink::hex(0xff7b72),
    is_light: false,
};

const LIGHT: Palette = Palette {
    chrome: Ink::hex(0xe9ecf1),
    card: Ink::hex(0xffffff),
    outside: Ink::hex(0xf2f4f7),
    floor: Ink::hex(0xffffff),
    grid: Ink::hex(0xd3d9e1),
    text: Ink::hex(0x141b26),
    faint: Ink::hex(0x505c6d),
    accent: Ink::hex(0x955200),
    distance: Ink::hex(0xc2470a),
    depth: Ink::hex(0x0b63c4),
    height: Ink::hex(0x13773a),
    danger: Ink::hex(0xc62828),
    is_light: true,
};

/// How much red, green and blue each add to how bright a colour looks.
const LUMINANCE: glam::Vec3 = glam::vec3(0.21, 0.72, 0.07);
/// The most luminance that shows on a light map, and the least that shows on a dark one.
const BRIGHTEST_ON_LIGHT: f32 = 0.25;
const DARKEST_ON_DARK: f32 = 0.1;

impl Theme {
    pub fn palette(self) -> Palette {
        match self {
            Self::Dark => DARK,
            Self::Light => LIGHT,
        }
    }
}

impl Palette {
    /// A scene's colour, made darker or lighter if it would be lost on the map.
    pub fn legible(&self, color: Color) -> Ink {
        let luminance = color.linear().dot(LUMINANCE);
        if self.is_light && luminance > BRIGHTEST_ON_LIGHT {
            Color::from_linear(color.linear() * BRIGHTEST_ON_LIGHT / luminance).into()
        } else if !self.is_light && luminance < DARKEST_ON_DARK {
            Color::from_linear(color.linear() + (DARKEST_ON_DARK - luminance)).into()
        } else {
            color.into()
        }
    }

    /// How many times as strong thin lines are drawn: a projector washes them out of a white map.
    pub fn thin_line_boost(&self) -> f64 {
        if self.is_light { 1.6 } else { 1.0 }
    }

    pub fn ink_of(&self, tone: Tone) -> Ink {
        match tone {
            Tone::Own(color) => color.into(),
            Tone::Text => self.text,
            Tone::Faint => self.faint,
            Tone::Dim => self.faint.mixed(self.floor, 0.3),
            Tone::Floor => self.floor,
            Tone::Good => self.height,
            Tone::Warm => self.distance,
            Tone::Danger => self.danger,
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
