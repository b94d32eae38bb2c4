//! A learner in the windowless application, with a shell that runs their errands at once.

use super::pretend::{Pretend, code};
use crate::scenes::built_in;
use crate::user::User;
use egui::Key;
use sightline::app::{Effect, FileAction, Report, WorkshopAction, WorkshopEffect, WorkshopNews};
use sightline::workshop::{Code, Drawing, Errand, Function, Pace, Workbench};

pub struct Learner {
    pub user: User,
    bench: Workbench<Pretend>,
    errands: Vec<Errand>,
    downloads: Vec<String>,
}

impl Learner {
    fn outside() -> Self {
        Self {
            user: User::new(built_in("pillar")),
            bench: Workbench::default(),
            errands: Vec::new(),
            downloads: Vec::new(),
        }
    }

    pub fn with(text: &str) -> Self {
        let mut learner = Self::outside();
        learner.user.act(WorkshopAction::Open);
        learner.hears(WorkshopNews::Code(code(text)));
        learner
    }

    pub fn hears(&mut self, news: WorkshopNews) {
        self.user.app().receive(Report::Workshop(news));
        self.waits(20);
    }

    fn clicks(&mut self, label: &str) {
        self.user.click(label);
        self.waits(20);
    }

    fn waits(&mut self, frames: usize) {
        for _ in 0..frames {
            self.user.0.step();
            for effect in self.user.effects() {
                match effect {
                    Effect::Workshop(WorkshopEffect::Run(errand)) => {
                        self.errands.push(errand.clone());
                        let done = pollster::block_on(self.bench.run(errand));
                        self.user
                            .app()
                            .receive(Report::Workshop(WorkshopNews::Done(done)));
                    }
                    Effect::Workshop(WorkshopEffect::Download { bytes, .. }) => {
                        self.downloads.push(String::from_utf8(bytes).unwrap());
                    }
                    _ => {}
                }
            }
        }
    }

    fn drawing(&self) -> &Drawing {
        self.user.0.state().drawing().unwrap()
    }

    fn goes_to(&mut self, function: Function) -> &Drawing {
        self.user.act(WorkshopAction::GoTo(function));
        self.waits(4);
        self.drawing()
    }
}

#[test]
fn the_menu_leads_to_stage_one_and_runs_nothing_until_a_file_is_chosen() {
    let mut learner = Learner::outside();
    learner.clicks("Code");
    learner.clicks("Workshop: write your own");
    assert!(learner.user.sees("1. Which way?") && learner.user.sees("raycaster.py"));
    assert!(learner.errands.is_empty());
    assert!(!learner.user.sees("Hint 1"));
    learner.clicks("Show hint 1 of 3");
    assert!(learner.user.sees("Hint 1") && !learner.user.sees("Hint 2"));
}

#[test]
fn a_learner_starts_at_their_first_open_stage_and_moves_on_when_they_choose() {
    let mut learner = Learner::with("height @answer");
    for words in [
        "height(3, 600)",
        "Expected: 200",
        "Yours: None",
        "Is a return missing?",
    ] {
        assert!(learner.user.sees(words), "{words}");
    }
    learner.hears(WorkshopNews::Code(code("")));
    assert!(learner.user.sees("5. The first picture") && learner.user.sees("It passes"));
    learner.clicks("On to stage 6 →");
    assert!(learner.user.sees("6. No more fisheye"));
}

#[test]
fn the_picture_grows_stage_by_stage_from_the_learners_own_answers() {
    let mut learner = Learner::with("brightness @answer 0.25");
    let first = learner.goes_to(Function::Direction);
    assert!(
        first.arrow.is_some() && first.wall_points.is_empty() && first.rays[0].distance.is_none()
    );
    let third = learner.goes_to(Function::March);
    assert!(
        !third.wall_points.is_empty() && third.rays.len() == 1 && third.rays[0].distance.is_some()
    );
    let edge = learner.goes_to(Function::Height).rays[0];
    assert!(edge.height_px.is_some() && edge.depth == edge.distance);
    let edge = learner.goes_to(Function::TextureU).rays[0];
    assert!(edge.depth < edge.distance && edge.u.is_some());
    assert_eq!(edge.brightness, Some(0.25), "their bug is there to see");
    let slant = learner.goes_to(Function::Hit);
    assert!(slant.rays.iter().any(|ray| ray.side.is_none()));
    let last = learner.goes_to(Function::Nearest);
    assert!(last.rays.iter().all(|ray| ray.height_px.is_some()));
}

