//! A click on any pixel explains what that pixel shows.

use crate::answers::{staged, words_on};
use crate::heights::VIEW;
use crate::pictures_on_walls::quarters;
use crate::scenes::*;
use crate::user::User;
use sightline::formats::toml;
use sightline::geometry::dvec2;
use sightline::render::export::Export;
use sightline::scene::Panes;
use sightline::stage::{Pick, Seen};

fn pick(angle: f64, row: f64, text: &str) -> Pick {
    let text = format!("{VIEW}[aids]\npin = {{ angle = {angle}, row = {row} }}\n{text}");
    stage(&pane(&text, Panes::View, 400, 400))
        .pick()
        .unwrap()
        .clone()
}

#[test]
fn a_row_of_the_floor_or_the_ceiling_gives_a_depth_and_then_a_point() {
    let angle = 0.75_f64.atan().to_degrees();
    for (row, name) in [(0.0625, "floor"), (-0.0625, "ceiling")] {
        let Seen::Level(level) = pick(angle, row, "[ceiling]").seen else {
            panic!("expected the {name}")
        };
        assert_eq!(level.name, name);
        near(level.depth, 4.0);
        near(level.distance, 5.0);
        near(level.point.distance(dvec2(4.0, 3.0)), 0.0);
    }
    assert!(matches!(pick(0.0, -0.1, "").seen, Seen::Sky));
}

#[test]
fn the_floor_in_a_mirror_is_on_this_side_of_it() {
    let Seen::Level(level) = pick(0.0, 0.1, &walls("2 -9 2 9 mirror")).seen else {
        panic!("expected the floor")
    };
    assert!(level.point.distance(dvec2(1.5, 0.0)) < 1e-6);
}

#[test]
fn each_row_of_a_column_picks_its_own_piece() {
    let scene = walls("2 -9 2 9 height=0.3|4 -9 4 9 height=2.5");
    for (row, wall, height) in [(0.1, 0, 0.1), (-0.125, 1, 1.5)] {
        let Seen::Wall { piece, z } = pick(0.0, row, &scene).seen else {
            panic!("expected a wall")
        };
        assert_eq!(piece.sight.wall.0, wall);
        near(z, height);
    }
}

#[test]
fn a_sprite_tells_the_columns_in_which_a_wall_hides_it() {
    let sprite = "[[sprite]]\nposition = [2, 0]\nimage = 'a'\nheight = 0.8";
    let scene = format!("{}{sprite}{}", quarters(), walls("1 0.1 1 9"));
    let Seen::Sprite(sprite) = pick(0.0, 0.05, &scene).seen else {
        panic!("expected the sprite")
    };
    near(sprite.depth, 2.0);
    // Its edges are asin(0.2) to each side, which is 40.8 pixels.
    assert_eq!(sprite.columns, 159..241);
    assert_eq!((sprite.hidden.len(), &sprite.hidden[0]), (1, &(220..241)));
}

