//! Nodes and numbers as people read them.

use breadth_draw::grouped;
use breadth_graph::{Graph, Node};

/// A node's name. What a terminal would take for a command is written as an escape, such as `\n`.
pub fn shown(graph: &Graph, node: Node) -> String {
    let mut shown = String::new();
    for character in graph.name(node).to_string().chars() {
        if character.is_control() || turns_text_round(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether it sets the direction of writing, and so would reorder the rest of the line.
fn turns_text_round(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The names of `nodes`, which are the first of `total`: `a, b, c and 7 more`.
pub fn listed(graph: &Graph, nodes: &[Node], total: usize) -> String {
    let mut names = Vec::new();
    for &node in nodes {
        let name = shown(graph, node);
        if name.contains(',') {
            names.push(format!("\"{name}\""));
        } else {
            names.push(name);
        }
    }
    let names = names.join(", ");
    match total - nodes.len() {
        0 => names,
        rest => format!("{names} and {} more", grouped(rest)),
    }
}

/// The name of a single node, or else how many there are: `any of 3 starts`.
pub fn one_or_any(graph: &Graph, nodes: &[Node], plural: &str) -> String {
    match nodes {
        [node] => shown(graph, *node),
        _ => format!("any of {} {plural}", grouped(nodes.len())),
    }
}
