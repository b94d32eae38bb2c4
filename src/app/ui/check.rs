//! The panel that checks someone's raycaster: the verdict, and their view beside the right one.

use super::gallery;
use super::widgets::{button, command, device, side_heading};
use crate::app::check::{Checked, Checking};
use crate::app::{Action, CheckAction, Session, Side};
use crate::geometry::{Angle, dvec2};
use crate::mistakes::check::{Area, Claims, Finding};
use crate::textbook::Picture;
use crate::translation::translated;
use egui::{Color32, Rect, Response, RichText, Sense, Stroke, TextureHandle, Ui, Vec2, pos2, vec2};
use std::sync::Arc;
use std::time::Duration;

/// A picture is thinned to this many pixels a side before it goes to the graphics card.
const TEXTURE_SIDE: usize = 1024;
/// In points.
const TALLEST_PICTURE: f32 = 200.0;
const SMALLEST_CROP: f32 = 12.0;
const FIELD_WIDTH: f32 = 48.0;
/// The opacity of a verdict that is out of date.
const FADED: f32 = 0.4;

#[derive(Default)]
pub(super) struct CheckPanel {
    /// The outcome whose pictures egui holds: the whole of theirs, and those of the comparison.
    outcome: Option<Arc<Checked>>,
    whole: Option<TextureHandle>,
    compared: Option<[TextureHandle; 3]>,
    /// What has been typed for x, y, the angle and the field of view.
    typed: [String; 4],
    /// A drag crops only after this is asked for, so that a swipe scrolls.
    is_cropping: bool,
    /// Where a drag to crop began.
    corner: Option<egui::Pos2>,
}

