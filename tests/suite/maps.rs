//! Maps inside other people's files: finding them, reading them another way, and asking.

use crate::commands::Folder;
use crate::scenes::*;
use sightline::document::{Choices, Document, Meaning};
use sightline::formats;
use sightline::formats::{ReadError, parse_legend};
use sightline::geometry::{Cone, dvec2};
use sightline::world::World;

fn open(name: &str, text: &str) -> Result<Document, ReadError> {
    formats::read(name, text.as_bytes(), None)
}

fn with_legend(text: &str, legend: &str) -> Result<Document, ReadError> {
    let choices = Choices {
        legend: parse_legend(legend).unwrap(),
        ..Choices::default()
    };
    formats::read_with("a.txt", text.as_bytes(), &choices)
}

/// The chosen map as rows of `#` and `.`, with `/` between them.
fn cells(document: &Document) -> String {
    let import = document.import.as_ref().unwrap();
    let sketch = &import.candidates[import.chosen.unwrap()].sketch;
    let cell = |pixel: &Option<_>| if pixel.is_some() { '#' } else { '.' };
    let row = |row: &[_]| row.iter().map(cell).collect::<String>();
    let rows: Vec<String> = sketch.pixels.chunks(sketch.width).map(row).collect();
    rows.join("/")
}

fn area_in_sight(document: Document) -> f64 {
    let world = World::new(document.scene);
    let eye = world.scene().particles[0].position;
    world
        .index()
        .visible(Cone::all_round(eye), world.bounds().grown(9.0))
        .area()
}

const ROOM: &str = "######/#....#/#.##.#/#....#/######";

/// The room with these symbols, `between` the cells, and each row put for the `@` of `row`.
fn written([wall, floor]: [&str; 2], between: &str, row: &str) -> String {
    let cell = |symbol| if symbol == '#' { wall } else { floor };
    let cells = |cells: &str| cells.chars().map(cell).collect::<Vec<_>>().join(between);
    ROOM.split('/')
        .map(|line| row.replace('@', &cells(line)))
        .collect()
}

const DIGITS: [&str; 2] = ["1", "0"];