#[test]
fn the_texel_that_is_named_is_the_one_that_was_painted() {
    let scene = format!(
        "{VIEW}{}[floor]\ntexture = 'a'\n[ceiling]\ntexture = 'a'
[[particle]]\nposition = [0.3, 0.1]\nheading = 10\npitch = -8\neye = 0.4
[[sprite]]\nposition = [1.5, -0.3]\nimage = 'a'
[[circle]]\ncenter = [2, 1.4]\nradius = 0.5\ntexture = 'a'
[[wall]]\npoints = [[3, -9], [3, 9]]\ntexture = 'a'",
        quarters()
    );
    let mut moment = pane(&scene, Panes::View, 400, 400);
    let picture = Picture::of(&moment);
    let unpinned = stage(&moment);
    let bitmap = unpinned
        .scene()
        .images
        .iter()
        .next()
        .unwrap()
        .1
        .bitmap()
        .unwrap();
    let mut checked = 0;
    for i in 0..400 {
        let pixel = dvec2(f64::from(i % 20), f64::from(i / 20)) * 20.0 + 7.0;
        moment.aids.pin = unpinned.pin_at(pixel);
        let place = stage(&moment).pick().unwrap().texel.unwrap().uv() * 2.0;
        let is_well_inside = (place.fract() - 0.5).abs().max_element() < 0.3;
        if is_well_inside {
            let [red, green, blue, _] = bitmap.texel(place.x as usize, place.y as usize);
            assert_eq!(picture.at(pixel), [red, green, blue], "{pixel}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_click_pins_a_pixel_which_is_saved_and_a_second_click_unpins_it() {
    let mut user = User::new(built_in("textures"));
    let area = user.stage().views[0].area;
    let pixel = dvec2(
        area.center().x + 40.0,
        area.center().y + 0.2 * area.size().y,
    );
    user.drag(&[pixel]);
    let stage = user.stage();
    assert!(stage.pick().unwrap().texel.is_some());
    let saved = toml::write_moment(stage.scene(), &stage.state, &stage.aids);
    assert_eq!(
        toml::read(&saved).unwrap().switches.aids.pin,
        stage.aids.pin
    );
    let pinned = stage.pinned_pixel().unwrap();
    user.drag(&[pinned]);
    assert_eq!(user.pinned(), None);
}

fn told(aids: &str, scene: &str) -> String {
    let text = format!("{VIEW}[aids]\n{aids}\n{scene}");
    words_on(&staged(document(&text))).join(" | ")
}

#[test]
fn each_of_two_views_tells_its_own_height() {
    let text = "[view]\nfov = 90\nrays = 4\nfisheye = true\n[aids]\npin = 3\ncompare = 'correct'";
    let stage = staged(document(&format!("{text}{}", walls("4 -9 4 9"))));
    says(
        words_on(&stage).concat(),
        &["height 0.1 (", "height 0.125 ("],
    );
}

#[test]
fn the_walls_on_the_line_and_the_table_name_the_low_wall_that_is_pinned() {
    let scene = walls("4 -9 4 9|2 -9 2 9 height=0.3");
    let aids = "pin = { angle = 0, row = 0.1 }\nshow = ['candidates', 'formulas']";
    let words = [
        "hits wall 1",
        "crosses wall 1",
        "wall 1:  t = 2    ✓",
        "2 of 2 walls",
    ];
    says(told(aids, &scene), &words);
    let over_it = told(
        "pin = { angle = 0, row = 0 }\nshow = ['candidates']",
        &scene,
    );
    says(
        over_it,
        &["crosses wall 0", "wall 1:  t = 2    you see past it"],
    );

    let table = bytes(Export::Csv(moment_of(document(&scene), 400, 400)));
    let table = String::from_utf8(table).unwrap();
    assert!(table.lines().any(|row| row.ends_with(",1")), "{table}");
}

#[test]
fn a_sprite_is_not_called_hidden_where_it_shows_through_glass_or_over_a_top() {
    let sprite = "[[sprite]]\nposition = [3, 0]\nimage = 'a'\nheight = 1.6";
    let glass_box = "\n[[wall]]\npoints = [[1, 0.1], [2, 0.1], [2, 2], [1, 2]]\nclosed = true";
    let scene = format!("{}{sprite}{glass_box}\nopacity = 0.3", quarters());
    let Seen::Sprite(sprite) = pick(-5.0, -0.02, &scene).seen else {
        panic!("expected the sprite")
    };
    assert_eq!(sprite.hidden, []);
}

#[test]
fn an_aimed_ray_has_round_numbers_and_its_triangle_names_all_three_sides() {
    let aim = 0.75_f64.atan().to_degrees();
    let words = told(&format!("pin = {{ aim = {aim} }}"), &walls("4 -9 4 9"));
    says(
        &words,
        &["distance 5 |", "depth 4 |", "aside 3 |", "1 tall"],
    );
    assert!(!words.contains("| wall 1 |"), "{words}");
}

#[test]
fn a_cosine_near_one_is_not_printed_as_one() {
    let words = told("pin = { aim = 1.5 }", &walls("5.553 -9 5.553 9"));
    says(words, &["5.555 × 0.9997 = 5.553"]);
}

#[test]
fn high_on_a_tower_v_is_not_negative() {
    let tower = walls("2 -9 2 9 height=4 brick");
    says(
        told("pin = { angle = 0, row = -0.45 }", &tower),
        &["0.7 ÷ 1 = 0.7"],
    );
}

#[test]
fn the_side_view_of_the_floor_draws_its_similar_triangles() {
    let words = told("pin = { angle = 0, row = 0.125 }\nshow = ['side-view']", "");
    says(
        words,
        &[
            "eye height ÷ depth = row ÷ f",
            "f 0.5",
            "depth 2",
            "eye height | 0.5",
        ],
    );
}
