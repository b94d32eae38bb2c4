//! The workshop's panels: the twelve stages along the top, the task, its result, and room for the editor.

mod class;
mod result;

use super::prose::plain;
use super::widgets::{button, device};
use super::{Room, focus, frame, style};
use crate::app::shared::Shared;
use crate::app::workshop::Workshop;
use crate::app::{Action, EditorPlace, FileAction, WorkshopAction};
use crate::document::Kind;
use crate::figure::{Frame, Rasterizer};
use crate::geometry::{Bounds, DVec2, dvec2};
use crate::stage::{Palette, Stage, Theme};
use crate::translation::{spoken, translated};
use crate::workshop::picture::Diagram;
use crate::workshop::{Function, TestResult};
use egui::{Align, Button, Layout, Panel, RichText, ScrollArea, Ui, WidgetInfo, WidgetType, vec2};

/// On the desktop, learners have an editor of their own.
const HAS_AN_EDITOR: bool = cfg!(target_arch = "wasm32");
/// In points.
const TASK_WIDTH: f32 = 372.0;
const FIGURE_HEIGHT: f32 = 200.0;
/// The editor's share of what the task leaves.
const EDITOR_SHARE: f32 = 0.54;

/// What the panels leave for others.
pub(in crate::app) struct Rooms {
    pub panes: egui::Rect,
    pub editor: Option<EditorPlace>,
}

#[derive(Default)]
pub(in crate::app) struct WorkshopPanels {
    /// A stage's figure, with all that it was made for.
    figure: Option<(MadeFor, egui::TextureHandle)>,
}

/// A stage, a theme, a size in pixels, and a [`translation_id`].
type MadeFor = (Function, Theme, [usize; 2], usize);

/// It differs for each translation, even for two versions of one translator's file.
fn translation_id() -> usize {
    spoken().map_or(0, |translation| std::ptr::from_ref(translation).addr())
}

