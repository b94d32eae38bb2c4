//! Who can see whom, and what is in the way? `cargo run --example line_of_sight`

use sightline::geometry::{Index, Ray, Segment, Shapes, dvec2};

fn main() {
    let wall = Segment::new([4.0, -1.0], [4.0, 1.0]);
    let index = Index::new(&Shapes::new([wall], []));

    let guard = dvec2(0.0, 0.0);
    for thief in [dvec2(8.0, 0.0), dvec2(8.0, 3.0), dvec2(2.0, 0.0)] {
        let ray = Ray::towards(guard, thief);
        match index.cast_within(ray, guard.distance(thief)) {
            Some(hit) => println!("{thief} is hidden by the wall at {}.", ray.at(hit.distance)),
            None => println!("{thief} is in sight."),
        }
    }
}
