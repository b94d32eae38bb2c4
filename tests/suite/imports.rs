//! Text maps and SVG drawings, in the forms that people write them.

use crate::scenes::*;
use sightline::colors::Color;
use sightline::document::Document;
use sightline::formats;
use sightline::formats::ReadError;
use sightline::geometry::{Bounds, Cone, DVec2, dvec2};
use sightline::world::World;

pub const ROOM: &str = "######\n#....#\n#.#..#\n#....#\n######\n";

fn open(name: &str, text: &str) -> Result<Document, ReadError> {
    formats::read(name, text.as_bytes(), None)
}

/// The room with each row as `open`, its digits with `between` them, and `close`.
fn digits(open: &str, between: &str, close: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .map(|cell| if cell == '#' { "1" } else { "0" })
            .collect::<Vec<_>>()
    };
    ROOM.lines()
        .map(|line| format!("{open}{}{close}\n", row(line).join(between)))
        .collect()
}

#[test]
fn only_exposed_faces_become_walls_merged_into_runs() {
    let world = World::new(open("room.txt", ROOM).unwrap().scene);
    assert_eq!(world.shapes().len(), 12);
    assert_eq!(
        world.bounds(),
        Bounds::between(DVec2::ZERO, dvec2(6.0, 5.0))
    );
    assert!(
        Bounds::between(DVec2::ONE, dvec2(5.0, 4.0)).contains(world.scene().particles[0].position)
    );
}

#[test]
fn every_way_of_writing_a_map_gives_the_same_room() {
    let clean = open("room.txt", ROOM).unwrap().scene;
    for text in [
        ROOM.replace('.', " "),
        ROOM.replace('#', "X"),
        ROOM.replace('#', "*"),
        ROOM.replace("######", "------").replace('#', "|"),
        ROOM.lines()
            .map(|row| format!("   {}\n", row.replace('#', "# ").replace('.', "  ")))
            .collect(),
        format!("6 5\n2 1\n{ROOM}4 3\n"),
        format!(
            "steps = [[0, 1], [1, 0], [1, 1]]\nworld = [\n{}]\nstart = (2, 2)\ncolors = [1, 2, 3, 4]",
            digits("[", ", ", "],")
        ),
        ROOM.replace('#', "█"),
        ROOM.replace('\n', "\r\n"),
        ROOM.replace('\n', "  \n\n"),
        format!("\u{feff}{ROOM}"),
        format!("My first level\n==========\n\n{ROOM}\nmade on Monday\n"),
        format!("6 5\n{ROOM}"),
        format!("5\n6\n{}", digits("", " ", "")),
        digits("", "", ""),
        digits("", ",", ""),
        digits("", ";", ";"),
        digits("", "\t", ""),
        digits("  ", "  ", ""),
        digits("\"", "\",\"", "\""),
        format!("Level 1,,,,,\n,,,,,\n{}", digits("", ",", "")),
        format!(
            "#define W 6\nint map[5][6] =\n{{\n{}}};\n",
            digits("  {", ",", "}, // a row")
        ),
        format!("const map = [\n{}];\n", digits("  [", ", ", "],")),
        format!("int map[] = {{\n{}}};\n", digits("  ", ",", ",")),
        format!("world = [{}]", digits("[", ", ", "],").replace('\n', " ")),
        format!("# the level\nMAP = [\n{}]\n", digits("    '", "", "',")),
        format!(
            "type octile\rmap\r{}",
            ROOM.replace('#', "@").replace('\n', "\r")
        ),
        format!(
            "type octile\nheight 5\nwidth 6\nmap\n{}",
            ROOM.replace('#', "@")
        ),
    ] {
        assert_eq!(
            open("room.txt", &text).map(|document| document.scene),
            Ok(clean.clone()),
            "{text}"
        );
    }
}

#[test]
fn digits_pick_colours_and_rows_may_be_ragged() {
    let scene = open("a.txt", "1111\n1002222\n1000002\n3333333")
        .unwrap()
        .scene;
    let colors: std::collections::HashSet<_> = scene
        .walls
        .iter()
        .map(|(_, surface)| surface.color)
        .collect();
    assert_eq!(colors.len(), 3);
}

