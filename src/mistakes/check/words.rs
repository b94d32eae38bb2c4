//! A finding in plain words.

use super::evidence::{ENOUGH_SEEN, Measure};
use super::finding::{Difference, Doubt, Finding, Fitted, Habit, Verdict};
use super::setup::Standpoint;
use crate::mistakes::{Fault, Faults};

impl Standpoint {
    pub fn in_words(&self) -> String {
        let (x, y, degrees) = (self.eye.x, self.eye.y, self.heading.degrees());
        format!("({x:.2}, {y:.2}), facing {degrees:.0}°")
    }
}

impl Habit {
    pub fn in_words(&self) -> String {
        let pixels = match self.cost_px.round() {
            0.0 => "under a pixel".into(),
            1.0 => "1 pixel".into(),
            count => format!("{count} pixels"),
        };
        if self.fault == Fault::Marching {
            format!(
                "Its rays march in fine steps, as tutorials teach: walls are rough by {pixels}."
            )
        } else {
            format!("Its rays are equal angles apart, as tutorials teach: walls bend by {pixels}.")
        }
    }
}

impl Doubt {
    pub fn name(self) -> &'static str {
        match self {
            Self::Position => "position",
            Self::Heading => "heading",
            Self::Fov => "fov",
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Position => {
                "The view is not from the position that you gave, in cells or in pixels."
            }
            Self::Heading => {
                "The view does not face the way that you gave, in degrees or in radians."
            }
            Self::Fov => "The view is not as wide as you gave.",
        }
    }
}

impl Fitted {
    /// How the program's own numbers differ from ours.
    pub fn terms(&self) -> Vec<String> {
        let mut terms = Vec::new();
        if let Some(position) = self.position_terms {
            if position.pixels_to_a_cell != 1.0 {
                terms.push(format!("{} pixels to a cell", position.pixels_to_a_cell));
            }
            if position.is_swapped {
                terms.push("x and y swapped".into());
            }
        }
        if let Some(heading) = self.heading_terms {
            if heading.is_in_radians {
                terms.push("radians".into());
            }
            if heading.is_anticlockwise {
                terms.push("angles that grow anticlockwise".into());
            }
            if let Some(way) =
                ["down", "left on", "up"].get(usize::from(heading.zero).wrapping_sub(1))
            {
                terms.push(format!("an angle of 0 facing {way} the map"));
            }
        }
        terms
    }
}

fn titles(sets: impl Iterator<Item = Faults>) -> String {
    sets.map(Faults::title).collect::<Vec<_>>().join("; ")
}

impl Finding {
    /// Whether it read distances along the rays, which come before the cosine.
    fn read_distances(&self) -> bool {
        self.quantity == Measure::Lengths && self.unchecked.has(Fault::NoCosine)
    }

    pub fn headline(&self) -> String {
        match &self.verdict {
            Verdict::Right if self.read_distances() => {
                "The distances are right. The cosine is not checked.".into()
            }
            Verdict::Right if self.unchecked.has(Fault::Mirrored) => {
                "It is right, unless it is mirrored.".into()
            }
            Verdict::Right => "It is right.".into(),
            Verdict::Faulty(faults) if faults.count() == 1 => "Found one mistake.".into(),
            Verdict::Faulty(faults) => format!("Found {} mistakes.", faults.count()),
            Verdict::Ambiguous { .. } => "This view cannot tell.".into(),
            Verdict::Unexplained if self.share_seen < ENOUGH_SEEN => {
                "The walls are hard to make out.".into()
            }
            Verdict::Unexplained => "No known mistake explains it.".into(),
        }
    }