impl WorkshopPanels {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        workshop: &Workshop,
        shared: &Shared,
        actions: &mut Vec<Action>,
    ) -> Rooms {
        focus::drop_focus_on_a_press_elsewhere(ui);
        let room = Room::of(ui.ctx());
        let palette = shared.settings.theme.palette();
        let fixed = |panel: Panel, ui: &Ui, margin_y| {
            panel
                .frame(frame(ui, room.margin(), margin_y))
                .resizable(false)
        };
        let mut editor = None;
        if let Some(class) = &workshop.class {
            let whole = egui::CentralPanel::default().frame(frame(ui, room.margin(), 10));
            whole.show(ui, |ui| class::show(ui, class, palette, actions));
        } else {
            fixed(Panel::top("stages"), ui, 5)
                .show(ui, |ui| stages(ui, workshop, palette, actions));
            // Upright, the picture comes last, since a keyboard on the screen will cover it.
            let is_upright = room.size.y > room.size.x;
            let task = if is_upright {
                Panel::top("task above").exact_size((0.3 * room.size.y).round())
            } else {
                Panel::left("task").exact_size(TASK_WIDTH.min((0.36 * room.size.x).round()))
            };
            fixed(task, ui, 10).show(ui, |ui| {
                let area = ScrollArea::vertical()
                    .id_salt(workshop.function)
                    .auto_shrink(false);
                focus::scrolling(ui, area, |ui| self.task(ui, workshop, shared, actions));
            });
            if HAS_AN_EDITOR {
                editor = Some(editor_room(ui, is_upright, workshop, shared));
            }
            fixed(Panel::bottom("how to walk"), ui, 4)
                .show(ui, |ui| status(ui, workshop, shared, actions));
        }
        focus::ring_round_the_focus(ui);
        let panes = ui.available_rect_before_wrap();
        Rooms { panes, editor }
    }

    fn task(
        &mut self,
        ui: &mut Ui,
        workshop: &Workshop,
        shared: &Shared,
        actions: &mut Vec<Action>,
    ) {
        let (function, language) = (workshop.function, workshop.language());
        let task = function.task();
        let hints_shown = workshop.hints_shown[function as usize];
        let palette = shared.settings.theme.palette();
        ui.heading(format!("{}. {}", function.stage(), translated(task.title)));
        let signature = format!("{}({})", task.name, task.parameters);
        ui.label(
            RichText::new(signature)
                .size(16.0)
                .color(style::color(palette.accent)),
        );
        for paragraph in language.worded(translated(task.text)).lines() {
            plain(ui, paragraph);
        }
        result::show(ui, workshop, palette, actions);
        for (number, hint) in task.hints.iter().take(hints_shown).enumerate() {
            let hint = language.worded(translated(hint));
            plain(ui, tr!("Hint {number}: {hint}", number = number + 1, hint));
            // A new hint may be below the edge.
            let seen = ui.id().with((function, number));
            if ui.data_mut(|data| !std::mem::replace(data.get_temp_mut_or(seen, false), true)) {
                ui.scroll_to_cursor(Some(Align::Max));
            }
        }
        ui.horizontal_wrapped(|ui| {
            if hints_shown < task.hints.len() {
                let (number, count) = (hints_shown + 1, task.hints.len());
                let name = tr!("Show hint {number} of {count}", number, count);
                button(ui, &name, "", WorkshopAction::ShowAHint, actions);
            }
            button(
                ui,
                tr!("The lesson behind it"),
                "",
                FileAction::OpenBuiltIn(task.lesson),
                actions,
            );
        });
        if let Some(stage) = workshop.stroll.as_ref().and_then(|stroll| stroll.stage()) {
            self.figure(ui, function, stage);
        }
    }

    fn figure(&mut self, ui: &mut Ui, function: Function, stage: &Stage) {
        let size = vec2(ui.available_width().max(1.0), FIGURE_HEIGHT);
        let [width, height] =
            [size.x, size.y].map(|side| (side * ui.pixels_per_point()).ceil() as usize);
        let made_for = (
            function,
            stage.look.theme,
            [width, height],
            translation_id(),
        );
        self.figure.take_if(|(known, _)| *known != made_for);
        let (_, texture) = self.figure.get_or_insert_with(|| {
            let diagram = Diagram {
                call: &function.example(),
                ending: None,
                language: Default::default(),
            };
            let area = Bounds::from_size(DVec2::ZERO, dvec2(width as f64, height as f64));
            let pixels = &mut vec![0; width * height];
            Rasterizer::default().draw(&diagram.figure(stage, area), &mut Frame { pixels, width });
            let image = egui::ColorImage::from_rgba_premultiplied(
                [width, height],
                bytemuck::cast_slice(pixels),
            );
            (
                made_for,
                ui.ctx()
                    .load_texture("figure", image, egui::TextureOptions::NEAREST),
            )
        });
        let size = vec2(width as f32, height as f32) / ui.pixels_per_point();
        let name = tr!("A figure of {function}", function = function.task().name);
        ui.add(
            egui::Image::new((texture.id(), size))
                .corner_radius(6)
                .alt_text(name),
        );
    }
}

/// Above the lesson behind a stage.
pub(in crate::app) fn way_back(
    ui: &mut Ui,
    workshop: &Workshop,
    shared: &Shared,
    actions: &mut Vec<Action>,
) {
    let lesson = Kind::BuiltIn(workshop.function.task().lesson);
    if workshop.has_been_open && shared.session.document().kind == lesson {
        let name = tr!(
            "← Back to stage {stage} of the workshop",
            stage = workshop.function.stage()
        );
        let bar = Panel::top("way back")
            .frame(frame(ui, 8, 4))
            .resizable(false);
        bar.show(ui, |ui| {
            button(ui, &name, "", WorkshopAction::Open, actions)
        });
    }
}

