//! A finding in plain words.

use super::evidence::{ENOUGH_SEEN, Measure};
use super::finding::{Difference, Doubt, Finding, Fitted, Habit, Verdict};
use super::setup::Standpoint;
use crate::mistakes::{Fault, Faults};
use crate::translation::{number_separator, with_decimal_sign};

fn rounded(number: f64, decimals: usize) -> String {
    with_decimal_sign(&format!("{number:.decimals$}"))
}

impl Standpoint {
    pub fn in_words(&self) -> String {
        let [x, y] = self.eye.to_array().map(|it| rounded(it, 2));
        let point = format!("({x}{}{y})", number_separator());
        let degrees = rounded(self.heading.degrees(), 0);
        // Translators: this is the {pose} of other sentences, as in "Seen from {pose}".
        tr!("{point}, facing {degrees}°", point, degrees)
    }
}

impl Habit {
    pub fn in_words(&self) -> String {
        let count = self.cost_px.round() as usize;
        match (self.fault, count) {
(Fault::Marching, 0) => tr!("Its rays march in fine steps, as tutorials teach: walls are rough by under a pixel.").into(),
(Fault::Marching, _) => tr_n!("Its rays march in fine steps, as tutorials teach: walls are rough by {count} pixel.", "Its rays march in fine steps, as tutorials teach: walls are rough by {count} pixels.", count, count),
(_, 0) => tr!("Its rays are equal angles apart, as tutorials teach: walls bend by under a pixel.").into(),
(_, _) => tr_n!("Its rays are equal angles apart, as tutorials teach: walls bend by {count} pixel.", "Its rays are equal angles apart, as tutorials teach: walls bend by {count} pixels.", count, count),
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
                tr!("The view is not from the position that you gave, in cells or in pixels.")
            }
            Self::Heading => {
                tr!("The view does not face the way that you gave, in degrees or in radians.")
            }
            Self::Fov => tr!("The view is not as wide as you gave."),
        }
    }
}

impl Fitted {
    /// How the program's own numbers differ from ours.
    pub fn terms(&self) -> Vec<String> {
        let mut terms = Vec::new();
        if let Some(position) = self.position_terms {
            if position.pixels_to_a_cell != 1.0 {
                let pixels = position.pixels_to_a_cell;
                let count = with_decimal_sign(&pixels.to_string());
                terms.push(tr_n!(
                    "{count} pixel to a cell",
                    "{count} pixels to a cell",
                    pixels,
                    count
                ));
            }
            if position.is_swapped {
                terms.push(tr!("x and y swapped").into());
            }
            if position.is_upside_down {
                terms.push(tr!("y counted from the bottom of the map").into());
            }
        }
        if let Some(heading) = self.heading_terms {
            if heading.is_in_radians {
                terms.push(tr!("radians").into());
            }
            if heading.is_anticlockwise {
                terms.push(tr!("angles that grow anticlockwise").into());
            }
            match heading.zero {
                1 => terms.push(tr!("an angle of 0 facing down the map").into()),
                2 => terms.push(tr!("an angle of 0 facing left on the map").into()),
                3 => terms.push(tr!("an angle of 0 facing up the map").into()),
                _ => {}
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
                tr!("The distances are right. The cosine is not checked.").into()
            }
            Verdict::Right if self.unchecked.has(Fault::Mirrored) => {
                tr!("It is right, unless it is mirrored.").into()
            }
            Verdict::Right => tr!("It is right.").into(),
            Verdict::Faulty(faults) if faults.count() == 1 => tr!("Found one mistake.").into(),
            Verdict::Faulty(faults) => tr_n!(
                "Found {count} mistake.",
                "Found {count} mistakes.",
                faults.count(),
                count = faults.count()
            ),
            Verdict::Ambiguous { .. } => tr!("This view cannot tell.").into(),
            Verdict::Unexplained if self.share_seen < ENOUGH_SEEN => {
                tr!("The walls are hard to make out.").into()
            }
            Verdict::Unexplained => tr!("No known mistake explains it.").into(),
        }
    }

    /// What to make of the verdict, where the faults' own notes do not say it.
    pub fn advice(&self) -> Vec<String> {
        let mut advice = self.remarks.clone();
        advice.extend(self.doubt.map(|doubt| doubt.in_words().into()));
        match &self.verdict {
            Verdict::Right => {
                advice.push(tr!("Every wall that can be seen has the right height.").into())
            }
            Verdict::Faulty(_) => {}
            Verdict::Ambiguous { candidates, stand } => {
                advice.push(if candidates.is_empty() {
                    tr!("It shows too few faces of walls to go by. Stand where you see a corner and a block.").into()
                } else {
                    tr!("From here these look alike: {mistakes}.", mistakes = titles(candidates.iter().copied())
                    )
                });
                advice.extend(
                    stand.map(|pose| tr!("More can be seen from {pose}.", pose = pose.in_words())),
                );
            }
            Verdict::Unexplained => advice.extend(self.why_unexplained()),
        }
        advice.extend(self.habits.iter().map(Habit::in_words));
        advice.extend(self.left_unchecked());
        advice
    }

