//! The formulas, and the pixels that they become.

use crate::scenes::*;
use sightline::optics::MAX_BOUNCES;
use sightline::render::largest_bend;
use sightline::scene::Panes;
use std::f64::consts::{FRAC_PI_2, PI};

const ONE_RAY: &str = "[view]\nrays = 1\nfov = 90\n";
const RED: [u8; 3] = [255, 0, 0];

fn head_on(view: &str, x: f64) -> String {
    format!("{view}{}", walls(&format!("{x} -100 {x} 100")))
}

#[test]
fn height_is_one_over_depth_and_brightness_its_square() {
    let sight = |x| ahead(&head_on(ONE_RAY, x));
    near(sight(1.0).height.unwrap(), 0.5);
    near(sight(2.0).height.unwrap(), 0.25);
    near(sight(4.0).brightness / sight(8.0).brightness, 4.0);
    near(sight(5.0).brightness, 0.25);
    near(sight(1.0).brightness, 1.0);
}

#[test]
fn rays_go_through_the_middles_of_their_columns() {
    let angles = |spacing| {
        let cast = cast(&format!(
            "[view]\nrays = 4\nfov = 90\nspacing = '{spacing}'"
        ));
        cast.columns.into_iter().map(|column| column.angle)
    };
    for ((flat, even), s) in angles("flat")
        .zip(angles("angles"))
        .zip([-0.75, -0.25, 0.25, 0.75])
    {
        near(flat.tan(), s);
        near(even, s * PI / 4.0);
    }
}

#[test]
fn the_cosine_flattens_a_wall_and_fisheye_leaves_it_out() {
    let sights = |fisheye| {
        let cast = cast(&head_on(
            &format!("[view]\nrays = 4\nfov = 90\nfisheye = {fisheye}"),
            4.0,
        ));
        cast.columns
            .iter()
            .map(|column| column.sight.unwrap())
            .collect::<Vec<_>>()
    };
    sights(false)
        .iter()
        .for_each(|sight| near(sight.depth, 4.0));
    near(sights(true)[3].depth, 5.0);
    near(sights(true)[3].height.unwrap(), 0.1);
}

#[test]
fn the_first_sketch_is_linear_and_parabolic() {
    let sight = ahead(&format!(
        "{ONE_RAY}preset = 'first-sketch'{}",
        walls("2 -4 2 4")
    ));
    near(sight.height.unwrap(), 0.75);
    near(sight.brightness, 1.0 - 1.0 / 16.0);
}

#[test]
fn a_wide_screen_bends_smoothly_into_a_panorama() {
    let room = "\n[[circle]]\ncenter = [0, 0]\nradius = 3";
    let last = |fov: f64| cast(&format!("[view]\nrays = 2\nfov = {fov}{room}")).columns[1].clone();
    // At 240°, k is a quarter.
    let angle = 4.0 * (0.5 * 30_f64.to_radians().tan()).atan();
    near(last(240.0).angle, angle);
    near(last(240.0).sight.unwrap().depth, 3.0 * (angle / 4.0).cos());
    near(last(360.0).angle, FRAC_PI_2);
    near(last(360.0).sight.unwrap().depth, 3.0);
    for fov in [120.0, 180.0, 359.999] {
        let height = |fov| last(fov).sight.unwrap().height.unwrap();
        assert!((height(fov) - height(fov + 0.001)).abs() < 1e-5);
    }
}

#[test]
fn with_even_angles_a_column_behind_the_eye_has_no_height() {
    let cast = cast(
        "[view]\nrays = 6\nfov = 360\nspacing = 'angles'\n[[circle]]\ncenter = [0, 0]\nradius = 9",
    );
    let sights: Vec<_> = cast
        .columns
        .iter()
        .map(|column| column.sight.unwrap())
        .collect();
    let has_height: Vec<_> = sights.iter().map(|sight| sight.height.is_some()).collect();
    assert_eq!(has_height, [false, false, true, true, false, false]);
    near(sights[0].brightness, 1.0);
    assert!(cast.lens.remark().is_some());
}

#[test]
fn projection_never_picks_the_hit() {
    let text = format!(
        "[view]\nrays = 9\nfov = 270\nspacing = 'angles'{}",
        walls("-2 0 -2 5|-1 0 -1 5")
    );
    let column = &cast(&text).columns[8];
    near(column.angle.to_degrees(), 120.0);
    near(column.sight.unwrap().distance, 2.0);
}

#[test]
fn a_side_wall_is_straight_only_on_a_flat_screen() {
    let bend = |spacing| {
        let text = format!(
            "[view]\nfov = 90\nrays = 'auto'\nspacing = '{spacing}'{}",
            walls("1 1 1000 1")
        );
        let stage = stage(&pane(&text, Panes::View, 960, 720));
        largest_bend(&stage, &stage.views[0])
    };
    assert!(bend("flat") < 1e-6);
    assert!((20.0..24.0).contains(&bend("angles")), "{}", bend("angles"));
}

#[test]
fn a_walls_pixel_is_its_colour_times_its_brightness_in_linear_light() {
    let picture = Picture::of(&pane(
        &head_on("[view]\nfov = 90", 5.0),
        Panes::View,
        400,
        300,
    ));
    assert_eq!(picture.rgb(200, 150), [137; 3]);
    assert_eq!(picture.column(7).filter(|&rgb| rgb == [137; 3]).count(), 40);
}

