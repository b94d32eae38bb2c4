//! Reads the sums off the cards, and types them into a calculator.

use crate::exports::texts;
use crate::scenes::*;
use fastrand::Rng;

/// Works out what is left of a text, from its start.
struct Calculator<'a>(&'a str);

impl Calculator<'_> {
    fn take(&mut self, symbols: &str) -> bool {
        let rest = self.0.trim_start().strip_prefix(symbols);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn sum(&mut self) -> Option<f64> {
        let mut value = self.product()?;
        loop {
            if self.take("+") {
                value += self.product()?;
            } else if self.take("−") {
                value -= self.product()?;
            } else {
                return Some(value);
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut value = self.power()?;
        loop {
            if self.take("×") {
                value *= self.power()?;
            } else if self.take("÷") {
                value /= self.power()?;
            } else {
                return Some(value);
            }
        }
    }

    fn power(&mut self) -> Option<f64> {
        if self.take("−") {
            return Some(-self.power()?);
        }
        let value = self.atom()?;
        Some(if self.take("²") {
            value * value
        } else {
            value
        })
    }

    fn atom(&mut self) -> Option<f64> {
        let value = if self.take("(") {
            self.sum()?
        } else if self.take("√(") {
            self.sum()?.sqrt()
        } else if self.take("cos(") {
            self.sum()?.to_radians().cos()
        } else if self.take("tan(") {
            self.sum()?.to_radians().tan()
        } else if self.take("min(1,") {
            self.sum()?.min(1.0)
        } else if self.take("max(0,") {
            self.sum()?.max(0.0)
        } else {
            return self.number();
        };
        self.take(")").then_some(value)
    }

    fn number(&mut self) -> Option<f64> {
        let text = self.0.trim_start();
        self.0 = text.trim_start_matches(|symbol| "0123456789.e-".contains(symbol));
        let number = text[..text.len() - self.0.len()].parse().ok();
        self.take("°");
        number
    }
}

/// Checks the sum in a line of text, and tells its sign if there is one.
fn check(line: &str) -> Option<char> {
    let line = line.split("   ").next()?;
    let sign = line.chars().rfind(|symbol| "=≈".contains(*symbol))?;
    let (left, right) = line.rsplit_once(sign)?;
    let left = left.rsplit('=').next()?;
    let is_in_words = left.contains("wall") || left.contains("height");
    if is_in_words || !left.contains(['+', '−', '×', '÷']) {
        return None;
    }
    let mut calculator = Calculator(left);
    let found = calculator.sum().expect(line);
    assert_eq!(calculator.0.trim(), "", "{line}");
    let printed = Calculator(right).sum().expect(line);
    // Three decimals are printed, or three digits if that is more.
    let last_digit = 1e-3_f64.min(printed.abs() / 100.0).max(2e-9);
    let holds = (found - printed).abs() <= 0.500_001 * last_digit;
    if sign == '=' {
        assert!(holds, "{line}, but a calculator says {found}");
    } else {
        let is_near = (found - printed).abs() < 0.03 * printed.abs().max(1.0);
        assert!(is_near, "{line}, but a calculator says {found}");
    }
    Some(sign)
}

#[test]
fn every_sum_on_the_cards_holds_as_printed_or_says_that_it_is_rounded() {
    let room = walls("-4 -3 4 -3 mirror|4 -3 4.5 3 mirror|4.5 3 -4 3 mirror|-4 3 -4 -3|1 1 2 0.3");
    let mut lines = Vec::new();
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let preset = ["correct", "fisheye", "cosine-only", "first-sketch"][rng.usize(..4)];
        let fov = [60, 90, 133, 250, 360][rng.usize(..5)];
        let x = rng.f64() * 7.0 - 3.5;
        let y = rng.f64() * 5.0 - 2.5;
        let heading = rng.u32(..360);
        let ray = rng.u32(..90);
        let aim = if seed % 4 == 0 {
            format!("sweep = {{ ray = {ray}, line = 4 }}")
        } else {
            format!("pin = {ray}")
        };
        let text = format!(
            "[view]\npreset = '{preset}'\nfov = {fov}\noverlay = 'none'
[aids]\n{aim}\nshow = ['formulas', 'candidates', 'dda']
[[particle]]\nposition = [{x}, {y}]\nheading = {heading}
[[circle]]\ncenter = [-2, 1]\nradius = 1.1{room}"
        );
        // A small picture is quick to paint. Small letters leave room for all its cards.
        let mut moment = moment_of(document(&text), 400, 300);
        moment.look.unit = 0.3;
        lines.extend(texts(&moment.svg().unwrap()));
    }
    let signs: Vec<char> = lines.iter().filter_map(|line| check(line)).collect();
    for sign in ['=', '≈'] {
        assert!(signs.iter().filter(|&&found| found == sign).count() > 200);
    }
    for kind in ["max(0, ", "min(1, ", "√(", "cos(", "u = ", "Δx = 1 ÷"] {
        assert!(lines.iter().any(|line| line.contains(kind)), "{kind}");
    }
}

#[test]
fn every_sum_about_a_pixel_holds_as_printed_or_says_that_it_is_rounded() {
    let room = walls(
        "-4 -3 4 -3 mirror|4 -3 4 3 brick height=2|4 3 -4 3 stone|-4 3 -4 -3|2 -1 2 1 height=0.3",
    );
    let mut lines = Vec::new();
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let shading = ["none", "sides", "facing"][rng.usize(..3)];
        let heading = rng.i32(-40..40);
        let pitch = [0, 7, -12][rng.usize(..3)];
        let angle = rng.i32(-28..28);
        let row = rng.f64() * 0.5 - 0.2;
        let text = format!(
            "[view]\nshading = '{shading}'\noverlay = 'none'\n[floor]\ntexture = 'tiles'
[aids]\npin = {{ angle = {angle}, row = {row} }}
[[particle]]\nposition = [0, 0.2]\nheading = {heading}\npitch = {pitch}
[[particle]]\nposition = [1.1, 0.3]{room}"
        );
        let mut moment = moment_of(document(&text), 400, 300);
        moment.look.unit = 0.3;
        lines.extend(texts(&moment.svg().unwrap()));
    }
    assert!(lines.iter().filter_map(|line| check(line)).count() > 300);
    for kind in [
        "tan(",
        "The floor",
        "A sprite",
        "its shading",
        "along the wall",
    ] {
        assert!(lines.iter().any(|line| line.contains(kind)), "{kind}");
    }
}
