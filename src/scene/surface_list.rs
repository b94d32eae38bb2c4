//! A list of surfaces that is small while its walls are of the usual height, as most are.

use super::{Fit, SolidId, Surface, Texture};
use crate::colors::Color;
use crate::geometry::Pages;
use std::ops::Range;

/// The part of a surface that every wall keeps: 12 bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Finish {
    color: Color,
    texture: Texture,
    fit: Fit,
    mirror: bool,
    door: bool,
    solid: Option<SolidId>,
}

/// The rest of it: 32 bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Build {
    height: Option<f64>,
    base: f64,
    opacity: f64,
}

const USUAL_BUILD: Build = split(Surface::PLAIN).1;

const fn split(surface: Surface) -> (Finish, Build) {
    let Surface {
        color,
        texture,
        fit,
        mirror,
        door,
        solid,
        height,
        base,
        opacity,
    } = surface;
    (
        Finish {
            color,
            texture,
            fit,
            mirror,
            door,
            solid,
        },
        Build {
            height,
            base,
            opacity,
        },
    )
}

#[derive(Clone, Debug, Default)]
pub(super) struct SurfaceList {
    finishes: Pages<Finish>,
    /// It may end early. The walls after its end have the usual build.
    builds: Pages<Build>,
}

impl SurfaceList {
    #[inline]
    pub fn len(&self) -> usize {
        self.finishes.len()
    }

    #[inline]
    pub fn get(&self, i: usize) -> Surface {
        self.joined(self.finishes[i], i)
    }

    pub fn iter(&self) -> impl Iterator<Item = Surface> {
        self.finishes
            .iter()
            .enumerate()
            .map(|(i, &finish)| self.joined(finish, i))
    }

    #[inline]
    fn joined(&self, finish: Finish, i: usize) -> Surface {
        let Finish {
            color,
            texture,
            fit,
            mirror,
            door,
            solid,
        } = finish;
        let Build {
            height,
            base,
            opacity,
        } = self.build(i);
        Surface {
            color,
            texture,
            fit,
            mirror,
            door,
            solid,
            height,
            base,
            opacity,
        }
    }

    #[inline]
    fn build(&self, i: usize) -> Build {
        if i < self.builds.len() {
            self.builds[i]
        } else {
            USUAL_BUILD
        }
    }

    pub fn push(&mut self, surface: Surface) {
        let (finish, build) = split(surface);
        self.finishes.push(finish);
        self.set_build(self.len() - 1, build);
    }

    pub fn set(&mut self, i: usize, surface: Surface) {
        let (finish, build) = split(surface);
        self.finishes[i] = finish;
        self.set_build(i, build);
    }

    fn set_build(&mut self, i: usize, build: Build) {
        if build == self.build(i) {
            return;
        }
        while self.builds.len() <= i {
            self.builds.push(USUAL_BUILD);
        }
        self.builds[i] = build;
    }

    pub fn remove(&mut self, gone: Range<usize>) {
        self.finishes.remove(gone.clone());
        self.builds.remove(gone);
    }

    /// The places in a range whose surfaces differ from those of `other`, from its place `theirs` on.
    pub fn differences(&self, range: Range<usize>, other: &Self, theirs: usize) -> Vec<usize> {
        let ours = range.start;
        let finishes = self
            .finishes
            .differences_from(ours, &other.finishes, theirs);
        let builds = self.builds.differences_from(ours, &other.builds, theirs);
        let mut places: Vec<usize> = finishes.take_while(|i| range.contains(i)).collect();
        places.extend(builds.take_while(|i| range.contains(i)));

        // For a stretch, only one of the two lists may keep builds.
        let ours_kept = self.builds.len().saturating_sub(ours);
        let theirs_kept = other.builds.len().saturating_sub(theirs);
        for step in ours_kept.min(theirs_kept)..ours_kept.max(theirs_kept).min(range.len()) {
            if self.build(ours + step) != other.build(theirs + step) {
                places.push(ours + step);
            }
        }
        places.sort_unstable();
        places
    }

    /// The memory that this list holds and `other` does not.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        self.finishes.bytes_apart_from(&other.finishes)
            + self.builds.bytes_apart_from(&other.builds)
    }
}

impl PartialEq for SurfaceList {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.differences(0..self.len(), other, 0).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_of_the_usual_height_takes_twelve_bytes() {
        let mut list = SurfaceList::default();
        list.push(Surface::PLAIN);
        assert_eq!(list.bytes_apart_from(&SurfaceList::default()), 12);
    }

    #[test]
    fn a_wall_that_was_lowered_and_raised_again_is_the_same_wall() {
        let low = Surface {
            height: Some(0.3),
            ..Surface::PLAIN
        };
        let mut plain = SurfaceList::default();
        plain.push(Surface::PLAIN);
        plain.push(Surface::PLAIN);
        let mut list = plain.clone();
        list.set(1, low);
        assert!(list.iter().eq([Surface::PLAIN, low]));
        assert_eq!(plain.differences(0..2, &list, 0), [1]);
        list.set(1, Surface::PLAIN);
        assert_eq!(list, plain);
    }
}
