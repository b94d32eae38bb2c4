//! Walls of any height, glass and looking up, against answers that can be worked on paper.
//!
//! Unless a test says otherwise the view is 90° wide, so `f` is ½, and 400 pixels a side. A point
//! `z` above the floor at `depth` is then in the row `200 − 200 · (z − eye) / depth`.

use crate::scenes::*;
use sightline::colors::Color;
use sightline::geometry::{DVec2, dvec2};
use sightline::optics::{Face, MAX_PIECES};
use sightline::render::export::pieces_csv;
use sightline::scene::Panes;

pub const VIEW: &str = "[view]\nfov = 90\nrays = 'auto'\nfalloff = 'none'\n";
const ONE_RAY: &str = "[view]\nfov = 90\nrays = 1\nfalloff = 'none'\n";
pub const RED: [u8; 3] = [255, 0, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];

pub fn picture(text: &str) -> Picture {
    Picture::of(&pane(&format!("{VIEW}{text}"), Panes::View, 400, 400))
}

/// The first and the last row of the middle column that have this colour.
fn rows_of(picture: &Picture, color: [u8; 3]) -> Option<(usize, usize)> {
    let column: Vec<_> = picture.column(200).collect();
    let first = column.iter().position(|&found| found == color)?;
    Some((first, column.iter().rposition(|&found| found == color)?))
}

/// The walls that the middle ray shows.
fn shown(text: &str) -> Vec<u32> {
    let cast = cast(&format!("{ONE_RAY}{text}"));
    let pieces = cast.stack(0);
    let sides = pieces.iter().filter(|piece| piece.face == Face::Side);
    sides.map(|piece| piece.sight.wall.0).collect()
}

#[test]
fn a_tall_wall_shows_over_a_low_one() {
    let picture = picture(&walls("2 -9 2 9 red height=0.3|4 -9 4 9 blue height=2.5"));
    assert_eq!(rows_of(&picture, RED), Some((220, 249)));
    assert_eq!(rows_of(&picture, BLUE), Some((100, 219)));
}

#[test]
fn looking_up_moves_every_row_down_alike() {
    let particle = "[[particle]]\nposition = [0, 0]\npitch = 26.56505117707799";
    // The tangent of that pitch is ½, which is 100 pixels.
    let picture = picture(&format!("{particle}{}", walls("2 -9 2 9 red")));
    assert_eq!(rows_of(&picture, RED), Some((250, 349)));
}

#[test]
fn a_lower_eye_sees_more_of_a_wall_above_the_horizon() {
    let particle = "[[particle]]\nposition = [0, 0]\neye = 0.2";
    let picture = picture(&format!("{particle}{}", walls("2 -9 2 9 red")));
    assert_eq!(rows_of(&picture, RED), Some((120, 219)));
}

#[test]
fn a_ceiling_cuts_what_is_taller() {
    let picture = picture(&format!("[ceiling]{}", walls("2 -9 2 9 red height=3")));
    assert_eq!(rows_of(&picture, RED), Some((150, 249)));
}

#[test]
fn only_a_closed_shape_that_the_eye_is_not_in_has_a_top() {
    let block = |points: &str| {
        picture(&format!(
            "[[wall]]\npoints = {points}\nheight = 0.25\ncolor = 'red'"
        ))
    };
    let top = Color::from_linear(Color(RED).linear() * 0.75).0;
    let closed = block("[[1, -1], [2, -1], [2, 1], [1, 1], [1, -1]]");
    assert_eq!(rows_of(&closed, top), Some((225, 249)));
    assert_eq!(
        rows_of(&block("[[1, 1], [1, -1], [2, -1], [2, 1]]"), top),
        None
    );
    assert_eq!(
        rows_of(
            &block("[[-1, -1], [2, -1], [2, 1], [-1, 1], [-1, -1]]"),
            top
        ),
        None
    );
}

#[test]
fn glass_is_blended_as_light() {
    let picture = picture(&walls("2 -9 2 9 white opacity=0.5|3 -9 3 9 black"));
    // Half of white's light is the byte 188, and not 128.
    assert!(
        picture
            .rgb(200, 200)
            .iter()
            .all(|byte| byte.abs_diff(188) <= 1)
    );
}

#[test]
fn a_ray_goes_on_only_while_something_can_show() {
    assert_eq!(
        shown(&walls("1 -1 1 1|2 -1 2 1 height=1.4|3 -1 3 1 height=2.1")),
        [0, 2]
    );
    assert_eq!(
        shown(&walls("1 -1 1 1 height=0.4|1 -1 1 1 base=0.6|5 -1 5 1")),
        [0, 1, 2]
    );
    let panes: Vec<_> = (1..300)
        .map(|x| format!("{x} -1 {x} 1 opacity=0.1"))
        .collect();
    assert_eq!(shown(&walls(&panes.join("|"))).len(), MAX_PIECES);
}

