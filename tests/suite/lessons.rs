//! Every number that a lesson states, worked out by the program.

use crate::scenes::*;
use crate::user::User;
use egui::Key;
use sightline::formats::built_in::{ALL, Shelf};
use sightline::geometry::{Cone, DVec2, Ray, Segment, WallId, dvec2};
use sightline::optics::{Axis, Column, MAX_BOUNCES, Piece, Sight, grid_walk};
use sightline::render::{Seen, Stage, largest_bend, short};
use sightline::scene::{Color, Rays};

/// A lesson at a step, counted from 1.
struct At {
    stage: Stage,
    words: String,
}

fn at(name: &str, step: usize) -> At {
    let document = built_in(name).at_step(step - 1).unwrap();
    let step = document.steps[step - 1].clone();
    let stage = stage(&moment_of(document, 1280, 720));
    let words: Vec<_> = step.words().map(|words| stage.fill_in_all(words)).collect();
    At {
        stage,
        words: words.join(" "),
    }
}

impl At {
    /// The step must hold `phrase`, with each `{}` as one of `numbers`.
    #[track_caller]
    fn states(&self, phrase: &str, numbers: &[f64]) -> &Self {
        let phrase = numbers.iter().fold(phrase.to_owned(), |phrase, &number| {
            phrase.replacen("{}", &short(number), 1)
        });
        says(&self.words, &[&phrase]);
        self
    }

    fn column(&self) -> &Column {
        self.stage.pinned().unwrap().1
    }

    fn sight(&self) -> Sight {
        self.column().sight.unwrap()
    }

    /// What the pinned ray shows, from near to far.
    fn pieces(&self) -> Vec<Piece> {
        let (ray, _) = self.stage.pinned().unwrap();
        self.stage.cast().stack(ray).into_owned()
    }

    fn f(&self) -> f64 {
        self.stage.cast().lens.focal_length
    }

    fn middle(&self) -> Sight {
        self.stage.cast().columns[self.rays() as usize / 2]
            .sight
            .unwrap()
    }

    fn height(&self) -> f64 {
        self.sight().height.unwrap()
    }

    fn eye(&self) -> DVec2 {
        self.stage.cast().pose.position
    }

    fn ray(&self) -> Ray {
        Ray::new(self.eye(), self.column().direction)
    }

    fn rays(&self) -> f64 {
        self.stage.cast().columns.len() as f64
    }

    fn fov(&self) -> f64 {
        self.stage.scene().view.fov.degrees()
    }

    fn wall(&self, number: usize) -> Segment {
        self.stage.world.shapes().segments[number]
    }

    fn shows(&self, wall: u32) -> bool {
        self.stage
            .cast()
            .columns
            .iter()
            .any(|column| column.sight.unwrap().wall == WallId(wall))
    }
}

#[test]
fn a_clicker_runs_every_lesson_and_answers_wait_for_it() {
    for scene in ALL.iter().filter(|scene| scene.shelf == Shelf::Lessons) {
        let mut user = User::new(built_in(scene.name));
        let steps = user.session().document().steps.clone();
        for (number, step) in steps.iter().enumerate() {
            assert_eq!(user.session().step().unwrap().0, number);
            assert!(user.sees(&user.stage().fill_in(&step.text)));
            if let Some(answer) = user.stage().answer_to(step) {
                assert!(!user.sees(&answer));
                user.press(Key::PageDown);
                assert!(user.sees(&answer) && user.session().aids().hide.is_empty());
            }
            // In practice the keys belong to the answer box.
            if scene.name != "practice" {
                let pose = user.pose();
                user.hold(Key::ArrowLeft, 2);
                assert_ne!(user.pose(), pose);
            }
            if number + 1 < steps.len() {
                user.press(Key::PageDown);
            }
        }
        for _ in 0..steps.len() {
            user.press(Key::PageUp);
        }
        assert_eq!(user.session().step().unwrap().0, 0);
    }
}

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
        .stage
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
    let search = second.stage.world.index().search(second.ray());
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
        let stage = at("peeking", step).stage;
        stage.scene().pieces.sentries[0].watch(&stage.world.arena(&stage.state))
    };
    assert!(look(1).seen.is_none() && look(1).blocked.len() == 1);
    assert!(look(2).seen.is_some() && look(3).seen.is_none());
    at("peeking", 2).states("{}: the centre", &[look(3).blocked.len() as f64]);
}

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
    let Seen::Sprite(tree) = third.stage.pick().unwrap().seen else {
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
        let world = first.stage.world.with_doors(&doors);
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
