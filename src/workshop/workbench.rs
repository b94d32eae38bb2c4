//! Where the window's errands are run, one after the other, away from its frames.

use super::drawing::{Artist, FEWEST_RAYS};
use super::{Code, Drawing, Function, Pace, Program, Runner, Test, Viewpoint};
use crate::geometry::DVec2;
use std::sync::Arc;

/// More than this would not show.
const MOST_RAYS: usize = 1000;

#[derive(Clone, Debug)]
pub enum Errand {
    Test(Arc<Code>, Vec<Function>),
    /// With the code that was tested last.
    Draw(Viewpoint),
    /// Ends the learner's program.
    Rest,
}

/// What has come of an errand.
#[derive(Debug)]
pub enum Done {
    /// The error says what this computer lacks.
    Tested(Arc<Code>, Result<Vec<Test>, String>),
    Drawn(Box<Drawing>),
    Nothing,
}

pub struct Workbench<P> {
    runner: Option<Runner<P>>,
    /// How many rays the learner's code gets through in a second.
    speed: f64,
    /// The map never changes, so `is_wall` is asked about it only once.
    wall_points: Vec<DVec2>,
}

impl<P> Default for Workbench<P> {
    fn default() -> Self {
        Self {
            runner: None,
            speed: 0.0,
            wall_points: Vec::new(),
        }
    }
}

impl<P: Program> Workbench<P> {
    pub async fn run(&mut self, errand: Errand) -> Done {
        match errand {
            Errand::Test(code, functions) => {
                self.wall_points.clear();
                self.runner
                    .take_if(|runner| !Arc::ptr_eq(&runner.code, &code));
                let runner = self
                    .runner
                    .get_or_insert_with(|| Runner::new(Arc::clone(&code)));
                Done::Tested(code, runner.test(&functions).await)
            }
            Errand::Draw(viewpoint) => self
                .draw(viewpoint)
                .await
                .map_or(Done::Nothing, Done::Drawn),
            Errand::Rest => {
                *self = Self::default();
                Done::Nothing
            }
        }
    }

    /// Slow code gets fewer rays, so that each picture takes about the same time.
    async fn draw(&mut self, viewpoint: Viewpoint) -> Option<Box<Drawing>> {
        let runner = self.runner.as_mut()?;
        runner.get_ready().await.ok()?;
        let mut artist = Artist {
            runner,
            viewpoint: &viewpoint,
            trouble: None,
        };
        let arrow = artist.arrow().await;
        if self.wall_points.is_empty() || !viewpoint.uses(Function::IsWall) {
            self.wall_points = artist.wall_points().await;
        }
        let affordable = |speed: f64| {
            let count = (speed * viewpoint.pace.seconds()) as usize;
            count.min(viewpoint.width_px).clamp(FEWEST_RAYS, MOST_RAYS)
        };
        // At rest the code may be new, or another stage's. So it begins with few rays, and goes on
        // for as long as it turns out that there is time for many more.
        let is_walking = viewpoint.pace == Pace::Walking;
        let mut count = affordable(if is_walking { self.speed } else { 0.0 });
        let rays = loop {
            artist.runner.busy_seconds = 0.0;
            let rays = artist.rays(count).await;
            self.speed = count as f64 / artist.runner.busy_seconds.max(f64::EPSILON);
            let is_worth_another = affordable(self.speed) > count + count / 2;
            if is_walking || !is_worth_another {
                break rays;
            }
            count = affordable(self.speed);
        };
        artist.runner.take_printed();
        Some(Box::new(Drawing {
            arrow,
            wall_points: self.wall_points.clone(),
            rays,
            trouble: artist.trouble,
            viewpoint,
        }))
    }
}
