//! A number as a pupil types it: `0.25`, `0,25`, `1/4`, `25%`, `depth = 4 m`.

/// Differences below this share come from the computer's own rounding.
const EXACT: f64 = 1e-6;
/// Rounding half-way through a calculation can move its result by this share, but never by a whole
/// unit of its third digit: 3.998 will do for 4, but 4.22 will not for 4.2.
pub(super) const SLOPPY: f64 = 0.005;
/// Rounding may lose this share: 0.13 will do for 0.125, but 0.1 will not.
const MOST_LOST_IN_DECIMALS: f64 = 0.05;
/// Rounding to a whole number may lose less: 37 will do for 36.87, but 11 will not for 11.25.
const MOST_LOST_IN_WHOLES: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Typed {
    pub value: f64,
    /// What its last digit is worth: 0.01 for `0.25`, and 0 for a fraction.
    last_digit: f64,
}

/// `4` for `4 m`, `4m²` or `4 wall heights`. A scene's lengths have no unit, so any will do.
fn without_unit(text: &str) -> &str {
    let is_in_a_word = |symbol: char| symbol.is_alphabetic() && symbol != 'π';
    let without_power = text.trim_end_matches(['²', '³']);
    if !without_power.ends_with(is_in_a_word) {
        return text;
    }
    without_power.trim_end_matches(|symbol: char| is_in_a_word(symbol) || symbol.is_whitespace())
}

/// In small letters, and with one way to write each sign.
fn plainly(text: &str) -> String {
    let text = text.to_lowercase().replace('−', "-");
    // Translators: looked for in typed answers. If its ending varies, give only its stem.
    let own_word = tr!("percent").to_lowercase();
    let text = text.replace("percent", "%").replace("per cent", "%");
    text.replace(&own_word, "%")
}

impl Typed {
    /// What a text can mean. `1,250` has two meanings, and what is no number has none.
    pub fn meanings_of(text: &str) -> Vec<Self> {
        let text = plainly(text);
        let result = text.rsplit(['=', '≈']).next().unwrap_or_default();
        let result = without_unit(result.trim().trim_end_matches(['°', '.']));
        let mut meanings = Vec::new();
        if let Some((top, bottom)) = result.split_once(['/', '÷', ':']) {
            meanings.extend(Self::fraction(top, bottom));
        } else if let Some(hundredths) = result.strip_suffix('%') {
            meanings.extend(Self::decimal(hundredths).map(Self::as_percent));
        } else {
            meanings.extend(Self::decimal(result));
            meanings.extend(Self::in_thousands(result));
        }
        meanings.retain(|meaning| meaning.value.is_finite());
        meanings
    }

    /// What it means as the answer to "how many percent?": 16 for `16%`.
    pub fn as_a_count_of_percent(text: &str) -> Vec<Self> {
        Self::meanings_of(&plainly(text).replace('%', ""))
    }

    pub fn is_fraction(self) -> bool {
        self.last_digit == 0.0
    }

    /// With a point or a comma.
    fn decimal(text: &str) -> Option<Self> {
        let text = text.trim().replace(',', ".");
        let decimals = text.split_once('.').map_or(0, |(_, digits)| digits.len());
        Some(Self {
            value: text.parse().ok()?,
            last_digit: 0.1_f64.powi(decimals as i32),
        })
    }

    fn fraction(top: &str, bottom: &str) -> Option<Self> {
        Some(Self {
            value: Self::decimal(top)?.value / Self::decimal(bottom)?.value,
            last_digit: 0.0,
        })
    }

    fn as_percent(self) -> Self {
        Self {
            value: self.value / 100.0,
            last_digit: self.last_digit / 100.0,
        }
    }

    /// With its digits in groups of three: `358,000`, `358.000` or `358 000`.
    fn in_thousands(text: &str) -> Option<Self> {
        let groups: Vec<&str> = text.split([',', '.', ' ', '\u{a0}', '\'']).collect();
        let (first, rest) = groups.split_first()?;
        let first: i32 = first.parse().ok()?;
        if first == 0 || rest.is_empty() || rest.iter().any(|group| group.len() != 3) {
            return None;
        }
        Self::decimal(&groups.concat())
    }

    pub fn is_exactly(self, number: f64) -> bool {
        (self.value - number).abs() <= EXACT * number.abs().max(EXACT)
    }

    /// Whether a sensible person could write `number` like this.
    pub fn is_rounding_of(self, number: f64) -> bool {
        let error = (self.value - number).abs();
        let is_rounded_right = error <= (0.5 + EXACT) * self.last_digit;
        let share_lost = error / number.abs();
        if self.last_digit >= 1.0 {
            is_rounded_right && share_lost <= MOST_LOST_IN_WHOLES
        } else {
            let third_digit = 10_f64.powf(number.abs().log10().floor() - 2.0);
            let is_sloppy = share_lost <= SLOPPY && error < (1.0 - EXACT) * third_digit;
            is_sloppy || (is_rounded_right && share_lost <= MOST_LOST_IN_DECIMALS)
        }
    }
}
