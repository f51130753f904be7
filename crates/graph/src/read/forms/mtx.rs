//! Matrix Market files in coordinate format. The entry in row i and column j is an edge from i to
//! j.

use breadth_text::{TextError, excerpt};

use super::counted::{self, Promise};
use crate::Direction;
use crate::read::contents::Contents;
use crate::read::input::{Sample, Source};
use crate::read::line::{Line, Separator};
use crate::read::table::{EdgeLines, Layout, Nodes, Rows, Top};
use crate::read::{Form, LoadError, ReadOptions};

/// The banner is among so many lines at the top.
const MAX_BANNER_LINE: usize = 20;

/// What `%%MatrixMarket matrix coordinate real symmetric` says.
struct Banner {
    line: usize,
    is_symmetric: bool,
    /// Why the values are no weights.
    bad_weights: Option<&'static str>,
    /// How many values follow the row and the column.
    values: usize,
}

pub fn is_shown_by(sample: &Sample) -> bool {
    banner_line(sample).is_some()
}

pub fn read(
    source: &mut Source,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Contents, LoadError> {
    let banner = banner_line(sample).map(Banner::of).transpose();
    let banner = banner.map_err(LoadError::invalid)?;
    let banner_number = banner.as_ref().map_or(0, |banner| banner.line);
    let (above, below): (Vec<Line>, Vec<Line>) =
        sample.lines().partition(|line| line.number < banner_number);
    let mut notes = counted::titles(above.into_iter(), "the banner")?;
    let below: Vec<Line> = below
        .into_iter()
        .filter(|line| !is_quoted_comment(line))
        .collect();
    let expected = "expected the numbers of rows, columns and entries";
    let Some((size_line, entries)) = below.split_first() else {
        return Err(LoadError::invalid(TextError::on_line(
            banner_number + 1,
            expected,
        )));
    };
    let [rows, columns, count] = counted::words(size_line.text)[..] else {
        return Err(LoadError::invalid(
            size_line.error(size_line.text, expected),
        ));
    };
    let rows = counted::node_count(&rows, size_line)?;
    let columns = counted::node_count(&columns, size_line)?;
    let promise = Promise::of(&count, size_line)?;

    let top = Top::without_titles(entries, Separator::of(entries));
    let values = value_count(banner.as_ref(), &top, &mut notes);
    let is_symmetric = banner.as_ref().is_some_and(|banner| banner.is_symmetric);
    if options.weighted
        && let Some(reason) = banner.and_then(|banner| banner.bad_weights)
    {
        return Err(LoadError::invalid(TextError::on_line(
            banner_number,
            reason,
        )));
    }
    if rows != columns {
        notes.push(format!(
            "the matrix is {rows} by {columns}, not square: took row i and column i for one node"
        ));
    }
    if is_symmetric && options.direction == Some(Direction::Directed) {
        notes.push("with --directed, only the stored half of this symmetric matrix counts".into());
    }

    let nodes = Nodes::Numbers {
        first: 1,
        last: [rows, columns],
    };
    let reader = EdgeLines::new(Layout::with_values(&top, values), nodes, options.weighted);
    let mut builder = promise.read(source, &reader)?.builder;
    builder.declare_numbers(1, rows.max(columns));
    Ok(Contents {
        builder,
        form: Form::MatrixMarket,
        direction: if is_symmetric {
            Direction::Undirected
        } else {
            Direction::Directed
        },
        has_weights: values == 1,
        ends: None,
        notes,
    })
}

/// How many values each entry has. Collections of graphs do not always keep to the banner.
fn value_count(banner: Option<&Banner>, top: &Top, notes: &mut Vec<String>) -> usize {
    let found = Rows(&top.rows).width().saturating_sub(2).min(2);
    let Some(banner) = banner else {
        notes.push("there is no %%MatrixMarket line, so the matrix was taken as general".into());
        return found;
    };
    let are_alike = top.rows.iter().all(|row| row.cells.len() == 2 + found);
    if top.rows.is_empty() || !are_alike || found == banner.values {
        return banner.values;
    }
    notes.push(format!(
        "the entries have {} numbers each, and not {} as line {} says",
        2 + found,
        2 + banner.values,
        banner.line
    ));
    found
}

/// A spreadsheet puts quotes around a comment with a comma in it.
fn is_quoted_comment(line: &Line) -> bool {
    line.text.starts_with("\"%")
}

/// Some collections write the banner with one `%`.
fn banner_line(sample: &Sample) -> Option<Line<'_>> {
    sample
        .all_lines()
        .take(MAX_BANNER_LINE)
        .find_map(|(number, whole)| {
            let text = whole
                .trim_start_matches([' ', '\t', '"'])
                .strip_prefix('%')?;
            let text = text.trim_start_matches(['%', ' ']);
            let words = counted::words(text);
            let is = |index: usize, word| {
                words
                    .get(index)
                    .is_some_and(|cell| cell.text.eq_ignore_ascii_case(word))
            };
            let is_banner = is(0, "matrixmarket") && (is(1, "matrix") || whole.contains("%%"));
            is_banner.then_some(Line {
                number,
                text,
                whole,
            })
        })
}

impl Banner {
    fn of(line: Line) -> Result<Self, TextError> {
        let mut banner = Self {
            line: line.number,
            is_symmetric: false,
            bad_weights: None,
            values: 1,
        };
        for word in &counted::words(line.text)[1..] {
            match word.text.to_lowercase().as_str() {
                "matrix" | "coordinate" | "general" | "real" | "double" | "integer" => {}
                "unsigned-integer" | "asymmetric" | "unsymmetric" => {}
                "pattern" => banner.values = 0,
                "complex" => {
                    banner.values = 2;
                    banner.bad_weights =
                        Some("complex numbers are no weights: leave out --weighted");
                }
                "symmetric" | "hermitian" => banner.is_symmetric = true,
                "skew-symmetric" => {
                    banner.is_symmetric = true;
                    banner.bad_weights =
                        Some("half of these entries are negative: leave out --weighted");
                }
                "array" => {
                    let message = "the array format is not read: save the matrix as a sparse one, \
                                   in coordinate format";
                    return Err(line.error(word.text, message));
                }
                _ => {
                    let message = format!(
                        "'{}' is no word of a Matrix Market banner",
                        excerpt(word.text)
                    );
                    return Err(line.error(word.text, message));
                }
            }
        }
        Ok(banner)
    }
}
