//! What stands above the first edge: titles and a header.

use breadth_text::{excerpt, skipped_title};

use super::header::{Header, Reading, reading_of};
use super::row::{Row, Rows};
use super::titles::{index_of_named_header, is_title_above};
use crate::read::line::{Line, Separator};

/// So many lines may stand above the first edge, beside comments.
pub const MAX_TOP_LINES: usize = 30;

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
            let names = below.names_beside(row);
            let is_above_header = named_header.is_some_and(|header| index < header);
            let reading = reading_of(row, below, &names);
            let is_sure_header = matches!(&reading, Reading::Header(header) if !header.is_guess);
            let stands_apart = matches!(reading, Reading::Doubtful);
            if is_above_header
                || (!is_sure_header && is_title_above(row, below, &names, stands_apart))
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
