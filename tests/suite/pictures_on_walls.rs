//! The user's images on walls, floors and sprites, in the 400-pixel view of `heights`.

use crate::heights::{BLUE, RED, VIEW};
use crate::scenes::*;
use sightline::colors::{Color, ImageId};
use sightline::formats::toml;
use sightline::geometry::{DVec2, WallId, dvec2};
use sightline::render::export::{Export, Moment};
use sightline::scene::Panes;
use sightline::things::Pose;

const GREEN: [u8; 3] = [0, 255, 0];
const WHITE: [u8; 3] = [255; 3];

/// An `[[image]]` table for a square image called "a".
pub fn image(side: u32, texel: impl Fn(u32, u32) -> [u8; 4]) -> String {
    use base64::Engine;
    let texels: Vec<_> = (0..side * side)
        .map(|i| texel(i % side, i / side))
        .collect();
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(texels.as_flattened()).unwrap();
    writer.finish().unwrap();
    let png = base64::engine::general_purpose::STANDARD.encode(png);
    format!("\n[[image]]\nname = 'a'\npng = '{png}'\n")
}

/// Red and green over blue and white.
pub fn quarters() -> String {
    image(2, |x, y| {
        let [red, green, blue] = [RED, GREEN, BLUE, WHITE][(2 * y + x) as usize];
        [red, green, blue, 255]
    })
}

fn view(text: &str) -> Moment {
    pane(&format!("{VIEW}{text}"), Panes::View, 400, 400)
}

const WALL: &str = "[[wall]]\npoints = [[2, -0.5], [2, 0.5]]\ntexture = 'a'\n";

#[test]
fn an_image_reads_the_right_way_round_from_both_sides_and_is_sharp_when_near() {
    for pose in ["position = [0, 0]", "position = [4, 0]\nheading = 180"] {
        let picture = Picture::of(&view(&format!("{}{WALL}[[particle]]\n{pose}", quarters())));
        let corner = [(198, 198), (201, 198), (198, 201), (201, 201)];
        assert_eq!(
            corner.map(|(x, y)| picture.rgb(x, y)),
            [RED, GREEN, BLUE, WHITE]
        );
    }
}

#[test]
fn an_image_slides_with_its_door() {
    let mut moment = view(&format!("{}{WALL}door = true", quarters()));
    moment.state.doors.set_opening(WallId(0), 0.25);
    let picture = Picture::of(&moment);
    assert_eq!([picture.rgb(172, 180), picture.rgb(178, 180)], [RED, GREEN]);
    assert_ne!(picture.rgb(230, 180), GREEN);
}

#[test]
fn an_image_on_the_floor_lies_as_on_the_map() {
    let picture = Picture::of(&view(&format!("{}[floor]\ntexture = 'a'", quarters())));
    let at = |point: DVec2| picture.at(200.0 + 200.0 * dvec2(point.y, 0.5) / point.x);
    let points = [[1.25, 0.25], [1.75, 0.25], [1.25, 0.75], [1.75, 0.75]];
    assert_eq!(
        points.map(|point| at(point.into())),
        [RED, GREEN, BLUE, WHITE]
    );
}

#[test]
fn a_sprite_stands_on_the_floor_as_tall_as_its_depth_says() {
    let sprite = "[[sprite]]\nposition = [2, 0]\nimage = 'a'\nheight = 0.8";
    let picture = Picture::of(&view(&format!("{}{sprite}", quarters())));
    let inside = [(162, 171), (238, 171), (162, 248), (238, 248)];
    assert_eq!(
        inside.map(|(x, y)| picture.rgb(x, y)),
        [RED, GREEN, BLUE, WHITE]
    );
    assert_ne!(picture.rgb(180, 168), RED);
    assert_ne!(picture.rgb(180, 251), BLUE);
}

#[test]
fn holes_show_what_is_behind_lend_no_colour_and_let_sight_pass() {
    let grate = image(2, |x, _| [[255, 0, 0, 255], [0, 255, 0, 0]][x as usize]);
    let mut moment = view(&format!("{grate}{WALL}{}", walls("3 -9 3 9 blue")));
    moment.state.bodies[0].pose.position.y = 0.004;
    let picture = Picture::of(&moment);
    assert_eq!([picture.rgb(180, 200), picture.rgb(220, 200)], [RED, BLUE]);
    assert!((140..260).all(|x| picture.rgb(x, 200)[1] == 0));
    assert!(moment.world.sight().sees(DVec2::ZERO, dvec2(2.5, 0.0)));
}

