//! The controls under the panes: six on the first screen, and the others that a lesson can offer.

use super::Shown;
use super::properties::{eye_scale, pitch_scale};
use super::sliders::Scale;
use super::widgets::{
    button, device, dropdown_group, extra_width, group, named, number_field, scale_of,
};
use crate::app::lesson::WayOn;
use crate::app::{Action, ExportAction, FileAction, InspectorAction, LessonAction, Session};
use crate::formulas::Spacing;
use crate::geometry::Angle;
use crate::keys::limits;
use crate::lessons::Control;
use crate::scene::Rays;
use crate::stage::{Device, Stage};
use crate::things::Pose;
use crate::translation::with_decimal_sign;
use egui::{Button, DragValue, Ui, vec2};

/// The width of the view in pixels, for as long as there is no view to measure.
const USUAL_VIEW_WIDTH: f64 = 960.0;

/// In degrees. Beyond this the screen bends, which a lesson about a flat one does not explain.
const WIDEST_FLAT_FOV: f64 = 120.0;

/// In points: the shortest slider that shares its row, and what its name and number take.
const SHORT_SLIDER: f32 = 100.0;
const BESIDE_A_SLIDER: f32 = 118.0;
const LONG_SLIDER: f32 = 240.0;
/// In points, with short sliders.
const ALL_SIX_IN_A_ROW: f32 = 900.0;

/// The right end of the slider for the field of view, in degrees.
fn widest_fov(shown: Shown) -> f64 {
    let document = shown.session.document();
    let is_about_a_flat_screen = document.step().is_some_and(|step| {
        let fov = step.view.applied_to(document.scene.view).fov;
        shown.options.controls_of(step).contains(&Control::Fov) && fov.degrees() <= WIDEST_FLAT_FOV
    });
    if is_about_a_flat_screen {
        WIDEST_FLAT_FOV
    } else {
        360.0
    }
}

/// A lesson's answers have their button in its own panel.
fn offers_the_answer(session: &Session) -> bool {
    session.has_secret() && !session.is_lesson()
}

/// Whether something is under way that needs buttons of its own.
pub(super) fn has_a_task(session: &Session) -> bool {
    session.aids().sweep.is_some() || session.walks_grid() || offers_the_answer(session)
}

/// These stay when the six controls are hidden.
pub(super) fn for_the_task(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    if offers_the_answer(shown.session) {
        way_on_button(ui, WayOn::Answer, 0.0, actions);
    }
    if shown.session.aids().sweep.is_some() {
        control(ui, Control::Sweep, shown, actions);
        button(
            ui,
            tr!("End slow motion"),
            "Esc",
            InspectorAction::ToggleSweep,
            actions,
        );
    }
    if shown.session.walks_grid() {
        control(ui, Control::Dda, shown, actions);
    }
}

pub(super) fn way_on_button(ui: &mut Ui, way_on: WayOn, width: f32, actions: &mut Vec<Action>) {
    let name = match way_on {
        WayOn::Answer => tr!("Show the answer"),
        WayOn::NextStep | WayOn::MoreQuestions(_) => tr!("Next →"),
        WayOn::NextLesson(_) => tr!("Next lesson →"),
        WayOn::Game => tr!("Play the game →"),
        WayOn::FirstScene => tr!("Finish"),
        WayOn::FirstStep => tr!("Start again"),
    };
    let mut response = ui.add(Button::new(name).selected(true).min_size(vec2(width, 0.0)));
    if device(ui) == Device::Keys {
        response = response.on_hover_text("Page Down");
    }
    // The second half of a double click would skip what the first half showed.
    if response.clicked() && !response.double_clicked() && !response.triple_clicked() {
        actions.push(LessonAction::Forward.into());
    }
}

