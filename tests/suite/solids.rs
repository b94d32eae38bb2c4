//! Wall cells and filled shapes: filled on the map, kept on saving, and never started in.

use crate::scenes::*;
use sightline::document::{Choices, Document};
use sightline::formats;
use sightline::formats::{link, parse_legend};
use sightline::geometry::{DVec2, Segment, Shape, WallId, dvec2};
use sightline::render::export::Export;
use sightline::scene::{Solid, Walls};

fn open(name: &str, text: &str) -> Document {
    formats::read(name, text.as_bytes(), None).unwrap()
}

fn is_solid(walls: &Walls, point: DVec2) -> bool {
    Solid::all_in(walls)
        .iter()
        .any(|solid| solid.contains(point))
}

fn drawing(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>{body}</svg>")
}

#[test]
fn exactly_the_wall_cells_are_solid_however_the_scene_travels() {
    let mut rng = fastrand::Rng::with_seed(0);
    // The larger has enough walls to be saved as rows.
    for side in [9, 40] {
        let mut row = || {
            (0..side)
                .map(|_| ['.', '.', '#', '2'][rng.usize(..4)])
                .collect()
        };
        let rows: Vec<String> = (0..side).map(|_| row()).collect();
        let original = open("a.txt", &rows.join("\n"));
        let moment = moment_of(original.clone(), 64, 40);
        for document in [
            open("a.toml", &moment.toml()),
            open(
                "a.toml",
                &format!("[[wall]]\nmap = '''\n{}'''", rows.join("\n")),
            ),
            formats::read("a.png", &bytes(Export::Png(moment.clone())), None).unwrap(),
            link::read(&link::write(&moment.toml()).unwrap(), 0).unwrap(),
        ] {
            assert_eq!(document.scene.walls, original.scene.walls);
        }
        let solids = Solid::all_in(&original.scene.walls);
        for (y, row) in rows.iter().enumerate() {
            for (x, cell) in row.chars().enumerate() {
                let middle = dvec2(x as f64, y as f64) + 0.5;
                assert_eq!(
                    solids.iter().any(|solid| solid.contains(middle)),
                    cell != '.'
                );
            }
        }
    }
}

#[test]
fn the_map_fills_a_thick_wall_and_not_the_room_inside_it() {
    let moment = moment_of(
        open("a.txt", "#######\n#.....#\n#.....#\n#....P#\n#######"),
        900,
        400,
    );
    let map = stage(&moment).map.unwrap();
    let picture = Picture::of(&moment);
    let at = |x, y| picture.at(map.to_pixel(dvec2(x, y)));
    assert_eq!(at(0.5, 0.5), at(6.5, 4.5));
    assert!(at(0.5, 0.5)[0] > at(5.5, 1.5)[0] + 30);
}

#[test]
fn a_solid_follows_its_walls_until_they_leave_a_gap() {
    let text = "[[wall]]\npoints = [[0, 0], [4, 0], [0, 4]]\nclosed = true\nsolid = 7";
    let mut walls = Walls::clone(&document(text).scene.walls);
    assert!(is_solid(&walls, dvec2(1.0, 1.0)) && !is_solid(&walls, dvec2(5.0, 0.5)));
    let surface = walls.surface(WallId(0));
    walls.set(
        WallId(0),
        Shape::Segment(Segment::new([0.0, 0.0], [9.0, 0.0])),
        surface,
    );
    assert!(!is_solid(&walls, dvec2(1.0, 1.0)));
    walls.set(
        WallId(1),
        Shape::Segment(Segment::new([9.0, 0.0], [0.0, 4.0])),
        surface,
    );
    assert!(is_solid(&walls, dvec2(5.0, 0.5)));
    walls.remove(2..3);
    assert_eq!(Solid::all_in(&walls), []);
}

