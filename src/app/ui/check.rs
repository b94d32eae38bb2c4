//! The panel that checks someone's raycaster: the verdict, and three pictures to click on.

use super::controls::pose_fields;
use super::gallery;
use super::widgets::{button, command, device, side_heading};
use crate::app::check::{Case, Checked, Checking};
use crate::app::{Action, CheckAction, Session, Side};
use crate::check::{Area, Finding, Panels, Verdict};
use crate::textbook::Picture;
use crate::things::Pose;
use egui::{Color32, Rect, Response, RichText, Sense, Stroke, TextureHandle, Ui, Vec2, pos2, vec2};
use std::sync::Arc;

/// A picture is thinned to this many pixels a side before it goes to the graphics card.
const TEXTURE_SIDE: usize = 1024;
/// In points.
const TALLEST_PICTURE: f32 = 160.0;
const SMALLEST_CROP: f32 = 12.0;
/// The opacity of a verdict that is about another map or pose.
const FADED: f32 = 0.4;

/// The pictures of one outcome, as egui holds them.
#[derive(Default)]
pub(super) struct CheckPanel {
    outcome: Option<Arc<Checked>>,
    theirs: Option<TextureHandle>,
    others: Vec<TextureHandle>,
    /// Where a drag to crop began.
    corner: Option<egui::Pos2>,
}

impl std::fmt::Debug for CheckPanel {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("CheckPanel").finish_non_exhaustive()
    }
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
            "Check my raycaster",
            Action::Toggle(Side::Check),
            actions,
        );
        let pose = session.viewer().pose;
        if checking.case.is_none() {
            instructions(ui);
        }
        ui.horizontal_wrapped(|ui| pose_fields(ui, pose, session.scene().wall_height, actions));
        ui.weak("x and y are in cells, not pixels. Degrees go clockwise.");
        buttons(ui, checking.case.as_ref(), session, actions);
        ui.separator();
        match (&checking.outcome, &checking.case) {
            (Some(outcome), _) => {
                ui.scope(|ui| {
                    if !outcome.case.is_about(session.world(), pose) {
                        ui.label("This verdict is for another map or pose.");
                        ui.multiply_opacity(FADED);
                    }
                    self.outcome(ui, outcome, actions);
                });
            }
            (None, Some(_)) => {
                ui.heading("Checking…");
            }
            (None, None) => {}
        }
        ui.weak(device(ui).pick(
            "While this panel is open, what you drop or paste is checked. Close it to open a map or a scene.",
            "Close this panel to open a map or a scene.",
        ));
    }

    fn outcome(&mut self, ui: &mut Ui, outcome: &Arc<Checked>, actions: &mut Vec<Action>) {
        self.load_pictures(ui, outcome);
        match &outcome.result {
            Ok((finding, _)) => verdict(ui, finding, outcome.case.pose, actions),
            Err(refusal) => {
                ui.heading("It cannot be checked.");
                ui.label(format!("The reason: {refusal}."));
            }
        }
        let finding = outcome.result.as_ref().ok().map(|(finding, _)| finding);
        self.their_picture(ui, &outcome.case, finding, actions);
        let Some(finding) = finding else { return };
        ui.columns(2, |halves| {
            for (i, ui) in halves.iter_mut().enumerate() {
                let name = ["Right", "Difference"][i];
                ui.weak(name);
                let shown = image(ui, &self.others[i], name, Sense::click());
                inspect_on_click(&shown, shown.rect, finding, actions);
            }
        });
        ui.weak(Panels::CAPTIONS[2]);
        if finding.verdict.has_an_explanation() {
            ui.label(finding.conventions.in_words());
        }
    }

    fn load_pictures(&mut self, ui: &Ui, outcome: &Arc<Checked>) {
        if self
            .outcome
            .as_ref()
            .is_some_and(|known| Arc::ptr_eq(known, outcome))
        {
            return;
        }
        let panels = outcome.result.as_ref().ok().map(|(_, panels)| panels);
        let whole = outcome.case.exhibit.as_picture();
        let theirs = whole.or(panels.map(|panels| &panels.theirs));
        self.theirs = theirs.map(|picture| texture(ui, picture));
        self.others.clear();
        if let Some(panels) = panels {
            self.others = vec![texture(ui, &panels.right), texture(ui, &panels.difference)];
        }
        self.outcome = Some(Arc::clone(outcome));
    }

    /// The whole of it, with a frame round the view. A drag crops it.
    fn their_picture(
        &mut self,
        ui: &mut Ui,
        case: &Case,
        finding: Option<&Finding>,
        actions: &mut Vec<Action>,
    ) {
        let Some(theirs) = &self.theirs else { return };
        let Some(whole) = case.exhibit.as_picture() else {
            ui.weak(format!(
                "Your numbers, drawn. {} a column to inspect it.",
                device(ui).pick("Click", "Tap")
            ));
            let shown = image(ui, theirs, "Yours", Sense::click());
            if let Some(finding) = finding {
                inspect_on_click(&shown, shown.rect, finding, actions);
            }
            return;
        };
        ui.weak(format!(
            "Yours. Drag to crop it, or {} a column to inspect it.",
            device(ui).pick("click", "tap")
        ));
        let shown = image(ui, theirs, "Yours", Sense::click_and_drag());
        let zoom = shown.rect.width() / whole.width as f32;
        let outline = |rect: Rect| {
            let pen = Stroke::new(2.0, Color32::from_rgb(255, 201, 77));
            ui.painter()
                .rect_stroke(rect, 0.0, pen, egui::StrokeKind::Inside);
        };

        if shown.drag_started() {
            self.corner = ui.input(|input| input.pointer.press_origin());
        }
        if let (Some(corner), Some(pointer)) = (self.corner, shown.interact_pointer_pos()) {
            let crop = Rect::from_two_pos(corner, pointer).intersect(shown.rect);
            outline(crop);
            if shown.drag_stopped() {
                self.corner = None;
                if crop.size().min_elem() >= SMALLEST_CROP {
                    let corner = (crop.min - shown.rect.min) / zoom;
                    actions.push(Action::Check(CheckAction::Crop(Some(Area {
                        left: corner.x.round() as usize,
                        top: corner.y.round() as usize,
                        width: (crop.width() / zoom).round() as usize,
                        height: (crop.height() / zoom).round() as usize,
                    }))));
                }
            }
        } else if let Some(area) = finding.map(|finding| finding.view).or(case.crop) {
            let corner = shown.rect.min + vec2(area.left as f32, area.top as f32) * zoom;
            let view =
                Rect::from_min_size(corner, vec2(area.width as f32, area.height as f32) * zoom);
            outline(view);
            if let Some(finding) = finding {
                inspect_on_click(&shown, view, finding, actions);
            }
        }
    }
}

