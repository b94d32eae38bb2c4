//! The dialog that asks where the teacher's web page is.

use crate::app::{Action, PageAddress, Settings};
use egui::{Button, Id, Key, Modal, TextEdit, Ui};

/// What has been filled in.
#[derive(Debug)]
pub(super) struct PageAddressDialog {
    typed: String,
    /// What was wrong with it, when OK was pressed.
    refusal: Option<&'static str>,
}

impl PageAddressDialog {
    pub fn new(address: Option<&PageAddress>) -> Self {
        Self {
            typed: address.map(PageAddress::to_string).unwrap_or_default(),
            refusal: None,
        }
    }

    pub fn show(&mut self, ctx: &egui::Context, settings: &Settings, actions: &mut Vec<Action>) {
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::new("page address"))
            .frame(frame)
            .show(ctx, |ui| self.contents(ui, settings, actions));
        if modal.should_close() {
            actions.push(Action::TogglePageAddress);
        }
    }

    fn contents(&mut self, ui: &mut Ui, settings: &Settings, actions: &mut Vec<Action>) {
        ui.set_max_width((ui.ctx().content_rect().width() - 60.0).clamp(100.0, 480.0));
        let heading = ui.heading(tr!("Web address for links"));
        ui.label(tr!(
            "If Sightline's web page is on your school's site, give its address. \
             The links that you copy will then open in any browser."
        ));
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("https://school.example/sightline.html")
            .margin(6)
            .desired_width(f32::INFINITY);
        let field = ui.add(field).labelled_by(heading.id);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            self.refusal = None;
        }
        match self.refusal {
            Some(refusal) => ui.colored_label(ui.visuals().error_fg_color, refusal),
            None => ui.weak(tr!("Leave it empty if you have no such page.")),
        };
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            if ui.add(Button::new(tr!("OK")).selected(true)).clicked() || is_entered {
                self.accept(settings, actions);
                ui.ctx().request_repaint();
            }
            if ui.button(tr!("Cancel")).clicked() {
                actions.push(Action::TogglePageAddress);
            }
        });
    }

    fn accept(&mut self, settings: &Settings, actions: &mut Vec<Action>) {
        let page_address = match PageAddress::parse(&self.typed) {
            Ok(address) => Some(address),
            Err(_) if self.typed.trim().is_empty() => None,
            Err(refusal) => {
                self.refusal = Some(refusal);
                return;
            }
        };
        actions.push(Action::SetSettings(Settings {
            page_address,
            ..settings.clone()
        }));
        actions.push(Action::TogglePageAddress);
    }
}