pub(super) fn first_screen(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let session = shown.session;
    let is_generated = session.recipe_for_new_walls().is_some();
    let is_watched = super::game::has_row(session.scene());
    if has_a_task(session) || is_watched {
        ui.horizontal_wrapped(|ui| {
            for_the_task(ui, shown, actions);
            if is_watched {
                super::game::row(ui, session.scene(), session.state(), actions);
            }
        });
    }
    ui.horizontal_wrapped(|ui| {
        let width = ui.available_width();
        let has_a_row_each = width < 2.0 * (SHORT_SLIDER + BESIDE_A_SLIDER);
        let needs_long_sliders = device(ui) == Device::Touch && width < ALL_SIX_IN_A_ROW;
        ui.spacing_mut().slider_width = if has_a_row_each {
            (width - BESIDE_A_SLIDER).max(0.0)
        } else if needs_long_sliders {
            (width / 2.0 - BESIDE_A_SLIDER - ui.spacing().item_spacing.x).floor()
        } else {
            // They share the width that the rest of the row leaves.
            let others = ["Fisheye", "Equal angles", "New walls", "Screenshot"];
            ((width - 770.0 - extra_width(ui, &others)) / 2.0).clamp(SHORT_SLIDER, LONG_SLIDER)
        };
        for each in Control::USUAL {
            control(ui, each, shown, actions);
        }
        if has_a_row_each && is_generated {
            ui.end_row();
        }
        if is_generated {
            button(ui, tr!("New walls"), "R", FileAction::NewWalls, actions);
        }
        button(
            ui,
            tr!("Screenshot"),
            "P",
            ExportAction::Screenshot,
            actions,
        );
    });
}

/// The controls that a link has chosen.
pub(super) fn only(ui: &mut Ui, chosen: &[Control], shown: Shown, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        let alone = ui.available_width() - BESIDE_A_SLIDER;
        let in_pairs = (alone - BESIDE_A_SLIDER) / 2.0 - ui.spacing().item_spacing.x;
        let width = if in_pairs < SHORT_SLIDER {
            alone
        } else {
            in_pairs
        };
        ui.spacing_mut().slider_width = width.clamp(0.0, LONG_SLIDER).floor();
        for &each in chosen {
            control(ui, each, shown, actions);
        }
    });
}

pub(super) fn control(ui: &mut Ui, control: Control, shown: Shown, actions: &mut Vec<Action>) {
    let session = shown.session;
    let scene = session.scene();
    let mut view = scene.view;
    let slider_with_its_words = ui.spacing().slider_width + BESIDE_A_SLIDER;
    match control {
        Control::Fov => group(ui, slider_with_its_words, |ui| {
            if let Some(degrees) = Scale::linear(1.0..=widest_fov(shown), 0, "°")
                .typed_up_to(360.0)
                // Translators: field of view, before a slider: at most about 10 letters.
                .show(ui, tr!("FoV"), view.fov.degrees())
            {
                view.fov = Angle::from_degrees(degrees);
            }
            ui.add_space(8.0);
        }),
        Control::Rays => group(ui, slider_with_its_words, |ui| {
            ray_slider(ui, &mut view.rays, shown.stage);
            ui.add_space(8.0);
        }),
        Control::Fisheye => {
            ui.checkbox(&mut view.fisheye, tr!("Fisheye"))
                .on_hover_text(tr!(
                    "Leave out the cosine: use the distance as the depth (F)"
                ));
        }
        Control::Spacing => {
            let mut is_even = view.spacing == Spacing::Angles;
            ui.checkbox(&mut is_even, tr!("Equal angles"))
                .on_hover_text(tr!(
                    "Put equal angles between the rays, not equal steps across a flat screen"
                ));
            view.spacing = if is_even {
                Spacing::Angles
            } else {
                Spacing::Flat
            };
            ui.add_space(8.0);
        }
        Control::Height => dropdown_group(ui, tr!("Height"), &mut view.height),
        Control::Falloff => dropdown_group(ui, tr!("Brightness"), &mut view.falloff),
        Control::Overlay => dropdown_group(ui, tr!("Map shows"), &mut view.overlay),
        Control::Pose => group(ui, 290.0 + extra_width(ui, &["Heading"]), |ui| {
            pose_fields(ui, session.viewer().pose, scene.wall_height, actions);
        }),
        Control::Eye => group(ui, slider_with_its_words, |ui| {
            let eye = session.viewer().eye;
            if let Some(eye) = eye_scale(scene.wall_height).show(ui, tr!("Eye"), eye) {
                actions.push(Action::SetEye(eye));
            }
        }),
        Control::Pitch => group(ui, slider_with_its_words, |ui| {
            let pitch = session.viewer().pitch;
            // Translators: before a slider: how far the eye looks up. Elsewhere it moves a step up a list.
            if let Some(degrees) = pitch_scale().show(ui, tr!("Up"), pitch.degrees()) {
                actions.push(Action::SetPitch(Angle::from_degrees(degrees)));
            }
        }),
        Control::Sweep => sweep_controls(ui, shown, actions),
        Control::Dda => {
            button(
                ui,
                tr!("Previous cell"),
                "",
                InspectorAction::StepGrid(-1),
                actions,
            );
            button(
                ui,
                tr!("Next cell"),
                "",
                InspectorAction::StepGrid(1),
                actions,
            );
        }
        Control::Aim => super::game::aim_switch(ui, scene, actions),
    }
    if view != scene.view {
        actions.push(Action::SetView(view));
    }
}

