//! The picture has no holes, cracks or bands. The view is the 400-pixel one of `heights`.

use crate::heights::{BLUE, RED, VIEW, picture};
use crate::pictures_on_walls::{image, quarters};
use crate::scenes::*;
use sightline::colors::Color;
use sightline::geometry::{DVec2, WallId, dvec2};
use sightline::optics::{Face, MAX_PIECES};
use sightline::scene::Panes;

/// Red, with holes along its top.
fn battlement() -> String {
    image(64, |_, y| [255, 0, 0, if y < 16 { 0 } else { 255 }])
}

/// The sky and the floor have green and blue in them, and red walls have none.
fn is_red([_, green, blue]: [u8; 3]) -> bool {
    green <= 2 && blue <= 2
}

/// Whether these rows of the middle columns are red all over.
#[track_caller]
fn assert_red(picture: &Picture, rows: std::ops::Range<usize>) {
    for y in rows {
        for x in 190..210 {
            assert!(
                is_red(picture.rgb(x, y)),
                "{:?} at {x}, {y}",
                picture.rgb(x, y)
            );
        }
    }
}

#[test]
fn a_crown_with_holes_in_its_image_is_solid_from_below() {
    let tower = "[[circle]]\ncircles = '''\n3 0 0.5 red height=2\n3 0 1 a base=2 height=1\n'''";
    assert_red(&picture(&format!("{}{tower}", battlement())), 10..230);
}

#[test]
fn a_wall_that_stands_on_another_leaves_no_crack() {
    for upper in ["red", "a"] {
        let lower = "3 -1 5 1 red";
        let upper = format!("3 -1 5 1 {upper} base=1");
        for rows in [format!("{lower}|{upper}"), format!("{upper}|{lower}")] {
            assert_red(
                &picture(&format!("{}{}", battlement(), walls(&rows))),
                150..220,
            );
        }
    }
}

#[test]
fn an_image_does_not_wrap_round_at_the_top_of_its_wall() {
    let picture = picture(&format!(
        "{}{}{}",
        quarters(),
        walls("1.9 -0.5 1.9 0.5 a"),
        walls("3 -9 3 9 black height=3")
    ));
    // Its top is at 147.37.
    for y in 146..150 {
        assert!(is_red(picture.rgb(170, y)), "row {y}");
    }
}

#[test]
fn the_wall_that_blocks_sight_is_the_last_piece_of_the_longest_stack() {
    let kerbs: Vec<_> = (0..2 * MAX_PIECES)
        .map(|i| {
            format!(
                "{x} -1 {x} 1 height=0.1 opacity=0.1",
                x = 1.5 + i as f64 / 200.0
            )
        })
        .collect();
    for end in ["12 -8 12 8 red", "6 -8 6 8 mirror|-1 -8 -1 8 red height=3"] {
        let text = walls(&format!("{end}|{}", kerbs.join("|")));
        let cast = cast(&format!("{VIEW}{text}"));
        let pieces = cast.stack(480);
        assert!(pieces.len() <= MAX_PIECES + 2);
        assert_eq!(
            pieces.last().unwrap().sight.wall,
            cast.columns[480].sight.unwrap().wall
        );
        assert_red(&picture(&text), 193..196);
    }
}

#[test]
fn tops_and_undersides_count_as_pieces() {
    let rings: Vec<_> = (0..600)
        .map(|i| format!("0 0 {}", 1.0 + f64::from(i) / 100.0))
        .collect();
    let rings = format!(
        "[[circle]]\nbase = 0.8\nheight = 0.1\nopacity = 0.1\ncircles = '''\n{}\n'''",
        rings.join("\n")
    );
    let few = cast(&format!("[view]\nrays = 1\n{rings}"));
    assert_eq!(few.stack(0).len(), MAX_PIECES);
    assert!(matches!(few.stack(0)[0].face, Face::Lid { .. }));
}

#[test]
fn hidden_tops_count_towards_the_limit_too() {
    let rings: Vec<_> = (0..600)
        .map(|i| format!("10 0 {}", 8.0 + f64::from(i) / 600.0))
        .collect();
    let rings = format!(
        "[[circle]]\nheight = 0.1\ncircles = '''\n{}\n'''",
        rings.join("\n")
    );
    // The first wall hides all the rings, but not the second.
    let low_walls = walls("0.5 -9 0.5 9 height=0.499|30 -9 30 9 base=0.6 height=0.1|40 -9 40 9");
    let stack = cast(&format!("[view]\nrays = 1\n{rings}{low_walls}"))
        .stack(0)
        .to_vec();
    let shown: Vec<u32> = stack.iter().map(|piece| piece.sight.wall.0).collect();
    assert_eq!(shown, [0, 2]);
}

#[test]
fn a_shape_that_touches_a_mirror_looks_the_same_in_either_order() {
    let mirror = "[[wall]]\npoints = [[3, -1], [3, 1]]\nmirror = true\n";
    for (near, build, row) in [
        (2, "height = 0.2", 217),
        (-1, "base = 0.8\nheight = 0.1", 183),
    ] {
        let shape = format!(
            "[[wall]]\npoints = [[{near}, -0.5], [3, -0.5], [3, 0.5], [{near}, 0.5]]\nclosed = true\ncolor = 'red'\n{build}\n"
        );
        let shape_first = picture(&format!("{shape}{mirror}"));
        assert_red(&shape_first, row..row + 1);
        assert_eq!(
            shape_first.share_unlike(&picture(&format!("{mirror}{shape}")), 0),
            0.0
        );
    }
}

