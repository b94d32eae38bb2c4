//! The levels of the dark maze game.

use super::Maze;
use crate::colors::Color;
use crate::games::Pieces;
use crate::games::dark_maze::{Creature, Exit, Game, Treasure};
use crate::geometry::{Angle, Shape};
use crate::scene::{Ground, Overlay, Panes, Rays, Scene, Surface, Texture, View};
use crate::things::{Fog, Lighting, Particle, Torch};
use fastrand::Rng;
use std::sync::Arc;

/// No creature starts fewer steps than this from the player, or within the torch's first reach.
const SAFE_STEPS: u32 = 6;
const TORCH_RANGE: f64 = 5.0;
/// About one doorway in this many has a door.
const DOORWAYS_PER_DOOR: u32 = 7;
/// No door is so near to the start that it would open before the player has moved.
const DOORS_FROM: f64 = 2.0;

/// Each level is larger, with more and quicker creatures. The exit is the cell farthest away.
pub fn level(seed: u64, level: u32) -> Scene {
    let rng = &mut Rng::with_seed(
        seed.wrapping_mul(Game::LEVELS.into())
            .wrapping_add(level.into()),
    );
    let side = 6 + 2 * level;
    let mut maze = Maze::new(side, side, rng);
    maze.add_loops(maze.cells() / 5, rng);
    let steps = maze.steps_from(0);
    let exit = (0..maze.cells())
        .max_by_key(|&cell| steps[cell as usize])
        .unwrap_or(0);

    let mut spare: Vec<(u32, u32)> = (1..maze.cells())
        .filter(|&cell| cell != exit)
        .map(|cell| (rng.u32(..), cell))
        .collect();
    spare.sort_unstable();
    let mut spare: Vec<u32> = spare.into_iter().map(|(_, cell)| cell).collect();
    // Creatures sleep until light reaches them, and none sleeps on a shortest way out. So whoever
    // knows the way can always walk it in the dark.
    let to_exit = maze.steps_from(exit);
    let is_safe = |&mut cell: &mut u32| {
        let from_start = steps[cell as usize];
        let onwards = to_exit[cell as usize];
        from_start >= SAFE_STEPS
            && maze.center(cell).distance(maze.center(0)) > TORCH_RANGE
            && from_start + onwards > to_exit[0]
    };
    let speed = Some(0.85 + 0.15 * f64::from(level));
    let creatures = spare
        .extract_if(.., is_safe)
        .take(2 * level as usize)
        .map(|cell| Creature {
            position: maze.center(cell),
            speed,
        })
        .collect();
    // Dead ends come first, to reward looking into them.
    spare.sort_by_key(|&cell| maze.ways(cell).count());
    let treasures = spare
        .iter()
        .take(2 + level as usize)
        .map(|&cell| Treasure {
            position: maze.center(cell),
        })
        .collect();

    let mut walls = maze.walls(Color::hex(0xd6d2c8), Texture::Stone);
    for doorway in maze.doorways() {
        let is_clear_of_start = doorway.bounds().center().distance(maze.center(0)) > DOORS_FROM;
        if rng.u32(..DOORWAYS_PER_DOOR) == 0 && is_clear_of_start {
            walls.push(Shape::Segment(doorway), Surface::DOOR);
        }
    }

    let torch = Torch {
        color: Color::hex(0xfff0d0),
        range: Some(TORCH_RANGE),
        reach: Some(1.15),
        softness: Some(0.35),
    };
    Scene {
        title: tr!("The dark maze, level {level}", level),
        view: View {
            fov: Angle::from_degrees(80.0),
            rays: Rays::Auto,
            overlay: Overlay::None,
            panes: Panes::Walk,
            ..View::default()
        },
        walls: Arc::new(walls),
        particles: vec![Particle {
            torch: Some(torch),
            ..maze.start().into()
        }],
        floor: Some(Ground {
            color: Color::hex(0xa89f90),
            texture: Texture::Tiles,
        }),
        ceiling: Some(Ground {
            color: Color::hex(0x6b625a),
            texture: Texture::Wood,
        }),
        lighting: Some(Lighting { ambient: 0.012 }),
        fog: Some(Fog {
            remember: true,
            ..Fog::default()
        }),
        pieces: Pieces {
            sentries: Vec::new(),
            creatures,
            treasures,
            exits: vec![Exit {
                position: maze.center(exit),
            }],
            game: Some(Game { flares: 3, level }),
        },
        ..Scene::default()
    }
}
