//! A lesson's words as they are shown: with the pinned ray's or pixel's values in the place of their names.

use super::number::{cosine, degrees, short};
use crate::keys::Choice;
use crate::lessons::{Expect, Step};
use crate::scene::Quantity;
use crate::stage::{Stage, worded_for_paper};

impl Stage {
    /// `words` with `{depth}` and its like filled in. A value that is hidden is a "?".
    pub fn fill_in(&self, words: &str) -> String {
        self.filled(words, |quantity| self.withholds(quantity.secret()))
    }

    /// What a step's answer says once it is shown. Without words of its own, it is the number.
    pub fn answer_to(&self, step: &Step) -> Option<String> {
        let words = match (&step.answer, step.expect) {
            (Some(answer), _) => answer.clone(),
            (None, Some(Expect::Live(quantity))) => quantity.in_braces(),
            (None, Some(Expect::Number(number))) => short(number),
            (None, None) => return None,
        };
        Some(self.fill_in_all(&words))
    }

    /// As [`Stage::fill_in`], with nothing hidden.
    pub fn fill_in_all(&self, words: &str) -> String {
        self.filled(words, |_| false)
    }

    fn filled(&self, words: &str, is_hidden: impl Fn(Quantity) -> bool) -> String {
        let readings = self.readings();
        let mut words = words.to_owned();
        for &quantity in Quantity::ALL {
            let value = match readings.get(quantity) {
                _ if is_hidden(quantity) => "?".into(),
                Some(angle) if quantity == Quantity::Angle => degrees(angle.to_radians()),
                Some(cos) if quantity == Quantity::Cos => cosine(cos),
                Some(number) => short(number),
                None => "?".into(),
            };
            words = words.replace(&quantity.in_braces(), &value);
        }
        if self.look.is_on_paper {
            worded_for_paper(&words)
        } else {
            self.look.device.worded(&words)
        }
    }
}

/// `words` with spaces that keep each formula and each point on one line. A long formula may break before an `=`.
///
/// ```
/// assert_eq!(sightline::render::unbroken("so 8 ÷ 2 = 4"), "so 8\u{a0}÷\u{a0}2 =\u{a0}4");
/// ```
pub fn unbroken(words: &str) -> String {
    let mut words: String = words
        .split_inclusive(')')
        .map(with_its_point_whole)
        .collect();
    for sign in ['+', '−', '×', '÷', '/', '·', '∝'] {
        words = words.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    }
    for before in ["=", "≈", "cos", "sin", "tan"] {
        words = words.replace(&format!(" {before} "), &format!(" {before}\u{a0}"));
        words = words.replace(
            &format!("\u{a0}{before} "),
            &format!("\u{a0}{before}\u{a0}"),
        );
    }
    words
}

/// If `piece` ends in a point, such as `(5, 1)`, that gets a space which does not break.
fn with_its_point_whole(piece: &str) -> String {
    match piece.rsplit_once('(') {
        Some((before, inside)) if inside.matches(' ').count() == 1 => {
            format!("{before}({}", inside.replace(", ", ",\u{a0}"))
        }
        _ => piece.into(),
    }
}
