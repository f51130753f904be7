//! Copies egui's AccessKit tree into the document, which eframe does not do, so that a screen
//! reader finds the controls. The other way, it takes a screen reader's presses to egui.

use std::collections::HashMap;

use eframe::egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use eframe::egui::{Context, Event, FullOutput, Plugin, RawInput};
use serde::Serialize;
use wasm_bindgen::prelude::Closure;

use super::scripts;

pub fn install(context: &Context) {
    context.enable_accesskit();
    context.add_plugin(Mirror::default());

    let context = context.clone();
    let press = Closure::new(move |id: String| {
        let node = id.parse().map(NodeId);
        context.with_plugin(|mirror: &mut Mirror| mirror.pressed.extend(node));
        context.request_repaint();
    });
    scripts::on_press(&press);
    press.forget();
}

#[derive(Default)]
struct Mirror {
    /// What the document has.
    shown: Vec<Control>,
    had_error: bool,
    /// What was pressed since the last frame.
    pressed: Vec<NodeId>,
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for target_node in self.pressed.drain(..) {
            for action in [Action::Focus, Action::Click] {
                let request = ActionRequest {
                    action,
                    target_tree: TreeId::ROOT,
                    target_node,
                    data: None,
                };
                input.events.push(Event::AccessKitActionRequest(request));
            }
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &output.platform_output.accesskit_update else {
            return;
        };
        let controls = controls_of(update);
        if controls != self.shown {
            let json = serde_json::to_string(&controls).expect("numbers and texts are JSON");
            scripts::show_controls(&json);
            self.shown = controls;
        }

        // The host is told of an error, but not that it has gone.
        let has_error = update.nodes.iter().any(|(_, node)| is_error(node));
        if self.had_error && !has_error {
            scripts::announce_error("");
        }
        self.had_error = has_error;
    }
}

fn is_error(node: &Node) -> bool {
    let has_text = node.label().is_some_and(|text| !text.is_empty());
    node.live() == Some(Live::Assertive) && has_text
}

/// A control or a text, as `controls.js` takes it.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    /// A text, since a number in JavaScript has too few bits.
    id: String,
    role: &'static str,
    name: Option<String>,
    text: Option<String>,
    value: Option<f64>,
    min: Option<f64>,
    max: Option<f64>,
    is_on: Option<bool>,
    is_disabled: bool,
    has_focus: bool,
    /// Left, top, width and height.
    bounds: [f64; 4],
}

type Nodes<'a> = HashMap<NodeId, &'a Node>;

/// In the order of reading. Each of egui's updates holds the whole tree.
fn controls_of(update: &TreeUpdate) -> Vec<Control> {
    let nodes: Nodes = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut controls = Vec::new();
    let mut stack: Vec<NodeId> = update.tree.iter().map(|tree| tree.root).collect();
    while let Some(id) = stack.pop() {
        if let Some(node) = nodes.get(&id) {
            controls.extend(Control::of(id, &nodes, update.focus));
            stack.extend(node.children().iter().rev());
        }
    }
    controls
}

impl Control {
    fn of(id: NodeId, nodes: &Nodes, focus: NodeId) -> Option<Self> {
        let node = nodes[&id];
        let role = aria_role(node.role())?;
        let bounds = node.bounds()?;
        Some(Self {
            id: id.0.to_string(),
            role,
            name: name_of(node, nodes).map(String::from),
            text: node.value().map(String::from),
            value: node.numeric_value(),
            min: node.min_numeric_value(),
            max: node.max_numeric_value(),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            has_focus: id == focus,
            bounds: [bounds.x0, bounds.y0, bounds.width(), bounds.height()],
        })
    }
}

/// `None` for containers, and for the live regions, which the page has of its own.
fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button | Role::DisclosureTriangle => "button",
        Role::CheckBox => "checkbox",
        Role::ComboBox => "combobox",
        Role::Canvas | Role::Image => "img",
        Role::Label => "paragraph",
        Role::Link => "link",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        _ => return None,
    })
}

fn name_of<'a>(node: &'a Node, nodes: &Nodes<'a>) -> Option<&'a str> {
    if let Some(name) = node.label() {
        return Some(name);
    }
    let label = nodes.get(node.labelled_by().first()?)?;
    label.value().or(label.label())
}