#[test]
fn a_fine_image_far_off_is_an_even_grey_from_anywhere() {
    let checks = image(256, |x, y| {
        [[0, 0, 0, 255], [255; 4]][((x + y) % 2) as usize]
    });
    let mut moment = view(&format!("{checks}{WALL}[floor]\ntexture = 'a'"));
    for step in 0..5 {
        moment.state.bodies[0].pose = Pose {
            position: dvec2(0.0013, 0.0007) * f64::from(step),
            ..Pose::default()
        };
        let picture = Picture::of(&moment);
        for (x, y) in [(190, 190), (211, 207), (30, 230), (350, 260)] {
            assert_eq!(picture.rgb(x, y), [188; 3]);
        }
    }
}

#[test]
fn a_stretched_image_covers_each_wall_once_from_both_sides() {
    let posters = walls(
        "2 -1.5 2 0 a fit=stretch base=0.3 height=0.4|2 0 2 1.5 a fit=stretch base=0.3 height=0.4",
    );
    for pose in ["position = [0, 0]", "position = [4, 0]\nheading = 180"] {
        let picture = Picture::of(&view(&format!(
            "{}{posters}[[particle]]\n{pose}",
            quarters()
        )));
        for left in [50, 200] {
            for inside in [
                [(0, 180), (149, 180), (0, 219), (149, 219)],
                [(73, 198), (76, 198), (73, 201), (76, 201)],
            ] {
                assert_eq!(
                    inside.map(|(x, y)| picture.rgb(left + x, y)),
                    [RED, GREEN, BLUE, WHITE]
                );
            }
        }
    }
}

#[test]
fn a_stretched_image_goes_once_round_a_circle() {
    let pillar =
        "[[circle]]\ncenter = [3, 0]\nradius = 1\nheight = 2\ntexture = 'a'\nfit = 'stretch'";
    let picture = Picture::of(&view(&format!("{}{pillar}", quarters())));
    let inside = [(145, 120), (255, 120), (145, 190), (255, 190)];
    assert_eq!(
        inside.map(|(x, y)| picture.rgb(x, y)),
        [RED, GREEN, BLUE, WHITE]
    );
}

#[test]
fn a_sprite_stands_at_its_base() {
    let sprite = "[[sprite]]\nposition = [2, 0]\nimage = 'a'\nheight = 0.8\nbase = 1";
    let picture = Picture::of(&view(&format!("{}{sprite}", quarters())));
    let inside = [(162, 71), (238, 71), (162, 148), (238, 148)];
    assert_eq!(
        inside.map(|(x, y)| picture.rgb(x, y)),
        [RED, GREEN, BLUE, WHITE]
    );
    assert_ne!(picture.rgb(180, 151), BLUE);
}

#[test]
fn a_transparent_colour_is_a_hole_also_once_saved_or_in_a_screenshot() {
    let sprite = "[[sprite]]\nposition = [2, 0]\nimage = 'a'\nheight = 1";
    let text = format!(
        "{VIEW}{}transparent = 'red'\n{sprite}{}",
        quarters(),
        walls("3 -9 3 9 blue")
    );
    let saved = toml::write(&document(&text)).unwrap();
    let screenshot = bytes(Export::Png(pane(&text, Panes::View, 40, 40)));
    let mut reader = png::Decoder::new(std::io::Cursor::new(screenshot))
        .read_info()
        .unwrap();
    reader.finish().unwrap();
    let held = reader.info().utf8_text[0].get_text().unwrap();
    for text in [text, saved, held] {
        let picture = Picture::of(&pane(&text, Panes::View, 400, 400));
        assert_eq!(
            [picture.rgb(180, 190), picture.rgb(220, 190)],
            [BLUE, GREEN]
        );
    }
}

#[test]
fn a_transparent_colour_can_be_found_in_the_corners_and_taken_back() {
    let only_image = |text: &str| document(text).scene.images.get(ImageId(0)).unwrap().clone();
    let dot = only_image(&image(3, |x, y| [u8::from((x, y) == (1, 1)), 0, 0, 255]));
    assert_eq!(dot.corner_color(), Some(Color([0; 3])));
    assert_eq!(only_image(&quarters()).corner_color(), None);
    let cut_out = dot.with_transparent(dot.corner_color());
    assert_ne!(cut_out, *dot);
    assert_eq!(cut_out.with_transparent(None).levels(), dot.levels());
}
