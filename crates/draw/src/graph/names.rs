//! The names of nodes, and weights, as a picture shows them.

use breadth_graph::{Graph, Node, Weight};

use crate::scene::can_rasterise;

/// A longer name loses its middle, since names that are alike mostly differ at one end.
const MAX_CHARACTERS: usize = 32;
const MAX_DIGITS: usize = 12;

/// The name on one line and of a bounded length.
fn shown_name(graph: &Graph, node: Node) -> String {
    shown(&graph.name(node).to_string())
}

/// The same for a name that is not in a [`Graph`].
pub(super) fn shown(name: &str) -> String {
    if name.trim().is_empty() {
        return visible(&shortened(&format!("\"{name}\"")));
    }
    visible(&shortened(name))
}

/// The shown name of each node for a film. Names that the font cannot show would all look
/// alike, so they are numbered.
pub(super) fn film_names(graph: &Graph) -> Vec<String> {
    let mut names: Vec<String> = graph.nodes().map(|node| shown_name(graph, node)).collect();
    let illegible = names.iter_mut().filter(|name| !can_rasterise(name));
    for (index, name) in illegible.enumerate() {
        *name = format!("{name} #{}", index + 1);
    }
    names
}

/// What to tell the user if a PNG or a GIF cannot show every name. An SVG can.
pub fn font_note(graph: &Graph) -> Option<String> {
    let mut names = graph.nodes().map(|node| shown_name(graph, node));
    let name = names.find(|name| !can_rasterise(name))?;
    Some(format!(
        "the font of PNG and GIF cannot write names such as {name}; an SVG picture can"
    ))
}

/// A weight or a distance. A very long one is rounded, and says so.
pub(super) fn shown_weight(weight: Weight) -> String {
    let exact = weight.to_string();
    if exact.len() <= MAX_DIGITS {
        return exact;
    }
    match weight.to_f64() {
        number @ 0.1..1e6 => format!("≈{number:.3}"),
        number => format!("≈{number:.3e}"),
    }
}

fn shortened(name: &str) -> String {
    if name.chars().count() <= MAX_CHARACTERS {
        return name.into();
    }
    without_middle(name, MAX_CHARACTERS - 2)
}

/// Keeps `kept` characters, which must be fewer than the name has.
pub(super) fn without_middle(name: &str, kept: usize) -> String {
    let length = name.chars().count();
    let head: String = name.chars().take(kept.div_ceil(2)).collect();
    let tail: String = name.chars().skip(length - kept / 2).collect();
    format!("{head}…{tail}")
}

/// Writes a character that has no look of its own as an escape, such as `\t`.
fn visible(name: &str) -> String {
    let mut shown = String::new();
    for character in name.chars() {
        let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_no_character = matches!(character, '\u{fffe}' | '\u{ffff}');
        if character.is_control() || turns_text || is_no_character {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
