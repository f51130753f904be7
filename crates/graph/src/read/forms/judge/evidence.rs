//! How the edges of a sample fit a first line `n m`.

use super::sequel::Sequel;
use crate::read::line::Cell;
use crate::read::table::{Row, Rows};

#[derive(Clone, Debug)]
pub struct Evidence {
    /// n and m.
    pub nodes: u64,
    pub promised: u64,
    /// How many numbers the first line has, and how many cells an edge has.
    pub first_width: usize,
    pub width: usize,
    pub edges: u64,
    /// Whether those are all the edges.
    pub is_whole: bool,
    /// What follows them, if they are m.
    pub sequel: Option<Sequel>,
    /// Whether their widths vary, as those of lists of neighbours do.
    pub is_ragged: bool,
    /// How many of them have a node that n does not allow.
    pub outside: u64,
    /// The greatest number among their nodes.
    pub greatest: u64,
    /// Whether the nodes have names in place of numbers.
    pub has_names: bool,
    /// Whether the next edge begins at m, as if the two were steps of a walk.
    pub is_walk: bool,
    /// Whether the edges begin as a list begins: in order, or at the first node.
    pub begins_afresh: bool,
}

impl Evidence {
    /// `first` has the numbers of the first line, which begin with n.
    pub fn of(first: &[u64], promised: Option<u64>, below: &[Row], is_whole: bool) -> Self {
        let nodes = first[0];
        let parted = promised.and_then(|promised| {
            let (edges, rest) = below.split_at_checked(promised.try_into().ok()?)?;
            Some((edges, Sequel::of(first, edges, rest, is_whole)?))
        });
        let (edges, sequel) = parted.unzip();
        let rows = Rows(edges.unwrap_or(below));
        let columns = rows.first_columns();
        let numbers = |row: &Row| columns.map(|column| row.cell(column)?.whole_number());
        let ends: Vec<[Option<u64>; 2]> = rows.0.iter().map(numbers).collect();
        let sources: Vec<Option<u64>> = ends.iter().map(|ends| ends[0]).collect();
        let is_in_order = sources.len() > 2 && sources.is_sorted();
        let first_source = sources.first().copied().flatten();

        // Without m there is too little to go on to take `007` for 7.
        let is_number = |cell: &Cell| cell.is_number() && (promised.is_some() || !cell.is_padded());
        let has_numbers = columns
            .into_iter()
            .any(|column| rows.is_mostly(column, is_number));
        let has_names = !ends.is_empty() && !has_numbers;
        let outside = if !has_names {
            let is_inside = |end: &Option<u64>| end.is_some_and(|end| end <= nodes);
            ends.iter()
                .filter(|ends| !ends.iter().all(is_inside))
                .count()
        } else if rows.names(columns).len() as u64 > nodes {
            ends.len()
        } else {
            0
        };
        Self {
            nodes,
            promised: promised.unwrap_or(0),
            first_width: first.len(),
            width: if ends.is_empty() {
                2
            } else {
                rows.width().saturating_sub(columns[0])
            },
            edges: ends.len() as u64,
            is_whole: is_whole || sequel.is_some(),
            sequel,
            is_ragged: rows.are_ragged(),
            outside: outside as u64,
            greatest: ends.iter().flatten().flatten().copied().max().unwrap_or(0),
            has_names,
            is_walk: first_source.is_some() && first_source == promised,
            begins_afresh: first_source
                .is_some_and(|first| first < nodes && (first <= 1 || is_in_order)),
        }
    }

    /// Whether the first line has the shape of an edge.
    pub fn could_be_edge(&self) -> bool {
        self.first_width == self.width
    }
}