#[test]
fn slow_code_gets_fewer_rays_while_walking_and_more_at_rest() {
    let mut learner = Learner::with("march slow");
    let at_rest = learner.goes_to(Function::Height).clone();
    learner.user.0.key_down(Key::ArrowUp);
    learner.waits(5);
    let walking = learner.drawing().clone();
    assert_eq!(walking.viewpoint.pace, Pace::Walking);
    assert_ne!(walking.viewpoint.pose, at_rest.viewpoint.pose);
    assert!(
        walking.rays.len() < 15 && at_rest.rays.len() > 70,
        "{}",
        at_rest.rays.len()
    );
    learner.user.0.key_up(Key::ArrowUp);
    learner.waits(5);
    assert!(learner.drawing().rays.len() > 70);
    let count = learner.errands.len();
    learner.waits(20);
    assert_eq!(learner.errands.len(), count, "at rest nothing is asked");
}

#[test]
fn any_answers_at_all_can_be_painted() {
    let mut pixels = vec![0; 1024 * 768];
    for wild in Function::ALL {
        let mut learner = Learner::with(&format!("{} wild", wild.task().name));
        for function in [wild, Function::Hit] {
            learner.goes_to(function);
            for is_shown in [true, false] {
                learner.user.act(WorkshopAction::ShowFailure(is_shown));
                let (pixels, width) = (&mut pixels[..], 1024);
                learner
                    .user
                    .app()
                    .paint(&mut sightline::figure::Frame { pixels, width });
                assert_ne!(std::mem::take(&mut pixels[400 * 1024 + 900]), 0);
            }
        }
    }
}

#[test]
fn a_line_that_is_half_typed_keeps_the_picture_and_the_results() {
    let mut learner = Learner::with("");
    let before = learner.drawing().clone();
    learner.hears(WorkshopNews::Code(code("load @error 12 SyntaxError")));
    assert!(learner.user.sees("line 12: SyntaxError") && learner.user.sees("Stage 11: pass"));
    assert_eq!(learner.drawing(), &before);
}

#[test]
fn the_lesson_behind_a_stage_ends_the_program_and_has_a_way_back() {
    let mut learner = Learner::with("depth @todo");
    learner.clicks("The lesson behind it");
    assert!(learner.user.session().is_lesson());
    assert!(matches!(learner.errands.last(), Some(Errand::Rest)));
    learner.clicks("← Back to stage 6 of the workshop");
    assert!(learner.user.sees("6. No more fisheye"));
}

#[test]
fn a_map_in_a_python_file_runs_no_code() {
    let mut learner = Learner::outside();
    let map = "MAP = [[1,1,1,1],[1,0,0,1],[1,0,0,1],[1,1,1,1]]";
    learner.user.act(FileAction::OpenText(map.into()));
    learner.waits(8);
    assert!(learner.errands.is_empty());
}

#[test]
fn a_class_that_is_dropped_outside_the_workshop_is_tested_only_when_asked() {
    let mut teacher = Learner::outside();
    let files = [("b.py", "dda hang"), ("a.py", ""), ("c.txt", "")];
    let class = files.map(|(name, text)| Code::read(name, Ok(text.as_bytes())));
    teacher.hears(WorkshopNews::Class(class.into()));
    assert!(teacher.errands.is_empty());
    teacher.clicks("Test these files");
    assert!(teacher.user.sees("stage 9: dda(grid") && teacher.user.sees(".py or .js"));
    teacher.clicks("Save as CSV");
    let rows: Vec<&str> = teacher.downloads[0].lines().collect();
    assert_eq!(rows[1], format!("a.py,{}", "pass,".repeat(12)));
    assert_eq!(rows.len(), 4);
}
