//! A step's text, question and answer, in the largest letters that fit.

use crate::app::ui::menu_parts::least_scrolled_height;
use crate::app::ui::widgets::device;
use crate::app::ui::{Room, Shown, prose, style};
use crate::lessons::{Judgement, Step};
use crate::render::unbroken;
use egui::{Color32, FontId, Galley, ScrollArea, Ui};
use std::sync::Arc;

/// In points, so it grows with the text size.
const LARGEST: f32 = 21.0;
/// As it would be at a text size of 100%. Words that need smaller letters than this scroll.
const SMALLEST: f32 = 12.0;
/// The same on a phone, where few steps fit in larger letters. So there it grows, by half as much
/// as the text size.
const SMALLEST_ON_A_PHONE: f32 = 14.0;
/// Each size that is tried is this share of the one before.
const SHRINK: f32 = 0.96;
/// Between two paragraphs, as a share of the letters' size.
const GAP: f32 = 0.6;
/// A hint on a wrong answer takes about this much room.
const LONG_HINT: &str =
    english!("That is how far ahead the wall is. The distance is along the whole ray.");

struct Paragraph {
    words: String,
    color: Color32,
}

impl Paragraph {
    fn new(words: impl Into<String>, color: Color32) -> Self {
        Self {
            words: words.into(),
            color,
        }
    }

    fn laid_out(&self, ui: &Ui, words: &str, size: f32, width: f32) -> Arc<Galley> {
        let font = FontId::proportional(size);
        ui.painter().layout(words.into(), font, self.color, width)
    }

    /// A formula stays on one line if it can, and otherwise breaks before an `=`.
    fn wrapped(&self, ui: &Ui, size: f32) -> Arc<Galley> {
        let in_halves = unbroken(&self.words);
        let whole = in_halves.replace(" =", "\u{a0}=");
        let words = if self.is_narrow_enough(ui, &whole, size) {
            whole
        } else {
            in_halves
        };
        self.laid_out(ui, &words, size, ui.available_width())
    }

    /// Whether the longest piece of `words` that cannot be broken fits on one line.
    fn is_narrow_enough(&self, ui: &Ui, words: &str, size: f32) -> bool {
        let one_to_a_line = words.replace(' ', "\n");
        let galley = self.laid_out(ui, &one_to_a_line, size, f32::INFINITY);
        galley.size().x <= ui.available_width()
    }
}

pub(super) fn show(ui: &mut Ui, step: &Step, shown: Shown) {
    let Some(stage) = shown.stage else { return };
    let palette = shown.settings.theme.palette();
    let mut asked = vec![Paragraph::new(
        stage.fill_in(&step.text),
        style::color(palette.text),
    )];
    if let Some(question) = &step.question {
        asked.push(Paragraph::new(
            stage.fill_in(question),
            style::color(palette.accent),
        ));
    }
    let answer = stage.answer_to(step).map(|answer| {
        let is_right = shown.progress.verdict == Some(Judgement::Right);
        let words = if is_right {
            tr!("Right! {answer}", answer)
        } else {
            tr!("Answer: {answer}", answer)
        };
        Paragraph::new(words, style::color(palette.height))
    });

    // The size is chosen for the step as a whole, so it stays when the answer or a hint appears.
    let size = fitting_size(ui, step);
    let reply = match shown.progress.verdict {
        _ if !shown.session.has_secret() => answer,
        Some(Judgement::Wrong(hint)) => Some(Paragraph::new(hint, style::color(palette.danger))),
        Some(Judgement::Unclear(hint)) => Some(Paragraph::new(hint, style::color(palette.text))),
        _ => None,
    };
    ui.spacing_mut().item_spacing.y = GAP * size;
    ScrollArea::vertical()
        .id_salt((shown.session.document().switches.step, reply.is_some()))
        .min_scrolled_height(least_scrolled_height(ui))
        .stick_to_bottom(reply.is_some())
        .show(ui, |ui| {
            for paragraph in asked.iter().chain(&reply) {
                prose::laid_out(ui, &paragraph.words, paragraph.wrapped(ui, size));
            }
            if !cfg!(target_arch = "wasm32") {
                prose::report_missing_letters(ui, step);
            }
        });
}

/// Live values are measured as their names, which are longer, and do not change on a walk.
fn fitting_size(ui: &Ui, step: &Step) -> f32 {
    let paragraph = |words: &str| Paragraph::new(device(ui).worded(words), Color32::PLACEHOLDER);
    let mut asked = vec![paragraph(&step.text)];
    asked.extend(step.question.as_deref().map(paragraph));
    let mut replies = Vec::new();
    if let Some(answer) = &step.answer {
        replies.push(paragraph(&tr!("Answer: {answer}", answer)));
    }
    if step.expect.is_some() {
        replies.push(paragraph(crate::translation::translated(LONG_HINT)));
    }

    let fits = |size: f32| {
        let height = |paragraph: &Paragraph| paragraph.wrapped(ui, size).size().y + GAP * size;
        let for_asking: f32 = asked.iter().map(height).sum();
        let for_replying = replies.iter().map(height).fold(0.0, f32::max);
        for_asking + for_replying <= ui.available_height()
            && asked
                .iter()
                .chain(&replies)
                .all(|each| each.is_narrow_enough(ui, &unbroken(&each.words), size))
    };
    let zoom = ui.ctx().zoom_factor();
    let smallest = if Room::of(ui.ctx()).is_phone() {
        SMALLEST_ON_A_PHONE * zoom.midpoint(1.0) / zoom
    } else {
        SMALLEST / zoom
    };
    let mut size = LARGEST;
    while size * SHRINK >= smallest && !fits(size) {
        size *= SHRINK;
    }
    size
}
