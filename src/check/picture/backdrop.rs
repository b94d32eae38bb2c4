//! The colour that each row has where there is no wall: the sky and the floor.

use super::edges::Columns;
use super::{Rgb, color_at, contrast};
use crate::textbook::Picture;
use std::ops::Range;

/// The two ends of a wall are the same distance from the horizon, give or take so many rows.
pub(super) const LOPSIDED: f64 = 2.1;
/// The rows just outside a wall, in which the ripples of compression are measured.
const RIPPLE_ROWS: usize = 7;
const LARGEST_RIPPLE: u8 = 40;
/// A plain sky or floor has its row's colour, within this contrast, beside this share of the walls.
const SAME_COLOR: u8 = 9;
const PLAIN_SHARE: f64 = 0.33;

/// The two sides of the horizon, as places in an array.
pub(super) const SKY: usize = 0;
pub(super) const FLOOR: usize = 1;

pub(super) struct Backdrop {
    pub rows: Range<usize>,
    pub horizon: f64,
    /// For each row of the picture.
    pub colors: Vec<Rgb>,
    /// Whether the sky, and the floor, have one colour to a row. One with a texture has not.
    pub is_plain: [bool; 2],
    /// The contrast that compression adds near an edge.
    pub noise: u8,
    pub has_textured_walls: bool,
}

/// In the column `x`, the rows above and below the wall: all of them, and those up to the next edge.
struct Opening {
    x: usize,
    whole: [Range<usize>; 2],
    clear: [Range<usize>; 2],
    has_texture: bool,
}

impl Backdrop {
    /// `None` if neither the sky nor the floor is plain.
    pub fn new(
        picture: &Picture,
        columns: &Columns,
        rows: Range<usize>,
        horizon: f64,
    ) -> Option<Self> {
        let openings = openings(columns, &rows, horizon);
        let mut backdrop = Self {
            colors: row_colors(picture, &openings, horizon as usize)?,
            rows,
            horizon,
            is_plain: [false; 2],
            noise: 0,
            has_textured_walls: 3 * openings
                .iter()
                .filter(|opening| opening.has_texture)
                .count()
                > openings.len(),
        };
        let mut ripples = Vec::new();
        for side in [SKY, FLOOR] {
            let mut plain_openings = 0;
            let mut near_walls = vec![0];
            for opening in &openings {
                let offs = backdrop.beyond_wall(picture, opening, side);
                let (near, far) = offs.split_at(RIPPLE_ROWS.min(offs.len()));
                let same = far.iter().filter(|&&off| off <= SAME_COLOR).count();
                if !far.is_empty() && same * 10 >= far.len() * 9 {
                    plain_openings += 1;
                    let ripple = near.iter().skip(1).copied().max();
                    near_walls.extend(ripple.filter(|&ripple| ripple <= LARGEST_RIPPLE));
                }
            }
            backdrop.is_plain[side] = plain_openings as f64 > PLAIN_SHARE * openings.len() as f64;
            if backdrop.is_plain[side] {
                near_walls.sort_unstable();
                ripples.push(near_walls[near_walls.len() * 7 / 8]);
            }
        }
        backdrop.noise = ripples.into_iter().max()?;
        Some(backdrop)
    }

    /// The contrast with the backdrop from a wall's end outwards, but not as far as a minimap.
    fn beyond_wall(&self, picture: &Picture, opening: &Opening, side: usize) -> Vec<u8> {
        let off = |y: usize| contrast(color_at(picture, opening.x, y), self.colors[y]);
        let rows = opening.whole[side].clone();
        let reach = RIPPLE_ROWS + self.rows.len() / 7;
        if side == SKY {
            rows.rev().take(reach).map(off).collect()
        } else {
            rows.take(reach).map(off).collect()
        }
    }

    pub fn is_speckled(&self) -> bool {
        self.noise > 0
    }

    /// Whether it would give the same outline as `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_alike = |&y: &usize| contrast(self.colors[y], other.colors[y]) <= SAME_COLOR;
        self.rows == other.rows
            && self.is_plain == other.is_plain
            && (self.horizon - other.horizon).abs() < 1.0
            && self.rows.clone().filter(is_alike).count() * 50 >= self.rows.len() * 49
    }
}

/// In each column, the outermost pair of edges about the horizon is taken for its wall.
fn openings(columns: &Columns, rows: &Range<usize>, horizon: f64) -> Vec<Opening> {
    let mut openings = Vec::new();
    for column in &columns.all {
        let edges = column.edges_within(rows);
        for (i, &top) in edges.iter().enumerate() {
            let is_opposite =
                |&y: &usize| y > top && ((top + y) as f64 - 2.0 * horizon).abs() <= LOPSIDED;
            // Within a textured wall there are edges on both sides, and beyond a true end on at most one.
            if let Some(k) = edges.iter().rposition(is_opposite) {
                let above = edges[..i].last().map_or(rows.start, |y| y + 1);
                let below = edges.get(k + 1).map_or(rows.end, |y| y - 1);
                let sky_end = top - 1;
                let floor_start = edges[k] + 1;
                openings.push(Opening {
                    x: column.x,
                    whole: [rows.start..sky_end, floor_start..rows.end],
                    clear: [above..sky_end, floor_start..below],
                    has_texture: k > i + 3,
                });
                break;
            }
        }
    }
    openings
}

/// The median colour of each row. A row that no opening shows gets that of the nearest one that is
/// on the same side of the horizon.
fn row_colors(picture: &Picture, openings: &[Opening], horizon: usize) -> Option<Vec<Rgb>> {
    let mut seen: Vec<Vec<Rgb>> = vec![Vec::new(); picture.height];
    for opening in openings {
        for y in opening.clear.iter().cloned().flatten() {
            seen[y].push(color_at(picture, opening.x, y));
        }
    }
    let enough = (openings.len() / 25).max(2);
    let mut known = Vec::new();
    for (y, row) in seen.iter_mut().enumerate() {
        if row.len() >= enough {
            let middle = row.len() / 2;
            let channel = |c: usize| row.select_nth_unstable_by_key(middle, |color| color[c]).1[c];
            known.push((y, [0, 1, 2].map(channel)));
        }
    }
    let (sky, floor) = known.split_at(known.partition_point(|&(y, _)| y < horizon));
    let mut colors = Vec::new();
    for y in 0..picture.height {
        let side = if y < horizon && !sky.is_empty() || floor.is_empty() {
            sky
        } else {
            floor
        };
        let next = side.partition_point(|&(row, _)| row < y);
        colors.push(side.get(next).or(side.last())?.1);
    }
    Some(colors)
}