const CODE: &str = "
// It's a game {
int steps[4][3] = {{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}};
for (int i = 0; i < 3; i++) { draw(i, 0, \"a line\"); }
float pace = 0.5f;
float turn = 1.5f;
";

pub fn programs() -> Vec<String> {
    let nested = written(DIGITS, ", ", "  {@}, // a row\n");
    let lists = written(DIGITS, ",", "[@],\n");
    let flat = written(DIGITS, ",", "@,");
    vec![
        format!("static const int data[H][W] = {{\n{nested}}};"),
        format!("var data = [5][6]uint8{{\n{nested}}}"),
        format!("const DATA: [[u8; 6]; 5] = [\n{lists}];"),
        format!("let data = vec![{}];", written(DIGITS, ", ", "vec![@], ")),
        format!(
            "_ = False\ndata = [\n{}]",
            written(["1", "_"], ", ", "[@],\n")
        ),
        format!(
            "data = [{}]",
            written(["Tile.Wall", "Tile.Empty"], ", ", "[@],\n")
        ),
        format!("data = [{}]", written(["true", "false"], ", ", "[@],\n")),
        format!("data = [{}]", written(["'#'", "' '"], ", ", "[@],\n")),
        format!("data = [{}]", written(["W", "_"], ", ", "[@],\n")),
        format!("data = [{}]", written(["0x01", "0x00"], ", ", "@,\n")),
        format!("data = [{}]", written(DIGITS, "", "0b@,\n")),
        format!("int data[] = {{{flat}}};"),
        format!("int data[] = {{{}}};", flat.replace("1,0,0,", "1,0,0,\n")),
        format!("char data[] = {};", written(["0", " "], "", "\"@\"\\\n")),
        format!("char *data = \"{}\";", written(["#", "."], "", "@")),
        written(["#", "."], "", "data += L\"@\";\n"),
        written(DIGITS, ", ", "data.add(new int[] {@});\n"),
        format!("data = \"\"\"\n{}\"\"\"", written(["W", " "], "", "@\n")),
        format!("const data = `\n{}`;", written(DIGITS, " ", "  @\n")),
        format!("{{\"data\": [\n{}]}}", written(DIGITS, ",\n", "[\n@\n],\n")),
        format!("{{\"layers\": [{{\"data\": [{flat}], \"width\": 6}}]}}"),
        format!("data:\n{}", written(DIGITS, "", "  - \"@\"\n")),
        format!("data:\n{}", written(DIGITS, "", "  - @\n")),
        format!(
            "const data = `{}`;",
            written(["#", "."], "", "@\n      ").trim_end()
        ),
        format!("data: |\n{}", written(["#", "."], "", "  @\n")),
        format!("[data]\n6 5\n{}3.5 1.5\n", written(DIGITS, " ", "@\n")),
        format!(
            "<data encoding=\"csv\">\n{}</data>",
            written(["7", "0"], ",", "@,\n")
        ),
    ]
}

#[test]
fn the_map_is_found_among_other_code() {
    for program in programs() {
        for text in [
            format!("{CODE}\n{program}\n{CODE}"),
            program.replace('\n', "\r\n"),
        ] {
            let document =
                open("game.src", &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(cells(&document), ROOM, "{text}");
            assert_eq!(document.scene.walls.count(), 12, "{text}");
        }
    }
}

#[test]
fn the_grid_itself_says_what_its_symbols_are() {
    for symbols in [
        ["W", "."],
        ["0", "-1"],
        ["0", "1"],
        ["#", "-"],
        ["%", " "],
        ["3", "8"],
    ] {
        let document = open("a.csv", &written(symbols, ",", "@\n")).unwrap();
        assert_eq!(cells(&document), ROOM, "{symbols:?}");
        says(&document.notes[0], &["Read `"]);
    }
    let posts = open(
        "a.txt",
        "o---o---o\n| S     |\no   o---o\n|       |\no---o---o",
    )
    .unwrap();
    assert_eq!(
        cells(&posts),
        "#########/#.......#/#...#####/#.......#/#########"
    );
}

#[test]
fn the_closed_room_is_the_map_and_the_other_layers_get_a_note() {
    let floors = "0,0,0,0\n0,2,2,0\n0,0,0,0\n";
    let room = "1,1,1,1\n1,0,0,1\n1,1,1,1\n";
    let arrays = format!(
        "a = {{{}}};\nb = {{{}}};",
        floors.replace('\n', ",\n"),
        room.replace('\n', ",\n")
    );
    for text in [format!("{floors}\n{room}"), arrays] {
        let document = open("a.txt", &text).unwrap();
        assert_eq!(cells(&document), "####/#..#/####");
        says(&document.notes[0], &["from line 5", "left out", "line 1"]);
    }
}

pub const TWO_LEVELS: &str =
    "easy = ['#####', '#...#', '#####']\nhard = ['######', '#..W.#', '#....#', '######']";

#[test]
fn a_command_lists_the_candidates_and_takes_the_flags() {
    let folder = Folder::new().with("a.py", TWO_LEVELS);
    says(
        folder.failure("cast a.py"),
        &[
            "1  easy, line 1: 5 × 3 cells",
            "2  hard, line 2",
            "--map easy",
        ],
    );
    says(folder.failure("cast a.py --map 3"), &["no map `3`", "hard"]);
    says(
        folder.failure("cast a.py --map 2 --legend Q=wall"),
        &["`Q`", "`W`"],
    );
    says(
        folder.failure("cast a.py --map 2 --legend W=lava"),
        &["`lava`", "`floor`"],
    );
    says(folder.failure("cast pillar --transpose"), &["for maps"]);
    let distance = |flags: &str| {
        let table = folder.output(&format!(
            "cast a.py --rays 1 --at 1.5,1.5 --heading 0 {flags}"
        ));
        table
            .lines()
            .nth(1)
            .unwrap()
            .split(',')
            .nth(4)
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    assert_eq!(distance("--map 1"), 2.5);
    assert_eq!(distance("--map HARD"), 3.5);
    assert_eq!(distance("--map hard --legend W=wall"), 1.5);
    assert_eq!(distance("--map easy --transpose"), 0.5);
}

#[test]
fn the_legend_counts_each_symbol_and_can_be_overruled() {
    let text = "######\n#P.2.#\n#.x?.#\n######";
    let document = open("a.txt", text).unwrap();
    says(&document.notes[0], &["`2` and `x` as wall", "`?` as floor"]);
    let legend = &document.import.as_ref().unwrap().legend;
    let rows: Vec<_> = legend
        .iter()
        .map(|row| (&*row.symbol, row.count, row.meaning))
        .collect();
    assert_eq!(
        rows[..3],
        [
            ("#", 16, Meaning::Wall),
            (".", 4, Meaning::Floor),
            ("P", 1, Meaning::Start)
        ]
    );

    let chosen = with_legend(text, "x=start, 2=floor, ?=door").unwrap();
    assert_eq!(chosen.scene.particles[0].position, dvec2(2.5, 2.5));
    assert_eq!(chosen.scene.walls.count(), 9);
    assert_eq!(chosen.scene.walls.doors().count(), 1);
    says(
        with_legend("###\n#.#\n###", ".=wall").unwrap_err(),
        &["every cell is a wall"],
    );
}

#[test]
fn a_spreadsheet_keeps_its_empty_floor_and_loses_its_numbering() {
    let corridor = open("a.csv", "1,1,1,1,1\n,,,,\n,,P,,\n,,,,\n1,1,1,1,1").unwrap();
    assert_eq!(cells(&corridor), "#####/...../...../...../#####");
    let numbered = open("a.csv", ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,1\n2,1,1,1,1").unwrap();
    assert_eq!(cells(&numbered), "####/#..#/####");
}

#[test]
fn an_arrow_or_a_compass_letter_gives_the_heading() {
    for (mark, degrees) in [("^", 270.0), ("v", 90.0), ("<", 180.0), ("N", 270.0)] {
        let start = open("a.txt", &format!("#####\n#.{mark}.#\n#####"))
            .unwrap()
            .scene
            .particles[0];
        assert_eq!(
            (start.position, start.heading.degrees()),
            (dvec2(2.5, 1.5), degrees)
        );
    }
}

#[test]
fn the_edge_of_a_moving_ai_map_is_a_wall() {
    let text = "type octile\nheight 3\nwidth 4\nmap\n@...\n@...\n@...";
    near(area_in_sight(open("a.map", text).unwrap()), 9.0);
}

#[test]
fn a_cub_file_opens_whatever_its_headers_hold() {
    let document = open("a.cub", "F floor.png\nC 1,2,3\n\n11111\n10S01\n11111").unwrap();
    assert_eq!(document.scene.particles[0].heading.degrees(), 90.0);
    assert!(document.scene.floor.is_none() && document.scene.ceiling.is_some());
    says(&document.notes[0], &["floor.png"]);
}

#[test]
fn rows_of_four_numbers_that_meet_are_walls() {
    for (text, area) in [
        ("0,0,8,0\n8,0,8,6\n8,6,0,6\n0,6,0,0", 48.0),
        ("name,x1,x2,y1,y2\na,0,8,0,0\nb,8,8,0,6\nc,8,0,6,0", 24.0),
        ("x1;y1;x2;y2\n0;0;7,5;0\n7,5;0;7,5;6\n7,5;6;0;0", 22.5),
        (
            "walls = [Wall(0, 0, 400, 0, 1), Wall(400, 0, 0, 300, 1), Wall(0, 300, 0, 0, 2)]",
            60_000.0,
        ),
    ] {
        near(area_in_sight(open("a.txt", text).unwrap()), area);
    }
    let spoilt = open("a.csv", "x1,y1,x2,y2\n0,0,8,0\n8,n/a,8,6\n8,6,0,0");
    says(spoilt.unwrap_err(), &["line 3", "`y1`", "`n/a`"]);
}

#[test]
fn a_header_that_lacks_a_column_of_the_walls_is_refused() {
    let refusal = open("a.csv", "x1,y1,x2\n0,0,4\n4,0,4\n4,4,0\n0,4,0").unwrap_err();
    says(refusal, &["line 1", "no column `y2`"]);
}

#[test]
fn a_small_room_may_call_its_walls_by_any_word() {
    let text = format!("tiles = [{}]", written(["rock", "air"], ", ", "[@],\n"));
    let document = open(
        "a.js",
        &text.replace("air, rock, rock, air", "air, air, air, air"),
    )
    .unwrap();
    assert_eq!(cells(&document), "######/#....#/#....#/#....#/######");
}

#[test]
fn rows_that_are_left_out_are_named() {
    let sheet = "Cellar,,,,,,\n1,1,1,1,1,,1 = wall\n1,,,,1,,S = start\n1,,1,,1,,\n1,S,,,1,,\n1,,,,1,,\n1,1,1,1,1,,";
    let notes = open("a.csv", sheet).unwrap().notes.concat();
    says(
        &notes,
        &["Left out line 2 (`1,1,1,1,1,,1 = wall`) and line 3"],
    );

    let sides = "  [1,0,0,0,0,1],\n".repeat(4);
    let program = format!("grid = [\n  [1]*6,\n{sides}  [1]*6,\n]");
    let notes = open("a.py", &program).unwrap().notes.concat();
    says(&notes, &["Left out line 2 (`[1]*6,`) and line 7"]);
}

#[test]
fn a_flipped_tile_of_tiled_is_the_same_tile() {
    let rows = written(["2", "1"], ",", "@,\n");
    let rows = rows.replace(
        "2,1,1,1,1,2",
        "2,2147483649,1073741825,1,3758096385,2147483650",
    );
    let xml = format!(
        "<map>\n<tileset firstgid=\"1\"/>\n<layer name=\"Walls\">\n<data encoding=\"csv\">\n{rows}</data>\n</map>"
    );
    let json =
        format!("{{\"layers\": [{{\"data\": [{rows}]}}], \"tilesets\": [{{\"firstgid\": 1}}]}}");
    for text in [xml, json] {
        assert_eq!(cells(&open("level", &text).unwrap()), ROOM, "{text}");
    }
}

#[test]
fn a_flipped_tile_is_the_same_tile_in_a_bare_csv_file() {
    let rows = written(["0", "-1"], ",", "@\n");
    let plain = open("a.csv", &rows).unwrap();
    for flipped in ["-2147483648", "2147483648", "1073741824", "-1610612736"] {
        let text = rows.replace("-1,0,0,-1", &format!("-1,{flipped},0,-1"));
        let document = open("a.csv", &text).unwrap();
        assert_eq!(document.scene, plain.scene, "{flipped}");
        assert_eq!(document.notes, plain.notes, "{flipped}");
    }
    let far = "x1,y1,x2,y2\n0,0,536870912,0\n536870912,0,0,8\n0,8,0,0";
    let bounds = open("a.csv", far).unwrap().scene.walls.shapes().bounds();
    assert_eq!(bounds.max.x, 536_870_912.0);
}

#[test]
fn a_row_of_units_under_a_header_is_never_read_in_silence() {
    let notes = |units: &str| {
        let text = format!("A,B,C,D,E,F\n{units}{}", written(DIGITS, ",", "@\n"));
        open("a.csv", &text).unwrap().notes.concat()
    };
    for unit in ["-", "#", "m", "cm", "%"] {
        let row = format!("{}\n", [unit; 6].join(","));
        says(notes(&row), &[&format!("starts with `{unit}`"), "units"]);
    }
    assert_eq!(notes(""), "");
}

#[test]
fn a_table_that_is_as_good_a_grid_as_a_list_of_walls_is_asked_about() {
    let text = "0,0,2,0,0\n2,0,2,2,0\n2,2,0,2,0\n0,2,0,0,0\n0,0,2,2,0";
    let question = open("a.csv", text).unwrap_err().undecided.unwrap();
    let names = question.candidates.iter().map(|one| one.name.as_str());
    assert!(names.eq(["segments", "grid"]));
}

#[test]
fn loose_walls_inside_a_border_are_a_map() {
    let loose = "3.5 1 7.5 2\n2 3 6 6.5\n1.5 7 4 8\n8 3 9 7\n5 1.5 2 5\n";
    let border = "0 0 10 0\n10 0 10 10\n10 10 0 10\n0 10 0 0\n";
    let document = open("a.txt", &format!("{loose}{border}")).unwrap();
    assert_eq!(document.scene.walls.shapes().len(), 9);
    assert!(open("a.txt", loose).is_err());
}

#[test]
fn a_size_on_two_lines_is_no_part_of_a_packed_map() {
    let text = format!("6\n5\n{}", written(DIGITS, "", "@\n"));
    assert_eq!(cells(&open("a.txt", &text).unwrap()), ROOM);
}

#[test]
fn the_suggested_candidate_is_the_likeliest() {
    let texture = "wall_texture = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]\nspeed = 2 * pace(x) + turn(y) / 3 - drag(z)\n";
    let folder = Folder::new().with("a.py", &format!("{texture}{TWO_LEVELS}"));
    says(
        folder.failure("cast a.py"),
        &["1  wall_texture", "--map easy"],
    );
}

#[test]
fn an_indented_cub_map_stays_where_it_is_written() {
    let document = open("a.cub", "  11111\n  1E001\n  11111").unwrap();
    assert_eq!(document.scene.particles[0].position, dvec2(3.5, 1.5));
    assert_eq!(cells(&document), "..#####/..#...#/..#####");
}

#[test]
fn a_cub_file_brings_its_sprites_and_its_doors_image_and_names_its_other_keys() {
    let path = "textures/the-wall-on-every-side-of-the-room.xpm";
    for key in ["S", "SP"] {
        let text = format!(
            "R 640 480\nNO {path}\nSO {path}\n{key} tree.xpm\nDO gate.xpm\nFT grass.xpm\n1111111\n1E20D21\n1111111"
        );
        let document = open("a.cub", &text).unwrap();
        let scene = &document.scene;
        let sprites = scene.sprites.iter().map(|one| (one.position, one.image));
        let tree = Some(scene.images.find("sprite").unwrap());
        assert!(sprites.eq([(dvec2(2.5, 1.5), tree), (dvec2(5.5, 1.5), tree)]));
        let door = scene.walls.surface(scene.walls.doors().next().unwrap());
        assert_eq!(door.texture.name_among(&scene.images), "door");
        let notes = document.notes.concat();
        says(&notes, &["`R` and `FT`"]);
        assert_eq!(notes.matches(path).count(), 1, "{notes}");
    }
}

#[test]
fn a_map_may_be_a_picture_of_any_exact_kind() {
    use image::ImageFormat::{Bmp, Png, Pnm, WebP};
    let picture = image::load_from_memory(&crate::samples::picture_of_a_map()).unwrap();
    let expected = formats::read("a.png", &crate::samples::picture_of_a_map(), None).unwrap();
    for format in [Png, Bmp, Pnm, WebP] {
        let bytes = crate::samples::encoded(picture.to_rgb8(), format);
        let document = formats::read("a", &bytes, None).unwrap();
        assert_eq!(cells(&document), cells(&expected), "{format:?}");
    }
    assert!(open("a.txt", "BM's map\n#####\n#...#\n#####").is_ok());
}

#[test]
fn a_map_has_up_to_256_colours() {
    let room = |colors: u32| {
        let pixel = |x: u32, y: u32| {
            let is_wall = x.min(y) == 0 || x == 299 || y == 5;
            let wall = x % (colors - 1);
            let color = [wall % 16 * 16, wall / 16 * 12, 0].map(|byte| byte as u8);
            image::Rgb(if is_wall { color } else { [255; 3] })
        };
        let picture = image::RgbImage::from_fn(300, 6, pixel);
        formats::read(
            "a.png",
            &crate::samples::encoded(picture, image::ImageFormat::Png),
            None,
        )
    };
    near(area_in_sight(room(256).unwrap()), 298.0 * 4.0);
    says(room(257).unwrap_err(), &["not a map"]);
}

#[test]
fn a_picture_of_flat_colours_is_a_map() {
    for [wall, floor] in [[0, 255], [255, 0]] {
        let mut png = Vec::new();
        let mut writer = png::Encoder::new(&mut png, 6, 5).write_header().unwrap();
        let pixel = |cell| if cell == '#' { wall } else { floor };
        let pixels: Vec<u8> = ROOM.replace('/', "").chars().map(pixel).collect();
        writer.write_image_data(&pixels).unwrap();
        writer.finish().unwrap();
        assert_eq!(cells(&formats::read("a.png", &png, None).unwrap()), ROOM);
    }
}

#[test]
fn tables_banners_and_glyphs_are_not_opened_as_maps() {
    for text in [
        "day,temp,rain\n1,20,0\n2,21,3\n3,19,0\n4,22,1".into(),
        "# Rooms\n\n| Mon | Tue |\n|-----|-----|\n| 12 | 4 |\n| 3 | 15 |\n| 1 | 0 |".into(),
        format!("###########\n#         #\n# My game #\n#         #\n###########\n{CODE}"),
        format!("{CODE}+------+\n|      |\n|      |\n|      |\n+------+\n{CODE}"),
        format!("{CODE}identity = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]{CODE}"),
        format!("{CODE}blur = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]{CODE}"),
    ] {
        assert!(open("a.txt", &text).is_err(), "{text}");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    says(
        open("a.json", "{\"line_of_sight\": []}").unwrap_err(),
        &["Universal VTT"],
    );
    says(
        open("a.tmx", "<data encoding=\"base64\">AAAA</data>").unwrap_err(),
        &["Tiled", "CSV"],
    );
    says(open("a.xlsx", "PK\x03\x04").unwrap_err(), &["CSV"]);
}

#[test]
fn a_map_past_the_limit_is_refused() {
    let text = format!("{}\n", "#.".repeat(2050)).repeat(4100);
    says(open("a.txt", &text).unwrap_err(), &["cells", "16,777,216"]);
}

#[test]
fn a_framed_texture_does_not_rival_the_map() {
    let framed = written(["1", "0"], ",", "[@],\n").replace("0,1,1,0", "0,0,0,0");
    let field = "0,0,0,0,0,0,\n0,1,1,0,0,0,\n0,0,0,0,0,0,\n".repeat(2);
    for map in [written(DIGITS, ",", "@,\n"), field] {
        let text = format!("{CODE}wall_texture = [{framed}];\nmap = [\n{map}];{CODE}");
        says(
            &open("a.js", &text).unwrap().notes[0],
            &["Read `map`", "`wall_texture`"],
        );
    }
}

#[test]
fn in_a_cub_file_the_compass_letter_is_the_start_and_a_number_in_the_outer_wall_is_wall() {
    let document = open("a.cub", "122221\n1P3Ne1\n111111").unwrap();
    assert_eq!(document.scene.particles[0].position, dvec2(3.5, 1.5));
    assert_eq!(cells(&document), "######/#....#/######");
}

#[test]
fn in_a_cub_file_with_numbered_outer_walls_a_run_of_numbers_is_a_wall() {
    let document = open("a.cub", "333333\n3N0403\n302203\n300003\n333333").unwrap();
    assert_eq!(cells(&document), ROOM);
}

#[test]
fn a_cell_may_be_a_code_of_two_characters() {
    let text = "0A0A010A000A\n01    4C  0A\n0A  1717  02\n02  35    01\n0A010A0A0102";
    let document = open("a.txt", text).unwrap();
    assert_eq!(cells(&document), ROOM);
    says(&document.notes[0], &["`4C` and `35` as floor"]);
    let thick = open("a.txt", "######\n##  ##\n######").unwrap();
    assert_eq!(cells(&thick), "######/##..##/######");
}

#[test]
fn a_d_between_two_walls_is_a_door() {
    let doors = |text: &str| open("a.txt", text).unwrap().scene.walls.doors().count();
    assert_eq!(
        doors("#######\n#..#..#\n#..D..#\n##D####\n#.....#\n#######"),
        2
    );
    assert_eq!(
        doors("#######\n#..#..#\n#..D..#\n#..#D.#\n#.....#\n#######"),
        0
    );
}

#[test]
fn a_map_may_have_one_cell_on_each_line() {
    let text = format!("6 5\n{}2.5 1.5\n", written(DIGITS, "\n", "@\n"));
    assert_eq!(cells(&open("a.map", &text).unwrap()), ROOM);
}

#[test]
fn an_array_that_is_not_called_a_map_never_opens_in_silence() {
    let rows = written(DIGITS, ",", "[@],\n");
    let code = "draw(x, y);\n".repeat(10);
    let opened = |name| open("a.js", &format!("{code}{name} = [{rows}];\n{code}")).unwrap();
    says(&opened("cursor").notes[0], &["Read the map from line 11"]);
    assert!(opened("level").notes.is_empty());
}

#[test]
fn a_rising_list_of_numbers_is_not_opened_as_a_map() {
    let years: String = (1995..2012).map(|year| format!("{year}\n")).collect();
    for text in [&*years, "1111\n2002\n3003\n4004\n5005\n6116"] {
        assert!(open("a.txt", text).is_err(), "{text}");
    }
}

#[test]
fn rows_of_all_sorts_of_signs_are_not_opened_as_a_map() {
    let signs = ('α'..='ω').chain('а'..='я');
    let text: String = signs.map(|sign| format!("0010{sign}00010\n")).collect();
    assert!(open("a.txt", &text).is_err());
}

#[test]
fn a_picture_with_shades_of_one_colour_is_not_surely_a_map() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 6, 5).write_header().unwrap();
    let pixel = |cell| if cell == '#' { 90 } else { 255 };
    let mut pixels: Vec<u8> = ROOM.replace('/', "").chars().map(pixel).collect();
    pixels[1] = 91;
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    assert!(
        formats::read("a.png", &png, None)
            .unwrap_err()
            .undecided
            .is_some()
    );
}

#[test]
fn the_map_of_a_scene_is_read_by_its_symbols_alone() {
    let walls = |map: &str| {
        let text = format!("[[wall]]\nmap = '''\n{map}'''");
        open("a.toml", &text).unwrap().scene.walls
    };
    let plain = walls("#####\n#...#\n#.#.#\n#####");
    for map in [
        "#####\n#NWE#\n#D#.#\n#####",
        "Cellar\n5\n4\n#####\n#···#\n\n#·#·#\n#####\n2 2",
        "m = [\n[#, #, #, #, #],\n[#, ., ., ., #],\n[#, ., #, ., #],\n[#, #, #, #, #],\n]",
        "rows = [\n\"#####\",\n\"#NWE#\",\n\"#.#.#\",\n\"#####\"]",
        "m[20] = {1,1,1,1,1,\n1,0,0,0,1,\n1,0,1,0,1,\n1,1,1,1,1};",
        "-  -  -  -  -\n|  0  0  0  |\n|  0  +  0  |\n-  -  -  -  -",
    ] {
        assert_eq!(walls(map), plain, "{map}");
    }
}

#[test]
fn a_scenes_map_keeps_its_tabs_and_loses_its_empty_rows() {
    let walls = |map: &str| {
        let text = format!("[[wall]]\nmap = '''\n{map}'''");
        open("a.toml", &text).unwrap().scene.walls
    };
    let plain = walls("#.#\n..#\n.#.");
    assert_eq!(walls("#\t\t#\n\t\t#\n\t#"), plain);
    assert_eq!(walls("['# # ', '    ', '  # ', ' #  ']"), plain);
    assert_eq!(walls("4\nXXXX\nX..X\nXXXX"), walls("####\n#..#\n####"));
}

#[test]
fn a_start_mark_in_a_scenes_map_is_floor_and_a_note_says_so() {
    let scene = |mark: char, more: &str| {
        let map = format!("######\n#....#\n#{mark}...#\n######");
        sightline::formats::toml::read(&format!("[[wall]]\nmap = '''\n{map}\n'''\n{more}")).unwrap()
    };
    let marked = scene('P', "");
    says(
        marked.notes.concat(),
        &["`P`", "[[particle]]", "[1.5, 2.5]"],
    );
    assert_eq!(marked.scene, scene('.', "").scene);
    assert!(scene('.', "").notes.is_empty());
    assert!(
        scene('P', "[[particle]]\nposition = [2, 2]")
            .notes
            .is_empty()
    );
}
