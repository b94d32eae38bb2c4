//! Mirrors egui's accessibility tree into the page, and brings back what is done to it there.
//! The other half is `web/page/mirror.js`.

use crate::shell::outbox::Outbox;
use crate::shell::window::Wake;
use egui::accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use serde_json::{Value, json};
use std::collections::HashMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `on_action` gets a node's id, the name of an action, and a number.
    #[wasm_bindgen(js_namespace = Mirror)]
    fn start_mirror(font: &[u8], on_action: JsValue);
    #[wasm_bindgen(js_namespace = Mirror)]
    fn show_tree(json: &str);
}

pub(super) fn start(outbox: Outbox) {
    let on_action = move |id: String, action: String, number: f64| {
        let action = match action.as_str() {
            "click" => Action::Click,
            "focus" => Action::Focus,
            _ => Action::SetValue,
        };
        outbox.wake(Wake::Mirror(ActionRequest {
            action,
            // egui overlooks a request for the focus that has data.
            data: (action == Action::SetValue).then_some(ActionData::NumericValue(number)),
            target_tree: TreeId::ROOT,
            target_node: NodeId(id.parse().unwrap_or_default()),
        }));
    };
    start_mirror(
        crate::figure::FONT,
        Closure::<dyn Fn(_, _, _)>::new(on_action).into_js_value(),
    );
}

/// `zoom` is the CSS pixels in a point.
pub(super) fn show(update: &TreeUpdate, zoom: f32) {
    let nodes: HashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut in_order = Vec::new();
    let mut waiting = Vec::from_iter(update.tree.as_ref().map(|tree| tree.root));
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        in_order.extend(described(id, node, &nodes));
        waiting.extend(node.children().iter().rev());
    }
    let (focus, language) = (
        update.focus.0.to_string(),
        crate::translation::spoken_code(),
    );
    let name = tr!("An overhead map of walls, and the view from a particle among them");
    let tree = json!({ "nodes": in_order, "focus": focus, "zoom": zoom, "language": language, "name": name });
    show_tree(&tree.to_string());
}

/// Its role in ARIA. A node with none only holds others.
fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Button | Role::ColorWell => "button",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::ComboBox => "combobox",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        Role::Paragraph => "paragraph",
        Role::Label | Role::Status => "none",
        _ => return None,
    })
}

fn described(id: NodeId, node: &Node, nodes: &HashMap<NodeId, &Node>) -> Option<Value> {
    let role = role_of(node)?;
    let labels = node
        .labelled_by()
        .iter()
        .filter_map(|id| nodes.get(id)?.value());
    let name = node
        .label()
        .map_or(labels.collect::<Vec<_>>().join(" "), String::from);
    let is_on = node.toggled().map(|toggled| toggled == Toggled::True);
    let (checked, pressed) = if role == "button" {
        (None, is_on)
    } else {
        (is_on, None)
    };
    let is_a_number = node.numeric_value().is_some();
    let color = node
        .foreground_color()
        .map(|it| [it.red, it.green, it.blue]);
    Some(json!({
        "id": id.0.to_string(),
        "role": role,
        "text": node.value().filter(|_| !is_a_number),
        "isLive": node.live().is_some(),
        "box": node.bounds().map(|it| [it.x0, it.y0, it.width(), it.height()]),
        "look": node.font_size().map(|size| json!({ "size": size, "color": color, "scrolled": node.scroll_y() })),
        "attributes": {
            "lang": (role == "paragraph").then(|| node.language().unwrap_or_default()),
            "aria-label": (!name.is_empty()).then_some(name),
            "aria-checked": checked,
            "aria-pressed": pressed,
            "aria-disabled": node.is_disabled().then_some(true),
            "aria-valuenow": node.numeric_value(),
            "aria-valuemin": node.min_numeric_value(),
            "aria-valuemax": node.max_numeric_value(),
            "aria-valuetext": node.value().filter(|_| is_a_number),
        },
    }))
}
