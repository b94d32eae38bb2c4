//! A short link names a scene that the program can make by itself: `#cosine`, or with the numbers
//! that it is generated from, `#maze&seed=7&columns=12&rows=12`. A lesson's may end in `&step=3`.

use super::{ReadError, built_in};
use crate::document::{Document, Kind};
use crate::games::dark_maze::Game;
use crate::keys::limits;
use crate::scene::Recipe;
use std::ops::RangeInclusive;

/// The name of the scene that a web page was saved with. Only that page knows it.
pub const THIS_PAGE: &str = "#this-page";

/// The link, from its `#` on, to a document as it was opened, but at the step that is showing.
pub fn write(document: &Document) -> Option<String> {
    let link = to_the_start(document.kind)?;
    match document.switches.step {
        0 => Some(link),
        step => Some(format!("{link}&step={}", step + 1)),
    }
}

/// The link to a document as it was opened.
pub fn to_the_start(kind: Kind) -> Option<String> {
    match kind {
        Kind::OfThisPage => Some(THIS_PAGE.into()),
        Kind::BuiltIn(name) => Some(format!("#{name}")),
        Kind::Practice { seed } => Some(format!("#practice&seed={seed}")),
        Kind::Generated(Recipe::Random { seed, walls }) => {
            Some(format!("#random&seed={seed}&walls={walls}"))
        }
        Kind::Generated(Recipe::Maze {
            seed,
            columns,
            rows,
        }) => Some(format!("#maze&seed={seed}&columns={columns}&rows={rows}")),
        Kind::Generated(Recipe::Escape { seed, level }) => {
            Some(format!("#escape&seed={seed}&level={level}"))
        }
        _ => None,
    }
}

/// Opens what comes after the `#`. `usual_seed` is for a link that gives none.
pub(super) fn read(link: &str, usual_seed: u64) -> Result<Document, ReadError> {
    let (name, settings) = link.split_once('&').unwrap_or((link, ""));
    let built_in = built_in::find(name)?;
    let seed = number(settings, "seed", 0..=u64::MAX)?.unwrap_or(usual_seed);
    let Some(mut recipe) = built_in.recipe() else {
        return at_its_step(built_in.open(seed)?, settings);
    };

    let most_walls = limits::WALLS as u64;
    let set = |value: &mut u32, key, range| -> Result<(), ReadError> {
        if let Some(given) = number(settings, key, range)? {
            *value = given as u32;
        }
        Ok(())
    };
    match &mut recipe {
        Recipe::Random { walls, .. } => set(walls, "walls", 0..=most_walls)?,
        Recipe::Maze { columns, rows, .. } => {
            set(columns, "columns", 1..=most_walls)?;
            set(rows, "rows", 1..=most_walls / u64::from(*columns))?;
            limits::check("cells", *columns as usize * *rows as usize, limits::WALLS)?;
        }
        Recipe::Escape { level, .. } => set(level, "level", 1..=Game::LEVELS.into())?,
    }
    Ok(Document::generated(recipe.with_seed(seed)))
}

/// A lesson at the step that a link names, if it names one.
pub fn at_its_step(document: Document, link: &str) -> Result<Document, ReadError> {
    match number(link, "step", 1..=limits::STEPS as u64)? {
        Some(step) => Ok(document.at_step(step as usize - 1)?),
        None => Ok(document),
    }
}

/// The number after `key=`, if there is one. Other keys are passed over, since mail programs add
/// their own.
fn number(settings: &str, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, ReadError> {
    let mut pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    let Some((_, digits)) = pairs.find(|(name, _)| name.eq_ignore_ascii_case(key)) else {
        return Ok(None);
    };
    match digits.parse() {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => {
            let (least, most) = range.into_inner();
            Err(
                format!("in this link, `{key}` must be a whole number from {least} to {most}")
                    .into(),
            )
        }
    }
}