    /// What to make of the verdict, where the faults' own notes do not say it.
    pub fn advice(&self) -> Vec<String> {
        let mut advice = self.remarks.clone();
        advice.extend(self.doubt.map(|doubt| doubt.in_words().into()));
        match &self.verdict {
            Verdict::Right => {
                advice.push("Every wall that can be seen has the right height.".into())
            }
            Verdict::Faulty(_) => {}
            Verdict::Ambiguous { candidates, stand } => {
                advice.push(if candidates.is_empty() {
                    "It shows too few faces of walls to go by. Stand where you see a corner and a block.".into()
                } else {
                    format!(
                        "From here these look alike: {}.",
                        titles(candidates.iter().copied())
                    )
                });
                advice.extend(
                    stand.map(|pose| format!("More can be seen from {}.", pose.in_words())),
                );
            }
            Verdict::Unexplained => advice.extend(self.why_unexplained()),
        }
        advice.extend(self.habits.iter().map(Habit::in_words));
        advice.extend(self.left_unchecked());
        advice
    }

    fn why_unexplained(&self) -> Vec<String> {
        let percent = 100.0 * self.share_seen;
        let mut words = vec![match &self.source {
            Some(source) => format!(
                "Read {} rows of `{source}`, which should be one whole frame.",
                self.rays
            ),
            None => format!("Walls were made out in {percent:.0}% of the view."),
        }];
        if self.share_seen < ENOUGH_SEEN {
            words.push("Crop the picture to the view, or give the walls, the sky and the floor different colours.".into());
            return words;
        }
        if let Some(Difference {
            column,
            theirs,
            right,
        }) = self.first_difference
        {
            let what = if self.quantity.is_a_length() {
                "length"
            } else {
                "height"
            };
            let decimals = if self.source.is_some() { 2 } else { 0 };
            let [theirs, right] =
                [theirs, right].map(|it| it.map_or("none".into(), |it| format!("{it:.decimals$}")));
            words.push(format!(
                "From {}, the first column that differs is {column}: your {what} is {theirs}, and the right one is {right}.",
                self.compared_from.in_words()
            ));
        }
        words.push("Is this the map that your program has?".into());
        words
    }

    fn left_unchecked(&self) -> Vec<String> {
        let mut words = Vec::new();
        // A habit that may or may not be there is not worth a sentence.
        let mut rest = self.unchecked.without(Fault::EvenAngles);
        if self.read_distances() {
            rest = rest.without(Fault::NoCosine).without(Fault::LinearHeight);
            words.push("These are distances along the rays, so a fisheye would not show in them. To check the cosine, print the walls' heights too.".into());
        }
        let has_position = self
            .fitted
            .is_some_and(|fitted| fitted.position_terms.is_some());
        if rest.has(Fault::Mirrored) && !has_position {
            rest = rest.without(Fault::Mirrored);
            words.push("Elsewhere in this map a mirrored view looks the same. To check left and right, say where your player stands.".into());
        }
        if !rest.is_empty() && !matches!(self.verdict, Verdict::Ambiguous { .. }) {
            words.push(format!(
                "Not checked, since it would not show here: {}.",
                titles(rest.iter().map(Faults::from))
            ));
        }
        if rest.has(Fault::SkewedPlane) {
            words.push(
                "A part of a view looks like a skewed plane. Is this one whole frame?".into(),
            );
        }
        words
    }

    /// What was fitted, if anything was.
    pub fn details(&self) -> Option<String> {
        let fitted = self.fitted?;
        let mut words = format!(
            "Seen from {}, with a field of view of {:.0}°",
            fitted.pose.in_words(),
            fitted.fov.degrees()
        );
        words += &match fitted.scale {
            Some(scale) if self.quantity.is_a_length() => {
                format!(" and {scale:.2} units to a cell.")
            }
            Some(scale) if scale < 20.0 => format!(" and height = {scale:.2} ÷ depth."),
            Some(scale) => format!(" and height = {scale:.0} ÷ depth."),
            None => ".".into(),
        };
        if let Some(step) = fitted.step {
            words += &format!(" Its steps are {step:.2} long.");
        }
        let terms = fitted.terms();
        if !terms.is_empty() {
            words += &format!(
                " That is the pose that you gave, with {}.",
                terms.join(", ")
            );
        }
        if let Some(source) = &self.source {
            let read_as = match self.quantity {
                Measure::Outline | Measure::Heights => "heights",
                _ if self.read_distances() => "distances",
                _ => "depths",
            };
            words += &format!(" Read {} rows of `{source}` as {read_as}.", self.rays);
        }
        Some(words)
    }
}