pub const CUB: &str =
    "NO ./n.xpm\nSO ./s.xpm\nF 10,20,30\nC 1, 2, 3\n\n 11111\n110201\n10W001\n111111\n";

#[test]
fn a_cub_file_gives_the_start_and_the_colours() {
    let scene = open("a.CUB", CUB).unwrap().scene;
    assert_eq!(
        (
            scene.particles[0].position,
            scene.particles[0].heading.degrees()
        ),
        (dvec2(2.5, 2.5), 180.0)
    );
    assert_eq!(
        [scene.floor, scene.ceiling].map(|ground| ground.unwrap().color.0),
        [[10, 20, 30], [1, 2, 3]]
    );
    assert_eq!(
        scene.walls,
        open("a.cub", &CUB.replace("110201", "110001"))
            .unwrap()
            .scene
            .walls
    );
}

#[test]
fn the_particle_starts_in_the_largest_enclosed_area() {
    let scene = open(
        "a.txt",
        "..........\n#########.\n#.#.....#.\n#########.\n..........",
    )
    .unwrap()
    .scene;
    assert_eq!(scene.particles[0].position, dvec2(5.5, 2.5));
}

#[test]
fn an_odd_cell_is_named() {
    says(
        &open("a.txt", "####\n#.?#\n####").unwrap().notes[0],
        &["`?` as floor"],
    );
    let spoilt = digits("", ",", "").replacen('1', "#NAME?", 1);
    says(&open("a.csv", &spoilt).unwrap().notes[0], &["`#NAME?`"]);
    says(
        open("a.toml", "[[wall]]\nmap = '''\n####\n#.?#\n####'''").unwrap_err(),
        &["a.toml, line 4", "`?`"],
    );
    says(
        open("a.cub", &CUB.replace("10W001", "10WN01")).unwrap_err(),
        &["line 8", "second start"],
    );
}

#[test]
fn a_file_that_is_no_map_is_refused() {
    for text in [
        "Dear class,\nplease read pages 1 to 4.\nSee you on Monday.\n",
        "name,age\nfirst,31\nsecond,45\nthird,27\n",
        "fn main() {\n    println!(\"1\");\n}\n",
        "{\"a\": 1,\n \"b\": [1, 2],\n \"c\": 0}",
        "1.5,2.25,3.125\n0.5,0.75,1.0\n9.1,8.2,7.3\n",
        "\0\x01\x02",
        "2024-01-05\n2024-02-11\n2024-03-17\n",
        &format!("{}\n{}", "#.".repeat(2000), "#\n".repeat(2000)),
    ] {
        assert!(open("a.txt", text).is_err(), "{text}");
    }
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">{body}</svg>"#)
}

pub fn drawing() -> String {
    svg(
        r#"<rect width="200" height="100" fill="white"/><text>Plan</text><image href="other.svg"/>
    <g transform="translate(10 10) scale(2)"><rect width="80" height="40" fill="none" stroke="red"/></g>"#,
    )
}

#[test]
fn outlines_become_walls_and_what_is_left_out_is_reported() {
    let document = open("plan.svg", &drawing()).unwrap();
    assert_eq!(document.scene.walls.count(), 4);
    assert_eq!(
        document.scene.walls.shapes().bounds(),
        Bounds::between(DVec2::ZERO, dvec2(24.0, 12.0))
    );
    assert!(
        document
            .scene
            .walls
            .iter()
            .all(|(_, surface)| surface.color == Color([255, 0, 0]))
    );
    says(
        document.notes.join(" "),
        &["1 text", "1 picture", "1 page background"],
    );
}

