//! Climbs to the top of a function of several numbers, by the method of Nelder and Mead.
//!
//! It keeps one more point than there are numbers, and again and again throws the worst over to
//! the far side of the others. It needs no slopes, so the jumps at the ends of walls do no harm.

/// The best point found in about `tries` calls of `score`, and its score. The first points are the
/// origin and one unit along each of the first `count` axes; the other numbers stay 0.
pub(super) fn climb<const N: usize>(
    count: usize,
    tries: usize,
    score: impl Fn([f64; N]) -> f64,
) -> ([f64; N], f64) {
    let scored = |point| (point, score(point));
    let corner = |k: usize| scored(std::array::from_fn(|axis| f64::from(axis + 1 == k)));
    let mut points: Vec<([f64; N], f64)> = (0..=count).map(corner).collect();
    let mut tried = points.len();
    loop {
        points.sort_by(|a, b| b.1.total_cmp(&a.1));
        if tried >= tries {
            return points[0];
        }
        let (best, worst) = (points[0], points[count]);
        let middle = std::array::from_fn(|axis| {
            points[..count]
                .iter()
                .map(|point| point.0[axis])
                .sum::<f64>()
                / count as f64
        });
        let towards = |share| scored(between(worst.0, middle, share));

        let thrown = towards(2.0);
        tried += 1;
        if thrown.1 > best.1 {
            let farther = towards(3.0);
            tried += 1;
            points[count] = if farther.1 > thrown.1 {
                farther
            } else {
                thrown
            };
        } else if thrown.1 > points[count - 1].1 {
            points[count] = thrown;
        } else {
            let nearer = towards(if thrown.1 > worst.1 { 1.5 } else { 0.5 });
            tried += 1;
            if nearer.1 > worst.1 {
                points[count] = nearer;
            } else {
                for point in &mut points[1..] {
                    *point = scored(between(best.0, point.0, 0.5));
                }
                tried += count;
            }
        }
    }
}

fn between<const N: usize>(from: [f64; N], to: [f64; N], share: f64) -> [f64; N] {
    std::array::from_fn(|axis| from[axis] + share * (to[axis] - from[axis]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_finds_the_top_of_a_slanted_ridge() {
        let ridge = |[x, y]: [f64; 2]| -(x + y - 5.0).powi(2) - 50.0 * (x - y - 1.0).powi(2);
        let ([x, y], _) = super::climb(2, 150, ridge);
        assert!((x - 3.0).abs() < 1e-3 && (y - 2.0).abs() < 1e-3);
    }
}
