//! A lesson's words as they are shown: with the pinned ray's or pixel's values in the place of their names.

use super::Stage;
use super::device::worded_for_paper;
use super::number::{cosine, degrees, short};
use crate::keys::Choice;
use crate::lessons::{Expect, Step};
use crate::scene::Quantity;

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
