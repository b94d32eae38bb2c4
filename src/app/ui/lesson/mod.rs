//! A lesson's step: its words, its question, its few controls, and the way on.
//!
//! The panel's size depends only on the window, and what it holds is made to fit. So the panes
//! never move during a lesson, and nothing is ever below the edge.

mod buttons;
mod words;

use super::{Room, Shown, hints, status, style, widgets};
use crate::app::Action;
use crate::stage::Device;
use egui::emath::GuiRounding;
use egui::{Frame, Panel, Rect, Ui, UiBuilder, Vec2};

/// The panel's share of a wide window's width, and of a tall window's height.
const SHARE: f32 = 0.34;
/// On a phone it takes more, since there is so little.
const PHONE_SHARE: f32 = 0.4;
/// The cards' greatest share of the height of a wide window, and of a tall one. With these the
/// map and the view keep 40% of the window.
const CARDS_SHARE_IF_WIDE: f32 = 0.3;
const CARDS_SHARE_IF_TALL: f32 = 0.2;
/// The margin, as a share of the panel's shorter side.
const MARGIN_SHARE: f32 = 0.04;
/// In a panel under the panes, the words have this share of the width and the buttons the rest.
const WORDS_SHARE: f32 = 0.58;

/// Where the words need the room, a control for a finger may have only this share of its height.
const SQUEEZED: f32 = 0.75;

/// What the panel remembers between frames.
#[derive(Debug, Default)]
pub(super) struct Page {
    /// What is in the answer box.
    typed: String,
    /// Whether the answer box has been offered the keyboard in this step.
    has_begun: bool,
}

impl Page {
    /// Returns the most height that the cards may take.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: Shown,
        window: Vec2,
        actions: &mut Vec<Action>,
    ) -> f32 {
        let room = ui.available_size().max(Vec2::ZERO);
        // The editor has the place beside the panes while it is open.
        let is_wide = room.x > room.y && shown.editor.is_none();
        let share = if Room::of(ui.ctx()).is_phone() {
            PHONE_SHARE
        } else {
            SHARE
        };
        let (panel, cards_share) = if is_wide {
            let panel = Panel::left("lesson beside").exact_size(share * room.x);
            (panel, CARDS_SHARE_IF_WIDE)
        } else {
            let panel =
                Panel::bottom("lesson below").exact_size(share * window.y.min(1.2 * room.y));
            (panel, CARDS_SHARE_IF_TALL)
        };
        panel
            .frame(Frame::new().fill(ui.visuals().panel_fill))
            .resizable(false)
            .show(ui, |ui| {
                let whole = ui.max_rect();
                let margin = MARGIN_SHARE * whole.size().min_elem();
                self.fill(ui, whole.shrink(margin), shown, actions);
                ui.expand_to_include_rect(whole);
            });
        // The live values come from the stage, which a new step has only after its first pass.
        if shown.stage.is_none() {
            ui.ctx().request_discard("a step has begun");
            ui.ctx().request_repaint();
        }
        cards_share * window.y
    }

    fn fill(&mut self, ui: &mut Ui, area: Rect, shown: Shown, actions: &mut Vec<Action>) {
        let Some((_, step)) = shown.session.step() else {
            return;
        };
        let is_side_by_side = area.width() > 1.6 * area.height() && !Room::of(ui.ctx()).is_phone();
        let mut for_words = area;
        let mut for_buttons = area;
        if is_side_by_side {
            for_words.set_width(WORDS_SHARE * area.width());
            for_buttons.min.x = for_words.max.x + MARGIN_SHARE * area.height();
        }
        // In a narrow or low panel the buttons shrink, so that they leave room for the words.
        let rows = buttons::rows(step, shown);
        let mut needed = buttons::ROW * Vec2::new(1.0, rows);
        needed.x += buttons::widening(ui, step, shown);
        let most_height = if is_side_by_side { 1.0 } else { 0.5 } * area.height();
        let scale = (Vec2::new(for_buttons.width(), most_height) / needed)
            .min_elem()
            .clamp(0.1, 1.0);
        // A finger needs its room, however small the letters are.
        let device = widgets::device(ui);
        let gap = scale * ui.spacing().item_spacing.y;
        let for_a_finger = style::FINGER_HEIGHT / ui.ctx().zoom_factor();
        let mut row_height = scale * buttons::ROW.y;
        if device == Device::Touch {
            let that_fits = most_height / rows - gap;
            let height = that_fits.clamp(SQUEEZED * for_a_finger, for_a_finger);
            row_height = row_height.max(height + gap);
        }
        let control_height = (row_height - gap).max(0.0).round_ui();
        for_buttons.min.y = area.max.y - row_height * rows;
        if !is_side_by_side {
            for_words.max.y = for_buttons.min.y - scale * 8.0;
        }

        // Messages stand in the place of the step's number, and a long one pushes the words down.
        let mut top = part(ui, "top", for_words, scale);
        top.spacing_mut().interact_size.y = control_height;
        let heading = heading(shown, device);
        let line = status::StatusLine::of_lesson(shown, &heading, device);
        status::show(&mut top, line, shown, false, actions);
        for_words.min.y = (top.min_rect().max.y + scale * 6.0).min(for_words.max.y);

        words::show(&mut part(ui, "words", for_words, 1.0), step, shown);
        let mut ui = part(ui, "buttons", for_buttons, scale);
        ui.spacing_mut().interact_size.y = control_height;
        buttons::show(&mut ui, self, step, shown, actions);
    }
}

/// A part of the panel, whose widgets are `scale` times their usual size.
fn part(ui: &mut Ui, name: &str, area: Rect, scale: f32) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(area.round_ui()));
    widgets::rescale(part.style_mut(), scale);
    part
}

fn heading(shown: Shown, device: Device) -> String {
    let document = shown.session.document();
    if shown.session.practice_seed().is_some() {
        let (right, asked) = shown.progress.tally();
        return tr!("Right answers: {right} of {asked}", right, asked);
    }
    let count = document.steps.len();
    match (document.switches.step + 1, device) {
        (1, Device::Keys) => tr!("Step 1 of {count}  ·  Page Down: next", count),
        (number, Device::Keys) => tr!("Step {number} of {count}", number, count),
        // A lesson may have been written for keys, and then this is all that says how to walk.
        (number, Device::Touch) => {
            let how = hints::walking_by_touch(shown.session);
            tr!("Step {number} of {count}  ·  {how}", number, count, how)
        }
    }
}