    fn why_unexplained(&self) -> Vec<String> {
        let percent = rounded(100.0 * self.share_seen, 0);
        let mut words = vec![match &self.source {
            Some(source) => tr_n!(
                "Read {count} row of `{column}`, which should be one whole frame.",
                "Read {count} rows of `{column}`, which should be one whole frame.",
                self.rays,
                count = self.rays,
                column = source
            ),
            None => tr!("Walls were made out in {percent}% of the view.", percent),
        }];
        if self.share_seen < ENOUGH_SEEN {
            words.push(tr!("Stand where the tops of most walls show, crop the picture to the view, or give the walls, the sky and the floor different colours.").into());
            return words;
        }
        if let Some(Difference {
            column,
            theirs,
            right,
        }) = self.first_difference
        {
            let decimals = if self.source.is_some() { 2 } else { 0 };
            // Translators: in place of a height or a length, where there is no wall.
            let none = tr!("none");
            let [yours, right] =
                [theirs, right].map(|it| it.map_or(none.into(), |it| rounded(it, decimals)));
            let pose = self.compared_from.in_words();
            words.push(if self.quantity.is_a_length() {
tr!("From {pose}, the first column that differs is {column}: your length is {yours}, and the right one is {right}.", pose, column, yours, right)
} else {
tr!("From {pose}, the first column that differs is {column}: your height is {yours}, and the right one is {right}.", pose, column, yours, right)
});
        }
        words.push(tr!("Is this the map that your program has?").into());
        words
    }

    fn left_unchecked(&self) -> Vec<String> {
        let mut words = Vec::new();
        // A habit that may or may not be there is not worth a sentence.
        let mut rest = self.unchecked.without(Fault::EvenAngles);
        if self.read_distances() {
            rest = rest.less(Faults::from_iter([
                Fault::NoCosine,
                Fault::DoubleCosine,
                Fault::LinearHeight,
            ]));
            words.push(tr!("These are distances along the rays, so a fisheye would not show in them. To check the cosine, print the walls' heights too.").into());
        }
        let has_position = self
            .fitted
            .is_some_and(|fitted| fitted.position_terms.is_some());
        if rest.has(Fault::Mirrored) && !has_position {
            rest = rest.without(Fault::Mirrored);
            words.push(tr!("Elsewhere in this map a mirrored view looks the same. To check left and right, say where your player stands.").into());
        }
        if !rest.is_empty() && !matches!(self.verdict, Verdict::Ambiguous { .. }) {
            words.push(tr!(
                "Not checked, since it would not show here: {mistakes}.",
                mistakes = titles(rest.iter().map(Faults::from))
            ));
        }
        // Only the number of its rows says that a table is whole.
        let is_skewed_if_whole =
            self.source.is_some() && self.verdict.faults().has(Fault::SkewedPlane);
        if rest.has(Fault::SkewedPlane) || is_skewed_if_whole {
            words.push(
                tr!("A part of a view looks like a skewed plane. Is this one whole frame?").into(),
            );
        }
        words
    }

    /// What was fitted, if anything was.
    pub fn details(&self) -> Option<String> {
        let fitted = self.fitted?;
        let (pose, fov) = (fitted.pose.in_words(), rounded(fitted.fov.degrees(), 0));
        let mut sentences = vec![match fitted.scale {
            Some(scale) if self.quantity.is_a_length() => tr!(
                "Seen from {pose}, with a field of view of {fov}° and {scale} units to a cell.",
                pose,
                fov,
                scale = rounded(scale, 2)
            ),
            Some(scale) => tr!(
                "Seen from {pose}, with a field of view of {fov}° and height = {scale} ÷ depth.",
                pose,
                fov,
                scale = rounded(scale, if scale < 20.0 { 2 } else { 0 })
            ),
            None => tr!(
                "Seen from {pose}, with a field of view of {fov}°.",
                pose,
                fov
            ),
        }];
        if let Some(step) = fitted.step {
            sentences.push(tr!(
                "Its steps are {length} long.",
                length = rounded(step, 2)
            ));
        }
        let terms = fitted.terms().join(", ");
        if !terms.is_empty() {
            // Translators: {terms} is a list, such as "64 pixels to a cell, radians".
            sentences.push(tr!(
                "That is the pose that you gave, in these terms: {terms}.",
                terms
            ));
        }
        if let Some(column) = &self.source {
            let count = self.rays;
            sentences.push(match self.quantity {
                Measure::Outline | Measure::Heights => tr_n!(
                    "Read {count} row of `{column}` as heights.",
                    "Read {count} rows of `{column}` as heights.",
                    count,
                    count,
                    column
                ),
                _ if self.read_distances() => tr_n!(
                    "Read {count} row of `{column}` as distances.",
                    "Read {count} rows of `{column}` as distances.",
                    count,
                    count,
                    column
                ),
                _ => tr_n!(
                    "Read {count} row of `{column}` as depths.",
                    "Read {count} rows of `{column}` as depths.",
                    count,
                    count,
                    column
                ),
            });
        }
        Some(sentences.join(" "))
    }
}
