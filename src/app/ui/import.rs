//! The panel that shows how a map or a drawing was read, and changes that.

use super::style;
use super::widgets::{name_popup, named, number_field, side_heading};
use crate::app::{Action, FileAction, Side};
use crate::colors::Images;
use crate::document::{Candidate, Choices, Import, LegendEntry, Meaning, Sketch};
use crate::formats::images::note_on_missing;
use crate::formats::{DRAWING_SIDE, printable};
use crate::keys::{Choice, limits};
use crate::translation::with_decimal_sign;
use egui::{Color32, ComboBox, Grid, Label, Rect, RichText, Sense, Ui, Vec2, vec2};
use std::path::Path;

/// The side of a candidate's small map, in points.
const SKETCH_SIDE: f32 = 64.0;

/// The room for a symbol or a style in the legend, in points.
const SYMBOL_WIDTH: f32 = 125.0;

/// A drawing can have thousands of styles. The commonest are enough to choose from.
const MOST_ENTRIES: usize = 60;

/// The lengths on offer for a drawing's longer side, in wall heights.
const SIDES: [f64; 4] = [12.0, DRAWING_SIDE, 48.0, 96.0];

pub(super) fn show(ui: &mut Ui, import: &Import, images: &Images, actions: &mut Vec<Action>) {
    let is_drawing = import.candidates.is_empty();
    let is_asking = !is_drawing && import.chosen.is_none();
    let heading = if is_asking {
        tr!("Which is the map?")
    } else {
        tr!("How it was read")
    };
    side_heading(ui, heading, Action::Toggle(Side::Import), actions);
    let file = Path::new(&import.original.name)
        .file_name()
        .unwrap_or_default();
    ui.add(Label::new(RichText::new(printable(&file.to_string_lossy())).strong()).truncate());
    if is_asking {
        ui.label(tr!(
            "Sightline is not sure. Pick a map to open it, or close this to keep your scene."
        ));
    } else {
        for note in import.notes.iter().chain(&note_on_missing(images)) {
            ui.label(RichText::new(printable(note)).size(13.5).weak());
        }
    }
    if import.candidates.iter().any(|one| one.line.is_none()) {
        let others = tr!(
            "This reads a pixel as a cell. To put the picture on a wall, drop it on the \
            editor. If your raycaster drew it, use Check my raycaster."
        );
        ui.label(RichText::new(others).size(13.5).weak());
    }

    ui.add_space(4.0);

    let mut choices = import.original.choices.clone();
    for (place, one) in import.candidates.iter().enumerate() {
        let is_chosen = import.chosen == Some(place);
        if candidate(ui, one, is_chosen) && !is_chosen {
            choices.map = Some(import.key(place));
            choices.legend.clear();
        }
    }
    if is_drawing {
        scale(ui, &mut choices);
    } else if !is_asking {
        ui.checkbox(&mut choices.transpose, tr!("Swap rows and columns"))
            .on_hover_text(tr!("For a program that looks up map[x][y]"));
    }
    if !import.legend.is_empty() {
        ui.separator();
        egui::ScrollArea::horizontal().show(ui, |ui| {
            legend(ui, &import.legend, is_drawing, &mut choices)
        });
    }
    if choices != import.original.choices {
        // Another legend may make another candidate look the likeliest.
        choices.map = choices.map.or(import.chosen.map(|place| import.key(place)));
        actions.push(FileAction::ReadAgain(choices).into());
    }
}

/// A button with a small map on it. Tells whether it was clicked.
fn candidate(ui: &mut Ui, candidate: &Candidate, is_chosen: bool) -> bool {
    const MARGIN: f32 = 6.0;
    const SMALLEST_PIXELS: f32 = 13.0;
    let size = vec2(ui.available_width(), SKETCH_SIDE + 2.0 * MARGIN);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = printable(&candidate.name);
    let details = match candidate.line {
        Some(line) => tr!("{size}, line {line}", size = candidate.size, line),
        None => candidate.size.to_string(),
    };
    response.widget_info(|| {
        let label = format!("{name}: {details}");
        egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_chosen, label)
    });
    if ui.is_rect_visible(rect) {
        let look = ui.style().interact_selectable(&response, is_chosen);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, look.corner_radius, look.weak_bg_fill);
        let square = Rect::from_min_size(rect.min + Vec2::splat(MARGIN), Vec2::splat(SKETCH_SIDE));
        sketch(&painter, square, &candidate.sketch);
        let start = square.right_center() + vec2(10.0, 0.0);
        for (text, align, size) in [
            (name, egui::Align2::LEFT_BOTTOM, 16.0),
            (details, egui::Align2::LEFT_TOP, 13.5),
        ] {
            // In a very narrow panel it shrinks to fit.
            let width = crate::figure::text_width(&text, f64::from(size)) as f32;
            let room = rect.right() - MARGIN - start.x;
            let size = (size * room / width)
                .min(size)
                .max(SMALLEST_PIXELS / ui.ctx().zoom_factor());
            painter.text(
                start,
                align,
                text,
                egui::FontId::proportional(size),
                look.text_color(),
            );
        }
    }
    response.clicked()
}

