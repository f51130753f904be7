//! One edge a line, in columns. The forms `edges`, `judge`, `mtx` and `dimacs` all have such a
//! table, and differ in what stands above it and in what a node may be called.
//!
//! A sample shows the titles and the header (`top`, `titles`, `header`), and which column holds
//! what (`columns`, `layout`). Then `lines` reads every line by that layout.

mod columns;
mod header;
mod layout;
mod lines;
mod nodes;
mod row;
mod shape;
mod titles;
mod top;
mod trimmings;
mod weights;
mod words;

pub(super) use layout::Layout;
pub(super) use lines::EdgeLines;
pub(super) use nodes::{Nodes, out_of_range};
pub(super) use row::{Row, Rows};
pub(super) use shape::{check_further_columns, refuse_other_tables};
pub(super) use top::{MAX_TOP_LINES, Top};
pub(super) use trimmings::{SampleEdge, check_trimmings};
pub(super) use weights::DecimalMark;
pub(super) use words::{are_column_names, has_title_word, is_no_weight, is_node_word, named_ends};
