//! Colours as people write them (sRGB), and as light adds up (linear).

use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// An sRGB colour: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

/// The light that an sRGB value from 0 to 1 stands for.
fn decode(value: f32) -> f32 {
    if value <= 0.04045 {
        value / 12.92
    } else {
        ((value + 0.055) / 1.055).powf(2.4)
    }
}

static LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| decode(byte as f32 / 255.0)));

/// The light at which each byte gives way to the next.
static THRESHOLDS: LazyLock<[f32; 255]> =
    LazyLock::new(|| std::array::from_fn(|byte| decode((byte as f32 + 0.5) / 255.0)));

/// The byte at each 4096th of full light. No such step holds more than one threshold.
static GUESSES: LazyLock<[u8; 4097]> = LazyLock::new(|| {
    std::array::from_fn(|step| {
        THRESHOLDS.partition_point(|&threshold| threshold <= step as f32 / 4096.0) as u8
    })
});

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn linear(self) -> Vec3 {
        Vec3::from_array(self.0.map(|byte| LINEAR[usize::from(byte)]))
    }

    /// The nearest colour to an amount of light.
    ///
    /// ```
    /// use sightline::colors::Color;
    ///
    /// assert_eq!(Color::from_linear(Color::WHITE.linear() * 0.25), Color([137; 3]));
    /// ```
    pub fn from_linear(light: Vec3) -> Self {
        let byte = |light: f32| {
            let guess = GUESSES[((light * 4096.0) as usize).min(4096)];
            guess
                + u8::from(
                    THRESHOLDS
                        .get(usize::from(guess))
                        .is_some_and(|&next| next <= light),
                )
        };
        Self(light.to_array().map(byte))
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

impl std::str::FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown =
            |_| format!("found `{text}`, expected a CSS colour such as \"orange\" or \"#d9c8a0\"");
        let [red, green, blue, _] = csscolorparser::parse(text).map_err(unknown)?.to_rgba8();
        Ok(Self([red, green, blue]))
    }
}

impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

impl Color {
    /// Colours that are easy to tell apart, for generated and imported walls.
    pub const PALETTE: [Self; 9] = [
        Self::hex(0xf2705f),
        Self::hex(0x3fc1b0),
        Self::hex(0xf7b940),
        Self::hex(0x9d86f2),
        Self::hex(0x4f9df5),
        Self::hex(0x8fce5a),
        Self::hex(0xf088c0),
        Self::hex(0xf59149),
        Self::hex(0x6fd3ee),
    ];

    /// A warm white, for walls that have no colour of their own to bring.
    pub const PLASTER: Self = Self::hex(0xe9dfcb);

    /// In a drawing, black is ink and not a choice of colour, and black walls would show no depth.
    pub fn as_wall(self) -> Self {
        let is_black = self.0.iter().all(|&byte| byte <= 40);
        if is_black { Self::PLASTER } else { self }
    }
}
