//! Every way in which the editor changes what was authored.
//!
//! An edit is made to the scene that is showing. In a lesson that is the lesson's scene with a
//! step's own walls, lights and start added. An edit to one of those goes to the step, and every
//! other edit to the lesson's scene, where all steps see it.

mod cut;

use crate::colors::{Image, ImageId};
use crate::geometry::{Segment, Shape, WallId};
use crate::lessons::{Step, StepEdit};
use crate::scene::{Ground, Scene, Surface, Thing, ThingId, ThingKind, Walls};
use crate::things::{Fog, Lighting};
use cut::WallCut;
use std::ops::Range;
use std::sync::Arc;

/// Walls and things go by their numbers in the scene that is showing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    AddWalls(Vec<(Shape, Surface)>),
    /// Where it lies along other walls, it replaces them over the heights that it spans.
    DrawWall(Segment, Surface),
    SetWalls(Vec<(WallId, Shape, Surface)>),
    RemoveWalls(Range<usize>),
    AddThing(Thing),
    SetThing(usize, Thing),
    RemoveThing(ThingId),
    SetSurroundings(Surroundings),
    Steps(StepEdit),
    /// In the place of the one with this number, or after the last.
    SetImage(ImageId, Arc<Image>),
    /// Whatever had it becomes plain.
    RemoveImage(ImageId),
}

/// The parts of a scene that have no place on the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub title: String,
    pub floor: Option<Ground>,
    pub ceiling: Option<Ground>,
    pub lighting: Option<Lighting>,
    pub fog: Option<Fog>,
}

impl Surroundings {
    pub fn of(scene: &Scene) -> Self {
        Self {
            title: scene.title.clone(),
            floor: scene.floor,
            ceiling: scene.ceiling,
            lighting: scene.lighting,
            fog: scene.fog,
        }
    }
}

