//! The visible region against CGAL's triangular expansion, in nanoseconds a region.

use crate::common::{Work, median, race};
use crate::native::Native;
use crate::{Table, scenes};
use fastrand::Rng;
use sightline::geometry::*;
use std::hint::black_box;
use std::time::Instant;

pub fn regions(table: &mut Table) {
    for case in [
        scenes::maze("maze", 100),
        scenes::holes("holes", 0.3),
        scenes::holes("small holes", 0.05),
    ] {
        let Some(cgal) = Native::load("cgal", &case.shapes) else {
            break;
        };
        let index = Index::new(&case.shapes);
        let judge = Index::new(&case.shapes);
        let mut rng = Rng::with_seed(3);
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..15 {
            // An eye in a hole sees four edges, which measures nothing. A copy of the index finds
            // those, so that neither contestant has met the eyes that it is timed on.
            let outside_holes =
                |&eye: &DVec2| judge.visible(Cone::all_round(eye), judge.bounds()).area() > 0.5;
            let eyes: Vec<DVec2> = std::iter::repeat_with(|| case.pose(&mut rng).0)
                .filter(outside_holes)
                .take(50)
                .collect();
            let answers: Vec<(f64, f64)> = eyes.iter().map(|&eye| cgal.region(eye)).collect();
            theirs.push(answers.iter().map(|answer| answer.1).sum::<f64>() / 50.0);

            let start = Instant::now();
            let regions: Vec<Region> = eyes
                .iter()
                .map(|&eye| index.visible(Cone::all_round(eye), index.bounds()))
                .collect();
            ours.push(start.elapsed().as_nanos() as f64 / 50.0);
            for (region, (area, _)) in regions.iter().zip(answers) {
                assert!(
                    (region.area() / area - 1.0).abs() < 1e-9,
                    "{}: {} against {area}",
                    case.name,
                    region.area()
                );
            }
        }
        table.add(
            &format!("region, 10,000 edges, {}", case.name),
            "cgal",
            median(ours),
            median(theirs),
        );
    }

    let indexes = [100_000, 10_000].map(|sides| Index::new(&scenes::rotunda(sides)));
    let mut contestants = indexes.each_ref().map(|index| {
        let eye = |round: u64| DVec2::from_angle(round as f64) * 0.5;
        Box::new(move |round| {
            drop(black_box(
                index.visible(Cone::all_round(eye(round)), index.bounds()),
            ))
        }) as Work
    });
    let times = race(21, &mut contestants);
    println!(
        "A region of 100,000 pieces takes {:.2} ms, {:.1}× one of 10,000",
        times[0] / 1e6,
        times[0] / times[1]
    );
}
