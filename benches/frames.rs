//! Painting and simulating on one thread, against the cost of copying a frame.
//!
//! Groups: `default`, `columns`, `million`, `aids`, `textures`, `images`, `skyline`, `doors`, `mirrors`, `fog`, `torches`, `crowd`, `edit`, `scenes`.

mod common;
#[path = "common/player.rs"]
mod player;

use common::{Work, race};
use player::Player;
use sightline::app::{Action, Tool};
use sightline::colors::{Bitmap, Image, ImageSource};
use sightline::document::Document;
use sightline::figure::{Frame, Ink};
use sightline::formats::built_in;
use sightline::games::dark_maze::Creature;
use sightline::games::sentries::{Bullet, Sentry};
use sightline::geometry::{Angle, Index, Segment, Shape, dvec2};
use sightline::keys::{Choice, limits};
use sightline::optics::Caster;
use sightline::render::Painter;
use sightline::render::shade::{FogMask, paint_fog};
use sightline::scene::{
    Aid, Aids, Camera, Doors, Ground, Panes, Pin, Preset, Rays, Recipe, State, Surface, Texture,
    Walls,
};
use sightline::sim::{Controls, Sim};
use sightline::stage::{Look, Stage};
use sightline::things::{Fog, Light};
use sightline::world::World;
use std::hint::black_box;
use std::sync::Arc;

const FULL: [usize; 2] = [1920, 1080];

fn scene(name: &str) -> Document {
    built_in::open(name, 0).expect("it is built in")
}

fn copy([width, height]: [usize; 2]) -> Work<'static> {
    let (from, mut to) = (vec![1_u32; width * height], vec![2; width * height]);
    Box::new(move |_| black_box(&mut to).copy_from_slice(black_box(&from)))
}

/// Each turn is eight frames in a row, so that each contestant has the caches as it would by itself.
fn report(name: &str, target: &str, ours: Work, yardstick: Work) {
    let mut contestants = [ours, yardstick].map(|mut work| {
        Box::new(move |round: u64| (0..8).for_each(|i| work(8 * round + i))) as Work
    });
    let times = race(41, &mut contestants);
    print_row(name, target, times[0] / 8.0, times[1] / 8.0);
}

fn print_row(name: &str, target: &str, ours_ns: f64, yardstick_ns: f64) {
    println!(
        "{name:<52} {:>9.3} {:>9.3} {:>7.2}× {target:>7}",
        ours_ns / 1e6,
        yardstick_ns / 1e6,
        ours_ns / yardstick_ns
    );
}

fn walking(document: Document, size: [usize; 2]) -> Work<'static> {
    let mut player = Player::new(document, size);
    Box::new(move |_| player.walk())
}

/// Casts and paints a view of this size, turning on the spot.
fn view(document: Document, [width, height]: [usize; 2]) -> Work<'static> {
    let mut caster = Caster::default();
    let (world, painter, mut pixels) = (
        World::new(document.scene),
        Painter::default(),
        vec![0; width * height],
    );
    Box::new(move |round| {
        let mut state = document.state.clone();
        state.bodies[0].pose.heading = Angle::from_degrees(round as f64 * 37.0);
        let look = Look {
            bare: Some(Panes::View),
            ..Look::of_size(width as u32, height as u32)
        };
        let stage = Stage::new(&mut caster, &world, state, Aids::default(), look);
        painter.paint_views(
            &stage,
            &mut Frame {
                pixels: black_box(&mut pixels),
                width,
            },
        );
    })
}

fn default() {
    report(
        "The default scene, whole frame",
        "4×",
        walking(scene("random"), FULL),
        copy(FULL),
    );
}

fn columns() {
    report(
        "Its view alone, half of the frame",
        "1×",
        view(scene("random"), [960, 1080]),
        copy(FULL),
    );
    report(
        "Its view alone, all of the frame",
        "",
        view(scene("random"), FULL),
        copy(FULL),
    );
}