#[test]
fn curves_are_flattened_and_stay_closed() {
    let text = svg(r#"<circle cx="50" cy="50" r="40" fill="none" stroke="black"/>"#);
    let world = World::new(
        formats::read("a.svg", text.as_bytes(), Some(2.0))
            .unwrap()
            .scene,
    );
    let region = world.index().visible(
        Cone::all_round(world.scene().particles[0].position),
        world.bounds(),
    );
    assert!((region.area() - std::f64::consts::PI).abs() < 0.01);
}

#[test]
fn a_drawing_that_gives_no_walls_is_refused() {
    says(
        open("a.svg", &svg("")).unwrap_err(),
        &["no lines or shapes"],
    );
    says(
        open("a.svg", "<html><p>Hello</html>").unwrap_err(),
        &["not readable as SVG"],
    );
    says(
        open(
            "a.svg",
            &svg(&format!("<path d='M0 0{}'/>", "h1".repeat(6_000_000))),
        )
        .unwrap_err(),
        &["6,000,000"],
    );
    says(
        open("a.svg", &svg(&"<g/>".repeat(1_000_000))).unwrap_err(),
        &["elements", "1,000,000"],
    );
    let copies = format!(
        "<path id='a' d='M0 0{}'/>{}",
        " l1 1".repeat(20_000),
        "<use href='#a'/>".repeat(3000)
    );
    says(
        open("a.svg", &svg(&copies)).unwrap_err(),
        &["<use>", "limit"],
    );
    says(
        open("a.svg", &svg(&"<g>".repeat(5000))).unwrap_err(),
        &["nested groups"],
    );
}

#[test]
fn decoration_is_left_out_however_much_it_stands_for() {
    let zigzag = |count: usize| " l1 1 l1 -1".repeat(count / 2);
    let marked = format!(
        "<marker id='m'><path d='M0 0{}'/></marker>
         <path d='M0 0{}' fill='none' stroke='red' marker-mid='url(#m)'/>",
        zigzag(3000),
        zigzag(40_000)
    );
    let document = open("a.svg", &svg(&marked)).unwrap();
    assert_eq!(document.scene.walls.count(), 40_000);
    says(document.notes.join(" "), &["1 marker"]);

    // Twelve levels, each of which uses the next ten times.
    for (tag, units, key) in [
        ("pattern", "patternContentUnits", "fill"),
        ("clipPath", "clipPathUnits", "clip-path"),
        ("mask", "maskContentUnits", "mask"),
    ] {
        let user = |level: usize| format!("<rect width='9' height='9' {key}='url(#a{level})'/>");
        let mut body = user(0);
        for level in 0..12 {
            body += &format!(
                "<{tag} id='a{level}' width='1' height='1' {units}='objectBoundingBox'>{}</{tag}>",
                user(level + 1).repeat(10)
            );
        }
        assert_eq!(open("a.svg", &svg(&body)).unwrap().scene.walls.count(), 4);
    }
    let blurred = "<filter id='f'><feImage href='#r'/></filter>
        <rect id='r' width='9' height='9' filter='url(#f)'/>";
    assert_eq!(open("a.svg", &svg(blurred)).unwrap().scene.walls.count(), 4);
}

#[test]
fn a_small_drawing_that_stands_for_a_huge_one_is_refused() {
    let long = "1 ".repeat(50_000);
    let lines = "<path d='M0 0h1'/>".repeat(5000);
    let chain: String = (0..500)
        .map(|i| format!("<use id='a{i}' href='#a{}'/>", i + 1))
        .collect();
    let copies = "<use href=' #a'/>".repeat(3000);
    let nested = format!("{}{}", "<g>".repeat(150), "</g>".repeat(150));
    for (body, cause) in [
        (
            format!("<g id='a'>{lines}</g><g id='a'/>{copies}"),
            "copies",
        ),
        (chain, "levels"),
        (
            format!("<g stroke-dasharray='{long}'>{lines}</g>"),
            "styles",
        ),
        (format!("<style>*{{fill:{long}}}</style>{lines}"), "styles"),
        (
            format!("<style>a g g g g g g g g{{}}</style>{nested}"),
            "style sheets",
        ),
        ("<path d='M0 0A1e300 1e300 0 1 1 1 1'/>".into(), "arcs"),
        ("<circle r='1e37'/>".repeat(100), "circles"),
    ] {
        says(open("a.svg", &svg(&body)).unwrap_err(), &[cause, "limit"]);
    }
    for value in [&long, "<g/>", "&b;&b;"] {
        let body = svg(&"&a;".repeat(5000));
        let text = format!("<!DOCTYPE svg [<!ENTITY a '{value}'>]>{body}");
        says(open("a.svg", &text).unwrap_err(), &["entit", "limit"]);
    }
}
