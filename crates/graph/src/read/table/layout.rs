//! Which column holds what.

use std::ops::RangeInclusive;

use breadth_text::excerpt;

use super::columns;
use super::nodes::Nodes;
use super::row::{MAX_COLUMNS, Row, Rows};
use super::top::Top;
use super::weights::{DecimalMark, attribute};
use super::words::are_column_names;
use crate::read::line::{Cell, Separator};

/// How every line of a table is read.
#[derive(Clone, Debug)]
pub struct Layout {
    pub separator: Separator,
    /// The columns of the source and the target.
    pub ends: [usize; 2],
    pub weight: WeightPlace,
    /// Whether the sample has anything in the weight's place.
    pub has_weights: bool,
    /// Whether the file says that this is the weight.
    pub is_weight_named: bool,
    pub decimal_mark: DecimalMark,
    /// The sign that may stand before or after a weight.
    pub currency: Option<char>,
    /// Whether names are written as `(0, 1)`, so that a line with just that is no edge.
    pub has_tuples: bool,
    /// Whether the sample would also make sense as nodes and their neighbours.
    may_be_lists: bool,
    /// How many cells a line may have, and how many most have.
    pub widths: RangeInclusive<usize>,
    pub usual_width: usize,
    /// The header, if it cannot be an edge.
    pub header: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WeightPlace {
    Nowhere,
    Column(usize),
    /// A key in networkx's dictionary.
    Attribute(String),
}

impl Layout {
    /// Two nodes and then exactly so many values, of which the first is the weight.
    pub fn with_values(top: &Top, values: usize) -> Self {
        let rows = Rows(&top.rows);
        let weights = rows.column(2).map(|cell| cell.text);
        Self {
            separator: top.separator,
            ends: [0, 1],
            weight: WeightPlace::Column(2),
            has_weights: values > 0,
            is_weight_named: false,
            decimal_mark: DecimalMark::of(weights, top.separator),
            currency: None,
            has_tuples: false,
            may_be_lists: false,
            widths: 2 + values..=2 + values,
            usual_width: 2 + values,
            header: None,
        }
    }

    /// The layout that the sample shows. `notes` hears of what is guessed or left out.
    pub fn of(top: &Top, is_weighted: bool, notes: &mut Vec<String>) -> Self {
        let rows = Rows(&top.rows);
        let header = top.header.as_ref();
        let names = columns::names(header, rows);
        let ends = columns::ends(header, &names, rows);
        let width = rows.padded_width(top.separator).unwrap_or(rows.width());
        let width = width.max(names.len()).min(MAX_COLUMNS);
        let (weight, is_weight_named) = columns::weight_place(&names, rows, ends, width);
        let weights: Vec<&str> = match &weight {
            WeightPlace::Nowhere => Vec::new(),
            WeightPlace::Column(column) => rows.column(*column).map(|cell| cell.text).collect(),
            WeightPlace::Attribute(key) => {
                let all = rows
                    .0
                    .iter()
                    .filter_map(|row| attribute(row.attributes?, key));
                all.map(|cell| cell.text).collect()
            }
        };
        let currency = weights.iter().find_map(|text| Cell::bare(text).currency());
        let amounts = weights
            .iter()
            .map(|text| Cell::bare(text).without_currency(currency).text);
        let decimal_mark = DecimalMark::of(amounts.clone(), top.separator);
        if is_weighted {
            notes.extend(decimal_mark.doubt(amounts, top.separator));
        }
        let widths = allowed_widths(top, width, ends, &weight, is_weighted);
        let sure_header = header.filter(|header| !header.is_guess);
        let layout = Self {
            separator: top.separator,
            ends,
            weight,
            has_weights: weights
                .iter()
                .any(|text| is_weight_named || !Cell::bare(text).is_word()),
            is_weight_named,
            decimal_mark,
            currency,
            has_tuples: rows.0.iter().any(|row| row.line.has_tuples()),
            may_be_lists: may_be_lists(top),
            widths,
            usual_width: rows.width(),
            header: sure_header.map(|header| header.row.line.text.into()),
        };
        layout.note_columns(&names, rows, is_weighted, notes);
        layout
    }

    /// What to try if a line does not fit, as the end of a message.
    pub fn advice(&self, nodes: Nodes) -> String {
        match (nodes, self.separator) {
            (Nodes::Numbers { .. }, _) => String::new(),
            (Nodes::Names, Separator::Spaces) => format!(
                ". Put names with spaces in quotes, or part the names by commas or tabs{}",
                self.advice_on_lists()
            ),
            _ => self.advice_on_lists().into(),
        }
    }

