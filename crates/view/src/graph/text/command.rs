//! A sketch as a text that `breadth graph` reads.

use breadth_draw::graph::sketch::Sketch;

use super::file::File;
use super::plain;

/// The edge list if the command reads that as the same graph, and else Graphviz's DOT, which can
/// hold lone nodes and odd names.
pub fn write_for_command(sketch: &Sketch) -> String {
    // In an edge list either all edges have a weight, or none has.
    let mut sketch = sketch.clone();
    if sketch.is_weighted() {
        for edge in 0..sketch.edges().len() {
            sketch.set_weight(edge, Some(sketch.edges()[edge].cost()));
        }
    }
    let list = plain::write(&sketch);
    let file = File::read(list.as_bytes(), true).ok();
    let read_back = file.and_then(|file| file.sketch().ok());
    if read_back.is_some_and(|read_back| plain::write(&read_back) == list) {
        list
    } else {
        dot(&sketch)
    }
}

fn dot(sketch: &Sketch) -> String {
    let (kind, sign) = if sketch.is_directed {
        ("digraph", "->")
    } else {
        ("graph", "--")
    };
    let name = |node: usize| quoted(&sketch.nodes()[node].name);
    let mut text = format!("{kind} {{\n");
    for node in 0..sketch.nodes().len() {
        text += &format!("  {};\n", name(node));
    }
    for edge in sketch.edges() {
        let [from, to] = edge.ends.map(name);
        text += &match edge.weight {
            Some(weight) => format!("  {from} {sign} {to} [weight=\"{weight}\"];\n"),
            None => format!("  {from} {sign} {to};\n"),
        };
    }
    text + "}\n"
}

/// DOT keeps backslashes as they are. It cannot write one that is left over before a quote or the
/// end of a line, so that one is doubled.
fn quoted(name: &str) -> String {
    let mut inside = String::new();
    let mut is_escaping = false;
    for character in name.chars() {
        if is_escaping && matches!(character, '"' | '\r' | '\n') {
            inside.push('\\');
        }
        if character == '"' {
            inside.push('\\');
        }
        inside.push(character);
        is_escaping = character == '\\' && !is_escaping;
    }
    if is_escaping {
        inside.push('\\');
    }
    format!("\"{inside}\"")
}