fn instructions(ui: &mut Ui) {
    ui.label("1. Have your program's map open in Sightline.");
    ui.label("2. Type where its player stands and faces, below.");
    let paste = format!("Drop or paste ({}V)", command(ui));
    ui.label(format!(
        "3. {} a screenshot of its view, or a table with a row for each ray.",
        device(ui).pick(paste.as_str(), "Open")
    ));
    ui.add_space(4.0);
}

fn buttons(ui: &mut Ui, case: Option<&Case>, session: &Session, actions: &mut Vec<Action>) {
    button(
        ui,
        "Open a picture or table…",
        "",
        Action::Check(CheckAction::ChooseFile),
        actions,
    );
    if let Some(case) = case {
        case_buttons(ui, case, session, actions);
    }
}

fn case_buttons(ui: &mut Ui, case: &Case, session: &Session, actions: &mut Vec<Action>) {
    if case.crop.is_some() {
        button(
            ui,
            "Undo the crop",
            "",
            Action::Check(CheckAction::Crop(None)),
            actions,
        );
    }
    if !case.is_about(session.world(), session.viewer().pose)
        && ui
            .add(egui::Button::new("Check from here").selected(true))
            .clicked()
    {
        actions.push(Action::Check(CheckAction::Again));
    }
}

fn verdict(ui: &mut Ui, finding: &Finding, pose: Pose, actions: &mut Vec<Action>) {
    ui.heading(finding.headline());
    for fault in finding.verdict.faults().iter() {
        egui::Frame::group(ui.style()).show(ui, |ui| {
            ui.label(RichText::new(fault.note().title).strong());
            gallery::note(ui, fault);
        });
    }
    if let Some(advice) = finding.advice() {
        ui.label(advice);
    }
    if let Some(heading) = finding.doubt.and_then(|doubt| doubt.heading_to_try())
        && ui.button("Try that heading").clicked()
    {
        actions.push(Action::SetPose(Pose { heading, ..pose }));
        actions.push(Action::Check(CheckAction::Again));
    }
    if let Verdict::Ambiguous {
        stand: Some(spot), ..
    } = finding.verdict
    {
        let pose = Pose {
            position: spot.eye,
            heading: spot.heading,
        };
        button(ui, "Stand there", "", Action::SetPose(pose), actions);
    }
}

/// `view` is the part of the picture that the columns span.
fn inspect_on_click(shown: &Response, view: Rect, finding: &Finding, actions: &mut Vec<Action>) {
    if let Some(pointer) = shown.interact_pointer_pos()
        && shown.clicked()
        && view.x_range().contains(pointer.x)
    {
        let count = finding.conventions.rays;
        let column = ((pointer.x - view.left()) / view.width() * count as f32) as usize;
        actions.push(Action::Check(CheckAction::Inspect(column.min(count - 1))));
    }
}

/// As wide as there is room for.
fn image(ui: &mut Ui, texture: &TextureHandle, name: &str, sense: Sense) -> Response {
    let room = vec2(ui.available_width(), TALLEST_PICTURE);
    let size: Vec2 = texture.size_vec2() * (room / texture.size_vec2()).min_elem();
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), rect, all, Color32::WHITE);
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Image, true, format!("Picture: {name}"))
    });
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
