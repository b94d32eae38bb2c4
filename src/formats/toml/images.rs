//! The `[[image]]` tables, and the tables that name an image: `[[sprite]]`, `[floor]` and `[ceiling]`.

use crate::colors::{Color, Image, ImageSource, Images};
use crate::formats::ReadError;
use crate::formats::images::{self, Files, Within};
use crate::formats::words::likely_meant;
use crate::geometry::DVec2;
use crate::keys::{Choice, limits, valid};
use crate::scene::{Billboard, Ground, Texture};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use toml::Spanned;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ImageTable {
    #[serde(deserialize_with = "valid::text")]
    name: String,
    #[serde(default, deserialize_with = "valid::text")]
    file: Option<String>,
    transparent: Option<Color>,
    png: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpriteTable {
    #[serde(deserialize_with = "valid::point")]
    position: DVec2,
    image: Option<Name>,
    #[serde(default, deserialize_with = "valid::length")]
    height: Option<f64>,
    #[serde(
        default,
        deserialize_with = "valid::between::<0, { limits::COORDINATE as i64 }, _, _>"
    )]
    base: Option<f64>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GroundTable {
    color: Color,
    texture: Option<Name>,
}

/// The name of an image or a pattern, with its place in the file.
pub(super) type Name = Spanned<String>;

/// `text` is the whole file, for the line numbers of errors.
pub(super) fn read_images(
    text: &str,
    tables: Vec<Spanned<ImageTable>>,
    files: Files,
    notes: &mut Vec<String>,
) -> Result<Images, ReadError> {
    limits::check("images", tables.len(), limits::IMAGES)?;
    let mut wanted: Vec<(String, ImageSource)> = Vec::new();
    let mut transparent_colors = Vec::new();
    for table in tables {
        let start = table.span().start;
        let wrong = |message: &str| ReadError::from(message).at(text, start);
        let ImageTable {
            name,
            file,
            transparent,
            png,
        } = table.into_inner();
        let name = name.trim().to_owned();
        if name.is_empty() {
            return Err(wrong("an image needs a `name`"));
        }
        if wanted
            .iter()
            .any(|(taken, _)| taken.eq_ignore_ascii_case(&name))
        {
            return Err(wrong(&format!("two images are called `{name}`")));
        }
        if Texture::parse(&name) == Ok(Texture::None) {
            return Err(wrong(
                "`none` means no texture, so give this image another name",
            ));
        }
        let source = match (file, png) {
            (Some(path), None) => ImageSource::File(path),
            (None, Some(mut png)) => {
                png.retain(|symbol| !symbol.is_ascii_whitespace());
                let bytes = BASE64_STANDARD.decode(png);
                ImageSource::Png(
                    bytes
                        .map_err(|_| wrong("`png`: this is not base64; for a path, use `file`"))?,
                )
            }
            _ => return Err(wrong("an image needs one of `file` and `png`")),
        };
        wanted.push((name, source));
        transparent_colors.push(transparent);
    }
    let loaded = images::load(wanted, files, Within::SceneFolder, notes)?;
    let mut images = loaded.clone();
    for ((id, image), color) in loaded.iter().zip(transparent_colors) {
        if color.is_some() {
            images.set(id, image.with_transparent(color).into());
        }
    }
    Ok(images)
}

/// The texture that a `texture` key names, if there is such a key.
pub(super) fn read_texture(
    text: &str,
    name: Option<Name>,
    images: &Images,
) -> Result<Texture, ReadError> {
    let Some(name) = name else {
        return Ok(Texture::None);
    };
    Texture::named(name.get_ref(), images).ok_or_else(|| {
        let patterns = Texture::ALL.iter().map(|pattern| pattern.name());
        unknown(
            text,
            "texture",
            &name,
            patterns.chain(names(images)).collect(),
        )
    })
}

fn names(images: &Images) -> impl Iterator<Item = &str> {
    images.iter().map(|(_, image)| image.name.as_str())
}

fn unknown(text: &str, key: &str, name: &Name, known: Vec<&str>) -> ReadError {
    let typed = name.get_ref();
    let advice = match likely_meant(typed, known.iter().copied()) {
        Some(meant) => format!("; did you mean `{meant}`?"),
        None if known.is_empty() => ", expected the `name` of an [[image]]".into(),
        None => format!(
            ", expected one of `{}`, or the `name` of an [[image]]",
            known.join("`, `")
        ),
    };
    ReadError::from(format!("`{key}`: unknown value `{typed}`{advice}")).at(text, name.span().start)
}

impl ImageTable {
    pub fn of(image: &Image) -> Self {
        let (file, png) = match &image.source {
            ImageSource::File(path) => (Some(path.clone()), None),
            ImageSource::Png(bytes) => (None, Some(BASE64_STANDARD.encode(bytes))),
        };
        Self {
            name: image.name.clone(),
            file,
            transparent: image.transparent(),
            png,
        }
    }
}

impl SpriteTable {
    pub fn of(sprite: &Billboard, images: &Images) -> Self {
        let image = sprite.image.and_then(|id| images.get(id));
        Self {
            position: sprite.position,
            image: image.map(|image| Name::new(0..0, image.name.clone())),
            height: sprite.height,
            base: (sprite.base != 0.0).then_some(sprite.base),
        }
    }

    pub fn read(self, text: &str, images: &Images) -> Result<Billboard, ReadError> {
        let find = |name: Name| {
            let id = images.find(name.get_ref().trim());
            id.ok_or_else(|| unknown(text, "image", &name, names(images).collect()))
        };
        Ok(Billboard {
            position: self.position,
            image: self.image.map(find).transpose()?,
            height: self.height,
            base: self.base.unwrap_or(0.0),
        })
    }
}

impl GroundTable {
    pub fn of(ground: Ground, images: &Images) -> Self {
        let texture = Name::new(0..0, ground.texture.name_among(images).into());
        Self {
            color: ground.color,
            texture: Some(texture),
        }
    }

    pub fn read(self, text: &str, images: &Images) -> Result<Ground, ReadError> {
        Ok(Ground {
            color: self.color,
            texture: read_texture(text, self.texture, images)?,
        })
    }
}