impl Edit {
    /// Outside a lesson, `step` is an empty one.
    pub(crate) fn apply_to(self, scene: &mut Scene, step: &mut Step) {
        match self {
            Self::AddWalls(walls) => Arc::make_mut(&mut scene.walls).extend(walls),
            Self::DrawWall(segment, surface) => draw_wall(scene, step, segment, surface),
            Self::SetWalls(walls) => {
                for (wall, shape, surface) in walls {
                    set_wall(scene, step, wall, shape, surface);
                }
            }
            Self::RemoveWalls(gone) => remove_walls(scene, step, gone),
            Self::AddThing(thing) => scene.add_thing(thing),
            Self::SetThing(number, thing) => set_thing(scene, step, number, thing),
            Self::RemoveThing(id) => remove_thing(scene, step, id),
            // The list of steps belongs to the document, which changes it itself.
            Self::Steps(_) => {}
            Self::SetImage(id, image) => scene.images.set(id, image),
            Self::RemoveImage(id) => remove_image(scene, id),
            Self::SetSurroundings(surroundings) => {
                scene.title = surroundings.title;
                scene.floor = surroundings.floor;
                scene.ceiling = surroundings.ceiling;
                scene.lighting = surroundings.lighting;
                scene.fog = surroundings.fog;
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Owner {
    Scene,
    Step,
}

/// Walls that have neighbouring numbers both where they are shown and where they are kept.
struct WallRun {
    owner: Owner,
    shown: Range<usize>,
    first_kept: usize,
}

impl WallRun {
    /// The showing walls are the scene's segments, the step's, the scene's circles and the step's.
    ///
    /// Say that the scene has four segments and a circle, and the step one segment. Then the step's
    /// segment is shown as wall 4 and kept as the step's wall 0, and the circle is shown as wall 5 and
    /// kept as the scene's wall 4.
    fn all(scene: &Scene, step: &Step) -> [Self; 4] {
        let in_scene = scene.walls.shapes();
        let in_step = step.walls.shapes();
        let first_step_segment = in_scene.segments.len();
        let first_circle = first_step_segment + in_step.segments.len();
        let first_step_circle = first_circle + in_scene.circles.len();
        let end = first_step_circle + in_step.circles.len();
        let run = |owner, shown, first_kept| Self {
            owner,
            shown,
            first_kept,
        };
        [
            run(Owner::Scene, 0..first_step_segment, 0),
            run(Owner::Step, first_step_segment..first_circle, 0),
            run(
                Owner::Scene,
                first_circle..first_step_circle,
                in_scene.segments.len(),
            ),
            run(Owner::Step, first_step_circle..end, in_step.segments.len()),
        ]
    }

    /// The number under which a showing wall is kept.
    fn kept(&self, shown: usize) -> usize {
        self.first_kept + shown - self.shown.start
    }

    fn walls<'a>(&self, scene: &'a mut Scene, step: &'a mut Step) -> &'a mut Walls {
        match self.owner {
            Owner::Scene => Arc::make_mut(&mut scene.walls),
            Owner::Step => &mut step.walls,
        }
    }
}

fn draw_wall(scene: &mut Scene, step: &mut Step, segment: Segment, surface: Surface) {
    let cut = WallCut {
        segment,
        surface,
        wall_height: scene.wall_height,
    };
    if cut.touches(&step.walls) {
        step.walls = cut.made_in(&step.walls, false);
    }
    if cut.touches(&scene.walls) {
        scene.walls = Arc::new(cut.made_in(&scene.walls, true));
    } else {
        Arc::make_mut(&mut scene.walls).push(Shape::Segment(segment), surface);
    }
}

fn set_wall(scene: &mut Scene, step: &mut Step, wall: WallId, shape: Shape, surface: Surface) {
    for run in WallRun::all(scene, step) {
        if run.shown.contains(&wall.index()) {
            let kept = WallId(run.kept(wall.index()) as u32);
            run.walls(scene, step).set(kept, shape, surface);
        }
    }
}

fn remove_walls(scene: &mut Scene, step: &mut Step, gone: Range<usize>) {
    // From the last to the first, so that no number changes before it is used.
    for run in WallRun::all(scene, step).iter().rev() {
        let start = gone.start.max(run.shown.start);
        let end = gone.end.min(run.shown.end);
        if start < end {
            run.walls(scene, step)
                .remove(run.kept(start)..run.kept(end));
        }
    }
}

/// The walls of a lesson's steps are left to the document, which has them all.
fn remove_image(scene: &mut Scene, gone: ImageId) {
    scene.images.remove(gone);
    Arc::make_mut(&mut scene.walls).forget_image(gone);
    for ground in [&mut scene.floor, &mut scene.ceiling].into_iter().flatten() {
        ground.texture = ground.texture.without(gone);
    }
    for sprite in &mut scene.sprites {
        sprite.image = sprite.image.and_then(|id| id.without(gone));
    }
}

fn set_thing(scene: &mut Scene, step: &mut Step, number: usize, thing: Thing) {
    match thing {
        Thing::Light(light) if number >= scene.lights.len() => {
            step.lights[number - scene.lights.len()] = light;
        }
        Thing::Particle(mut particle) if number == 0 => {
            // Where the step has a start of its own, that one moves and the scene's stays.
            if let Some(position) = &mut step.position {
                *position = particle.position;
                particle.position = scene.particles[0].position;
            }
            if let Some(heading) = &mut step.heading {
                *heading = particle.heading;
                particle.heading = scene.particles[0].heading;
            }
            if let Some(eye) = &mut step.eye {
                *eye = particle.eye(scene.wall_height);
                particle.eye = scene.particles[0].eye;
            }
            if let Some(pitch) = &mut step.pitch {
                *pitch = particle.pitch;
                particle.pitch = scene.particles[0].pitch;
            }
            scene.particles[0] = particle;
        }
        _ => scene.set_thing(number, thing),
    }
}

fn remove_thing(scene: &mut Scene, step: &mut Step, id: ThingId) {
    match id.kind {
        ThingKind::Light if id.number >= scene.lights.len() => {
            step.lights.remove(id.number - scene.lights.len());
        }
        _ if scene.is_last_particle(id) => {}
        _ => scene.remove_thing(id),
    }
}
