//! A wall's surface in a file: as the keys of its table, or as the words at the end of its row.

use crate::colors::{Color, Images};
use crate::keys::{Choice, limits, valid};
use crate::scene::{Fit, SolidId, Surface, Texture};
use std::fmt::{Result as Written, Write};

/// The shortest digits that read back as the same number.
pub(super) struct Exact(pub f64);

impl std::fmt::Display for Exact {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> Written {
        if self.0.fract() == 0.0 {
            write!(f, "{}", self.0 as i64)
        } else {
            write!(f, "{:?}", self.0)
        }
    }
}

/// Changes `surface` by one word of a row, such as `red`, `brick`, `door` or `height=2`.
pub(super) fn read_word(word: &str, images: &Images, surface: &mut Surface) -> Result<(), String> {
    if let Some((key, value)) = word.split_once('=') {
        return read_setting(key, value, images, surface)
            .map_err(|cause| format!("`{key}`: {cause}"));
    }
    if word.eq_ignore_ascii_case("mirror") {
        surface.mirror = true;
    } else if word.eq_ignore_ascii_case("door") {
        surface.door = true;
    } else if let Some(texture) = images.find(word) {
        surface.texture = Texture::Image(texture);
    } else if let Ok(color) = word.parse() {
        surface.color = color;
    } else if let Ok(pattern) = Texture::parse(word) {
        surface.texture = pattern;
    } else {
        return Err(format!(
            "found `{word}`, expected a colour, a texture, `mirror`, `door` or a key such as `height=2`"
        ));
    }
    Ok(())
}

fn read_setting(
    key: &str,
    value: &str,
    images: &Images,
    surface: &mut Surface,
) -> Result<(), String> {
    let not_a_number = || format!("found `{value}`, expected a number straight after the `=`");
    let number = || value.parse::<f64>().map_err(|_| not_a_number());
    match key.to_ascii_lowercase().as_str() {
        "solid" => surface.solid = SolidId::new(value.parse().map_err(|_| not_a_number())?),
        "height" => surface.height = Some(valid::size(number()?)?),
        "base" => surface.base = valid::in_range(number()?, 0.0, limits::COORDINATE)?,
        "opacity" => surface.opacity = valid::in_range(number()?, 0.0, 1.0)?,
        "fit" => surface.fit = Fit::parse(value)?,
        "image" => {
            let place = value.parse::<usize>().map_err(|_| not_a_number())?;
            let (id, _) = images
                .iter()
                .nth(place)
                .ok_or("there is no image with this number")?;
            surface.texture = Texture::Image(id);
        }
        _ => {
            return Err(
                "unknown key; expected `height`, `base`, `opacity`, `image`, `fit` or `solid`"
                    .into(),
            );
        }
    }
    Ok(())
}

/// Writes the words for all in which `surface` is not plain. An image goes by its number, since
/// its name may be several words, or a colour's.
pub(super) fn write_words(out: &mut String, surface: Surface) -> Written {
    if surface.color != Color::WHITE {
        write!(out, " {}", surface.color)?;
    }
    if let Some(solid) = surface.solid {
        write!(out, " solid={solid}")?;
    }
    match surface.texture {
        Texture::None => {}
        Texture::Image(id) => write!(out, " image={}", id.0)?,
        pattern => write!(out, " {}", pattern.name())?,
    }
    if surface.fit != Fit::Repeat {
        write!(out, " fit={}", surface.fit)?;
    }
    for (key, number) in numbers(surface) {
        write!(out, " {key}={number}")?;
    }
    for flag in flags(surface) {
        write!(out, " {flag}")?;
    }
    Ok(())
}

/// Writes the keys for all in which `surface` is not plain.
pub(super) fn write_keys(out: &mut String, surface: Surface, images: &Images) -> Written {
    if surface.color != Color::WHITE {
        writeln!(out, "color = \"{}\"", surface.color)?;
    }
    if let Some(solid) = surface.solid {
        writeln!(out, "solid = {solid}")?;
    }
    if surface.texture != Texture::None {
        writeln!(
            out,
            "texture = {}",
            toml::Value::from(surface.texture.name_among(images))
        )?;
    }
    if surface.fit != Fit::Repeat {
        writeln!(out, "fit = \"{}\"", surface.fit)?;
    }
    for (key, number) in numbers(surface) {
        writeln!(out, "{key} = {number}")?;
    }
    for flag in flags(surface) {
        writeln!(out, "{flag} = true")?;
    }
    Ok(())
}

/// The numbers that are not the usual ones, with their keys.
fn numbers(surface: Surface) -> impl Iterator<Item = (&'static str, Exact)> {
    let all = [
        ("height", surface.height),
        ("base", (surface.base != 0.0).then_some(surface.base)),
        (
            "opacity",
            (surface.opacity != 1.0).then_some(surface.opacity),
        ),
    ];
    all.into_iter()
        .filter_map(|(key, number)| Some((key, Exact(number?))))
}

fn flags(surface: Surface) -> impl Iterator<Item = &'static str> {
    let all = [("mirror", surface.mirror), ("door", surface.door)];
    all.into_iter()
        .filter_map(|(flag, is_set)| is_set.then_some(flag))
}
