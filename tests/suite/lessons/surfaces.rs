//! The lessons that go beyond plain walls: textures, floors, sprites, heights and doors.

use super::at;
use crate::scenes::near;
use sightline::stage::Seen;

#[test]
fn texturing() {
    let [first, second, third] = [1, 2, 3].map(|step| at("texturing", step));
    let pick = third.stage.pick().unwrap();
    let [u, v] = pick.texel.unwrap().uv().to_array();
    first
        .states("{} from its left end", &[first.sight().point.x])
        .states("{}. Two whole", &[u]);
    let down = second.height() / 2.0 + pick.below;
    second.states("{} ÷ {} = {},", &[down, second.height(), v]);
    third
        .states("8 × {} = {} and 8 × {} = {}", &[u, 8.0 * u, v, 8.0 * v])
        .states("texel ({}, {})", &[(8.0 * u).floor(), (8.0 * v).floor()]);
}

#[test]
fn floors() {
    for step in [1, 2, 3] {
        let at = at("floors", step);
        let pick = at.stage.pick().unwrap();
        let Seen::Level(floor) = pick.seen else {
            panic!("step {step} is not on the floor");
        };
        if step < 3 {
            let eye = at.stage.cast().gaze.eye;
            at.states(
                "{} × {} ÷ {} = {}.",
                &[eye, at.f(), pick.below, floor.depth],
            );
        } else {
            at.states(
                "At depth {} it is ({}, {})",
                &[floor.depth, floor.point.x, floor.point.y],
            )
            .states("u = {} and v = {}", &pick.texel.unwrap().uv().to_array());
        }
    }
}

#[test]
fn sprites() {
    let [first, second, third] = [1, 2, 3].map(|step| at("sprites", step));
    let Seen::Sprite(tree) = &third.stage.pick().unwrap().seen else {
        panic!("the pin is not on the tree");
    };
    let lens = first.stage.cast().lens;
    let aside = tree.position.x - first.eye().x;
    let place = lens.across(tree.angle) * first.f();
    let height = tree.height * lens.height(tree.depth).unwrap();
    first.states("{} × {} ÷ {} = {},", &[aside, first.f(), tree.depth, place]);
    second.states(
        "{} × {} ÷ {} = {}.",
        &[tree.height, first.f(), tree.depth, height],
    );
    third.states("wall at depth {}", &[third.eye().y - third.wall(4).a.y]);
    assert_eq!(tree.hidden.len(), 1);
}

#[test]
fn tall_and_low() {
    let [first, second, third] = [1, 2, 3].map(|step| at("tall-and-low", step));
    let [low, tower] = first.pieces()[..2] else {
        unreachable!()
    };
    first.states(
        "× {} ÷ {} = {}.",
        &[first.f(), tower.sight.depth, tower.whole.high],
    );
    second.states(
        "× {} ÷ {} = {}.",
        &[first.f(), low.sight.depth, -low.whole.high],
    );
    let [_, blue, tower] = third.pieces()[..3] else {
        unreachable!()
    };
    third
        .states(
            "depth {} now reaches {}",
            &[blue.sight.depth, blue.whole.high],
        )
        .states("a height of {},", &[0.5 + tower.shown.low / tower.scale]);
}

#[test]
fn doors() {
    let [first, second] = [1, 2].map(|step| at("doors", step));
    let door = first.sight().wall;
    first.states("at distance {}.", &[first.sight().distance]);
    let distance_at = |opening| {
        let mut doors = first.stage.state.doors.clone();
        doors.set_opening(door, opening);
        let world = first.world.with_doors(&doors);
        world.shapes().cast(first.ray()).unwrap().distance
    };
    first.states("{}. Each ray", &[0.5]);
    near(distance_at(0.49), first.sight().distance);
    near(distance_at(0.51), second.sight().distance);
    second
        .states("only {} of it", &[second.wall(door.index()).length()])
        .states("= {}.", &[second.sight().distance]);
}

#[test]
fn looking_up() {
    let [first, second] = [1, 2].map(|step| at("looking-up", step));
    let shear = second.stage.cast().shear();
    first.states("{} × {} = {}", &[first.f(), shear / first.f(), shear]);
    second
        .states("was {} tall", &[first.height()])
        .states("Still {}.", &[second.height()]);
}