fn million() {
    let mut document = Document::generated(Recipe::RANDOM.with_walls(1_000_000));
    report(
        "Walking among 1,000,000 walls",
        "20×",
        walking(document.clone(), FULL),
        copy(FULL),
    );
    for span in [100.0, 200.0, 400.0, 1300.0] {
        document.switches.aids.camera = Some(Camera {
            center: document.state.bodies[0].pose.position,
            span,
        });
        report(
            &format!("The same, with {span} wall heights on the map"),
            "",
            walking(document.clone(), FULL),
            copy(FULL),
        );
    }
}

fn aids() {
    let mut document = scene("random");
    document.switches.aids = Aids {
        pin: Some(Pin::Ray(20)),
        show: Aid::ALL.iter().copied().collect(),
        compare: Some(Preset::Fisheye),
        ..Aids::default()
    };
    report(
        "Every aid at once",
        "20×",
        walking(document, FULL),
        copy(FULL),
    );
}

fn textures() {
    report(
        "A textured view with floor and ceiling",
        "6×",
        view(scene("textures"), FULL),
        copy(FULL),
    );
}

/// `document` with each of its walls' surfaces changed.
fn restyled(mut document: Document, mut change: impl FnMut(&mut Surface)) -> Document {
    let restyle = |(shape, mut surface)| {
        change(&mut surface);
        (shape, surface)
    };
    document.scene.walls = Arc::new(document.scene.walls.iter().map(restyle).collect());
    document
}

fn looking_up(mut document: Document) -> Document {
    document.state.bodies[0].pitch = Angle::from_degrees(8.0);
    document
}

fn images() {
    for side in [64, 512] {
        let mut document = scene("textures");
        let mut rng = fastrand::Rng::with_seed(1);
        let noise = |_| [rng.u8(..), rng.u8(..), rng.u8(..), 255];
        let bitmap = Bitmap {
            width: side,
            height: side,
            texels: (0..side * side).map(noise).collect(),
        };
        let image = Image::new("noise".into(), ImageSource::Png(Vec::new()), Some(bitmap));
        let texture = Texture::Image(document.scene.images.push(image));
        let ground = Ground {
            texture,
            ..Ground::default()
        };
        document.scene.floor = Some(ground);
        document.scene.ceiling = Some(ground);
        let document = restyled(document, |surface| surface.texture = texture);
        let name = format!("Images of {side}² on walls, floor and ceiling");
        report(&name, "6×", view(document, FULL), copy(FULL));
    }
    for name in ["textures", "torches"] {
        report(
            &format!("Looking up in `{name}`, against looking ahead"),
            "",
            view(looking_up(scene(name)), FULL),
            view(scene(name), FULL),
        );
    }
}

fn skyline() {
    let mut level = Document::generated(Recipe::RANDOM.with_walls(10_000));
    level.scene.view.rays = Rays::Auto;
    let wall_height = level.scene.wall_height;
    let mut rng = fastrand::Rng::with_seed(1);
    let mixed = restyled(level.clone(), |surface| {
        surface.height = Some(wall_height * (0.2 + 2.8 * rng.f64()));
    });
    report(
        "10,000 walls of mixed heights, against one height",
        "3×",
        view(mixed.clone(), FULL),
        view(level.clone(), FULL),
    );
    report(
        "The same, whole frames",
        "3×",
        walking(mixed, FULL),
        walking(level, FULL),
    );
}

fn doors() {
    let mut count = 0;
    let document = restyled(
        Document::generated(Recipe::RANDOM.with_walls(100_000)),
        |surface| {
            count += 1;
            surface.door = count % 100 == 0;
        },
    );
    let world = World::new(document.scene);
    let door = world
        .scene()
        .walls
        .doors()
        .nth(500)
        .expect("there are doors");
    let slide = |round| {
        let mut doors = Doors::default();
        doors.set_opening(door, (round % 24 + 1) as f64 / 24.0);
        black_box(world.with_doors(&doors));
    };
    let build = |_| drop(black_box(Index::new(world.shapes())));
    let times = race(9, &mut [Box::new(slide), Box::new(build)]);
    print_row(
        "Moving a door among 100,000, against a new index",
        "",
        times[0],
        times[1],
    );
}

