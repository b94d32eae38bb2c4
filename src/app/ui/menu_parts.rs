//! Menus and submenus. A submenu opens beside its menu, or for a finger or a small window inside it.

use super::Room;
use super::focus::scrolling;
use super::widgets::{device, name_popup};
use crate::stage::Device;
use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton, menu_style};
use egui::{Align, Button, Id, PopupCloseBehavior, RichText, ScrollArea, TextWrapMode, Ui};

/// The width of a menu whose submenus unfold inside it, in points.
const FOLDING_WIDTH: f32 = 300.0;
/// A menu's frame, and a little air round it.
const AROUND_A_MENU: f32 = 20.0;

/// What is in a menu. In a box, so that all menus share one copy of egui's large code for popups.
type Contents<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// Which of a menu's submenus is unfolded.
#[derive(Clone, Copy)]
struct Unfolded {
    submenu: Id,
    /// When it was last drawn. A menu that has been closed since then opens with all of them folded.
    pass: u64,
}

fn submenus_unfold(ui: &Ui) -> bool {
    device(ui) == Device::Touch || Room::of(ui.ctx()).is_small()
}

/// egui panics when a scroll bar that is shorter than its handle is dragged.
pub(super) fn least_scrolled_height(ui: &Ui) -> f32 {
    2.0 * ui.spacing().scroll.handle_min_length
}

/// A menu that stays open while its switches are tried out.
pub(super) fn menu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    show_menu(ui, name, Box::new(contents));
}

fn show_menu(ui: &mut Ui, name: &str, contents: Contents) {
    let config = MenuConfig::new()
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .style(roomy);
    let window = Room::of(ui.ctx()).size;
    let under_the_bar = window.y - ui.max_rect().bottom() - AROUND_A_MENU;
    let height = under_the_bar.max(least_scrolled_height(ui));
    let area = ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height);
    MenuButton::new(name).config(config).ui(ui, |ui| {
        name_popup(ui, name);
        if submenus_unfold(ui) {
            ui.set_width((window.x - AROUND_A_MENU).clamp(0.0, FOLDING_WIDTH));
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
        }
        scrolling(ui, area, contents);
    });
}

pub(super) fn roomy(style: &mut egui::Style) {
    menu_style(style);
    style.spacing.button_padding.x = 8.0;
    style.spacing.item_spacing.y = 2.0;
    style.spacing.indent = 10.0;
    style.wrap_mode = Some(TextWrapMode::Extend);
}

/// With an arrow that the font has.
fn submenu_button<'a>(name: &'a str, arrow: &str) -> Button<'a> {
    Button::new(name).right_text(RichText::new(arrow).size(9.0))
}

pub(super) fn submenu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    if submenus_unfold(ui) {
        unfolding(ui, name, Box::new(contents));
    } else {
        beside(ui, name, Box::new(contents));
    }
}

fn beside(ui: &mut Ui, name: &str, contents: Contents) {
    SubMenuButton::from_button(submenu_button(name, "▶")).ui(ui, |ui| {
        name_popup(ui, name);
        contents(ui);
    });
}

/// Only one of a menu's submenus is unfolded at a time.
fn unfolding(ui: &mut Ui, name: &str, contents: Contents) {
    let menu = ui.id().with("unfolded");
    let submenu = Id::new(name);
    let pass = ui.ctx().cumulative_pass_nr();
    let unfolded = ui.data(|data| data.get_temp::<Unfolded>(menu));
    let was_open = unfolded.is_some_and(|one| one.submenu == submenu && one.pass + 1 >= pass);

    let arrow = if was_open { "▼" } else { "▶" };
    let heading = ui.add(submenu_button(name, arrow).selected(was_open));
    if was_open && heading.clicked() {
        ui.data_mut(|data| data.remove::<Unfolded>(menu));
    } else if was_open || heading.clicked() {
        ui.data_mut(|data| data.insert_temp(menu, Unfolded { submenu, pass }));
        let inside = ui.indent(name, contents).response;
        if heading.clicked() {
            let whole = heading.rect.union(inside.rect);
            let is_too_long = whole.height() > ui.clip_rect().height();
            ui.scroll_to_rect(whole, is_too_long.then_some(Align::TOP));
        }
    }
}

/// A row of ordinary widgets among a menu's items.
pub(super) fn menu_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let row = |ui: &mut Ui| {
        ui.reset_style();
        ui.add_space(8.0);
        contents(ui);
    };
    if submenus_unfold(ui) {
        ui.horizontal_wrapped(row);
    } else {
        ui.horizontal(row);
    }
}