    /// `--form adjacency` takes any table without complaint, so it is advised only where it fits.
    pub fn advice_on_lists(&self) -> &'static str {
        if self.may_be_lists {
            ". If each line is a node and its neighbours, use --form adjacency"
        } else {
            ""
        }
    }

    /// The columns with values that are neither nodes nor weights.
    pub fn ignored_columns(&self, rows: Rows) -> Vec<usize> {
        let is_read =
            |column| self.ends.contains(&column) || self.weight == WeightPlace::Column(column);
        let is_ignored = |&column: &usize| !is_read(column) && rows.column(column).next().is_some();
        (0..*self.widths.end()).filter(is_ignored).collect()
    }

    fn note_columns(&self, names: &[&str], rows: Rows, is_weighted: bool, notes: &mut Vec<String>) {
        let called = |column: usize| match names.get(column) {
            Some(name) if !name.is_empty() => excerpt(name),
            _ => (column + 1).to_string(),
        };
        let mut ignored = self.ignored_columns(rows);
        if ignored.first() == Some(&0) && names.first().is_none_or(|name| name.is_empty()) {
            ignored.remove(0);
            notes.push("skipped the first column as the labels of the rows".into());
        }
        if ignored.is_empty() && self.ends[0] > self.ends[1] {
            let [source, target] = self.ends.map(called);
            notes.push(format!(
                "the edges run from the column {source} to the column {target}"
            ));
        }
        if !ignored.is_empty() {
            let mut shown: Vec<String> = ignored.iter().take(8).copied().map(called).collect();
            if ignored.len() > shown.len() {
                shown.push("…".into());
            }
            let plural = if ignored.len() > 1 { "s" } else { "" };
            let [source, target] = self.ends.map(called);
            let are_named = names.is_empty() || are_column_names(&source, &target);
            let advice = if are_named {
                ""
            } else {
                ". To choose others, name them source and target"
            };
            notes.push(format!(
                "read the edges from the columns {source} and {target}, \
                 and ignored the column{plural} {}{advice}",
                shown.join(", ")
            ));
        }
        let is_plain = |column| {
            self.is_weight_named || (column == 2 && self.ends == [0, 1] && names.is_empty())
        };
        match &self.weight {
            _ if !is_weighted || !self.has_weights => {}
            &WeightPlace::Column(column) if !is_plain(column) => {
                notes.push(format!(
                    "took the weights from the column {}",
                    called(column)
                ));
            }
            WeightPlace::Attribute(key) if key != "weight" => {
                notes.push(format!("took the weights from '{}'", excerpt(key)));
            }
            _ => {}
        }
    }
}

/// How many cells a line may have, in a table that is `width` wide.
fn allowed_widths(
    top: &Top,
    width: usize,
    ends: [usize; 2],
    weight: &WeightPlace,
    is_weighted: bool,
) -> RangeInclusive<usize> {
    let last_end = ends[0].max(ends[1]);
    let last_read = match *weight {
        WeightPlace::Column(column) if is_weighted => column.max(last_end),
        _ => last_end,
    };
    if ends_in_free_text(Rows(&top.rows), last_read) {
        return 2..=MAX_COLUMNS;
    }
    // Between spaces no cell can be left empty, so a short line has lost one.
    if top.separator == Separator::Spaces && width > 3 && top.header.is_none() {
        return width..=width;
    }
    match *weight {
        WeightPlace::Column(column) => 2..=width.max(column + 1),
        _ => 2..=width.max(2),
    }
}

/// Whether the rows have numbers up to the column `last_read`, and then words of any number, such
/// as tags. A separator among those moves nothing that is read, so it does no harm.
fn ends_in_free_text(rows: Rows, last_read: usize) -> bool {
    let fits = |row: &Row| {
        let (read, rest) = row.cells.split_at(row.cells.len().min(last_read + 1));
        read.iter().all(Cell::is_number) && rest.first().is_some_and(Cell::is_word)
    };
    rows.are_ragged() && rows.0.iter().all(fits)
}

/// Whether each row begins with a node of its own, and nothing in the table speaks of edges.
fn may_be_lists(top: &Top) -> bool {
    let rows = Rows(&top.rows);
    let nodes = rows.names([0]);
    let is_weight =
        |cell: &Cell| cell.is_number() && cell.text.contains('.') && !nodes.contains(cell.text);
    let has_weight = |row: &Row| row.attributes.is_some() || row.cells.iter().any(is_weight);
    let names_ends = top
        .header
        .as_ref()
        .is_some_and(|header| header.ends.is_some());
    let has_neighbours = rows.column(1).next().is_some();
    nodes.len() == rows.0.len() && has_neighbours && !names_ends && !rows.0.iter().any(has_weight)
}
