//! One step as a question on paper: its words, and figures that give no answer away.

use super::figures;
use crate::document::Document;
use crate::keys::Choice;
use crate::lessons::Step;
use crate::lessons::worksheet::{PaperQuestion, Printed, is_asked};
use crate::render::export::{Moment, limits};
use crate::render::unbroken;
use crate::scene::{Aid, Quantity, Readings, Secret};
use crate::stage::short;
use crate::stage::{Asked, Seen, Stage};
use crate::things::Pose;
use crate::translation::{has_decimal_comma, with_decimal_sign};
use crate::world::World;
use std::collections::BTreeSet;
use std::io;

/// What one question keeps from the pupil.
struct Withheld {
    secrets: BTreeSet<Secret>,
    pose: Pose,
    readings: Readings,
    /// Its text and its question.
    words: String,
}

/// A lesson's questions, drawn one by one. They share one world, since a large one fills the memory.
pub(super) struct Questions {
    lesson: Document,
    world: World,
    has_key: bool,
    /// For each question, the number of its step and what it withholds.
    all: Vec<(usize, Withheld)>,
    done: usize,
}

impl Questions {
    pub fn of(lesson: Document, has_key: bool) -> io::Result<Self> {
        let steps = lesson.steps.clone();
        let mut questions = Self {
            world: World::new(lesson.scene.clone()),
            lesson,
            has_key,
            all: Vec::new(),
            done: 0,
        };
        for (number, step) in steps.iter().enumerate() {
            if is_asked(step) {
                let moment = questions.opening_moment(number)?;
                let withheld = Withheld::by(step, &moment.stage());
                questions.all.push((number, withheld));
            }
        }
        Ok(questions)
    }

    /// Writing the copy counts as one more question.
    pub fn share_done(&self) -> f32 {
        self.done as f32 / (self.all.len() + 1) as f32
    }

    fn opening_moment(&self, step: usize) -> io::Result<Moment> {
        let document = self.lesson.clone().at_step(step);
        let document = document.map_err(io::Error::other)?;
        let mut world = self.world.clone();
        world.edit(|scene| *scene = document.showing());
        let moment = Moment::of(document, world, figures::look());
        limits::picture(&moment)?;
        Ok(moment)
    }

    fn draw(&self, number: usize) -> io::Result<PaperQuestion> {
        let (step_number, own) = &self.all[number];
        let step = &self.lesson.steps[*step_number];
        let moment = self.opening_moment(*step_number)?;
        let sights = [Secret::View, Secret::Rays, Secret::Light].into();
        let is_a_picture = step.expect.is_none() && !own.secrets.is_disjoint(&sights);
        let worked_figure = (self.has_key && is_a_picture).then(|| worked(moment.clone()));

        let mut unworked = without_working(moment);
        // On paper all questions are in sight at once, so none may show another's answer.
        for (other, (_, kept)) in self.all.iter().enumerate() {
            let given_away = kept.shown_by(own, other < number);
            unworked.look.asked.secrets.extend(given_away);
        }
        let stage = unworked.stage();
        Ok(PaperQuestion {
            text: printed(&stage.fill_in(&step.text)),
            question: (step.question.as_ref()).map(|words| printed(&stage.fill_in(words))),
            answer: printed(&answer(step, &stage)),
            figures: figures::panes_and_cards(unworked)?,
            worked_figure: worked_figure.transpose()?,
        })
    }
}

impl Iterator for Questions {
    type Item = io::Result<PaperQuestion>;

    fn next(&mut self) -> Option<Self::Item> {
        let number = self.done;
        self.done += 1;
        (number < self.all.len()).then(|| self.draw(number))
    }
}

/// The page is wide enough for a whole formula.
fn printed(words: &str) -> String {
    unbroken(words).replace(" =", "\u{a0}=")
}

fn answer(step: &Step, stage: &Stage) -> String {
    let number = step.expect.map(|expect| expect.value(&stage.readings()));
    match (number, &step.answer) {
        (Some(None), None) => tr!("This step pins nothing that has such a value.").into(),
        _ => {
            (stage.answer_to(step)).unwrap_or(tr!("The lesson gives no answer to this one.").into())
        }
    }
}

fn worked(mut moment: Moment) -> io::Result<Printed> {
    moment.aids.hide.clear();
    moment.look.asked = Asked::default();
    let stage = moment.stage();
    figures::panes(moment, &stage)
}

impl Withheld {
    fn by(step: &Step, stage: &Stage) -> Self {
        Self {
            words: format!(
                "{} {}",
                step.text,
                step.question.as_deref().unwrap_or_default()
            ),
            secrets: stage.secrets().clone(),
            pose: stage.cast().pose,
            readings: stage.readings(),
        }
    }

    /// Whether its words give this number anyway, so that its figure may show it.
    fn states(&self, number: f64) -> bool {
        // A teacher's own words may have a point where the language has a comma.
        let signs = ['.', if has_decimal_comma() { ',' } else { '.' }];
        let is_in_a_number = |symbol: char| symbol.is_ascii_digit() || signs.contains(&symbol);
        let mut numbers = self.words.split(|symbol| !is_in_a_number(symbol));
        numbers.any(|written| with_decimal_sign(written.trim_end_matches(signs)) == short(number))
    }

    /// Which of its secrets the picture of another question would show: the same value from the
    /// same spot, or later on the same sight.
    fn shown_by(&self, other: &Self, is_other_later: bool) -> Vec<Secret> {
        let mut shown = Vec::new();
        for &secret in &self.secrets {
            let quantity = Quantity::ALL
                .iter()
                .find(|quantity| quantity.secret() == secret);
            let is_shown = match quantity {
                Some(&quantity) => {
                    let values = self
                        .readings
                        .get(quantity)
                        .zip(other.readings.get(quantity));
                    let is_same =
                        values.is_some_and(|(a, b)| short(a) == short(b) && !other.states(b));
                    is_same && self.pose.position == other.pose.position
                }
                None => is_other_later && self.pose == other.pose,
            };
            if is_shown {
                shown.push(secret);
            }
        }
        shown
    }
}

/// Leaves out the aids that do the pupil's work.
fn without_working(mut moment: Moment) -> Moment {
    // No other card has a sprite's own height, or its place.
    let is_about_a_sprite = matches!(
        moment.stage().pick().map(|pick| &pick.seen),
        Some(Seen::Sprite(_))
    );
    let show = &mut moment.aids.show;
    if show.remove(&Aid::Candidates) {
        show.extend([Aid::Numbers, Aid::Line]);
    }
    show.remove(&Aid::Dda);
    if is_about_a_sprite && show.contains(&Aid::Formulas) {
        show.remove(&Aid::SideView);
    } else {
        show.remove(&Aid::Formulas);
    }
    show.remove(&Aid::Plot);
    show.remove(&Aid::Texture);
    moment
}