/// A button for each stage, in the colour of its result.
fn stages(ui: &mut Ui, workshop: &Workshop, palette: Palette, actions: &mut Vec<Action>) {
    // The rim makes a stage's button taller than others.
    ui.spacing_mut().interact_size.y += 4.0;
    let least_width = if Room::of(ui.ctx()).is_phone() {
        40.0
    } else {
        48.0
    };
    ui.horizontal_wrapped(|ui| {
        button(ui, "← Sightline", "", WorkshopAction::Close, actions);
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for function in Function::ALL {
            let result = workshop
                .tests
                .get(&function)
                .map_or(&TestResult::ToDo, |test| &test.result);
            let (sign, ink) = result::sign(result, palette);
            let words = format!("{} {sign}", function.stage());
            let is_here = function == workshop.function;
            let rim = if is_here {
                palette.accent
            } else {
                palette.chrome
            };
            let pill = Button::new(RichText::new(words.trim()).color(ink))
                .min_size(vec2(least_width, 0.0))
                .stroke((2.0, style::color(rim)));
            let response = ui
                .add(pill)
                .on_hover_text(translated(function.task().title));
            let stage = function.stage();
            let name = match result {
                TestResult::Pass => tr!("Stage {stage}: pass", stage),
                TestResult::ToDo => tr!("Stage {stage}: todo", stage),
                TestResult::Fail(_) => tr!("Stage {stage}: fail", stage),
            };
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
            if response.clicked() {
                actions.push(WorkshopAction::GoTo(function).into());
            }
        }
        if let Some(code) = workshop
            .code
            .as_ref()
            .filter(|_| !HAS_AN_EDITOR && ui.available_width() > 160.0)
        {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                button(
                    ui,
                    tr!("Another file…"),
                    "",
                    WorkshopAction::UseFile(None),
                    actions,
                );
                ui.add(egui::Label::new(RichText::new(&code.name).weak()).truncate());
            });
        }
    });
}

fn editor_room(ui: &mut Ui, is_upright: bool, workshop: &Workshop, shared: &Shared) -> EditorPlace {
    let size = (EDITOR_SHARE * ui.available_size()).round();
    let panel = if is_upright {
        Panel::top("code above").exact_size(size.y)
    } else {
        Panel::left("code").exact_size(size.x)
    };
    let shown = panel
        .frame(frame(ui, 0, 0))
        .resizable(false)
        .show(ui, |ui| {
            let rect = ui.max_rect();
            // Only painted: the editor will lie over it, and a screen reader would go on reading it.
            let (words, font) = (
                tr!("Fetching the editor…"),
                egui::TextStyle::Body.resolve(ui.style()),
            );
            ui.painter().text(
                rect.center(),
                egui::Align2::CENTER_CENTER,
                words,
                font,
                ui.visuals().weak_text_color(),
            );
            ui.take_available_space();
            rect
        });
    let zoom = ui.ctx().zoom_factor();
    EditorPlace {
        rect: shown.inner * zoom,
        zoom,
        theme: shared.settings.theme,
        function: workshop.function,
        line_with_an_error: workshop.failure().and_then(|failure| failure.line()),
        translation_id: translation_id(),
    }
}

/// An error, or what has gone wrong in the picture though not in this stage's tests, or else how to walk.
fn status(ui: &mut Ui, workshop: &Workshop, shared: &Shared, actions: &mut Vec<Action>) {
    let red = ui.visuals().error_fg_color;
    let trouble = workshop
        .drawing
        .as_ref()
        .and_then(|drawing| drawing.trouble.as_ref())
        .filter(|_| workshop.failure().is_none());
    if let Some(message) = shared.messages.showing().filter(|message| message.is_error) {
        ui.colored_label(red, &message.text);
        button(ui, tr!("OK"), "", Action::DismissMessage, actions);
    } else if let Some((trouble, call)) =
        trouble.and_then(|trouble| Some((trouble, trouble.call.as_ref()?)))
    {
        let language = workshop.language();
        let words = tr!(
            "Here, {call} gives {answer}",
            call = call.written(language),
            answer = trouble.got(language)
        );
        ui.label(RichText::new(words).small().color(red));
    } else {
        let with_keys = if HAS_AN_EDITOR {
            tr!("Click the picture, and use the arrow keys.")
        } else {
            tr!("Walk with the arrow keys, or drag the particle.")
        };
        let how = device(ui).pick(with_keys, tr!("Drag on the view to walk."));
        ui.label(RichText::new(how).small().weak());
    }
}