fn mirrors() {
    let mut plain = scene("mirrors");
    let walls = plain.scene.walls.iter().map(|(shape, surface)| {
        (
            shape,
            Surface {
                mirror: false,
                ..surface
            },
        )
    });
    plain.scene.walls = Arc::new(walls.collect());
    report(
        "A hall of mirrors, against the same room without",
        "4×",
        walking(scene("mirrors"), FULL),
        walking(plain, FULL),
    );
}

fn fog() {
    let Document {
        scene,
        state,
        switches,
        ..
    } = scene("fog");
    let aids = switches.aids;
    let stage = Stage::once(
        &World::new(scene),
        state,
        aids,
        Look {
            bare: Some(Panes::Map),
            ..Look::of_size(1920, 1080)
        },
    );
    let (fog, mut pixels) = (
        Fog {
            blur: 1.0,
            darken: 0.5,
            noise: 0.4,
            ..Fog::default()
        },
        vec![0; 1920 * 1080],
    );
    let pass = Box::new(|round| {
        let mask = FogMask::new(stage.map.expect("there is a map"), stage.regions());
        paint_fog(
            fog,
            &mask,
            round as u32,
            1.0,
            Ink::BLACK,
            &mut Frame {
                pixels: &mut pixels,
                width: 1920,
            },
        );
    });
    report("Fog with blur, darken and static", "4×", pass, copy(FULL));
}

fn torches() {
    report(
        "Two torches, whole frame at 1280×720",
        "20×",
        walking(scene("torches"), [1280, 720]),
        copy([1280, 720]),
    );
}

/// `scale` times 200 creatures, 100 sentries and 1,000 bullets, and ten lamps to go to.
fn crowded_maze(scale: usize) -> Document {
    let (mut scene, mut rng) = (
        Recipe::Maze {
            seed: 1,
            columns: 128,
            rows: 128,
        }
        .scene(),
        fastrand::Rng::with_seed(1),
    );
    let mut cell = || dvec2(rng.u32(2..128).into(), rng.u32(2..128).into()) + 0.5;
    scene.lights = (0..10)
        .map(|_| Light {
            position: cell(),
            ..Light::default()
        })
        .collect();
    scene.pieces.creatures = (0..200 * scale)
        .map(|_| Creature {
            position: cell(),
            speed: None,
        })
        .collect();
    scene.pieces.sentries = (0..100 * scale)
        .map(|_| Sentry {
            position: cell(),
            ..Sentry::default()
        })
        .collect();
    let mut document = Document::new(scene, sightline::document::Kind::Given);
    let bullet = |i| Bullet {
        position: cell(),
        heading: Angle::from_degrees(i as f64),
        ricochets: u32::MAX,
        life: u32::MAX,
    };
    document.state.game.sentries.bullets = (0..1000 * scale).map(bullet).collect();
    document
}

fn crowd() {
    // Searching for a way comes in bursts, so it takes the mean of eight seconds' steps.
    const STEPS: u32 = 8 * State::TICKS_PER_SECOND;
    let steps = |scale| {
        let Document {
            scene, mut state, ..
        } = crowded_maze(scale);
        let world = World::new(scene);
        // Everyone has a goal to find the way to, as after a flare.
        state
            .game
            .maze
            .creatures
            .iter_mut()
            .for_each(|prowler| prowler.goal = Some(prowler.position - 2.0));
        Box::new(move |_| {
            let (mut state, mut sim) = (state.clone(), Sim::default());
            (0..STEPS).for_each(|_| sim.step(&world, &mut state, Controls::default()));
            assert_eq!(state.tick, STEPS, "the game went on");
        }) as Work
    };
    let mut player = Player::new(crowded_maze(1), FULL);
    player.app.act(Action::TogglePause);
    let frames = Box::new(|_| (0..100).for_each(|_| player.frame(Vec::new())));
    let times = race(3, &mut [steps(1), steps(4), frames]);
    let [one, four] = [0, 1].map(|i| times[i] / f64::from(STEPS));
    print_row(
        "A step of the crowded maze, against its frame",
        "1×",
        one,
        times[2] / 100.0,
    );
    print_row("Four times the crowd, against that step", "4×", four, one);
}