#[test]
fn hidden_walls_do_not_use_up_a_rays_pieces() {
    let kerbs: Vec<_> = (2..200)
        .map(|x| format!("{x} -1 {x} 1 height=0.1"))
        .collect();
    let rows = format!(
        "1 -1 1 1 height=0.5|{}|300 -1 300 1 height=9",
        kerbs.join("|")
    );
    assert_eq!(shown(&walls(&rows)), [0, 199]);
}

#[test]
fn the_plain_row_is_the_first_wall_that_blocks_sight_and_all_has_a_row_for_each() {
    let rows = "1 -1 1 1 height=0.2|2 -1 2 1 opacity=0.5|3 -1 3 1 base=0.7|4 -1 4 1 height=2";
    let cast = cast(&format!("{ONE_RAY}{}", walls(rows)));
    let sight = cast.columns[0].sight.unwrap();
    assert_eq!(sight.wall.0, 3);
    near(sight.height.unwrap(), 2.0 * 0.5 / 4.0);

    let mut table = Vec::new();
    pieces_csv(&mut table, &cast, None).unwrap();
    let table = String::from_utf8(table).unwrap();
    let height = |row: &str| row.split(',').nth(6).unwrap().parse().unwrap();
    let heights: Vec<f64> = table.lines().skip(1).map(height).collect();
    assert_eq!(heights.len(), 4);
    for (found, expected) in heights.into_iter().zip([0.1, 0.25, 0.5 / 3.0, 0.25]) {
        near(found, expected);
    }
}

#[test]
fn sight_and_walking_are_blocked_by_different_walls() {
    for (build, is_seen_past, is_walked_past) in [
        ("", false, false),
        ("height=0.4", true, false),
        ("opacity=0.9", true, false),
        ("base=0.55", true, false),
        ("base=0.6", true, true),
        ("mirror height=0.1 base=2 opacity=0.5", false, false),
    ] {
        let (world, _) = start(&walls(&format!("1 -1 1 1 {build}")));
        let behind = dvec2(2.0, 0.0);
        assert_eq!(
            world.sight().sees(DVec2::ZERO, behind),
            is_seen_past,
            "{build}"
        );
        assert_eq!(
            world.terrain().is_clear(DVec2::ZERO, behind),
            is_walked_past,
            "{build}"
        );
    }
    let (ordinary, _) = start(&walls("1 -1 1 1"));
    assert!(std::ptr::eq(ordinary.sight(), ordinary.index()));
    assert!(std::ptr::eq(ordinary.terrain().walls, ordinary.index()));
}

#[test]
fn shading_halves_one_kind_of_side_or_takes_the_cosine() {
    let brightness = |shading: &str, row: &str| {
        ahead(&format!("{ONE_RAY}shading = '{shading}'{}", walls(row))).brightness
    };
    near(brightness("sides", "2 -1 2 1"), 1.0);
    near(brightness("sides", "0 -1 8 1"), 0.5);
    near(brightness("facing", "1 -3 9 3"), 0.6);
}

#[test]
fn a_low_wall_hides_only_the_foot_of_a_sprite_and_glass_tints_it() {
    let other = "[[particle]]\nposition = [0, 0]\n[[particle]]\nposition = [2, 0]\ncolor = 'blue'";
    let behind_a_wall = picture(&format!("{other}{}", walls("1 -9 1 9 red height=0.375")));
    assert_eq!(behind_a_wall.rgb(200, 220), BLUE);
    assert_eq!(behind_a_wall.rgb(200, 230), RED);
    let [red, _, blue] =
        picture(&format!("{other}{}", walls("1 -9 1 9 red opacity=0.5"))).rgb(200, 230);
    assert!(red.abs_diff(188) <= 1 && blue.abs_diff(188) <= 1);
}

#[test]
fn an_svg_has_low_walls_as_shapes_and_glass_as_a_picture() {
    let svg = |rows: &str| {
        let text = format!("{ONE_RAY}{}", walls(rows));
        pane(&text, Panes::View, 400, 400).svg().unwrap()
    };
    let opaque = svg("2 -9 2 9 red height=0.3|4 -9 4 9 blue height=2.5");
    assert!(!opaque.contains("<image"));
    assert!(opaque.find("#0000ff").unwrap() < opaque.find("#ff0000").unwrap());
    assert!(svg("2 -9 2 9 opacity=0.5").contains("<image"));
}

#[test]
fn a_ray_finds_its_wall_by_way_of_a_mirror_that_a_low_wall_hides() {
    let particle = "[[particle]]\nposition = [0, 0]\neye = 0.1";
    let room = walls("1 -9 1 9 red height=0.4|5 -9 5 9 mirror|-2 -9 -2 9 blue");
    let moment = pane(&format!("{ONE_RAY}{particle}{room}"), Panes::View, 9, 9);
    let stage = stage(&moment);
    let cast = stage.cast();
    let shown: Vec<_> = cast
        .stack(0)
        .iter()
        .map(|piece| piece.sight.wall.0)
        .collect();
    assert_eq!(shown, [0]);
    let sight = cast.columns[0].sight.unwrap();
    assert_eq!((sight.wall.0, sight.distance), (2, 12.0));
    assert_eq!(cast.bounces(&cast.columns[0]).len(), 1);
}
