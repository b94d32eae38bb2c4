//! How tall the wall is in each column of pixels.

use super::backdrop::{Backdrop, FLOOR, LOPSIDED, SKY};
use super::{color_at, contrast};
use crate::check::evidence::{Seen, TALLEST};
use crate::textbook::Picture;

/// At least this share of a wall differs from the backdrop. The rest may be mortar of that colour.
const SOLID: f64 = 0.6;
/// The backdrop shows for at least so many rows beyond a wall's end.
const CLEAR_ROWS: usize = 2;
/// A wall with less contrast than this is fading away.
const FAINT: u8 = 36;
const STRONGER_THAN_RIPPLES: u8 = 40;
/// A minimap or a weapon reaches to within this share of the top or the bottom of the view.
const OVERLAY_MARGIN: f64 = 0.12;

pub(super) struct Outline {
    pub backdrop: Backdrop,
    /// One for each column of the picture.
    pub columns: Vec<Seen>,
    /// Walls lower than this may have faded into the backdrop.
    pub faded_below: f64,
}

/// One column on one side of the horizon.
struct Half {
    /// How far from the horizon the wall may end, from near to far.
    ends: Vec<f64>,
    /// Whether it is not backdrop from the horizon to the view's edge.
    is_full: bool,
    /// The greatest contrast with the backdrop before the first end.
    strength: u8,
    /// The first end with so much backdrop beyond it that it can be no joint in a texture.
    clear_end: Option<f64>,
}

impl Outline {
    pub fn new(picture: &Picture, backdrop: Backdrop) -> Self {
        let mut outline = Self {
            backdrop,
            columns: Vec::new(),
            faded_below: 0.0,
        };
        let mut faint = Vec::new();
        for x in 0..picture.width {
            let sky = outline.half(picture, x, SKY);
            let floor = outline.half(picture, x, FLOOR);
            let mut seen = match outline.backdrop.is_plain {
                [true, true] => outline.between(&sky, &floor),
                [true, false] => outline.against_one(&sky, SKY),
                _ => outline.against_one(&floor, FLOOR),
            };
            let strength = sky.strength.max(floor.strength);
            if let Seen::Exactly(height) = seen
                && strength < FAINT
            {
                faint.push(height);
                if outline.backdrop.is_speckled() {
                    seen = Seen::Either(height, height);
                }
            }
            outline.columns.push(seen);
        }
        outline.faded_below = outline.fading(&mut faint);
        outline
    }

    /// A wall may be unseen if others of its height are `faint`; or in the dark, if it is lower than all that are seen.
    fn fading(&self, faint: &mut [f64]) -> f64 {
        if faint.len() * 40 >= self.columns.len() {
            faint.sort_by(f64::total_cmp);
            return 1.2 * faint[faint.len() * 4 / 5];
        }
        let is_dark = contrast(self.backdrop.colors[self.backdrop.horizon as usize], [0; 3]) < 12;
        let lowest = self
            .columns
            .iter()
            .filter_map(|seen| seen.exact())
            .min_by(f64::total_cmp);
        lowest
            .filter(|_| is_dark)
            .map_or(0.0, |height| 0.95 * height)
    }

    /// Whether the two differ in hardly any column.
    pub fn is_like(&self, other: &Self) -> bool {
        let differs = |(a, b): &(&Seen, &Seen)| match (a.exact(), b.exact()) {
            (Some(a), Some(b)) => (a - b).abs() > 1.0,
            (a, b) => a.is_some() != b.is_some(),
        };
        let pairs = self.columns.iter().zip(&other.columns);
        self.backdrop.rows == other.backdrop.rows
            && pairs.filter(differs).count() * 100 <= self.columns.len()
    }

    /// How much it shows: columns of known height count, and more so where that height changes.
    pub fn worth(&self) -> usize {
        let mut heights: Vec<usize> = self
            .columns
            .iter()
            .filter_map(|seen| Some(seen.exact()? as usize))
            .collect();
        let known = heights.len();
        heights.sort_unstable();
        heights.dedup();
        // Where both ends of each wall are seen, they confirm the horizon.
        let trust = if self.backdrop.is_plain == [true, true] {
            3
        } else {
            2
        };
        known * heights.len().min(12) * trust
    }

    /// How far it is from the horizon to the view's edge.
    pub fn room(&self, side: usize) -> f64 {
        let Backdrop { rows, horizon, .. } = &self.backdrop;
        if side == SKY {
            horizon - rows.start as f64
        } else {
            rows.end as f64 - horizon
        }
    }

    /// A pixel is not backdrop if it differs by more than this.
    fn least_contrast(&self) -> u8 {
        if self.backdrop.is_speckled() {
            self.backdrop.noise.clamp(4, 14) + 3
        } else {
            2
        }
    }

