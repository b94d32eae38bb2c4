//! How far along its chain each segment lies, so that a texture runs on round corners.

use crate::geometry::{Change, Pages, WallId};
use crate::scene::Walls;

/// For each segment, the length of its chain before it and after it.
pub type ChainLengths = Pages<[f64; 2]>;

/// Makes the `lengths` of the `old` walls, or none at all, into those of the `new` walls. Only
/// chains with a segment that changed are measured.
pub fn follow(mut lengths: ChainLengths, old: &Walls, new: &Walls) -> ChainLengths {
    let segments = &new.shapes().segments;
    let change = Change::between(&old.shapes().segments, segments);
    let is_known = lengths.len() == old.shapes().segments.len();
    let is_added_between = change.added > 0 && change.at < lengths.len();
    if !is_known || is_added_between {
        lengths = (0..segments.len()).map(|_| [0.0; 2]).collect();
        measure(&mut lengths, new, 0..segments.len());
        return lengths;
    }
    lengths.remove(change.at..change.at + change.removed);
    lengths.extend((0..change.added).map(|_| [0.0; 2]));
    // The chains on either side of a removal have lost an end, or now meet.
    let seam = (change.removed > 0).then_some(change.at);
    measure(&mut lengths, new, seam.into_iter());
    measure(&mut lengths, new, change.fresh.iter().copied());
    measure(&mut lengths, new, new.restyled_segments(old, &change));
    lengths
}

/// `changed` is in rising order. A change may also join or part the chains on either side of it.
fn measure(lengths: &mut ChainLengths, walls: &Walls, changed: impl Iterator<Item = usize>) {
    let count = walls.shapes().segments.len();
    let mut measured_up_to = 0;
    for changed in changed {
        for neighbour in changed.saturating_sub(1)..count.min(changed + 2) {
            if neighbour >= measured_up_to {
                let chain = walls.chain(WallId(neighbour as u32));
                measured_up_to = chain.end;
                measure_chain(lengths, walls, chain);
            }
        }
    }
}

fn measure_chain(lengths: &mut ChainLengths, walls: &Walls, chain: std::ops::Range<usize>) {
    let segments = &walls.shapes().segments;
    let whole: f64 = chain.clone().map(|i| segments[i].length()).sum();
    let mut before = 0.0;
    for i in chain {
        let reached = before + segments[i].length();
        lengths[i] = [before, whole - reached];
        before = reached;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Segment, Shape};
    use crate::scene::Surface;

    #[test]
    fn lengths_follow_any_series_of_edits() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let mut walls = Walls::default();
        let mut lengths = ChainLengths::default();
        for _ in 0..3000 {
            let old = walls.clone();
            let at = rng.usize(..=walls.count());
            // So few ends that many walls form chains.
            let [a, b] = [(); 2].map(|()| [f64::from(rng.u8(..2) * 3), 0.0]);
            let shape = Shape::Segment(Segment::new(a, b));
            let surface = Surface {
                mirror: rng.u8(..8) == 0,
                ..Surface::default()
            };
            match rng.u8(..4) {
                0 if at < walls.count() => walls.set(WallId(at as u32), shape, surface),
                1 => walls.remove(at..walls.count().min(at + rng.usize(..4))),
                _ => walls.push(shape, surface),
            }
            lengths = follow(lengths, &old, &walls);
            let sum = |range: std::ops::Range<usize>| {
                range.map(|i| walls.shapes().segments[i].length()).sum()
            };
            let plain = (0..walls.count()).map(|i| {
                let chain = walls.chain(WallId(i as u32));
                [sum(chain.start..i), sum(i + 1..chain.end)]
            });
            assert_eq!(lengths, plain.collect());
        }
    }
}
