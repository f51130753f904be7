//! A sketch as text: in the tab's own `plain` form, or as any `file` that `breadth graph` reads.
//! What is copied is written for that `command`.

mod command;
mod file;
mod plain;
#[cfg(test)]
mod tests;

use breadth_draw::graph::sketch::{Sketch, TooBig};
use breadth_graph::LoadError;

pub use self::command::write_for_command;
use self::file::File;
use self::plain::Failure;
pub use self::plain::write;
use crate::advice::without_advice;

/// The largest sketch with the longest names in ASCII takes less.
pub const MAX_BYTES: usize = 1 << 20;
const FOR_LARGER_GRAPHS: &str = "The command 'breadth graph' searches larger ones";

/// A graph that was read. Its nodes have no positions yet.
#[derive(Debug)]
pub struct Reading {
    pub sketch: Sketch,
    /// What was guessed.
    pub notes: Vec<String>,
}

/// Reads a graph in any form.
pub fn read(bytes: &[u8]) -> Result<Reading, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!(
            "a graph that is drawn has at most 1 MiB of text. {FOR_LARGER_GRAPHS}"
        ));
    }
    let mistake = match read_plain(bytes) {
        Some(Ok(sketch)) => {
            let notes = Vec::new();
            return Ok(Reading { sketch, notes });
        }
        Some(Err(Failure::TooBig(limit))) => return Err(too_big(limit)),
        Some(Err(Failure::Mistake(mistake))) => Some(mistake),
        Some(Err(Failure::OtherForm(_))) | None => None,
    };
    let mut notes = Vec::new();
    let file = match (File::read(bytes, true), &mistake) {
        (Ok(file), _) => file,
        (Err(error @ LoadError::Stopped(_)), _) => return Err(explained(&error)),
        (Err(_), Some(mistake)) => return Err(mistake.to_string()),
        (Err(about_weights), None) => {
            notes.push(format!(
                "left the weights out: {}",
                explained(&about_weights)
            ));
            File::read(bytes, false).map_err(|error| explained(&error))?
        }
    };
    notes.extend(file.notes().iter().filter_map(|note| without_flags(note)));
    let sketch = file.sketch().map_err(too_big)?;
    match mistake {
        Some(mistake) if has_syntax_in_a_name(&sketch) => Err(mistake.to_string()),
        _ => Ok(Reading { sketch, notes }),
    }
}

/// The other reader makes sense of many a mistyped edge list by taking `B: 2` for a name.
fn has_syntax_in_a_name(sketch: &Sketch) -> bool {
    let has_syntax = |name: &str| {
        let signs = [": ", " - ", " -- ", "->"];
        name.ends_with(':') || signs.iter().any(|sign| name.contains(sign))
    };
    sketch.nodes().iter().any(|node| has_syntax(&node.name))
}

/// Reads the plain form on one line, as an address has it: `A-B,B-C:5,D`.
pub fn read_list(text: &str) -> Result<Sketch, String> {
    plain::read(text, &[',', ';', '\n']).map_err(|failure| match failure {
        Failure::TooBig(limit) => too_big(limit),
        Failure::Mistake(error) | Failure::OtherForm(error) => error.to_string(),
    })
}

/// `None` if the encoding would have to be guessed, which the other reader does with a note.
fn read_plain(bytes: &[u8]) -> Option<Result<Sketch, Failure>> {
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    match str::from_utf8(bytes) {
        // Decoding would also replace special characters in quoted names, so it comes second.
        Ok(text) if let Ok(sketch) = plain::read(text, &['\n']) => return Some(Ok(sketch)),
        Err(_) if !is_utf16 => return None,
        _ => {}
    }
    let text = breadth_text::decode(bytes).ok()?;
    // On a single line, `A-B, B-C` is hardly meant as one edge between names with hyphens.
    if !text.trim().contains('\n')
        && let Ok(sketch) = plain::read(text.trim(), &[',', ';'])
        && sketch.edges().len() > 1
    {
        return Some(Ok(sketch));
    }
    Some(plain::read(&text, &['\n']))
}

fn too_big(limit: TooBig) -> String {
    format!("{limit}. {FOR_LARGER_GRAPHS}")
}

fn explained(error: &LoadError) -> String {
    match error {
        LoadError::Stopped(_) => too_big(TooBig::Edges),
        _ => without_flags(&error.to_string()).unwrap_or_else(|| "they cannot be used".into()),
    }
}

/// The message as it applies to this tab, if any of it does.
fn without_flags(message: &str) -> Option<String> {
    let facts = without_advice(&message.replace("--directed", "the switch 'Directed'"));
    (!facts.is_empty()).then_some(facts)
}
