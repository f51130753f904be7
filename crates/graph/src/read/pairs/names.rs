//! Finding two nodes in a line. The graph knows its names, so no separator has to be guessed for
//! the whole file: the first way to split the line that gives two nodes is taken.

use breadth_text::TextError;

use crate::read::line::{Cell, Line, Separator};
use crate::{Graph, Node};

/// Names that are parted by a space are tried with up to so many words in the first.
pub const MAX_WORDS: usize = 16;

pub const SEPARATORS: [Separator; 8] = [
    Separator::TAB,
    Separator::SEMICOLON,
    Separator::COMMA,
    Separator::WIDE_SEMICOLON,
    Separator::WIDE_COMMA,
    Separator::BAR,
    Separator::Spaces,
    Separator::Gaps,
];

/// Each comes before those that are a part of it.
const ARROWS: [&str; 9] = ["<->", "-->", "->", "→", "<-", "←", "--", " - ", "-"];

/// The start and the goal that `line` names, in `columns` if a header has said which.
pub fn ends(
    graph: &Graph,
    line: &Line,
    columns: Option<[usize; 2]>,
) -> Result<(Node, Node), TextError> {
    let find = |cell: Cell| find(graph, cell, line);
    let readings = || readings(line.text, columns);
    if let Some(ends) = readings().find_map(|[start, goal]| find(start).zip(find(goal))) {
        return Ok(ends);
    }
    let has_more_cells = |separator: Separator| {
        let cells: Vec<Cell> = separator.split(line.text).take(3).collect();
        cells.len() == 3 && cells[..2].iter().all(|&cell| find(cell).is_some())
    };
    if columns.is_none() && SEPARATORS.into_iter().any(has_more_cells) {
        return Err(line.error(line.text, "expected only two nodes, a start and a goal"));
    }
    let likeliest = readings().find(|cells| cells.iter().any(|&cell| find(cell).is_some()));
    let Some([start, goal]) = likeliest.or_else(|| readings().next()) else {
        return Err(line.error(line.text, "expected two nodes, a start and a goal"));
    };
    let unknown = if find(start).is_none() { start } else { goal };
    let error = graph.unknown(unknown.name(line)?.into_owned());
    Err(line.error(unknown.text, error.to_string()))
}

/// The node with the cell's name. `7.0` may also stand for 7.
fn find(graph: &Graph, cell: Cell, line: &Line) -> Option<Node> {
    let by_name = graph.find(&cell.name(line).ok()?);
    by_name.or_else(|| {
        let number = cell.whole_number().filter(|_| cell.is_whole_float())?;
        graph.names.find(&number.to_string())
    })
}

/// The ways to find two names in `text`.
pub fn readings(text: &str, columns: Option<[usize; 2]>) -> impl Iterator<Item = [Cell<'_>; 2]> {
    let in_cells = SEPARATORS
        .into_iter()
        .filter_map(move |separator| two_cells(text, separator, columns));
    let at_arrows = ARROWS.into_iter().filter_map(|arrow| {
        let (left, right) = text.split_once(arrow)?;
        match arrow {
            "<-" | "←" => Some((right, left)),
            // That of `1 -2` is a minus sign.
            "-" if left.ends_with(char::is_whitespace) => None,
            _ => Some((left, right)),
        }
    });
    let spaces = text.match_indices(' ').take(MAX_WORDS);
    let at_spaces = spaces
        .map(|(at, _)| text.split_at(at))
        .filter(|_| !text.contains([',', ';', '\t', '"']));
    let halves = at_arrows
        .chain(at_spaces)
        .map(|(start, goal)| [Cell::bare(start), Cell::bare(goal)]);
    in_cells.chain(halves.filter(|cells| !cells.iter().any(Cell::is_empty)))
}

fn two_cells(
    text: &str,
    separator: Separator,
    columns: Option<[usize; 2]>,
) -> Option<[Cell<'_>; 2]> {
    if let Some([start, goal]) = columns {
        let cell = |column| separator.split(text).nth(column);
        return Some([cell(start)?, cell(goal)?]);
    }
    let mut cells = separator.split(text).filter(|cell| !cell.is_empty());
    let ends = [cells.next()?, cells.next()?];
    cells.next().is_none().then_some(ends)
}