#[test]
fn the_start_is_never_in_a_solid_or_a_pocket() {
    let doorway = "<path d='M24 10V0H0V24H24V14' fill='none' stroke='black'/>";
    let pillar = open(
        "a.svg",
        &drawing(&format!("{doorway}<circle cx='9' cy='9' r='4'/>")),
    );
    assert!(is_solid(&pillar.scene.walls, dvec2(9.0, 9.0)));
    let circle = format!(
        "{}[[circle]]\ncenter = [9, 9]\nradius = 4",
        walls("0 0 24 0|0 24 24 24")
    );
    for scene in [pillar.scene, open("a.toml", &circle).scene] {
        assert!(scene.particles[0].position.distance(dvec2(9.0, 9.0)) > 4.0);
    }
    let pocket = open("a.txt", "########\n#.#.....\n###....#\n#......#\n########");
    assert!(pocket.scene.particles[0].position.x > 3.0);
}

#[test]
fn a_frame_is_solid_and_a_floor_is_not() {
    let frame = open(
        "a.svg",
        &drawing("<path fill-rule='evenodd' d='M0 0H24V24H0Z M2 2H22V22H2Z'/>"),
    );
    assert!(is_solid(&frame.scene.walls, dvec2(1.0, 1.0)));
    let body = "<rect width='24' height='24' fill='tan' stroke='red'/><rect x='2' y='2' width='3' height='3'/>";
    let floor = open("a.svg", &drawing(body));
    assert!(is_solid(&floor.scene.walls, dvec2(3.0, 3.0)));
    for scene in [frame.scene, floor.scene] {
        assert!(scene.particles[0].position.distance(dvec2(12.0, 12.0)) < 3.0);
        assert!(!is_solid(&scene.walls, dvec2(12.0, 12.0)));
    }
}

#[test]
fn a_drawing_has_a_legend_of_styles_and_dashed_lines_are_left_out() {
    let text = drawing(
        "<path d='M0 0H24V24H0Z' fill='none' style='stroke: light-dark(rgb(255, 0, 0), blue)'/>
         <path d='M5 0V24' stroke='green' stroke-width='0.3' stroke-dasharray='1 2'/>",
    );
    let document = open("a.svg", &text);
    assert_eq!(document.scene.walls.count(), 4);
    says(
        document.notes.join(" "),
        &["dashed", "`#008000 0.3 dashed`"],
    );
    let choices = Choices {
        legend: parse_legend("#008000 0.3 dashed=wall, #ff0000 1=floor").unwrap(),
        ..Choices::default()
    };
    let chosen = formats::read_with("a.svg", text.as_bytes(), &choices).unwrap();
    assert_eq!(chosen.scene.walls.count(), 1);
}

#[test]
fn an_edited_world_knows_its_walls_as_a_new_one_does() {
    use sightline::scene::{Surface, Texture};
    use sightline::world::World;
    let known = |world: &World| {
        let kinds = [
            world.has_mirrors(),
            world.has_textures(),
            world.has_doors(),
            world.has_unusual_walls(),
        ];
        format!("{kinds:?} {:?}", world.solids())
    };
    let map = open(
        "room.txt",
        "#######\n#.....#\n#.##..#\n#...#.#\n#.....#\n#######",
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let mut world = World::new(map.scene.clone());
        for _ in 0..12 {
            let wall = WallId(rng.u32(..world.shapes().len() as u32));
            let shape = world.shapes().get(wall).unwrap();
            let loose = Shape::Segment(Segment::new([rng.f64(), 2.0], [3.0, 3.0]));
            let old = world.surface(wall);
            let new = Surface {
                mirror: rng.u8(..6) == 0,
                door: rng.u8(..6) == 0,
                texture: [Texture::None, Texture::Brick][rng.usize(..6) / 5],
                height: (rng.u8(..6) == 0).then_some(0.3),
                solid: old.solid.filter(|_| rng.bool()),
                ..Surface::default()
            };
            world.edit(|scene| {
                let walls = std::sync::Arc::make_mut(&mut scene.walls);
                match rng.u8(..5) {
                    0 => walls.remove(wall.index()..wall.index() + 1),
                    1 => walls.set(wall, shape, new),
                    2 => walls.set(wall, loose, old),
                    _ => walls.push(loose, new),
                }
            });
            let mut afresh = world.scene().clone();
            afresh.walls = std::sync::Arc::new(afresh.walls.iter().collect());
            assert_eq!(known(&world), known(&World::new(afresh)));
        }
    }
}