/// Its right end is one ray for each pixel column, however wide the view becomes.
fn ray_slider(ui: &mut Ui, rays: &mut Rays, stage: Option<&Stage>) {
    let width = stage.map_or(0.0, |stage| stage.views[0].area.size().x);
    let width_px = if width < 2.0 { USUAL_VIEW_WIDTH } else { width };
    let scale = Scale::logarithmic(1.0..=width_px, 0, "").typed_up_to(limits::RAYS.into());
    if let Some(count) = scale.show(ui, tr!("Rays"), rays.count(width_px as usize) as f64) {
        *rays = if count == width_px {
            Rays::Auto
        } else {
            Rays::Count(count.round() as u32)
        };
    }
}

pub(super) fn pose_fields(
    ui: &mut Ui,
    mut pose: Pose,
    wall_height: f64,
    actions: &mut Vec<Action>,
) {
    fn field(value: &mut f64, speed: f64) -> DragValue<'_> {
        number_field(value)
            .speed(speed)
            .range(-limits::COORDINATE..=limits::COORDINATE)
            .custom_formatter(|value, _| {
                with_decimal_sign(&((value * 1000.0).round() / 1000.0).to_string())
            })
    }
    let speed = 0.02 * wall_height;
    let mut degrees = pose.heading.degrees();
    let x = named(ui, "x", field(&mut pose.position.x, speed));
    let y = named(ui, "y", field(&mut pose.position.y, speed));
    // Translators: the direction in which the particle faces, as an angle.
    let heading = named(ui, tr!("Heading"), field(&mut degrees, 1.0).suffix("°"));
    let has_changed = x.changed() || y.changed() || heading.changed();
    if has_changed && pose.position.is_finite() && degrees.is_finite() {
        pose.heading = Angle::from_degrees(degrees);
        actions.push(Action::SetPose(pose));
    }
}

fn sweep_controls(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let name = if shown.inspector.is_sweeping {
        tr!("Pause")
    } else {
        tr!("Play")
    };
    button(ui, name, "Space", InspectorAction::PlaySweep, actions);
    button(
        ui,
        tr!("Step back"),
        "",
        InspectorAction::StepSweep(-1),
        actions,
    );
    // Translators: a button that goes one step forward.
    button(ui, tr!("Step"), "", InspectorAction::StepSweep(1), actions);
    let extra = extra_width(ui, &["rays/s"]);
    group(ui, ui.spacing().slider_width + 150.0 + extra, |ui| {
        // Its number is longer than that of the other sliders.
        ui.spacing_mut().slider_width = (0.68 * ui.spacing().slider_width).round();
        let mut unit = format!(" {}", tr!("rays/s"));
        if ui.available_width() < ui.spacing().slider_width + 130.0 * scale_of(ui) + extra {
            ui.spacing_mut().slider_width /= 2.0;
            unit.clear();
        }
        let scale = Scale::logarithmic(0.2..=500.0, 1, &unit);
        if let Some(speed) = scale.show(ui, tr!("Speed"), shown.inspector.rays_per_second) {
            actions.push(InspectorAction::SetSweepSpeed(speed).into());
        }
    });
}