#[test]
fn an_image_blocks_sight_if_nineteen_in_twenty_texels_are_half_opaque() {
    for (clear_rows, alpha, blocks) in [
        (20, 254, true),
        (20, 128, true),
        (20, 127, false),
        (1, 0, true),
        (2, 0, false),
    ] {
        let image = image(20, |_, y| {
            [255, 0, 0, if y < clear_rows { alpha } else { 255 }]
        });
        let text = format!("{image}{}", walls("2 -9 2 9 a|3 -9 3 9 blue height=3"));
        let (world, _) = start(&text);
        assert_eq!(
            world.sight().sees(DVec2::ZERO, dvec2(2.5, 0.0)),
            !blocks,
            "{clear_rows} rows of {alpha}"
        );
        if alpha == 0 {
            assert_eq!(picture(&text).rgb(200, 152), BLUE);
        }
    }
}

fn fine_checks() -> String {
    image(64, |x, y| {
        [[0, 0, 0, 255], [255; 4]][((x + y) % 2) as usize]
    })
}

#[test]
fn a_fine_image_gives_the_same_light_at_every_depth() {
    // A texel is as large as a pixel at the depth 3.125.
    for depth in [1.3, 1.9, 2.3, 2.7, 3.05, 3.2, 5.0] {
        let picture = picture(&format!(
            "{}{}",
            fine_checks(),
            walls(&format!("{depth} -9 {depth} 9 a"))
        ));
        let light = |i: usize| Color(picture.rgb(i % 400, 185 + i / 400)).linear().x;
        let mean = (0..400 * 30).map(light).sum::<f32>() / (400.0 * 30.0);
        assert!((mean - 0.5).abs() < 0.015, "{mean} at the depth {depth}");
    }
}

#[test]
fn a_slanted_wall_turns_blurred_with_no_line() {
    let stripes = image(64, |_, y| [[0, 0, 0, 255], [255; 4]][(y % 2) as usize]);
    let picture = picture(&format!("{stripes}{}", walls("0.1 0.5 9 0.5 a")));
    let contrast = |x: usize| {
        let bytes = || (185..215).map(|y| picture.rgb(x, y)[0]);
        bytes().max().unwrap() - bytes().min().unwrap()
    };
    assert!(contrast(260) < 5 && contrast(350) > 250);
    for x in 260..350 {
        assert!(contrast(x).abs_diff(contrast(x + 1)) < 90, "at {x}");
    }
}

#[test]
fn a_doors_handle_is_on_its_leading_edge_from_both_sides() {
    let handle = image(4, |x, _| {
        if x == 3 {
            [255, 0, 0, 255]
        } else {
            [0, 0, 255, 255]
        }
    });
    // A quarter open, its leading edge is at y = 0.25.
    for (pose, x) in [
        ("position = [0, 0]", 212),
        ("position = [4, 0]\nheading = 180", 188),
    ] {
        let text = format!(
            "{VIEW}{handle}{}[[particle]]\n{pose}",
            walls("2 -0.5 2 0.5 a door")
        );
        let mut moment = pane(&text, Panes::View, 400, 400);
        moment.state.doors.set_opening(WallId(0), 0.25);
        let picture = Picture::of(&moment);
        assert_eq!(
            [picture.rgb(x, 200), picture.rgb(400 - x, 200)],
            [RED, BLUE]
        );
    }
}

#[test]
fn a_roof_hides_only_the_part_of_a_sprite_that_is_behind_it() {
    let blue = image(1, |_, _| [0, 0, 255, 255]);
    let roof = "[[circle]]\ncenter = [3, 0]\nradius = 1\nbase = 1\nheight = 0.1\ncolor = 'red'\n";
    let sprite = |keys: &str| {
        picture(&format!(
            "{blue}{roof}[[sprite]]\nposition = [3, 0]\nimage = 'a'\n{keys}"
        ))
    };
    for picture in [sprite("base = 1.1\nheight = 1"), sprite("height = 2.1")] {
        assert_eq!(picture.rgb(200, 120), BLUE);
        assert_red(&picture, 141..165);
    }
    assert_eq!(sprite("height = 2.1").rgb(200, 170), BLUE);
}

#[test]
fn the_plain_engines_show_the_walls_that_block_sight_in_their_images_colours() {
    use sightline::optics::Engine;
    let red = image(1, |_, _| [255, 0, 0, 255]);
    let room = walls("1 -9 1 9 blue height=0.2|2 -9 2 9 a height=3");
    // This fault moves no wall, so both views must have the same ones.
    let beside_a_fault = "faults = ['flipped-texture']\n[aids]\ncompare = 'correct'\n";
    for (keys, engine) in [
        (beside_a_fault, Engine::Fast),
        (beside_a_fault, Engine::Textbook),
        ("", Engine::Textbook),
    ] {
        let mut moment = pane(&format!("{VIEW}{keys}{red}{room}"), Panes::View, 400, 400);
        moment.look.engine = engine;
        let picture = Picture::of(&moment);
        for view in &stage(&moment).views {
            assert!(is_red(picture.at(view.area.center() + 0.5)));
            for column in &view.cast.columns {
                let sight = column.sight.unwrap();
                assert_eq!(sight.wall, WallId(1));
                near(sight.height.unwrap(), 0.25);
            }
        }
    }
}

#[test]
fn of_two_walls_in_one_place_the_first_is_in_front_in_every_column() {
    let rows = "2 -0.7 3.1 0.4 a|0.9 -1.8 4.2 1.5 blue|-1 -1 -1 1 mirror";
    assert_red(
        &picture(&format!("{}{}", battlement(), walls(rows))),
        195..215,
    );
}