#[test]
fn a_wall_at_the_eye_fills_the_view() {
    for x in [1e-3, 1e-9] {
        let text = format!("{}color = 'red'\ntexture = 'brick'", head_on("", x));
        let picture = Picture::of(&pane(&text, Panes::View, 64, 64));
        assert!(
            picture
                .column(20)
                .all(|[red, green, _]| red > 100 && green == 0),
            "at {x}"
        );
    }
}

#[test]
fn a_miss_shows_only_floor_and_sky() {
    let text = format!("{}color = 'red'", walls("2 0 2 9"));
    let picture = Picture::of(&pane(&text, Panes::View, 200, 200));
    assert!(picture.column(50).all(|rgb| rgb != RED) && picture.column(150).any(|rgb| rgb == RED));
}

#[test]
fn sprites_are_as_tall_as_their_depth_says_and_hide_behind_walls() {
    let picture = |more: &str| {
        let exits = "[[exit]]\nposition = [4, 0]\n[[exit]]\nposition = [4, 3]";
        Picture::of(&pane(
            &format!("[view]\nfov = 90\nrays = 'auto'\n{exits}{more}"),
            Panes::View,
            800,
            400,
        ))
    };
    let tall = |picture: &Picture, x| {
        picture
            .column(x)
            // Only the exit is green.
            .filter(|&[red, green, blue]| green.saturating_sub(red.max(blue)) > 10)
            .count()
    };
    let (open, walled) = (picture(""), picture(&walls("2 0 2 9")));
    assert!(tall(&open, 400) > 70 && tall(&open, 400).abs_diff(tall(&open, 700)) <= 1);
    assert!(tall(&walled, 395) > 60 && tall(&walled, 405) == 0);
}

#[test]
fn a_texture_reads_the_same_way_round_from_both_sides() {
    let from = |x, heading| {
        let particle = format!("[[particle]]\nposition = [{x}, 0]\nheading = {heading}");
        let text = format!(
            "[view]\nrays = 'auto'\n{particle}{}texture = 'stone'",
            walls("2 -1 2 1")
        );
        let picture = Picture::of(&pane(&text, Panes::View, 240, 60));
        (30..210).map(|x| picture.rgb(x, 20)).collect::<Vec<_>>()
    };
    let (front, back) = (from(0, 0), from(4, 180));
    assert_eq!(front, back);
    assert!(
        front.iter().ne(front.iter().rev()),
        "the texture is lopsided"
    );
}

#[test]
fn a_far_texture_fades_to_its_mean() {
    let text = format!(
        "{}texture = 'checker'",
        head_on("[view]\nrays = 'auto'\nfalloff = 'none'", 60.0)
    );
    let picture = Picture::of(&pane(&text, Panes::View, 240, 60));
    assert!((0..240).all(|x| picture.rgb(x, 30) == picture.rgb(0, 30)));
}

#[test]
fn a_mirror_makes_the_ray_longer() {
    let sight = ahead(&format!("{ONE_RAY}{}", walls("2 -1 2 1 mirror|-3 -1 -3 1")));
    near(sight.distance, 7.0);
    assert_eq!(sight.wall.0, 1);
    let ball = "[[circle]]\ncenter = [3, 0]\nradius = 1\nmirror = true";
    near(
        ahead(&format!("{ONE_RAY}{ball}{}", walls("-3 -1 -3 1"))).distance,
        7.0,
    );
}

#[test]
fn a_ray_among_mirrors_ends_and_never_gets_behind_them() {
    let facing = cast(&format!(
        "{ONE_RAY}{}mirror = true",
        walls("1 -1 1 1|-1 -1 -1 1")
    ));
    assert_eq!(facing.bounces(&facing.columns[0]).len(), MAX_BOUNCES);
    near(facing.columns[0].sight.unwrap().distance, 17.0);

    let diamond =
        "[[wall]]\npoints = [[2, 0], [0, 2], [-2, 0], [0, -2]]\nclosed = true\nmirror = true";
    let cast = cast(&format!("[view]\nfov = 360\nrays = 361\n{diamond}"));
    for column in &cast.columns {
        assert!(column.sight.unwrap().point.abs().element_sum() < 2.0 + 1e-9);
    }
}

#[test]
fn an_unrelated_far_wall_changes_no_number() {
    let far = walls("1e9 50 1e9 51");
    let plain = format!("{ONE_RAY}{}", walls("2 -1 2 1 mirror|-1 -1 -1 1"));
    assert_eq!(ahead(&format!("{plain}{far}")).distance, 5.0);

    // The middle ray goes right into a corner of two mirrors.
    let room = format!(
        "[view]\nrays = 41\nfov = 300\n[[light]]\nposition = [-1, 0.3]\nreach = 0.5{}
[[circle]]\ncenter = [0.3, 1.1]\nradius = 0.3\nmirror = true",
        walls("0 -3 3 0 mirror|3 0 0 3 mirror|0 3 -3 0.4|-3 0.4 0 -3")
    );
    let alone = cast(&room);
    let with_far = cast(&format!("{room}{far}"));
    for (alone, with_far) in alone.columns.iter().zip(&with_far.columns) {
        let alone = alone.sight.unwrap();
        let with_far = with_far.sight.unwrap();
        near(with_far.distance, alone.distance);
        near(with_far.point.distance(alone.point), 0.0);
        near(with_far.brightness, alone.brightness);
    }
}
