//! What stands above the first edge: titles and a header.

use std::collections::HashSet;

use breadth_text::{excerpt, is_title, skipped_title};

use super::header::{Header, Reading, reading_of};
use super::row::{Row, Rows};
use super::words::has_title_word;
use crate::read::line::{Line, Separator};

/// So many lines may stand above the first edge, beside comments.
const MAX_TOP_LINES: usize = 30;

/// A sample, parted into its header and its edges.
pub struct Top<'a> {
    pub separator: Separator,
    pub header: Option<Header<'a>>,
    pub rows: Vec<Row<'a>>,
    pub notes: Vec<String>,
}

impl<'a> Top<'a> {
    pub fn of(lines: &[Line<'a>]) -> Self {
        let declared = lines.first().and_then(declared_separator);
        let lines = &lines[usize::from(declared.is_some())..];
        let mut top = Self::without_titles(lines, declared.unwrap_or_else(|| Separator::of(lines)));
        let mut rows = std::mem::take(&mut top.rows);
        let first_edge = top.read_titles_and_header(&rows);
        top.rows = rows.split_off(first_edge);
        top
    }

    /// For `lines` that are all edges.
    pub fn without_titles(lines: &[Line<'a>], separator: Separator) -> Self {
        Self {
            separator,
            header: None,
            rows: Row::all(lines, separator),
            notes: Vec::new(),
        }
    }

    /// The same sample without its header and its first `count` rows.
    pub fn without_first(&self, count: usize) -> Self {
        Self {
            separator: self.separator,
            header: None,
            rows: self.rows[count..].to_vec(),
            notes: Vec::new(),
        }
    }

    /// Returns the index of the first edge.
    fn read_titles_and_header(&mut self, rows: &[Row<'a>]) -> usize {
        let named_header = index_of_named_header(rows);
        for (index, row) in rows.iter().enumerate().take(MAX_TOP_LINES) {
            let below = Rows(&rows[index + 1..]);
            let names = names_in(below, row);
            let is_above_header = named_header.is_some_and(|header| index < header);
            let reading = reading_of(row, below, &names);
            let is_sure_header = matches!(&reading, Reading::Header(header) if !header.is_guess);
            if is_above_header || (!is_sure_header && is_title_above(row, below, &names, &reading))
            {
                self.notes
                    .push(skipped_title(row.line.number, row.line.whole));
                continue;
            }
            let number = row.line.number;
            let shown = excerpt(row.line.text.trim());
            match reading {
                Reading::Header(header) => {
                    if header.is_guess {
                        self.notes
                            .push(format!("skipped line {number} as a header: {shown}"));
                    }
                    self.header = Some(header);
                    return index + 1;
                }
                Reading::Doubtful => self.notes.push(format!(
                    "took line {number} for an edge: {shown}. If it is a header, put # before it"
                )),
                Reading::Other => {}
            }
            return index;
        }
        rows.len().min(MAX_TOP_LINES)
    }
}

/// What the line `sep=;` tells Excel.
fn declared_separator(line: &Line) -> Option<Separator> {
    let text = line.whole.trim_start_matches('"');
    match text.strip_prefix("sep=")?.chars().next()? {
        ',' => Some(Separator::COMMA),
        ';' => Some(Separator::SEMICOLON),
        '\t' => Some(Separator::TAB),
        '|' => Some(Separator::BAR),
        _ => None,
    }
}

/// The first two cells of `rows`, apart from repeats of `row` itself.
fn names_in<'a>(rows: Rows<'_, 'a>, row: &Row) -> HashSet<&'a str> {
    let others = rows
        .0
        .iter()
        .filter(|other| other.line.text != row.line.text);
    let cells = others.flat_map(|other| other.filled().take(2));
    cells.map(|cell| cell.text).collect()
}

/// Where a header such as `source,target` stands below lines that are no edges, such as
/// `Exported by,Ann`.
fn index_of_named_header(rows: &[Row]) -> Option<usize> {
    let candidates = rows.iter().enumerate().take(MAX_TOP_LINES);
    let index = candidates.into_iter().find_map(|(index, row)| {
        let is_named = row
            .filled()
            .any(|cell| super::words::end_named(cell.text).is_some());
        let below = Rows(&rows[index + 1..]);
        let reading = is_named.then(|| reading_of(row, below, &names_in(below, row)))?;
        matches!(
            reading,
            Reading::Header(Header {
                is_guess: false,
                ends: Some(_),
                ..
            })
        )
        .then_some(index)
    })?;
    let (above, below) = rows.split_at(index);
    let is_prose = |row: &Row| {
        let others = names_in(Rows(rows), row);
        is_title(row.line.text, |_| false)
            && !row.filled().take(2).any(|cell| others.contains(cell.text))
    };
    (below.len() > 1 && above.iter().all(is_prose)).then_some(index)
}

/// Whether `row` is a title, and cannot be a mistyped edge.
fn is_title_above(row: &Row, below: Rows, names: &HashSet<&str>, reading: &Reading) -> bool {
    let text = row.line.text.trim().trim_end_matches([',', ';']);
    let Some(next) = below.0.first() else {
        return false;
    };
    if !is_title(text, |found| found.is_ascii_digit()) {
        return false;
    }
    let words = || {
        Separator::Spaces
            .split(text)
            .filter(|word| !word.is_number())
    };
    let has_node = words()
        .chain(row.filled().copied().filter(|cell| !cell.is_number()))
        .any(|word| names.contains(word.text));
    let is_set_off = next.line.number > row.line.number + 1 || text.ends_with(':');
    let has_title_word = has_title_word(text);
    let cells = row.filled().count();
    let width = below.0[below.0.len() / 2..]
        .iter()
        .map(|row| row.filled().count())
        .max()
        .unwrap_or(2);
    let is_last_number = |row: &Row| row.cells.last().is_some_and(|cell| cell.is_number());
    let is_numbered = below
        .first_columns()
        .into_iter()
        .all(|column| below.is_numeric(column));

    let could_be_edge = (cells == 2 || (cells == width && is_last_number(row))) && cells >= 2;
    if could_be_edge {
        // `Graph 1` is a title and `root 1` is an edge. `Test Deploy` is an edge among other tasks.
        let is_odd = is_set_off || is_numbered || matches!(reading, Reading::Doubtful);
        return !has_node && (text.ends_with(':') || (has_title_word && is_odd));
    }
    if has_node {
        return is_set_off || (has_title_word && cells > 1);
    }
    // `New York Boston` has one word too many, but is no title.
    let is_near_edge = cells > 2 && cells <= width + 2 && !is_numbered;
    !is_near_edge || is_set_off || has_title_word
}
