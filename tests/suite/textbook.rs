//! The tuned engine against the textbook one.

use crate::commands::Folder;
use crate::exports::texts;
use crate::scenes::*;
use crate::user::User;
use crate::worlds::{clutter, point};
use fastrand::Rng;
use sightline::app::{Effect, Settings};
use sightline::colors::Color;
use sightline::keys::Choice;
use sightline::optics::Engine;
use sightline::render::export::Moment;
use sightline::scene::{Panes, Preset, Rays, Surface};
use sightline::textbook;
use std::sync::Arc;

const WIDTH: usize = 240;
const HEIGHT: usize = 150;

/// A view of random walls in random colours, with random switches.
fn random_view(seed: u64) -> Moment {
    let rng = &mut Rng::with_seed(seed);
    let place = point(rng, 10.0).to_array();
    let heading = rng.u32(..360);
    let fov = [40, 90, 150, 360][rng.usize(..4)];
    let text =
        format!("[view]\nfov = {fov}\n[[particle]]\nposition = {place:?}\nheading = {heading}");
    let mut moment = pane(&text, Panes::View, WIDTH as u32, HEIGHT as u32);
    let mut walls = Vec::new();
    for (_, shape) in clutter(rng).iter().step_by(5) {
        // No two are alike, so the tuned painter has no corners to outline.
        let color = Color([walls.len() as u8, rng.u8(..), rng.u8(..)]);
        walls.push((
            shape,
            Surface {
                color,
                ..Surface::default()
            },
        ));
    }
    moment.world.edit(|scene| {
        scene.walls = Arc::new(walls.into_iter().collect());
        scene.view = scene.view.with(Preset::ALL[rng.usize(..Preset::ALL.len())]);
        scene.view.rays = [Rays::Auto, Rays::Count(37), Rays::Count(700)][rng.usize(..3)];
    });
    moment
}

fn by_textbook(moment: &Moment) -> Moment {
    let mut moment = moment.clone();
    moment.look.engine = Engine::Textbook;
    moment
}

#[test]
fn both_engines_make_the_same_columns() {
    for seed in 0..60 {
        let moment = random_view(seed);
        let fast = stage(&moment);
        let plain = stage(&by_textbook(&moment));
        assert_eq!(plain.cast().engine, Engine::Textbook);
        assert_eq!(fast.cast().columns.len(), plain.cast().columns.len());
        for (fast, plain) in fast.cast().columns.iter().zip(&plain.cast().columns) {
            near(fast.angle, plain.angle);
            assert_eq!(fast.sight.is_some(), plain.sight.is_some(), "seed {seed}");
            if let (Some(fast), Some(plain)) = (fast.sight, plain.sight) {
                assert_eq!(fast.wall, plain.wall, "seed {seed}");
                near(fast.point.distance(plain.point), 0.0);
                near(fast.distance, plain.distance);
                near(fast.depth, plain.depth);
                near(fast.height.unwrap_or(-1.0), plain.height.unwrap_or(-1.0));
                near(fast.brightness, plain.brightness);
            }
        }
    }
}

#[test]
fn both_engines_paint_the_same_walls() {
    let backdrop = [textbook::SKY, textbook::FLOOR].map(textbook::pixel);
    let mut wall_pixels = 0;
    for seed in 0..60 {
        let mut moment = random_view(seed);
        let fast = Picture::of(&moment);
        let plain = Picture::of(&by_textbook(&moment));
        // The tuned sky and floor are richer. A sweep that has not begun shows them alone.
        moment.aids.sweep = Some(Default::default());
        moment.aids.show.clear();
        let empty = Picture::of(&moment);

        let is_wall = |x: usize, y: usize| !backdrop.contains(&plain.pixels[y * WIDTH + x]);
        // The sweep's pointer is in the top rows.
        for y in 10..HEIGHT - 1 {
            for x in 0..WIDTH {
                // Only the tuned painter smooths a wall's top and bottom edge.
                let rows = [y - 1, y, y + 1].map(|y| is_wall(x, y));
                let is_at_horizon = y.abs_diff(HEIGHT / 2) <= 1;
                let expected = match rows {
                    [true, true, true] => plain.rgb(x, y),
                    [false, false, false] if !is_at_horizon => empty.rgb(x, y),
                    _ => continue,
                };
                wall_pixels += usize::from(rows[1]);
                let mut bytes = fast.rgb(x, y).into_iter().zip(expected);
                assert!(
                    bytes.all(|(a, b)| a.abs_diff(b) <= 1),
                    "seed {seed}, at {x}, {y}"
                );
            }
        }
    }
    assert!(wall_pixels > 10 * WIDTH * HEIGHT);
}

#[test]
fn the_textbook_engine_says_what_it_leaves_out() {
    let text = format!(
        "[view]\nrays = 1\n[aids]\npin = 0{}",
        walls("2 -1 2 1 mirror|-3 -1 -3 1")
    );
    let fast = moment_of(document(&text), 640, 400);
    let says = |moment: &Moment, words: &str| texts(&moment.svg().unwrap()).contains(&words.into());
    let has_notice = |moment: &Moment| {
        let rows = texts(&moment.svg().unwrap());
        rows.join(" ").contains(textbook::LEAVES_OUT)
    };
    assert!(says(&fast, "distance 7") && !has_notice(&fast));
    let plain = by_textbook(&fast);
    assert!(says(&plain, "distance 2") && has_notice(&plain));
}

#[test]
fn a_window_is_not_frozen_by_the_textbook_engine() {
    let rows = vec!["1 -1 1 1"; 400].join("|");
    let text = format!("[view]\nrays = 65536{}", walls(&rows));
    let mut moment = by_textbook(&moment_of(document(&text), 640, 400));
    moment.look.is_live = true;
    assert_eq!(stage(&moment).cast().engine, Engine::Fast);
    says(
        texts(&moment.svg().unwrap()).concat(),
        &["Too many walls and rays"],
    );
}

#[test]
fn the_commands_run_the_engine_that_is_named() {
    let scene = format!("[view]\nrays = 1{}", walls("2 -1 2 1 mirror|-3 -1 -3 1"));
    let folder = Folder::new().with("a.toml", &scene);
    let row = |engine| {
        folder.output(&format!(
            "cast a.toml --at 0,0 --heading 0 --engine {engine}"
        ))
    };
    says(row("fast"), &["0,0.0,-3.0,0.0,7.0,"]);
    says(row("textbook"), &["0,0.0,2.0,0.0,2.0,"]);

    folder.output("render a.toml --engine textbook --pane view --size 64x200 -o a.png");
    let picture = Picture::decode(&folder.read("a.png"));
    assert_eq!(picture.pixels[0], textbook::pixel(textbook::SKY));
}

#[test]
fn the_code_menu_switches_the_engine_for_this_run_only() {
    let mut user = User::new(built_in("pillar"));
    user.click("Code");
    user.click("Engine ▶");
    user.click("Textbook");
    assert_eq!(user.stage().cast().engine, Engine::Textbook);
    assert!(!user.session().is_unsaved());
    let [Effect::Remember(settings)] = &user.effects()[..] else {
        panic!("only the settings changed");
    };
    assert_eq!(
        Settings::from_toml(&settings.to_toml()).engine,
        Engine::Fast
    );
}
