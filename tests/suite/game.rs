//! Sentries and the dark maze, played with scripted controls.

use crate::scenes::*;
use sightline::formats::toml;
use sightline::games::dark_maze::Game;
use sightline::games::dark_maze::Outcome;
use sightline::geometry::{DVec2, dvec2};
use sightline::scene::{Aids, Recipe, State};
use sightline::sim::{Controls, Intent, Sim};
use sightline::world::World;

fn run(text: &str, seconds: f64) -> State {
    let (world, mut state) = start(text);
    Sim::default().run(&world, &mut state, seconds);
    state
}

fn sentry(keys: &str, rows: &str) -> String {
    format!(
        "[[sentry]]\nposition = [4, 0]\nheading = 180\n{keys}{}",
        walls(rows)
    )
}

#[test]
fn a_sentry_sees_a_corner_whose_centre_is_hidden() {
    let look = |keys| {
        let (world, state) = start(&sentry(keys, "1 -5 1 0.02"));
        world.scene().pieces.sentries[0].watch(&world.arena(&state))
    };
    assert!(
        look("")
            .seen
            .is_some_and(|point| point.y > 0.0 && point.length() < 0.2)
    );
    assert_eq!(
        (look("aim = 'center'").seen, look("aim = 'center'").blocked),
        (None, vec![dvec2(1.0, 0.0)])
    );
    assert_eq!(look("range = 3").seen, None);
}

#[test]
fn a_sentry_hits_at_its_rate_and_never_through_a_wall() {
    for weapon in ["bullet", "laser"] {
        let keys = format!("weapon = '{weapon}'\nrate = 2\nspread = 0");
        let hits = run(&sentry(&keys, ""), 4.9).game.sentries.wounds[0].hits;
        assert_eq!(hits, if weapon == "laser" { 10 } else { 9 });
        let shielded = run(&sentry(&keys, "0.2 -5 0.2 5"), 5.0);
        assert!(
            shielded.game.sentries.wounds[0].hits == 0
                && shielded.game.sentries.bullets.is_empty()
                && shielded.game.sentries.beams.is_empty()
        );
    }
}

#[test]
fn bullets_ricochet_but_never_leave_a_closed_room() {
    let keys = "rate = 60\nspread = 45\nricochets = 8";
    let (world, mut state) = start(&sentry(keys, "-1 -1 5 -1|5 -1 5 1|5 1 -1 1|-1 1 -1 -1"));
    let mut has_bounced = false;
    for _ in 0..600 {
        Sim::default().step(&world, &mut state, Controls::default());
        assert!(
            state
                .game
                .sentries
                .bullets
                .iter()
                .all(|bullet| world.bounds().contains(bullet.position))
        );
        has_bounced |= state
            .game
            .sentries
            .bullets
            .iter()
            .any(|bullet| bullet.ricochets < 5);
    }
    assert!(has_bounced);
}

/// A second of each of a few intents.
fn replay(name: &str, hertz: u32) -> (World, State) {
    let document = built_in(name);
    let (world, mut state, mut sim) = (World::new(document.scene), document.state, Sim::default());
    for (second, turn) in [0.0, 0.5, -1.0, 0.2, 0.0].into_iter().enumerate() {
        for frame in 0..hertz {
            let intent = Intent {
                forward: 1.0,
                turn,
                ..Intent::default()
            };
            let controls = Controls {
                throw_flare: second == 1 && frame == 0,
                ..intent.into()
            };
            sim.advance(&world, &mut state, controls, f64::from(hertz).recip());
        }
    }
    (world, state)
}

#[test]
fn the_same_inputs_give_the_same_state_at_any_frame_rate() {
    for name in ["sentries", "escape"] {
        let usual = replay(name, 60).1;
        assert_eq!(usual.tick, 600);
        assert!(
            [24, 144]
                .into_iter()
                .all(|hertz| replay(name, hertz).1 == usual),
            "{name}"
        );
    }
}

#[test]
fn a_saved_moment_plays_on_as_the_game_would_have() {
    for name in ["sentries", "escape"] {
        let (world, mut state) = replay(name, 60);
        let mut saved =
            toml::read(&toml::write_moment(world.scene(), &state, &Aids::default())).unwrap();
        Sim::default().run(&world, &mut state, 2.0);
        Sim::default().run(&World::new(saved.scene), &mut saved.state, 2.0);
        assert_eq!(saved.state, state);
    }
}

/// Switches the torch off and walks to the exit, with only the turning and walking keys.
fn bot(recipe: Recipe) -> State {
    let world = World::new(recipe.scene());
    let (mut state, mut sim) = (State::new(world.scene()), Sim::default());
    let mut way = world
        .terrain()
        .route(
            state.bodies[0].pose.position,
            world.scene().pieces.exits[0].position,
            100_000,
        )
        .unwrap();
    way.insert(0, world.scene().pieces.exits[0].position);
    sim.step(
        &world,
        &mut state,
        Controls {
            switch_torch: true,
            ..Controls::default()
        },
    );
    while let (Some(&next), Outcome::Playing, ..30_000) =
        (way.last(), state.game.maze.outcome, state.tick)
    {
        let pose = state.bodies[0].pose;
        let off = pose.heading.direction().angle_to(next - pose.position);
        let (forward, turn) = if off.abs() < 0.02 {
            (1.0, 0.0)
        } else {
            (0.0, off.signum())
        };
        sim.step(
            &world,
            &mut state,
            Intent {
                forward,
                turn,
                ..Intent::default()
            }
            .into(),
        );
        way.pop_if(|next| next.distance(state.bodies[0].pose.position) < 0.05);
    }
    state
}