    /// `offs` are the contrasts with the backdrop, from the horizon outwards. Blur and ripples are
    /// much fainter than the wall that they come from, which is just inside them.
    fn is_wall(&self, offs: &[u8], i: usize) -> bool {
        let least = self.least_contrast();
        if offs[i] <= least {
            return false;
        }
        let stands_out = |rows: usize| {
            offs[i.saturating_sub(rows)..i]
                .iter()
                .all(|&inner| inner / 5 * 2 < offs[i])
        };
        if self.backdrop.is_speckled() {
            let goes_on = offs
                .get(i + 1)
                .is_some_and(|&outer| outer > STRONGER_THAN_RIPPLES);
            offs[i] > STRONGER_THAN_RIPPLES && (goes_on || stands_out(1)) || stands_out(10)
        } else {
            stands_out(1) || offs.get(i + 1).is_some_and(|&outer| outer > least)
        }
    }

    fn half(&self, picture: &Picture, x: usize, side: usize) -> Half {
        let Backdrop {
            rows,
            horizon,
            colors,
            ..
        } = &self.backdrop;
        let middle = horizon.round() as usize;
        let off = |y: usize| contrast(color_at(picture, x, y), colors[y]);
        // From the horizon outwards.
        let (offs, start): (Vec<u8>, f64) = if side == SKY {
            (
                (rows.start..middle).rev().map(off).collect(),
                horizon - middle as f64,
            )
        } else {
            (
                (middle..rows.end).map(off).collect(),
                middle as f64 - horizon,
            )
        };

        let walls: Vec<bool> = (0..offs.len()).map(|i| self.is_wall(&offs, i)).collect();

        let mut half = Half {
            ends: Vec::new(),
            is_full: false,
            strength: 0,
            clear_end: None,
        };
        let mut filled = 0;
        for i in 0..walls.len() {
            if !walls[i] {
                continue;
            }
            filled += 1;
            if half.ends.is_empty() {
                half.strength = half.strength.max(offs[i]);
            }
            let beyond = &walls[i + 1..walls.len().min(i + 1 + CLEAR_ROWS)];
            if filled as f64 >= SOLID * (i + 1) as f64 && !beyond.contains(&true) {
                if beyond.len() < CLEAR_ROWS {
                    half.is_full = true;
                } else {
                    let end = start + (i + 1) as f64;
                    half.ends.push(end);
                    let wide_gap = walls.get(i + 1..i + 6 + i / 5);
                    if half.clear_end.is_none() && wide_gap.is_some_and(|gap| !gap.contains(&true))
                    {
                        half.clear_end = Some(end);
                    }
                }
            }
        }
        half
    }

    /// The height of a wall that reaches the nearer edge of the view, less a margin for rounding.
    pub fn full_height(&self) -> f64 {
        2.0 * (self.room(SKY).min(self.room(FLOOR)) - CLEAR_ROWS as f64 - 1.0)
    }

    fn between(&self, sky: &Half, floor: &Half) -> Seen {
        if sky.is_full && floor.is_full && sky.ends.is_empty() && floor.ends.is_empty() {
            return Seen::AtLeast(self.full_height());
        }
        let outermost = |half: &Half, side| match half.ends.last() {
            _ if half.is_full => self.room(side),
            Some(&end) => end,
            None => 0.0,
        };
        let top = outermost(sky, SKY);
        let foot = outermost(floor, FLOOR);
        if 2.0 * top.min(foot) >= self.full_height() {
            return Seen::AtLeast(self.full_height());
        }
        for &up in sky.ends.iter().rev() {
            if let Some(down) = floor
                .ends
                .iter()
                .find(|&&down| (up - down).abs() <= LOPSIDED)
            {
                // If it goes on at both ends, this is a joint in its texture.
                if top > up && foot > *down {
                    break;
                }
                return Seen::Exactly(up + down);
            }
        }
        if top == 0.0 && foot == 0.0 {
            Seen::Nothing
        } else if 2.0 * top.max(foot) >= self.full_height() {
            // It may be as tall as you like, so it contradicts nothing.
            Seen::Either(2.0 * top.min(foot), TALLEST)
        } else {
            Seen::Either(2.0 * top, 2.0 * foot)
        }
    }

    /// With a texture on the other side, only one end of the wall can be found.
    fn against_one(&self, half: &Half, side: usize) -> Seen {
        let room = self.room(side);
        let clear_of_overlays = room - OVERLAY_MARGIN * self.backdrop.rows.len() as f64;
        let Some(&outer) = half.ends.last() else {
            return if half.is_full {
                Seen::Unknown
            } else {
                Seen::Nothing
            };
        };
        if let Some(end) = half.clear_end.filter(|&end| end <= clear_of_overlays) {
            Seen::Exactly(2.0 * end)
        } else if half.is_full || outer > clear_of_overlays {
            Seen::Either(
                2.0 * half.ends[0],
                if half.is_full { TALLEST } else { 2.0 * outer },
            )
        } else {
            Seen::Exactly(2.0 * outer)
        }
    }
}