fn edit() {
    for (walls, target) in [(100_000, "30 ms"), (1_000_000, "300 ms")] {
        let mut player = Player::new(Document::generated(Recipe::RANDOM.with_walls(walls)), FULL);
        player.app.act(Action::UseTool(Tool::Select));
        (0..3).for_each(|_| player.frame(Vec::new()));
        let (stage, eye) = player
            .app
            .stage()
            .map(|stage| (stage, stage.cast().pose.position))
            .expect("it has drawn");
        let world = player.app.session().world();
        let wall = world
            .shapes()
            .get(
                world
                    .index()
                    .nearest(eye, 9.0)
                    .expect("a wall is near")
                    .wall,
            )
            .unwrap();
        let grip = stage
            .map
            .expect("there is a map")
            .to_pixel(wall.bounds().center())
            .as_vec2();
        let (pos, button, modifiers) = (
            egui::pos2(grip.x, grip.y),
            egui::PointerButton::Primary,
            egui::Modifiers::NONE,
        );
        player.frame(vec![egui::Event::PointerMoved(pos)]);
        player.frame(vec![egui::Event::PointerButton {
            pos,
            button,
            pressed: true,
            modifiers,
        }]);
        let world = player.app.session().world().clone();
        let drag = |round| {
            player.frame(vec![egui::Event::PointerMoved(
                pos + egui::Vec2::angled(round as f32) * 200.0,
            )])
        };
        let against_an_index = |name: &str, target, work: Work| {
            let build = |_| drop(black_box(Index::new(world.shapes())));
            let times = race(9, &mut [work, Box::new(build)]);
            let walls = limits::grouped(walls as usize);
            let name = format!("{name} among {walls}, against an index");
            print_row(&name, target, times[0], times[1]);
        };
        against_an_index("A drag's frame", "", Box::new(drag));
        assert!(player.app.session().is_unsaved(), "the wall was moved");

        let shape = Shape::Segment(Segment::new(eye + 1.0, eye + 2.0));
        let time = |name, change: &dyn Fn(&mut Walls)| {
            let edit = |_| {
                world
                    .clone()
                    .edit(|scene| change(Arc::make_mut(&mut scene.walls)))
            };
            against_an_index(name, target, Box::new(edit));
        };
        time("Adding a wall", &|walls| {
            walls.push(shape, Surface::default())
        });
        time("Deleting a wall", &|walls| walls.remove(5..6));
    }
}

fn scenes() {
    // `-- scenes castle` times only that one.
    let is_named = |name: &str| std::env::args().any(|word| word == name);
    let are_all_wanted = !built_in::ALL.iter().any(|scene| is_named(scene.name));
    for built_in in built_in::ALL {
        if !are_all_wanted && !is_named(built_in.name) {
            continue;
        }
        report(
            &format!("The scene `{}`", built_in.name),
            "",
            walking(scene(built_in.name), FULL),
            copy(FULL),
        );
    }
}

fn main() {
    println!(
        "{:<52} {:>9} {:>9} {:>8} {:>7}",
        "work", "ms", "against", "ratio", "target"
    );
    common::run_wanted::<fn()>(
        &[
            ("default", default),
            ("columns", columns),
            ("million", million),
            ("aids", aids),
            ("textures", textures),
            ("images", images),
            ("skyline", skyline),
            ("doors", doors),
            ("mirrors", mirrors),
            ("fog", fog),
            ("torches", torches),
            ("crowd", crowd),
            ("edit", edit),
            ("scenes", scenes),
        ],
        |run| run(),
    );
}
