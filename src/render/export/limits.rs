//! Refuses an export that would take too much memory, before it takes any.

use super::Moment;
use crate::geometry::{DVec2, Region};
use crate::keys::limits::{PICTURE_SIDE, too_many};
use crate::optics::LightField;
use std::io;

/// A page has 32-bit addresses, and keeps a whole file in memory until it is downloaded.
const IS_PAGE: bool = cfg!(target_arch = "wasm32");

/// For a frame of a film: 4,096 × 4,096.
const FILM_PIXELS: usize = 1 << 24;
/// For a picture in the page: 8,192 × 8,192.
const PAGE_PICTURE_PIXELS: usize = 1 << 26;
const PAGE_FILM_BYTES: usize = 256 << 20;

pub(super) fn picture(moment: &Moment) -> io::Result<()> {
    let [width, height] = moment.size();
    if width.min(height) == 0 {
        return Err(io::Error::other(tr!("a picture needs at least one pixel")));
    }
    if width.max(height) > PICTURE_SIDE {
        return Err(refusal(
            english!("pixels along a side"),
            PICTURE_SIDE as usize,
        ));
    }
    if IS_PAGE && pixels(moment) > PAGE_PICTURE_PIXELS {
        return Err(refusal(
            english!("pixels for a browser"),
            PAGE_PICTURE_PIXELS,
        ));
    }
    light(moment.stage().light.as_ref())
}

pub(super) fn light(field: Option<&LightField>) -> io::Result<()> {
    match field.and_then(|field| field.refusal.clone()) {
        Some(refusal) => Err(io::Error::other(refusal)),
        None => Ok(()),
    }
}

pub(super) fn film(moment: &Moment) -> io::Result<()> {
    if pixels(moment) > FILM_PIXELS {
        return Err(refusal(
            english!("pixels in a frame of a film"),
            FILM_PIXELS,
        ));
    }
    picture(moment)
}

/// A film's length in bytes is known only as it is made.
pub(super) fn film_so_far(bytes: usize) -> io::Result<()> {
    if IS_PAGE && bytes > PAGE_FILM_BYTES {
        return Err(refusal(
            english!("bytes in a film for a browser"),
            PAGE_FILM_BYTES,
        ));
    }
    Ok(())
}

fn pixels(moment: &Moment) -> usize {
    let [width, height] = moment.size();
    (width as usize).saturating_mul(height as usize)
}

fn refusal(what: &str, limit: usize) -> io::Error {
    io::Error::other(too_many(what, limit))
}

pub(super) fn polygon(region: &Region, flatness: f64) -> io::Result<Vec<DVec2>> {
    region.fine_polygon(flatness).ok_or_else(|| {
        refusal(
            english!("chords for the circles in sight"),
            Region::MOST_CHORDS,
        )
    })
}
