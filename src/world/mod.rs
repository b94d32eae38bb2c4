//! A scene together with its index. Every edit goes through here, so the two never disagree.

mod chains;
mod history;

pub use history::History;

use crate::games::Arena;
use crate::geometry::{Bounds, DVec2, Index, Shape, Shapes, WallId};
use crate::scene::{Scene, Solid, State, Surface, Texture, Walls, limits};
use crate::walking::Terrain;
use chains::ChainLengths;
use std::sync::{Arc, OnceLock};

/// A scene that is ready for questions. A copy is cheap: it shares the walls and their index.
#[derive(Clone, Debug)]
pub struct World {
    scene: Scene,
    built: Arc<Built>,
}

/// All that is worked out from the walls.
#[derive(Debug)]
struct Built {
    index: Index,
    has_mirrors: bool,
    has_textures: bool,
    /// Empty if no wall has a texture.
    chain_lengths: ChainLengths,
    /// Worked out when a map first shows them.
    solids: OnceLock<Vec<Solid>>,
}

impl Built {
    fn new(walls: &Walls, index: Index, chain_lengths: impl FnOnce() -> ChainLengths) -> Arc<Self> {
        let has_mirrors = walls.surfaces().any(|surface| surface.mirror);
        let has_textures = walls
            .surfaces()
            .any(|surface| surface.texture != Texture::None);
        let chain_lengths = if has_textures {
            chain_lengths()
        } else {
            ChainLengths::default()
        };
        Arc::new(Self {
            index,
            has_mirrors,
            has_textures,
            chain_lengths,
            solids: OnceLock::new(),
        })
    }
}

impl World {
    pub fn new(scene: Scene) -> Self {
        let chain_lengths =
            || chains::follow(ChainLengths::default(), &Walls::default(), &scene.walls);
        Self {
            built: Built::new(
                &scene.walls,
                Index::new(scene.walls.shapes()),
                chain_lengths,
            ),
            scene,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn index(&self) -> &Index {
        &self.built.index
    }

    pub fn shapes(&self) -> &Shapes {
        self.scene.walls.shapes()
    }

    pub fn surface(&self, wall: WallId) -> Surface {
        self.scene.walls.surface(wall)
    }

    pub fn bounds(&self) -> Bounds {
        self.scene.bounds(self.index().bounds())
    }

    pub fn solids(&self) -> &[Solid] {
        self.built
            .solids
            .get_or_init(|| Solid::all_in(&self.scene.walls))
    }

    pub fn has_mirrors(&self) -> bool {
        self.built.has_mirrors
    }

    pub fn has_textures(&self) -> bool {
        self.built.has_textures
    }

    /// What a walker needs to know.
    pub fn terrain(&self) -> Terrain<'_> {
        Terrain {
            walls: self.index(),
            wall_height: self.scene.wall_height,
            bounds: self.bounds(),
        }
    }

    /// What a game needs to know.
    pub fn arena(&self, state: &State) -> Arena<'_> {
        Arena {
            shapes: self.shapes(),
            sight: self.index(),
            terrain: self.terrain(),
            players: state.bodies.iter().map(|body| body.pose).collect(),
            tick: state.tick,
            seed: state.seed,
        }
    }

    /// Whether a particle fits at `position`.
    pub fn has_room_at(&self, position: DVec2) -> bool {
        limits::holds(position)
            && self
                .index()
                .nearest(position, self.scene.radius())
                .is_none()
    }

    /// Changes the scene. The index is brought up to date only if the walls were touched.
    pub fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let old = Arc::clone(&self.scene.walls);
        change(&mut self.scene);
        if Arc::ptr_eq(&old, &self.scene.walls) {
            return;
        }
        let mut index = self.built.index.clone();
        index.follow(old.shapes(), self.shapes());
        let chain_lengths =
            || chains::follow(self.built.chain_lengths.clone(), &old, &self.scene.walls);
        self.built = Built::new(&self.scene.walls, index, chain_lengths);
    }

    /// The memory of the walls and their index that this world holds and `other` does not.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        if Arc::ptr_eq(&self.built, &other.built) {
            return 0;
        }
        self.scene.walls.bytes_apart_from(&other.scene.walls)
            + self.index().bytes_apart_from(other.index())
            + self
                .built
                .chain_lengths
                .bytes_apart_from(&other.built.chain_lengths)
    }

    /// How far along its chain or circle `point` lies, counted from the left as seen by a ray
    /// that arrives along `direction`. So a texture reads the same way round from both sides.
    /// The wall must have a texture.
    pub(crate) fn along_wall(&self, wall: WallId, point: DVec2, direction: DVec2) -> f64 {
        match self.shapes().shape(wall) {
            Shape::Segment(segment) => {
                let [before, after] = self.built.chain_lengths[wall.index()];
                let runs_to_the_right = direction.perp_dot(segment.b - segment.a) > 0.0;
                if runs_to_the_right {
                    before + point.distance(segment.a)
                } else {
                    after + point.distance(segment.b)
                }
            }
            Shape::Circle(circle) => {
                let spoke = point - circle.center;
                let angle = spoke.to_angle() * direction.dot(spoke).signum();
                circle.radius * angle.rem_euclid(std::f64::consts::TAU)
            }
        }
    }
}
