//! The lessons that lead from one ray to a column's height and brightness.

use super::{At, at};
use crate::scenes::near;
use sightline::colors::Color;
use sightline::render::largest_bend;

#[test]
fn one_ray() {
    let [first, second, third, fourth] = [1, 2, 3, 4].map(|step| at("one-ray", step));
    first
        .states("at ({}, {})", &first.eye().to_array())
        .states("{}. That length", &[first.sight().distance]);
    let way = second.sight().point - second.eye();
    second
        .states("{} to the right and {} up", &[way.x, -way.y])
        .states("{}, by Pythagoras", &[second.sight().distance]);
    fourth.states("is now {}.", &[third.sight().distance / 2.0]);
    near(fourth.height() / third.height(), 2.0);
}

#[test]
fn nearest_wall() {
    let [first, second, third] = [1, 2, 3].map(|step| at("nearest-wall", step));
    let hits: Vec<_> = first.stage.world.shapes().hits(first.ray()).collect();
    first.states(
        "walls {}, {} and {}.",
        &hits.iter().map(|hit| hit.wall.0.into()).collect::<Vec<_>>(),
    );
    first.states("wall {}, the nearest", &[first.sight().wall.0.into()]);
    second.states(
        "{}, {} and {}, and",
        &hits.iter().map(|hit| hit.distance).collect::<Vec<_>>(),
    );
    let u = |at: &At| (at.eye().x - at.wall(5).a.x) / at.wall(5).length();
    second.states("u is {}:", &[u(&second)]);
    third
        .states("x = {}.", &[third.eye().x])
        .states("u = {}.", &[u(&third)]);
    third.states(
        "Wall {}, at t = {}.",
        &[third.sight().wall.0.into(), third.sight().distance],
    );
}

#[test]
fn many_rays() {
    let [first, second, third] = [1, 2, 3].map(|step| at("many-rays", step));
    assert!(
        !first
            .states("All {} rays miss it", &[first.rays()])
            .shows(6)
    );
    second.states("{} rays", &[second.rays()]);
    third.states("{} rays", &[third.rays()]);
}

#[test]
fn height() {
    let [first, second, third] = [1, 2, 3].map(|step| at("height", step));
    let (linear, f) = (
        first.stage.cast().lens,
        second.stage.cast().lens.focal_length,
    );
    first.states("depth ÷ {}.", &[linear.far]).states(
        "depth {} that gives {}.",
        &[first.sight().depth, first.height()],
    );
    first.states(
        "gives {}, only {} times",
        &[
            linear.height(2.0).unwrap(),
            linear.height(2.0).unwrap() / first.height(),
        ],
    );
    second.states("f = {} ", &[f]).states(
        "1 × {} ÷ {} = {}.",
        &[f, second.sight().depth, second.height()],
    );
    third.states(
        "1 × {} ÷ {} = {}.",
        &[f, third.sight().depth, third.height()],
    );
}

#[test]
fn cosine() {
    let [first, second, third] = [1, 2, 3].map(|step| at("cosine", step));
    first.states("{} away", &[first.eye().y]);
    second
        .states("is {} away", &[second.eye().y])
        .states("{} to the side", &[second.sight().point.x - second.eye().x]);
    let middle = second.stage.cast().lens.height(second.eye().y).unwrap();
    second.states(
        "{}. So its column is {} tall, but the middle one is {} tall",
        &[second.sight().distance, second.height(), middle],
    );
    third.states(
        "{} × {} = {},",
        &[
            third.sight().distance,
            third.column().angle.cos(),
            third.sight().depth,
        ],
    );
}

#[test]
fn curves() {
    let [first, second, fourth] = [1, 2, 4].map(|step| at("curves", step));
    let bend = |at: &At| largest_bend(&at.stage, &at.stage.views[0]).round();
    assert!(
        bend(first.states("over {}°", &[first.fov()])) >= 10.0,
        "the failure is obvious"
    );
    second.states("{} rays", &[second.rays()]);
    fourth.states("the bend is {} pixels", &[bend(&fourth)]);
}

#[test]
fn inverse_square() {
    let [second, third, fourth] = [2, 3, 4].map(|step| at("inverse-square", step));
    let (reach, far, turned) = (
        second.stage.cast().lens.reach,
        third.sight(),
        fourth.sight(),
    );
    second.states(
        "the reach, {}, and has brightness {}.",
        &[
            second.eye().y - second.wall(4).a.y,
            second.stage.cast().lens.brightness(2.0),
        ],
    );
    second.states(
        "({} ÷ {})² = {}.",
        &[reach, second.sight().depth, second.sight().brightness],
    );
    let on_screen = f64::from(Color::from_linear(second.sight().light).0[0]) / 255.0;
    assert!((on_screen - 0.5).abs() < 0.05, "about half as bright");
    third.states("distance {} and depth {}.", &[far.distance, far.depth]);
    third.states(
        "becomes {}, so it drops to {}.",
        &[turned.depth, turned.brightness],
    );
    fourth.states(
        "depth is {}, and the brightness is {}.",
        &[turned.depth, turned.brightness],
    );
    assert!(far.point.distance(turned.point) < 1e-9);
}

#[test]
fn wide_views() {
    let [first, second, third, fourth] = [1, 2, 3, 4].map(|step| at("wide-views", step));
    first.states("At {}°", &[first.fov()]);
    second.states("This is {}°", &[second.fov()]).states(
        "{}, since",
        &[second.stage.cast().lens.depth(3.0, 90_f64.to_radians())],
    );
    third.states(
        "At {}°, k is {}.",
        &[third.fov(), third.stage.cast().lens.k],
    );
    fourth.states(
        "At {}° the screen is a full circle, and k is {}.",
        &[fourth.fov(), fourth.stage.cast().lens.k],
    );
    near(fourth.middle().depth, fourth.middle().distance);
}
