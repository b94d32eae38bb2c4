//! One step as a question on paper: its words, and figures that give no answer away.

use crate::figure::Svg;
use crate::formats::Document;
use crate::geometry::{Bounds, DVec2};
use crate::render::export::{Moment, limits};
use crate::render::{Asked, Look, Painter, Stage, Theme, cards, short};
use crate::scene::{Aid, Choice, Panes, Pose, Quantity, Readings, Secret, Step};
use crate::stage::Card;
use crate::world::World;
use std::collections::BTreeSet;
use std::io;

/// Figures are drawn at twice their size, so that light and textures print sharply.
const UNIT: f64 = 2.0;
/// In pixels: one pane, and the map together with the view.
const ONE_PANE: [u32; 2] = [800, 500];
const TWO_PANES: [u32; 2] = [800, 760];
/// The pixels in one unit of a card, which is as wide as the panes.
const CARD_UNIT: f64 = 2.15;

pub(super) struct Question {
    pub text: String,
    pub question: Option<String>,
    pub figures: Vec<Svg>,
    /// These two are for the key.
    pub answer: Option<String>,
    pub worked_figures: Vec<Svg>,
}

/// What one question keeps from the pupil.
struct Withheld {
    secrets: BTreeSet<Secret>,
    pose: Pose,
    readings: Readings,
    /// Its text and its question.
    words: String,
}

/// A step that asks nothing is left out: such steps often explain the answer before them.
pub(super) fn is_asked(step: &Step) -> bool {
    step.question.is_some() || step.expect.is_some() || step.answer.is_some()
}

pub(super) fn all_of(lesson: &Document, has_worked_figures: bool) -> io::Result<Vec<Question>> {
    let mut painter = Painter::default();
    let mut asked = Vec::new();
    let mut withheld = Vec::new();
    for (number, step) in lesson.steps.iter().enumerate() {
        if is_asked(step) {
            let moment = opening_moment(lesson, number)?;
            withheld.push(Withheld::by(step, &moment.stage(&mut painter)));
            asked.push((step, moment));
        }
    }

    let mut questions = Vec::new();
    for (number, (step, moment)) in asked.into_iter().enumerate() {
        let mut worked = moment.clone();
        worked.aids.hide.clear();
        worked.look.asked = Asked::default();
        let mut unworked = without_working(moment);
        // On paper all questions are in sight at once, so none may show another's answer.
        for (other, kept) in withheld.iter().enumerate() {
            let given_away = kept.shown_by(&withheld[number], other < number);
            unworked.look.asked.secrets.extend(given_away);
        }
        let stage = unworked.stage(&mut painter);
        questions.push(Question {
            text: stage.fill_in(&step.text),
            question: step.question.as_ref().map(|words| stage.fill_in(words)),
            answer: stage.answer_to(step),
            figures: figures(unworked)?,
            worked_figures: if has_worked_figures {
                figures(worked)?
            } else {
                Vec::new()
            },
        });
    }
    Ok(questions)
}

fn opening_moment(lesson: &Document, number: usize) -> io::Result<Moment> {
    let document = lesson.clone().at_step(number).map_err(io::Error::other)?;
    let world = World::new(document.showing());
    let moment = Moment::of(document, world, look(TWO_PANES));
    limits::picture(&moment)?;
    Ok(moment)
}

/// The panes alone: each card gets a figure of its own.
fn look([width, height]: [u32; 2]) -> Look {
    Look {
        unit: UNIT,
        theme: Theme::Light,
        lesson_cards_px: Some(0.0),
        ..Look::of_size(width, height)
    }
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
        let is_in_a_number = |symbol: char| symbol.is_ascii_digit() || symbol == '.';
        let mut numbers = self.words.split(|symbol| !is_in_a_number(symbol));
        numbers.any(|written| written.trim_end_matches('.') == short(number))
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
    let show = &mut moment.aids.show;
    if show.remove(&Aid::Candidates) {
        show.extend([Aid::Numbers, Aid::Line]);
    }
    show.remove(&Aid::Dda);
    show.remove(&Aid::Formulas);
    show.remove(&Aid::Plot);
    moment
}

fn figures(mut moment: Moment) -> io::Result<Vec<Svg>> {
    // A hidden view is not drawn at all, so nothing of it lies under a cover.
    if moment.aids.hide.contains(&Secret::View) {
        moment.world.edit(|scene| scene.view.panes = Panes::Map);
        moment.look.area = look(ONE_PANE).area;
    }
    let mut stage = moment.stage(&mut Painter::default());
    let cards = stage.cards.clone();
    // For a ray straight ahead, the side view says all that the map would.
    let is_straight = stage
        .pinned()
        .is_some_and(|(_, column)| column.angle == 0.0);
    let mut figures = Vec::new();
    if !(is_straight && cards == [Card::SideView] && stage.layout.views.is_empty()) {
        let [width, height] = moment.size();
        figures.push(moment.drawn_on(Svg::for_a_page(width, height))?);
    }
    stage.layout.card_unit = CARD_UNIT;
    for card in cards {
        let [width, _] = ONE_PANE;
        let height = (CARD_UNIT * Card::size_for(&[card], &stage.aids).y).ceil() as u32;
        let area = Bounds::from_size(DVec2::ZERO, DVec2::new(width.into(), height.into()));
        let mut svg = Svg::for_a_page(width, height);
        svg.figure(&cards::figure_of(&stage, card, area));
        figures.push(svg);
    }
    Ok(figures)
}
