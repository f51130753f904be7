//! Whether a first line of numbers is `n m` or an edge.
//!
//! If exactly m edges follow, all within n, it is `n m`. If the file is nothing like that, it is an
//! edge. In between lies a judge's file with a mistake, which must not pass for an edge list, and an
//! edge list that begins with its largest node, which must not be refused.

use crate::build::MAX_NODES;
use crate::read::table::{Row, Rows};

/// With so many edges, a list hardly comes near the counts by chance.
const MANY_EDGES: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The line is `n m`, and whatever does not fit it is an error.
    Counts,
    /// The line is an edge, but it comes near enough to `n m` for a note.
    DoubtfulEdge,
    Edge,
    /// The sample fits `n m`, and only the end of the file can tell.
    Open,
}

/// How the edges fit a first line `n m`.
#[derive(Clone, Debug)]
pub struct Evidence {
    nodes: u64,
    promised: u64,
    /// How many numbers the first line has, and how many cells an edge has.
    first_width: usize,
    width: usize,
    pub edges: u64,
    /// Whether those are all the edges.
    pub is_whole: bool,
    /// How many of them have a node that n does not allow.
    pub outside: u64,
    pub greatest: u64,
    /// Whether the nodes have names in place of numbers.
    pub has_names: bool,
    /// Whether the next edge begins at m, as if the two were steps of a walk.
    is_walk: bool,
    /// Whether the edges are in order, but would not be with the first line among them.
    breaks_order: bool,
}

impl Evidence {
    pub fn of(
        nodes: u64,
        promised: Option<u64>,
        first_width: usize,
        below: Rows,
        is_whole: bool,
    ) -> Self {
        let promised = promised.unwrap_or(0);
        let rows = match below.0 {
            [edges @ .., last]
                if is_whole
                    && edges.len() as u64 == promised
                    && is_afterword(last, Rows(edges)) =>
            {
                edges
            }
            rows => rows,
        };
        let [source, target] = Rows(rows).first_columns();
        let number = |row: &Row, column| row.cell(column)?.whole_number();
        let ends: Vec<[Option<u64>; 2]> = rows
            .iter()
            .map(|row| [number(row, source), number(row, target)])
            .collect();
        let is_inside = |end: &Option<u64>| end.is_some_and(|end| end <= nodes);
        let has_names =
            !rows.is_empty() && !Rows(rows).is_numeric(source) && !Rows(rows).is_numeric(target);
        let outside = if !has_names {
            ends.iter()
                .filter(|ends| !ends.iter().all(is_inside))
                .count()
        } else if Rows(rows).names([source, target]).len() as u64 > nodes {
            rows.len()
        } else {
            0
        };
        let sources = || ends.iter().map(|ends| ends[0]);
        Self {
            nodes,
            promised,
            first_width,
            width: if rows.is_empty() {
                2
            } else {
                Rows(rows).width() - source.min(Rows(rows).width())
            },
            edges: rows.len() as u64,
            is_whole,
            outside: outside as u64,
            greatest: ends.iter().flatten().flatten().copied().max().unwrap_or(0),
            has_names,
            is_walk: sources().next() == Some(Some(promised)),
            breaks_order: sources().is_sorted()
                && sources()
                    .next()
                    .flatten()
                    .is_some_and(|first| first < nodes),
        }
    }

    /// Whether the first line has the shape of an edge.
    pub fn could_be_edge(&self) -> bool {
        self.first_width == self.width
    }

    pub fn verdict(&self) -> Verdict {
        let is_exact = self.is_whole && self.edges == self.promised;
        let is_mostly_inside = self.outside * 2 <= self.edges;
        if self.first_width == 1 {
            return Verdict::Counts;
        }
        // `n m` above weighted edges.
        if self.first_width < self.width && self.first_width == 2 {
            let fits = is_mostly_inside || (is_exact && self.edges == 1);
            return if fits { Verdict::Counts } else { Verdict::Edge };
        }
        if self.nodes == 0 || self.outside > (self.edges / 100).max(1) {
            return if is_exact && is_mostly_inside {
                Verdict::DoubtfulEdge
            } else {
                Verdict::Edge
            };
        }
        if !self.is_whole {
            let is_too_long = self.edges > self.promised + self.promised / 10 + 2;
            return if is_too_long {
                Verdict::Edge
            } else {
                Verdict::Open
            };
        }
        if self.first_width > 2 {
            return self.verdict_on_wide_line(is_exact);
        }
        if is_exact && self.outside == 0 {
            let is_possible = self.nodes <= MAX_NODES as u64;
            return if is_possible {
                Verdict::Counts
            } else {
                Verdict::DoubtfulEdge
            };
        }
        if self.is_evident_mistake() {
            return Verdict::Counts;
        }
        let is_possible = self.promised <= self.nodes.saturating_mul(self.nodes) && self.nodes > 1;
        if (is_exact && is_mostly_inside) || (self.outside == 0 && is_possible) {
            return Verdict::DoubtfulEdge;
        }
        Verdict::Edge
    }

    /// `n m s` is not the judge form, so everything must fit.
    fn verdict_on_wide_line(&self, is_exact: bool) -> Verdict {
        if !is_exact || self.outside > 0 || self.edges == 0 {
            Verdict::Edge
        } else if !self.could_be_edge() || self.promised > self.nodes || self.edges >= MANY_EDGES {
            Verdict::Counts
        } else {
            Verdict::DoubtfulEdge
        }
    }

    /// Whether this is a judge's file with a mistake, and would be a strange edge list.
    fn is_evident_mistake(&self) -> bool {
        let slack = if self.edges < 4 {
            1
        } else {
            (self.promised / 10).max(2)
        };
        let is_near = match self.outside {
            0 => self.edges.abs_diff(self.promised) <= slack,
            _ => self.edges == self.promised,
        };
        let has_many_edges = self.edges >= MANY_EDGES;
        let is_strange_edge =
            self.has_names || has_many_edges || self.promised >= self.nodes || self.breaks_order;
        // As an edge, the line would join the two largest nodes by far.
        let towers = self.edges > 0 && self.promised >= self.greatest.saturating_mul(100).max(1000);
        let is_cut_short = self.outside == 0
            && self.edges < self.promised
            && (self.nodes..=self.nodes.saturating_mul(self.nodes)).contains(&self.promised)
            && (has_many_edges || towers);
        (is_near && self.edges >= 2 && is_strange_edge && !self.is_walk) || is_cut_short
    }
}

/// Whether `row` cannot be one more of the `edges`: a start and a goal, or `0 0` for the end.
pub fn is_afterword(row: &Row, edges: Rows) -> bool {
    let is_number = |cell: &crate::read::line::Cell| cell.whole_number().is_some();
    let is_short = row.cells.len() <= 2
        && edges
            .0
            .iter()
            .all(|edge| edge.cells.len() > row.cells.len());
    is_end_mark(row) || (is_short && !edges.0.is_empty() && row.cells.iter().all(is_number))
}

pub fn is_end_mark(row: &Row) -> bool {
    let are_all = |mark| row.cells.iter().all(|cell| cell.text == mark);
    are_all("-1") || (are_all("0") && row.cells.len() > 1)
}