#[test]
fn a_bot_wins_the_first_level_on_many_seeds_and_every_level_on_some() {
    let first = (0..30).map(|seed| Recipe::Escape { seed, level: 1 });
    let later =
        (2..=Game::LEVELS).flat_map(|level| (0..3).map(move |seed| Recipe::Escape { seed, level }));
    for recipe in first.chain(later) {
        assert_eq!(bot(recipe).game.maze.outcome, Outcome::Won, "{recipe:?}");
    }
}

#[test]
fn every_level_starts_safely() {
    for (seed, level) in (0..6).flat_map(|seed| (1..=Game::LEVELS).map(move |level| (seed, level)))
    {
        let world = World::new(Recipe::Escape { seed, level }.scene());
        let (mut state, start) = (State::new(world.scene()), State::new(world.scene()));
        let spin = Controls::from(Intent {
            turn: 1.0,
            ..Intent::default()
        });
        let mut sim = Sim::default();
        (0..360).for_each(|_| sim.step(&world, &mut state, spin));
        assert_eq!(state.game.maze.creatures.len(), 2 * level as usize);
        assert_eq!(
            state.game.maze.creatures, start.game.maze.creatures,
            "a look round wakes nothing"
        );
    }
}

const CREATURE: &str = "[[creature]]\nposition = [4, 0]\n";
const TORCH: &str = "[[particle]]\nposition = [0, 0]\ntorch = {}\n";

#[test]
fn a_creature_ignores_a_light_behind_a_wall_and_catches_one_in_the_open() {
    assert_eq!(
        run(&format!("{CREATURE}{TORCH}{}", walls("2 -1 2 1")), 5.0)
            .game
            .maze
            .creatures[0]
            .position,
        dvec2(4.0, 0.0)
    );
    assert_eq!(
        run(&format!("{CREATURE}{TORCH}"), 5.0).game.maze.outcome,
        Outcome::Lost
    );
}

#[test]
fn a_creature_follows_light_from_a_mirror_round_the_wall() {
    let lamp = "[[light]]\nposition = [0, 0]\nrange = 12";
    let outcome = |rows| {
        run(&format!("{CREATURE}{lamp}{}", walls(rows)), 10.0)
            .game
            .maze
            .outcome
    };
    assert_eq!(outcome("2 -3 2 0.7|0 2 4 2 mirror"), Outcome::Lost);
    assert_eq!(outcome("2 -3 2 0.7|0 2 4 2"), Outcome::Playing);
}

#[test]
fn a_creature_leaves_the_player_for_a_flare() {
    let (world, mut state) = start(&format!(
        "[view]\nfov = 200\n[[creature]]\nposition = [0, 3]\n{TORCH}"
    ));
    let mut sim = Sim::default();
    sim.run(&world, &mut state, 0.2);
    assert_eq!(state.game.maze.creatures[0].goal, Some(DVec2::ZERO));
    sim.step(
        &world,
        &mut state,
        Controls {
            throw_flare: true,
            ..Controls::default()
        },
    );
    sim.run(&world, &mut state, 6.0);
    assert_eq!(
        (
            state.game.maze.outcome,
            state.game.maze.flares_left(&world.scene().pieces)
        ),
        (Outcome::Playing, 2)
    );
    assert!(
        state.game.maze.creatures[0]
            .position
            .distance(state.game.maze.flares[0].position)
            < 0.1
    );
}

#[test]
fn a_flare_bounces_and_burns_out() {
    let (world, mut state) = start(&format!("[game]{}", walls("0.5 -1 0.5 1")));
    Sim::default().step(
        &world,
        &mut state,
        Controls {
            throw_flare: true,
            ..Controls::default()
        },
    );
    Sim::default().run(&world, &mut state, 4.0);
    assert!(state.game.maze.flares[0].position.x < -1.0);
    Sim::default().run(&world, &mut state, 6.0);
    assert!(state.game.maze.flares.is_empty());
}

#[test]
fn a_treasure_gives_points_and_a_flare_but_not_through_a_wall() {
    let text = "[[treasure]]\nposition = [0.3, 0]";
    let found = run(text, 0.1);
    assert_eq!(
        (
            found.game.maze.score,
            found.game.maze.flares_left(&document(text).scene.pieces)
        ),
        (100, 4)
    );
    assert_eq!(
        run(&format!("{text}{}", walls("0.25 -1 0.25 1")), 0.1)
            .game
            .maze
            .score,
        0
    );
}

#[test]
fn creatures_that_find_no_way_search_one_at_a_time_and_then_wait() {
    let lamp = "[[light]]\nposition = [0, 0]";
    let bars = walls("3 0.1 3 1|3 1 5 1|5 1 5 -1|5 -1 3 -1|3 -1 3 -0.1");
    let state = run(
        &format!(
            "{}{lamp}{bars}",
            CREATURE.replace("[4, 0]", "[3.5, 0]").repeat(3)
        ),
        0.5,
    );
    let waits: Vec<_> = state
        .game
        .maze
        .creatures
        .iter()
        .map(|prowler| prowler.baffled)
        .collect();
    assert_eq!(waits, [192, 193, 194]);
}
