//! The adjacency lists that NetworkX writes.

use breadth_text::TextError;

use crate::read::input::Sample;
use crate::read::line::{Line, Separator, masked};

/// Whether the file begins with the command, the time and the graph's name. NetworkX writes these
/// above lists, and never above edges.
pub fn is_from_networkx(sample: &Sample) -> bool {
    let comments: Vec<&str> = sample.comments().take(4).collect();
    matches!(comments[..], [_, time, _] if time.starts_with("# GMT "))
}

/// The separator of the `lines` that have one. Most may be a node alone.
pub fn networkx_separator(lines: &[Line]) -> Separator {
    let has_several = |line: &Line| masked(line.text).contains([' ', '\t', ',', ';', '|']);
    let lists: Vec<Line> = lines.iter().copied().filter(has_several).collect();
    Separator::of(&lists)
}

/// Refuses a node and its degree above one neighbour a line: `a 2`, `b {}`, `c {}`.
pub fn refuse_multiline(lines: &[Line]) -> Result<(), TextError> {
    let Some(first) = lines
        .iter()
        .position(|line| line.without_attributes().1.is_some())
    else {
        return Ok(());
    };
    let [.., node, neighbour] = &lines[..=first] else {
        return Ok(());
    };
    let separator = Separator::of(&[*node]);
    let degree = separator
        .split(node.text)
        .nth(1)
        .and_then(|cell| cell.whole_number());
    let names = separator.split(neighbour.without_attributes().0.text);
    if degree.is_none() || names.count() != 1 {
        return Ok(());
    }
    let message = "this looks like a multiline adjacency list of NetworkX, which is not read. Save \
                   the graph with write_edgelist or write_adjlist";
    Err(node.error(node.text, message))
}
