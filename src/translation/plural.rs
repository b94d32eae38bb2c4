//! Which form of a sentence goes with a count. A `.po` file says so in a line of C, such as `n != 1`.

/// From those that bind least to those that bind most.
const OPERATORS: [&[&str]; 5] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["%"],
];
/// The longest rule of any language is half as long. This also limits how deep one can nest.
const LONGEST: usize = 400;

#[derive(Debug)]
pub(super) struct PluralRule(pub String);

impl PluralRule {
    /// Counted from 0. It is `None` if the rule makes no sense.
    pub fn form(&self, n: u64) -> Option<usize> {
        let mut reader = Reader { rest: &self.0, n };
        let form = (self.0.len() <= LONGEST).then(|| reader.choice())??;
        reader.rest.trim().is_empty().then_some(form as usize)
    }
}

/// Works a rule out while it reads it.
struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, symbol: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// `condition ? one : other`, or just a value.
    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let one = self.choice()?;
        let other = self.take(":").then(|| self.choice())??;
        Some(if condition != 0 { one } else { other })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.value();
        };
        let mut left = self.operation(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.operation(level + 1)?;
            left = match operator {
                "%" => left.checked_rem(right)?,
                "||" => u64::from(left != 0 || right != 0),
                "&&" => u64::from(left != 0 && right != 0),
                "==" => u64::from(left == right),
                "!=" => u64::from(left != right),
                "<=" => u64::from(left <= right),
                ">=" => u64::from(left >= right),
                "<" => u64::from(left < right),
                _ => u64::from(left > right),
            };
        }
        Some(left)
    }

    fn value(&mut self) -> Option<u64> {
        if self.take("n") {
            return Some(self.n);
        }
        if self.take("(") {
            return self.choice().filter(|_| self.take(")"));
        }
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        text[..text.len() - self.rest.len()].parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ukrainian_has_one_few_and_many() {
        let rule =
            "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
        let forms = [1, 21, 3, 104, 0, 11, 12].map(|n| PluralRule(rule.into()).form(n).unwrap());
        assert_eq!(forms, [0, 0, 1, 1, 2, 2, 2]);
    }

    #[test]
    fn a_rule_that_makes_no_sense_has_no_form() {
        for rule in ["", "n % 0", "n ? 1", "(n", "n n", &"(".repeat(9999)] {
            assert_eq!(PluralRule(rule.into()).form(2), None, "{rule}");
        }
    }
}
