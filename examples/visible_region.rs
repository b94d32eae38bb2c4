//! How much of a room can a guard see? `cargo run --example visible_region`

use sightline::geometry::{Bounds, Circle, Cone, Index, Segment, Shapes, dvec2};

fn main() {
    let room = Bounds::between(dvec2(0.0, 0.0), dvec2(8.0, 6.0));
    let screen = Segment::new([5.0, 2.5], [5.0, 3.5]);
    let pillar = Circle::new([2.0, 1.0], 0.5);
    let index = Index::new(&Shapes::new([screen], [pillar]));

    let guard = dvec2(4.0, 3.0);
    let region = index.visible(Cone::all_round(guard), room);

    println!(
        "The guard sees {:.2} of the room's 48 squares.",
        region.area()
    );
    println!("The outline, with arcs cut into chords:");
    for corner in region.polygon(0.05) {
        println!("  {corner:.2}");
    }
}