fn sketch(painter: &egui::Painter, square: Rect, sketch: &Sketch) {
    /// Dark in either theme, since the usual wall is pale.
    const FLOOR: Color32 = Color32::from_rgb(0x1e, 0x26, 0x31);
    painter.rect_filled(square.expand(2.0), 3.0, FLOOR);
    let size = vec2(sketch.width as f32, sketch.height as f32);
    let step = square.width() / size.max_elem();
    let corner = square.center() - size * step / 2.0;
    // A mesh has no soft edges, which would show as seams between the cells.
    let mut mesh = egui::Mesh::default();
    for (place, pixel) in sketch.pixels.iter().enumerate() {
        if let Some(color) = *pixel {
            let cell = vec2((place % sketch.width) as f32, (place / sketch.width) as f32);
            let rect = Rect::from_min_size(corner + cell * step, Vec2::splat(step));
            mesh.add_colored_rect(rect, style::color(color.into()));
        }
    }
    painter.add(mesh);
}

fn scale(ui: &mut Ui, choices: &mut Choices) {
    let before = choices.drawing_side.unwrap_or(DRAWING_SIDE);
    let mut side = before;
    ui.horizontal_wrapped(|ui| {
        // It is for typing: each step of a drag would be an import to undo.
        let number = number_field(&mut side)
            .range(0.01..=1e6)
            .speed(0.0)
            .custom_formatter(|side, _| with_decimal_sign(&side.to_string()))
            .update_while_editing(false);
        named(ui, tr!("Longer side"), number);
        // Translators: the unit after a number: "Longer side 24 wall heights".
        ui.label(tr!("wall heights"));
    });
    ui.horizontal_wrapped(|ui| {
        for usual in SIDES {
            ui.selectable_value(&mut side, usual, usual.to_string());
        }
    });
    if side != before && side.is_finite() {
        choices.drawing_side = Some(side);
    }
}

fn legend(ui: &mut Ui, entries: &[LegendEntry], is_drawing: bool, choices: &mut Choices) {
    let headings = if is_drawing {
        [tr!("Style"), tr!("Shapes"), tr!("Read as")]
    } else {
        [tr!("Symbol"), tr!("Count"), tr!("Read as")]
    };
    Grid::new("legend").spacing([10.0, 6.0]).show(ui, |ui| {
        for heading in headings {
            ui.label(RichText::new(heading).size(13.5).weak());
        }
        ui.end_row();
        for entry in entries.iter().take(MOST_ENTRIES) {
            let meaning = legend_row(ui, entry, is_drawing);
            if meaning != entry.meaning {
                // There is one start, and one meaning for a symbol.
                let is_replaced = |(symbol, old): &(String, Meaning)| {
                    *symbol == entry.symbol || (*old == Meaning::Start && meaning == Meaning::Start)
                };
                choices.legend.retain(|choice| !is_replaced(choice));
                choices.legend.push((entry.symbol.clone(), meaning));
            }
        }
    });
    if entries.len() > MOST_ENTRIES {
        let rest = entries.len() - MOST_ENTRIES;
        ui.weak(tr_n!(
            "And {count} rarer one.",
            "And {count} rarer ones.",
            rest,
            count = limits::grouped(rest)
        ));
    }
}

/// Returns the meaning that the row now shows.
fn legend_row(ui: &mut Ui, entry: &LegendEntry, is_drawing: bool) -> Meaning {
    let symbol = ui.horizontal(|ui| {
        ui.set_max_width(SYMBOL_WIDTH);
        let (swatch, _) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
        if entry.meaning == Meaning::Wall {
            ui.painter()
                .rect_filled(swatch, 2.0, style::color(entry.color.into()));
        }
        let wrap = if is_drawing {
            egui::TextWrapMode::Wrap
        } else {
            egui::TextWrapMode::Truncate
        };
        ui.add(Label::new(printable(&entry.symbol)).wrap_mode(wrap))
    });
    ui.label(limits::grouped(entry.count));
    let label = |meaning: Meaning| match meaning {
        Meaning::Floor if is_drawing => tr!("Left out"),
        _ => meaning.label(),
    };
    let mut meaning = entry.meaning;
    let list = ComboBox::from_id_salt(&entry.symbol)
        .width(92.0)
        .selected_text(label(meaning))
        .show_ui(ui, |ui| {
            name_popup(ui, tr!("Meaning"));
            for &choice in Meaning::ALL {
                if !(is_drawing && choice == Meaning::Door) {
                    ui.selectable_value(&mut meaning, choice, label(choice));
                }
            }
        });
    list.response.labelled_by(symbol.inner.id);
    ui.end_row();
    meaning
}
