//! The lessons on finding what is in sight: regions, boxes, grids, mirrors and shadows.

use super::{At, at};
use crate::scenes::{built_in, moment_of, stage};
use sightline::geometry::{Cone, Segment, dvec2};
use sightline::optics::{Axis, MAX_BOUNCES, grid_walk};
use sightline::scene::Rays;

#[test]
fn rays_or_region() {
    let [first, second, third] = [1, 2, 3].map(|step| at("rays-or-region", step));
    let room = first.stage.world.bounds();
    assert!(
        !first
            .states("{} by {}", &room.size().to_array())
            .states("just {} rays", &[first.rays()])
            .shows(4)
    );
    let region = second
        .world
        .index()
        .visible(Cone::all_round(second.eye()), room);
    second.states(
        "{} − (8 − 0.5) = {}.",
        &[room.size().element_product(), region.area()],
    );
    let error = |rays: u32| {
        let mut moment = moment_of(built_in("rays-or-region").at_step(2).unwrap(), 64, 64);
        moment
            .world
            .edit(|scene| scene.view.rays = Rays::Count(rays));
        let stage = stage(&moment);
        let columns = stage.cast().columns.iter();
        let ends: Vec<_> = columns.map(|column| column.sight.unwrap().point).collect();
        let joined: f64 = Segment::ring(&ends)
            .map(|side| side.a.perp_dot(side.b) / 2.0)
            .sum();
        (joined / region.area() - 1.0).abs()
    };
    third.states("jumps up and down", &[]);
    assert!(error(5) > error(4) && error(6) < error(5) && error(7) > error(6));
    assert!((300..320).all(|rays| error(rays) < 0.01));
}

#[test]
fn fast_walls() {
    let [first, second, third] = [1, 2, 3].map(|step| at("fast-walls", step));
    let walls = first.stage.world.shapes().len();
    first
        .states("has {} walls", &[walls as f64])
        .states("{},000, for", &[walls as f64]);
    let search = second.world.index().search(second.ray());
    assert!(search.box_tests + search.tested.len() < walls / 4);
    assert!(
        search
            .opened
            .iter()
            .all(|area| area.min.x <= second.sight().point.x)
    );
    let picture = moment_of(built_in("fast-walls").at_step(1).unwrap(), 1280, 720);
    let shut_boxes = picture.svg().unwrap().matches("stroke-dasharray").count();
    assert!((4..search.box_tests).contains(&shut_boxes), "{shut_boxes}");
    third.states("Only {},", &[1e6_f64.log(8.0).ceil()]);
}

#[test]
fn dda() {
    let [first, second, third, fourth] = [1, 2, 3, 4].map(|step| at("dda", step));
    let (steps, way): (Vec<_>, _) = (
        grid_walk(first.ray()).take(20).collect(),
        first.ray().direction.abs(),
    );
    first
        .states("1 ÷ {} = {}.", &[way.x, steps[0].delta.x])
        .states("1 ÷ {} = {}.", &[way.y, steps[0].delta.y]);
    second.states(
        "is {} along the ray, and the first horizontal line {}.",
        &steps[0].next.to_array(),
    );
    second
        .states("({}, {}), on the right", &steps[1].cell.to_array())
        .states("1.25 = {}.", &[steps[1].next.x]);
    assert_eq!(steps[1].axis(), Axis::Y);
    let last = steps
        .iter()
        .position(|step| step.entered > third.sight().distance - 1e-9)
        .unwrap();
    third.states(
        "{} steps, which end in cell ({}, {})",
        &[last as f64, steps[last].cell.x, steps[last].cell.y],
    );
    fourth.states("the distance: {}.", &[steps[last].entered]);
}

#[test]
fn reflection() {
    let [first, second, third] = [1, 2, 3].map(|step| at("reflection", step));
    let legs = |at: &At| {
        at.stage
            .cast()
            .legs(at.column())
            .map(|leg| leg.length)
            .collect::<Vec<_>>()
    };
    first
        .states("{} + {} = ", &legs(&first))
        .states("= {}. The", &[first.sight().distance]);
    second
        .states("{} and {} long", &legs(&second))
        .states("{}. Depth", &[second.sight().distance]);
    third.states("after {} bounces", &[MAX_BOUNCES as f64]);
    assert_eq!(legs(&third).len(), MAX_BOUNCES + 1);
}

#[test]
fn shadows() {
    let [second, third, fourth] = [2, 3, 4].map(|step| at("shadows", step));
    let sources = |at: &At| at.stage.light.clone().unwrap().sources;
    let (lamp, red) = (&sources(&second)[0], second.wall(5));
    second
        .states(
            "is {} long and {} from",
            &[red.length(), red.a.x - lamp.position.x],
        )
        .states("is {} from the lamp.", &[9.0 - lamp.position.x]);
    let dark = (0..600)
        .filter(|&i| lamp.at(dvec2(8.999_999, 0.005 + f64::from(i) / 100.0)) == 0.0)
        .count();
    second.states("{}. These", &[dark as f64 / 100.0]);
    let shadow = third.stage.light.as_ref().unwrap().at(dvec2(5.0, 4.0));
    assert!(shadow.y > 10.0 * shadow.x);
    fourth.states("at ({}, {})", &sources(&fourth)[0].position.to_array());
}

#[test]
fn peeking() {
    let look = |step| {
        let At { world, stage, .. } = at("peeking", step);
        stage.scene().pieces.sentries[0].watch(&world.arena(&stage.state))
    };
    assert!(look(1).seen.is_none() && look(1).blocked.len() == 1);
    assert!(look(2).seen.is_some() && look(3).seen.is_none());
    at("peeking", 2).states("{}: the centre", &[look(3).blocked.len() as f64]);
}
