//! Where a line of a lesson's words may break.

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

/// If `piece` ends in a point, such as `(5, 1)` or `(1,5; 2)`, that gets a space which does not break.
fn with_its_point_whole(piece: &str) -> String {
    match piece.rsplit_once('(') {
        Some((before, inside)) if inside.matches(' ').count() == 1 => {
            format!(
                "{before}({}",
                inside.replace(", ", ",\u{a0}").replace("; ", ";\u{a0}")
            )
        }
        _ => piece.into(),
    }
}