impl CheckPanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        checking: &Checking,
        session: &Session,
        actions: &mut Vec<Action>,
    ) {
        side_heading(
            ui,
            tr!("Check my raycaster"),
            Action::Toggle(Side::Check),
            actions,
        );
        if let Some(case) = &checking.pending {
            ui.label(tr!("Looking for where you stood…"));
            ui.add(egui::ProgressBar::new(case.share_done()).desired_height(8.0));
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        if let Some(outcome) = &checking.outcome {
            let is_about_this_map = outcome.case.is_about(session.world());
            if !is_about_this_map {
                ui.label(tr!("This verdict is for another map."));
            }
            let is_current = is_about_this_map && outcome.case.claims == checking.claims;
            if !is_current && checking.pending.is_none() {
                button(
                    ui,
                    tr!("Check again"),
                    "",
                    Action::Check(CheckAction::Again),
                    actions,
                );
            }
            ui.scope(|ui| {
                if !is_current || checking.pending.is_some() {
                    ui.multiply_opacity(FADED);
                }
                self.outcome(ui, outcome, actions);
            });
        } else {
            ui.label(tr!("1. Open your program, or its map."));
            let paste = tr!(
                "2. Drop or paste ({keys}) a screenshot of its view, or a table with a row for each ray.",
                keys = format!("{}V", command(ui))
            );
            let open = tr!("2. Open a screenshot of its view, or a table with a row for each ray.");
            ui.label(device(ui).pick(paste.as_str(), open));
            ui.weak(tr!(
                "A view with a corner and a block in it tells the most."
            ));
        }
        ui.separator();
        button(
            ui,
            tr!("Open a picture or table…"),
            "",
            Action::Check(CheckAction::ChooseFile),
            actions,
        );
        ui.weak(tr!(
            "If you like, add where your player stands, in your program's own numbers."
        ));
        self.claims(ui, checking, actions);
    }

    fn claims(&mut self, ui: &mut Ui, checking: &Checking, actions: &mut Vec<Action>) {
        let mut is_entered = false;
        let mut has_changed = false;
        // The names wrap in what two fields and three gaps leave.
        let room = ui.available_width() - 2.0 * FIELD_WIDTH - 3.0 * ui.spacing().item_spacing.x;
        let grid = egui::Grid::new("claims").max_col_width((room / 2.0).max(FIELD_WIDTH));
        grid.show(ui, |ui| {
            let names = [
                tr!("Your x"),
                tr!("Your y"),
                tr!("Your angle"),
                tr!("Your FoV°"),
            ];
            for (k, (name, text)) in names.into_iter().zip(&mut self.typed).enumerate() {
                let label = ui.label(name);
                let size = vec2(FIELD_WIDTH, ui.spacing().interact_size.y);
                let field = ui
                    .add_sized(size, egui::TextEdit::singleline(text))
                    .labelled_by(label.id);
                has_changed |= field.changed();
                is_entered |=
                    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                if k % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        let number = |text: &String| {
            text.trim()
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|it: &f64| it.abs() < 1e9)
        };
        if self
            .typed
            .iter()
            .any(|text| !text.trim().is_empty() && number(text).is_none())
        {
            ui.colored_label(
                ui.visuals().error_fg_color,
                tr!("Type a number in each, or nothing."),
            );
        }
        let [x, y, heading, fov] = self.typed.each_ref().map(number);
        if has_changed {
            actions.push(Action::Check(CheckAction::Claim(Claims {
                position: x.zip(y).map(|(x, y)| dvec2(x, y)),
                heading,
                fov: fov.map(Angle::from_degrees),
                ..checking.claims
            })));
        }
        if is_entered {
            actions.push(Action::Check(CheckAction::Again));
        }
    }

    fn outcome(&mut self, ui: &mut Ui, outcome: &Arc<Checked>, actions: &mut Vec<Action>) {
        self.load_pictures(ui, outcome);
        let finding = outcome.result.as_ref().map(|(finding, _)| finding);
        match finding {
            Ok(finding) => {
                super::prose::heading(ui, finding.headline().to_string());
            }
            Err(refusal) => {
                ui.heading(tr!("It cannot be checked."));
                ui.label(tr!("The reason: {reason}.", reason = translated(refusal)));
            }
        }
        match (finding, &self.compared) {
            (Ok(finding), Some(compared)) if !self.is_cropping => {
                comparison(ui, finding, compared, actions)
            }
            _ => self.whole_picture(ui, outcome, actions),
        }
        if let Ok(finding) = finding {
            explanation(ui, finding);
        }
        ui.horizontal_wrapped(|ui| {
            if self.whole.is_some() {
                ui.checkbox(&mut self.is_cropping, tr!("Crop the picture"));
            }
            if outcome.case.crop.is_some() {
                button(
                    ui,
                    tr!("Undo the crop"),
                    "",
                    Action::Check(CheckAction::Crop(None)),
                    actions,
                );
            }
        });
    }

    fn load_pictures(&mut self, ui: &Ui, outcome: &Arc<Checked>) {
        if self
            .outcome
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(known, outcome))
        {
            return;
        }
        let result = outcome.result.as_ref().ok();
        self.compared =
            result.map(|(_, comparison)| comparison.all().map(|picture| texture(ui, picture)));
        self.whole = outcome
            .case
            .exhibit
            .as_picture()
            .map(|picture| texture(ui, picture));
        self.outcome = Some(Arc::clone(outcome));
        self.is_cropping = false;
    }

    /// All that was handed in, on which a drag can mark the view.
    fn whole_picture(&mut self, ui: &mut Ui, outcome: &Checked, actions: &mut Vec<Action>) {
        let (Some(texture), Some(whole)) = (&self.whole, outcome.case.exhibit.as_picture()) else {
            return;
        };
        if !self.is_cropping {
            image(ui, texture, tr!("Picture: Yours"), Sense::hover());
            return;
        }
        ui.weak(tr!("Drag over the view."));
        let shown = image(ui, texture, tr!("Picture: Yours"), Sense::drag());
        if shown.drag_started() {
            self.corner = ui.input(|input| input.pointer.press_origin());
        }
        let (Some(corner), Some(pointer)) = (self.corner, shown.interact_pointer_pos()) else {
            return;
        };
        let crop = Rect::from_two_pos(corner, pointer).intersect(shown.rect);
        let pen = Stroke::new(2.0, Color32::from_rgb(255, 201, 77));
        ui.painter()
            .rect_stroke(crop, 0.0, pen, egui::StrokeKind::Inside);
        if shown.drag_stopped() && crop.size().min_elem() >= SMALLEST_CROP {
            let pixels =
                |points: f32| (points * whole.width as f32 / shown.rect.width()).round() as usize;
            actions.push(Action::Check(CheckAction::Crop(Some(Area {
                left: pixels(crop.left() - shown.rect.left()),
                top: pixels(crop.top() - shown.rect.top()),
                width: pixels(crop.width()),
                height: pixels(crop.height()),
            }))));
        }
    }
}

/// Their view with the fitted outline, its faults, and then the right view and the difference.
fn comparison(
    ui: &mut Ui,
    finding: &Finding,
    compared: &[TextureHandle; 3],
    actions: &mut Vec<Action>,
) {
    let mut show = |ui: &mut Ui, k: usize, name: &str| {
        let shown = image(ui, &compared[k], name, Sense::click());
        if let Some(pointer) = shown.interact_pointer_pos().filter(|_| shown.clicked()) {
            let share = (pointer.x - shown.rect.left()) / shown.rect.width();
            let column = ((share * finding.rays as f32) as usize).min(finding.rays - 1);
            actions.push(Action::Check(CheckAction::Inspect(column)));
        }
    };
    show(ui, 0, tr!("Picture: Yours"));
    if finding.fitted.is_some() {
        ui.weak(device(ui).pick(
            tr!("Yours, with the outline that fits. Click to inspect."),
            tr!("Yours, with the outline that fits. Tap to inspect."),
        ));
    }
    for fault in finding.verdict.faults().iter() {
        egui::Frame::group(ui.style()).show(ui, |ui| {
            ui.label(RichText::new(fault.note().title).strong());
            gallery::note(ui, fault);
        });
    }
    if !finding.differs.is_empty() {
        ui.columns(2, |halves| {
            // Translators: the correct view.
            show(&mut halves[0], 1, tr!("Picture: Right"));
            show(&mut halves[1], 2, tr!("Picture: Difference"));
        });
        ui.weak(tr!(
            "The right view, and the difference. Red: too much. Blue: missing."
        ));
    }
}

fn explanation(ui: &mut Ui, finding: &Finding) {
    for sentence in finding.advice() {
        super::prose::plain(ui, sentence);
    }
    if let Some(details) = finding.details() {
        ui.weak(details);
    }
}

/// As wide as there is room for.
fn image(ui: &mut Ui, texture: &TextureHandle, name: &str, sense: Sense) -> Response {
    let room = vec2(ui.available_width(), TALLEST_PICTURE);
    let size: Vec2 = texture.size_vec2() * (room / texture.size_vec2()).min_elem();
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), rect, all, Color32::WHITE);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, name));
    response.on_hover_cursor(egui::CursorIcon::Crosshair)
}

fn texture(ui: &Ui, picture: &Picture) -> TextureHandle {
    let stride = picture.width.max(picture.height).div_ceil(TEXTURE_SIDE);
    let mut pixels = Vec::new();
    for row in picture.pixels.chunks(picture.width).step_by(stride) {
        for pixel in row.iter().step_by(stride) {
            let [red, green, blue, _] = pixel.to_le_bytes();
            pixels.push(Color32::from_rgb(red, green, blue));
        }
    }
    let size = [
        picture.width.div_ceil(stride),
        picture.height.div_ceil(stride),
    ];
    let image = egui::ColorImage::new(size, pixels);
    ui.ctx()
        .load_texture("check", image, egui::TextureOptions::LINEAR)
}
