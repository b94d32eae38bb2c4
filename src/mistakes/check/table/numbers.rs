//! Cuts a line into words and numbers, whatever stands between them.

#[derive(Clone, Debug)]
pub(super) struct Numeral {
    /// Not finite for a miss.
    pub value: f64,
    pub decimals: i32,
    /// The word before it.
    pub label: String,
}

pub(super) struct PrintedLine<'a> {
    pub text: &'a str,
    pub numbers: Vec<Numeral>,
}

/// The words and numbers in a text.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !".-+_∞".contains(c));
    pieces.filter(|piece| !piece.is_empty())
}

/// What programs print for a ray that hit nothing, besides `inf` and `nan`.
const NOTHING: [&str; 7] = ["none", "null", "nil", "undefined", "∞", "+∞", "-∞"];

impl<'a> PrintedLine<'a> {
    pub fn new(text: &'a str, has_decimal_commas: bool) -> Self {
        let mut line = text.replace('−', "-");
        if has_decimal_commas {
            line = with_decimal_points(&line);
        }
        // An empty cell is a miss.
        for separator in [',', ';'] {
            if line.contains(&format!("{separator}{separator}")) {
                let cells = line
                    .split(separator)
                    .map(|cell| if cell.is_empty() { "nan" } else { cell });
                line = cells.collect::<Vec<_>>().join(" ");
            }
        }
        let mut numbers = Vec::new();
        let mut label = "";
        for word in words(&line) {
            let digits = word.trim_end_matches("px");
            let is_nothing = NOTHING.contains(&word.to_lowercase().as_str());
            if let Some(value) = digits.parse().ok().or(is_nothing.then_some(f64::NAN)) {
                let fraction = digits.split_once('.').map_or("", |(_, fraction)| fraction);
                let (fraction, exponent) =
                    fraction.split_once(['e', 'E']).unwrap_or((fraction, "0"));
                numbers.push(Numeral {
                    value,
                    decimals: (fraction.len().min(20) as i32)
                        .saturating_sub(exponent.parse().unwrap_or(0)),
                    label: std::mem::take(&mut label).into(),
                });
            } else if word.contains(char::is_alphabetic) {
                label = word;
            }
        }
        Self { text, numbers }
    }
}

/// Makes a point of each comma between two digits. Where commas separate the numbers too, as in
/// `7,5,6529`, that is every second one from the right.
fn with_decimal_points(line: &str) -> String {
    let mut letters: Vec<char> = line.chars().collect();
    let mut is_a_fraction = true;
    for k in (1..letters.len().saturating_sub(1)).rev() {
        if letters[k] == ',' && letters[k - 1].is_ascii_digit() && letters[k + 1].is_ascii_digit() {
            if is_a_fraction {
                letters[k] = '.';
            }
            is_a_fraction = !is_a_fraction;
        } else if !letters[k].is_ascii_digit() {
            is_a_fraction = true;
        }
    }
    letters.into_iter().collect()
}
